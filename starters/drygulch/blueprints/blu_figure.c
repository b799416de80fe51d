// The body of every person: a torso, with a head, a hat and four limbs that clips can pose.
#include "blueprints/blueprints.h"

static void part(Builder builder, Part which, vec3s rest, Render render)
{
    animate(builder, which, rest, CLIP_IDLE);
    add_Render(builder, render);
    cull(builder, HAS_RENDER | HAS_ANIMATE);
}

static void limb(Builder body, Part which, vec3s rest, Outfit outfit)
{
    const bool is_arm = which == PART_LEFT_ARM || which == PART_RIGHT_ARM;
    const Color cloth = is_arm ? outfit.shirt : outfit.trousers;
    CHILD (body, joint) {
        part(joint, which, rest,
             (Render){MODEL_LIMB, .palette = {cloth, is_arm ? outfit.skin : INK},
                      .xray = outfit.xray});
        if (which == PART_RIGHT_ARM && outfit.weapon != WEAPON_NONE) {
            CHILD (joint, weapon) {
                ADD(weapon, Transform, {0, -2.8f, 0}, rotation_degrees(90, 0, 0));
                prop(weapon,
                     (Render){MODEL_WEAPON, outfit.weapon, .xray = outfit.xray, .no_shadow = true});
            }
        }
    }
}

void figure(Builder person, Outfit outfit)
{
    CHILD (person, body) {
        ADD(body, Transform, .scale = glms_vec3_broadcast(outfit.size));
        part(body, PART_BODY, VEC3(0, 2.75f * outfit.size, 0),
             (Render){MODEL_TORSO, outfit.torso,
                      .palette = {outfit.shirt, outfit.coat, outfit.trim}, .xray = outfit.xray});
        limb(body, PART_LEFT_ARM, VEC3(2.7f, 2.6f, 0), outfit);
        limb(body, PART_RIGHT_ARM, VEC3(-2.7f, 2.6f, 0), outfit);
        limb(body, PART_LEFT_LEG, VEC3(1, 0.25f, 0), outfit);
        limb(body, PART_RIGHT_LEG, VEC3(-1, 0.25f, 0), outfit);

        CHILD (body, head) {
            part(head, PART_HEAD, VEC3(0, 3, 0),
                 (Render){MODEL_HEAD, outfit.face,
                          .palette = {outfit.skin, outfit.hair, outfit.trim}, .xray = outfit.xray});
            CHILD (head, crown) {
                animate(crown, PART_HAT, VEC3(0, 3.9f, -0.4f), CLIP_IDLE);
                cull(crown, HAS_ANIMATE);
                CHILD (crown, hat) { // Pushed back, so that the camera sees under the brim.
                    ADD(hat, Transform, .rotation = rotation_degrees(-17, 0, 0));
                    prop(hat, (Render){MODEL_HAT, .xray = outfit.xray});
                }
            }
        }
    }
    figure_set_hat(person.world, built(person), outfit.hat);
}

void figure_set_hat(World *world, Entity person, Headwear hat)
{
    EACH_IN_TREE (world, e, person) {
        Render *render = &world->render[e];
        if (render->model == MODEL_HAT) {
            render->variant = hat.shape;
            render->palette[0] = hat.felt;
            render->palette[1] = hat.band;
        }
    }
}

void walker(Builder person, Layer layer, vec3s facing)
{
    transform_set_rotation(person.world, built(person), rotation_facing(facing));
    ADD(person, Aim, 0);
    ADD(person, Move, 0);
    ADD(person, Navigate, 0);
    ADD(person, Collide, WALKER, .layer = layer, .dynamic = true,
        .blocked_by = LAYER_WALL | LAYER_FENCE | LAYER_HERO | LAYER_ENEMY | LAYER_FOLK);
}
