set(unknownFunction "A difference function other than the filter's own. A device without double")

itkcl_filter(CannyEdgeDetection NAMED_ONLY
  TYPES R,R
  SAMPLES "SetVariance(1) SetLowerThreshold(4) SetUpperThreshold(10)"
  RESULT "Identical, the suppression image included. Always computes the whole image"
  ITK_RUNS "A device without double"
)
itkcl_filter(CurvatureAnisotropicDiffusion
  TYPES R,R
  SAMPLES "SetNumberOfIterations(2) SetTimeStep(0.05)"
  RESULT "Measured: float identical after 100 iterations, though a rare pixel can round the other way; double within \
1e-9 after 10. The equation magnifies any difference, to 3% after 100, as it does in ITK if the conductance changes in \
its last bit"
  ITK_RUNS "${unknownFunction}"
)
itkcl_filter(CurvatureFlow
  TYPES R,R T,double
  SAMPLES "SetNumberOfIterations(2)"
  RESULT "Identical"
  ITK_RUNS "${unknownFunction}"
)
itkcl_filter(GradientAnisotropicDiffusion
  TYPES R,R
  SAMPLES "SetNumberOfIterations(2) SetTimeStep(0.05)"
  RESULT "Measured after 100 iterations: float identical, though a rare pixel can round the other way; double within 1e-12"
  ITK_RUNS "${unknownFunction}"
)
