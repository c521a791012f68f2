import { useEffect, useState } from "preact/hooks";
import { type ChallengeNews, followChallenge } from "../api/follow";
import { useIsHidden } from "./use-browser";

/** How a challenge stands, kept up to date while the page can be seen. */
export function useChallengeNews(id: string | null): ChallengeNews | undefined {
  const [news, setNews] = useState<ChallengeNews>();
  const isHidden = useIsHidden();
  useEffect(() => (id && !isHidden ? followChallenge(id, setNews) : undefined), [id, isHidden]);
  return news;
}
