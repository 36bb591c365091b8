; ModuleID = 'kernels.10e27077f27b0680-cgu.0'
source_filename = "kernels.10e27077f27b0680-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_e9481a72334486f24b2c0d82b25567e1 = private unnamed_addr constant [79 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/slice/iter.rs\00", align 1
@alloc_1772a8692ff13d5884703d741f56d37b = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_e9481a72334486f24b2c0d82b25567e1, [16 x i8] c"N\00\00\00\00\00\00\00\0D\08\00\00\11\00\00\00" }>, align 8
@alloc_a29035eaaf9428fc6bb3bd1cdac57179 = private unnamed_addr constant [90 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/iter/adapters/step_by.rs\00", align 1
@alloc_99540c61d1c340c039d43cb775ee8250 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_a29035eaaf9428fc6bb3bd1cdac57179, [16 x i8] c"Y\00\00\00\00\00\00\008\02\00\00\01\00\00\00" }>, align 8
@alloc_4aead6e2018a46d0df208d5729447de7 = private unnamed_addr constant [27 x i8] c"assertion failed: step != 0", align 1
@alloc_c7baa26b60c90f85c8064a305f54009b = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_a29035eaaf9428fc6bb3bd1cdac57179, [16 x i8] c"Y\00\00\00\00\00\00\00#\00\00\00\09\00\00\00" }>, align 8
@alloc_a6e8913658d98d0dbd0444b57ddfd811 = private unnamed_addr constant [27 x i8] c"chunk size must be non-zero", align 1
@alloc_407a08af76ea9d71164233b08d7944b8 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_e9481a72334486f24b2c0d82b25567e1, [16 x i8] c"N\00\00\00\00\00\00\00q\07\00\00\11\00\00\00" }>, align 8
@alloc_52455b11b06a8b3e81d0d5ffa7d27448 = private unnamed_addr constant [11 x i8] c"kernels.rs\00", align 1
@alloc_4d126971068302f18dc1a777bc7a12bb = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00\09\00\00\00!\00\00\00" }>, align 8
@alloc_bd934d72c2c49ece5559243dfd8ccec4 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00\09\00\00\000\00\00\00" }>, align 8
@alloc_513244d7b6599fb66b3f7f6cdfd3805c = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00\09\00\00\00\11\00\00\00" }>, align 8
@alloc_914718b0307e2d41144009578e2b5490 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00\1E\00\00\00\1D\00\00\00" }>, align 8
@alloc_fd696ca50e8eda7ffe3694091878eb8c = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00\1E\00\00\007\00\00\00" }>, align 8
@alloc_4440899c00204ef203926407802782a9 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00,\00\00\00\14\00\00\00" }>, align 8
@alloc_c4206c9eed3bfa3dacd13acaf257fd19 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00,\00\00\00)\00\00\00" }>, align 8
@alloc_215885cf96637f38a3111144acb54613 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00,\00\00\00>\00\00\00" }>, align 8
@alloc_e931d120a7645603942cd4c56154b4ce = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00,\00\00\00Q\00\00\00" }>, align 8
@alloc_32c776fe1e8f5d07526ef5f69f821e56 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00+\00\00\00\0D\00\00\00" }>, align 8
@alloc_60677dd476b752df7142dd2679e1cc22 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\006\00\00\00\09\00\00\00" }>, align 8
@alloc_c050086279528b891c3e5365326ed247 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00>\00\00\00\10\00\00\00" }>, align 8
@alloc_ed6d4c1689e69aa262e78189a34a7dbc = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00>\00\00\00&\00\00\00" }>, align 8
@alloc_d6dd2d320f6501986d5f2c58a2220a15 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00>\00\00\00-\00\00\00" }>, align 8
@alloc_0fe78d7850117743d22772ae730458cf = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00>\00\00\00\09\00\00\00" }>, align 8
@alloc_1e62b95183c8825f01521017a95f1ab8 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00T\00\00\00!\00\00\00" }>, align 8
@alloc_ebea032c6f28bb5ccbd82a5a5836148d = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00T\00\00\00-\00\00\00" }>, align 8
@alloc_d550790c45279c601f9d6e3d466bfe8a = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00T\00\00\009\00\00\00" }>, align 8
@alloc_47b0faa5cbfb54e09fa070c477ba2d26 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00T\00\00\00E\00\00\00" }>, align 8
@alloc_90eea43c65f3a996442b11f8a31ede52 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00T\00\00\00\11\00\00\00" }>, align 8
@alloc_ad545cc99723ee4f93491320dbf52d12 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00H\00\00\00\1A\00\00\00" }>, align 8
@alloc_81fe83188a4ab0224c92fb3b42ff8ba0 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00H\00\00\00+\00\00\00" }>, align 8
@alloc_6a54f096268ac23d19e3cc0d9d702515 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00H\00\00\00<\00\00\00" }>, align 8
@alloc_965c91a6ee7b96b07508c55e871957e9 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_52455b11b06a8b3e81d0d5ffa7d27448, [16 x i8] c"\0A\00\00\00\00\00\00\00H\00\00\00\0D\00\00\00" }>, align 8

@"_ZN94_$LT$core..slice..iter..IterMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h4a2a412e19ab35bbE" = hidden unnamed_addr alias ptr (ptr, i64), ptr @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE"
@_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hb0618a8f4a04bf9bE = hidden unnamed_addr alias i64 (ptr), ptr @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h07fb64a9959dd364E
@"_ZN94_$LT$core..slice..iter..IterMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4784bad1f3d7769aE" = hidden unnamed_addr alias void (ptr, ptr), ptr @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17hddb77ec4fe5f04d7E"

; <core::slice::iter::ChunksExactMut<T> as core::iter::traits::iterator::Iterator>::__iterator_get_unchecked
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define hidden { ptr, i64 } @"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf18ab88c60957366E"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(40) %self, i64 noundef %idx) unnamed_addr #0 !dbg !7 {
start:
    #dbg_value(ptr %self, !43, !DIExpression(), !47)
    #dbg_value(i64 %idx, !44, !DIExpression(), !47)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !48
  %_4 = load i64, ptr %0, align 8, !dbg !48, !noundef !23
  %start1 = mul i64 %_4, %idx, !dbg !49
    #dbg_value(i64 %start1, !45, !DIExpression(), !50)
    #dbg_value(i64 %start1, !51, !DIExpression(), !91)
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 16, !dbg !93
  %self.0 = load ptr, ptr %1, align 8, !dbg !93, !noundef !23
    #dbg_value(ptr %self.0, !90, !DIExpression(), !91)
  %data = getelementptr inbounds nuw double, ptr %self.0, i64 %start1, !dbg !94
  %2 = insertvalue { ptr, i64 } poison, ptr %data, 0, !dbg !95
  %3 = insertvalue { ptr, i64 } %2, i64 %_4, 1, !dbg !95
  ret { ptr, i64 } %3, !dbg !95
}

; <core::slice::iter::ChunksExactMut<T> as core::iter::traits::iterator::Iterator>::size_hint
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE"(ptr dead_on_unwind noalias noundef writable writeonly sret([24 x i8]) align 8 captures(none) dereferenceable(24) %_0, ptr noalias noundef readonly align 8 captures(none) dereferenceable(40) %self) unnamed_addr #1 !dbg !96 {
start:
    #dbg_value(ptr %self, !120, !DIExpression(), !123)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !124
  %_5 = load i64, ptr %0, align 8, !dbg !124, !noundef !23
  %_6 = icmp eq i64 %_5, 0, !dbg !125
  br i1 %_6, label %panic, label %bb1, !dbg !125

bb1:                                              ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 24, !dbg !125
  %self.1 = load i64, ptr %1, align 8, !dbg !125, !noundef !23
  %n = udiv i64 %self.1, %_5, !dbg !125
    #dbg_value(i64 %n, !121, !DIExpression(), !126)
  store i64 %n, ptr %_0, align 8, !dbg !127
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !127
  store i64 1, ptr %2, align 8, !dbg !127
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !127
  store i64 %n, ptr %3, align 8, !dbg !127
  ret void, !dbg !128

panic:                                            ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1772a8692ff13d5884703d741f56d37b) #18, !dbg !125
  unreachable, !dbg !125
}

; <core::iter::adapters::zip::Zip<A,B> as core::iter::adapters::zip::ZipImpl<A,B>>::new
; Function Attrs: nounwind nonlazybind uwtable
define hidden void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE"(ptr dead_on_unwind noalias noundef writable writeonly sret([72 x i8]) align 8 captures(none) dereferenceable(72) %_0, ptr noundef nonnull %0, ptr noundef %1, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %b) unnamed_addr #2 personality ptr @rust_eh_personality !dbg !129 {
start:
    #dbg_value(ptr poison, !173, !DIExpression(), !187)
    #dbg_value(ptr poison, !194, !DIExpression(), !198)
    #dbg_value(ptr %0, !169, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !199)
    #dbg_value(ptr %1, !169, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !199)
    #dbg_declare(ptr %b, !170, !DIExpression(), !200)
    #dbg_value(ptr undef, !194, !DIExpression(), !198)
    #dbg_value(ptr undef, !173, !DIExpression(), !187)
    #dbg_value(i64 8, !201, !DIExpression(), !212)
  %2 = icmp ne ptr %1, null
  tail call void @llvm.assume(i1 %2)
    #dbg_value(ptr %1, !185, !DIExpression(), !230)
    #dbg_value(ptr %1, !227, !DIExpression(), !231)
    #dbg_value(ptr %0, !228, !DIExpression(), !231)
    #dbg_value(ptr %1, !218, !DIExpression(), !232)
    #dbg_value(ptr %0, !219, !DIExpression(), !232)
    #dbg_value(ptr %0, !211, !DIExpression(), !233)
    #dbg_value(ptr %1, !210, !DIExpression(), !233)
    #dbg_value(!DIArgList(ptr %1, ptr %0), !234, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !242)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !244), !dbg !247
    #dbg_value(ptr %b, !248, !DIExpression(), !256)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !258), !dbg !261
    #dbg_value(ptr %b, !262, !DIExpression(), !270)
  %3 = getelementptr inbounds nuw i8, ptr %b, i64 32, !dbg !272
  %_4.i.i = load i64, ptr %3, align 8, !dbg !272, !alias.scope !273, !noalias !274, !noundef !23
  %_5.i.i1 = icmp eq i64 %_4.i.i, 0, !dbg !276
  br i1 %_5.i.i1, label %panic.i.i, label %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE.exit, !dbg !276

panic.i.i:                                        ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_407a08af76ea9d71164233b08d7944b8) #18, !dbg !276, !noalias !277
  unreachable, !dbg !276

_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE.exit: ; preds = %start
  %4 = ptrtoint ptr %1 to i64, !dbg !278
    #dbg_value(!DIArgList(i64 %4, ptr %0), !234, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !242)
  %5 = ptrtoint ptr %0 to i64, !dbg !278
    #dbg_value(!DIArgList(i64 %4, i64 %5), !234, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !242)
  %6 = sub nuw i64 %4, %5, !dbg !278
    #dbg_value(i64 %6, !234, !DIExpression(DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !242)
  %7 = lshr exact i64 %6, 3, !dbg !278
    #dbg_value(i64 %7, !234, !DIExpression(), !242)
  %8 = getelementptr inbounds nuw i8, ptr %b, i64 8, !dbg !276
  %_7.1.i.i = load i64, ptr %8, align 8, !dbg !276, !alias.scope !273, !noalias !274, !noundef !23
  %n.i.i = udiv i64 %_7.1.i.i, %_4.i.i, !dbg !276
    #dbg_value(i64 %n.i.i, !241, !DIExpression(), !242)
    #dbg_value(i64 %7, !279, !DIExpression(), !286)
    #dbg_value(i64 %n.i.i, !283, !DIExpression(), !286)
  %..i = tail call noundef i64 @llvm.umin.i64(i64 %n.i.i, i64 %7), !dbg !288
    #dbg_value(i64 %..i, !171, !DIExpression(), !289)
  store ptr %0, ptr %_0, align 8, !dbg !290
  %9 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !290
  store ptr %1, ptr %9, align 8, !dbg !290
  %10 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !290
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %10, ptr noundef nonnull align 8 dereferenceable(40) %b, i64 40, i1 false), !dbg !290
  %11 = getelementptr inbounds nuw i8, ptr %_0, i64 56, !dbg !290
  store i64 0, ptr %11, align 8, !dbg !290
  %12 = getelementptr inbounds nuw i8, ptr %_0, i64 64, !dbg !290
  store i64 %..i, ptr %12, align 8, !dbg !290
  ret void, !dbg !291
}

; <core::iter::adapters::zip::Zip<A,B> as core::iter::adapters::zip::ZipImpl<A,B>>::new
; Function Attrs: nounwind nonlazybind uwtable
define hidden void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE"(ptr dead_on_unwind noalias noundef writable writeonly sret([96 x i8]) align 8 captures(none) dereferenceable(96) %_0, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %a, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %b) unnamed_addr #2 personality ptr @rust_eh_personality !dbg !292 {
start:
    #dbg_declare(ptr %a, !304, !DIExpression(), !308)
    #dbg_declare(ptr %b, !305, !DIExpression(), !309)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !310), !dbg !313
    #dbg_value(ptr %a, !314, !DIExpression(), !321)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !323), !dbg !326
    #dbg_value(ptr %a, !120, !DIExpression(), !327)
  %0 = getelementptr inbounds nuw i8, ptr %a, i64 32, !dbg !329
  %_5.i.i = load i64, ptr %0, align 8, !dbg !329, !alias.scope !330, !noalias !331, !noundef !23
  %_6.i.i = icmp eq i64 %_5.i.i, 0, !dbg !333
  br i1 %_6.i.i, label %panic.i.i, label %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit, !dbg !333

panic.i.i:                                        ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1772a8692ff13d5884703d741f56d37b) #18, !dbg !333, !noalias !334
  unreachable, !dbg !333

_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit: ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %a, i64 24, !dbg !333
  %self.1.i.i = load i64, ptr %1, align 8, !dbg !333, !alias.scope !330, !noalias !331, !noundef !23
    #dbg_value(i64 poison, !335, !DIExpression(), !339)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !341), !dbg !344
    #dbg_value(ptr %b, !248, !DIExpression(), !345)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !347), !dbg !350
    #dbg_value(ptr %b, !262, !DIExpression(), !351)
  %2 = getelementptr inbounds nuw i8, ptr %b, i64 32, !dbg !353
  %_4.i.i = load i64, ptr %2, align 8, !dbg !353, !alias.scope !354, !noalias !355, !noundef !23
  %_5.i.i1 = icmp eq i64 %_4.i.i, 0, !dbg !357
  br i1 %_5.i.i1, label %panic.i.i3, label %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE.exit, !dbg !357

panic.i.i3:                                       ; preds = %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_407a08af76ea9d71164233b08d7944b8) #18, !dbg !357, !noalias !358
  unreachable, !dbg !357

_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE.exit: ; preds = %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit
  %n.i.i = udiv i64 %self.1.i.i, %_5.i.i, !dbg !333
    #dbg_value(i64 %n.i.i, !335, !DIExpression(), !339)
  %3 = getelementptr inbounds nuw i8, ptr %b, i64 8, !dbg !357
  %_7.1.i.i = load i64, ptr %3, align 8, !dbg !357, !alias.scope !354, !noalias !355, !noundef !23
  %n.i.i2 = udiv i64 %_7.1.i.i, %_4.i.i, !dbg !357
    #dbg_value(i64 %n.i.i2, !338, !DIExpression(), !339)
    #dbg_value(i64 %n.i.i, !279, !DIExpression(), !359)
    #dbg_value(i64 %n.i.i2, !283, !DIExpression(), !359)
  %..i = tail call noundef i64 @llvm.umin.i64(i64 %n.i.i2, i64 %n.i.i), !dbg !361
    #dbg_value(i64 %..i, !306, !DIExpression(), !362)
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %_0, ptr noundef nonnull align 8 dereferenceable(40) %a, i64 40, i1 false), !dbg !363
  %4 = getelementptr inbounds nuw i8, ptr %_0, i64 40, !dbg !363
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %4, ptr noundef nonnull align 8 dereferenceable(40) %b, i64 40, i1 false), !dbg !363
  %5 = getelementptr inbounds nuw i8, ptr %_0, i64 80, !dbg !363
  store i64 0, ptr %5, align 8, !dbg !363
  %6 = getelementptr inbounds nuw i8, ptr %_0, i64 88, !dbg !363
  store i64 %..i, ptr %6, align 8, !dbg !363
  ret void, !dbg !364
}

; <core::iter::adapters::zip::Zip<A,B> as core::iter::adapters::zip::ZipImpl<A,B>>::new
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write, inaccessiblemem: write) uwtable
define hidden void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17he90498976cef5e33E"(ptr dead_on_unwind noalias noundef writable writeonly sret([48 x i8]) align 8 captures(none) dereferenceable(48) initializes((0, 48)) %_0, ptr noundef nonnull %0, ptr noundef %1, ptr noundef nonnull %2, ptr noundef %3) unnamed_addr #3 personality ptr @rust_eh_personality !dbg !365 {
start:
    #dbg_value(ptr poison, !173, !DIExpression(), !387)
    #dbg_value(ptr poison, !194, !DIExpression(), !390)
    #dbg_value(ptr poison, !391, !DIExpression(), !404)
    #dbg_value(ptr poison, !410, !DIExpression(), !414)
    #dbg_value(ptr %0, !383, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !415)
    #dbg_value(ptr %1, !383, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !415)
    #dbg_value(ptr %2, !384, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !415)
    #dbg_value(ptr %3, !384, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !415)
    #dbg_value(ptr undef, !410, !DIExpression(), !414)
    #dbg_value(ptr undef, !391, !DIExpression(), !404)
    #dbg_value(i64 8, !416, !DIExpression(), !422)
  %4 = icmp ne ptr %1, null
  tail call void @llvm.assume(i1 %4)
    #dbg_value(ptr %1, !402, !DIExpression(), !434)
    #dbg_value(ptr %1, !431, !DIExpression(), !435)
    #dbg_value(ptr %0, !432, !DIExpression(), !435)
    #dbg_value(ptr %1, !426, !DIExpression(), !436)
    #dbg_value(ptr %0, !427, !DIExpression(), !436)
    #dbg_value(ptr %0, !421, !DIExpression(), !437)
    #dbg_value(ptr %1, !420, !DIExpression(), !437)
  %5 = ptrtoint ptr %1 to i64, !dbg !438
  %6 = ptrtoint ptr %0 to i64, !dbg !438
  %7 = sub nuw i64 %5, %6, !dbg !438
  %8 = lshr exact i64 %7, 3, !dbg !438
    #dbg_value(i64 %8, !439, !DIExpression(), !443)
    #dbg_value(ptr undef, !194, !DIExpression(), !390)
    #dbg_value(ptr undef, !173, !DIExpression(), !387)
    #dbg_value(i64 8, !201, !DIExpression(), !445)
  %9 = icmp ne ptr %3, null
  tail call void @llvm.assume(i1 %9)
    #dbg_value(ptr %3, !185, !DIExpression(), !449)
    #dbg_value(ptr %3, !227, !DIExpression(), !450)
    #dbg_value(ptr %2, !228, !DIExpression(), !450)
    #dbg_value(ptr %3, !218, !DIExpression(), !451)
    #dbg_value(ptr %2, !219, !DIExpression(), !451)
    #dbg_value(ptr %2, !211, !DIExpression(), !452)
    #dbg_value(ptr %3, !210, !DIExpression(), !452)
  %10 = ptrtoint ptr %3 to i64, !dbg !453
  %11 = ptrtoint ptr %2 to i64, !dbg !453
  %12 = sub nuw i64 %10, %11, !dbg !453
  %13 = lshr exact i64 %12, 3, !dbg !453
    #dbg_value(i64 %13, !442, !DIExpression(), !443)
    #dbg_value(i64 %8, !279, !DIExpression(), !454)
    #dbg_value(i64 %13, !283, !DIExpression(), !454)
  %..i = tail call noundef i64 @llvm.umin.i64(i64 %13, i64 %8), !dbg !456
    #dbg_value(i64 %..i, !385, !DIExpression(), !457)
  store ptr %0, ptr %_0, align 8, !dbg !458
  %14 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !458
  store ptr %1, ptr %14, align 8, !dbg !458
  %15 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !458
  store ptr %2, ptr %15, align 8, !dbg !458
  %16 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !458
  store ptr %3, ptr %16, align 8, !dbg !458
  %17 = getelementptr inbounds nuw i8, ptr %_0, i64 32, !dbg !458
  store i64 0, ptr %17, align 8, !dbg !458
  %18 = getelementptr inbounds nuw i8, ptr %_0, i64 40, !dbg !458
  store i64 %..i, ptr %18, align 8, !dbg !458
  ret void, !dbg !459
}

; <core::iter::adapters::zip::Zip<A,B> as core::iter::adapters::zip::ZipImpl<A,B>>::next
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: readwrite) uwtable
define hidden void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4next17hb12aaf2a7e3b8c9fE"(ptr dead_on_unwind noalias noundef writable writeonly sret([24 x i8]) align 8 captures(none) dereferenceable(24) initializes((0, 8)) %_0, ptr noalias noundef align 8 captures(none) dereferenceable(72) %self) unnamed_addr #4 personality ptr @rust_eh_personality !dbg !460 {
start:
    #dbg_value(ptr %self, !482, !DIExpression(), !485)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 56, !dbg !486
  %_3 = load i64, ptr %0, align 8, !dbg !486, !noundef !23
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 64, !dbg !487
  %_4 = load i64, ptr %1, align 8, !dbg !487, !noundef !23
  %_2 = icmp ult i64 %_3, %_4, !dbg !486
  br i1 %_2, label %bb1, label %bb5, !dbg !486

bb1:                                              ; preds = %start
    #dbg_value(i64 %_3, !483, !DIExpression(), !488)
  %2 = add nuw i64 %_3, 1, !dbg !489
  store i64 %2, ptr %0, align 8, !dbg !489
    #dbg_value(ptr %self, !490, !DIExpression(), !497)
    #dbg_value(i64 %_3, !496, !DIExpression(), !497)
  %_5.i = load ptr, ptr %self, align 8, !dbg !499, !alias.scope !500, !nonnull !23, !noundef !23
  %_3.i = getelementptr inbounds nuw double, ptr %_5.i, i64 %_3, !dbg !503
  %_10 = getelementptr inbounds nuw i8, ptr %self, i64 16, !dbg !506
    #dbg_value(ptr %_10, !507, !DIExpression(), !516)
    #dbg_value(i64 %_3, !513, !DIExpression(), !516)
  %3 = getelementptr inbounds nuw i8, ptr %self, i64 48, !dbg !518
  %_4.i = load i64, ptr %3, align 8, !dbg !518, !alias.scope !519, !noundef !23
  %start1.i = mul i64 %_4.i, %_3, !dbg !522
    #dbg_value(i64 %start1.i, !514, !DIExpression(), !523)
    #dbg_value(i64 %start1.i, !524, !DIExpression(), !530)
  %self.0.i = load ptr, ptr %_10, align 8, !dbg !532, !alias.scope !519, !nonnull !23, !align !533, !noundef !23
    #dbg_value(ptr %self.0.i, !529, !DIExpression(), !530)
  %data.i = getelementptr inbounds nuw double, ptr %self.0.i, i64 %start1.i, !dbg !534
  %_6.sroa.4.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !535
  store ptr %data.i, ptr %_6.sroa.4.0._0.sroa_idx, align 8, !dbg !535
  %_6.sroa.5.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !535
  store i64 %_4.i, ptr %_6.sroa.5.0._0.sroa_idx, align 8, !dbg !535
  br label %bb5, !dbg !536

bb5:                                              ; preds = %start, %bb1
  %.sink = phi ptr [ %_3.i, %bb1 ], [ null, %start ], !dbg !485
  store ptr %.sink, ptr %_0, align 8, !dbg !485
  ret void, !dbg !537
}

; <core::iter::adapters::zip::Zip<A,B> as core::iter::adapters::zip::ZipImpl<A,B>>::next
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: readwrite) uwtable
define hidden { ptr, ptr } @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4next17hd23e0406c54f5f10E"(ptr noalias noundef align 8 captures(none) dereferenceable(48) %self) unnamed_addr #4 personality ptr @rust_eh_personality !dbg !538 {
start:
    #dbg_value(ptr %self, !560, !DIExpression(), !563)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !564
  %_3 = load i64, ptr %0, align 8, !dbg !564, !noundef !23
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 40, !dbg !565
  %_4 = load i64, ptr %1, align 8, !dbg !565, !noundef !23
  %_2 = icmp ult i64 %_3, %_4, !dbg !564
  br i1 %_2, label %bb1, label %bb5, !dbg !564

bb1:                                              ; preds = %start
    #dbg_value(i64 %_3, !561, !DIExpression(), !566)
  %2 = add nuw i64 %_3, 1, !dbg !567
  store i64 %2, ptr %0, align 8, !dbg !567
    #dbg_value(ptr %self, !568, !DIExpression(), !575)
    #dbg_value(i64 %_3, !574, !DIExpression(), !575)
  %_5.i = load ptr, ptr %self, align 8, !dbg !577, !alias.scope !578, !nonnull !23, !noundef !23
  %_3.i = getelementptr inbounds nuw double, ptr %_5.i, i64 %_3, !dbg !581
  %_10 = getelementptr inbounds nuw i8, ptr %self, i64 16, !dbg !584
    #dbg_value(ptr %_10, !490, !DIExpression(), !585)
    #dbg_value(i64 %_3, !496, !DIExpression(), !585)
  %_5.i1 = load ptr, ptr %_10, align 8, !dbg !587, !alias.scope !588, !nonnull !23, !noundef !23
  %_3.i2 = getelementptr inbounds nuw double, ptr %_5.i1, i64 %_3, !dbg !591
  br label %bb5, !dbg !593

bb5:                                              ; preds = %start, %bb1
  %_0.sroa.3.0 = phi ptr [ %_3.i2, %bb1 ], [ undef, %start ]
  %_0.sroa.0.0 = phi ptr [ %_3.i, %bb1 ], [ null, %start ], !dbg !563
  %3 = insertvalue { ptr, ptr } poison, ptr %_0.sroa.0.0, 0, !dbg !594
  %4 = insertvalue { ptr, ptr } %3, ptr %_0.sroa.3.0, 1, !dbg !594
  ret { ptr, ptr } %4, !dbg !594
}

; <core::iter::adapters::zip::Zip<A,B> as core::iter::adapters::zip::ZipImpl<A,B>>::next
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: readwrite) uwtable
define hidden void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4next17hf4fed79589c43596E"(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 8 captures(none) dereferenceable(32) initializes((0, 8)) %_0, ptr noalias noundef align 8 captures(none) dereferenceable(96) %self) unnamed_addr #4 personality ptr @rust_eh_personality !dbg !595 {
start:
    #dbg_value(ptr %self, !617, !DIExpression(), !620)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 80, !dbg !621
  %_3 = load i64, ptr %0, align 8, !dbg !621, !noundef !23
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 88, !dbg !622
  %_4 = load i64, ptr %1, align 8, !dbg !622, !noundef !23
  %_2 = icmp ult i64 %_3, %_4, !dbg !621
  br i1 %_2, label %bb1, label %bb5, !dbg !621

bb1:                                              ; preds = %start
    #dbg_value(i64 %_3, !618, !DIExpression(), !623)
  %2 = add nuw i64 %_3, 1, !dbg !624
  store i64 %2, ptr %0, align 8, !dbg !624
    #dbg_value(ptr %self, !43, !DIExpression(), !625)
    #dbg_value(i64 %_3, !44, !DIExpression(), !625)
  %3 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !627
  %_4.i = load i64, ptr %3, align 8, !dbg !627, !alias.scope !628, !noundef !23
  %start1.i = mul i64 %_4.i, %_3, !dbg !631
    #dbg_value(i64 %start1.i, !45, !DIExpression(), !632)
    #dbg_value(i64 %start1.i, !51, !DIExpression(), !633)
  %4 = getelementptr inbounds nuw i8, ptr %self, i64 16, !dbg !635
  %self.0.i = load ptr, ptr %4, align 8, !dbg !635, !alias.scope !628, !noundef !23
    #dbg_value(ptr %self.0.i, !90, !DIExpression(), !633)
  %data.i = getelementptr inbounds nuw double, ptr %self.0.i, i64 %start1.i, !dbg !636
  %_10 = getelementptr inbounds nuw i8, ptr %self, i64 40, !dbg !637
    #dbg_value(ptr %_10, !507, !DIExpression(), !638)
    #dbg_value(i64 %_3, !513, !DIExpression(), !638)
  %5 = getelementptr inbounds nuw i8, ptr %self, i64 72, !dbg !640
  %_4.i1 = load i64, ptr %5, align 8, !dbg !640, !alias.scope !641, !noundef !23
  %start1.i2 = mul i64 %_4.i1, %_3, !dbg !644
    #dbg_value(i64 %start1.i2, !514, !DIExpression(), !645)
    #dbg_value(i64 %start1.i2, !524, !DIExpression(), !646)
  %self.0.i3 = load ptr, ptr %_10, align 8, !dbg !648, !alias.scope !641, !nonnull !23, !align !533, !noundef !23
    #dbg_value(ptr %self.0.i3, !529, !DIExpression(), !646)
  %data.i4 = getelementptr inbounds nuw double, ptr %self.0.i3, i64 %start1.i2, !dbg !649
  %_6.sroa.4.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !650
  store i64 %_4.i, ptr %_6.sroa.4.0._0.sroa_idx, align 8, !dbg !650
  %_6.sroa.5.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !650
  store ptr %data.i4, ptr %_6.sroa.5.0._0.sroa_idx, align 8, !dbg !650
  %_6.sroa.6.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !650
  store i64 %_4.i1, ptr %_6.sroa.6.0._0.sroa_idx, align 8, !dbg !650
  br label %bb5, !dbg !651

bb5:                                              ; preds = %start, %bb1
  %.sink = phi ptr [ %data.i, %bb1 ], [ null, %start ], !dbg !620
  store ptr %.sink, ptr %_0, align 8, !dbg !620
  ret void, !dbg !652
}

; <core::ops::range::Range<usize> as core::iter::adapters::step_by::SpecRangeSetup<core::ops::range::Range<usize>>>::setup
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden { i64, i64 } @"_ZN146_$LT$core..ops..range..Range$LT$usize$GT$$u20$as$u20$core..iter..adapters..step_by..SpecRangeSetup$LT$core..ops..range..Range$LT$usize$GT$$GT$$GT$5setup17h25c6b2ec23937348E"(i64 noundef %0, i64 noundef %1, i64 noundef %step) unnamed_addr #1 !dbg !653 {
start:
    #dbg_value(ptr poison, !674, !DIExpression(), !685)
    #dbg_value(i64 %0, !668, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !687)
    #dbg_value(i64 %1, !668, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !687)
    #dbg_value(i64 %step, !669, !DIExpression(), !687)
    #dbg_value(i64 %step, !688, !DIExpression(), !701)
    #dbg_value(ptr undef, !674, !DIExpression(), !685)
    #dbg_value(i64 poison, !696, !DIExpression(), !701)
    #dbg_value(i64 poison, !670, !DIExpression(), !703)
  %_17 = icmp eq i64 %step, 0, !dbg !704
  br i1 %_17, label %panic, label %bb7, !dbg !704

bb7:                                              ; preds = %start
  %inner_len.sroa.0.0 = tail call i64 @llvm.usub.sat.i64(i64 %1, i64 %0), !dbg !705
    #dbg_value(i64 %inner_len.sroa.0.0, !670, !DIExpression(), !703)
    #dbg_value(i64 %inner_len.sroa.0.0, !696, !DIExpression(), !701)
  %d = udiv i64 %inner_len.sroa.0.0, %step, !dbg !704
    #dbg_value(i64 %d, !697, !DIExpression(), !706)
  %r1 = urem i64 %inner_len.sroa.0.0, %step, !dbg !707
    #dbg_value(i64 %r1, !699, !DIExpression(), !708)
  %_19.not = icmp ne i64 %r1, 0, !dbg !709
  %2 = zext i1 %_19.not to i64, !dbg !709
  %yield_count.sroa.0.0 = add i64 %d, %2, !dbg !709
    #dbg_value(i64 %yield_count.sroa.0.0, !668, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !687)
  %3 = insertvalue { i64, i64 } poison, i64 %0, 0, !dbg !710
  %4 = insertvalue { i64, i64 } %3, i64 %yield_count.sroa.0.0, 1, !dbg !710
  ret { i64, i64 } %4, !dbg !710

panic:                                            ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_99540c61d1c340c039d43cb775ee8250) #18, !dbg !704
  unreachable, !dbg !704
}

; core::cmp::Ord::min
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define hidden noundef i64 @_ZN4core3cmp3Ord3min17h917ba02a4064ba47E(i64 noundef %0, i64 noundef %1) unnamed_addr #5 personality ptr @rust_eh_personality !dbg !280 {
start:
    #dbg_value(i64 %0, !279, !DIExpression(), !711)
    #dbg_value(i64 %1, !283, !DIExpression(), !711)
  %. = tail call i64 @llvm.umin.i64(i64 %1, i64 %0), !dbg !712
  ret i64 %., !dbg !713
}

; core::cmp::impls::<impl core::cmp::PartialOrd for usize>::lt
; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define hidden noundef zeroext i1 @"_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(8) %self, ptr noalias noundef readonly align 8 captures(none) dereferenceable(8) %other) unnamed_addr #6 !dbg !714 {
start:
    #dbg_value(ptr %self, !722, !DIExpression(), !724)
    #dbg_value(ptr %other, !723, !DIExpression(), !724)
  %_3 = load i64, ptr %self, align 8, !dbg !725, !noundef !23
  %_4 = load i64, ptr %other, align 8, !dbg !726, !noundef !23
  %_0 = icmp ult i64 %_3, %_4, !dbg !725
  ret i1 %_0, !dbg !727
}

; core::iter::traits::iterator::Iterator::zip
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write, inaccessiblemem: write) uwtable
define hidden void @_ZN4core4iter6traits8iterator8Iterator3zip17h7b7e89dc75443d88E(ptr dead_on_unwind noalias noundef writable writeonly sret([48 x i8]) align 8 captures(none) dereferenceable(48) initializes((0, 48)) %_0, ptr noundef nonnull %self.0, ptr noundef %self.1, ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) %other.0, i64 noundef range(i64 0, 1152921504606846976) %other.1) unnamed_addr #7 personality ptr @rust_eh_personality !dbg !728 {
start:
    #dbg_value(ptr %self.0, !736, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !740)
    #dbg_value(ptr %self.1, !736, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !740)
    #dbg_value(ptr %other.0, !737, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !740)
    #dbg_value(i64 %other.1, !737, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !740)
    #dbg_value(ptr %self.0, !741, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !746)
    #dbg_value(ptr %self.1, !741, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !746)
    #dbg_value(ptr %other.0, !748, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !754)
    #dbg_value(ptr %other.0, !756, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !761)
    #dbg_value(ptr %other.0, !763, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !773)
    #dbg_value(i64 %other.1, !748, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !754)
    #dbg_value(i64 %other.1, !756, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !761)
    #dbg_value(i64 %other.1, !763, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !773)
    #dbg_value(i64 %other.1, !767, !DIExpression(), !775)
    #dbg_value(i64 %other.1, !776, !DIExpression(), !780)
    #dbg_value(ptr %other.0, !769, !DIExpression(), !782)
    #dbg_value(ptr %other.0, !779, !DIExpression(), !780)
  %_6.i = getelementptr inbounds nuw double, ptr %other.0, i64 %other.1, !dbg !783
    #dbg_value(ptr %other.0, !745, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !746)
    #dbg_value(ptr %_6.i, !745, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !746)
    #dbg_value(ptr poison, !391, !DIExpression(), !784)
    #dbg_value(ptr poison, !410, !DIExpression(), !788)
    #dbg_value(ptr %self.0, !383, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !789)
    #dbg_value(ptr %self.1, !383, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !789)
    #dbg_value(ptr %other.0, !384, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !789)
    #dbg_value(ptr %_6.i, !384, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !789)
    #dbg_value(ptr undef, !410, !DIExpression(), !788)
    #dbg_value(ptr undef, !391, !DIExpression(), !784)
    #dbg_value(i64 8, !416, !DIExpression(), !790)
  %0 = icmp ne ptr %self.1, null
  tail call void @llvm.assume(i1 %0)
    #dbg_value(ptr %self.1, !402, !DIExpression(), !794)
    #dbg_value(ptr %self.1, !431, !DIExpression(), !795)
    #dbg_value(ptr %self.0, !432, !DIExpression(), !795)
    #dbg_value(ptr %self.1, !426, !DIExpression(), !796)
    #dbg_value(ptr %self.0, !427, !DIExpression(), !796)
    #dbg_value(ptr %self.0, !421, !DIExpression(), !797)
    #dbg_value(ptr %self.1, !420, !DIExpression(), !797)
  %1 = ptrtoint ptr %self.1 to i64, !dbg !798
  %2 = ptrtoint ptr %self.0 to i64, !dbg !798
  %3 = sub nuw i64 %1, %2, !dbg !798
  %4 = lshr exact i64 %3, 3, !dbg !798
    #dbg_value(i64 %4, !439, !DIExpression(), !799)
    #dbg_value(i64 %other.1, !442, !DIExpression(), !799)
    #dbg_value(i64 %4, !279, !DIExpression(), !801)
    #dbg_value(i64 %other.1, !283, !DIExpression(), !801)
  %..i.i = tail call noundef i64 @llvm.umin.i64(i64 %other.1, i64 %4), !dbg !803
    #dbg_value(i64 %..i.i, !385, !DIExpression(), !804)
  store ptr %self.0, ptr %_0, align 8, !dbg !805, !alias.scope !806
  %5 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !805
  store ptr %self.1, ptr %5, align 8, !dbg !805, !alias.scope !806
  %6 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !805
  store ptr %other.0, ptr %6, align 8, !dbg !805, !alias.scope !806
  %7 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !805
  store ptr %_6.i, ptr %7, align 8, !dbg !805, !alias.scope !806
  %8 = getelementptr inbounds nuw i8, ptr %_0, i64 32, !dbg !805
  store i64 0, ptr %8, align 8, !dbg !805, !alias.scope !806
  %9 = getelementptr inbounds nuw i8, ptr %_0, i64 40, !dbg !805
  store i64 %..i.i, ptr %9, align 8, !dbg !805, !alias.scope !806
  ret void, !dbg !809
}

; core::iter::traits::iterator::Iterator::zip
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E(ptr dead_on_unwind noalias noundef writable writeonly sret([72 x i8]) align 8 captures(none) dereferenceable(72) %_0, ptr noundef nonnull %self.0, ptr noundef %self.1, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %other) unnamed_addr #1 personality ptr @rust_eh_personality !dbg !810 {
start:
    #dbg_declare(ptr poison, !170, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !816)
    #dbg_declare(ptr poison, !822, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !824)
    #dbg_value(ptr poison, !262, !DIExpression(), !825)
    #dbg_value(ptr poison, !248, !DIExpression(), !828)
    #dbg_value(ptr %self.0, !812, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !829)
    #dbg_value(ptr %self.1, !812, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !829)
    #dbg_declare(ptr %other, !813, !DIExpression(), !830)
    #dbg_value(ptr %self.0, !821, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !831)
    #dbg_value(ptr %self.1, !821, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !831)
    #dbg_declare(ptr %other, !832, !DIExpression(), !842)
  %b.sroa.0.0.copyload = load i64, ptr %other, align 8, !dbg !844, !alias.scope !845
    #dbg_value(i64 %b.sroa.0.0.copyload, !822, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !831)
    #dbg_value(i64 %b.sroa.0.0.copyload, !170, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !849)
  %b.sroa.4.0.other.sroa_idx = getelementptr inbounds nuw i8, ptr %other, i64 8, !dbg !844
  %b.sroa.4.0.copyload = load i64, ptr %b.sroa.4.0.other.sroa_idx, align 8, !dbg !844, !alias.scope !845
    #dbg_value(i64 %b.sroa.4.0.copyload, !822, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !831)
    #dbg_value(i64 %b.sroa.4.0.copyload, !170, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !849)
  %b.sroa.53.0.other.sroa_idx = getelementptr inbounds nuw i8, ptr %other, i64 32, !dbg !844
  %b.sroa.53.0.copyload = load i64, ptr %b.sroa.53.0.other.sroa_idx, align 8, !dbg !844, !alias.scope !845
    #dbg_value(i64 %b.sroa.53.0.copyload, !822, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !831)
    #dbg_value(i64 %b.sroa.53.0.copyload, !170, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !849)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !850), !dbg !853
  tail call void @llvm.experimental.noalias.scope.decl(metadata !854), !dbg !853
    #dbg_value(ptr poison, !173, !DIExpression(), !856)
    #dbg_value(ptr poison, !194, !DIExpression(), !859)
    #dbg_value(ptr %self.0, !169, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !849)
    #dbg_value(ptr %self.1, !169, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !849)
    #dbg_value(ptr undef, !194, !DIExpression(), !859)
    #dbg_value(ptr undef, !173, !DIExpression(), !856)
    #dbg_value(i64 8, !201, !DIExpression(), !860)
  %0 = icmp ne ptr %self.1, null
  tail call void @llvm.assume(i1 %0)
    #dbg_value(ptr %self.1, !185, !DIExpression(), !864)
    #dbg_value(ptr %self.1, !227, !DIExpression(), !865)
    #dbg_value(ptr %self.0, !228, !DIExpression(), !865)
    #dbg_value(ptr %self.1, !218, !DIExpression(), !866)
    #dbg_value(ptr %self.0, !219, !DIExpression(), !866)
    #dbg_value(ptr %self.0, !211, !DIExpression(), !867)
    #dbg_value(ptr %self.1, !210, !DIExpression(), !867)
    #dbg_value(!DIArgList(ptr %self.1, ptr %self.0), !234, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !868)
    #dbg_value(ptr undef, !248, !DIExpression(), !828)
    #dbg_value(ptr undef, !262, !DIExpression(), !825)
  %_5.i.i1.i = icmp eq i64 %b.sroa.53.0.copyload, 0, !dbg !870
  br i1 %_5.i.i1.i, label %panic.i.i.i, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE.exit", !dbg !870

panic.i.i.i:                                      ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_407a08af76ea9d71164233b08d7944b8) #18, !dbg !870, !noalias !871
  unreachable, !dbg !870

"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE.exit": ; preds = %start
  %b.sroa.5.0.other.sroa_idx = getelementptr inbounds nuw i8, ptr %other, i64 16, !dbg !844
  %1 = ptrtoint ptr %self.1 to i64, !dbg !877
    #dbg_value(!DIArgList(i64 %1, ptr %self.0), !234, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !868)
  %2 = ptrtoint ptr %self.0 to i64, !dbg !877
    #dbg_value(!DIArgList(i64 %1, i64 %2), !234, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !868)
  %3 = sub nuw i64 %1, %2, !dbg !877
    #dbg_value(i64 %3, !234, !DIExpression(DW_OP_constu, 3, DW_OP_shr, DW_OP_stack_value), !868)
  %4 = lshr exact i64 %3, 3, !dbg !877
    #dbg_value(i64 %4, !234, !DIExpression(), !868)
  %n.i.i.i = udiv i64 %b.sroa.4.0.copyload, %b.sroa.53.0.copyload, !dbg !870
    #dbg_value(i64 %n.i.i.i, !241, !DIExpression(), !868)
    #dbg_value(i64 %4, !279, !DIExpression(), !878)
    #dbg_value(i64 %n.i.i.i, !283, !DIExpression(), !878)
  %..i.i = tail call noundef i64 @llvm.umin.i64(i64 %n.i.i.i, i64 %4), !dbg !880
    #dbg_value(i64 %..i.i, !171, !DIExpression(), !881)
  store ptr %self.0, ptr %_0, align 8, !dbg !882, !alias.scope !850, !noalias !854
  %5 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !882
  store ptr %self.1, ptr %5, align 8, !dbg !882, !alias.scope !850, !noalias !854
  %6 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !882
  store i64 %b.sroa.0.0.copyload, ptr %6, align 8, !dbg !882, !alias.scope !883
  %b.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !882
  store i64 %b.sroa.4.0.copyload, ptr %b.sroa.4.0..sroa_idx, align 8, !dbg !882, !alias.scope !883
  %b.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 32, !dbg !882
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %b.sroa.5.0..sroa_idx, ptr noundef nonnull align 8 dereferenceable(16) %b.sroa.5.0.other.sroa_idx, i64 16, i1 false), !dbg !882
  %b.sroa.53.0..sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 48, !dbg !882
  store i64 %b.sroa.53.0.copyload, ptr %b.sroa.53.0..sroa_idx, align 8, !dbg !882, !alias.scope !883
  %7 = getelementptr inbounds nuw i8, ptr %_0, i64 56, !dbg !882
  store i64 0, ptr %7, align 8, !dbg !882, !alias.scope !850, !noalias !854
  %8 = getelementptr inbounds nuw i8, ptr %_0, i64 64, !dbg !882
  store i64 %..i.i, ptr %8, align 8, !dbg !882, !alias.scope !850, !noalias !854
  ret void, !dbg !884
}

; core::iter::traits::iterator::Iterator::zip
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @_ZN4core4iter6traits8iterator8Iterator3zip17hbf43b946c0b2b589E(ptr dead_on_unwind noalias noundef writable writeonly sret([96 x i8]) align 8 captures(none) dereferenceable(96) %_0, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %self, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %other) unnamed_addr #1 personality ptr @rust_eh_personality !dbg !885 {
start:
    #dbg_declare(ptr poison, !305, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !890)
    #dbg_declare(ptr poison, !896, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !898)
    #dbg_value(ptr poison, !262, !DIExpression(), !899)
    #dbg_value(ptr poison, !248, !DIExpression(), !902)
    #dbg_declare(ptr %self, !304, !DIExpression(DW_OP_LLVM_fragment, 0, 192), !903)
    #dbg_declare(ptr %self, !895, !DIExpression(DW_OP_LLVM_fragment, 0, 192), !904)
    #dbg_value(ptr %self, !120, !DIExpression(), !905)
    #dbg_value(ptr %self, !314, !DIExpression(), !908)
    #dbg_declare(ptr %self, !887, !DIExpression(), !909)
    #dbg_declare(ptr %other, !888, !DIExpression(), !910)
  %a.sroa.4.0.self.sroa_idx = getelementptr inbounds nuw i8, ptr %self, i64 24, !dbg !911
  %a.sroa.4.0.copyload = load i64, ptr %a.sroa.4.0.self.sroa_idx, align 8, !dbg !911
    #dbg_value(i64 %a.sroa.4.0.copyload, !895, !DIExpression(DW_OP_LLVM_fragment, 192, 64), !912)
    #dbg_value(i64 %a.sroa.4.0.copyload, !304, !DIExpression(DW_OP_LLVM_fragment, 192, 64), !913)
  %a.sroa.5.0.self.sroa_idx = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !911
  %a.sroa.5.0.copyload = load i64, ptr %a.sroa.5.0.self.sroa_idx, align 8, !dbg !911
    #dbg_value(i64 %a.sroa.5.0.copyload, !895, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !912)
    #dbg_value(i64 %a.sroa.5.0.copyload, !304, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !913)
    #dbg_declare(ptr %other, !832, !DIExpression(), !914)
  %b.sroa.0.0.copyload = load i64, ptr %other, align 8, !dbg !916, !alias.scope !917
    #dbg_value(i64 %b.sroa.0.0.copyload, !896, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !912)
    #dbg_value(i64 %b.sroa.0.0.copyload, !305, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !913)
  %b.sroa.4.0.other.sroa_idx = getelementptr inbounds nuw i8, ptr %other, i64 8, !dbg !916
  %b.sroa.4.0.copyload = load i64, ptr %b.sroa.4.0.other.sroa_idx, align 8, !dbg !916, !alias.scope !917
    #dbg_value(i64 %b.sroa.4.0.copyload, !896, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !912)
    #dbg_value(i64 %b.sroa.4.0.copyload, !305, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !913)
  %b.sroa.55.0.other.sroa_idx = getelementptr inbounds nuw i8, ptr %other, i64 32, !dbg !916
  %b.sroa.55.0.copyload = load i64, ptr %b.sroa.55.0.other.sroa_idx, align 8, !dbg !916, !alias.scope !917
    #dbg_value(i64 %b.sroa.55.0.copyload, !896, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !912)
    #dbg_value(i64 %b.sroa.55.0.copyload, !305, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !913)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !921), !dbg !924
  tail call void @llvm.experimental.noalias.scope.decl(metadata !925), !dbg !924
  tail call void @llvm.experimental.noalias.scope.decl(metadata !927), !dbg !924
    #dbg_value(ptr undef, !314, !DIExpression(), !908)
    #dbg_value(ptr undef, !120, !DIExpression(), !905)
  %_6.i.i.i = icmp eq i64 %a.sroa.5.0.copyload, 0, !dbg !929
  br i1 %_6.i.i.i, label %panic.i.i.i, label %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit.i, !dbg !929

panic.i.i.i:                                      ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1772a8692ff13d5884703d741f56d37b) #18, !dbg !929, !noalias !930
  unreachable, !dbg !929

_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit.i: ; preds = %start
    #dbg_value(i64 poison, !335, !DIExpression(), !936)
    #dbg_value(ptr undef, !248, !DIExpression(), !902)
    #dbg_value(ptr undef, !262, !DIExpression(), !899)
  %_5.i.i1.i = icmp eq i64 %b.sroa.55.0.copyload, 0, !dbg !938
  br i1 %_5.i.i1.i, label %panic.i.i3.i, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE.exit", !dbg !938

panic.i.i3.i:                                     ; preds = %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit.i
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_407a08af76ea9d71164233b08d7944b8) #18, !dbg !938, !noalias !939
  unreachable, !dbg !938

"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE.exit": ; preds = %_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE.exit.i
  %b.sroa.5.0.other.sroa_idx = getelementptr inbounds nuw i8, ptr %other, i64 16, !dbg !916
  %n.i.i.i = udiv i64 %a.sroa.4.0.copyload, %a.sroa.5.0.copyload, !dbg !929
    #dbg_value(i64 %n.i.i.i, !335, !DIExpression(), !936)
  %n.i.i2.i = udiv i64 %b.sroa.4.0.copyload, %b.sroa.55.0.copyload, !dbg !938
    #dbg_value(i64 %n.i.i2.i, !338, !DIExpression(), !936)
    #dbg_value(i64 %n.i.i.i, !279, !DIExpression(), !945)
    #dbg_value(i64 %n.i.i2.i, !283, !DIExpression(), !945)
  %..i.i = tail call noundef i64 @llvm.umin.i64(i64 %n.i.i2.i, i64 %n.i.i.i), !dbg !947
    #dbg_value(i64 %..i.i, !306, !DIExpression(), !948)
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %_0, ptr noundef nonnull align 8 dereferenceable(24) %self, i64 24, i1 false), !dbg !949, !alias.scope !950, !noalias !927
  %a.sroa.4.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !949
  store i64 %a.sroa.4.0.copyload, ptr %a.sroa.4.0._0.sroa_idx, align 8, !dbg !949, !alias.scope !950, !noalias !927
  %a.sroa.5.0._0.sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 32, !dbg !949
  store i64 %a.sroa.5.0.copyload, ptr %a.sroa.5.0._0.sroa_idx, align 8, !dbg !949, !alias.scope !950, !noalias !927
  %0 = getelementptr inbounds nuw i8, ptr %_0, i64 40, !dbg !949
  store i64 %b.sroa.0.0.copyload, ptr %0, align 8, !dbg !949, !alias.scope !951, !noalias !925
  %b.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 48, !dbg !949
  store i64 %b.sroa.4.0.copyload, ptr %b.sroa.4.0..sroa_idx, align 8, !dbg !949, !alias.scope !951, !noalias !925
  %b.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 56, !dbg !949
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %b.sroa.5.0..sroa_idx, ptr noundef nonnull align 8 dereferenceable(16) %b.sroa.5.0.other.sroa_idx, i64 16, i1 false), !dbg !949
  %b.sroa.55.0..sroa_idx = getelementptr inbounds nuw i8, ptr %_0, i64 72, !dbg !949
  store i64 %b.sroa.55.0.copyload, ptr %b.sroa.55.0..sroa_idx, align 8, !dbg !949, !alias.scope !951, !noalias !925
  %1 = getelementptr inbounds nuw i8, ptr %_0, i64 80, !dbg !949
  store i64 0, ptr %1, align 8, !dbg !949, !alias.scope !921, !noalias !952
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 88, !dbg !949
  store i64 %..i.i, ptr %2, align 8, !dbg !949, !alias.scope !921, !noalias !952
  ret void, !dbg !953
}

; core::iter::adapters::zip::TrustedRandomAccessNoCoerce::size
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define hidden noundef range(i64 0, 2305843009213693952) i64 @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h07fb64a9959dd364E(ptr noalias noundef readonly align 8 captures(none) dereferenceable(16) %self) unnamed_addr #0 !dbg !189 {
start:
    #dbg_value(ptr %self, !194, !DIExpression(), !954)
    #dbg_value(ptr %self, !173, !DIExpression(), !955)
    #dbg_value(i64 8, !201, !DIExpression(), !957)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 8, !dbg !961
  %_5.i = load ptr, ptr %0, align 8, !dbg !961, !alias.scope !962, !noalias !965, !nonnull !23, !noundef !23
    #dbg_value(ptr %_5.i, !185, !DIExpression(), !967)
    #dbg_value(ptr %_5.i, !227, !DIExpression(), !968)
  %subtracted.i = load ptr, ptr %self, align 8, !dbg !969, !alias.scope !962, !noalias !965, !nonnull !23, !noundef !23
    #dbg_value(ptr %subtracted.i, !228, !DIExpression(), !968)
    #dbg_value(ptr %_5.i, !218, !DIExpression(), !970)
    #dbg_value(ptr %subtracted.i, !219, !DIExpression(), !970)
    #dbg_value(ptr %subtracted.i, !211, !DIExpression(), !971)
    #dbg_value(ptr %_5.i, !210, !DIExpression(), !971)
  %1 = ptrtoint ptr %_5.i to i64, !dbg !972
  %2 = ptrtoint ptr %subtracted.i to i64, !dbg !972
  %3 = sub nuw i64 %1, %2, !dbg !972
  %4 = lshr exact i64 %3, 3, !dbg !972
  ret i64 %4, !dbg !973
}

; core::iter::adapters::zip::TrustedRandomAccessNoCoerce::size
; Function Attrs: nounwind nonlazybind uwtable
define hidden noundef i64 @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE(ptr noalias noundef readonly align 8 captures(none) dereferenceable(40) %self) unnamed_addr #2 !dbg !249 {
start:
    #dbg_value(ptr %self, !248, !DIExpression(), !974)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !975), !dbg !978
    #dbg_value(ptr %self, !262, !DIExpression(), !979)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !981
  %_4.i = load i64, ptr %0, align 8, !dbg !981, !alias.scope !975, !noalias !982, !noundef !23
  %_5.i = icmp eq i64 %_4.i, 0, !dbg !984
  br i1 %_5.i, label %panic.i, label %"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE.exit", !dbg !984

panic.i:                                          ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_407a08af76ea9d71164233b08d7944b8) #18, !dbg !984, !noalias !985
  unreachable, !dbg !984

"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE.exit": ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 8, !dbg !984
  %_7.1.i = load i64, ptr %1, align 8, !dbg !984, !alias.scope !975, !noalias !982, !noundef !23
  %n.i = udiv i64 %_7.1.i, %_4.i, !dbg !984
  ret i64 %n.i, !dbg !986
}

; core::iter::adapters::zip::TrustedRandomAccessNoCoerce::size
; Function Attrs: nounwind nonlazybind uwtable
define hidden noundef i64 @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE(ptr noalias noundef readonly align 8 captures(none) dereferenceable(40) %self) unnamed_addr #2 !dbg !315 {
start:
    #dbg_value(ptr %self, !314, !DIExpression(), !987)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !988), !dbg !991
    #dbg_value(ptr %self, !120, !DIExpression(), !992)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !994
  %_5.i = load i64, ptr %0, align 8, !dbg !994, !alias.scope !988, !noalias !995, !noundef !23
  %_6.i = icmp eq i64 %_5.i, 0, !dbg !997
  br i1 %_6.i, label %panic.i, label %"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE.exit", !dbg !997

panic.i:                                          ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1772a8692ff13d5884703d741f56d37b) #18, !dbg !997, !noalias !998
  unreachable, !dbg !997

"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE.exit": ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 24, !dbg !997
  %self.1.i = load i64, ptr %1, align 8, !dbg !997, !alias.scope !988, !noalias !995, !noundef !23
  %n.i = udiv i64 %self.1.i, %_5.i, !dbg !997
  ret i64 %n.i, !dbg !999
}

; core::iter::adapters::step_by::StepBy<I>::new
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @"_ZN4core4iter8adapters7step_by15StepBy$LT$I$GT$3new17h6ca767f3cf27243aE"(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 8 captures(none) dereferenceable(32) %_0, i64 noundef %iter.0, i64 noundef %iter.1, i64 noundef %step) unnamed_addr #1 personality ptr @rust_eh_personality !dbg !1000 {
start:
    #dbg_value(i64 %iter.0, !1012, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1016)
    #dbg_value(i64 %iter.1, !1012, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1016)
    #dbg_value(i64 %step, !1013, !DIExpression(), !1016)
  %0 = icmp eq i64 %step, 0, !dbg !1017
  br i1 %0, label %bb2, label %"_ZN146_$LT$core..ops..range..Range$LT$usize$GT$$u20$as$u20$core..iter..adapters..step_by..SpecRangeSetup$LT$core..ops..range..Range$LT$usize$GT$$GT$$GT$5setup17h25c6b2ec23937348E.exit", !dbg !1017, !prof !1018

bb2:                                              ; preds = %start
; call core::panicking::panic
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) @alloc_4aead6e2018a46d0df208d5729447de7, i64 noundef 27, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_c7baa26b60c90f85c8064a305f54009b) #18, !dbg !1019
  unreachable, !dbg !1019

"_ZN146_$LT$core..ops..range..Range$LT$usize$GT$$u20$as$u20$core..iter..adapters..step_by..SpecRangeSetup$LT$core..ops..range..Range$LT$usize$GT$$GT$$GT$5setup17h25c6b2ec23937348E.exit": ; preds = %start
    #dbg_value(i64 %iter.0, !668, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1020)
    #dbg_value(i64 %iter.1, !668, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1020)
    #dbg_value(i64 %step, !669, !DIExpression(), !1020)
    #dbg_value(i64 %step, !688, !DIExpression(), !1022)
    #dbg_value(ptr undef, !674, !DIExpression(), !1024)
    #dbg_value(i64 poison, !696, !DIExpression(), !1022)
    #dbg_value(i64 poison, !670, !DIExpression(), !1026)
  %inner_len.sroa.0.0.i = tail call i64 @llvm.usub.sat.i64(i64 %iter.1, i64 %iter.0), !dbg !1027
    #dbg_value(i64 %inner_len.sroa.0.0.i, !670, !DIExpression(), !1026)
    #dbg_value(i64 %inner_len.sroa.0.0.i, !696, !DIExpression(), !1022)
  %d.i = udiv i64 %inner_len.sroa.0.0.i, %step, !dbg !1028
    #dbg_value(i64 %d.i, !697, !DIExpression(), !1029)
  %r1.i = urem i64 %inner_len.sroa.0.0.i, %step, !dbg !1030
    #dbg_value(i64 %r1.i, !699, !DIExpression(), !1031)
  %_19.not.i = icmp ne i64 %r1.i, 0, !dbg !1032
  %1 = zext i1 %_19.not.i to i64, !dbg !1032
  %yield_count.sroa.0.0.i = add i64 %d.i, %1, !dbg !1032
    #dbg_value(i64 %yield_count.sroa.0.0.i, !668, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1020)
    #dbg_value(i64 %iter.0, !1014, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1033)
    #dbg_value(i64 %yield_count.sroa.0.0.i, !1014, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1033)
  %_6 = add i64 %step, -1, !dbg !1034
  store i64 %iter.0, ptr %_0, align 8, !dbg !1035
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1035
  store i64 %yield_count.sroa.0.0.i, ptr %2, align 8, !dbg !1035
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1035
  store i64 %_6, ptr %3, align 8, !dbg !1035
  %4 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !1035
  store i8 1, ptr %4, align 8, !dbg !1035
  ret void, !dbg !1036
}

; core::slice::<impl [T]>::chunks_exact
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$12chunks_exact17h568b8d74fb04229cE"(ptr dead_on_unwind noalias noundef writable writeonly sret([40 x i8]) align 8 captures(none) dereferenceable(40) %_0, ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) %self.0, i64 noundef range(i64 0, 1152921504606846976) %self.1, i64 noundef %chunk_size, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %0) unnamed_addr #1 !dbg !1037 {
start:
    #dbg_value(ptr %self.0, !1041, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1043)
    #dbg_value(ptr %self.0, !1044, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1058)
    #dbg_value(i64 %self.1, !1041, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1043)
    #dbg_value(i64 %self.1, !1044, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1058)
    #dbg_value(i64 %chunk_size, !1042, !DIExpression(), !1043)
    #dbg_value(i64 %chunk_size, !1050, !DIExpression(), !1058)
  %1 = icmp eq i64 %chunk_size, 0, !dbg !1060
  br i1 %1, label %bb2, label %bb3, !dbg !1060, !prof !1018

bb2:                                              ; preds = %start
; call core::panicking::panic_fmt
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt(ptr noundef nonnull @alloc_a6e8913658d98d0dbd0444b57ddfd811, ptr noundef nonnull inttoptr (i64 55 to ptr), ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) dereferenceable(24) %0) #18, !dbg !1061
  unreachable, !dbg !1061

bb3:                                              ; preds = %start
  %rem = urem i64 %self.1, %chunk_size, !dbg !1062
    #dbg_value(i64 %rem, !1051, !DIExpression(), !1063)
  %fst_len = sub nuw nsw i64 %self.1, %rem, !dbg !1064
    #dbg_value(i64 %fst_len, !1053, !DIExpression(), !1065)
    #dbg_value(ptr %self.0, !1066, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1080)
    #dbg_value(i64 %self.1, !1066, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1080)
    #dbg_value(i64 %fst_len, !1075, !DIExpression(), !1080)
    #dbg_value(i64 %fst_len, !1082, !DIExpression(), !1086)
    #dbg_value(i64 %self.1, !1076, !DIExpression(), !1088)
    #dbg_value(ptr %self.0, !1078, !DIExpression(), !1089)
    #dbg_value(ptr %self.0, !1085, !DIExpression(), !1086)
  %data.i = getelementptr inbounds nuw double, ptr %self.0, i64 %fst_len, !dbg !1090
    #dbg_value(ptr %self.0, !1055, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1091)
    #dbg_value(i64 %fst_len, !1055, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1091)
    #dbg_value(ptr %data.i, !1057, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1091)
    #dbg_value(i64 %rem, !1057, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1091)
  store ptr %self.0, ptr %_0, align 8, !dbg !1092
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1092
  store i64 %fst_len, ptr %2, align 8, !dbg !1092
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1092
  store ptr %data.i, ptr %3, align 8, !dbg !1092
  %4 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !1092
  store i64 %rem, ptr %4, align 8, !dbg !1092
  %5 = getelementptr inbounds nuw i8, ptr %_0, i64 32, !dbg !1092
  store i64 %chunk_size, ptr %5, align 8, !dbg !1092
  ret void, !dbg !1093
}

; core::slice::<impl [T]>::chunks_exact_mut
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E"(ptr dead_on_unwind noalias noundef writable writeonly sret([40 x i8]) align 8 captures(none) dereferenceable(40) %_0, ptr noalias noundef nonnull align 8 %self.0, i64 noundef range(i64 0, 1152921504606846976) %self.1, i64 noundef %chunk_size, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %0) unnamed_addr #1 !dbg !1094 {
start:
    #dbg_value(ptr %self.0, !1098, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1100)
    #dbg_value(ptr %self.0, !1101, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1115)
    #dbg_value(i64 %self.1, !1098, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1100)
    #dbg_value(i64 %self.1, !1101, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1115)
    #dbg_value(i64 %chunk_size, !1099, !DIExpression(), !1100)
    #dbg_value(i64 %chunk_size, !1107, !DIExpression(), !1115)
  %1 = icmp eq i64 %chunk_size, 0, !dbg !1117
  br i1 %1, label %bb2, label %bb3, !dbg !1117, !prof !1018

bb2:                                              ; preds = %start
; call core::panicking::panic_fmt
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt(ptr noundef nonnull @alloc_a6e8913658d98d0dbd0444b57ddfd811, ptr noundef nonnull inttoptr (i64 55 to ptr), ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) dereferenceable(24) %0) #18, !dbg !1118
  unreachable, !dbg !1118

bb3:                                              ; preds = %start
  %rem = urem i64 %self.1, %chunk_size, !dbg !1119
    #dbg_value(i64 %rem, !1108, !DIExpression(), !1120)
  %fst_len = sub nuw nsw i64 %self.1, %rem, !dbg !1121
    #dbg_value(i64 %fst_len, !1110, !DIExpression(), !1122)
    #dbg_value(ptr %self.0, !1123, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1137)
    #dbg_value(i64 %self.1, !1123, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1137)
    #dbg_value(i64 %fst_len, !1132, !DIExpression(), !1137)
    #dbg_value(i64 %fst_len, !1139, !DIExpression(), !1143)
    #dbg_value(i64 %self.1, !1133, !DIExpression(), !1145)
    #dbg_value(ptr %self.0, !1135, !DIExpression(), !1146)
    #dbg_value(ptr %self.0, !1142, !DIExpression(), !1143)
  %data.i = getelementptr inbounds nuw double, ptr %self.0, i64 %fst_len, !dbg !1147
    #dbg_value(ptr %self.0, !1112, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1148)
    #dbg_value(i64 %fst_len, !1112, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1148)
    #dbg_value(ptr %data.i, !1114, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1148)
    #dbg_value(i64 %rem, !1114, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1148)
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1149
  store ptr %self.0, ptr %2, align 8, !dbg !1149
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !1149
  store i64 %fst_len, ptr %3, align 8, !dbg !1149
  store ptr %data.i, ptr %_0, align 8, !dbg !1149
  %4 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1149
  store i64 %rem, ptr %4, align 8, !dbg !1149
  %5 = getelementptr inbounds nuw i8, ptr %_0, i64 32, !dbg !1149
  store i64 %chunk_size, ptr %5, align 8, !dbg !1149
  ret void, !dbg !1150
}

; core::slice::<impl [T]>::split_at_unchecked
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write) uwtable
define hidden void @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$18split_at_unchecked17h64baba48f6543a06E"(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 8 captures(none) dereferenceable(32) initializes((0, 32)) %_0, ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) %self.0, i64 noundef range(i64 0, 1152921504606846976) %self.1, i64 noundef %mid, ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %0) unnamed_addr #8 !dbg !1067 {
start:
    #dbg_value(ptr %self.0, !1066, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1151)
    #dbg_value(i64 %self.1, !1066, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1151)
    #dbg_value(i64 %mid, !1075, !DIExpression(), !1151)
    #dbg_value(i64 %mid, !1082, !DIExpression(), !1152)
    #dbg_value(i64 %self.1, !1076, !DIExpression(), !1154)
    #dbg_value(ptr %self.0, !1078, !DIExpression(), !1155)
    #dbg_value(ptr %self.0, !1085, !DIExpression(), !1152)
  %data = getelementptr inbounds nuw double, ptr %self.0, i64 %mid, !dbg !1156
  %len = sub nuw i64 %self.1, %mid, !dbg !1157
  store ptr %self.0, ptr %_0, align 8, !dbg !1158
  %1 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1158
  store i64 %mid, ptr %1, align 8, !dbg !1158
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1158
  store ptr %data, ptr %2, align 8, !dbg !1158
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !1158
  store i64 %len, ptr %3, align 8, !dbg !1158
  ret void, !dbg !1159
}

; core::slice::<impl [T]>::split_at_mut_unchecked
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write) uwtable
define hidden void @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$22split_at_mut_unchecked17h91ebcd4eec608509E"(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 8 captures(none) dereferenceable(32) initializes((0, 32)) %_0, ptr noalias noundef nonnull align 8 %self.0, i64 noundef range(i64 0, 1152921504606846976) %self.1, i64 noundef %mid, ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %0) unnamed_addr #8 !dbg !1124 {
start:
    #dbg_value(ptr %self.0, !1123, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1160)
    #dbg_value(i64 %self.1, !1123, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1160)
    #dbg_value(i64 %mid, !1132, !DIExpression(), !1160)
    #dbg_value(i64 %mid, !1139, !DIExpression(), !1161)
    #dbg_value(i64 %self.1, !1133, !DIExpression(), !1163)
    #dbg_value(ptr %self.0, !1135, !DIExpression(), !1164)
    #dbg_value(ptr %self.0, !1142, !DIExpression(), !1161)
  %data = getelementptr inbounds nuw double, ptr %self.0, i64 %mid, !dbg !1165
  %len = sub nuw i64 %self.1, %mid, !dbg !1166
  store ptr %self.0, ptr %_0, align 8, !dbg !1167
  %1 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1167
  store i64 %mid, ptr %1, align 8, !dbg !1167
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1167
  store ptr %data, ptr %2, align 8, !dbg !1167
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 24, !dbg !1167
  store i64 %len, ptr %3, align 8, !dbg !1167
  ret void, !dbg !1168
}

; core::slice::iter::<impl core::iter::traits::collect::IntoIterator for &[T]>::into_iter
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define hidden { ptr, ptr } @"_ZN4core5slice4iter87_$LT$impl$u20$core..iter..traits..collect..IntoIterator$u20$for$u20$$RF$$u5b$T$u5d$$GT$9into_iter17h19ac5e1904d40ff8E"(ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) %self.0, i64 noundef range(i64 0, 1152921504606846976) %self.1) unnamed_addr #9 !dbg !749 {
start:
    #dbg_value(ptr %self.0, !748, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1169)
    #dbg_value(ptr %self.0, !756, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1170)
    #dbg_value(ptr %self.0, !763, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1172)
    #dbg_value(i64 %self.1, !748, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1169)
    #dbg_value(i64 %self.1, !756, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1170)
    #dbg_value(i64 %self.1, !763, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1172)
    #dbg_value(i64 %self.1, !767, !DIExpression(), !1174)
    #dbg_value(i64 %self.1, !776, !DIExpression(), !1175)
    #dbg_value(ptr %self.0, !769, !DIExpression(), !1177)
    #dbg_value(ptr %self.0, !779, !DIExpression(), !1175)
  %_6 = getelementptr inbounds nuw double, ptr %self.0, i64 %self.1, !dbg !1178
  %0 = insertvalue { ptr, ptr } poison, ptr %self.0, 0, !dbg !1179
  %1 = insertvalue { ptr, ptr } %0, ptr %_6, 1, !dbg !1179
  ret { ptr, ptr } %1, !dbg !1179
}

; <I as core::iter::traits::collect::IntoIterator>::into_iter
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: readwrite) uwtable
define hidden void @"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E"(ptr dead_on_unwind noalias noundef writable writeonly sret([40 x i8]) align 8 captures(none) dereferenceable(40) initializes((0, 40)) %_0, ptr dead_on_return noalias noundef readonly align 8 captures(none) dereferenceable(40) %self) unnamed_addr #4 !dbg !833 {
start:
    #dbg_declare(ptr %self, !832, !DIExpression(), !1180)
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %_0, ptr noundef nonnull align 8 dereferenceable(40) %self, i64 40, i1 false), !dbg !1181
  ret void, !dbg !1182
}

; <core::slice::iter::Iter<T> as core::iter::traits::iterator::Iterator>::__iterator_get_unchecked
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define hidden noundef nonnull align 8 ptr @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(16) %self, i64 noundef %idx) unnamed_addr #10 !dbg !491 {
start:
    #dbg_value(ptr %self, !490, !DIExpression(), !1183)
    #dbg_value(i64 %idx, !496, !DIExpression(), !1183)
  %_5 = load ptr, ptr %self, align 8, !dbg !1184, !nonnull !23, !noundef !23
  %_3 = getelementptr inbounds nuw double, ptr %_5, i64 %idx, !dbg !1185
  ret ptr %_3, !dbg !1187
}

; <core::slice::iter::Iter<T> as core::iter::traits::iterator::Iterator>::size_hint
; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: readwrite) uwtable
define hidden void @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17hddb77ec4fe5f04d7E"(ptr dead_on_unwind noalias noundef writable writeonly sret([24 x i8]) align 8 captures(none) dereferenceable(24) initializes((0, 24)) %_0, ptr noalias noundef readonly align 8 captures(none) dereferenceable(16) %self) unnamed_addr #4 !dbg !174 {
start:
    #dbg_value(ptr %self, !173, !DIExpression(), !1188)
    #dbg_value(i64 8, !201, !DIExpression(), !1189)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 8, !dbg !1193
  %_5 = load ptr, ptr %0, align 8, !dbg !1193, !nonnull !23, !noundef !23
    #dbg_value(ptr %_5, !185, !DIExpression(), !1194)
    #dbg_value(ptr %_5, !227, !DIExpression(), !1195)
  %subtracted = load ptr, ptr %self, align 8, !dbg !1196, !nonnull !23, !noundef !23
    #dbg_value(ptr %subtracted, !228, !DIExpression(), !1195)
    #dbg_value(ptr %_5, !218, !DIExpression(), !1197)
    #dbg_value(ptr %subtracted, !219, !DIExpression(), !1197)
    #dbg_value(ptr %subtracted, !211, !DIExpression(), !1198)
    #dbg_value(ptr %_5, !210, !DIExpression(), !1198)
  %1 = ptrtoint ptr %_5 to i64, !dbg !1199
  %2 = ptrtoint ptr %subtracted to i64, !dbg !1199
  %3 = sub nuw i64 %1, %2, !dbg !1199
  %4 = lshr exact i64 %3, 3, !dbg !1199
    #dbg_value(i64 %4, !181, !DIExpression(), !1200)
  store i64 %4, ptr %_0, align 8, !dbg !1201
  %5 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1201
  store i64 1, ptr %5, align 8, !dbg !1201
  %6 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1201
  store i64 %4, ptr %6, align 8, !dbg !1201
  ret void, !dbg !1202
}

; <core::slice::iter::ChunksExact<T> as core::iter::traits::iterator::Iterator>::__iterator_get_unchecked
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define hidden { ptr, i64 } @"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h2403ef27da4c63b5E"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(40) %self, i64 noundef %idx) unnamed_addr #0 !dbg !508 {
start:
    #dbg_value(ptr %self, !507, !DIExpression(), !1203)
    #dbg_value(i64 %idx, !513, !DIExpression(), !1203)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !1204
  %_4 = load i64, ptr %0, align 8, !dbg !1204, !noundef !23
  %start1 = mul i64 %_4, %idx, !dbg !1205
    #dbg_value(i64 %start1, !514, !DIExpression(), !1206)
    #dbg_value(i64 %start1, !524, !DIExpression(), !1207)
  %self.0 = load ptr, ptr %self, align 8, !dbg !1209, !nonnull !23, !align !533, !noundef !23
    #dbg_value(ptr %self.0, !529, !DIExpression(), !1207)
  %data = getelementptr inbounds nuw double, ptr %self.0, i64 %start1, !dbg !1210
  %1 = insertvalue { ptr, i64 } poison, ptr %data, 0, !dbg !1211
  %2 = insertvalue { ptr, i64 } %1, i64 %_4, 1, !dbg !1211
  ret { ptr, i64 } %2, !dbg !1211
}

; <core::slice::iter::ChunksExact<T> as core::iter::traits::iterator::Iterator>::size_hint
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define hidden void @"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE"(ptr dead_on_unwind noalias noundef writable writeonly sret([24 x i8]) align 8 captures(none) dereferenceable(24) %_0, ptr noalias noundef readonly align 8 captures(none) dereferenceable(40) %self) unnamed_addr #1 !dbg !263 {
start:
    #dbg_value(ptr %self, !262, !DIExpression(), !1212)
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 32, !dbg !1213
  %_4 = load i64, ptr %0, align 8, !dbg !1213, !noundef !23
  %_5 = icmp eq i64 %_4, 0, !dbg !1214
  br i1 %_5, label %panic, label %bb1, !dbg !1214

bb1:                                              ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %self, i64 8, !dbg !1214
  %_7.1 = load i64, ptr %1, align 8, !dbg !1214, !noundef !23
  %n = udiv i64 %_7.1, %_4, !dbg !1214
    #dbg_value(i64 %n, !268, !DIExpression(), !1215)
  store i64 %n, ptr %_0, align 8, !dbg !1216
  %2 = getelementptr inbounds nuw i8, ptr %_0, i64 8, !dbg !1216
  store i64 1, ptr %2, align 8, !dbg !1216
  %3 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !1216
  store i64 %n, ptr %3, align 8, !dbg !1216
  ret void, !dbg !1217

panic:                                            ; preds = %start
; call core::panicking::panic_const::panic_const_div_by_zero
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_407a08af76ea9d71164233b08d7944b8) #18, !dbg !1214
  unreachable, !dbg !1214
}

; Function Attrs: nounwind nonlazybind uwtable
define void @gemm(i64 noundef %n, i64 noundef %m, i64 noundef %p, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull readonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1, ptr noalias noundef nonnull align 8 captures(none) %c.0, i64 noundef range(i64 0, 1152921504606846976) %c.1) unnamed_addr #2 !dbg !1218 {
start:
    #dbg_value(ptr poison, !1242, !DIExpression(), !1246)
    #dbg_value(ptr poison, !1255, !DIExpression(), !1269)
    #dbg_value(ptr poison, !1266, !DIExpression(), !1270)
    #dbg_value(ptr poison, !1242, !DIExpression(), !1271)
    #dbg_value(ptr poison, !1255, !DIExpression(), !1278)
    #dbg_value(ptr poison, !1266, !DIExpression(), !1279)
    #dbg_value(i64 %n, !1224, !DIExpression(), !1280)
    #dbg_value(i64 %m, !1225, !DIExpression(), !1280)
    #dbg_value(i64 %p, !1226, !DIExpression(), !1280)
    #dbg_value(ptr %a.0, !1227, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1280)
    #dbg_value(i64 %a.1, !1227, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1280)
    #dbg_value(ptr %b.0, !1228, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1280)
    #dbg_value(i64 %b.1, !1228, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1280)
    #dbg_value(ptr %c.0, !1229, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1280)
    #dbg_value(i64 %c.1, !1229, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1280)
    #dbg_value(i64 1, !1281, !DIExpression(), !1286)
    #dbg_value(i64 1, !1291, !DIExpression(), !1295)
    #dbg_value(i64 1, !1281, !DIExpression(), !1297)
    #dbg_value(i64 1, !1291, !DIExpression(), !1300)
    #dbg_value(i64 1, !1281, !DIExpression(), !1303)
    #dbg_value(i64 1, !1291, !DIExpression(), !1306)
    #dbg_value(i64 0, !1230, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1309)
    #dbg_value(i64 %n, !1230, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1309)
    #dbg_value(ptr undef, !1266, !DIExpression(), !1310)
    #dbg_value(ptr undef, !1255, !DIExpression(), !1311)
    #dbg_value(ptr undef, !1242, !DIExpression(), !1312)
    #dbg_value(ptr undef, !1245, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1314)
  %_3424.not = icmp eq i64 %n, 0, !dbg !1315
  br i1 %_3424.not, label %bb8, label %bb7.lr.ph, !dbg !1313

bb7.lr.ph:                                        ; preds = %start
  %_4122.not = icmp eq i64 %p, 0
  %_4820.not = icmp eq i64 %m, 0
  br label %bb7, !dbg !1313

bb1.loopexit:                                     ; preds = %bb2.loopexit, %bb7
    #dbg_value(i64 %_38, !1230, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1309)
    #dbg_value(ptr undef, !1266, !DIExpression(), !1310)
    #dbg_value(ptr undef, !1255, !DIExpression(), !1311)
    #dbg_value(ptr undef, !1242, !DIExpression(), !1312)
    #dbg_value(ptr undef, !1245, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1314)
  %exitcond32.not = icmp eq i64 %_38, %n, !dbg !1315
  br i1 %exitcond32.not, label %bb8, label %bb7, !dbg !1313, !llvm.loop !1316

bb8:                                              ; preds = %bb1.loopexit, %start
  ret void, !dbg !1318

bb7:                                              ; preds = %bb1.loopexit, %bb7.lr.ph
  %iter.sroa.0.025 = phi i64 [ 0, %bb7.lr.ph ], [ %_38, %bb1.loopexit ]
    #dbg_value(i64 %iter.sroa.0.025, !1256, !DIExpression(), !1319)
    #dbg_value(i64 %iter.sroa.0.025, !1285, !DIExpression(), !1286)
    #dbg_value(i64 %iter.sroa.0.025, !1294, !DIExpression(), !1295)
  %_38 = add nuw i64 %iter.sroa.0.025, 1, !dbg !1320
    #dbg_value(i64 %_38, !1230, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1309)
    #dbg_value(i64 %iter.sroa.0.025, !1232, !DIExpression(), !1321)
    #dbg_value(i64 0, !1234, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1322)
    #dbg_value(i64 %p, !1234, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1322)
    #dbg_value(ptr undef, !1266, !DIExpression(), !1279)
    #dbg_value(ptr undef, !1255, !DIExpression(), !1278)
    #dbg_value(ptr undef, !1242, !DIExpression(), !1271)
    #dbg_value(ptr undef, !1245, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1323)
  br i1 %_4122.not, label %bb1.loopexit, label %bb9.lr.ph, !dbg !1324

bb9.lr.ph:                                        ; preds = %bb7
  %_22 = mul i64 %iter.sroa.0.025, %p
  %_31 = mul i64 %iter.sroa.0.025, %m
  br label %bb9, !dbg !1324

bb2.loopexit:                                     ; preds = %bb6, %bb9
    #dbg_value(i64 %_45, !1234, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1322)
    #dbg_value(ptr undef, !1266, !DIExpression(), !1279)
    #dbg_value(ptr undef, !1255, !DIExpression(), !1278)
    #dbg_value(ptr undef, !1242, !DIExpression(), !1271)
    #dbg_value(ptr undef, !1245, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1323)
  %exitcond31.not = icmp eq i64 %_45, %p, !dbg !1325
  br i1 %exitcond31.not, label %bb1.loopexit, label %bb9, !dbg !1324, !llvm.loop !1326

bb9:                                              ; preds = %bb2.loopexit, %bb9.lr.ph
  %iter1.sroa.0.023 = phi i64 [ 0, %bb9.lr.ph ], [ %_45, %bb2.loopexit ]
    #dbg_value(i64 %iter1.sroa.0.023, !1258, !DIExpression(), !1327)
    #dbg_value(i64 %iter1.sroa.0.023, !1285, !DIExpression(), !1297)
    #dbg_value(i64 %iter1.sroa.0.023, !1294, !DIExpression(), !1300)
  %_45 = add nuw i64 %iter1.sroa.0.023, 1, !dbg !1328
    #dbg_value(i64 %_45, !1234, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1322)
    #dbg_value(i64 %iter1.sroa.0.023, !1236, !DIExpression(), !1329)
    #dbg_value(i64 0, !1238, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1330)
    #dbg_value(i64 %m, !1238, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1330)
    #dbg_value(ptr undef, !1266, !DIExpression(), !1270)
    #dbg_value(ptr undef, !1255, !DIExpression(), !1269)
    #dbg_value(ptr undef, !1242, !DIExpression(), !1246)
    #dbg_value(ptr undef, !1245, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1331)
  br i1 %_4820.not, label %bb2.loopexit, label %bb11.lr.ph, !dbg !1332

bb11.lr.ph:                                       ; preds = %bb9
  %_21 = add i64 %iter1.sroa.0.023, %_22
  %_24 = icmp ult i64 %_21, %a.1
  %_27 = mul i64 %iter1.sroa.0.023, %m
  %0 = getelementptr inbounds nuw double, ptr %a.0, i64 %_21
  br i1 %_24, label %bb11, label %panic, !dbg !1333

bb11:                                             ; preds = %bb11.lr.ph, %bb6
  %iter2.sroa.0.021 = phi i64 [ %_52, %bb6 ], [ 0, %bb11.lr.ph ]
    #dbg_value(i64 %iter2.sroa.0.021, !1260, !DIExpression(), !1334)
    #dbg_value(i64 %iter2.sroa.0.021, !1285, !DIExpression(), !1303)
    #dbg_value(i64 %iter2.sroa.0.021, !1294, !DIExpression(), !1306)
  %_52 = add nuw nsw i64 %iter2.sroa.0.021, 1, !dbg !1335
    #dbg_value(i64 %_52, !1238, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1330)
    #dbg_value(i64 %iter2.sroa.0.021, !1240, !DIExpression(), !1336)
  %_26 = add nuw nsw i64 %iter2.sroa.0.021, %_27, !dbg !1337
  %_29 = icmp ult i64 %_26, %b.1, !dbg !1338
  br i1 %_29, label %bb5, label %panic12, !dbg !1338

panic:                                            ; preds = %bb11.lr.ph
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_21, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_4d126971068302f18dc1a777bc7a12bb) #18, !dbg !1333
  unreachable, !dbg !1333

bb5:                                              ; preds = %bb11
  %_30 = add nuw nsw i64 %iter2.sroa.0.021, %_31, !dbg !1339
  %_33 = icmp ult i64 %_30, %c.1, !dbg !1340
  br i1 %_33, label %bb6, label %panic13, !dbg !1340

panic12:                                          ; preds = %bb11
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_26, i64 noundef %b.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_bd934d72c2c49ece5559243dfd8ccec4) #18, !dbg !1338
  unreachable, !dbg !1338

bb6:                                              ; preds = %bb5
  %_20 = load double, ptr %0, align 8, !dbg !1333, !noundef !23
  %1 = getelementptr inbounds nuw double, ptr %b.0, i64 %_26, !dbg !1338
  %_25 = load double, ptr %1, align 8, !dbg !1338, !noundef !23
  %_19 = fmul double %_20, %_25, !dbg !1333
  %2 = getelementptr inbounds nuw double, ptr %c.0, i64 %_30, !dbg !1340
  %3 = load double, ptr %2, align 8, !dbg !1340, !noundef !23
  %4 = fadd double %3, %_19, !dbg !1340
  store double %4, ptr %2, align 8, !dbg !1340
    #dbg_value(i64 %_52, !1238, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1330)
    #dbg_value(ptr undef, !1266, !DIExpression(), !1270)
    #dbg_value(ptr undef, !1255, !DIExpression(), !1269)
    #dbg_value(ptr undef, !1242, !DIExpression(), !1246)
    #dbg_value(ptr undef, !1245, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1331)
  %exitcond.not = icmp eq i64 %_52, %m, !dbg !1341
  br i1 %exitcond.not, label %bb2.loopexit, label %bb11, !dbg !1332, !llvm.loop !1342

panic13:                                          ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_30, i64 noundef %c.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_513244d7b6599fb66b3f7f6cdfd3805c) #18, !dbg !1340
  unreachable, !dbg !1340
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable
define void @gemm_fixed(ptr noalias noundef readonly align 8 captures(none) dereferenceable(524288) %a, ptr noalias noundef readonly align 8 captures(none) dereferenceable(524288) %b, ptr noalias noundef align 8 captures(none) dereferenceable(524288) %c) unnamed_addr #11 !dbg !1343 {
start:
    #dbg_value(ptr poison, !1368, !DIExpression(), !1372)
    #dbg_value(ptr poison, !1377, !DIExpression(), !1391)
    #dbg_value(ptr poison, !1388, !DIExpression(), !1392)
    #dbg_value(ptr poison, !1368, !DIExpression(), !1393)
    #dbg_value(ptr poison, !1377, !DIExpression(), !1400)
    #dbg_value(ptr poison, !1388, !DIExpression(), !1401)
    #dbg_value(ptr poison, !1368, !DIExpression(), !1402)
    #dbg_value(ptr poison, !1377, !DIExpression(), !1407)
    #dbg_value(ptr poison, !1388, !DIExpression(), !1408)
    #dbg_value(ptr %a, !1353, !DIExpression(), !1409)
    #dbg_value(ptr %b, !1354, !DIExpression(), !1409)
    #dbg_value(ptr %c, !1355, !DIExpression(), !1409)
    #dbg_value(i64 1, !1410, !DIExpression(), !1414)
    #dbg_value(i64 1, !1416, !DIExpression(), !1420)
    #dbg_value(i64 1, !1410, !DIExpression(), !1422)
    #dbg_value(i64 1, !1416, !DIExpression(), !1425)
    #dbg_value(i64 1, !1410, !DIExpression(), !1428)
    #dbg_value(i64 1, !1416, !DIExpression(), !1431)
    #dbg_value(i64 0, !1356, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1434)
    #dbg_value(i64 256, !1356, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1434)
    #dbg_value(ptr undef, !1388, !DIExpression(), !1408)
    #dbg_value(ptr undef, !1377, !DIExpression(), !1407)
    #dbg_value(ptr undef, !1368, !DIExpression(), !1402)
    #dbg_value(ptr undef, !1371, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1435)
  br label %bb7, !dbg !1403

bb1.loopexit:                                     ; preds = %bb2.loopexit
  %_26 = add nuw nsw i64 %iter.sroa.0.020, 1, !dbg !1436
    #dbg_value(i64 %_26, !1356, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1434)
    #dbg_value(ptr undef, !1388, !DIExpression(), !1408)
    #dbg_value(ptr undef, !1377, !DIExpression(), !1407)
    #dbg_value(ptr undef, !1368, !DIExpression(), !1402)
    #dbg_value(ptr undef, !1371, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1435)
  %exitcond22.not = icmp eq i64 %_26, 256, !dbg !1437
  br i1 %exitcond22.not, label %bb8, label %bb7, !dbg !1403, !llvm.loop !1438

bb8:                                              ; preds = %bb1.loopexit
  ret void, !dbg !1439

bb7:                                              ; preds = %bb1.loopexit, %start
  %iter.sroa.0.020 = phi i64 [ 0, %start ], [ %_26, %bb1.loopexit ]
    #dbg_value(i64 %iter.sroa.0.020, !1378, !DIExpression(), !1440)
    #dbg_value(i64 %iter.sroa.0.020, !1413, !DIExpression(), !1414)
    #dbg_value(i64 %iter.sroa.0.020, !1419, !DIExpression(), !1420)
    #dbg_value(i64 %_26, !1356, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1434)
    #dbg_value(i64 %iter.sroa.0.020, !1358, !DIExpression(), !1441)
    #dbg_value(i64 0, !1360, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1442)
    #dbg_value(i64 256, !1360, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1442)
  %0 = getelementptr inbounds nuw [256 x double], ptr %a, i64 %iter.sroa.0.020
  %1 = getelementptr inbounds nuw [256 x double], ptr %c, i64 %iter.sroa.0.020
    #dbg_value(i64 0, !1360, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1442)
    #dbg_value(ptr undef, !1388, !DIExpression(), !1401)
    #dbg_value(ptr undef, !1377, !DIExpression(), !1400)
    #dbg_value(ptr undef, !1368, !DIExpression(), !1393)
    #dbg_value(ptr undef, !1371, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1443)
  br label %bb9, !dbg !1444

bb2.loopexit:                                     ; preds = %bb11
  %_33 = add nuw nsw i64 %iter1.sroa.0.019, 1, !dbg !1445
    #dbg_value(i64 %_33, !1360, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1442)
    #dbg_value(ptr undef, !1388, !DIExpression(), !1401)
    #dbg_value(ptr undef, !1377, !DIExpression(), !1400)
    #dbg_value(ptr undef, !1368, !DIExpression(), !1393)
    #dbg_value(ptr undef, !1371, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1443)
  %exitcond21.not = icmp eq i64 %_33, 256, !dbg !1446
  br i1 %exitcond21.not, label %bb1.loopexit, label %bb9, !dbg !1444, !llvm.loop !1447

bb9:                                              ; preds = %bb2.loopexit, %bb7
  %iter1.sroa.0.019 = phi i64 [ 0, %bb7 ], [ %_33, %bb2.loopexit ]
    #dbg_value(i64 %iter1.sroa.0.019, !1380, !DIExpression(), !1448)
    #dbg_value(i64 %iter1.sroa.0.019, !1413, !DIExpression(), !1422)
    #dbg_value(i64 %iter1.sroa.0.019, !1419, !DIExpression(), !1425)
    #dbg_value(i64 %_33, !1360, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1442)
    #dbg_value(i64 %iter1.sroa.0.019, !1362, !DIExpression(), !1449)
    #dbg_value(i64 0, !1364, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1450)
    #dbg_value(i64 256, !1364, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1450)
  %2 = getelementptr inbounds nuw double, ptr %0, i64 %iter1.sroa.0.019
  %_17 = load double, ptr %2, align 8, !noundef !23
  %3 = getelementptr inbounds nuw [256 x double], ptr %b, i64 %iter1.sroa.0.019
    #dbg_value(i64 0, !1364, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1450)
    #dbg_value(ptr undef, !1388, !DIExpression(), !1392)
    #dbg_value(ptr undef, !1377, !DIExpression(), !1391)
    #dbg_value(ptr undef, !1368, !DIExpression(), !1372)
    #dbg_value(ptr undef, !1371, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1451)
  br label %bb11, !dbg !1452

bb11:                                             ; preds = %bb11, %bb9
  %iter2.sroa.0.018 = phi i64 [ 0, %bb9 ], [ %_40, %bb11 ]
    #dbg_value(i64 %iter2.sroa.0.018, !1364, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1450)
    #dbg_value(i64 %iter2.sroa.0.018, !1382, !DIExpression(), !1453)
    #dbg_value(i64 %iter2.sroa.0.018, !1413, !DIExpression(), !1428)
    #dbg_value(i64 %iter2.sroa.0.018, !1419, !DIExpression(), !1431)
  %_40 = add nuw nsw i64 %iter2.sroa.0.018, 1, !dbg !1454
    #dbg_value(i64 %_40, !1364, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1450)
    #dbg_value(i64 %iter2.sroa.0.018, !1366, !DIExpression(), !1455)
  %4 = getelementptr inbounds nuw double, ptr %3, i64 %iter2.sroa.0.018, !dbg !1456
  %_20 = load double, ptr %4, align 8, !dbg !1456, !noundef !23
  %_16 = fmul double %_17, %_20, !dbg !1457
  %5 = getelementptr inbounds nuw double, ptr %1, i64 %iter2.sroa.0.018, !dbg !1458
  %6 = load double, ptr %5, align 8, !dbg !1458, !noundef !23
  %7 = fadd double %6, %_16, !dbg !1458
  store double %7, ptr %5, align 8, !dbg !1458
    #dbg_value(ptr undef, !1388, !DIExpression(), !1392)
    #dbg_value(ptr undef, !1377, !DIExpression(), !1391)
    #dbg_value(ptr undef, !1368, !DIExpression(), !1372)
    #dbg_value(ptr undef, !1371, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1451)
  %exitcond.not = icmp eq i64 %_40, 256, !dbg !1459
  br i1 %exitcond.not, label %bb2.loopexit, label %bb11, !dbg !1452, !llvm.loop !1460
}

; Function Attrs: nounwind nonlazybind uwtable
define void @gemm_iter(i64 noundef %m, i64 noundef %p, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull readonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1, ptr noalias noundef nonnull align 8 captures(none) %c.0, i64 noundef range(i64 0, 1152921504606846976) %c.1) unnamed_addr #2 personality ptr @rust_eh_personality !dbg !1461 {
start:
    #dbg_value(ptr poison, !568, !DIExpression(), !1485)
    #dbg_value(ptr poison, !560, !DIExpression(), !1494)
    #dbg_value(ptr poison, !1491, !DIExpression(), !1495)
    #dbg_value(ptr poison, !490, !DIExpression(), !1496)
    #dbg_value(ptr poison, !482, !DIExpression(), !1504)
    #dbg_value(ptr poison, !1501, !DIExpression(), !1505)
    #dbg_value(ptr poison, !43, !DIExpression(), !1506)
    #dbg_value(ptr poison, !617, !DIExpression(), !1514)
    #dbg_value(ptr poison, !1511, !DIExpression(), !1515)
    #dbg_value(ptr poison, !314, !DIExpression(), !1516)
    #dbg_value(ptr poison, !120, !DIExpression(), !1521)
    #dbg_value(i64 %m, !1465, !DIExpression(), !1523)
    #dbg_value(i64 %p, !1466, !DIExpression(), !1523)
    #dbg_value(ptr %a.0, !1467, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1523)
    #dbg_value(i64 %a.1, !1467, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1523)
    #dbg_value(ptr %b.0, !1468, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1523)
    #dbg_value(i64 %b.1, !1468, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1523)
    #dbg_value(ptr %c.0, !1469, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1523)
    #dbg_value(i64 %c.1, !1469, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1523)
    #dbg_value(ptr %c.0, !1098, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1524)
    #dbg_value(i64 %c.1, !1098, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1524)
    #dbg_value(i64 %m, !1099, !DIExpression(), !1524)
  %0 = icmp eq i64 %m, 0, !dbg !1526
  br i1 %0, label %bb2.i, label %"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E.exit", !dbg !1526, !prof !1018

bb2.i:                                            ; preds = %start
; call core::panicking::panic_fmt
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt(ptr noundef nonnull @alloc_a6e8913658d98d0dbd0444b57ddfd811, ptr noundef nonnull inttoptr (i64 55 to ptr), ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_914718b0307e2d41144009578e2b5490) #18, !dbg !1527, !noalias !1528
  unreachable, !dbg !1527

"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E.exit": ; preds = %start
    #dbg_value(ptr %c.0, !304, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1532)
    #dbg_value(ptr %c.0, !895, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1533)
    #dbg_value(ptr %c.0, !887, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1534)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !887, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1534)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !304, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1532)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !895, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1533)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !887, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1534)
    #dbg_value(i64 poison, !304, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1532)
    #dbg_value(i64 poison, !895, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1533)
    #dbg_value(i64 poison, !887, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1534)
    #dbg_value(i64 %m, !887, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1534)
    #dbg_value(ptr %a.0, !1041, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1535)
    #dbg_value(i64 %a.1, !1041, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1535)
    #dbg_value(i64 %p, !1042, !DIExpression(), !1535)
  %1 = icmp eq i64 %p, 0, !dbg !1537
  br i1 %1, label %bb2.i19, label %_ZN4core4iter6traits8iterator8Iterator3zip17hbf43b946c0b2b589E.exit, !dbg !1537, !prof !1018

bb2.i19:                                          ; preds = %"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E.exit"
; call core::panicking::panic_fmt
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt(ptr noundef nonnull @alloc_a6e8913658d98d0dbd0444b57ddfd811, ptr noundef nonnull inttoptr (i64 55 to ptr), ptr noalias noundef nonnull readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_fd696ca50e8eda7ffe3694091878eb8c) #18, !dbg !1538, !noalias !1539
  unreachable, !dbg !1538

_ZN4core4iter6traits8iterator8Iterator3zip17hbf43b946c0b2b589E.exit: ; preds = %"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E.exit"
    #dbg_value(i64 poison, !304, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1532)
    #dbg_value(i64 poison, !895, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1533)
    #dbg_value(i64 poison, !887, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1534)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !887, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1534)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !895, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1533)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !304, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1532)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !887, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1534)
    #dbg_value(ptr %a.0, !888, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1534)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !888, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !1534)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !888, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 128, 64), !1534)
    #dbg_value(i64 poison, !888, !DIExpression(DW_OP_LLVM_fragment, 192, 64), !1534)
    #dbg_value(i64 %p, !888, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1534)
    #dbg_declare(ptr poison, !305, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !1543)
    #dbg_declare(ptr poison, !896, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !1544)
    #dbg_value(ptr undef, !120, !DIExpression(), !1521)
    #dbg_value(ptr undef, !314, !DIExpression(), !1516)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !895, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1533)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !304, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1532)
    #dbg_value(i64 %m, !895, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1533)
    #dbg_value(i64 %m, !304, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1532)
    #dbg_value(ptr %a.0, !896, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1533)
    #dbg_value(ptr %a.0, !305, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1532)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !896, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !1533)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !305, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !1532)
    #dbg_value(i64 %p, !896, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1533)
    #dbg_value(i64 %p, !305, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1532)
    #dbg_value(i64 poison, !335, !DIExpression(), !1545)
    #dbg_value(ptr undef, !248, !DIExpression(), !1547)
    #dbg_value(ptr undef, !262, !DIExpression(), !1549)
  %n.i.i.i.i = udiv i64 %c.1, %m, !dbg !1551
    #dbg_value(i64 %n.i.i.i.i, !335, !DIExpression(), !1545)
  %n.i.i2.i.i = udiv i64 %a.1, %p, !dbg !1552
    #dbg_value(i64 %n.i.i2.i.i, !338, !DIExpression(), !1545)
    #dbg_value(i64 %n.i.i.i.i, !279, !DIExpression(), !1553)
    #dbg_value(i64 %n.i.i2.i.i, !283, !DIExpression(), !1553)
  %..i.i.i = tail call noundef i64 @llvm.umin.i64(i64 %n.i.i2.i.i, i64 %n.i.i.i.i), !dbg !1555
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !1470, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1556)
    #dbg_value(i64 poison, !1470, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1556)
    #dbg_value(ptr %c.0, !1470, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1556)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !1470, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1556)
    #dbg_value(i64 %m, !1470, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1556)
    #dbg_value(ptr %a.0, !1470, !DIExpression(DW_OP_LLVM_fragment, 320, 64), !1556)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !1470, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 384, 64), !1556)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !1470, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 448, 64), !1556)
    #dbg_value(i64 poison, !1470, !DIExpression(DW_OP_LLVM_fragment, 512, 64), !1556)
    #dbg_value(i64 %p, !1470, !DIExpression(DW_OP_LLVM_fragment, 576, 64), !1556)
    #dbg_value(i64 0, !1470, !DIExpression(DW_OP_LLVM_fragment, 640, 64), !1556)
    #dbg_value(i64 %..i.i.i, !1470, !DIExpression(DW_OP_LLVM_fragment, 704, 64), !1556)
    #dbg_value(ptr undef, !1511, !DIExpression(), !1515)
    #dbg_value(ptr undef, !617, !DIExpression(), !1514)
  %_2.i76.not = icmp eq i64 %..i.i.i, 0, !dbg !1557
  br i1 %_2.i76.not, label %bb7, label %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit.lr.ph, !dbg !1557

_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit.lr.ph: ; preds = %_ZN4core4iter6traits8iterator8Iterator3zip17hbf43b946c0b2b589E.exit
  %n.i.i.i.i31 = udiv i64 %b.1, %m
  %..i.i.i32 = tail call noundef i64 @llvm.umin.i64(i64 %n.i.i.i.i31, i64 %p)
  %_2.i3874.not = icmp ugt i64 %m, %b.1
  br label %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit, !dbg !1557

bb4.loopexit:                                     ; preds = %bb10.loopexit, %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit
    #dbg_value(i64 %2, !1470, !DIExpression(DW_OP_LLVM_fragment, 640, 64), !1556)
    #dbg_value(ptr undef, !1511, !DIExpression(), !1515)
    #dbg_value(ptr undef, !617, !DIExpression(), !1514)
  %_2.i = icmp samesign ult i64 %2, %..i.i.i, !dbg !1557
  br i1 %_2.i, label %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit, label %bb7, !dbg !1557, !llvm.loop !1558

_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit: ; preds = %bb4.loopexit, %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit.lr.ph
  %iter.sroa.16.077 = phi i64 [ 0, %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit.lr.ph ], [ %2, %bb4.loopexit ]
    #dbg_value(i64 %iter.sroa.16.077, !1470, !DIExpression(DW_OP_LLVM_fragment, 640, 64), !1556)
    #dbg_value(i64 %iter.sroa.16.077, !618, !DIExpression(), !1559)
  %2 = add nuw nsw i64 %iter.sroa.16.077, 1, !dbg !1560
    #dbg_value(i64 %2, !1470, !DIExpression(DW_OP_LLVM_fragment, 640, 64), !1556)
    #dbg_value(ptr undef, !43, !DIExpression(), !1506)
    #dbg_value(i64 %iter.sroa.16.077, !44, !DIExpression(), !1506)
  %start1.i.i = mul i64 %iter.sroa.16.077, %m, !dbg !1561
    #dbg_value(i64 %start1.i.i, !45, !DIExpression(), !1562)
    #dbg_value(i64 %start1.i.i, !51, !DIExpression(), !1563)
    #dbg_value(ptr %c.0, !90, !DIExpression(), !1563)
  %data.i.i20 = getelementptr inbounds nuw double, ptr %c.0, i64 %start1.i.i, !dbg !1565
    #dbg_value(ptr undef, !507, !DIExpression(), !1566)
    #dbg_value(i64 %iter.sroa.16.077, !513, !DIExpression(), !1566)
  %start1.i2.i = mul i64 %iter.sroa.16.077, %p, !dbg !1568
    #dbg_value(i64 %start1.i2.i, !514, !DIExpression(), !1569)
    #dbg_value(i64 %start1.i2.i, !524, !DIExpression(), !1570)
    #dbg_value(ptr %a.0, !529, !DIExpression(), !1570)
  %data.i4.i = getelementptr inbounds nuw double, ptr %a.0, i64 %start1.i2.i, !dbg !1572
    #dbg_value(ptr %data.i.i20, !1472, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1573)
    #dbg_value(i64 %m, !1472, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1573)
    #dbg_value(ptr %data.i4.i, !1474, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1573)
    #dbg_value(i64 %p, !1474, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1573)
    #dbg_value(ptr %b.0, !1041, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1574)
    #dbg_value(i64 %b.1, !1041, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1574)
    #dbg_value(i64 %m, !1042, !DIExpression(), !1574)
    #dbg_value(ptr undef, !248, !DIExpression(), !1576)
    #dbg_value(ptr undef, !262, !DIExpression(), !1581)
    #dbg_value(i64 %p, !279, !DIExpression(), !1583)
    #dbg_value(i64 %n.i.i.i.i31, !283, !DIExpression(), !1583)
    #dbg_value(ptr %data.i4.i, !1475, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1586)
    #dbg_value(!DIArgList(ptr %data.i4.i, i64 %p), !1475, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !1586)
    #dbg_value(ptr %b.0, !1475, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1586)
    #dbg_value(!DIArgList(i64 poison, i64 poison), !1475, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1586)
    #dbg_value(!DIArgList(ptr poison, i64 poison, i64 poison), !1475, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_minus, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 256, 64), !1586)
    #dbg_value(i64 poison, !1475, !DIExpression(DW_OP_LLVM_fragment, 320, 64), !1586)
    #dbg_value(i64 %m, !1475, !DIExpression(DW_OP_LLVM_fragment, 384, 64), !1586)
    #dbg_value(i64 0, !1475, !DIExpression(DW_OP_LLVM_fragment, 448, 64), !1586)
    #dbg_value(i64 %..i.i.i32, !1475, !DIExpression(DW_OP_LLVM_fragment, 512, 64), !1586)
    #dbg_value(ptr undef, !1501, !DIExpression(), !1505)
    #dbg_value(ptr undef, !482, !DIExpression(), !1504)
  br i1 %_2.i3874.not, label %bb4.loopexit, label %bb11, !dbg !1587

bb7:                                              ; preds = %bb4.loopexit, %_ZN4core4iter6traits8iterator8Iterator3zip17hbf43b946c0b2b589E.exit
    #dbg_value(i64 poison, !1470, !DIExpression(DW_OP_LLVM_fragment, 640, 64), !1556)
  ret void, !dbg !1588

bb10.loopexit:                                    ; preds = %bb15
  %3 = add nuw nsw i64 %iter2.sroa.12.075, 1, !dbg !1589
    #dbg_value(i64 %3, !1475, !DIExpression(DW_OP_LLVM_fragment, 448, 64), !1586)
    #dbg_value(ptr undef, !1501, !DIExpression(), !1505)
    #dbg_value(ptr undef, !482, !DIExpression(), !1504)
  %_2.i38 = icmp samesign ult i64 %3, %..i.i.i32, !dbg !1587
  br i1 %_2.i38, label %bb11, label %bb4.loopexit, !dbg !1587, !llvm.loop !1590

bb11:                                             ; preds = %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit, %bb10.loopexit
  %iter2.sroa.12.075 = phi i64 [ %3, %bb10.loopexit ], [ 0, %_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E.exit ]
    #dbg_value(i64 %iter2.sroa.12.075, !483, !DIExpression(), !1591)
    #dbg_value(i64 %3, !1475, !DIExpression(DW_OP_LLVM_fragment, 448, 64), !1586)
    #dbg_value(ptr undef, !490, !DIExpression(), !1496)
    #dbg_value(i64 %iter2.sroa.12.075, !496, !DIExpression(), !1496)
  %_3.i.i = getelementptr inbounds nuw double, ptr %data.i4.i, i64 %iter2.sroa.12.075, !dbg !1592
    #dbg_value(ptr undef, !507, !DIExpression(), !1594)
    #dbg_value(i64 %iter2.sroa.12.075, !513, !DIExpression(), !1594)
  %start1.i.i43 = mul i64 %iter2.sroa.12.075, %m, !dbg !1596
    #dbg_value(i64 %start1.i.i43, !514, !DIExpression(), !1597)
    #dbg_value(i64 %start1.i.i43, !524, !DIExpression(), !1598)
    #dbg_value(ptr %b.0, !529, !DIExpression(), !1598)
  %data.i.i45 = getelementptr inbounds nuw double, ptr %b.0, i64 %start1.i.i43, !dbg !1600
    #dbg_value(ptr %_3.i.i, !1477, !DIExpression(), !1601)
    #dbg_value(ptr %_3.i.i, !1602, !DIExpression(), !1611)
    #dbg_value(ptr %data.i.i45, !1479, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1601)
    #dbg_value(i64 %m, !1479, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1601)
    #dbg_value(i64 %m, !279, !DIExpression(), !1613)
    #dbg_value(i64 %m, !283, !DIExpression(), !1613)
    #dbg_value(ptr %data.i.i20, !1480, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1619)
    #dbg_value(!DIArgList(ptr %data.i.i20, i64 %m), !1480, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 64), !1619)
    #dbg_value(ptr %data.i.i45, !1480, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1619)
    #dbg_value(!DIArgList(ptr %data.i.i45, i64 %m), !1480, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 192, 64), !1619)
    #dbg_value(i64 0, !1480, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1619)
    #dbg_value(i64 %m, !1480, !DIExpression(DW_OP_LLVM_fragment, 320, 64), !1619)
  %_50 = load double, ptr %_3.i.i, align 8, !noundef !23
    #dbg_value(i64 0, !1480, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1619)
    #dbg_value(ptr undef, !1491, !DIExpression(), !1495)
    #dbg_value(ptr undef, !560, !DIExpression(), !1494)
  br label %bb15, !dbg !1620

bb15:                                             ; preds = %bb15, %bb11
  %iter4.sroa.8.073 = phi i64 [ 0, %bb11 ], [ %4, %bb15 ]
    #dbg_value(i64 %iter4.sroa.8.073, !1480, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1619)
    #dbg_value(i64 %iter4.sroa.8.073, !561, !DIExpression(), !1621)
  %4 = add nuw i64 %iter4.sroa.8.073, 1, !dbg !1622
    #dbg_value(i64 %4, !1480, !DIExpression(DW_OP_LLVM_fragment, 256, 64), !1619)
    #dbg_value(ptr undef, !568, !DIExpression(), !1485)
    #dbg_value(i64 %iter4.sroa.8.073, !574, !DIExpression(), !1485)
  %_3.i.i54 = getelementptr inbounds nuw double, ptr %data.i.i20, i64 %iter4.sroa.8.073, !dbg !1623
    #dbg_value(ptr undef, !490, !DIExpression(), !1625)
    #dbg_value(i64 %iter4.sroa.8.073, !496, !DIExpression(), !1625)
  %_3.i2.i = getelementptr inbounds nuw double, ptr %data.i.i45, i64 %iter4.sroa.8.073, !dbg !1627
    #dbg_value(ptr %_3.i.i54, !1482, !DIExpression(), !1629)
    #dbg_value(ptr %_3.i2.i, !1484, !DIExpression(), !1629)
    #dbg_value(ptr %_3.i2.i, !1610, !DIExpression(), !1611)
  %_51 = load double, ptr %_3.i2.i, align 8, !dbg !1630, !noundef !23
  %_32 = fmul double %_50, %_51, !dbg !1631
  %5 = load double, ptr %_3.i.i54, align 8, !dbg !1638, !noundef !23
  %6 = fadd double %5, %_32, !dbg !1638
  store double %6, ptr %_3.i.i54, align 8, !dbg !1638
    #dbg_value(ptr undef, !1491, !DIExpression(), !1495)
    #dbg_value(ptr undef, !560, !DIExpression(), !1494)
  %exitcond.not = icmp eq i64 %4, %m, !dbg !1620
  br i1 %exitcond.not, label %bb10.loopexit, label %bb15, !dbg !1620, !llvm.loop !1639
}

; Function Attrs: nounwind nonlazybind uwtable
define void @jacobi2d(i64 noundef %n, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull writeonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1) unnamed_addr #2 !dbg !1640 {
start:
    #dbg_value(ptr poison, !1655, !DIExpression(), !1659)
    #dbg_value(ptr poison, !1664, !DIExpression(), !1676)
    #dbg_value(ptr poison, !1673, !DIExpression(), !1677)
    #dbg_value(ptr poison, !1655, !DIExpression(), !1678)
    #dbg_value(ptr poison, !1664, !DIExpression(), !1683)
    #dbg_value(ptr poison, !1673, !DIExpression(), !1684)
    #dbg_value(i64 %n, !1644, !DIExpression(), !1685)
    #dbg_value(ptr %a.0, !1645, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1685)
    #dbg_value(i64 %a.1, !1645, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1685)
    #dbg_value(ptr %b.0, !1646, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1685)
    #dbg_value(i64 %b.1, !1646, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1685)
    #dbg_value(i64 1, !1686, !DIExpression(), !1690)
    #dbg_value(i64 1, !1692, !DIExpression(), !1696)
    #dbg_value(i64 1, !1686, !DIExpression(), !1698)
    #dbg_value(i64 1, !1692, !DIExpression(), !1701)
  %_5 = add i64 %n, -1, !dbg !1704
    #dbg_value(i64 1, !1647, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1705)
    #dbg_value(i64 %_5, !1647, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1705)
    #dbg_value(ptr undef, !1673, !DIExpression(), !1684)
    #dbg_value(ptr undef, !1664, !DIExpression(), !1683)
    #dbg_value(ptr undef, !1655, !DIExpression(), !1678)
    #dbg_value(ptr undef, !1658, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1706)
  %_3827 = icmp ugt i64 %_5, 1, !dbg !1707
  br i1 %_3827, label %bb10.lr.ph, label %bb9, !dbg !1679

bb1.loopexit:                                     ; preds = %bb7
    #dbg_value(i64 %_42, !1647, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1705)
    #dbg_value(ptr undef, !1673, !DIExpression(), !1684)
    #dbg_value(ptr undef, !1664, !DIExpression(), !1683)
    #dbg_value(ptr undef, !1655, !DIExpression(), !1678)
    #dbg_value(ptr undef, !1658, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1706)
  %exitcond46.not = icmp eq i64 %_42, %_5, !dbg !1707
  br i1 %exitcond46.not, label %bb9, label %bb10.lr.ph, !dbg !1679, !llvm.loop !1708

bb9:                                              ; preds = %bb1.loopexit, %start
  ret void, !dbg !1709

bb10.lr.ph:                                       ; preds = %start, %bb1.loopexit
  %iter.sroa.0.028 = phi i64 [ %_42, %bb1.loopexit ], [ 1, %start ]
    #dbg_value(i64 %iter.sroa.0.028, !1647, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1705)
    #dbg_value(i64 %iter.sroa.0.028, !1665, !DIExpression(), !1710)
    #dbg_value(i64 %iter.sroa.0.028, !1689, !DIExpression(), !1690)
    #dbg_value(i64 %iter.sroa.0.028, !1695, !DIExpression(), !1696)
  %_42 = add nuw i64 %iter.sroa.0.028, 1, !dbg !1711
    #dbg_value(i64 %_42, !1647, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1705)
    #dbg_value(i64 %iter.sroa.0.028, !1649, !DIExpression(), !1712)
    #dbg_value(i64 1, !1651, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1713)
    #dbg_value(i64 %_5, !1651, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1713)
    #dbg_value(ptr undef, !1673, !DIExpression(), !1677)
    #dbg_value(ptr undef, !1664, !DIExpression(), !1676)
    #dbg_value(ptr undef, !1655, !DIExpression(), !1659)
    #dbg_value(ptr undef, !1658, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1714)
  %_20 = add i64 %iter.sroa.0.028, -1
  %_19 = mul i64 %_20, %n
  %_25 = mul i64 %_42, %n
  %_31 = mul i64 %iter.sroa.0.028, %n
  br label %bb10, !dbg !1715

bb10:                                             ; preds = %bb7, %bb10.lr.ph
  %iter1.sroa.0.026 = phi i64 [ 1, %bb10.lr.ph ], [ %_49, %bb7 ]
    #dbg_value(i64 %iter1.sroa.0.026, !1651, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1713)
    #dbg_value(i64 %iter1.sroa.0.026, !1667, !DIExpression(), !1716)
    #dbg_value(i64 %iter1.sroa.0.026, !1689, !DIExpression(), !1698)
    #dbg_value(i64 %iter1.sroa.0.026, !1695, !DIExpression(), !1701)
  %_49 = add nuw nsw i64 %iter1.sroa.0.026, 1, !dbg !1717
    #dbg_value(i64 %_49, !1651, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1713)
    #dbg_value(i64 %iter1.sroa.0.026, !1653, !DIExpression(), !1718)
  %_18 = add i64 %iter1.sroa.0.026, %_19, !dbg !1719
  %_22 = icmp ult i64 %_18, %a.1, !dbg !1720
  br i1 %_22, label %bb3, label %panic, !dbg !1720

bb3:                                              ; preds = %bb10
  %_24 = add i64 %iter1.sroa.0.026, %_25, !dbg !1721
  %_27 = icmp ult i64 %_24, %a.1, !dbg !1722
  br i1 %_27, label %bb4, label %panic7, !dbg !1722

panic:                                            ; preds = %bb10
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_18, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_4440899c00204ef203926407802782a9) #18, !dbg !1720
  unreachable, !dbg !1720

bb4:                                              ; preds = %bb3
  %_30 = add i64 %iter1.sroa.0.026, %_31, !dbg !1723
  %_29 = add i64 %_30, -1, !dbg !1723
  %_32 = icmp ult i64 %_29, %a.1, !dbg !1724
  br i1 %_32, label %bb5, label %panic8, !dbg !1724

panic7:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_24, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_c4206c9eed3bfa3dacd13acaf257fd19) #18, !dbg !1722
  unreachable, !dbg !1722

bb5:                                              ; preds = %bb4
  %_34 = add i64 %_30, 1, !dbg !1725
  %_35 = icmp ult i64 %_34, %a.1, !dbg !1726
  br i1 %_35, label %bb6, label %panic9, !dbg !1726

panic8:                                           ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_29, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_215885cf96637f38a3111144acb54613) #18, !dbg !1724
  unreachable, !dbg !1724

bb6:                                              ; preds = %bb5
  %_37 = icmp ult i64 %_30, %b.1, !dbg !1727
  br i1 %_37, label %bb7, label %panic10, !dbg !1727

panic9:                                           ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_34, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_e931d120a7645603942cd4c56154b4ce) #18, !dbg !1726
  unreachable, !dbg !1726

bb7:                                              ; preds = %bb6
  %0 = getelementptr inbounds nuw double, ptr %a.0, i64 %_18, !dbg !1720
  %_17 = load double, ptr %0, align 8, !dbg !1720, !noundef !23
  %1 = getelementptr inbounds nuw double, ptr %a.0, i64 %_24, !dbg !1722
  %_23 = load double, ptr %1, align 8, !dbg !1722, !noundef !23
  %_16 = fadd double %_17, %_23, !dbg !1720
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_29, !dbg !1724
  %_28 = load double, ptr %2, align 8, !dbg !1724, !noundef !23
  %_15 = fadd double %_16, %_28, !dbg !1720
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_34, !dbg !1726
  %_33 = load double, ptr %3, align 8, !dbg !1726, !noundef !23
  %_14 = fadd double %_15, %_33, !dbg !1728
  %4 = getelementptr inbounds nuw double, ptr %b.0, i64 %_30, !dbg !1727
  %5 = fmul double %_14, 2.500000e-01, !dbg !1727
  store double %5, ptr %4, align 8, !dbg !1727
    #dbg_value(i64 %_49, !1651, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1713)
    #dbg_value(ptr undef, !1673, !DIExpression(), !1677)
    #dbg_value(ptr undef, !1664, !DIExpression(), !1676)
    #dbg_value(ptr undef, !1655, !DIExpression(), !1659)
    #dbg_value(ptr undef, !1658, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1714)
  %exitcond.not = icmp eq i64 %_49, %_5, !dbg !1729
  br i1 %exitcond.not, label %bb1.loopexit, label %bb10, !dbg !1715, !llvm.loop !1730

panic10:                                          ; preds = %bb6
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_30, i64 noundef %b.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_32c776fe1e8f5d07526ef5f69f821e56) #18, !dbg !1727
  unreachable, !dbg !1727
}

; Function Attrs: nounwind nonlazybind uwtable
define void @periodic(ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull writeonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1) unnamed_addr #2 !dbg !1731 {
start:
    #dbg_value(ptr %a.0, !1735, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1743)
    #dbg_value(i64 %a.1, !1735, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1743)
    #dbg_value(ptr %b.0, !1736, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1743)
    #dbg_value(i64 %b.1, !1736, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1743)
    #dbg_value(i64 1, !1744, !DIExpression(), !1748)
    #dbg_value(i64 1, !1761, !DIExpression(), !1765)
    #dbg_value(i64 %a.1, !1737, !DIExpression(), !1767)
    #dbg_value(i64 0, !1739, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1768)
    #dbg_value(i64 %a.1, !1739, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1768)
    #dbg_value(ptr undef, !1758, !DIExpression(), !1769)
    #dbg_value(ptr undef, !1753, !DIExpression(), !1770)
    #dbg_value(ptr undef, !1771, !DIExpression(), !1775)
    #dbg_value(ptr undef, !1774, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1777)
  %_238.not = icmp eq i64 %a.1, 0, !dbg !1778
  br i1 %_238.not, label %bb8, label %bb7.lr.ph, !dbg !1776

bb7.lr.ph:                                        ; preds = %start
  %_12 = add nsw i64 %a.1, -1
  br label %bb7, !dbg !1776

bb8:                                              ; preds = %bb6, %start
  ret void, !dbg !1779

bb7:                                              ; preds = %bb6, %bb7.lr.ph
  %iter.sroa.0.09 = phi i64 [ 0, %bb7.lr.ph ], [ %_27, %bb6 ]
    #dbg_value(i64 %iter.sroa.0.09, !1754, !DIExpression(), !1780)
    #dbg_value(i64 %iter.sroa.0.09, !1747, !DIExpression(), !1748)
    #dbg_value(i64 %iter.sroa.0.09, !1764, !DIExpression(), !1765)
    #dbg_value(i64 %iter.sroa.0.09, !1739, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1768)
    #dbg_value(i64 %iter.sroa.0.09, !1741, !DIExpression(), !1781)
  %exitcond.not = icmp eq i64 %iter.sroa.0.09, %b.1, !dbg !1782
  br i1 %exitcond.not, label %panic5, label %bb6, !dbg !1782

bb6:                                              ; preds = %bb7
  %_11 = add nuw nsw i64 %_12, %iter.sroa.0.09, !dbg !1783
  %_10 = urem i64 %_11, %a.1, !dbg !1783
  %0 = getelementptr inbounds nuw double, ptr %a.0, i64 %_10, !dbg !1784
  %_9 = load double, ptr %0, align 8, !dbg !1784, !noundef !23
  %1 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.09, !dbg !1785
  %_15 = load double, ptr %1, align 8, !dbg !1785, !noundef !23
  %_8 = fadd double %_9, %_15, !dbg !1784
  %_27 = add nuw nsw i64 %iter.sroa.0.09, 1, !dbg !1786
    #dbg_value(i64 %_27, !1739, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1768)
  %2 = icmp eq i64 %_27, %a.1, !dbg !1787
  %iv.rem = select i1 %2, i64 0, i64 %_27, !dbg !1787
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %iv.rem, !dbg !1788
  %_17 = load double, ptr %3, align 8, !dbg !1788, !noundef !23
  %4 = getelementptr inbounds nuw double, ptr %b.0, i64 %iter.sroa.0.09, !dbg !1782
  %5 = fadd double %_8, %_17, !dbg !1782
  store double %5, ptr %4, align 8, !dbg !1782
    #dbg_value(ptr undef, !1758, !DIExpression(), !1769)
    #dbg_value(ptr undef, !1753, !DIExpression(), !1770)
    #dbg_value(ptr undef, !1771, !DIExpression(), !1775)
    #dbg_value(ptr undef, !1774, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1777)
  %exitcond11.not = icmp eq i64 %_27, %a.1, !dbg !1778
  br i1 %exitcond11.not, label %bb8, label %bb7, !dbg !1776, !llvm.loop !1789

panic5:                                           ; preds = %bb7
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %b.1, i64 noundef %b.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_60677dd476b752df7142dd2679e1cc22) #18, !dbg !1782
  unreachable, !dbg !1782
}

; Function Attrs: nounwind nonlazybind uwtable
define void @periodic_const(ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull writeonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1) unnamed_addr #2 !dbg !1790 {
start:
    #dbg_value(ptr poison, !1798, !DIExpression(), !1802)
    #dbg_value(ptr poison, !1806, !DIExpression(), !1815)
    #dbg_value(ptr poison, !1812, !DIExpression(), !1816)
    #dbg_value(ptr %a.0, !1792, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1817)
    #dbg_value(i64 %a.1, !1792, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1817)
    #dbg_value(ptr %b.0, !1793, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1817)
    #dbg_value(i64 %b.1, !1793, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1817)
    #dbg_value(i64 1, !1818, !DIExpression(), !1822)
    #dbg_value(i64 1, !1824, !DIExpression(), !1828)
    #dbg_value(i64 0, !1794, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1830)
    #dbg_value(i64 1000, !1794, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1830)
    #dbg_value(ptr undef, !1812, !DIExpression(), !1816)
    #dbg_value(ptr undef, !1806, !DIExpression(), !1815)
    #dbg_value(ptr undef, !1798, !DIExpression(), !1802)
    #dbg_value(ptr undef, !1801, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1831)
  br label %bb6, !dbg !1803

bb7:                                              ; preds = %bb5
  ret void, !dbg !1832

bb6:                                              ; preds = %bb5, %start
  %iter.sroa.0.013 = phi i64 [ 0, %start ], [ %_25, %bb5 ]
    #dbg_value(i64 %iter.sroa.0.013, !1794, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1830)
    #dbg_value(i64 %iter.sroa.0.013, !1807, !DIExpression(), !1833)
    #dbg_value(i64 %iter.sroa.0.013, !1821, !DIExpression(), !1822)
    #dbg_value(i64 %iter.sroa.0.013, !1827, !DIExpression(), !1828)
  %_25 = add nuw nsw i64 %iter.sroa.0.013, 1, !dbg !1834
    #dbg_value(i64 %_25, !1794, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1830)
    #dbg_value(i64 %iter.sroa.0.013, !1796, !DIExpression(), !1835)
  %_9.urem = add nsw i64 %iter.sroa.0.013, -1, !dbg !1836
  %_9.cmp = icmp eq i64 %iter.sroa.0.013, 0, !dbg !1836
  %_9 = select i1 %_9.cmp, i64 999, i64 %_9.urem, !dbg !1836
  %_12 = icmp samesign ult i64 %_9, %a.1, !dbg !1837
  br i1 %_12, label %bb2, label %panic, !dbg !1837

bb2:                                              ; preds = %bb6
  %exitcond.not = icmp eq i64 %iter.sroa.0.013, %a.1, !dbg !1838
  br i1 %exitcond.not, label %panic1, label %bb3, !dbg !1838

panic:                                            ; preds = %bb6
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_9, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_c050086279528b891c3e5365326ed247) #18, !dbg !1837
  unreachable, !dbg !1837

bb3:                                              ; preds = %bb2
  %0 = getelementptr inbounds nuw double, ptr %a.0, i64 %_9, !dbg !1837
  %_8 = load double, ptr %0, align 8, !dbg !1837, !noundef !23
  %1 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.013, !dbg !1838
  %_13 = load double, ptr %1, align 8, !dbg !1838, !noundef !23
  %_7 = fadd double %_8, %_13, !dbg !1837
  %_16.cmp.not = icmp eq i64 %iter.sroa.0.013, 999, !dbg !1839
  %_16 = select i1 %_16.cmp.not, i64 0, i64 %_25, !dbg !1839
  %_18 = icmp samesign ult i64 %_16, %a.1, !dbg !1840
  br i1 %_18, label %bb4, label %panic2, !dbg !1840

panic1:                                           ; preds = %bb2
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %a.1, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_ed6d4c1689e69aa262e78189a34a7dbc) #18, !dbg !1838
  unreachable, !dbg !1838

bb4:                                              ; preds = %bb3
  %exitcond24.not = icmp eq i64 %iter.sroa.0.013, %b.1, !dbg !1841
  br i1 %exitcond24.not, label %panic3, label %bb5, !dbg !1841

panic2:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_16, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_d6dd2d320f6501986d5f2c58a2220a15) #18, !dbg !1840
  unreachable, !dbg !1840

bb5:                                              ; preds = %bb4
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_16, !dbg !1840
  %_15 = load double, ptr %2, align 8, !dbg !1840, !noundef !23
  %3 = getelementptr inbounds nuw double, ptr %b.0, i64 %iter.sroa.0.013, !dbg !1841
  %4 = fadd double %_7, %_15, !dbg !1841
  store double %4, ptr %3, align 8, !dbg !1841
    #dbg_value(i64 %_25, !1794, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1830)
    #dbg_value(ptr undef, !1812, !DIExpression(), !1816)
    #dbg_value(ptr undef, !1806, !DIExpression(), !1815)
    #dbg_value(ptr undef, !1798, !DIExpression(), !1802)
    #dbg_value(ptr undef, !1801, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1831)
  %exitcond25.not = icmp eq i64 %_25, 1000, !dbg !1842
  br i1 %exitcond25.not, label %bb7, label %bb6, !dbg !1803, !llvm.loop !1843

panic3:                                           ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %b.1, i64 noundef %b.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_0fe78d7850117743d22772ae730458cf) #18, !dbg !1841
  unreachable, !dbg !1841
}

; Function Attrs: nounwind nonlazybind uwtable
define void @redblack(i64 noundef %n, ptr noalias noundef nonnull align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #2 personality ptr @rust_eh_personality !dbg !1844 {
start:
    #dbg_value(ptr poison, !1864, !DIExpression(), !1877)
    #dbg_value(ptr poison, !1882, !DIExpression(), !1885)
    #dbg_value(ptr poison, !1886, !DIExpression(), !1890)
    #dbg_value(ptr poison, !1895, !DIExpression(), !1907)
    #dbg_value(ptr poison, !1904, !DIExpression(), !1908)
    #dbg_value(ptr poison, !1886, !DIExpression(), !1909)
    #dbg_value(ptr poison, !1895, !DIExpression(), !1914)
    #dbg_value(ptr poison, !1904, !DIExpression(), !1915)
    #dbg_value(i64 %n, !1848, !DIExpression(), !1916)
    #dbg_value(ptr %a.0, !1849, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1916)
    #dbg_value(i64 %a.1, !1849, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1916)
    #dbg_value(i64 1, !1917, !DIExpression(), !1921)
    #dbg_value(i64 1, !1923, !DIExpression(), !1927)
    #dbg_value(i64 1, !1917, !DIExpression(), !1929)
    #dbg_value(i64 1, !1923, !DIExpression(), !1932)
    #dbg_value(i64 2, !1935, !DIExpression(), !1941)
    #dbg_value(i64 0, !1850, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1943)
    #dbg_value(i64 2, !1850, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1943)
  %_8 = add i64 %n, -1
  %_4640 = icmp ugt i64 %_8, 1
    #dbg_value(i64 0, !1850, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1943)
    #dbg_value(ptr undef, !1904, !DIExpression(), !1915)
    #dbg_value(ptr undef, !1895, !DIExpression(), !1914)
    #dbg_value(ptr undef, !1886, !DIExpression(), !1909)
    #dbg_value(ptr undef, !1889, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1944)
  br label %bb9, !dbg !1910

bb1.loopexit:                                     ; preds = %bb2.loopexit, %bb9
    #dbg_value(i64 %iter.sroa.0.042, !1850, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1943)
    #dbg_value(ptr undef, !1904, !DIExpression(), !1915)
    #dbg_value(ptr undef, !1895, !DIExpression(), !1914)
    #dbg_value(ptr undef, !1886, !DIExpression(), !1909)
    #dbg_value(ptr undef, !1889, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1944)
  br i1 %_39, label %bb9, label %bb10, !dbg !1910, !llvm.loop !1945

bb10:                                             ; preds = %bb1.loopexit
  ret void, !dbg !1946

bb9:                                              ; preds = %bb1.loopexit, %start
  %_39 = phi i1 [ true, %start ], [ false, %bb1.loopexit ]
  %iter.sroa.0.042 = phi i64 [ 0, %start ], [ 1, %bb1.loopexit ]
    #dbg_value(i64 %iter.sroa.0.042, !1920, !DIExpression(), !1921)
    #dbg_value(i64 %iter.sroa.0.042, !1926, !DIExpression(), !1927)
    #dbg_value(i64 %iter.sroa.0.042, !1850, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 64), !1943)
    #dbg_value(i64 %iter.sroa.0.042, !1852, !DIExpression(), !1947)
    #dbg_value(i64 1, !1854, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1948)
    #dbg_value(i64 %_8, !1854, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1948)
    #dbg_value(ptr undef, !1904, !DIExpression(), !1908)
    #dbg_value(ptr undef, !1895, !DIExpression(), !1907)
    #dbg_value(ptr undef, !1886, !DIExpression(), !1890)
    #dbg_value(ptr undef, !1889, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1949)
  br i1 %_4640, label %bb11, label %bb1.loopexit, !dbg !1950

bb2.loopexit:                                     ; preds = %bb8, %bb11
    #dbg_value(i64 %_50, !1854, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1948)
    #dbg_value(ptr undef, !1904, !DIExpression(), !1908)
    #dbg_value(ptr undef, !1895, !DIExpression(), !1907)
    #dbg_value(ptr undef, !1886, !DIExpression(), !1890)
    #dbg_value(ptr undef, !1889, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !1949)
  %exitcond.not = icmp eq i64 %_50, %_8, !dbg !1951
  br i1 %exitcond.not, label %bb1.loopexit, label %bb11, !dbg !1950, !llvm.loop !1952

bb11:                                             ; preds = %bb9, %bb2.loopexit
  %iter1.sroa.0.041 = phi i64 [ %_50, %bb2.loopexit ], [ 1, %bb9 ]
    #dbg_value(i64 %iter1.sroa.0.041, !1898, !DIExpression(), !1953)
    #dbg_value(i64 %iter1.sroa.0.041, !1920, !DIExpression(), !1929)
    #dbg_value(i64 %iter1.sroa.0.041, !1926, !DIExpression(), !1932)
  %_50 = add nuw i64 %iter1.sroa.0.041, 1, !dbg !1954
    #dbg_value(i64 %_50, !1854, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1948)
    #dbg_value(i64 %iter1.sroa.0.041, !1856, !DIExpression(), !1955)
  %_16 = add nuw i64 %iter1.sroa.0.041, %iter.sroa.0.042, !dbg !1956
  %_15 = and i64 %_16, 1, !dbg !1956
  %_14 = add nuw nsw i64 %_15, 1, !dbg !1957
    #dbg_value(i64 %_14, !1938, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1941)
    #dbg_value(i64 %_8, !1938, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1941)
    #dbg_value(i64 %_14, !1012, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1958)
    #dbg_value(i64 %_8, !1012, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1958)
    #dbg_value(i64 2, !1013, !DIExpression(), !1958)
    #dbg_value(i64 %_14, !668, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1960)
    #dbg_value(i64 %_8, !668, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1960)
    #dbg_value(i64 2, !669, !DIExpression(), !1960)
    #dbg_value(i64 2, !688, !DIExpression(), !1962)
    #dbg_value(ptr undef, !674, !DIExpression(), !1964)
    #dbg_value(i64 poison, !696, !DIExpression(), !1962)
    #dbg_value(i64 poison, !670, !DIExpression(), !1966)
  %inner_len.sroa.0.0.i.i = tail call i64 @llvm.usub.sat.i64(i64 %_8, i64 %_14), !dbg !1967
    #dbg_value(i64 %inner_len.sroa.0.0.i.i, !670, !DIExpression(), !1966)
    #dbg_value(i64 %inner_len.sroa.0.0.i.i, !696, !DIExpression(), !1962)
  %d.i.i22 = lshr i64 %inner_len.sroa.0.0.i.i, 1, !dbg !1968
    #dbg_value(i64 %d.i.i22, !697, !DIExpression(), !1969)
  %r1.i.i = and i64 %inner_len.sroa.0.0.i.i, 1, !dbg !1970
    #dbg_value(i64 %r1.i.i, !699, !DIExpression(), !1971)
  %yield_count.sroa.0.0.i.i = add nuw i64 %d.i.i22, %r1.i.i, !dbg !1972
    #dbg_value(i64 %yield_count.sroa.0.0.i.i, !668, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1960)
    #dbg_value(i64 %_14, !1858, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1973)
    #dbg_value(i64 %yield_count.sroa.0.0.i.i, !1858, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1973)
    #dbg_value(i64 1, !1858, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !1973)
    #dbg_value(i8 1, !1858, !DIExpression(DW_OP_LLVM_fragment, 192, 8), !1973)
    #dbg_value(ptr undef, !1882, !DIExpression(), !1885)
    #dbg_value(ptr undef, !1864, !DIExpression(), !1877)
    #dbg_value(i64 1, !1871, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !1974)
    #dbg_value(i64 1, !1975, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !1979)
    #dbg_value(i64 %yield_count.sroa.0.0.i.i, !1873, !DIExpression(), !1981)
  %_57.not37 = icmp eq i64 %yield_count.sroa.0.0.i.i, 0, !dbg !1982
  br i1 %_57.not37, label %bb2.loopexit, label %bb14.lr.ph, !dbg !1982

bb14.lr.ph:                                       ; preds = %bb11
  %_21 = mul i64 %iter1.sroa.0.041, %n
  br label %bb14, !dbg !1982

bb14:                                             ; preds = %bb8, %bb14.lr.ph
  %iter2.sroa.0.039 = phi i64 [ %_14, %bb14.lr.ph ], [ %_59, %bb8 ]
  %iter2.sroa.3.038 = phi i64 [ %yield_count.sroa.0.0.i.i, %bb14.lr.ph ], [ %0, %bb8 ]
    #dbg_value(i64 2, !1871, !DIExpression(), !1974)
    #dbg_value(i64 2, !1975, !DIExpression(), !1979)
    #dbg_value(i64 %iter2.sroa.0.039, !1875, !DIExpression(), !1983)
    #dbg_value(i64 %iter2.sroa.0.039, !1978, !DIExpression(), !1979)
  %_59 = add nuw nsw i64 %iter2.sroa.0.039, 2, !dbg !1984
    #dbg_value(i64 %_59, !1858, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1973)
  %0 = add i64 %iter2.sroa.3.038, -1, !dbg !1985
    #dbg_value(i64 %0, !1858, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1973)
    #dbg_value(i64 %iter2.sroa.0.039, !1860, !DIExpression(), !1986)
  %at = add i64 %iter2.sroa.0.039, %_21, !dbg !1987
    #dbg_value(i64 %at, !1862, !DIExpression(), !1988)
  %_26 = sub i64 %at, %n, !dbg !1989
  %_28 = icmp ult i64 %_26, %a.1, !dbg !1990
  br i1 %_28, label %bb4, label %panic, !dbg !1990

bb4:                                              ; preds = %bb14
  %_30 = add i64 %at, %n, !dbg !1991
  %_31 = icmp ult i64 %_30, %a.1, !dbg !1992
  br i1 %_31, label %bb5, label %panic15, !dbg !1992

panic:                                            ; preds = %bb14
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_26, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1e62b95183c8825f01521017a95f1ab8) #18, !dbg !1990
  unreachable, !dbg !1990

bb5:                                              ; preds = %bb4
  %_33 = add i64 %at, -1, !dbg !1993
  %_34 = icmp ult i64 %_33, %a.1, !dbg !1994
  br i1 %_34, label %bb6, label %panic16, !dbg !1994

panic15:                                          ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_30, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_ebea032c6f28bb5ccbd82a5a5836148d) #18, !dbg !1992
  unreachable, !dbg !1992

bb6:                                              ; preds = %bb5
  %_36 = add i64 %at, 1, !dbg !1995
  %_37 = icmp ult i64 %_36, %a.1, !dbg !1996
  br i1 %_37, label %bb7, label %panic17, !dbg !1996

panic16:                                          ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_33, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_d550790c45279c601f9d6e3d466bfe8a) #18, !dbg !1994
  unreachable, !dbg !1994

bb7:                                              ; preds = %bb6
  %_38 = icmp ult i64 %at, %a.1, !dbg !1997
  br i1 %_38, label %bb8, label %panic18, !dbg !1997

panic17:                                          ; preds = %bb6
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_36, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_47b0faa5cbfb54e09fa070c477ba2d26) #18, !dbg !1996
  unreachable, !dbg !1996

bb8:                                              ; preds = %bb7
  %1 = getelementptr inbounds nuw double, ptr %a.0, i64 %_26, !dbg !1990
  %_25 = load double, ptr %1, align 8, !dbg !1990, !noundef !23
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_30, !dbg !1992
  %_29 = load double, ptr %2, align 8, !dbg !1992, !noundef !23
  %_24 = fadd double %_25, %_29, !dbg !1990
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_33, !dbg !1994
  %_32 = load double, ptr %3, align 8, !dbg !1994, !noundef !23
  %_23 = fadd double %_24, %_32, !dbg !1990
  %4 = getelementptr inbounds nuw double, ptr %a.0, i64 %_36, !dbg !1996
  %_35 = load double, ptr %4, align 8, !dbg !1996, !noundef !23
  %_22 = fadd double %_23, %_35, !dbg !1998
  %5 = getelementptr inbounds nuw double, ptr %a.0, i64 %at, !dbg !1997
  %6 = fmul double %_22, 2.500000e-01, !dbg !1997
  store double %6, ptr %5, align 8, !dbg !1997
    #dbg_value(i64 %_59, !1858, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1973)
    #dbg_value(i64 %0, !1858, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1973)
    #dbg_value(ptr undef, !1882, !DIExpression(), !1885)
    #dbg_value(ptr undef, !1864, !DIExpression(), !1877)
    #dbg_value(i64 1, !1871, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !1974)
    #dbg_value(i64 1, !1975, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !1979)
    #dbg_value(i64 %0, !1873, !DIExpression(), !1981)
  %_57.not = icmp eq i64 %0, 0, !dbg !1982
  br i1 %_57.not, label %bb2.loopexit, label %bb14, !dbg !1982, !llvm.loop !1999

panic18:                                          ; preds = %bb7
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %at, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_90eea43c65f3a996442b11f8a31ede52) #18, !dbg !1997
  unreachable, !dbg !1997
}

; Function Attrs: nounwind nonlazybind uwtable
define void @ring(i64 noundef %steps, i64 noundef %n, ptr noalias noundef nonnull align 8 captures(none) %u.0, i64 noundef range(i64 0, 1152921504606846976) %u.1) unnamed_addr #2 !dbg !2000 {
start:
    #dbg_value(ptr poison, !2019, !DIExpression(), !2023)
    #dbg_value(ptr poison, !2028, !DIExpression(), !2040)
    #dbg_value(ptr poison, !2037, !DIExpression(), !2041)
    #dbg_value(i64 %steps, !2004, !DIExpression(), !2042)
    #dbg_value(i64 %n, !2005, !DIExpression(), !2042)
    #dbg_value(ptr %u.0, !2006, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2042)
    #dbg_value(i64 %u.1, !2006, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !2042)
    #dbg_value(i64 1, !2043, !DIExpression(), !2047)
    #dbg_value(i64 1, !2052, !DIExpression(), !2056)
    #dbg_value(i64 1, !2043, !DIExpression(), !2058)
    #dbg_value(i64 1, !2052, !DIExpression(), !2061)
    #dbg_value(i64 0, !2007, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2064)
    #dbg_value(i64 %steps, !2007, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !2064)
    #dbg_value(ptr undef, !2037, !DIExpression(), !2065)
    #dbg_value(ptr undef, !2028, !DIExpression(), !2066)
    #dbg_value(ptr undef, !2019, !DIExpression(), !2067)
    #dbg_value(ptr undef, !2022, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !2069)
  %_3522.not = icmp eq i64 %steps, 0, !dbg !2070
  br i1 %_3522.not, label %bb8, label %bb7.lr.ph, !dbg !2068

bb7.lr.ph:                                        ; preds = %start
  %_17 = add i64 %n, -1
  %_4220 = icmp ugt i64 %_17, 1
  br label %bb7, !dbg !2068

bb1.loopexit:                                     ; preds = %bb6, %bb7
    #dbg_value(i64 %_39, !2007, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2064)
    #dbg_value(ptr undef, !2037, !DIExpression(), !2065)
    #dbg_value(ptr undef, !2028, !DIExpression(), !2066)
    #dbg_value(ptr undef, !2019, !DIExpression(), !2067)
    #dbg_value(ptr undef, !2022, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !2069)
  %exitcond34.not = icmp eq i64 %_39, %steps, !dbg !2070
  br i1 %exitcond34.not, label %bb8, label %bb7, !dbg !2068, !llvm.loop !2071

bb8:                                              ; preds = %bb1.loopexit, %start
  ret void, !dbg !2072

bb7:                                              ; preds = %bb1.loopexit, %bb7.lr.ph
  %iter.sroa.0.023 = phi i64 [ 0, %bb7.lr.ph ], [ %_39, %bb1.loopexit ]
    #dbg_value(i64 %iter.sroa.0.023, !2029, !DIExpression(), !2073)
    #dbg_value(i64 %iter.sroa.0.023, !2046, !DIExpression(), !2047)
    #dbg_value(i64 %iter.sroa.0.023, !2055, !DIExpression(), !2056)
  %_39 = add nuw i64 %iter.sroa.0.023, 1, !dbg !2074
    #dbg_value(i64 %_39, !2007, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2064)
    #dbg_value(i64 %iter.sroa.0.023, !2009, !DIExpression(), !2075)
  %_9 = urem i64 %iter.sroa.0.023, 3, !dbg !2076
  %old5 = mul i64 %_9, %n, !dbg !2076
    #dbg_value(i64 %old5, !2011, !DIExpression(), !2077)
  %_11 = urem i64 %_39, 3, !dbg !2078
  %cur = mul i64 %_11, %n, !dbg !2078
    #dbg_value(i64 %cur, !2013, !DIExpression(), !2077)
  %_15 = add i64 %iter.sroa.0.023, 2, !dbg !2079
  %_14 = urem i64 %_15, 3, !dbg !2079
  %new = mul i64 %_14, %n, !dbg !2079
    #dbg_value(i64 %new, !2014, !DIExpression(), !2077)
    #dbg_value(i64 1, !2015, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2080)
    #dbg_value(i64 %_17, !2015, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !2080)
    #dbg_value(ptr undef, !2037, !DIExpression(), !2041)
    #dbg_value(ptr undef, !2028, !DIExpression(), !2040)
    #dbg_value(ptr undef, !2019, !DIExpression(), !2023)
    #dbg_value(ptr undef, !2022, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !2081)
  br i1 %_4220, label %bb9, label %bb1.loopexit, !dbg !2082

bb9:                                              ; preds = %bb7, %bb6
  %iter1.sroa.0.021 = phi i64 [ %_46, %bb6 ], [ 1, %bb7 ]
    #dbg_value(i64 %iter1.sroa.0.021, !2031, !DIExpression(), !2083)
    #dbg_value(i64 %iter1.sroa.0.021, !2046, !DIExpression(), !2058)
    #dbg_value(i64 %iter1.sroa.0.021, !2055, !DIExpression(), !2061)
  %_46 = add nuw nsw i64 %iter1.sroa.0.021, 1, !dbg !2084
    #dbg_value(i64 %_46, !2015, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2080)
    #dbg_value(i64 %iter1.sroa.0.021, !2017, !DIExpression(), !2085)
  %_24 = add i64 %iter1.sroa.0.021, %cur, !dbg !2086
  %_23 = add i64 %_24, -1, !dbg !2086
  %_26 = icmp ult i64 %_23, %u.1, !dbg !2087
  br i1 %_26, label %bb3, label %panic, !dbg !2087

bb3:                                              ; preds = %bb9
  %_28 = add i64 %_24, 1, !dbg !2088
  %_29 = icmp ult i64 %_28, %u.1, !dbg !2089
  br i1 %_29, label %bb4, label %panic9, !dbg !2089

panic:                                            ; preds = %bb9
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_23, i64 noundef %u.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_ad545cc99723ee4f93491320dbf52d12) #18, !dbg !2087
  unreachable, !dbg !2087

bb4:                                              ; preds = %bb3
  %0 = getelementptr inbounds nuw double, ptr %u.0, i64 %_23, !dbg !2087
  %_22 = load double, ptr %0, align 8, !dbg !2087, !noundef !23
  %1 = getelementptr inbounds nuw double, ptr %u.0, i64 %_28, !dbg !2089
  %_27 = load double, ptr %1, align 8, !dbg !2089, !noundef !23
  %_21 = fadd double %_22, %_27, !dbg !2087
  %_31 = add i64 %iter1.sroa.0.021, %old5, !dbg !2090
  %_32 = icmp ult i64 %_31, %u.1, !dbg !2091
  br i1 %_32, label %bb5, label %panic10, !dbg !2091

panic9:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_28, i64 noundef %u.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_81fe83188a4ab0224c92fb3b42ff8ba0) #18, !dbg !2089
  unreachable, !dbg !2089

bb5:                                              ; preds = %bb4
  %_33 = add i64 %iter1.sroa.0.021, %new, !dbg !2092
  %_34 = icmp ult i64 %_33, %u.1, !dbg !2093
  br i1 %_34, label %bb6, label %panic11, !dbg !2093

panic10:                                          ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_31, i64 noundef %u.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_6a54f096268ac23d19e3cc0d9d702515) #18, !dbg !2091
  unreachable, !dbg !2091

bb6:                                              ; preds = %bb5
  %2 = getelementptr inbounds nuw double, ptr %u.0, i64 %_31, !dbg !2091
  %_30 = load double, ptr %2, align 8, !dbg !2091, !noundef !23
  %3 = getelementptr inbounds nuw double, ptr %u.0, i64 %_33, !dbg !2093
  %4 = fsub double %_21, %_30, !dbg !2093
  store double %4, ptr %3, align 8, !dbg !2093
    #dbg_value(i64 %_46, !2015, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !2080)
    #dbg_value(ptr undef, !2037, !DIExpression(), !2041)
    #dbg_value(ptr undef, !2028, !DIExpression(), !2040)
    #dbg_value(ptr undef, !2019, !DIExpression(), !2023)
    #dbg_value(ptr undef, !2022, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !2081)
  %exitcond.not = icmp eq i64 %_46, %_17, !dbg !2094
  br i1 %exitcond.not, label %bb1.loopexit, label %bb9, !dbg !2082, !llvm.loop !2095

panic11:                                          ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_33, i64 noundef %u.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_965c91a6ee7b96b07508c55e871957e9) #18, !dbg !2093
  unreachable, !dbg !2093
}

; core::panicking::panic_const::panic_const_div_by_zero
; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
declare void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24)) unnamed_addr #12

; Function Attrs: nounwind nonlazybind uwtable
declare noundef range(i32 0, 10) i32 @rust_eh_personality(i32 noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef) unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #13

; core::panicking::panic
; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance), i64 noundef, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24)) unnamed_addr #12

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #14

; core::panicking::panic_fmt
; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt(ptr noundef nonnull, ptr noundef nonnull, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24)) unnamed_addr #12

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nounwind nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef, i64 noundef, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24)) unnamed_addr #15

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #16

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #17

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #17

attributes #0 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { inlinehint nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write, inaccessiblemem: write) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: readwrite) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #5 = { inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #6 = { alwaysinline mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #7 = { inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write, inaccessiblemem: write) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #8 = { inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #9 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #10 = { inlinehint mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #11 = { nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #12 = { cold noinline noreturn nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #15 = { cold minsize noinline noreturn nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #16 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #17 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #18 = { noinline noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "kernels.rs/@/kernels.10e27077f27b0680-cgu.0", directory: ".")
!7 = distinct !DISubprogram(name: "__iterator_get_unchecked<f64>", linkageName: "_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf18ab88c60957366E", scope: !9, file: !8, line: 2089, type: !13, scopeLine: 2089, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !42)
!8 = !DIFile(filename: "library/core/src/slice/iter.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "f33ab2e22fe09095bf73c41c52bd166c")
!9 = !DINamespace(name: "{impl#98}", scope: !10)
!10 = !DINamespace(name: "iter", scope: !11)
!11 = !DINamespace(name: "slice", scope: !12)
!12 = !DINamespace(name: "core", scope: null)
!13 = !DISubroutineType(types: !14)
!14 = !{!15, !24, !22}
!15 = !DICompositeType(tag: DW_TAG_structure_type, name: "&mut [f64]", file: !16, size: 128, align: 64, elements: !17, templateParams: !23, identifier: "20ddfcfce50bf865828153ff1ef46b96")
!16 = !DIFile(filename: "<unknown>", directory: "")
!17 = !{!18, !21}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !15, file: !16, baseType: !19, size: 64, align: 64)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64, align: 64, dwarfAddressSpace: 0)
!20 = !DIBasicType(name: "f64", size: 64, encoding: DW_ATE_float)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !15, file: !16, baseType: !22, size: 64, align: 64, offset: 64)
!22 = !DIBasicType(name: "usize", size: 64, encoding: DW_ATE_unsigned)
!23 = !{}
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::slice::iter::ChunksExactMut<f64>", baseType: !25, size: 64, align: 64, dwarfAddressSpace: 0)
!25 = !DICompositeType(tag: DW_TAG_structure_type, name: "ChunksExactMut<f64>", scope: !10, file: !16, size: 320, align: 64, flags: DIFlagPublic, elements: !26, templateParams: !40, identifier: "a114bc32b665255e7d7c56eaaf967a7a")
!26 = !{!27, !32, !33, !34}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !25, file: !16, baseType: !28, size: 128, align: 64, offset: 128, flags: DIFlagPrivate)
!28 = !DICompositeType(tag: DW_TAG_structure_type, name: "*mut [f64]", file: !16, size: 128, align: 64, elements: !29, templateParams: !23, identifier: "75bca83efcea5d977a09d9c34899fde")
!29 = !{!30, !31}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !28, file: !16, baseType: !19, size: 64, align: 64)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !28, file: !16, baseType: !22, size: 64, align: 64, offset: 64)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "rem", scope: !25, file: !16, baseType: !15, size: 128, align: 64, flags: DIFlagPrivate)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "chunk_size", scope: !25, file: !16, baseType: !22, size: 64, align: 64, offset: 256, flags: DIFlagPrivate)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "_marker", scope: !25, file: !16, baseType: !35, align: 8, offset: 320, flags: DIFlagPrivate)
!35 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&mut f64>", scope: !36, file: !16, align: 8, flags: DIFlagPublic, elements: !23, templateParams: !37, identifier: "976de26c2f4e7f5012e45ce572a57140")
!36 = !DINamespace(name: "marker", scope: !12)
!37 = !{!38}
!38 = !DITemplateTypeParameter(name: "T", type: !39)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut f64", baseType: !20, size: 64, align: 64, dwarfAddressSpace: 0)
!40 = !{!41}
!41 = !DITemplateTypeParameter(name: "T", type: !20)
!42 = !{!43, !44, !45}
!43 = !DILocalVariable(name: "self", arg: 1, scope: !7, file: !8, line: 2089, type: !24)
!44 = !DILocalVariable(name: "idx", arg: 2, scope: !7, file: !8, line: 2089, type: !22)
!45 = !DILocalVariable(name: "start", scope: !46, file: !8, line: 2090, type: !22, align: 64)
!46 = distinct !DILexicalBlock(scope: !7, file: !8, line: 2090, column: 9)
!47 = !DILocation(line: 0, scope: !7)
!48 = !DILocation(line: 2090, column: 27, scope: !7)
!49 = !DILocation(line: 2090, column: 21, scope: !7)
!50 = !DILocation(line: 0, scope: !46)
!51 = !DILocalVariable(name: "count", arg: 2, scope: !52, file: !53, line: 927, type: !22)
!52 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$3add17h077a088067b33226E", scope: !54, file: !53, line: 927, type: !57, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !89)
!53 = !DIFile(filename: "library/core/src/ptr/mut_ptr.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "7c03c8e0ae695174f7f10881dc49d2cb")
!54 = !DINamespace(name: "{impl#0}", scope: !55)
!55 = !DINamespace(name: "mut_ptr", scope: !56)
!56 = !DINamespace(name: "ptr", scope: !12)
!57 = !DISubroutineType(types: !58)
!58 = !{!59, !59, !22, !60}
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut f64", baseType: !20, size: 64, align: 64, dwarfAddressSpace: 0)
!60 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::panic::location::Location", baseType: !61, size: 64, align: 64, dwarfAddressSpace: 0)
!61 = !DICompositeType(tag: DW_TAG_structure_type, name: "Location", scope: !62, file: !16, size: 192, align: 64, flags: DIFlagPublic, elements: !64, templateParams: !23, identifier: "c23b7de1297af8f4a89df3da49f37ee6")
!62 = !DINamespace(name: "location", scope: !63)
!63 = !DINamespace(name: "panic", scope: !12)
!64 = !{!65, !78, !80, !81}
!65 = !DIDerivedType(tag: DW_TAG_member, name: "filename", scope: !61, file: !16, baseType: !66, size: 128, align: 64, flags: DIFlagPrivate)
!66 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<str>", scope: !67, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !68, templateParams: !76, identifier: "cc7383b2ce73f6838bfb6ae828fb6ae6")
!67 = !DINamespace(name: "non_null", scope: !56)
!68 = !{!69}
!69 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !66, file: !16, baseType: !70, size: 128, align: 64, flags: DIFlagPrivate)
!70 = !DICompositeType(tag: DW_TAG_structure_type, name: "*const str", file: !16, size: 128, align: 64, elements: !71, templateParams: !23, identifier: "238a44609877474087c05adf26cd41fa")
!71 = !{!72, !75}
!72 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !70, file: !16, baseType: !73, size: 64, align: 64)
!73 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !74, size: 64, align: 64, dwarfAddressSpace: 0)
!74 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!75 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !70, file: !16, baseType: !22, size: 64, align: 64, offset: 64)
!76 = !{!77}
!77 = !DITemplateTypeParameter(name: "T", type: !74)
!78 = !DIDerivedType(tag: DW_TAG_member, name: "line", scope: !61, file: !16, baseType: !79, size: 32, align: 32, offset: 128, flags: DIFlagPrivate)
!79 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!80 = !DIDerivedType(tag: DW_TAG_member, name: "col", scope: !61, file: !16, baseType: !79, size: 32, align: 32, offset: 160, flags: DIFlagPrivate)
!81 = !DIDerivedType(tag: DW_TAG_member, name: "_filename", scope: !61, file: !16, baseType: !82, align: 8, offset: 192, flags: DIFlagPrivate)
!82 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&str>", scope: !36, file: !16, align: 8, flags: DIFlagPublic, elements: !23, templateParams: !83, identifier: "e16ac355808b6aef9fb50b5f125fee05")
!83 = !{!84}
!84 = !DITemplateTypeParameter(name: "T", type: !85)
!85 = !DICompositeType(tag: DW_TAG_structure_type, name: "&str", file: !16, size: 128, align: 64, elements: !86, templateParams: !23, identifier: "9277eecd40495f85161460476aacc992")
!86 = !{!87, !88}
!87 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !85, file: !16, baseType: !73, size: 64, align: 64)
!88 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !85, file: !16, baseType: !22, size: 64, align: 64, offset: 64)
!89 = !{!90, !51}
!90 = !DILocalVariable(name: "self", arg: 1, scope: !52, file: !53, line: 927, type: !59)
!91 = !DILocation(line: 0, scope: !52, inlinedAt: !92)
!92 = !DILocation(line: 2092, column: 57, scope: !46)
!93 = !DILocation(line: 2092, column: 37, scope: !46)
!94 = !DILocation(line: 961, column: 18, scope: !52, inlinedAt: !92)
!95 = !DILocation(line: 2093, column: 6, scope: !7)
!96 = distinct !DISubprogram(name: "size_hint<f64>", linkageName: "_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE", scope: !9, file: !8, line: 2060, type: !97, scopeLine: 2060, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !119)
!97 = !DISubroutineType(types: !98)
!98 = !{!99, !118}
!99 = !DICompositeType(tag: DW_TAG_structure_type, name: "(usize, core::option::Option<usize>)", file: !16, size: 192, align: 64, elements: !100, templateParams: !23, identifier: "50ba810bbf8cd1f32313d326053c8aa")
!100 = !{!101, !102}
!101 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !99, file: !16, baseType: !22, size: 64, align: 64)
!102 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !99, file: !16, baseType: !103, size: 128, align: 64, offset: 64)
!103 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<usize>", scope: !104, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !105, templateParams: !23, identifier: "6f59025219977f466509bd4ae79a2945")
!104 = !DINamespace(name: "option", scope: !12)
!105 = !{!106}
!106 = !DICompositeType(tag: DW_TAG_variant_part, scope: !103, file: !16, size: 128, align: 64, elements: !107, templateParams: !23, identifier: "57fdcff454be91893aca78d2b2510f66", discriminator: !116)
!107 = !{!108, !112}
!108 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !106, file: !16, baseType: !109, size: 128, align: 64, extraData: i64 0)
!109 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !103, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !23, templateParams: !110, identifier: "5f402b7d82062085bb94b01d172ca4ec")
!110 = !{!111}
!111 = !DITemplateTypeParameter(name: "T", type: !22)
!112 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !106, file: !16, baseType: !113, size: 128, align: 64, extraData: i64 1)
!113 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !103, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !114, templateParams: !110, identifier: "c70f2dfad93186ce146b7e80830727")
!114 = !{!115}
!115 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !113, file: !16, baseType: !22, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!116 = !DIDerivedType(tag: DW_TAG_member, scope: !103, file: !16, baseType: !117, size: 64, align: 64, flags: DIFlagArtificial)
!117 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!118 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::slice::iter::ChunksExactMut<f64>", baseType: !25, size: 64, align: 64, dwarfAddressSpace: 0)
!119 = !{!120, !121}
!120 = !DILocalVariable(name: "self", arg: 1, scope: !96, file: !8, line: 2060, type: !118)
!121 = !DILocalVariable(name: "n", scope: !122, file: !8, line: 2061, type: !22, align: 64)
!122 = distinct !DILexicalBlock(scope: !96, file: !8, line: 2061, column: 9)
!123 = !DILocation(line: 0, scope: !96)
!124 = !DILocation(line: 2061, column: 32, scope: !96)
!125 = !DILocation(line: 2061, column: 17, scope: !96)
!126 = !DILocation(line: 0, scope: !122)
!127 = !DILocation(line: 2062, column: 9, scope: !122)
!128 = !DILocation(line: 2063, column: 6, scope: !96)
!129 = distinct !DISubprogram(name: "new<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE", scope: !131, file: !130, line: 299, type: !135, scopeLine: 299, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !165, retainedNodes: !168)
!130 = !DIFile(filename: "library/core/src/iter/adapters/zip.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "3b799775cfe5a249b4485e2512707a77")
!131 = !DINamespace(name: "{impl#5}", scope: !132)
!132 = !DINamespace(name: "zip", scope: !133)
!133 = !DINamespace(name: "adapters", scope: !134)
!134 = !DINamespace(name: "iter", scope: !12)
!135 = !DISubroutineType(types: !136)
!136 = !{!137, !140, !154}
!137 = !DICompositeType(tag: DW_TAG_structure_type, name: "Zip<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", scope: !132, file: !16, size: 576, align: 64, flags: DIFlagPublic, elements: !138, templateParams: !165, identifier: "fffb5693ff39734f5879121c41b7cc3f")
!138 = !{!139, !153, !163, !164}
!139 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !137, file: !16, baseType: !140, size: 128, align: 64, flags: DIFlagPrivate)
!140 = !DICompositeType(tag: DW_TAG_structure_type, name: "Iter<f64>", scope: !10, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !141, templateParams: !40, identifier: "16a30a5ac3957b64bbb5ffb7be676784")
!141 = !{!142, !147, !148}
!142 = !DIDerivedType(tag: DW_TAG_member, name: "ptr", scope: !140, file: !16, baseType: !143, size: 64, align: 64, flags: DIFlagPrivate)
!143 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<f64>", scope: !67, file: !16, size: 64, align: 64, flags: DIFlagPublic, elements: !144, templateParams: !40, identifier: "1ecac679bc3ea27f618623550abeeec7")
!144 = !{!145}
!145 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !143, file: !16, baseType: !146, size: 64, align: 64, flags: DIFlagPrivate)
!146 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const f64", baseType: !20, size: 64, align: 64, dwarfAddressSpace: 0)
!147 = !DIDerivedType(tag: DW_TAG_member, name: "end_or_len", scope: !140, file: !16, baseType: !146, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!148 = !DIDerivedType(tag: DW_TAG_member, name: "_marker", scope: !140, file: !16, baseType: !149, align: 8, offset: 128, flags: DIFlagPrivate)
!149 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&f64>", scope: !36, file: !16, align: 8, flags: DIFlagPublic, elements: !23, templateParams: !150, identifier: "edae5334879cec8fa6d1980c665f748a")
!150 = !{!151}
!151 = !DITemplateTypeParameter(name: "T", type: !152)
!152 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&f64", baseType: !20, size: 64, align: 64, dwarfAddressSpace: 0)
!153 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !137, file: !16, baseType: !154, size: 320, align: 64, offset: 128, flags: DIFlagPrivate)
!154 = !DICompositeType(tag: DW_TAG_structure_type, name: "ChunksExact<f64>", scope: !10, file: !16, size: 320, align: 64, flags: DIFlagPublic, elements: !155, templateParams: !40, identifier: "3f21a5038019e85d3d4ec5b92871de57")
!155 = !{!156, !161, !162}
!156 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !154, file: !16, baseType: !157, size: 128, align: 64, flags: DIFlagPrivate)
!157 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[f64]", file: !16, size: 128, align: 64, elements: !158, templateParams: !23, identifier: "c2e5038d7aaf99ab8518798f59d45307")
!158 = !{!159, !160}
!159 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !157, file: !16, baseType: !19, size: 64, align: 64)
!160 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !157, file: !16, baseType: !22, size: 64, align: 64, offset: 64)
!161 = !DIDerivedType(tag: DW_TAG_member, name: "rem", scope: !154, file: !16, baseType: !157, size: 128, align: 64, offset: 128, flags: DIFlagPrivate)
!162 = !DIDerivedType(tag: DW_TAG_member, name: "chunk_size", scope: !154, file: !16, baseType: !22, size: 64, align: 64, offset: 256, flags: DIFlagPrivate)
!163 = !DIDerivedType(tag: DW_TAG_member, name: "index", scope: !137, file: !16, baseType: !22, size: 64, align: 64, offset: 448, flags: DIFlagPrivate)
!164 = !DIDerivedType(tag: DW_TAG_member, name: "len", scope: !137, file: !16, baseType: !22, size: 64, align: 64, offset: 512, flags: DIFlagPrivate)
!165 = !{!166, !167}
!166 = !DITemplateTypeParameter(name: "A", type: !140)
!167 = !DITemplateTypeParameter(name: "B", type: !154)
!168 = !{!169, !170, !171}
!169 = !DILocalVariable(name: "a", arg: 1, scope: !129, file: !130, line: 299, type: !140)
!170 = !DILocalVariable(name: "b", arg: 2, scope: !129, file: !130, line: 299, type: !154)
!171 = !DILocalVariable(name: "len", scope: !172, file: !130, line: 300, type: !22, align: 64)
!172 = distinct !DILexicalBlock(scope: !129, file: !130, line: 300, column: 9)
!173 = !DILocalVariable(name: "self", arg: 1, scope: !174, file: !175, line: 218, type: !179)
!174 = distinct !DISubprogram(name: "size_hint<f64>", linkageName: "_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17hddb77ec4fe5f04d7E", scope: !176, file: !175, line: 218, type: !177, scopeLine: 218, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !180)
!175 = !DIFile(filename: "library/core/src/slice/iter/macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "87d1f0c2746f51593d75ddf4c9271f14")
!176 = !DINamespace(name: "{impl#171}", scope: !10)
!177 = !DISubroutineType(types: !178)
!178 = !{!99, !179}
!179 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::slice::iter::Iter<f64>", baseType: !140, size: 64, align: 64, dwarfAddressSpace: 0)
!180 = !{!173, !181, !183, !185}
!181 = !DILocalVariable(name: "exact", scope: !182, file: !175, line: 219, type: !22, align: 64)
!182 = distinct !DILexicalBlock(scope: !174, file: !175, line: 219, column: 17)
!183 = !DILocalVariable(name: "len", scope: !184, file: !175, line: 29, type: !22, align: 64)
!184 = distinct !DILexicalBlock(scope: !174, file: !175, line: 29, column: 13)
!185 = !DILocalVariable(name: "end", scope: !186, file: !175, line: 33, type: !143, align: 64)
!186 = distinct !DILexicalBlock(scope: !174, file: !175, line: 33, column: 13)
!187 = !DILocation(line: 0, scope: !174, inlinedAt: !188)
!188 = distinct !DILocation(line: 591, column: 14, scope: !189, inlinedAt: !197)
!189 = distinct !DISubprogram(name: "size<core::slice::iter::Iter<f64>>", linkageName: "_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h07fb64a9959dd364E", scope: !190, file: !130, line: 587, type: !191, scopeLine: 587, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !195, retainedNodes: !193)
!190 = !DINamespace(name: "TrustedRandomAccessNoCoerce", scope: !132)
!191 = !DISubroutineType(types: !192)
!192 = !{!22, !179}
!193 = !{!194}
!194 = !DILocalVariable(name: "self", arg: 1, scope: !189, file: !130, line: 587, type: !179)
!195 = !{!196}
!196 = !DITemplateTypeParameter(name: "Self", type: !140)
!197 = distinct !DILocation(line: 300, column: 30, scope: !129)
!198 = !DILocation(line: 0, scope: !189, inlinedAt: !197)
!199 = !DILocation(line: 0, scope: !129)
!200 = !DILocation(line: 299, column: 18, scope: !129)
!201 = !DILocalVariable(name: "pointee_size", scope: !202, file: !203, line: 726, type: !22, align: 64)
!202 = distinct !DILexicalBlock(scope: !204, file: !203, line: 726, column: 9)
!203 = !DIFile(filename: "library/core/src/ptr/const_ptr.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "48638a38fe414ca30cde797e4a40b3a9")
!204 = distinct !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned17h186448e56dfeb7bbE", scope: !205, file: !203, line: 701, type: !207, scopeLine: 701, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !209)
!205 = !DINamespace(name: "{impl#0}", scope: !206)
!206 = !DINamespace(name: "const_ptr", scope: !56)
!207 = !DISubroutineType(types: !208)
!208 = !{!22, !146, !146, !60}
!209 = !{!210, !211, !201}
!210 = !DILocalVariable(name: "self", arg: 1, scope: !204, file: !203, line: 701, type: !146)
!211 = !DILocalVariable(name: "origin", arg: 2, scope: !204, file: !203, line: 701, type: !146)
!212 = !DILocation(line: 0, scope: !202, inlinedAt: !213)
!213 = distinct !DILocation(line: 887, column: 37, scope: !214, inlinedAt: !220)
!214 = distinct !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$20offset_from_unsigned17ha4fad0175a5cb8f8E", scope: !54, file: !53, line: 882, type: !215, scopeLine: 882, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !217)
!215 = !DISubroutineType(types: !216)
!216 = !{!22, !59, !146, !60}
!217 = !{!218, !219}
!218 = !DILocalVariable(name: "self", arg: 1, scope: !214, file: !53, line: 882, type: !59)
!219 = !DILocalVariable(name: "origin", arg: 2, scope: !214, file: !53, line: 882, type: !146)
!220 = distinct !DILocation(line: 953, column: 32, scope: !221, inlinedAt: !229)
!221 = distinct !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr8non_null16NonNull$LT$T$GT$20offset_from_unsigned17h22e860428ec96846E", scope: !143, file: !222, line: 948, type: !223, scopeLine: 948, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, declaration: !225, retainedNodes: !226)
!222 = !DIFile(filename: "library/core/src/ptr/non_null.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "e5222a5160165ba1cd09076ad7a11733")
!223 = !DISubroutineType(types: !224)
!224 = !{!22, !143, !143}
!225 = !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr8non_null16NonNull$LT$T$GT$20offset_from_unsigned17h22e860428ec96846E", scope: !143, file: !222, line: 948, type: !223, scopeLine: 948, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !40)
!226 = !{!227, !228}
!227 = !DILocalVariable(name: "self", arg: 1, scope: !221, file: !222, line: 948, type: !143)
!228 = !DILocalVariable(name: "subtracted", arg: 2, scope: !221, file: !222, line: 948, type: !143)
!229 = distinct !DILocation(line: 57, column: 30, scope: !186, inlinedAt: !188)
!230 = !DILocation(line: 0, scope: !186, inlinedAt: !188)
!231 = !DILocation(line: 0, scope: !221, inlinedAt: !229)
!232 = !DILocation(line: 0, scope: !214, inlinedAt: !220)
!233 = !DILocation(line: 0, scope: !204, inlinedAt: !213)
!234 = !DILocalVariable(name: "v1", arg: 1, scope: !235, file: !236, line: 1574, type: !22)
!235 = distinct !DISubprogram(name: "min<usize>", linkageName: "_ZN4core3cmp3min17h5c9a6ccbe2f76ad7E", scope: !237, file: !236, line: 1574, type: !238, scopeLine: 1574, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !240)
!236 = !DIFile(filename: "library/core/src/cmp.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "9b875f3ee90b4abbf50efdba3db39504")
!237 = !DINamespace(name: "cmp", scope: !12)
!238 = !DISubroutineType(types: !239)
!239 = !{!22, !22, !22}
!240 = !{!234, !241}
!241 = !DILocalVariable(name: "v2", arg: 2, scope: !235, file: !236, line: 1574, type: !22)
!242 = !DILocation(line: 0, scope: !235, inlinedAt: !243)
!243 = !DILocation(line: 300, column: 19, scope: !129)
!244 = !{!245}
!245 = distinct !{!245, !246, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE: %self"}
!246 = distinct !{!246, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE"}
!247 = !DILocation(line: 300, column: 40, scope: !129)
!248 = !DILocalVariable(name: "self", arg: 1, scope: !249, file: !130, line: 587, type: !252)
!249 = distinct !DISubprogram(name: "size<core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE", scope: !190, file: !130, line: 587, type: !250, scopeLine: 587, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !254, retainedNodes: !253)
!250 = !DISubroutineType(types: !251)
!251 = !{!22, !252}
!252 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::slice::iter::ChunksExact<f64>", baseType: !154, size: 64, align: 64, dwarfAddressSpace: 0)
!253 = !{!248}
!254 = !{!255}
!255 = !DITemplateTypeParameter(name: "Self", type: !154)
!256 = !DILocation(line: 0, scope: !249, inlinedAt: !257)
!257 = distinct !DILocation(line: 300, column: 40, scope: !129)
!258 = !{!259}
!259 = distinct !{!259, !260, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %self"}
!260 = distinct !{!260, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE"}
!261 = !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !257)
!262 = !DILocalVariable(name: "self", arg: 1, scope: !263, file: !8, line: 1904, type: !252)
!263 = distinct !DISubprogram(name: "size_hint<f64>", linkageName: "_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE", scope: !264, file: !8, line: 1904, type: !265, scopeLine: 1904, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !267)
!264 = !DINamespace(name: "{impl#90}", scope: !10)
!265 = !DISubroutineType(types: !266)
!266 = !{!99, !252}
!267 = !{!262, !268}
!268 = !DILocalVariable(name: "n", scope: !269, file: !8, line: 1905, type: !22, align: 64)
!269 = distinct !DILexicalBlock(scope: !263, file: !8, line: 1905, column: 9)
!270 = !DILocation(line: 0, scope: !263, inlinedAt: !271)
!271 = distinct !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !257)
!272 = !DILocation(line: 1905, column: 32, scope: !263, inlinedAt: !271)
!273 = !{!259, !245}
!274 = !{!275}
!275 = distinct !{!275, !260, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %_0"}
!276 = !DILocation(line: 1905, column: 17, scope: !263, inlinedAt: !271)
!277 = !{!275, !259, !245}
!278 = !DILocation(line: 729, column: 18, scope: !202, inlinedAt: !213)
!279 = !DILocalVariable(name: "self", arg: 1, scope: !280, file: !236, line: 1072, type: !22)
!280 = distinct !DISubprogram(name: "min<usize>", linkageName: "_ZN4core3cmp3Ord3min17h917ba02a4064ba47E", scope: !281, file: !236, line: 1072, type: !238, scopeLine: 1072, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !284, retainedNodes: !282)
!281 = !DINamespace(name: "Ord", scope: !237)
!282 = !{!279, !283}
!283 = !DILocalVariable(name: "other", arg: 2, scope: !280, file: !236, line: 1072, type: !22)
!284 = !{!285}
!285 = !DITemplateTypeParameter(name: "Self", type: !22)
!286 = !DILocation(line: 0, scope: !280, inlinedAt: !287)
!287 = distinct !DILocation(line: 1575, column: 8, scope: !235, inlinedAt: !243)
!288 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !287)
!289 = !DILocation(line: 0, scope: !172)
!290 = !DILocation(line: 301, column: 9, scope: !172)
!291 = !DILocation(line: 302, column: 6, scope: !129)
!292 = distinct !DISubprogram(name: "new<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE", scope: !131, file: !130, line: 299, type: !293, scopeLine: 299, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !301, retainedNodes: !303)
!293 = !DISubroutineType(types: !294)
!294 = !{!295, !25, !154}
!295 = !DICompositeType(tag: DW_TAG_structure_type, name: "Zip<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", scope: !132, file: !16, size: 768, align: 64, flags: DIFlagPublic, elements: !296, templateParams: !301, identifier: "bdcd5f3b095f57b21836b9f6ff195e3a")
!296 = !{!297, !298, !299, !300}
!297 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !295, file: !16, baseType: !25, size: 320, align: 64, flags: DIFlagPrivate)
!298 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !295, file: !16, baseType: !154, size: 320, align: 64, offset: 320, flags: DIFlagPrivate)
!299 = !DIDerivedType(tag: DW_TAG_member, name: "index", scope: !295, file: !16, baseType: !22, size: 64, align: 64, offset: 640, flags: DIFlagPrivate)
!300 = !DIDerivedType(tag: DW_TAG_member, name: "len", scope: !295, file: !16, baseType: !22, size: 64, align: 64, offset: 704, flags: DIFlagPrivate)
!301 = !{!302, !167}
!302 = !DITemplateTypeParameter(name: "A", type: !25)
!303 = !{!304, !305, !306}
!304 = !DILocalVariable(name: "a", arg: 1, scope: !292, file: !130, line: 299, type: !25)
!305 = !DILocalVariable(name: "b", arg: 2, scope: !292, file: !130, line: 299, type: !154)
!306 = !DILocalVariable(name: "len", scope: !307, file: !130, line: 300, type: !22, align: 64)
!307 = distinct !DILexicalBlock(scope: !292, file: !130, line: 300, column: 9)
!308 = !DILocation(line: 299, column: 12, scope: !292)
!309 = !DILocation(line: 299, column: 18, scope: !292)
!310 = !{!311}
!311 = distinct !{!311, !312, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE: %self"}
!312 = distinct !{!312, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE"}
!313 = !DILocation(line: 300, column: 30, scope: !292)
!314 = !DILocalVariable(name: "self", arg: 1, scope: !315, file: !130, line: 587, type: !118)
!315 = distinct !DISubprogram(name: "size<core::slice::iter::ChunksExactMut<f64>>", linkageName: "_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE", scope: !190, file: !130, line: 587, type: !316, scopeLine: 587, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !319, retainedNodes: !318)
!316 = !DISubroutineType(types: !317)
!317 = !{!22, !118}
!318 = !{!314}
!319 = !{!320}
!320 = !DITemplateTypeParameter(name: "Self", type: !25)
!321 = !DILocation(line: 0, scope: !315, inlinedAt: !322)
!322 = distinct !DILocation(line: 300, column: 30, scope: !292)
!323 = !{!324}
!324 = distinct !{!324, !325, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE: %self"}
!325 = distinct !{!325, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE"}
!326 = !DILocation(line: 591, column: 14, scope: !315, inlinedAt: !322)
!327 = !DILocation(line: 0, scope: !96, inlinedAt: !328)
!328 = distinct !DILocation(line: 591, column: 14, scope: !315, inlinedAt: !322)
!329 = !DILocation(line: 2061, column: 32, scope: !96, inlinedAt: !328)
!330 = !{!324, !311}
!331 = !{!332}
!332 = distinct !{!332, !325, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE: %_0"}
!333 = !DILocation(line: 2061, column: 17, scope: !96, inlinedAt: !328)
!334 = !{!332, !324, !311}
!335 = !DILocalVariable(name: "v1", arg: 1, scope: !336, file: !236, line: 1574, type: !22)
!336 = distinct !DISubprogram(name: "min<usize>", linkageName: "_ZN4core3cmp3min17h5c9a6ccbe2f76ad7E", scope: !237, file: !236, line: 1574, type: !238, scopeLine: 1574, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !337)
!337 = !{!335, !338}
!338 = !DILocalVariable(name: "v2", arg: 2, scope: !336, file: !236, line: 1574, type: !22)
!339 = !DILocation(line: 0, scope: !336, inlinedAt: !340)
!340 = !DILocation(line: 300, column: 19, scope: !292)
!341 = !{!342}
!342 = distinct !{!342, !343, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE: %self"}
!343 = distinct !{!343, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE"}
!344 = !DILocation(line: 300, column: 40, scope: !292)
!345 = !DILocation(line: 0, scope: !249, inlinedAt: !346)
!346 = distinct !DILocation(line: 300, column: 40, scope: !292)
!347 = !{!348}
!348 = distinct !{!348, !349, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %self"}
!349 = distinct !{!349, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE"}
!350 = !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !346)
!351 = !DILocation(line: 0, scope: !263, inlinedAt: !352)
!352 = distinct !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !346)
!353 = !DILocation(line: 1905, column: 32, scope: !263, inlinedAt: !352)
!354 = !{!348, !342}
!355 = !{!356}
!356 = distinct !{!356, !349, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %_0"}
!357 = !DILocation(line: 1905, column: 17, scope: !263, inlinedAt: !352)
!358 = !{!356, !348, !342}
!359 = !DILocation(line: 0, scope: !280, inlinedAt: !360)
!360 = distinct !DILocation(line: 1575, column: 8, scope: !336, inlinedAt: !340)
!361 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !360)
!362 = !DILocation(line: 0, scope: !307)
!363 = !DILocation(line: 301, column: 9, scope: !307)
!364 = !DILocation(line: 302, column: 6, scope: !292)
!365 = distinct !DISubprogram(name: "new<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", linkageName: "_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17he90498976cef5e33E", scope: !131, file: !130, line: 299, type: !366, scopeLine: 299, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !379, retainedNodes: !382)
!366 = !DISubroutineType(types: !367)
!367 = !{!368, !371, !140}
!368 = !DICompositeType(tag: DW_TAG_structure_type, name: "Zip<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", scope: !132, file: !16, size: 384, align: 64, flags: DIFlagPublic, elements: !369, templateParams: !379, identifier: "f3775827890a1b462bbad2c6758bafcd")
!369 = !{!370, !376, !377, !378}
!370 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !368, file: !16, baseType: !371, size: 128, align: 64, flags: DIFlagPrivate)
!371 = !DICompositeType(tag: DW_TAG_structure_type, name: "IterMut<f64>", scope: !10, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !372, templateParams: !40, identifier: "99ce3aefc61bf6059503da387745b64a")
!372 = !{!373, !374, !375}
!373 = !DIDerivedType(tag: DW_TAG_member, name: "ptr", scope: !371, file: !16, baseType: !143, size: 64, align: 64, flags: DIFlagPrivate)
!374 = !DIDerivedType(tag: DW_TAG_member, name: "end_or_len", scope: !371, file: !16, baseType: !59, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!375 = !DIDerivedType(tag: DW_TAG_member, name: "_marker", scope: !371, file: !16, baseType: !35, align: 8, offset: 128, flags: DIFlagPrivate)
!376 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !368, file: !16, baseType: !140, size: 128, align: 64, offset: 128, flags: DIFlagPrivate)
!377 = !DIDerivedType(tag: DW_TAG_member, name: "index", scope: !368, file: !16, baseType: !22, size: 64, align: 64, offset: 256, flags: DIFlagPrivate)
!378 = !DIDerivedType(tag: DW_TAG_member, name: "len", scope: !368, file: !16, baseType: !22, size: 64, align: 64, offset: 320, flags: DIFlagPrivate)
!379 = !{!380, !381}
!380 = !DITemplateTypeParameter(name: "A", type: !371)
!381 = !DITemplateTypeParameter(name: "B", type: !140)
!382 = !{!383, !384, !385}
!383 = !DILocalVariable(name: "a", arg: 1, scope: !365, file: !130, line: 299, type: !371)
!384 = !DILocalVariable(name: "b", arg: 2, scope: !365, file: !130, line: 299, type: !140)
!385 = !DILocalVariable(name: "len", scope: !386, file: !130, line: 300, type: !22, align: 64)
!386 = distinct !DILexicalBlock(scope: !365, file: !130, line: 300, column: 9)
!387 = !DILocation(line: 0, scope: !174, inlinedAt: !388)
!388 = distinct !DILocation(line: 591, column: 14, scope: !189, inlinedAt: !389)
!389 = distinct !DILocation(line: 300, column: 40, scope: !365)
!390 = !DILocation(line: 0, scope: !189, inlinedAt: !389)
!391 = !DILocalVariable(name: "self", arg: 1, scope: !392, file: !175, line: 218, type: !396)
!392 = distinct !DISubprogram(name: "size_hint<f64>", linkageName: "_ZN94_$LT$core..slice..iter..IterMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4784bad1f3d7769aE", scope: !393, file: !175, line: 218, type: !394, scopeLine: 218, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !397)
!393 = !DINamespace(name: "{impl#179}", scope: !10)
!394 = !DISubroutineType(types: !395)
!395 = !{!99, !396}
!396 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::slice::iter::IterMut<f64>", baseType: !371, size: 64, align: 64, dwarfAddressSpace: 0)
!397 = !{!391, !398, !400, !402}
!398 = !DILocalVariable(name: "exact", scope: !399, file: !175, line: 219, type: !22, align: 64)
!399 = distinct !DILexicalBlock(scope: !392, file: !175, line: 219, column: 17)
!400 = !DILocalVariable(name: "len", scope: !401, file: !175, line: 29, type: !22, align: 64)
!401 = distinct !DILexicalBlock(scope: !392, file: !175, line: 29, column: 13)
!402 = !DILocalVariable(name: "end", scope: !403, file: !175, line: 33, type: !143, align: 64)
!403 = distinct !DILexicalBlock(scope: !392, file: !175, line: 33, column: 13)
!404 = !DILocation(line: 0, scope: !392, inlinedAt: !405)
!405 = distinct !DILocation(line: 591, column: 14, scope: !406, inlinedAt: !413)
!406 = distinct !DISubprogram(name: "size<core::slice::iter::IterMut<f64>>", linkageName: "_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hb0618a8f4a04bf9bE", scope: !190, file: !130, line: 587, type: !407, scopeLine: 587, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !411, retainedNodes: !409)
!407 = !DISubroutineType(types: !408)
!408 = !{!22, !396}
!409 = !{!410}
!410 = !DILocalVariable(name: "self", arg: 1, scope: !406, file: !130, line: 587, type: !396)
!411 = !{!412}
!412 = !DITemplateTypeParameter(name: "Self", type: !371)
!413 = distinct !DILocation(line: 300, column: 30, scope: !365)
!414 = !DILocation(line: 0, scope: !406, inlinedAt: !413)
!415 = !DILocation(line: 0, scope: !365)
!416 = !DILocalVariable(name: "pointee_size", scope: !417, file: !203, line: 726, type: !22, align: 64)
!417 = distinct !DILexicalBlock(scope: !418, file: !203, line: 726, column: 9)
!418 = distinct !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned17h186448e56dfeb7bbE", scope: !205, file: !203, line: 701, type: !207, scopeLine: 701, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !419)
!419 = !{!420, !421, !416}
!420 = !DILocalVariable(name: "self", arg: 1, scope: !418, file: !203, line: 701, type: !146)
!421 = !DILocalVariable(name: "origin", arg: 2, scope: !418, file: !203, line: 701, type: !146)
!422 = !DILocation(line: 0, scope: !417, inlinedAt: !423)
!423 = distinct !DILocation(line: 887, column: 37, scope: !424, inlinedAt: !428)
!424 = distinct !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$20offset_from_unsigned17ha4fad0175a5cb8f8E", scope: !54, file: !53, line: 882, type: !215, scopeLine: 882, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !425)
!425 = !{!426, !427}
!426 = !DILocalVariable(name: "self", arg: 1, scope: !424, file: !53, line: 882, type: !59)
!427 = !DILocalVariable(name: "origin", arg: 2, scope: !424, file: !53, line: 882, type: !146)
!428 = distinct !DILocation(line: 953, column: 32, scope: !429, inlinedAt: !433)
!429 = distinct !DISubprogram(name: "offset_from_unsigned<f64>", linkageName: "_ZN4core3ptr8non_null16NonNull$LT$T$GT$20offset_from_unsigned17h22e860428ec96846E", scope: !143, file: !222, line: 948, type: !223, scopeLine: 948, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, declaration: !225, retainedNodes: !430)
!430 = !{!431, !432}
!431 = !DILocalVariable(name: "self", arg: 1, scope: !429, file: !222, line: 948, type: !143)
!432 = !DILocalVariable(name: "subtracted", arg: 2, scope: !429, file: !222, line: 948, type: !143)
!433 = distinct !DILocation(line: 57, column: 30, scope: !403, inlinedAt: !405)
!434 = !DILocation(line: 0, scope: !403, inlinedAt: !405)
!435 = !DILocation(line: 0, scope: !429, inlinedAt: !433)
!436 = !DILocation(line: 0, scope: !424, inlinedAt: !428)
!437 = !DILocation(line: 0, scope: !418, inlinedAt: !423)
!438 = !DILocation(line: 729, column: 18, scope: !417, inlinedAt: !423)
!439 = !DILocalVariable(name: "v1", arg: 1, scope: !440, file: !236, line: 1574, type: !22)
!440 = distinct !DISubprogram(name: "min<usize>", linkageName: "_ZN4core3cmp3min17h5c9a6ccbe2f76ad7E", scope: !237, file: !236, line: 1574, type: !238, scopeLine: 1574, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !441)
!441 = !{!439, !442}
!442 = !DILocalVariable(name: "v2", arg: 2, scope: !440, file: !236, line: 1574, type: !22)
!443 = !DILocation(line: 0, scope: !440, inlinedAt: !444)
!444 = !DILocation(line: 300, column: 19, scope: !365)
!445 = !DILocation(line: 0, scope: !202, inlinedAt: !446)
!446 = distinct !DILocation(line: 887, column: 37, scope: !214, inlinedAt: !447)
!447 = distinct !DILocation(line: 953, column: 32, scope: !221, inlinedAt: !448)
!448 = distinct !DILocation(line: 57, column: 30, scope: !186, inlinedAt: !388)
!449 = !DILocation(line: 0, scope: !186, inlinedAt: !388)
!450 = !DILocation(line: 0, scope: !221, inlinedAt: !448)
!451 = !DILocation(line: 0, scope: !214, inlinedAt: !447)
!452 = !DILocation(line: 0, scope: !204, inlinedAt: !446)
!453 = !DILocation(line: 729, column: 18, scope: !202, inlinedAt: !446)
!454 = !DILocation(line: 0, scope: !280, inlinedAt: !455)
!455 = distinct !DILocation(line: 1575, column: 8, scope: !440, inlinedAt: !444)
!456 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !455)
!457 = !DILocation(line: 0, scope: !386)
!458 = !DILocation(line: 301, column: 9, scope: !386)
!459 = !DILocation(line: 302, column: 6, scope: !365)
!460 = distinct !DISubprogram(name: "next<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4next17hb12aaf2a7e3b8c9fE", scope: !131, file: !130, line: 305, type: !461, scopeLine: 305, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !165, retainedNodes: !481)
!461 = !DISubroutineType(types: !462)
!462 = !{!463, !480}
!463 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<(&f64, &[f64])>", scope: !104, file: !16, size: 192, align: 64, flags: DIFlagPublic, elements: !464, templateParams: !23, identifier: "b244ffa5053b9064c6bb5c3b4c496931")
!464 = !{!465}
!465 = !DICompositeType(tag: DW_TAG_variant_part, scope: !463, file: !16, size: 192, align: 64, elements: !466, templateParams: !23, identifier: "b996360bca3055be58462969d206b7c", discriminator: !479)
!466 = !{!467, !475}
!467 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !465, file: !16, baseType: !468, size: 192, align: 64, extraData: i64 0)
!468 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !463, file: !16, size: 192, align: 64, flags: DIFlagPublic, elements: !23, templateParams: !469, identifier: "39411dd8185b59a5445fad5b880c848")
!469 = !{!470}
!470 = !DITemplateTypeParameter(name: "T", type: !471)
!471 = !DICompositeType(tag: DW_TAG_structure_type, name: "(&f64, &[f64])", file: !16, size: 192, align: 64, elements: !472, templateParams: !23, identifier: "b3b095edfc52d48713afdd6bfac1a755")
!472 = !{!473, !474}
!473 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !471, file: !16, baseType: !152, size: 64, align: 64)
!474 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !471, file: !16, baseType: !157, size: 128, align: 64, offset: 64)
!475 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !465, file: !16, baseType: !476, size: 192, align: 64)
!476 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !463, file: !16, size: 192, align: 64, flags: DIFlagPublic, elements: !477, templateParams: !469, identifier: "f3f064ee8f477244a837c5b3c9aef58")
!477 = !{!478}
!478 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !476, file: !16, baseType: !471, size: 192, align: 64, flags: DIFlagPublic)
!479 = !DIDerivedType(tag: DW_TAG_member, scope: !463, file: !16, baseType: !117, size: 64, align: 64, flags: DIFlagArtificial)
!480 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::iter::adapters::zip::Zip<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", baseType: !137, size: 64, align: 64, dwarfAddressSpace: 0)
!481 = !{!482, !483}
!482 = !DILocalVariable(name: "self", arg: 1, scope: !460, file: !130, line: 305, type: !480)
!483 = !DILocalVariable(name: "i", scope: !484, file: !130, line: 307, type: !22, align: 64)
!484 = distinct !DILexicalBlock(scope: !460, file: !130, line: 307, column: 13)
!485 = !DILocation(line: 0, scope: !460)
!486 = !DILocation(line: 306, column: 12, scope: !460)
!487 = !DILocation(line: 306, column: 25, scope: !460)
!488 = !DILocation(line: 0, scope: !484)
!489 = !DILocation(line: 310, column: 13, scope: !484)
!490 = !DILocalVariable(name: "self", arg: 1, scope: !491, file: !175, line: 418, type: !494)
!491 = distinct !DISubprogram(name: "__iterator_get_unchecked<f64>", linkageName: "_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE", scope: !176, file: !175, line: 418, type: !492, scopeLine: 418, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !495)
!492 = !DISubroutineType(types: !493)
!493 = !{!152, !494, !22}
!494 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::slice::iter::Iter<f64>", baseType: !140, size: 64, align: 64, dwarfAddressSpace: 0)
!495 = !{!490, !496}
!496 = !DILocalVariable(name: "idx", arg: 2, scope: !491, file: !175, line: 418, type: !22)
!497 = !DILocation(line: 0, scope: !491, inlinedAt: !498)
!498 = distinct !DILocation(line: 313, column: 30, scope: !484)
!499 = !DILocation(line: 429, column: 42, scope: !491, inlinedAt: !498)
!500 = !{!501}
!501 = distinct !{!501, !502, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE: %self"}
!502 = distinct !{!502, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE"}
!503 = !DILocation(line: 961, column: 18, scope: !504, inlinedAt: !505)
!504 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$3add17h077a088067b33226E", scope: !54, file: !53, line: 927, type: !57, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40)
!505 = distinct !DILocation(line: 429, column: 60, scope: !491, inlinedAt: !498)
!506 = !DILocation(line: 313, column: 59, scope: !484)
!507 = !DILocalVariable(name: "self", arg: 1, scope: !508, file: !8, line: 1932, type: !511)
!508 = distinct !DISubprogram(name: "__iterator_get_unchecked<f64>", linkageName: "_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h2403ef27da4c63b5E", scope: !264, file: !8, line: 1932, type: !509, scopeLine: 1932, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !512)
!509 = !DISubroutineType(types: !510)
!510 = !{!157, !511, !22}
!511 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::slice::iter::ChunksExact<f64>", baseType: !154, size: 64, align: 64, dwarfAddressSpace: 0)
!512 = !{!507, !513, !514}
!513 = !DILocalVariable(name: "idx", arg: 2, scope: !508, file: !8, line: 1932, type: !22)
!514 = !DILocalVariable(name: "start", scope: !515, file: !8, line: 1933, type: !22, align: 64)
!515 = distinct !DILexicalBlock(scope: !508, file: !8, line: 1933, column: 9)
!516 = !DILocation(line: 0, scope: !508, inlinedAt: !517)
!517 = distinct !DILocation(line: 313, column: 66, scope: !484)
!518 = !DILocation(line: 1933, column: 27, scope: !508, inlinedAt: !517)
!519 = !{!520}
!520 = distinct !{!520, !521, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h2403ef27da4c63b5E: %self"}
!521 = distinct !{!521, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h2403ef27da4c63b5E"}
!522 = !DILocation(line: 1933, column: 21, scope: !508, inlinedAt: !517)
!523 = !DILocation(line: 0, scope: !515, inlinedAt: !517)
!524 = !DILocalVariable(name: "count", arg: 2, scope: !525, file: !203, line: 829, type: !22)
!525 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$3add17h12e13f606a694c1bE", scope: !205, file: !203, line: 829, type: !526, scopeLine: 829, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !528)
!526 = !DISubroutineType(types: !527)
!527 = !{!146, !146, !22, !60}
!528 = !{!529, !524}
!529 = !DILocalVariable(name: "self", arg: 1, scope: !525, file: !203, line: 829, type: !146)
!530 = !DILocation(line: 0, scope: !525, inlinedAt: !531)
!531 = distinct !DILocation(line: 1935, column: 49, scope: !515, inlinedAt: !517)
!532 = !DILocation(line: 1935, column: 33, scope: !515, inlinedAt: !517)
!533 = !{i64 8}
!534 = !DILocation(line: 863, column: 18, scope: !525, inlinedAt: !531)
!535 = !DILocation(line: 313, column: 17, scope: !484)
!536 = !DILocation(line: 306, column: 9, scope: !460)
!537 = !DILocation(line: 318, column: 6, scope: !460)
!538 = distinct !DISubprogram(name: "next<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", linkageName: "_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4next17hd23e0406c54f5f10E", scope: !131, file: !130, line: 305, type: !539, scopeLine: 305, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !379, retainedNodes: !559)
!539 = !DISubroutineType(types: !540)
!540 = !{!541, !558}
!541 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<(&mut f64, &f64)>", scope: !104, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !542, templateParams: !23, identifier: "ac3cd90d9b49720256eaa7c9c2ccc67")
!542 = !{!543}
!543 = !DICompositeType(tag: DW_TAG_variant_part, scope: !541, file: !16, size: 128, align: 64, elements: !544, templateParams: !23, identifier: "a36ca30cdabcd8c8fbc6c84d9efa037e", discriminator: !557)
!544 = !{!545, !553}
!545 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !543, file: !16, baseType: !546, size: 128, align: 64, extraData: i64 0)
!546 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !541, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !23, templateParams: !547, identifier: "53e4f66a94356242f575a4f84a59d8e")
!547 = !{!548}
!548 = !DITemplateTypeParameter(name: "T", type: !549)
!549 = !DICompositeType(tag: DW_TAG_structure_type, name: "(&mut f64, &f64)", file: !16, size: 128, align: 64, elements: !550, templateParams: !23, identifier: "6a375595dab5fc5299b0552d985337d8")
!550 = !{!551, !552}
!551 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !549, file: !16, baseType: !39, size: 64, align: 64)
!552 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !549, file: !16, baseType: !152, size: 64, align: 64, offset: 64)
!553 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !543, file: !16, baseType: !554, size: 128, align: 64)
!554 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !541, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !555, templateParams: !547, identifier: "d2046245d1e41e95447e8c9029af4b69")
!555 = !{!556}
!556 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !554, file: !16, baseType: !549, size: 128, align: 64, flags: DIFlagPublic)
!557 = !DIDerivedType(tag: DW_TAG_member, scope: !541, file: !16, baseType: !117, size: 64, align: 64, flags: DIFlagArtificial)
!558 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::iter::adapters::zip::Zip<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", baseType: !368, size: 64, align: 64, dwarfAddressSpace: 0)
!559 = !{!560, !561}
!560 = !DILocalVariable(name: "self", arg: 1, scope: !538, file: !130, line: 305, type: !558)
!561 = !DILocalVariable(name: "i", scope: !562, file: !130, line: 307, type: !22, align: 64)
!562 = distinct !DILexicalBlock(scope: !538, file: !130, line: 307, column: 13)
!563 = !DILocation(line: 0, scope: !538)
!564 = !DILocation(line: 306, column: 12, scope: !538)
!565 = !DILocation(line: 306, column: 25, scope: !538)
!566 = !DILocation(line: 0, scope: !562)
!567 = !DILocation(line: 310, column: 13, scope: !562)
!568 = !DILocalVariable(name: "self", arg: 1, scope: !569, file: !175, line: 418, type: !572)
!569 = distinct !DISubprogram(name: "__iterator_get_unchecked<f64>", linkageName: "_ZN94_$LT$core..slice..iter..IterMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h4a2a412e19ab35bbE", scope: !393, file: !175, line: 418, type: !570, scopeLine: 418, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !573)
!570 = !DISubroutineType(types: !571)
!571 = !{!39, !572, !22}
!572 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::slice::iter::IterMut<f64>", baseType: !371, size: 64, align: 64, dwarfAddressSpace: 0)
!573 = !{!568, !574}
!574 = !DILocalVariable(name: "idx", arg: 2, scope: !569, file: !175, line: 418, type: !22)
!575 = !DILocation(line: 0, scope: !569, inlinedAt: !576)
!576 = distinct !DILocation(line: 313, column: 30, scope: !562)
!577 = !DILocation(line: 429, column: 42, scope: !569, inlinedAt: !576)
!578 = !{!579}
!579 = distinct !{!579, !580, !"_ZN94_$LT$core..slice..iter..IterMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h4a2a412e19ab35bbE: %self"}
!580 = distinct !{!580, !"_ZN94_$LT$core..slice..iter..IterMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h4a2a412e19ab35bbE"}
!581 = !DILocation(line: 961, column: 18, scope: !582, inlinedAt: !583)
!582 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$3add17h077a088067b33226E", scope: !54, file: !53, line: 927, type: !57, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40)
!583 = distinct !DILocation(line: 429, column: 60, scope: !569, inlinedAt: !576)
!584 = !DILocation(line: 313, column: 59, scope: !562)
!585 = !DILocation(line: 0, scope: !491, inlinedAt: !586)
!586 = distinct !DILocation(line: 313, column: 66, scope: !562)
!587 = !DILocation(line: 429, column: 42, scope: !491, inlinedAt: !586)
!588 = !{!589}
!589 = distinct !{!589, !590, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE: %self"}
!590 = distinct !{!590, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h8f0e50b525de963cE"}
!591 = !DILocation(line: 961, column: 18, scope: !504, inlinedAt: !592)
!592 = distinct !DILocation(line: 429, column: 60, scope: !491, inlinedAt: !586)
!593 = !DILocation(line: 306, column: 9, scope: !538)
!594 = !DILocation(line: 318, column: 6, scope: !538)
!595 = distinct !DISubprogram(name: "next<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4next17hf4fed79589c43596E", scope: !131, file: !130, line: 305, type: !596, scopeLine: 305, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !301, retainedNodes: !616)
!596 = !DISubroutineType(types: !597)
!597 = !{!598, !615}
!598 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<(&mut [f64], &[f64])>", scope: !104, file: !16, size: 256, align: 64, flags: DIFlagPublic, elements: !599, templateParams: !23, identifier: "22e5bebb93507cc9870ff59e853a07fb")
!599 = !{!600}
!600 = !DICompositeType(tag: DW_TAG_variant_part, scope: !598, file: !16, size: 256, align: 64, elements: !601, templateParams: !23, identifier: "1aba709996498d9ede9ba0ee7271c5d", discriminator: !614)
!601 = !{!602, !610}
!602 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !600, file: !16, baseType: !603, size: 256, align: 64, extraData: i64 0)
!603 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !598, file: !16, size: 256, align: 64, flags: DIFlagPublic, elements: !23, templateParams: !604, identifier: "44090131a6761098ba1fe51f8686b8b3")
!604 = !{!605}
!605 = !DITemplateTypeParameter(name: "T", type: !606)
!606 = !DICompositeType(tag: DW_TAG_structure_type, name: "(&mut [f64], &[f64])", file: !16, size: 256, align: 64, elements: !607, templateParams: !23, identifier: "4c2ee2793c1c3b4c964b99cfdde3b2cb")
!607 = !{!608, !609}
!608 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !606, file: !16, baseType: !15, size: 128, align: 64)
!609 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !606, file: !16, baseType: !157, size: 128, align: 64, offset: 128)
!610 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !600, file: !16, baseType: !611, size: 256, align: 64)
!611 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !598, file: !16, size: 256, align: 64, flags: DIFlagPublic, elements: !612, templateParams: !604, identifier: "d400ac4775438f8b2e365834f3ebe875")
!612 = !{!613}
!613 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !611, file: !16, baseType: !606, size: 256, align: 64, flags: DIFlagPublic)
!614 = !DIDerivedType(tag: DW_TAG_member, scope: !598, file: !16, baseType: !117, size: 64, align: 64, flags: DIFlagArtificial)
!615 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::iter::adapters::zip::Zip<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", baseType: !295, size: 64, align: 64, dwarfAddressSpace: 0)
!616 = !{!617, !618}
!617 = !DILocalVariable(name: "self", arg: 1, scope: !595, file: !130, line: 305, type: !615)
!618 = !DILocalVariable(name: "i", scope: !619, file: !130, line: 307, type: !22, align: 64)
!619 = distinct !DILexicalBlock(scope: !595, file: !130, line: 307, column: 13)
!620 = !DILocation(line: 0, scope: !595)
!621 = !DILocation(line: 306, column: 12, scope: !595)
!622 = !DILocation(line: 306, column: 25, scope: !595)
!623 = !DILocation(line: 0, scope: !619)
!624 = !DILocation(line: 310, column: 13, scope: !619)
!625 = !DILocation(line: 0, scope: !7, inlinedAt: !626)
!626 = distinct !DILocation(line: 313, column: 30, scope: !619)
!627 = !DILocation(line: 2090, column: 27, scope: !7, inlinedAt: !626)
!628 = !{!629}
!629 = distinct !{!629, !630, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf18ab88c60957366E: %self"}
!630 = distinct !{!630, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf18ab88c60957366E"}
!631 = !DILocation(line: 2090, column: 21, scope: !7, inlinedAt: !626)
!632 = !DILocation(line: 0, scope: !46, inlinedAt: !626)
!633 = !DILocation(line: 0, scope: !52, inlinedAt: !634)
!634 = distinct !DILocation(line: 2092, column: 57, scope: !46, inlinedAt: !626)
!635 = !DILocation(line: 2092, column: 37, scope: !46, inlinedAt: !626)
!636 = !DILocation(line: 961, column: 18, scope: !52, inlinedAt: !634)
!637 = !DILocation(line: 313, column: 59, scope: !619)
!638 = !DILocation(line: 0, scope: !508, inlinedAt: !639)
!639 = distinct !DILocation(line: 313, column: 66, scope: !619)
!640 = !DILocation(line: 1933, column: 27, scope: !508, inlinedAt: !639)
!641 = !{!642}
!642 = distinct !{!642, !643, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h2403ef27da4c63b5E: %self"}
!643 = distinct !{!643, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17h2403ef27da4c63b5E"}
!644 = !DILocation(line: 1933, column: 21, scope: !508, inlinedAt: !639)
!645 = !DILocation(line: 0, scope: !515, inlinedAt: !639)
!646 = !DILocation(line: 0, scope: !525, inlinedAt: !647)
!647 = distinct !DILocation(line: 1935, column: 49, scope: !515, inlinedAt: !639)
!648 = !DILocation(line: 1935, column: 33, scope: !515, inlinedAt: !639)
!649 = !DILocation(line: 863, column: 18, scope: !525, inlinedAt: !647)
!650 = !DILocation(line: 313, column: 17, scope: !619)
!651 = !DILocation(line: 306, column: 9, scope: !595)
!652 = !DILocation(line: 318, column: 6, scope: !595)
!653 = distinct !DISubprogram(name: "setup", linkageName: "_ZN146_$LT$core..ops..range..Range$LT$usize$GT$$u20$as$u20$core..iter..adapters..step_by..SpecRangeSetup$LT$core..ops..range..Range$LT$usize$GT$$GT$$GT$5setup17h25c6b2ec23937348E", scope: !655, file: !654, line: 428, type: !657, scopeLine: 428, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !667)
!654 = !DIFile(filename: "library/core/src/iter/adapters/step_by.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "39c98ea49234a887c2fcfc6cf80c4cda")
!655 = !DINamespace(name: "{impl#19}", scope: !656)
!656 = !DINamespace(name: "step_by", scope: !133)
!657 = !DISubroutineType(types: !658)
!658 = !{!659, !659, !22}
!659 = !DICompositeType(tag: DW_TAG_structure_type, name: "Range<usize>", scope: !660, file: !16, size: 128, align: 64, flags: DIFlagPublic, elements: !662, templateParams: !665, identifier: "53448c16a7a0802d59f963f67d6d8fdf")
!660 = !DINamespace(name: "range", scope: !661)
!661 = !DINamespace(name: "ops", scope: !12)
!662 = !{!663, !664}
!663 = !DIDerivedType(tag: DW_TAG_member, name: "start", scope: !659, file: !16, baseType: !22, size: 64, align: 64, flags: DIFlagPublic)
!664 = !DIDerivedType(tag: DW_TAG_member, name: "end", scope: !659, file: !16, baseType: !22, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!665 = !{!666}
!666 = !DITemplateTypeParameter(name: "Idx", type: !22)
!667 = !{!668, !669, !670, !672}
!668 = !DILocalVariable(name: "r", arg: 1, scope: !653, file: !654, line: 428, type: !659)
!669 = !DILocalVariable(name: "step", arg: 2, scope: !653, file: !654, line: 428, type: !22)
!670 = !DILocalVariable(name: "inner_len", scope: !671, file: !654, line: 429, type: !22, align: 64)
!671 = distinct !DILexicalBlock(scope: !653, file: !654, line: 429, column: 17)
!672 = !DILocalVariable(name: "yield_count", scope: !673, file: !654, line: 432, type: !22, align: 64)
!673 = distinct !DILexicalBlock(scope: !671, file: !654, line: 432, column: 17)
!674 = !DILocalVariable(name: "self", arg: 1, scope: !675, file: !676, line: 861, type: !681)
!675 = distinct !DISubprogram(name: "size_hint<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$9size_hint17hef27474266e0aa86E", scope: !677, file: !676, line: 861, type: !679, scopeLine: 861, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !682)
!676 = !DIFile(filename: "library/core/src/iter/range.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "e302cc3146df1591d87c4742d277fd2d")
!677 = !DINamespace(name: "{impl#6}", scope: !678)
!678 = !DINamespace(name: "range", scope: !134)
!679 = !DISubroutineType(types: !680)
!680 = !{!99, !681}
!681 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::ops::range::Range<usize>", baseType: !659, size: 64, align: 64, dwarfAddressSpace: 0)
!682 = !{!674}
!683 = !{!684}
!684 = !DITemplateTypeParameter(name: "A", type: !22)
!685 = !DILocation(line: 861, column: 18, scope: !675, inlinedAt: !686)
!686 = !DILocation(line: 429, column: 35, scope: !653)
!687 = !DILocation(line: 0, scope: !653)
!688 = !DILocalVariable(name: "rhs", arg: 2, scope: !689, file: !690, line: 3657, type: !22)
!689 = distinct !DISubprogram(name: "div_ceil", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$8div_ceil17hfd1dbfda96cee544E", scope: !691, file: !690, line: 3657, type: !693, scopeLine: 3657, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !695)
!690 = !DIFile(filename: "library/core/src/num/uint_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "de2f29a3485fc28d710ba6c3062e6efa")
!691 = !DINamespace(name: "{impl#11}", scope: !692)
!692 = !DINamespace(name: "num", scope: !12)
!693 = !DISubroutineType(types: !694)
!694 = !{!22, !22, !22, !60}
!695 = !{!696, !688, !697, !699}
!696 = !DILocalVariable(name: "self", arg: 1, scope: !689, file: !690, line: 3657, type: !22)
!697 = !DILocalVariable(name: "d", scope: !698, file: !690, line: 3658, type: !22, align: 64)
!698 = distinct !DILexicalBlock(scope: !689, file: !690, line: 3658, column: 13)
!699 = !DILocalVariable(name: "r", scope: !700, file: !690, line: 3659, type: !22, align: 64)
!700 = distinct !DILexicalBlock(scope: !698, file: !690, line: 3659, column: 13)
!701 = !DILocation(line: 0, scope: !689, inlinedAt: !702)
!702 = !DILocation(line: 432, column: 45, scope: !671)
!703 = !DILocation(line: 0, scope: !671)
!704 = !DILocation(line: 3658, column: 21, scope: !689, inlinedAt: !702)
!705 = !DILocation(line: 862, column: 12, scope: !675, inlinedAt: !686)
!706 = !DILocation(line: 0, scope: !698, inlinedAt: !702)
!707 = !DILocation(line: 3659, column: 21, scope: !698, inlinedAt: !702)
!708 = !DILocation(line: 0, scope: !700, inlinedAt: !702)
!709 = !DILocation(line: 3660, column: 16, scope: !700, inlinedAt: !702)
!710 = !DILocation(line: 436, column: 14, scope: !653)
!711 = !DILocation(line: 0, scope: !280)
!712 = !DILocation(line: 1077, column: 5, scope: !280)
!713 = !DILocation(line: 1077, column: 6, scope: !280)
!714 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !721)
!715 = !DINamespace(name: "{impl#58}", scope: !716)
!716 = !DINamespace(name: "impls", scope: !237)
!717 = !DISubroutineType(types: !718)
!718 = !{!719, !720, !720}
!719 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!720 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&usize", baseType: !22, size: 64, align: 64, dwarfAddressSpace: 0)
!721 = !{!722, !723}
!722 = !DILocalVariable(name: "self", arg: 1, scope: !714, file: !236, line: 1916, type: !720)
!723 = !DILocalVariable(name: "other", arg: 2, scope: !714, file: !236, line: 1916, type: !720)
!724 = !DILocation(line: 0, scope: !714)
!725 = !DILocation(line: 1916, column: 50, scope: !714)
!726 = !DILocation(line: 1916, column: 59, scope: !714)
!727 = !DILocation(line: 1916, column: 67, scope: !714)
!728 = distinct !DISubprogram(name: "zip<core::slice::iter::IterMut<f64>, &[f64]>", linkageName: "_ZN4core4iter6traits8iterator8Iterator3zip17h7b7e89dc75443d88E", scope: !730, file: !729, line: 626, type: !733, scopeLine: 626, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !738, retainedNodes: !735)
!729 = !DIFile(filename: "library/core/src/iter/traits/iterator.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "03f316921fc0b2bb7786dd4fa41456f9")
!730 = !DINamespace(name: "Iterator", scope: !731)
!731 = !DINamespace(name: "iterator", scope: !732)
!732 = !DINamespace(name: "traits", scope: !134)
!733 = !DISubroutineType(types: !734)
!734 = !{!368, !371, !157}
!735 = !{!736, !737}
!736 = !DILocalVariable(name: "self", arg: 1, scope: !728, file: !729, line: 626, type: !371)
!737 = !DILocalVariable(name: "other", arg: 2, scope: !728, file: !729, line: 626, type: !157)
!738 = !{!412, !739}
!739 = !DITemplateTypeParameter(name: "U", type: !157)
!740 = !DILocation(line: 0, scope: !728)
!741 = !DILocalVariable(name: "a", arg: 1, scope: !742, file: !130, line: 23, type: !371)
!742 = distinct !DISubprogram(name: "new<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", linkageName: "_ZN4core4iter8adapters3zip16Zip$LT$A$C$B$GT$3new17h094a4c07881e9352E", scope: !368, file: !130, line: 23, type: !366, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !379, declaration: !743, retainedNodes: !744)
!743 = !DISubprogram(name: "new<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", linkageName: "_ZN4core4iter8adapters3zip16Zip$LT$A$C$B$GT$3new17h094a4c07881e9352E", scope: !368, file: !130, line: 23, type: !366, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !379)
!744 = !{!741, !745}
!745 = !DILocalVariable(name: "b", arg: 2, scope: !742, file: !130, line: 23, type: !140)
!746 = !DILocation(line: 0, scope: !742, inlinedAt: !747)
!747 = !DILocation(line: 631, column: 9, scope: !728)
!748 = !DILocalVariable(name: "self", arg: 1, scope: !749, file: !8, line: 25, type: !157)
!749 = distinct !DISubprogram(name: "into_iter<f64>", linkageName: "_ZN4core5slice4iter87_$LT$impl$u20$core..iter..traits..collect..IntoIterator$u20$for$u20$$RF$$u5b$T$u5d$$GT$9into_iter17h19ac5e1904d40ff8E", scope: !750, file: !8, line: 25, type: !751, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !753)
!750 = !DINamespace(name: "{impl#1}", scope: !10)
!751 = !DISubroutineType(types: !752)
!752 = !{!140, !157}
!753 = !{!748}
!754 = !DILocation(line: 0, scope: !749, inlinedAt: !755)
!755 = distinct !DILocation(line: 631, column: 30, scope: !728)
!756 = !DILocalVariable(name: "self", arg: 1, scope: !757, file: !758, line: 1040, type: !157)
!757 = distinct !DISubprogram(name: "iter<f64>", linkageName: "_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$4iter17hf01505bffb92975aE", scope: !759, file: !758, line: 1040, type: !751, scopeLine: 1040, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !760)
!758 = !DIFile(filename: "library/core/src/slice/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "b606e5d97bff599edd0dcbc6067a14f1")
!759 = !DINamespace(name: "{impl#0}", scope: !11)
!760 = !{!756}
!761 = !DILocation(line: 0, scope: !757, inlinedAt: !762)
!762 = distinct !DILocation(line: 26, column: 14, scope: !749, inlinedAt: !755)
!763 = !DILocalVariable(name: "slice", arg: 1, scope: !764, file: !8, line: 96, type: !157)
!764 = distinct !DISubprogram(name: "new<f64>", linkageName: "_ZN4core5slice4iter13Iter$LT$T$GT$3new17h18c3060d35f1f54aE", scope: !140, file: !8, line: 96, type: !751, scopeLine: 96, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, declaration: !765, retainedNodes: !766)
!765 = !DISubprogram(name: "new<f64>", linkageName: "_ZN4core5slice4iter13Iter$LT$T$GT$3new17h18c3060d35f1f54aE", scope: !140, file: !8, line: 96, type: !751, scopeLine: 96, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !40)
!766 = !{!763, !767, !769, !771}
!767 = !DILocalVariable(name: "len", scope: !768, file: !8, line: 97, type: !22, align: 64)
!768 = distinct !DILexicalBlock(scope: !764, file: !8, line: 97, column: 9)
!769 = !DILocalVariable(name: "ptr", scope: !770, file: !8, line: 98, type: !143, align: 64)
!770 = distinct !DILexicalBlock(scope: !768, file: !8, line: 98, column: 9)
!771 = !DILocalVariable(name: "end_or_len", scope: !772, file: !8, line: 101, type: !146, align: 64)
!772 = distinct !DILexicalBlock(scope: !770, file: !8, line: 101, column: 13)
!773 = !DILocation(line: 0, scope: !764, inlinedAt: !774)
!774 = distinct !DILocation(line: 1041, column: 9, scope: !757, inlinedAt: !762)
!775 = !DILocation(line: 0, scope: !768, inlinedAt: !774)
!776 = !DILocalVariable(name: "count", arg: 2, scope: !777, file: !53, line: 927, type: !22)
!777 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$3add17h077a088067b33226E", scope: !54, file: !53, line: 927, type: !57, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !778)
!778 = !{!779, !776}
!779 = !DILocalVariable(name: "self", arg: 1, scope: !777, file: !53, line: 927, type: !59)
!780 = !DILocation(line: 0, scope: !777, inlinedAt: !781)
!781 = distinct !DILocation(line: 102, column: 78, scope: !770, inlinedAt: !774)
!782 = !DILocation(line: 0, scope: !770, inlinedAt: !774)
!783 = !DILocation(line: 961, column: 18, scope: !777, inlinedAt: !781)
!784 = !DILocation(line: 0, scope: !392, inlinedAt: !785)
!785 = distinct !DILocation(line: 591, column: 14, scope: !406, inlinedAt: !786)
!786 = distinct !DILocation(line: 300, column: 30, scope: !365, inlinedAt: !787)
!787 = distinct !DILocation(line: 24, column: 9, scope: !742, inlinedAt: !747)
!788 = !DILocation(line: 0, scope: !406, inlinedAt: !786)
!789 = !DILocation(line: 0, scope: !365, inlinedAt: !787)
!790 = !DILocation(line: 0, scope: !417, inlinedAt: !791)
!791 = distinct !DILocation(line: 887, column: 37, scope: !424, inlinedAt: !792)
!792 = distinct !DILocation(line: 953, column: 32, scope: !429, inlinedAt: !793)
!793 = distinct !DILocation(line: 57, column: 30, scope: !403, inlinedAt: !785)
!794 = !DILocation(line: 0, scope: !403, inlinedAt: !785)
!795 = !DILocation(line: 0, scope: !429, inlinedAt: !793)
!796 = !DILocation(line: 0, scope: !424, inlinedAt: !792)
!797 = !DILocation(line: 0, scope: !418, inlinedAt: !791)
!798 = !DILocation(line: 729, column: 18, scope: !417, inlinedAt: !791)
!799 = !DILocation(line: 0, scope: !440, inlinedAt: !800)
!800 = distinct !DILocation(line: 300, column: 19, scope: !365, inlinedAt: !787)
!801 = !DILocation(line: 0, scope: !280, inlinedAt: !802)
!802 = distinct !DILocation(line: 1575, column: 8, scope: !440, inlinedAt: !800)
!803 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !802)
!804 = !DILocation(line: 0, scope: !386, inlinedAt: !787)
!805 = !DILocation(line: 301, column: 9, scope: !386, inlinedAt: !787)
!806 = !{!807}
!807 = distinct !{!807, !808, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17he90498976cef5e33E: %_0"}
!808 = distinct !{!808, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17he90498976cef5e33E"}
!809 = !DILocation(line: 632, column: 6, scope: !728)
!810 = distinct !DISubprogram(name: "zip<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter6traits8iterator8Iterator3zip17hb7d6d20ce5725295E", scope: !730, file: !729, line: 626, type: !135, scopeLine: 626, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !814, retainedNodes: !811)
!811 = !{!812, !813}
!812 = !DILocalVariable(name: "self", arg: 1, scope: !810, file: !729, line: 626, type: !140)
!813 = !DILocalVariable(name: "other", arg: 2, scope: !810, file: !729, line: 626, type: !154)
!814 = !{!196, !815}
!815 = !DITemplateTypeParameter(name: "U", type: !154)
!816 = !DILocation(line: 299, column: 18, scope: !129, inlinedAt: !817)
!817 = distinct !DILocation(line: 24, column: 9, scope: !818, inlinedAt: !823)
!818 = distinct !DISubprogram(name: "new<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter8adapters3zip16Zip$LT$A$C$B$GT$3new17h64071524c4b3546cE", scope: !137, file: !130, line: 23, type: !135, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !165, declaration: !819, retainedNodes: !820)
!819 = !DISubprogram(name: "new<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter8adapters3zip16Zip$LT$A$C$B$GT$3new17h64071524c4b3546cE", scope: !137, file: !130, line: 23, type: !135, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !165)
!820 = !{!821, !822}
!821 = !DILocalVariable(name: "a", arg: 1, scope: !818, file: !130, line: 23, type: !140)
!822 = !DILocalVariable(name: "b", arg: 2, scope: !818, file: !130, line: 23, type: !154)
!823 = !DILocation(line: 631, column: 9, scope: !810)
!824 = !DILocation(line: 23, column: 38, scope: !818, inlinedAt: !823)
!825 = !DILocation(line: 0, scope: !263, inlinedAt: !826)
!826 = distinct !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !827)
!827 = distinct !DILocation(line: 300, column: 40, scope: !129, inlinedAt: !817)
!828 = !DILocation(line: 0, scope: !249, inlinedAt: !827)
!829 = !DILocation(line: 0, scope: !810)
!830 = !DILocation(line: 626, column: 21, scope: !810)
!831 = !DILocation(line: 0, scope: !818, inlinedAt: !823)
!832 = !DILocalVariable(name: "self", arg: 1, scope: !833, file: !834, line: 322, type: !154)
!833 = distinct !DISubprogram(name: "into_iter<core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E", scope: !835, file: !834, line: 322, type: !837, scopeLine: 322, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !840, retainedNodes: !839)
!834 = !DIFile(filename: "library/core/src/iter/traits/collect.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "35d2b5f35e8dd294396f20d1a263fa6f")
!835 = !DINamespace(name: "{impl#0}", scope: !836)
!836 = !DINamespace(name: "collect", scope: !732)
!837 = !DISubroutineType(types: !838)
!838 = !{!154, !154}
!839 = !{!832}
!840 = !{!841}
!841 = !DITemplateTypeParameter(name: "I", type: !154)
!842 = !DILocation(line: 322, column: 18, scope: !833, inlinedAt: !843)
!843 = distinct !DILocation(line: 631, column: 30, scope: !810)
!844 = !DILocation(line: 323, column: 9, scope: !833, inlinedAt: !843)
!845 = !{!846, !848}
!846 = distinct !{!846, !847, !"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E: %_0"}
!847 = distinct !{!847, !"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E"}
!848 = distinct !{!848, !847, !"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E: %self"}
!849 = !DILocation(line: 0, scope: !129, inlinedAt: !817)
!850 = !{!851}
!851 = distinct !{!851, !852, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE: %_0"}
!852 = distinct !{!852, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE"}
!853 = !DILocation(line: 24, column: 9, scope: !818, inlinedAt: !823)
!854 = !{!855}
!855 = distinct !{!855, !852, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h49b7dde2a288cf8bE: %b"}
!856 = !DILocation(line: 0, scope: !174, inlinedAt: !857)
!857 = distinct !DILocation(line: 591, column: 14, scope: !189, inlinedAt: !858)
!858 = distinct !DILocation(line: 300, column: 30, scope: !129, inlinedAt: !817)
!859 = !DILocation(line: 0, scope: !189, inlinedAt: !858)
!860 = !DILocation(line: 0, scope: !202, inlinedAt: !861)
!861 = distinct !DILocation(line: 887, column: 37, scope: !214, inlinedAt: !862)
!862 = distinct !DILocation(line: 953, column: 32, scope: !221, inlinedAt: !863)
!863 = distinct !DILocation(line: 57, column: 30, scope: !186, inlinedAt: !857)
!864 = !DILocation(line: 0, scope: !186, inlinedAt: !857)
!865 = !DILocation(line: 0, scope: !221, inlinedAt: !863)
!866 = !DILocation(line: 0, scope: !214, inlinedAt: !862)
!867 = !DILocation(line: 0, scope: !204, inlinedAt: !861)
!868 = !DILocation(line: 0, scope: !235, inlinedAt: !869)
!869 = distinct !DILocation(line: 300, column: 19, scope: !129, inlinedAt: !817)
!870 = !DILocation(line: 1905, column: 17, scope: !263, inlinedAt: !826)
!871 = !{!872, !874, !875, !851, !855}
!872 = distinct !{!872, !873, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %_0"}
!873 = distinct !{!873, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE"}
!874 = distinct !{!874, !873, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %self"}
!875 = distinct !{!875, !876, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE: %self"}
!876 = distinct !{!876, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE"}
!877 = !DILocation(line: 729, column: 18, scope: !202, inlinedAt: !861)
!878 = !DILocation(line: 0, scope: !280, inlinedAt: !879)
!879 = distinct !DILocation(line: 1575, column: 8, scope: !235, inlinedAt: !869)
!880 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !879)
!881 = !DILocation(line: 0, scope: !172, inlinedAt: !817)
!882 = !DILocation(line: 301, column: 9, scope: !172, inlinedAt: !817)
!883 = !{!851, !855}
!884 = !DILocation(line: 632, column: 6, scope: !810)
!885 = distinct !DISubprogram(name: "zip<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter6traits8iterator8Iterator3zip17hbf43b946c0b2b589E", scope: !730, file: !729, line: 626, type: !293, scopeLine: 626, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !889, retainedNodes: !886)
!886 = !{!887, !888}
!887 = !DILocalVariable(name: "self", arg: 1, scope: !885, file: !729, line: 626, type: !25)
!888 = !DILocalVariable(name: "other", arg: 2, scope: !885, file: !729, line: 626, type: !154)
!889 = !{!320, !815}
!890 = !DILocation(line: 299, column: 18, scope: !292, inlinedAt: !891)
!891 = distinct !DILocation(line: 24, column: 9, scope: !892, inlinedAt: !897)
!892 = distinct !DISubprogram(name: "new<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter8adapters3zip16Zip$LT$A$C$B$GT$3new17h4866b6703158981bE", scope: !295, file: !130, line: 23, type: !293, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !301, declaration: !893, retainedNodes: !894)
!893 = !DISubprogram(name: "new<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN4core4iter8adapters3zip16Zip$LT$A$C$B$GT$3new17h4866b6703158981bE", scope: !295, file: !130, line: 23, type: !293, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !301)
!894 = !{!895, !896}
!895 = !DILocalVariable(name: "a", arg: 1, scope: !892, file: !130, line: 23, type: !25)
!896 = !DILocalVariable(name: "b", arg: 2, scope: !892, file: !130, line: 23, type: !154)
!897 = !DILocation(line: 631, column: 9, scope: !885)
!898 = !DILocation(line: 23, column: 38, scope: !892, inlinedAt: !897)
!899 = !DILocation(line: 0, scope: !263, inlinedAt: !900)
!900 = distinct !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !901)
!901 = distinct !DILocation(line: 300, column: 40, scope: !292, inlinedAt: !891)
!902 = !DILocation(line: 0, scope: !249, inlinedAt: !901)
!903 = !DILocation(line: 299, column: 12, scope: !292, inlinedAt: !891)
!904 = !DILocation(line: 23, column: 32, scope: !892, inlinedAt: !897)
!905 = !DILocation(line: 0, scope: !96, inlinedAt: !906)
!906 = distinct !DILocation(line: 591, column: 14, scope: !315, inlinedAt: !907)
!907 = distinct !DILocation(line: 300, column: 30, scope: !292, inlinedAt: !891)
!908 = !DILocation(line: 0, scope: !315, inlinedAt: !907)
!909 = !DILocation(line: 626, column: 15, scope: !885)
!910 = !DILocation(line: 626, column: 21, scope: !885)
!911 = !DILocation(line: 631, column: 18, scope: !885)
!912 = !DILocation(line: 0, scope: !892, inlinedAt: !897)
!913 = !DILocation(line: 0, scope: !292, inlinedAt: !891)
!914 = !DILocation(line: 322, column: 18, scope: !833, inlinedAt: !915)
!915 = distinct !DILocation(line: 631, column: 30, scope: !885)
!916 = !DILocation(line: 323, column: 9, scope: !833, inlinedAt: !915)
!917 = !{!918, !920}
!918 = distinct !{!918, !919, !"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E: %_0"}
!919 = distinct !{!919, !"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E"}
!920 = distinct !{!920, !919, !"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17hcd88786c84a57c25E: %self"}
!921 = !{!922}
!922 = distinct !{!922, !923, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE: %_0"}
!923 = distinct !{!923, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE"}
!924 = !DILocation(line: 24, column: 9, scope: !892, inlinedAt: !897)
!925 = !{!926}
!926 = distinct !{!926, !923, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE: %a"}
!927 = !{!928}
!928 = distinct !{!928, !923, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17h6c756ef5ab6d55ccE: %b"}
!929 = !DILocation(line: 2061, column: 17, scope: !96, inlinedAt: !906)
!930 = !{!931, !933, !934, !922, !926, !928}
!931 = distinct !{!931, !932, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE: %_0"}
!932 = distinct !{!932, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE"}
!933 = distinct !{!933, !932, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE: %self"}
!934 = distinct !{!934, !935, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE: %self"}
!935 = distinct !{!935, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17hc2dd74800a26313fE"}
!936 = !DILocation(line: 0, scope: !336, inlinedAt: !937)
!937 = distinct !DILocation(line: 300, column: 19, scope: !292, inlinedAt: !891)
!938 = !DILocation(line: 1905, column: 17, scope: !263, inlinedAt: !900)
!939 = !{!940, !942, !943, !922, !926, !928}
!940 = distinct !{!940, !941, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %_0"}
!941 = distinct !{!941, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE"}
!942 = distinct !{!942, !941, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %self"}
!943 = distinct !{!943, !944, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE: %self"}
!944 = distinct !{!944, !"_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h2bbb402f3cfd63cdE"}
!945 = !DILocation(line: 0, scope: !280, inlinedAt: !946)
!946 = distinct !DILocation(line: 1575, column: 8, scope: !336, inlinedAt: !937)
!947 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !946)
!948 = !DILocation(line: 0, scope: !307, inlinedAt: !891)
!949 = !DILocation(line: 301, column: 9, scope: !307, inlinedAt: !891)
!950 = !{!922, !926}
!951 = !{!922, !928}
!952 = !{!926, !928}
!953 = !DILocation(line: 632, column: 6, scope: !885)
!954 = !DILocation(line: 0, scope: !189)
!955 = !DILocation(line: 0, scope: !174, inlinedAt: !956)
!956 = distinct !DILocation(line: 591, column: 14, scope: !189)
!957 = !DILocation(line: 0, scope: !202, inlinedAt: !958)
!958 = distinct !DILocation(line: 887, column: 37, scope: !214, inlinedAt: !959)
!959 = distinct !DILocation(line: 953, column: 32, scope: !221, inlinedAt: !960)
!960 = distinct !DILocation(line: 57, column: 30, scope: !186, inlinedAt: !956)
!961 = !DILocation(line: 33, column: 72, scope: !174, inlinedAt: !956)
!962 = !{!963}
!963 = distinct !{!963, !964, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17hddb77ec4fe5f04d7E: %self"}
!964 = distinct !{!964, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17hddb77ec4fe5f04d7E"}
!965 = !{!966}
!966 = distinct !{!966, !964, !"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17hddb77ec4fe5f04d7E: %_0"}
!967 = !DILocation(line: 0, scope: !186, inlinedAt: !956)
!968 = !DILocation(line: 0, scope: !221, inlinedAt: !960)
!969 = !DILocation(line: 57, column: 51, scope: !186, inlinedAt: !956)
!970 = !DILocation(line: 0, scope: !214, inlinedAt: !959)
!971 = !DILocation(line: 0, scope: !204, inlinedAt: !958)
!972 = !DILocation(line: 729, column: 18, scope: !202, inlinedAt: !958)
!973 = !DILocation(line: 592, column: 6, scope: !189)
!974 = !DILocation(line: 0, scope: !249)
!975 = !{!976}
!976 = distinct !{!976, !977, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %self"}
!977 = distinct !{!977, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE"}
!978 = !DILocation(line: 591, column: 14, scope: !249)
!979 = !DILocation(line: 0, scope: !263, inlinedAt: !980)
!980 = distinct !DILocation(line: 591, column: 14, scope: !249)
!981 = !DILocation(line: 1905, column: 32, scope: !263, inlinedAt: !980)
!982 = !{!983}
!983 = distinct !{!983, !977, !"_ZN98_$LT$core..slice..iter..ChunksExact$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h206d63277c3b4feaE: %_0"}
!984 = !DILocation(line: 1905, column: 17, scope: !263, inlinedAt: !980)
!985 = !{!983, !976}
!986 = !DILocation(line: 592, column: 6, scope: !249)
!987 = !DILocation(line: 0, scope: !315)
!988 = !{!989}
!989 = distinct !{!989, !990, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE: %self"}
!990 = distinct !{!990, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE"}
!991 = !DILocation(line: 591, column: 14, scope: !315)
!992 = !DILocation(line: 0, scope: !96, inlinedAt: !993)
!993 = distinct !DILocation(line: 591, column: 14, scope: !315)
!994 = !DILocation(line: 2061, column: 32, scope: !96, inlinedAt: !993)
!995 = !{!996}
!996 = distinct !{!996, !990, !"_ZN101_$LT$core..slice..iter..ChunksExactMut$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h4498cd9b000e293aE: %_0"}
!997 = !DILocation(line: 2061, column: 17, scope: !96, inlinedAt: !993)
!998 = !{!996, !989}
!999 = !DILocation(line: 592, column: 6, scope: !315)
!1000 = distinct !DISubprogram(name: "new<core::ops::range::Range<usize>>", linkageName: "_ZN4core4iter8adapters7step_by15StepBy$LT$I$GT$3new17h6ca767f3cf27243aE", scope: !1001, file: !654, line: 34, type: !1008, scopeLine: 34, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !1006, declaration: !1010, retainedNodes: !1011)
!1001 = !DICompositeType(tag: DW_TAG_structure_type, name: "StepBy<core::ops::range::Range<usize>>", scope: !656, file: !16, size: 256, align: 64, flags: DIFlagPublic, elements: !1002, templateParams: !1006, identifier: "d0ea357dd4a734fba82066e5f157990")
!1002 = !{!1003, !1004, !1005}
!1003 = !DIDerivedType(tag: DW_TAG_member, name: "iter", scope: !1001, file: !16, baseType: !659, size: 128, align: 64, flags: DIFlagPrivate)
!1004 = !DIDerivedType(tag: DW_TAG_member, name: "step_minus_one", scope: !1001, file: !16, baseType: !22, size: 64, align: 64, offset: 128, flags: DIFlagPrivate)
!1005 = !DIDerivedType(tag: DW_TAG_member, name: "first_take", scope: !1001, file: !16, baseType: !719, size: 8, align: 8, offset: 192, flags: DIFlagPrivate)
!1006 = !{!1007}
!1007 = !DITemplateTypeParameter(name: "I", type: !659)
!1008 = !DISubroutineType(types: !1009)
!1009 = !{!1001, !659, !22}
!1010 = !DISubprogram(name: "new<core::ops::range::Range<usize>>", linkageName: "_ZN4core4iter8adapters7step_by15StepBy$LT$I$GT$3new17h6ca767f3cf27243aE", scope: !1001, file: !654, line: 34, type: !1008, scopeLine: 34, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !1006)
!1011 = !{!1012, !1013, !1014}
!1012 = !DILocalVariable(name: "iter", arg: 1, scope: !1000, file: !654, line: 34, type: !659)
!1013 = !DILocalVariable(name: "step", arg: 2, scope: !1000, file: !654, line: 34, type: !22)
!1014 = !DILocalVariable(name: "iter", scope: !1015, file: !654, line: 36, type: !659, align: 64)
!1015 = distinct !DILexicalBlock(scope: !1000, file: !654, line: 36, column: 9)
!1016 = !DILocation(line: 0, scope: !1000)
!1017 = !DILocation(line: 35, column: 17, scope: !1000)
!1018 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!1019 = !DILocation(line: 35, column: 9, scope: !1000)
!1020 = !DILocation(line: 0, scope: !653, inlinedAt: !1021)
!1021 = distinct !DILocation(line: 36, column: 20, scope: !1000)
!1022 = !DILocation(line: 0, scope: !689, inlinedAt: !1023)
!1023 = distinct !DILocation(line: 432, column: 45, scope: !671, inlinedAt: !1021)
!1024 = !DILocation(line: 861, column: 18, scope: !675, inlinedAt: !1025)
!1025 = distinct !DILocation(line: 429, column: 35, scope: !653, inlinedAt: !1021)
!1026 = !DILocation(line: 0, scope: !671, inlinedAt: !1021)
!1027 = !DILocation(line: 862, column: 12, scope: !675, inlinedAt: !1025)
!1028 = !DILocation(line: 3658, column: 21, scope: !689, inlinedAt: !1023)
!1029 = !DILocation(line: 0, scope: !698, inlinedAt: !1023)
!1030 = !DILocation(line: 3659, column: 21, scope: !698, inlinedAt: !1023)
!1031 = !DILocation(line: 0, scope: !700, inlinedAt: !1023)
!1032 = !DILocation(line: 3660, column: 16, scope: !700, inlinedAt: !1023)
!1033 = !DILocation(line: 0, scope: !1015)
!1034 = !DILocation(line: 37, column: 40, scope: !1015)
!1035 = !DILocation(line: 37, column: 9, scope: !1015)
!1036 = !DILocation(line: 38, column: 6, scope: !1000)
!1037 = distinct !DISubprogram(name: "chunks_exact<f64>", linkageName: "_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$12chunks_exact17h568b8d74fb04229cE", scope: !759, file: !758, line: 1242, type: !1038, scopeLine: 1242, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !1040)
!1038 = !DISubroutineType(types: !1039)
!1039 = !{!154, !157, !22, !60}
!1040 = !{!1041, !1042}
!1041 = !DILocalVariable(name: "self", arg: 1, scope: !1037, file: !758, line: 1242, type: !157)
!1042 = !DILocalVariable(name: "chunk_size", arg: 2, scope: !1037, file: !758, line: 1242, type: !22)
!1043 = !DILocation(line: 0, scope: !1037)
!1044 = !DILocalVariable(name: "slice", arg: 1, scope: !1045, file: !8, line: 1851, type: !157)
!1045 = distinct !DISubprogram(name: "new<f64>", linkageName: "_ZN4core5slice4iter20ChunksExact$LT$T$GT$3new17hd3fbeccd16723c32E", scope: !154, file: !8, line: 1851, type: !1046, scopeLine: 1851, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, declaration: !1048, retainedNodes: !1049)
!1046 = !DISubroutineType(types: !1047)
!1047 = !{!154, !157, !22}
!1048 = !DISubprogram(name: "new<f64>", linkageName: "_ZN4core5slice4iter20ChunksExact$LT$T$GT$3new17hd3fbeccd16723c32E", scope: !154, file: !8, line: 1851, type: !1046, scopeLine: 1851, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !40)
!1049 = !{!1044, !1050, !1051, !1053, !1055, !1057}
!1050 = !DILocalVariable(name: "chunk_size", arg: 2, scope: !1045, file: !8, line: 1851, type: !22)
!1051 = !DILocalVariable(name: "rem", scope: !1052, file: !8, line: 1852, type: !22, align: 64)
!1052 = distinct !DILexicalBlock(scope: !1045, file: !8, line: 1852, column: 9)
!1053 = !DILocalVariable(name: "fst_len", scope: !1054, file: !8, line: 1853, type: !22, align: 64)
!1054 = distinct !DILexicalBlock(scope: !1052, file: !8, line: 1853, column: 9)
!1055 = !DILocalVariable(name: "fst", scope: !1056, file: !8, line: 1855, type: !157, align: 64)
!1056 = distinct !DILexicalBlock(scope: !1054, file: !8, line: 1855, column: 9)
!1057 = !DILocalVariable(name: "snd", scope: !1056, file: !8, line: 1855, type: !157, align: 64)
!1058 = !DILocation(line: 0, scope: !1045, inlinedAt: !1059)
!1059 = !DILocation(line: 1244, column: 9, scope: !1037)
!1060 = !DILocation(line: 1243, column: 17, scope: !1037)
!1061 = !DILocation(line: 1243, column: 9, scope: !1037)
!1062 = !DILocation(line: 1852, column: 19, scope: !1045, inlinedAt: !1059)
!1063 = !DILocation(line: 0, scope: !1052, inlinedAt: !1059)
!1064 = !DILocation(line: 1853, column: 23, scope: !1052, inlinedAt: !1059)
!1065 = !DILocation(line: 0, scope: !1054, inlinedAt: !1059)
!1066 = !DILocalVariable(name: "self", arg: 1, scope: !1067, file: !758, line: 2038, type: !157)
!1067 = distinct !DISubprogram(name: "split_at_unchecked<f64>", linkageName: "_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$18split_at_unchecked17h64baba48f6543a06E", scope: !759, file: !758, line: 2038, type: !1068, scopeLine: 2038, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !1074)
!1068 = !DISubroutineType(types: !1069)
!1069 = !{!1070, !157, !22, !60}
!1070 = !DICompositeType(tag: DW_TAG_structure_type, name: "(&[f64], &[f64])", file: !16, size: 256, align: 64, elements: !1071, templateParams: !23, identifier: "55d0698526019617cb325d170e5734f3")
!1071 = !{!1072, !1073}
!1072 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !1070, file: !16, baseType: !157, size: 128, align: 64)
!1073 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !1070, file: !16, baseType: !157, size: 128, align: 64, offset: 128)
!1074 = !{!1066, !1075, !1076, !1078}
!1075 = !DILocalVariable(name: "mid", arg: 2, scope: !1067, file: !758, line: 2038, type: !22)
!1076 = !DILocalVariable(name: "len", scope: !1077, file: !758, line: 2043, type: !22, align: 64)
!1077 = distinct !DILexicalBlock(scope: !1067, file: !758, line: 2043, column: 9)
!1078 = !DILocalVariable(name: "ptr", scope: !1079, file: !758, line: 2044, type: !146, align: 64)
!1079 = distinct !DILexicalBlock(scope: !1077, file: !758, line: 2044, column: 9)
!1080 = !DILocation(line: 0, scope: !1067, inlinedAt: !1081)
!1081 = distinct !DILocation(line: 1855, column: 41, scope: !1054, inlinedAt: !1059)
!1082 = !DILocalVariable(name: "count", arg: 2, scope: !1083, file: !203, line: 829, type: !22)
!1083 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$3add17h12e13f606a694c1bE", scope: !205, file: !203, line: 829, type: !526, scopeLine: 829, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !1084)
!1084 = !{!1085, !1082}
!1085 = !DILocalVariable(name: "self", arg: 1, scope: !1083, file: !203, line: 829, type: !146)
!1086 = !DILocation(line: 0, scope: !1083, inlinedAt: !1087)
!1087 = distinct !DILocation(line: 2053, column: 64, scope: !1079, inlinedAt: !1081)
!1088 = !DILocation(line: 0, scope: !1077, inlinedAt: !1081)
!1089 = !DILocation(line: 0, scope: !1079, inlinedAt: !1081)
!1090 = !DILocation(line: 863, column: 18, scope: !1083, inlinedAt: !1087)
!1091 = !DILocation(line: 0, scope: !1056, inlinedAt: !1059)
!1092 = !DILocation(line: 1856, column: 9, scope: !1056, inlinedAt: !1059)
!1093 = !DILocation(line: 1245, column: 6, scope: !1037)
!1094 = distinct !DISubprogram(name: "chunks_exact_mut<f64>", linkageName: "_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E", scope: !759, file: !758, line: 1290, type: !1095, scopeLine: 1290, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !1097)
!1095 = !DISubroutineType(types: !1096)
!1096 = !{!25, !15, !22, !60}
!1097 = !{!1098, !1099}
!1098 = !DILocalVariable(name: "self", arg: 1, scope: !1094, file: !758, line: 1290, type: !15)
!1099 = !DILocalVariable(name: "chunk_size", arg: 2, scope: !1094, file: !758, line: 1290, type: !22)
!1100 = !DILocation(line: 0, scope: !1094)
!1101 = !DILocalVariable(name: "slice", arg: 1, scope: !1102, file: !8, line: 2028, type: !15)
!1102 = distinct !DISubprogram(name: "new<f64>", linkageName: "_ZN4core5slice4iter23ChunksExactMut$LT$T$GT$3new17hd55ace17faa3de79E", scope: !25, file: !8, line: 2028, type: !1103, scopeLine: 2028, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, declaration: !1105, retainedNodes: !1106)
!1103 = !DISubroutineType(types: !1104)
!1104 = !{!25, !15, !22}
!1105 = !DISubprogram(name: "new<f64>", linkageName: "_ZN4core5slice4iter23ChunksExactMut$LT$T$GT$3new17hd55ace17faa3de79E", scope: !25, file: !8, line: 2028, type: !1103, scopeLine: 2028, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !40)
!1106 = !{!1101, !1107, !1108, !1110, !1112, !1114}
!1107 = !DILocalVariable(name: "chunk_size", arg: 2, scope: !1102, file: !8, line: 2028, type: !22)
!1108 = !DILocalVariable(name: "rem", scope: !1109, file: !8, line: 2029, type: !22, align: 64)
!1109 = distinct !DILexicalBlock(scope: !1102, file: !8, line: 2029, column: 9)
!1110 = !DILocalVariable(name: "fst_len", scope: !1111, file: !8, line: 2030, type: !22, align: 64)
!1111 = distinct !DILexicalBlock(scope: !1109, file: !8, line: 2030, column: 9)
!1112 = !DILocalVariable(name: "fst", scope: !1113, file: !8, line: 2032, type: !15, align: 64)
!1113 = distinct !DILexicalBlock(scope: !1111, file: !8, line: 2032, column: 9)
!1114 = !DILocalVariable(name: "snd", scope: !1113, file: !8, line: 2032, type: !15, align: 64)
!1115 = !DILocation(line: 0, scope: !1102, inlinedAt: !1116)
!1116 = !DILocation(line: 1292, column: 9, scope: !1094)
!1117 = !DILocation(line: 1291, column: 17, scope: !1094)
!1118 = !DILocation(line: 1291, column: 9, scope: !1094)
!1119 = !DILocation(line: 2029, column: 19, scope: !1102, inlinedAt: !1116)
!1120 = !DILocation(line: 0, scope: !1109, inlinedAt: !1116)
!1121 = !DILocation(line: 2030, column: 23, scope: !1109, inlinedAt: !1116)
!1122 = !DILocation(line: 0, scope: !1111, inlinedAt: !1116)
!1123 = !DILocalVariable(name: "self", arg: 1, scope: !1124, file: !758, line: 2092, type: !15)
!1124 = distinct !DISubprogram(name: "split_at_mut_unchecked<f64>", linkageName: "_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$22split_at_mut_unchecked17h91ebcd4eec608509E", scope: !759, file: !758, line: 2092, type: !1125, scopeLine: 2092, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !1131)
!1125 = !DISubroutineType(types: !1126)
!1126 = !{!1127, !15, !22, !60}
!1127 = !DICompositeType(tag: DW_TAG_structure_type, name: "(&mut [f64], &mut [f64])", file: !16, size: 256, align: 64, elements: !1128, templateParams: !23, identifier: "dadc7d1c571eaaed75b2ec162460b7")
!1128 = !{!1129, !1130}
!1129 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !1127, file: !16, baseType: !15, size: 128, align: 64)
!1130 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !1127, file: !16, baseType: !15, size: 128, align: 64, offset: 128)
!1131 = !{!1123, !1132, !1133, !1135}
!1132 = !DILocalVariable(name: "mid", arg: 2, scope: !1124, file: !758, line: 2092, type: !22)
!1133 = !DILocalVariable(name: "len", scope: !1134, file: !758, line: 2093, type: !22, align: 64)
!1134 = distinct !DILexicalBlock(scope: !1124, file: !758, line: 2093, column: 9)
!1135 = !DILocalVariable(name: "ptr", scope: !1136, file: !758, line: 2094, type: !59, align: 64)
!1136 = distinct !DILexicalBlock(scope: !1134, file: !758, line: 2094, column: 9)
!1137 = !DILocation(line: 0, scope: !1124, inlinedAt: !1138)
!1138 = distinct !DILocation(line: 2032, column: 41, scope: !1111, inlinedAt: !1116)
!1139 = !DILocalVariable(name: "count", arg: 2, scope: !1140, file: !53, line: 927, type: !22)
!1140 = distinct !DISubprogram(name: "add<f64>", linkageName: "_ZN4core3ptr7mut_ptr31_$LT$impl$u20$$BP$mut$u20$T$GT$3add17h077a088067b33226E", scope: !54, file: !53, line: 927, type: !57, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !40, retainedNodes: !1141)
!1141 = !{!1142, !1139}
!1142 = !DILocalVariable(name: "self", arg: 1, scope: !1140, file: !53, line: 927, type: !59)
!1143 = !DILocation(line: 0, scope: !1140, inlinedAt: !1144)
!1144 = distinct !DILocation(line: 2109, column: 40, scope: !1136, inlinedAt: !1138)
!1145 = !DILocation(line: 0, scope: !1134, inlinedAt: !1138)
!1146 = !DILocation(line: 0, scope: !1136, inlinedAt: !1138)
!1147 = !DILocation(line: 961, column: 18, scope: !1140, inlinedAt: !1144)
!1148 = !DILocation(line: 0, scope: !1113, inlinedAt: !1116)
!1149 = !DILocation(line: 2033, column: 9, scope: !1113, inlinedAt: !1116)
!1150 = !DILocation(line: 1293, column: 6, scope: !1094)
!1151 = !DILocation(line: 0, scope: !1067)
!1152 = !DILocation(line: 0, scope: !1083, inlinedAt: !1153)
!1153 = !DILocation(line: 2053, column: 64, scope: !1079)
!1154 = !DILocation(line: 0, scope: !1077)
!1155 = !DILocation(line: 0, scope: !1079)
!1156 = !DILocation(line: 863, column: 18, scope: !1083, inlinedAt: !1153)
!1157 = !DILocation(line: 2053, column: 74, scope: !1079)
!1158 = !DILocation(line: 2053, column: 18, scope: !1079)
!1159 = !DILocation(line: 2054, column: 6, scope: !1067)
!1160 = !DILocation(line: 0, scope: !1124)
!1161 = !DILocation(line: 0, scope: !1140, inlinedAt: !1162)
!1162 = !DILocation(line: 2109, column: 40, scope: !1136)
!1163 = !DILocation(line: 0, scope: !1134)
!1164 = !DILocation(line: 0, scope: !1136)
!1165 = !DILocation(line: 961, column: 18, scope: !1140, inlinedAt: !1162)
!1166 = !DILocation(line: 2109, column: 50, scope: !1136)
!1167 = !DILocation(line: 2107, column: 13, scope: !1136)
!1168 = !DILocation(line: 2112, column: 6, scope: !1124)
!1169 = !DILocation(line: 0, scope: !749)
!1170 = !DILocation(line: 0, scope: !757, inlinedAt: !1171)
!1171 = !DILocation(line: 26, column: 14, scope: !749)
!1172 = !DILocation(line: 0, scope: !764, inlinedAt: !1173)
!1173 = !DILocation(line: 1041, column: 9, scope: !757, inlinedAt: !1171)
!1174 = !DILocation(line: 0, scope: !768, inlinedAt: !1173)
!1175 = !DILocation(line: 0, scope: !777, inlinedAt: !1176)
!1176 = !DILocation(line: 102, column: 78, scope: !770, inlinedAt: !1173)
!1177 = !DILocation(line: 0, scope: !770, inlinedAt: !1173)
!1178 = !DILocation(line: 961, column: 18, scope: !777, inlinedAt: !1176)
!1179 = !DILocation(line: 27, column: 6, scope: !749)
!1180 = !DILocation(line: 322, column: 18, scope: !833)
!1181 = !DILocation(line: 323, column: 9, scope: !833)
!1182 = !DILocation(line: 324, column: 6, scope: !833)
!1183 = !DILocation(line: 0, scope: !491)
!1184 = !DILocation(line: 429, column: 42, scope: !491)
!1185 = !DILocation(line: 961, column: 18, scope: !504, inlinedAt: !1186)
!1186 = !DILocation(line: 429, column: 60, scope: !491)
!1187 = !DILocation(line: 430, column: 14, scope: !491)
!1188 = !DILocation(line: 0, scope: !174)
!1189 = !DILocation(line: 0, scope: !202, inlinedAt: !1190)
!1190 = !DILocation(line: 887, column: 37, scope: !214, inlinedAt: !1191)
!1191 = !DILocation(line: 953, column: 32, scope: !221, inlinedAt: !1192)
!1192 = !DILocation(line: 57, column: 30, scope: !186)
!1193 = !DILocation(line: 33, column: 72, scope: !174)
!1194 = !DILocation(line: 0, scope: !186)
!1195 = !DILocation(line: 0, scope: !221, inlinedAt: !1192)
!1196 = !DILocation(line: 57, column: 51, scope: !186)
!1197 = !DILocation(line: 0, scope: !214, inlinedAt: !1191)
!1198 = !DILocation(line: 0, scope: !204, inlinedAt: !1190)
!1199 = !DILocation(line: 729, column: 18, scope: !202, inlinedAt: !1190)
!1200 = !DILocation(line: 0, scope: !182)
!1201 = !DILocation(line: 220, column: 17, scope: !182)
!1202 = !DILocation(line: 221, column: 14, scope: !174)
!1203 = !DILocation(line: 0, scope: !508)
!1204 = !DILocation(line: 1933, column: 27, scope: !508)
!1205 = !DILocation(line: 1933, column: 21, scope: !508)
!1206 = !DILocation(line: 0, scope: !515)
!1207 = !DILocation(line: 0, scope: !525, inlinedAt: !1208)
!1208 = !DILocation(line: 1935, column: 49, scope: !515)
!1209 = !DILocation(line: 1935, column: 33, scope: !515)
!1210 = !DILocation(line: 863, column: 18, scope: !525, inlinedAt: !1208)
!1211 = !DILocation(line: 1936, column: 6, scope: !508)
!1212 = !DILocation(line: 0, scope: !263)
!1213 = !DILocation(line: 1905, column: 32, scope: !263)
!1214 = !DILocation(line: 1905, column: 17, scope: !263)
!1215 = !DILocation(line: 0, scope: !269)
!1216 = !DILocation(line: 1906, column: 9, scope: !269)
!1217 = !DILocation(line: 1907, column: 6, scope: !263)
!1218 = distinct !DISubprogram(name: "gemm", scope: !1220, file: !1219, line: 5, type: !1221, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1223)
!1219 = !DIFile(filename: "kernels.rs", directory: ".", checksumkind: CSK_MD5, checksum: "14f18bac6c14c66d507ad16d5d5e5f72")
!1220 = !DINamespace(name: "kernels", scope: null)
!1221 = !DISubroutineType(types: !1222)
!1222 = !{null, !22, !22, !22, !157, !157, !15}
!1223 = !{!1224, !1225, !1226, !1227, !1228, !1229, !1230, !1232, !1234, !1236, !1238, !1240}
!1224 = !DILocalVariable(name: "n", arg: 1, scope: !1218, file: !1219, line: 5, type: !22)
!1225 = !DILocalVariable(name: "m", arg: 2, scope: !1218, file: !1219, line: 5, type: !22)
!1226 = !DILocalVariable(name: "p", arg: 3, scope: !1218, file: !1219, line: 5, type: !22)
!1227 = !DILocalVariable(name: "a", arg: 4, scope: !1218, file: !1219, line: 5, type: !157)
!1228 = !DILocalVariable(name: "b", arg: 5, scope: !1218, file: !1219, line: 5, type: !157)
!1229 = !DILocalVariable(name: "c", arg: 6, scope: !1218, file: !1219, line: 5, type: !15)
!1230 = !DILocalVariable(name: "iter", scope: !1231, file: !1219, line: 6, type: !659, align: 64)
!1231 = distinct !DILexicalBlock(scope: !1218, file: !1219, line: 6, column: 5)
!1232 = !DILocalVariable(name: "i", scope: !1233, file: !1219, line: 6, type: !22, align: 64)
!1233 = distinct !DILexicalBlock(scope: !1231, file: !1219, line: 6, column: 5)
!1234 = !DILocalVariable(name: "iter", scope: !1235, file: !1219, line: 7, type: !659, align: 64)
!1235 = distinct !DILexicalBlock(scope: !1233, file: !1219, line: 7, column: 9)
!1236 = !DILocalVariable(name: "k", scope: !1237, file: !1219, line: 7, type: !22, align: 64)
!1237 = distinct !DILexicalBlock(scope: !1235, file: !1219, line: 7, column: 9)
!1238 = !DILocalVariable(name: "iter", scope: !1239, file: !1219, line: 8, type: !659, align: 64)
!1239 = distinct !DILexicalBlock(scope: !1237, file: !1219, line: 8, column: 13)
!1240 = !DILocalVariable(name: "j", scope: !1241, file: !1219, line: 8, type: !22, align: 64)
!1241 = distinct !DILexicalBlock(scope: !1239, file: !1219, line: 8, column: 13)
!1242 = !DILocalVariable(name: "self", arg: 1, scope: !1243, file: !236, line: 1916, type: !720)
!1243 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1244)
!1244 = !{!1242, !1245}
!1245 = !DILocalVariable(name: "other", arg: 2, scope: !1243, file: !236, line: 1916, type: !720)
!1246 = !DILocation(line: 1916, column: 19, scope: !1243, inlinedAt: !1247)
!1247 = !DILocation(line: 772, column: 12, scope: !1248, inlinedAt: !1262)
!1248 = !DILexicalBlockFile(scope: !1249, file: !676, discriminator: 4)
!1249 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !1254)
!1250 = !DINamespace(name: "{impl#5}", scope: !678)
!1251 = !DISubroutineType(types: !1252)
!1252 = !{!103, !1253}
!1253 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::ops::range::Range<usize>", baseType: !659, size: 64, align: 64, dwarfAddressSpace: 0)
!1254 = !{!1255, !1256, !1258, !1260}
!1255 = !DILocalVariable(name: "self", arg: 1, scope: !1249, file: !676, line: 771, type: !1253)
!1256 = !DILocalVariable(name: "old", scope: !1257, file: !676, line: 773, type: !22, align: 64)
!1257 = distinct !DILexicalBlock(scope: !1249, file: !676, line: 773, column: 13)
!1258 = !DILocalVariable(name: "old", scope: !1259, file: !676, line: 773, type: !22, align: 64)
!1259 = distinct !DILexicalBlock(scope: !1249, file: !676, line: 773, column: 13)
!1260 = !DILocalVariable(name: "old", scope: !1261, file: !676, line: 773, type: !22, align: 64)
!1261 = distinct !DILexicalBlock(scope: !1249, file: !676, line: 773, column: 13)
!1262 = !DILocation(line: 857, column: 14, scope: !1263, inlinedAt: !1267)
!1263 = !DILexicalBlockFile(scope: !1264, file: !676, discriminator: 4)
!1264 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !1265)
!1265 = !{!1266}
!1266 = !DILocalVariable(name: "self", arg: 1, scope: !1264, file: !676, line: 856, type: !1253)
!1267 = !DILocation(line: 8, column: 22, scope: !1268)
!1268 = !DILexicalBlockFile(scope: !1239, file: !1219, discriminator: 2)
!1269 = !DILocation(line: 771, column: 18, scope: !1249, inlinedAt: !1262)
!1270 = !DILocation(line: 856, column: 13, scope: !1264, inlinedAt: !1267)
!1271 = !DILocation(line: 1916, column: 19, scope: !1243, inlinedAt: !1272)
!1272 = !DILocation(line: 772, column: 12, scope: !1273, inlinedAt: !1274)
!1273 = !DILexicalBlockFile(scope: !1249, file: !676, discriminator: 2)
!1274 = !DILocation(line: 857, column: 14, scope: !1275, inlinedAt: !1276)
!1275 = !DILexicalBlockFile(scope: !1264, file: !676, discriminator: 2)
!1276 = !DILocation(line: 7, column: 18, scope: !1277)
!1277 = !DILexicalBlockFile(scope: !1235, file: !1219, discriminator: 2)
!1278 = !DILocation(line: 771, column: 18, scope: !1249, inlinedAt: !1274)
!1279 = !DILocation(line: 856, column: 13, scope: !1264, inlinedAt: !1276)
!1280 = !DILocation(line: 0, scope: !1218)
!1281 = !DILocalVariable(name: "n", scope: !1282, file: !676, line: 211, type: !22, align: 64)
!1282 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1284)
!1283 = !DINamespace(name: "{impl#43}", scope: !678)
!1284 = !{!1285, !1281, !1281, !1281}
!1285 = !DILocalVariable(name: "start", arg: 1, scope: !1282, file: !676, line: 211, type: !22)
!1286 = !DILocation(line: 0, scope: !1282, inlinedAt: !1287)
!1287 = !DILocation(line: 775, column: 35, scope: !1257, inlinedAt: !1288)
!1288 = !DILocation(line: 857, column: 14, scope: !1264, inlinedAt: !1289)
!1289 = !DILocation(line: 6, column: 14, scope: !1290)
!1290 = !DILexicalBlockFile(scope: !1231, file: !1219, discriminator: 2)
!1291 = !DILocalVariable(name: "rhs", scope: !1292, file: !690, line: 832, type: !22, align: 64)
!1292 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1293)
!1293 = !{!1294, !1291, !1291, !1291}
!1294 = !DILocalVariable(name: "self", arg: 1, scope: !1292, file: !690, line: 832, type: !22)
!1295 = !DILocation(line: 0, scope: !1292, inlinedAt: !1296)
!1296 = !DILocation(line: 213, column: 28, scope: !1282, inlinedAt: !1287)
!1297 = !DILocation(line: 0, scope: !1282, inlinedAt: !1298)
!1298 = !DILocation(line: 775, column: 35, scope: !1299, inlinedAt: !1274)
!1299 = !DILexicalBlockFile(scope: !1259, file: !676, discriminator: 2)
!1300 = !DILocation(line: 0, scope: !1292, inlinedAt: !1301)
!1301 = !DILocation(line: 213, column: 28, scope: !1302, inlinedAt: !1298)
!1302 = !DILexicalBlockFile(scope: !1282, file: !676, discriminator: 2)
!1303 = !DILocation(line: 0, scope: !1282, inlinedAt: !1304)
!1304 = !DILocation(line: 775, column: 35, scope: !1305, inlinedAt: !1262)
!1305 = !DILexicalBlockFile(scope: !1261, file: !676, discriminator: 4)
!1306 = !DILocation(line: 0, scope: !1292, inlinedAt: !1307)
!1307 = !DILocation(line: 213, column: 28, scope: !1308, inlinedAt: !1304)
!1308 = !DILexicalBlockFile(scope: !1282, file: !676, discriminator: 4)
!1309 = !DILocation(line: 0, scope: !1231)
!1310 = !DILocation(line: 856, column: 13, scope: !1264, inlinedAt: !1289)
!1311 = !DILocation(line: 771, column: 18, scope: !1249, inlinedAt: !1288)
!1312 = !DILocation(line: 1916, column: 19, scope: !1243, inlinedAt: !1313)
!1313 = !DILocation(line: 772, column: 12, scope: !1249, inlinedAt: !1288)
!1314 = !DILocation(line: 1916, column: 26, scope: !1243, inlinedAt: !1313)
!1315 = !DILocation(line: 1916, column: 50, scope: !1243, inlinedAt: !1313)
!1316 = distinct !{!1316, !1317}
!1317 = !{!"llvm.loop.unroll.disable"}
!1318 = !DILocation(line: 13, column: 2, scope: !1218)
!1319 = !DILocation(line: 0, scope: !1257, inlinedAt: !1288)
!1320 = !DILocation(line: 844, column: 17, scope: !1292, inlinedAt: !1296)
!1321 = !DILocation(line: 0, scope: !1233)
!1322 = !DILocation(line: 0, scope: !1235)
!1323 = !DILocation(line: 1916, column: 26, scope: !1243, inlinedAt: !1272)
!1324 = !DILocation(line: 772, column: 12, scope: !1249, inlinedAt: !1274)
!1325 = !DILocation(line: 1916, column: 50, scope: !1243, inlinedAt: !1272)
!1326 = distinct !{!1326, !1317}
!1327 = !DILocation(line: 0, scope: !1259, inlinedAt: !1274)
!1328 = !DILocation(line: 844, column: 17, scope: !1292, inlinedAt: !1301)
!1329 = !DILocation(line: 0, scope: !1237)
!1330 = !DILocation(line: 0, scope: !1239)
!1331 = !DILocation(line: 1916, column: 26, scope: !1243, inlinedAt: !1247)
!1332 = !DILocation(line: 772, column: 12, scope: !1249, inlinedAt: !1262)
!1333 = !DILocation(line: 9, column: 33, scope: !1241)
!1334 = !DILocation(line: 0, scope: !1261, inlinedAt: !1262)
!1335 = !DILocation(line: 844, column: 17, scope: !1292, inlinedAt: !1307)
!1336 = !DILocation(line: 0, scope: !1241)
!1337 = !DILocation(line: 9, column: 50, scope: !1241)
!1338 = !DILocation(line: 9, column: 48, scope: !1241)
!1339 = !DILocation(line: 9, column: 19, scope: !1241)
!1340 = !DILocation(line: 9, column: 17, scope: !1241)
!1341 = !DILocation(line: 1916, column: 50, scope: !1243, inlinedAt: !1247)
!1342 = distinct !{!1342, !1317}
!1343 = distinct !DISubprogram(name: "gemm_fixed", scope: !1220, file: !1219, line: 17, type: !1344, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1352)
!1344 = !DISubroutineType(types: !1345)
!1345 = !{null, !1346, !1346, !1351}
!1346 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&[[f64; 256]; 256]", baseType: !1347, size: 64, align: 64, dwarfAddressSpace: 0)
!1347 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1348, size: 4194304, align: 64, elements: !1349)
!1348 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, size: 16384, align: 64, elements: !1349)
!1349 = !{!1350}
!1350 = !DISubrange(count: 256, lowerBound: 0)
!1351 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut [[f64; 256]; 256]", baseType: !1347, size: 64, align: 64, dwarfAddressSpace: 0)
!1352 = !{!1353, !1354, !1355, !1356, !1358, !1360, !1362, !1364, !1366}
!1353 = !DILocalVariable(name: "a", arg: 1, scope: !1343, file: !1219, line: 17, type: !1346)
!1354 = !DILocalVariable(name: "b", arg: 2, scope: !1343, file: !1219, line: 17, type: !1346)
!1355 = !DILocalVariable(name: "c", arg: 3, scope: !1343, file: !1219, line: 17, type: !1351)
!1356 = !DILocalVariable(name: "iter", scope: !1357, file: !1219, line: 18, type: !659, align: 64)
!1357 = distinct !DILexicalBlock(scope: !1343, file: !1219, line: 18, column: 5)
!1358 = !DILocalVariable(name: "i", scope: !1359, file: !1219, line: 18, type: !22, align: 64)
!1359 = distinct !DILexicalBlock(scope: !1357, file: !1219, line: 18, column: 5)
!1360 = !DILocalVariable(name: "iter", scope: !1361, file: !1219, line: 19, type: !659, align: 64)
!1361 = distinct !DILexicalBlock(scope: !1359, file: !1219, line: 19, column: 9)
!1362 = !DILocalVariable(name: "k", scope: !1363, file: !1219, line: 19, type: !22, align: 64)
!1363 = distinct !DILexicalBlock(scope: !1361, file: !1219, line: 19, column: 9)
!1364 = !DILocalVariable(name: "iter", scope: !1365, file: !1219, line: 20, type: !659, align: 64)
!1365 = distinct !DILexicalBlock(scope: !1363, file: !1219, line: 20, column: 13)
!1366 = !DILocalVariable(name: "j", scope: !1367, file: !1219, line: 20, type: !22, align: 64)
!1367 = distinct !DILexicalBlock(scope: !1365, file: !1219, line: 20, column: 13)
!1368 = !DILocalVariable(name: "self", arg: 1, scope: !1369, file: !236, line: 1916, type: !720)
!1369 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1370)
!1370 = !{!1368, !1371}
!1371 = !DILocalVariable(name: "other", arg: 2, scope: !1369, file: !236, line: 1916, type: !720)
!1372 = !DILocation(line: 1916, column: 19, scope: !1369, inlinedAt: !1373)
!1373 = !DILocation(line: 772, column: 12, scope: !1374, inlinedAt: !1384)
!1374 = !DILexicalBlockFile(scope: !1375, file: !676, discriminator: 4)
!1375 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !1376)
!1376 = !{!1377, !1378, !1380, !1382}
!1377 = !DILocalVariable(name: "self", arg: 1, scope: !1375, file: !676, line: 771, type: !1253)
!1378 = !DILocalVariable(name: "old", scope: !1379, file: !676, line: 773, type: !22, align: 64)
!1379 = distinct !DILexicalBlock(scope: !1375, file: !676, line: 773, column: 13)
!1380 = !DILocalVariable(name: "old", scope: !1381, file: !676, line: 773, type: !22, align: 64)
!1381 = distinct !DILexicalBlock(scope: !1375, file: !676, line: 773, column: 13)
!1382 = !DILocalVariable(name: "old", scope: !1383, file: !676, line: 773, type: !22, align: 64)
!1383 = distinct !DILexicalBlock(scope: !1375, file: !676, line: 773, column: 13)
!1384 = !DILocation(line: 857, column: 14, scope: !1385, inlinedAt: !1389)
!1385 = !DILexicalBlockFile(scope: !1386, file: !676, discriminator: 4)
!1386 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !1387)
!1387 = !{!1388}
!1388 = !DILocalVariable(name: "self", arg: 1, scope: !1386, file: !676, line: 856, type: !1253)
!1389 = !DILocation(line: 20, column: 22, scope: !1390)
!1390 = !DILexicalBlockFile(scope: !1365, file: !1219, discriminator: 2)
!1391 = !DILocation(line: 771, column: 18, scope: !1375, inlinedAt: !1384)
!1392 = !DILocation(line: 856, column: 13, scope: !1386, inlinedAt: !1389)
!1393 = !DILocation(line: 1916, column: 19, scope: !1369, inlinedAt: !1394)
!1394 = !DILocation(line: 772, column: 12, scope: !1395, inlinedAt: !1396)
!1395 = !DILexicalBlockFile(scope: !1375, file: !676, discriminator: 2)
!1396 = !DILocation(line: 857, column: 14, scope: !1397, inlinedAt: !1398)
!1397 = !DILexicalBlockFile(scope: !1386, file: !676, discriminator: 2)
!1398 = !DILocation(line: 19, column: 18, scope: !1399)
!1399 = !DILexicalBlockFile(scope: !1361, file: !1219, discriminator: 2)
!1400 = !DILocation(line: 771, column: 18, scope: !1375, inlinedAt: !1396)
!1401 = !DILocation(line: 856, column: 13, scope: !1386, inlinedAt: !1398)
!1402 = !DILocation(line: 1916, column: 19, scope: !1369, inlinedAt: !1403)
!1403 = !DILocation(line: 772, column: 12, scope: !1375, inlinedAt: !1404)
!1404 = !DILocation(line: 857, column: 14, scope: !1386, inlinedAt: !1405)
!1405 = !DILocation(line: 18, column: 14, scope: !1406)
!1406 = !DILexicalBlockFile(scope: !1357, file: !1219, discriminator: 2)
!1407 = !DILocation(line: 771, column: 18, scope: !1375, inlinedAt: !1404)
!1408 = !DILocation(line: 856, column: 13, scope: !1386, inlinedAt: !1405)
!1409 = !DILocation(line: 0, scope: !1343)
!1410 = !DILocalVariable(name: "n", scope: !1411, file: !676, line: 211, type: !22, align: 64)
!1411 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1412)
!1412 = !{!1413, !1410, !1410, !1410}
!1413 = !DILocalVariable(name: "start", arg: 1, scope: !1411, file: !676, line: 211, type: !22)
!1414 = !DILocation(line: 0, scope: !1411, inlinedAt: !1415)
!1415 = !DILocation(line: 775, column: 35, scope: !1379, inlinedAt: !1404)
!1416 = !DILocalVariable(name: "rhs", scope: !1417, file: !690, line: 832, type: !22, align: 64)
!1417 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1418)
!1418 = !{!1419, !1416, !1416, !1416}
!1419 = !DILocalVariable(name: "self", arg: 1, scope: !1417, file: !690, line: 832, type: !22)
!1420 = !DILocation(line: 0, scope: !1417, inlinedAt: !1421)
!1421 = !DILocation(line: 213, column: 28, scope: !1411, inlinedAt: !1415)
!1422 = !DILocation(line: 0, scope: !1411, inlinedAt: !1423)
!1423 = !DILocation(line: 775, column: 35, scope: !1424, inlinedAt: !1396)
!1424 = !DILexicalBlockFile(scope: !1381, file: !676, discriminator: 2)
!1425 = !DILocation(line: 0, scope: !1417, inlinedAt: !1426)
!1426 = !DILocation(line: 213, column: 28, scope: !1427, inlinedAt: !1423)
!1427 = !DILexicalBlockFile(scope: !1411, file: !676, discriminator: 2)
!1428 = !DILocation(line: 0, scope: !1411, inlinedAt: !1429)
!1429 = !DILocation(line: 775, column: 35, scope: !1430, inlinedAt: !1384)
!1430 = !DILexicalBlockFile(scope: !1383, file: !676, discriminator: 4)
!1431 = !DILocation(line: 0, scope: !1417, inlinedAt: !1432)
!1432 = !DILocation(line: 213, column: 28, scope: !1433, inlinedAt: !1429)
!1433 = !DILexicalBlockFile(scope: !1411, file: !676, discriminator: 4)
!1434 = !DILocation(line: 0, scope: !1357)
!1435 = !DILocation(line: 1916, column: 26, scope: !1369, inlinedAt: !1403)
!1436 = !DILocation(line: 844, column: 17, scope: !1417, inlinedAt: !1421)
!1437 = !DILocation(line: 1916, column: 50, scope: !1369, inlinedAt: !1403)
!1438 = distinct !{!1438, !1317}
!1439 = !DILocation(line: 25, column: 2, scope: !1343)
!1440 = !DILocation(line: 0, scope: !1379, inlinedAt: !1404)
!1441 = !DILocation(line: 0, scope: !1359)
!1442 = !DILocation(line: 0, scope: !1361)
!1443 = !DILocation(line: 1916, column: 26, scope: !1369, inlinedAt: !1394)
!1444 = !DILocation(line: 772, column: 12, scope: !1375, inlinedAt: !1396)
!1445 = !DILocation(line: 844, column: 17, scope: !1417, inlinedAt: !1426)
!1446 = !DILocation(line: 1916, column: 50, scope: !1369, inlinedAt: !1394)
!1447 = distinct !{!1447, !1317}
!1448 = !DILocation(line: 0, scope: !1381, inlinedAt: !1396)
!1449 = !DILocation(line: 0, scope: !1363)
!1450 = !DILocation(line: 0, scope: !1365)
!1451 = !DILocation(line: 1916, column: 26, scope: !1369, inlinedAt: !1373)
!1452 = !DILocation(line: 772, column: 12, scope: !1375, inlinedAt: !1384)
!1453 = !DILocation(line: 0, scope: !1383, inlinedAt: !1384)
!1454 = !DILocation(line: 844, column: 17, scope: !1417, inlinedAt: !1432)
!1455 = !DILocation(line: 0, scope: !1367)
!1456 = !DILocation(line: 21, column: 38, scope: !1367)
!1457 = !DILocation(line: 21, column: 28, scope: !1367)
!1458 = !DILocation(line: 21, column: 17, scope: !1367)
!1459 = !DILocation(line: 1916, column: 50, scope: !1369, inlinedAt: !1373)
!1460 = distinct !{!1460, !1317}
!1461 = distinct !DISubprogram(name: "gemm_iter", scope: !1220, file: !1219, line: 29, type: !1462, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1464)
!1462 = !DISubroutineType(types: !1463)
!1463 = !{null, !22, !22, !157, !157, !15}
!1464 = !{!1465, !1466, !1467, !1468, !1469, !1470, !1472, !1474, !1475, !1477, !1479, !1480, !1482, !1484}
!1465 = !DILocalVariable(name: "m", arg: 1, scope: !1461, file: !1219, line: 29, type: !22)
!1466 = !DILocalVariable(name: "p", arg: 2, scope: !1461, file: !1219, line: 29, type: !22)
!1467 = !DILocalVariable(name: "a", arg: 3, scope: !1461, file: !1219, line: 29, type: !157)
!1468 = !DILocalVariable(name: "b", arg: 4, scope: !1461, file: !1219, line: 29, type: !157)
!1469 = !DILocalVariable(name: "c", arg: 5, scope: !1461, file: !1219, line: 29, type: !15)
!1470 = !DILocalVariable(name: "iter", scope: !1471, file: !1219, line: 30, type: !295, align: 64)
!1471 = distinct !DILexicalBlock(scope: !1461, file: !1219, line: 30, column: 5)
!1472 = !DILocalVariable(name: "c_row", scope: !1473, file: !1219, line: 30, type: !15, align: 64)
!1473 = distinct !DILexicalBlock(scope: !1471, file: !1219, line: 30, column: 5)
!1474 = !DILocalVariable(name: "a_row", scope: !1473, file: !1219, line: 30, type: !157, align: 64)
!1475 = !DILocalVariable(name: "iter", scope: !1476, file: !1219, line: 31, type: !137, align: 64)
!1476 = distinct !DILexicalBlock(scope: !1473, file: !1219, line: 31, column: 9)
!1477 = !DILocalVariable(name: "x", scope: !1478, file: !1219, line: 31, type: !152, align: 64)
!1478 = distinct !DILexicalBlock(scope: !1476, file: !1219, line: 31, column: 9)
!1479 = !DILocalVariable(name: "b_row", scope: !1478, file: !1219, line: 31, type: !157, align: 64)
!1480 = !DILocalVariable(name: "iter", scope: !1481, file: !1219, line: 32, type: !368, align: 64)
!1481 = distinct !DILexicalBlock(scope: !1478, file: !1219, line: 32, column: 13)
!1482 = !DILocalVariable(name: "z", scope: !1483, file: !1219, line: 32, type: !39, align: 64)
!1483 = distinct !DILexicalBlock(scope: !1481, file: !1219, line: 32, column: 13)
!1484 = !DILocalVariable(name: "y", scope: !1483, file: !1219, line: 32, type: !152, align: 64)
!1485 = !DILocation(line: 0, scope: !569, inlinedAt: !1486)
!1486 = distinct !DILocation(line: 313, column: 30, scope: !562, inlinedAt: !1487)
!1487 = distinct !DILocation(line: 85, column: 9, scope: !1488, inlinedAt: !1492)
!1488 = distinct !DISubprogram(name: "next<core::slice::iter::IterMut<f64>, core::slice::iter::Iter<f64>>", linkageName: "_ZN102_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h6f6aad59e95aa8bcE", scope: !1489, file: !130, line: 84, type: !539, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !379, retainedNodes: !1490)
!1489 = !DINamespace(name: "{impl#1}", scope: !132)
!1490 = !{!1491}
!1491 = !DILocalVariable(name: "self", arg: 1, scope: !1488, file: !130, line: 84, type: !558)
!1492 = !DILocation(line: 32, column: 27, scope: !1493)
!1493 = !DILexicalBlockFile(scope: !1481, file: !1219, discriminator: 2)
!1494 = !DILocation(line: 0, scope: !538, inlinedAt: !1487)
!1495 = !DILocation(line: 0, scope: !1488, inlinedAt: !1492)
!1496 = !DILocation(line: 0, scope: !491, inlinedAt: !1497)
!1497 = distinct !DILocation(line: 313, column: 30, scope: !484, inlinedAt: !1498)
!1498 = distinct !DILocation(line: 85, column: 9, scope: !1499, inlinedAt: !1502)
!1499 = distinct !DISubprogram(name: "next<core::slice::iter::Iter<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN102_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h7a522c7457267cb4E", scope: !1489, file: !130, line: 84, type: !461, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !165, retainedNodes: !1500)
!1500 = !{!1501}
!1501 = !DILocalVariable(name: "self", arg: 1, scope: !1499, file: !130, line: 84, type: !480)
!1502 = !DILocation(line: 31, column: 27, scope: !1503)
!1503 = !DILexicalBlockFile(scope: !1476, file: !1219, discriminator: 2)
!1504 = !DILocation(line: 0, scope: !460, inlinedAt: !1498)
!1505 = !DILocation(line: 0, scope: !1499, inlinedAt: !1502)
!1506 = !DILocation(line: 0, scope: !7, inlinedAt: !1507)
!1507 = distinct !DILocation(line: 313, column: 30, scope: !619, inlinedAt: !1508)
!1508 = distinct !DILocation(line: 85, column: 9, scope: !1509, inlinedAt: !1512)
!1509 = distinct !DISubprogram(name: "next<core::slice::iter::ChunksExactMut<f64>, core::slice::iter::ChunksExact<f64>>", linkageName: "_ZN102_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17hc0a799995e6a65caE", scope: !1489, file: !130, line: 84, type: !596, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !301, retainedNodes: !1510)
!1510 = !{!1511}
!1511 = !DILocalVariable(name: "self", arg: 1, scope: !1509, file: !130, line: 84, type: !615)
!1512 = !DILocation(line: 30, column: 27, scope: !1513)
!1513 = !DILexicalBlockFile(scope: !1471, file: !1219, discriminator: 2)
!1514 = !DILocation(line: 0, scope: !595, inlinedAt: !1508)
!1515 = !DILocation(line: 0, scope: !1509, inlinedAt: !1512)
!1516 = !DILocation(line: 0, scope: !315, inlinedAt: !1517)
!1517 = distinct !DILocation(line: 300, column: 30, scope: !292, inlinedAt: !1518)
!1518 = distinct !DILocation(line: 24, column: 9, scope: !892, inlinedAt: !1519)
!1519 = distinct !DILocation(line: 631, column: 9, scope: !885, inlinedAt: !1520)
!1520 = distinct !DILocation(line: 30, column: 49, scope: !1461)
!1521 = !DILocation(line: 0, scope: !96, inlinedAt: !1522)
!1522 = distinct !DILocation(line: 591, column: 14, scope: !315, inlinedAt: !1517)
!1523 = !DILocation(line: 0, scope: !1461)
!1524 = !DILocation(line: 0, scope: !1094, inlinedAt: !1525)
!1525 = distinct !DILocation(line: 30, column: 29, scope: !1461)
!1526 = !DILocation(line: 1291, column: 17, scope: !1094, inlinedAt: !1525)
!1527 = !DILocation(line: 1291, column: 9, scope: !1094, inlinedAt: !1525)
!1528 = !{!1529, !1531}
!1529 = distinct !{!1529, !1530, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E: %_0"}
!1530 = distinct !{!1530, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E"}
!1531 = distinct !{!1531, !1530, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$16chunks_exact_mut17ha7442dea177fae43E: %self.0"}
!1532 = !DILocation(line: 0, scope: !292, inlinedAt: !1518)
!1533 = !DILocation(line: 0, scope: !892, inlinedAt: !1519)
!1534 = !DILocation(line: 0, scope: !885, inlinedAt: !1520)
!1535 = !DILocation(line: 0, scope: !1037, inlinedAt: !1536)
!1536 = distinct !DILocation(line: 30, column: 55, scope: !1461)
!1537 = !DILocation(line: 1243, column: 17, scope: !1037, inlinedAt: !1536)
!1538 = !DILocation(line: 1243, column: 9, scope: !1037, inlinedAt: !1536)
!1539 = !{!1540, !1542}
!1540 = distinct !{!1540, !1541, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$12chunks_exact17h568b8d74fb04229cE: %_0"}
!1541 = distinct !{!1541, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$12chunks_exact17h568b8d74fb04229cE"}
!1542 = distinct !{!1542, !1541, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$12chunks_exact17h568b8d74fb04229cE: %self.0"}
!1543 = !DILocation(line: 299, column: 18, scope: !292, inlinedAt: !1518)
!1544 = !DILocation(line: 23, column: 38, scope: !892, inlinedAt: !1519)
!1545 = !DILocation(line: 0, scope: !336, inlinedAt: !1546)
!1546 = distinct !DILocation(line: 300, column: 19, scope: !292, inlinedAt: !1518)
!1547 = !DILocation(line: 0, scope: !249, inlinedAt: !1548)
!1548 = distinct !DILocation(line: 300, column: 40, scope: !292, inlinedAt: !1518)
!1549 = !DILocation(line: 0, scope: !263, inlinedAt: !1550)
!1550 = distinct !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !1548)
!1551 = !DILocation(line: 2061, column: 17, scope: !96, inlinedAt: !1522)
!1552 = !DILocation(line: 1905, column: 17, scope: !263, inlinedAt: !1550)
!1553 = !DILocation(line: 0, scope: !280, inlinedAt: !1554)
!1554 = distinct !DILocation(line: 1575, column: 8, scope: !336, inlinedAt: !1546)
!1555 = !DILocation(line: 1077, column: 5, scope: !280, inlinedAt: !1554)
!1556 = !DILocation(line: 0, scope: !1471)
!1557 = !DILocation(line: 306, column: 12, scope: !595, inlinedAt: !1508)
!1558 = distinct !{!1558, !1317}
!1559 = !DILocation(line: 0, scope: !619, inlinedAt: !1508)
!1560 = !DILocation(line: 310, column: 13, scope: !619, inlinedAt: !1508)
!1561 = !DILocation(line: 2090, column: 21, scope: !7, inlinedAt: !1507)
!1562 = !DILocation(line: 0, scope: !46, inlinedAt: !1507)
!1563 = !DILocation(line: 0, scope: !52, inlinedAt: !1564)
!1564 = distinct !DILocation(line: 2092, column: 57, scope: !46, inlinedAt: !1507)
!1565 = !DILocation(line: 961, column: 18, scope: !52, inlinedAt: !1564)
!1566 = !DILocation(line: 0, scope: !508, inlinedAt: !1567)
!1567 = distinct !DILocation(line: 313, column: 66, scope: !619, inlinedAt: !1508)
!1568 = !DILocation(line: 1933, column: 21, scope: !508, inlinedAt: !1567)
!1569 = !DILocation(line: 0, scope: !515, inlinedAt: !1567)
!1570 = !DILocation(line: 0, scope: !525, inlinedAt: !1571)
!1571 = distinct !DILocation(line: 1935, column: 49, scope: !515, inlinedAt: !1567)
!1572 = !DILocation(line: 863, column: 18, scope: !525, inlinedAt: !1571)
!1573 = !DILocation(line: 0, scope: !1473)
!1574 = !DILocation(line: 0, scope: !1037, inlinedAt: !1575)
!1575 = distinct !DILocation(line: 31, column: 46, scope: !1473)
!1576 = !DILocation(line: 0, scope: !249, inlinedAt: !1577)
!1577 = distinct !DILocation(line: 300, column: 40, scope: !129, inlinedAt: !1578)
!1578 = distinct !DILocation(line: 24, column: 9, scope: !818, inlinedAt: !1579)
!1579 = distinct !DILocation(line: 631, column: 9, scope: !810, inlinedAt: !1580)
!1580 = distinct !DILocation(line: 31, column: 40, scope: !1473)
!1581 = !DILocation(line: 0, scope: !263, inlinedAt: !1582)
!1582 = distinct !DILocation(line: 591, column: 14, scope: !249, inlinedAt: !1577)
!1583 = !DILocation(line: 0, scope: !280, inlinedAt: !1584)
!1584 = distinct !DILocation(line: 1575, column: 8, scope: !235, inlinedAt: !1585)
!1585 = distinct !DILocation(line: 300, column: 19, scope: !129, inlinedAt: !1578)
!1586 = !DILocation(line: 0, scope: !1476)
!1587 = !DILocation(line: 306, column: 12, scope: !460, inlinedAt: !1498)
!1588 = !DILocation(line: 37, column: 2, scope: !1461)
!1589 = !DILocation(line: 310, column: 13, scope: !484, inlinedAt: !1498)
!1590 = distinct !{!1590, !1317}
!1591 = !DILocation(line: 0, scope: !484, inlinedAt: !1498)
!1592 = !DILocation(line: 961, column: 18, scope: !504, inlinedAt: !1593)
!1593 = distinct !DILocation(line: 429, column: 60, scope: !491, inlinedAt: !1497)
!1594 = !DILocation(line: 0, scope: !508, inlinedAt: !1595)
!1595 = distinct !DILocation(line: 313, column: 66, scope: !484, inlinedAt: !1498)
!1596 = !DILocation(line: 1933, column: 21, scope: !508, inlinedAt: !1595)
!1597 = !DILocation(line: 0, scope: !515, inlinedAt: !1595)
!1598 = !DILocation(line: 0, scope: !525, inlinedAt: !1599)
!1599 = distinct !DILocation(line: 1935, column: 49, scope: !515, inlinedAt: !1595)
!1600 = !DILocation(line: 863, column: 18, scope: !525, inlinedAt: !1599)
!1601 = !DILocation(line: 0, scope: !1478)
!1602 = !DILocalVariable(name: "self", arg: 1, scope: !1603, file: !1604, line: 49, type: !152)
!1603 = distinct !DISubprogram(name: "mul", linkageName: "_ZN49_$LT$$RF$f64$u20$as$u20$core..ops..arith..Mul$GT$3mul17h3e136057a69dd247E", scope: !1605, file: !1604, line: 49, type: !1607, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1609)
!1604 = !DIFile(filename: "library/core/src/internal_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "9ec673d06a3eb53c47178443a566ec32")
!1605 = !DINamespace(name: "{impl#188}", scope: !1606)
!1606 = !DINamespace(name: "arith", scope: !661)
!1607 = !DISubroutineType(types: !1608)
!1608 = !{!20, !152, !152, !60}
!1609 = !{!1602, !1610}
!1610 = !DILocalVariable(name: "other", arg: 2, scope: !1603, file: !1604, line: 49, type: !152)
!1611 = !DILocation(line: 0, scope: !1603, inlinedAt: !1612)
!1612 = !DILocation(line: 33, column: 23, scope: !1483)
!1613 = !DILocation(line: 0, scope: !280, inlinedAt: !1614)
!1614 = distinct !DILocation(line: 1575, column: 8, scope: !440, inlinedAt: !1615)
!1615 = distinct !DILocation(line: 300, column: 19, scope: !365, inlinedAt: !1616)
!1616 = distinct !DILocation(line: 24, column: 9, scope: !742, inlinedAt: !1617)
!1617 = distinct !DILocation(line: 631, column: 9, scope: !728, inlinedAt: !1618)
!1618 = distinct !DILocation(line: 32, column: 44, scope: !1478)
!1619 = !DILocation(line: 0, scope: !1481)
!1620 = !DILocation(line: 306, column: 12, scope: !538, inlinedAt: !1487)
!1621 = !DILocation(line: 0, scope: !562, inlinedAt: !1487)
!1622 = !DILocation(line: 310, column: 13, scope: !562, inlinedAt: !1487)
!1623 = !DILocation(line: 961, column: 18, scope: !582, inlinedAt: !1624)
!1624 = distinct !DILocation(line: 429, column: 60, scope: !569, inlinedAt: !1486)
!1625 = !DILocation(line: 0, scope: !491, inlinedAt: !1626)
!1626 = distinct !DILocation(line: 313, column: 66, scope: !562, inlinedAt: !1487)
!1627 = !DILocation(line: 961, column: 18, scope: !504, inlinedAt: !1628)
!1628 = distinct !DILocation(line: 429, column: 60, scope: !491, inlinedAt: !1626)
!1629 = !DILocation(line: 0, scope: !1483)
!1630 = !DILocation(line: 50, column: 38, scope: !1603, inlinedAt: !1612)
!1631 = !DILocation(line: 352, column: 45, scope: !1632, inlinedAt: !1637)
!1632 = distinct !DISubprogram(name: "mul", linkageName: "_ZN45_$LT$f64$u20$as$u20$core..ops..arith..Mul$GT$3mul17hc64c9a075899bde0E", scope: !1634, file: !1633, line: 352, type: !1635, scopeLine: 352, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23)
!1633 = !DIFile(filename: "library/core/src/ops/arith.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "82a843efd6957c9872d7564e4a5df756")
!1634 = !DINamespace(name: "{impl#142}", scope: !1606)
!1635 = !DISubroutineType(types: !1636)
!1636 = !{!20, !20, !20, !60}
!1637 = !DILocation(line: 50, column: 17, scope: !1603, inlinedAt: !1612)
!1638 = !DILocation(line: 33, column: 17, scope: !1483)
!1639 = distinct !{!1639, !1317}
!1640 = distinct !DISubprogram(name: "jacobi2d", scope: !1220, file: !1219, line: 40, type: !1641, scopeLine: 40, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1643)
!1641 = !DISubroutineType(types: !1642)
!1642 = !{null, !22, !157, !15}
!1643 = !{!1644, !1645, !1646, !1647, !1649, !1651, !1653}
!1644 = !DILocalVariable(name: "n", arg: 1, scope: !1640, file: !1219, line: 40, type: !22)
!1645 = !DILocalVariable(name: "a", arg: 2, scope: !1640, file: !1219, line: 40, type: !157)
!1646 = !DILocalVariable(name: "b", arg: 3, scope: !1640, file: !1219, line: 40, type: !15)
!1647 = !DILocalVariable(name: "iter", scope: !1648, file: !1219, line: 41, type: !659, align: 64)
!1648 = distinct !DILexicalBlock(scope: !1640, file: !1219, line: 41, column: 5)
!1649 = !DILocalVariable(name: "i", scope: !1650, file: !1219, line: 41, type: !22, align: 64)
!1650 = distinct !DILexicalBlock(scope: !1648, file: !1219, line: 41, column: 5)
!1651 = !DILocalVariable(name: "iter", scope: !1652, file: !1219, line: 42, type: !659, align: 64)
!1652 = distinct !DILexicalBlock(scope: !1650, file: !1219, line: 42, column: 9)
!1653 = !DILocalVariable(name: "j", scope: !1654, file: !1219, line: 42, type: !22, align: 64)
!1654 = distinct !DILexicalBlock(scope: !1652, file: !1219, line: 42, column: 9)
!1655 = !DILocalVariable(name: "self", arg: 1, scope: !1656, file: !236, line: 1916, type: !720)
!1656 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1657)
!1657 = !{!1655, !1658}
!1658 = !DILocalVariable(name: "other", arg: 2, scope: !1656, file: !236, line: 1916, type: !720)
!1659 = !DILocation(line: 1916, column: 19, scope: !1656, inlinedAt: !1660)
!1660 = !DILocation(line: 772, column: 12, scope: !1661, inlinedAt: !1669)
!1661 = !DILexicalBlockFile(scope: !1662, file: !676, discriminator: 2)
!1662 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !1663)
!1663 = !{!1664, !1665, !1667}
!1664 = !DILocalVariable(name: "self", arg: 1, scope: !1662, file: !676, line: 771, type: !1253)
!1665 = !DILocalVariable(name: "old", scope: !1666, file: !676, line: 773, type: !22, align: 64)
!1666 = distinct !DILexicalBlock(scope: !1662, file: !676, line: 773, column: 13)
!1667 = !DILocalVariable(name: "old", scope: !1668, file: !676, line: 773, type: !22, align: 64)
!1668 = distinct !DILexicalBlock(scope: !1662, file: !676, line: 773, column: 13)
!1669 = !DILocation(line: 857, column: 14, scope: !1670, inlinedAt: !1674)
!1670 = !DILexicalBlockFile(scope: !1671, file: !676, discriminator: 2)
!1671 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !1672)
!1672 = !{!1673}
!1673 = !DILocalVariable(name: "self", arg: 1, scope: !1671, file: !676, line: 856, type: !1253)
!1674 = !DILocation(line: 42, column: 18, scope: !1675)
!1675 = !DILexicalBlockFile(scope: !1652, file: !1219, discriminator: 2)
!1676 = !DILocation(line: 771, column: 18, scope: !1662, inlinedAt: !1669)
!1677 = !DILocation(line: 856, column: 13, scope: !1671, inlinedAt: !1674)
!1678 = !DILocation(line: 1916, column: 19, scope: !1656, inlinedAt: !1679)
!1679 = !DILocation(line: 772, column: 12, scope: !1662, inlinedAt: !1680)
!1680 = !DILocation(line: 857, column: 14, scope: !1671, inlinedAt: !1681)
!1681 = !DILocation(line: 41, column: 14, scope: !1682)
!1682 = !DILexicalBlockFile(scope: !1648, file: !1219, discriminator: 2)
!1683 = !DILocation(line: 771, column: 18, scope: !1662, inlinedAt: !1680)
!1684 = !DILocation(line: 856, column: 13, scope: !1671, inlinedAt: !1681)
!1685 = !DILocation(line: 0, scope: !1640)
!1686 = !DILocalVariable(name: "n", scope: !1687, file: !676, line: 211, type: !22, align: 64)
!1687 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1688)
!1688 = !{!1689, !1686, !1686}
!1689 = !DILocalVariable(name: "start", arg: 1, scope: !1687, file: !676, line: 211, type: !22)
!1690 = !DILocation(line: 0, scope: !1687, inlinedAt: !1691)
!1691 = !DILocation(line: 775, column: 35, scope: !1666, inlinedAt: !1680)
!1692 = !DILocalVariable(name: "rhs", scope: !1693, file: !690, line: 832, type: !22, align: 64)
!1693 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1694)
!1694 = !{!1695, !1692, !1692}
!1695 = !DILocalVariable(name: "self", arg: 1, scope: !1693, file: !690, line: 832, type: !22)
!1696 = !DILocation(line: 0, scope: !1693, inlinedAt: !1697)
!1697 = !DILocation(line: 213, column: 28, scope: !1687, inlinedAt: !1691)
!1698 = !DILocation(line: 0, scope: !1687, inlinedAt: !1699)
!1699 = !DILocation(line: 775, column: 35, scope: !1700, inlinedAt: !1669)
!1700 = !DILexicalBlockFile(scope: !1668, file: !676, discriminator: 2)
!1701 = !DILocation(line: 0, scope: !1693, inlinedAt: !1702)
!1702 = !DILocation(line: 213, column: 28, scope: !1703, inlinedAt: !1699)
!1703 = !DILexicalBlockFile(scope: !1687, file: !676, discriminator: 2)
!1704 = !DILocation(line: 41, column: 17, scope: !1640)
!1705 = !DILocation(line: 0, scope: !1648)
!1706 = !DILocation(line: 1916, column: 26, scope: !1656, inlinedAt: !1679)
!1707 = !DILocation(line: 1916, column: 50, scope: !1656, inlinedAt: !1679)
!1708 = distinct !{!1708, !1317}
!1709 = !DILocation(line: 47, column: 2, scope: !1640)
!1710 = !DILocation(line: 0, scope: !1666, inlinedAt: !1680)
!1711 = !DILocation(line: 844, column: 17, scope: !1693, inlinedAt: !1697)
!1712 = !DILocation(line: 0, scope: !1650)
!1713 = !DILocation(line: 0, scope: !1652)
!1714 = !DILocation(line: 1916, column: 26, scope: !1656, inlinedAt: !1660)
!1715 = !DILocation(line: 772, column: 12, scope: !1662, inlinedAt: !1669)
!1716 = !DILocation(line: 0, scope: !1668, inlinedAt: !1669)
!1717 = !DILocation(line: 844, column: 17, scope: !1693, inlinedAt: !1702)
!1718 = !DILocation(line: 0, scope: !1654)
!1719 = !DILocation(line: 44, column: 22, scope: !1654)
!1720 = !DILocation(line: 44, column: 20, scope: !1654)
!1721 = !DILocation(line: 44, column: 43, scope: !1654)
!1722 = !DILocation(line: 44, column: 41, scope: !1654)
!1723 = !DILocation(line: 44, column: 64, scope: !1654)
!1724 = !DILocation(line: 44, column: 62, scope: !1654)
!1725 = !DILocation(line: 44, column: 83, scope: !1654)
!1726 = !DILocation(line: 44, column: 81, scope: !1654)
!1727 = !DILocation(line: 43, column: 13, scope: !1654)
!1728 = !DILocation(line: 44, column: 19, scope: !1654)
!1729 = !DILocation(line: 1916, column: 50, scope: !1656, inlinedAt: !1660)
!1730 = distinct !{!1730, !1317}
!1731 = distinct !DISubprogram(name: "periodic", scope: !1220, file: !1219, line: 51, type: !1732, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1734)
!1732 = !DISubroutineType(types: !1733)
!1733 = !{null, !157, !15}
!1734 = !{!1735, !1736, !1737, !1739, !1741}
!1735 = !DILocalVariable(name: "a", arg: 1, scope: !1731, file: !1219, line: 51, type: !157)
!1736 = !DILocalVariable(name: "b", arg: 2, scope: !1731, file: !1219, line: 51, type: !15)
!1737 = !DILocalVariable(name: "n", scope: !1738, file: !1219, line: 52, type: !22, align: 64)
!1738 = distinct !DILexicalBlock(scope: !1731, file: !1219, line: 52, column: 5)
!1739 = !DILocalVariable(name: "iter", scope: !1740, file: !1219, line: 53, type: !659, align: 64)
!1740 = distinct !DILexicalBlock(scope: !1738, file: !1219, line: 53, column: 5)
!1741 = !DILocalVariable(name: "i", scope: !1742, file: !1219, line: 53, type: !22, align: 64)
!1742 = distinct !DILexicalBlock(scope: !1740, file: !1219, line: 53, column: 5)
!1743 = !DILocation(line: 0, scope: !1731)
!1744 = !DILocalVariable(name: "n", scope: !1745, file: !676, line: 211, type: !22, align: 64)
!1745 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1746)
!1746 = !{!1747, !1744}
!1747 = !DILocalVariable(name: "start", arg: 1, scope: !1745, file: !676, line: 211, type: !22)
!1748 = !DILocation(line: 0, scope: !1745, inlinedAt: !1749)
!1749 = !DILocation(line: 775, column: 35, scope: !1750, inlinedAt: !1755)
!1750 = distinct !DILexicalBlock(scope: !1751, file: !676, line: 773, column: 13)
!1751 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !1752)
!1752 = !{!1753, !1754}
!1753 = !DILocalVariable(name: "self", arg: 1, scope: !1751, file: !676, line: 771, type: !1253)
!1754 = !DILocalVariable(name: "old", scope: !1750, file: !676, line: 773, type: !22, align: 64)
!1755 = !DILocation(line: 857, column: 14, scope: !1756, inlinedAt: !1759)
!1756 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !1757)
!1757 = !{!1758}
!1758 = !DILocalVariable(name: "self", arg: 1, scope: !1756, file: !676, line: 856, type: !1253)
!1759 = !DILocation(line: 53, column: 14, scope: !1760)
!1760 = !DILexicalBlockFile(scope: !1740, file: !1219, discriminator: 2)
!1761 = !DILocalVariable(name: "rhs", scope: !1762, file: !690, line: 832, type: !22, align: 64)
!1762 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1763)
!1763 = !{!1764, !1761}
!1764 = !DILocalVariable(name: "self", arg: 1, scope: !1762, file: !690, line: 832, type: !22)
!1765 = !DILocation(line: 0, scope: !1762, inlinedAt: !1766)
!1766 = !DILocation(line: 213, column: 28, scope: !1745, inlinedAt: !1749)
!1767 = !DILocation(line: 0, scope: !1738)
!1768 = !DILocation(line: 0, scope: !1740)
!1769 = !DILocation(line: 856, column: 13, scope: !1756, inlinedAt: !1759)
!1770 = !DILocation(line: 771, column: 18, scope: !1751, inlinedAt: !1755)
!1771 = !DILocalVariable(name: "self", arg: 1, scope: !1772, file: !236, line: 1916, type: !720)
!1772 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1773)
!1773 = !{!1771, !1774}
!1774 = !DILocalVariable(name: "other", arg: 2, scope: !1772, file: !236, line: 1916, type: !720)
!1775 = !DILocation(line: 1916, column: 19, scope: !1772, inlinedAt: !1776)
!1776 = !DILocation(line: 772, column: 12, scope: !1751, inlinedAt: !1755)
!1777 = !DILocation(line: 1916, column: 26, scope: !1772, inlinedAt: !1776)
!1778 = !DILocation(line: 1916, column: 50, scope: !1772, inlinedAt: !1776)
!1779 = !DILocation(line: 56, column: 2, scope: !1731)
!1780 = !DILocation(line: 0, scope: !1750, inlinedAt: !1755)
!1781 = !DILocation(line: 0, scope: !1742)
!1782 = !DILocation(line: 54, column: 9, scope: !1742)
!1783 = !DILocation(line: 54, column: 18, scope: !1742)
!1784 = !DILocation(line: 54, column: 16, scope: !1742)
!1785 = !DILocation(line: 54, column: 37, scope: !1742)
!1786 = !DILocation(line: 844, column: 17, scope: !1762, inlinedAt: !1766)
!1787 = !DILocation(line: 54, column: 46, scope: !1742)
!1788 = !DILocation(line: 54, column: 44, scope: !1742)
!1789 = distinct !{!1789, !1317}
!1790 = distinct !DISubprogram(name: "periodic_const", scope: !1220, file: !1219, line: 60, type: !1732, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1791)
!1791 = !{!1792, !1793, !1794, !1796}
!1792 = !DILocalVariable(name: "a", arg: 1, scope: !1790, file: !1219, line: 60, type: !157)
!1793 = !DILocalVariable(name: "b", arg: 2, scope: !1790, file: !1219, line: 60, type: !15)
!1794 = !DILocalVariable(name: "iter", scope: !1795, file: !1219, line: 61, type: !659, align: 64)
!1795 = distinct !DILexicalBlock(scope: !1790, file: !1219, line: 61, column: 5)
!1796 = !DILocalVariable(name: "i", scope: !1797, file: !1219, line: 61, type: !22, align: 64)
!1797 = distinct !DILexicalBlock(scope: !1795, file: !1219, line: 61, column: 5)
!1798 = !DILocalVariable(name: "self", arg: 1, scope: !1799, file: !236, line: 1916, type: !720)
!1799 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1800)
!1800 = !{!1798, !1801}
!1801 = !DILocalVariable(name: "other", arg: 2, scope: !1799, file: !236, line: 1916, type: !720)
!1802 = !DILocation(line: 1916, column: 19, scope: !1799, inlinedAt: !1803)
!1803 = !DILocation(line: 772, column: 12, scope: !1804, inlinedAt: !1809)
!1804 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !1805)
!1805 = !{!1806, !1807}
!1806 = !DILocalVariable(name: "self", arg: 1, scope: !1804, file: !676, line: 771, type: !1253)
!1807 = !DILocalVariable(name: "old", scope: !1808, file: !676, line: 773, type: !22, align: 64)
!1808 = distinct !DILexicalBlock(scope: !1804, file: !676, line: 773, column: 13)
!1809 = !DILocation(line: 857, column: 14, scope: !1810, inlinedAt: !1813)
!1810 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !1811)
!1811 = !{!1812}
!1812 = !DILocalVariable(name: "self", arg: 1, scope: !1810, file: !676, line: 856, type: !1253)
!1813 = !DILocation(line: 61, column: 14, scope: !1814)
!1814 = !DILexicalBlockFile(scope: !1795, file: !1219, discriminator: 2)
!1815 = !DILocation(line: 771, column: 18, scope: !1804, inlinedAt: !1809)
!1816 = !DILocation(line: 856, column: 13, scope: !1810, inlinedAt: !1813)
!1817 = !DILocation(line: 0, scope: !1790)
!1818 = !DILocalVariable(name: "n", scope: !1819, file: !676, line: 211, type: !22, align: 64)
!1819 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1820)
!1820 = !{!1821, !1818}
!1821 = !DILocalVariable(name: "start", arg: 1, scope: !1819, file: !676, line: 211, type: !22)
!1822 = !DILocation(line: 0, scope: !1819, inlinedAt: !1823)
!1823 = !DILocation(line: 775, column: 35, scope: !1808, inlinedAt: !1809)
!1824 = !DILocalVariable(name: "rhs", scope: !1825, file: !690, line: 832, type: !22, align: 64)
!1825 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1826)
!1826 = !{!1827, !1824}
!1827 = !DILocalVariable(name: "self", arg: 1, scope: !1825, file: !690, line: 832, type: !22)
!1828 = !DILocation(line: 0, scope: !1825, inlinedAt: !1829)
!1829 = !DILocation(line: 213, column: 28, scope: !1819, inlinedAt: !1823)
!1830 = !DILocation(line: 0, scope: !1795)
!1831 = !DILocation(line: 1916, column: 26, scope: !1799, inlinedAt: !1803)
!1832 = !DILocation(line: 64, column: 2, scope: !1790)
!1833 = !DILocation(line: 0, scope: !1808, inlinedAt: !1809)
!1834 = !DILocation(line: 844, column: 17, scope: !1825, inlinedAt: !1829)
!1835 = !DILocation(line: 0, scope: !1797)
!1836 = !DILocation(line: 62, column: 18, scope: !1797)
!1837 = !DILocation(line: 62, column: 16, scope: !1797)
!1838 = !DILocation(line: 62, column: 38, scope: !1797)
!1839 = !DILocation(line: 62, column: 47, scope: !1797)
!1840 = !DILocation(line: 62, column: 45, scope: !1797)
!1841 = !DILocation(line: 62, column: 9, scope: !1797)
!1842 = !DILocation(line: 1916, column: 50, scope: !1799, inlinedAt: !1803)
!1843 = distinct !{!1843, !1317}
!1844 = distinct !DISubprogram(name: "redblack", scope: !1220, file: !1219, line: 79, type: !1845, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1847)
!1845 = !DISubroutineType(types: !1846)
!1846 = !{null, !22, !15}
!1847 = !{!1848, !1849, !1850, !1852, !1854, !1856, !1858, !1860, !1862}
!1848 = !DILocalVariable(name: "n", arg: 1, scope: !1844, file: !1219, line: 79, type: !22)
!1849 = !DILocalVariable(name: "a", arg: 2, scope: !1844, file: !1219, line: 79, type: !15)
!1850 = !DILocalVariable(name: "iter", scope: !1851, file: !1219, line: 80, type: !659, align: 64)
!1851 = distinct !DILexicalBlock(scope: !1844, file: !1219, line: 80, column: 5)
!1852 = !DILocalVariable(name: "colour", scope: !1853, file: !1219, line: 80, type: !22, align: 64)
!1853 = distinct !DILexicalBlock(scope: !1851, file: !1219, line: 80, column: 5)
!1854 = !DILocalVariable(name: "iter", scope: !1855, file: !1219, line: 81, type: !659, align: 64)
!1855 = distinct !DILexicalBlock(scope: !1853, file: !1219, line: 81, column: 9)
!1856 = !DILocalVariable(name: "i", scope: !1857, file: !1219, line: 81, type: !22, align: 64)
!1857 = distinct !DILexicalBlock(scope: !1855, file: !1219, line: 81, column: 9)
!1858 = !DILocalVariable(name: "iter", scope: !1859, file: !1219, line: 82, type: !1001, align: 64)
!1859 = distinct !DILexicalBlock(scope: !1857, file: !1219, line: 82, column: 13)
!1860 = !DILocalVariable(name: "j", scope: !1861, file: !1219, line: 82, type: !22, align: 64)
!1861 = distinct !DILexicalBlock(scope: !1859, file: !1219, line: 82, column: 13)
!1862 = !DILocalVariable(name: "at", scope: !1863, file: !1219, line: 83, type: !22, align: 64)
!1863 = distinct !DILexicalBlock(scope: !1861, file: !1219, line: 83, column: 17)
!1864 = !DILocalVariable(name: "self", arg: 1, scope: !1865, file: !654, line: 441, type: !1869)
!1865 = distinct !DISubprogram(name: "spec_next", linkageName: "_ZN187_$LT$core..iter..adapters..step_by..StepBy$LT$core..ops..range..Range$LT$usize$GT$$GT$$u20$as$u20$core..iter..adapters..step_by..StepByImpl$LT$core..ops..range..Range$LT$usize$GT$$GT$$GT$9spec_next17h8bbfae89ac3f9cbeE", scope: !1866, file: !654, line: 441, type: !1867, scopeLine: 441, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1870)
!1866 = !DINamespace(name: "{impl#20}", scope: !656)
!1867 = !DISubroutineType(types: !1868)
!1868 = !{!103, !1869}
!1869 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::iter::adapters::step_by::StepBy<core::ops::range::Range<usize>>", baseType: !1001, size: 64, align: 64, dwarfAddressSpace: 0)
!1870 = !{!1864, !1871, !1873, !1875}
!1871 = !DILocalVariable(name: "step", scope: !1872, file: !654, line: 444, type: !22, align: 64)
!1872 = distinct !DILexicalBlock(scope: !1865, file: !654, line: 444, column: 17)
!1873 = !DILocalVariable(name: "remaining", scope: !1874, file: !654, line: 445, type: !22, align: 64)
!1874 = distinct !DILexicalBlock(scope: !1872, file: !654, line: 445, column: 17)
!1875 = !DILocalVariable(name: "val", scope: !1876, file: !654, line: 447, type: !22, align: 64)
!1876 = distinct !DILexicalBlock(scope: !1874, file: !654, line: 447, column: 21)
!1877 = !DILocation(line: 441, column: 26, scope: !1865, inlinedAt: !1878)
!1878 = !DILocation(line: 59, column: 14, scope: !1879, inlinedAt: !1883)
!1879 = distinct !DISubprogram(name: "next<core::ops::range::Range<usize>>", linkageName: "_ZN105_$LT$core..iter..adapters..step_by..StepBy$LT$I$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h9d6344967c0a89a3E", scope: !1880, file: !654, line: 58, type: !1867, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !1006, retainedNodes: !1881)
!1880 = !DINamespace(name: "{impl#1}", scope: !656)
!1881 = !{!1882}
!1882 = !DILocalVariable(name: "self", arg: 1, scope: !1879, file: !654, line: 58, type: !1869)
!1883 = !DILocation(line: 82, column: 22, scope: !1884)
!1884 = !DILexicalBlockFile(scope: !1859, file: !1219, discriminator: 2)
!1885 = !DILocation(line: 58, column: 13, scope: !1879, inlinedAt: !1883)
!1886 = !DILocalVariable(name: "self", arg: 1, scope: !1887, file: !236, line: 1916, type: !720)
!1887 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1888)
!1888 = !{!1886, !1889}
!1889 = !DILocalVariable(name: "other", arg: 2, scope: !1887, file: !236, line: 1916, type: !720)
!1890 = !DILocation(line: 1916, column: 19, scope: !1887, inlinedAt: !1891)
!1891 = !DILocation(line: 772, column: 12, scope: !1892, inlinedAt: !1900)
!1892 = !DILexicalBlockFile(scope: !1893, file: !676, discriminator: 2)
!1893 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !1894)
!1894 = !{!1895, !1896, !1898}
!1895 = !DILocalVariable(name: "self", arg: 1, scope: !1893, file: !676, line: 771, type: !1253)
!1896 = !DILocalVariable(name: "old", scope: !1897, file: !676, line: 773, type: !22, align: 64)
!1897 = distinct !DILexicalBlock(scope: !1893, file: !676, line: 773, column: 13)
!1898 = !DILocalVariable(name: "old", scope: !1899, file: !676, line: 773, type: !22, align: 64)
!1899 = distinct !DILexicalBlock(scope: !1893, file: !676, line: 773, column: 13)
!1900 = !DILocation(line: 857, column: 14, scope: !1901, inlinedAt: !1905)
!1901 = !DILexicalBlockFile(scope: !1902, file: !676, discriminator: 2)
!1902 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !1903)
!1903 = !{!1904}
!1904 = !DILocalVariable(name: "self", arg: 1, scope: !1902, file: !676, line: 856, type: !1253)
!1905 = !DILocation(line: 81, column: 18, scope: !1906)
!1906 = !DILexicalBlockFile(scope: !1855, file: !1219, discriminator: 2)
!1907 = !DILocation(line: 771, column: 18, scope: !1893, inlinedAt: !1900)
!1908 = !DILocation(line: 856, column: 13, scope: !1902, inlinedAt: !1905)
!1909 = !DILocation(line: 1916, column: 19, scope: !1887, inlinedAt: !1910)
!1910 = !DILocation(line: 772, column: 12, scope: !1893, inlinedAt: !1911)
!1911 = !DILocation(line: 857, column: 14, scope: !1902, inlinedAt: !1912)
!1912 = !DILocation(line: 80, column: 19, scope: !1913)
!1913 = !DILexicalBlockFile(scope: !1851, file: !1219, discriminator: 2)
!1914 = !DILocation(line: 771, column: 18, scope: !1893, inlinedAt: !1911)
!1915 = !DILocation(line: 856, column: 13, scope: !1902, inlinedAt: !1912)
!1916 = !DILocation(line: 0, scope: !1844)
!1917 = !DILocalVariable(name: "n", scope: !1918, file: !676, line: 211, type: !22, align: 64)
!1918 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1919)
!1919 = !{!1920, !1917, !1917}
!1920 = !DILocalVariable(name: "start", arg: 1, scope: !1918, file: !676, line: 211, type: !22)
!1921 = !DILocation(line: 0, scope: !1918, inlinedAt: !1922)
!1922 = !DILocation(line: 775, column: 35, scope: !1897, inlinedAt: !1911)
!1923 = !DILocalVariable(name: "rhs", scope: !1924, file: !690, line: 832, type: !22, align: 64)
!1924 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1925)
!1925 = !{!1926, !1923, !1923}
!1926 = !DILocalVariable(name: "self", arg: 1, scope: !1924, file: !690, line: 832, type: !22)
!1927 = !DILocation(line: 0, scope: !1924, inlinedAt: !1928)
!1928 = !DILocation(line: 213, column: 28, scope: !1918, inlinedAt: !1922)
!1929 = !DILocation(line: 0, scope: !1918, inlinedAt: !1930)
!1930 = !DILocation(line: 775, column: 35, scope: !1931, inlinedAt: !1900)
!1931 = !DILexicalBlockFile(scope: !1899, file: !676, discriminator: 2)
!1932 = !DILocation(line: 0, scope: !1924, inlinedAt: !1933)
!1933 = !DILocation(line: 213, column: 28, scope: !1934, inlinedAt: !1930)
!1934 = !DILexicalBlockFile(scope: !1918, file: !676, discriminator: 2)
!1935 = !DILocalVariable(name: "step", scope: !1936, file: !729, line: 435, type: !22, align: 64)
!1936 = distinct !DISubprogram(name: "step_by<core::ops::range::Range<usize>>", linkageName: "_ZN4core4iter6traits8iterator8Iterator7step_by17hcda76d401cb4b0b4E", scope: !730, file: !729, line: 435, type: !1008, scopeLine: 435, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !1939, retainedNodes: !1937)
!1937 = !{!1938, !1935}
!1938 = !DILocalVariable(name: "self", arg: 1, scope: !1936, file: !729, line: 435, type: !659)
!1939 = !{!1940}
!1940 = !DITemplateTypeParameter(name: "Self", type: !659)
!1941 = !DILocation(line: 0, scope: !1936, inlinedAt: !1942)
!1942 = !DILocation(line: 82, column: 52, scope: !1857)
!1943 = !DILocation(line: 0, scope: !1851)
!1944 = !DILocation(line: 1916, column: 26, scope: !1887, inlinedAt: !1910)
!1945 = distinct !{!1945, !1317}
!1946 = !DILocation(line: 88, column: 2, scope: !1844)
!1947 = !DILocation(line: 0, scope: !1853)
!1948 = !DILocation(line: 0, scope: !1855)
!1949 = !DILocation(line: 1916, column: 26, scope: !1887, inlinedAt: !1891)
!1950 = !DILocation(line: 772, column: 12, scope: !1893, inlinedAt: !1900)
!1951 = !DILocation(line: 1916, column: 50, scope: !1887, inlinedAt: !1891)
!1952 = distinct !{!1952, !1317}
!1953 = !DILocation(line: 0, scope: !1899, inlinedAt: !1900)
!1954 = !DILocation(line: 844, column: 17, scope: !1924, inlinedAt: !1933)
!1955 = !DILocation(line: 0, scope: !1857)
!1956 = !DILocation(line: 82, column: 27, scope: !1857)
!1957 = !DILocation(line: 82, column: 23, scope: !1857)
!1958 = !DILocation(line: 0, scope: !1000, inlinedAt: !1959)
!1959 = distinct !DILocation(line: 439, column: 9, scope: !1936, inlinedAt: !1942)
!1960 = !DILocation(line: 0, scope: !653, inlinedAt: !1961)
!1961 = distinct !DILocation(line: 36, column: 20, scope: !1000, inlinedAt: !1959)
!1962 = !DILocation(line: 0, scope: !689, inlinedAt: !1963)
!1963 = distinct !DILocation(line: 432, column: 45, scope: !671, inlinedAt: !1961)
!1964 = !DILocation(line: 861, column: 18, scope: !675, inlinedAt: !1965)
!1965 = distinct !DILocation(line: 429, column: 35, scope: !653, inlinedAt: !1961)
!1966 = !DILocation(line: 0, scope: !671, inlinedAt: !1961)
!1967 = !DILocation(line: 862, column: 12, scope: !675, inlinedAt: !1965)
!1968 = !DILocation(line: 3658, column: 21, scope: !689, inlinedAt: !1963)
!1969 = !DILocation(line: 0, scope: !698, inlinedAt: !1963)
!1970 = !DILocation(line: 3659, column: 21, scope: !698, inlinedAt: !1963)
!1971 = !DILocation(line: 0, scope: !700, inlinedAt: !1963)
!1972 = !DILocation(line: 3660, column: 16, scope: !700, inlinedAt: !1963)
!1973 = !DILocation(line: 0, scope: !1859)
!1974 = !DILocation(line: 0, scope: !1872, inlinedAt: !1878)
!1975 = !DILocalVariable(name: "rhs", arg: 2, scope: !1976, file: !690, line: 2456, type: !22)
!1976 = distinct !DISubprogram(name: "wrapping_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$12wrapping_add17h3c1f9f6204d365e7E", scope: !691, file: !690, line: 2456, type: !238, scopeLine: 2456, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !1977)
!1977 = !{!1978, !1975}
!1978 = !DILocalVariable(name: "self", arg: 1, scope: !1976, file: !690, line: 2456, type: !22)
!1979 = !DILocation(line: 0, scope: !1976, inlinedAt: !1980)
!1980 = !DILocation(line: 450, column: 43, scope: !1876, inlinedAt: !1878)
!1981 = !DILocation(line: 0, scope: !1874, inlinedAt: !1878)
!1982 = !DILocation(line: 446, column: 20, scope: !1874, inlinedAt: !1878)
!1983 = !DILocation(line: 0, scope: !1876, inlinedAt: !1878)
!1984 = !DILocation(line: 2457, column: 13, scope: !1976, inlinedAt: !1980)
!1985 = !DILocation(line: 451, column: 21, scope: !1876, inlinedAt: !1878)
!1986 = !DILocation(line: 0, scope: !1861)
!1987 = !DILocation(line: 83, column: 26, scope: !1861)
!1988 = !DILocation(line: 0, scope: !1863)
!1989 = !DILocation(line: 84, column: 35, scope: !1863)
!1990 = !DILocation(line: 84, column: 33, scope: !1863)
!1991 = !DILocation(line: 84, column: 47, scope: !1863)
!1992 = !DILocation(line: 84, column: 45, scope: !1863)
!1993 = !DILocation(line: 84, column: 59, scope: !1863)
!1994 = !DILocation(line: 84, column: 57, scope: !1863)
!1995 = !DILocation(line: 84, column: 71, scope: !1863)
!1996 = !DILocation(line: 84, column: 69, scope: !1863)
!1997 = !DILocation(line: 84, column: 17, scope: !1863)
!1998 = !DILocation(line: 84, column: 32, scope: !1863)
!1999 = distinct !{!1999, !1317}
!2000 = distinct !DISubprogram(name: "ring", scope: !1220, file: !1219, line: 68, type: !2001, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !2003)
!2001 = !DISubroutineType(types: !2002)
!2002 = !{null, !22, !22, !15}
!2003 = !{!2004, !2005, !2006, !2007, !2009, !2011, !2013, !2014, !2015, !2017}
!2004 = !DILocalVariable(name: "steps", arg: 1, scope: !2000, file: !1219, line: 68, type: !22)
!2005 = !DILocalVariable(name: "n", arg: 2, scope: !2000, file: !1219, line: 68, type: !22)
!2006 = !DILocalVariable(name: "u", arg: 3, scope: !2000, file: !1219, line: 68, type: !15)
!2007 = !DILocalVariable(name: "iter", scope: !2008, file: !1219, line: 69, type: !659, align: 64)
!2008 = distinct !DILexicalBlock(scope: !2000, file: !1219, line: 69, column: 5)
!2009 = !DILocalVariable(name: "t", scope: !2010, file: !1219, line: 69, type: !22, align: 64)
!2010 = distinct !DILexicalBlock(scope: !2008, file: !1219, line: 69, column: 5)
!2011 = !DILocalVariable(name: "old", scope: !2012, file: !1219, line: 70, type: !22, align: 64)
!2012 = distinct !DILexicalBlock(scope: !2010, file: !1219, line: 70, column: 9)
!2013 = !DILocalVariable(name: "cur", scope: !2012, file: !1219, line: 70, type: !22, align: 64)
!2014 = !DILocalVariable(name: "new", scope: !2012, file: !1219, line: 70, type: !22, align: 64)
!2015 = !DILocalVariable(name: "iter", scope: !2016, file: !1219, line: 71, type: !659, align: 64)
!2016 = distinct !DILexicalBlock(scope: !2012, file: !1219, line: 71, column: 9)
!2017 = !DILocalVariable(name: "i", scope: !2018, file: !1219, line: 71, type: !22, align: 64)
!2018 = distinct !DILexicalBlock(scope: !2016, file: !1219, line: 71, column: 9)
!2019 = !DILocalVariable(name: "self", arg: 1, scope: !2020, file: !236, line: 1916, type: !720)
!2020 = distinct !DISubprogram(name: "lt", linkageName: "_ZN4core3cmp5impls57_$LT$impl$u20$core..cmp..PartialOrd$u20$for$u20$usize$GT$2lt17had156280dae3d756E", scope: !715, file: !236, line: 1916, type: !717, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !2021)
!2021 = !{!2019, !2022}
!2022 = !DILocalVariable(name: "other", arg: 2, scope: !2020, file: !236, line: 1916, type: !720)
!2023 = !DILocation(line: 1916, column: 19, scope: !2020, inlinedAt: !2024)
!2024 = !DILocation(line: 772, column: 12, scope: !2025, inlinedAt: !2033)
!2025 = !DILexicalBlockFile(scope: !2026, file: !676, discriminator: 2)
!2026 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcb08d2d6e0fb6cc4E", scope: !1250, file: !676, line: 771, type: !1251, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !110, retainedNodes: !2027)
!2027 = !{!2028, !2029, !2031}
!2028 = !DILocalVariable(name: "self", arg: 1, scope: !2026, file: !676, line: 771, type: !1253)
!2029 = !DILocalVariable(name: "old", scope: !2030, file: !676, line: 773, type: !22, align: 64)
!2030 = distinct !DILexicalBlock(scope: !2026, file: !676, line: 773, column: 13)
!2031 = !DILocalVariable(name: "old", scope: !2032, file: !676, line: 773, type: !22, align: 64)
!2032 = distinct !DILexicalBlock(scope: !2026, file: !676, line: 773, column: 13)
!2033 = !DILocation(line: 857, column: 14, scope: !2034, inlinedAt: !2038)
!2034 = !DILexicalBlockFile(scope: !2035, file: !676, discriminator: 2)
!2035 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h5a39d8d665fccd6cE", scope: !677, file: !676, line: 856, type: !1251, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !683, retainedNodes: !2036)
!2036 = !{!2037}
!2037 = !DILocalVariable(name: "self", arg: 1, scope: !2035, file: !676, line: 856, type: !1253)
!2038 = !DILocation(line: 71, column: 18, scope: !2039)
!2039 = !DILexicalBlockFile(scope: !2016, file: !1219, discriminator: 2)
!2040 = !DILocation(line: 771, column: 18, scope: !2026, inlinedAt: !2033)
!2041 = !DILocation(line: 856, column: 13, scope: !2035, inlinedAt: !2038)
!2042 = !DILocation(line: 0, scope: !2000)
!2043 = !DILocalVariable(name: "n", scope: !2044, file: !676, line: 211, type: !22, align: 64)
!2044 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h63c7300d1d703fb7E", scope: !1283, file: !676, line: 211, type: !238, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !2045)
!2045 = !{!2046, !2043, !2043}
!2046 = !DILocalVariable(name: "start", arg: 1, scope: !2044, file: !676, line: 211, type: !22)
!2047 = !DILocation(line: 0, scope: !2044, inlinedAt: !2048)
!2048 = !DILocation(line: 775, column: 35, scope: !2030, inlinedAt: !2049)
!2049 = !DILocation(line: 857, column: 14, scope: !2035, inlinedAt: !2050)
!2050 = !DILocation(line: 69, column: 14, scope: !2051)
!2051 = !DILexicalBlockFile(scope: !2008, file: !1219, discriminator: 2)
!2052 = !DILocalVariable(name: "rhs", scope: !2053, file: !690, line: 832, type: !22, align: 64)
!2053 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add17h7ddfce3f6c4433e7E", scope: !691, file: !690, line: 832, type: !693, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !2054)
!2054 = !{!2055, !2052, !2052}
!2055 = !DILocalVariable(name: "self", arg: 1, scope: !2053, file: !690, line: 832, type: !22)
!2056 = !DILocation(line: 0, scope: !2053, inlinedAt: !2057)
!2057 = !DILocation(line: 213, column: 28, scope: !2044, inlinedAt: !2048)
!2058 = !DILocation(line: 0, scope: !2044, inlinedAt: !2059)
!2059 = !DILocation(line: 775, column: 35, scope: !2060, inlinedAt: !2033)
!2060 = !DILexicalBlockFile(scope: !2032, file: !676, discriminator: 2)
!2061 = !DILocation(line: 0, scope: !2053, inlinedAt: !2062)
!2062 = !DILocation(line: 213, column: 28, scope: !2063, inlinedAt: !2059)
!2063 = !DILexicalBlockFile(scope: !2044, file: !676, discriminator: 2)
!2064 = !DILocation(line: 0, scope: !2008)
!2065 = !DILocation(line: 856, column: 13, scope: !2035, inlinedAt: !2050)
!2066 = !DILocation(line: 771, column: 18, scope: !2026, inlinedAt: !2049)
!2067 = !DILocation(line: 1916, column: 19, scope: !2020, inlinedAt: !2068)
!2068 = !DILocation(line: 772, column: 12, scope: !2026, inlinedAt: !2049)
!2069 = !DILocation(line: 1916, column: 26, scope: !2020, inlinedAt: !2068)
!2070 = !DILocation(line: 1916, column: 50, scope: !2020, inlinedAt: !2068)
!2071 = distinct !{!2071, !1317}
!2072 = !DILocation(line: 75, column: 2, scope: !2000)
!2073 = !DILocation(line: 0, scope: !2030, inlinedAt: !2049)
!2074 = !DILocation(line: 844, column: 17, scope: !2053, inlinedAt: !2057)
!2075 = !DILocation(line: 0, scope: !2010)
!2076 = !DILocation(line: 70, column: 32, scope: !2010)
!2077 = !DILocation(line: 0, scope: !2012)
!2078 = !DILocation(line: 70, column: 43, scope: !2010)
!2079 = !DILocation(line: 70, column: 60, scope: !2010)
!2080 = !DILocation(line: 0, scope: !2016)
!2081 = !DILocation(line: 1916, column: 26, scope: !2020, inlinedAt: !2024)
!2082 = !DILocation(line: 772, column: 12, scope: !2026, inlinedAt: !2033)
!2083 = !DILocation(line: 0, scope: !2032, inlinedAt: !2033)
!2084 = !DILocation(line: 844, column: 17, scope: !2053, inlinedAt: !2062)
!2085 = !DILocation(line: 0, scope: !2018)
!2086 = !DILocation(line: 72, column: 28, scope: !2018)
!2087 = !DILocation(line: 72, column: 26, scope: !2018)
!2088 = !DILocation(line: 72, column: 45, scope: !2018)
!2089 = !DILocation(line: 72, column: 43, scope: !2018)
!2090 = !DILocation(line: 72, column: 62, scope: !2018)
!2091 = !DILocation(line: 72, column: 60, scope: !2018)
!2092 = !DILocation(line: 72, column: 15, scope: !2018)
!2093 = !DILocation(line: 72, column: 13, scope: !2018)
!2094 = !DILocation(line: 1916, column: 50, scope: !2020, inlinedAt: !2024)
!2095 = distinct !{!2095, !1317}
