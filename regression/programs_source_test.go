package regression

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// A grammar gives the choices for each <symbol>. One that is listed twice is twice as likely.
type grammar map[string][]string

// programGrammar makes loops that are often parallel, and often miss that by one detail.
// Subscripts stay within the arrays for n and m up to 6.
var programGrammar = grammar{
	"c":      {"0", "0", "0", "1", "1", "2", "3"},
	"end":    {"4", "4", "4", "4", "3", "m", "m", "i", "(i + 1)", "(6 - i)", "(6 - i)", "(b[i] & 3)"},
	"step":   {"j++", "j++", "j++", "j++", "j++", "j++", "j += 2", "j += m + 1"},
	"from":   {"0", "0", "0", "0", "0", "1", "i % 2"},
	"test":   {"b[i] > 3", "b[i] > 3", "i > 0", "i % 2", "i < n - 1", "m > 1", "i == 2"},
	"guard":  {"", "", "", "", "", "if (<test>) "},
	"inside": {"", "", "", "", "", "", "if (b[j + i] > 3) ", "if (j != i) ", "if (b[j + i] > 5) break; else "},
	"for":    {"for (int j = <from>; j < <end>; <step>) <inside>", "for (int j = 0; j < 4; j++) ", "for (int j = 3; j >= 0; j--) "},

	// WORK is the program's work array, and ALIAS a second way to it or to another.
	"work": {"WORK", "WORK", "WORK", "WORK", "WORK", "WORK", "WORK + <c>", "ALIAS"},
	"own":  {"a + 4 * i", "a + 4 * i", "a + i", "a + m * i", "rows[i]", "rows[i / 2]", "grid[i]", "cells[i].work", "cells[i].data", "&out[i]"},
	"read": {"b", "b + i", "b", "<work>", "<work>", "<own>"},
	"box":  {"s", "s", "&box", "&cells[i]"},
	"call": {"h<h>(<work>, <read>, <box>, <count>)", "h<h>(<own>, <read>, <box>, <count>)", "h<h>(<own>, <work>, <box>, <count>)"},
	"h":    {"0", "1", "1"},

	"count": {"i", "m", "2", "b[i]"},
	"fill": {
		"<guard><for>(<work>)[j] = b[i + j];", "for (int j = 0; j < 4; j++) WORK[j] = b[i + j];", "for (int j = 0; j < 8; j++) WORK[j] = i;",
		"<guard>memset(<work>, 0, <end> * sizeof(int));", "<guard>memcpy(<work>, b + i, 16);", "<guard>(<work>)[<c>] = i;", "WORK[0] = WORK[1] = i;",
		"<guard>h<h>(<work>, b, <box>, <count>);", "h<h>(WORK, b, s, i);",
	},
	"use": {
		"<for>out[i] += (<work>)[j];", "<for>(<own>)[j] = (<work>)[3 - j + <c> & 7];", "<guard>out[i] = (<work>)[<c>];", "out[i] = WORK[0];",
		"<guard>out[i] = h<h>(<own>, <work>, <box>, <count>);", "out[i] = WORK[b[i] & 3];", "sum += (<work>)[<c>];", "memmove(<own>, <work>, 8);",
	},
	"other": {
		"<guard><call>;", "out[i] = <call>;", "sum += <call>;", "(<work>)[<c>] += b[i];", "<guard>ALIAS[<c>] = i;", "<guard>t = b[i];", "out[i] += t;",
		"{ int u[8] = {0}; h<h>(u, <read>, <box>, i); out[i] = u[<c>]; }", "if (<test>) continue;", "<guard>total += i;", "*pick(<work>, <own>, i) = i;",
		"<guard>shared = <work>;", "<guard>box.data = <work>;", "out[i] += sum;",
	},
	"index": {"p[i]", "p[i]", "p[i]", "p[i]", "p[i] + <c>", "2 * p[i] + <c>", "p[i + <c>]", "p[i / 2]", "p[n - i]", "p[i] / 2", "p[i] + i", "p[i] * m", "-p[i]", "p[p[i]]", "start[i]"},
	"row":   {"i", "i", "i", "i", "i + <c>", "<c>", "m", "p[i]", "n - i"},
	"span": {
		"for (int j = start[i]; j < start[i + 1]; j++) ", "for (int j = start[i]; j < start[i + 1]; j++) ", "for (int j = start[i]; j <= start[i + 1]; j++) ",
		"for (int j = start[i] + <c>; j < start[i + <c>] + <c>; j++) ", "for (int j = start[i + 1] - <c>; j > start[i]; j--) ", "for (int j = start[i]; j < start[i + 1]; j += 2) ",
	},
	"data": {
		"<guard>a[<index>] = i;", "<guard>a[<index>] = i;", "a[<index>] += b[i];", "out[i] = a[<index>];", "<for>a[4 * p[i] + j] = i;", "<for>a[p[4 * i + j]] = i;", "<for>a[p[j]] = i;",
		"<span>a[j] = a[j] + i;", "<span>a[j + <c>] = b[j];", "<span>a[p[j]] = i;", "<span>out[i] += a[j];", "h<h>(a + <index>, b, s, i);",
		"<for>rows[<row>][j] = b[j];", "<for>rows[<row>][j] += rows[<row>][j + <c>];", "rows[<row>][<c>] = first[<c>];", "h<h>(rows[<row>], rows[<row>], s, i);",
		"cells[<row>].data[<c>] = cells[<row>].data[<c>] + 1;", "cells[i].count = cells[<row>].work[b[i]];",
	},

	// These fill and use the one RANGE of the program, but for a slip.
	"slip": {"", "", "", "", "", "", "if (<test>) ", "if (b[i + j] > 3) "},
	"whole fill": {
		"RANGE <slip>WORK[j] = b[i + j];", "RANGE <slip>WORK[j] = b[i + j];", "RANGE <slip>put(WORK + j, i);", "RANGE <slip>h<h>(WORK + j, b, s, i);",
		"<guard>memset(WORK, 0, END * sizeof(int));", "<guard>memcpy(WORK, b + i, END * sizeof(int));",
	},
	"whole use": {
		"RANGE out[i] += WORK[j];", "RANGE out[i] += WORK[j];", "RANGE out[i] += leaf(0, WORK + j, s, i);", "RANGE <slip>out[i] += WORK[j + <c>];",
		"RANGE (<own>)[j] = WORK[j];", "RANGE sum += h<h>(&out[i], WORK + j, s, i);", "RANGE WORK[j] += i;", "RANGE out[i] += ALIAS[j];",
	},
	"whole": {"<whole fill>\n<whole use>", "<whole fill>\n<whole use>", "<whole fill>\n<whole use>", "<whole fill>\n<whole use>\n<fill>", "<whole fill>\n<other>\n<whole use>"},
	"mixed": {
		"<fill>\n<use>", "<fill>\n<use>", "<fill>\n<fill>\n<use>", "<fill>\n<other>\n<use>", "<other>\n<fill>\n<use>", "<fill>\n<use>\n<other>", "<use>\n<fill>",
		"<call>;", "<other>\n<other>",
	},
	"on data": {"<data>", "<data>", "<data>\n<data>", "a[INDEX] = i;\n<data>", "a[INDEX] = i;\na[<index>] = 0;", "a[INDEX] = i;\nout[i] = a[INDEX];"},
	"body":    {"<whole>", "<whole>", "<mixed>", "<on data>"},
	"loop":    {"for (int i = 0; i < n; i++)", "for (int i = 0; i < n; i++)", "for (int i = 0; i < n; i++)", "for (int i = n - 1; i >= 0; i--)", "for (int i = 0; i < n; i += m + 1)"},
	"repeat":  {"", "", "", "", "for (int r = 0; r < 2; r++)"},
	"after":   {"", "", "sum += WORK[<c>];", "sum += ALIAS[<c>];", "for (int j = 0; j < 8; j++) sum += ALIAS[j];", "sum += h<h>(out, ALIAS, &box, 2);", "if (m) WORK[0] = 0;\nsum += WORK[0];"},

	// The body of a helper.
	"x": {"x[0]", "x[0]", "x[0]", "x[1]", "x[<c>]", "x[<c>]", "x[k & 3]", "((char *)x)[<c>]", "(k & 1 ? x : y)[0]", "<rare>"},
	"y": {"k", "y[0]", "y[<c>]", "y[k & 3]", "x[<c>]", "<rare>"},

	"sometimes": {"", "", "", "if (k > 1) "},
	"rare":      {"s->count", "s->work[<c>]", "s->data[<c>]", "total", "global[<c>]", "shared[<c>]", "y[<c>]"},
	"if":        {"", "", "", "", "if (k > 1) ", "if (y[0] > 3) "},
	"act": {
		"<if><x> = <y>;", "<if><x> = <y>;", "<if><x> = <y>;", "x[0] = x[1] = k;", "<x> += <y>;", "r += <y>;", "r += <y>;", "if (k == 1) return 0;",
		"for (int j = 0; j < <length>; j++) x[j] = y[j];", "for (int j = 0; j < <length>; j++) r += y[j];", "<if>memset(x + <c>, 0, 4 * <length>);",
		"{ int u[4]; memcpy(u, y, sizeof u); r += u[k & 3]; }", "<if>r += CALLEE(<x or y>, <x or y>, s, k);", "<if>r += CALLEE(x, y, s, k);",
		"if (k > 0 && k < 4) r += SELF(<x or y>, <x or y>, s, k - 1);", "<escape>",
	},
	"escape": {"shared = x;", "s->data = x;", "x += <c>;", "{ int *u = x; x = y; y = u; }", "r += *pick(x, y, k);"},
	"length": {"2", "4", "4", "(k & 3)"},
	"x or y": {"x", "x", "y", "x + 1"},
	"acts":   {"<act>", "<act>\n<act>", "<act>\n<act>", "<act>\n<act>\n<act>"},
	"kind":   {"static", "static __attribute__((noinline))", "static __attribute__((noinline))"},
}

