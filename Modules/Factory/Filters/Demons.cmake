set(demonsResult "The field is identical. The metric and the RMS change differ by their order of addition")
set(demonsItkRuns "Part of the field. A replaced difference function or interpolator. A device without double")
set(fields Vector<R>,Vector<R>)

itkcl_filter(ComposeDisplacementFields
  TYPES ${fields}
  SAMPLES "WithFields()"
  RESULT "Identical"
  ITK_RUNS "An interpolator other than the linear one. A displacement field whose buffered region has changed since it \
was set. A device without double"
)
itkcl_filter(DemonsRegistration CLASS DemonsRegistrationFilter
  TYPES T,T,Vector<double> T,T,Vector<float>
  SAMPLES "WithImages()"
  RESULT "${demonsResult}"
  ITK_RUNS "${demonsItkRuns}"
)
itkcl_filter(DiffeomorphicDemonsRegistration CLASS DiffeomorphicDemonsRegistrationFilter
  TYPES R,R,Vector<double> float,float,Vector<float>
  SAMPLES "WithImages() SetSmoothDisplacementField(false)"
  RESULT "${demonsResult}"
  ITK_RUNS "${demonsItkRuns}"
)
itkcl_filter(ExponentialDisplacementField
  TYPES ${fields}
  SAMPLES "SetMaximumNumberOfIterations(1)"
  RESULT "Identical"
  ITK_RUNS "Part of the field. A fixed number of iterations above 30. A device without double"
)
itkcl_filter(FastSymmetricForcesDemonsRegistration CLASS FastSymmetricForcesDemonsRegistrationFilter
  TYPES R,R,Vector<double> float,float,Vector<float>
  TEST_TYPES int16,int16,Vector<double>@2
  SAMPLES "WithImages() SetSmoothDisplacementField(false) SetSmoothUpdateField(true)"
  RESULT "${demonsResult}"
  ITK_RUNS "${demonsItkRuns}"
)
itkcl_filter(InvertDisplacementField
  TYPES ${fields}
  SAMPLES "SetMaximumNumberOfIterations(1)"
  RESULT "Identical, unless the mean error lies at its threshold: ITK adds that up in the field's type, by thread"
  ITK_RUNS "Part of the field. A device without double"
)
itkcl_filter(VectorNeighborhoodOperator
  TYPES ${fields}
  SAMPLES "WithGaussianAlongX()"
  RESULT "Identical"
  ITK_RUNS "A weight that is not finite. More than 4,096 weights, unless there are 100 pixels for each"
)
