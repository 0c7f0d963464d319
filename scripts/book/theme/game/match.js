// One game against the computer, from the positions that scripts/judge/src/study/plays.rs exports.
// It knows no rules: a position lists its pictures and moves, and says which move is best.

const FIRST_LETTER = "#".codePointAt(0);
const REVERSED = { win: "loss", draw: "draw", loss: "win" };
const RANK = { loss: -1, draw: 0, win: 1 };

function readPosition({ nodes, words }, number) {
    const [spelled, pairs, best, state] = nodes[number];
    const [outcome, lead, mover, whyOver, isEndless] = words[state];
    const pictures = spelled.map((letters) => {
        const [frame, ...places] = [...letters].map((it) => words[it.codePointAt(0) - FIRST_LETTER]);
        return { ...frame, places: places.map(([text, mark, label]) => ({ text, mark, label })) };
    });
    const moves = range(0, pairs.length / 2).map((at) => {
        const [text, part, points, ways] = words[pairs[2 * at + 1]];
        return { to: pairs[2 * at], text, part, points, ways: ways.map((way) => way.split(" ")) };
    });
    return { pictures, moves, best: moves[best], outcome, lead, mover, whyOver, isEndless };
}

class Match {
    // The start, and then what each move led to. It is empty until the reader has chosen who begins.
    turns = [];

    constructor(game, start) {
        Object.assign(this, { game, start });
    }

    get now() {
        return this.turns.at(-1);
    }

    get position() {
        return this.now?.position ?? readPosition(this.start, 0);
    }

    // The computer's last move, with the position that it was made in.
    get reply() {
        const { move, isReaders } = this.now ?? {};
        return move && isReaders ? { move, before: this.turns.at(-2).position } : null;
    }

    get isOver() {
        const isRepeat = (it) => it !== this.now && it.isReaders && it.number === this.now.number;
        return !!this.now && (!this.position.best || (this.position.isEndless && this.turns.some(isRepeat)));
    }

    begin(isReaders) {
        this.turns = [{ number: 0, position: readPosition(this.start, 0), isReaders, lead: 0 }];
        if (!isReaders) this.advance(this.position.best);
    }

    // Makes the reader's move, and the computer's reply.
    play(move) {
        this.advance(move);
        if (this.position.best) this.advance(this.position.best);
    }

    advance(move) {
        const { isReaders, lead } = this.now;
        const position = readPosition(this.start, move.to);
        const points = isReaders ? move.points : -move.points;
        this.turns.push({ number: move.to, position, isReaders: !isReaders, lead: lead + points, move });
    }

    undo() {
        this.turns.length = this.turns.findLastIndex((it) => it.isReaders && it !== this.now) + 1;
    }

    // What best play still gives the reader: a lead in a scored game, and else the rank of an outcome.
    prospect({ position, isReaders, lead }) {
        if (this.game.isScored) return lead + (isReaders ? position.lead : -position.lead);
        return RANK[isReaders ? position.outcome : REVERSED[position.outcome]];
    }

    // The reader's first move that made the prospect worse.
    get slip() {
        const { turns } = this;
        const at = turns.findIndex((it, at) => at > 0 && this.prospect(it) < this.prospect(turns[at - 1]));
        if (at < 0) return null;
        const number = turns.slice(0, at).filter((it) => it.isReaders).length;
        return { number, made: turns[at].move, before: turns[at - 1] };
    }
}
