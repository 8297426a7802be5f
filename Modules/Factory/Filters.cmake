# The one list of filters. A pattern gives the pixel types of a filter's image parameters, in order; T is each of
# ITKCL_PIXEL_TYPES. Programs can name a filter with any other types too, and then compile it themselves.

itkcl_filter(BinaryThreshold TYPES T,uint8)
itkcl_filter(DiscreteGaussian TYPES T,T)
itkcl_filter(Median TYPES T,T)
itkcl_filter(OtsuThreshold TYPES T,uint8,uint8)
itkcl_filter(Statistics TYPES T)
