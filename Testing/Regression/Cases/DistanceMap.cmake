itkcl_generated_case(DistanceMap3D patches:3 uint8 OtsuThreshold SignedMaurerDistanceMap)

# The inputs are 8-bit files. The last has a spacing that its baseline keeps and ITK no longer reads.
set(maurer SignedMaurerDistanceMap UseImageSpacing=0 InsideIsPositive=1)
set(STEPS_itkSignedMaurerDistanceMapImageFilterTest1 uint8 ${maurer})
set(STEPS_itkSignedMaurerDistanceMapImageFilterTest3 uint8 ChangeSpacing Spacing=0.26 ${maurer})
