# The one list of filters. It drives the instantiations, and so substitution and the tests, and docs/filters.md.
#
# TYPES     Patterns for the pixel types of the filter's image parameters, in order. T is each of ITKCL_PIXEL_TYPES,
#           and I each integer among them; Flat and Ball are ITK's structuring elements.
#           A program can name the filter with any other types too, and then compiles it itself.
# SAMPLES   Settings that between them launch each of the filter's kernels, for `itkcl kernels` and `itkcl check`. Each
#           is one or more calls on the filter, with a space between them. Without any, the defaults are used.
# NAMED_ONLY  It cannot pass for ITK's filter, so it is not substituted.
# RESULT    How the result compares with ITK's.
# ITK_RUNS  What the device leaves to ITK's code, beyond what it does for every filter.

itkcl_filter(BinaryThreshold
  TYPES T,uint8 T,T uint32,uint8 float,int32 float,uint64
  SAMPLES "SetLowerThreshold(30) SetUpperThreshold(60)"
  RESULT "Identical"
)
itkcl_filter(DiscreteGaussian
  TYPES T,T
  SAMPLES "SetVariance(1)" "SetVariance(16)" "SetFilterDimensionality(0)"
  RESULT "Identical"
  ITK_RUNS "A boundary condition other than zero flux, constant or periodic. Periodic, for part of an image or with a \
kernel wider than it. A device without double"
)
itkcl_filter(Median
  TYPES T,T
  SAMPLES "SetRadius(1)" "SetRadius({6, 6})" "SetRadius({1, 1400})"
  RESULT "Identical. A NaN, for which ITK's is undefined, sorts beyond the infinity of its sign"
  ITK_RUNS "A window of 2^32 pixels or more"
)
itkcl_filter(OtsuThreshold
  TYPES T,uint8,uint8 T,int16,int16 uint16,uint16,uint16
  RESULT "Identical. A NaN, which can spoil ITK's range, is left out of the range and counted in the middle bin"
  ITK_RUNS "Bins that overlap or are not finite, as from an infinite pixel or an empty mask. A device without double"
)
itkcl_filter(Statistics
  TYPES T
  RESULT "Extremes identical, sums to the last bit or two. A variance that rounds below zero is zero"
  ITK_RUNS "A device without double"
)

# Morphology with a structuring element
# ITK's filters hold up to seven others and are slow to compile, so these lists name their types.

foreach(name BinaryDilate BinaryErode BinaryMorphologicalClosing BinaryMorphologicalOpening)
  set(types uint8,uint8,Flat int16,int16,Flat uint16,uint16,Flat float,float,Ball)
  if(name MATCHES "Closing|Opening")
    list(APPEND types uint16,uint8,Flat)
  endif()
  itkcl_filter(${name}
    TYPES ${types}
    SAMPLES "SetForegroundValue(7) SetRadius(2)"
    RESULT "Identical"
    ITK_RUNS "An empty element. An output type that does not hold every value of the input"
  )
endforeach()

foreach(name GrayscaleDilate GrayscaleErode GrayscaleMorphologicalClosing GrayscaleMorphologicalOpening
    BlackTopHat WhiteTopHat MorphologicalGradient)
  set(types uint8,uint8,Flat int16,int16,Flat uint16,uint16,Flat float,float,Flat)
  if(name MATCHES "^Grayscale")
    list(APPEND types float,float,Ball)
  endif()
  set(samples "SetRadius(2)")
  if(name MATCHES "Opening")
    set(basic "SetAlgorithm(itk::MathematicalMorphologyEnums::Algorithm::BASIC)")
    list(APPEND samples "SetRadius({0, 60}) ${basic}" "SetRadius({20, 2}) ${basic}")
  endif()
  set(itkRuns "A polygon, unless the algorithm is BASIC or HISTO. ANCHOR, with a radius longer than the image")
  if(name MATCHES "Closing|Opening|TopHat")
    string(APPEND itkRuns " or for part of an image")
  endif()
  itkcl_filter(${name}
    TYPES ${types}
    SAMPLES ${samples}
    RESULT "Identical. Where ITK's other algorithms stray from BASIC (at a NaN, where a thread's region is one or two \
pixels thick, and for ANCHOR between floats a few bits apart), BASIC's result"
    ITK_RUNS "${itkRuns}"
  )
