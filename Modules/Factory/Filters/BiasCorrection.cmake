# The pixels of a scalar spline's lattice are vectors with one component.
set(ITKCL_KIND_Single "itk::Image<itk::Vector<@type@, 1>, @dimension@>" itkVector.h)

# At -O2, a run that is left to ITK's code would be slower than in ANTs' own build of it.
set(ITKCL_BiasCorrection_OPTIONS -O3)

itkcl_filter(N4BiasFieldCorrection
  TYPES R,uint8,R float,float,float T,uint8,int16
  SAMPLES "WithTwoLevels() WithConfidence()"
  SAMPLE_TOLERANCE 1e-3
  RESULT "The same iterations, and the bias field within 0.1% (measured on MR images: 0.03%), so an integer can differ by one. \
From a few hundred pixels the field can differ by more, as ITK's does with its number of threads"
  ITK_RUNS "A pixel inside the mask that is not finite. A spline order above 7. More than 2^20 bins or 2^28 control points. A device without double"
)
itkcl_filter(BSplineControlPoint
  TYPES Single<float>,Single<float>
  TEST_TYPES Vector<double>,Vector<double>@2
  SAMPLES "WithLargerGrid()"
  RESULT "Identical"
  ITK_RUNS "A spline order above 7. Control points that are integers"
)
