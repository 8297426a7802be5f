itk_module(CLFilters
  ENABLE_SHARED
  DEPENDS
    ITKBinaryMathematicalMorphology
    ITKCommon
    ITKConnectedComponents
    ITKDistanceMap
    ITKImageStatistics
    ITKLabelMap
    ITKMathematicalMorphology
    ITKRegionGrowing
    ITKSmoothing
    ITKStatistics
    ITKThresholding
  EXCLUDE_FROM_DEFAULT
  DESCRIPTION "ITK's image filters on any OpenCL device, with the same results."
)
