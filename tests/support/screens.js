// A way to each screen and dialog. A dialog's ends by opening it from the keyboard.
import { importStudy, link as named, newTournament, pair, playRound, setHomework } from "./club.js";
import { knowMai, maisGames } from "./sites.js";

const GAME = '[White "Morphy"]\n[Black "Allies"]\n\n1. e4 e5 2. Nf3 d6 3. d4 Bg4 $6 {Weak.} (3... exd4) 4. dxe5 *';
const BLUNDER = '[FEN "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1"]\n\n1... Rd2 2. Re8# 1-0';
const TIMED = '[WhiteElo "1510"] 1. f3?! {[%eval -0.6] [%clk 0:03:00]} e5! {[%clk 0:03:00]} 2. g4?? {[%eval #-1] [%clk 0:02:45]} *';

const shows = (app, selector) => app.page.locator(selector).first().waitFor({ timeout: 60_000 });
const choose = (app, name) => app.page.getByRole("radio", { name }).first().check();
const then = (first, next) => async (app) => {
  await first(app);
  await next(app);
};
const at = (route, selector) => then((app) => app.open(route), (app) => shows(app, selector));
const pressing = (name) => (app) => app.page.getByRole("button", { name }).last().press("Enter");

const play = at("", ".board");
const analysis = at(`#/analyse?ply=5&pgn=${encodeURIComponent(GAME)}`, ".move");
const review = at(`#/analyse?review=1&ply=1&pgn=${encodeURIComponent(BLUNDER)}`, ".review-summary");
const puzzle = at("#/puzzles?theme=fork", ".square.last");
const noGames = at("#/games", ".empty");
const link = then(at("#/link", ".link-page"), async (app) => {
  await app.press("Start game");
  await app.type("e4");
});
const importing = (text) => async (app) => {
  await app.press("Import");
  await app.dialog.getByRole("textbox").fill(text);
  await app.press("Open");
};
const games = then(then(noGames, importing(`${GAME}\n\n1. d4 1-0`)), (app) => shows(app, ".game-list a"));
const fromMenu = (name) => then(analysis, then(pressing("More"), pressing(name)));
const share = (tab) => then(analysis, then(pressing("Share"), (app) => choose(app, tab)));
const following = (name, selector) => then((app) => named(app, name).click(), (app) => shows(app, selector));
const entered = (app) => newTournament(app, "An 1500 2014\nBình\nCarla\nDũng\nEmma");
const round = then(entered, then((app) => pair(app, 1), playRound));
const homework = (app) => setHomework(app, true);
const pupil = then(homework, following("Open it as a pupil", ".board"));
const sending = then(pupil, then(pressing("Send result"), (app) => app.dialog.getByLabel("Your name").fill("An")));

const insights = (app) => knowMai(app, maisGames(7));
const repertoire = then(at("#/repertoire/white?line=d4%20d5%20c4", ".building"), pressing("Add this line"));

