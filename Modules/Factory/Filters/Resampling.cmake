itkcl_filter(BinShrink
  TYPES T,T
  TEST_TYPES RGB<uint8>,RGB<uint8>@2
  SAMPLES "SetShrinkFactors(2)" "SetShrinkFactors(5)"
  RESULT "Identical. A 32-bit mean of 2^30 or more, for which ITK's is undefined, is rounded like any other"
  ITK_RUNS "A bin of more than 2^15 pixels. A device without double"
)
itkcl_filter(Resample
  TYPES T,T,Plain<double>,Plain<double> T,float,Plain<double>,Plain<double> uint32,uint32,Plain<double>,Plain<double>
    float,float,Plain<float>,Plain<float> Vector<float>,Vector<float>,Plain<float>,Plain<float>
    Vector<double>,Vector<double>,Plain<double>,Plain<double>
  TEST_TYPES int64,int64,Plain<double>,Plain<double>@2 VectorImage<int16>,VectorImage<int16>,Plain<double>,Plain<double>@2
  SAMPLES "WithShift()" "WithShift() WithExtrapolator()" "WithShift() WithBSpline()" "WithShift() WithSinc()" "WithShift() WithGaussianLabels()"
    "WithShift() WithLinearLabels()" "WithDeformations() WithNearest()"
  RESULT "Identical. Real results of the B-spline, sinc and Gaussian interpolators differ by roundings in double. An \
integer result of a sinc can differ where it is within such a rounding of a whole number, which no test has met"
  ITK_RUNS "Other classes of interpolator, extrapolator or transform than those in its header. A transform and an \
interpolator that differ in precision. A Gaussian whose window has more than 2^16 pixels, or whose image does not start \
at index zero. B-spline interpolation of an image that does not fit the device. A device without double"
)
itkcl_filter(Shrink
  TYPES T,T
  TEST_TYPES RGB<uint8>,RGB<uint8>@2
  SAMPLES "SetShrinkFactors(2)"
  RESULT "Identical"
)
itkcl_filter(Warp
  TYPES T,T,VectorImage<double> T,T,Vector<float> R,R,Vector<double>
  TEST_TYPES VectorImage<int16>,VectorImage<int16>,Vector<float>@2
  SAMPLES "WithField()"
  RESULT "As for Resample"
  ITK_RUNS "The interpolators that Resample leaves to it. A field of integers. A device without double"
)
itkcl_filter(WarpVector
  TYPES Vector<R>,Vector<R>,Vector<R>
  SAMPLES "WithField()"
  RESULT "Identical"
  ITK_RUNS "Another interpolator than the default. Vectors that lack a component for each axis. A device without double"
)
