cmake_minimum_required(VERSION 3.24)
project(Consumer CXX)

find_package(ITKCL REQUIRED)

add_executable(consumer Consumer.cxx)
target_link_libraries(consumer PRIVATE ITKCL::ITKCL)
