import { button } from "../ui/controls.js";

/** A seat's legal actions, held steady while the next list is on its way. */
export class Moves {
  #game;
  #actions = [];

  constructor(game) {
    this.#game = game;
  }

  /** Buttons that blinked out after every entry would move the others under a player's thumb. */
  update() {
    if (!this.#game.busy) this.#actions = this.#game.actions;
  }

  /** The action with this name, and for this squadron if one is given. */
  find(name, squadron) {
    return this.#actions.find((each) => each.name === name && each.fields.squadron === squadron);
  }

  /** Both seats act at once here, and what one reports holds whatever the other has just done. */
  play(name, fields) {
    return this.#game.play({ [name]: fields }, { guarded: false });
  }

  /** A button that waits while the last command is unsaved, so that no tap is sent twice. */
  button(label, action, look) {
    const waiting = this.#game.unsaved.length > 0;
    return button(label, () => waiting || action(), { ...look, "aria-disabled": waiting });
  }

  /** A button that plays an action as it is listed, or nothing if it is not. */
  offer(label, name, squadron, look) {
    const action = this.find(name, squadron);
    const props = { "data-key": `${name}:${squadron}`, ...look };
    return action && this.button(label, () => this.play(name, action.fields), props);
  }
}

/** The values that an action's field may take. */
export function optionsFor(action, field) {
  const choice = action?.choices.find((each) => each.field === field);
  return choice?.oneOf.options.map(({ value }) => value) ?? [];
}
