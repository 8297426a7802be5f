set(largeBox "A box of 2^31 pixels or more, or one too wide for local memory: about 4,800 pixels with 48 KB")
set(otherBoundary "A boundary condition other than zero flux, constant or periodic. Periodic, for part of an image or \
with a radius larger than it. More than 2^24 weights. A device without double")

itkcl_filter(Bilateral
  TYPES T,T
  TEST_TYPES int64,float@2
  SAMPLES "SetAutomaticKernelSize(false) SetRangeSigma(10)"
  RESULT "Identical"
  ITK_RUNS "More than 2^24 weights or range samples. A device without double"
)
itkcl_filter(BinaryMedian
  TYPES I,I
  TEST_TYPES double,uint8@2
  SAMPLES "WithMask()"
  RESULT "Identical"
  ITK_RUNS "${largeBox}"
)
itkcl_filter(BoxMean
  TYPES T,T
  TEST_TYPES int32,int32@3
  SAMPLES "SetRadius({9, 1})"
  RESULT "Identical for integers. For reals, without the rounding errors of ITK's running sums, and a NaN stays in its \
own boxes"
  ITK_RUNS "${largeBox}. A device without double, for reals"
)
itkcl_filter(Convolution
  TYPES R,R,R
  TEST_TYPES int16,int16,int16@2
  SAMPLES "WithKernel() NormalizeOn()"
  RESULT "Identical"
  ITK_RUNS "${otherBoundary}"
)
itkcl_filter(Gradient
  TYPES T,Plain<float>,Plain<float>,Covariant<float> T,Plain<float>,Plain<float>,VectorImage<float>
  TEST_TYPES int32,Plain<double>,Plain<double>,Covariant<double>@3
  RESULT "Identical"
  ITK_RUNS "An overridden boundary condition. An operator or an output of integers. A device without double"
)
itkcl_filter(GradientMagnitude
  TYPES T,T T,float
  TEST_TYPES int64,int32@3
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(Laplacian
  TYPES R,R
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(Mean
  TYPES T,T
  TEST_TYPES X,X@3 int16,float@2 float,int16@2 RGB<uint8>,RGB<uint8>@2 VectorImage<float>,VectorImage<float>@3
  SAMPLES "SetRadius(1)"
  RESULT "Identical for an output of integers. Reals are added in double, in another order"
  ITK_RUNS "${largeBox}. A device without double, for reals"
)
itkcl_filter(NeighborhoodOperator
  TYPES R,R,Plain<R>
  TEST_TYPES int16,int16,Plain<double>@3 Vector<float>,Vector<float>,Plain<double>@2
  SAMPLES "WithOperator()"
  RESULT "Identical"
  ITK_RUNS "${otherBoundary}"
)
itkcl_filter(VotingBinaryHoleFilling
  TYPES I,I
  SAMPLES "WithMask()"
  RESULT "Identical, and so is the count of changed pixels"
  ITK_RUNS "${largeBox}"
)
