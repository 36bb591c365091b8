package standin

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// A std::vector of libstdc++ is three pointers: to its first element, to the end of its
// elements, and to the end of its block. Here one block stands for all that a vector has
// in turn, so its first pointer never changes. What could move the elements may write any of them.

// A member is a function of std::vector<T>. In its body, SIZE is that of T, MEMBER is its own
// number, and %content depends on the T at %value, if that is a parameter.
type member struct {
	symbol     *regexp.Regexp // matches the end of its mangled name
	parameters string
	body       string
	// constructs says that it makes elements with T().
	constructs bool
}

// Pieces of the bodies.
const (
	fields = `
  %this.end = getelementptr inbounds i8, ptr %this, i64 8
  %this.limit = getelementptr inbounds i8, ptr %this, i64 16`
	measure  = "\n%bytes = mul nuw nsw i64 %n, SIZE"
	allocate = measure + `
  %room = call i64 @opaque(i64 %bytes)
  %block = call noalias nonnull ptr @_Znwm(i64 %room) builtin "` + fold.SkipsCleanup + `"
  %end = getelementptr inbounds i8, ptr %block, i64 %bytes
  store ptr %block, ptr %this
  store ptr %end, ptr %this.end
  store ptr %end, ptr %this.limit`
	move = `
  %block = load ptr, ptr %this
  %old = load ptr, ptr %this.end
  call void @perhaps(ptr %block, i64 -1, i64 %content)`
	setEnd = `
  %end = getelementptr inbounds i8, ptr %block, i64 %bytes
  store ptr %end, ptr %this.end`
	// The new capacity depends on the old one, on both lengths, and on the member.
	setLimit = `
  %old.limit = load ptr, ptr %this.limit
  %at.block = ptrtoint ptr %block to i64
  %at.end = ptrtoint ptr %old to i64
  %at.limit = ptrtoint ptr %old.limit to i64
  %old.bytes = sub i64 %at.end, %at.block
  %old.room = sub i64 %at.limit, %at.block
  %room = call i64 @capacity(i64 %old.room, i64 %old.bytes, i64 %bytes, i64 SIZE, i64 MEMBER)
  %limit = getelementptr inbounds i8, ptr %block, i64 %room
  store ptr %limit, ptr %this.limit`
	ofOther = `
  %other.end = getelementptr inbounds i8, ptr %other, i64 8
  %to = load ptr, ptr %other.end
  %from = load ptr, ptr %other`
	count = `
  %high = ptrtoint ptr %to to i64
  %low = ptrtoint ptr %from to i64
  %distance = sub i64 %high, %low
  %n = sdiv exact i64 %distance, SIZE`
	fill   = "\ncall void @write(ptr %block, i64 %bytes, i64 %content)"
	copyIn = "\ncall void @llvm.memcpy.p0.p0.i64(ptr %block, ptr %from, i64 %bytes, i1 false)"
)

const noElements = "\n%n = add i64 0, 0"

const vectorPrefix = "_ZNSt6vectorI"

// earlier is how a mangled name repeats a type, such as the allocator.
const earlier = `S\w?\w?_`

// sameElements matches a pointer or a vector's iterator, and captures the letter of a built-in type.
const sameElements = `(?:N9__gnu_cxx17__normal_iteratorI)?PK?([a-z])`

func ending(pattern string) *regexp.Regexp { return regexp.MustCompile("E" + pattern + "$") }

var members = []member{
	{ending(`C[12]Ev`), "", noElements + allocate, false},
	{ending(`C[12]EmRK` + earlier), ", i64 %n, ptr %allocator", allocate + fill, true},
	{ending(`C[12]EmRK\w+RK` + earlier), ", i64 %n, ptr %value, ptr %allocator", allocate + fill, false},
	{ending(`C[12]ESt16initializer_listI\w+ERK` + earlier), ", ptr %from, i64 %n, ptr %allocator", allocate + copyIn, false},
	{ending(`C[12]ERK` + earlier), ", ptr %other", ofOther + count + allocate + copyIn, false},
	{ending(`C[12]I` + sameElements + `\w*RK` + earlier), ", ptr %from, ptr %to, ptr %allocator", count + allocate + copyIn, false},
	{ending(`aSERK` + earlier), ", ptr %other", `
  %same = icmp eq ptr %this, %other
  br i1 %same, label %done, label %copy
copy:` + ofOther + count + measure + move + copyIn + setEnd + setLimit + `
  br label %done
done:`, false},
	{ending(`D[12]Ev`), "", `
  %block = load ptr, ptr %this
  %none = icmp eq ptr %block, null
  br i1 %none, label %done, label %release
release:
  call void @_ZdlPv(ptr nocapture %block) builtin
  br label %done
done:`, false},
	{ending(`7reserveEm`), ", i64 %n", measure + move + setLimit, false},
	{ending(`6resizeEm`), ", i64 %n", measure + move + setEnd + setLimit, true},
	{ending(`6resizeEmRK\w+`), ", i64 %n, ptr %value", measure + move + setEnd + setLimit, false},
	{ending(`6assignEmRK\w+`), ", i64 %n, ptr %value", measure + move + fill + setEnd + setLimit, false},
	// The new length is opaque, or a loop that appends would seem to count.
	{ending(`9push_backE(?:RK|O)\w+`), ", ptr %value", move + `
  %high = ptrtoint ptr %old to i64
  %low = ptrtoint ptr %block to i64
  %distance = sub i64 %high, %low
  %bytes = call i64 @longer(i64 %distance, i64 SIZE)` + setEnd + setLimit, false},
}

// vectorMembers returns the text that stands for each function of m that has one.
func vectorMembers(m *ir.Module) map[*ir.Function]string {
	texts := map[*ir.Function]string{}
	for _, f := range m.Functions() {
		if !strings.HasPrefix(f.Name, vectorPrefix) || f.IsDeclaration() {
			continue
		}
		e, ok := elementOf(f)
		for number, member := range members {
			if ok && member.is(f) && (e.plain || !member.constructs) {
				texts[f] = member.text(number, e, f.Sig.Elem != ir.Void)
			}
		}
	}
	return texts
}

func (m member) text(number int, e element, returnsThis bool) string {
	content := noContent
	if strings.Contains(m.parameters, "%value") {
		content = e.read()
	}
	result, value := "void", ""
	if returnsThis {
		result, value = "ptr", "%this"
	}
	body := strings.NewReplacer("SIZE", fmt.Sprint(e.bytes), "MEMBER", fmt.Sprint(number)).Replace(m.body)
	return fmt.Sprintf("%s @f(ptr %%this%s) {\n%s%s%s\nret %s %s }", result, m.parameters, content, fields, body, result, value)
}

func (m member) is(f *ir.Function) bool {
	if 1+strings.Count(m.parameters, "%") != len(f.Params) {
		return false
	}
	match := m.symbol.FindStringSubmatch(f.Name)
	if match == nil || len(match) > 1 && !strings.HasPrefix(f.Name, vectorPrefix+match[1]) {
		return false
	}
	// The symbols of vector(other) and vector(allocator) are alike.
	const vectorBytes = 24
	bytes, _ := f.Params[len(f.Params)-1].Attrs.Int("dereferenceable")
	return bytes == vectorBytes || !strings.HasSuffix(m.parameters, "%other")
}