// A workArray is one kind of storage: its name, and the code around the loop and around its body.
type workArray struct{ name, before, after, begin, end string }

var workArrays = []workArray{
	{name: "w", before: "int w[24];"},
	{name: "w", before: "int w[24];"},
	{name: "w", before: "int w[24] = {1};"},
	{name: "w", before: "int w[m + 24];"},
	{name: "w", before: "int *w = malloc(96);", after: "free(w);"},
	{name: "w", before: "int *w = calloc(m + 24, 4);"},
	{name: "w", before: "static int w[24];"},
	{name: "w", before: "int w[24];", begin: "int w[24];"},
	{name: "w", before: "int w[24];", begin: "int w[m + 24];"},
	{name: "w", before: "int w[24];", begin: "int *w = calloc(i + 24, 4);", end: "free(w);"},
	{name: "global"}, {name: "hidden"}, {name: "s->work"}, {name: "s->data"}, {name: "box.work"}, {name: "scratch"}, {name: "rows[0]"},
}

// Each alias has the statement that makes it, which stands before the loop.
var aliases = [][2]string{
	{"q", "int *q = WORK + <c>;"}, {"q", "int *q = m > 2 ? WORK : a;"}, {"q", "int *q = pick(WORK, a, m);"}, {"q", "int *q = WORK;"},
	{"shared", "shared = WORK;"}, {"box.data", "box.data = WORK;"}, {"global", ""}, {"shared", ""},
	{"table[m & 1]", "int *table[2] = {WORK, WORK + 1};"}, {"shared", "keep(WORK);"},
}