endforeach()

# Reconstruction and distance maps

set(result "Identical for integers. Real pixels are exact, where ITK's can stop within rounding error of the mask")
set(itkRuns "A NaN. A marker beyond its mask, which ITK then rejects")
foreach(name ReconstructionByDilation ReconstructionByErosion)
  itkcl_filter(${name}
    TYPES T,T
    SAMPLES "SetMaskImage(filter.GetInput())"
    RESULT "${result}"
    ITK_RUNS "${itkRuns}"
  )
endforeach()
foreach(name HMaxima HMinima)
  itkcl_filter(${name}
    TYPES T,T
    SAMPLES "SetHeight(30)"
    RESULT "${result}"
    ITK_RUNS "${itkRuns}. Real or 64-bit pixels on a device without double"
  )
endforeach()
itkcl_filter(GrayscaleFillhole
  TYPES T,T
  SAMPLES "FullyConnectedOff()" "FullyConnectedOn()"
  RESULT "${result}"
  ITK_RUNS "A NaN"
)
foreach(name OpeningByReconstruction ClosingByReconstruction)
  itkcl_filter(${name}
    TYPES uint8,uint8,Flat int16,int16,Flat uint16,uint16,Flat float,float,Flat
    SAMPLES "SetKernel(filter.GetKernel().Ball({2, 1})) PreserveIntensitiesOn()"
    RESULT "${result}"
    ITK_RUNS "${itkRuns}. A polygon, or a box much longer than the image"
  )
endforeach()
itkcl_filter(SignedMaurerDistanceMap
  TYPES T,float uint32,float uint8,double
  SAMPLES "SetBackgroundValue(filter.GetInput()->GetPixel({}))"
  RESULT "Identical"
  ITK_RUNS "Rows of more than 2^21 pixels, to float. A spacing below 1e-15 or a length above 1e15. A device without double"
)

# Connected components

itkcl_filter(BinaryClosingByReconstruction
  TYPES uint8,Flat uint8,Ball
  SAMPLES "SetForegroundValue(7)"
  RESULT "Identical"
  ITK_RUNS "An empty element"
)
itkcl_filter(BinaryFillhole
  TYPES uint8 int16 uint16
  SAMPLES "SetForegroundValue(7)"
  RESULT "Identical"
)
itkcl_filter(BinaryOpeningByReconstruction
  TYPES uint8,Flat uint8,Ball
  SAMPLES "SetForegroundValue(7) SetFullyConnected(true)"
  RESULT "Identical"
  ITK_RUNS "An empty element"
)
itkcl_filter(ConnectedComponent
  TYPES uint8,uint32,uint8 I,uint32,uint8 I,I,I I,uint64,I uint8,uint16,uint8 int32,int32,int32 uint64,uint64,uint64
  SAMPLES "SetFullyConnected(false)" "SetFullyConnected(true)"
  RESULT "Identical, label numbers included"
)
itkcl_filter(ConnectedThreshold
  TYPES T,uint8 T,T
  SAMPLES "SetUpper(70) AddSeed({0, 0}) AddSeed({9, 9}) AddSeed({20, 5})"
  RESULT "Identical"
)
itkcl_filter(LabelStatistics NAMED_ONLY
  TYPES float,uint32 int16,uint8 double,int64
  RESULT "Counts, extremes and boxes identical; sums differ by their order of addition. A variance that rounds below \
zero is zero. Adds centroids and physical sizes; has no histograms or medians"
  ITK_RUNS "Labels that are not integers. A device without double"
)
itkcl_filter(RelabelComponent NAMED_ONLY
  TYPES uint32,uint32 int16,int16 uint16,uint8 uint64,float
  RESULT "Identical"
  ITK_RUNS "Labels that are not integers"
)
