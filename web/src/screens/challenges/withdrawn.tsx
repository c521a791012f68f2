import { readChallenge } from "../../api/challenges";
import { useLoad } from "../../hooks/use-load";
import { challengeHash } from "../../routes";
import { say } from "../../wording";

/** The way on from a puzzle that a teacher has reset, or deleted with its challenge. */
export function Withdrawn({ challengeId }: { challengeId: string }) {
  const { data: challenge } = useLoad(() => readChallenge(challengeId));
  return (
    <section class="paper">
      <p role="alert">{say("challenge.withdrawn")}</p>
      <a class="button primary" href={challenge ? challengeHash(challengeId) : "#/"}>
        {challenge ? say("challenge.start-again") : say("challenge.back-to-the-games")}
      </a>
    </section>
  );
}
