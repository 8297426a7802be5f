itkcl_filter(RecursiveGaussian
  TYPES T,T T,float
  TEST_TYPES int64,int64@3 float,float@4 RGB<uint8>,RGB<uint8>@2
  SAMPLES "SetSigma(2) SetSecondOrder()"
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(SmoothingRecursiveGaussian
  TYPES T,T T,float VectorImage<uint8>,VectorImage<float>@2
  TEST_TYPES float,float@4 Vector<float>,Vector<float>@3
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(GradientMagnitudeRecursiveGaussian
  TYPES T,T T,float
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(LaplacianRecursiveGaussian
  TYPES T,T T,float
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(HessianRecursiveGaussian
  TYPES T,Tensor<double>
  RESULT "Identical"
  ITK_RUNS "A device without double"
)
itkcl_filter(HessianToObjectnessMeasure
  TYPES Tensor<double>,R
  TEST_TYPES Tensor<float>,float@3
  RESULT "Identical eigenvalues, and a measure that differs by the rounding of `exp`. A Hessian that is not finite has \
NaN for every eigenvalue"
  ITK_RUNS "A device without double"
)
itkcl_filter(MultiScaleHessianBasedMeasure
  TYPES R,Tensor<double>,R
  SAMPLES "WithObjectness() SetSigmaMinimum(1) SetNumberOfSigmaSteps(2)"
  RESULT "As for HessianToObjectnessMeasure"
  ITK_RUNS "A measure filter other than HessianToObjectnessMeasure, or one with observers. No scales. A device without \
double"
)
