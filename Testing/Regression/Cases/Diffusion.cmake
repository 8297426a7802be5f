itkcl_generated_case(Canny3D patches:3 float
  CurvatureFlow NumberOfIterations=3 CannyEdgeDetection Variance=1 LowerThreshold=20000 UpperThreshold=200000)

set(STEPS_CannyEdgeDetectionImageFilterTest2 uint8 BytesToDoubles
  CannyEdgeDetection Variance=9 MaximumError=0.01 LowerThreshold=1 UpperThreshold=5 RescaleToBytes)
