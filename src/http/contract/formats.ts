const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

export const hasVisibleCharacter = (text: string) => VISIBLE.test(text);

/** The document's own formats: rules that no pattern could state for every language's clients. */
export const FORMATS = { visible: hasVisibleCharacter };
