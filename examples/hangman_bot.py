"""Plays a game of Hangman: python3 hangman_bot.py [http://127.0.0.1:3000]"""

import json
import re
import sys
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

BASE_URL = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:3000").rstrip("/")
COMMONEST_FIRST = "ESIARNTOLCDUPMGHBYFVKWZXQJ"


def call(path, body=None):
    """Posts the body if there is one, and gives the reply's text."""
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(BASE_URL + path, data, {"Content-Type": "application/json"}), timeout=30) as reply:
            return reply.read().decode()
    except HTTPError as refusal:
        sys.exit(f"{path} gave {refusal.code}: {refusal.read().decode()}")
    except URLError as error:
        sys.exit(f"Can't reach {BASE_URL}: {error.reason}")


def best_letter(state, words):
    """The letter that most of the fitting words have; if none fits, the commonest one left."""
    untried = [letter for letter in COMMONEST_FIRST if letter not in state["guessedLetters"]]
    shape = re.compile(re.escape(state["pattern"]).replace("_", f"[{''.join(untried)}]"))
    fitting = [word for word in words if shape.fullmatch(word)]
    return max(untried, key=lambda letter: sum(letter in word for word in fitting))


words = call("/dictionary?length=7").split()
game = json.loads(call("/games/hangman", {"length": 7}))
while game["status"] == "active":
    letter = best_letter(game["state"], words)
    game = json.loads(call(f"/games/hangman/{game['id']}/guess", {"letter": letter}))
    print(letter, game["state"]["pattern"], game["message"])

expected = "won" if game["state"]["guessesLeft"] > 0 else "lost"
if game["seats"][0]["result"] != expected or not game["state"]["answer"]:
    sys.exit(f"The game should have been {expected}, and its answer shown: {game}")
