; ModuleID = 'kernels.cpp'
source_filename = "kernels.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"class.std::vector" = type { %"struct.std::_Vector_base" }
%"struct.std::_Vector_base" = type { %"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl" }
%"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl" = type { %"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl_data" }
%"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl_data" = type { ptr, ptr, ptr }
%"struct.std::array.5" = type { [256 x double] }

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @gemm_class(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(40) %a, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(40) %b, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(40) %c) local_unnamed_addr #0 !dbg !1219 {
entry:
    #dbg_value(ptr %a, !1240, !DIExpression(), !1251)
    #dbg_value(ptr %b, !1241, !DIExpression(), !1251)
    #dbg_value(ptr %c, !1242, !DIExpression(), !1251)
    #dbg_value(i64 0, !1243, !DIExpression(), !1252)
  %0 = load i64, ptr %c, align 8, !tbaa !1253
    #dbg_value(i64 0, !1243, !DIExpression(), !1252)
  %cmp42.not = icmp eq i64 %0, 0, !dbg !1262
  br i1 %cmp42.not, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph, !dbg !1263

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cols = getelementptr inbounds nuw i8, ptr %a, i64 8
  %1 = load i64, ptr %cols, align 8, !tbaa !1264
  %cmp240.not = icmp eq i64 %1, 0
  %cols6 = getelementptr inbounds nuw i8, ptr %c, i64 8
  %2 = load i64, ptr %cols6, align 8
  %cmp738.not = icmp eq i64 %2, 0
  %data.i = getelementptr inbounds nuw i8, ptr %a, i64 16
  %data.i30 = getelementptr inbounds nuw i8, ptr %b, i64 16
  %cols.i31 = getelementptr inbounds nuw i8, ptr %b, i64 8
  %data.i34 = getelementptr inbounds nuw i8, ptr %c, i64 16
  br label %for.cond1.preheader, !dbg !1263

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.043 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc16, %for.cond.cleanup3 ]
    #dbg_value(i64 %i.043, !1243, !DIExpression(), !1252)
    #dbg_value(i64 0, !1245, !DIExpression(), !1265)
  br i1 %cmp240.not, label %for.cond.cleanup3, label %for.cond5.preheader.lr.ph, !dbg !1266

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %mul.i = mul i64 %1, %i.043
  %3 = load ptr, ptr %data.i, align 8
  %4 = getelementptr double, ptr %3, i64 %mul.i
  %5 = load i64, ptr %cols.i31, align 8
  %6 = load ptr, ptr %data.i30, align 8
  %mul.i36 = mul i64 %2, %i.043
  %7 = load ptr, ptr %data.i34, align 8
  %8 = getelementptr double, ptr %7, i64 %mul.i36
  br label %for.cond5.preheader, !dbg !1266

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !1267

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup8
  %k.041 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %inc13, %for.cond.cleanup8 ]
    #dbg_value(i64 %k.041, !1245, !DIExpression(), !1265)
    #dbg_value(i64 0, !1248, !DIExpression(), !1268)
  br i1 %cmp738.not, label %for.cond.cleanup8, label %for.body9.lr.ph, !dbg !1269

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %add.ptr.i.i = getelementptr double, ptr %4, i64 %k.041
  %mul.i32 = mul i64 %5, %k.041
  %9 = getelementptr double, ptr %6, i64 %mul.i32
  br label %for.body9, !dbg !1269

for.cond.cleanup3:                                ; preds = %for.cond.cleanup8, %for.cond1.preheader
  %inc16 = add nuw i64 %i.043, 1, !dbg !1270
    #dbg_value(i64 %inc16, !1243, !DIExpression(), !1252)
  %exitcond45.not = icmp eq i64 %inc16, %0, !dbg !1271
  br i1 %exitcond45.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !1272, !llvm.loop !1273

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader
  %inc13 = add nuw i64 %k.041, 1, !dbg !1278
    #dbg_value(i64 %inc13, !1245, !DIExpression(), !1265)
  %exitcond44.not = icmp eq i64 %inc13, %1, !dbg !1279
  br i1 %exitcond44.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !1280, !llvm.loop !1281

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %j.039 = phi i64 [ 0, %for.body9.lr.ph ], [ %inc, %for.body9 ]
    #dbg_value(i64 %j.039, !1248, !DIExpression(), !1268)
    #dbg_value(ptr %a, !1284, !DIExpression(), !1290)
    #dbg_value(i64 %i.043, !1287, !DIExpression(), !1290)
    #dbg_value(i64 %k.041, !1288, !DIExpression(), !1290)
    #dbg_value(ptr %data.i, !1293, !DIExpression(), !1297)
    #dbg_value(!DIArgList(i64 %mul.i, i64 %k.041), !1296, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1297)
  %10 = load double, ptr %add.ptr.i.i, align 8, !dbg !1299, !tbaa !1300
    #dbg_value(ptr %b, !1284, !DIExpression(), !1302)
    #dbg_value(i64 %k.041, !1287, !DIExpression(), !1302)
    #dbg_value(i64 %j.039, !1288, !DIExpression(), !1302)
    #dbg_value(ptr %data.i30, !1293, !DIExpression(), !1304)
    #dbg_value(!DIArgList(i64 %mul.i32, i64 %j.039), !1296, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1304)
  %add.ptr.i.i33 = getelementptr double, ptr %9, i64 %j.039, !dbg !1306
  %11 = load double, ptr %add.ptr.i.i33, align 8, !dbg !1307, !tbaa !1300
    #dbg_value(ptr %c, !1308, !DIExpression(), !1314)
    #dbg_value(i64 %i.043, !1311, !DIExpression(), !1314)
    #dbg_value(i64 %j.039, !1312, !DIExpression(), !1314)
    #dbg_value(ptr %data.i34, !1316, !DIExpression(), !1320)
    #dbg_value(!DIArgList(i64 %mul.i36, i64 %j.039), !1319, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1320)
  %add.ptr.i.i37 = getelementptr double, ptr %8, i64 %j.039, !dbg !1322
  %12 = load double, ptr %add.ptr.i.i37, align 8, !dbg !1323, !tbaa !1300
  %13 = tail call double @llvm.fmuladd.f64(double %10, double %11, double %12), !dbg !1324
  store double %13, ptr %add.ptr.i.i37, align 8, !dbg !1325, !tbaa !1300
  %inc = add nuw i64 %j.039, 1, !dbg !1326
    #dbg_value(i64 %inc, !1248, !DIExpression(), !1268)
  %exitcond.not = icmp eq i64 %inc, %2, !dbg !1327
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !dbg !1328, !llvm.loop !1329
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @gemm_nested(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %a, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %b, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %c) local_unnamed_addr #0 !dbg !1332 {
entry:
    #dbg_value(ptr %a, !1340, !DIExpression(), !1351)
    #dbg_value(ptr %b, !1341, !DIExpression(), !1351)
    #dbg_value(ptr %c, !1342, !DIExpression(), !1351)
    #dbg_value(i64 0, !1343, !DIExpression(), !1352)
  %_M_finish.i = getelementptr inbounds nuw i8, ptr %c, i64 8
  %0 = load ptr, ptr %_M_finish.i, align 8, !tbaa !1353
  %1 = load ptr, ptr %c, align 8, !tbaa !1356
    #dbg_value(i64 0, !1343, !DIExpression(), !1352)
  %cmp57.not = icmp eq ptr %0, %1, !dbg !1357
  br i1 %cmp57.not, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph, !dbg !1358

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub.ptr.lhs.cast.i = ptrtoint ptr %0 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %1 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %sub.ptr.div.i = sdiv exact i64 %sub.ptr.sub.i, 24
  %_M_finish.i37 = getelementptr inbounds nuw i8, ptr %b, i64 8
  %2 = load ptr, ptr %_M_finish.i37, align 8, !tbaa !1353
  %3 = load ptr, ptr %b, align 8, !tbaa !1356
  %sub.ptr.lhs.cast.i38 = ptrtoint ptr %2 to i64
  %sub.ptr.rhs.cast.i39 = ptrtoint ptr %3 to i64
  %sub.ptr.sub.i40 = sub i64 %sub.ptr.lhs.cast.i38, %sub.ptr.rhs.cast.i39
  %sub.ptr.div.i41 = sdiv exact i64 %sub.ptr.sub.i40, 24
  %cmp355.not = icmp eq ptr %2, %3
  %umax59 = tail call i64 @llvm.umax.i64(i64 %sub.ptr.div.i41, i64 1), !dbg !1358
  br label %for.cond1.preheader, !dbg !1358

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup4
  %i.058 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc22, %for.cond.cleanup4 ]
    #dbg_value(i64 %i.058, !1343, !DIExpression(), !1352)
    #dbg_value(i64 0, !1345, !DIExpression(), !1359)
  br i1 %cmp355.not, label %for.cond.cleanup4, label %for.cond6.preheader.lr.ph, !dbg !1360

for.cond6.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %add.ptr.i = getelementptr inbounds nuw %"class.std::vector", ptr %1, i64 %i.058
  %_M_finish.i42 = getelementptr inbounds nuw i8, ptr %add.ptr.i, i64 8
  %4 = load ptr, ptr %_M_finish.i42, align 8, !tbaa !1361
  %5 = load ptr, ptr %add.ptr.i, align 8, !tbaa !1362
  %sub.ptr.lhs.cast.i43 = ptrtoint ptr %4 to i64
  %sub.ptr.rhs.cast.i44 = ptrtoint ptr %5 to i64
  %sub.ptr.sub.i45 = sub i64 %sub.ptr.lhs.cast.i43, %sub.ptr.rhs.cast.i44
  %sub.ptr.div.i46 = ashr exact i64 %sub.ptr.sub.i45, 3
  %cmp953.not = icmp eq ptr %4, %5
  %6 = load ptr, ptr %a, align 8
  %add.ptr.i47 = getelementptr inbounds nuw %"class.std::vector", ptr %6, i64 %i.058
  %umax = tail call i64 @llvm.umax.i64(i64 %sub.ptr.div.i46, i64 1), !dbg !1360
  br label %for.cond6.preheader, !dbg !1360

for.cond.cleanup:                                 ; preds = %for.cond.cleanup4, %entry
  ret void, !dbg !1363

for.cond6.preheader:                              ; preds = %for.cond6.preheader.lr.ph, %for.cond.cleanup10
  %k.056 = phi i64 [ 0, %for.cond6.preheader.lr.ph ], [ %inc19, %for.cond.cleanup10 ]
    #dbg_value(i64 %k.056, !1345, !DIExpression(), !1359)
    #dbg_value(i64 0, !1348, !DIExpression(), !1364)
  br i1 %cmp953.not, label %for.cond.cleanup10, label %for.body11.lr.ph, !dbg !1365

for.body11.lr.ph:                                 ; preds = %for.cond6.preheader
  %7 = load ptr, ptr %add.ptr.i47, align 8, !tbaa !1362
  %add.ptr.i48 = getelementptr inbounds nuw double, ptr %7, i64 %k.056
  %add.ptr.i49 = getelementptr inbounds nuw %"class.std::vector", ptr %3, i64 %k.056
  %8 = load ptr, ptr %add.ptr.i49, align 8, !tbaa !1362
  br label %for.body11, !dbg !1365

for.cond.cleanup4:                                ; preds = %for.cond.cleanup10, %for.cond1.preheader
  %inc22 = add nuw i64 %i.058, 1, !dbg !1366
    #dbg_value(i64 %inc22, !1343, !DIExpression(), !1352)
  %exitcond62.not = icmp eq i64 %inc22, %sub.ptr.div.i, !dbg !1367
  br i1 %exitcond62.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !1368, !llvm.loop !1369

for.cond.cleanup10:                               ; preds = %for.body11, %for.cond6.preheader
  %inc19 = add nuw i64 %k.056, 1, !dbg !1372
    #dbg_value(i64 %inc19, !1345, !DIExpression(), !1359)
  %exitcond60.not = icmp eq i64 %inc19, %umax59, !dbg !1373
  br i1 %exitcond60.not, label %for.cond.cleanup4, label %for.cond6.preheader, !dbg !1374, !llvm.loop !1375

for.body11:                                       ; preds = %for.body11.lr.ph, %for.body11
  %j.054 = phi i64 [ 0, %for.body11.lr.ph ], [ %inc, %for.body11 ]
    #dbg_value(i64 %j.054, !1348, !DIExpression(), !1364)
    #dbg_value(ptr %add.ptr.i47, !1293, !DIExpression(), !1378)
    #dbg_value(i64 %k.056, !1296, !DIExpression(), !1378)
  %9 = load double, ptr %add.ptr.i48, align 8, !dbg !1381, !tbaa !1300
    #dbg_value(ptr %add.ptr.i49, !1293, !DIExpression(), !1382)
    #dbg_value(i64 %j.054, !1296, !DIExpression(), !1382)
  %add.ptr.i50 = getelementptr inbounds nuw double, ptr %8, i64 %j.054, !dbg !1384
  %10 = load double, ptr %add.ptr.i50, align 8, !dbg !1385, !tbaa !1300
    #dbg_value(ptr %add.ptr.i, !1316, !DIExpression(), !1386)
    #dbg_value(i64 %j.054, !1319, !DIExpression(), !1386)
  %add.ptr.i52 = getelementptr inbounds nuw double, ptr %5, i64 %j.054, !dbg !1388
  %11 = load double, ptr %add.ptr.i52, align 8, !dbg !1389, !tbaa !1300
  %12 = tail call double @llvm.fmuladd.f64(double %9, double %10, double %11), !dbg !1390
  store double %12, ptr %add.ptr.i52, align 8, !dbg !1391, !tbaa !1300
  %inc = add nuw i64 %j.054, 1, !dbg !1392
    #dbg_value(i64 %inc, !1348, !DIExpression(), !1364)
  %exitcond.not = icmp eq i64 %inc, %umax, !dbg !1393
  br i1 %exitcond.not, label %for.cond.cleanup10, label %for.body11, !dbg !1394, !llvm.loop !1395
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @gemm_template(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(524288) %a, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(524288) %b, ptr noundef nonnull align 8 captures(none) dereferenceable(524288) %c) local_unnamed_addr #2 !dbg !1398 {
entry:
    #dbg_value(ptr %a, !1595, !DIExpression(), !1598)
    #dbg_value(ptr %b, !1596, !DIExpression(), !1598)
    #dbg_value(ptr %c, !1597, !DIExpression(), !1598)
    #dbg_value(ptr %a, !1599, !DIExpression(), !1621)
    #dbg_value(ptr %b, !1608, !DIExpression(), !1621)
    #dbg_value(ptr %c, !1609, !DIExpression(), !1621)
    #dbg_value(i64 0, !1610, !DIExpression(), !1623)
  br label %for.cond1.preheader.i, !dbg !1624

for.cond1.preheader.i:                            ; preds = %for.cond.cleanup3.i, %entry
  %i.036.i = phi i64 [ 0, %entry ], [ %inc18.i, %for.cond.cleanup3.i ]
    #dbg_value(i64 %i.036.i, !1610, !DIExpression(), !1623)
  %arrayidx.i.i.i = getelementptr inbounds nuw %"struct.std::array.5", ptr %a, i64 %i.036.i
  %arrayidx.i.i32.i = getelementptr inbounds nuw %"struct.std::array.5", ptr %c, i64 %i.036.i
    #dbg_value(i64 0, !1612, !DIExpression(), !1625)
  br label %for.cond5.preheader.i, !dbg !1626

for.cond5.preheader.i:                            ; preds = %for.cond.cleanup7.i, %for.cond1.preheader.i
  %k.035.i = phi i64 [ 0, %for.cond1.preheader.i ], [ %inc15.i, %for.cond.cleanup7.i ]
    #dbg_value(i64 %k.035.i, !1612, !DIExpression(), !1625)
  %arrayidx.i.i29.i = getelementptr inbounds nuw double, ptr %arrayidx.i.i.i, i64 %k.035.i
  %arrayidx.i.i30.i = getelementptr inbounds nuw %"struct.std::array.5", ptr %b, i64 %k.035.i
    #dbg_value(i64 0, !1615, !DIExpression(), !1627)
  br label %for.body8.i, !dbg !1628

for.cond.cleanup3.i:                              ; preds = %for.cond.cleanup7.i
  %inc18.i = add nuw nsw i64 %i.036.i, 1, !dbg !1629
    #dbg_value(i64 %inc18.i, !1610, !DIExpression(), !1623)
  %exitcond38.not.i = icmp eq i64 %inc18.i, 256, !dbg !1630
  br i1 %exitcond38.not.i, label %_ZL8multiplyIdLm256EEvRKSt5arrayIS0_IT_XT0_EEXT0_EES5_RS3_.exit, label %for.cond1.preheader.i, !dbg !1631, !llvm.loop !1632

for.cond.cleanup7.i:                              ; preds = %for.body8.i
  %inc15.i = add nuw nsw i64 %k.035.i, 1, !dbg !1635
    #dbg_value(i64 %inc15.i, !1612, !DIExpression(), !1625)
  %exitcond37.not.i = icmp eq i64 %inc15.i, 256, !dbg !1636
  br i1 %exitcond37.not.i, label %for.cond.cleanup3.i, label %for.cond5.preheader.i, !dbg !1637, !llvm.loop !1638

for.body8.i:                                      ; preds = %for.body8.i, %for.cond5.preheader.i
  %j.034.i = phi i64 [ 0, %for.cond5.preheader.i ], [ %inc.i, %for.body8.i ]
    #dbg_value(i64 %j.034.i, !1615, !DIExpression(), !1627)
    #dbg_value(ptr %arrayidx.i.i.i, !1641, !DIExpression(), !1646)
    #dbg_value(i64 %k.035.i, !1644, !DIExpression(), !1646)
    #dbg_value(ptr %arrayidx.i.i.i, !1649, !DIExpression(), !1653)
    #dbg_value(i64 %k.035.i, !1652, !DIExpression(), !1653)
  %0 = load double, ptr %arrayidx.i.i29.i, align 8, !dbg !1655, !tbaa !1300
    #dbg_value(ptr %arrayidx.i.i30.i, !1641, !DIExpression(), !1656)
    #dbg_value(i64 %j.034.i, !1644, !DIExpression(), !1656)
    #dbg_value(ptr %arrayidx.i.i30.i, !1649, !DIExpression(), !1658)
    #dbg_value(i64 %j.034.i, !1652, !DIExpression(), !1658)
  %arrayidx.i.i31.i = getelementptr inbounds nuw double, ptr %arrayidx.i.i30.i, i64 %j.034.i, !dbg !1660
  %1 = load double, ptr %arrayidx.i.i31.i, align 8, !dbg !1661, !tbaa !1300
    #dbg_value(ptr %arrayidx.i.i32.i, !1662, !DIExpression(), !1666)
    #dbg_value(i64 %j.034.i, !1665, !DIExpression(), !1666)
    #dbg_value(ptr %arrayidx.i.i32.i, !1649, !DIExpression(), !1668)
    #dbg_value(i64 %j.034.i, !1652, !DIExpression(), !1668)
  %arrayidx.i.i33.i = getelementptr inbounds nuw double, ptr %arrayidx.i.i32.i, i64 %j.034.i, !dbg !1670
  %2 = load double, ptr %arrayidx.i.i33.i, align 8, !dbg !1671, !tbaa !1300
  %3 = tail call double @llvm.fmuladd.f64(double %0, double %1, double %2), !dbg !1672
  store double %3, ptr %arrayidx.i.i33.i, align 8, !dbg !1673, !tbaa !1300
  %inc.i = add nuw nsw i64 %j.034.i, 1, !dbg !1674
    #dbg_value(i64 %inc.i, !1615, !DIExpression(), !1627)
  %exitcond.not.i = icmp eq i64 %inc.i, 256, !dbg !1675
  br i1 %exitcond.not.i, label %for.cond.cleanup7.i, label %for.body8.i, !dbg !1676, !llvm.loop !1677

_ZL8multiplyIdLm256EEvRKSt5arrayIS0_IT_XT0_EEXT0_EES5_RS3_.exit: ; preds = %for.cond.cleanup3.i
  ret void, !dbg !1680
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @jacobi2d(i64 noundef %n, ptr readonly captures(none) %a.coerce0, i64 %a.coerce1, ptr writeonly captures(none) %b.coerce0, i64 %b.coerce1) local_unnamed_addr #2 !dbg !1681 {
entry:
    #dbg_value(ptr poison, !1693, !DIExpression(), !1698)
    #dbg_value(ptr poison, !1693, !DIExpression(), !1701)
    #dbg_value(ptr poison, !1693, !DIExpression(), !1703)
    #dbg_value(ptr poison, !1693, !DIExpression(), !1705)
    #dbg_value(ptr poison, !1707, !DIExpression(), !1712)
    #dbg_value(ptr %a.coerce0, !1686, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1714)
    #dbg_value(i64 %a.coerce1, !1686, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1714)
    #dbg_value(ptr %b.coerce0, !1687, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1714)
    #dbg_value(i64 %b.coerce1, !1687, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1714)
    #dbg_value(i64 %n, !1685, !DIExpression(), !1714)
    #dbg_value(i64 1, !1688, !DIExpression(), !1715)
  %cmp57 = icmp ugt i64 %n, 2, !dbg !1716
  br i1 %cmp57, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !1717

for.cond.loopexit:                                ; preds = %for.body5
    #dbg_value(i64 %add59, !1688, !DIExpression(), !1715)
  %add = add nuw i64 %add59, 1, !dbg !1718
  %exitcond60.not = icmp eq i64 %add, %n, !dbg !1719
  br i1 %exitcond60.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !1720, !llvm.loop !1721

for.cond1.preheader:                              ; preds = %entry, %for.cond.loopexit
  %add59 = phi i64 [ %add, %for.cond.loopexit ], [ 2, %entry ]
  %i.058 = phi i64 [ %add59, %for.cond.loopexit ], [ 1, %entry ]
    #dbg_value(i64 %i.058, !1688, !DIExpression(), !1715)
    #dbg_value(i64 1, !1690, !DIExpression(), !1724)
  %sub = add i64 %i.058, -1
  %mul = mul i64 %sub, %n
  %0 = getelementptr double, ptr %a.coerce0, i64 %mul
  %mul8 = mul i64 %add59, %n
  %1 = getelementptr double, ptr %a.coerce0, i64 %mul8
  %mul12 = mul i64 %i.058, %n
  br label %for.body5, !dbg !1725

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void, !dbg !1726

for.body5:                                        ; preds = %for.cond1.preheader, %for.body5
  %add256 = phi i64 [ 2, %for.cond1.preheader ], [ %add2, %for.body5 ]
  %j.055 = phi i64 [ 1, %for.cond1.preheader ], [ %add256, %for.body5 ]
    #dbg_value(i64 %j.055, !1690, !DIExpression(), !1724)
    #dbg_value(ptr undef, !1693, !DIExpression(), !1705)
    #dbg_value(!DIArgList(i64 %mul, i64 %j.055), !1696, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1705)
  %add.ptr.i = getelementptr double, ptr %0, i64 %j.055, !dbg !1727
  %2 = load double, ptr %add.ptr.i, align 8, !dbg !1728, !tbaa !1300
    #dbg_value(ptr undef, !1693, !DIExpression(), !1703)
    #dbg_value(!DIArgList(i64 %mul8, i64 %j.055), !1696, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1703)
  %add.ptr.i47 = getelementptr double, ptr %1, i64 %j.055, !dbg !1729
  %3 = load double, ptr %add.ptr.i47, align 8, !dbg !1730, !tbaa !1300
  %add11 = fadd double %2, %3, !dbg !1731
  %add13 = add i64 %j.055, %mul12, !dbg !1732
    #dbg_value(ptr undef, !1693, !DIExpression(), !1701)
    #dbg_value(i64 %add13, !1696, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !1701)
  %4 = getelementptr double, ptr %a.coerce0, i64 %add13, !dbg !1733
  %add.ptr.i48 = getelementptr i8, ptr %4, i64 -8, !dbg !1733
  %5 = load double, ptr %add.ptr.i48, align 8, !dbg !1734, !tbaa !1300
  %add16 = fadd double %add11, %5, !dbg !1735
    #dbg_value(ptr undef, !1693, !DIExpression(), !1698)
    #dbg_value(i64 %add13, !1696, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !1698)
  %6 = getelementptr double, ptr %a.coerce0, i64 %add13, !dbg !1736
  %add.ptr.i49 = getelementptr i8, ptr %6, i64 8, !dbg !1736
  %7 = load double, ptr %add.ptr.i49, align 8, !dbg !1737, !tbaa !1300
  %add21 = fadd double %add16, %7, !dbg !1738
  %mul22 = fmul double %add21, 2.500000e-01, !dbg !1739
    #dbg_value(ptr undef, !1707, !DIExpression(), !1712)
    #dbg_value(i64 %add13, !1710, !DIExpression(), !1712)
  %add.ptr.i50 = getelementptr inbounds nuw double, ptr %b.coerce0, i64 %add13, !dbg !1740
  store double %mul22, ptr %add.ptr.i50, align 8, !dbg !1741, !tbaa !1300
    #dbg_value(i64 %add256, !1690, !DIExpression(), !1724)
  %add2 = add nuw i64 %add256, 1, !dbg !1742
  %exitcond.not = icmp eq i64 %add2, %n, !dbg !1743
  br i1 %exitcond.not, label %for.cond.loopexit, label %for.body5, !dbg !1744, !llvm.loop !1745
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @periodic(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %a, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %b) local_unnamed_addr #0 !dbg !1748 {
entry:
    #dbg_value(ptr %a, !1752, !DIExpression(), !1757)
    #dbg_value(ptr %b, !1753, !DIExpression(), !1757)
    #dbg_value(ptr %a, !1758, !DIExpression(), !1761)
  %_M_finish.i = getelementptr inbounds nuw i8, ptr %a, i64 8, !dbg !1763
  %0 = load ptr, ptr %_M_finish.i, align 8, !dbg !1763, !tbaa !1361
  %1 = load ptr, ptr %a, align 8, !dbg !1764, !tbaa !1362
  %sub.ptr.lhs.cast.i = ptrtoint ptr %0 to i64, !dbg !1765
  %sub.ptr.rhs.cast.i = ptrtoint ptr %1 to i64, !dbg !1765
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i, !dbg !1765
  %sub.ptr.div.i = ashr exact i64 %sub.ptr.sub.i, 3, !dbg !1766
    #dbg_value(i64 %sub.ptr.div.i, !1754, !DIExpression(), !1757)
    #dbg_value(i64 0, !1755, !DIExpression(), !1767)
  %cmp23.not = icmp eq ptr %0, %1, !dbg !1768
  br i1 %cmp23.not, label %for.cond.cleanup, label %for.body.lr.ph, !dbg !1770

for.body.lr.ph:                                   ; preds = %entry
  %add = add nsw i64 %sub.ptr.div.i, -1
  %2 = load ptr, ptr %b, align 8, !tbaa !1362
  br label %for.body, !dbg !1770

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !1771

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.024 = phi i64 [ 0, %for.body.lr.ph ], [ %add4, %for.body ]
    #dbg_value(i64 %i.024, !1755, !DIExpression(), !1767)
  %sub = add i64 %add, %i.024, !dbg !1772
  %rem = urem i64 %sub, %sub.ptr.div.i, !dbg !1773
    #dbg_value(ptr %a, !1293, !DIExpression(), !1774)
    #dbg_value(i64 %rem, !1296, !DIExpression(), !1774)
  %add.ptr.i = getelementptr inbounds nuw double, ptr %1, i64 %rem, !dbg !1776
  %3 = load double, ptr %add.ptr.i, align 8, !dbg !1777, !tbaa !1300
    #dbg_value(ptr %a, !1293, !DIExpression(), !1778)
    #dbg_value(i64 %i.024, !1296, !DIExpression(), !1778)
  %add.ptr.i20 = getelementptr inbounds nuw double, ptr %1, i64 %i.024, !dbg !1780
  %4 = load double, ptr %add.ptr.i20, align 8, !dbg !1781, !tbaa !1300
  %add3 = fadd double %3, %4, !dbg !1782
  %add4 = add nuw i64 %i.024, 1, !dbg !1783
  %5 = icmp eq i64 %add4, %sub.ptr.div.i, !dbg !1784
  %rem5 = select i1 %5, i64 0, i64 %add4, !dbg !1784
    #dbg_value(ptr %a, !1293, !DIExpression(), !1785)
    #dbg_value(i64 %rem5, !1296, !DIExpression(), !1785)
  %add.ptr.i21 = getelementptr inbounds nuw double, ptr %1, i64 %rem5, !dbg !1787
  %6 = load double, ptr %add.ptr.i21, align 8, !dbg !1788, !tbaa !1300
  %add7 = fadd double %add3, %6, !dbg !1789
    #dbg_value(ptr %b, !1316, !DIExpression(), !1790)
    #dbg_value(i64 %i.024, !1319, !DIExpression(), !1790)
  %add.ptr.i22 = getelementptr inbounds nuw double, ptr %2, i64 %i.024, !dbg !1792
  store double %add7, ptr %add.ptr.i22, align 8, !dbg !1793, !tbaa !1300
    #dbg_value(i64 %add4, !1755, !DIExpression(), !1767)
  %exitcond.not = icmp eq i64 %add4, %sub.ptr.div.i, !dbg !1794
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !1795, !llvm.loop !1796
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @periodic_const(ptr readonly captures(none) %a.coerce, ptr writeonly captures(none) %b.coerce) local_unnamed_addr #2 !dbg !1799 {
entry:
    #dbg_value(ptr poison, !1807, !DIExpression(), !1812)
    #dbg_value(ptr poison, !1807, !DIExpression(), !1815)
    #dbg_value(ptr poison, !1807, !DIExpression(), !1817)
    #dbg_value(ptr poison, !1819, !DIExpression(), !1824)
    #dbg_value(ptr %a.coerce, !1803, !DIExpression(), !1826)
    #dbg_value(ptr %b.coerce, !1804, !DIExpression(), !1826)
    #dbg_value(i64 0, !1805, !DIExpression(), !1827)
  br label %for.body, !dbg !1828

