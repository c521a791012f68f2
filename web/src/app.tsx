import { useHash, usePlayer } from "./hooks/use-browser";
import { ErrorBoundary } from "./parts/error-boundary";
import { LocaleMenu } from "./parts/locale-menu";
import { isGameName, parseHash } from "./routes";
import { Account } from "./screens/account/account";
import { CardScreen } from "./screens/account/card";
import { CodeScreen } from "./screens/account/code";
import { ChallengeScreen } from "./screens/challenges/challenge";
import { NewChallenge } from "./screens/challenges/teacher/new-challenge";
import { ClassScreen } from "./screens/classes/class";
import { Classes } from "./screens/classes/classes";
import { ListScreen } from "./screens/lists/list";
import { WordLists } from "./screens/lists/word-lists";
import { Lobby } from "./screens/lobby/lobby";
import { Notices } from "./screens/notices";
import { GameScreen } from "./screens/play/game";
import { Party } from "./screens/play/party";
import { Setup } from "./screens/play/setup";
import { Scores } from "./screens/scores/scores";
import { say } from "./wording";
import { TermScreen } from "./screens/term/term";

const PAGES = {
  "": "app.games",
  classes: "app.classes",
  scores: "app.scores",
  lists: "app.word-lists",
} as const;

export function App() {
  const hash = useHash();
  const player = usePlayer();
  const route = parseHash(hash);
  // Nothing that one player loaded is left on show for the next. A code's screen is what changes them.
  const key = ["code", "card"].includes(route.page) ? hash : `${hash} ${player?.token}`;
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          Parlor
        </a>
        <nav aria-label={say("app.pages")}>
          {Object.entries(PAGES).map(([page, title]) => (
            <a href={`#/${page}`} aria-current={page === route.page ? "page" : undefined}>
              {say(title)}
            </a>
          ))}
        </nav>
        <LocaleMenu />
        <a class={player ? "who signature" : "who"} href="#/me">
          {player ? <bdi>{player.name}</bdi> : say("app.sign-in")}
        </a>
      </header>
      <main>
        <Notices />
        <ErrorBoundary key={key}>
          <Screen {...route} />
        </ErrorBoundary>
      </main>
    </>
  );
}

function Screen({ page, id, part, query }: ReturnType<typeof parseHash>) {
  if (isGameName(page)) {
    return id ? <GameScreen name={page} id={id} query={query} /> : <Setup name={page} />;
  }
  if (page === "me") return <Account />;
  if (page === "code" && id) return <CodeScreen code={id} />;
  if (page === "card" && id) return <CardScreen start={id} />;
  if (page === "party") return <Party />;
  if (page === "scores") return <Scores />;
  if (page === "lists") return id ? <ListScreen id={id} /> : <WordLists />;
  if (page === "classes" && id && part === "new") return <NewChallenge groupId={id} />;
  if (page === "classes" && id && part === "term")
    return <TermScreen groupId={id} pupilId={query.get("pupil")} />;
  if (page === "classes") return id ? <ClassScreen id={id} /> : <Classes />;
  if (page === "challenges" && id) {
    return <ChallengeScreen id={id} isProjector={part === "projector"} />;
  }
  return <Lobby />;
}