const programHead = `typedef __SIZE_TYPE__ size_t;
void *malloc(size_t), *calloc(size_t, size_t), free(void *);
void *memset(void *, int, size_t), *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
struct box { int count, work[24], *data; };
int total, global[24], grid[8][24], *shared;
static int hidden[24];
<kind> int *pick(int *x, int *y, int k) { return k & 1 ? x : y; }
<kind> void keep(int *x) { shared = x; }
<kind> void put(int *x, int k) { <sometimes>x[0] = k; }
<kind> int leaf(int *x, int *y, struct box *s, int k) { return y[0]; }
`

const programHelper = `<kind> int SELF(int *x, int *y, struct box *s, int k) {
int r = 0;
<acts>
return r;
}
`

const programKernel = `int kernel(int n, int m, int *restrict a, int *restrict b, int *restrict out, int *scratch, int **rows,
const int *restrict p, const int *restrict start, struct box *s, struct box *cells) {
int sum = 0, t = 0, *first = rows[<c>];
struct box box = {.data = scratch};
%s
%s
<repeat> {
<loop> {
%s
<body>
%s
}
<after>
}
%s
return sum;
}
`

var symbolPattern = regexp.MustCompile(`<[a-z][a-z ]*>`)

func (g grammar) expand(random *rand.Rand, text string) string {
	return symbolPattern.ReplaceAllStringFunc(text, func(symbol string) string {
		choices := g[strings.Trim(symbol, "<>")]
		return g.expand(random, choices[random.IntN(len(choices))])
	})
}

// randomProgram returns a C file whose only external function is kernel.
func randomProgram(seed int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 15))
	expand := func(text string, names ...string) string {
		return strings.NewReplacer(names...).Replace(programGrammar.expand(random, text))
	}
	work, alias := workArrays[random.IntN(len(workArrays))], aliases[random.IntN(len(aliases))]
	if random.IntN(4) == 0 {
		alias = [2]string{work.name, ""}
	}
	end := expand("<end>")
	return expand(programHead) +
		expand(programHelper, "SELF", "h0", "CALLEE", "leaf") + expand(programHelper, "SELF", "h1", "CALLEE", "h0") +
		expand(fmt.Sprintf(programKernel, work.before, alias[1], work.begin, work.end, work.after), "WORK", work.name, "ALIAS", alias[0],
			"RANGE", expand("for (int j = <from>; j < "+end+"; <step>)"), "END", end, "INDEX", expand("<index>"))
}