for.cond.cleanup:                                 ; preds = %for.body
  ret void, !dbg !1829

for.body:                                         ; preds = %entry, %for.body
  %i.019 = phi i64 [ 0, %entry ], [ %add4, %for.body ]
    #dbg_value(i64 %i.019, !1805, !DIExpression(), !1827)
  %add = add nuw nsw i64 %i.019, 999, !dbg !1830
  %rem = urem i64 %add, 1000, !dbg !1831
    #dbg_value(ptr undef, !1807, !DIExpression(), !1817)
    #dbg_value(i64 %rem, !1810, !DIExpression(), !1817)
  %add.ptr.i = getelementptr inbounds nuw double, ptr %a.coerce, i64 %rem, !dbg !1832
  %0 = load double, ptr %add.ptr.i, align 8, !dbg !1833, !tbaa !1300
    #dbg_value(ptr undef, !1807, !DIExpression(), !1815)
    #dbg_value(i64 %i.019, !1810, !DIExpression(), !1815)
  %add.ptr.i14 = getelementptr inbounds nuw double, ptr %a.coerce, i64 %i.019, !dbg !1834
  %1 = load double, ptr %add.ptr.i14, align 8, !dbg !1835, !tbaa !1300
  %add3 = fadd double %0, %1, !dbg !1836
  %add4 = add nuw nsw i64 %i.019, 1, !dbg !1837
  %2 = icmp eq i64 %add4, 1000, !dbg !1838
  %rem5 = select i1 %2, i64 0, i64 %add4, !dbg !1838
    #dbg_value(ptr undef, !1807, !DIExpression(), !1812)
    #dbg_value(i64 %rem5, !1810, !DIExpression(), !1812)
  %add.ptr.i15 = getelementptr inbounds nuw double, ptr %a.coerce, i64 %rem5, !dbg !1839
  %3 = load double, ptr %add.ptr.i15, align 8, !dbg !1840, !tbaa !1300
  %add7 = fadd double %add3, %3, !dbg !1841
    #dbg_value(ptr undef, !1819, !DIExpression(), !1824)
    #dbg_value(i64 %i.019, !1822, !DIExpression(), !1824)
  %add.ptr.i16 = getelementptr inbounds nuw double, ptr %b.coerce, i64 %i.019, !dbg !1842
  store double %add7, ptr %add.ptr.i16, align 8, !dbg !1843, !tbaa !1300
    #dbg_value(i64 %add4, !1805, !DIExpression(), !1827)
  %exitcond.not = icmp eq i64 %add4, 1000, !dbg !1844
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !1845, !llvm.loop !1846
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @ring(i32 noundef %steps, i32 noundef %n, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %u) local_unnamed_addr #0 !dbg !1849 {
entry:
    #dbg_value(i32 %steps, !1854, !DIExpression(), !1862)
    #dbg_value(i32 %n, !1855, !DIExpression(), !1862)
    #dbg_value(ptr %u, !1856, !DIExpression(), !1862)
    #dbg_value(i32 0, !1857, !DIExpression(), !1863)
  %cmp52 = icmp sgt i32 %steps, 0, !dbg !1864
  br i1 %cmp52, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !1865

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp250 = icmp sgt i32 %n, 2
  %0 = load ptr, ptr %u, align 8
  %wide.trip.count = zext i32 %sub to i64
  br label %for.cond1.preheader, !dbg !1865

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %t.053 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc28, %for.cond.cleanup3 ]
    #dbg_value(i32 %t.053, !1857, !DIExpression(), !1863)
    #dbg_value(i32 1, !1859, !DIExpression(), !1866)
  br i1 %cmp250, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !1867

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %add = add nuw nsw i32 %t.053, 1
  %rem = urem i32 %add, 3
  %mul = mul nuw nsw i32 %rem, %n
  %rem15 = urem i32 %t.053, 3
  %mul16 = mul nuw nsw i32 %rem15, %n
  %add21 = add nuw nsw i32 %t.053, 2
  %rem22 = urem i32 %add21, 3
  %mul23 = mul nuw nsw i32 %rem22, %n
  %1 = zext nneg i32 %mul to i64, !dbg !1867
  %2 = zext nneg i32 %mul16 to i64, !dbg !1867
  %3 = zext nneg i32 %mul23 to i64, !dbg !1867
  %invariant.gep = getelementptr inbounds double, ptr %0, i64 %2, !dbg !1867
  %invariant.gep59 = getelementptr inbounds double, ptr %0, i64 %3, !dbg !1867
  br label %for.body4, !dbg !1867

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !1868

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc28 = add nuw nsw i32 %t.053, 1, !dbg !1869
    #dbg_value(i32 %inc28, !1857, !DIExpression(), !1863)
  %exitcond58.not = icmp eq i32 %inc28, %steps, !dbg !1870
  br i1 %exitcond58.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !1871, !llvm.loop !1872

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 1, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !1859, !DIExpression(), !1866)
  %4 = add nuw nsw i64 %indvars.iv, %1, !dbg !1875
    #dbg_value(ptr %u, !1316, !DIExpression(), !1877)
    #dbg_value(i64 %4, !1319, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_convert, 64, DW_ATE_signed, DW_OP_stack_value), !1877)
  %5 = getelementptr double, ptr %0, i64 %4, !dbg !1879
  %add.ptr.i = getelementptr i8, ptr %5, i64 -8, !dbg !1879
  %6 = load double, ptr %add.ptr.i, align 8, !dbg !1880, !tbaa !1300
    #dbg_value(ptr %u, !1316, !DIExpression(), !1881)
    #dbg_value(i64 %4, !1319, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_convert, 64, DW_ATE_signed, DW_OP_stack_value), !1881)
  %7 = getelementptr double, ptr %0, i64 %4, !dbg !1883
  %add.ptr.i47 = getelementptr i8, ptr %7, i64 8, !dbg !1883
  %8 = load double, ptr %add.ptr.i47, align 8, !dbg !1884, !tbaa !1300
  %add14 = fadd double %6, %8, !dbg !1885
    #dbg_value(ptr %u, !1316, !DIExpression(), !1886)
    #dbg_value(!DIArgList(i64 %indvars.iv, i64 %2), !1319, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1886)
  %gep = getelementptr inbounds double, ptr %invariant.gep, i64 %indvars.iv, !dbg !1888
  %9 = load double, ptr %gep, align 8, !dbg !1889, !tbaa !1300
  %sub20 = fsub double %add14, %9, !dbg !1890
    #dbg_value(ptr %u, !1316, !DIExpression(), !1891)
    #dbg_value(!DIArgList(i64 %indvars.iv, i64 %3), !1319, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1891)
  %gep60 = getelementptr inbounds double, ptr %invariant.gep59, i64 %indvars.iv, !dbg !1893
  store double %sub20, ptr %gep60, align 8, !dbg !1894, !tbaa !1300
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !1895
    #dbg_value(i64 %indvars.iv.next, !1859, !DIExpression(), !1866)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !1896
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !1897, !llvm.loop !1898
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @redblack(i32 noundef %n, ptr captures(none) %a.coerce0, i64 %a.coerce1) local_unnamed_addr #2 !dbg !1901 {
entry:
    #dbg_value(ptr poison, !1707, !DIExpression(), !1915)
    #dbg_value(ptr poison, !1707, !DIExpression(), !1918)
    #dbg_value(ptr poison, !1707, !DIExpression(), !1920)
    #dbg_value(ptr poison, !1707, !DIExpression(), !1922)
    #dbg_value(ptr poison, !1707, !DIExpression(), !1924)
    #dbg_value(ptr %a.coerce0, !1906, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !1926)
    #dbg_value(i64 %a.coerce1, !1906, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !1926)
    #dbg_value(i32 %n, !1905, !DIExpression(), !1926)
    #dbg_value(i32 0, !1907, !DIExpression(), !1927)
  %sub = add i32 %n, -1
  %cmp273 = icmp sgt i32 %n, 2
    #dbg_value(i32 0, !1907, !DIExpression(), !1927)
  %0 = sext i32 %sub to i64, !dbg !1928
  %1 = sext i32 %n to i64, !dbg !1928
  %2 = sext i32 %n to i64, !dbg !1928
  %3 = sext i32 %n to i64, !dbg !1928
  %wide.trip.count = zext i32 %sub to i64
  br label %for.cond1.preheader, !dbg !1928

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %indvars.iv92 = phi i64 [ 0, %entry ], [ %indvars.iv.next93, %for.cond.cleanup3 ]
  %indvars.iv = phi i1 [ true, %entry ], [ %indvars.iv.next, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv92, !1907, !DIExpression(), !1927)
    #dbg_value(i32 1, !1909, !DIExpression(), !1929)
  br i1 %cmp273, label %for.body4, label %for.cond.cleanup3, !dbg !1930

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3
  ret void, !dbg !1931

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next93 = add nuw nsw i64 %indvars.iv92, 1, !dbg !1932
    #dbg_value(i64 %indvars.iv.next93, !1907, !DIExpression(), !1927)
  %cmp = icmp eq i64 %indvars.iv92, 0, !dbg !1933
  %indvars.iv.next = xor i1 %indvars.iv, true, !dbg !1934
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !1934, !llvm.loop !1935

for.body4:                                        ; preds = %for.cond1.preheader, %for.cond.cleanup9
  %indvars.iv84 = phi i64 [ %indvars.iv.next85, %for.cond.cleanup9 ], [ 1, %for.cond1.preheader ]
  %indvars.iv76 = phi i1 [ %indvars.iv.next77, %for.cond.cleanup9 ], [ %indvars.iv, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv84, !1909, !DIExpression(), !1929)
  %4 = add nuw nsw i64 %indvars.iv84, %indvars.iv92, !dbg !1938
  %5 = trunc nuw nsw i64 %4 to i32, !dbg !1939
  %rem = and i32 %5, 1, !dbg !1939
  %add5 = add nuw nsw i32 %rem, 1, !dbg !1940
    #dbg_value(i32 %add5, !1912, !DIExpression(), !1941)
  %cmp871 = icmp slt i32 %add5, %sub, !dbg !1942
  br i1 %cmp871, label %for.body10.lr.ph, label %for.cond.cleanup9, !dbg !1943

for.body10.lr.ph:                                 ; preds = %for.body4
  %6 = select i1 %indvars.iv76, i64 2, i64 1, !dbg !1938
  %7 = add nsw i64 %indvars.iv84, -1
  %8 = mul nsw i64 %7, %1
  %9 = add nuw nsw i64 %indvars.iv84, 1
  %10 = mul nuw nsw i64 %9, %2
  %11 = mul nuw nsw i64 %indvars.iv84, %3
  %invariant.gep = getelementptr double, ptr %a.coerce0, i64 %8, !dbg !1943
  %invariant.gep94 = getelementptr double, ptr %a.coerce0, i64 %10, !dbg !1943
  br label %for.body10, !dbg !1943

for.cond.cleanup9:                                ; preds = %for.body10, %for.body4
  %indvars.iv.next85 = add nuw nsw i64 %indvars.iv84, 1, !dbg !1944
    #dbg_value(i64 %indvars.iv.next85, !1909, !DIExpression(), !1929)
  %indvars.iv.next77 = xor i1 %indvars.iv76, true, !dbg !1945
  %exitcond.not = icmp eq i64 %indvars.iv.next85, %wide.trip.count, !dbg !1946
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !1945, !llvm.loop !1947

