# `cmake --install` writes only under its prefix. The .deb adds the component `debian`, which is the file in /etc.
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

# install_template(NAME FOLDER [permission...]) installs packaging/NAME.in. It is filled in while installing, because
# `--prefix` may change the prefix after the build.
function(install_template name folder)
  install(CODE "
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
    message(STATUS \"Installing: \$ENV{DESTDIR}\${prefix}/${folder}/${name}\")
    configure_file(\"${packaging}/${name}.in\" \"\$ENV{DESTDIR}\${prefix}/${folder}/${name}\" @ONLY
                   FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ ${ARGN})
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${prefix}/${folder}/${name}\")")
endfunction()

# Libraries from outside the system's folders must still be found after installing.
set_target_properties(despatchbox PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS despatchbox DESTINATION bin)
install_template(despatchbox-admin sbin OWNER_EXECUTE GROUP_EXECUTE WORLD_EXECUTE)
install_template(despatchbox.service lib/systemd/system)
install(FILES ${packaging}/sysusers.conf DESTINATION lib/sysusers.d RENAME despatchbox.conf)
install(FILES ${packaging}/settings ${packaging}/Caddyfile ${packaging}/nginx.conf DESTINATION share/despatchbox)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/despatchbox)
# The program holds these typefaces, whose licences must go with them.
foreach(typeface old-standard-tt unifrakturmaguntia)
  install(FILES node_modules/@fontsource/${typeface}/LICENSE DESTINATION share/doc/despatchbox RENAME LICENSE.${typeface})
endforeach()
install(DIRECTORY docs DESTINATION share/doc/despatchbox)

install(FILES ${packaging}/settings DESTINATION /etc/default RENAME despatchbox
        PERMISSIONS OWNER_READ OWNER_WRITE COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES LICENSE DESTINATION share/doc/despatchbox RENAME copyright COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} ALL / ${PROJECT_BINARY_DIR} ${PROJECT_NAME} debian /)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Despatch Box authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for a wargames club's colonial campaign")
set(CPACK_PACKAGE_DESCRIPTION "Despatch Box lets a club play The Sun Never Sets between meetings, in a
browser. It rolls the dice, keeps the accounts and guards the secrets.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, init-system-helpers, postgresql, systemd | systemd-sysusers, tzdata")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${packaging}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
