set(result "Identical for integers. Real pixels are exact, where ITK's can stop within rounding error of the mask")
set(itkRuns "A NaN. A marker beyond its mask, which ITK then rejects")
foreach(name ReconstructionByDilation ReconstructionByErosion)
  itkcl_filter(${name}
    TYPES T,T
    TEST_TYPES X,X@3
    SAMPLES "SetMaskImage(filter.GetInput())"
    RESULT "${result}"
    ITK_RUNS "${itkRuns}"
  )
endforeach()
foreach(name HMaxima HMinima)
  itkcl_filter(${name}
    TYPES T,T
    TEST_TYPES X,X@3
    SAMPLES "SetHeight(30)"
    RESULT "${result}"
    ITK_RUNS "${itkRuns}. Real or 64-bit pixels on a device without double"
  )
endforeach()
itkcl_filter(GrayscaleFillhole
  TYPES T,T
  TEST_TYPES X,X@3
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
