itkcl_generated_case(DistanceMap2D patches:2 uint8 OtsuThreshold SignedMaurerDistanceMap)

# The inputs are 8-bit files, and the baselines were made in float.
foreach(number 1 3)
  set(STEPS_itkSignedMaurerDistanceMapImageFilterTest${number}
    uint8 SignedMaurerDistanceMap UseImageSpacing=0 InsideIsPositive=1)
endforeach()
