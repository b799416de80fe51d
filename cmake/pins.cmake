# The version of each library that is shipped, and that is built where the system has none. Each can
# be had in two ways, which give the same code: as a commit, and as the authors' own archive in
# Debian's pool, which has this SHA-256. To change a version, change its whole row.

pin(sdl 2.32.4
    https://github.com/libsdl-org/SDL 2359383fc187386204c3bb22de89655a494cd128
    libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
    d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)
pin(cglm 0.9.6
    https://github.com/recp/cglm 144d1e7c29b3b0c6dede7917a0476cc95248559c
    c/cglm/cglm_0.9.6.orig.tar.gz
    be5e7d384561eb0fca59724a92b7fb44bf03e588a7eae5123a7d796002928184)
# Only its maths is used. The repository is a mirror that can serve one commit.
pin(musl 1.2.5
    https://github.com/kraj/musl 0784374d561435f7c787a555aeab8ede699ed298
    m/musl/musl_1.2.5.orig.tar.gz
    a9a118bbe84d8764da0ea0d28b3ab3fae8477fc7e4085d90102b8596fc7c75e4)
pin(cjson 1.7.18
    https://github.com/DaveGamble/cJSON acc76239bee01d8e9c858ae2cab296704e52d916
    c/cjson/cjson_1.7.18.orig.tar.gz
    3aa806844a03442c00769b83e99970be70fbef03735ff898f4811dd03b9f5ee5)
pin(stb 5c20573
    https://github.com/nothings/stb 5c205738c191bcb0abc65c4febfa9bd25ff35234
    libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
    a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74)
# Debian 12's version. Debian 13 follows Expat's releases, so its archives soon leave the pool. A
# game gives Expat only its own maps.
pin(expat 2.5.0
    https://github.com/libexpat/libexpat 654d2de0da85662fcc7644a7acd7c2dd2cfb21f0
    e/expat/expat_2.5.0.orig.tar.gz
    ab00ee05c7067fd10a35c5d2a4922ebba746ddd50ff83b79c828da17bbdf1757)
# dr_mp3 0.6.33, as SDL_mixer 2.6.2 bundles it. Debian has no package of it, and SDL_mixer 2.8 has
# dropped it.
pin(dr_mp3 2.6.2
    https://github.com/libsdl-org/SDL_mixer 75f318100d220e236c4fcc5a3d0c9ba33d064f3f
    libs/libsdl2-mixer/libsdl2-mixer_2.6.2+dfsg.orig.tar.xz
    648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072)
# cgltf 1.14, as meshoptimizer 0.22 bundles it. Debian has no package of it.
pin(cgltf 0.22
    https://github.com/zeux/meshoptimizer 4affad044571506a5724c9a6f15424f43e86f731
    m/meshoptimizer/meshoptimizer_0.22+dfsg.orig.tar.xz
    eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470)
pin(giflib 5.2.2
    https://git.code.sf.net/p/giflib/code 44241952659c5db27da3d9db85d910c2b6904216
    g/giflib/giflib_5.2.2.orig.tar.gz
    be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb)
pin(cmocka 1.1.7
    https://gitlab.com/cmocka/cmocka a01cc69ee9536f90e57c61a198f2d1944d3d4313
    c/cmocka/cmocka_1.1.7.orig.tar.xz
    810570eb0b8d64804331f82b29ff47c790ce9cd6b163e98d47a4807047ecad82)
