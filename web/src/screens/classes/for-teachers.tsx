import type { ComponentChildren } from "preact";
import { readGroup } from "../../api/groups";
import type { Group } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { SignInFirst } from "../account/sign-in-first";
import { ClassScreen } from "./class";

interface Props {
  groupId: string;
  children: (group: Group) => ComponentChildren;
}

/** A screen for a class's teachers. A pupil who comes to it, as by Back, gets the class's page. */
export function ForTeachers(props: Props) {
  return usePlayer() ? <SignedIn {...props} /> : <SignInFirst />;
}

function SignedIn({ groupId, children }: Props) {
  const loaded = useLoad(() => readGroup(groupId));
  const group = loaded.data;
  if (!group) return <Trouble of={loaded} />;
  return group.role === "owner" ? <>{children(group)}</> : <ClassScreen id={groupId} />;
}
