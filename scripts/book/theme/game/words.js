// What the box says about a match.

const OUTCOMES = ["loss", "draw", "win"];
const signed = (lead) => (lead < 0 ? `−${-lead}` : `+${lead}`);
const asSide = ({ mover }) => (mover ? ` as ${mover}` : "");
const outcomeOf = (prospect) => OUTCOMES[Math.sign(prospect) + 1];

function news(match) {
    const { game, now, position } = match;
    if (!now) {
        const aim = game.isScored ? "Get the greatest lead that you can. Who starts?" : "Who should start, if you want to win?";
        return `The computer plays perfectly. ${aim}`;
    }
    const last = now.move ? `${now.isReaders ? "Computer" : "You"}: ${now.move.text}. ` : "";
    if (match.isOver) return `${last}${whyOver(match)}.`;
    const lead = game.isScored ? `Your lead is ${signed(now.lead)}. ` : "";
    const canTouch = position.moves.some((move) => move.ways.length);
    const how = now.move ? "" : canTouch ? " Touch the picture, or choose from the list." : " Choose from the list.";
    return `${last}${lead}Your move${asSide(position)}.${how}`;
}

function whyOver({ game, now, position }) {
    if (position.best) return `This position has come before${game.escaper ? `: ${game.escaper} escapes for ever` : ""}`;
    if (position.whyOver) return `Game over: ${position.whyOver}`;
    if (game.isScored) return "The game is over";
    return now.isReaders ? "You have no move" : "The computer has no move";
}

function advice(match) {
    const prospect = match.prospect(match.now);
    const promise = match.game.isScored
        ? `You can end with a lead of ${signed(prospect)}`
        : { win: "You can win", draw: "You can draw", loss: "Every move loses. To play on" }[outcomeOf(prospect)];
    return `${promise}: ${match.position.best.text}.`;
}

function ending(match) {
    const { game, now, slip } = match;
    const result = outcomeOf(match.prospect(now));
    const prize = slip && (game.isScored ? "best lead" : outcomeOf(match.prospect(slip.before)));
    const blame = slip &&
        `Your move ${slip.number} (${slip.made.text}) threw the ${prize} away; “${slip.before.position.best.text}” would have kept it.`;
    const paragraph = (tint, verdict, lesson) =>
        make("p", { class: `ending ${tint}`, "data-result": result, tabindex: -1 }, make("b", {}, verdict), ` ${lesson}`);
    // No winner is named, since in some scored games only one side scores.
    if (game.isScored) {
        const leads = `Your lead is ${signed(now.lead)}. The best possible was ${signed(match.prospect(match.turns[0]))}.`;
        return paragraph(slip ? "loss" : "win", leads, blame ?? "You played perfectly.");
    }
    const verdict = { win: "You win!", draw: "It is a draw.", loss: "The computer wins." }[result];
    return paragraph(result, verdict, blame ?? (result === "loss" ? "The start was already lost for you. Try the other side." : ""));
}
