<!DOCTYPE ksudoku>
<ksudoku>
 <game had-help="0" msecs-elapsed="5">
  <puzzle>
   <graph order="9" type="custom" sizeX="9" sizeY="9" sizeZ="1"><sudokugroups at="0" withblocks="1"/></graph>
   <values>fg_ieh___d_j___g____i_______b__i__e_hj_g_c_bi_f__d__j_______c____g___i_h___dbg_fj</values>
  </puzzle>
  <history><simple-event index="18" value="4"/><simple-event index="27" markers="010001000"/></history>
 </game>
</ksudoku>
