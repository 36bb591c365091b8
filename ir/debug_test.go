package ir_test

import (
	"fmt"
	"testing"

	"github.com/polyloop/polyloop/ir"
)

const described = `@_ZL5total = global i32 0, !dbg !30
define void @_Z4move(ptr %0) !dbg !2 {
  %2 = alloca i32
  call void @llvm.dbg.declare(metadata ptr %2, metadata !11, metadata !DIExpression()), !dbg !4
    #dbg_value(ptr %0, !12, !DIExpression(), !5)
    #dbg_value(ptr %0, !10, !DIExpression(), !4)
  %3 = load i1, ptr %0, !dbg !5
    #dbg_value(i1 %3, !11, !DIExpression(DW_OP_not, DW_OP_stack_value), !4)
  br label %stated
stated:
  br i1 %3, label %stated, label %guessed, !dbg !6, !llvm.loop !7
guessed:
  br i1 %3, label %latch, label %exit, !dbg !DILocation(line: 20, column: 3, scope: !2)
latch:
  br label %guessed, !dbg !DILocation(line: 24, column: 3, scope: !2)
exit:
  ret void
}
!0 = !DIFile(filename: "m\C3\B6ve.cpp", directory: "/src")
!1 = !DIFile(filename: "/usr/include/vector", directory: "")
!2 = distinct !DISubprogram(name: "move", file: !0, line: 3)
!3 = distinct !DISubprogram(name: "operator[]", file: !1, line: 900)
!4 = !DILocation(line: 5, column: 7, scope: !2)
!5 = !DILocation(line: 901, column: 2, scope: !3, inlinedAt: !4)
!6 = !DILocation(line: 9, column: 1, scope: !2)
!7 = distinct !{!7, !DILocation(line: 8, column: 5, scope: !2), !{!"llvm.loop.isvectorized", i32 1}}
!10 = !DILocalVariable(name: "box", arg: 1, type: !20)
!11 = !DILocalVariable(name: "i", type: !DIDerivedType(tag: DW_TAG_typedef, baseType: !23))
!12 = !DILocalVariable(name: "this", arg: 1, flags: DIFlagArtificial | DIFlagObjectPointer)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21)
!21 = !DICompositeType(tag: DW_TAG_structure_type, size: 128, elements: !{!24, !25})
!22 = !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!26})
!23 = !DIBasicType(name: "unsigned", size: 32, encoding: DW_ATE_unsigned)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "id", baseType: !23, size: 32)
!25 = !DIDerivedType(tag: DW_TAG_member, name: "corner", baseType: !22, size: 64, offset: 64)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "y", baseType: !23, size: 32, offset: 32)
!30 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "total", type: !23), expr: !DIExpression())`

func TestPositions(t *testing.T) {
	f := parse(t, described).Functions()[0]
	load := f.Entry().Instrs[1]
	loops := ir.NewLoopForest(ir.NewDomTree(f)).Loops
	vectorized, _ := loops[0].ID().Property("llvm.loop.isvectorized").At(1).Int()
	check(t, "function", f.SourceName()+" "+f.Pos().String(), "move möve.cpp:3")
	check(t, "frames", fmt.Sprint(load.Frames()), "[/usr/include/vector:901:2 möve.cpp:5:7]")
	check(t, "user's line", load.UserPos().String(), "möve.cpp:5:7")
	check(t, "no position", f.Entry().Instrs[0].UserPos().IsValid(), false)
	check(t, "stated loop", loops[0].Pos().String(), "möve.cpp:8:5")
	check(t, "guessed loop", loops[1].Pos().String(), "möve.cpp:20:3")
	check(t, "property", vectorized, 1)
}

func TestVariables(t *testing.T) {
	m := parse(t, described)
	f := m.Functions()[0]
	slot, load := f.Entry().Instrs[0], f.Entry().Instrs[1]
	describe := func(v ir.Variable, ok bool) string {
		if !ok {
			return "none"
		}
		return fmt.Sprintf("%s unsigned=%v address=%v", v.Name, v.Unsigned, v.Address)
	}
	check(t, "alloca", describe(ir.VariableOf(slot)), "i unsigned=true address=true")
	check(t, "global", describe(ir.VariableOf(m.Globals()[0])), "total unsigned=true address=true")
	check(t, "parameter", describe(ir.VariableOf(f.Params[0])), "box unsigned=false address=false")
	check(t, "operand of an expression", describe(ir.VariableOf(load)), "none")
	load.SetVariable(ir.Variable{Name: "flag"})
	check(t, "set", describe(ir.VariableOf(load)), "flag unsigned=false address=false")

	box, _ := ir.VariableOf(f.Params[0])
	check(t, "nested member", describe(box.Member(12)), "corner.y unsigned=true address=true")
	check(t, "member of the next element", describe(box.Member(16)), "id unsigned=true address=true")
	check(t, "padding", describe(box.Member(4)), "none")
}
