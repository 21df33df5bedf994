// The reason for a repair, which goes into the log.

import { field } from "../../ui/controls.js";
import { textInput } from "../inputs.js";
import { t } from "../words.js";

export function reasonField({ required = false } = {}) {
  const input = textInput("reason", required && { required, pattern: ".*\\S.*" });
  return field(t("reason"), input, t("reasonHint"));
}
