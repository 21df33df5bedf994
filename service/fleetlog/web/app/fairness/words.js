import { words } from "../core/i18n.js";

export const t = words({
  balance: ["Balance", "Баланс"],
  question: ["Is this fair?", "Равны ли силы?"],
  pitch: [
    "Bots play this game a few hundred times, and you see how often each side wins.",
    "Боты сыграют эту партию несколько сотен раз, и вы увидите, как часто побеждает каждая сторона.",
  ],
  swap: ["Swap sides in every second game", "Меняться сторонами через партию"],
  playing: ["The bots are playing…", "Боты играют…"],
  played: ["Played {played} of {games}", "Сыграно {played} из {games}"],
  stop: ["Stop", "Остановить"],
  basis: [
    {
      one: "From {count} game. The brackets show the 95% confidence interval.",
      other: "From {count} games. The brackets show the 95% confidence interval.",
    },
    {
      one: "Сыграна {count} партия. В скобках — доверительный интервал 95%.",
      few: "Сыграно {count} партии. В скобках — доверительный интервал 95%.",
      many: "Сыграно {count} партий. В скобках — доверительный интервал 95%.",
    },
  ],
  bySeat: ["Wins by seat", "Победы по местам"],
  more: ["Scores and units", "Очки и юниты"],
  score: ["Score", "Очки"],
  mean: ["Mean", "В среднем"],
  middle: ["In half the games", "В половине партий"],
  unit: ["Unit", "Юнит"],
  survived: ["Survived", "Уцелел"],
  lost: ["Lost", "Потерян"],
  captured: ["Captured", "Захвачен"],
});
