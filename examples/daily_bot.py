#!/usr/bin/env python3
"""A chat bot's daily Lingo. It keeps one token, its own, and nothing about its users.

Standard input stands in for the chat: each line is "USER: MESSAGE".

    printf 'kim: today\\nkim: crane\\nkim: top\\n' | python3 daily_bot.py [URL]

The first run prints a PARLOR_TOKEN. Set it to carry on with the same community.
"""
import json
import os
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://localhost:3000"
TIME_ZONE = "Europe/London"
SQUARES = {"correct": "🟩", "present": "🟨", "absent": "⬜"}
token = os.environ.get("PARLOR_TOKEN")


def call(path, body=None, user=None):
    """GET, or POST if there is a body. With `user`, the bot acts for that member."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if user:
        headers["Parlor-Player"] = user
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(URL + path, data, headers)) as reply:
        text = reply.read().decode()
        return json.loads(text) if "json" in reply.headers["Content-Type"] else text


def set_up():
    global token
    if not token:
        token = call("/players", {"name": "Daily bot"})["token"]
        print(f"PARLOR_TOKEN={token}", file=sys.stderr)
    for challenge in call("/me/challenges?status=open")["items"]:
        return challenge
    group = call("/groups", {"name": "Chat", "timeZone": TIME_ZONE})
    daily = {"name": "Word of the day", "game": "lingo", "pace": "daily"}
    return call(f"/groups/{group['id']}/challenges", daily)


def answer(daily, name, message):
    # Adding a user again gives the same member, so the bot needs no database.
    roster = {"members": [{"name": name[:40], "externalId": name}]}
    user = call(f"/groups/{daily['groupId']}/members", roster)["items"][0]["playerId"]
    challenge = f"/challenges/{daily['id']}"
    if message == "top":
        today = call(challenge)["currentPuzzle"]
        return call(f"{challenge}/standings?puzzle={today}&limit=10&format=text")

    game = call(f"{challenge}/play", {}, user)
    path = f"/games/lingo/{game['id']}"
    if message != "today" and game["status"] == "active":
        game = call(f"{path}/guess", {"word": message}, user)
    state = game["state"]
    if game["status"] == "active":
        rows = ["".join(SQUARES[mark] for mark in row["marks"]) for row in state["guesses"]]
        return "\n".join([*rows, f"{state['pattern']}, with {state['guessesLeft']} guesses left"])

    # Everyone can read the chat, so the answer itself is never said.
    streak = call(challenge, user=user)["progress"]["currentStreak"]
    return f"{call(f'{path}/share')}Your streak: {streak}"


def main():
    daily = set_up()
    for line in sys.stdin:
        name, _, message = (part.strip() for part in line.partition(":"))
        if not message:
            continue
        try:
            reply = answer(daily, name, message.lower())
        except HTTPError as refusal:
            reply = json.load(refusal)["detail"]
        print(f"@{name}\n{reply.rstrip()}\n", flush=True)


if __name__ == "__main__":
    main()
