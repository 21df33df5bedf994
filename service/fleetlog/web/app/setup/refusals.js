/** A refusal's message, without the field that the server puts in front of it. */
export function causeOf({ field, message }) {
  return field && message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
}