export const SCREENS = {
  "first visit": play,
  "timed game": then(play, async (app) => {
    await app.newGame({ choices: ["Two players", "Custom"], fields: { Minutes: "0:59" } });
    await app.type("e4", "pause", "Ke3");
  }),
  "finished game": then(play, (app) => app.type("resign")),
  promotion: then(play, async (app) => {
    await app.twoPlayers("7k/P7/8/8/8/8/8/K7 w - - 0 1");
    await app.click("a7", "a8");
  }),
  "empty analysis": at("#/analyse", ".empty"),
  "engine's lines": then(analysis, async (app) => {
    await app.page.getByRole("switch", { name: "Engine" }).check();
    await shows(app, ".score");
  }),
  notes: then(analysis, (app) => choose(app, "Notes")),
  "named openings": then(at("#/analyse", ".empty"), then((app) => choose(app, "Openings"), (app) => shows(app, ".book"))),
  "my moves": then(games, then(at("#/analyse", ".empty"), then((app) => choose(app, "My games"), (app) => shows(app, ".my-moves button")))),
  editor: fromMenu("Set up a position"),
  "scored game": at(`#/analyse?ply=3&pgn=${encodeURIComponent(TIMED)}`, ".players"),
  review,
  retry: then(review, pressing("Retry my mistakes")),
  puzzle,
  "solved puzzle": then(puzzle, then(pressing("Solution"), (app) => shows(app, ".coach-words.right"))),
  "no puzzles": at("#/puzzles?theme=own", ".vacant"),
  "no games": noGames,
  games,
  today: at("#/today", ".ladder"),
  sprint: then(at("#/today/sprint", ".round-over"), then(pressing("Start the sprint"), (app) => shows(app, ".board"))),
  "no insights": at("#/insights", ".empty"),
  insights,
  "own mistakes": then(insights, at("#/insights/mistakes", ".board")),
  "building a repertoire": repertoire,
  repertoires: then(repertoire, at("#/repertoire", ".actions .primary")),
  lessons: at("#/learn", ".chapter"),
  lesson: at("#/learn/pin/1", ".lesson .term"),
  timeline: at("#/learn/timeline/2", ".timeline"),
  "list of openings": at("#/learn/named-openings", ".named-openings li"),
  glossary: at("#/learn/glossary", ".glossary dt"),
  more: at("#/more", ".link-list"),
  tournaments: then(entered, following("All tournaments", ".link-list")),
  "bad list of players": then((app) => newTournament(app, "An\nAn"), (app) => shows(app, ".refusals")),
  players: then(entered, (app) => shows(app, ".data")),
  round,
  crosstable: then(round, then(following("Standings", ".data"), (app) => app.page.getByRole("switch").check())),
  projector: then(round, async (app) => {
    // A full screen cannot be resized.
    await app.page.evaluate(() => void (Element.prototype.requestFullscreen = undefined));
    await app.press("Tournament menu").then(() => app.press("Projector"));
    await shows(app, ".slides");
  }),
  collection: importStudy,
  chapter: then(importStudy, following("A fork", ".move")),
  drill: then(importStudy, following("Drill", ".status")),
  worksheet: at("#/worksheets", ".printed-board"),
  "printed game": at(`#/worksheets/games?pgn=${encodeURIComponent(GAME)}`, ".printed-board"),
  "no homework": at("#/homework", ".empty"),
  "setting homework": at("#/homework?new=", ".printed-board"),
  homework: pupil,
  "homework's results": then(sending, async (app) => {
    await app.page.goto(await app.dialog.getByLabel("Result link").inputValue());
    await shows(app, ".data");
  }),
  settings: at("#/settings", ".settings"),
  invitation: at("#/link", ".link-page"),
  "game by link": link,
  "live invitation": at("#/live", ".relays"),
  relatives: at("#/play?variant=", ".gallery"),
  xiangqi: at("#/play?variant=xiangqi", ".points"),
  shogi: at("#/play?variant=shogi", ".hand"),
  "a relative's course": at("#/learn?variant=janggi&step=2", ".lesson"),
  "a relative's replay": at("#/analyse?variant=makruk&pgn=1.e4", ".move"),
  "broken link": at("#/link/AAAA", ".link-page"),
};

export const DIALOGS = {
  "new game": then(play, then(pressing("New game"), (app) => choose(app, "Custom"))),
  "game menu": then(play, pressing("More")),
  resignation: then(play, pressing("Resign")),
  "draw by agreement": then(play, then((app) => app.twoPlayers().then(() => app.type("e4", "e5")), pressing("Offer draw"))),
  help: then(play, (app) => app.type("help")),
  term: then(review, pressing("Accuracy")),
  open: then(analysis, pressing("Open")),
  "analysis menu": then(analysis, pressing("More")),
  details: fromMenu("Players and details"),
  "share a link": share("Link"),
  "share an embed": then(share("Embed"), (app) => shows(app, "rukh-chess .board")),
  "share a picture": share("Picture"),
  "import report": then(noGames, then(importing("1. e4 *\n\n1. d4 *\n\n1. Ke2 *"), (app) => shows(app, ".refusals"))),
  "import by name": then(noGames, then(pressing("Import"), (app) => choose(app, "Lichess"))),
  "games menu": then(games, pressing("Export, back up or delete")),
  "delete all": then(games, then(pressing("Export, back up or delete"), pressing("Delete all games"))),
  "puzzle progress": then(puzzle, pressing(/^Rating \d/)),
  "tournament's rules": then(entered, then(pressing("Tournament menu"), then(pressing("Rules and groups"), pressing("Add an age group")))),
  player: then(entered, pressing("Edit An")),
  board: then(round, pressing("Forfeit, swap or explain board 1")),
  "new collection": then(at("#/collections", ".empty"), pressing("New collection")),
  "add to a collection": fromMenu("Add to a collection"),
  "send a result": sending,
  "a relative's menu": then(at("#/play?variant=xiangqi", ".points"), pressing("More")),
  "a relative's new game": then(at("#/play?variant=janggi", ".points"), pressing("New game")),
  "send a link": then(link, pressing("Send link")),
};
