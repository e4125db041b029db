import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Gradebook } from "../../../../engine/classroom/grading/gradebook/gradebook.ts";

const open = (text) => new Gradebook(Buffer.from(text));
const grade = (platform, student, id, score) => ({
  submission: student,
  platform,
  student,
  id,
  score,
  max: 20,
  checks: [{ score }],
});
const lines = (...all) => all.join("\n") + "\n";

const CANVAS = lines(
  "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (70),Critters (71),Current Score",
  ",,,,,,Manual Posting,",
  "    Points Possible,,,,,5.00,10.00,(read only)",
  '"Lovelace, Ada",1234,S1,alove,CS 1,4.00,,80',
  '"Brandt, Zoë",99,S2,zoe,CS 1,5.00,,100',
  '"Turing, Alan",7,S3,alan,CS 1,3.00,6.00,60',
);
const canvasGrades = [
  grade("Canvas", "lovelaceada", "1234", 20),
  grade("Canvas", "brandtzoë", "99", 13),
  grade("Canvas", "turingalan", "555", 20),
];
const CANVAS_IMPORT = lines(
  "Student,ID,SIS User ID,SIS Login ID,Section,Critters (71)",
  "Points Possible,,,,,10",
  '"Lovelace, Ada",1234,S1,alove,CS 1,10',
  '"Brandt, Zoë",99,S2,zoe,CS 1,6.5',
);

Deno.test("Canvas gets one column, scaled to its points and matched by id alone", () => {
  const { csv, unmarked, unmatched, scaledTo } = open(CANVAS).fill(canvasGrades, { title: "critters" });
  assert.equal(csv, CANVAS_IMPORT);
  assert.deepEqual(unmarked, ["Alan Turing (7)"]);
  assert.deepEqual(unmatched, [{ submission: "turingalan (555)", reason: "no row has its id" }]);
  assert.equal(scaledTo, 10);
});

Deno.test("a gradebook is read as spreadsheets save it", () => {
  const withDelimiter = (delimiter) => CANVAS.replace(/,(?! )/g, delimiter);
  const forms = [
    `\ufeff${CANVAS.replaceAll("\n", "\r\n")}`,
    CANVAS.replaceAll("\n", "\r"),
    `sep=;\n${withDelimiter(";").replaceAll(".00", ",00")}`,
    `Autumn marks,,\n\n${CANVAS},,,,,,,\n`,
    CANVAS.replace("Student,ID", " STUDENT , id "),
    Buffer.from(`\ufeff${withDelimiter("\t")}`, "utf16le"),
  ];
  for (const form of forms) assert.equal(open(form).fill(canvasGrades, { column: "crit" }).csv, CANVAS_IMPORT);
});

Deno.test("a column that may be another assignment's is never guessed", () => {
  assert.throws(() => open(CANVAS).fill(canvasGrades), /--column one of: "Quiz 1", "Critters"/);
  assert.throws(() => open(CANVAS).fill(canvasGrades, { title: "Quiz" }), /need a column/);
  assert.throws(() => open(CANVAS).fill(canvasGrades, { column: "i" }), /"i" does not name one column/);
  const single = (mark) => lines("Student,ID,Section,Homework (5)", `Ada,1234,A,${mark}`);
  assert.throws(() => open(single(3)).fill(canvasGrades), /need a column/);
  assert.equal(open(single("")).fill(canvasGrades).csv, single(20));
});

Deno.test("Moodle's worksheet keeps its columns, and a team's mark goes to its members", () => {
  const heading = "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)";
  const worksheet = lines(
    heading,
    "Participant 17,Ada Lovelace,,,100.00,x",
    "Participant 3,Grace Hopper,,,100.00,x",
    "Participant 20,Alan Turing,Team 7,,100.00,x",
    "Participant 21,Mary Smith,Team 7,,100.00,x",
  );
  const { csv, unmarked } = open(worksheet).fill([
    grade("Moodle", "Ada Lovelace", "17", 19),
    grade("Moodle", "Team 7", "3", 5),
  ]);
  assert.equal(
    csv,
    lines(
      heading,
      "Participant 17,Ada Lovelace,,95,100.00,x",
      "Participant 20,Alan Turing,Team 7,25,100.00,x",
      "Participant 21,Mary Smith,Team 7,25,100.00,x",
    ),
  );
  assert.deepEqual(unmarked, ["Grace Hopper (Participant 3)"]);
});

Deno.test("Moodle's dash for a missing date gets no apostrophe", () => {
  const heading = "Identifier,Grade,Last modified (grade)";
  const { csv } = open(lines(heading, "Participant 17,,-")).fill([grade("Moodle", "Participant", "17", 19)]);
  assert.equal(csv, lines(heading, "Participant 17,19,"));
});

Deno.test("Blackboard is matched by user name", () => {
  const book = lines(
    "Last Name,First Name,Username,Student ID,Last Access,Total [Total Pts: up to 40 Score] |1,HW 5 [Total Pts: 40 Score] |2",
    "Lovelace,Ada,A_Love,0012,2026-10-05,0,Needs Grading",
  );
  assert.equal(
    open(book).fill([grade("Blackboard", "Ada Lovelace", "a_love", 10)]).csv,
    lines("Last Name,First Name,Username,Student ID,HW 5 [Total Pts: 40 Score] |2", "Lovelace,Ada,A_Love,0012,20"),
  );
});

Deno.test("Brightspace is matched by id where the name agrees, or else by a name that only one has", () => {
  const column = "HW 5 Points Grade <Numeric MaxPoints:20 Weight:10>";
  const book = lines(
    `OrgDefinedId,Username,Last Name,First Name,${column},End-of-Line Indicator`,
    "#11,#ada,Lovelace,Ada,,#",
    "#12,#grace,Hopper,Grace,,#",
    "#500,#alan,Turing,Alan,,#",
    "#501,#js1,Smith,John,,#",
    "#502,#js2,Smith,John,,#",
  );
  const { csv, byName, unmatched } = open(book).fill([
    grade("Brightspace", "Ada Lovelace", "11", 1),
    grade("Brightspace", "Alan Turing", "12", 2),
    grade("Brightspace", "John Smith", "13", 3),
  ]);
  assert.equal(csv, lines(`OrgDefinedId,Username,${column},End-of-Line Indicator`, "#11,#ada,1,#", "#500,#alan,2,#"));
  assert.deepEqual(byName, ["Alan Turing"]);
  assert.match(unmatched[0].reason, /fits John Smith \(js1\) and John Smith \(js2\)/);
});

Deno.test("a plain folder's names are tried as ids, and two that fit one student are both listed", () => {
  const plain = ["alove", "Zoe Brandt", "7", "alan"].map((submission) => ({
    submission,
    score: 2,
    max: 10,
    checks: [],
  }));
  const { marked, unmatched } = open(CANVAS).fill(plain, { column: "Critters" });
  assert.equal(marked, 2);
  assert.deepEqual(unmatched.map(({ submission }) => submission), ["7", "alan"]);
});

Deno.test("a name stays text, and what is not a gradebook is refused", () => {
  const book = lines("Student,ID,Section", "=1+1,1234,A");
  assert.equal(open(book).fill(canvasGrades).csv, lines("Student,ID,Section,Critters", "'=1+1,1234,A,20"));
  assert.throws(() => open("name,mark\nada,1\n"), /not a CSV file with the English headings/);
  assert.throws(() => open("Student,ID,Section\n"), /no students/);
  assert.throws(() => open('Student,ID,Section\n"Ada,1,A\nBob,2,A\n'), /row 2 .* stray quote/);
});
