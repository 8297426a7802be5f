# Apart from Resampling, since every B-spline interpolator makes one, and so loads its family.
itkcl_filter(BSplineDecomposition
  TYPES T,double float,float
  SAMPLES "SetSplineOrder(3)"
  RESULT "Identical"
  ITK_RUNS "Coefficients that are integers. A device without double"
)
