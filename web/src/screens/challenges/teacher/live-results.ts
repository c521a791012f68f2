import type { ChallengeNews } from "../../../api/follow";
import type { Challenge } from "../../../api/types";

/** News comes up to twice a second, which is more often than a table needs reading. */
export const TABLES_MS = 2000;

export interface TeacherProps {
  challenge: Challenge;
  news?: ChallengeNews;
  onChanged: () => void;
}
