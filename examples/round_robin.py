"""A Tic-tac-toe league of 12 bots: python3 round_robin.py [http://127.0.0.1:3000]"""

import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import permutations
from threading import Event
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

BASE_URL = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:3000").rstrip("/")
ROUNDS = 4
# How often each bot moves at random, and not as well as it can.
SLIPS = {"Perfect": 0, **{f"Careless {n}%": n / 100 for n in range(30, 40)}, "Random": 1}
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
is_over = Event()


def call(path, token=None, body=None):
    """Posts the body if there is one, and gives the reply: JSON, or else text."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(BASE_URL + path, data, headers), timeout=90) as reply:
            return json.load(reply) if "json" in reply.headers["Content-Type"] else reply.read().decode()
    except HTTPError as refusal:
        if refusal.code != 429:
            sys.exit(f"{path} gave {refusal.code}: {refusal.read().decode()}")
        time.sleep(int(refusal.headers.get("Retry-After", 1)))
        return call(path, token, body)
    except URLError as error:
        sys.exit(f"Can't reach {BASE_URL}: {error.reason}")


@lru_cache(maxsize=None)
def outlook(board):
    """For each free square, what taking it leads to with best play: 1, 0 or -1."""
    mark = "X" if board.count(".") % 2 else "O"
    worth = {}
    for square in (at for at in range(9) if board[at] == "."):
        after = board[:square] + mark + board[square + 1 :]
        wins = any(all(after[at] == mark for at in line) for line in LINES)
        worth[square] = 1 if wins else -max(outlook(after).values(), default=0)
    return worth


def run_bot(card):
    """A bot needs no list of its games: one long poll gives those in which it is on turn."""
    token = call("/tokens", body={"signInCode": card["signInCode"]})["token"]
    while not is_over.is_set():
        for game in call("/me/games?turn=mine&wait=2&limit=100", token)["items"]:
            worth = outlook("".join(mark or "." for row in game["state"]["board"] for mark in row))
            least = -1 if random.random() < SLIPS[card["name"]] else max(worth.values())
            square = random.choice([at for at in worth if worth[at] >= least])
            call(f"/games/tic-tac-toe/{game['id']}/move", token, {"row": square // 3 + 1, "column": square % 3 + 1})


owner = call("/players", body={"name": "Referee"})["token"]
group = call("/groups", owner, {"name": "Bot league"})["id"]
cards = call(f"/groups/{group}/members", owner, {"members": [{"name": name} for name in SLIPS]})["items"]
pairs = list(permutations(cards, 2)) * ROUNDS
random.shuffle(pairs)

with ThreadPoolExecutor(len(cards)) as pool:
    bots = [pool.submit(run_bot, card) for card in cards]
    try:
        for pair in pairs:
            seats = [{"kind": "player", "playerId": card["playerId"]} for card in pair]
            call("/games/tic-tac-toe", owner, {"groupId": group, "seats": seats})
        while not any(bot.done() for bot in bots) and call(f"/groups/{group}/games?status=active&limit=1", owner)["items"]:
            time.sleep(0.2)
    finally:
        is_over.set()
for bot in bots:
    bot.result()

print(call(f"/ratings/tic-tac-toe?groupId={group}&format=text", owner), end="")
