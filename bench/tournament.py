"""Compares `rukh pair` and `rukh standings` with gacrux, on every round of generated tournaments.

    pip install gacrux==1.11.65
    python3 bench/tournament.py --cache DIR [--count 500] [--rukh target/release/rukh]
    python3 bench/tournament.py --time 200 --rukh target/release/rukh

Both programs read the same TRF files. gacrux is slow, so its answers are kept in DIR; without
--rukh, the script only fills DIR. With --time, it gives the processor time that `rukh pair` takes
for each round of one tournament of that many players.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5, "0": 0, "-": 0, "Z": 0}
TIE_BREAKS = ["PTS", "BH/C1", "BH", "SB", "DE", "WIN"]


def gacrux(command, text, *flags):
    """Runs one of gacrux's commands in this process, which spares its start."""
    with tempfile.TemporaryDirectory() as folder:
        source, answer = Path(folder, "in.trf"), Path(folder, "out.txt")
        source.write_text(text)
        sys.argv = ["gacrux", "-i", str(source), "-o", str(answer), "-dT", *flags]
        command().common_main()
        return answer.read_text()


def trf(rounds, colour, ratings, cards):
    lines = ["012 Generated", f"142 {rounds}", f"152 {colour}"]
    for number, (rating, card) in enumerate(zip(ratings, cards), 1):
        points = sum(POINTS[result] for _, _, result in card)
        cells = "".join(f"  {other or '0000':>4} {side} {result}" for other, side, result in card)
        name = f"Player {number}"
        lines.append(f"001 {number:4}      {name:33} {rating:4}{'':28}{points:4.1f} {number:4}{cells}")
    return "\n".join(lines) + "\n"


def results(dice, gap, forfeits):
    if dice.random() < forfeits:
        return dice.choice(["+-", "+-", "-+", "-+", "--"])
    if dice.random() < 0.25:
        return "=="
    return "10" if dice.random() < 1 / (1 + 10 ** (-gap / 400)) else "01"


def play(dice, size, rounds, ask):
    """Plays a tournament by the pairings that `ask` gives, and asks for each round's standings."""
    colour = dice.choice("WB")
    byes, forfeits = dice.choice([0.02, 0.08]), dice.choice([0.02, 0.08])
    ratings = sorted((dice.randint(1400, 2400) for _ in range(size)), reverse=True)
    first = [dice.choice([1, 2]) if dice.random() < 0.04 else 0 for _ in ratings]
    last = [dice.randrange(2, rounds) if dice.random() < 0.06 else rounds for _ in ratings]
    cards: list[list] = [[] for _ in ratings]
    for round_ in range(rounds):
        for player, card in enumerate(cards):
            if not first[player] <= round_ < last[player]:
                card.append((0, "-", "Z"))
            elif dice.random() < byes:
                card.append((0, "-", dice.choice("HHHHZZZF")))
        answer = ask("pair", round_ + 1, trf(rounds, colour, ratings, cards))
        boards = [tuple(map(int, line.split())) for line in answer.splitlines()[1:] if line]
        if not boards:
            break
        for white, black in boards:
            if black == 0:
                cards[white - 1].append((0, "-", "U"))
                continue
            ours, theirs = results(dice, ratings[white - 1] - ratings[black - 1], forfeits)
            cards[white - 1].append((black, "w", ours))
            cards[black - 1].append((white, "b", theirs))
        ask("standings", round_ + 1, trf(rounds, colour, ratings, cards))


def follows_round_without_games(text, round_):
    """Whether every board of the round before was forfeited."""
    result = 78 + 10 * round_
    return round_ > 1 and not any(line[result] in "10=" for line in text.splitlines() if line.startswith("001"))


def generate(seed):
    """Each question about one tournament, with gacrux's answer."""
    from gacrux.pairingchecker import pairingchecker
    from gacrux.tiebreakchecker import tiebreakchecker

    cases = []

    def ask(command, round_, text):
        if command == "pair":
            # gacrux would pair such a round again. -n also makes the round the last, so it is not always given.
            flags = ["-n", str(round_)] if follows_round_without_games(text, round_) else []
            answer = gacrux(pairingchecker, text, "-p", "-m", "dutch", *flags)
        else:
            # Without -n, gacrux takes the rounds still to come for absences.
            answer = gacrux(tiebreakchecker, text, "-s", "-r", "-n", str(round_), "-t", *TIE_BREAKS)
        cases.append({"command": command, "round": round_, "trf": text, "answer": answer})
        return answer

    dice = random.Random(seed)
    # Any 96 seeds in a row give every size from 5 to 100.
    size = 5 + seed * 37 % 96
    play(dice, size, min(dice.randint(5, 9), size - 1), ask)
    return cases


def time_pairing(rukh, size):
    def ask(command, round_, text):
        if command == "pair":
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            answer = subprocess.check_output([rukh, command, "-"], input=text, text=True)
            spent = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
            print(f"{size} players, round {round_}: {spent * 1000:.0f} ms")
            return answer

    play(random.Random(0), size, 11, ask)


def numbers(command, answer):
    lines = answer.strip().splitlines()[command == "standings" :]
    return [[float(word) if word[0].isdigit() else word for word in line.split()] for line in lines]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--rukh")
    parser.add_argument("--time", type=int, metavar="PLAYERS")
    args = parser.parse_args()
    if args.time and args.rukh:
        return time_pairing(args.rukh, args.time)
    if not args.cache:
        parser.error("give --cache, or --time and --rukh")
    args.cache.mkdir(parents=True, exist_ok=True)
    asked, same = {"pair": 0, "standings": 0}, {"pair": 0, "standings": 0}
    for seed in range(args.count):
        path = args.cache / f"{seed}.json"
        if not path.exists():
            path.write_text(json.dumps(generate(seed)))
        for case in json.loads(path.read_text()) if args.rukh else []:
            command = case["command"]
            run = subprocess.run([args.rukh, command, "-"], input=case["trf"], text=True, capture_output=True, check=False)
            asked[command] += 1
            if numbers(command, run.stdout) == numbers(command, case["answer"]):
                same[command] += 1
            else:
                print(f"Tournament {seed}, round {case['round']}: `{command}` differs. {run.stderr}".strip())
    for command in asked if args.rukh else []:
        print(f"rukh {command}: {same[command]} of {asked[command]} rounds the same, in {args.count} tournaments")
    return int(same != asked)


if __name__ == "__main__":
    sys.exit(main())
