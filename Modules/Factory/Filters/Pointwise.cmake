set(replaced "An operation that SetFunctor() has replaced")
set(mixed "Pixels with components of different types")
set(noDouble "A device without double")
set(rounded "Integers identical. Reals differ in the last bits, by the device's")

itkcl_filter(Abs
  TYPES int16,int16 R,R
  TEST_TYPES int8,int8@3 int64,float@3
  RESULT "Identical"
  ITK_RUNS "${replaced}. Pixels of plain char"
)
itkcl_filter(Add
  TYPES T,T,T
  TEST_TYPES int32,uint32,int64@3 float,float,float@4 RGB<uint8>,RGB<uint8>,RGB<uint8>@2
    VectorImage<float>,VectorImage<float>,VectorImage<float>@3
  SAMPLES "WithSecond()"
  RESULT "Identical"
  ITK_RUNS "${replaced}. ${mixed}"
)
itkcl_filter(And
  TYPES I,I,I
  SAMPLES "SetConstant2(21)"
  RESULT "Identical"
  ITK_RUNS "${replaced}"
)
itkcl_filter(BinaryThreshold
  TYPES T,uint8 T,T uint32,uint8 float,int32 float,uint64
  TEST_TYPES X,uint8@3 float,uint8@4
  SAMPLES "SetLowerThreshold(30) SetUpperThreshold(60)"
  RESULT "Identical"
)
itkcl_filter(Cast
  TYPES T,float float,T double,double float,int32
  TEST_TYPES uint64,int8@3 RGB<uint8>,VectorImage<float>@2 VectorImage<float>,VectorImage<double>@2
  RESULT "Identical. A real beyond the range of a 32-bit integer, for which ITK's is undefined, saturates. From an \
Image to a VectorImage, ITK spoils the first pixel of each thread, and this does not"
)
itkcl_filter(Clamp
  TYPES T,T float,uint8
  TEST_TYPES int64,int16@3
  SAMPLES "SetBounds(30, 60)"
  RESULT "Identical"
  ITK_RUNS "${noDouble}"
)
itkcl_filter(Divide
  TYPES T,T,T
  TEST_TYPES int32,int32,int32@3 Vector<float>,float,Vector<float>@3
  SAMPLES "WithSecond()"
  RESULT "Identical"
  ITK_RUNS "${replaced}. ${mixed}"
)
itkcl_filter(Exp
  TYPES R,R
  TEST_TYPES int16,uint16@3
  SAMPLES "WithSmallInput()"
  RESULT "${rounded} exponential"
  ITK_RUNS "${replaced}. Results that are integers of 32 or 64 bits. ${noDouble}"
)
itkcl_filter(IntensityWindowing
  TYPES T,T
  TEST_TYPES float,uint8@3
  SAMPLES "SetWindowLevel(40, 50) SetOutputMinimum(0) SetOutputMaximum(200)"
  RESULT "Identical"
  ITK_RUNS "${noDouble}"
)
itkcl_filter(Log
  TYPES R,R
  TEST_TYPES uint32,uint8@3
  SAMPLES "WithSmallInput()"
  RESULT "${rounded} logarithm"
  ITK_RUNS "${replaced}. ${noDouble}"
)
itkcl_filter(Mask
  TYPES T,uint8,T float,float,float
  TEST_TYPES VectorImage<float>,uint8,VectorImage<float>@3
  SAMPLES "WithSecond() SetMaskingValue(7) SetOutsideValue(1)"
  RESULT "Identical"
  ITK_RUNS "A mask with components. A constant with components as the input"
)
itkcl_filter(Maximum
  TYPES T,T,T
  SAMPLES "SetConstant2(50)"
  RESULT "Identical"
  ITK_RUNS "${replaced}"
)
itkcl_filter(Minimum
  TYPES T,T,T
  SAMPLES "SetConstant2(50)"
  RESULT "Identical"
  ITK_RUNS "${replaced}"
)
itkcl_filter(Multiply
  TYPES T,T,T
  TEST_TYPES int16,float,double@3 Vector<float>,float,Vector<float>@3
  SAMPLES "SetConstant2(2)"
  RESULT "Identical"
  ITK_RUNS "${replaced}. ${mixed}. The product of two vectors"
)
itkcl_filter(Normalize
  TYPES int16,double R,R float,double
  RESULT "The mean and the deviation are those of Statistics, so the same to the last bit or two"
  ITK_RUNS "${noDouble}"
)
itkcl_filter(Not
  TYPES I,I
  RESULT "Identical"
)
itkcl_filter(Or
  TYPES I,I,I
  SAMPLES "SetConstant2(21)"
  RESULT "Identical"
  ITK_RUNS "${replaced}"
)
itkcl_filter(RescaleIntensity
  TYPES T,T float,uint8
  TEST_TYPES float,float@4
  SAMPLES "SetOutputMinimum(3) SetOutputMaximum(200)"
  RESULT "Identical"
  ITK_RUNS "${noDouble}"
)
itkcl_filter(ShiftScale
  TYPES T,T int16,float float,double
  SAMPLES "SetShift(-50) SetScale(1000)"
  RESULT "Identical"
  ITK_RUNS "${noDouble}"
)
itkcl_filter(Sigmoid
  TYPES T,T
  SAMPLES "SetAlpha(10) SetBeta(50)"
  RESULT "${rounded} exponential"
  ITK_RUNS "Results that are integers of 32 or 64 bits. ${noDouble}"
)
itkcl_filter(Sqrt
  TYPES R,R
  TEST_TYPES uint32,uint16@3
  RESULT "Identical"
  ITK_RUNS "${replaced}. ${noDouble}"
)
itkcl_filter(Subtract
  TYPES T,T,T
  SAMPLES "SetConstant2(50)"
  RESULT "Identical"
  ITK_RUNS "${replaced}. ${mixed}"
)
itkcl_filter(Threshold
  TYPES T
  SAMPLES "ThresholdOutside(30, 60)"
  RESULT "Identical"
)
