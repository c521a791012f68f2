/**
 * Scraps of typical games, which a packed game refers to and so need not hold. Stored games can't be
 * read without these very bytes: never edit them. A packed value's header has its dictionary's
 * checksum, by which a second one could be told apart.
 */
export const DICTIONARY = Buffer.from(
  [
    '"origin":{"kind":"challenge","id":"","part":1},"policy":{"seatedBy":"host","scored":false,"ranked":false,"rated":true,"hints":false,"rematch":"never","onTimeout":"pass"}',
    '"seatedBy":"anyone","rematch":"by-consent",{"role":"invited","left":"timeout","ratingChange":-1,"name":"","timeouts":1}"turnSeconds":30,"daily":"20',
    '{"type":"joined","seat":1}{"type":"started"}{"type":"timed-out","seat":1}{"type":"quit","seat":0,"reason":"asked"}{"type":"rematch-made","rematchId":"',
    '{"type":"hint","seat":0,"action":"guess","body":{"letter":"E"},"reason":"{"type":"solve-tried","seat":0,"answer":"{"type":"turn-passed","seat":',
    '"options":{"language":"en","opponents":[],"rounds":1,"wheel":[2500,500,900,700,600,800,500,700,500,650,600,900,"bankrupt",500,550,600,500,700,"lose-a-turn",800,500,650,500,"bankrupt"]},"state":{"puzzle":{"answer":"',
    '"isSolved":true},"upcoming":[],"round":1,"spin":null,"winnings":[0],"banked":[0],"roundsSolved":[1]},"heldEvents"',
    '{"version":1,"type":"round-started","round":1,"pattern":"____ ____","board":["            ","____ ____     ","              ","            "],"category":"',
    '"type":"spun","seat":0,"wedge":1,"value":500,"winnings":0}]\n[{"version":3,"type":"vowel-bought","seat":0,"letter":"A","type":"round-ended","round":1,"seat":0,"answer":"',
    '"game":"wheel-of-fortune","ownerId":"game":"lingo","ownerId":"game":"hangman","ownerId":"',
    '"options":{"language":"en","maxGuesses":5,"firstLetter":true,"length":5},"state":{"answer":"","category":null,"clue":null,"isBuiltIn":true,"guesses":[{"word":"',
    '"type":"word-guessed","seat":0,"word":"","marks":["absent","absent","present","absent","correct"]},{"word":"","marks":["correct","correct","absent","present","present"]}]',
    '"options":{"language":"en","maxWrongGuesses":8},"state":{"puzzle":{"answer":"","category":null,"clue":null,"guessed":["A","B","C","D","E","F","G","H","I","L","M","N","O","P","R","S","T","U","Y"],"wrongSolutions":[],"isSolved":false},"wrongGuesses":8},"heldEvents"',
    '"}]\n[{"version":2,"type":"letter-guessed","seat":0,"letter":"E","positions":[],"pattern":"______',
    '{"role":"local","playerId":null,"ready":true,"result":"drawn","earlier"',
    '{"role":"computer","playerId":null,"ready":true,"result":"won","earlier":{"won":0,"lost":0,"drawn":0}}],"options":{"difficulty":"unbeatable","first":"x","opponents":["computer"]},"state":"',
    '[{"version":2,"type":"marked","seat":0,"mark":"X","row":1,"column":3},{"version":2,"type":"marked","seat":1,"mark":"O","row":2,"column":2}]\n',
    '"type":"game-ended","results":["lost","won"]}]{"isNew":false,"format":2,"match":{"id":"","status":"active","result":null,"game":"tic-tac-toe","ownerId":null',
    '","groupId":null,"origin":null,"policy":{"seatedBy":"maker","scored":true,"ranked":true,"rated":false,"hints":true,"rematch":"at-once","onTimeout":"quit"},"status":"finished","version":1,"turn":0,"seats":[{"role":"player","playerId":"',
    '","ready":true,"result":"lost","earlier":{"won":0,"lost":0,"drawn":0}}],"options":{',
    '"heldEvents":null,"plays":1,"seed":null,"wordListId":null,"invite":null,"preset":false,"hintsTaken":0,"previousId":null,"used":[],"rematchId":null,"deadline":null,"createdAt":1,"updatedAt":1}\n[{"version":1,"type":"game-started"}]\n[{"version":2,"type":"',
  ].join(""),
);
