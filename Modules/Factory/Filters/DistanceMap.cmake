itkcl_filter(SignedMaurerDistanceMap
  TYPES T,float uint32,float uint8,double
  TEST_TYPES X,float@3
  SAMPLES "SetBackgroundValue(filter.GetInput()->GetPixel({}))"
  RESULT "Identical"
  ITK_RUNS "Rows of more than 2^21 pixels, to float. A spacing below 1e-15 or a length above 1e15. A device without double"
)
