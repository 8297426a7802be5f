itkcl_filter(BinaryThreshold
  TYPES T,uint8 T,T uint32,uint8 float,int32 float,uint64
  TEST_TYPES X,uint8@3
  SAMPLES "SetLowerThreshold(30) SetUpperThreshold(60)"
  RESULT "Identical"
)
