# The tolerance is 0.1% of the darkest pixel.
set(n4 patches:3 uint8 N4BiasFieldCorrection Offset=500 NumberOfControlPoints=6)
set(baseline ${CMAKE_CURRENT_SOURCE_DIR}/Baseline/BiasCorrection3D.mha)
itkcl_image_test(Regression.BiasCorrection3D ${baseline} 0.5 ${n4})
list(INSERT n4 2 ${baseline})
add_custom_command(TARGET itkcl-baselines POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E env ITKCL_MODE=off $<TARGET_FILE:itkcl-apply> ${n4})
