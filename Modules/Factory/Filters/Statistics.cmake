set(histogramResult "Identical. A NaN, which can spoil ITK's range, is left out of the range and counted in the middle bin")
set(badBins "Bins that overlap or are not finite, as from an infinite pixel or an empty mask. A device without double")

foreach(method Huang Intermodes IsoData KittlerIllingworth Li MaximumEntropy Moments RenyiEntropy Shanbhag Triangle Yen)
  itkcl_filter(${method}Threshold
    TYPES T,uint8,uint8
    SAMPLES "WithTwoModes()"
    RESULT "As OtsuThreshold"
    ITK_RUNS "As OtsuThreshold"
  )
endforeach()
itkcl_filter(OtsuThreshold
  TYPES T,uint8,uint8 T,int16,int16 uint16,uint16,uint16
  TEST_TYPES X,uint8,uint8@3 float,uint8,uint8@4
  RESULT "${histogramResult}"
  ITK_RUNS "${badBins}"
)
itkcl_filter(OtsuMultipleThresholds NAMED_ONLY
  TYPES int16,uint8@2 float,float@3
  SAMPLES "SetNumberOfThresholds(2)"
  RESULT "${histogramResult}"
  ITK_RUNS "More classes than bins. ${badBins}"
)
itkcl_filter(ImageToHistogram CLASS ImageToHistogramFilter NAMESPACE itk::Statistics
  TYPES T
  TEST_TYPES float@4
  RESULT "${histogramResult}"
  ITK_RUNS "Pixels with components. ${badBins}"
)
itkcl_filter(MaskedImageToHistogram CLASS MaskedImageToHistogramFilter NAMESPACE itk::Statistics
  TYPES T,uint8
  SAMPLES "WithMask()"
  RESULT "${histogramResult}"
  ITK_RUNS "Pixels with components. ${badBins}"
)
itkcl_filter(MinimumMaximum
  TYPES T
  TEST_TYPES uint64@3 float@4
  RESULT "Identical. A NaN, which can spoil ITK's result, is skipped"
)
itkcl_filter(Statistics
  TYPES T
  TEST_TYPES X@3 float@4
  RESULT "Extremes identical, sums to the last bit or two. A variance that rounds below zero is zero"
  ITK_RUNS "A device without double"
)

set(largeOutput "An output that does not fit the device")
itkcl_filter(MaximumProjection
  TYPES T,T@3 T,Slice<T>@3
  TEST_TYPES uint8,uint8@2
  SAMPLES "SetProjectionDimension(0)"
  RESULT "Identical"
  ITK_RUNS "${largeOutput}"
)
itkcl_filter(MeanProjection
  TYPES T,double@3 float,float@3
  TEST_TYPES uint8,uint8@2 RGB<uint8>,RGB<uint8>@2 float,Slice<float>@4
  RESULT "Identical"
  ITK_RUNS "${largeOutput}. Pixels with components of different types. A device without double"
)
itkcl_filter(MinimumProjection
  TYPES T,T@3
  RESULT "Identical"
  ITK_RUNS "${largeOutput}"
)
itkcl_filter(SumProjection
  TYPES T,double@3 float,float@3
  TEST_TYPES float,int32@3 float,float@4 Vector<float>,Vector<float>@3
  RESULT "Identical"
  ITK_RUNS "${largeOutput}. Pixels with components of different types"
)
