itkcl_generated_case(DistanceMap2D patches:2 uint8 OtsuThreshold SignedMaurerDistanceMap)

# The inputs are 8-bit files, and the baselines were made in float. The last has a spacing that ITK no longer reads.
set(maurer SignedMaurerDistanceMap UseImageSpacing=0 InsideIsPositive=1)
set(STEPS_itkSignedMaurerDistanceMapImageFilterTest1 uint8 ${maurer})
set(STEPS_itkSignedMaurerDistanceMapImageFilterTest3 uint8 ChangeSpacing Spacing=0.26 ${maurer})
