import { useHash, usePlayer } from "./hooks/use-browser";
import { isGameName, parseHash } from "./routes";
import { GameScreen } from "./screens/game";
import { Lobby } from "./screens/lobby";
import { Scores } from "./screens/scores";
import { Setup } from "./screens/setup";
import { WordLists } from "./screens/word-lists";

const PAGES = { "": "Games", scores: "Scores", lists: "Word lists" };

export function App() {
  const hash = useHash();
  const player = usePlayer();
  const route = parseHash(hash);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          Parlor
        </a>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([page, title]) => (
            <a href={`#/${page}`} aria-current={page === route.page ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {player && <bdi class="signature">{player.name}</bdi>}
      </header>
      <main key={hash}>
        <Screen {...route} />
      </main>
    </>
  );
}

function Screen({ page, id, query }: ReturnType<typeof parseHash>) {
  if (page === "scores") return <Scores />;
  if (page === "lists") return <WordLists />;
  if (!isGameName(page)) return <Lobby />;
  if (id) return <GameScreen name={page} id={id} invite={query.get("invite")} />;
  return <Setup name={page} />;
}
