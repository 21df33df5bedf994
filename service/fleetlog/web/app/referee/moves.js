import { button } from "../ui/controls.js";

/**
 * A listed action, and the seat's view of the game in which it is legal.
 * @typedef {{ name: string, fields: any, choices: any[], by: import("../game/index.js").FollowedGame }} Move
 */

/** The legal actions of this device's seats, held steady while the next list is on its way. */
export class Moves {
  #game;
  #bySeat = new Map();

  constructor(game) {
    this.#game = game;
  }

  /** Buttons that blinked out after every entry would move the others under a player's thumb. */
  update() {
    for (const by of this.#game.held) {
      const moves = by.busy ? this.#bySeat.get(by.seat) : by.actions.map((each) => ({ ...each, by }));
      this.#bySeat.set(by.seat, moves ?? []);
    }
  }

  /** The action with this name, and for this squadron if one is given. */
  find(name, squadron) {
    const all = [...this.#bySeat.values()].flat();
    return all.find((each) => each.name === name && each.fields.squadron === squadron);
  }

  /** @returns {Move} One seat's action with this name. */
  of(seat, name) {
    return this.#bySeat.get(seat)?.find((each) => each.name === name);
  }

  /** Both seats act at once here, and what one reports holds whatever the other has just done. */
  play({ name, by }, fields) {
    return by.play({ [name]: fields }, { guarded: false });
  }

  /** A button that waits while the last command is unsaved, so that no tap is sent twice. */
  button(label, action, look) {
    const waiting = this.#game.held.some(({ unsaved }) => unsaved.length > 0);
    return button(label, () => waiting || action(), { ...look, "aria-disabled": waiting });
  }

  /** A button that plays an action as it is listed, or nothing if it is not. */
  offer(label, name, squadron, look) {
    const action = this.find(name, squadron);
    const props = { "data-key": `${name}:${squadron}`, ...look };
    return action && this.button(label, () => this.play(action, action.fields), props);
  }
}

/** The values that an action's field may take. */
export function optionsFor(action, field) {
  const choice = action?.choices.find((each) => each.field === field);
  return choice?.oneOf.options.map(({ value }) => value) ?? [];
}
