source_filename = "a \22quoted\22 name.c"
target datalayout = "e-p:64:64-p3:32:32-p5:32:32-i64:64-A5"
target triple = "amdgcn-amd-amdhsa"

module asm "nop ; @not_a_symbol *"
%node = type { ptr, %"a b", [0 x i8] }
%"a b" = type <{ i8, i32 }>
%0 = type opaque
$group = comdat any

@0 = private unnamed_addr constant [3 x i8] c"a;\00", align 1
@shared = internal addrspace(3) global [4 x float] undef, section "s", comdat($group), align 16, !note !1 #1
@outside = external thread_local(initialexec) global %0
@table = global [2 x ptr] [ptr blockaddress(@jumps, %2), ptr getelementptr inbounds nuw (i8, ptr @later, i64 4)]
@later = weak global { i128, x86_fp80, fp128, half } { i128 -170141183460469231731687303715884105728, x86_fp80 0xK3FFFC000000000000000, fp128 0xL00000000000000003FFF000000000000, half 0xH3C00 }
@relative = constant i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @pick to i64), i64 ptrtoint (ptr @relative to i64)) to i32)
@vtable = global ptr getelementptr inbounds inrange(-8, 8) ([2 x ptr], ptr @table, i64 0, i64 1)
@other = alias i8, ptr getelementptr (i8, ptr @0, i64 1)
@chosen = ifunc void (), ptr @pick

define ptr @pick() {
  ret ptr null
}

declare !note !1 i32 @printf(ptr noundef captures(none), ...) #0

declare i32 @personality(...)

declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)

declare void @llvm.assume(i1)

define void @jumps(ptr %0) {
  indirectbr ptr %0, [label %2, label %"odd name"]

2:
  callbr void asm "", "!i"()
          to label %"odd name" [label %2]

"odd name":
  ret void
}

define amdgpu_cs <4 x i32> @vectors(<4 x i32> inreg %v, <vscale x 2 x i64> %s, ptr addrspace(3) %p, target("spirv.Image", void, 1) %image) local_unnamed_addr #0 {
entry:
  %slot = alloca %node, i32 2, align 8, addrspace(5)
  %a = add nuw nsw <4 x i32> %v, splat (i32 3)
  %b = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 0, i32 poison>
  %c = extractelement <2 x i32> %b, i64 0
  %d = insertelement <4 x i32> zeroinitializer, i32 %c, i32 1
  %e = lshr exact <vscale x 2 x i64> %s, %s
  %f = icmp samesign ult <4 x i32> %d, %v
  %g = select <4 x i1> %f, <4 x i32> %d, <4 x i32> %v
  %h = getelementptr nusw %"a b", ptr addrspace(3) %p, <4 x i32> %g, i32 1
  %i = addrspacecast ptr addrspace(3) %p to ptr
  %j = uitofp nneg i32 %c to float
  %k = fmul fast float %j, 0x3FB99999A0000000
  %l = fneg nnan ninf float %k
  %m = fcmp contract une float %l, 1.000000e+00
  %n = freeze i1 %m
  ret <4 x i32> %g
}

define i32 @atomics(ptr %p, i32 %x) {
  %1 = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !range !2
  store atomic i32 %1, ptr %p release, align 4
  %2 = atomicrmw volatile xor ptr %p, i32 %x seq_cst, align 4
  %3 = cmpxchg weak ptr %p, i32 %2, i32 0 acq_rel monotonic, align 4, !note !{}
  fence syncscope("agent") seq_cst
  %4 = extractvalue { i32, i1 } %3, 0
  %5 = insertvalue { i32, [2 x i8] } undef, i8 1, 1, 1
  %6 = va_arg ptr %p, i32
  switch i32 %4, label %7 [
    i32 -1, label %8
    i32 2, label %8
  ]

7:
  unreachable

8:
  %9 = phi i32 [ %6, %0 ], [ %6, %0 ]
  ret i32 %9
}

define float @calls(ptr %f, float %x) strictfp personality ptr @personality {
  %1 = tail call range(i32 0, 2) i32 (ptr, ...) @printf(ptr noundef nonnull align 1 dereferenceable(3) @0, i32 signext 1) #0
  call void @llvm.assume(i1 true) [ "align"(ptr %f, i64 8), "cold"() ]
  %2 = call nsz float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %3 = call i32 asm sideeffect "mov $1, $0", "=r,r"(i32 %1)
  %4 = invoke cc 10 noundef float %f(float %2)
          to label %5 unwind label %6

5:
  ret float %4

6:
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @0
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %7
}

define void @funclets(ptr %p, ...) personality ptr @personality {
  invoke void %p()
          to label %done unwind label %dispatch

dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup

handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr %p]
  call void %p() [ "funclet"(token %pad) ]
  catchret from %pad to label %done

cleanup:
  %last = cleanuppad within none []
  cleanupret from %last unwind to caller

done:
  musttail call void (ptr, ...) @funclets(ptr %p, ...)
  ret void
}

define i32 @debug(i32 %x) !dbg !5 {
0:
  %slot = alloca i32, align 4, addrspace(5), !DIAssignID !9
    #dbg_assign(i1 poison, !7, !DIExpression(), !9, ptr addrspace(5) %slot, !DIExpression(), !8)
    #dbg_value(!DIArgList(i32 %x, i32 %7), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !8)
    #dbg_value(!{}, !7, !DIExpression(), !8)
    #dbg_label(!10, !8)
  %7 = mul i32 %x, %x, !dbg !8
  ret i32 %7
  uselistorder i32 %x, { 1, 0 }
}

attributes #0 = { nounwind memory(read, argmem: readwrite) alignstack=16 "key"="value" }
attributes #1 = { "bss-section"="b" }

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!3}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !{!1, null, ptr @later, !{!"}"}}
!2 = !{i32 0, i32 10}
!3 = distinct !DICompileUnit(language: DW_LANG_C11, file: !4, emissionKind: FullDebug)
!4 = !DIFile(filename: "a.c", directory: "/src")
!5 = distinct !DISubprogram(name: "debug", file: !4, line: 1, type: !6, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!6 = !DISubroutineType(types: !{})
!7 = !DILocalVariable(name: "x", scope: !5)
!8 = !DILocation(line: 2, column: 3, scope: !5)
!9 = distinct !DIAssignID()
!10 = !DILabel(scope: !5, name: "again", file: !4, line: 2)