for.body10:                                       ; preds = %for.body10.lr.ph, %for.body10
  %indvars.iv78 = phi i64 [ %6, %for.body10.lr.ph ], [ %indvars.iv.next79, %for.body10 ]
    #dbg_value(i64 %indvars.iv78, !1912, !DIExpression(), !1941)
    #dbg_value(ptr undef, !1707, !DIExpression(), !1924)
    #dbg_value(!DIArgList(i64 %indvars.iv78, i64 %8), !1710, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1924)
  %gep = getelementptr double, ptr %invariant.gep, i64 %indvars.iv78, !dbg !1950
  %12 = load double, ptr %gep, align 8, !dbg !1951, !tbaa !1300
    #dbg_value(ptr undef, !1707, !DIExpression(), !1922)
    #dbg_value(!DIArgList(i64 %indvars.iv78, i64 %10), !1710, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !1922)
  %gep95 = getelementptr double, ptr %invariant.gep94, i64 %indvars.iv78, !dbg !1952
  %13 = load double, ptr %gep95, align 8, !dbg !1953, !tbaa !1300
  %add18 = fadd double %12, %13, !dbg !1954
  %14 = add nuw nsw i64 %indvars.iv78, %11, !dbg !1955
    #dbg_value(ptr undef, !1707, !DIExpression(), !1920)
    #dbg_value(i64 %14, !1710, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_convert, 64, DW_ATE_signed, DW_OP_stack_value), !1920)
  %15 = getelementptr double, ptr %a.coerce0, i64 %14, !dbg !1956
  %add.ptr.i64 = getelementptr i8, ptr %15, i64 -8, !dbg !1956
  %16 = load double, ptr %add.ptr.i64, align 8, !dbg !1957, !tbaa !1300
  %add24 = fadd double %add18, %16, !dbg !1958
    #dbg_value(ptr undef, !1707, !DIExpression(), !1918)
    #dbg_value(i64 %14, !1710, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_convert, 64, DW_ATE_signed, DW_OP_stack_value), !1918)
  %17 = getelementptr double, ptr %a.coerce0, i64 %14, !dbg !1959
  %add.ptr.i65 = getelementptr i8, ptr %17, i64 8, !dbg !1959
  %18 = load double, ptr %add.ptr.i65, align 8, !dbg !1960, !tbaa !1300
  %add30 = fadd double %add24, %18, !dbg !1961
  %mul31 = fmul double %add30, 2.500000e-01, !dbg !1962
    #dbg_value(ptr undef, !1707, !DIExpression(), !1915)
    #dbg_value(i64 %14, !1710, !DIExpression(), !1915)
  %add.ptr.i66 = getelementptr inbounds nuw double, ptr %a.coerce0, i64 %14, !dbg !1963
  store double %mul31, ptr %add.ptr.i66, align 8, !dbg !1964, !tbaa !1300
  %indvars.iv.next79 = add nuw nsw i64 %indvars.iv78, 2, !dbg !1965
    #dbg_value(i64 %indvars.iv.next79, !1912, !DIExpression(), !1941)
  %cmp8 = icmp slt i64 %indvars.iv.next79, %0, !dbg !1966
  br i1 %cmp8, label %for.body10, label %for.cond.cleanup9, !dbg !1967, !llvm.loop !1968
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1208, !1209, !1210, !1211, !1212, !1213, !1214}
!llvm.errno.tbaa = !{!1215}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, imports: !1197, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "kernels.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "5c5e577a7c280a012520e045a4af42cd")
!2 = !{!3, !40, !34, !128, !12, !9, !5, !492, !516, !540, !544, !541, !686, !921, !937, !1002, !1064, !1075, !1136}
!3 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !5, file: !4, line: 458, baseType: !56, flags: DIFlagPublic)
!4 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/bits/stl_vector.h", directory: "", checksumkind: CSK_MD5, checksum: "8db44c3d22440641ac1ba040d9370a58")
!5 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "vector<double, std::allocator<double> >", scope: !6, file: !4, line: 423, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !7, templateParams: !490, identifier: "_ZTSSt6vectorIdSaIdEE")
!6 = !DINamespace(name: "std", scope: null)
!7 = !{!8, !222, !241, !257, !258, !264, !267, !270, !274, !280, !283, !289, !294, !298, !308, !311, !314, !317, !322, !323, !327, !330, !333, !336, !339, !345, !351, !352, !353, !358, !363, !364, !365, !366, !367, !368, !369, !372, !373, !376, !377, !378, !379, !382, !383, !391, !398, !401, !402, !403, !406, !409, !410, !411, !414, !419, !422, !426, !427, !430, !433, !436, !439, !442, !445, !448, !449, !450, !451, !452, !455, !456, !459, !460, !461, !467, !470, !475, !478, !481, !484, !487}
!8 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !5, baseType: !9, flags: DIFlagProtected, extraData: i32 0)
!9 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_Vector_base<double, std::allocator<double> >", scope: !6, file: !4, line: 85, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !10, templateParams: !221, identifier: "_ZTSSt12_Vector_baseIdSaIdEE")
!10 = !{!11, !172, !177, !182, !186, !189, !194, !197, !200, !204, !207, !210, !213, !214, !217, !220}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "_M_impl", scope: !9, file: !4, line: 371, baseType: !12, size: 192)
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_Vector_impl", scope: !9, file: !4, line: 133, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !13, identifier: "_ZTSNSt12_Vector_baseIdSaIdEE12_Vector_implE")
!13 = !{!14, !127, !152, !156, !161, !165, !169}
!14 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !12, baseType: !15, extraData: i32 0)
!15 = !DIDerivedType(tag: DW_TAG_typedef, name: "_Tp_alloc_type", scope: !9, file: !4, line: 88, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_typedef, name: "other", scope: !18, file: !17, line: 120, baseType: !126)
!17 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/ext/alloc_traits.h", directory: "")
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "rebind<double>", scope: !19, file: !17, line: 119, size: 8, flags: DIFlagTypePassByValue, elements: !125, templateParams: !68, identifier: "_ZTSN9__gnu_cxx14__alloc_traitsISaIdEdE6rebindIdEE")
!19 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__alloc_traits<std::allocator<double>, double>", scope: !20, file: !17, line: 48, size: 8, flags: DIFlagTypePassByValue, elements: !21, templateParams: !123, identifier: "_ZTSN9__gnu_cxx14__alloc_traitsISaIdEdEE")
!20 = !DINamespace(name: "__gnu_cxx", scope: null)
!21 = !{!22, !109, !112, !115, !119, !120, !121, !122}
!22 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !19, baseType: !23, extraData: i32 0)
!23 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "allocator_traits<std::allocator<double> >", scope: !6, file: !24, line: 411, size: 8, flags: DIFlagTypePassByValue, elements: !25, templateParams: !107, identifier: "_ZTSSt16allocator_traitsISaIdEE")
!24 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/bits/alloc_traits.h", directory: "", checksumkind: CSK_MD5, checksum: "fd441eaab0a8965f7012f98a3edcbb86")
!25 = !{!26, !91, !95, !98, !104}
!26 = !DISubprogram(name: "allocate", linkageName: "_ZNSt16allocator_traitsISaIdEE8allocateERS0_m", scope: !23, file: !24, line: 463, type: !27, scopeLine: 463, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!27 = !DISubroutineType(types: !28)
!28 = !{!29, !32, !90}
!29 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !23, file: !24, line: 420, baseType: !30)
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!31 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!32 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !33, size: 64)
!33 = !DIDerivedType(tag: DW_TAG_typedef, name: "allocator_type", scope: !23, file: !24, line: 414, baseType: !34)
!34 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "allocator<double>", scope: !6, file: !35, line: 124, size: 8, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !36, templateParams: !68, identifier: "_ZTSSaIdE")
!35 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/bits/allocator.h", directory: "", checksumkind: CSK_MD5, checksum: "6fa856a93062ce2b39cf0c9a3a6a3468")
!36 = !{!37, !70, !74, !79, !83, !84, !87}
!37 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !34, baseType: !38, flags: DIFlagPublic, extraData: i32 0)
!38 = !DIDerivedType(tag: DW_TAG_typedef, name: "__allocator_base<double>", scope: !6, file: !39, line: 47, baseType: !40)
!39 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/x86_64-linux-gnu/c++/12/bits/c++allocator.h", directory: "", checksumkind: CSK_MD5, checksum: "3c43333b0e1372330d7f702387d162e2")
!40 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "__new_allocator<double>", scope: !6, file: !41, line: 56, size: 8, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !42, templateParams: !68, identifier: "_ZTSSt15__new_allocatorIdE")
!41 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/bits/new_allocator.h", directory: "", checksumkind: CSK_MD5, checksum: "6b069d101319ece6de3732b658fb1d77")
!42 = !{!43, !47, !52, !61, !64}
!43 = !DISubprogram(name: "__new_allocator", linkageName: "_ZNSt15__new_allocatorIdEC4Ev", scope: !40, file: !41, line: 80, type: !44, scopeLine: 80, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null, !46}
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!47 = !DISubprogram(name: "__new_allocator", linkageName: "_ZNSt15__new_allocatorIdEC4ERKS0_", scope: !40, file: !41, line: 83, type: !48, scopeLine: 83, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !46, !50}
!50 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !51, size: 64)
!51 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !40)
!52 = !DISubprogram(name: "allocate", linkageName: "_ZNSt15__new_allocatorIdE8allocateEmPKv", scope: !40, file: !41, line: 112, type: !53, scopeLine: 112, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{!30, !46, !55, !59}
!55 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !40, file: !41, line: 60, baseType: !56, flags: DIFlagPublic)
!56 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", scope: !6, file: !57, line: 298, baseType: !58)
!57 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/x86_64-linux-gnu/c++/12/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "abdf1e7c43540a32b508ae209704da66")
!58 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !60, size: 64)
!60 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!61 = !DISubprogram(name: "deallocate", linkageName: "_ZNSt15__new_allocatorIdE10deallocateEPdm", scope: !40, file: !41, line: 142, type: !62, scopeLine: 142, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !46, !30, !55}
!64 = !DISubprogram(name: "_M_max_size", linkageName: "_ZNKSt15__new_allocatorIdE11_M_max_sizeEv", scope: !40, file: !41, line: 210, type: !65, scopeLine: 210, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{!55, !67}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!68 = !{!69}
!69 = !DITemplateTypeParameter(name: "_Tp", type: !31)
!70 = !DISubprogram(name: "allocator", linkageName: "_ZNSaIdEC4Ev", scope: !34, file: !35, line: 156, type: !71, scopeLine: 156, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !73}
!73 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!74 = !DISubprogram(name: "allocator", linkageName: "_ZNSaIdEC4ERKS_", scope: !34, file: !35, line: 159, type: !75, scopeLine: 159, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!75 = !DISubroutineType(types: !76)
!76 = !{null, !73, !77}
!77 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !78, size: 64)
!78 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !34)
!79 = !DISubprogram(name: "operator=", linkageName: "_ZNSaIdEaSERKS_", scope: !34, file: !35, line: 164, type: !80, scopeLine: 164, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!80 = !DISubroutineType(types: !81)
!81 = !{!82, !73, !77}
!82 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !34, size: 64)
!83 = !DISubprogram(name: "~allocator", linkageName: "_ZNSaIdED4Ev", scope: !34, file: !35, line: 174, type: !71, scopeLine: 174, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!84 = !DISubprogram(name: "allocate", linkageName: "_ZNSaIdE8allocateEm", scope: !34, file: !35, line: 179, type: !85, scopeLine: 179, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!85 = !DISubroutineType(types: !86)
!86 = !{!30, !73, !56}
!87 = !DISubprogram(name: "deallocate", linkageName: "_ZNSaIdE10deallocateEPdm", scope: !34, file: !35, line: 193, type: !88, scopeLine: 193, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!88 = !DISubroutineType(types: !89)
!89 = !{null, !73, !30, !56}
!90 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", file: !24, line: 435, baseType: !56)
!91 = !DISubprogram(name: "allocate", linkageName: "_ZNSt16allocator_traitsISaIdEE8allocateERS0_mPKv", scope: !23, file: !24, line: 477, type: !92, scopeLine: 477, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!92 = !DISubroutineType(types: !93)
!93 = !{!29, !32, !90, !94}
!94 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_void_pointer", file: !24, line: 429, baseType: !59)
!95 = !DISubprogram(name: "deallocate", linkageName: "_ZNSt16allocator_traitsISaIdEE10deallocateERS0_Pdm", scope: !23, file: !24, line: 495, type: !96, scopeLine: 495, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!96 = !DISubroutineType(types: !97)
!97 = !{null, !32, !29, !90}
!98 = !DISubprogram(name: "max_size", linkageName: "_ZNSt16allocator_traitsISaIdEE8max_sizeERKS0_", scope: !23, file: !24, line: 547, type: !99, scopeLine: 547, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!99 = !DISubroutineType(types: !100)
!100 = !{!101, !102}
!101 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !23, file: !24, line: 435, baseType: !56)
!102 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !103, size: 64)
!103 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !33)
!104 = !DISubprogram(name: "select_on_container_copy_construction", linkageName: "_ZNSt16allocator_traitsISaIdEE37select_on_container_copy_constructionERKS0_", scope: !23, file: !24, line: 562, type: !105, scopeLine: 562, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!105 = !DISubroutineType(types: !106)
!106 = !{!33, !102}
!107 = !{!108}
!108 = !DITemplateTypeParameter(name: "_Alloc", type: !34)
!109 = !DISubprogram(name: "_S_select_on_copy", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE17_S_select_on_copyERKS1_", scope: !19, file: !17, line: 97, type: !110, scopeLine: 97, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!110 = !DISubroutineType(types: !111)
!111 = !{!34, !77}
!112 = !DISubprogram(name: "_S_on_swap", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE10_S_on_swapERS1_S3_", scope: !19, file: !17, line: 100, type: !113, scopeLine: 100, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!113 = !DISubroutineType(types: !114)
!114 = !{null, !82, !82}
!115 = !DISubprogram(name: "_S_propagate_on_copy_assign", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE27_S_propagate_on_copy_assignEv", scope: !19, file: !17, line: 103, type: !116, scopeLine: 103, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!116 = !DISubroutineType(types: !117)
!117 = !{!118}
!118 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!119 = !DISubprogram(name: "_S_propagate_on_move_assign", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE27_S_propagate_on_move_assignEv", scope: !19, file: !17, line: 106, type: !116, scopeLine: 106, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!120 = !DISubprogram(name: "_S_propagate_on_swap", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE20_S_propagate_on_swapEv", scope: !19, file: !17, line: 109, type: !116, scopeLine: 109, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!121 = !DISubprogram(name: "_S_always_equal", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE15_S_always_equalEv", scope: !19, file: !17, line: 112, type: !116, scopeLine: 112, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!122 = !DISubprogram(name: "_S_nothrow_move", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaIdEdE15_S_nothrow_moveEv", scope: !19, file: !17, line: 115, type: !116, scopeLine: 115, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!123 = !{!108, !124}
!124 = !DITemplateTypeParameter(type: !31, defaulted: true)
!125 = !{}
!126 = !DIDerivedType(tag: DW_TAG_typedef, name: "rebind_alloc<double>", scope: !23, file: !24, line: 450, baseType: !34)
!127 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !12, baseType: !128, extraData: i32 0)
!128 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_Vector_impl_data", scope: !9, file: !4, line: 92, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !129, identifier: "_ZTSNSt12_Vector_baseIdSaIdEE17_Vector_impl_dataE")
!129 = !{!130, !133, !134, !135, !139, !143, !148}
!130 = !DIDerivedType(tag: DW_TAG_member, name: "_M_start", scope: !128, file: !4, line: 94, baseType: !131, size: 64)
!131 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !9, file: !4, line: 90, baseType: !132)
!132 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !19, file: !17, line: 57, baseType: !29)
!133 = !DIDerivedType(tag: DW_TAG_member, name: "_M_finish", scope: !128, file: !4, line: 95, baseType: !131, size: 64, offset: 64)
!134 = !DIDerivedType(tag: DW_TAG_member, name: "_M_end_of_storage", scope: !128, file: !4, line: 96, baseType: !131, size: 64, offset: 128)
!135 = !DISubprogram(name: "_Vector_impl_data", linkageName: "_ZNSt12_Vector_baseIdSaIdEE17_Vector_impl_dataC4Ev", scope: !128, file: !4, line: 99, type: !136, scopeLine: 99, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!136 = !DISubroutineType(types: !137)
!137 = !{null, !138}
!138 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !128, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!139 = !DISubprogram(name: "_Vector_impl_data", linkageName: "_ZNSt12_Vector_baseIdSaIdEE17_Vector_impl_dataC4EOS2_", scope: !128, file: !4, line: 105, type: !140, scopeLine: 105, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!140 = !DISubroutineType(types: !141)
!141 = !{null, !138, !142}
!142 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !128, size: 64)
!143 = !DISubprogram(name: "_M_copy_data", linkageName: "_ZNSt12_Vector_baseIdSaIdEE17_Vector_impl_data12_M_copy_dataERKS2_", scope: !128, file: !4, line: 113, type: !144, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!144 = !DISubroutineType(types: !145)
!145 = !{null, !138, !146}
!146 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !147, size: 64)
!147 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !128)
!148 = !DISubprogram(name: "_M_swap_data", linkageName: "_ZNSt12_Vector_baseIdSaIdEE17_Vector_impl_data12_M_swap_dataERS2_", scope: !128, file: !4, line: 122, type: !149, scopeLine: 122, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!149 = !DISubroutineType(types: !150)
!150 = !{null, !138, !151}
!151 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !128, size: 64)
!152 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseIdSaIdEE12_Vector_implC4Ev", scope: !12, file: !4, line: 137, type: !153, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!153 = !DISubroutineType(types: !154)
!154 = !{null, !155}
!155 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!156 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseIdSaIdEE12_Vector_implC4ERKS0_", scope: !12, file: !4, line: 143, type: !157, scopeLine: 143, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!157 = !DISubroutineType(types: !158)
!158 = !{null, !155, !159}
!159 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !160, size: 64)
!160 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!161 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseIdSaIdEE12_Vector_implC4EOS2_", scope: !12, file: !4, line: 151, type: !162, scopeLine: 151, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!162 = !DISubroutineType(types: !163)
!163 = !{null, !155, !164}
!164 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !12, size: 64)
!165 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseIdSaIdEE12_Vector_implC4EOS0_", scope: !12, file: !4, line: 156, type: !166, scopeLine: 156, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!166 = !DISubroutineType(types: !167)
!167 = !{null, !155, !168}
!168 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !15, size: 64)
!169 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseIdSaIdEE12_Vector_implC4EOS0_OS2_", scope: !12, file: !4, line: 161, type: !170, scopeLine: 161, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!170 = !DISubroutineType(types: !171)
!171 = !{null, !155, !168, !164}
!172 = !DISubprogram(name: "_M_get_Tp_allocator", linkageName: "_ZNSt12_Vector_baseIdSaIdEE19_M_get_Tp_allocatorEv", scope: !9, file: !4, line: 298, type: !173, scopeLine: 298, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!173 = !DISubroutineType(types: !174)
!174 = !{!175, !176}
!175 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !15, size: 64)
!176 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!177 = !DISubprogram(name: "_M_get_Tp_allocator", linkageName: "_ZNKSt12_Vector_baseIdSaIdEE19_M_get_Tp_allocatorEv", scope: !9, file: !4, line: 303, type: !178, scopeLine: 303, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!178 = !DISubroutineType(types: !179)
!179 = !{!159, !180}
!180 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !181, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!181 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!182 = !DISubprogram(name: "get_allocator", linkageName: "_ZNKSt12_Vector_baseIdSaIdEE13get_allocatorEv", scope: !9, file: !4, line: 308, type: !183, scopeLine: 308, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!183 = !DISubroutineType(types: !184)
!184 = !{!185, !180}
!185 = !DIDerivedType(tag: DW_TAG_typedef, name: "allocator_type", scope: !9, file: !4, line: 294, baseType: !34)
!186 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4Ev", scope: !9, file: !4, line: 312, type: !187, scopeLine: 312, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!187 = !DISubroutineType(types: !188)
!188 = !{null, !176}
!189 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4ERKS0_", scope: !9, file: !4, line: 318, type: !190, scopeLine: 318, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!190 = !DISubroutineType(types: !191)
!191 = !{null, !176, !192}
!192 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !193, size: 64)
!193 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !185)
!194 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4Em", scope: !9, file: !4, line: 324, type: !195, scopeLine: 324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!195 = !DISubroutineType(types: !196)
!196 = !{null, !176, !56}
!197 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4EmRKS0_", scope: !9, file: !4, line: 330, type: !198, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!198 = !DISubroutineType(types: !199)
!199 = !{null, !176, !56, !192}
!200 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4EOS1_", scope: !9, file: !4, line: 335, type: !201, scopeLine: 335, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!201 = !DISubroutineType(types: !202)
!202 = !{null, !176, !203}
!203 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !9, size: 64)
!204 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4EOS0_", scope: !9, file: !4, line: 340, type: !205, scopeLine: 340, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!205 = !DISubroutineType(types: !206)
!206 = !{null, !176, !168}
!207 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4EOS1_RKS0_", scope: !9, file: !4, line: 344, type: !208, scopeLine: 344, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!208 = !DISubroutineType(types: !209)
!209 = !{null, !176, !203, !192}
!210 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEEC4ERKS0_OS1_", scope: !9, file: !4, line: 358, type: !211, scopeLine: 358, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!211 = !DISubroutineType(types: !212)
!212 = !{null, !176, !192, !203}
!213 = !DISubprogram(name: "~_Vector_base", linkageName: "_ZNSt12_Vector_baseIdSaIdEED4Ev", scope: !9, file: !4, line: 364, type: !187, scopeLine: 364, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!214 = !DISubprogram(name: "_M_allocate", linkageName: "_ZNSt12_Vector_baseIdSaIdEE11_M_allocateEm", scope: !9, file: !4, line: 375, type: !215, scopeLine: 375, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!215 = !DISubroutineType(types: !216)
!216 = !{!131, !176, !56}
!217 = !DISubprogram(name: "_M_deallocate", linkageName: "_ZNSt12_Vector_baseIdSaIdEE13_M_deallocateEPdm", scope: !9, file: !4, line: 383, type: !218, scopeLine: 383, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!218 = !DISubroutineType(types: !219)
!219 = !{null, !176, !131, !56}
!220 = !DISubprogram(name: "_M_create_storage", linkageName: "_ZNSt12_Vector_baseIdSaIdEE17_M_create_storageEm", scope: !9, file: !4, line: 393, type: !195, scopeLine: 393, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!221 = !{!69, !108}
!222 = !DISubprogram(name: "_S_nothrow_relocate", linkageName: "_ZNSt6vectorIdSaIdEE19_S_nothrow_relocateESt17integral_constantIbLb1EE", scope: !5, file: !4, line: 465, type: !223, scopeLine: 465, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!223 = !DISubroutineType(types: !224)
!224 = !{!118, !225}
!225 = !DIDerivedType(tag: DW_TAG_typedef, name: "true_type", scope: !6, file: !226, line: 82, baseType: !227)
!226 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/type_traits", directory: "")
!227 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "integral_constant<bool, true>", scope: !6, file: !226, line: 62, size: 8, flags: DIFlagTypePassByValue, elements: !228, templateParams: !238, identifier: "_ZTSSt17integral_constantIbLb1EE")
!228 = !{!229, !231, !237}
!229 = !DIDerivedType(tag: DW_TAG_variable, name: "value", scope: !227, file: !226, line: 64, baseType: !230, flags: DIFlagStaticMember, extraData: i1 true)
!230 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !118)
!231 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt17integral_constantIbLb1EEcvbEv", scope: !227, file: !226, line: 67, type: !232, scopeLine: 67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!232 = !DISubroutineType(types: !233)
!233 = !{!234, !235}
!234 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !227, file: !226, line: 65, baseType: !118)
!235 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !236, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!236 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !227)
!237 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt17integral_constantIbLb1EEclEv", scope: !227, file: !226, line: 72, type: !232, scopeLine: 72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!238 = !{!239, !240}
!239 = !DITemplateTypeParameter(name: "_Tp", type: !118)
!240 = !DITemplateValueParameter(name: "__v", type: !118, value: i1 true)
!241 = !DISubprogram(name: "_S_nothrow_relocate", linkageName: "_ZNSt6vectorIdSaIdEE19_S_nothrow_relocateESt17integral_constantIbLb0EE", scope: !5, file: !4, line: 474, type: !242, scopeLine: 474, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!242 = !DISubroutineType(types: !243)
!243 = !{!118, !244}
!244 = !DIDerivedType(tag: DW_TAG_typedef, name: "false_type", scope: !6, file: !226, line: 85, baseType: !245)
!245 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "integral_constant<bool, false>", scope: !6, file: !226, line: 62, size: 8, flags: DIFlagTypePassByValue, elements: !246, templateParams: !255, identifier: "_ZTSSt17integral_constantIbLb0EE")
!246 = !{!247, !248, !254}
!247 = !DIDerivedType(tag: DW_TAG_variable, name: "value", scope: !245, file: !226, line: 64, baseType: !230, flags: DIFlagStaticMember, extraData: i1 false)
!248 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt17integral_constantIbLb0EEcvbEv", scope: !245, file: !226, line: 67, type: !249, scopeLine: 67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!249 = !DISubroutineType(types: !250)
!250 = !{!251, !252}
!251 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !245, file: !226, line: 65, baseType: !118)
!252 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !253, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!253 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !245)
!254 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt17integral_constantIbLb0EEclEv", scope: !245, file: !226, line: 72, type: !249, scopeLine: 72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!255 = !{!239, !256}
!256 = !DITemplateValueParameter(name: "__v", type: !118, value: i1 false)
!257 = !DISubprogram(name: "_S_use_relocate", linkageName: "_ZNSt6vectorIdSaIdEE15_S_use_relocateEv", scope: !5, file: !4, line: 478, type: !116, scopeLine: 478, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!258 = !DISubprogram(name: "_S_do_relocate", linkageName: "_ZNSt6vectorIdSaIdEE14_S_do_relocateEPdS2_S2_RS0_St17integral_constantIbLb1EE", scope: !5, file: !4, line: 487, type: !259, scopeLine: 487, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!259 = !DISubroutineType(types: !260)
!260 = !{!261, !261, !261, !261, !262, !225}
!261 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !5, file: !4, line: 449, baseType: !131, flags: DIFlagPublic)
!262 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !263, size: 64)
!263 = !DIDerivedType(tag: DW_TAG_typedef, name: "_Tp_alloc_type", scope: !5, file: !4, line: 444, baseType: !15)
!264 = !DISubprogram(name: "_S_do_relocate", linkageName: "_ZNSt6vectorIdSaIdEE14_S_do_relocateEPdS2_S2_RS0_St17integral_constantIbLb0EE", scope: !5, file: !4, line: 494, type: !265, scopeLine: 494, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!265 = !DISubroutineType(types: !266)
!266 = !{!261, !261, !261, !261, !262, !244}
!267 = !DISubprogram(name: "_S_relocate", linkageName: "_ZNSt6vectorIdSaIdEE11_S_relocateEPdS2_S2_RS0_", scope: !5, file: !4, line: 499, type: !268, scopeLine: 499, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!268 = !DISubroutineType(types: !269)
!269 = !{!261, !261, !261, !261, !262}
!270 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4Ev", scope: !5, file: !4, line: 526, type: !271, scopeLine: 526, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!271 = !DISubroutineType(types: !272)
!272 = !{null, !273}
!273 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!274 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4ERKS0_", scope: !5, file: !4, line: 537, type: !275, scopeLine: 537, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!275 = !DISubroutineType(types: !276)
!276 = !{null, !273, !277}
!277 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !278, size: 64)
!278 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !279)
!279 = !DIDerivedType(tag: DW_TAG_typedef, name: "allocator_type", scope: !5, file: !4, line: 460, baseType: !34, flags: DIFlagPublic)
!280 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4EmRKS0_", scope: !5, file: !4, line: 551, type: !281, scopeLine: 551, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!281 = !DISubroutineType(types: !282)
!282 = !{null, !273, !3, !277}
!283 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4EmRKdRKS0_", scope: !5, file: !4, line: 564, type: !284, scopeLine: 564, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!284 = !DISubroutineType(types: !285)
!285 = !{null, !273, !3, !286, !277}
!286 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !287, size: 64)
!287 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !288)
!288 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !5, file: !4, line: 448, baseType: !31, flags: DIFlagPublic)
!289 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4ERKS1_", scope: !5, file: !4, line: 596, type: !290, scopeLine: 596, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!290 = !DISubroutineType(types: !291)
!291 = !{null, !273, !292}
!292 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !293, size: 64)
!293 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!294 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4EOS1_", scope: !5, file: !4, line: 615, type: !295, scopeLine: 615, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!295 = !DISubroutineType(types: !296)
!296 = !{null, !273, !297}
!297 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !5, size: 64)
!298 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4ERKS1_RKS0_", scope: !5, file: !4, line: 619, type: !299, scopeLine: 619, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!299 = !DISubroutineType(types: !300)
!300 = !{null, !273, !292, !301}
!301 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !302, size: 64)
!302 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !303)
!303 = !DIDerivedType(tag: DW_TAG_typedef, name: "__type_identity_t<std::allocator<double> >", scope: !6, file: !226, line: 128, baseType: !304)
!304 = !DIDerivedType(tag: DW_TAG_typedef, name: "type", scope: !305, file: !226, line: 125, baseType: !34)
!305 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__type_identity<std::allocator<double> >", scope: !6, file: !226, line: 124, size: 8, flags: DIFlagTypePassByValue, elements: !125, templateParams: !306, identifier: "_ZTSSt15__type_identityISaIdEE")
!306 = !{!307}
!307 = !DITemplateTypeParameter(name: "_Type", type: !34)
!308 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4EOS1_RKS0_St17integral_constantIbLb1EE", scope: !5, file: !4, line: 630, type: !309, scopeLine: 630, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!309 = !DISubroutineType(types: !310)
!310 = !{null, !273, !297, !277, !225}
!311 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4EOS1_RKS0_St17integral_constantIbLb0EE", scope: !5, file: !4, line: 635, type: !312, scopeLine: 635, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!312 = !DISubroutineType(types: !313)
!313 = !{null, !273, !297, !277, !244}
!314 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4EOS1_RKS0_", scope: !5, file: !4, line: 654, type: !315, scopeLine: 654, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!315 = !DISubroutineType(types: !316)
!316 = !{null, !273, !297, !301}
!317 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIdSaIdEEC4ESt16initializer_listIdERKS0_", scope: !5, file: !4, line: 673, type: !318, scopeLine: 673, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!318 = !DISubroutineType(types: !319)
!319 = !{null, !273, !320, !277}
!320 = !DICompositeType(tag: DW_TAG_class_type, name: "initializer_list<double>", scope: !6, file: !321, line: 47, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16initializer_listIdE")
!321 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/initializer_list", directory: "")
!322 = !DISubprogram(name: "~vector", linkageName: "_ZNSt6vectorIdSaIdEED4Ev", scope: !5, file: !4, line: 728, type: !271, scopeLine: 728, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!323 = !DISubprogram(name: "operator=", linkageName: "_ZNSt6vectorIdSaIdEEaSERKS1_", scope: !5, file: !4, line: 746, type: !324, scopeLine: 746, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!324 = !DISubroutineType(types: !325)
!325 = !{!326, !273, !292}
!326 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !5, size: 64)
!327 = !DISubprogram(name: "operator=", linkageName: "_ZNSt6vectorIdSaIdEEaSEOS1_", scope: !5, file: !4, line: 761, type: !328, scopeLine: 761, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!328 = !DISubroutineType(types: !329)
!329 = !{!326, !273, !297}
!330 = !DISubprogram(name: "operator=", linkageName: "_ZNSt6vectorIdSaIdEEaSESt16initializer_listIdE", scope: !5, file: !4, line: 783, type: !331, scopeLine: 783, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!331 = !DISubroutineType(types: !332)
!332 = !{!326, !273, !320}
!333 = !DISubprogram(name: "assign", linkageName: "_ZNSt6vectorIdSaIdEE6assignEmRKd", scope: !5, file: !4, line: 803, type: !334, scopeLine: 803, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!334 = !DISubroutineType(types: !335)
!335 = !{null, !273, !3, !286}
!336 = !DISubprogram(name: "assign", linkageName: "_ZNSt6vectorIdSaIdEE6assignESt16initializer_listIdE", scope: !5, file: !4, line: 850, type: !337, scopeLine: 850, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!337 = !DISubroutineType(types: !338)
!338 = !{null, !273, !320}
!339 = !DISubprogram(name: "begin", linkageName: "_ZNSt6vectorIdSaIdEE5beginEv", scope: !5, file: !4, line: 868, type: !340, scopeLine: 868, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!340 = !DISubroutineType(types: !341)
!341 = !{!342, !273}
!342 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !5, file: !4, line: 453, baseType: !343, flags: DIFlagPublic)
!343 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<double *, std::vector<double, std::allocator<double> > >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPdSt6vectorIdSaIdEEEE")
!344 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/bits/stl_iterator.h", directory: "", checksumkind: CSK_MD5, checksum: "bea55f548d6c981fe14b47f481b3c513")
!345 = !DISubprogram(name: "begin", linkageName: "_ZNKSt6vectorIdSaIdEE5beginEv", scope: !5, file: !4, line: 878, type: !346, scopeLine: 878, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!346 = !DISubroutineType(types: !347)
!347 = !{!348, !350}
!348 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_iterator", scope: !5, file: !4, line: 455, baseType: !349, flags: DIFlagPublic)
!349 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<const double *, std::vector<double, std::allocator<double> > >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPKdSt6vectorIdSaIdEEEE")
!350 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !293, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!351 = !DISubprogram(name: "end", linkageName: "_ZNSt6vectorIdSaIdEE3endEv", scope: !5, file: !4, line: 888, type: !340, scopeLine: 888, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!352 = !DISubprogram(name: "end", linkageName: "_ZNKSt6vectorIdSaIdEE3endEv", scope: !5, file: !4, line: 898, type: !346, scopeLine: 898, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!353 = !DISubprogram(name: "rbegin", linkageName: "_ZNSt6vectorIdSaIdEE6rbeginEv", scope: !5, file: !4, line: 908, type: !354, scopeLine: 908, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!354 = !DISubroutineType(types: !355)
!355 = !{!356, !273}
!356 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !5, file: !4, line: 457, baseType: !357, flags: DIFlagPublic)
!357 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<double *, std::vector<double, std::allocator<double> > > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPdSt6vectorIdSaIdEEEEE")
!358 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt6vectorIdSaIdEE6rbeginEv", scope: !5, file: !4, line: 918, type: !359, scopeLine: 918, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!359 = !DISubroutineType(types: !360)
!360 = !{!361, !350}
!361 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reverse_iterator", scope: !5, file: !4, line: 456, baseType: !362, flags: DIFlagPublic)
!362 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<const double *, std::vector<double, std::allocator<double> > > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPKdSt6vectorIdSaIdEEEEE")
!363 = !DISubprogram(name: "rend", linkageName: "_ZNSt6vectorIdSaIdEE4rendEv", scope: !5, file: !4, line: 928, type: !354, scopeLine: 928, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!364 = !DISubprogram(name: "rend", linkageName: "_ZNKSt6vectorIdSaIdEE4rendEv", scope: !5, file: !4, line: 938, type: !359, scopeLine: 938, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!365 = !DISubprogram(name: "cbegin", linkageName: "_ZNKSt6vectorIdSaIdEE6cbeginEv", scope: !5, file: !4, line: 949, type: !346, scopeLine: 949, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!366 = !DISubprogram(name: "cend", linkageName: "_ZNKSt6vectorIdSaIdEE4cendEv", scope: !5, file: !4, line: 959, type: !346, scopeLine: 959, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!367 = !DISubprogram(name: "crbegin", linkageName: "_ZNKSt6vectorIdSaIdEE7crbeginEv", scope: !5, file: !4, line: 969, type: !359, scopeLine: 969, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!368 = !DISubprogram(name: "crend", linkageName: "_ZNKSt6vectorIdSaIdEE5crendEv", scope: !5, file: !4, line: 979, type: !359, scopeLine: 979, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!369 = !DISubprogram(name: "size", linkageName: "_ZNKSt6vectorIdSaIdEE4sizeEv", scope: !5, file: !4, line: 987, type: !370, scopeLine: 987, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!370 = !DISubroutineType(types: !371)
!371 = !{!3, !350}
!372 = !DISubprogram(name: "max_size", linkageName: "_ZNKSt6vectorIdSaIdEE8max_sizeEv", scope: !5, file: !4, line: 993, type: !370, scopeLine: 993, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!373 = !DISubprogram(name: "resize", linkageName: "_ZNSt6vectorIdSaIdEE6resizeEm", scope: !5, file: !4, line: 1008, type: !374, scopeLine: 1008, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!374 = !DISubroutineType(types: !375)
!375 = !{null, !273, !3}
!376 = !DISubprogram(name: "resize", linkageName: "_ZNSt6vectorIdSaIdEE6resizeEmRKd", scope: !5, file: !4, line: 1029, type: !334, scopeLine: 1029, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!377 = !DISubprogram(name: "shrink_to_fit", linkageName: "_ZNSt6vectorIdSaIdEE13shrink_to_fitEv", scope: !5, file: !4, line: 1063, type: !271, scopeLine: 1063, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!378 = !DISubprogram(name: "capacity", linkageName: "_ZNKSt6vectorIdSaIdEE8capacityEv", scope: !5, file: !4, line: 1073, type: !370, scopeLine: 1073, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!379 = !DISubprogram(name: "empty", linkageName: "_ZNKSt6vectorIdSaIdEE5emptyEv", scope: !5, file: !4, line: 1083, type: !380, scopeLine: 1083, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!380 = !DISubroutineType(types: !381)
!381 = !{!118, !350}
!382 = !DISubprogram(name: "reserve", linkageName: "_ZNSt6vectorIdSaIdEE7reserveEm", scope: !5, file: !4, line: 1105, type: !374, scopeLine: 1105, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!383 = !DISubprogram(name: "operator[]", linkageName: "_ZNSt6vectorIdSaIdEEixEm", scope: !5, file: !4, line: 1121, type: !384, scopeLine: 1121, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!384 = !DISubroutineType(types: !385)
!385 = !{!386, !273, !3}
!386 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !5, file: !4, line: 451, baseType: !387, flags: DIFlagPublic)
!387 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !19, file: !17, line: 62, baseType: !388)
!388 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !389, size: 64)
!389 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !19, file: !17, line: 56, baseType: !390)
!390 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !23, file: !24, line: 417, baseType: !31)
!391 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt6vectorIdSaIdEEixEm", scope: !5, file: !4, line: 1140, type: !392, scopeLine: 1140, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!392 = !DISubroutineType(types: !393)
!393 = !{!394, !350, !3}
!394 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reference", scope: !5, file: !4, line: 452, baseType: !395, flags: DIFlagPublic)
!395 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reference", scope: !19, file: !17, line: 63, baseType: !396)
!396 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !397, size: 64)
!397 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !389)
!398 = !DISubprogram(name: "_M_range_check", linkageName: "_ZNKSt6vectorIdSaIdEE14_M_range_checkEm", scope: !5, file: !4, line: 1150, type: !399, scopeLine: 1150, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!399 = !DISubroutineType(types: !400)
!400 = !{null, !350, !3}
!401 = !DISubprogram(name: "at", linkageName: "_ZNSt6vectorIdSaIdEE2atEm", scope: !5, file: !4, line: 1173, type: !384, scopeLine: 1173, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!402 = !DISubprogram(name: "at", linkageName: "_ZNKSt6vectorIdSaIdEE2atEm", scope: !5, file: !4, line: 1192, type: !392, scopeLine: 1192, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!403 = !DISubprogram(name: "front", linkageName: "_ZNSt6vectorIdSaIdEE5frontEv", scope: !5, file: !4, line: 1204, type: !404, scopeLine: 1204, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!404 = !DISubroutineType(types: !405)
!405 = !{!386, !273}
!406 = !DISubprogram(name: "front", linkageName: "_ZNKSt6vectorIdSaIdEE5frontEv", scope: !5, file: !4, line: 1216, type: !407, scopeLine: 1216, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!407 = !DISubroutineType(types: !408)
!408 = !{!394, !350}
!409 = !DISubprogram(name: "back", linkageName: "_ZNSt6vectorIdSaIdEE4backEv", scope: !5, file: !4, line: 1228, type: !404, scopeLine: 1228, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!410 = !DISubprogram(name: "back", linkageName: "_ZNKSt6vectorIdSaIdEE4backEv", scope: !5, file: !4, line: 1240, type: !407, scopeLine: 1240, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!411 = !DISubprogram(name: "data", linkageName: "_ZNSt6vectorIdSaIdEE4dataEv", scope: !5, file: !4, line: 1255, type: !412, scopeLine: 1255, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!412 = !DISubroutineType(types: !413)
!413 = !{!30, !273}
!414 = !DISubprogram(name: "data", linkageName: "_ZNKSt6vectorIdSaIdEE4dataEv", scope: !5, file: !4, line: 1260, type: !415, scopeLine: 1260, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!415 = !DISubroutineType(types: !416)
!416 = !{!417, !350}
!417 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !418, size: 64)
!418 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !31)
!419 = !DISubprogram(name: "push_back", linkageName: "_ZNSt6vectorIdSaIdEE9push_backERKd", scope: !5, file: !4, line: 1276, type: !420, scopeLine: 1276, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!420 = !DISubroutineType(types: !421)
!421 = !{null, !273, !286}
!422 = !DISubprogram(name: "push_back", linkageName: "_ZNSt6vectorIdSaIdEE9push_backEOd", scope: !5, file: !4, line: 1293, type: !423, scopeLine: 1293, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!423 = !DISubroutineType(types: !424)
!424 = !{null, !273, !425}
!425 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !288, size: 64)
!426 = !DISubprogram(name: "pop_back", linkageName: "_ZNSt6vectorIdSaIdEE8pop_backEv", scope: !5, file: !4, line: 1317, type: !271, scopeLine: 1317, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!427 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIdSaIdEE6insertEN9__gnu_cxx17__normal_iteratorIPKdS1_EERS4_", scope: !5, file: !4, line: 1357, type: !428, scopeLine: 1357, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!428 = !DISubroutineType(types: !429)
!429 = !{!342, !273, !348, !286}
!430 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIdSaIdEE6insertEN9__gnu_cxx17__normal_iteratorIPKdS1_EEOd", scope: !5, file: !4, line: 1388, type: !431, scopeLine: 1388, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!431 = !DISubroutineType(types: !432)
!432 = !{!342, !273, !348, !425}
!433 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIdSaIdEE6insertEN9__gnu_cxx17__normal_iteratorIPKdS1_EESt16initializer_listIdE", scope: !5, file: !4, line: 1406, type: !434, scopeLine: 1406, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!434 = !DISubroutineType(types: !435)
!435 = !{!342, !273, !348, !320}
!436 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIdSaIdEE6insertEN9__gnu_cxx17__normal_iteratorIPKdS1_EEmRS4_", scope: !5, file: !4, line: 1432, type: !437, scopeLine: 1432, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!437 = !DISubroutineType(types: !438)
!438 = !{!342, !273, !348, !3, !286}
!439 = !DISubprogram(name: "erase", linkageName: "_ZNSt6vectorIdSaIdEE5eraseEN9__gnu_cxx17__normal_iteratorIPKdS1_EE", scope: !5, file: !4, line: 1529, type: !440, scopeLine: 1529, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!440 = !DISubroutineType(types: !441)
!441 = !{!342, !273, !348}
!442 = !DISubprogram(name: "erase", linkageName: "_ZNSt6vectorIdSaIdEE5eraseEN9__gnu_cxx17__normal_iteratorIPKdS1_EES6_", scope: !5, file: !4, line: 1557, type: !443, scopeLine: 1557, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!443 = !DISubroutineType(types: !444)
!444 = !{!342, !273, !348, !348}
!445 = !DISubprogram(name: "swap", linkageName: "_ZNSt6vectorIdSaIdEE4swapERS1_", scope: !5, file: !4, line: 1581, type: !446, scopeLine: 1581, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!446 = !DISubroutineType(types: !447)
!447 = !{null, !273, !326}
!448 = !DISubprogram(name: "clear", linkageName: "_ZNSt6vectorIdSaIdEE5clearEv", scope: !5, file: !4, line: 1600, type: !271, scopeLine: 1600, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!449 = !DISubprogram(name: "_M_fill_initialize", linkageName: "_ZNSt6vectorIdSaIdEE18_M_fill_initializeEmRKd", scope: !5, file: !4, line: 1699, type: !334, scopeLine: 1699, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!450 = !DISubprogram(name: "_M_default_initialize", linkageName: "_ZNSt6vectorIdSaIdEE21_M_default_initializeEm", scope: !5, file: !4, line: 1710, type: !374, scopeLine: 1710, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!451 = !DISubprogram(name: "_M_fill_assign", linkageName: "_ZNSt6vectorIdSaIdEE14_M_fill_assignEmRKd", scope: !5, file: !4, line: 1757, type: !334, scopeLine: 1757, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!452 = !DISubprogram(name: "_M_fill_insert", linkageName: "_ZNSt6vectorIdSaIdEE14_M_fill_insertEN9__gnu_cxx17__normal_iteratorIPdS1_EEmRKd", scope: !5, file: !4, line: 1801, type: !453, scopeLine: 1801, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!453 = !DISubroutineType(types: !454)
!454 = !{null, !273, !342, !3, !286}
!455 = !DISubprogram(name: "_M_default_append", linkageName: "_ZNSt6vectorIdSaIdEE17_M_default_appendEm", scope: !5, file: !4, line: 1807, type: !374, scopeLine: 1807, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!456 = !DISubprogram(name: "_M_shrink_to_fit", linkageName: "_ZNSt6vectorIdSaIdEE16_M_shrink_to_fitEv", scope: !5, file: !4, line: 1811, type: !457, scopeLine: 1811, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!457 = !DISubroutineType(types: !458)
!458 = !{!118, !273}
!459 = !DISubprogram(name: "_M_insert_rval", linkageName: "_ZNSt6vectorIdSaIdEE14_M_insert_rvalEN9__gnu_cxx17__normal_iteratorIPKdS1_EEOd", scope: !5, file: !4, line: 1873, type: !431, scopeLine: 1873, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!460 = !DISubprogram(name: "_M_emplace_aux", linkageName: "_ZNSt6vectorIdSaIdEE14_M_emplace_auxEN9__gnu_cxx17__normal_iteratorIPKdS1_EEOd", scope: !5, file: !4, line: 1884, type: !431, scopeLine: 1884, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!461 = !DISubprogram(name: "_M_check_len", linkageName: "_ZNKSt6vectorIdSaIdEE12_M_check_lenEmPKc", scope: !5, file: !4, line: 1891, type: !462, scopeLine: 1891, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!462 = !DISubroutineType(types: !463)
!463 = !{!3, !350, !3, !464}
!464 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !465, size: 64)
!465 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !466)
!466 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!467 = !DISubprogram(name: "_S_check_init_len", linkageName: "_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_", scope: !5, file: !4, line: 1902, type: !468, scopeLine: 1902, flags: DIFlagProtected | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!468 = !DISubroutineType(types: !469)
!469 = !{!3, !3, !277}
!470 = !DISubprogram(name: "_S_max_size", linkageName: "_ZNSt6vectorIdSaIdEE11_S_max_sizeERKS0_", scope: !5, file: !4, line: 1911, type: !471, scopeLine: 1911, flags: DIFlagProtected | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!471 = !DISubroutineType(types: !472)
!472 = !{!3, !473}
!473 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !474, size: 64)
!474 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !263)
!475 = !DISubprogram(name: "_M_erase_at_end", linkageName: "_ZNSt6vectorIdSaIdEE15_M_erase_at_endEPd", scope: !5, file: !4, line: 1928, type: !476, scopeLine: 1928, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!476 = !DISubroutineType(types: !477)
!477 = !{null, !273, !261}
!478 = !DISubprogram(name: "_M_erase", linkageName: "_ZNSt6vectorIdSaIdEE8_M_eraseEN9__gnu_cxx17__normal_iteratorIPdS1_EE", scope: !5, file: !4, line: 1941, type: !479, scopeLine: 1941, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!479 = !DISubroutineType(types: !480)
!480 = !{!342, !273, !342}
!481 = !DISubprogram(name: "_M_erase", linkageName: "_ZNSt6vectorIdSaIdEE8_M_eraseEN9__gnu_cxx17__normal_iteratorIPdS1_EES5_", scope: !5, file: !4, line: 1945, type: !482, scopeLine: 1945, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!482 = !DISubroutineType(types: !483)
!483 = !{!342, !273, !342, !342}
!484 = !DISubprogram(name: "_M_move_assign", linkageName: "_ZNSt6vectorIdSaIdEE14_M_move_assignEOS1_St17integral_constantIbLb1EE", scope: !5, file: !4, line: 1954, type: !485, scopeLine: 1954, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!485 = !DISubroutineType(types: !486)
!486 = !{null, !273, !297, !225}
!487 = !DISubprogram(name: "_M_move_assign", linkageName: "_ZNSt6vectorIdSaIdEE14_M_move_assignEOS1_St17integral_constantIbLb0EE", scope: !5, file: !4, line: 1966, type: !488, scopeLine: 1966, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!488 = !DISubroutineType(types: !489)
!489 = !{null, !273, !297, !244}
!490 = !{!69, !491}
!491 = !DITemplateTypeParameter(name: "_Alloc", type: !34, defaulted: true)
!492 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "__new_allocator<std::vector<double, std::allocator<double> > >", scope: !6, file: !41, line: 56, size: 8, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !493, templateParams: !514, identifier: "_ZTSSt15__new_allocatorISt6vectorIdSaIdEEE")
!493 = !{!494, !498, !503, !507, !510}
!494 = !DISubprogram(name: "__new_allocator", linkageName: "_ZNSt15__new_allocatorISt6vectorIdSaIdEEEC4Ev", scope: !492, file: !41, line: 80, type: !495, scopeLine: 80, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!495 = !DISubroutineType(types: !496)
!496 = !{null, !497}
!497 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !492, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!498 = !DISubprogram(name: "__new_allocator", linkageName: "_ZNSt15__new_allocatorISt6vectorIdSaIdEEEC4ERKS3_", scope: !492, file: !41, line: 83, type: !499, scopeLine: 83, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!499 = !DISubroutineType(types: !500)
!500 = !{null, !497, !501}
!501 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !502, size: 64)
!502 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !492)
!503 = !DISubprogram(name: "allocate", linkageName: "_ZNSt15__new_allocatorISt6vectorIdSaIdEEE8allocateEmPKv", scope: !492, file: !41, line: 112, type: !504, scopeLine: 112, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!504 = !DISubroutineType(types: !505)
!505 = !{!506, !497, !55, !59}
!506 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!507 = !DISubprogram(name: "deallocate", linkageName: "_ZNSt15__new_allocatorISt6vectorIdSaIdEEE10deallocateEPS2_m", scope: !492, file: !41, line: 142, type: !508, scopeLine: 142, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!508 = !DISubroutineType(types: !509)
!509 = !{null, !497, !506, !55}
!510 = !DISubprogram(name: "_M_max_size", linkageName: "_ZNKSt15__new_allocatorISt6vectorIdSaIdEEE11_M_max_sizeEv", scope: !492, file: !41, line: 210, type: !511, scopeLine: 210, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!511 = !DISubroutineType(types: !512)
!512 = !{!55, !513}
!513 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !502, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!514 = !{!515}
!515 = !DITemplateTypeParameter(name: "_Tp", type: !5)
!516 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "allocator<std::vector<double, std::allocator<double> > >", scope: !6, file: !35, line: 124, size: 8, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !517, templateParams: !514, identifier: "_ZTSSaISt6vectorIdSaIdEEE")
!517 = !{!518, !520, !524, !529, !533, !534, !537}
!518 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !516, baseType: !519, flags: DIFlagPublic, extraData: i32 0)
!519 = !DIDerivedType(tag: DW_TAG_typedef, name: "__allocator_base<std::vector<double, std::allocator<double> > >", scope: !6, file: !39, line: 47, baseType: !492)
!520 = !DISubprogram(name: "allocator", linkageName: "_ZNSaISt6vectorIdSaIdEEEC4Ev", scope: !516, file: !35, line: 156, type: !521, scopeLine: 156, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!521 = !DISubroutineType(types: !522)
!522 = !{null, !523}
!523 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !516, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!524 = !DISubprogram(name: "allocator", linkageName: "_ZNSaISt6vectorIdSaIdEEEC4ERKS2_", scope: !516, file: !35, line: 159, type: !525, scopeLine: 159, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!525 = !DISubroutineType(types: !526)
!526 = !{null, !523, !527}
!527 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !528, size: 64)
!528 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !516)
!529 = !DISubprogram(name: "operator=", linkageName: "_ZNSaISt6vectorIdSaIdEEEaSERKS2_", scope: !516, file: !35, line: 164, type: !530, scopeLine: 164, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!530 = !DISubroutineType(types: !531)
!531 = !{!532, !523, !527}
!532 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !516, size: 64)
!533 = !DISubprogram(name: "~allocator", linkageName: "_ZNSaISt6vectorIdSaIdEEED4Ev", scope: !516, file: !35, line: 174, type: !521, scopeLine: 174, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!534 = !DISubprogram(name: "allocate", linkageName: "_ZNSaISt6vectorIdSaIdEEE8allocateEm", scope: !516, file: !35, line: 179, type: !535, scopeLine: 179, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!535 = !DISubroutineType(types: !536)
!536 = !{!506, !523, !56}
!537 = !DISubprogram(name: "deallocate", linkageName: "_ZNSaISt6vectorIdSaIdEEE10deallocateEPS1_m", scope: !516, file: !35, line: 193, type: !538, scopeLine: 193, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!538 = !DISubroutineType(types: !539)
!539 = !{null, !523, !506, !56}
!540 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_Vector_impl_data", scope: !541, file: !4, line: 92, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !665, identifier: "_ZTSNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_dataE")
!541 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_Vector_base<std::vector<double, std::allocator<double> >, std::allocator<std::vector<double, std::allocator<double> > > >", scope: !6, file: !4, line: 85, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !542, templateParams: !664, identifier: "_ZTSSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE")
!542 = !{!543, !613, !618, !623, !627, !630, !635, !638, !641, !645, !648, !651, !654, !655, !660, !663}
!543 = !DIDerivedType(tag: DW_TAG_member, name: "_M_impl", scope: !541, file: !4, line: 371, baseType: !544, size: 192)
!544 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_Vector_impl", scope: !541, file: !4, line: 133, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !545, identifier: "_ZTSNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE12_Vector_implE")
!545 = !{!546, !592, !593, !597, !602, !606, !610}
!546 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !544, baseType: !547, extraData: i32 0)
!547 = !DIDerivedType(tag: DW_TAG_typedef, name: "_Tp_alloc_type", scope: !541, file: !4, line: 88, baseType: !548)
!548 = !DIDerivedType(tag: DW_TAG_typedef, name: "other", scope: !549, file: !17, line: 120, baseType: !591)
!549 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "rebind<std::vector<double, std::allocator<double> > >", scope: !550, file: !17, line: 119, size: 8, flags: DIFlagTypePassByValue, elements: !125, templateParams: !514, identifier: "_ZTSN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E6rebindIS3_EE")
!550 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__alloc_traits<std::allocator<std::vector<double, std::allocator<double> > >, std::vector<double, std::allocator<double> > >", scope: !20, file: !17, line: 48, size: 8, flags: DIFlagTypePassByValue, elements: !551, templateParams: !589, identifier: "_ZTSN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_EE")
!551 = !{!552, !578, !581, !584, !585, !586, !587, !588}
!552 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !550, baseType: !553, extraData: i32 0)
!553 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "allocator_traits<std::allocator<std::vector<double, std::allocator<double> > > >", scope: !6, file: !24, line: 411, size: 8, flags: DIFlagTypePassByValue, elements: !554, templateParams: !576, identifier: "_ZTSSt16allocator_traitsISaISt6vectorIdSaIdEEEE")
!554 = !{!555, !561, !564, !567, !573}
!555 = !DISubprogram(name: "allocate", linkageName: "_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m", scope: !553, file: !24, line: 463, type: !556, scopeLine: 463, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!556 = !DISubroutineType(types: !557)
!557 = !{!558, !559, !90}
!558 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !553, file: !24, line: 420, baseType: !506)
!559 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !560, size: 64)
!560 = !DIDerivedType(tag: DW_TAG_typedef, name: "allocator_type", scope: !553, file: !24, line: 414, baseType: !516)
!561 = !DISubprogram(name: "allocate", linkageName: "_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_mPKv", scope: !553, file: !24, line: 477, type: !562, scopeLine: 477, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!562 = !DISubroutineType(types: !563)
!563 = !{!558, !559, !90, !94}
!564 = !DISubprogram(name: "deallocate", linkageName: "_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE10deallocateERS3_PS2_m", scope: !553, file: !24, line: 495, type: !565, scopeLine: 495, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!565 = !DISubroutineType(types: !566)
!566 = !{null, !559, !558, !90}
!567 = !DISubprogram(name: "max_size", linkageName: "_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8max_sizeERKS3_", scope: !553, file: !24, line: 547, type: !568, scopeLine: 547, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!568 = !DISubroutineType(types: !569)
!569 = !{!570, !571}
!570 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !553, file: !24, line: 435, baseType: !56)
!571 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !572, size: 64)
!572 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !560)
!573 = !DISubprogram(name: "select_on_container_copy_construction", linkageName: "_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE37select_on_container_copy_constructionERKS3_", scope: !553, file: !24, line: 562, type: !574, scopeLine: 562, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!574 = !DISubroutineType(types: !575)
!575 = !{!560, !571}
!576 = !{!577}
!577 = !DITemplateTypeParameter(name: "_Alloc", type: !516)
!578 = !DISubprogram(name: "_S_select_on_copy", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E17_S_select_on_copyERKS4_", scope: !550, file: !17, line: 97, type: !579, scopeLine: 97, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!579 = !DISubroutineType(types: !580)
!580 = !{!516, !527}
!581 = !DISubprogram(name: "_S_on_swap", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E10_S_on_swapERS4_S6_", scope: !550, file: !17, line: 100, type: !582, scopeLine: 100, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!582 = !DISubroutineType(types: !583)
!583 = !{null, !532, !532}
!584 = !DISubprogram(name: "_S_propagate_on_copy_assign", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E27_S_propagate_on_copy_assignEv", scope: !550, file: !17, line: 103, type: !116, scopeLine: 103, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!585 = !DISubprogram(name: "_S_propagate_on_move_assign", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E27_S_propagate_on_move_assignEv", scope: !550, file: !17, line: 106, type: !116, scopeLine: 106, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!586 = !DISubprogram(name: "_S_propagate_on_swap", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E20_S_propagate_on_swapEv", scope: !550, file: !17, line: 109, type: !116, scopeLine: 109, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!587 = !DISubprogram(name: "_S_always_equal", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E15_S_always_equalEv", scope: !550, file: !17, line: 112, type: !116, scopeLine: 112, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!588 = !DISubprogram(name: "_S_nothrow_move", linkageName: "_ZN9__gnu_cxx14__alloc_traitsISaISt6vectorIdSaIdEEES3_E15_S_nothrow_moveEv", scope: !550, file: !17, line: 115, type: !116, scopeLine: 115, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!589 = !{!577, !590}
!590 = !DITemplateTypeParameter(type: !5, defaulted: true)
!591 = !DIDerivedType(tag: DW_TAG_typedef, name: "rebind_alloc<std::vector<double, std::allocator<double> > >", scope: !553, file: !24, line: 450, baseType: !516)
!592 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !544, baseType: !540, extraData: i32 0)
!593 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE12_Vector_implC4Ev", scope: !544, file: !4, line: 137, type: !594, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!594 = !DISubroutineType(types: !595)
!595 = !{null, !596}
!596 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !544, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!597 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE12_Vector_implC4ERKS3_", scope: !544, file: !4, line: 143, type: !598, scopeLine: 143, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!598 = !DISubroutineType(types: !599)
!599 = !{null, !596, !600}
!600 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !601, size: 64)
!601 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !547)
!602 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE12_Vector_implC4EOS5_", scope: !544, file: !4, line: 151, type: !603, scopeLine: 151, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!603 = !DISubroutineType(types: !604)
!604 = !{null, !596, !605}
!605 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !544, size: 64)
!606 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE12_Vector_implC4EOS3_", scope: !544, file: !4, line: 156, type: !607, scopeLine: 156, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!607 = !DISubroutineType(types: !608)
!608 = !{null, !596, !609}
!609 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !547, size: 64)
!610 = !DISubprogram(name: "_Vector_impl", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE12_Vector_implC4EOS3_OS5_", scope: !544, file: !4, line: 161, type: !611, scopeLine: 161, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!611 = !DISubroutineType(types: !612)
!612 = !{null, !596, !609, !605}
!613 = !DISubprogram(name: "_M_get_Tp_allocator", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE19_M_get_Tp_allocatorEv", scope: !541, file: !4, line: 298, type: !614, scopeLine: 298, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!614 = !DISubroutineType(types: !615)
!615 = !{!616, !617}
!616 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !547, size: 64)
!617 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !541, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!618 = !DISubprogram(name: "_M_get_Tp_allocator", linkageName: "_ZNKSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE19_M_get_Tp_allocatorEv", scope: !541, file: !4, line: 303, type: !619, scopeLine: 303, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!619 = !DISubroutineType(types: !620)
!620 = !{!600, !621}
!621 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !622, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!622 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !541)
!623 = !DISubprogram(name: "get_allocator", linkageName: "_ZNKSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE13get_allocatorEv", scope: !541, file: !4, line: 308, type: !624, scopeLine: 308, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!624 = !DISubroutineType(types: !625)
!625 = !{!626, !621}
!626 = !DIDerivedType(tag: DW_TAG_typedef, name: "allocator_type", scope: !541, file: !4, line: 294, baseType: !516)
!627 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4Ev", scope: !541, file: !4, line: 312, type: !628, scopeLine: 312, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!628 = !DISubroutineType(types: !629)
!629 = !{null, !617}
!630 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4ERKS3_", scope: !541, file: !4, line: 318, type: !631, scopeLine: 318, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!631 = !DISubroutineType(types: !632)
!632 = !{null, !617, !633}
!633 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !634, size: 64)
!634 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !626)
!635 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4Em", scope: !541, file: !4, line: 324, type: !636, scopeLine: 324, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!636 = !DISubroutineType(types: !637)
!637 = !{null, !617, !56}
!638 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4EmRKS3_", scope: !541, file: !4, line: 330, type: !639, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!639 = !DISubroutineType(types: !640)
!640 = !{null, !617, !56, !633}
!641 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4EOS4_", scope: !541, file: !4, line: 335, type: !642, scopeLine: 335, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!642 = !DISubroutineType(types: !643)
!643 = !{null, !617, !644}
!644 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !541, size: 64)
!645 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4EOS3_", scope: !541, file: !4, line: 340, type: !646, scopeLine: 340, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!646 = !DISubroutineType(types: !647)
!647 = !{null, !617, !609}
!648 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4EOS4_RKS3_", scope: !541, file: !4, line: 344, type: !649, scopeLine: 344, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!649 = !DISubroutineType(types: !650)
!650 = !{null, !617, !644, !633}
!651 = !DISubprogram(name: "_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC4ERKS3_OS4_", scope: !541, file: !4, line: 358, type: !652, scopeLine: 358, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!652 = !DISubroutineType(types: !653)
!653 = !{null, !617, !633, !644}
!654 = !DISubprogram(name: "~_Vector_base", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EED4Ev", scope: !541, file: !4, line: 364, type: !628, scopeLine: 364, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!655 = !DISubprogram(name: "_M_allocate", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE11_M_allocateEm", scope: !541, file: !4, line: 375, type: !656, scopeLine: 375, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!656 = !DISubroutineType(types: !657)
!657 = !{!658, !617, !56}
!658 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !541, file: !4, line: 90, baseType: !659)
!659 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !550, file: !17, line: 57, baseType: !558)
!660 = !DISubprogram(name: "_M_deallocate", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE13_M_deallocateEPS2_m", scope: !541, file: !4, line: 383, type: !661, scopeLine: 383, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!661 = !DISubroutineType(types: !662)
!662 = !{null, !617, !658, !56}
!663 = !DISubprogram(name: "_M_create_storage", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_M_create_storageEm", scope: !541, file: !4, line: 393, type: !636, scopeLine: 393, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!664 = !{!515, !577}
!665 = !{!666, !667, !668, !669, !673, !677, !682}
!666 = !DIDerivedType(tag: DW_TAG_member, name: "_M_start", scope: !540, file: !4, line: 94, baseType: !658, size: 64)
!667 = !DIDerivedType(tag: DW_TAG_member, name: "_M_finish", scope: !540, file: !4, line: 95, baseType: !658, size: 64, offset: 64)
!668 = !DIDerivedType(tag: DW_TAG_member, name: "_M_end_of_storage", scope: !540, file: !4, line: 96, baseType: !658, size: 64, offset: 128)
!669 = !DISubprogram(name: "_Vector_impl_data", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_dataC4Ev", scope: !540, file: !4, line: 99, type: !670, scopeLine: 99, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!670 = !DISubroutineType(types: !671)
!671 = !{null, !672}
!672 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !540, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!673 = !DISubprogram(name: "_Vector_impl_data", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_dataC4EOS5_", scope: !540, file: !4, line: 105, type: !674, scopeLine: 105, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!674 = !DISubroutineType(types: !675)
!675 = !{null, !672, !676}
!676 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !540, size: 64)
!677 = !DISubprogram(name: "_M_copy_data", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_data12_M_copy_dataERKS5_", scope: !540, file: !4, line: 113, type: !678, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!678 = !DISubroutineType(types: !679)
!679 = !{null, !672, !680}
!680 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !681, size: 64)
!681 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !540)
!682 = !DISubprogram(name: "_M_swap_data", linkageName: "_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_data12_M_swap_dataERS5_", scope: !540, file: !4, line: 122, type: !683, scopeLine: 122, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!683 = !DISubroutineType(types: !684)
!684 = !{null, !672, !685}
!685 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !540, size: 64)
!686 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "vector<std::vector<double, std::allocator<double> >, std::allocator<std::vector<double, std::allocator<double> > > >", scope: !6, file: !4, line: 423, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !687, templateParams: !919, identifier: "_ZTSSt6vectorIS_IdSaIdEESaIS1_EE")
!687 = !{!688, !689, !690, !691, !692, !698, !701, !704, !708, !714, !717, !723, !728, !732, !742, !745, !748, !751, !755, !756, !760, !763, !766, !769, !772, !777, !783, !784, !785, !790, !795, !796, !797, !798, !799, !800, !801, !804, !805, !808, !809, !810, !811, !814, !815, !823, !830, !833, !834, !835, !838, !841, !842, !843, !846, !850, !853, !857, !858, !861, !864, !867, !870, !873, !876, !879, !880, !881, !882, !883, !886, !887, !890, !891, !892, !896, !899, !904, !907, !910, !913, !916}
!688 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !686, baseType: !541, flags: DIFlagProtected, extraData: i32 0)
!689 = !DISubprogram(name: "_S_nothrow_relocate", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE19_S_nothrow_relocateESt17integral_constantIbLb1EE", scope: !686, file: !4, line: 465, type: !223, scopeLine: 465, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!690 = !DISubprogram(name: "_S_nothrow_relocate", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE19_S_nothrow_relocateESt17integral_constantIbLb0EE", scope: !686, file: !4, line: 474, type: !242, scopeLine: 474, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!691 = !DISubprogram(name: "_S_use_relocate", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE15_S_use_relocateEv", scope: !686, file: !4, line: 478, type: !116, scopeLine: 478, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!692 = !DISubprogram(name: "_S_do_relocate", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_S_do_relocateEPS1_S4_S4_RS2_St17integral_constantIbLb1EE", scope: !686, file: !4, line: 487, type: !693, scopeLine: 487, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!693 = !DISubroutineType(types: !694)
!694 = !{!695, !695, !695, !695, !696, !225}
!695 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !686, file: !4, line: 449, baseType: !658, flags: DIFlagPublic)
!696 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !697, size: 64)
!697 = !DIDerivedType(tag: DW_TAG_typedef, name: "_Tp_alloc_type", scope: !686, file: !4, line: 444, baseType: !547)
!698 = !DISubprogram(name: "_S_do_relocate", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_S_do_relocateEPS1_S4_S4_RS2_St17integral_constantIbLb0EE", scope: !686, file: !4, line: 494, type: !699, scopeLine: 494, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!699 = !DISubroutineType(types: !700)
!700 = !{!695, !695, !695, !695, !696, !244}
!701 = !DISubprogram(name: "_S_relocate", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE11_S_relocateEPS1_S4_S4_RS2_", scope: !686, file: !4, line: 499, type: !702, scopeLine: 499, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!702 = !DISubroutineType(types: !703)
!703 = !{!695, !695, !695, !695, !696}
!704 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4Ev", scope: !686, file: !4, line: 526, type: !705, scopeLine: 526, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!705 = !DISubroutineType(types: !706)
!706 = !{null, !707}
!707 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !686, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!708 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4ERKS2_", scope: !686, file: !4, line: 537, type: !709, scopeLine: 537, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!709 = !DISubroutineType(types: !710)
!710 = !{null, !707, !711}
!711 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !712, size: 64)
!712 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !713)
!713 = !DIDerivedType(tag: DW_TAG_typedef, name: "allocator_type", scope: !686, file: !4, line: 460, baseType: !516, flags: DIFlagPublic)
!714 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4EmRKS2_", scope: !686, file: !4, line: 551, type: !715, scopeLine: 551, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!715 = !DISubroutineType(types: !716)
!716 = !{null, !707, !3, !711}
!717 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4EmRKS1_RKS2_", scope: !686, file: !4, line: 564, type: !718, scopeLine: 564, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!718 = !DISubroutineType(types: !719)
!719 = !{null, !707, !3, !720, !711}
!720 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !721, size: 64)
!721 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !722)
!722 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !686, file: !4, line: 448, baseType: !5, flags: DIFlagPublic)
!723 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4ERKS3_", scope: !686, file: !4, line: 596, type: !724, scopeLine: 596, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!724 = !DISubroutineType(types: !725)
!725 = !{null, !707, !726}
!726 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !727, size: 64)
!727 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !686)
!728 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4EOS3_", scope: !686, file: !4, line: 615, type: !729, scopeLine: 615, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!729 = !DISubroutineType(types: !730)
!730 = !{null, !707, !731}
!731 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !686, size: 64)
!732 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4ERKS3_RKS2_", scope: !686, file: !4, line: 619, type: !733, scopeLine: 619, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!733 = !DISubroutineType(types: !734)
!734 = !{null, !707, !726, !735}
!735 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !736, size: 64)
!736 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !737)
!737 = !DIDerivedType(tag: DW_TAG_typedef, name: "__type_identity_t<std::allocator<std::vector<double, std::allocator<double> > > >", scope: !6, file: !226, line: 128, baseType: !738)
!738 = !DIDerivedType(tag: DW_TAG_typedef, name: "type", scope: !739, file: !226, line: 125, baseType: !516)
!739 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__type_identity<std::allocator<std::vector<double, std::allocator<double> > > >", scope: !6, file: !226, line: 124, size: 8, flags: DIFlagTypePassByValue, elements: !125, templateParams: !740, identifier: "_ZTSSt15__type_identityISaISt6vectorIdSaIdEEEE")
!740 = !{!741}
!741 = !DITemplateTypeParameter(name: "_Type", type: !516)
!742 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4EOS3_RKS2_St17integral_constantIbLb1EE", scope: !686, file: !4, line: 630, type: !743, scopeLine: 630, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!743 = !DISubroutineType(types: !744)
!744 = !{null, !707, !731, !711, !225}
!745 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4EOS3_RKS2_St17integral_constantIbLb0EE", scope: !686, file: !4, line: 635, type: !746, scopeLine: 635, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!746 = !DISubroutineType(types: !747)
!747 = !{null, !707, !731, !711, !244}
!748 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4EOS3_RKS2_", scope: !686, file: !4, line: 654, type: !749, scopeLine: 654, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!749 = !DISubroutineType(types: !750)
!750 = !{null, !707, !731, !735}
!751 = !DISubprogram(name: "vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEC4ESt16initializer_listIS1_ERKS2_", scope: !686, file: !4, line: 673, type: !752, scopeLine: 673, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!752 = !DISubroutineType(types: !753)
!753 = !{null, !707, !754, !711}
!754 = !DICompositeType(tag: DW_TAG_class_type, name: "initializer_list<std::vector<double, std::allocator<double> > >", scope: !6, file: !321, line: 47, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16initializer_listISt6vectorIdSaIdEEE")
!755 = !DISubprogram(name: "~vector", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EED4Ev", scope: !686, file: !4, line: 728, type: !705, scopeLine: 728, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!756 = !DISubprogram(name: "operator=", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEaSERKS3_", scope: !686, file: !4, line: 746, type: !757, scopeLine: 746, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!757 = !DISubroutineType(types: !758)
!758 = !{!759, !707, !726}
!759 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !686, size: 64)
!760 = !DISubprogram(name: "operator=", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEaSEOS3_", scope: !686, file: !4, line: 761, type: !761, scopeLine: 761, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!761 = !DISubroutineType(types: !762)
!762 = !{!759, !707, !731}
!763 = !DISubprogram(name: "operator=", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEaSESt16initializer_listIS1_E", scope: !686, file: !4, line: 783, type: !764, scopeLine: 783, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!764 = !DISubroutineType(types: !765)
!765 = !{!759, !707, !754}
!766 = !DISubprogram(name: "assign", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6assignEmRKS1_", scope: !686, file: !4, line: 803, type: !767, scopeLine: 803, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!767 = !DISubroutineType(types: !768)
!768 = !{null, !707, !3, !720}
!769 = !DISubprogram(name: "assign", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6assignESt16initializer_listIS1_E", scope: !686, file: !4, line: 850, type: !770, scopeLine: 850, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!770 = !DISubroutineType(types: !771)
!771 = !{null, !707, !754}
!772 = !DISubprogram(name: "begin", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE5beginEv", scope: !686, file: !4, line: 868, type: !773, scopeLine: 868, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!773 = !DISubroutineType(types: !774)
!774 = !{!775, !707}
!775 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !686, file: !4, line: 453, baseType: !776, flags: DIFlagPublic)
!776 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<std::vector<double, std::allocator<double> > *, std::vector<std::vector<double, std::allocator<double> >, std::allocator<std::vector<double, std::allocator<double> > > > >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPSt6vectorIdSaIdEES1_IS3_SaIS3_EEEE")
!777 = !DISubprogram(name: "begin", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE5beginEv", scope: !686, file: !4, line: 878, type: !778, scopeLine: 878, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!778 = !DISubroutineType(types: !779)
!779 = !{!780, !782}
!780 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_iterator", scope: !686, file: !4, line: 455, baseType: !781, flags: DIFlagPublic)
!781 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<const std::vector<double, std::allocator<double> > *, std::vector<std::vector<double, std::allocator<double> >, std::allocator<std::vector<double, std::allocator<double> > > > >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPKSt6vectorIdSaIdEES1_IS3_SaIS3_EEEE")
!782 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !727, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!783 = !DISubprogram(name: "end", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE3endEv", scope: !686, file: !4, line: 888, type: !773, scopeLine: 888, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!784 = !DISubprogram(name: "end", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE3endEv", scope: !686, file: !4, line: 898, type: !778, scopeLine: 898, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!785 = !DISubprogram(name: "rbegin", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6rbeginEv", scope: !686, file: !4, line: 908, type: !786, scopeLine: 908, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!786 = !DISubroutineType(types: !787)
!787 = !{!788, !707}
!788 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !686, file: !4, line: 457, baseType: !789, flags: DIFlagPublic)
!789 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<std::vector<double, std::allocator<double> > *, std::vector<std::vector<double, std::allocator<double> >, std::allocator<std::vector<double, std::allocator<double> > > > > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt6vectorIdSaIdEES2_IS4_SaIS4_EEEEE")
!790 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE6rbeginEv", scope: !686, file: !4, line: 918, type: !791, scopeLine: 918, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!791 = !DISubroutineType(types: !792)
!792 = !{!793, !782}
!793 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reverse_iterator", scope: !686, file: !4, line: 456, baseType: !794, flags: DIFlagPublic)
!794 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<const std::vector<double, std::allocator<double> > *, std::vector<std::vector<double, std::allocator<double> >, std::allocator<std::vector<double, std::allocator<double> > > > > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPKSt6vectorIdSaIdEES2_IS4_SaIS4_EEEEE")
!795 = !DISubprogram(name: "rend", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE4rendEv", scope: !686, file: !4, line: 928, type: !786, scopeLine: 928, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!796 = !DISubprogram(name: "rend", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE4rendEv", scope: !686, file: !4, line: 938, type: !791, scopeLine: 938, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!797 = !DISubprogram(name: "cbegin", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE6cbeginEv", scope: !686, file: !4, line: 949, type: !778, scopeLine: 949, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!798 = !DISubprogram(name: "cend", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE4cendEv", scope: !686, file: !4, line: 959, type: !778, scopeLine: 959, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!799 = !DISubprogram(name: "crbegin", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE7crbeginEv", scope: !686, file: !4, line: 969, type: !791, scopeLine: 969, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!800 = !DISubprogram(name: "crend", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE5crendEv", scope: !686, file: !4, line: 979, type: !791, scopeLine: 979, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!801 = !DISubprogram(name: "size", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE4sizeEv", scope: !686, file: !4, line: 987, type: !802, scopeLine: 987, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!802 = !DISubroutineType(types: !803)
!803 = !{!3, !782}
!804 = !DISubprogram(name: "max_size", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE8max_sizeEv", scope: !686, file: !4, line: 993, type: !802, scopeLine: 993, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!805 = !DISubprogram(name: "resize", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6resizeEm", scope: !686, file: !4, line: 1008, type: !806, scopeLine: 1008, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!806 = !DISubroutineType(types: !807)
!807 = !{null, !707, !3}
!808 = !DISubprogram(name: "resize", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6resizeEmRKS1_", scope: !686, file: !4, line: 1029, type: !767, scopeLine: 1029, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!809 = !DISubprogram(name: "shrink_to_fit", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE13shrink_to_fitEv", scope: !686, file: !4, line: 1063, type: !705, scopeLine: 1063, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!810 = !DISubprogram(name: "capacity", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE8capacityEv", scope: !686, file: !4, line: 1073, type: !802, scopeLine: 1073, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!811 = !DISubprogram(name: "empty", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE5emptyEv", scope: !686, file: !4, line: 1083, type: !812, scopeLine: 1083, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!812 = !DISubroutineType(types: !813)
!813 = !{!118, !782}
!814 = !DISubprogram(name: "reserve", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE7reserveEm", scope: !686, file: !4, line: 1105, type: !806, scopeLine: 1105, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!815 = !DISubprogram(name: "operator[]", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EEixEm", scope: !686, file: !4, line: 1121, type: !816, scopeLine: 1121, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!816 = !DISubroutineType(types: !817)
!817 = !{!818, !707, !3}
!818 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !686, file: !4, line: 451, baseType: !819, flags: DIFlagPublic)
!819 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !550, file: !17, line: 62, baseType: !820)
!820 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !821, size: 64)
!821 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !550, file: !17, line: 56, baseType: !822)
!822 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !553, file: !24, line: 417, baseType: !5)
!823 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EEixEm", scope: !686, file: !4, line: 1140, type: !824, scopeLine: 1140, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!824 = !DISubroutineType(types: !825)
!825 = !{!826, !782, !3}
!826 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reference", scope: !686, file: !4, line: 452, baseType: !827, flags: DIFlagPublic)
!827 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reference", scope: !550, file: !17, line: 63, baseType: !828)
!828 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !829, size: 64)
!829 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !821)
!830 = !DISubprogram(name: "_M_range_check", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE14_M_range_checkEm", scope: !686, file: !4, line: 1150, type: !831, scopeLine: 1150, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!831 = !DISubroutineType(types: !832)
!832 = !{null, !782, !3}
!833 = !DISubprogram(name: "at", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE2atEm", scope: !686, file: !4, line: 1173, type: !816, scopeLine: 1173, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!834 = !DISubprogram(name: "at", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE2atEm", scope: !686, file: !4, line: 1192, type: !824, scopeLine: 1192, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!835 = !DISubprogram(name: "front", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE5frontEv", scope: !686, file: !4, line: 1204, type: !836, scopeLine: 1204, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!836 = !DISubroutineType(types: !837)
!837 = !{!818, !707}
!838 = !DISubprogram(name: "front", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE5frontEv", scope: !686, file: !4, line: 1216, type: !839, scopeLine: 1216, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!839 = !DISubroutineType(types: !840)
!840 = !{!826, !782}
!841 = !DISubprogram(name: "back", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE4backEv", scope: !686, file: !4, line: 1228, type: !836, scopeLine: 1228, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!842 = !DISubprogram(name: "back", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE4backEv", scope: !686, file: !4, line: 1240, type: !839, scopeLine: 1240, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!843 = !DISubprogram(name: "data", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE4dataEv", scope: !686, file: !4, line: 1255, type: !844, scopeLine: 1255, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!844 = !DISubroutineType(types: !845)
!845 = !{!506, !707}
!846 = !DISubprogram(name: "data", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE4dataEv", scope: !686, file: !4, line: 1260, type: !847, scopeLine: 1260, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!847 = !DISubroutineType(types: !848)
!848 = !{!849, !782}
!849 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !293, size: 64)
!850 = !DISubprogram(name: "push_back", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE9push_backERKS1_", scope: !686, file: !4, line: 1276, type: !851, scopeLine: 1276, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!851 = !DISubroutineType(types: !852)
!852 = !{null, !707, !720}
!853 = !DISubprogram(name: "push_back", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE9push_backEOS1_", scope: !686, file: !4, line: 1293, type: !854, scopeLine: 1293, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!854 = !DISubroutineType(types: !855)
!855 = !{null, !707, !856}
!856 = !DIDerivedType(tag: DW_TAG_rvalue_reference_type, baseType: !722, size: 64)
!857 = !DISubprogram(name: "pop_back", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE8pop_backEv", scope: !686, file: !4, line: 1317, type: !705, scopeLine: 1317, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!858 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6insertEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EERS6_", scope: !686, file: !4, line: 1357, type: !859, scopeLine: 1357, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!859 = !DISubroutineType(types: !860)
!860 = !{!775, !707, !780, !720}
!861 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6insertEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EEOS1_", scope: !686, file: !4, line: 1388, type: !862, scopeLine: 1388, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!862 = !DISubroutineType(types: !863)
!863 = !{!775, !707, !780, !856}
!864 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6insertEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EESt16initializer_listIS1_E", scope: !686, file: !4, line: 1406, type: !865, scopeLine: 1406, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!865 = !DISubroutineType(types: !866)
!866 = !{!775, !707, !780, !754}
!867 = !DISubprogram(name: "insert", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE6insertEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EEmRS6_", scope: !686, file: !4, line: 1432, type: !868, scopeLine: 1432, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!868 = !DISubroutineType(types: !869)
!869 = !{!775, !707, !780, !3, !720}
!870 = !DISubprogram(name: "erase", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE5eraseEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EE", scope: !686, file: !4, line: 1529, type: !871, scopeLine: 1529, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!871 = !DISubroutineType(types: !872)
!872 = !{!775, !707, !780}
!873 = !DISubprogram(name: "erase", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE5eraseEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EES8_", scope: !686, file: !4, line: 1557, type: !874, scopeLine: 1557, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!874 = !DISubroutineType(types: !875)
!875 = !{!775, !707, !780, !780}
!876 = !DISubprogram(name: "swap", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE4swapERS3_", scope: !686, file: !4, line: 1581, type: !877, scopeLine: 1581, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!877 = !DISubroutineType(types: !878)
!878 = !{null, !707, !759}
!879 = !DISubprogram(name: "clear", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE5clearEv", scope: !686, file: !4, line: 1600, type: !705, scopeLine: 1600, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!880 = !DISubprogram(name: "_M_fill_initialize", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE18_M_fill_initializeEmRKS1_", scope: !686, file: !4, line: 1699, type: !767, scopeLine: 1699, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!881 = !DISubprogram(name: "_M_default_initialize", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE21_M_default_initializeEm", scope: !686, file: !4, line: 1710, type: !806, scopeLine: 1710, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!882 = !DISubprogram(name: "_M_fill_assign", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_M_fill_assignEmRKS1_", scope: !686, file: !4, line: 1757, type: !767, scopeLine: 1757, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!883 = !DISubprogram(name: "_M_fill_insert", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_M_fill_insertEN9__gnu_cxx17__normal_iteratorIPS1_S3_EEmRKS1_", scope: !686, file: !4, line: 1801, type: !884, scopeLine: 1801, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!884 = !DISubroutineType(types: !885)
!885 = !{null, !707, !775, !3, !720}
!886 = !DISubprogram(name: "_M_default_append", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_M_default_appendEm", scope: !686, file: !4, line: 1807, type: !806, scopeLine: 1807, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!887 = !DISubprogram(name: "_M_shrink_to_fit", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE16_M_shrink_to_fitEv", scope: !686, file: !4, line: 1811, type: !888, scopeLine: 1811, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!888 = !DISubroutineType(types: !889)
!889 = !{!118, !707}
!890 = !DISubprogram(name: "_M_insert_rval", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_M_insert_rvalEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EEOS1_", scope: !686, file: !4, line: 1873, type: !862, scopeLine: 1873, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!891 = !DISubprogram(name: "_M_emplace_aux", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_M_emplace_auxEN9__gnu_cxx17__normal_iteratorIPKS1_S3_EEOS1_", scope: !686, file: !4, line: 1884, type: !862, scopeLine: 1884, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!892 = !DISubprogram(name: "_M_check_len", linkageName: "_ZNKSt6vectorIS_IdSaIdEESaIS1_EE12_M_check_lenEmPKc", scope: !686, file: !4, line: 1891, type: !893, scopeLine: 1891, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!893 = !DISubroutineType(types: !894)
!894 = !{!895, !782, !3, !464}
!895 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !686, file: !4, line: 458, baseType: !56, flags: DIFlagPublic)
!896 = !DISubprogram(name: "_S_check_init_len", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_", scope: !686, file: !4, line: 1902, type: !897, scopeLine: 1902, flags: DIFlagProtected | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!897 = !DISubroutineType(types: !898)
!898 = !{!895, !3, !711}
!899 = !DISubprogram(name: "_S_max_size", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE11_S_max_sizeERKS2_", scope: !686, file: !4, line: 1911, type: !900, scopeLine: 1911, flags: DIFlagProtected | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!900 = !DISubroutineType(types: !901)
!901 = !{!895, !902}
!902 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !903, size: 64)
!903 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !697)
!904 = !DISubprogram(name: "_M_erase_at_end", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE15_M_erase_at_endEPS1_", scope: !686, file: !4, line: 1928, type: !905, scopeLine: 1928, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!905 = !DISubroutineType(types: !906)
!906 = !{null, !707, !695}
!907 = !DISubprogram(name: "_M_erase", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE8_M_eraseEN9__gnu_cxx17__normal_iteratorIPS1_S3_EE", scope: !686, file: !4, line: 1941, type: !908, scopeLine: 1941, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!908 = !DISubroutineType(types: !909)
!909 = !{!775, !707, !775}
!910 = !DISubprogram(name: "_M_erase", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE8_M_eraseEN9__gnu_cxx17__normal_iteratorIPS1_S3_EES7_", scope: !686, file: !4, line: 1945, type: !911, scopeLine: 1945, flags: DIFlagProtected | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!911 = !DISubroutineType(types: !912)
!912 = !{!775, !707, !775, !775}
!913 = !DISubprogram(name: "_M_move_assign", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_M_move_assignEOS3_St17integral_constantIbLb1EE", scope: !686, file: !4, line: 1954, type: !914, scopeLine: 1954, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!914 = !DISubroutineType(types: !915)
!915 = !{null, !707, !731, !225}
!916 = !DISubprogram(name: "_M_move_assign", linkageName: "_ZNSt6vectorIS_IdSaIdEESaIS1_EE14_M_move_assignEOS3_St17integral_constantIbLb0EE", scope: !686, file: !4, line: 1966, type: !917, scopeLine: 1966, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!917 = !DISubroutineType(types: !918)
!918 = !{null, !707, !731, !244}
!919 = !{!515, !920}
!920 = !DITemplateTypeParameter(name: "_Alloc", type: !516, defaulted: true)
!921 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "__extent_storage<18446744073709551615UL>", scope: !923, file: !922, line: 86, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !924, templateParams: !935, identifier: "_ZTSNSt8__detail16__extent_storageILm18446744073709551615EEE")
!922 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/span", directory: "")
!923 = !DINamespace(name: "__detail", scope: !6)
!924 = !{!925, !926, !930}
!925 = !DIDerivedType(tag: DW_TAG_member, name: "_M_extent_value", scope: !921, file: !922, line: 99, baseType: !56, size: 64)
!926 = !DISubprogram(name: "__extent_storage", linkageName: "_ZNSt8__detail16__extent_storageILm18446744073709551615EEC4Em", scope: !921, file: !922, line: 90, type: !927, scopeLine: 90, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!927 = !DISubroutineType(types: !928)
!928 = !{null, !929, !56}
!929 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !921, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!930 = !DISubprogram(name: "_M_extent", linkageName: "_ZNKSt8__detail16__extent_storageILm18446744073709551615EE9_M_extentEv", scope: !921, file: !922, line: 95, type: !931, scopeLine: 95, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!931 = !DISubroutineType(types: !932)
!932 = !{!56, !933}
!933 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !934, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!934 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !921)
!935 = !{!936}
!936 = !DITemplateValueParameter(name: "_Extent", type: !58, value: i64 -1)
!937 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "span<const double, 18446744073709551615UL>", scope: !6, file: !922, line: 104, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !938, templateParams: !999, identifier: "_ZTSSt4spanIKdLm18446744073709551615EE")
!938 = !{!939, !941, !943, !944, !948, !953, !954, !958, !963, !964, !967, !973, !974, !977, !980, !985, !986, !991, !992, !995, !996}
!939 = !DIDerivedType(tag: DW_TAG_variable, name: "extent", scope: !937, file: !922, line: 142, baseType: !940, flags: DIFlagPublic | DIFlagStaticMember, extraData: i64 -1)
!940 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !56)
!941 = !DIDerivedType(tag: DW_TAG_member, name: "_M_ptr", scope: !937, file: !922, line: 392, baseType: !942, size: 64)
!942 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !937, file: !922, line: 134, baseType: !417, flags: DIFlagPublic)
!943 = !DIDerivedType(tag: DW_TAG_member, name: "_M_extent", scope: !937, file: !922, line: 393, baseType: !921, size: 64, offset: 64)
!944 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIKdLm18446744073709551615EEC4EvQleplT0_Lj1ELj1E", scope: !937, file: !922, line: 147, type: !945, scopeLine: 147, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!945 = !DISubroutineType(types: !946)
!946 = !{null, !947}
!947 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !937, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!948 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIKdLm18446744073709551615EEC4ERKS1_", scope: !937, file: !922, line: 223, type: !949, scopeLine: 223, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!949 = !DISubroutineType(types: !950)
!950 = !{null, !947, !951}
!951 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !952, size: 64)
!952 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !937)
!953 = !DISubprogram(name: "~span", linkageName: "_ZNSt4spanIKdLm18446744073709551615EED4Ev", scope: !937, file: !922, line: 240, type: !945, scopeLine: 240, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!954 = !DISubprogram(name: "operator=", linkageName: "_ZNSt4spanIKdLm18446744073709551615EEaSERKS1_", scope: !937, file: !922, line: 243, type: !955, scopeLine: 243, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!955 = !DISubroutineType(types: !956)
!956 = !{!957, !947, !951}
!957 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !937, size: 64)
!958 = !DISubprogram(name: "size", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE4sizeEv", scope: !937, file: !922, line: 248, type: !959, scopeLine: 248, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!959 = !DISubroutineType(types: !960)
!960 = !{!961, !962}
!961 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !937, file: !922, line: 132, baseType: !56, flags: DIFlagPublic)
!962 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !952, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!963 = !DISubprogram(name: "size_bytes", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE10size_bytesEv", scope: !937, file: !922, line: 252, type: !959, scopeLine: 252, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!964 = !DISubprogram(name: "empty", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE5emptyEv", scope: !937, file: !922, line: 256, type: !965, scopeLine: 256, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!965 = !DISubroutineType(types: !966)
!966 = !{!118, !962}
!967 = !DISubprogram(name: "front", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE5frontEv", scope: !937, file: !922, line: 262, type: !968, scopeLine: 262, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!968 = !DISubroutineType(types: !969)
!969 = !{!970, !962}
!970 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !937, file: !922, line: 136, baseType: !971, flags: DIFlagPublic)
!971 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !972, size: 64)
!972 = !DIDerivedType(tag: DW_TAG_typedef, name: "element_type", scope: !937, file: !922, line: 130, baseType: !418, flags: DIFlagPublic)
!973 = !DISubprogram(name: "back", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE4backEv", scope: !937, file: !922, line: 269, type: !968, scopeLine: 269, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!974 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EEixEm", scope: !937, file: !922, line: 276, type: !975, scopeLine: 276, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!975 = !DISubroutineType(types: !976)
!976 = !{!970, !962, !961}
!977 = !DISubprogram(name: "data", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE4dataEv", scope: !937, file: !922, line: 283, type: !978, scopeLine: 283, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!978 = !DISubroutineType(types: !979)
!979 = !{!942, !962}
!980 = !DISubprogram(name: "begin", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE5beginEv", scope: !937, file: !922, line: 289, type: !981, scopeLine: 289, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!981 = !DISubroutineType(types: !982)
!982 = !{!983, !962}
!983 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !937, file: !922, line: 138, baseType: !984, flags: DIFlagPublic)
!984 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<const double *, std::span<const double, 18446744073709551615UL> >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPKdSt4spanIS1_Lm18446744073709551615EEEE")
!985 = !DISubprogram(name: "end", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE3endEv", scope: !937, file: !922, line: 293, type: !981, scopeLine: 293, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!986 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE6rbeginEv", scope: !937, file: !922, line: 297, type: !987, scopeLine: 297, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!987 = !DISubroutineType(types: !988)
!988 = !{!989, !962}
!989 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !937, file: !922, line: 139, baseType: !990, flags: DIFlagPublic)
!990 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<const double *, std::span<const double, 18446744073709551615UL> > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPKdSt4spanIS2_Lm18446744073709551615EEEEE")
!991 = !DISubprogram(name: "rend", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE4rendEv", scope: !937, file: !922, line: 301, type: !987, scopeLine: 301, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!992 = !DISubprogram(name: "first", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE5firstEm", scope: !937, file: !922, line: 319, type: !993, scopeLine: 319, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!993 = !DISubroutineType(types: !994)
!994 = !{!937, !962, !961}
!995 = !DISubprogram(name: "last", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE4lastEm", scope: !937, file: !922, line: 338, type: !993, scopeLine: 338, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!996 = !DISubprogram(name: "subspan", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EE7subspanEmm", scope: !937, file: !922, line: 377, type: !997, scopeLine: 377, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!997 = !DISubroutineType(types: !998)
!998 = !{!937, !962, !961, !961}
!999 = !{!1000, !1001}
!1000 = !DITemplateTypeParameter(name: "_Type", type: !418)
!1001 = !DITemplateValueParameter(name: "_Extent", type: !58, defaulted: true, value: i64 -1)
!1002 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "span<double, 18446744073709551615UL>", scope: !6, file: !922, line: 104, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !1003, templateParams: !1062, identifier: "_ZTSSt4spanIdLm18446744073709551615EE")
!1003 = !{!1004, !1005, !1007, !1008, !1012, !1017, !1018, !1022, !1026, !1027, !1030, !1036, !1037, !1040, !1043, !1048, !1049, !1054, !1055, !1058, !1059}
!1004 = !DIDerivedType(tag: DW_TAG_variable, name: "extent", scope: !1002, file: !922, line: 142, baseType: !940, flags: DIFlagPublic | DIFlagStaticMember, extraData: i64 -1)
!1005 = !DIDerivedType(tag: DW_TAG_member, name: "_M_ptr", scope: !1002, file: !922, line: 392, baseType: !1006, size: 64)
!1006 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !1002, file: !922, line: 134, baseType: !30, flags: DIFlagPublic)
!1007 = !DIDerivedType(tag: DW_TAG_member, name: "_M_extent", scope: !1002, file: !922, line: 393, baseType: !921, size: 64, offset: 64)
!1008 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIdLm18446744073709551615EEC4EvQleplT0_Lj1ELj1E", scope: !1002, file: !922, line: 147, type: !1009, scopeLine: 147, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1009 = !DISubroutineType(types: !1010)
!1010 = !{null, !1011}
!1011 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1002, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1012 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIdLm18446744073709551615EEC4ERKS0_", scope: !1002, file: !922, line: 223, type: !1013, scopeLine: 223, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1013 = !DISubroutineType(types: !1014)
!1014 = !{null, !1011, !1015}
!1015 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1016, size: 64)
!1016 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1002)
!1017 = !DISubprogram(name: "~span", linkageName: "_ZNSt4spanIdLm18446744073709551615EED4Ev", scope: !1002, file: !922, line: 240, type: !1009, scopeLine: 240, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1018 = !DISubprogram(name: "operator=", linkageName: "_ZNSt4spanIdLm18446744073709551615EEaSERKS0_", scope: !1002, file: !922, line: 243, type: !1019, scopeLine: 243, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1019 = !DISubroutineType(types: !1020)
!1020 = !{!1021, !1011, !1015}
!1021 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1002, size: 64)
!1022 = !DISubprogram(name: "size", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE4sizeEv", scope: !1002, file: !922, line: 248, type: !1023, scopeLine: 248, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1023 = !DISubroutineType(types: !1024)
!1024 = !{!961, !1025}
!1025 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1016, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1026 = !DISubprogram(name: "size_bytes", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE10size_bytesEv", scope: !1002, file: !922, line: 252, type: !1023, scopeLine: 252, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1027 = !DISubprogram(name: "empty", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE5emptyEv", scope: !1002, file: !922, line: 256, type: !1028, scopeLine: 256, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1028 = !DISubroutineType(types: !1029)
!1029 = !{!118, !1025}
!1030 = !DISubprogram(name: "front", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE5frontEv", scope: !1002, file: !922, line: 262, type: !1031, scopeLine: 262, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1031 = !DISubroutineType(types: !1032)
!1032 = !{!1033, !1025}
!1033 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !1002, file: !922, line: 136, baseType: !1034, flags: DIFlagPublic)
!1034 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1035, size: 64)
!1035 = !DIDerivedType(tag: DW_TAG_typedef, name: "element_type", scope: !1002, file: !922, line: 130, baseType: !31, flags: DIFlagPublic)
!1036 = !DISubprogram(name: "back", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE4backEv", scope: !1002, file: !922, line: 269, type: !1031, scopeLine: 269, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1037 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIdLm18446744073709551615EEixEm", scope: !1002, file: !922, line: 276, type: !1038, scopeLine: 276, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1038 = !DISubroutineType(types: !1039)
!1039 = !{!1033, !1025, !961}
!1040 = !DISubprogram(name: "data", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE4dataEv", scope: !1002, file: !922, line: 283, type: !1041, scopeLine: 283, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1041 = !DISubroutineType(types: !1042)
!1042 = !{!1006, !1025}
!1043 = !DISubprogram(name: "begin", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE5beginEv", scope: !1002, file: !922, line: 289, type: !1044, scopeLine: 289, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1044 = !DISubroutineType(types: !1045)
!1045 = !{!1046, !1025}
!1046 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !1002, file: !922, line: 138, baseType: !1047, flags: DIFlagPublic)
!1047 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<double *, std::span<double, 18446744073709551615UL> >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPdSt4spanIdLm18446744073709551615EEEE")
!1048 = !DISubprogram(name: "end", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE3endEv", scope: !1002, file: !922, line: 293, type: !1044, scopeLine: 293, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1049 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE6rbeginEv", scope: !1002, file: !922, line: 297, type: !1050, scopeLine: 297, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1050 = !DISubroutineType(types: !1051)
!1051 = !{!1052, !1025}
!1052 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !1002, file: !922, line: 139, baseType: !1053, flags: DIFlagPublic)
!1053 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<double *, std::span<double, 18446744073709551615UL> > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPdSt4spanIdLm18446744073709551615EEEEE")
!1054 = !DISubprogram(name: "rend", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE4rendEv", scope: !1002, file: !922, line: 301, type: !1050, scopeLine: 301, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1055 = !DISubprogram(name: "first", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE5firstEm", scope: !1002, file: !922, line: 319, type: !1056, scopeLine: 319, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1056 = !DISubroutineType(types: !1057)
!1057 = !{!1002, !1025, !961}
!1058 = !DISubprogram(name: "last", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE4lastEm", scope: !1002, file: !922, line: 338, type: !1056, scopeLine: 338, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1059 = !DISubprogram(name: "subspan", linkageName: "_ZNKSt4spanIdLm18446744073709551615EE7subspanEmm", scope: !1002, file: !922, line: 377, type: !1060, scopeLine: 377, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1060 = !DISubroutineType(types: !1061)
!1061 = !{!1002, !1025, !961, !961}
!1062 = !{!1063, !1001}
!1063 = !DITemplateTypeParameter(name: "_Type", type: !31)
!1064 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "__extent_storage<1000UL>", scope: !923, file: !922, line: 73, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !1065, templateParams: !1073, identifier: "_ZTSNSt8__detail16__extent_storageILm1000EEE")
!1065 = !{!1066, !1070}
!1066 = !DISubprogram(name: "__extent_storage", linkageName: "_ZNSt8__detail16__extent_storageILm1000EEC4Em", scope: !1064, file: !922, line: 77, type: !1067, scopeLine: 77, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1067 = !DISubroutineType(types: !1068)
!1068 = !{null, !1069, !56}
!1069 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1064, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1070 = !DISubprogram(name: "_M_extent", linkageName: "_ZNSt8__detail16__extent_storageILm1000EE9_M_extentEv", scope: !1064, file: !922, line: 81, type: !1071, scopeLine: 81, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!1071 = !DISubroutineType(types: !1072)
!1072 = !{!56}
!1073 = !{!1074}
!1074 = !DITemplateValueParameter(name: "_Extent", type: !58, value: i64 1000)
!1075 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "span<const double, 1000UL>", scope: !6, file: !922, line: 104, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !1076, templateParams: !1135, identifier: "_ZTSSt4spanIKdLm1000EE")
!1076 = !{!1077, !1078, !1080, !1081, !1085, !1090, !1091, !1095, !1099, !1100, !1103, !1109, !1110, !1113, !1116, !1121, !1122, !1127, !1128, !1131, !1132}
!1077 = !DIDerivedType(tag: DW_TAG_variable, name: "extent", scope: !1075, file: !922, line: 142, baseType: !940, flags: DIFlagPublic | DIFlagStaticMember, extraData: i64 1000)
!1078 = !DIDerivedType(tag: DW_TAG_member, name: "_M_ptr", scope: !1075, file: !922, line: 392, baseType: !1079, size: 64)
!1079 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !1075, file: !922, line: 134, baseType: !417, flags: DIFlagPublic)
!1080 = !DIDerivedType(tag: DW_TAG_member, name: "_M_extent", scope: !1075, file: !922, line: 393, baseType: !1064, size: 8)
!1081 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIKdLm1000EEC4EvQleplT0_Lj1ELj1E", scope: !1075, file: !922, line: 147, type: !1082, scopeLine: 147, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1082 = !DISubroutineType(types: !1083)
!1083 = !{null, !1084}
!1084 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1075, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1085 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIKdLm1000EEC4ERKS1_", scope: !1075, file: !922, line: 223, type: !1086, scopeLine: 223, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1086 = !DISubroutineType(types: !1087)
!1087 = !{null, !1084, !1088}
!1088 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1089, size: 64)
!1089 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1075)
!1090 = !DISubprogram(name: "~span", linkageName: "_ZNSt4spanIKdLm1000EED4Ev", scope: !1075, file: !922, line: 240, type: !1082, scopeLine: 240, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1091 = !DISubprogram(name: "operator=", linkageName: "_ZNSt4spanIKdLm1000EEaSERKS1_", scope: !1075, file: !922, line: 243, type: !1092, scopeLine: 243, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1092 = !DISubroutineType(types: !1093)
!1093 = !{!1094, !1084, !1088}
!1094 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1075, size: 64)
!1095 = !DISubprogram(name: "size", linkageName: "_ZNKSt4spanIKdLm1000EE4sizeEv", scope: !1075, file: !922, line: 248, type: !1096, scopeLine: 248, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1096 = !DISubroutineType(types: !1097)
!1097 = !{!961, !1098}
!1098 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1089, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1099 = !DISubprogram(name: "size_bytes", linkageName: "_ZNKSt4spanIKdLm1000EE10size_bytesEv", scope: !1075, file: !922, line: 252, type: !1096, scopeLine: 252, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1100 = !DISubprogram(name: "empty", linkageName: "_ZNKSt4spanIKdLm1000EE5emptyEv", scope: !1075, file: !922, line: 256, type: !1101, scopeLine: 256, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1101 = !DISubroutineType(types: !1102)
!1102 = !{!118, !1098}
!1103 = !DISubprogram(name: "front", linkageName: "_ZNKSt4spanIKdLm1000EE5frontEv", scope: !1075, file: !922, line: 262, type: !1104, scopeLine: 262, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1104 = !DISubroutineType(types: !1105)
!1105 = !{!1106, !1098}
!1106 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !1075, file: !922, line: 136, baseType: !1107, flags: DIFlagPublic)
!1107 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1108, size: 64)
!1108 = !DIDerivedType(tag: DW_TAG_typedef, name: "element_type", scope: !1075, file: !922, line: 130, baseType: !418, flags: DIFlagPublic)
!1109 = !DISubprogram(name: "back", linkageName: "_ZNKSt4spanIKdLm1000EE4backEv", scope: !1075, file: !922, line: 269, type: !1104, scopeLine: 269, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1110 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIKdLm1000EEixEm", scope: !1075, file: !922, line: 276, type: !1111, scopeLine: 276, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1111 = !DISubroutineType(types: !1112)
!1112 = !{!1106, !1098, !961}
!1113 = !DISubprogram(name: "data", linkageName: "_ZNKSt4spanIKdLm1000EE4dataEv", scope: !1075, file: !922, line: 283, type: !1114, scopeLine: 283, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1114 = !DISubroutineType(types: !1115)
!1115 = !{!1079, !1098}
!1116 = !DISubprogram(name: "begin", linkageName: "_ZNKSt4spanIKdLm1000EE5beginEv", scope: !1075, file: !922, line: 289, type: !1117, scopeLine: 289, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1117 = !DISubroutineType(types: !1118)
!1118 = !{!1119, !1098}
!1119 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !1075, file: !922, line: 138, baseType: !1120, flags: DIFlagPublic)
!1120 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<const double *, std::span<const double, 1000UL> >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPKdSt4spanIS1_Lm1000EEEE")
!1121 = !DISubprogram(name: "end", linkageName: "_ZNKSt4spanIKdLm1000EE3endEv", scope: !1075, file: !922, line: 293, type: !1117, scopeLine: 293, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1122 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt4spanIKdLm1000EE6rbeginEv", scope: !1075, file: !922, line: 297, type: !1123, scopeLine: 297, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1123 = !DISubroutineType(types: !1124)
!1124 = !{!1125, !1098}
!1125 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !1075, file: !922, line: 139, baseType: !1126, flags: DIFlagPublic)
!1126 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<const double *, std::span<const double, 1000UL> > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPKdSt4spanIS2_Lm1000EEEEE")
!1127 = !DISubprogram(name: "rend", linkageName: "_ZNKSt4spanIKdLm1000EE4rendEv", scope: !1075, file: !922, line: 301, type: !1123, scopeLine: 301, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1128 = !DISubprogram(name: "first", linkageName: "_ZNKSt4spanIKdLm1000EE5firstEm", scope: !1075, file: !922, line: 319, type: !1129, scopeLine: 319, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1129 = !DISubroutineType(types: !1130)
!1130 = !{!937, !1098, !961}
!1131 = !DISubprogram(name: "last", linkageName: "_ZNKSt4spanIKdLm1000EE4lastEm", scope: !1075, file: !922, line: 338, type: !1129, scopeLine: 338, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1132 = !DISubprogram(name: "subspan", linkageName: "_ZNKSt4spanIKdLm1000EE7subspanEmm", scope: !1075, file: !922, line: 377, type: !1133, scopeLine: 377, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1133 = !DISubroutineType(types: !1134)
!1134 = !{!937, !1098, !961, !961}
!1135 = !{!1000, !1074}
!1136 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "span<double, 1000UL>", scope: !6, file: !922, line: 104, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !1137, templateParams: !1196, identifier: "_ZTSSt4spanIdLm1000EE")
!1137 = !{!1138, !1139, !1141, !1142, !1146, !1151, !1152, !1156, !1160, !1161, !1164, !1170, !1171, !1174, !1177, !1182, !1183, !1188, !1189, !1192, !1193}
!1138 = !DIDerivedType(tag: DW_TAG_variable, name: "extent", scope: !1136, file: !922, line: 142, baseType: !940, flags: DIFlagPublic | DIFlagStaticMember, extraData: i64 1000)
!1139 = !DIDerivedType(tag: DW_TAG_member, name: "_M_ptr", scope: !1136, file: !922, line: 392, baseType: !1140, size: 64)
!1140 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !1136, file: !922, line: 134, baseType: !30, flags: DIFlagPublic)
!1141 = !DIDerivedType(tag: DW_TAG_member, name: "_M_extent", scope: !1136, file: !922, line: 393, baseType: !1064, size: 8)
!1142 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIdLm1000EEC4EvQleplT0_Lj1ELj1E", scope: !1136, file: !922, line: 147, type: !1143, scopeLine: 147, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1143 = !DISubroutineType(types: !1144)
!1144 = !{null, !1145}
!1145 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1136, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1146 = !DISubprogram(name: "span", linkageName: "_ZNSt4spanIdLm1000EEC4ERKS0_", scope: !1136, file: !922, line: 223, type: !1147, scopeLine: 223, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1147 = !DISubroutineType(types: !1148)
!1148 = !{null, !1145, !1149}
!1149 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1150, size: 64)
!1150 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1136)
!1151 = !DISubprogram(name: "~span", linkageName: "_ZNSt4spanIdLm1000EED4Ev", scope: !1136, file: !922, line: 240, type: !1143, scopeLine: 240, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1152 = !DISubprogram(name: "operator=", linkageName: "_ZNSt4spanIdLm1000EEaSERKS0_", scope: !1136, file: !922, line: 243, type: !1153, scopeLine: 243, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1153 = !DISubroutineType(types: !1154)
!1154 = !{!1155, !1145, !1149}
!1155 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1136, size: 64)
!1156 = !DISubprogram(name: "size", linkageName: "_ZNKSt4spanIdLm1000EE4sizeEv", scope: !1136, file: !922, line: 248, type: !1157, scopeLine: 248, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1157 = !DISubroutineType(types: !1158)
!1158 = !{!961, !1159}
!1159 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1150, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1160 = !DISubprogram(name: "size_bytes", linkageName: "_ZNKSt4spanIdLm1000EE10size_bytesEv", scope: !1136, file: !922, line: 252, type: !1157, scopeLine: 252, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1161 = !DISubprogram(name: "empty", linkageName: "_ZNKSt4spanIdLm1000EE5emptyEv", scope: !1136, file: !922, line: 256, type: !1162, scopeLine: 256, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1162 = !DISubroutineType(types: !1163)
!1163 = !{!118, !1159}
!1164 = !DISubprogram(name: "front", linkageName: "_ZNKSt4spanIdLm1000EE5frontEv", scope: !1136, file: !922, line: 262, type: !1165, scopeLine: 262, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1165 = !DISubroutineType(types: !1166)
!1166 = !{!1167, !1159}
!1167 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !1136, file: !922, line: 136, baseType: !1168, flags: DIFlagPublic)
!1168 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1169, size: 64)
!1169 = !DIDerivedType(tag: DW_TAG_typedef, name: "element_type", scope: !1136, file: !922, line: 130, baseType: !31, flags: DIFlagPublic)
!1170 = !DISubprogram(name: "back", linkageName: "_ZNKSt4spanIdLm1000EE4backEv", scope: !1136, file: !922, line: 269, type: !1165, scopeLine: 269, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1171 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIdLm1000EEixEm", scope: !1136, file: !922, line: 276, type: !1172, scopeLine: 276, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1172 = !DISubroutineType(types: !1173)
!1173 = !{!1167, !1159, !961}
!1174 = !DISubprogram(name: "data", linkageName: "_ZNKSt4spanIdLm1000EE4dataEv", scope: !1136, file: !922, line: 283, type: !1175, scopeLine: 283, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1175 = !DISubroutineType(types: !1176)
!1176 = !{!1140, !1159}
!1177 = !DISubprogram(name: "begin", linkageName: "_ZNKSt4spanIdLm1000EE5beginEv", scope: !1136, file: !922, line: 289, type: !1178, scopeLine: 289, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1178 = !DISubroutineType(types: !1179)
!1179 = !{!1180, !1159}
!1180 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !1136, file: !922, line: 138, baseType: !1181, flags: DIFlagPublic)
!1181 = !DICompositeType(tag: DW_TAG_class_type, name: "__normal_iterator<double *, std::span<double, 1000UL> >", scope: !20, file: !344, line: 1043, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSN9__gnu_cxx17__normal_iteratorIPdSt4spanIdLm1000EEEE")
!1182 = !DISubprogram(name: "end", linkageName: "_ZNKSt4spanIdLm1000EE3endEv", scope: !1136, file: !922, line: 293, type: !1178, scopeLine: 293, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1183 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt4spanIdLm1000EE6rbeginEv", scope: !1136, file: !922, line: 297, type: !1184, scopeLine: 297, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1184 = !DISubroutineType(types: !1185)
!1185 = !{!1186, !1159}
!1186 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !1136, file: !922, line: 139, baseType: !1187, flags: DIFlagPublic)
!1187 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<__gnu_cxx::__normal_iterator<double *, std::span<double, 1000UL> > >", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPdSt4spanIdLm1000EEEEE")
!1188 = !DISubprogram(name: "rend", linkageName: "_ZNKSt4spanIdLm1000EE4rendEv", scope: !1136, file: !922, line: 301, type: !1184, scopeLine: 301, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1189 = !DISubprogram(name: "first", linkageName: "_ZNKSt4spanIdLm1000EE5firstEm", scope: !1136, file: !922, line: 319, type: !1190, scopeLine: 319, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1190 = !DISubroutineType(types: !1191)
!1191 = !{!1002, !1159, !961}
!1192 = !DISubprogram(name: "last", linkageName: "_ZNKSt4spanIdLm1000EE4lastEm", scope: !1136, file: !922, line: 338, type: !1190, scopeLine: 338, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1193 = !DISubprogram(name: "subspan", linkageName: "_ZNKSt4spanIdLm1000EE7subspanEmm", scope: !1136, file: !922, line: 377, type: !1194, scopeLine: 377, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1194 = !DISubroutineType(types: !1195)
!1195 = !{!1002, !1159, !961, !961}
!1196 = !{!1063, !1074}
!1197 = !{!1198, !1202, !1207}
!1198 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1199, entity: !1200, file: !1201, line: 58)
!1199 = !DINamespace(name: "__gnu_debug", scope: null)
!1200 = !DINamespace(name: "__debug", scope: !6)
!1201 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/debug/debug.h", directory: "", checksumkind: CSK_MD5, checksum: "09fce61e0085ea92b4bd81d6cd4dcc16")
!1202 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !6, entity: !1203, file: !1206, line: 58)
!1203 = !DIDerivedType(tag: DW_TAG_typedef, name: "max_align_t", file: !1204, line: 24, baseType: !1205)
!1204 = !DIFile(filename: "lib/llvm-22/lib/clang/22/include/__stddef_max_align_t.h", directory: "", checksumkind: CSK_MD5, checksum: "3c0a2f19d136d39aa835c737c7105def")
!1205 = !DICompositeType(tag: DW_TAG_structure_type, file: !1204, line: 19, size: 256, flags: DIFlagFwdDecl, identifier: "_ZTS11max_align_t")
!1206 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/cstddef", directory: "")
!1207 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !0, entity: !56, file: !1, line: 7)
!1208 = !{i32 7, !"Dwarf Version", i32 5}
!1209 = !{i32 2, !"Debug Info Version", i32 3}
!1210 = !{i32 1, !"wchar_size", i32 4}
!1211 = !{i32 8, !"PIC Level", i32 2}
!1212 = !{i32 7, !"PIE Level", i32 2}
!1213 = !{i32 7, !"uwtable", i32 2}
!1214 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!1215 = !{!1216, !1216, i64 0}
!1216 = !{!"int", !1217, i64 0}
!1217 = !{!"omnipotent char", !1218, i64 0}
!1218 = !{!"Simple C++ TBAA"}
!1219 = distinct !DISubprogram(name: "gemm_class", scope: !1, file: !1, line: 30, type: !1220, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1239, keyInstructions: true)
!1220 = !DISubroutineType(types: !1221)
!1221 = !{null, !1222, !1222, !1238}
!1222 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1223, size: 64)
!1223 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1224)
!1224 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Matrix", file: !1, line: 9, size: 320, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !1225, identifier: "_ZTS6Matrix")
!1225 = !{!1226, !1227, !1228, !1229, !1234}
!1226 = !DIDerivedType(tag: DW_TAG_member, name: "rows", scope: !1224, file: !1, line: 10, baseType: !56, size: 64)
!1227 = !DIDerivedType(tag: DW_TAG_member, name: "cols", scope: !1224, file: !1, line: 10, baseType: !56, size: 64, offset: 64)
!1228 = !DIDerivedType(tag: DW_TAG_member, name: "data", scope: !1224, file: !1, line: 11, baseType: !5, size: 192, offset: 128)
!1229 = !DISubprogram(name: "operator()", linkageName: "_ZN6MatrixclEmm", scope: !1224, file: !1, line: 12, type: !1230, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1230 = !DISubroutineType(types: !1231)
!1231 = !{!1232, !1233, !56, !56}
!1232 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !31, size: 64)
!1233 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1224, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1234 = !DISubprogram(name: "operator()", linkageName: "_ZNK6MatrixclEmm", scope: !1224, file: !1, line: 13, type: !1235, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1235 = !DISubroutineType(types: !1236)
!1236 = !{!31, !1237, !56, !56}
!1237 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1223, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1238 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1224, size: 64)
!1239 = !{!1240, !1241, !1242, !1243, !1245, !1248}
!1240 = !DILocalVariable(name: "a", arg: 1, scope: !1219, file: !1, line: 30, type: !1222)
!1241 = !DILocalVariable(name: "b", arg: 2, scope: !1219, file: !1, line: 30, type: !1222)
!1242 = !DILocalVariable(name: "c", arg: 3, scope: !1219, file: !1, line: 30, type: !1238)
!1243 = !DILocalVariable(name: "i", scope: !1244, file: !1, line: 31, type: !56)
!1244 = distinct !DILexicalBlock(scope: !1219, file: !1, line: 31, column: 3)
!1245 = !DILocalVariable(name: "k", scope: !1246, file: !1, line: 32, type: !56)
!1246 = distinct !DILexicalBlock(scope: !1247, file: !1, line: 32, column: 5)
!1247 = distinct !DILexicalBlock(scope: !1244, file: !1, line: 31, column: 3)
!1248 = !DILocalVariable(name: "j", scope: !1249, file: !1, line: 33, type: !56)
!1249 = distinct !DILexicalBlock(scope: !1250, file: !1, line: 33, column: 7)
!1250 = distinct !DILexicalBlock(scope: !1246, file: !1, line: 32, column: 5)
!1251 = !DILocation(line: 0, scope: !1219)
!1252 = !DILocation(line: 0, scope: !1244)
!1253 = !{!1254, !1255, i64 0}
!1254 = !{!"_ZTS6Matrix", !1255, i64 0, !1255, i64 8, !1256, i64 16}
!1255 = !{!"long", !1217, i64 0}
!1256 = !{!"_ZTSSt6vectorIdSaIdEE", !1257, i64 0}
!1257 = !{!"_ZTSSt12_Vector_baseIdSaIdEE", !1258, i64 0}
!1258 = !{!"_ZTSNSt12_Vector_baseIdSaIdEE12_Vector_implE", !1259, i64 0}
!1259 = !{!"_ZTSNSt12_Vector_baseIdSaIdEE17_Vector_impl_dataE", !1260, i64 0, !1260, i64 8, !1260, i64 16}
!1260 = !{!"p1 double", !1261, i64 0}
!1261 = !{!"any pointer", !1217, i64 0}
!1262 = !DILocation(line: 31, column: 24, scope: !1247, atomGroup: 22, atomRank: 1)
!1263 = !DILocation(line: 31, column: 3, scope: !1244, atomGroup: 23, atomRank: 1)
!1264 = !{!1254, !1255, i64 8}
!1265 = !DILocation(line: 0, scope: !1246)
!1266 = !DILocation(line: 32, column: 5, scope: !1246, atomGroup: 21, atomRank: 1)
!1267 = !DILocation(line: 35, column: 1, scope: !1219, atomGroup: 17, atomRank: 1)
!1268 = !DILocation(line: 0, scope: !1249)
!1269 = !DILocation(line: 33, column: 7, scope: !1249, atomGroup: 19, atomRank: 1)
!1270 = !DILocation(line: 31, column: 35, scope: !1247, atomGroup: 15, atomRank: 2)
!1271 = !DILocation(line: 31, column: 24, scope: !1247, atomGroup: 2, atomRank: 1)
!1272 = !DILocation(line: 31, column: 3, scope: !1244, atomGroup: 3, atomRank: 1)
!1273 = distinct !{!1273, !1274, !1275, !1276, !1277}
!1274 = !DILocation(line: 31, column: 3, scope: !1244)
!1275 = !DILocation(line: 34, column: 36, scope: !1244)
!1276 = !{!"llvm.loop.mustprogress"}
!1277 = !{!"llvm.loop.unroll.disable"}
!1278 = !DILocation(line: 32, column: 37, scope: !1250, atomGroup: 13, atomRank: 2)
!1279 = !DILocation(line: 32, column: 26, scope: !1250, atomGroup: 5, atomRank: 1)
!1280 = !DILocation(line: 32, column: 5, scope: !1246, atomGroup: 6, atomRank: 1)
!1281 = distinct !{!1281, !1282, !1283, !1276, !1277}
!1282 = !DILocation(line: 32, column: 5, scope: !1246)
!1283 = !DILocation(line: 34, column: 36, scope: !1246)
!1284 = !DILocalVariable(name: "this", arg: 1, scope: !1285, type: !1289, flags: DIFlagArtificial | DIFlagObjectPointer)
!1285 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK6MatrixclEmm", scope: !1224, file: !1, line: 13, type: !1235, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1234, retainedNodes: !1286, keyInstructions: true)
!1286 = !{!1284, !1287, !1288}
!1287 = !DILocalVariable(name: "i", arg: 2, scope: !1285, file: !1, line: 13, type: !56)
!1288 = !DILocalVariable(name: "j", arg: 3, scope: !1285, file: !1, line: 13, type: !56)
!1289 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1223, size: 64)
!1290 = !DILocation(line: 0, scope: !1285, inlinedAt: !1291)
!1291 = distinct !DILocation(line: 34, column: 20, scope: !1292)
!1292 = distinct !DILexicalBlock(scope: !1249, file: !1, line: 33, column: 7)
!1293 = !DILocalVariable(name: "this", arg: 1, scope: !1294, type: !849, flags: DIFlagArtificial | DIFlagObjectPointer)
!1294 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNKSt6vectorIdSaIdEEixEm", scope: !5, file: !4, line: 1140, type: !392, scopeLine: 1141, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !391, retainedNodes: !1295, keyInstructions: true)
!1295 = !{!1293, !1296}
!1296 = !DILocalVariable(name: "__n", arg: 2, scope: !1294, file: !4, line: 1140, type: !3)
!1297 = !DILocation(line: 0, scope: !1294, inlinedAt: !1298)
!1298 = distinct !DILocation(line: 13, column: 56, scope: !1285, inlinedAt: !1291)
!1299 = !DILocation(line: 13, column: 56, scope: !1285, inlinedAt: !1291, atomGroup: 1, atomRank: 2)
!1300 = !{!1301, !1301, i64 0}
!1301 = !{!"double", !1217, i64 0}
!1302 = !DILocation(line: 0, scope: !1285, inlinedAt: !1303)
!1303 = distinct !DILocation(line: 34, column: 30, scope: !1292)
!1304 = !DILocation(line: 0, scope: !1294, inlinedAt: !1305)
!1305 = distinct !DILocation(line: 13, column: 56, scope: !1285, inlinedAt: !1303)
!1306 = !DILocation(line: 1143, column: 9, scope: !1294, inlinedAt: !1305, atomGroup: 1, atomRank: 2)
!1307 = !DILocation(line: 13, column: 56, scope: !1285, inlinedAt: !1303, atomGroup: 1, atomRank: 2)
!1308 = !DILocalVariable(name: "this", arg: 1, scope: !1309, type: !1313, flags: DIFlagArtificial | DIFlagObjectPointer)
!1309 = distinct !DISubprogram(name: "operator()", linkageName: "_ZN6MatrixclEmm", scope: !1224, file: !1, line: 12, type: !1230, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1229, retainedNodes: !1310, keyInstructions: true)
!1310 = !{!1308, !1311, !1312}
!1311 = !DILocalVariable(name: "i", arg: 2, scope: !1309, file: !1, line: 12, type: !56)
!1312 = !DILocalVariable(name: "j", arg: 3, scope: !1309, file: !1, line: 12, type: !56)
!1313 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1224, size: 64)
!1314 = !DILocation(line: 0, scope: !1309, inlinedAt: !1315)
!1315 = distinct !DILocation(line: 34, column: 9, scope: !1292)
!1316 = !DILocalVariable(name: "this", arg: 1, scope: !1317, type: !506, flags: DIFlagArtificial | DIFlagObjectPointer)
!1317 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNSt6vectorIdSaIdEEixEm", scope: !5, file: !4, line: 1121, type: !384, scopeLine: 1122, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !383, retainedNodes: !1318, keyInstructions: true)
!1318 = !{!1316, !1319}
!1319 = !DILocalVariable(name: "__n", arg: 2, scope: !1317, file: !4, line: 1121, type: !3)
!1320 = !DILocation(line: 0, scope: !1317, inlinedAt: !1321)
!1321 = distinct !DILocation(line: 12, column: 51, scope: !1309, inlinedAt: !1315)
!1322 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1321, atomGroup: 1, atomRank: 2)
!1323 = !DILocation(line: 34, column: 17, scope: !1292)
!1324 = !DILocation(line: 34, column: 17, scope: !1292, atomGroup: 10, atomRank: 2)
!1325 = !DILocation(line: 34, column: 17, scope: !1292, atomGroup: 10, atomRank: 1)
!1326 = !DILocation(line: 33, column: 39, scope: !1292, atomGroup: 11, atomRank: 2)
!1327 = !DILocation(line: 33, column: 28, scope: !1292, atomGroup: 8, atomRank: 1)
!1328 = !DILocation(line: 33, column: 7, scope: !1249, atomGroup: 9, atomRank: 1)
!1329 = distinct !{!1329, !1330, !1331, !1276, !1277}
!1330 = !DILocation(line: 33, column: 7, scope: !1249)
!1331 = !DILocation(line: 34, column: 36, scope: !1249)
!1332 = distinct !DISubprogram(name: "gemm_nested", scope: !1, file: !1, line: 37, type: !1333, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1339, keyInstructions: true)
!1333 = !DISubroutineType(types: !1334)
!1334 = !{null, !1335, !1335, !1338}
!1335 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1336, size: 64)
!1336 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1337)
!1337 = !DIDerivedType(tag: DW_TAG_typedef, name: "Nested", file: !1, line: 16, baseType: !686)
!1338 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1337, size: 64)
!1339 = !{!1340, !1341, !1342, !1343, !1345, !1348}
!1340 = !DILocalVariable(name: "a", arg: 1, scope: !1332, file: !1, line: 37, type: !1335)
!1341 = !DILocalVariable(name: "b", arg: 2, scope: !1332, file: !1, line: 37, type: !1335)
!1342 = !DILocalVariable(name: "c", arg: 3, scope: !1332, file: !1, line: 37, type: !1338)
!1343 = !DILocalVariable(name: "i", scope: !1344, file: !1, line: 38, type: !56)
!1344 = distinct !DILexicalBlock(scope: !1332, file: !1, line: 38, column: 3)
!1345 = !DILocalVariable(name: "k", scope: !1346, file: !1, line: 39, type: !56)
!1346 = distinct !DILexicalBlock(scope: !1347, file: !1, line: 39, column: 5)
!1347 = distinct !DILexicalBlock(scope: !1344, file: !1, line: 38, column: 3)
!1348 = !DILocalVariable(name: "j", scope: !1349, file: !1, line: 40, type: !56)
!1349 = distinct !DILexicalBlock(scope: !1350, file: !1, line: 40, column: 7)
!1350 = distinct !DILexicalBlock(scope: !1346, file: !1, line: 39, column: 5)
!1351 = !DILocation(line: 0, scope: !1332)
!1352 = !DILocation(line: 0, scope: !1344)
!1353 = !{!1354, !1355, i64 8}
!1354 = !{!"_ZTSNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_dataE", !1355, i64 0, !1355, i64 8, !1355, i64 16}
!1355 = !{!"p1 _ZTSSt6vectorIdSaIdEE", !1261, i64 0}
!1356 = !{!1354, !1355, i64 0}
!1357 = !DILocation(line: 38, column: 24, scope: !1347, atomGroup: 28, atomRank: 1)
!1358 = !DILocation(line: 38, column: 3, scope: !1344, atomGroup: 29, atomRank: 1)
!1359 = !DILocation(line: 0, scope: !1346)
!1360 = !DILocation(line: 39, column: 5, scope: !1346, atomGroup: 27, atomRank: 1)
!1361 = !{!1259, !1260, i64 8}
!1362 = !{!1259, !1260, i64 0}
!1363 = !DILocation(line: 42, column: 1, scope: !1332, atomGroup: 17, atomRank: 1)
!1364 = !DILocation(line: 0, scope: !1349)
!1365 = !DILocation(line: 40, column: 7, scope: !1349, atomGroup: 25, atomRank: 1)
!1366 = !DILocation(line: 38, column: 37, scope: !1347, atomGroup: 15, atomRank: 2)
!1367 = !DILocation(line: 38, column: 24, scope: !1347, atomGroup: 2, atomRank: 1)
!1368 = !DILocation(line: 38, column: 3, scope: !1344, atomGroup: 3, atomRank: 1)
!1369 = distinct !{!1369, !1370, !1371, !1276, !1277}
!1370 = !DILocation(line: 38, column: 3, scope: !1344)
!1371 = !DILocation(line: 41, column: 36, scope: !1344)
!1372 = !DILocation(line: 39, column: 39, scope: !1350, atomGroup: 13, atomRank: 2)
!1373 = !DILocation(line: 39, column: 26, scope: !1350, atomGroup: 5, atomRank: 1)
!1374 = !DILocation(line: 39, column: 5, scope: !1346, atomGroup: 6, atomRank: 1)
!1375 = distinct !{!1375, !1376, !1377, !1276, !1277}
!1376 = !DILocation(line: 39, column: 5, scope: !1346)
!1377 = !DILocation(line: 41, column: 36, scope: !1346)
!1378 = !DILocation(line: 0, scope: !1294, inlinedAt: !1379)
!1379 = distinct !DILocation(line: 41, column: 20, scope: !1380)
!1380 = distinct !DILexicalBlock(scope: !1349, file: !1, line: 40, column: 7)
!1381 = !DILocation(line: 41, column: 20, scope: !1380)
!1382 = !DILocation(line: 0, scope: !1294, inlinedAt: !1383)
!1383 = distinct !DILocation(line: 41, column: 30, scope: !1380)
!1384 = !DILocation(line: 1143, column: 9, scope: !1294, inlinedAt: !1383, atomGroup: 1, atomRank: 2)
!1385 = !DILocation(line: 41, column: 30, scope: !1380)
!1386 = !DILocation(line: 0, scope: !1317, inlinedAt: !1387)
!1387 = distinct !DILocation(line: 41, column: 9, scope: !1380)
!1388 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1387, atomGroup: 1, atomRank: 2)
!1389 = !DILocation(line: 41, column: 17, scope: !1380)
!1390 = !DILocation(line: 41, column: 17, scope: !1380, atomGroup: 10, atomRank: 2)
!1391 = !DILocation(line: 41, column: 17, scope: !1380, atomGroup: 10, atomRank: 1)
!1392 = !DILocation(line: 40, column: 44, scope: !1380, atomGroup: 11, atomRank: 2)
!1393 = !DILocation(line: 40, column: 28, scope: !1380, atomGroup: 8, atomRank: 1)
!1394 = !DILocation(line: 40, column: 7, scope: !1349, atomGroup: 9, atomRank: 1)
!1395 = distinct !{!1395, !1396, !1397, !1276, !1277}
!1396 = !DILocation(line: 40, column: 7, scope: !1349)
!1397 = !DILocation(line: 41, column: 36, scope: !1349)
!1398 = distinct !DISubprogram(name: "gemm_template", scope: !1, file: !1, line: 44, type: !1399, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1594, keyInstructions: true)
!1399 = !DISubroutineType(types: !1400)
!1400 = !{null, !1401, !1401, !1593}
!1401 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1402, size: 64)
!1402 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1403)
!1403 = !DIDerivedType(tag: DW_TAG_typedef, name: "Square<double, 256>", file: !1, line: 17, baseType: !1404)
!1404 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "array<std::array<double, 256UL>, 256UL>", scope: !6, file: !1405, line: 99, size: 4194304, flags: DIFlagTypePassByValue, elements: !1406, templateParams: !1515, identifier: "_ZTSSt5arrayIS_IdLm256EELm256EE")
!1405 = !DIFile(filename: "lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/array", directory: "")
!1406 = !{!1407, !1518, !1525, !1529, !1534, !1541, !1542, !1543, !1548, !1553, !1554, !1555, !1556, !1557, !1558, !1559, !1562, !1563, !1566, !1571, !1575, !1576, !1577, !1580, !1583, !1584, !1585, !1589}
!1407 = !DIDerivedType(tag: DW_TAG_member, name: "_M_elems", scope: !1404, file: !1405, line: 115, baseType: !1408, size: 4194304)
!1408 = !DIDerivedType(tag: DW_TAG_typedef, name: "_Type", scope: !1409, file: !1405, line: 55, baseType: !1517)
!1409 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__array_traits<std::array<double, 256UL>, 256UL>", scope: !6, file: !1405, line: 53, size: 8, flags: DIFlagTypePassByValue, elements: !1410, templateParams: !1515, identifier: "_ZTSSt14__array_traitsISt5arrayIdLm256EELm256EE")
!1410 = !{!1411, !1511}
!1411 = !DISubprogram(name: "_S_ref", linkageName: "_ZNSt14__array_traitsISt5arrayIdLm256EELm256EE6_S_refERA256_KS1_m", scope: !1409, file: !1405, line: 60, type: !1412, scopeLine: 60, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!1412 = !DISubroutineType(types: !1413)
!1413 = !{!1414, !1509, !56}
!1414 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1415, size: 64)
!1415 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "array<double, 256UL>", scope: !6, file: !1405, line: 99, size: 16384, flags: DIFlagTypePassByValue, elements: !1416, templateParams: !1429, identifier: "_ZTSSt5arrayIdLm256EE")
!1416 = !{!1417, !1434, !1441, !1444, !1449, !1456, !1457, !1458, !1463, !1468, !1469, !1470, !1471, !1472, !1473, !1474, !1478, !1479, !1482, !1487, !1491, !1492, !1493, !1496, !1499, !1500, !1501, !1505}
!1417 = !DIDerivedType(tag: DW_TAG_member, name: "_M_elems", scope: !1415, file: !1405, line: 115, baseType: !1418, size: 16384)
!1418 = !DIDerivedType(tag: DW_TAG_typedef, name: "_Type", scope: !1419, file: !1405, line: 55, baseType: !1431)
!1419 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__array_traits<double, 256UL>", scope: !6, file: !1405, line: 53, size: 8, flags: DIFlagTypePassByValue, elements: !1420, templateParams: !1429, identifier: "_ZTSSt14__array_traitsIdLm256EE")
!1420 = !{!1421, !1426}
!1421 = !DISubprogram(name: "_S_ref", linkageName: "_ZNSt14__array_traitsIdLm256EE6_S_refERA256_Kdm", scope: !1419, file: !1405, line: 60, type: !1422, scopeLine: 60, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!1422 = !DISubroutineType(types: !1423)
!1423 = !{!1232, !1424, !56}
!1424 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1425, size: 64)
!1425 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1418)
!1426 = !DISubprogram(name: "_S_ptr", linkageName: "_ZNSt14__array_traitsIdLm256EE6_S_ptrERA256_Kd", scope: !1419, file: !1405, line: 64, type: !1427, scopeLine: 64, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!1427 = !DISubroutineType(types: !1428)
!1428 = !{!30, !1424}
!1429 = !{!69, !1430}
!1430 = !DITemplateValueParameter(name: "_Nm", type: !58, value: i64 256)
!1431 = !DICompositeType(tag: DW_TAG_array_type, baseType: !31, size: 16384, elements: !1432)
!1432 = !{!1433}
!1433 = !DISubrange(count: 256)
!1434 = !DISubprogram(name: "fill", linkageName: "_ZNSt5arrayIdLm256EE4fillERKd", scope: !1415, file: !1405, line: 121, type: !1435, scopeLine: 121, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1435 = !DISubroutineType(types: !1436)
!1436 = !{null, !1437, !1438}
!1437 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1415, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1438 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1439, size: 64)
!1439 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1440)
!1440 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !1415, file: !1405, line: 101, baseType: !31)
!1441 = !DISubprogram(name: "swap", linkageName: "_ZNSt5arrayIdLm256EE4swapERS0_", scope: !1415, file: !1405, line: 125, type: !1442, scopeLine: 125, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1442 = !DISubroutineType(types: !1443)
!1443 = !{null, !1437, !1414}
!1444 = !DISubprogram(name: "begin", linkageName: "_ZNSt5arrayIdLm256EE5beginEv", scope: !1415, file: !1405, line: 132, type: !1445, scopeLine: 132, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1445 = !DISubroutineType(types: !1446)
!1446 = !{!1447, !1437}
!1447 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !1415, file: !1405, line: 106, baseType: !1448)
!1448 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1440, size: 64)
!1449 = !DISubprogram(name: "begin", linkageName: "_ZNKSt5arrayIdLm256EE5beginEv", scope: !1415, file: !1405, line: 137, type: !1450, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1450 = !DISubroutineType(types: !1451)
!1451 = !{!1452, !1454}
!1452 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_iterator", scope: !1415, file: !1405, line: 107, baseType: !1453)
!1453 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1439, size: 64)
!1454 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1455, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1455 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1415)
!1456 = !DISubprogram(name: "end", linkageName: "_ZNSt5arrayIdLm256EE3endEv", scope: !1415, file: !1405, line: 142, type: !1445, scopeLine: 142, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1457 = !DISubprogram(name: "end", linkageName: "_ZNKSt5arrayIdLm256EE3endEv", scope: !1415, file: !1405, line: 147, type: !1450, scopeLine: 147, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1458 = !DISubprogram(name: "rbegin", linkageName: "_ZNSt5arrayIdLm256EE6rbeginEv", scope: !1415, file: !1405, line: 152, type: !1459, scopeLine: 152, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1459 = !DISubroutineType(types: !1460)
!1460 = !{!1461, !1437}
!1461 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !1415, file: !1405, line: 110, baseType: !1462)
!1462 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<double *>", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIPdE")
!1463 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt5arrayIdLm256EE6rbeginEv", scope: !1415, file: !1405, line: 157, type: !1464, scopeLine: 157, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1464 = !DISubroutineType(types: !1465)
!1465 = !{!1466, !1454}
!1466 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reverse_iterator", scope: !1415, file: !1405, line: 111, baseType: !1467)
!1467 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<const double *>", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIPKdE")
!1468 = !DISubprogram(name: "rend", linkageName: "_ZNSt5arrayIdLm256EE4rendEv", scope: !1415, file: !1405, line: 162, type: !1459, scopeLine: 162, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1469 = !DISubprogram(name: "rend", linkageName: "_ZNKSt5arrayIdLm256EE4rendEv", scope: !1415, file: !1405, line: 167, type: !1464, scopeLine: 167, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1470 = !DISubprogram(name: "cbegin", linkageName: "_ZNKSt5arrayIdLm256EE6cbeginEv", scope: !1415, file: !1405, line: 172, type: !1450, scopeLine: 172, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1471 = !DISubprogram(name: "cend", linkageName: "_ZNKSt5arrayIdLm256EE4cendEv", scope: !1415, file: !1405, line: 177, type: !1450, scopeLine: 177, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1472 = !DISubprogram(name: "crbegin", linkageName: "_ZNKSt5arrayIdLm256EE7crbeginEv", scope: !1415, file: !1405, line: 182, type: !1464, scopeLine: 182, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1473 = !DISubprogram(name: "crend", linkageName: "_ZNKSt5arrayIdLm256EE5crendEv", scope: !1415, file: !1405, line: 187, type: !1464, scopeLine: 187, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1474 = !DISubprogram(name: "size", linkageName: "_ZNKSt5arrayIdLm256EE4sizeEv", scope: !1415, file: !1405, line: 193, type: !1475, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1475 = !DISubroutineType(types: !1476)
!1476 = !{!1477, !1454}
!1477 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_type", scope: !1415, file: !1405, line: 108, baseType: !56)
!1478 = !DISubprogram(name: "max_size", linkageName: "_ZNKSt5arrayIdLm256EE8max_sizeEv", scope: !1415, file: !1405, line: 197, type: !1475, scopeLine: 197, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1479 = !DISubprogram(name: "empty", linkageName: "_ZNKSt5arrayIdLm256EE5emptyEv", scope: !1415, file: !1405, line: 201, type: !1480, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1480 = !DISubroutineType(types: !1481)
!1481 = !{!118, !1454}
!1482 = !DISubprogram(name: "operator[]", linkageName: "_ZNSt5arrayIdLm256EEixEm", scope: !1415, file: !1405, line: 206, type: !1483, scopeLine: 206, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1483 = !DISubroutineType(types: !1484)
!1484 = !{!1485, !1437, !1477}
!1485 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !1415, file: !1405, line: 104, baseType: !1486)
!1486 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1440, size: 64)
!1487 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt5arrayIdLm256EEixEm", scope: !1415, file: !1405, line: 214, type: !1488, scopeLine: 214, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1488 = !DISubroutineType(types: !1489)
!1489 = !{!1490, !1454, !1477}
!1490 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reference", scope: !1415, file: !1405, line: 105, baseType: !1438)
!1491 = !DISubprogram(name: "at", linkageName: "_ZNSt5arrayIdLm256EE2atEm", scope: !1415, file: !1405, line: 223, type: !1483, scopeLine: 223, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1492 = !DISubprogram(name: "at", linkageName: "_ZNKSt5arrayIdLm256EE2atEm", scope: !1415, file: !1405, line: 233, type: !1488, scopeLine: 233, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1493 = !DISubprogram(name: "front", linkageName: "_ZNSt5arrayIdLm256EE5frontEv", scope: !1415, file: !1405, line: 246, type: !1494, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1494 = !DISubroutineType(types: !1495)
!1495 = !{!1485, !1437}
!1496 = !DISubprogram(name: "front", linkageName: "_ZNKSt5arrayIdLm256EE5frontEv", scope: !1415, file: !1405, line: 254, type: !1497, scopeLine: 254, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1497 = !DISubroutineType(types: !1498)
!1498 = !{!1490, !1454}
!1499 = !DISubprogram(name: "back", linkageName: "_ZNSt5arrayIdLm256EE4backEv", scope: !1415, file: !1405, line: 264, type: !1494, scopeLine: 264, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1500 = !DISubprogram(name: "back", linkageName: "_ZNKSt5arrayIdLm256EE4backEv", scope: !1415, file: !1405, line: 272, type: !1497, scopeLine: 272, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1501 = !DISubprogram(name: "data", linkageName: "_ZNSt5arrayIdLm256EE4dataEv", scope: !1415, file: !1405, line: 283, type: !1502, scopeLine: 283, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1502 = !DISubroutineType(types: !1503)
!1503 = !{!1504, !1437}
!1504 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !1415, file: !1405, line: 102, baseType: !1448)
!1505 = !DISubprogram(name: "data", linkageName: "_ZNKSt5arrayIdLm256EE4dataEv", scope: !1415, file: !1405, line: 288, type: !1506, scopeLine: 288, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1506 = !DISubroutineType(types: !1507)
!1507 = !{!1508, !1454}
!1508 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_pointer", scope: !1415, file: !1405, line: 103, baseType: !1453)
!1509 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1510, size: 64)
!1510 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1408)
!1511 = !DISubprogram(name: "_S_ptr", linkageName: "_ZNSt14__array_traitsISt5arrayIdLm256EELm256EE6_S_ptrERA256_KS1_", scope: !1409, file: !1405, line: 64, type: !1512, scopeLine: 64, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!1512 = !DISubroutineType(types: !1513)
!1513 = !{!1514, !1509}
!1514 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1415, size: 64)
!1515 = !{!1516, !1430}
!1516 = !DITemplateTypeParameter(name: "_Tp", type: !1415)
!1517 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1415, size: 4194304, elements: !1432)
!1518 = !DISubprogram(name: "fill", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE4fillERKS0_", scope: !1404, file: !1405, line: 121, type: !1519, scopeLine: 121, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1519 = !DISubroutineType(types: !1520)
!1520 = !{null, !1521, !1522}
!1521 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1404, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1522 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1523, size: 64)
!1523 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1524)
!1524 = !DIDerivedType(tag: DW_TAG_typedef, name: "value_type", scope: !1404, file: !1405, line: 101, baseType: !1415)
!1525 = !DISubprogram(name: "swap", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE4swapERS1_", scope: !1404, file: !1405, line: 125, type: !1526, scopeLine: 125, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1526 = !DISubroutineType(types: !1527)
!1527 = !{null, !1521, !1528}
!1528 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1404, size: 64)
!1529 = !DISubprogram(name: "begin", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE5beginEv", scope: !1404, file: !1405, line: 132, type: !1530, scopeLine: 132, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1530 = !DISubroutineType(types: !1531)
!1531 = !{!1532, !1521}
!1532 = !DIDerivedType(tag: DW_TAG_typedef, name: "iterator", scope: !1404, file: !1405, line: 106, baseType: !1533)
!1533 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1524, size: 64)
!1534 = !DISubprogram(name: "begin", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE5beginEv", scope: !1404, file: !1405, line: 137, type: !1535, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1535 = !DISubroutineType(types: !1536)
!1536 = !{!1537, !1539}
!1537 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_iterator", scope: !1404, file: !1405, line: 107, baseType: !1538)
!1538 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1523, size: 64)
!1539 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1540, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!1540 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1404)
!1541 = !DISubprogram(name: "end", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE3endEv", scope: !1404, file: !1405, line: 142, type: !1530, scopeLine: 142, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1542 = !DISubprogram(name: "end", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE3endEv", scope: !1404, file: !1405, line: 147, type: !1535, scopeLine: 147, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1543 = !DISubprogram(name: "rbegin", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE6rbeginEv", scope: !1404, file: !1405, line: 152, type: !1544, scopeLine: 152, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1544 = !DISubroutineType(types: !1545)
!1545 = !{!1546, !1521}
!1546 = !DIDerivedType(tag: DW_TAG_typedef, name: "reverse_iterator", scope: !1404, file: !1405, line: 110, baseType: !1547)
!1547 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<std::array<double, 256UL> *>", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIPSt5arrayIdLm256EEE")
!1548 = !DISubprogram(name: "rbegin", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE6rbeginEv", scope: !1404, file: !1405, line: 157, type: !1549, scopeLine: 157, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1549 = !DISubroutineType(types: !1550)
!1550 = !{!1551, !1539}
!1551 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reverse_iterator", scope: !1404, file: !1405, line: 111, baseType: !1552)
!1552 = !DICompositeType(tag: DW_TAG_class_type, name: "reverse_iterator<const std::array<double, 256UL> *>", scope: !6, file: !344, line: 132, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTSSt16reverse_iteratorIPKSt5arrayIdLm256EEE")
!1553 = !DISubprogram(name: "rend", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE4rendEv", scope: !1404, file: !1405, line: 162, type: !1544, scopeLine: 162, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1554 = !DISubprogram(name: "rend", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE4rendEv", scope: !1404, file: !1405, line: 167, type: !1549, scopeLine: 167, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1555 = !DISubprogram(name: "cbegin", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE6cbeginEv", scope: !1404, file: !1405, line: 172, type: !1535, scopeLine: 172, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1556 = !DISubprogram(name: "cend", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE4cendEv", scope: !1404, file: !1405, line: 177, type: !1535, scopeLine: 177, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1557 = !DISubprogram(name: "crbegin", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE7crbeginEv", scope: !1404, file: !1405, line: 182, type: !1549, scopeLine: 182, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1558 = !DISubprogram(name: "crend", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE5crendEv", scope: !1404, file: !1405, line: 187, type: !1549, scopeLine: 187, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1559 = !DISubprogram(name: "size", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE4sizeEv", scope: !1404, file: !1405, line: 193, type: !1560, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1560 = !DISubroutineType(types: !1561)
!1561 = !{!1477, !1539}
!1562 = !DISubprogram(name: "max_size", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE8max_sizeEv", scope: !1404, file: !1405, line: 197, type: !1560, scopeLine: 197, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1563 = !DISubprogram(name: "empty", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE5emptyEv", scope: !1404, file: !1405, line: 201, type: !1564, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1564 = !DISubroutineType(types: !1565)
!1565 = !{!118, !1539}
!1566 = !DISubprogram(name: "operator[]", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EEixEm", scope: !1404, file: !1405, line: 206, type: !1567, scopeLine: 206, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1567 = !DISubroutineType(types: !1568)
!1568 = !{!1569, !1521, !1477}
!1569 = !DIDerivedType(tag: DW_TAG_typedef, name: "reference", scope: !1404, file: !1405, line: 104, baseType: !1570)
!1570 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1524, size: 64)
!1571 = !DISubprogram(name: "operator[]", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EEixEm", scope: !1404, file: !1405, line: 214, type: !1572, scopeLine: 214, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1572 = !DISubroutineType(types: !1573)
!1573 = !{!1574, !1539, !1477}
!1574 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_reference", scope: !1404, file: !1405, line: 105, baseType: !1522)
!1575 = !DISubprogram(name: "at", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE2atEm", scope: !1404, file: !1405, line: 223, type: !1567, scopeLine: 223, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1576 = !DISubprogram(name: "at", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE2atEm", scope: !1404, file: !1405, line: 233, type: !1572, scopeLine: 233, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1577 = !DISubprogram(name: "front", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE5frontEv", scope: !1404, file: !1405, line: 246, type: !1578, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1578 = !DISubroutineType(types: !1579)
!1579 = !{!1569, !1521}
!1580 = !DISubprogram(name: "front", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE5frontEv", scope: !1404, file: !1405, line: 254, type: !1581, scopeLine: 254, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1581 = !DISubroutineType(types: !1582)
!1582 = !{!1574, !1539}
!1583 = !DISubprogram(name: "back", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE4backEv", scope: !1404, file: !1405, line: 264, type: !1578, scopeLine: 264, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1584 = !DISubprogram(name: "back", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE4backEv", scope: !1404, file: !1405, line: 272, type: !1581, scopeLine: 272, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1585 = !DISubprogram(name: "data", linkageName: "_ZNSt5arrayIS_IdLm256EELm256EE4dataEv", scope: !1404, file: !1405, line: 283, type: !1586, scopeLine: 283, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1586 = !DISubroutineType(types: !1587)
!1587 = !{!1588, !1521}
!1588 = !DIDerivedType(tag: DW_TAG_typedef, name: "pointer", scope: !1404, file: !1405, line: 102, baseType: !1533)
!1589 = !DISubprogram(name: "data", linkageName: "_ZNKSt5arrayIS_IdLm256EELm256EE4dataEv", scope: !1404, file: !1405, line: 288, type: !1590, scopeLine: 288, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!1590 = !DISubroutineType(types: !1591)
!1591 = !{!1592, !1539}
!1592 = !DIDerivedType(tag: DW_TAG_typedef, name: "const_pointer", scope: !1404, file: !1405, line: 103, baseType: !1538)
!1593 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1403, size: 64)
!1594 = !{!1595, !1596, !1597}
!1595 = !DILocalVariable(name: "a", arg: 1, scope: !1398, file: !1, line: 44, type: !1401)
!1596 = !DILocalVariable(name: "b", arg: 2, scope: !1398, file: !1, line: 44, type: !1401)
!1597 = !DILocalVariable(name: "c", arg: 3, scope: !1398, file: !1, line: 45, type: !1593)
!1598 = !DILocation(line: 0, scope: !1398)
!1599 = !DILocalVariable(name: "a", arg: 1, scope: !1600, file: !1, line: 20, type: !1603)
!1600 = distinct !DISubprogram(name: "multiply<double, 256UL>", linkageName: "_ZL8multiplyIdLm256EEvRKSt5arrayIS0_IT_XT0_EEXT0_EES5_RS3_", scope: !1, file: !1, line: 20, type: !1601, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, templateParams: !1618, retainedNodes: !1607, keyInstructions: true)
!1601 = !DISubroutineType(types: !1602)
!1602 = !{null, !1603, !1603, !1606}
!1603 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1604, size: 64)
!1604 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1605)
!1605 = !DIDerivedType(tag: DW_TAG_typedef, name: "Square<double, 256UL>", file: !1, line: 17, baseType: !1404)
!1606 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !1605, size: 64)
!1607 = !{!1599, !1608, !1609, !1610, !1612, !1615}
!1608 = !DILocalVariable(name: "b", arg: 2, scope: !1600, file: !1, line: 20, type: !1603)
!1609 = !DILocalVariable(name: "c", arg: 3, scope: !1600, file: !1, line: 20, type: !1606)
!1610 = !DILocalVariable(name: "i", scope: !1611, file: !1, line: 21, type: !56)
!1611 = distinct !DILexicalBlock(scope: !1600, file: !1, line: 21, column: 3)
!1612 = !DILocalVariable(name: "k", scope: !1613, file: !1, line: 22, type: !56)
!1613 = distinct !DILexicalBlock(scope: !1614, file: !1, line: 22, column: 5)
!1614 = distinct !DILexicalBlock(scope: !1611, file: !1, line: 21, column: 3)
!1615 = !DILocalVariable(name: "j", scope: !1616, file: !1, line: 23, type: !56)
!1616 = distinct !DILexicalBlock(scope: !1617, file: !1, line: 23, column: 7)
!1617 = distinct !DILexicalBlock(scope: !1613, file: !1, line: 22, column: 5)
!1618 = !{!1619, !1620}
!1619 = !DITemplateTypeParameter(name: "T", type: !31)
!1620 = !DITemplateValueParameter(name: "N", type: !58, value: i64 256)
!1621 = !DILocation(line: 0, scope: !1600, inlinedAt: !1622)
!1622 = distinct !DILocation(line: 46, column: 3, scope: !1398)
!1623 = !DILocation(line: 0, scope: !1611, inlinedAt: !1622)
!1624 = !DILocation(line: 21, column: 3, scope: !1611, inlinedAt: !1622, atomGroup: 35, atomRank: 1)
!1625 = !DILocation(line: 0, scope: !1613, inlinedAt: !1622)
!1626 = !DILocation(line: 22, column: 5, scope: !1613, inlinedAt: !1622, atomGroup: 33, atomRank: 1)
!1627 = !DILocation(line: 0, scope: !1616, inlinedAt: !1622)
!1628 = !DILocation(line: 23, column: 7, scope: !1616, inlinedAt: !1622, atomGroup: 31, atomRank: 1)
!1629 = !DILocation(line: 21, column: 30, scope: !1614, inlinedAt: !1622, atomGroup: 15, atomRank: 2)
!1630 = !DILocation(line: 21, column: 24, scope: !1614, inlinedAt: !1622, atomGroup: 2, atomRank: 1)
!1631 = !DILocation(line: 21, column: 3, scope: !1611, inlinedAt: !1622, atomGroup: 3, atomRank: 1)
!1632 = distinct !{!1632, !1633, !1634, !1276, !1277}
!1633 = !DILocation(line: 21, column: 3, scope: !1611, inlinedAt: !1622)
!1634 = !DILocation(line: 24, column: 36, scope: !1611, inlinedAt: !1622)
!1635 = !DILocation(line: 22, column: 32, scope: !1617, inlinedAt: !1622, atomGroup: 13, atomRank: 2)
!1636 = !DILocation(line: 22, column: 26, scope: !1617, inlinedAt: !1622, atomGroup: 5, atomRank: 1)
!1637 = !DILocation(line: 22, column: 5, scope: !1613, inlinedAt: !1622, atomGroup: 6, atomRank: 1)
!1638 = distinct !{!1638, !1639, !1640, !1276, !1277}
!1639 = !DILocation(line: 22, column: 5, scope: !1613, inlinedAt: !1622)
!1640 = !DILocation(line: 24, column: 36, scope: !1613, inlinedAt: !1622)
!1641 = !DILocalVariable(name: "this", arg: 1, scope: !1642, type: !1645, flags: DIFlagArtificial | DIFlagObjectPointer)
!1642 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNKSt5arrayIdLm256EEixEm", scope: !1415, file: !1405, line: 214, type: !1488, scopeLine: 215, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1487, retainedNodes: !1643, keyInstructions: true)
!1643 = !{!1641, !1644}
!1644 = !DILocalVariable(name: "__n", arg: 2, scope: !1642, file: !1405, line: 214, type: !1477)
!1645 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1455, size: 64)
!1646 = !DILocation(line: 0, scope: !1642, inlinedAt: !1647)
!1647 = distinct !DILocation(line: 24, column: 20, scope: !1648, inlinedAt: !1622)
!1648 = distinct !DILexicalBlock(scope: !1616, file: !1, line: 23, column: 7)
!1649 = !DILocalVariable(name: "__t", arg: 1, scope: !1650, file: !1405, line: 60, type: !1424)
!1650 = distinct !DISubprogram(name: "_S_ref", linkageName: "_ZNSt14__array_traitsIdLm256EE6_S_refERA256_Kdm", scope: !1419, file: !1405, line: 60, type: !1422, scopeLine: 61, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1421, retainedNodes: !1651, keyInstructions: true)
!1651 = !{!1649, !1652}
!1652 = !DILocalVariable(name: "__n", arg: 2, scope: !1650, file: !1405, line: 60, type: !56)
!1653 = !DILocation(line: 0, scope: !1650, inlinedAt: !1654)
!1654 = distinct !DILocation(line: 219, column: 9, scope: !1642, inlinedAt: !1647)
!1655 = !DILocation(line: 24, column: 20, scope: !1648, inlinedAt: !1622)
!1656 = !DILocation(line: 0, scope: !1642, inlinedAt: !1657)
!1657 = distinct !DILocation(line: 24, column: 30, scope: !1648, inlinedAt: !1622)
!1658 = !DILocation(line: 0, scope: !1650, inlinedAt: !1659)
!1659 = distinct !DILocation(line: 219, column: 9, scope: !1642, inlinedAt: !1657)
!1660 = !DILocation(line: 61, column: 33, scope: !1650, inlinedAt: !1659, atomGroup: 1, atomRank: 2)
!1661 = !DILocation(line: 24, column: 30, scope: !1648, inlinedAt: !1622)
!1662 = !DILocalVariable(name: "this", arg: 1, scope: !1663, type: !1514, flags: DIFlagArtificial | DIFlagObjectPointer)
!1663 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNSt5arrayIdLm256EEixEm", scope: !1415, file: !1405, line: 206, type: !1483, scopeLine: 207, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1482, retainedNodes: !1664, keyInstructions: true)
!1664 = !{!1662, !1665}
!1665 = !DILocalVariable(name: "__n", arg: 2, scope: !1663, file: !1405, line: 206, type: !1477)
!1666 = !DILocation(line: 0, scope: !1663, inlinedAt: !1667)
!1667 = distinct !DILocation(line: 24, column: 9, scope: !1648, inlinedAt: !1622)
!1668 = !DILocation(line: 0, scope: !1650, inlinedAt: !1669)
!1669 = distinct !DILocation(line: 209, column: 9, scope: !1663, inlinedAt: !1667)
!1670 = !DILocation(line: 61, column: 33, scope: !1650, inlinedAt: !1669, atomGroup: 1, atomRank: 2)
!1671 = !DILocation(line: 24, column: 17, scope: !1648, inlinedAt: !1622)
!1672 = !DILocation(line: 24, column: 17, scope: !1648, inlinedAt: !1622, atomGroup: 10, atomRank: 2)
!1673 = !DILocation(line: 24, column: 17, scope: !1648, inlinedAt: !1622, atomGroup: 10, atomRank: 1)
!1674 = !DILocation(line: 23, column: 34, scope: !1648, inlinedAt: !1622, atomGroup: 11, atomRank: 2)
!1675 = !DILocation(line: 23, column: 28, scope: !1648, inlinedAt: !1622, atomGroup: 8, atomRank: 1)
!1676 = !DILocation(line: 23, column: 7, scope: !1616, inlinedAt: !1622, atomGroup: 9, atomRank: 1)
!1677 = distinct !{!1677, !1678, !1679, !1276, !1277}
!1678 = !DILocation(line: 23, column: 7, scope: !1616, inlinedAt: !1622)
!1679 = !DILocation(line: 24, column: 36, scope: !1616, inlinedAt: !1622)
!1680 = !DILocation(line: 47, column: 1, scope: !1398, atomGroup: 1, atomRank: 1)
!1681 = distinct !DISubprogram(name: "jacobi2d", scope: !1, file: !1, line: 49, type: !1682, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1684, keyInstructions: true)
!1682 = !DISubroutineType(types: !1683)
!1683 = !{null, !56, !937, !1002}
!1684 = !{!1685, !1686, !1687, !1688, !1690}
!1685 = !DILocalVariable(name: "n", arg: 1, scope: !1681, file: !1, line: 49, type: !56)
!1686 = !DILocalVariable(name: "a", arg: 2, scope: !1681, file: !1, line: 49, type: !937)
!1687 = !DILocalVariable(name: "b", arg: 3, scope: !1681, file: !1, line: 49, type: !1002)
!1688 = !DILocalVariable(name: "i", scope: !1689, file: !1, line: 50, type: !56)
!1689 = distinct !DILexicalBlock(scope: !1681, file: !1, line: 50, column: 3)
!1690 = !DILocalVariable(name: "j", scope: !1691, file: !1, line: 51, type: !56)
!1691 = distinct !DILexicalBlock(scope: !1692, file: !1, line: 51, column: 5)
!1692 = distinct !DILexicalBlock(scope: !1689, file: !1, line: 50, column: 3)
!1693 = !DILocalVariable(name: "this", arg: 1, scope: !1694, type: !1697, flags: DIFlagArtificial | DIFlagObjectPointer)
!1694 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIKdLm18446744073709551615EEixEm", scope: !937, file: !922, line: 276, type: !975, scopeLine: 277, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !974, retainedNodes: !1695, keyInstructions: true)
!1695 = !{!1693, !1696}
!1696 = !DILocalVariable(name: "__idx", arg: 2, scope: !1694, file: !922, line: 276, type: !961)
!1697 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !952, size: 64)
!1698 = !DILocation(line: 0, scope: !1694, inlinedAt: !1699)
!1699 = distinct !DILocation(line: 53, column: 49, scope: !1700)
!1700 = distinct !DILexicalBlock(scope: !1691, file: !1, line: 51, column: 5)
!1701 = !DILocation(line: 0, scope: !1694, inlinedAt: !1702)
!1702 = distinct !DILocation(line: 53, column: 30, scope: !1700)
!1703 = !DILocation(line: 0, scope: !1694, inlinedAt: !1704)
!1704 = distinct !DILocation(line: 52, column: 51, scope: !1700)
!1705 = !DILocation(line: 0, scope: !1694, inlinedAt: !1706)
!1706 = distinct !DILocation(line: 52, column: 30, scope: !1700)
!1707 = !DILocalVariable(name: "this", arg: 1, scope: !1708, type: !1711, flags: DIFlagArtificial | DIFlagObjectPointer)
!1708 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIdLm18446744073709551615EEixEm", scope: !1002, file: !922, line: 276, type: !1038, scopeLine: 277, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1037, retainedNodes: !1709, keyInstructions: true)
!1709 = !{!1707, !1710}
!1710 = !DILocalVariable(name: "__idx", arg: 2, scope: !1708, file: !922, line: 276, type: !961)
!1711 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1016, size: 64)
!1712 = !DILocation(line: 0, scope: !1708, inlinedAt: !1713)
!1713 = distinct !DILocation(line: 52, column: 7, scope: !1700)
!1714 = !DILocation(line: 0, scope: !1681)
!1715 = !DILocation(line: 0, scope: !1689)
!1716 = !DILocation(line: 50, column: 28, scope: !1692, atomGroup: 38, atomRank: 1)
!1717 = !DILocation(line: 50, column: 3, scope: !1689, atomGroup: 39, atomRank: 1)
!1718 = !DILocation(line: 50, column: 24, scope: !1692)
!1719 = !DILocation(line: 50, column: 28, scope: !1692, atomGroup: 2, atomRank: 1)
!1720 = !DILocation(line: 50, column: 3, scope: !1689, atomGroup: 3, atomRank: 1)
!1721 = distinct !{!1721, !1722, !1723, !1276, !1277}
!1722 = !DILocation(line: 50, column: 3, scope: !1689)
!1723 = !DILocation(line: 53, column: 65, scope: !1689)
!1724 = !DILocation(line: 0, scope: !1691)
!1725 = !DILocation(line: 51, column: 5, scope: !1691, atomGroup: 37, atomRank: 1)
!1726 = !DILocation(line: 54, column: 1, scope: !1681, atomGroup: 12, atomRank: 1)
!1727 = !DILocation(line: 279, column: 9, scope: !1694, inlinedAt: !1706, atomGroup: 1, atomRank: 2)
!1728 = !DILocation(line: 52, column: 30, scope: !1700)
!1729 = !DILocation(line: 279, column: 9, scope: !1694, inlinedAt: !1704, atomGroup: 1, atomRank: 2)
!1730 = !DILocation(line: 52, column: 51, scope: !1700)
!1731 = !DILocation(line: 52, column: 49, scope: !1700)
!1732 = !DILocation(line: 53, column: 38, scope: !1700)
!1733 = !DILocation(line: 279, column: 9, scope: !1694, inlinedAt: !1702, atomGroup: 1, atomRank: 2)
!1734 = !DILocation(line: 53, column: 30, scope: !1700)
!1735 = !DILocation(line: 52, column: 70, scope: !1700)
!1736 = !DILocation(line: 279, column: 9, scope: !1694, inlinedAt: !1699, atomGroup: 1, atomRank: 2)
!1737 = !DILocation(line: 53, column: 49, scope: !1700)
!1738 = !DILocation(line: 53, column: 47, scope: !1700)
!1739 = !DILocation(line: 52, column: 27, scope: !1700, atomGroup: 7, atomRank: 2)
!1740 = !DILocation(line: 279, column: 9, scope: !1708, inlinedAt: !1713, atomGroup: 1, atomRank: 2)
!1741 = !DILocation(line: 52, column: 20, scope: !1700, atomGroup: 7, atomRank: 1)
!1742 = !DILocation(line: 51, column: 26, scope: !1700)
!1743 = !DILocation(line: 51, column: 30, scope: !1700, atomGroup: 5, atomRank: 1)
!1744 = !DILocation(line: 51, column: 5, scope: !1691, atomGroup: 6, atomRank: 1)
!1745 = distinct !{!1745, !1746, !1747, !1276, !1277}
!1746 = !DILocation(line: 51, column: 5, scope: !1691)
!1747 = !DILocation(line: 53, column: 65, scope: !1691)
!1748 = distinct !DISubprogram(name: "periodic", scope: !1, file: !1, line: 57, type: !1749, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1751, keyInstructions: true)
!1749 = !DISubroutineType(types: !1750)
!1750 = !{null, !292, !326}
!1751 = !{!1752, !1753, !1754, !1755}
!1752 = !DILocalVariable(name: "a", arg: 1, scope: !1748, file: !1, line: 57, type: !292)
!1753 = !DILocalVariable(name: "b", arg: 2, scope: !1748, file: !1, line: 57, type: !326)
!1754 = !DILocalVariable(name: "n", scope: !1748, file: !1, line: 58, type: !940)
!1755 = !DILocalVariable(name: "i", scope: !1756, file: !1, line: 59, type: !56)
!1756 = distinct !DILexicalBlock(scope: !1748, file: !1, line: 59, column: 3)
!1757 = !DILocation(line: 0, scope: !1748)
!1758 = !DILocalVariable(name: "this", arg: 1, scope: !1759, type: !849, flags: DIFlagArtificial | DIFlagObjectPointer)
!1759 = distinct !DISubprogram(name: "size", linkageName: "_ZNKSt6vectorIdSaIdEE4sizeEv", scope: !5, file: !4, line: 987, type: !370, scopeLine: 988, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !369, retainedNodes: !1760, keyInstructions: true)
!1760 = !{!1758}
!1761 = !DILocation(line: 0, scope: !1759, inlinedAt: !1762)
!1762 = distinct !DILocation(line: 58, column: 22, scope: !1748)
!1763 = !DILocation(line: 988, column: 40, scope: !1759, inlinedAt: !1762)
!1764 = !DILocation(line: 988, column: 66, scope: !1759, inlinedAt: !1762)
!1765 = !DILocation(line: 988, column: 50, scope: !1759, inlinedAt: !1762)
!1766 = !DILocation(line: 988, column: 50, scope: !1759, inlinedAt: !1762, atomGroup: 1, atomRank: 2)
!1767 = !DILocation(line: 0, scope: !1756)
!1768 = !DILocation(line: 59, column: 24, scope: !1769, atomGroup: 40, atomRank: 1)
!1769 = distinct !DILexicalBlock(scope: !1756, file: !1, line: 59, column: 3)
!1770 = !DILocation(line: 59, column: 3, scope: !1756, atomGroup: 41, atomRank: 1)
!1771 = !DILocation(line: 61, column: 1, scope: !1748, atomGroup: 8, atomRank: 1)
!1772 = !DILocation(line: 60, column: 21, scope: !1769)
!1773 = !DILocation(line: 60, column: 26, scope: !1769)
!1774 = !DILocation(line: 0, scope: !1294, inlinedAt: !1775)
!1775 = distinct !DILocation(line: 60, column: 12, scope: !1769)
!1776 = !DILocation(line: 1143, column: 9, scope: !1294, inlinedAt: !1775, atomGroup: 1, atomRank: 2)
!1777 = !DILocation(line: 60, column: 12, scope: !1769)
!1778 = !DILocation(line: 0, scope: !1294, inlinedAt: !1779)
!1779 = distinct !DILocation(line: 60, column: 33, scope: !1769)
!1780 = !DILocation(line: 1143, column: 9, scope: !1294, inlinedAt: !1779, atomGroup: 1, atomRank: 2)
!1781 = !DILocation(line: 60, column: 33, scope: !1769)
!1782 = !DILocation(line: 60, column: 31, scope: !1769)
!1783 = !DILocation(line: 60, column: 45, scope: !1769)
!1784 = !DILocation(line: 60, column: 50, scope: !1769)
!1785 = !DILocation(line: 0, scope: !1294, inlinedAt: !1786)
!1786 = distinct !DILocation(line: 60, column: 40, scope: !1769)
!1787 = !DILocation(line: 1143, column: 9, scope: !1294, inlinedAt: !1786, atomGroup: 1, atomRank: 2)
!1788 = !DILocation(line: 60, column: 40, scope: !1769)
!1789 = !DILocation(line: 60, column: 38, scope: !1769, atomGroup: 5, atomRank: 2)
!1790 = !DILocation(line: 0, scope: !1317, inlinedAt: !1791)
!1791 = distinct !DILocation(line: 60, column: 5, scope: !1769)
!1792 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1791, atomGroup: 1, atomRank: 2)
!1793 = !DILocation(line: 60, column: 10, scope: !1769, atomGroup: 5, atomRank: 1)
!1794 = !DILocation(line: 59, column: 24, scope: !1769, atomGroup: 3, atomRank: 1)
!1795 = !DILocation(line: 59, column: 3, scope: !1756, atomGroup: 4, atomRank: 1)
!1796 = distinct !{!1796, !1797, !1798, !1276, !1277}
!1797 = !DILocation(line: 59, column: 3, scope: !1756)
!1798 = !DILocation(line: 60, column: 53, scope: !1756)
!1799 = distinct !DISubprogram(name: "periodic_const", scope: !1, file: !1, line: 64, type: !1800, scopeLine: 64, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1802, keyInstructions: true)
!1800 = !DISubroutineType(types: !1801)
!1801 = !{null, !1075, !1136}
!1802 = !{!1803, !1804, !1805}
!1803 = !DILocalVariable(name: "a", arg: 1, scope: !1799, file: !1, line: 64, type: !1075)
!1804 = !DILocalVariable(name: "b", arg: 2, scope: !1799, file: !1, line: 64, type: !1136)
!1805 = !DILocalVariable(name: "i", scope: !1806, file: !1, line: 65, type: !56)
!1806 = distinct !DILexicalBlock(scope: !1799, file: !1, line: 65, column: 3)
!1807 = !DILocalVariable(name: "this", arg: 1, scope: !1808, type: !1811, flags: DIFlagArtificial | DIFlagObjectPointer)
!1808 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIKdLm1000EEixEm", scope: !1075, file: !922, line: 276, type: !1111, scopeLine: 277, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1110, retainedNodes: !1809, keyInstructions: true)
!1809 = !{!1807, !1810}
!1810 = !DILocalVariable(name: "__idx", arg: 2, scope: !1808, file: !922, line: 276, type: !961)
!1811 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1089, size: 64)
!1812 = !DILocation(line: 0, scope: !1808, inlinedAt: !1813)
!1813 = distinct !DILocation(line: 66, column: 41, scope: !1814)
!1814 = distinct !DILexicalBlock(scope: !1806, file: !1, line: 65, column: 3)
!1815 = !DILocation(line: 0, scope: !1808, inlinedAt: !1816)
!1816 = distinct !DILocation(line: 66, column: 34, scope: !1814)
!1817 = !DILocation(line: 0, scope: !1808, inlinedAt: !1818)
!1818 = distinct !DILocation(line: 66, column: 12, scope: !1814)
!1819 = !DILocalVariable(name: "this", arg: 1, scope: !1820, type: !1823, flags: DIFlagArtificial | DIFlagObjectPointer)
!1820 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNKSt4spanIdLm1000EEixEm", scope: !1136, file: !922, line: 276, type: !1172, scopeLine: 277, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !1171, retainedNodes: !1821, keyInstructions: true)
!1821 = !{!1819, !1822}
!1822 = !DILocalVariable(name: "__idx", arg: 2, scope: !1820, file: !922, line: 276, type: !961)
!1823 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1150, size: 64)
!1824 = !DILocation(line: 0, scope: !1820, inlinedAt: !1825)
!1825 = distinct !DILocation(line: 66, column: 5, scope: !1814)
!1826 = !DILocation(line: 0, scope: !1799)
!1827 = !DILocation(line: 0, scope: !1806)
!1828 = !DILocation(line: 65, column: 3, scope: !1806, atomGroup: 43, atomRank: 1)
!1829 = !DILocation(line: 67, column: 1, scope: !1799, atomGroup: 7, atomRank: 1)
!1830 = !DILocation(line: 66, column: 17, scope: !1814)
!1831 = !DILocation(line: 66, column: 24, scope: !1814)
!1832 = !DILocation(line: 279, column: 9, scope: !1808, inlinedAt: !1818, atomGroup: 1, atomRank: 2)
!1833 = !DILocation(line: 66, column: 12, scope: !1814)
!1834 = !DILocation(line: 279, column: 9, scope: !1808, inlinedAt: !1816, atomGroup: 1, atomRank: 2)
!1835 = !DILocation(line: 66, column: 34, scope: !1814)
!1836 = !DILocation(line: 66, column: 32, scope: !1814)
!1837 = !DILocation(line: 66, column: 46, scope: !1814)
!1838 = !DILocation(line: 66, column: 51, scope: !1814)
!1839 = !DILocation(line: 279, column: 9, scope: !1808, inlinedAt: !1813, atomGroup: 1, atomRank: 2)
!1840 = !DILocation(line: 66, column: 41, scope: !1814)
!1841 = !DILocation(line: 66, column: 39, scope: !1814, atomGroup: 4, atomRank: 2)
!1842 = !DILocation(line: 279, column: 9, scope: !1820, inlinedAt: !1825, atomGroup: 1, atomRank: 2)
!1843 = !DILocation(line: 66, column: 10, scope: !1814, atomGroup: 4, atomRank: 1)
!1844 = !DILocation(line: 65, column: 24, scope: !1814, atomGroup: 2, atomRank: 1)
!1845 = !DILocation(line: 65, column: 3, scope: !1806, atomGroup: 3, atomRank: 1)
!1846 = distinct !{!1846, !1847, !1848, !1276, !1277}
!1847 = !DILocation(line: 65, column: 3, scope: !1806)
!1848 = !DILocation(line: 66, column: 57, scope: !1806)
!1849 = distinct !DISubprogram(name: "ring", scope: !1, file: !1, line: 70, type: !1850, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1853, keyInstructions: true)
!1850 = !DISubroutineType(types: !1851)
!1851 = !{null, !1852, !1852, !326}
!1852 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!1853 = !{!1854, !1855, !1856, !1857, !1859}
!1854 = !DILocalVariable(name: "steps", arg: 1, scope: !1849, file: !1, line: 70, type: !1852)
!1855 = !DILocalVariable(name: "n", arg: 2, scope: !1849, file: !1, line: 70, type: !1852)
!1856 = !DILocalVariable(name: "u", arg: 3, scope: !1849, file: !1, line: 70, type: !326)
!1857 = !DILocalVariable(name: "t", scope: !1858, file: !1, line: 71, type: !1852)
!1858 = distinct !DILexicalBlock(scope: !1849, file: !1, line: 71, column: 3)
!1859 = !DILocalVariable(name: "i", scope: !1860, file: !1, line: 72, type: !1852)
!1860 = distinct !DILexicalBlock(scope: !1861, file: !1, line: 72, column: 5)
!1861 = distinct !DILexicalBlock(scope: !1858, file: !1, line: 71, column: 3)
!1862 = !DILocation(line: 0, scope: !1849)
!1863 = !DILocation(line: 0, scope: !1858)
!1864 = !DILocation(line: 71, column: 21, scope: !1861, atomGroup: 46, atomRank: 1)
!1865 = !DILocation(line: 71, column: 3, scope: !1858, atomGroup: 47, atomRank: 1)
!1866 = !DILocation(line: 0, scope: !1860)
!1867 = !DILocation(line: 72, column: 5, scope: !1860, atomGroup: 45, atomRank: 1)
!1868 = !DILocation(line: 75, column: 1, scope: !1849, atomGroup: 12, atomRank: 1)
!1869 = !DILocation(line: 71, column: 31, scope: !1861, atomGroup: 10, atomRank: 2)
!1870 = !DILocation(line: 71, column: 21, scope: !1861, atomGroup: 2, atomRank: 1)
!1871 = !DILocation(line: 71, column: 3, scope: !1858, atomGroup: 3, atomRank: 1)
!1872 = distinct !{!1872, !1873, !1874, !1276, !1277}
!1873 = !DILocation(line: 71, column: 3, scope: !1858)
!1874 = !DILocation(line: 74, column: 84, scope: !1858)
!1875 = !DILocation(line: 74, column: 29, scope: !1876)
!1876 = distinct !DILexicalBlock(scope: !1860, file: !1, line: 72, column: 5)
!1877 = !DILocation(line: 0, scope: !1317, inlinedAt: !1878)
!1878 = distinct !DILocation(line: 74, column: 11, scope: !1876)
!1879 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1878, atomGroup: 1, atomRank: 2)
!1880 = !DILocation(line: 74, column: 11, scope: !1876)
!1881 = !DILocation(line: 0, scope: !1317, inlinedAt: !1882)
!1882 = distinct !DILocation(line: 74, column: 40, scope: !1876)
!1883 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1882, atomGroup: 1, atomRank: 2)
!1884 = !DILocation(line: 74, column: 40, scope: !1876)
!1885 = !DILocation(line: 74, column: 38, scope: !1876)
!1886 = !DILocation(line: 0, scope: !1317, inlinedAt: !1887)
!1887 = distinct !DILocation(line: 74, column: 69, scope: !1876)
!1888 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1887, atomGroup: 1, atomRank: 2)
!1889 = !DILocation(line: 74, column: 69, scope: !1876)
!1890 = !DILocation(line: 74, column: 67, scope: !1876, atomGroup: 7, atomRank: 2)
!1891 = !DILocation(line: 0, scope: !1317, inlinedAt: !1892)
!1892 = distinct !DILocation(line: 73, column: 7, scope: !1876)
!1893 = !DILocation(line: 1124, column: 9, scope: !1317, inlinedAt: !1892, atomGroup: 1, atomRank: 2)
!1894 = !DILocation(line: 73, column: 30, scope: !1876, atomGroup: 7, atomRank: 1)
!1895 = !DILocation(line: 72, column: 33, scope: !1876, atomGroup: 8, atomRank: 2)
!1896 = !DILocation(line: 72, column: 23, scope: !1876, atomGroup: 5, atomRank: 1)
!1897 = !DILocation(line: 72, column: 5, scope: !1860, atomGroup: 6, atomRank: 1)
!1898 = distinct !{!1898, !1899, !1900, !1276, !1277}
!1899 = !DILocation(line: 72, column: 5, scope: !1860)
!1900 = !DILocation(line: 74, column: 84, scope: !1860)
!1901 = distinct !DISubprogram(name: "redblack", scope: !1, file: !1, line: 78, type: !1902, scopeLine: 78, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !1904, keyInstructions: true)
!1902 = !DISubroutineType(types: !1903)
!1903 = !{null, !1852, !1002}
!1904 = !{!1905, !1906, !1907, !1909, !1912}
!1905 = !DILocalVariable(name: "n", arg: 1, scope: !1901, file: !1, line: 78, type: !1852)
!1906 = !DILocalVariable(name: "a", arg: 2, scope: !1901, file: !1, line: 78, type: !1002)
!1907 = !DILocalVariable(name: "colour", scope: !1908, file: !1, line: 79, type: !1852)
!1908 = distinct !DILexicalBlock(scope: !1901, file: !1, line: 79, column: 3)
!1909 = !DILocalVariable(name: "i", scope: !1910, file: !1, line: 80, type: !1852)
!1910 = distinct !DILexicalBlock(scope: !1911, file: !1, line: 80, column: 5)
!1911 = distinct !DILexicalBlock(scope: !1908, file: !1, line: 79, column: 3)
!1912 = !DILocalVariable(name: "j", scope: !1913, file: !1, line: 81, type: !1852)
!1913 = distinct !DILexicalBlock(scope: !1914, file: !1, line: 81, column: 7)
!1914 = distinct !DILexicalBlock(scope: !1910, file: !1, line: 80, column: 5)
!1915 = !DILocation(line: 0, scope: !1708, inlinedAt: !1916)
!1916 = distinct !DILocation(line: 82, column: 9, scope: !1917)
!1917 = distinct !DILexicalBlock(scope: !1913, file: !1, line: 81, column: 7)
!1918 = !DILocation(line: 0, scope: !1708, inlinedAt: !1919)
!1919 = distinct !DILocation(line: 83, column: 51, scope: !1917)
!1920 = !DILocation(line: 0, scope: !1708, inlinedAt: !1921)
!1921 = distinct !DILocation(line: 83, column: 32, scope: !1917)
!1922 = !DILocation(line: 0, scope: !1708, inlinedAt: !1923)
!1923 = distinct !DILocation(line: 82, column: 53, scope: !1917)
!1924 = !DILocation(line: 0, scope: !1708, inlinedAt: !1925)
!1925 = distinct !DILocation(line: 82, column: 32, scope: !1917)
!1926 = !DILocation(line: 0, scope: !1901)
!1927 = !DILocation(line: 0, scope: !1908)
!1928 = !DILocation(line: 79, column: 3, scope: !1908, atomGroup: 53, atomRank: 1)
!1929 = !DILocation(line: 0, scope: !1910)
!1930 = !DILocation(line: 80, column: 5, scope: !1910, atomGroup: 51, atomRank: 1)
!1931 = !DILocation(line: 84, column: 1, scope: !1901, atomGroup: 17, atomRank: 1)
!1932 = !DILocation(line: 79, column: 42, scope: !1911, atomGroup: 15, atomRank: 2)
!1933 = !DILocation(line: 79, column: 31, scope: !1911, atomGroup: 2, atomRank: 1)
!1934 = !DILocation(line: 79, column: 3, scope: !1908, atomGroup: 3, atomRank: 1)
!1935 = distinct !{!1935, !1936, !1937, !1276, !1277}
!1936 = !DILocation(line: 79, column: 3, scope: !1908)
!1937 = !DILocation(line: 83, column: 67, scope: !1908)
!1938 = !DILocation(line: 81, column: 27, scope: !1913)
!1939 = !DILocation(line: 81, column: 37, scope: !1913)
!1940 = !DILocation(line: 81, column: 22, scope: !1913, atomGroup: 7, atomRank: 2)
!1941 = !DILocation(line: 0, scope: !1913)
!1942 = !DILocation(line: 81, column: 44, scope: !1917, atomGroup: 48, atomRank: 1)
!1943 = !DILocation(line: 81, column: 7, scope: !1913, atomGroup: 49, atomRank: 1)
!1944 = !DILocation(line: 80, column: 33, scope: !1914, atomGroup: 13, atomRank: 2)
!1945 = !DILocation(line: 80, column: 5, scope: !1910, atomGroup: 6, atomRank: 1)
!1946 = !DILocation(line: 80, column: 23, scope: !1914, atomGroup: 5, atomRank: 1)
!1947 = distinct !{!1947, !1948, !1949, !1276, !1277}
!1948 = !DILocation(line: 80, column: 5, scope: !1910)
!1949 = !DILocation(line: 83, column: 67, scope: !1910)
!1950 = !DILocation(line: 279, column: 9, scope: !1708, inlinedAt: !1925, atomGroup: 1, atomRank: 2)
!1951 = !DILocation(line: 82, column: 32, scope: !1917)
!1952 = !DILocation(line: 279, column: 9, scope: !1708, inlinedAt: !1923, atomGroup: 1, atomRank: 2)
!1953 = !DILocation(line: 82, column: 53, scope: !1917)
!1954 = !DILocation(line: 82, column: 51, scope: !1917)
!1955 = !DILocation(line: 83, column: 40, scope: !1917)
!1956 = !DILocation(line: 279, column: 9, scope: !1708, inlinedAt: !1921, atomGroup: 1, atomRank: 2)
!1957 = !DILocation(line: 83, column: 32, scope: !1917)
!1958 = !DILocation(line: 82, column: 72, scope: !1917)
!1959 = !DILocation(line: 279, column: 9, scope: !1708, inlinedAt: !1919, atomGroup: 1, atomRank: 2)
!1960 = !DILocation(line: 83, column: 51, scope: !1917)
!1961 = !DILocation(line: 83, column: 49, scope: !1917)
!1962 = !DILocation(line: 82, column: 29, scope: !1917, atomGroup: 10, atomRank: 2)
!1963 = !DILocation(line: 279, column: 9, scope: !1708, inlinedAt: !1916, atomGroup: 1, atomRank: 2)
!1964 = !DILocation(line: 82, column: 22, scope: !1917, atomGroup: 10, atomRank: 1)
!1965 = !DILocation(line: 81, column: 55, scope: !1917, atomGroup: 11, atomRank: 2)
!1966 = !DILocation(line: 81, column: 44, scope: !1917, atomGroup: 8, atomRank: 1)
!1967 = !DILocation(line: 81, column: 7, scope: !1913, atomGroup: 9, atomRank: 1)
!1968 = distinct !{!1968, !1969, !1970, !1276, !1277}
!1969 = !DILocation(line: 81, column: 7, scope: !1913)
!1970 = !DILocation(line: 83, column: 67, scope: !1913)
