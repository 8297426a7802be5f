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
