// virtual:#bindings
function createBindings(TextDecoder2) {
  function attackers(square2, by) {
    const ret = wasm.attackers(square2, by);
    return ret >>> 0;
  }
  function board_bytes() {
    wasm.board_bytes();
  }
  function bytes_address() {
    const ret = wasm.bytes_address();
    return ret >>> 0;
  }
  function can_mate(color2, nodes) {
    const ret = wasm.can_mate(color2, nodes);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  function captured2(code) {
    const ret = wasm.captured(code);
    return ret;
  }
  function captures() {
    const ret = wasm.captures();
    return ret >>> 0;
  }
  function checkers() {
    const ret = wasm.checkers();
    return ret >>> 0;
  }
  function command_set(comments, kind, values) {
    let deferred4_0;
    let deferred4_1;
    try {
      const val3 = +kind;
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayF64ToWasm0(values, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 8, 8);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.command_set(ptr0, len0, val3, ptr1, len1);
      deferred4_0 = ret[0];
      deferred4_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
  }
  function comment_in_pawns(comment, unit) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +unit;
      const ptr0 = passArray8ToWasm0(comment, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.comment_in_pawns(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function comment_singles(comment) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray8ToWasm0(comment, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.comment_singles(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function comments_stored_unit(comments) {
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.comments_stored_unit(ptr0, len0);
    return ret;
  }
  function compat_describe(code, with_before) {
    const ret = wasm.compat_describe(code, with_before);
    return ret >>> 0;
  }
  function compat_fen() {
    const ret = wasm.compat_fen();
    return ret >>> 0;
  }
  function compat_find(from, to, promotion) {
    const ret = wasm.compat_find(from, to, promotion);
    return ret;
  }
  function compat_hash(passed, is_from_fen) {
    const ret = wasm.compat_hash(passed, is_from_fen);
    return BigInt.asUintN(64, ret);
  }
  function compat_lacks_material() {
    const ret = wasm.compat_lacks_material();
    return ret !== 0;
  }
  function compat_list(from, to, role, as_san) {
    const ret = wasm.compat_list(from, to, role, as_san);
    return ret >>> 0;
  }
  function compat_names_chess960(length) {
    const ret = wasm.compat_names_chess960(length);
    return ret === 16777215 ? void 0 : ret !== 0;
  }
  function compat_play(code) {
    const ret = wasm.compat_play(code);
    return ret;
  }
  function compat_put(square2, color2, role) {
    wasm.compat_put(square2, color2, role);
  }
  function compat_read_fen(length, chess960) {
    wasm.compat_read_fen(length, isLikeNone(chess960) ? 16777215 : chess960 ? 1 : 0);
  }
  function compat_repeats() {
    const ret = wasm.compat_repeats();
    return ret !== 0;
  }
  function compat_set_rights(rights) {
    wasm.compat_set_rights(rights);
  }
  function compat_status() {
    const ret = wasm.compat_status();
    return ret >>> 0;
  }
  function compat_take_back(code) {
    wasm.compat_take_back(code);
  }
  function diagram(flipped) {
    const ret = wasm.diagram(flipped);
    return ret >>> 0;
  }
  function divide(depth) {
    const ret = wasm.divide(depth);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  function drop_squares(code) {
    const ret = wasm.drop_squares(code);
    return ret >>> 0;
  }
  function en_passant() {
    const ret = wasm.en_passant();
    return ret >>> 0;
  }
  function ending2(repetitions2, claim_draw, dead_position, out_of_time, resigned, nodes) {
    const ret = wasm.ending(repetitions2, claim_draw, dead_position, out_of_time, resigned, nodes);
    return ret === Number.MAX_SAFE_INTEGER ? void 0 : ret;
  }
  function epd_operations(length, rules_index, variant) {
    const ret = wasm.epd_operations(length, rules_index, variant);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  function evaluation_get(comments, unit) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +unit;
      const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.evaluation_get(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function explain_code(code) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_code(code);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function explain_squares(from, to, promotion) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_squares(from, to, promotion);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function explain_text(length, language) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.explain_text(length, language);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function fen(style) {
    const ret = wasm.fen(style);
    return ret >>> 0;
  }
  function find_code(code, allow_null) {
    const ret = wasm.find_code(code, allow_null);
    return ret;
  }
  function find_squares(from, to, promotion) {
    const ret = wasm.find_squares(from, to, promotion);
    return ret;
  }
  function find_text(length, allow_null, language) {
    const ret = wasm.find_text(length, allow_null, language);
    return ret;
  }
  function gives_check(code) {
    const ret = wasm.gives_check(code);
    return ret;
  }
  function has_mating_material(color2) {
    const ret = wasm.has_mating_material(color2);
    return ret !== 0;
  }
  function inspect_fen(length, rules_index, variant) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.inspect_fen(length, rules_index, variant);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function is_check() {
    const ret = wasm.is_check();
    return ret !== 0;
  }
  function is_checkmate() {
    const ret = wasm.is_checkmate();
    return ret !== 0;
  }
  function is_dead() {
    const ret = wasm.is_dead();
    return ret !== 0;
  }
  function is_insufficient_material() {
    const ret = wasm.is_insufficient_material();
    return ret !== 0;
  }
  function is_promotion(from, to) {
    const ret = wasm.is_promotion(from, to);
    return ret !== 0;
  }
  function is_simd() {
    const ret = wasm.is_simd();
    return ret !== 0;
  }
  function is_stalemate() {
    const ret = wasm.is_stalemate();
    return ret !== 0;
  }
  function legal_moves() {
    const ret = wasm.legal_moves();
    return ret >>> 0;
  }
  function load2() {
    wasm.load();
  }
  function make(code, allow_null) {
    const ret = wasm.make(code, allow_null);
    return ret;
  }
  function move_squares(code) {
    wasm.move_squares(code);
  }
  function moves_address() {
    const ret = wasm.moves_address();
    return ret >>> 0;
  }
  function outcome2(repetitions2, claim_draw, dead_position) {
    const ret = wasm.outcome(repetitions2, claim_draw, dead_position);
    return ret;
  }
  function perft(depth, bulk) {
    const ret = wasm.perft(depth, bulk);
    return ret[0] === 0 ? void 0 : ret[1];
  }
  function pgn_aim() {
    wasm.pgn_aim();
  }
  function pgn_close(handle) {
    const ret = wasm.pgn_close(handle);
    var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v1;
  }
  function pgn_feed(handle, chunk, is_text) {
    const val2 = +handle;
    const val3 = +is_text;
    const ptr0 = passArray8ToWasm0(chunk, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_feed(val2, ptr0, len0, val3);
    var v4 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v4;
  }
  function pgn_find(moves) {
    const ptr0 = passArray16ToWasm0(moves, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_find(ptr0, len0);
    return ret === Number.MAX_SAFE_INTEGER ? void 0 : ret;
  }
  function pgn_keys(moves) {
    const ptr0 = passArray16ToWasm0(moves, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_keys(ptr0, len0);
    let v2;
    if (ret[0] !== 0) {
      v2 = getArrayU64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    }
    return v2;
  }
  function pgn_open(tags_only, language, encoding, limits, searches) {
    const val2 = +tags_only;
    const val3 = +language;
    const val4 = +encoding;
    const val5 = +searches;
    const ptr0 = passArray32ToWasm0(limits, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.pgn_open(val2, val3, val4, ptr0, len0, val5);
    return ret >>> 0;
  }
  function pgn_time_control(length) {
    const ret = wasm.pgn_time_control(length);
    let v1;
    if (ret[0] !== 0) {
      v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    }
    return v1;
  }
  function pgn_unfold(tape, comments) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray16ToWasm0(tape, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 2, 2);
      }
      throw e;
    }
    const ret = wasm.pgn_unfold(ptr0, len0, ptr1, len1);
    var v3 = getArrayU32FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v3;
  }
  function pgn_write(tags, tape, comments, settings) {
    let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
    try {
      ptr0 = passArray8ToWasm0(tags, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray16ToWasm0(tape, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      len2 = WASM_VECTOR_LEN;
      ptr3 = passArray32ToWasm0(settings, wasm.__wbindgen_malloc);
      len3 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr3) {
        wasm.__wbindgen_free(ptr3, len3 * 4, 4);
      }
      if (ptr2) {
        wasm.__wbindgen_free(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 2, 2);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.pgn_write(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3);
    let v5;
    if (ret[0] !== 0) {
      v5 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v5;
  }
  function pin(color2, index) {
    const ret = wasm.pin(color2, index);
    return ret >>> 0;
  }
  function polyglot_key() {
    const ret = wasm.polyglot_key();
    return BigInt.asUintN(64, ret);
  }
  function premove_targets(from) {
    const ret = wasm.premove_targets(from);
    return ret >>> 0;
  }
  function read_fen(length, rules_index, strict) {
    const ret = wasm.read_fen(length, rules_index, strict);
    return ret !== 0;
  }
  function read_setup(turn, en_passant2, halfmoves, fullmoves, chess960, strict) {
    const ret = wasm.read_setup(turn, en_passant2, halfmoves, fullmoves, chess960, strict);
    return ret !== 0;
  }
  function read_start(white, black) {
    wasm.read_start(white, black);
  }
  function repetitions(history) {
    const ptr0 = passArray32ToWasm0(history, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.repetitions(ptr0, len0);
    return ret >>> 0;
  }
  function san(code, language) {
    const ret = wasm.san(code, language);
    return ret >>> 0;
  }
  function san_line(codes, language) {
    let deferred3_0;
    let deferred3_1;
    try {
      const val2 = +language;
      const ptr0 = passArray16ToWasm0(codes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.san_line(ptr0, len0, val2);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function save() {
    wasm.save();
  }
  function setup_fen(turn, en_passant2, halfmoves, fullmoves, chess960) {
    const ret = wasm.setup_fen(turn, en_passant2, halfmoves, fullmoves, chess960);
    return ret >>> 0;
  }
  function shapes_get(comments, kind) {
    const val2 = +kind;
    const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.shapes_get(ptr0, len0, val2);
    var v3 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v3;
  }
  function shared_constants() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.shared_constants();
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function snapshot_address() {
    const ret = wasm.snapshot_address();
    return ret >>> 0;
  }
  function spell_naming(naming) {
    const ret = wasm.spell_naming(naming);
    return ret >>> 0;
  }
  function take_error() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.take_error();
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  function text_get(comments) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.text_get(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function text_set(comments, words) {
    let deferred3_0;
    let deferred3_1;
    try {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArray8ToWasm0(comments, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArray8ToWasm0(words, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.text_set(ptr0, len0, ptr1, len1);
      deferred3_0 = ret[0];
      deferred3_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  function time_get(length, kind) {
    const ret = wasm.time_get(length, kind);
    return ret;
  }
  function uci(code, chess960) {
    const ret = wasm.uci(code, chess960);
    return ret >>> 0;
  }
  function uci_position(codes) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr0 = passArray16ToWasm0(codes, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.uci_position(ptr0, len0);
      deferred2_0 = ret[0];
      deferred2_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function unmake(first, second) {
    wasm.unmake(first, second);
  }
  function __wbg_get_imports() {
    const import0 = {
      __proto__: null,
      __wbindgen_init_externref_table: function() {
        const table = wasm.__wbindgen_externrefs;
        table.set(0, void 0);
        table.set(1024, void 0);
        table.set(1025, null);
        table.set(1026, true);
        table.set(1027, false);
      }
    };
    return {
      __proto__: null,
      "./core_bg.js": import0
    };
  }
  function getArrayF64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
  }
  function getArrayU64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getBigUint64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
  }
  var cachedBigUint64ArrayMemory0 = null;
  function getBigUint64ArrayMemory0() {
    if (cachedBigUint64ArrayMemory0 === null || cachedBigUint64ArrayMemory0.byteLength === 0) {
      cachedBigUint64ArrayMemory0 = new BigUint64Array(wasm.memory.buffer);
    }
    return cachedBigUint64ArrayMemory0;
  }
  var cachedFloat64ArrayMemory0 = null;
  function getFloat64ArrayMemory0() {
    if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
      cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
    }
    return cachedFloat64ArrayMemory0;
  }
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
  }
  var cachedUint16ArrayMemory0 = null;
  function getUint16ArrayMemory0() {
    if (cachedUint16ArrayMemory0 === null || cachedUint16ArrayMemory0.byteLength === 0) {
      cachedUint16ArrayMemory0 = new Uint16Array(wasm.memory.buffer);
    }
    return cachedUint16ArrayMemory0;
  }
  var cachedUint32ArrayMemory0 = null;
  function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
      cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
  }
  var cachedUint8ArrayMemory0 = null;
  function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
      cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
  }
  function isLikeNone(x) {
    return x === void 0 || x === null;
  }
  function passArray16ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 2, 2) >>> 0;
    getUint16ArrayMemory0().set(arg, ptr / 2);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArray32ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 4, 4) >>> 0;
    getUint32ArrayMemory0().set(arg, ptr / 4);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArray8ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 1, 1) >>> 0;
    getUint8ArrayMemory0().set(arg, ptr / 1);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArrayF64ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 8, 8) >>> 0;
    getFloat64ArrayMemory0().set(arg, ptr / 8);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  var cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
  cachedTextDecoder.decode();
  const MAX_SAFARI_DECODE_BYTES = 2146435072;
  var numBytesDecoded = 0;
  function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
      cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
      cachedTextDecoder.decode();
      numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
  }
  var WASM_VECTOR_LEN = 0;
  var wasmModule2;
  var wasmInstance;
  var wasm;
  function __wbg_finalize_init(instance2, module) {
    wasmInstance = instance2;
    wasm = instance2.exports;
    wasmModule2 = module;
    cachedBigUint64ArrayMemory0 = null;
    cachedFloat64ArrayMemory0 = null;
    cachedUint16ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
  }
  function initSync(module) {
    if (wasm !== void 0) return wasm;
    if (module !== void 0) {
      if (Object.getPrototypeOf(module) === Object.prototype) {
        ({ module } = module);
      } else {
        console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
      }
    }
    const imports = __wbg_get_imports();
    if (false) {
      module = new WebAssembly.Module(module);
    }
    const instance2 = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance2, module);
  }
  return {
    attackers,
    board_bytes,
    bytes_address,
    can_mate,
    captured: captured2,
    captures,
    checkers,
    command_set,
    comment_in_pawns,
    comment_singles,
    comments_stored_unit,
    compat_describe,
    compat_fen,
    compat_find,
    compat_hash,
    compat_lacks_material,
    compat_list,
    compat_names_chess960,
    compat_play,
    compat_put,
    compat_read_fen,
    compat_repeats,
    compat_set_rights,
    compat_status,
    compat_take_back,
    diagram,
    divide,
    drop_squares,
    en_passant,
    ending: ending2,
    epd_operations,
    evaluation_get,
    explain_code,
    explain_squares,
    explain_text,
    fen,
    find_code,
    find_squares,
    find_text,
    gives_check,
    has_mating_material,
    initSync,
    inspect_fen,
    is_check,
    is_checkmate,
    is_dead,
    is_insufficient_material,
    is_promotion,
    is_simd,
    is_stalemate,
    legal_moves,
    load: load2,
    make,
    move_squares,
    moves_address,
    outcome: outcome2,
    perft,
    pgn_aim,
    pgn_close,
    pgn_feed,
    pgn_find,
    pgn_keys,
    pgn_open,
    pgn_time_control,
    pgn_unfold,
    pgn_write,
    pin,
    polyglot_key,
    premove_targets,
    read_fen,
    read_setup,
    read_start,
    repetitions,
    san,
    san_line,
    save,
    setup_fen,
    shapes_get,
    shared_constants,
    snapshot_address,
    spell_naming,
    take_error,
    text_get,
    text_set,
    time_get,
    uci,
    uci_position,
    unmake
  };
}

// js/core/errors.ts
var ChessError = class extends Error {
  constructor(code, message, details) {
    super(message);
    for (const name of ["line", "column"]) Reflect.deleteProperty(this, name);
    Object.assign(this, details, { name: "ChessError", code });
  }
  /** The name, code, message and details as plain data. `JSON.stringify` calls it. */
  toJSON() {
    const { name, code, message, reason, candidates, field, rank, square: square2, line, column, token } = this;
    const details = Object.entries({
      reason,
      candidates: candidates?.slice(),
      field,
      rank,
      square: square2,
      line,
      column,
      token
    });
    return { name, code, message, ...Object.fromEntries(details.filter(([, value]) => value !== void 0)) };
  }
};
function parseError(json) {
  return fromData(JSON.parse(json));
}
function fromData({ code, message, ...details }) {
  return new ChessError(code, message, details);
}

// js/generated/constants.ts
const TEXT_CAPACITY = 4100;
const MAX_MOVES = 708;
const SNAPSHOT_BYTES = 56;
const SNAPSHOT_ROLE_PLANES = 0;
const SNAPSHOT_COLORS = 24;
const SNAPSHOT_PLIES = 40;
const SNAPSHOT_HALFMOVES = 44;
const SNAPSHOT_CASTLING = 46;
const SNAPSHOT_PASSED = 48;
const SNAPSHOT_TURN = 49;
const SNAPSHOT_CHESS960 = 50;
const SNAPSHOT_SPARE = 52;
const MAX_FULLMOVES = 999999999;
const MOVE_MASK = 32767;
const ROLES = ["p", "n", "b", "r", "q", "k"];
const COLORS = ["w", "b"];
const NULL_MOVE = 28672;
const REASONS = ["checkmate", "stalemate", "insufficient-material", "fivefold-repetition", "seventy-five-moves", "dead-position", "threefold-repetition", "fifty-moves", "timeout", "timeout-draw", "resignation", "resignation-draw", "variant-end"];
const NOBODY = 2;
const LANGUAGES = ["en", "cs", "da", "nl", "et", "fi", "fr", "de", "hu", "is", "it", "no", "pl", "pt", "ro", "ru", "es", "sv", "figurine"];
const DEFAULT_MATE_NODES = 1e5;
const DEFAULT_ENDING_NODES = 1e6;
const SETUP_BLACK = 8;
const SETUP_CASTLING = 16;
const COMPAT_NO_SQUARE = 64;
const COMPAT_NO_ROLE = 6;
const COMPAT_LONGEST_MOVE = 4096;
const COMPAT_SAN_SLOT = 8;
const COMPAT_MOVE_FACTS = 9;
const COMPAT_MOVE_FLAGS = ["n", "c", "b", "e", "np", "cp", "k", "q", "-"];
const COMPAT_IN_CHECK = 16;
const COMPAT_FIFTY_MOVES = 32;
const BATCH_FLAGS = ["only-moves", "chess960", "tags-only", "cut-short", "start-refused", "counts-pawns", "range"];
const TAPE_OPEN = 32768;
const TAPE_CLOSE = 32769;
const TAPE_COMMENT = 32770;
const TAPE_NAG = 33024;
const TAPE_TERMINATOR = 0;
const PGN_ENCODINGS = ["utf-16", "utf-8", "utf-16le", "utf-16be", "windows-1252"];
const PGN_LONGEST_GAME = 1073741824;
const COMMON_NAMINGS = 18432;
const COMMANDS = ["clk", "emt", "eval", "cal", "csl"];
const SHAPE_COLORS = ["green", "red", "yellow", "blue"];
const EVALUATION_UNITS = ["pawns", "centipawns"];
const NAG_SYMBOLS = ["", "!", "?", "!!", "??", "!?", "?!", "\u25A1", "\u25A1", "", "=", "=", "=", "\u221E", "\u2A72", "\u2A71", "\xB1", "\u2213", "+\u2212", "\u2212+", "+\u2212\u2212", "\u2212\u2212+", "\u2A00", "\u2A00", "", "", "\u25CB", "\u25CB", "", "", "", "", "\u27F3", "\u27F3", "", "", "\u2191", "\u2191", "", "", "\u2192", "\u2192", "", "", "=/\u221E", "=/\u221E", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "\u21C6", "\u21C6", "", "", "", "", "\u2A01", "\u2A01", "\u2206", "\u2207", "\u2313", "\u2264", "", "RR", "N", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "\u21D4", "\u21D7", "", "\u27EB", "\u27EA", "", "\u22A5", "", "", "", "", "", "", "", "", "", ""];

// virtual:#source
var source = { embedded: "(}4}F}@)((()}m*O}3*}R}R(}3+}R}R}R(}3*}R}R)}R}3)}R(}3+}R}R}R)}R}3,}R}R}R}R(}3)}R)}R}3(*}R}R}3()}R}3-}R}R}R}R}R(}3,}R}R}R}R)}R}3((}3.}R}R}R}R}R}R(}3+}R}R}R*}R}R}3*}R}R*}R}R}3.}R}R}R}R}R}R)}R}3*}R}R)}Q}3-}R}R}R}R}R)}R}3)}R*}R}R}3,}R}R}R}R*}R}R}3+}R}R}R)}Q}3)}R)}Q}3*}R}R)}O}3(*}R}O}3-}R}R}R}R}R*}R}R}3.}R}R}R}R}R}R)}O}3*}R}R*}R}O}31}R}R}R}R}R}R}R}R}R(}30}R}R}R}R}R}R}R}R*}R}R}3()}Q}3,}R}R}Q}R)}Q}3+}R}Q}R)}Q}3+}R}Q}R)}R}3,}Q}R}R}R)}R}3*}Q}R)}R}3+}R}R}Q)}R}30}R}R}R}R}R}Q}R}R(}3/}R}R}R}R}R}R}R)}R}3)}Q)}R*X)4VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(3+~]+~[+**)(*()+)-(****,,,,,)*(***,,2(*)(****(1(*((*(((*..*2)*3(++++++++--441)1)((()))3+*30)6.004@-5)6**0,802..)(0+0+,-+(++++++++++++++2))++1--).(:.0A)5-5(:-5)6.*,,..)50000*00))03*,+0,)B3(:1;>)67(:1;CD*E.<)-(*7,*,,08.*)(.*F)=-,*2.*,0-(((2)((((*1(-4-,()47*)-)-(--(*(*-))--)42)8GH,,-)*))*.0,).,.I)JK*)(*8..8.2))-)1-**)(,2--)+((+).-((-,,979.1(-*))(()L(()(**)-)-*...)11-M11(1****))()9))-<)-))))))+)+91()1)()7()*<(*)*)==++(+4-1.((-)2)+,+,0(*)4))((-)-(((+N(,7(**(**()*-539-5+/0.++)3+/)61;>*)6(,1*}C)``}B(}W0-+)(9.A+}R)i}S}S~<(3}R(i~d~D~>(3}R(i}{~f~>(3/~d2}1.}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F(y3}5}B}4}E}7}2}5}L}G}8}F(z5}5}L}G}8}F}2}4}7}7}E}8}F}F({0}6}4}A}2}@}4}G}8(}(0}6}4}C}G}H}E}8}7(})0}6}4}C}G}H}E}8}F(}*0}6};}8}6}>}8}E}F(}+3}6}B}@}@}4}A}7}2}F}8}G(}-8}6}B}@}@}8}A}G}2}<}A}2}C}4}J}A}F(}/7}6}B}@}@}8}A}G}2}F}<}A}:}?}8}F(}1<}6}B}@}@}8}A}G}F}2}F}G}B}E}8}7}2}H}A}<}G(}27}6}B}@}C}4}G}2}7}8}F}6}E}<}5}8(}32}6}B}@}C}4}G}2}9}8}A(}43}6}B}@}C}4}G}2}9}<}A}7(}53}6}B}@}C}4}G}2};}4}F};(}6=}6}B}@}C}4}G}2}?}4}6}>}F}2}@}4}G}8}E}<}4}?(}73}6}B}@}C}4}G}2}?}<}F}G(}8=}6}B}@}C}4}G}2}A}4}@}8}F}2}6};}8}F}Fa^X(}93}6}B}@}C}4}G}2}C}?}4}L(}:2}6}B}@}C}4}G}2}C}H}G(};7}6}B}@}C}4}G}2}E}8}4}7}2}9}8}A(}<6}6}B}@}C}4}G}2}E}8}C}8}4}G}F(}=9}6}B}@}C}4}G}2}F}8}G}2}E}<}:};}G}F(}>5}6}B}@}C}4}G}2}F}G}4}G}H}F(}?8}6}B}@}C}4}G}2}G}4}>}8}2}5}4}6}>(}@/}7}<}4}:}E}4}@(}\\).}7}<}I}<}7}8(}^)4}7}E}B}C}2}F}D}H}4}E}8}F(}_)2}8}A}2}C}4}F}F}4}A}G(}`).}8}A}7}<}A}:(}a)6}8}C}7}2}B}C}8}E}4}G}<}B}A}F(}c)6}8}I}4}?}H}4}G}<}B}A}2}:}8}G(}e)4}8}K}C}?}4}<}A}2}6}B}7}8(}g)7}8}K}C}?}4}<}A}2}F}D}H}4}E}8}F(}i)4}8}K}C}?}4}<}A}2}G}8}K}G(}k)+}9}8}A(}l)1}9}<}A}7}2}6}B}7}8(}m)4}9}<}A}7}2}F}D}H}4}E}8}F(}n)1}9}<}A}7}2}G}8}K}G(}o)3}:}<}I}8}F}2}6};}8}6}>(}p);};}4}F}2}@}4}G}<}A}:}2}@}4}G}8}E}<}4}?(}q)3}<}A}F}C}8}6}G}2}9}8}A(}s)0}<}F}2}6};}8}6}>(}t)4}<}F}2}6};}8}6}>}@}4}G}8(}u)/}<}F}2}7}8}4}7(}v)@}<}F}2}<}A}F}H}9}9}<}6}<}8}A}G}2}@}4}G}8}E}<}4}?(}w)4}<}F}2}C}E}B}@}B}G}<}B}A(}x)/}<}F}2}F}<}@}7(}y)4}<}F}2}F}G}4}?}8}@}4}G}8(}z)3}?}8}:}4}?}2}@}B}I}8}F(}}),}?}B}4}7(}~),}@}4}>}8(~()4}@}B}I}8}2}F}D}H}4}E}8}F(~*)5}@}B}I}8}F}2}4}7}7}E}8}F}F(~+)/}B}H}G}6}B}@}8(~,)-}C}8}E}9}G(~.)/}C}:}A}2}4}<}@(~/)1}C}:}A}2}6}?}B}F}8(~1)0}C}:}A}2}9}8}8}7(~3)0}C}:}A}2}9}<}A}7(~4)0}C}:}A}2}>}8}L}F(~6)0}C}:}A}2}B}C}8}A(~7)8}C}:}A}2}G}<}@}8}2}6}B}A}G}E}B}?(~9)2}C}:}A}2}H}A}9}B}?}7(~;)1}C}:}A}2}J}E}<}G}8(~=)+}C}<}A(~>)4}C}B}?}L}:}?}B}G}2}>}8}L(~?)7}C}E}8}@}B}I}8}2}G}4}E}:}8}G}F(~@)0}E}8}4}7}2}9}8}A(~8+2}E}8}4}7}2}F}8}G}H}C(~9+2}E}8}4}7}2}F}G}4}E}G(~:+3}E}8}C}8}G}<}G}<}B}A}F(~;++}F}4}A(~B+0}F}4}A}2}?}<}A}8(~D+,}F}4}I}8(~E+1}F}8}G}H}C}2}9}8}A(~F+2}F};}4}C}8}F}2}:}8}G(~H+8}F};}4}E}8}7}2}6}B}A}F}G}4}A}G}F(~J+8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(~K+4}F}C}8}?}?}2}A}4}@}<}A}:(~L+2}G}4}>}8}2}8}E}E}B}E(~R+0}G}8}K}G}2}:}8}G(~T+0}G}8}K}G}2}F}8}G(~V+0}G}<}@}8}2}:}8}G(~W++}H}6}<(~X+4}H}6}<}2}C}B}F}<}G}<}B}A(~Z+.}H}A}@}4}>}8(~[+7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(]9}2}2}J}5}<}A}7}:}8}A}2}@}4}?}?}B}6(^8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G((1p)(i)3_[-4A~j)~f*~]*~\\**-ZY@KM)L>~a)}B~1+X}]+~f*}D~.+}C}F:5}AB}V)<78B}E;6<79TWVU}W)QSRP,3_4)|2~u~G5~[+L(H)P*(H(P*(P*(J(P*,H(P*0H)P*,P*49,(3<(H(P*(H)H(P*,P*49*(3~u))0}RK(i8}>J+L(H(i~(}v~<(i~)}v~<(8/H+i6}=I1H+i8}=I2+hi(I-+hH-J,H*n,hH*,hH(H)H)H*}=8/3H(i~(}v~<(i~)}v~<(8/H+i8}=L(73H,i)}=I-H)H,}=J.U((J/U(~b}fjJ0m5(3H,,hH(H)H.8/3H.i)}=I)H*H,i}R}F}=I*H0i~q(n,hH+i~X~f~=}T+^(0H+H/i7}DU(~b}hjb(5H+H/i,}IU(~b}hjb(4H(H+i0}=H18/-H+H0b(7H+i~X(b(6H(H+i6}=H28/34(3(39(H(i~\\}i~>(~y(*(~y3*(38(H)H(P*(H(P*,8C3~4*).}RK(iX}>J*L(H*i(^*8H*j}S}S}S}S8_*0H)P*<I,H)P*8I+*hH)P*0J.5(H,,hH+H,}=+hH+U((i1}>J/i?s5*i)H/}Gi}n}S}S,}Dm5*H+i)}=I+H,i)}>J,5(3I+3i(I,3H*i<}=H)P*,H.i(8~-*H*iH}=J.H*P*@J)H*P*D8}[)H*i0}=J/i)H*P*LH*P*HJ-Ci(H*P*PH-C8:I-H*P*<H)i)i)8i*hH-m,hH.H+H,8}[)H/i)H*P*LH*P*HJ)Ci(H*P*PH)C8:m5)3i~l}_~>(i_H*iW}=i~\\}_~>(i}{}`~>(8}X)(3H(H*P*8^*0H(H*Q*0_*(H*iX}=L(3},)*}R*h*hH*H)}>J+H(P*(H(P*0J,}>s,hH(H,H+8nH(P*0I,4)3H)H*n5)3H+m5(H(P*,H,}=H)H+~x2((3H(H+H,}=^*03}:)-}RK(i8}>J)L(H)i,}=H(P*(J*H(P*,i0H*i)}GJ*H*i0uCJ*82H)P*,i)n,hH)P*0H)P*4I-8x(3H)P*0I+H(H*^*(H(H+^*,H)i8}=L(3}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8x(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)82H+P*,i)n,hH+P*0H+P*4I-8x(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8\\4)3i)H+8~<+3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(39(H(i~l}i~>(~y(*(~y3*(38(H)H(P*,H(P*08C3}_*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.i)i)8mH(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.8nH(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.81H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(38(H(i~x}`~>(H)H*8}S)38(H(i}c}i~>(H)H*8}S)3}+))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*i)i)8mH(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8nH(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*81H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3{))}RH*m,hH(i(^*0H(j}S}S}S}S8_*(73i)H*8~<+J+,hH(H+^*,H(H*^*(H*,hH+H)H*~x2((3H(H*^*073i)8x(3~v))+}RK(i8}>J*L(H(P*(I(*}RH)U(3i@}Dm,hH)P*(H(H)P*,P*89*(4)3H*i(^*4H)H*i4}=*}RH(i}S)w,hH(ig}Di}S}R}EI+H(i.}II)H(i}S8q,hH*H+b(5H*H)i~<)}Eb(4i*4*3H(i4}II,H)ig}Di}S}R}EI)H(i~{~{+u,hH*H+b(6H*H)b(5H*H,i~\\)}Eb(4i+4*3H*H+b(7H*H)b(6H*H,ig}Di}S}R}Eb(5H*H(i:}Ii}C}Eb(4i,4)3H*H(b(4i)38C3H*i8}=L(3}m+)5}RK(i8}>J.L(*hH)U(M5(H)P*,I/*hH)P*8J0H)P*0J4s5(H0H)P*4J*q5(H)i<}=J5H)U(@J-}=i)}>U((I2H-i-qI6+hH*H/}=I3*h*h*}RH0H*}>J,i/u,hi(I+i(H,m5)B+hi)H2H+H3}=U((n5*BH,H+i)}=J+o5(3H,I+i(4)3H.i0}=H2H3H,8}Z)H.P*4I+H.P*03i)n,hH)H*H+}=i)}=J*^*4H*H-q5*H*H4s5*H6m5)H/H*H-}>J+}=H5H-8~))5*H)P*DI,H)H*^*DH,H/}=I1H+H,}>I+4-3H)H0^*44+3i(H-i,i}o}v~<(8}Y)(3H*H0u5(33H)i)b(M*hH)U(Li)n,hH)P*HI*H)P*DI)4)3H)P*HJ*H)P*DJ)n5)3H)H/}=I1H*H)}>I+3H(H+^*,H(H1^*(H.i8}=L(35(H)i}Y}e~>(i@8C3A(H)P*(H)P*,H(P*(H(P*,8}S)3A(H)P*(i}_}b~>(i-H)P*,P*49,(3~M/)2}R*h*hH(P*0J2i}S}S}S~<)}Dm5(*h*h*h*hH2i}S}S}S}S)}D,hH(W)6J05)i(I*4*3H*i8w,hH*H)H)i+}=i}O}DJ1}>J.}=J0i+}DI-H)H1o,hH)I,+hH/H,T((i~;}Rr}=I/H,i)}=I,H.i)}=J.5(33H-,hH1H0i~x~{~{~{/}D}=I,+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(33H0i*}II.H+H/}=I/+hH1I0H.m5-i~<)H.H.i~<)wCJ3i+}DI-*hH3i*}GJ1i~l/}DJ+m,hi(I+4)3H+H0}=I4i(I+H0I,+hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i,}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i0}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i4}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i8}=J,H4o5(33H.H3}>I.H0H1}=I1H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/H-m5(3H-i*}GI-H0H3i~x)}Di*}G}=I,i(I++hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i,}=I,H-i,}>J-5(3H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/4,3H*m5+H)I,H*I++hH/H,T((i~;}Rr}=I/H,i)}=I,H+i)}>J+5(34+3H)H*}=I.i(I*H)I+H0I-+hH+J,H.n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H0H-}>I/3H/H(W)4J+w5(H+H/}>I0i(I,i(I.*h*h*hH2iE}Ii+}Di)}>6*()*3H0I.4)3H0i~z~{+}Di)}II.3H2i~{~{~{(}DI1H(P*,I-H(P*(I(+hH,i~{~{+}DH.i~{~{+}Dq,hi)I+H,i)}=I,H(H1H-P*89*(m5)4+33i)I+H(H)H*H-P*49,(5)H0H.}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H1H-P*89*(m5(34)3H(P*(H)H*H(P*,P*49,(I+3H+3~Z+*0}R)}QiSi}S}S~@(H(P*0J+i}S}S}S)}DJ,CI1H+i}S}S}S,}Di?}II2*hH,i=}IH*}=J,H(W)4J/q,h*h*hH+i}S}S}S0}Dm,hH/H,}>I/i(I,*h*h*hH+iE}Ii+}Di)}>6+()(*3H/I,4)3H/i~z~{+}Di)}II,3H+i~{~{~{(}DI0H(P*,I.H(P*(I(+hH-i~{~{+}DH,i~{~{+}Dw5*i)I+H-i)}=I-H(H0H.P*89*(m5(34,3H(H(Q*0J3}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I+H(P*(J.H(P*,J0H1H28E5+H/H,}>i~{~{+}DI,+hH-i~{~{+}DH,w5*H-i)}=I-H.iXH0P*89*(m5(34+3i)I+H(H.H1H28E5*H(H)H*H.P*49,(5*H/H,}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H0H.P*89*(m5(34*3H.H)H*H0P*49,(5)H(H3_*0i(73i)I+H(P*(J,H(P*,J(H1H28E5(H,H)H*H(P*49,(I+3H+3`(*hH*i}S}S~@(n5(H(H*H)P*89*(m5(i)73H+m,hi(73H(H+i(H)P*49,(3~s+)/}RH)P*,J-,hH)P*(I,+h*hH+i)}=I**}RH*H+H,}=U((J/~<J0i(v5(B*h*h*h*h*h*h*h*h*h*h*hH/U(~;}bji*}>6+()*43i}[}v~<(H*H,}=H*H-wCT((ihv53H+i*}=423i}[}v~<(H*H,}=H*H-wCT((I.H/i~\\)}>66)++++++++++++*+3i}[}v~<(H*H,}=H*H-wCT((I.H/i~l)}>6-,+++-+3H.i}3}Di}s}Ro504.3H.i}r}Rr5/4-3H0iG}=i~{)}Di4w,hH0i}Q}Di}Ao5/H.ihv5/4-3H.ihv5.4,3H0i7}=i~{)}Di*s5-H.ihv5-4*3H.i~l(}=i~{)}DiXw5,4)3H.i}b}Rr5+3i}[}v~<(H,H+i*}=J*}=H*H-wCT((i~;}Rr5*i}[}v~<(H,H+i+}=J*}=H*H-wCT((i~;}Rr5*H+i,}=4)3i}[}v~<(H,H+i*}=J*}=H*H-wCT((ihv5)H+i+}=3J+J*H-q5)33H(H+^*,H(H,^*(H)H-H*}>^*,H)H*H,}=^*(H(H*H+}>^*4H(H+H,}=^*073H(i(^*(3}z++,}R*}Q)}OK(iX}>J*L(i)I,*h*hH(P*(i)n,hH*H(P*,J+iG}I^*0H*i~H~B~<(i)H+i(pC^*,H*H+H+iG}HJ-}FH-}>^*8H*i)^*LH*i*^*DH*H*i8}=^*HH*H*i,}=^*@H)i~D}_~>(i~7}Y~<(H*i@}=8}S)m5)4*3H*i}RH(S+0J0}ll((((((},h}ul((((((~\\g}s~x/J.j~`(}SJ/}zH.j~{~{~{~{~;4})C^*(H*i,}=J-H.H/j~`(}Q}P}zi~`(8~0*H*H.j(zH0l((((((((}6}DJ+^*<H*i~H~B~<(i)H+C^*8H*i+^*TH*i)^*LH*i*^*DH*H-^*PH*H*^*HH*H*i8}=^*@H)i~D}_~>(i}T}Y~<(H*i@}=8}S)H*P*,H*P*0i)i)8i5)3i(I,H(P*8i)o5(H*H(P*<^*,H*i)^*DH*H*i,}=^*@H)i~D}_~>(i}r}Z~<(H*i@}=8}S)I,3H*iX}=L(H,3~N[*7}R+}QK(i~l,}>J+L(*h*h*h*h*hH(*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*U(XJ/i)}>i(H/i)sCi)}>6*)*(3H+i~t)}=H*i~D(~x2((H+U(~,*J)6+++-*3H*Q+0I;H*Q+(I:H(U(}k+m,hH(8~7*3H(P*~D+,hH+i~\\(}=H(i~<*}=iP~x2((H+i(^*}/H+j}T}S}S}S8_*|H+i~P~)~<(^*xH+i0b(}[)H(i~Q~)~<(iSH+i~L(}=8~B*8~?*3H(U(}c+i*n5<H+H(P*~d*^*~T+H+H(Q+}S+_+}k)H+H(~y(+}[+~y3+}s)H(Q+~t*H;z5<H(P*~T,J*m5<H(Q+~l*I<H(P*~P,J-H*i+}G}=I3H(i~D,}=P*(I/H(i~H,}=P*(I,+h*hH-P*,J0H-P*(J*}>J.i(H.H0uCi.n,hH*H,s50i.H,H*}>J.H.i.wCI.H*H/}=I2i(I*+hH*H.n5*H*i}}}}~<(}=I1H*H2}=H*i)}=I*U((H1U((n5(33H3H-i0}=J-o5)4>33H+i~D(}=H/H,H0i)}=8~I*H+ih}>H+P*pH+P*t8~m*H+P*hJ*m5<H+P*li)n,hH*U((iRn5=3H+i)^*}g,H+H+i~T+}=^*}c,H+i~t)}=i~k}t~<(H+i}c,}=8uH+i,b(~d)H+H;_+~D)H+H<_+~<)H+j)_+~4)H+H+P*}S*^*~0)H+H+P*~x)J*^*~,)H+H+Q+}k)_+~L)H+H+~y(+}s)~y3+~T)H+P*~t)H(i}S~*~<(iPH+i~,)}=i}{~*~<(i;8~E*8~?*H*i)i)8i4<3H(H*U((8~8*4<3H)i5n5)H(U(}k+m,hH(8~7*3H(P*~D+I,*h*h*hH)i0}>6*()*3H,m5:H(H,i)}=J,i}RH,C^*~D+4;3H,,hH(H,i)}>^*~D+4;3H(U(}k)5:H(i~?~(~<(iFH*i~]~(~<(i18~E*8~?*4:3H,59H)i2n5,H)i+o59H+P*~0*J,m59H+P*~4*I-H+H*~y(*8~y3*~0)H+H*~y(*H~y3*~@)H+U(}{*I0*}RH,i~d/w,hi*H-m5)B3H+i~L(}=H+i~,)}=iL~x2((H+H*P(\\^(}f,H+H*P(Y^*}c,H03I0H(H,^*~d*H(i~h*}=H+i~L(}=iL~x2((H(H0b(}c+H(H+P*}c,^(}d+H(H+P(}f,^(}g+H(U(}l)59H(H,H-H*8~=*493H(U(~H+56H(P*~<,J,H(P*~l.J)q,hH(P*~p.J)H+P*}W*J/H+P*~x)J1}=q5-H(i~L+}=H+P*}S*I)H+P*~t)I0H(H,i)}=^*~<,i(I,*hH1i.o5(H0]((H0i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H+iP}=H)H/8~m*H+P*PJ-m5(H-i(H-H+P*TJ28~j*CI,3H0H1H,H)H,CH2H/H,C8~G*H1i+o52i(I,+hH,i+o,hH,H0}=I-H,i~,}}~<(}=I3H,i)}=I,iHi(H-U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}DiHi(H3U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}Dn5)4433H/m50i(H/}>I.H)I,*h+hH,U((i1}>J-i?ui(i)H-}Gi}n}S}S,}DCm,hi(I2i(H.}>I-H.i)}=I3H)H/}=i)}>I.+hH.H2}=U((i1}>J4i?s5+i)H4}Gi}n}S}S,}Dm5+H2H3nH2i)}>I2m5(3433i)I2H,i)}=I,H.i)}=J.5(3i(I.423i(I3H-H2}=J.i(p5.i)I3i)H.8~<+J2m5.H.m51H2H,H.~x2((413i}q}~~<(iBH)i~4}~~<(i+H*8~D*453H(H(U(~H+H+U(~-*J)i6}Di2n}Eb(~H+H+H)b(x*hH)i2s5(i)H)}Gi}f0}Dm5(H*P*(H*P*,8~J*I13H(H1H(U(}n)}Eb(}n)H+H(i~d.}=^*~4)H+H+i~t)}=^*~0)H+H+i~L(}=^*~,)H(U(}k)59*hH(U(}l)i)n,hH)i-}>6/;)///)/)3H)i3s5(i)H)}Gi}S?}D5.3H(U(}k+i+n,hH(i~,+}=H*8~N*4:3H(H+i~,)}=8~<*H+i~t)}=8~;*493H(U(}k+56H(H*8~9*H(H(P*}O^*}w+H(H(P*}[)^*}s+483H*H,H,i~X}~~<(8}Y)(3H(H+Q*~0*_+}{+443i}W}~~<(iBH)i~/}|~<(i,H*8~D*403H38x(3H(H+i~,)}=8~<*8~?*433i(I.i)I23H+i~0)}=H*i8}=iP~x2((H(Q*~P+I:H(H.^*~T+H(P*~P+I4H(H2^*~P+H(P*~L+I3H(H.^*~L+H(i~X+}=H+i~,)}=iT~x2((H3i}S}S}S}S}Kn5(H:jH}[}zI5*}RH/m,hH)I,i(4)3i(H/}>I.H)H/}=I-H)I,*h+hH,U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH.i)}=I-H)H/}=i)}>I6i(I2+hH2H6}=U((i1}>J7i?s5+i)H7}Gi}n}S}S,}Dm5+H-H2nH2i)}>I2m5(3i(4+3H,i)}=I,H.i)}=J.5(3H-I,i(4)3H2H.}>3H5o5)H:}zH,H58~))H3H4i)i)8i5*3H1i/o50i(I,+hH,i/n5+H,H0}=I-H,i~/}}~<(}=I3H,i)}=I,iHi(H-U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}DiHi(H3U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}Dn5(3403H3H4i)i)8i3i~]}}~<(iKH*8~B*4)3*h*hH/m5(i(H/}>I1H)I,*h+hH,U((i1}>J-i?ui(i)H-}Gi}n}S}S,}DCm,hi(I.i(H1}>I-H1i)}=I0H)H/}=i)}>I3+hH.H3}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H.H0nH.i)}>I.m5(34+3i)I.H,i)}=I,H1i)}=J15(3i(I14*3i(I2*hH-H.}=J1i(p5(i)I2i)H18~<+J.m5(H1m5*H.H,H1~x2((4*3H28x(3i(I1i)I.3H+i~0)}=H*i8}=iP~x2((H(Q*}_,I:H(H1^*}c,H(P*}_,I0H(H.^*}_,H(P*}[,I,H(H1^*}[,H(i}g,}=H+i~,)}=iT~x2((H,i}S}S}S}S}Kn5-H+iH}=H:}zH:jH}[}z8~{*H+U(HI3H+U(II-H+i@}=H)H/8~{*H+U(AI)*h*hH-i,n5(H)i,n5(H+U(@H,H0i)i)8iH)H-o5)H3o5)4/3H,H0i)i)8iH-i,o5(H)i,n5.3i~6}}~<(iOH*8~B*38~?*3H(H*P*(H*P*,8~J*H(U(}n)}Eb(}n)4+3H(i)^*~D+H(i~<*}=H*i8}=iP~x2((3*h*h*hH(*}R*h*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*hH(U(}k+i)}>6,)(78A3H(i)b(}k+H(U(}X/I,H(U(}l+I-H+H+Q+~t)_*~4)H+i)^*~0)H+H-b(}c,H+H+i}c,}=^*~,)H+i~L(}=H+i~,)}=i*8pH+P*|I-H)i,n,hH+i8}=H(i~\\,}=J)H-H+P*}+J0H,i(8}\\*H+W)85*H+i0}=H)H-H0i/i(8}\\*H+W)05*3H+P*xH-i)i)8i3H(i~\\,}=I)H(P*}s)H(P*}[)J-H(P*}w)n}DI,H*U(`i*}>61),-/.1*+2?3i}w}x~<(i?H*i~7}x~<(iO8~E*I,H+P*xH-i)i)8i4<3H(H*8~9*4=3H(P*~D+J)H(P*~h.J,s54H(U(}S.m,hH(i~f~(~<(iVH*8~B*H*8~L*H(H)^*}o+H(i+c)}k+4=3H(i}S}S*8~>*4<3H(i}T}S*8~>*4;3H,H*P*hm}D57H(H-^*}w)H(i)^*}s)H(P*~D+m5.H(U(}S.5:i(I)*hH(i~*-}=U((5(H*U(`i+o5(H*P*hi*q5(i)i(H*i}i}y~<(ic8~E*I)3H)4/3H,H(P*~D+i(o}Em,hH*P*,i+o54H*P*(J,U((iUo54H,U()iUo54H,U(*iUo54H/i)}D54433H*P*,i+o53H*P*(J,U((iUo53H,U()iUo53H,U(*iUo53423H)8~U)j(z5)3H(H*U(a8~M*473H(H*U(b8~M*463H,52H*P*,,hH(i*b(}k+H(H*P*(U((b(}l+H(H*U(a8~M*463i(i(i~@~)~<(8}T)(3H(P*~D+m54H*P*dI)H*P*hJ*i)o,hH(H)H*8~K*453H)U((iRn54H(H)i)8~K*443H(i}{-}=P*(I,H(i~\\(}=P*(I-i(I)*hH(i~*-}=U((5(H,H-i)}=u5(H*U(Xi)}Dm5(H*U(`i+o5(H*P*di)o5(H*P*hm5(i~^}x~<(i\\H*8~B*I)3H)3J,50423H(P*~D+H(P*}o+w,hH(i~,+}=H*8~N*423H(P*~4+I*H(i(^*~4+H(P*~,+H(P*~0+I)H(j}S}S}S}S8_+~,+H(H)H*8~K**hH(U(}k+i+o5(H(U(}l+i)}Dm5(H(i}T}S*8~>*3H(i)b(}k+H)i)i)8i413H)i,o50H(i-b(}k+H+i~,)}=H(i~\\,}=H*H(U(}X/8~@*H+W)~,)i)o504,3H(i}k~)~<(iMH,i~9~)~<(i-H*8~D*8~?*4/3H)8~U)j(z5(i}S~\\)4)3H+i~,)}=H)H*H(U(}X/8~@*H+W)~,)5)H+W)~.)38~>*H(U(~I+i)o5,H(8~:*4,3H+P*~0)I,4)3H)H*H(U(}X/8~A*I,3H(H,H*8~;*4)3H(H;_+8H(H:_+0H(j)_+(H(H(P*~(*^*}S/H+i~t)}=H(i}{)}=J*i}k)~x2((H(i(^*~4*H(j}S}S}S}S~<(_+~,*H(j(_+}{*H(i*b(}s*H(i*b(~\\)*h*hH+U(~,*J0i*o,hH+U(~l*J3i*o5)3H+P*}W+I-4)3H+i}k+}=H*i`~x2((H+H(P(~`)^(}f+H+H(P(~])^*}c+H+i~T+}=H(i~d)}=i`~x2((H+H(P(}w*^(~O+H+H(P(}t*^*~L+H+P*~x*I,H+P*~t*I/H+P*}[+J*H+P*}S+n,hH+i}S+}=8a3H+P*}W+J-H*i+}G}=J.H,^*,H.H/^*(H+H*i)}=J,^*}[+i(I2i)I4*}R*hH,,hH,i+}GI/H-P*(I.H*,hH-i0}=I*H/i0}>i+}II1+hH.H*P*(J2H.H2qCI.H*i0}=I*H1i)}>J15(33H-H/}=I5i(I1H-I*+hH1H*i,}=P*(}=H*P*(}>i)}=I1H*i0}=I*H,i)}>J,5(3i(I**}R*h*hH1i(p5(i(H1mJ,5*Bi)I*i)H18~<+J4m5(H,5)H4i(H1~x3(4)3H*8x(3H13I2i(H.}>I6H-I/+hH/P*,J1H/P*(J*w,hH1H*}>I,H*H6}=I*+hH,,hH*H2w5-H*H4}=J7U((H7i)b((H,i)}>I,H*i)}=I*m5)4-33H1H.}>J*H2w5+H*H4}=J*U((H*i)b((5+3H/i0}=J/H5o5(33H2H4i)i)8ii~7~*~<(I,i~A(4)3H2H4i)i)8iH+P*~t*i)o5)H+P*~x*i*q5)H+i}k+}=H+i~T+}=i`~x2((H+H+P(~O+^(}f+H+H+P*~L+^*}c+i~^}x~<(I,H3I0i\\3I3H+i}c,}=H+i}k+}=i`~x2((H+H+P*}c+^(~E,H+H+P(}f+^(~H,H+H0b(~D,H0i)}D5(H+P*~8,J*H(P*}[)u,hH(H*^*}[)3H+P*~<,J*H(P*}Ou,hH(H*^*}O3*hH+P*~@,J*H(i}_)}=J/P*0J0s5(H/H*^*0H*H0n5(H0H*}>I0H/P*,H*i*}G}=I*+hH*P*(8}LH*i,}=I*H0i)}>J05(33H+i)^*~\\,H+H+i~4,}=^*~X,H+i~L,}=i~k}t~<(H+i~X,}=8ui@H,H38~G)H+P*~P,J,H+P*~T,H+P*}{,H+P*~(,8~C*I0H(P*}g)J*H(P*}_)n,hH/8c3H(P*}c)H*i*}G}=H0^*(H(i)b(}k)H(H*i)}=^*}g)H+P*~L,H,i)i)8i3H+P*}S+H-i,i08i*hH(P*}{+J/m5(H(P*~(+I,*hH(P*~T,J*m5(H(P*~P,J-H*i+}G}=I2H(i~D,}=P*(I3H(i~H,}=P*(I0*h+h*hH-P*,J.H-P*(J*}>J1i(H.H1wCi.n,hH*H0s5)i.H0H*}>J1H1i.wCI1H*H3}=I4i(I*+hH*H1n5,H*i}}}}~<(}=I5H*H4}=H*i)}=I*U((H5U((n5(33H-i0}=J-H2o5)4+33H*H0H0i~X}~~<(8}Y)(3H+i`}=H3H0H.i)}=8~I*H+P*`I**h*hH+P*dJ-6**()3H*U((J0iRn5)H0ign5)3H,i)n,hH/U((iRn5*3H,H-n,hH*H/H,8~))m5*3H+iX}=H*H-8~m**hH+P*XJ*m5(H+P*\\H,o5(H*H/H,8~))m5*3H(H/H,8~K*4)3H(i~L+}=i}}}}~<(i.H/H,8~G*3i(I2i(I4*hH(P*~@+J.m5(H(P*~<+I6H(i~t(}=P*(J0H(P*}OJ38~/*i~{)}D5(H+i(^*~h,H+j}S}S}S}S8_*~`,i)I4i)I,*hH3,}RH(i~p(}=I7H.i)nI9i(I5i(I-+hi(I/i)I8*hH3m5(i(I**h+hH*H0}=U((m5)H3H*i)}=J*o5(3H3I/4)3H*i)}=J/H3nI83i(I*H9m,hH.I,+hH*H,i)}IJ1H*}=J*H6H*i*}G}=P*(H-sCI*H,H1}>J,i)s5(33H/H0}=I,*hH-H6H*i*}G}=P*(o,hH0H/8~.*H+i~`,}=H0H,8/H5}EI54)3H+i~t)}=H0H/i(8~**H+P*~x)I0*h*hH+P*}S*J*H+P*~`,H+P*~h,J1}>s,hH+i~`,}=H1H*i)i)8mH+P*~h,I14)3H*m5)3H*m5(H+P*~d,H1}=H0H*~x2((3H+H*H1}=^*~h,H+P*~t)H0i)i)8i3H3H/}>I3H-H/}=I-H,I0H8m5(3H5i)}D5)H+P*~d,I,H+P*~`,-i(3H,i)i)8i4)3H(P*}GH(i~t(}=P*(i)i)8iH7H+P*~h,^*0H7H+Q*~`,_*(i(I43H(H4b(}m)+hH(H2}=J*i~@,}=J,P((I-H,H*i~d(}=J*P((^((H*H-^((H2i,}=J2i4o5(3H(H(Q+~t.j)}O_+~t.*h*h*hH(U(~I+i)}>6*(*)3H(U(}k)i)o5)3H(U(}W/m,hj(I;*hH(Q+(j)z5(H)P*(J*U((i)o5(H*Q+0J<H(Q+8}QI:H<H(Q+0}QI<j)I;3H(H:_+8H(H<_+0H(H;_+(H)P*,H(H)P*0P*89((4)3H(i)b(}l)H(i(^*}OH(i(^*}[)j(I;*hH(Q+(j)z5(H)P*(J*U((i)o5(H*Q+0J<H(Q+8}QI:H<H(Q+0}QI<j)I;3H(H:_+8H(H<_+0H(H;_+(H)P*,H(H)P*0P*89((H(i(b(}l)3H(i(8~8*3H+i~l,}=L(3}S6)6}RK(i~\\(}>J/L(H(P*(I**h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(`J3i)s5(H*P*~T,J,m5(H*P*~P,J2H,i+}G}=I4H)P*,I0H)P*(I-H*P*~D,I5H*P*~H,I.+hH0H2P*,J+H2P*(J,}>J1i(H+H1wCn,hH,H.s5+H0H.H,}>J+H+H0sCI1H,H5}=I+H-I,+hH1m,hi)I+4,3H1i)}>I1H,U((H+U((H,i)}=I,H+i)}=I+n5(33H2i0}=J2H4o5(3i(I+3H/H(Q*,_*0H/H*i~d/}=^*,H/H*^*8H*i}[/}=I.H/H/i,}=^*<*h*h*h*h*h*hH3i4o,hH*U(~(/J,i*o5+H*U(~+/i)}Dm5+i(I0H36,**1,)3*hH*P*~X/m5(H*P*~T/J(U(PJ)i*q5(H)i5o5;H(U(QJ(i2s5;i)H(}Gi}f0}Dm5;3*h*hH*U(~(/i*}>6+(<)<3H.H/i8}=8~T*H*i)b(~+/4;3H*U(~1/i)o5:H*P*}o/5:H.H/i8}=8~R*4:3H3i5o5+H)U(aJ(i2s5+i)H(}Gi}f0}Dm5+3*hH*P*~X/m5(H*P*~T/J(U(PJ2i*q5(H2i5o5)H(U(QJ(i2s5)i)H(}Gi}f0}Dm5)3H+m5-*hH35(H*U(~,/i)}Dm5(H)P*,J(H*P*~@/o5(H)P*(H*P*~</H(8~))m5.3H.H/i8}=J(8~R*H.H(8~T*H.H)H(8~S*483i(I0H3i*}>6*-()3H*P*~X/J-m,h463H)P*d5)4-3H*P*~X/J2m544-3H*i(^*~X/H*P*~T/I+H*P*~P/I,H*j}S}S}S}S}S)_*~P/H*i~P/}=I(H-I24-3H,H.H.i~X}~~<(8}Y)(3i)I03H*P*~X/J-m503i~<(I2H-i~<(o5/3H*i(^*~X/H*P*~T/I+H*P*~P/I,H*j}S}S}S}S}S)_*~P/H*i~P/}=I(H3i,o5(H)P*(H)P*,8~V*I-H+U(PJ16,--+)*3H+U(PJ-i*q5,H-i+n5,*hH-i5o5(H+U(QJ-i2s5(i)H-}Gi}f0}D5-3*hH3i6s5(i)H3}Gi}Z}c)}D5,H3i5o5(H)U(aJ-i2s5(i)H-}Gi}f0}D5,3H.H)8~U*5+4,3H-m5+H+P*@I-*hH+P*TJ1i)nH+P*Xi)u}Dm,hH*P*}s/J4m5-H1H4}>i*q5)H-H*P*}{/}>i)u5)4-3H-H*P*}{/o5,H*P*}s/5,H*U(~./i)}D5,3H*i+b(~(/H*U(~1/i)o5+H+P*dI-H+P*`I1H/j)_+HH/H-^*DH/H1^*@H/iP}=H+iP~x2((H/i}`@c)xH*H/i,}=H/i@}=8H4+3H1i5o5(H+U(QJ1i2s5(i)H1}Gi}f0}D5*3H-5)H)U(Xi)}Dm5)3H+i)^*XH+i}Y}x~<(^*TH+i2b(P3H(8}JH*H2^*~X/H*H+^*~T/H*H,^*~P/H.H/i8}=8~T*H*U(~(/I,3*h*h*h*h*h*hH,i~{)}Di*}>6+(()*3H3i,}>i+q5*4)3H3i+o5(H*P*}o/5*4+3H0m5)4*3H)P*,J(H*P*~L/o5(H)P*(H*P*~H/H(8~))5(H*U(~-/i)}Dm5)3H*P*~X/5(H.H)H/i8}=8~S*4)3i(I+H)P*,J.i(p5)H)P*4I,H)P*0I(i(I0*}RH.m,hi)I-i(4)3H)P*(I2i)I+i)H.8~<+J-m5*H.,hH-H2H.~x2((3H.3I2H,i(p5**}RH,m,hi)I1i(4)3i)I0i)H,8~<+J1m5+H,,hH1H(H,~x2((3H,3I(H*P*~X/J0H*P*~P/n,hH*i~P/}=8d3H*P*~T/H0i~L(}?}=J+H)i8}=iP~x2((H+H3b(PH+H,^*pH+H1^*lH+H(^*hH+H.^*dH+H-^*`H+H2^*\\H+H)ia}=J(Q((_(QH+H(P(/^(XH*H0i)}=^*~X/3H/i~\\(}=L(73H+8x(3H08x(3}*))}R*hH(H)8}b+m5(H(W)tH)W)to5(i~z}f~g~X+H(P*pi)}IJ(H(i~z}f~g~X+wCi~z}f~g~X+H)P*pi)}IJ(H(i~z}f~g~X+wCnI*3H*3@(H)i~_}`~=(i~Z}`~=(H(U((Ci-8C3}j)))}RK(iX}>J*L(H(U((I(H*i,^*TH*i-^*LH*i,^*DH*i.^*<H*i.^*4H*i,^*,H*i~P}`~=(^*PH*i~K}`~=(^*HH*i~G}`~=(^*@H*i~A}`~=(^*8H*i~;}`~=(^*0H*i~7}`~=(^*(H)H*H(i+}G}=J(P*(H(P*,8CH*iX}=L(3B(H)H(U((i)}Gi~z(}Di~d}`~=(}=i*8C3}a+):}RH)U(YJ*i:}>i-H*i9sJ,Ci*}Gi~x/}DI+H)P*@I-*hH,5(H*i4s,hi)I/4)3H*i*}GJ*P*~P}ljI/H*P*}s}ljI03H+P*~t}kjI,H+P*~L}kjI+H)P*0I1H)P*,I2H)U(Xi*}GJ*P*}{}mjI3H*P*}[}mjI4H)U(WI5H)U(VI6H)U(UI7H)U(TI8H)P*<I9H)P*8I:*hH-i}S}S}S}S}Kn,hi(I*4)3H)P*HI;H)P*DI*H)P*PI-H)P*LI)i)I.3H(H0^*\\H(H/^*XH(H1^*LH(H2^*HH(H+^*DH(H,^*@H(H3^*dH(H4^*`H(H9^*TH(H:^*PH(i*^*lH(H8^*(H(H;^*tH(H*^*pH(H-^*<H(H.^*8H(H)^*4H(H.^*0H(H7^*,H(H5i)}Gi~z(}Di~d}`~=(}=i(H6i)}DC^*h3~:)))}RH(P*(I-H(U(,i)o,hH-P*(i~8}v~<(i~9}v~<(8/3H(i*b(,H-P*(H)H*8+H-P*(i~9}v~<(i~:}v~<(8/H-P*(J(i~6}v~<(i~7}v~<(8/H,,}RH,i~L(}?I,i)I*+hH*i)}Dm,hH-P*(i~8}v~<(i~9}v~<(8/3H+J(i~L(}=I+H(H-8~2+i(I*H,i~L(}>J,5(3H-P*(-H(3i~:}v~<(i~;}v~<(8/31(H(i(^*(3s(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49,(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8}S)3}e)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i}c}i~>(H+P*(J+P*(H+P*,8}S)BH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i}[}k~>(^*,H(H)^*(H*iH}=L(3~h)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i}c}i~>(H+P*(J+P*(H+P*,8}S)BH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48~<+J)m,hi}c~f~>(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i}[}k~>(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49,(34(H(H)Q*(_+(3;(H(i~h}j~>(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08~<+J)m,hi}c~f~>(i)b(((3H)H*^*,H)H+^*(H(i~h}j~>(^*,H(H)^*(3A(H)P*(i~x}j~>(i3H)P*,P*49,(3:(H(i0}GH(i}S~z+}Di0}I}E3,(H(3}V*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW)}q}ejc((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW)}q}ejc((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW)}q}ejc((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(}r}ejb((3H)H+i.}=H*}=i2H*}>8DH+i8}=L(3Z))}RH*H+8~<+J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8~=+3H,36(H),hH(H*8~=+33b))}R*hH)}<i)o5(H)i(H(i}S}S}S}S}KH)}>uCJ*m5(H(,hH*H(8~<+J)m5)3H)73(3*(3}`))+}RH)P*(i}S}S}S}S}Ko,hH(H)P*0^*0H(H)Q*(_*(73*hH)P*0J*i(p5(*}RH*m,hi)I)i(4)3H)P*,I,i)I+i)H*8~<+J)m5)H*,hH)H,H*~x2((3H*3I+H(H*^*0H(H)^*,H(H+^*(73H+8x(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i08lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i48lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3n)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i0i~L(8lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i0i`8lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i*i*8lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i88lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i<8lH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8x(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8~=+3H,i8}=L(3~.))*}RK(i8}>J,L(*}RH+i(p,hi)I)i,4)3*}RH)m,hi(I)H,i4}=4)3H,i)^*4H,i0}=3H)^*(*}R*}RH,P*4,hH,P*0J)m,hi)H+8~<+4*3H*H)i)H+8\\4)3i)H+8~<+3J-m,hH(i)^*,i)4)3H(H-^*,i(3I)H+I-i03H(}=H-^*(H(H)^*(H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8\\4*3H+5(H,I.4*3H,H+8~<+3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8kH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8lH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8x(3H-i8}=L(3}Z))+}RK(i8}>J+L(*hH*H)H*}=J)s,}Ri(-H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8jH+P*,i)o5)H+P*4I(H+P*03H(I-8x(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3~/)),}RK(i8}>J.L(*}RH)P*(J-m,hH.i4}=I/i(4)3H.H+^*4H)P*,I0H.i0}=I/H,H-}?3I-H/H-^*(*hH.P*4J-,hH.P*0I/*hH*m,hH/,hH0H-8~=+34)3H0H/H-H*H,}?J,8\\J+m5*3H)H+^*,H)H*^*(3i}T}S}S}S}KI-3H(H,^*,H(H-^*(H.i8}=L(3~J)),}RK(i8}>J,L(H)i,}=I.H*I-+hH.P*(H+}=I+H.i0}=I.H-i)}>J-5(3i(I.*hH+i(p5(*hH+m,hi)I-i(I+4)3i)I.i)H+8~<+J-m5)3H)H*i+}G}=I*H,i(^*4H,H-^*0H,H+^*,+hH,i,}=H)P*(J-H-H)i,}=P*(}=8/H)i0}=J)H*o5(3H(H,P*4^*0H(H,Q*,_*(H,i8}=L(73H.8x(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i,i,8oH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8x(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i)i)8oH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8x(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i0i08oH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8x(3}{))*}RH*i*}GI+*}R*h*h*hH),hH*m5+i,H+8~<+J)m5)H)I,H*i)o,}RH+i,}>J,,hH)i~{)H,~x3(3H)H,}=-H,3i}R^*(4*3H*m5*i,H+8~<+J),hH+m5*H)i(H+~x3(4*3i,8x(3i,8x(3H*4)3i,I)i(3I,H(H*^*0H(H)^*,H(H,^*(3}6))}Ri)I+*hH*i)}D,hH*i)}IJ*,}Ri)H*8~<+J+m5*H*,hH+H)H*~x2((3H*-i(3I)H(H*^*0H(H+^*,H(H)^*(73H(H)H*8v73i)8x(3~k*).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8~<+J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i~x}`~>(H)H*8}S)m5*i}w}a~>(i~R(H-i7}=i}g}a~>(i~x}a~>(8}X)(38w(3i)8x(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(3:(i~T}`~>(iKi~h}`~>(8}U)(3=(H(,hi}c~f~>(i)b(((38w(3o(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(H(ig}DH)i(o8~A)8~6+i~4}o~>(i~4}o~>(P*(i)}=^*(3~{)*-}Q)}Ri~4}o~>(P*(m,hi~4}o~>(i}R^*(i~l}o~>(Q+(J(i~d}o~>(Q+(J)}WI+i~\\}o~>(Q+(J*i~L}o~>(Q+(}WI,i~T}o~>(Q+(H*H)j}R}X}V}WH(}WI)i~D}o~>(Q+(I*i~P}{~>(I-j(I(+hH-H,H(}[}zi~{)}Di+}GQ+}{~KhH)H(}[}zi~{)}Di+}GQ+}{~Khj)}Y}OH+H(}[}zi~{)}Di+}GQ+}{~Khj*}Y}OH*H(}[}zi~{)}Di+}GQ+}{~Khj+}Y}O_((H-i0}=I-H(j0}OJ(j~<(z5(3i~4}o~>(i~4}o~>(P*(i)}=^*(73i~t~a~<(8}R(3B(i~4}o~>(P*(,hi~t~a~<(8}R(3i~P}{~>(3~7/*/}R*}QK(i~L(}>J+L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H(*}R*hH*8}n*J,m,hH+iD}=H)i(oH*8}m*H+P*DJ0i}U}S}S}S}Ko5)H+P*HI,3H+iP}=H,8~4+i~,}o~>(H+P*X^*(i~(}o~>(P*(I)i}{}o~>(P*(i}{}o~>(H+Q*P_*(H)i)i)8iH,8}Li~4}o~>(i~4}o~>(P*(i)}=^*(i(I,i(4)3i}S}S}S}S}KI-*h*h*hH0i~{~{~{~{/}>H0iG}H}Di)}>6**)(3i(I*H+Q*HJ2j({5-H2jH}[J3}zJ.i)}GJ,i~z~{~{~{/s5-H+P*HI1*hH,m,hi(I-i*I/4)3i*I*H.I-i*H,8~<+J/m5.3H3j(z,hH2}zI,H/I*H.I)+hH*H,W)(c)(H,i*}=I,H*i*}=I*H)i)}>J)5(33H0H1i*i*8i4)3i}T}S}S}S}KI-3i)i}S)8~<+J)m5*H+i(^*LH+H)^*HH+i}S)^*DH+iD}=J)i~7}v~<(i~8}v~<(8/H)i~@~]~<(i/8+H)i~9}v~<(i~:}v~<(8/*h*h*h*hH-i~{~{~{~{/}>H-iG}H}Di)}>6*)*(3H+iD}=J)i~G~]~<(i+8+H)i~8}v~<(i~9}v~<(8/H)i~J~]~<(i,8+H)i~9}v~<(i~:}v~<(8/H)i~6}v~<(i~7}v~<(8/H.,hH.i)}GI*i)I)H/I,+hH)i)}Dm,hH+iD}=i~8}v~<(i~9}v~<(8/3H+i8}=H+iP}=H,W)(8}{)H+iD}=H+P*8J)H)H+P*<}=8/i(I)H,i*}=I,H*i*}>J*5(33H+iD}=i~:}v~<(i~;}v~<(8/4*3H+iD}=i~N~]~<(i*8+4)3H+iD}=i~P~]~<(i/8+3H+iD}=i}d}b~>(i}e}b~>(8/H+P*HI,*}RH+P*DJ*i}S}S}S}S}Ko,hH+P*L4)3*hH,P*(5(H,P*0m5(H,P*,i)8~=+3H,i,8~=+i)I,i(I*i(3I)H-i(v,hH-H/i*i*8i3i~4}o~>(i~4}o~>(P*(i)}=^*(H+H)^*XH+H,^*TH+H*^*PH+i0}=H+iP}=8rH+P*4I,H+P*03^*(H(H,^*,H+i~L(}=L(73i~t~a~<(8}R(3i)8x(3H*8x(3N))}RK(i8}>J*L(H*H(H)8|H*P*(H*P*,H*i8}=L(3}S))*}Ri~4}o~>(P*(m,hi}RI)i~4}o~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI**h*hH(i~{~[)u,hi~<}o~>(H*8~R)i~{)}Di.o5)4*3i~<}o~>(8~U)j(z5)3H*8~Q)i~{)}DI)3i~4}o~>(i(^*(H)73i~t~a~<(8}R(3q(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~D}p~>(i~<}o~>(i)8~T)i~4}o~>(i~4}o~>(P*(i)}=^*(i~L}{~>(P*(3g))}Ri~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(8~U)8~6+i~4}o~>(i~4}o~>(P*(i)}=^*(3~m>+8}R)}Q)}OK(i~l)}>J.L(H.H*^*}KH.H)^*}GH.H*^*}CH.i@}=H.i~l(}=J)8rH.P*DI;H.P*@I<H.H-^*}KH.H,^*}GH.H-^*}CH.i8}=H)8sH.P*<I4H.P*8I2H)H<H;8}[)H.iX}=i)H.P*}GH.P*}CJ*Ci(H.P*}KH*C8~+*H+i,u,hH+i+}GJ-P*~0~ChI*H-P*~,~ChI13H.j}S}S}S}S8_*}CH.i(^*}KH*i(H1CI5H4i+w,hH2H4i+}Ai@}?}=I/i(I)i)I-i)I0H2I*+hH*S+(~x+i+}DU(}_~DhH*i0}=S+(~x+ig}Di0}G}EH*i8}=S+(~x+ig}Di8}G}EI3H.P*}CH-i)}>n,hK(i8}>J0L(H0i0}=H.i~l(}=J,H,P*(i)i)i+8lH0P*0J,i}T}S}S}S}Ko,hH0P*4BH,8x(3H0i8}=L(H.P*}GI03H)H0}=J,H3c((H,i*}=H3i8}Ib((H)i+}=I)H.H-^*}KH-i)}=I-H*i@}=J*H/o5(33H1i)H1CI**h*h*h*}R*h*h*h*h*h*hH5i+}>6*(),3H*W((J)i~_~T)}FH*i*}=J-U((i~g(}F}Em5*H)i~a~V)}FH-U((i~p(}F}E5)H4i)o5+H2S+(~x/J>H>j~d/}SJ>j~d/}Q}P}zi~<}We}?I*i+4-3H4i+o5*H*P((i~a~h}X~_.o5*H2S+8J?l((((((((}9I*H?~x+I-H2S+0J?~x*I:H?~9I>H2S+(l((((((((}54,3H*W((J)i~_~>)}FH*i*}=J-U((i~h(}F}E,}RH)i~_~b)}FH-U((i~h(}F}E5*i.-i-3I6H.P*}CI:H.Q*}GI>4,3H4i)n5)3H.P*}CH.P*}Gi)i+8ii(I*H+i,u,hH+i+}GJ)P*~0~ChI-H)P*~,~ChI*3H.iX}=H*i)H*CH-i(H*Ci(H.8~,*4+3H2S+(~x/J>H>j~d/}SJ>j~d/}Q}P}zi~<}We}?I*i*3I6H.P*}CH.P*}Gi)i+8i3H.H-^*}/H.H*^*}+H.H:^*tH.H>_+xH.H6^*pH.i(^*~P)H.j}S}S}S}S8_*~H)H.i*H6i*}>H6i*qCJ+i*}GJ)i~0}n~>(}=P*(J9^*}7H.H)i}s}n~>(}=P*(J3^*}3H.i*^*}GH.H.i~\\(}=^*}CH.i~H)}=i~D}_~>(i~w}u~<(H.i~l(}=8}S)5)H>}zI5*h*h*h*hH+i*}>6+(**)3H.i~D(}=H.i~H)}=8Gm5*4,3H.j~{~{~{~{7H>H>j~{~{~{~{7}-C}zJ+i}cD}A^*~4)H.H+id}AJ)id}C^*~<)H.H+H)id}?}>^*}3H.i)^*}W)H.i)^*}OH.i)^*}GH.H.i~\\(}=^*}S)H.H.i~<)}=^*}KH.H.i~4)}=^*}CH.i~H)}=J+i~D}_~>(i~=}`~>(H.i~l(}=J)8}S)5+H*i~<}Weq5)H)H*i~<}We}Ai~d/8~0*H+H.P*}GJ*H.P*}K8:H.P*}CH*i)i)8i5+4)3H>jH}[J>x5(H5H>}zi+}?}=I/H+i+oI+i(I-H5I*+hH.H-i(o^*~8)H.i~8}v~<(i)H-C^*~4)i)I)i(I,H+m,hi*I,H*i*}=U((i)}Gi~z(}Di~d}`~=(}=I)3H.H,^*~@)H.H)^*~<)H.H*U((U(}[~Dh^*~D)H*i)}=U((I)H.i*^*}7H.H)i)}Gi~z(}Di~d}`~=(}=^*}3H.i*^*}_)H.i*^*}W)H.i:^*}OH.i*^*}GH.H.i~<)}=^*}[)H.H.i~\\(}=^*}S)H.H.i~D)}=^*}KH.H.i~4)}=^*}CH.i~H)}=i~D}_~>(i}S}Y~<(H.i~l(}=8}S)5+H-i)}>I-H*i+}=J*H/o5(33H.i~H)}=i~:}v~<(i)8:5)H.H.P*~P)J)^*};H.H.Q*~H)_+}3H),hH.H)i)}>^*};3H.Q*hI>H.i*b(~0)H.i*b(}o)H.H9^*}W)H.H3^*}S)H.H9^*}OH.H3^*}KH.H>_*}Ci*I1H3I0H9I*+h*h*hH1i~{)}Di*o,h*hH.U(}c)i)}D5(H.P*}_)J,,hH.P*}k)I=H.P*}g)I7H.P*}[)J+H,}=I8*h+hH+I-H,I/i(I)*h+hH)H-}=U((J+iIq5)*h*hH+i~W(}>6++)+(3H+iJn5*H+iTn5*3H-H)i)}=J)}=H8o5(3H.H/^*}_)H.H-^*}[)H.i)b(}c)H1i)}Dm5,H7H=H-H/8}~*i~{)}Di,n5.4,3H-H)i)}=J,}=I+H/H,}>I,*h*hH)m5(H1i)}Dm5(H7H=H-H)8}~*i~{)}Di,n5)3H-H/}=I8H,m5*4)33H.H,^*}_)H.H+^*}[)H)I/4,3H.i(^*}_)H.H+^*}[)3H.i)b(}c)3H.i*b(}o)3H.P*}C,h*h+hH.i~H)}=H.i~l(}=8~1*H.P*~H)m5)H.P*~\\)H*o5(H.P*~`)I-H.P*~d)I,H.P*~X)H0H*8~))5(3H.P*}S)I/H.*}Ri(H.P*}W)J+i+o5(Bi)H/W((J1i~_~>)}FH/i*}=J)U((i~h(}F}Em5(BH1i~_~b)}FH)U((i~h(}F}Em3J1b(}o)H.H+^*}k)H.H/^*}g)H.i(b(}c)H.H,^*}_)H.H-^*}[)4,3H.i(^*}C3H.U(~0)J7i*n5)H.U(}{)i)}D5)H.P*}w)J)m5)H.P*~,)I8H.P*~()I+H.P*}s)J0H)}=I,+hH0I-H)I/i(I**h+hH*H-}=U((J)iIq5)*h*hH)i~W(}>6++)+(3H)iJn5*H)iTn5*3H-H*i)}=J*}=H,o5(3H.H/^*}w)H.H-^*}s)H.i)b(}{)H7i)}Dm5+H+H8H-H/8}~*i~{)}Di,n5*4+3H-H*i)}=J)}=I0H/H)}>I)*h*hH*m5(H7i)}Dm5(H+H8H-H*8}~*i~{)}Di,n5)3H-H/}=I,H)5)4+33H.H)^*}w)H.H0^*}s)H*I/3H.i~\\(}=J+*}RH.P*};J)m,hi)I)i~8}v~<(4)3i~8}v~<(i)H.P*}7H)}=i)}>U((iHoJ)C3J*H)H*}=8/H+H-H-H/}=8/H.U(}o)I1H.P*}KI0H.P*}OI*4)33H.P*};J)H.P*}3n,hH.i~\\(}=803H.P*}7J+H)}=i~Y(b((H.iX}=H3H9*}R*hH)i)}=J*i*q5(H*H+}=i*}>W((J)i0}GH)i0}I}Ei~{~{+}Di~Y~<(o5(i(4)3H+3H*8~,*H.P*}3H+i)i)8iH6i-q5(H:H5i)i+8i3H.iL}=H.iX}=8.H.P*XH.P*\\i)i)8iH.P*dH.P*hi)i)8iH4,hH2i08~=+3H;,hH<i)8~=+3H.i0}=H.iL}=8rH(H.Q+0_*(H.i~l)}=L(73i~l}_~>(i_H.i~k)}=i~\\}_~>(i}{}`~>(8}X)(3T))}RK(i8}>J-L(H-H(H)H*H+H,8},H-P*(H-P*,H-i8}=L(3}]*).}RK(iX}>J,L(H,H*^*TH,H)^*PH,H*^*Li(I)H,i8}=H,iL}=J*8rH,i@}=H,P*8J-H,P*<J.H+i(o8~**H*H,P*DJ/H,P*H8}[)*hi(H,P*TH,P*LJ0CJ*i(p5(*}RH*m,hi)I+i(4)3H,P*PI1i)I)i)H*8~<+J+m5)H*,hH+i)H1H0CH*~x2((3H*3I)H,P*@H/i)i)8iH.,hH-i)8~=+3H,H*^*TH,H+^*PH,H)^*LH,i0}=H,iL}=8rH(H,Q+0_*(H,iX}=L(73H)8x(3P))}RK(i8}>J+L(H+H(H)H*8}.H+P*(H+P*,H+i8}=L(3}v.)0}RK(i}s)}>J+L(H+H*^*}7H+H)^*}3H+H*^*}/H+i8}=H+i~X(}=J)8rH)H+P*8J0H+P*<J18}[)i)I.H+id}=i)H+P*}3H+P*}/J)Ci(H+P*}7H)C8~+*i)i)8~<+J-,hH-i(b((H+H+Q*t_+PH+H+~y(*d~y3+@H+i)^*`H+H-^*\\H+i)^*XH+H1^*}+H+H0^*|H+i}W)}=I/+hH+i~X(}=H+i~P(}=8~1**h*h*hH+P*}/,hH+P*}?I)H+P*};I*H+P*}7I,H+P*}CJ2i+}>6*)*,3i};I*+hH+i@}=J)H*i~D~C~<(}=P*(H*i~H~C~<(}=P*(i(H+8~,*H*i0}=J*5(3H+i}g)}=J,H)8.H+i~X(}=H-H.8}[)H+P*}3I.*h*hi(H+P*}7H+P*}/J/CJ*H+P*}g)H+P*}o)J)}>s,hH,H)H*i)i)8mH+P*}o)I)4)3H*m5)3H*m5(H+P*}k)H)}=i)H.H/CH*~x2((3H+H)H*}=^*}o)H+P*XH-i)i)8iH+P*@H+P*Di)i)8iH+P*LH+P*Pi)i)8iH1,hH0i)8~=+3H+i0}=H+i}g)}=8rH(H+Q+0_*(H+i}s)}=L(73*h*hH)U((i~_(}>6+(,),3H)U()i~h(o5+H)U(*i~g(o5+4*3H)U()i~i(o5*H)U(*i~p(o5*4)3H)U((i~a(o5)H)U()i~r(o5)H)U(*i~](o5)H)U(+i~h(o5)3H+H*^*}c)H+H,^*}_)H+H2^*}[)H+H)^*}W)i(I)i(I*+hH+iX}=J-H/H)i+}G}=J)P*(J,H,H)P*,}=8/H+P*`J,H+P*Xn,hH-803H+P*\\J-H,}=i(b((i)I)H+H,i)}=J.^*`H*i)I*m5(34(3(3i}c~f~>(i)b(((3N))}RK(i8}>J*L(H*H(H)8}0H*P*(H*P*,H*i8}=L(3}5)*}RK(iH}>J*L(H*H)^*DH*H(^*@H*H)^*<H*i0}=H*i<}=8rH*P*0J)H*P*4J+8~/*i~{)}DI(H+,hH)i)8~=+3H*iH}=L(i}RH(H(i*nC3~D/*6}R-}QK(i~\\)}>J+L(*h*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i,}=J-i~<}o~>(i}S~\\)H(H(i}S~\\)wCJ,8}g*i*i(H+P*4J*H*i0sJ0CH(i~{~[)sJ.CJ*i1}=I1H*i~xGw5)H*,hi~Y}{~>(i~l~b~<(i)H-H0CH.CH*~x2((3H+i8}=J.i~<}o~>(H,8}f+H+i~`(}=J-H.8}~+i(H+P*~X)J*H*i~t(sJ*CJ4H1}=J0i}XHw5*H4,hH1i~P}{~>(}=i)H-H*CH4~x2((3i}a}p~>(U((I5*hH(i~{~[)s,hi0I/i`I2i-I3i.I(i.I*i`I64)3i.I(H+i~<}o~>(H,i.}IJ*i/}DJ-H,i`}DJ/}EH*ig}DJ*H,i}S~\\)}DJ2i}S~<)nC8~B)i-i.i~d}o~>(Q+(J8i~\\}o~>(Q+(J9}VJ;i~l}o~>(Q+(J<}WH,~)J:}[j*}Yj,}VH8H9}XH:}[j)}Yj*}V}WJ9i~T}o~>(Q+(H8H;}X}WH<}WH:}[j)}V}WJ8}zH8j.}-CH9j.yCI3i)I.H*H*i.i*H-H,i/}DsJ7CH/}Ei}b}p~>(U((i)}DCH2i}S}s)oCI6i.i.H+U()J-H+U((J*H5nCH*i*nCI*H,ig}DI2i+I/*h*h*h*h*h*h*hH,i}S~\\+}Di4}Ii)}>6.+()*-/,3i*I.4*3i+I.4)3i,I.3i,i-H*i~{)}Di.nCI/H.I(4+3H*i~{)}Di.n5)i)I/H-I*4*3i.i/H7CI/4)3H3,}Ri(-i(I3i*i(H,i+}Ii/}DH,i1}Ii/}D}>J*H*iG}HJ*}FH*}>i*nC3I/i.I*3i~X}{~>(H4b((i~W}{~>(H1b((i~V}{~>(H/b((i~U}{~>(H(b((i~T}{~>(H*b((i~S}{~>(H3b((i~R}{~>(H6b((i~Q}{~>(H2b((i~P}{~>(H5b((*hH)m,hH0I(4)3H+i~`(}=J-i~<}o~>(8}~+i(H+P*~X)J(H(i~t(sJ*CJ)H0}=J(i}XHw5,H)m5(H0i~P}{~>(}=i)H-H*CH)~x2((3i~4}o~>(i(^*(H+i~\\)}=L(H(73i~t~a~<(8}R(3i1H1i}WHi~p~b~<(8}Y)(3H1H0i}WHi~p~b~<(8}Y)(3H0H(i}WHi~p~b~<(8}Y)(3}b)),}RK(i}S)}>J)L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H)i,}=J(i~<}o~>(8}~+i)H(H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~P}{~>(H+H(~x2((3i~4}o~>(i~4}o~>(P*(i)}=^*(H)i}S)}=L(H(3~l))+}RK(iH}>J+L(i~4}o~>(P*(m,hi}RI,i~4}o~>(i}R^*(H+i8}=J-H(ig}DJ(H)ig}DJ)i.H*H*i.wC8}Y*H+i0}=i~<}o~>(H-i(8}Z**h*hH+W)0i)}D,hH+W)2I*4)3H+i~<}o~>(H(H)q8~O)H+W)(i)}Dm5)H+W)*J*ig}DH(o5)i~<}o~>(H*8~R)i~{)}Di.n5)3H*i~{~{+}Di}Ri}b}p~>(U((H*H)8}|+CI,3i~4}o~>(i~4}o~>(P*(i)}=^*(H+iH}=L(H,73i~t~a~<(8}R(3~k,*1}Q2}RK(iH}>J4L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(i~`~D~>(U((i+o,hH4i~T~D~>(^*8H4i8}=8~M+3i}a}p~>(U((I78}}+i}[4}=J3i~\\~D~>(P*(J5q,hH5i}k4s,hi~X~D~>(P*(J8H3i+}G}=Q+(H8Q+~<}4H4i}S*c)4j(H7C}XI,i~d}o~>(Q+(J*i~\\}o~>(Q+(J+}VI-H+H*j}R}X}VI.H*H+j}R}X}VI/i~L}o~>(Q+(I+i~T}o~>(Q+(I0i~l}o~>(Q+(I1H4i@}=I9H4i4}=I;i(I5+hH6H;}=U((I3H9i~(~b~<(W)(c),H9i}{~b~<(P*(^*(i.i(H3CI6H3i+}GQ+~<}ojI2i(I3+hH1I**h*h*h*h*h*hH3H9}=U((J:i)}>6-)*+,-(3H+I*4,3H0I*4+3H.I*4*3H/I*4)3H-I*3H*H2}VJ*j(z,hH8H6H:}=i2}G}=I:+hH:H*}M}zJ<i)}Gi~l(}DH<i/}D}Ei~l(}Fi+}G}=Q+(H,}XI,H*j)}PH*}VJ*j(z5(33H3i)}=J3i.o5(3i)I6H5i)I5m5(3*hH(igs5(H)m,hH7i)}Fi1}GH(i+}G}=Q+~d}iiH7i+}GQ+~<}oj}VH+}Vx5)3H8H(i/}Di+}G}=Q+}S}3H,}XI,3i~4}o~>(i~4}o~>(P*(i)}=^*(H4iH}=L(H,73i}k4H5i}k~b~<(8}T)(3H3H5i}[~b~<(8}T)(3i~t~a~<(8}R(3}b**-}R*}QK(i8}>J*L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H*i}S*c)4i~l}o~>(Q+(I-H*i4}=I+*h*h*h*h+hH(H+}=U((i+}GQ+~<}ojH-}Vj(z,hi)I(H)i)I)m5)4*33i~d}o~>(Q+(I-i~\\}o~>(Q+(I.i)I(i~D}o~>(Q+(i~<}o~>(Q+(}W}N}zJ)i*}>6*+)*38}k*I(4*3i~T}o~>(Q+(}Nj)y5)3H.H-j}R}X}VJ-j~Q~P~R~N~V~F~f}}}}}R}VxH-j}}}~}|~)}x~1}h~Q~Q(}Vx}EH-}N}zi*}=H)n}DI(3i~4}o~>(i(^*(H*i8}=L(H(73i~t~a~<(8}R(3~,0*4}R+}QK(i}s>}>J.L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(j}RI8*hH*i-s5(i~l}o~>(Q+(I8i~d}o~>(Q+(I9i~\\}o~>(Q+(I:*h*h*h*h*hH*i)}>6-)*+,-(3i~L}o~>(Q+(I84,3i~T}o~>(Q+(I84+3H:H9j}R}X}VI84*3H9H:j}R}X}VI84)3H9H:}VI83i~D}p~>(I0i~D}p~>(i~<}o~>(i(8~T)H.i,}=i(i}c>~x3(i~L}{~>(P*(J*m5*H)ig}DI4H8j}Rj)H(~)}YH(i~<(wC}VI8H*i)}Gi~D}p~>(}=I5i}b}p~>(U((I6i~L}o~>(Q+(I9+h*hH8j)H0W)(J*~)}YJ:}Vx5(H)igu,hH6H*H48}|+m5)3H*i.}IJ-i/}DI(*}RH*i4}IJ7i-o,hH-i+}Ii/}DJ1H*ig}Di+}IJ2}>I/H(H*i/}DJ-}>I3*}RH(H-n,hi(H9H:}Vj(z5)B3j~a}a}T}o:H(H-pH(H-r}>i,}=~)H1H2rH1H2p}>~)j+}Q}Oj*}Y}[}zi.}Gi~</}D3H*i2}G}Ei}Sh}FH/H/H3H/H3}?i(pCH(H-nCJ(H(iG}HJ(}FH(}>i+}G}EH7}E4)3H(H*i/}Dsi}R}F3i8}GH*}EI/*h*hH,m5(H.H,i*}G}=I*H,i~A-qI1H,I(*h+hH(i)}>I-H1m5)H/H*P*(J2w,hH(i~@-o5,i~@-i~@-i~L~b~<(8}T)(3H(i~@-o,hH*i,}=H2^*(H*i,}>I*H-J(m5+4)33i~@-i~@-i~\\~b~<(8}T)(3H-i~@-i~<~b~<(8}T)(3i(I(3H.i,}=H(i*}G}=H/^*(H,i)}=I,3H5H0i*}=J0o5(34)3i~t~a~<(8}R(3*h*hH,i~A-q,hH+m,hH,5*4+3H,m5*i}S,H,H,i}S,wCI-i(I)+hH.i}g>}=i~<}o~>(i}S~\\)H.i,}=H)i*}G}=W)(J(H(i}S~\\)wC8}g*H)i+}Gi~P}{~>(}=I+*hi(H.P*}o>J(H(i0sJ*CJ(m,hj(I84)3i)H.i}g>}=H*Ci)}>I0j(I8H(I*+hH*H0}=Y((H8j0}Y}WI8H*i)}>J*5(33H+H8_*(H+H(b(/H-H)i)}=J)o5(34+3i(H,i~@-i~,~b~<(8}Y)(3H.i,}=I*i~P}{~>(I(H,I)+hH(i}S~\\)H*W)(J+H+i}S~\\)wCc)(H(i*}=I(H*i,}=I*H)i)}>J)5(34)3i(I,3i~4}o~>(i~4}o~>(P*(i)}=^*(H.i}s>}=L(H,3}]))*}RK(i8}>J)L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H)i0}=H(8~7+H)H)P*0H)P*48~{*i~4}o~>(i~4}o~>(P*(i)}=^*(H)U()I(H)U((I*H)i8}=L(i~{~{~{/i*i*H(i+nH*CH(i,nCJ(H(i*nC3}v))*}Ri~4}o~>(*}R*hi~4}o~>(P*(m,hi}RI)i~4}o~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI**hH(i~{~[)u,hi~<}o~>(H*8~R)i~{)}Di.o5)4+3i~<}o~>(8~U)j(z5*3i~<}o~>(H*8}e+Bi~<}o~>(8~5+i}S}p~>(Q+(}M}zI)i~4}o~>(P*(i)}=4*3i~t~a~<(8}R(3i(3^*(H)3}x))*}RK(i}s)}>J+L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H+i~L(}=J,i~<}o~>(8~o)H+H,i`~x2((H+i(b(pH+H+~y(+}[)~y3+`H+H+W)}m)c)rH+H(ig}Di*H)i(oH*i-sCi.H*H*i.wC8~C)H+8}{+i~4}o~>(i~4}o~>(P*(i)}=^*(H+i}s)}=L(3~P**.}R*}QK(i~<)}>J*L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H*i0}=H(8~7+H*i~T(}=J,H*P*0H*P*4i)i+i*H)CH)i~{~{~{/nC8~k)H*iH}=H,i`~x2((H*H*Q+}k)_+8H*H*P(}r)^(?H*Q+}c)I0H*U(}v)I+H*P*}w)I-H*i}{)}=J.8}IH*i~0)}=J/8}I*hH)i~{~{~{/o5(H+i)}Dm5(H*H(8~7+H,H*P*(H*P*,i*8~k)H*Q+}c)I1H.8}IH/8}IH0H1zI+3H*i~T(}=J(H*iH}=i`~x2((H*H0_+}c)H*H-^*}w)H*H+b(}v)H*H*Q+8_+}k)H*H*P(?^(}r)H(8}{+i~4}o~>(i~4}o~>(P*(i)}=^*(H*i~<)}=L(73i~t~a~<(8}R(3~5***}R-}QK(i~L(}>J(L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H(i}{}p~>(~y(+(~y3+(H(i~>}p~>(U((i(ob(wH(i~=}p~>(U((J)i(ob(vH(i~8}p~>(W)(c)tH(i~4}p~>(P*(^*pH(i}s}p~>(Q+(J+i}c}p~>(Q+(J*}V_+XH(i~<}p~>(Y((j8jPH)C}Y_+hH(H+i}k}p~>(Q+(J-}WJ,H*j}R}XJ.}V_+HH(H+H.}VH*H-}V}W_+PH(H*H,j}R}X}V_+@H(i~:}p~>(W)(J)i0}I~)j`}YH)i~{)}D~)}W_+`H(i~,}p~>(Q+(i}{}p~>(Q+(}WH*H,}Wj}R}X}V_+8i~<}o~>(H(8}b+i~4}o~>(i(^*(H(i~L(}=L(3~C+*0}R0}QK(i}c)}>J)L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(i}S}p~>(Q+(I3H)ih}>J*i~<}o~>(8~o)H)i0}=H*i`~x2((H)U(}^)I-H)P*}W)I.H)P*}S)I/H)U(}])I0H)i(^*xH)j}S}U}S}S}c}s~<(_*pi~d}o~>(Q+(i~\\}o~>(Q+(j}R}X}VI4H)i~E(}=I*i~t}o~>(Q+(I5i~l}o~>(Q+(I6+h*hj}S}S}S}S}S}S}S}S}Rj~{)H*i)}>U((J,CJ7H6}VH,i+}GQ+~<}ojJ8}VJ1x5(H(H+}Ii)}Dm5(H4j(H*U((J,~)j)}V}PH1j)}PH1j}R}X}V}X}VH7}VH8}VJ1x5(H2j)H1}Lj}R}XH1}MH,i)}DCH1H5}VJ2}MH2xC}Y}WI23H*i*}=I*H+i)}=J+i,o5(3H)ih}>J(H)i0}=i`~x2((H)H-b(}^)H)H0b(}])H)H3}Md(}\\)H)H3j(zb(}[)H)H.^*}W)H)H/^*}S)H)H2_+}KH(8}{+i~4}o~>(i~4}o~>(P*(i)}=^*(H)i}c)}=L(73i~t~a~<(8}R(3}9**}R)}Qi~4}o~>(P*(m,hi~4}o~>(i}R^*(i~<}o~>(8~U)I*i}_}p~>(W)(i~`(w,hi(iHi~<}o~>(8}j*CI(38}}+i~4}o~>(i(^*(H(i(i8H*xC}E}E73i~t~a~<(8}R(3~H,+-}R-}Q)}NK(i~\\)}>J)L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H)i}c)}=J*i~<}o~>(i}S~\\)H(H(i}S~\\)wC8}f+H)iH}=H*i`~x2((H)i}{}p~>(~y(+(~y3+}+H)i}s}p~>(Q+(J/i}c}p~>(Q+(J.}V_+}[)H)H/i}k}p~>(Q+(J1}WJ0H.j}R}XJ2}V_+}KH)H/H2}VH.H1}V}W_+}S)H)H.H0j}R}X}V_+}CH)i~,}p~>(Q+(i}{}p~>(Q+(}WH.H0}Wj}R}X}V_+};j}RI.+h*hH)i@}=i~<}o~>(H.}M}zJ(8~B)H)U(AI,H)i8}=H)iH}=H(8~B)H.j)}PH.}VI.H)U(8I**h*h*hH)U(@J+i*nJ-5(H*i*n5(H*H+o5*H,H)U(9n5)4*3H+i*o5)H*i*o5)3H.j(z5*4)3*hH-5(H,i-o5(H)Q+}[)H)i~T(}=J*H+i+}G}=Q+(}VJ/x5(H*H/}M}zi*H)8~C)3H)i0}=i~<}o~>(H(8~B)H)i~T(}=H(H)U(0H)U(18~C)H.j(z5)33i}S}p~>(Q+(I.H)i}c)}=J*i~<}o~>(8~o)H)~y(+~D)I3H)W)~V)I(H*H)i~T(}=i`~x2((H)H.}Md(~U)H)H.j(zb(~T)H)H(c)~V)H)H3~y3+~D)H*8}{+i~4}o~>(i~4}o~>(P*(i)}=^*(H)i~\\)}=L(73i~t~a~<(8}R(38(H(i~t}h~>(H)H*8}S)3}U)(K(iH}>J(L(H)H*H+8~O*H)i)b(~h0H)i(^*~`0H(H+^*4H(H*^*0H(H)^*,H)i~t/}=J)i}_~0~<(i)H(i,}=J*8~b*H(i6b(8H(H*^*DH)H(i8}=i)i(i(H(iD}=i~@~5~<(8~c*BH(iH}=L(3}])**}Q*}Ri0i~D~](8~<+J,,hj}q~<}^}[~W~h~(~^YI*j}b~W}~~j}o~c~v~?}t}RI)+hH+H,}=H*j-}Qj/}\\j1}Q_+(H)H*}XJ)j8}YH*j@}\\}XH)}XI*H)jM}\\I)H+i0}=J+i~D~](o5(3H(i}l4^*0H(H,^*,H(i}l4^*(73i08x(3P))}RK(i8}>J*L(H*H(P*(^*4H*i4}=H)8~.+H*i8}=L(3}4)+}RK(i8}>J)L(*}RH(P*(J*m,hi(I*H)i4}=4)3H(P*,I+H)i)^*4H)i0}=3H*^*(*hH)P*4J(m5(H)P*0m5(H+H(8~=+3H)i8}=L(3:(H(P*(H(P*,i)i)8i3t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8iH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48i3e)+}RH(P*,I*H(P*0J+,hH*I)+hH)8}GH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48i3h)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8}LH)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8i3g)+}RH(P*,I*H(P*0J+,hH*I)+hH)8}QH)i~L(}=I)H+i)}>J+5(33H(P*(H*i0i~L(8i3E(H(P*(i}S}S}S}S}Ko,hH(8}H73H(P*,8}L3n))}RH(P*(H(i,}=P*(i)i)8iH(i4}=8}GH(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8i3H(i,8~=+3d(H(P*};H(P*}?i)i)8iH(P*}GH(P*}Ki)i)8iH(P*}S)H(P*}W)i*i*8iH(i}_)}=8}I3`(H(P*}c)H(P*}g)i,i08iH(P*}c*H(P*}g*i)i)8iH(P*}o*H(P*}s*i,i,8i3}5))}RH(P*}GH(P*}Ki)i)8iH(P*}S)H(P*}W)i,i08iH(P*(J)i}S}S}S}S}Ko,hH)H(P*,i)i)8i3H(P*`J)i}S}S}S}S}Ko,hH)H(P*di)i)8i33~T))+}RH(P*~l0H(P*~p0i)i)8iH(P*~x0H(P*}S1i)i)8iH(P*~H0H(P*~L0i)i)8iH(P*~X0I*H(P*~\\0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8iH)i`}=I)H+i)}>J+5(33H(P*~T0H*i0i`8iH(P*~8/H(P*~</i)i)8iH(P*~D/H(P*~H/i)i)8iH(i~P/}=8}JH(8}MH(i~L+}=8}OH(P*}[.H(P*}_.i0i}{)8iH(i}s)}=8}N3J(H(P*\\H(P*`i)i)8iH(P*hH(P*li)i)8i3U))}RK(i8}>J)L(H)H)i7}=~)j}S}S}S}S~L)}W_+(i~b}c~<(H)H(8}U)(3~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49,(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9*(m5*i)4.3H(H,H-i~{)}DJ*H29,(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29,(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9*(5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(3w))}RK(iH}>J+L(H+H)^*4H+H(^*0H+H+i0}=~)j}S}S}S}S8}W_+@H+H+i4}=~)j}S}S}S}S8}W_+8i}d}[~<(H+i8}=H*8}U)(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8~N+(3<(H(P*(,hH(P*,i)8~=+33?(H(P*(i(r,hH(P*,i)8~=+33}/))}RK(iH}>J-L(H-H)^*,H-H(^*(H-H+^*4H-H*^*0H-H-i0}=~)j}S}S}S}S}c)}W_+@H-H-~)j}S}S}S}S}s)}W_+8i~,}c~<(H-i8}=H,8}U)(3}g*))}RK(iH}>J,L(*h*h*hH(H*u,hH)H*s5)H(H)u5*H,H(^*0H,H)^*4H,H,i4}=~)j}S}S}S}S8}W_+@H,H,i0}=~)j}S}S}S}S8}W_+8i}~}Z~<(H,i8}=H+8}U)(3H,H(^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@H,H,i0}=~)j}S}S}S}S8}W_+8i~H}]~<(H,i8}=H+8}U)(3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@4)3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@3H,H,i0}=~)j}S}S}S}S8}W_+8i}X}^~<(H,i8}=H+8}U)(3}v*)-}R*h*h*hH*H*i+}=i}O}DJ,o,hH,H*}>I-i(I,H)i~{)}DI/i)I.+hH*H,}=U((H/n5,H-H,i)}=J,o5(3H-H+i0}>J.s5*4)3H+i0}>I.3H)i~{)}Di}T}U}W0}?I,+hi}S}U}W0H*H-}=J/P*(H,}FJ0}>H0}Ei}S}U}W0H/i,}=P*(H,}FJ/}>H/}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H-i0}=J-H.u5(33*hH+H-n5(H+H-}>I+H*H-}=I*i(I,H)i~{)}DI)+hH)H*H,}=U((o,hH,i)}=J,H+o5)4*33H,H-}=I,i)I.4)3i(I.3H(H,^*,H(H.^*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(~;}bji*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3~y+*/}R)}QK(iH}>J*L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H*i0}=i~l}\\~=(i~C*8=i/i(H(CI/H*P*4I,H*P*8I-+hH-i0H)H/}F}>iF}?i)}Ei~{)}DJ+u5*H+H,}=H)iY}=b((i/H)}>H)H(Ci+}?i~{)}Di~-*}=J+H-w5+H+H,}=H)i~](}=b((H)i~{)}DH)i)}=I)i/q5(3i~D}o~>(Q+(i~<}o~>(Q+(}WJ0j(z,h+hH*i~<}o~>(H0}M}zJ)8~B)H0j)}PH0}VI0iVI+H*U((J.i*o,hH*U()U(~T}`iH.i-}G}EI+3H,H)i/}DJ.i/}FH.H(Ci+}?}=i0H)i+}IH/}F}>iF}?i~z)}D}=H+b(-H0j(z5(33H*P*0I)H*i<}=H,H-8}[)*h*}R*hH*P*<,}QH)i}S}S}S}S}Ko5)H,I)H-I,H*Q*@-H-~)3}z4)3H)H,i)i)8ii(I)i)I,i(3J(i}WHs5(H(m5(i~P}{~>(H,H(~x2((3H)H,i)i)8ii~4}o~>(i~4}o~>(P*(i)}=^*(H*iH}=L(H(73i~t~a~<(8}R(3H+H-i~4}_~=(8}T)(3H+H-i~D}_~=(8}T)(3}g1*3}R+}QK(i~l3}>J*L(*hH(*}R*h*h*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H)8}}*J.,hH*i<}=H.8~4+i~,}o~>(H*P*D^*(i~(}o~>(P*(I/i}{}o~>(P*(i}{}o~>(H*Q*<_*(H/i)i)8iH.8}Li~4}o~>(i~4}o~>(P*(i)}=^*(i(4.3i0I.i0I/H)m5*H*i(^*}o3H*i<}=i~<}o~>(i(8~T)H*P*}o3J-i,}GI+H-i~{~{~{~{(s5)H+i~t~{~{~{/s5)*hH+m,h4)3i0I,H-I1i0H+8~<+J/m5*3H-m5*H)i)}>I0H*i<}=I+H/I)H-I,+hH*i}s3}=J2i~<}o~>(H+W)(J.8}f+H)i0}=H2H08}y*_+(H)H.c)(H+i*}=I+H)i8}=I)H,i)}>J,5(3i(I+i~4}o~>(i~4}o~>(P*(i)}=^*(H-i,}GI)H-i~{~{~{gs5+i0I+i0H)8~<+J.m5+H/I+H.I,H-I0+hH,H+W)(c)(H,i0}=H+i0}=Q+(_+(H+i8}=I+H,i8}=I,H0i)}>J05(3i(I+H-I04,3i~t~a~<(8}R(3H,8x(3i)I+i~4}o~>(i~4}o~>(P*(i)}=^*(i(I)4)3H+8x(3i)i}S)8~<+J-m5)H*i(^*}{3H*H-^*}w3H*i}S)^*}s3H*i}s3}=i~6}v~<(i~7}v~<(8/H+m,hH)H.}=I2H*iP}=I3i)I)H.I-+hH)i)}Dm,hH*i}s3}=i~8}v~<(i~9}v~<(8/3H*i}s3}=J,i~6}v~<(i~7}v~<(8/H*i0}=H*i<}=H-W)(8}{)H,H*P*0J)H)H*P*4}=8/H,i~8}v~<(i~9}v~<(8/i<I)H-Q+0J6I5H6j~d/}-,h+hH*i<}=H)}=J4i,}>H5J7H5j}c~J(}SJ5j}c~J(}Q}P}zJ+i~wP}?i;}IJ,i)}GW)}q}ejc((H4i*}>H,i}o}R}?H+}=i)}GW)}q}ejc((H)i,}>I)H7j~{~(~^,})5(33H5j2}-,hH)i*}>J)H*i<}=}=H5}zJ+i~wP}?i;}IJ,i}o}R}?H+}=i)}GW)}q}ejc((H,~)I53H5xH6j(z}Dm,hH)i)}>J)H*i<}=}=H5}ziX}Eb((3H*i}s3}=J,H*i<}=H)}=H38/H,i~:}v~<(i~;}v~<(8/i(I)H-i8}=J-H2o5(33H*i}s3}=i~:}v~<(i~;}v~<(8/H*P*}w3I)*}RH*P*}s3J+i}S}S}S}S}Ko,hH*P*}{34)3*hH)P*(5(H)P*0m5(H)P*,i)8~=+3H)i,8~=+i)I)i(I+i(3I,H0H.i0i88iH1H/i0i88iH*H,^*DH*H)^*@H*H+^*<H*H*i<}=8rH*P*,I+H*P*(3^*(H(H+^*,H*i~l3}=L(73i)8x(3M))}RK(i8}>J)L(H)H(8}])H)P*(H)P*,H)i8}=L(3v(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i}b}p~>(U((i}S~\\)H(H(i}S~\\)wC8~L)8~6+i~4}o~>(i~4}o~>(P*(i)}=^*(3}0)+}RK(i8}>J(L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H(i0}=i~<}o~>(8}d+i~4}o~>(i(^*(H(U(1H(U(0I*H(i8}=L(ig}Di~<(H*C3~^**+}R)}OK(i8}>J/L(*h*}OH-8}n*J.,hH/i,}=H.8~4+i~,}o~>(H/P*4^*(i~(}o~>(P*(I(i}{}o~>(P*(i}{}o~>(H/Q*,_*(H(i)i)8iH.8}Ll~{~{~{~{~{~{gk4)3i*I0i*I.H+i)u,hH+U(~;}vhI.3H,i)u,hH,U(~;}vhI03i~4}o~>(P*(5)i~4}o~>(i}R^*(*}RH(H)i(oH*i(o8}l*i~{)}DJ(i1o,hH(i0n4)3i.H0H.H.i*nCJ(i~{)}Di*n5(BH/i,}=H(i)}Fi)}DJ(H-8}m*H/P*,J)i(v,hH)H/P*0i*i*8i3i+i*H)i}S}S}S}S}KnCH.i*o5(Bi-i,H)i}S}S}S}S}KnC3H(8~(+i~4}o~>(i~4}o~>(P*(i)}=^*(~33H/i8}=L(73i~t~a~<(8}R(3~_/)/}RK(i}S+}>J+L(*}R*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i8}=H)8~7+H+P*<I/H+P*8I)H+i~d(}=J,i(i~@(~x3(H+j,_+~D)H+j(_+~<)H+j}S}S}S}S~<(_+~4)H+i(c)~.)H+i(b(~,)H+i)^*~()H+i(^*~X)H+j}S}S}S}S~<(_*~P)H+H+i~P)}=J-^*~\\)H,H)H/i)i}S}W4H*i+}Gi~t~{~{/}D}IH*i+wCH+i~\\)}=J)i;8~l)H)H,i(8}a+H+i~@)}=H+i~4)}=H+P*~\\)I**hH+U(~+*J/i*n,hH-8}Ki}S}S}S}S}KI)4)3H+i~0*}=H+i~\\)}=i,}Ei~G(~x2((i}S}S}S}S}KI)H+P*~T)I.H+P*~P)J-i}S}S}S}S}Kn,hH.I*4)3H+P*~X)I0H+iD}=H+i~0*}=i~G(~x2((H-I)38}I8}Ii(I,i~4}o~>(i~4}o~>(P*(i)}=^*(H)i}S}S}S}S}Kn5*H+i~d(}=i,}EH+iD}=i~G(~x2((H+H0^*~<)H+H.^*~8)H+H)^*~4)H+H/b(~3)H+H*^*};i)i}S)8~<+J)m5)H+i(^*~d)H+H)^*~`)H+i}S)^*~\\)H+i~\\)}=i~6}v~<(i~7}v~<(8/H0,hH.H0i4}?}=I-i)I*+hH*i)}Dm,hH+i~\\)}=i~8}v~<(i~9}v~<(8/3H.P*,I*H.P*0I)H+i~\\)}=i~6}v~<(i~7}v~<(8/H),hH)i4}?I)H*i0}=I*i)I,+hH,i)}Dm,hH+i~\\)}=i~8}v~<(i~9}v~<(8/3H+i~\\)}=H*i,}>P*(H*P*(8+H*i4}=I*i(I,H)i4}>J)5(33H+i~\\)}=i~:}v~<(i~;}v~<(8/i(I*H.i4}=J.H-o5(33H+i~4)}=H+i~\\)}=i~:}v~<(i~;}v~<(8/H+P*~`)I**}RH+P*~\\)J)i}S}S}S}S}Ko,hH+P*~d)4)3*hH*P*(5(H*P*0m5(H*P*,i)8~=+3H*i,8~=+i)I*i(I)i(3I-8}HH+H-^*}CH+H*^*}?H+H)^*};H+i0}=H+i~d(}=8rH+P*0I,H+P*44+3i~t~a~<(8}R(3i)8x(3H+i~d(}=H*8~4+i~,}o~>(H+P*}C^*(i~(}o~>(P*(I-i}{}o~>(P*(i}{}o~>(H+Q*};_*(H-i)i)8iH*8}Li(3I)H(H,^*(H(H)^*,H+i}S+}=L(3O))}RK(i8}>J+L(H+H(H)8}b)H+P*(H+P*,H+i8}=L(3~v*),}RK(i~l(}>J,L(H,H*^*PH,H)^*LH,H*^*HH,i0}=H,iH}=8rH,P*0I-H,P*4I.H,i,^*DH,i~`~B~<(^*@H,H.^*<H,H-^*8*}R*h+hH,iH}=J/H,i8}=8~1*H,P*Hm5)H,P*\\i,o5(H,P*XP((J)i~{}T~x/}Di0}KH)i@}Ki~{}T~x/}D}EJ)i~h~>~U}~.sH)i~h~>~U}~.q}>5(H,ih}>H,P*`H,P*d8~)*H,P*hJ)i*n5(3H,H,P*|^*}?H,H,~y(*l~y3*}/H,H)^*}+i(I*H/H,i~T(}=H+i(o8~(*i)I+i(H,P*HJ)i}S}S}S}S}Kn5)BH,P*PI*H,P*LI+H)4)3i)I+i(I*i(3I)H.,hH-i)8~=+3H,H*^*PH,H+^*LH,H)^*HH,H,iH}=8rH(H,Q+(_*(H,i~l(}=L(3Q))}RK(i8}>J+L(H+H(H)H*8}d)H+P*(H+P*,H+i8}=L(3}M)*}RK(iH}>J*L(H*i<}=I+i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H+i}S~\\)H)H)i}S~\\)wC8~Z)J)8~4+H)8}Li~4}o~>(i~4}o~>(P*(i)}=^*(H*i0}=H+8rH(H*Q+0_*(H*iH}=L(3M))}RK(i8}>J)L(H)H(8}f)H)P*(H)P*,H)i8}=L(3}Y+)+}RK(iX}>J,L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H,H*ig}DJ*b(;H,H)ig}DJ)b(:H,iH}=J-H)H*i.H+H+i.wCJ*8}Y*H,i0}=i~<}o~>(H-i(8}Z*i)I+*}RH,W)0i)}D,hi(I*i~4}o~>(i~4}o~>(P*(i)}=^*(i(4)3H,i7^*TH,i7^*LH,H,i;}=^*PH,H,i:}=^*HH,i<}=i}m}Z~<(H,iH}=J.8vH,P*@I)H,P*DI-H.H,U(:H,U(;H*8}Y*H)H-i~<}o~>(H.8~X)8~\\)I-H,P*<H)i)i)8ii(I*i~4}o~>(i~4}o~>(P*(i)}=^*(H.H-8~4+H-8}Li(H,P*HJ-i}S}S}S}S}Kn5(BH,P*PI*H,P*LI+H-3I)H,H*^*PH,H+^*LH,H)^*HH,H,iH}=8rH(H,Q+(_*(H,iX}=L(73i~t~a~<(8}R(3Q))}RK(i8}>J+L(H+H(H)H*8}h)H+P*(H+P*,H+i8}=L(3}g))*}RK(iH}>J+L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i0}=H)8~7+H+P*0H+P*4H*i:u,}RH*i<}?U(~t~Si-i(38}c*I)i~4}o~>(i~4}o~>(P*(i)}=^*(H+i<}=J*H)8~4+H)8}LH+H*8rH(H+Q+(_*(H+iH}=L(73i~t~a~<(8}R(3O))}RK(i8}>J*L(H*H(H)8}j)H*P*(H*P*,H*i8}=L(3~1))+}RK(i~L)}>J)L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H)i,}=J*i(i~x(~x3(H)i}S)}=J+i~<}o~>(8~o)H+H*i)i*H(i)nCi(H(C8~p)i)H*H)P*}OJ(i~t(sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~P}{~>(H+H(~x2((3i~4}o~>(i~4}o~>(P*(i)}=^*(H)i~L)}=L(H(3}f)))}Q*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(*hH(i~{~[)u,hi~<}o~>(i}S~\\)H(H(i}S~\\)wCJ)8~R)i~4}o~>(i(^*(i~{)}Di.o5)4+3H)m,hi~4}o~>(i(^*(4+3i~<}o~>(8~U)i~4}o~>(i(^*(j(z5*i}S~\\)I)3H)73i~t~a~<(8}R(3i}R3}Z))*}RK(iH}>J+L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H+i8}=J,H(ig}DH)ig}Di.H*H*i.wC8}Y*H+i0}=i~<}o~>(H,i(8}Z*i~4}o~>(i~4}o~>(P*(i)}=^*(H+W)0I(H+W)2H+iH}=L(i}RH(i)}DC3}]W+5}Q+}N2}RK(i}c)}>J;L(*h*h*h*h*h*h*h*h*h*h*h*h*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H;iP}=H(8~7+H;P*TI>H*i:u,hH*i<}?U(~t~SiI@3H;P*PIAH>i)}>i.s53H@i:}>i~{)}Di~k)w53H;j(_+}S)H>,hH;i}S)}=HAH>~x2((3H;U(}S)I*H;i~l}o~>(Q+(J._+}3H;i~d}o~>(Q+(J3_+}+H;i~\\}o~>(Q+(J4_+xH;i~T}o~>(Q+(J1_+pH;i~L}o~>(Q+(J6_+hH;i~D}o~>(Q+(J-_+`H;i~<}o~>(Q+(J/_+XH;i~t}o~>(Q+(_+};H;i}S}p~>(Q+(J0_+}CH;i}[}p~>(P*(^*}KH;i}_}p~>(W)(c)}OH;i}a}p~>(U((J(b(}QH;i}b}p~>(U((b(}R*h*h*h*h*h*hH*i~](}>J?i~{)}Di0w,hH*i~G(}>60,..)..+*-3H*~)H;Y(}T)j0}Y}WH;[)}Y)jX}YH;])}U)j8}Y}W}WJ+H>H+H>i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J<i`}?~)}YJ+j`}[}ziY}>JBH+jX}[}zJCi~](}>JD}Ei~{)}Di/s59H<i+sH+j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ=H*HCi~{)}Dnn59H<H=}>H=i*}Eo59j}T}U}W}[}c}s~<}S)H?~)}YH-H/H(CJ5*}Qj)HBi+}Gi`}DHD}EJ*~)j~{)}VJ+}YJ,H0H-H/}WJ2}W}Vx,hj}S*H+}YH,j0}[H(CJ+H2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H(C}V}VJ7j0}YH7j0}[H(CH+}W4)3H(i)}Fi1}GH*i~{)}Di+}G}=Q+~d}ii3H6}V}Vj(H,H5}VxC}VJ+H+j)}P}Vj(z,hH;iX}=i(H+H*8~S)I+3H+}Nj)z59H+}MI7H.H5}VJ+j(z,hH1H+}MJ1}zJ=i+}GJ<Q+~d}qi}VH(i1}GH<}=Q+~d}iiH6}V}WH<Q+~d}aiH.}V}WI+H2j)H7}Yj)i(i0i`H(CH,H0}VxCH*}=J?~)}Y}Wj}R}X}VH,}WI.j}QH?ig}D~)}\\H/H-H(C}VJ-H4H<Q+~d}yi}V}Vj(z,hH=i.}GJ?~y(,}s}~iJ9H.~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J8~yvH?~y(,}S}~iJ:~y~M)H8~yyH9~yvH?~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(H4}VH+}WI+3H3H<Q+~d}ui}VH-}Vj(z,}QH+H.H1j`}VJ+}[}zi*}Gi~t+}DH=i/}D}EY(}S}ShH+}YH=i.}GJ<~y(,~,}~iJ8H.~y:H8~y5()*+,-.//.-,+*)(J9~yvH<~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(}WH3}V}W-H+3H-}Vj(z5:3H,j~{)j}S}S}S}S}S}S}S}S}RH(C}Vj(z59H7}zH*i~{)}Di.}G}EI*H,H0}Vx5:H;iX}=H*i}S~<)}EJ*8}e+B4:3H;[)}Y)jX}YH;])}U)j8}Y}WH;U(}T)J*~)j~{)}Vj0}Y}Wj~J(}WJ+H>H+H>i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J<i`}?~)}YJ,j`}[}ziY}>J=H,jX}[}zi~](}>J?}Ei~{)}Di/s58j}RI+*hH<H<i+sH,j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*8(93H*i~](}>J<i~{)}Di0q5.j(I+H*iY}>J*i~{)}Di0w57j~{)H*i+}G~)j~t)}V}YI+473H;[)}Y)jX}YH;])}U)j8}Y}WH;U(}T)J*~)j~{)}Vj0}Y}Wj~N(}WJ+H>H+H>i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J<i`}?~)}YJ,j`}[}ziY}>J=H,jX}[}zi~](}>J?}Ei~{)}Di/s57j}RI+*hH<H<i+sH,j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*5(83H*i~](}>J<i~{)}Di0q5.j(I+H*iY}>J*i~{)}Di0w54j~{)H*i+}G~)j~t)}V}YI+443H;[)}Y)jX}YH;])}U)j8}Y}WH;U(}T)J*~)j~{)}Vj0}Y}Wj~M(}WJ+H>H+H>i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J<i`}?~)}YJ,j`}[}ziY}>J=H,jX}[}zi~](}>J?}Ei~{)}Di/s56j}RI+*hH<H<i+sH,j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*3(73H*i~](}>J<i~{)}Di0q5.j(I+H*iY}>J*i~{)}Di0w52j~{)H*i+}G~)j~t)}V}YI+423H;[)}Y)jX}YH;])}U)j8}Y}WH;U(}T)J*~)j~{)}Vj0}Y}Wj~G(}WJ+H>H+H>i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J<i`}?~)}YJ,j`}[}ziY}>J=H,jX}[}zi~](}>J?}Ei~{)}Di/s55j}RI+*hH<H<i+sH,j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*1(63H*i~](}>J<i~{)}Di0q5.j(I+H*iY}>J*i~{)}Di0w50j~{)H*i+}G~)j~t)}V}YI+403H*i~>(n523*h*hH>i+}>6+(5)53H*i~K(o54H;U(}T)iUo54H;U(}U)I*4.3H*i~K(o53H;U(}T)iUo53H;U(}U)i~K(o53H;U(}V)iUo53H;U(}W)I*4-3i~t~a~<(8}R(3j}T}U}W}[}c}s~<}S)H<~)}YI+403j}T}U}W}[}c}s~<}S)H<~)}YI+4-3j}T}U}W}[}c}s~<}S)H<~)}YI+4+3j}T}U}W}[}c}s~<}S)H<~)}YI+4)3H;iH}=H;iX}=J(H>i+n8~O)H;W)Hi)}Dm5-H*i~{)}Di~K(o5-H(H;W)JJ*8~R)i~{)}Di.n5-H(H*8}e+B4.3H=i+}Gi`}DH?}EJ<i~{)}DJ*i+}GQ+~d}aiH.}VJ5H-H/H(CJ,}Vj(j)H<~)}YJ0H,}VxCH+}VJ+H+j)}P}Vj(z,hH;iX}=i-H+H<8~S)I+3H+}Nj)z5,H+}MI2H,H.}Vj(z,hH-H/}Wj}QH2}\\}VH0}WI.H*i+}GJ=H(i1}G}=Q+~d}iiH6}VH=Q+~d}qiH1}V}WH5}WI+H0j}R}XH/H-H(C}VJ-H4H=Q+~d}yi}V}Vj(z,hH*i.}GJ(~y(,}s}~iJ9H.~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J8~yvH(~y(,}S}~iJ:~y~M)H8~yyH9~yvH(~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(H4}VH+}WI+3H3H=Q+~d}ui}VH-}Vj(z,}QH+H.H*i`}D~)J+}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH+}YH*i.}GJ(~y(,~,}~iJ8H.~y:H8~y5()*+,-.//.-,+*)(J9~yvH(~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(}WH3}V}W-H+3H-}Vj(z5-3H2}zH<i~{)}Di.}G}EI*4-3H+H-H/H(CJ,H4H=i+}Gi`}DH?}EJ*i~{)}Di.}GJ<~y(,~,}~iJ:H-H/}WJ0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J8~yvH<~y(,}S}~iJ9~y~M)H8~yyH:~yvJ:H:H8~y576543210((((((((~yx~yE(H0H*i`}D~)J+}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH+}Y}WH<~y(,}s}~iJ:H8~yvH9~y~M)H8~yyH:~yvH<~y(,}c}~iJ:H8~yvH9~y~M)H8~yyH:~yv~yxJ8H8H8~y576543210((((((((~yx~yE(}W}VH3}V}Vj(j)H*~)}YJ2H,}VxC}VJ+H+j)}P}Vj(z,hH;iX}=i,H+H*8~S)I+3H+}Nj)z5+H+}MI5H,H.}VJ+j(z,hH1H+}MJ1}zJ=i+}GJ<Q+~d}qi}VH(i1}GH<}=Q+~d}iiH6}V}WH<Q+~d}aiH.}V}WI+H0j}QH5}\\}VH2}WI.H2j}R}XH/H-H(C}VJ-H4H<Q+~d}yi}V}Vj(z,hH=i.}GJ(~y(,}s}~iJ9H.~y:H8~y5()*+,-.//.-,+*)(J8~yvH(~y(,}S}~iJ:~y~M)H8~yyH9~yvH(~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(H4}VH+}WI+3H3H<Q+~d}ui}VH-}Vj(z,}QH+H.H1j`}VJ+}[}zi*}Gi~t+}DH=i/}D}EY(}S}ShH+}YH=i.}GJ(~y(,~,}~iJ8H.~y:H8~y5()*+,-.//.-,+*)(J9~yvH(~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(}WH3}V}W-H+3H-}Vj(z5,3H5}zH*i~{)}Di.}G}EI*4,3H+H-H/H(CJ,H=i+}Gi`}DH?}EJ*i~{)}Di.}GJ<~y(,~,}~iJ8H-H/}WJ0~y:H8~y5()*+,-.//.-,+*)(J9~yvH<~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(H0H*i`}D~)J+}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH+}Y}WH4j}R}X}VH3}V}Vj(j)H*~)}YJ2H,}VxC}VJ+H+j)}P}Vj(z,hH;iX}=i+H+H*8~S)I+3H+}Nj)z5*H+}MI5H,H.}VJ+j(z,hH1H+}MJ1}zJ=i+}GJ<Q+~d}qi}VH(i1}GH<}=Q+~d}iiH6}V}WH<Q+~d}aiH.}V}WI+H0j}QH5}\\}VH2}WI.H2j}R}XH/H-H(C}VJ-H4H<Q+~d}yi}V}Vj(z,hH=i.}GJ(~y(,}s}~iJ9H.~y:H8~y5()*+,-.//.-,+*)(J8~yvH(~y(,}S}~iJ:~y~M)H8~yyH9~yvH(~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(H4}VH+}WI+3H3H<Q+~d}ui}VH-}Vj(z,}QH+H.H1j`}VJ+}[}zi*}Gi~t+}DH=i/}D}EY(}S}ShH+}YH=i.}GJ(~y(,~,}~iJ8H.~y:H8~y5()*+,-.//.-,+*)(J9~yvH(~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(}WH3}V}W-H+3H-}Vj(z5+3H5}zH*i~{)}Di.}G}EI*4+3H;[)}Y)jX}YH;])}U)j8}Y}WH;U(}T)J*~)j~{)}Vj0}Y}Wj~>(}WJ+H>H+H>i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J<i`}?~)}YJ,j`}[}ziY}>J=H,jX}[}zi~](}>J?}Ei~{)}Di/s5)j}RI+*h*hH<H<i+sH,j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(+3H*i~](}>J<i~{)}Di0w,hj(I+H*iY}>J*i~{)}Di0w5)j~{)H*i+}G~)j~t)}V}YI+4)3j}T}U}W}[}c}s~<}S)H<~)}YI+3H-H/H(CJ,H3j}R}XH=i+}Gi`}DH?}EJ<i~{)}Di.}GJ*~y(,}s}~iJ9H-H/}WJ5~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J8~yvH*~y(,}S}~iJ:~y~M)H8~yyH9~yvH*~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(}VH4}V}Vj(j)H<~)}YJ0H,}VxCH+}VJ+H+j)}P}Vj(z,hH;iX}=i*H+H<8~S)I+3H+}Nj)z5)H+}MI2H,H.}VJ+j(z,hH1H+}MJ1}zJ=i+}GJ*Q+~d}qi}VH(i1}GH*}=Q+~d}iiH6}V}WH*Q+~d}aiH.}V}WI+H5j}QH2}\\}VH0}WI.H0j}R}XH/H-H(C}VJ-H4H*Q+~d}yi}V}Vj(z,hH=i.}GJ(~y(,}s}~iJ9H.~y:H8~y5()*+,-.//.-,+*)(J8~yvH(~y(,}S}~iJ:~y~M)H8~yyH9~yvH(~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(H4}VH+}WI+3H3H*Q+~d}ui}VH-}Vj(z,}QH+H.H1j`}VJ+}[}zi*}Gi~t+}DH=i/}D}EY(}S}ShH+}YH=i.}GJ(~y(,~,}~iJ8H.~y:H8~y5()*+,-.//.-,+*)(J9~yvH(~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(}WH3}V}W-H+3H-}Vj(z5*3H2}zH<i~{)}Di.}G}EI*4*3H-H/H(CJ,H1H=i+}Gi`}DH?}EJ<i~{)}Di+}GQ+~d}qi}V}Vj(j)H<~)}YJ0H,}VxCH+}VJ+H+j)}P}Vj(z,hH;iX}=i)H+H<8~S)I+3H+}Nj)z5(H+}MI2H,H.}VJ+j(z,hH-H/}Wj}QH2}\\}VH0}WI,H1H+}MJ1}zJ=i+}GJ*Q+~d}qi}VH(i1}GH*}=Q+~d}iiH6}V}WH*Q+~d}aiH.}V}WI+H0j}R}XH/H-H(C}VJ-H4H*Q+~d}yi}V}Vj(z,hH=i.}GJ(~y(,}s}~iJ9H,~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J8~yvH(~y(,}S}~iJ:~y~M)H8~yyH9~yvH(~y(,}c}~iJ9H8~yvH:~y~M)H8~yyH9~yv~yxJ8H8H8~y576543210((((((((~yx~yE(H4}VH+}WI+3H3H*Q+~d}ui}VH-}Vj(z,}QH+H,H1j`}VJ+}[}zi*}Gi~t+}DH=i/}D}EY(}S}ShH+}YH=i.}GJ(~y(,~,}~iJ8H,~y:H8~y5()*+,-.//.-,+*)(J9~yvH(~y(,}S}~i~y~M)H9~yyH8~yvJ8H8H8~y576543210((((((((~yx~yE(}WH3}V}W-H+3H-}Vj(z5)3H2}zH<i~{)}Di.}G}EI*4)3H;i@}=i~<}o~>(HAH>H@H)i(o8}\\*H;W)@i)}Dm5)H;W)BI*3H*i~{~{+}DI*4)3i}RI*H>i}SHs5(H;i}S)}=HAH>8}x+H;i8}=i}a}p~>(U((H;P*}W)J=H;P*}[)8}d**}R*hH;P*8J(m5(H;i0}=H(H;P*<J*8}e*H;H*^*hH;H(^*dH;H;Q+0_*lH;id}=I?i(I(i(I*+h*hH?H*i+}G}=J<P*(I**hH>H<P*,J<n,hH*HAH>8~))m5)3H;i~<}o~>(H*H<H@H)i(o8}\\*H;W)(i)}D5)3i)I*H(i)I(m5)4*33H;W)*4)3i}R3I*H;P*}S)H=i)i)8i3i~4}o~>(i~4}o~>(P*(i)}=^*(H;i}c)}=L(H*3}p))+}RK(i~L(}>J)L(i~4}o~>(P*(m,hi}RI*i~4}o~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI+*h*hH(i~{~[)u,hi~<}o~>(H+8~R)i~{)}Di.o5)4*3i~<}o~>(8~U)j(z5)3H)i~<}o~>(H+8}f+H)8~U)j(zI*3i~4}o~>(i(^*(H)i~L(}=L(H*73i~t~a~<(8}R(3^(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(H(i(o8}i*i~4}o~>(i(^*(3~c;*=}R0}QK(i~\\+}>J+L(*h*h*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i@}=H)8~7+H+iH}=J)H+P*@H+P*Di)i}S}W4H*i+}Gi~t~{~{/}D}IH*i+wC8~k)i~4}o~>(i~4}o~>(P*(i)}=^*(H+i}[)}=H)i(8}a+*}R*h*hH+U(~S)i*n,hH+P*}[)8}L4)3H+i}[*}=H+i}[)}=i~L(~x2((H+U(~S*i*o5)3H+i(^*}[)i(4)3H+i}[)}=J*H+i}[*}=8~o)H+i~T*}=J)i(i~x(~x3(H*H)i(8~p)H+i}_)}=J*H)i~x(~x2((H+i)^*}[)H)i)H*H+P*}W*J)i~t(sJ*Ci(H)H*C8}[)i)H+P*~X*H+P*~T*J)CI3i(H+P*~\\*H)CI6i)3I4H+U(}=I7*hH+Q+}+J@x,hi,I.i(I*4)3i,I5i,iH8~<+J.m5*H.i*^*,i)I*H.H@}M}zi)}Gi~d}`~=(}=^*(H+i)^*~\\*H+H.^*~X*H+i,^*~T*H@j)}PH@}VJ@x5(i4I)+hH+P*~T*H*n,hH+i~T*}=H*i)i,i08mH+P*~X*I.3H)H.}=J,i*^*(H,i,}>H@}M}zi)}Gi~d}`~=(}=^*(H+H*i)}=J*^*~\\*H)i0}=I)H@j)}PH@}VJ@j(z5(3H+P*~X*I.H+P*~T*I53H+P*}KJ0i~L(}?I,H0i}l~/~b4s5*H+U(}<I8H+P*}GI)H+U(}>I9H+P*}7I:H+P*}3I;H+U(};I<*hH,m,hi,I14)3i,I-H0I=i,H,8~<+J1m5+3H0,hH1I,H0I-+hH+i~T*}=J/H)P*(8NH,H/i~L(~x2((H)i,}=I)H,i~L(}=I,H-i)}>J-5(33H+P*}W)J/i~L(}?I,i(I-H/i}l~/~b4s5+H+P*}S)I)*hH,m,hi,I24)3i,I-H/I>i,H,8~<+J2m5,3H/,hH2I,H/I-+hH+i~T*}=J?H)P*(8NH,H?i~L(~x2((H)i,}=I)H,i~L(}=I,H-i)}>J-5(33H+Q+xICH+Q+pIAH+Q+hIBH+Q+`IDH+Q+PIEH+Q+Hi)i}S)8~<+J)m5,H+i(^*}c*H+H)^*}_*H+i}S)^*}[*H+H+i}[*}=J)^*~P+H)i~7}v~<(i~8}v~<(8/H+H+i~P+}=^*~T+H)i~S~^~<(i-8+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+i~.}v~<(i~)}v~<(H4CJ)H)i,i-H4C}=8/H3,hH+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i~X~^~<(i+8+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+H3H68+3H+P*~P+i~8}v~<(i~9}v~<(8/H+i*b(~X+H+P*~P+i~[~^~<(i-8+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+i~7}v~<(i~8}v~<(8/H+P*~P+i}l~^~<(i.8+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+J)i~7}v~<(i~8}v~<(8/HE}WJ@j(z,hHAHB}XIFHAHB}VJBHC}WIGHDHAHB}X}WHC}WICi)I,+hi-i.HGH@}MJA}[j*}Yj,}VHFHA}[j)}Yj*}V}WJBHCHA}[j)}V}WJD}zHDj.}-CHBj.yCi+}GP*~\\~]hI-H@j)}PH@}VI@H,i)}Dm,hH)i~8}v~<(i~9}v~<(8/3H+P*~P+HA}zi)}Gi~d}`~=(}=i*8+H)i~9}v~<(i~:}v~<(8/H)i~7}v~<(i~8}v~<(8/H+P*~P+i}c~^~<(i-8+H)i~9}v~<(i~:}v~<(8/H+P*~P+i~=}v~<(i~>}v~<(HEHA}[j)}VxCi)8+H)i~8}v~<(i~9}v~<(8/H+P*~P+i}h~^~<(i,8+H)i~9}v~<(i~:}v~<(8/H+P*~P+H-i)8+H)i}d}b~>(i}e}b~>(8/i(I,H@j(z5(33H)i}d}b~>(i}e}b~>(8/H+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i}r~^~<(i,8+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+i~>}v~<(i~=}v~<(H7i)}DCi)8+H+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i}v~^~<(i08+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+J-i~6}v~<(i~7}v~<(8/H*,hH.H*i+}G}=I,i)I)H.I*+hH)i)}Dm,hH-i~8}v~<(i~9}v~<(8/3H+P*~P+H*P*(H*i,}=P*(8+i(I)H*i0}=J*H,o5(33H-i~:}v~<(i~;}v~<(8/H+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i}~~^~<(i18+H+P*~P+i~9}v~<(i~:}v~<(8/*hH<i)}D,hH+P*~P+H8i)}Gi~z(}Di~d}`~=(}=i*8+4)3H+P*~P+i~2}v~<(i~6}v~<(8/3H+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i~0~^~<(i58+H+P*~P+i~9}v~<(i~:}v~<(8/H+i8}=H+i~T*}=J)H;8}|)H+P*~P+H+P*8J*H*H+P*<}=8/H+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i~=~^~<(i68+H+P*~P+i~9}v~<(i~:}v~<(8/H+i0}=H)H:8}|)H+P*~P+H+P*0J)H)H+P*4}=8/H+P*~P+i~8}v~<(i~9}v~<(8/H+P*~P+i~K~^~<(i08+H+P*~P+i~9}v~<(i~:}v~<(8/H+P*~P+i~.}v~<(i~)}v~<(H9i)}DJ)CJ*H*i,i-H)C}=8/H+P*~P+i}d}b~>(i}e}b~>(8/H+i~T+}=J)i~`~^~<(i.H1H08OH)i~f~^~<(i/H2H/8OH+U(~X+,hH+P*~T+P*(i}d}b~>(i}e}b~>(8/3H+P*}_*I**}RH+P*}[*J)i}S}S}S}S}Ko,hH+P*}c*4)3*hH*P*(5(H*P*0m5(H*P*,i)8~=+3H*i,8~=+i)I*i(I)i(3I-H5H.i,i08iH=H1i,i~L(8iH>H2i,i~L(8iH+i~l(}=8}IH+i~x(}=8}IH+H-^*}c)H+H*^*}_)H+H)^*}[)H+H+i}[)}=8rH(H+Q+(_*(H+i~\\+}=L(73i~t~a~<(8}R(3i,8x(3H-8x(3H-8x(3i)8x(3O))}RK(i8}>J+L(H+H(H)8}r)H+P*(H+P*,H+i8}=L(3^))}Qi~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(8~U)i~4}o~>(i(^*(j(z3[))}Ri~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(8}j*i~4}o~>(i(^*(3}B)-}RK(i8}>J)L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H)i}S*c)4H)i4}=I*+hH(H*}=U((8}p*J+,hH(i)oH(i)}=I(5)33i~4}o~>(i(^*(H)i8}=L(H+73i~t~a~<(8}R(3V))}Ri~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(8}k*i~4}o~>(i(^*(3}2))}Ri~4}o~>(P*(m,hi~4}o~>(i}R^*(H(ig}DJ(H)ig}DJ)o,hi~<}o~>(H)i.}GH(}Ei}S}S)}E8~R)i~{)}Di.oI*3i~4}o~>(i(^*(H*73i~t~a~<(8}R(3,(i)3n))}Ri~4}o~>(P*(m,hi~4}o~>(i}R^*(i~<}o~>(8~U)x,hi~<}o~>(8~M)mI(3i~4}o~>(i(^*(H(73i~t~a~<(8}R(3~N))+}R*}RH*i~{~{+}DJ+i~d/w,hH)H*H+i}c~J(}AJ,i}c~J(}?}>i~{~{+}DJ+i~wP}?i;}IJ-i)}GW)}q}ejc()H)H-i}o}R}?H+}=i)}GW)}q}ejc(+i)4)3H*I,i-H+i2q5(BH)H*i~{~{+}DJ+i~wP}?i;}IJ,i}o}R}?H+}=i)}GW)}q}ejc(+i+3I+i(H*i~{~{+}DH,i~{~{+}DCm,hH)H+i)}>J+}=H,iX}Eb((3H(i-H+}>^*,H(H)H+}=^*(3~O)).}Ri2I+H*J,i~d/w,h+hH)H+}=J-i,}>H,J.H,i}c~J(}AJ,i}c~J(}?}>J/i~wP}?i;}IJ0i)}GW)}q}ejc((H-i*}>H0i}o}R}?H/}=i)}GW)}q}ejc((H+i,}>I+H.i~{~(~^,s5(33H,i1s,hH)H+i*}>J+}=H,H,i~wP}?i;}IJ,i}o}R}?}=i)}GW)}q}ejc((3i(H*H,Cm,hH)H+i)}>J+}=H,iX}Eb((3H(i2H+}>^*,H(H)H+}=^*(3q(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~D}p~>(i~<}o~>(i(8~T)i~4}o~>(i~4}o~>(P*(i)}=^*(i~L}{~>(P*(3~/**/}Q)}Ri~4}o~>(P*(,hi~t~a~<(8}R(3i~<}o~>(i}{}p~>(Q+(J+_+(i~D}o~>(i~,}p~>(Q+(J,_+(i}_}p~>(i~8}p~>(W)(c)(i}[}p~>(i~4}p~>(P*(^*(i}b}p~>(i~>}p~>(U((i(ob((i}a}p~>(i~=}p~>(U((J/i(ob((i~l}o~>(i}s}p~>(Q+(J)i}c}p~>(Q+(J(}V_+(i}S}p~>(i~<}p~>(Y((j8jPH/C}Y_+(i~\\}o~>(H)i}k}p~>(Q+(J-}WJ*H(j}R}XJ.}V_+(i~d}o~>(H)H.}VH(H-}V}W_+(i~T}o~>(H(H*j}R}X}V_+(i~t}o~>(i~:}p~>(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i~L}o~>(H+H,}WH(H*}Wj}R}X}V_+(3~n/+.}R4}Q*}NK(i8}>J+L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(*h*hi~<}o~>(i}S~\\)H(H(i}S~\\)wCJ,8~R)i~{)}DJ*i.o,hi}_}p~>(W)(I-i}S}p~>(Q+(I6i~t}o~>(Q+(I4H(i}SHw,hi~<}o~>(H,8}e+i~{)}DI)4*3i.I)i~L}o~>(Q+(J8j)H,~)}YJ7}VI1H,ig}D~)I9*h*hj)H,i.}I~)J5}YJ2i}a}p~>(U((J.i)}FJ/i)}Di+}GQ+~<}oj}Vj(z,hi(I(i-i.i~d}o~>(Q+(J0i~\\}o~>(Q+(J3}VJ:i~l}o~>(Q+(J;}WH5}[j*}Yj,}VH0H3}XH5}[j)}Yj*}V}WJ3i~T}o~>(Q+(H0H:}X}WH;}WH5}[j)}V}WJ0}zH0j.}-CH3j.yCI)H1j(z5*H)i.n5)4*3i(I(H1j(z5)3i~{~{+H-i)}=J(H(i~{~{+wCI(i.I)3i}_}p~>(H(c)(i}a}p~>(H/i)}Db((i}[}p~>(i}[}p~>(P*(i)}=J(i}RH(C^*(i~<}o~>(i~<}o~>(Q+(J0H2j}R}XJ3}VH0H2H7}WJ1}XH.i)}DJ(C_+(i~D}o~>(i~D}o~>(Q+(J0H1}XH0H3}VH(C_+(i~l}o~>(H1j}R}XJ0i~l}o~>(Q+(}VH2j(H*i-nJ.C}W_+(i}S}p~>(j(j}S*H5}YH2j0}[H(CH7j0}[j}S*H9}YH(C}VH*C_+(i~L}o~>(i~T}o~>(H8~y:~y}*+()H0~y:J<~yvH*i-}GJ*~y(,}s}[iH2~y:J=~yv~yx~y3+(i~\\}o~>(i~\\}o~>(~y(+(H<~yvH*~y(,~,}[iH=~yv~yx~y3+(i~t}o~>(H4j}S}S}S}S}S}S}S}S}Rj~{)H(Cj(H.CH1}Wj}R}X}V_+(4)3*hH(i~{~[)u,hi~<}o~>(H,8~R)i~{)}Di.o5)i}RI(i(I*4+3i}RI(i(I*H)m5*i~<}o~>(8~U)j(z5*3i}_}p~>(W)(I-i}S}p~>(Q+(I6i~t}o~>(Q+(I4i~<}o~>(H,8}e+i~{)}DI)3H+H4jX}[}zi}S~z+}DH4}zi~{)}D}Ec).i(I(H+i4}=I*+hH*H+i.}=H(}=U((^*(H+i0}=I*H(i)}=J(i*o5(3i~@}p~>(H+P*0i8}GH-}E^*(i/H)H)i.nCi7}GH6j8}[H6jP}[}W}zi}S*}E};i:}G}EH+P*4i>}G}EH,}EI(i~4}o~>(P*(i)}=I*3i~4}o~>(H*^*(H+i8}=L(H(73i~t~a~<(8}R(3k)+}R*hH*m5(+hH(U((J,H)U((J-n,hH(i)}=I(H)i)}=I)H*i)}>J*5)4*33H,H-}>I+3H+3}~+*.}R+}QK(i8}>J+L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(i}S~\\)H(H(i}S~\\)wCJ(i.}IJ)i/}DI,H(i`}DI*i}a}p~>(U((I-H(8~Q)i~{)}DJ.i.o,hH*H,}EH)ig}DH(i}S~\\)}Di}S~<)nC~)jP}YI/3*}R*h*h*hH(i}S~\\+}Di4}Ii-}>6+)(*(3H)ig}DI)H/j}S}S}S}S8j(H.i.oC}WI0j)I/H(ig}D4*3i.i*H,H(i/}DsJ,CH*}EI)i-i+H,CH*}E~)j`}Yj}S}S}S}S}S}S~<(}WI0j)I/H(ig}D4)3H-i+}GQ+~<}oji~l}o~>(Q+(}VJ1j(z~)I/H1}M}zJ)3I(H+H(~)j0}YH0}WH)~)j@}YH/j8}Y}WH/}W}W_+(H+I(i(I)+hH+i4}=J*H)}=H(i)}=U((ig}Di~<(H(U((Cb((H(i*}=I(H)i)}=J)i,o5(3i~P}{~>(H*P((^((i~4}o~>(i~4}o~>(P*(i)}=^*(H+i8}=L(73i~t~a~<(8}R(3B(i~4}o~>(P*(,hi~t~a~<(8}R(3i~D}p~>(3v(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i.H(H)i(oH*i(o8}l*i~{)}DJ(i0nH(i1nCH(8~(+i~4}o~>(i(^*(3~^)+*}R)}O)}QK(i8}>J+L(H(*}Q*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H)8}}*I,*}QH*,hH,5+i~<}o~>(H)8}y*4)3H,5*i~<}o~>(H)8}|*3~6I-j)4*3i~t~a~<(8}R(3H+i,}=H,8~4+i~,}o~>(H+P*4^*(i~(}o~>(P*(I)i}{}o~>(P*(i}{}o~>(H+Q*,_*(H)i)i)8iH,8}Lj(3J.f*(H(H-l((((((((H.}zCa+0i~4}o~>(i~4}o~>(P*(i)}=^*(H+i8}=L(3Q*)}R)}OK(i8}>J*L(H*H(H)8~-)H*P*(H*S+0H*i8}=L(3N(i~4}o~>(P*(,hi~t~a~<(8}R(3i~T}n~>(i~<}o~>(i~L(~x2((3~E))*}RK(iH}>J*L(*h*hi~D}n~>(P*(m,hi~D}n~>(i}R^*(i~P}n~>(P*(H)u,hi~D}n~>(i(^*(4*3i~L}n~>(P*(H)i*}G}=J+P*(I)H+i(^*(i~D}n~>(i~D}n~>(P*(i)}=^*(H)m5)H*i<}=H)i)i<8~/+H)8}PH)i08~=+4*3i~4}_~>(8}R(3H*i(^*DH*j}S}S}S}S8_*<3H*i0}=H*i<}=8rH(H*Q+0_*(H*iH}=L(3M))}RK(i8}>J)L(H)H(8~0)H)P*(H)P*,H)i8}=L(3~)*))}RK(ih}=J-L(H-H+^*dH-H*^*`H-H+^*\\H-i8}=H-i\\}=8rH-P*<I*H-P*8I+H-H,i(ob(O*hi~D}n~>(P*(m,hi~D}n~>(i}R^*(H-*}Q*hi~P}n~>(P*(H)s,hi~L}n~>(P*(H)i*}G}=P*(J)5)3i(I)i~D}n~>(i(^*(j)4)3H-H*^*dH-H+^*`H-H-iO}=^*\\H-iP}=H)H-i\\}=i=8~/+i~D}n~>(i~D}n~>(P*(i)}=^*(H-P*PJ)i}S}S}S}S}Kn5*H-Q*T3_*DH-H)^*@H*,hH+i)8~=+3H-i0}=H-i@}=8rH(H-Q+0_*(H-ih}>L(73i~4}_~>(8}R(38~P+(3S))}RK(i8}>J,L(H,H(H)H*H+8~2)H,P*(H,P*,H,i8}=L(3}e**-}R)}OK(i}s)}>J+L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i~<}o~>(i~L(~x2((i}z}o~>(U((J*i*n5)H(H)i)}G}=I.H+i~L(}=i~T}n~>(i~K(~x2((H+H*b(}r)H(I*+hH+H+i~L(}=8}b+J,mH*H.o}Dm,hH-~4l~{~{~{~{~{~{gkH,CI/4,3*h+hH*i*}=I,H*W)(J*i}S~\\)u5)H,J*H.o5(3l~{~{~{~{~{~{gkI/4,3H+H*8}e+BH-i)}=I-H,I*4(3(3i~t~a~<(8}R(38~P+(3i~4}o~>(i(^*(H),hH(i*8~=+3H+i}s)}=L(H/3}y2+4}R8}Q*}NK(i~l(}>J+L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i8}=i~<}o~>(i~L(~x2((H*i~z~{~{~{)s5*H*i)}=J-i+}GJ.i~t~{~{~{/s5**hH.m,hi0I0i(I-4)3i0I,i0H.8~<+J0m5+3H)H*i)}G}=I5H+i(^*}?H+H0^*};H+H-^*}7H+i8}=8}i+I;H)I,+hH+i8}=8}j+H;}XI7H-H/n,hK(i8}>J.L(H.i0}=H+i~`(}=J-H-P*(i)i0i08lH.P*0J-i}T}S}S}S}Ko,hH.P*4BH-8x(3H.i8}=L(H+P*};I03H0H/i+}G}=H7_+(H+H/i)}=J/^*}?H,H5n5*+h*hH,i*}=I.H,W)(J-i}S~\\)u5(H.J,H5o5)4,33*}QH-i}SHw,hH+i8}=J,H-8}e+BH,8}i+4)3i-i.H+Q+`J=H+Q+XJ?}VJ8H+Q+hJ@}WJ:H-~)J7}[j*}Yj,}VH=H?}XJ>H7}[j)}Yj*}V}WJ9H+Q+PJCH8H=}X}WH@}WJDH7}[j)}V}WJ8}zH8j.}-CH9j.yCI3H+U(}1J,i)}FI4H7jg}VIEH+Q+HJFj)H7}YJA}VI9*h*}R*hj)H-i.}IJ6~)J8}YJ7H+Q+8J<H+Q+@JBH,C}Vj(z,hi-i.H:H8}[j*}Yj,}VH>H8}[j)}Yj*}V}WJ:HDH8}[j)}V}WJ>}zH>j.}-CH:j.yCI1i(I2H9j(z5+H1i.o5+4)3H9x5(i(4)3i~{~{+H+W)}/i)}=J1H1i~{~{+wC3I2i.I13H+H4b(}1H+H2c)}/H+H+P*}+i)}=J2i}RH2C^*}+H+HBH7HA}WJ9}XHBH7j}R}XJ:}VH,C_+@H+H:H<}VH9H<}XH,C_+8H+H@H9j}R}XJ<}VH7j(H3i-nJ2C}W_+hH+j(j}S*H8}YH7j0}[H,CHAj0}[j}S*HE}YH,C}VH3C_+xH+H3i-}GJ4~y(,~,}[iH7~y:JG~yvH?~y:H=~yF)H<~y:JH~yv~yx~y3+XH+H4~y(,}s}[iHG~yvHF~y:HC~yF)HH~yv~yx~y3+HH+H+Q+pj}S}S}S}S}S}S}S}S}Rj~{)H,Cj(H2CH9}Wj}R}X}V_+pH1i.o,}QH1i2}GH,i1}G}EH6i+}G}=Q+~,~WiH;}X-H;3H3i2}Gi(i}S,H,C}Ei~,~W~=(}=J,H-ig}Di+}G}=Q+(}XH,H6i+}G}=Q+(}X3I;H+P*}7I-H.I,4(3(3i~t~a~<(8}R(3H+P*};I.H+P*}7J-i}S}S}S}S}Kn,hH+i8}=H.8~4+i~,}o~>(H+P*@^*(i~(}o~>(P*(I,i}{}o~>(P*(i}{}o~>(H+Q*8_*(H,i)i)8iH.8}L3i(I,i~4}o~>(i~4}o~>(P*(i)}=^*(H*,hH)i*8~=+3*h*}Ri(H-i}S}S}S}S}Kn5(BH+H.^*<H+H-^*8H+H/^*@H-H/u,hH.I,H/4)3H+i0}=H+i8}=H/i0i08oH+P*0J)i}T}S}S}S}Ko5)H+P*<I,H+P*@3I)H(H,^*(H(H)^*,H+i~l(}=L(73H+P*4BH)8x(3H,8x(3O))}RK(i8}>J*L(H*H(H)8~5)H*P*(H*P*,H*i8}=L(3~W5)/}RK(i}S6}>J.L(H*i,u,hH*U(~7~JhI23H.i~t.}=J*H+H,8~0+H.H.Q*~x._+0H.H.P*}W/^*8H.j(_*~h.H.i(b(~p.H.i~4~4~<(Q+(_*~4+H.i~<~4~<(~y(+(~y3*~<+H.P*~t.I3H.i}k.}=i}{~+~<(i~L(~x2((H.i~t(}=i}{~+~<(i~L(~x2((H.i~L+}=J/i}{~+~<(i~L(~x2((H.i}s,}=i}{~+~<(i~L(~x2((H.i}w*}=i(iI~x3(H.~y4((((((((((((((((~y3(GH.i(b(~y5H.j}S}[}S}S}S}S~<(_+~d5H.j}S}S}S}[}S}S)_+~\\5H.j(_+~t.H.i}S/}=H.i~d(}=J1i~\\(~x2((H.i(^*~L3H.j}S}S}S}S~<(_+~D3H.j)_+~<3H.j(_+~43H.i}S}S}S}S}K^*}S3H.i}S}S}S}S}K^*~D2H.j(_*}_0H.i,^*}[0H.j(_+}S0H.j}S}S}S}SH_+~t/H.j)_+~l/H.j(_+~d/H.j}S}S}S}S8_+~\\/H.i~T3}=J0H/i}s)~x2((H.i(^*}[5H.j}S}S}S}S}S)_+}S5H.i(b(~t4H.i(^*~,1H.j}S}S}S}S~<(_+}{1H.j(_+}s1H.i*b(}k1H.i*b(~T0H.i(^*}k0H.i~01}=H.i}s*}=J/iM~x2((H.i*b(}[2H.i(^*~t5H.i,^*~42H.j(_+~,2H.j}S}S}S}S8_+}{2H.i(^*}s2H.j(_*~82H.i(c)~@2H.i(b(~x5H.i*b(~[5H.j(_+~l5H.H.~y((@~y3(}\\2H.H.Q(O_(}k2H/H.i~D2}=i}c)~x2((H1H0i~4)~x2((H.i~P+}=H.i}k0}=i~,*~x2((H.i@}=H.i}c5}=i~L(~x2((H*8}MH.i~v.}=i(iV~x3(i(I0H)i:u,hH)i<}?U(~t~SiI03H(i(oI(*hH-m,hi(I/H(I44)3i~4}o~>(P*(m,hH.i@}=i~<}o~>(i~L(~x2((H(I/4)3i~t~a~<(8}R(3*h*hi~D}n~>(P*(m,hi(I)i~D}n~>(i}R^*(i~L}n~>(P*(I1*hi~P}n~>(P*(J-,hH-i*}GI(H1I*+hH*P*(m,hH)I-4+3H)i)}=I)H*i,}=I*H(i,}>J(5(33i~H}n~>(P*(J)H-n,}RK(i8}>J(L(H(i0}=i~H}n~>(H)i)i,i,8lH(P*0J)i}T}S}S}S}Ko,hH(P*4BH)8x(3H(i8}=L(i~L}n~>(P*(-H13H-i*}G}=i(^*(i~P}n~>(H-i)}=^*(3i0i}c18~<+J(m5)H(j(_+(H(i0}=H.i}[.}=i~\\(~x2((H(i(c)}m)H(H4b(}l)H(i(b(}k)H(j,_+}c)H(j(_+}[)H(j}S}S}S}SH_+}S)H(j)_+}KH(j(_+}CH(j}S}S}S}S8_+};H(i}o)}=H.i~L+}=i~0*~x2((H(i~L+}=H.i}s*}=i}c)~x2((H(i~\\,}=H.i~d(}=i~4)~x2((H(i}k.}=H.i@}=i~L(~x2((H(i}S}S}S}S,H3H3i}S}S}S}S,wCJ)^*~d.H(j(_+~t.H(i(^*}S/H(H0b(}X/H(H/b(}W/H(H.Q+0_*~h.H(H.P*8^*~p.H(i}Y/}=H.i~t.}=iZ~x2((H(i(^*}S0H(i(^*~t/H(i(b(~d/H(i)b(~\\/H(i(^*~X/H(j}S}S}S}S}S)_*~P/H(j)_*~H/H(j(_*~@/H(j}S}S}S}S8_*~8/H(H)^*~4/H(i(^*~40H(i(^*~,0H(i(^*}{0H(i(b(}s0H(H.Q*~0+_*}W0H(H.~y(*~8+~y3*}_0H(H.P*~H+^*}o0H(i(^*~`0H(H)^*~d0H(j}S}S}S}S8_*~H0H(j(_*~P0H(j0_*~X0H(j}S}S}S}S8_+~l0H(j(_+~t0H(j)_+}S1H(H2b(}[1H(H2b(~i0H(i(b(~h0H(H.Q(~i._(~=0H(H.Q*~d._*~80H-i~P}n~>(P*(J)w5*i~L}n~>(P*(H-i*}G}=J*P*(J),hH)8}PH)i08~=+3H*H(^*(i~D}n~>(i~D}n~>(P*(i)}=^*(H,,hH+i,8~=+3H.i}S6}=L(H-73i~4}_~>(8}R(3i}c~f~>(i)b(((3H-H)i~<~J~<(8}T)(3~66+7}R*}Q*}OK(i~l(}>J*L(H*j}S}S}S}S}S)_*LH*i(^*T*}R*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H*i@}=H)8~7+*h*hH*P*DJ-i}SHu,hi0I+H-m5*i(H-}>I,H*P*@J.I)*h*h*h*h+h*hH)U((J1i1}>J+i?ui(i)H+}Gi}n}S}S,}DCm,hi(I+i(H,}>I/H,i)}=I,H-H.}=i)}>I-+hH+H-}=U((i1}>J.i?s5,i)H.}Gi}n}S}S,}Dm5,H+H,nH+i)}>I+m5(34)3H)i)}=I)H,i)}=J,5)33i(I,4)3H+H/}=J7i)o5*i(I,H1iUo5)3i0I+4,3i0I+H1ign5+3H*i(^*`H*j}S}S}S}S}S)_*Xi0I3H)I+H7I.+h*}R*h*h*hH.m,hi)I1i(I.H+I-i(I,i(I04)3i(I,*h*h+hH+H,}=U((J1ibn5)H.H,i)}=J,o5(3H+I-H.I,4)3H+H,i)}=J/}=I-H.H/}>I.3H1iboI1i(I0H,m,hi(I,4)3H+U((iRn,hi)I/H*i~\\(}=H+i)}=H,i)}>8~W*i}S}g~g~X+I0H*P*};J4i}S}g~g~X+n52H*Q+}3I9i(I5H-4,3H,i4w5)3i(I24)3i(I2H+i(H+H,i4}>J4}=J/Q((j~`~>~a}V}U~*}l~5H}XH/i0}=]((j~i~Z~U}~.}X}WxCI0H,i4n,hi4I,i(I44)3H+i(H+H,i5}>J5}=J/Q((j~`~>~a}n}Z}W~X~.~n(}XH/i-}=Q((j~l~F~E}V~N~i}n~7~a(}X}WxCI23H0H2H0CJ2,hH*i8}=H2H4H5H0C8~Y*H*P*8i)}Dm5/H*]*<j}S}v-}QI9i)I2i(I/i}S}g~g~X+I0i(I4i)I5H-4)3H*i~\\(}=H+H,iW8~X*H*P*}3J/,}RH*i0}=H/H*P*}78~Y*H*P*0i)o5/H*P*4J2m5/H*P*};I+H*P*}?I,i)-i(3I5H*id}=H+H,iS8~X**hH*P*dJ/m,hi}S}g~g~X+I04)3H*P*hI,H*i~\\(}=H*P*lH*P*p8~W*H*P*};J0i}S}g~g~X+n5/H*Q+}3I:H/I+3H*i~\\(}=H+H,8~W*H*P*};J4i}S}g~g~X+n5.H*Q+}3I9i(I/H-3I+H*P*XH6n,hK(i8}>J,L(H,i0}=H*iX}=J-H-P*(i)i0iX8lH,P*0J-i}T}S}S}S}Ko,hH,P*4BH-8x(3H,i8}=L(H*P*\\I33H3H6iX}?}=J-H/b(PH-H0^*HH-H:_+@H-H4^*8H-H9_+0H-H2^*,H-H5^*(H*H6i)}=J6^*`H1m5(3H*P*\\I.i0I+i(I,H*P*XJ-i}S}S}S}S}K}>6**-)38~K)i~4}w~<(i?8~I)I.4,3*hH6m5(H.H6iX}?}=I1H.I)+hH)P*(J7i*n5)H)i8}=P*(I/H)i0}=Q+(I:H)i,}=P*(~4I<H)iP}=U((I,l((((((~l~;I;H)iH}=P*(J+i}S}g~g~X+o,hH+i~<}We}A~)H)i@}=Q+(j~d/}Q}O~6l(((((h}bh}vI;3H*P*LH*P*TJ+}>i+u,hH*iL}=H+i,i0i08mH*P*TI+3H*P*PH+i+}G}=J3H,i)}D~4a+@H3H;a+8H3H/i~<}We}A~)H:j~d/}Q}O~6l(((((h}bh}va+0H3H<l((((((~l~;H7i)}DCa+(H*H+i,}=^*TH)iX}=J)H1o5(33H-I,H.I+3H,H+i0iX8ii~4}o~>(i~4}o~>(P*(i)}=^*(i(H*P*LJ)i}S}S}S}S}Kn5+BH*H*Q*P_*}7H*H)^*}3H*H*i~\\(}=8sH*P*(I8H*P*,4+3i~t~a~<(8}R(3H*i_^*xH*i~K}w~<(^*tH*id}=J+H)H78}v+H*i*^*}?H*i+^*}7H*H*i~H(}=^*};H*H+^*}3H*i~P(}=J)i}b}c~<(H*i~\\(}=8vH*P*dH*P*hi)i)8iiCH)8~H)I.H*P*XH*P*\\i0iX8i3H*i~\\(}=H.8~4+i~,}o~>(H*P*};^*(i~(}o~>(P*(I+i}{}o~>(P*(i}{}o~>(H*Q*}3_*(H+i)i)8iH.8}Li~4}o~>(i~4}o~>(P*(i)}=^*(H*P*LH*P*Pi0i08ii(3I)H(H8^*(H(H)^*,H*i~l(}=L(3M))}RK(i8}>J)L(H)H(8~8)H)P*(H)P*,H)i8}=L(3~Q2*9}R1}QK(i~l)}>J-L(H-H,^*XH-H+^*TH-H,^*PH-i8}=H-iP}=J+8rH+H)H*H-P*8J9H-P*<J:8}X+*h*h*h*h*hi~4}o~>(P*(m,hH-P*dI1H-P*`I6H-P*\\I;H-P*XI2H-P*TI7H-P*PI<H-i(^*~T)H-j}S}S}S}S}S)_+~L)H-i(b(~D)H-i}b}p~>(U((J+b(~C)H-i}a}p~>(U((J,b(~B)H-i}_}p~>(W)(J/c)~@)H-i}[}p~>(P*(J0^*~<)H-i}S}p~>(Q+(J>_+~4)H-i~t}o~>(Q+(J?_+~,)H-i~l}o~>(Q+(J@_+}{)H-i~d}o~>(Q+(JA_+}s)H-i~\\}o~>(Q+(JB_+}k)H-i~T}o~>(Q+(JC_+}c)H-i~L}o~>(Q+(JD_+}[)H-i~D}o~>(Q+(JE_+}S)H-i~<}o~>(Q+(JF_+}KH-H+b(}JH-H,b(}IH-H/c)}GH-H0^*}CH-H>_+};H-H?_+}3H-H@_+}+H-HA_+xH-HB_+pH-HC_+hH-HD_+`H-HE_+XH-HF_+PH2i)}GJ5H1i*}IJ3}=i+}=J,i*}GI/H,i~{~{~{~{+s5)H/i~x~{~{~{/s5)i,I.i,H/8~<+J+m5)H+H1~)jH}Y_*(H-H+^*~d)H-H,^*~`)i*I.H-i*^*~h)H2m5,H5H7}=I=i(I,H7I/+hH/W)(I4H,i)}=I8H-P*~`)H.n,hH-i~`)}=8cH-P*~d)I+3H+H.i*}G}=H4^*(H-H.i)}=J0^*~h)H,H2n5+*h*h*hH4i}S~\\)u,hH-i)b(~D)i*I,*h+hH,H5n5)H,H/}=H,i*}=I,W)(J+i}T}S*s5(3H+i}S~\\)q5*3H-H-~y(+};~y3+~4)H-H-~y(+}+~y3+}{)H-H-~y(+p~y3+}k)H-H-~y(+`~y3+}[)H-H-~y(+P~y3+}KH-iP}=J+H48}f*J,i}S0}Dm5*H,H,i}S}S}S*}EH+8~M)CI,4*3H-iP}=H48~Q*H0I.4*3H-iP}=H48}f*I,3H-P*~`)H0n,hH-i~`)}=8c3H-P*~d)J+H0i*}G}=H,^*(H-H.i*}=J.^*~h)3H5i*}>I5H8I,H=H/i*}=J/o5(34+3i~t~a~<(8}R(3H.8x(3H8H2H2i}g~K~<(8}Y)(3H.m5)H-P*~`)I,H-P*~d)I+3H+H.^*(H,H.}>H3q,hH-i~`)}=H.H3i,i,8mH-P*~h)I.H-P*~d)I+3H1i+}DI,H1i,w,hH.H3}=H+H.i*}G}=I+H6I/+hH+H/P((^*(H/i,}=I/H+i,}=I+H3i)}>J35(3I.3H-H.^*~h)*hH,m,hi(I+4)3H1i~x~{~{~{/}DH6}=i)}>I/i(I++hH,H/}=U((H+i0}G}EI+H,i)}>J,5(33H-P*~`)H.n,hH-i~`)}=8c3H-P*~d)H.i*}G}=H+^*(H-H-Q*~`)_+@H-H.i)}=^*HH-P*~L)H-P*~P)i0i}{)8iH;H6i)i)8iH<H7i*i*8iH:,hH9i)8~=+3H*,hH)i*8~=+3H-i0}=H-i@}=8qH(H-Q+0_*(H-i~l)}=L(73i(i(i}W~K~<(8}T)(3S))}RK(i8}>J,L(H,H(H)H*H+8~:)H,P*(H,P*,H,i8}=L(3}no*I}R1}QK(i~,/}>J1L(H1H*^*}S.H1H)^*~x-H1H*^*~t-H1i~l(}=H1i~t-}=J)8rH1P*}GIMH1P*}CINH1H.^*}S.H1H-^*~x-H1H.^*~t-H1i~d(}=H)8rH1P*}?IBH1P*};IL*}R*h*hH0i/q,hi}S}S}S}S}KI*4)3H/P*(I*H/P*@J)i:u,hH)i<}?U(~t~SiIJ3H/P*<IOH/P*8I8H/P*4IEH/P*0IGH/P*,H1i~t-}=H/iD}=H0i/}>8~0+H1P*}W.IHH1P*}S.I>H1P*~x-IQH1P*~t-IP*}R*h*h*h*h*hH*m,hi(I**}RH,m,hi*I.i(4)3i*H,i)}GJ)8~<+J.m5+H),hH.H+H)~x2((3H,3I3HBi(p5+*}RHBm,hi)I-i(4)3i)I*i)HB8~<+J-m5,HB,hH-HLHB~x2((3HB3I)H1HB^*}c)H1H-^*}_)H1H)^*}[)H1H,^*}W)H1H.^*}S)H1H3^*}O4)3H1i~x(}=H+H,HLHB8}X+3i(I.H1i(^*}o)H1j}S}S}S}S~<(_*}g)H1i}s)}=HNHM8}[)H1i(c)}o.H1i(^*}g.H1i(^*}_.H1i(^*}W.H1i(^*~t-H1i(H1P*}{)H1P*}s)J)CJ*^*}k.H1H*^*}[.H1H*^*}S.H1i)b(}c.H1i)H1P*}w)H)C^*~x-i,I6i4I)+h*hH1i~\\(}=H1i~t-}=J*8?H1P*}3J4m5(H1P*}7I2H1i~T(}=H*8?H1P*}+J3m5(H1P*}/I-H1P*}g)H.n,hH1i}g)}=8gH1P*}k)I63H)H6}=J*H-^*(H*i,}>H3^*(H*i0}>H2^*(H*i4}>H4^*(H1H.i)}=J.^*}o)H)i8}=I)4)33i~4}o~>(P*(5*i~4}o~>(i}R^*(H1P*}k)I:H1P*}OIDH1P*}S)I6H1P*}W)IAH1P*}[)I<H1P*}_)IFH1P*}c)I?H1i(^*}s)H.i~t~{~{~{(s5.H.i/}=J4i,}GJ*i~x~{~{~{/s5.i(I2i(I3i,I)H*,hH4I3i,i,H*8~<+J)m50B3H1i)b(~(*H1H)^*}w*H1H3^*}s*H)i}g~-~<(i~l(~x2((H1j/_*~P*H1i~/}}~<(^*~L*H1j-_*~@*H1i}W~.~<(^*~<*H1j+_*~0*H1i~,}}~<(^*~,*H1i/^*}{*i(H.m5,BH:H.i,}G}=I5+hH:J)i8}=I:H)P*4ICH)P*0I9H)P*,I2H)P*(I-i(I3*h*h+hH2H1i~,*}=H3}=J4P*,n,hH4P*(I.H2I*H-I)+hH*m5+H)U((I7H.U((I;H)i)}=I)H*i)}>I*H.i)}=I.H;iHi(H;i~=(}>i~{)}DiBqC}Ei~{)}DH7iHi(H7i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H3i8}=J3iXo5(3H1i}s*}=H-H2H9HC8}[+4)3H4HC^*4H4H9^*03H5H:o5(34+3i*8x(3H*8x(3i~t~a~<(8}R(3H1P*~T*I2H1P*~8*I)H1P*~4*3I9i(I.i}{~,~<(i)i}b}p~>(U((J@CI;i0i(H@CI:i(oIKH1*}R*h*h*h*h*h*h*hH9mH)m}EJIm5(H25(H@m5+4)3H1i~,,}=J*i~<}o~>(8~o)H1i~t-}=J-i(i~x(~x3(H*H-i(8~p)H1i~,+}=J*H-i~x(~x2((H-i)H*H1P*}{,J-i~t(sJ*Ci(H-H*C8}[)H1P*~X*J7H:H2CICi)H1P*~x-H1P*~t-J*CH9HICI-*hi(H1P*}S.H*CH)HICJ=m,hH-I*4)3i(H=}>I.H-H=}=I3H-I**h+hH*U((i1}>J4i?ui(i)H4}Gi}n}S}S,}DCm,hH.i)}=I5H-H=}=i)}>I4i(I-+hH-H4}=U((i1}>J3i?s5+i)H3}Gi}n}S}S,}Dm5+H-H5nH-i)}>I-m5(3i(I.4+3H*i)}=I*H.i)}=J.5(3i(I.H3I*4)3H-H.}>I.3H2H;H2CI4H1i}S-}=H*H.8=H1i}c-}=i(iI~x3(*}R*hHCm,hH4I*4)3i(HC}>I.H4HC}=I-H4I**h+hH*U((i1}>J3i?ui(i)H3}Gi}n}S}S,}DCm,hH.i)}=I5H4HC}=i)}>I3i(I-+hH-H3}=U((i1}>J4i?s5+i)H4}Gi}n}S}S,}Dm5+H-H5nI4H-i)}>I-H4m5(34+3H*i)}=I*H.i)}=J.5(3H-I*i(4*3H-H.}>4)3i(3I.H1i~4-}=J-H*H.8=H1i~D-}=i(iI~x3(H1i(^*}S/H1j}S}S}S}S~<(_+~t.H1j)_+~l.H1j(_+~d.H1i~t-}=J.H1i}S-}=i`~x2((H1i~,.}=H-i`~x2((H1i~,,}=J*H.8~H**hH1U(~{,i*o,hH1i~\\*}=J-H*i~L(~x2((H1U(~++H.8}Oi*n5)H-i~<}o~>(8Jm5)H@m,hHIm5.4-3H2m5*H2H7i~.~,~<(iK8}w+m,hH7i1n,hi(I*+hH*i1n5.H*H2}=I-H*i~Q~,~<(}=I.H*i)}=I*iHi(H-U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}DiHi(H.U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}Dn5(33H7i6o5+i(I*+hH*i6n5-H*H2}=I-H*i~Z~,~<(}=I.H*i)}=I*iHi(H-U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}DiHi(H.U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}Dn5(34+3HI5.4-3H1P*~,,8}LH1i~t-}=8}O3i(4.3H1H:^*~X*H1H;^*~T*3HIm5)H@5*3H1i~t-}=J)i}{~+~<(i`~x2((H1j}T}T}S}S}S}S}S}S}T}R_+~,.H1~y4((((((((((((((((~y3+~4.i~<}o~>(H)8Jm5)*}Ri(H1P*~D*J)m5(Bi(H1P*~H*i)o5(BH)i(H)U((iXnC3I)H1i)^*~H*H1H)^*~D*H1i(^*~4*i)4+3H1i)^*~H*H1i~,~,~<(^*~D*H1i~L(}=i~<}o~>(8}d+H1i(i}S}p~>(Q+(JR}M}zi@}Gi}S}S,}EHRxCJ-H1U(xJ*H1U(yi0}G}E}E^*~4,H-i8}II-H1i~4,}=I2i(I4i(I.+hH2H.i)}G}=U()I3H1i~t-}=J.i~<}o~>(8~o)H1i~,+}=H.i`~x2((H1H3b(~u+H1H*b(~t+H1H1~y(+~,.~y3+~d+H1H1W)~>.c)~v+i)I.i(I*+hH1i~t-}=J3i(i~x(~x3(H1i~,+}=H3H.8~p)H)i(H1P*~l.J.H.i~t(sJ.Co,hH*i)}Di*I.i)I*m5)i)I.H4i)}DH-I*i)I45,4*3H*i)H1i~t-}=H.CH9H)8~))J5m}Ei*I.i)I*i)}Dm5(3H4i}R}Fi)I4H-I*i)I.H5i(o}D5(3H55)i)4*3H1i)^*~H*H1i~,~,~<(^*~D*3H1i~,+}=J)i~<}o~>(8~o)H1i~t-}=J*i(i~x(~x3(H)H*i)8~p)H1i)^*}s)H1i}w)}=J)H*i~x(~x2((H1i~,,}=i)H)H1P*}o*J*i~t(sJ)Ci(H*H)C8}[)H1i(H1P*~4,H1P*~,,J)C^*~8*H1i)H1P*~0,H)C^*~4*i)3b(~(*H1i}S.}=H1i~,*}=iX~x2((i(I.+hH1i~t-}=H.}=J-i0}=P*(J*,hH-i8}=P*(J),hH1i}s*}=H*H-i4}=P*(H)H-i<}=P*(8}[+3H.i8}=J.iXo5)33*hH1P*}{*J@i.s,hH1P*}w*J;P*};I-i}Y}x~<(I.i)I**h*h*hH;P*}?J)6**()3H-U((ign5)3H1i~D(}=H-H)8}\\+*hH1P*pJ.,hH1P*tI*4)3H1ih}>H-H)8~m*H1P*hJ*m,hi(I.4)3H1i`}=H*H1P*l8}\\+H1P*dI*H1P*`I.3H*H)H.CI*H.H-H.CI.3H;H*^*}?H;H.^*};H1P*}s*ICH1U(~(*I7H1i}s*}=H;H@8}^+*hH@H>i~4}~~<(i+i)i(8}_+J95(H;H@i,}G}=I:H;I3+hH3P*(I=H3P*,J>H3P*4}=HHi~/}|~<(i,i}z~/~<(i18}_+J95)H3P*(I4H3P*4I.H3P*0I**h*hH3P*,J2i)}>iGs5(H2I)H4I-+hH),hH)i)}>I)H-U((H-i)}=I-i~[)}Di~W(}>i~{)}Di~b)w5)4*33H.I)H*I-+hH)m5*H-U((J5i~{(}>i~{)}Di}t)q5)H5i~X(n5)H)i)}>I)H-i)}=I-H5iJo5(33H1i(b(~4-H1H.^*~8,H1H*^*~4,H1H2^*~0,H1H4^*~,,H1i~\\*}=H1i~,,}=i)8}^+H1P*~d*I-H1P*~`*I5H1i~t-}=J)i(iI~x3(H1H.^*~<+H1H*^*~8+H1H2^*~4+H1H4^*~0+H1H1i~4-}=^*~,+H5H-H)H1i~,+}=i?8~p*BH1P*~\\*H5i)i)8i*hH1U(~4-i)o5(+hH.m5*H.i)}>I.H*U((I)H*i)}=I**hH)i2}>6,*))*(3H)5(33H1i~t-}=J)H=H>8}v+H1i+^*~0,H1H)^*~,,H1i~,+}=J)i}Z}q~<(H1i~,,}=8vH1P*~t-H1P*~x-i)i)8iiCH)8~H)I94*3H3i8}=J3H:o5(3i(I9H7HK}E5(H1i~t-}=I)i)i~g(8~<+J*m,hi)8x(3H*i~8~.~<(i~g(~x2((H)i~g(^*0H)H*^*,H)i~g(^*(iCH)8~H)I93H1H1P*}{*JK^*~4+H1H1Q*}s*_+~,+H1j(_*~8+H1j(_(~=+HEi(oH8i(o}DHOi(o}DJ3,hHDI>H6I5H<I=HFI74*3H1j)_*}[.H1j(_*}S.H1j}S}S}S}SH_*~t-H1H?^*~0,H1HF^*~,,i)I7HAm,hi*I5i(I?i(I=i(IAi(I>4*3HAi)}GI2H1i}W.}=I5i(I-H6I)+hH)W)(J>i}S}S*ni(I.H>i}U}S*n,hH1iX}=H1i~,,}=8}Y+H1P*\\I4H1P*XI.3H-}=I-*hH8mH>i~{}T*s}D5(H-mHOi(o}Em5(H.mHEi(o}Em5(H1P*}S.J*H1P*~t-n,hH1i~t-}=8f3H1P*~x-H*i)}G}=H>c)(H1H*i)}=^*}S.H.m5(H5H.H.H4}=8/H1P*}_.J*H1P*}W.n,hH5803H1P*}[.H*}=i(b((H1H*i)}=^*}_.3H)i*}=I)H-H>i}T}S*n}>I-H2i*}>J25(3H1P*}_.I?H1P*}[.I7H1P*}W.I=H1P*}S.IAH1P*~x-I5H1P*~t-I>4)3i.H@i}_~.~<(8}T)(3*h*hH?i/u,hH?m,hi(I?4+3i(I*+hH*H7}=U((iTn5*H?H*i)}=J*o5(34*3H1iP}=iTH7H?8}Z)H1P*Pi)o5)3H1i~t-}=H7H?HGi(o8~**H=H7i)i)8iH1P*}S.I?H1P*~x-I7H1P*~t-I=3H3m,hHDH6i*i*8iH<HFi)i)8i3i(IEi~<}o~>(Q+(ISi~D}o~>(Q+(ITi~L}o~>(Q+(IUi~T}o~>(Q+(IVi~\\}o~>(Q+(IWi~d}o~>(Q+(IXi~l}o~>(Q+(IYi~t}o~>(Q+(IZi}S}p~>(Q+(IRi}[}p~>(P*(I.i}_}p~>(W)(I-i}a}p~>(U((I*i}b}p~>(U((I)H1i(^*}{/H1j}S}S}S}S}S)_+}s/H1i(b(}k/H1H)b(}j/H1H*b(}i/H1H-c)}g/H1H.^*}c/H1HR_+}[/H1HZ_+}S/H1HY_+~t.H1HX_+~l.H1HW_+~d.H1HV_+~\\.H1HU_+~T.H1HT_+~L.H1HS_+~D.H1H)b(~C.H1H*b(~B.H1H-c)~@.H1H.^*~<.H1HR_+~4.H1HZ_+~,.H1HY_+}{.H1HX_+}s.H1HW_+}k.H1HV_+}c.H1HU_+}[.H1HT_+}S.H1HS_+~t-H1H?^*~p-H1H7^*~l-H1i(^*~4*H1j}S}S}S}S8_*~,*H5HAi)}GJ)}=IG*hHAm5(H)i*}>IDH1i~`*}=IFH1i~8-}=IHi(I4H5I3+hi)I:HDH4i)}G}>I2H3I*+h*h*h*h*hHAH4i)}=J4w,hH*i*}=I3*h*h*h*hH*W)(J8i}S~\\)u,hi~z}f~g~X+H1P*~<.J6i)}IJ)H)i~z}f~g~X+wCi)}=I-H1U(~B.I<H1i)b(}k/H5H4i)}G}=I.H2I**h*h*h+hH*m5)H*i*}>I*H.W)(I)H.i*}=I.H)i}T}S*s5(3H)i}S~\\)q5)3H1H1U(~C.b(}j/H1H<b(}i/H1H1W)~@.c)}g/H1H6^*}c/H1H1Q+~4._+}[/H1H1~y(+}{.~y3+~t.H1H1~y(+}k.~y3+~d.H1H1~y(+}[.~y3+~T.H1H1~y(+~t-~y3+~D.H1i~t-}=J)H88}f*J*i}S0}Dm5)H*H*i}S}S}S*}EH)8~M)CI*4)3H1i~t-}=H88}f*I*3HHH*8~x)H1HHP*0^*}[-H1HHQ*(_+}S-H<mH:}Ei)}D5)403H1i~t-}=H88~Q*H8i}U}S*n5+H8i}S}S*}>6*)*-3H1j(_)~2,H1j(_+~,,H1i~,,}=H-8}t+H1H1Q+~4,_+~d*H1H1Q+~,,JR_+~\\*H1i~,+}=J-i)HFHR}zJ*i2sJ)Ci(H*H)C8}S+H-i}t~0~<(i}s~0~<(H<i)}DJ)Ci+i)H)C8}U+4.3H1i~,+}=i~P~)~<(i)8}S+H1i)b(~D+H1P*}{/J)HEH)HEsCIE4,3H1P*~@+i~I(u,hH1i~,+}=i~v~/~<(i)8}U+4,3H1i~,+}=i~v~/~<(i)8}S+4+3H1i(^*~4*H1i~,*}=J)i~t~/~<(i~v~/~<(8/H1iH}=H1i~l-}=8}Y+H)H1P*HH1P*Li(8~4*H1P*~4*i*n,hH1P*~0*W((i~w~<(n5-3H1i~,*}=i}e}b~>(i}g}b~>(8/H1P*~4*J6m5*i(I8H1P*~0*I.H6i,w,hi*i(H.P((i~w~<~h}}*nCI83+hH6i)}>I)H.i)}=I-*}R*h*h*h*hH.U((J*i2o,hH*iHn5)H6H8q5*H8H6J2n5,H2H8}>I<H.H8}=I2i(I-i(I*+h*hH*H2}=U((J:i~W(n,hi)I-4)3H-H:i~Y(o}DI)H:iHo,hH)I-H:i2o5)4.3i)I-H)m5-3H<H*i)}=J*o5(3H6I24,3H1i~,+}=8}T+3H)I6H-4+3i*i)i)i~x~/~<(8}Y)(3H*H8}=I23H6H2}>I6H.H2}=I-*hH2i~K(q5(i(I*i(I)+hH)H*H.}=U((J<i~k)s}=H<~<i~;}Rr}=I)H2H*i)}=J*o5(3H)i~K(q5(H-I)*h+hi(I*+hH*H.}=U((iHo,hH.H*i)}=J*}=H)o5)4+33H1i~,+}=H.H*8}S+H.H2}=I)H.H*i)}=J*}=I.H2H*}>J25(3i(I233H1i~,+}=H.H28}S+i(I8H-3I.H65(34*3H4HAHAi}c~0~<(8}Y)(3H1i~,+}=J)i}w~0~<(i)8}S+H1j(_)~2,H1j(_+~,,H1i~,,}=H8i}S~z)}=i~{~{+}D8}t+H1H1Q+~4,_+~d*H1H1Q+~,,JR_+~\\*H)i)HFHR}zJ*i2sJ)Ci(H*H)C8}U+3H3HGo5+4,3*hHJm,hH1i~,+}=i)H1i}S-}=H1P*}[-J*i0sJ)Ci(H*H)C8}S+4)3H1i~,,}=J-i)H1i}S-}=H1P*}[-J*i0sJ)Ci(H*H)C8}[)H-HJi)H1P*~0,H1P*~,,J)Ci(H1P*~4,H)C8~w)H1i~,+}=H1P*~0,J)H1P*~4,8}S+H1P*~,,H)i)i)8i3i(I:3H2i*}>I2HGH3J*o5(333H1P*~,*H1P*~0*i)i)8iH1P*}s/H1P*}w/i0i}{)8iH1i@}=H;H@8}Z+H1i~,+}=H1P*@H1P*D8}S+H1H1P*~D+^*}c.H1H1Q+~<+_+}[.H1H1~y(+~,+~y3+~t-H1i~t-}=J)8}T+H)8}T+H1H1P*}S.J)^*}[-H1H1Q+~t-_+}S-H)HPs,hH)HKw,hH1HK^*}[-3i(I2i~<}o~>(Q+(ISi~D}o~>(Q+(ITi~L}o~>(Q+(IUi~T}o~>(Q+(IVi~\\}o~>(Q+(IWi~d}o~>(Q+(IXi~l}o~>(Q+(IYi~t}o~>(Q+(IZi}S}p~>(Q+(IRi}[}p~>(P*(I.i}_}p~>(W)(I-i}a}p~>(U((I*i}b}p~>(U((I)H1i(^*}{/H1j}S}S}S}S}S)_+}s/H1i(b(}k/H1H)b(}j/H1H*b(}i/H1H-c)}g/H1H.^*}c/H1HR_+}[/H1HZ_+}S/H1HY_+~t.H1HX_+~l.H1HW_+~d.H1HV_+~\\.H1HU_+~T.H1HT_+~L.H1HS_+~D.H1H)b(~C.H1H*b(~B.H1H-c)~@.H1H.^*~<.H1HR_+~4.H1HZ_+~,.H1HY_+}{.H1HX_+}s.H1HW_+}k.H1HV_+}c.H1HU_+}[.H1HT_+}S.H1HS_+~t-H1H?^*~0*H1H7^*~,*i0I*HA,hH1i~8-}=IDH1i~`*}=I6H5I3+h*h*h*h*h*h*h*h*h*hH3W)(J*i}S~\\)u,hH1i)b(}k/H1H1~y(+~4.~y3+}[/H1H1~y(+}{.~y3+~t.H1H1~y(+}k.~y3+~d.H1H1~y(+}[.~y3+~T.H1H1~y(+~t-~y3+~D.HDH1i~t-}=J)H*8}f*J*i}S0}D,}RH*H*i}S}S}S*}EH)8~M)C-H*38~x)H1HDP*0^*~d*H1HDQ*(_+~\\*H1P*}W-I-H1P*}[-J.m5/H-H.}=i)}>J)m5/H)U((J*i2}>J)iGu5)4.3H1i~t-}=H*8~Q*H*i}S}S*}>6++*),3i)H)}Gi}T}S}S}S}O}Dm5,4.3H1i(^*~4,H1j}S}S}S}S8_*~,,H1i8}=H1i~,*}=8}Y+H1i~,,}=H1P*8H1P*<i(8~4*H1P*}[-J)H1P*}S-n,hH1i}S-}=803H1P*}W-J2H)}=i~w(b((H1H)i)}=J*^*}[-H1P*~0,I)H1P*~,,H1P*~4,J-,hH)I.+hH.U((I<*hH*m,hi(I*4)3H*H2}=i)}>U((i2o5(H<iMoH<i~W(o}D5(H1P*}S-H*n,}RH1i}S-}=80H1P*}W--H23H*}=iHb((H1H*i)}=J*^*}[-3H1P*}S-H*n,hH1i}S-}=803H.i)}=I.H1P*}W-J2H*}=H<b((H1H*i)}=J*^*}[-H-i)}>J-5(33H)i)i)8iH1P*}S-H*n,}RH1i}S-}=80H1P*}W--H23H*}=i~y(b((H1H*i)}=^*}[-4.3H1P*}[-J)H1P*}S-n,hH1i}S-}=803H1P*}W-H)}=iQb((H1H)i)}=^*}[-4-3H1P*}[-J)H1P*}S-n,hH1i}S-}=803H1P*}W-H)}=iPb((H1H)i)}=^*}[-4,3H1P*}[-J)H1P*}S-n,hH1i}S-}=803H1P*}W-H)}=iLb((H1H)i)}=^*}[-H1j(_)~2,H1j(_+~,,H1i~,,}=H*i}S~z)}=i~{~{+}D8}t+H1H1Q+~4,_+~d*H1H1Q+~,,JR_+~\\*H1i}S-}=i)H6HR}zJ-i2sJ*CJ)H)i(H-H*C}=8/4+3H*i~y(n5)3H1P*}S-H.n,}RH1i}S-}=80H1P*}W--H-3H.}=iHb((H1H.i)}=^*}[-3H1i~,,}=J-i)H1i~\\*}=H1P*~d*J*i0sJ)Ci(H*H)C8}[)H-HJi)H1P*~0,H1P*~,,J)Ci(H1P*~4,H)C8~w)H1i}S-}=H1P*~0,J)H)H1P*~4,}=8/H1P*~,,H)i)i)8i3H3i*}=J3HGo5(3H1P*}s/I2H1P*}w/I*3H2H*i0i}{)8iH1i0}=H;H@8}Z+H1H1Q+0_*~\\*H1i*^*~0,H1H1i~\\*}=^*~,,H1i~t-}=i}U}v~<(H1i~,,}=8vH1i}S-}=H1P*~x-J)H)H1P*}S.}=8/H1P*~t-H)i)i)8i3*hH9,hH1P*}[-I2H1P*}W-I-4)3H1P*}W-I-i(I**hH1P*}[-J2m5(H-i)}>I.H2I*+hH*H.}=U((i1}>J)i?s5)i)H)}Gi}n}S}S,}Dm5)H*i)}>J*5(3i(I*3H*HPi~/}|~<(i,i)i(8}_+J95(HEHQi~A~/~<(i8i)i(8}_+I93H1P*}S-I*H1i~t-}=H-H28}[)*hH1P*~t-m5(H*i}S}S}S}S}Kn,hH-I*H2I-H1P*~x-I24)3H*H-i)i)8ii(I*i)I-i(I23H>H5i*i*8iH=H7i)i)8iHCH;i,i88i*h*hH9,hH*H-i)i)8i4)3H-I9H*i}S}S}S}S}Ko5)3H1i~t-}=H98~4+i~,}o~>(H1P*}S.^*(i~(}o~>(P*(I*i}{}o~>(P*(i}{}o~>(H1Q*~t-_*(H*i)i)8iH98}Li}S}S}S}S}KI*3i~4}o~>(i~4}o~>(P*(i)}=^*(H1P*}g)H1P*}k)i,i88i3H0,hH/i,8~=+3HB,hHLi)8~=+3H,,hH+i*8~=+3HM,hHNi)8~=+3i(I.i(I)H*i}S}S}S}S}Ko,hH1H2^*}S.H1H-^*~x-H1H*^*~t-H1H1i~t-}=8rH1P*(I.H1P*,I)3H(H.^*(H(H)^*,H1i~,/}=L(73i(38x(3[))}RK(i8}>J0L(H0H(H)H*H+H,H-H.H/8~<)H0P*(H0P*,H0i8}=L(3}y,*.}Q-}RK(iH}>J1L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H(i(oi+}GQ+~<}ojJ/i~l}o~>(Q+(}VJ*xJ3,}Qj(-H1i0}=i~<}o~>(H(i(oH*}M}zJ08~V)H1Q+@H1Q+8}W3H(mi+}GQ+~<}oj}VI*H),hj}RH0~)}YI.H0i+}GJ(i~d}u~=(}=I2H(i~d}y~=(}=I4+hH*x,hi(I(4,3H3m,h*}Q*hH4Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri~d}y~=(-H2Q+(J+H,}Vx5)i~d}u~=(3H-}zi+}G}=Q+(H+}V4)3j(3I+H)H+j}RH-}YH.}X}VH,}WH/}Vj(z}>I)3H*j)}PH*}VI*H)5(33i(I(H*x5)j}RH0~)}YI.H0i+}GJ)i~d}u~=(}=I0H)i~d}y~=(}=I2+h*hH3m,h*}Q*hH2Q+(J+j)H*}MJ-}YJ,}Vj(z,}Ri~d}y~=(-H0Q+(J+H,}Vx5)i~d}u~=(3H-}zi+}G}=Q+(H+}V4)3j(3j}RH-}YH.}X}VH,}WJ+H/}VJ,j(z5)3H*j)}PH*}VJ*j(z5)4+33H+8~6+J(i}UHu,hH(H-d(~Q}{jH(H,}Md(~P}{j3H(i*}=I)i~4}o~>(P*(i)}=I(4*3i~t~a~<(8}R(3i(I)3i~4}o~>(H(^*(H1iH}=L(H)3d)*}Qi~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(8}i+i~<}o~>(8}j+i~4}o~>(i(^*(}X3~j,+*}Q*}N+}RK(i8}>J.L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H.i0}=i~<}o~>(H(ig}DJ-8~B)*hH.U(0J/i*n5(*h*h*h*h*h*hH.U(1i)}>6-()*+-,3H-i+}GQ+~d}qiI)4-3H-i.}GJ(~y(,}s}~iH(~y(,}c}~i~yxH(~y(,}S}~i~y~=)~yvJ+H+H+~y576543210((((((((~yx~yE(I)4,3H(i/}DY(}S}ShH(i`}D~)}YH-i.}GJ(~y(,~,}~iH(~y(,}S}~i~y~=)~yvJ+H+H+~y576543210((((((((~yx~yE(}WI)4+3H(i/}DY(}S}ShH(i`}D~)}YH-i.}GJ(~y(,}s}~iH(~y(,}c}~i~yxH(~y(,}S}~i~y~=)J+~yvJ,H,H+~y576543210((((((((~yx~yE(}WH(~y(,~,}~iH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WI)4*3j)H-~)J)}Yj0}[j}S*H)}YH/i)}DJ(CJ)j}S}S}S}S}S~\\gj}S}S~x/H(C}VJ*j0}[H*j0}YH(CH(i1}GH-i+}G}EQ+~d}ii}WH)}WI)4)3H-i+}GQ+~d}aiI)i~t}o~>(Q+(j}S}S}S}S}S}S}S}S}Rj~{)H/i)}DC}VJ*x5(H-i}S}s)}EI(i}b}p~>(U((I-+hH-H*}M}zi.}GH(}E8~L)H)}WI)H*j)}PH*}VJ*j(z5(33H)8~6+i~4}o~>(i~4}o~>(P*(i)}=^*(H.i8}=L(73i~t~a~<(8}R(3}}+++}N,}Q)}RH(Q+@H)i~{)}DJ)i+}GJ2Q+~d}qi}VH(Q+8H*i)}Fi1}GH2}=Q+~d}ii}V}WH(Q+XH2Q+~d}ai}V}WI.H(Q+0H(Q+(}WI/H(Q+HJ0H(H*i+}G}=Q+(J1H2Q+~d}yi}V}Vj(z,hH)i.}GJ*~y(,}s}~iJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J+~yvH*~y(,}S}~iJ-~y~M)H+~yyH,~yvH*~y(,}c}~iJ,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H0}VH.}WI.3H(Q+PJ0H2Q+~d}uiH1}V}Vj(z,}QH.H/H)i`}D~)J.}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH.}YH)i.}GJ(~y(,~,}~iJ+H/~y:H+~y5()*+,-.//.-,+*)(J,~yvH(~y(,}S}~i~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH0}V}W-H.3H1}V3}c))-}QH(i*H)Q+0J,H*~)j~{)}VJ+}[}zi)}DH)Q+(H,}WH+}[j)}VxCb((H(i-i.H)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ-H)Q+@H,H.}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH-j.yCb()3}f**,}R)}QK(iH}>J,L(H,i0}=H(H)8~B)H,U(0I-H,U(1I.H,i+b(FH,i+b(DH,H-H+i@}GH*i~{)}Di8}G}EH.i0}G}E}E^*@H(i8}=I-j)H)~)}YI0H,i@}=I.i(I)*h+h*hH)i)}=I*H.H)i)}G}=J)U((J/i*n,hi)I)H*i*n5)4*3H)U()J)H)i+s}>J+i-w5*H-H+i+}G}=J+H+Q+(H0}X_+(H(H(Q+HH0j(H)i,nC}X_+HH(H/i+}G}=J)H)Q+(H0}X_+(i)I)H*i*o5)33H,iH}=L(73H+i-i~\\}\\~=(8}T)(3}U+)/}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ/i~{)o,hH/i}R}FI*i)H)i,}Ii.}C}GI++hH*i(H*}>}Di(H+i)}DCH-}EI-H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H-H/}EJ0i~{)}Di~{)o,hH0i}R}FI*H)i~\\(}Ai2}CU(~L~HiI++hH*i(H*}>}Di(H+i)}DCH,}EI,H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33i(I)H,H0}EJ*i~{)}Di~{)o,hi-I)H*i}R}FJ*I++hH+i(H+}>}Di(H)i)}DCH.}EI.H)i~z)}Di)}II)H+i)}>H+}DJ+i~{)}D5(3i*I+i(I)+hH*i(H*}>}Di(H+i)}DCH)}EI)H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H(H)b(-H(H-b(,H(H.b(+H(H/b(*H(H,b()H(i(b((3~6**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i}{~b~<(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8~D)H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3}k))+}RK(i8}>J.L(i)I/*h*hH-i)}D,hH-i)}IJ-,hi)H-8~<+J/m5+H-,hH/H,H-~x2((3H-I03H.H-^*4H.H/^*0H.H0^*,4)3H.i,}=H,H-8v3H(H.i,}=8~H)J(H+b(WH(H*b(VH(H)b(XH.i8}=L(H(73i)8x(3~-))*}R*h*hH*i(p5(*}RH*m,hi)I+i(4)3i)I,i)H*8~<+J+m5)H*,hH+H)H*~x2((3H*3I,i,i\\8~<+J)m5)H)H(b(YH)i/b(XH)i(b(VH)i(b(TH)j}S}S}S}S}S}S}S}S}S}R_*<H)j}S}S}S}S~<(_*4H)H*^*0H)H+^*,H)H,^*(H)73H,8x(3i}c~f~>(i)b(((3}=))}Ri,i\\8~<+J*m,hi}c~f~>(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i+^*TH+H(^*PH+i*^*LH+H+i4}=^*HH+i<}=i~,}c~<(H+iH}=8vH(P*(H(i,}=P*(i)i)8iH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i+^*TH+H(^*PH+i,^*LH+H+i4}=^*HH+i<}=i~,}c~<(H+iH}=8vH(P*(H(i,}=P*(i)i)8iH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3g)*}RK(iH}>J(L(H(i)^*DH(i~T}_~=(^*@H(i4}=J)i~[}o~<(H(i@}=8viBH)8~H)H(iH}=L(3w))}RH)i~<~{+}Di.}II*H(i)}DmH)i}S~\\)}Di}S}s)n}Dm,hj)H*~)}Y73j)H)i`}Di.i*H*i/}DH)i/}DsC}E~)}Yj)H*~)}Y}W3}r))+}RK(i}sC}>J)L(+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8~P)*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCI*H)i}sC}=L(H(H*}=3~9**,}R,}QK(iH}>J*L(H*H(H)i~<~{+}Di.}IJ-i/}DH)i/}DsJ,8~O)i0I+*hH*W)(m5(H*W)*H)i~{~{+}Do5(H*i0}=H(H(U(vJ+H)ig}DJ)8~V)H*Q+0j(z,hi2I+4)3H(Q+0H(Q+(}Wj)H)~)}YJ.j)H-~)}YJ1j)i`i(H+CJ)i-i+H,C}E~)}YJ/j)}PH1j)}P}X}WH/}WH.j)H)i.i*H,C}E~)}YJ/j)}PH.j)}P}X}WH/}WJ/}W}XH1}X}Vj(z,hi1I+4)3H+i)}FI)H/I.+hH0j(j)H.}MJ0}YH(H0}zH)8~A)xC}WI0H.j)}PH.}VJ.j(z5(3i:i3H*Q+@H1}VH/H0}V}WxCI+3H*iH}=L(H+3}j)*,}Q*}R*hH)H)U(vJ0i+}G}=Q+(J-H)Q+X}VJ,j}S}S}S}S}S}S}S}S}Rj~{)H0CJ.}VJ+x5(H)Q+PH)Q+`j(H*~)}PH+j)}PH+j}R}X}V}X}VH)Q+Hj}R}X}V}VH-}VH.}VJ+x5(H,x5(H,}M}zH+}M}zi.}G}Ei}S}s)}EI)i)I/3H(H)c)*H(H/c)(3~`D+1}RB}Q,}NK(ih}=J/L(H(i(^*}_CH)Q+0JKH)Q+(JL}WJ>~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH)H)U(vJ-i+}G}=Q+(J<j}R}XI@H)Q+8JCH<}VI9*h*h*h*}R*h*h*h*hH)Q+XJFH<}VJ5x,hH)Q+@ID4)3H)H-i)}Fi+}G}=Q+(J7H)Q+@JDH5}MJG}zJ.i+}GJ+Q+~d}qi}VH-i1}GH+}=Q+~d}iiHC}V}WH+Q+~d}aiJEHF}V}W}VI=H)Q+HJIH7}VJAH+Q+~d}yiJ5}VJ3j(z,hj}RHG}YI;+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~d}yij}RH4}YH;}X}VH5}VJ6H>}VJ8H8j)}P}Vx,hj)H4}YJ4j(H8xCH=}WI=H4H:}WH6}WI:3H3j(z5(33*hH)Q+PJJH7}VJ6H.i+}GQ+~d}uiJ8}VJ3x,h4)3j}RHG}YIH+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~d}uij}RH4}YHH}X}VH8}VJBH>}VJ;H;j)}P}Vx,hj)H4}YJ4j(H;xCH=}WI=H4H?}WHB}WI?3H3j(z5(33H@HE}VI4H:H?}WIH*}R*h*hH=j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H-CJ;H)Q+`}VJ3x5(H3H>H.i`}D~)J3}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH3}Y}VJEx5(H4H;j~z}S}S}S}S}S}S}S~z(}V}WI;i)I+4)3j(IEH4I;i(J+H4x5)B3H7HC}VJ3j~{~z~y~w~s~k~[~;~{(}VJBj1}YH3j~z~y~w~s~k~[~;~{}Q}VJ3j/}Y}WHBj/}[H3j1}[}WH-CI3H.i.}G~y(,}S}~i*hH.i+}GQ+~d}eiHDHF}W}VH7}Vx5(H7HF}VJBj(z,hHB}M}zi+}GQ+~d}aiH3}WI33H7HD}VJ7x5(+hH7}M}zi+}GQ+~d}qiH3}WI3H7j)}PH7}VJ7j(z5(33HN~yyIMHAj(z,h+hHA}M}zJ*i+}GQ+~d}yiH;}Vj(z,hH*i.}GJ*~y(,}s}~iJOHM~yvH*~y(,}S}~iJP~y~M)HM~yyHO~yvH*~y(,}c}~iJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H3}WI33HAj)}PHA}VJ7IAH7j(z5(33j)HG}YI7H6j(z,hH7H>}XIA+hH6}MJB}zJ*i+}GQ+~d}uiH;}Vj(z,hH3HAHBj`}VJ3}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH3}YH*i.}GJ*~y(,~,}~iJOHM~yvH*~y(,}S}~i~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI33H6j)}PH6}VJ6j(z5(33H(i-b(<H(i(^*8H(H7_+0H(H4H3j}R}X}VJ4_+(H4j(z*hH+m5(*hHEH7j)}PJ;}VJ4x5(j)i`i(H-CJ+i+}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i*}E~)}YJ6H;H6j)}P}X}WH7}WJ6}WH4j}R}X}VH7}XH>}Vj(z5(H3H6}VH4H?}V}Wj(z5(i)I,H(i)^*}_CH(H4}M}zi.}GH.}Ei}S}s)}Ec)}SC3HEj(H7}P}VJ4x5(j)i`i(H-CJ+i-}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i.}E~)}YJ6H;H6j)}P}X}WH7}WJ;}WH4j}R}X}VH7}XH>}Vj(z5(H3H;}VH4H?}V}Wj(z5(H(H,i)}=^*}_CH(H,i)}G}=H4}M}zi.}GH.}Ei}S}s)}Ec)}SC33I+H<HH}VI4H=j(z5)H4j(z5*3H9J5I:4-3H=H=j)}P}Vj(z5-H4H<}XI<j(I3j)H=}MJ9}YJ:H5}Vx5)i~d}y~=(4*3H<HI}VH:}VJ3j(z,hHIHJ}VI5+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ4}YJ8_+0H*i*i,H5H8}VxCb(<H*H4}zi.}GJ*~y(,}c}~iJMHN~yvH*~y(,}S}~iJO~y~M)HN~yyHM~yvH*~y(,}s}~iJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H:}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H<HJ}VH?}VJ3j(z,hHIHJ}VI4+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ5}YJ8_+0H*i+i,H4H8}VxCb(<H*H5}zJ*i.}GJ,~y(,~,}~iJMHN~yvH,~y(,}S}~i~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H5j`}VJ5}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH5}Y}WH?}VJ5_+(H+H5j(z}=I+3H3j)}PH3}VJ5I3H5j(z5(33H<HHj}R}X}VJ<HC}VJ4H9H:}VJ8H:j/}YH:j1}[H-C}V}WI5H:j1}YH:j/}[H-CH8}VH4}WI:H4j}T}U}W}[}c}s~<}S)H.~)j/}V}YH9}V}WI94+3H8H:}Vx5)H8I5i~d}u~=(3H9}zi+}G}=Q+(H5}VI33H3j}RH9}Yj}RHG}Y}X}VH=}WI@H<HC}VJ5I:H5I93H<HD}VJ3j(z,h+hH+i}b)u,hH(H+i@}?}=J*i)b(<H*i(^*8H*j)H3}MJ4}Y_+0H*H4}zi+}GQ+~d}qiH@}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H)Q+PI4H)Q+HJ;H<}VJ3j(z,hH4H;}VI8+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ6}YJ=_+0H*i*i,H8H=}VxCb(<H*H6}zi.}GJ*~y(,}c}~iJMHN~yvH*~y(,}S}~iJO~y~M)HN~yyHM~yvH*~y(,}s}~iJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H@}VJ6_+(H+H6j(z}=I+3H3j)}PH3}VJ3j(z5(33H4H<}VJ3j(z,hH4H;}VI<+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ8}YJ6_+0H*i+i,H6H<}VxCb(<H*H8}zJ*i.}GJ.~y(,~,}~iJMHN~yvH.~y(,}S}~i~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H8j`}VJ8}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH8}Y}WH@}VJ8_+(H+H8j(z}=I+3H3j)}PH3}VJ8I3H8j(z5(33i}Ki0H-CI.j~{)j}S}S}S}S}S}S}S}S}RH-CJ8H)H-i)}Fi+}G}=Q+(H@}VJ3H:j~z~y~w~s~k~[~;~{}Q}VJ:j1}[H:j/}YH-CJ:}VJ6H>j}R}XJ<H9j0}[H9j~t~{~{~{7j0H-CJ=}YH-C}VJ>H@}VJ7}WH3H5j~{~z~y~w~s~k~[~;~{(}VJ5j/}[H5j1}YH-CJ?}VJ5}W}Vj(z,hH/i}T}W}_H^*8H7H8}VJ9j(zI0H/i8}=I1i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H1}=U((b(<H,H.^*8H,j(_+0H,H9_+(H+H0}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}>I0H6H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}EI0H5H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H5H8j}R}XJ9}VI5H7H9}VI7H6H9}VI63*hH+i}b)s5(H(H+i@}?}=J*i(b(<H*H.^*8H*j(_+0H*H7_+(H+H7j(z}=I*i}c)I+H*i}b)s5(H(H*i@}?}=J,i(b(<H,H.i)}G^*8H,j(_+0H,H>j}S}S}S}S}S~\\gj}S}S~x/H-C}VJ9j0}[H9H=}YH-CH<}VH@}VJ9_+(H*H9j(z}=J,i}b)s5(H(H,i@}?}=J*i(b(<H*H.i)}>^*8H*j(_+0H*H6_+(H,H6j(z}=J*i}b)s5(H(H*i@}?}=J+i(b(<H+H.i)}E^*8H+j(_+0H+H5_+(H*H5j(z}=I+3H)Q+hH:H?}W}VJ5x5(H/HF_+`H/H4_+XH/H;_+PH/HD_+HH/HC_+@H/HK_+8H/HL_+0H/i0}=H-H5}M}zJ)8}c+J3x5(H(i}SC}=I-H)i.}Gi}S~<)}EI)H(P*}_CI*+hH*i+u,hH-H*i)}G}=H3}M}zH)}Ec)(H(H(P*}_Ci)}=J*^*}_C3H3j)}PH3}VJ5I3H5j(z5(33H(H+^*}[CH/ih}>L(3~<)*-}Q*}R*}Ri.H(i~{~{+}DJ.i}S~\\)n5(Bi.i}a}p~>(U((i)}Fi+}GQ+~<}ojH.i.}IJ/i/}DH(i`}D}EH/ig}DH.i~{~;)sC~)J)}[j)}Vx5(Bi-i.i~d}o~>(Q+(J+i~\\}o~>(Q+(J*}VJ,i~l}o~>(Q+(J-}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}WJ*i~T}o~>(Q+(H+H,}X}WH-}WH)}[j)}V}WJ)}zH)j.}-CH*j.yC33}[4++}N1}Q/}RH)i~{~{+}DJ9i4}IJ:i-o,hH9i.}IJ;ig}DI6H(Q+0H(Q+(}WI/H)~)J-jg}VI4H(U(vI8*}Q*h*h*h*h*h*hi-i.H(Q+PJ1H(Q+HJ2}VJ.H(Q+XJ3}WH-}[j*}Yj,}VH1H2}XH-}[j)}Yj*}V}WJ0H(Q+@J5H.H1}X}WH3}WH-}[j)}V}WJ-}zH-j.}-CH0j.yCJ9i)}>6-)*+,-(3*}Qj)H6~)J-}YJ.H(Q+hH/}W}Vx,hj}S*H-}YH.j0}[H8CJ-H/j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H8C}V}VJ.j0}YH.j0}[H8CH-}W4)3H8i)}Fi1}GH6i+}G}EQ+~d}ii3H(Q+8}V4-3H6i+}GQ+~d}qiH5}V4,3H1j}R}XH6i.}GJ7~y(,}s}~iJ+H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J*~yvH7~y(,}S}~iJ,~y~M)H*~yyH+~yvH7~y(,}c}~iJ+H*~yvH,~y~M)H*~yyH+~yv~yxJ*H*H*~y576543210((((((((~yx~yE(}VH2}V4+3H/H6i`}D~)J-}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH-}YH6i.}GJ7~y(,~,}~iJ*H/~y:H*~y5()*+,-.//.-,+*)(J+~yvH7~y(,}S}~i~y~M)H+~yyH*~yvJ*H*H*~y576543210((((((((~yx~yE(}WH2j}R}X}VH1}V4*3H/H6i`}D~)J-}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH-}YH6i.}GJ7~y(,~,}~iJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J*~yvH7~y(,}S}~iJ+~y~M)H*~yyH,~yvJ,H,H*~y576543210((((((((~yx~yE(}WH7~y(,}s}~iJ,H*~yvH+~y~M)H*~yyH,~yvH7~y(,}c}~iJ,H*~yvH+~y~M)H*~yyH,~yv~yxJ*H*H*~y576543210((((((((~yx~yE(}WH.}V4)3H6i+}GQ+~d}aiH3}V3I-i.I7*hj)H4}YJ4H(H8i+}G}=Q+(J.H-}Vj(H.j)H6~)}YJ-}VxC}Vx5(*}R*}RH:i)}>J:i+u,hH95+j~{)j}S}S}S}S}S}S}S}S}RH8CH-}Vx5+H)i~{G}DH:i)}=i4}G}E4)3*hH9m,hj~{)j}S}S}S}S}S}S}S}S}RH8CH-}Vj(z5,H(Q+hH-}Vj(z5)3H)i~{G}DI:H9m4*3H)i~{G}Di}S~<)}E3I:i)3I<H:i~{~{+}DH)i~{~{+}Do5(H.H3}VJ.j(z,hH6H.}M}zH9i-nCJ)i+}GJ6Q+~d}qiH5}VH(Q+8H8i1}GH6}=Q+~d}ii}V}WH6Q+~d}aiH3}V}WI0H/H4*}QH-H<m5(BH-H(Q+hH-}Vx5(Bj)i0i`H8CH;}=~)}Y3J.}Wj}R}X}VH-}WI-H(H8i)}Fi+}G}=Q+(H.j}R}X}VJ.H2H6Q+~d}yi}V}Vj(z,hH)i.}GJ(~y(,}s}~iJ+H-~y:H*~y5()*+,-.//.-,+*)(J*~yvH(~y(,}S}~iJ,~y~M)H*~yyH+~yvH(~y(,}c}~iJ+H*~yvH,~y~M)H*~yyH+~yv~yxJ*H*H*~y576543210((((((((~yx~yE(H2}VH0}WI03H1H6Q+~d}ui}VH.}Vj(z,}QH-H)i`}D~)J/}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH/}YH)i.}GJ(~y(,~,}~iJ*H-~y:H*~y5()*+,-.//.-,+*)(J+~yvH(~y(,}S}~i~y~M)H+~yyH*~yvJ*H*H*~y576543210((((((((~yx~yE(}WH1}VH0}W-H03H.}Vj(z5)3H9I73H773i-i.H(H)8~N)i~{)}Di:nC3}t3++}N8}Q/}RH(Q+0H(Q+(}WI0H(U(vI@*h*h*h*h*h*h*hH)i~{)}Di)}>6-)*+,-(3H+ig}DI?*}Qj)H+~)J/}YJ1H(Q+hH0}W}Vx,hj}S*H/}YH1j0}[H@CJ/H0j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H@C}V}VJ1j0}YH1j0}[H@CH/}W4)3H@i)}Fi1}GH?i+}G}EQ+~d}ii3H(Q+8}VI/4-3H(Q+@H+ig}DJ?i+}GQ+~d}qi}VI/4,3H(Q+HH(Q+Pj}R}X}VH+i.}Gi~<G}DJ?~y(,}s}~iJ-H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,}S}~iJ.~y~M)H,~yyH-~yvH?~y(,}c}~iJ-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}VI/H+ig}DI?4+3H(Q+PH(Q+Hj}R}X}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~,}~iJ,H0~y:H,~y5()*+,-.//.-,+*)(J-~yvH?~y(,}S}~i~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4*3H(Q+PH(Q+H}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~,}~iJ.H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,}S}~iJ-~y~M)H,~yyH.~yvJ.H.H,~y576543210((((((((~yx~yE(}WH?~y(,}s}~iJ.H,~yvH-~y~M)H,~yyH.~yvH?~y(,}c}~iJ.H,~yvH-~y~M)H,~yyH.~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4)3H(Q+XH+ig}DJ?i+}GQ+~d}ai}VI/3j(I1H/H(H@i+}G}=Q+(J/}Vj(H/j)H?~)}YJ2}VxCH*}VJ*j(z,hH+H(Q+XJ9H/}VJ:}M}zH)i~{)}DJ)i-nCJ?i/}Di}S}Sh}>IAH2H2j)i0i`H@CH+}=~)}YH(Q+hH2}VxCH)CJ;j}R}XI<H?ig}DJ)i+}GJ+i~d}u~=(}=IBH)i.}Gi}S}~~=(}=I)H+i~d}y~=(}=ICH+i~d}a~=(}=IDH+i~d}q~=(}=IEH@i1}GH+}Ei~d}i~=(}=I+H?i`}D~)I4H(H@i)}Fi+}G}=I@H(Q+PI5H(Q+HI6H(Q+@I=H(Q+8I>+hH*j(H*}P}VI7H*j)}PH*}VI**hH:j(z,hHDQ+(H9}VH=HEQ+(}VH>H+Q+(}V}W}WI/H0H7H;}Wj}R}X}VH2}WI3H@Q+(H<}VJ8HCQ+(}VH6}Vj(z,hH)~y(,HJ-H3~y:H,~y5()*+,-.//.-,+*)(J,~yvH)~y(,(J.~y~M)H,~yyH-~yvH)~y(,8J-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(H6}VH/}WI/3HBQ+(H8}VH5}Vj(z,}QHAH3H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ,H3~y:H,~y5()*+,-.//.-,+*)(J-~yvH)~y(,(~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}WH5}VH/}W-H/3H8}Vj(z5)3H1H7}WI13H*j(z5(33H13~RG+D}Q0}R,}NK(ih}=JJL(H)U(vIIj}RI2H*,hH)HIi)}Fi+}G}=Q+(I23H)HIi+}G}=Q+(J4j}R}XI;H)Q+8J?H4}VI/H)Q+0JEH)Q+(JF}WJ9~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IP*h*h*h*}R*h*h*h*hH)Q+XJAH4}VJ,x,hH)Q+@I@4)3H)HIi)}Fi+}G}=Q+(J=H)Q+@J@H,}MJB}zJKi+}GJHQ+~d}qi}VHIi1}GHH}=Q+~d}iiH?}V}WHHQ+~d}aiJ5HA}V}W}VI3H)Q+HJCH=}VJ-HHQ+~d}yiJ>}VJ+j(z,hj}RHB}YI1+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~d}yij}RH,}YH1}X}VH>}VJ.H9}VJ0H0j)}P}Vx,hj)H,}YJ,j(H0xCH3}WI3H,H6}WH.}WI63H+j(z5(33*hH)Q+PJDH=}VJ8HKi+}GQ+~d}uiJ.}VJ+x,h4)3j}RHB}YI0+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~d}uij}RH,}YH0}X}VH.}VJ1H9}VJ7H7j)}P}Vx,hj)H,}YJ,j(H7xCH3}WI3H,H:}WH1}WI:3H+j(z5(33H5H;}VI1H6H:}WI7*}R*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HICJ0H)Q+`}VJ,x5(H,H9HKi`}D~)J,}[}zi*}Gi~t+}DHKi/}D}EY(}S}ShH,}Y}VJ<x5(i)IGH1H0j~z}S}S}S}S}S}S}S~z(}V}W4)3j(I<i(H1x5)BH13I,H=H?}VJ0j~{~z~y~w~s~k~[~;~{(}VJ5j1}YH0j~z~y~w~s~k~[~;~{}Q}VJ0j/}Y}WH5j/}[H0j1}[}WHICI+HKi.}G~y(,}S}~i*hHKi+}GQ+~d}eiH@HA}W}VH=}Vx5(H=HA}VJ0j(z,hH0}M}zi+}GQ+~d}aiH+}WI+3H=H@}VJ0x5(+hH0}M}zi+}GQ+~d}qiH+}WI+H0j)}PH0}VJ0j(z5(33HP~yyIQH-j(z,h+hH-}M}zJHi+}GQ+~d}yiH,}Vj(z,hHHi.}GJH~y(,}s}~iJOHQ~yvHH~y(,}S}~iJR~y~M)HQ~yyHO~yvHH~y(,}c}~iJOHQ~yvHR~y~M)HQ~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H+}WI+3H-j)}PH-}VJ-j(z5(33j)HB}YI5H8j(z,hH5H9}XI0+hH8}MJ-}zJHi+}GQ+~d}uiH,}Vj(z,hH0H-j`}VJ-}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH-}YHHi.}GJH~y(,~,}~iJOHQ~yvHH~y(,}S}~i~y~M)HQ~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(}WH+}WI+3H8j)}PH8}VJ-I8H-j(z5(33i(IHH2H+j}R}X}VH1}VJ0j(z,h+hHHi~?-u,hH(HHi)}G}=H0}M}zi.}GHK}Ec)(HHi)}=IH3H0j)}PH0}VJ,I0H,j(z5(33*hHGm5(*hH<H5j)}PJ1}VJ-x5(j)i`i(HICJGi+}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi*}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=IH3H<j(H5}P}VJ-x5(j)i`i(HICJGi-}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi.}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=4)3HH3IGH4H7}VI,H3j(z5)H,j(z5*3H/J,I34-3H3H3j)}P}Vj(z5-H,H4}XI4j(I+j)H3}MJ/}YJ,H>}Vx5)i~d}y~=(4*3H4HC}VH6}VJ-j(z,hH2H6}VI.+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,}s}~iJOHP~yvHH~y(,}S}~iJR~y~M)HP~yyHO~yvHH~y(,}c}~iJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4HD}VH:}VJ-j(z,hH2H:}VI.+hH-}MI,H-j)}PH-}VI-H,}zJHi.}GJ*~y(,~,}~iJOHP~yvH*~y(,}S}~i~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H,j`}VJ,}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH,}Y}WH.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4H7j}R}X}VJ4H?}VJ1H/H6}VJ.H6j/}YH6j1}[HIC}V}WI,H6j1}YH6j/}[HICH.}VH1}WI3H1j}T}U}W}[}c}s~<}S)HK~)j/}V}YH/}V}WI/4+3H,H.}Vx5)H.I>i~d}u~=(3H/}zi+}G}=Q+(H>}VI+3H+j}RH/}Yj}RHB}Y}X}VH3}WI;H4H?}VJ,I3H,I/3H4H@}VJ-j(z,hH2H;}VI1+hH-H-J.j)}P}VI-H.}M}zJ*i+}GQ+~d}qiH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+HJCH4}VJ-j(z,hH2H;}VI1+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,}s}~iJOHP~yvHH~y(,}S}~iJR~y~M)HP~yyHO~yvHH~y(,}c}~iJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+PJDH4}VJ-j(z,hH2H;}VI1+hH-}MI.H-j)}PH-}VI-H.}zJHi.}GJ*~y(,~,}~iJOHP~yvH*~y(,}S}~i~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H.j`}VJ.}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH.}Y}WH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H9j}R}XJ5H/j0}[H/j~t~{~{~{7j0HICJ/}YHIC}VJ1j}S}S}S}S}S~\\gj}S}S~x/HIC}VJ0H/}YI-i}Ki0HICINj~{)j}S}S}S}S}S}S}S}S}RHICJ<H)HIi)}Fi+}G}=Q+(H;}VJ.H3j~z~y~w~s~k~[~;~{}Q}VJ/j1}[H/j/}YHICJ>}VJ7H1H;}VJ8}WH.H,j~{~z~y~w~s~k~[~;~{(}VJ,j/}[H,j1}YHICJ1}VJ,}W}Vj(z,hHJi}T}W}_H^*8i0i`HICIMH8H<}VI.HJi8}=IK+hj~{}T}S}S}S}S}S}S}RH2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8i1iaHICIMH7H<}VI.HJi8}=IKi(IL+hj~{}S}S}S}S}S}S}S~{(H2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8H,H<}VI.HNi}R}FIMHJi8}=IKi(IL+hj~z}T}S}S}S}S}S}S}QH2HKHL}=U((J*CH.}VJ+j(z,hH*H*i-}>H*i-qCi4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3H,H<j}R}XJ/}VI,H/H8}VI8H/H7}VI73H2H8}VJ+j(z,hi0i`HICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H0j0}[H-HICH5}VH2}VH;}VJ+j(z,hi8iXHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H2H7}VJ+j(z,hi1iaHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H,H2}VJ+j(z,hHNi}R}FIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H)Q+hH1H>}W}VJ,x5(HJHA_+`HJHD_+XHJHC_+PHJH@_+HHJH?_+@HJHE_+8HJHF_+0HJi0}=HIH,}M}zJ)8}c+J+x5(H)i.}Gi}S~<)}EI)+hHGi~?-u,hH(HGi)}G}=H+}M}zH)}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H(HG^*}[3HJih}>L(3[*)}R)}QH(Q+XH(H(U(vJ)i+}G}=Q+(}VJ*x,hj(73H(H*}M}zH)i)}F8~A)3~p**3}Q)}RH)H*i)}Fi+}G}=Q+(J.H)Q+@H+i~{)}Di+}GJ7Q+~d}qi}VH)Q+8H*i1}GH7}=Q+~d}ii}V}WH)Q+XH7Q+~d}ai}V}W}VI/H)Q+0H)Q+(}WI5*hH7Q+~d}yiJ3H)Q+HH.}V}VJ,x,h4)3j}RH+~)}YI4+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+~d}yij}RH-}YH4}X}VH3}VJ6H5}VJ2H2j)}P}Vx,hj)H-}YJ-j(H2xCH/}WI/H-H1}WH6}WI13H,j(z5(33H7Q+~d}uiJ2H)Q+PH.}V}VJ,j(z,hj}RH+~)}YI3+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+~d}uij}RH-}YH3}X}VH2}VJ4H5}VJ.H.j)}P}Vx,hj)H-}YJ-j(H.xCH/}WI/H-H0}WH4}WI03H,j(z5(33H(H0_+8H(H1_+0H(H/_+(3~l,)2}RK(iX}>J+L(i)i48~<+J,,hH+i(^*<H,i~Z~P~=(P((^(0H,i~R~P~=(Q((_((H+i4^*0H+H,^*,H+i4^*(H+j}S}S}S}S~<(_*4H*,hH*i)}GI3i,I4i4I*+hH+i@}=H(H)W)(8}g*i,i(H0CJ,H+P*(H*}>s,hH+H*H,i)i)8mH+P*0I*3H0,hH+P*,H*}=i}s~Z~E}V*^((3H+H*H,}=J*^*0H+iL}=i)H+i@}=H+P*HJ-i0sJ,Ci(H-H,C8}[)H+P*PI.*h*hi(H+P*TH+P*LJ2CJ,H+P*(H*}>s,hH+H*H,i)i)8mH+P*0I*4)3H,m5)3H,,hH+P*,H*}=i)H.H2CH,~x2((3H+P*HI-3H+H*H,}=J*^*0i(I.H+iL}=i)H+i@}=H-i0sJ,Ci(H-H,C8}[)*}R*hi(H+P*TH+P*LJ-CJ,i(v,hH,m,hi)I/i(4+3H+P*PI2i)I.i)H,8~<+J/5)H,I/3H.8x(3H,,hH/i)H2H-CH,~x2((3H,3I.H)i*}=I)H+P*4H1n,hH+i4}=8bH+P*8I43H0H4}=J-H.^*(H-i0}=H,^*(H-i,}=H/^*(H+H1i)}=J1^*<H0i4}=I0H3i*}>J35(33i>H+8~H)J(i4}=8}GH(H+P*<^*<H(H+Q*4_*4H+iX}=L(H(73i)8x(3~W/*1}R2}QK(ih}=J*L(*h*h*h*h*h*hi*H)U(3J,i*}>H,i*qCi~{)}Di)}>6,()*+,3H*H(H)U((J)8~O)H(H*W)(H*W)*H)8~Y)I)4,3H(H)8~[)I)4+3H*i8}=H(H)W)(H)i*}=U((i8}G}EJ,8}^*H*P*@J)i)u,h*}R*h*}R*hH)m5(H*P*<J+U(3J)i*n5(H+P*4I/H+U(2I,H+U(0I-H+Q+(I4H+U(14)3H(Q+0H(Q+(}WJ3j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H(U(vJ)C}VI8H(Q+hH3}WI9H)i)}Fi1}Gi~d}i~=(}=I+j}T}U}W}[}c}s~<}S)H,i0}Ii/}D~)}YI4j}T}U}W}[}c}s~<}S)H,i8}Ii/}D~)}YI3H(H)i+}G}=Q+(J:H(Q+8}VI;+hH3x5**}Qj)H3}MJ5}YJ7H9}Vx,hH8j}S*H5}YH7j0}[H)CJ6}VJ<j0}YH<j0}[H)CH6}W4)3H+H5}zi+}G}=Q+(3H3j)}PH3}VI3H;}Vj(H7H:}VxCH4}Vx5(3H5}zI-i(I)i(3I.H*H/^*\\H*H)b([H*H,b(ZH*H.b(YH*H-b(XH*H4_+PH(H*iP}=8~[)4)3H*H)b(gH*i6^*HH*H*ig}=^*DH*iP}=J(i}a}p~<(H*iD}=8vi*H(8~H)3I)H*P*8H*P*<i0i88i4+3H*i(^*LH*j}S}S}S}SH_*Dj~{)j}S}S}S}S}S}S}S}S}RH(U(vCI3H)i,}GI/H*P*<I.H*P*8i(I,i(I)+hH,H.}=J+i3}=U((J1i*o,hH+i0}=U((I-H+i1}=U((I2H+Q+(I4H*H+i4}=U((b(\\H*H1i)}Db([H*H2b(YH*H-b(XH*H4_+PH*i.i,H3H-~)}[j)}VxCb(ZH*i0}=H(H*iP}=i(8}Z*H*W)2I-H*W)0J+H*P*DH)}>s,hH*iD}=H)H+i*i*8mH*P*LI)3H+i)}D,hH*P*HH)i)}G}=H-c)(H)i)}=I)3H*H)^*LH/H,i8}=J,o5)33H.i0i88iH(H*P*HJ(H)8~W)I)H*P*DH(i*i*8i4*38~])I)4)3H(8~U)j(z,hi4i}l~P~=(iK8~G)I)4)3i4i~{~O~=(iB8~G)I)3H*ih}>L(H)3~A*))}RK(ih}=J,L(*h*h*h*hH)i)}D,hH(H*8~N)J)i~{)}Di:o5)3H,H(U(vb(3i0I)H,i0i1H+C^*8H,i~L~N~=(i~C~N~=(H+C^*44)3H,H(U(vb(3H,i0i1H+C^*8H,i~L~N~=(i~C~N~=(H+C^*4H)i1}>J(i~{)}Di+q5)3H,i*^*\\H,i6^*TH,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i~N}`~<(H,iP}=8v4)3H,H(i*}Gi~x/}DJ(P*}g}nj^*@H,H(P*}[}nj^*<H,i*^*dH,i*^*\\H,i6^*TH,H,i<}=^*`H,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}V}Z~<(H,iP}=8v3H)H(8~H)H,ih}>L(3~c**,}R)}QK(ih}=J)L(H)i(b(CH)j)H(~)}Y_+8H)i.b(AH)H(i~{~{+}DJ*i.}IJ+ig}Db(@H)i.j}Y}U}[}k~<(H*i4}IJ,i+}G~)}[}zH*i}S}s)wCb(B*}RH*i}S~\\)o,hH)i0}=i~<}o~>(H)i8}=i(8}Z**hH)W)0m,h*hH,i-o5(i~l}o~>(Q+(i}a}p~>(U((i+}GQ+~<}oj}VJ-x5(H-}M}zH(ig}Dn5*3i~<}o~>(H)i8}=8~X)4+3i*i~{~M~=(iW8~G)4*3i~<}o~>(i)H(H+i/}DH(i/}Ds8~Y)4)3H)i*b(Si~<}o~>(H)iH}=8~X)3I*H)i\\}=J+H(i}b}p~>(U((8}h*H)iH}=i)H+H)P*dJ(i0sJ+Ci(H(H+C8}[)i)H)P*LH)P*HJ(Ci(H)P*PH(CH*8~\\)H)ih}>L(3}b>+0}R0}Q+}NK(i~<)}>J*L(H)U(0I,H*H(H)Q+(J3H)U(1J18}a*i~{)}DJ/b(3H*H,b(4*h*hH(H)8}_*J2x,hH*H(H)8}X*H*W)(i)}Dm5)H(i)H*W)*J(H(i.}Ii/}DH(i/}Ds8~Y)I+4*3H*i(^*}k)H*j}S}S}S}SH_*}c)H,ig}Di.}GJ/H)U(2J-i4}G}EI1j)H,~)}YJ4j~{)j}S}S}S}S}S}S}S}S}RH(U(vC}VI5H(Q+PJ3H(Q+HJ6}XI7H/i}S~<)}EI.H(Q+hH4}VI4H3H6}VJ6H(Q+XJ8}WI9H(Q+@H3H6}X}WH8}WI6H-i)}>i,qI0+h*}R*h*}R*h*h*h*hH7H2}MJ3}[j)}Yj*}VH6H3}[j)}V}WH9H3}[j*}Yj,}V}Wx,hH5j(z5)H-i.n5*4.3H-i.o5-4*3H0m5,H3}zH1}E4+3H4j(z5)3H/H3}z}E4)3H3}zH.}E3I,i)4)3i(3J)H*P*}c)H+}>s,hH*i}c)}=H+H)i*i*8mH*P*}k)I+3H2j)}PH2}VI2H),hH*P*}g)H+i)}G}=H,c)(H+i)}=I+3H*H+^*}k)H2j(z5(3*}RH+,hH(H*P*}g)H+8~W)4)3*h*h*hH-6/)****)(*3i-i~A~O~=(iF8~G)4*3H*H-b(}GH*i9^*}[)H*H*i~p(}=^*}W)H*i8}=J(i}l}a~<(H*i}W)}=8vi.H(8~H)4)3i.i~_~O~=(iD8~G)3I+H*P*}c)H*P*}g)i*i*8i4)3H(Q+0H(Q+(}WI2H(U(vI+*h*h*h*}Q*h*h*h*h*h*hH/i)}>6-)*+,-(3H,ig}DI-*}Qj)H,~)J4}YJ5H(Q+hH2}W}Vx,hj}S*H4}YH5j0}[H+CJ4H2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H+C}V}VJ2j0}YH2j0}[H+CH4}W4)3H+i)}Fi1}GH-i+}G}EQ+~d}ii3H(Q+8}V4-3H(Q+@H,ig}DJ-i+}GQ+~d}qi}V4,3H(Q+HH(Q+Pj}R}X}VH,ig}DJ-i.}GJ.~y(,}s}~iJ<H2~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J:~yvH.~y(,}S}~iJ;~y~M)H:~yyH<~yvH.~y(,}c}~iJ<H:~yvH;~y~M)H:~yyH<~yv~yxJ:H:H:~y576543210((((((((~yx~yE(}V4+3H(Q+PH(Q+Hj}R}X}VH2H,i`}D~)J4}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH4}YH,ig}DJ-i.}GJ.~y(,~,}~iJ:H2~y:H:~y5()*+,-.//.-,+*)(J<~yvH.~y(,}S}~i~y~M)H<~yyH:~yvJ:H:H:~y576543210((((((((~yx~yE(}W}V4*3H(Q+PH(Q+H}VH2H,i`}D~)J4}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH4}YH,ig}DJ-i.}GJ.~y(,~,}~iJ;H2~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J:~yvH.~y(,}S}~iJ<~y~M)H:~yyH;~yvJ;H;H:~y576543210((((((((~yx~yE(}WH.~y(,}s}~iJ;H:~yvH<~y~M)H:~yyH;~yvH.~y(,}c}~iJ;H:~yvH<~y~M)H:~yyH;~yv~yxJ:H:H:~y576543210((((((((~yx~yE(}W}V4)3H(Q+XH,ig}DJ-i+}GQ+~d}ai}V3H(H+i+}G}=Q+(J2}Vj(H2H-~)}[j)}VxCH3}VJ2j(z,hH/i-n5)H(8~U)j(z5*H*H2}Md(}W)H*i7^*DH*i9^*<H*H*i}W)}=^*@H*H*i3}=^*8H*i}c)}=J(i}_}r~<(H*i8}=8ui+H(8~H)I+4,3H*H/b(5H*H,b(6H*H+b(7H(H3H18}`*I4H*i8}=J0H(i`~x2((H*j(_+xH*H+i)}FJ.b(}1H*H(Q+`_+pH*H(P*p^*}+H*H(W)tc)}/H*H(U(wb(}2*}QH3}NJ2j)y,hH0H3H18}`*4)3H*i8}=H)8}_*3I5*}RH/,hi,I)i~1~O~=(4)3i/i,H3j}T}U}W}[}c}s~<}S)H,~)j/}V}YyJ0CI)i~5~O~=(i~1~O~=(H0C3I0H*H)^*}7H*H0^*}3H/5*H.i1}GH-i+}G}EQ+~d}iiH4}Vx5*H(Q+8H(H.i+}G}=Q+(j)i0i`H+CH,}=~)}Y}V}Vx5*H,i+}Ii/}Di*i-H+Co5*H*i7^*}[)H*H*i6}=^*}W)H*i}c)}=J(i~T}\\~<(H*i}W)}=8vi/H(8~H)I+4+3H*i7^*}g)H*H*i4}=^*}c)H*i8}=J(i}Y}]~<(H*i}c)}=8ui,H(8~H)I+4*3i,i~*~N~=(iA8~G)I+4)3*h*hH5x,hH3}M}zI(H4x5)H2j)z5*H*H(b(}V)H*i7^*}w)H*i7^*}o)H*i9^*}g)H*H*i6}=^*}s)H*H*i}V)}=^*}k)H*H*i5}=^*}c)H*i}W)}=J(i~e}[~<(H*i}c)}=8vi*H(8~H)I+4+3H2j)y,hH*i6^*}[)H*H*i7}=^*}W)H*i}c)}=J(i~H}r~<(H*i}W)}=8vi)H(8~H)I+4+3H*i7^*~()H*i*^*}w)H*i9^*}o)H*i6^*}g)H*H*i6}=^*}{)H*H*i~\\(}=^*}s)H*H*i5}=^*}k)H*H*i7}=^*}c)H*i~d(}=J(i}[}\\~<(H*i}c)}=8vi)H(8~H)I+4*3*}RH1i.n,hi-I)i~<~O~=(4)3H*i,^*~8)H*i-^*~0)H*i,^*~()H*i.^*}w)H*i.^*}o)H*i,^*}g)H*i~P}`~=(^*~4)H*i~K}`~=(^*~,)H*i~G}`~=(^*}{)H*i~A}`~=(^*}s)H*i~;}`~=(^*}k)H*i~7}`~=(^*}c)H*i}c)}=H1i+}G}=J,P*,I)H,P*(3I,H*H)^*}[)H*H,^*}W)*hH2j)y,hH*H(b(}V)H*i7^*}w)H*i*^*}o)H*i6^*}g)H*H*i}V)}=^*}s)H*H*i}W)}=^*}k)H*H*i7}=^*}c)H*i~p(}=i}z}]~<(H*i}c)}=8v4)3H3j}Rz,hH*i7^*}w)H*i*^*}o)H*i6^*}g)H*H*i6}=^*}s)H*H*i}W)}=^*}k)H*H*i7}=^*}c)H*i~p(}=i~8}^~<(H*i}c)}=8v4)3H*i*^*}o)H*i6^*}g)H*H*i}W)}=^*}k)H*H*i7}=^*}c)H*i~p(}=i~H}\\~<(H*i}c)}=8v3i(H*i~p(}=8~H)I+4)3H*i7^*~()H*i*^*}w)H*i9^*}o)H*i6^*}g)H*H*i6}=^*}{)H*H*i~\\(}=^*}s)H*H*i5}=^*}k)H*H*i7}=^*}c)H*i}W)}=J(i~2}\\~<(H*i}c)}=8vi*H(8~H)I+3H*i~<)}=L(H+3}{))*}RK(iH}>J+L(H+H)^*,H+H(^*(i2I)i~H~P~=(I(*h*h*hi-H*U(YJ,i:}>H,i9uCi~{)}Di,}>6*()*3i1I)i~8~P~=(I(4)3i/I)i~A~P~=(I(3H+H)^*4H+H(^*0H+i*^*DH+i*^*<H+H+^*@H+H+i0}=^*8H*i~F}u~<(H+i8}=8~J)H+iH}=L(3g)*}RK(iH}>J(L(H(i*^*DH(i~,}w~<(^*@H(i4}=J)i~w}a~<(H(i@}=8vi=H)8~H)H(iH}=L(3~))))}RK(iH}>J,L(H,H+^*0H,H*^*,H)i0q,hH,i0H)}>J*^*4H,i,^*DH,i)^*<H,H,i,}=^*@H,H,i4}=^*8i:i)i(H,i~V}[~<(H,i8}=8~F)J)H*b(UH)i)b(TH(P*}+J*H(P*xn,hH(i~L(}=8c3H(H*i)}=^*}+H(P*|H*i*}G}=H)^*(3H,iH}=L(3}v+*0}R,}QK(i~,)}>J*L(H*i(i}S)~x3(*h*hH)P*,J-m5(H)P*(I+*h+hH+U((J/U(}S}WhJ0m,hH,i~<(o5+H.i/o5+H*Q+};j}T}U}W}[}c}s~<(z5+H/iIq5*H/i~[(n5*H/icn5*4+3H*H0i7}Di+}G}=J1H1Q+(j)H,ig}Di`}F~)}Y}W_+(H+i)}=I+H.H/iWn}=I.H,H0i,}I}=I,H-i)}>J-5(3H,i~<(o5)H.i/o5)i(I-H*Q+};j}T}U}W}[}c}s~<(z5)3H)H-^*,H)H+^*(i(I+H*i}S)}=i(iX~x3(+hH*i}S)}=H+}=H*H+}=J)iX}=Q+(J4H)Q+(J5}W_+(H2H5}WI2H3H4}WI3H+i0}=J+iXo5(3H(H*Q+}{)_+XH(H*~y(+}S)~y3+8H(H3_+0H(H2_+(H(H*Q+}s)J2H*Q+}k)}W_+PH(H2H*Q+}c)}W_+H4)3H(H)8~`)3H*i~,)}=L(3~r/*6}R)}QK(iH}>J+L(H(i8}=I6H(i~L(}=I2*h*h*h*}R+h*hH)P*(I3i(I,*h*h*h*h*hH)P*,J0m5(H3U((J*iIq5(H*icoJ-H*i~[(o}DI,H*iWn5(H*i~[(n5(H-5)3H.i0o,hH+i4}=J/H.i}m~L~=(i,8}u+H+i+^*DH+H/^*@H(H1i~\\}t~<(H+i@}=8~^)H+P*4H+P*8i)i)8i3H1i)}=I/H,m,hH/i0n50H+i4}=J(H/i~K~`~<(i,8}u+H+i+^*DH+H(^*@H1i0nH.i0o}D5-i:i)i(H*i~M}t~<(H+i@}=8~F)4/3i(I.H*i~{)}DU(}S}WhJ,m5*H/I14)3H*U(}S}WhJ,m5*3i)I-i(I5i(I4*h*h*}R*h*h*h*h*hH*iH}Ei~{)}DJ7i~g(}>60+//./,*)(3H7i~^(o5.i*4,3i+4+3i,I-i)I5i}RI44+3i-I-i}RI44*3i(3I-3H.H/}Ei0w5(H-H4}=J-i-w50H6H-i+}G}=J-j)H.H1i+}Gi`}D}Ei`}F~)}YJ8H-Q+(}X_+(H(H*i*}Ii0}D}=J*H*Q+(H8}X_+(H(H(Q+HH8j(H5C}X_+H3H.H,i,}I}=I.H0m5+H)H0i)}>^*,H)H3i)}=^*(4+3H/I1H0m5*H3U((I*3H)H0i)}>J,^*,H)H3i)}=J-^*(*hH*i~{)}DJ*i~W(o,hH*i~z(n5)i(I**hH,m5(+hH*H-}=T((i~;}Rr5)H,H*i)}=J*o5(3H,I*3H)H,H*}>^*,H)H*H-}=^*(H*i)}=I,H*H0w5.H+i4}=J0H3H,8}v+H+i+^*DH+H0^*@H(H1i~S}u~<(H+i@}=8~^)H+P*4H+P*8i)i)8iH.i)}=I.4+3H)8}y+3i)i~P}v~<(iN8}z+I,H(P*}+J*H(P*xn,hH28c3H(H*i)}=^*}+H(P*|H*i*}G}=H,^*(4)33i)i~P}v~<(iN8}z+i~M}t~<(H+i@}=8~J)3I1H2P*0J(H2P*(n,hH28c3H2P*,I)*hH(m5(H(i*}GJ/m5(H)i,}=H)H/~x2((3H)H1^*(H2H(i)}=^*0H+P*4H+P*8i)i)8i3H+iH}=L(73i(H,H0i}s~L~=(8}Y)(3H-i-i~\\}\\~=(8}T)(3}_5):}RK(i~L(}>J*L(H*i(^*\\H*j}S}S}S}S~<(_*Ti,I0*}R*h*h*h+hH*iH}=H)8~f)H*P*HJ.m5*H*P*LJ3m5)*hH.U((i~[)}Di~=(}>i~{)}DiBq,hi(I++hH+H3n5*H+H.}=H+i)}=I+U((J,iX}>H,i~[(n5(i~{)}Di2q5(H,i~[)}Di~=(}>i~{)}DiBq5(33H.H3i~8~I~=(i88~b)I04,3i,i48~<+J+,hH*i~@(}=H.H38~c)H*P*pI0H*P*lJ,i}S}S}S}S}Kn,hH+i,8~=+4-3H+H*P*t^*0H+H0^*,H+H,^*(i)I5H*i)^*hH*H+^*dH*i)^*`+hH+H5i4}?}=J,i,}>I4H,i0}>I7H,i4}>I8*h*h*h*h*h*h+h*hH*i@}=H)8~g)H*P*@J+m5(H*i~@(}=H+H*P*DJ28~c)H*P*pI0H*P*lJ9i}S}S}S}S}Kn5-H*P*tI1H5i)u5/H4P*(I,H7P*(I-*h*h*hH.H3i}p~K~=(i98}w+m,hH3i*o53H,i)o53H.W((i~_~F)o53H-U((iS}>6+)3)33H+H2}=I:i(I,i(I-*}R+hH-H2n,hi(I/i)4*3H*i8}=H+H-}=U((J/i~4~K~=(i38}Z)H-i)}=I-H*P*8i)n5(3i)i08~<+J,m5.H+H-}=I-H,H/b((i)I/H*i)^*tH*H,^*pH*i0^*l+hH-H:o,hH*i0}=H-U((J;i~4~K~=(i38}Z)H-i)}=I-H*P*0i)n5)H*P*lH/n,hH*i~@(}=H/i)i)i)8mH*P*pI,3H,H/}=H;b((H*H/i)}=J/^*t4)33H*P*lI,H*P*p3I-H2i*n,hH+W((i~)~V(n523H/m5)H-H/i~*~K~=(i28}w+H,H-i)i)8im524*3+hH2m5*H2i)}>I2H+U((H+i)}=I+iX}>i~{)}Di2q5(3413H,H-i)i)8i3*h*hH8P*(H4P*(J+}>H1q,hH8H+H1i)i)8mH4P*(I+4)3H1m5)3H1,hH7P*(H+}=H0H1~x2((3H4P*(I+3H4H+H1}=^*(H9H0i)i)8i4)33H3i,o5**h*h*hH.U((i~b(}>6+)-(-3H.U()i~i(o5,H.U(*i~r(o5,H.U(+i~_(o5,4)3H.U()i~i(o5+H.U(*i~r(o5+H.U(+i~j(o5+3H*P*hJ,m5)H,i*n,hH*P*dJ,P*<i)o5+H,P*8U((iUo5+3H.i,i~X~I~=(i88~b)I04+3i)8x(3i)i(i(i~H~I~=(8}Y)(3H*P*\\J,i4}?I/H*P*XI0*h*h*hH,,hi(I+H*P*dI-H*P*hI2+hH+H0}=J1i0}=P*(J4m5+H2m5,H1i,}=P*(J1P*0J5H-P*0n,hH1P*,H-P*,H58~))m5+3H/H+i4}=J+o5(33H*P*TH,n,hH*iT}=8bH*P*XI03H/H0}=J6H*P*h^*0H6H*Q*`_*(H*H,i)}=J6^*\\403*h*hH2H4o5(H1i,}=I+H-i,}=I-+hH+i,}=P*(J/H-i,}=P*(o5)H+P*(H-P*(H/8~))5)H+i4}=I+H-i4}=I-H2i)}>J25(34)3H.H3i~h~I~=(iO8~b)I04+3H*i`}=8}GH,I64/3i(i(i}g~J~=(8}T)(3i(i(i}w~J~=(8}T)(3H*i`}=8}G4/3H,H-i)i)8i3H*P*hJ,H*P*`n,hH*i`}=8b3H*P*dJ+H,i4}?}=J-H1^*0H-H0^*,H-H9^*(H*H,i)}=J5^*h4(3(33i}c~f~>(i)b(((3i(i(i~(~I~=(8}T)(3H*P*T4)3H*iT}=8}Hi}S}S}S}S}K3I)H(P*(J(8}KH(H6^*0H(H0^*,H(H)^*(H*i~L(}=L(3}G))}RK(iX}>J,L(H,H+^*8H,H*^*4H,i<}=J*H(H)8}v+H,i*^*TH,i+^*LH,H,i4}=^*PH,H*^*Hi:i(i(H,i~2}c~<(H,iH}=8~F)H,P*<H,P*@i)i)8iH,iX}=L(3~)1)3}RK(iH}>J-L(H-i<}=H)H*8}[)i)H-P*@H-P*<J,CI0*h*hi(H-P*DH,CJ/m5(H0U((iJo5(i(I,H-i(^*DH-j}S}S}S}S8_*<i)I+H/i)o,hH/H0}=I4H0i)}=I,i(I/i)I3+h*h*}RH,T((J+i(v,hH+i~{)}DI+H,i)}=4)3H,U()ig}DI.H+iG}DI0H+i}2u,hH0i.}GH.}EI+H,i*}=4)3H,U(*ig}DH.i.}G}EI.H+i}Cq,hH.H0i4}G}EI+H,i+}=4)3H0i:}Gi}S}S~l(}DH,U(+ig}DH.i.}G}E}EJ+i}S}S~@(n5)H,i,}=3I,H-*}R*h*h*h*hH+i~X(o,hH+iJn5)i)I1i)I0H+i}S)q5,i*I0i(I1H+i}S8q5,i+i,H+i}S}S,qCI04,3H,H4o5)i)I0i)I14+3H,H4n5)H)H*i~0~J~=(iG8~b)I)H(i}S}S}S}S}K^*(H(H)^*,H-P*<H3i)i)8i403H,U((J.i~X(o,hi)I1i)I0H.iJo5*3H/H-P*<J+n,hH-i<}=H/i)i)i)8mH-P*<I+H-P*DI/3H/I0H,i)}=I,H+H/n,}RH-i<}=H+i)i)i)8mH-P*D-H03H-P*@J3}=H.b((H/i)}=4*3H(H-P*D^*0H(H-Q*<_*(4.3H/I.H-P*<H/}>H0q,hH-i<}=H/H0i)i)8mH-P*@I3H-P*DI.3H.H3}=I.*hH1m,hH+ig}Di}S}R}EI1H+i.}II2H+i}S8q,hH.H1b()H.H2i~<)}Eb((4*3H+i4}II5H2ig}Di}S}R}EI2H+i~{~{+u,hH.H1b(*H.H2b()H.H5i~\\)}Eb((4*3H.H1b(+H.H2b(*H.H5ig}Di}S}R}Eb()H.H+i:}Ii}C}Eb((4)3H.H+b((3H/H0}=3J/^*DH,H4o5)33H-P*@I+H-P*<I,3H)H*i~O~J~=(i<8~b)I)H(i}S}S}S}S}K^*(H(H)^*,H,H+i)i)8i4)3*h*h*h*hH*i/u,hH*m5*H)I,H*I++hH,U((iJn5,H,i)}=I,H+i)}>J+5(34)3H-i0}=iJH)H*8}Z)H-P*0i)n5*3i(I,i(I++hH+H)H,}=U((iWn}=I+H*H,i)}=J,o5(3H+i/o5(H)H*i~c~J~=(i<8~b)I)H(i}S}S}S}S}K^*(H(H)^*,4+3i(I,H/i(p5)*}RH/m,hi)I+i(4)3i)I,i)H/8~<+J+m5*H/,hH+H0H/~x2((3H/3I,H(H/^*0H(H+^*,H(H,^*(4*3H)H*i~w~J~=(iJ8~b)I)H(i}S}S}S}S}K^*(H(H)^*,4)3H,8x(3H-iH}=L(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~j*)0}R*h*hH)P*,J*m5(H)P*(I0i(H*}>I-H)U(0I++h*h*hH,H0}=J.U((J)ib}>i~{)}Di~q)s5(H)i~[)}Di~W(}>i~{)}Di~a)s5(H)i~[(oH+}Ei)}D5)3H-H,i)}=J,}=5)4*33H,H*}>I-H*H,}>I/i(I)+hH)H.}=J*U((J1iIwH1i~[(nH+}Dm}Dm,hH)H-}=H)i)}=I)i}Ro5)4*33H,m5(H*U((J+ien5)3H(i(^*(73H*i)}=J*i(H+ienCJ-H/H)i}R}F}=J.}=I/*h+h*hH*H/n5(H*U((J+icn5(H+iJn5*H+iX}>i~{)}Di2q5*H*i)}=I*H+i~[)}Di~=(}>i~{)}DiBw5)4*33H)m5(H(i(^*(73H(H.^*4H(H-^*0H(H,^*,H(H0^*(3~t))-}RK(iH}>J+L(*hH)U(1i)o5(+hH+i0}=H)8~g)H+P*0m5)H)U(1i)}D5(33H)P*(I-*hH)P*,J,m5(+h*hH*H-}=U((J.iIq5(H.i~[(n5(H.ico5*3H,H*i)}=J*o5(3H,I*3H)H,H*}>^*,H)H*H-}=^*(H+i8}=H)8~e)H)i)b(1H)H+P*8J*i(ob(2*}RH*,hH)H+Q*@_*(H+P*<4)3H+H)8~g)H+P*(I*H+P*,3I)H(H*^*(H(H)^*,H+iH}=L(3}w+)0}RK(i8}>J.L(H)P*(I,*hH)P*,J+m,h4)3H)U(0I-+hH*H,}=U((J/iIwH/i~[(nH-}Dm}D5)H+H*i)}=J*o5(3H+I*3H)H+H*}>J-^*,H)H*H,}=J/^*(*}R*hH)U(2m5(H.H)8~e)H.P*(J,m5(*hH.P*,J0m5(H,H0}=i)}>J,m5(H,U((iX}>i~{)}Di2w5(H.P*4m5)H.P*0U((iJo5)3i(4)3H*H+n,hH)H-^*,H)H/^*(i(I*i(4)3H)U(0I0i(I*i(I,*h+h*hH*H/}=U((I+H,i)}DJ1m,hH+icn5)H+iIq5)H+i~[(nH0}D5)3H*mH,H+iJnCI,i)i*i)H1CH+i~X(oCH*}=J+I*H+H-q5)4*33H*I+3H)H-H-H+H+H-sCJ*}>^*,H)H*H/}=^*(H/i(H+C3I,H(H*^*,H(H,^*(H.i8}=L(3~;*),}RK(ih}=J*L(*h*hH)m5(+hH(H+}=J-U((J,iIwH,i~[(o}Dm,hH+i)}=J+H)o5)4*33H*H)H+}>J,^*HH*H-^*DH-U((i~[)}Di~=(}>i~{)}DiAs5(*hH,i/u,hi)I)H-I+H,I(+hH+U((icn5,H+i)}=I+H(i)}>J(5(34)3H*i8}=icH-H,8}Z)i)I)H*P*8i)n5*3H*i(b(fH*i(c)dH*H,^*`H*H-^*\\H*iL}=H*i\\}=8~e)H*P*L5)H*i0}=H*iD}=J(8~d)H*P*0H*P*4i~V~H~=(i~M(8}w+5)H*H(8~d)H*P*,m5(H*P*(U((iJnI)4)3i(I)3H*ih}>L(H)3}N))}RK(i~l(}>J-L(H-i(i~@(~x3(H-j,_+}3H-j(_+}+H-j}S}S}S}S~<(_+xH-i(c)rH-i(b(pH-i)^*lH-H)H*H+H-i~k(}=i-8~l)H(H-H,8}a+H-i~L(}=8}IH-i~X(}=8}IH-i~l(}=L(3*(3}@))}RK(i~l(}>J,L(H,i(i~@(~x3(H,j,_+}3H,j(_+}+H,j}S}S}S}S~<(_+xH,i(c)rH,i(b(pH,i)^*lH,H)H*H+H,i~k(}=i-8~l)H(H,i~d(~x2((H,i~l(}=L(3~TM*<}R/}QK(i}s)}>J.L(*h*h*hH*i}SHu,h*hH*i+u,hH)i)}>I0H*I/+hH/m5*H/H0}=H/i)}>I/T((i(v5(34+3H)P((i}S}T}U}W}K}D5*i,H)i+}=i}O}DJ0H)}>H)H0nCJ/H*i,}>J0q,h+hH)H/}=P*(i}S}T}U}W}K}D5,H/i,}=J/H0q5(33H)H0}=P((i}S}T}U}W}K}D5*3i}S}S}S}S}KI94*38~K)J*i(b(XH(P*}+J)H(P*xn,hH(i~L(}=8c3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(4*3H.i(^*}7H.j}S}S}S}S8_*}/H)i*}>I@i(I3+h*hH3I5*}R*hH*H2q5(+hH)H2}=I6*}RH*H2}>J0i/u,hi(I/i(H0m5)B+hi)H/H6}=U((iJn5*BH0H/i)}=J/o5(3H0I/i(4)3H.i~D(}=iJH6H08}Z)H.P*tI/H.P*p3i)o,hH*I24*3H/H2}=J0i)}=I2*hH*H0u5(H/H6}=U((iJo5(i(I=H2J34+3H*H2w5(33H*H5n5)i)I=H5I3H*3I6H)H5}=I8H6H5}>I4*h*hH1H5H6o}Dm,hH.P*}/I7H.P*}7I04)3H.P*}/I7H.P*}7I0H)H6}=i)}>U((iJo5(H7H0}>H4q,hH.i~X(}=H0H4i)i)8mH.P*}7I03H4,hH.P*}3H0}=H8H4~x2((3H.H0H4}=^*}7H8H4i)}>J0}=U((iJo,hi)I14*3H6H@}=I/+h*hH4i)n,hi(I44)3H4i)}>I4H/U((H/i)}>I/i~X(n5)33H0H4}>I14)3H.i~d(}=H8H48}x+H.P*}?I9H.P*}CJ/i*}IH/i+}Di(o}=J1H7H0}>s,hH.i~X(}=H0H1i)i)8m3*hH/m5(H/H9}=IAH9I0+h*}RH0T((J/i(v,hH/i~{)}DI/H0i)}=4)3H0U()ig}DI1H/iG}DI7H/i}2u,hH7i.}GH1}EI/H0i*}=4)3H0U(*ig}DH1i.}G}EI1H/i}Cq,hH1H7i4}G}EI/H0i+}=4)3H7i:}Gi}S}S~l(}DH0U(+ig}DH1i.}G}E}EJ/i}S}S~@(n5*H0i,}=3I0H.P*}7J>I1*}RH/i~P~H(}>J7i3u,hH7U(~2~LiI/3i)H/i}S)qJ:5(Bi*H/i}S8q5(Bi+i,H/i}S}S,qC3J7H.P*}/H>}>s,}RH.i~X(}=H>H7i)i)8mH.P*}7-H13H.P*}3}=I1*hH:m,hH/ig}Di}S}R}EI:H/i.}II;H/i}S8q,hH1H:b()H1H;i~<)}Eb((4*3H/i4}II?H;ig}Di}S}R}EI;H/i~{~{+u,hH1H:b(*H1H;b()H1H?i~\\)}Eb((4*3H1H:b(+H1H;b(*H1H?ig}Di}S}R}Eb()H1H/i:}Ii}C}Eb((4)3H1H/b((3H.H7H>}=^*}7H0HAo5(33H.P*};H9i)i)8i*h*hH4i/u,hi(I/H5H6n5)+hH8U((iWn5+H8i)}=I8H4i)}>J45(34)3H.ih}>iWH8H48}Z)H.P*hi)nI/3H/H<}Ei)}D5(i(I1i(I<4)3i)I<i(I1H.P*}7J0i*q5(H.P*}3H0}=J0i)}>U((iJo5(H0i*}>U((J0ies5(j}S}W}S}S}c}S}S}SHH0~)}[}zI13H=m5)33H*H.P*}7H.P*}/J9i}S}S}S}S}KnJ0CI*H)H.P*}3J=H0CI)3i(I4i(I/*hH*m5(+h*hH)H/}=U((J0iIq5(H0i~[(n5(H0iJn5(H0i~\\(n5(H0iOo5*3H*H/i)}=J/o5(3H*I/3H)H/}=I1*h*h*h*h*h*h*h*hH*H/}>J6m5(H*i*}>J*H/}>I2H)H*}=I3H6I0+h*h*hH1H0J*i)}>J0}=U((J5iIq5(H5i~[(n5(H5iJn5(H5i~\\(n5(H5iOo5)3H2i)}>I2H3i)}>I3H05)4*33i)I4H*i)u5(*hH5i~Y(o5(H1U((i~W(o5(H1i)}=I4i(I7i(I0*hH*i*}>J5m5(+hH0H4}=U((iHs5)H2H0i)}=J0o5(3H5I03H0H4}=I4*hH5H0}>J5m5(H2H0}>I8+hH4H7}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H8H7i)}=J7o5(3H5I73H4H7i~X~^~<(i+8}w+m5(H4H7}=I6*hH5H7}>J)m,hi(I/4)3H2H0H7}=}>I5i(I/+h*hH/H6}=U((J2iIq5(H2i~[(n5(H2iJn5(H2i~\\(n5(H2iOo5*3H5H/i)}=J/o5(3H)I/3H)H/n50H/H6}=I1H/H7}=H0}=i*}=I0+h*h*hH3U((J)iIq5(H)i~[(n5(H)iJn5(H)i~\\(n5(H)iOo5)3H3i)}>I3H*H0i)}=J0o5)4233H*H0}>I24*3H*I43*hH4H6w5(H)H/}=J)i)}>I*i(I3i(I2+h*hH1H3}=U((iJo5(H3I0+h*hH0J/m,hi(I/4)3H/i)}>I0H*H/}=U((i~X(n5)33H3H/}>i)}D5(H2H3H4q}=I23H3i)}=J3H6o5(3H2i)}Dm5(H)i)}>I*i(I2+hH2J)H6n5,H)i)}=I2*hH)H1}=U((iJo5(H)I0+h*hH0J/m,hi(I/4)3H/i)}>I0H*H/}=U((i~X(n5)33H)H4q5(H)H/}>i)}Dm5+3H2H6o5(33H.H4^*}+H.H1^*|H4m5.4)3H.H2^*}+H.H1^*|3H(H.i~P(}=8~_)i(I/i(I6H.P*}+,hH.P*|U((i~[(nI63H.i`}=H.i~P(}=8~d)H.P*`I)*hH.P*dJ*6*+(*3H)U((i~>(}>J/i~{)}Di^w5)j}T}S}S}T}c}S}S8H/~)j~{)}VJB}[}zi)}Dm5)j}T}S}S}S8HB}[}zI/4*3i(H6H6i~@~L~=(8}Y)(3H)H*i}b~L~=(i38}w+m,hH.i~d(}=J0H)H*8}v+H.i+^*}3H.H0^*}/H(i*i}m}t~<(H.i~X(}=8}p+H.P*};H.P*}?i)i)8i4*3H)H*i~Z}`~=(i-8}w+i)}FI/3H(H/i)}Db(r3H(P*}+H.iX}=H.i~P(}=8~d)i(I0H.P*XI4*hH.P*\\J8m,hi(I5i(I*i(I)4)3H(Q+PH(Q+Hj}R}X}VIFH(Q+XIGi(I7i(I)i(I*i(I5+h*hi)I2i/I3*h*h*}Ri(J/i(iHH4H7}=J:T((J1i~W(}>i~{)}Di~b)qJ<CH1}EJ;i~{)}DJ?i~g(n5(BH?i~m(o,hH;i~](}>J3i~{)}Di0w5*i(I2i)4)3i(I3i(I2i(3I/H3i`i(H<C}EJ1i~{)}DJ:H1H(H<i+}G}=Q+(JCHG}VJB}M}zHBxCJ;i~{)}DsH2H/CI2HBj}S}S}S}S}S}S}S}S}Rj~{)H<CJH}VJBx,}Qj(-HFj(H2~)}PHBj)}PHBj}R}X}V}X}VHH}VHC}V3j)H1~)}YJCj}RH/C}VIBH2,}RHB}L}zig}F-HB}M}z3I1*}RHBxJ2,hHCIBH)I3i)4)3H1H:o,hj)H1~)}YIBi)I3i)4)3H)H;i/}Di,oH3i)}>i~{)}Di.q}EJ1}EI3HCIBH1H5}E3I5H3H)H/CI)HBHD}WIDHCHE}WIEH*H2}EI*4)3H1iUo5)3H8H7i)}=J7o5)4*33H.i~d(}=J3H:H4H1i(vJ/Ci)H8H/C8}v+H.i+^*}3H.H3^*}/H(i+i~(}u~<(H.i~X(}=8}p+H.P*};H.P*}?i)i)8i3*h*h*hH+i~{)}Di*}>6**()3i)I04)3i)I0H)i)}D5(i(I/+hH(H/}=Q+(H/i}k~H~=(}=Q+(zJ)m,hH/i0oH/i0}=I/5)33i(I0H)5(H(Q+8j}S~z}V}S}S}S~<~{(z5(H.H(Q+XJCH(Q+@H(Q+PJBH(Q+HJF}VJGHB}X}W}WJH_+};H.HBHF}XJB_+}CHHj~O}T}S}S}S}S}S}S{}XHCHG}Wj}k}S}S}S}S}S}S}S@}X}WHBj}x}T}S}S}S}S}S}S}x}R}X}Wx5(H.i}S*c)}CH.i~l(}=I)i(I/+hH(H)H/}=U((8~E)J0m5)H/i)oH/i)}=I/5(33*hH5i)}Dm5(H+i~{)}Di(oH0}EH*}Ei)}D5(H(P*}+5(H.i~X(}=J)H4H88}v+H.iD^*}o)H.i~P~L~=(^*}k)H.i*^*}GH.i+^*}?H.H.i}k)}=^*}CH.H)^*};i<i+i(H/i~3}a~<(H.i~d(}=8~F)I)H(i~L(}=J*P*(m,hH*8c3H(i)^*}+H(P*|H)^*(H.P*}/H.P*}3i)i)8i3H(H0b(sH(HDHEH0C_+`H.iP}=H.i~P(}=8~d)H.P*PI)*h*hH.P*TJ*i*n,hiHi(H)U((J+i~=(}>i~{)}DiBqCH+}Ei~](}>J+H)U()iY}>J0}Ei~{)}Di0q5)3i(I/+hH*H/n5*H)H/}=H/i)}=I/U((iUn5(3H.i~d(}=J+H)H*8}v+H.i+^*}3H.H+^*}/H(i,i}h}s~<(H.i~X(}=8}p+H.P*};H.P*}?i)i)8i4)3H(i)b(pH(H+H0i+}G}Eb(q3H.i}X4c)}CH.i~l(}=I)i(I/i(I0+hH)H/}=U((I*H.P*|H.P*}+8~h)m,hH.iH}=H.i~P(}=8~d)H(H*H.P*HH.P*L8~m)3i)I/H0i)}Di)I0m5(3H.P*|I*i(I/*hH.P*}+J)m5(+hH*H/}=U((J+iIwH+i~[(o}D5)H)H/i)}=J/o5(3H)I/3H.H)H/}>J3^*}+H.H*H/}=J+^*|*h*hH+H38~h)5(H)H/n5)H+U((icn5(H(H+H38~n)5)H.i~d(}=J)H+H38}v+H.i+^*}3H.H)^*}/H(i(i~9}s~<(H.i~X(}=8}p+H.P*};H.P*}?i)i)8i4)3H.i(c(}8H.H6b(}7H.H3^*}3H.H+^*}/+hH.i@}=H.i~X(}=8~f)*}R*h*hH.P*@J),h*hH)H.P*DJ*i}_~L~=(i+8}w+5(H*i/u,hH*m5.i(I/+hH)H/}=U((iWn5*H*H/i)}=J/o5(3H*i,o5.H)U((i~b(}>6+,.+.3H.i8}=iWH)H*8}Z)H.P*8i)o5-3H.i~d(}=J0H)H*8}v+H.i+^*}o)H.H0^*}k)H(i(i~6}p~<(H.i}k)}=8}p+H.P*};H.P*}?i)i)8i3H.i(c(}DH.H6b(}CH.H3^*}?H.H+^*};H,H.i~d(}=H-9((4,3H)U()i~i(o5*H)U(*i~r(o5*H)U(+i~_(o5*i-4)3H)U()i~i(o5)H)U(*i~r(o5)H)U(+i~j(o5)i.3I)H.i0}=H.i~X(}=8~g)H.P*0J*i)H*CI2*hH.P*4i(H*CJ5m5(H2U((iSo5(H5i)}>J*m5(H*I0H2i)}=J4I/+hH/U((iX}>i~{)}Di1s5)H/i)}=I/H0i)}>J05(3H(H)H4H*8~m)4)3H(H)H2H58~m)4(3(3H9i}S}S}S}S}Ko,hH9H=i)i)8i35)H(8}k+H(8}n+4)3H(i(i~?~K~=(iM8}p+H9i}S}S}S}S}Kn5(H9H=i)i)8i3H(8}l+H.i}s)}=L(3~q**,}R)}QK(ih}=J,L(H,i6i7H)i~{)}Di-nJ-C^*8H,i~Q~K~=(i~_~K~=(H-C^*4*hH+m5(H(i~<(i~@(H-C}=I.i(I-*h+hH*H-}=U((iX}>J/i~{)}Di1s5)j~{~{~{~{7H0j2}QH/~)j~{)}V}OJ0H0j~{~{~{~{7}-CI0H+H-i)}=J-o5(3H.H0f*(4)3*}R*hH+i)o,hH(H*H+8~n)5+H*U((iUo5)i0i:H*U()iX}>i~{)}Di2qJ.CI-i~n~K~=(i~v~K~=(H.C4*3H*U((iUn5*3i:I-i~v~K~=(3I.H,H-^*@H,H.^*<H,iD}=J-H*H+8}v+H,i*^*dH,i+^*\\H,i*^*TH,H,i<}=^*`H,H-^*XH,H,i4}=^*PH(H)i~D}[~<(H,iP}=8}p+H,P*DH,P*Hi)i)8i3H,ih}>L(3}O)*}Ri)I+*h*h*hH*i+}>6*)(*3H)U((iSo5)i*I+3H)H+}=U((iSo5(i(i~v}v~<(i:8}z+I*H(P*}+J)H(P*xn,hH(i~L(}=8c3i)I,H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3H,3~<)*,}R,}NK(i8}>J*L(H)~y(+XI.H)~y(+(I/H)~y(+8I0H)~y(+HI1H)U(vI+H*i0}=H)8}d+H*U(0I,H*U(1I-H(H+b(rH(H1~y3+HH(H0~y3+8H(H/~y3+(H(H-b(qH(H,b(pH(H.~y3+XH(H)U(wb(sH(H)W)t^*hH(i~z}f~g~X+H)P*pi)}IJ(H(i~z}f~g~X+wCi)}=^*lH*i8}=L(3~A1*4}R5}QK(i8}>J.L(H(Q+HJ:H(Q+PJ<}XI=H(Q+0J>H(Q+(}WI?H:H<}VJ9H(Q+XJ@}WI;H(Q+@H9H<}X}WH@}WIAH)P*}KI+j0I8+h*hj~{)H8j)}PJ8j+}Y}YH?}VJ9x,hi(I-4)3i(I-+hH9J7j)}PH7}VI9H7}MJ7}zi/}DI,*hH+i~s(s5(H)H+}=H,H-}>iX}=b((H)H)P*}KH,H-i~{)}Do}=J+^*}KH+i~s(s5(H)H+}=i-i.H;H7}[j*}Yj,}VH=H7}[j)}Yj*}V}WJBHAH7}[j)}V}WJC}zHCj.}-CHBj.yCU(~T}`ii(iHH>H7}[j)}VxC}Eb((H)H)P*}Ki)}=J+^*}K3H,i)}=I-H9j(z5(33*hH+i~s(s5(H)H+}=i`H-}>b((H)H)P*}KH-i0q}=J+^*}KH+i~s(s5(H)H+}=iWb((H)H)P*}KH8j(z}=J+^*}K3H8j(z5(3i~2~L~=(i~/~L~=(H(U(rJ,CI-i~/~L~=(i~,~L~=(H,CI,+hH+i~s(u,hH)H+}=H,U((b((H)H)P*}Ki)}=J+^*}K3H,i)}=J,H-o5(3H.i}S*c)0H+i(H+i~t(uCI3H:j}R}XI=H(Q+`I>H.i0}=I4H(U(sH*i~{)}DJ5i(o}Ei)}DI6i(I,+hj}S}S}S}S}S}S}S}S}Rj~{)H4H,J*}=U((J0CJ7H>}VJ9j(z,hH(H0i+}G}=Q+(J8H7H@}V}VJ:j)}PH:j}R}X}VI?i,H8H@}VJ;}M}zi/}DH;xCi,H6CI-H8H=}VH7}VH<}VI;H9}LI8+hH8}zig}FJ1i/}DI,*}R*h*h*h*hH5i)}>6*)*(3H-i,o5)H,i/}>i}Mw5)i-i,H,H-sCI/4*3j(H?j}Rj(H,H-sJ/C}XH;}VH:xCI7*}RH/m,hH7}M}zI2i,4)3H7}L}zig}FI2i-3I/H7x5(H2H1i~{)}Dn5)3H,i~=(}=4)3H/U(~T}`i3I,H+i~s(u,hH)H+}=iHi(H,i~=(}>i~{)}DiBqCi(H0CH,}Eb((H)H)P*}Ki)}=J+^*}K3j)H1~)}YJ8H9}XI7H8H9yH7}LI8H7I9m5(33i)I,H*i)}Dm5(3*hH+i~s(s5(H)H+}=iUb((H)H)P*}KH+H3n}=J+^*}KH+i~s(s5(H)H+}=iHb((H)H)P*}Ki)}=J+^*}K3i*i)H(U(pJ*CI-H(U(qi)}Gi~z(}Di~d}`~=(}=i~H~B~<(H*CI,+hH+i~s(u,hH)H+}=H,U((b((H)H)P*}Ki)}=J+^*}K3H,i)}=I,H-i)}>J-5(3H.H(Q+h_*0H.i0}=I(i(I+i(I,+hH(H+i*}G}=P*(I*H)P*}KJ+i~s(u,hH)H+}=iHb((H)H)P*}Ki)}=^*}K3H)H*8}s+i)I+H,i)}Di)I,m5(3H.i8}=L(3~80*?}R)}QK(i~l(}>J.L(H.i8}=H*H+H,8~y)H.U(CI0*h*h*h*h*hH,i:}>i~{)}Di~j)s5(i/I1H0i/n5)H0i)s5(H.U(Bm5(H*H+H.U(AH0J18}]*5)4*3i/I1H0i/n5(H*H+H.U(AH08}]*m,hH+I2H*I/+hH2m5+H2i)}>I2H/U((H/i)}=I/i~=(}>i~{)}DiAs5(33H0I13i(I0H.i(^*TH.j}S}S}S}S8_*LH.i~\\(}=H*H+8~v)H.P*}3J2H.P*}7J5n5)H.U(};I9i*H1i*}>H1i~{)}DJ:i*qCI;H.U(9I6H.U(8I7H.Q+8JE}zi~{)}DI<H.U(AI=H.U(@I>H.U(BI?H.U(DI@H.U(:IAi)I8+hH2I/+h*hH/i<}=I2H/i0}=U((J4i:oH4i7nH9}Dm}D5(H5H2J/o5)4,33H.iX}=H*H+H48~y)*h*hH:i/o,hH*H+H48}b*IBi(I/*hH.U(cJ3i/nJC5(H;i~{)}DJDi*H3i*}>H3i*qCi~{)}Do5(*h*h*h*hHDi)}>6,()*+/3H.U(XH<nI/4+3H=H.U(ao5*H.Q+XHEz5*H.U(`H>o5*H?H.U(bo5*H1H3}Ei)}FI/H3i)}Dm5*H1i)}Dm5*H.U(dH@nI/4*3H.U(YH6o5)H.U(ZHAo5)H7H.U(XnI/4)3H.U(XH7o5(H.U(YH6nI/3H/HB}Ei)}D5*HC5*4)3H.U(ci/n5)3*hH-m5(H.i0}=H)H.iX}=J/i(8}Z*H.W)05(H)H/8~X)J/U(YH/8}Li>o5)3H.i,i(H0C^*|H.i~^~P~=(i)H0C^*xH.H4i<}?Q*~l~Si_*}+H.i*^*}?H.i*^*}7H.H.i~T(}=^*};H.H.i~L(}=^*}3H.i~@(}=i~k}u~<(H.i~\\(}=8vH.P*lH.P*pI4*h*hH.P*tJ/H.P*LH0}>s,hH.iL}=H0H/i)i)8mH.P*PI8H.P*TI04)3H/m5)3H/,hH0H8}=H4H/~x2((3H.P*TI03H.H/H0}=J0^*TH4i)i)8i3H2H5o5(34)3H(i}S}S}S}S}K^*(4)3H.H,i~{)}Di<}?Q*~l~Si_*l*hH0m,hH(i}S}S}S}S}K^*(4)3H.i+^*}?H.i*^*}7H.H.iL}=^*};H.H.i~@(}=^*}3H(i~O}Z~<(H.i~\\(}=8v3H.P*LH.P*Pi)i)8i3H.i~l(}=L(3}\\5)/}RK(i~\\(}>J.L(*}R*h*h*h*h*hH*m,hH.i8}=H)i(8}v+4)3H)H*}=I/*}R*h+hH)H0}=J1U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH)H*}=i)}>I)i(I/+hH)H/}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H/i)}>J/H*}=H0o5(3i(4+3H*H0i)}=J0o5(3H/I1i(4)3H*H0}>H/}=3I0H.i8}=H1H08}v+H*i}SHs5)3H.P*@J2,hH.P*<I4*hH,i+w,hH,i)}=I*H+I0+hH0J)i)}=I0*hH)U((i~<(o5(H0U((i~](}>i~{)}Di/s5(H)i*}=U((iY}>i~{)}Di0q5+3H*i)}>J*i+s5(33*hH,m,hi)I*i(I/i(I)H+J1I04)3i(H,}>I/H+H,}=I1H+I0*h+hH0U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DCm,hi(I*i(H/}>I)H/i)}=I1H+H,}=i)}>I/+hH*H/}=U((i1}>J3i?s5+i)H3}Gi}n}S}S,}Dm5+H*H1nH*i)}>I*m5(3i)I*i(I/H0I1i(I)4+3i)I*H0i)}=I0H/i)}=J/5(3i(I/i(I)H1I04)3H)H*}=I)i(I/*h+hH/H0}=U((iIq5)i)I*H)H/i)}=J/o5(3H)I/H0I14)3H0H/i)}=J*}=I1H)H*}>I)i(I*3H.i0}=H(H0H/H-i(8}\\**hH.W)0m5(+hH*i)}D5)H1I/*hH)m,hi)I*i(I)i(I04)3i(I0*h+hH/H0}=U((iIq5)i)I*H)H0i)}=J0o5(3H/I1H)I04)3H/H0i)}=J*}=I1H)H*}>I)i(I*3H/H08~s)m5(3i=i~q~Q~=(i@8~G)I14.3H.iD}=H(H+H,H-i)8~q)H.i`}=H+H,H-8~y)H.U(ki/o,hH.H.~y(+`~y3+PH(H.iP}=8~X)I1*h*h*hH+H,H.U(YH.U([8}]*m,hH.P*DJ(i}S}S}S}S}Kn52H1U(Yi>o5)H(H.P*Hi)i)8i423i(I)H,m5*H+I0H,I/+hH0U((J*i1}>J3i?s5*i)H3}Gi}n}S}S,}Dm5*H0i)}=I0H/i)}>J/5(34*3H.H.Q*H_*tH.H(^*pH.i+^*}/H.H.i~D(}=^*}+H.i`}=i~o}t~<(H.i~T(}=8vH.P*dI)*h*hH.P*hJ(H1P*(H1P*0J/}>s,hH1H/H(i)i)8mH1P*0I/4)3H(m5)3H(,hH1P*,H/}=H)H(~x2((3H1P*0I/3H1H(H/}=^*0H.P*`H)i)i)8iH.P*pH.P*ti)i)8i403H*i~=(}>i~{)}Di0qI)3H.P*Di}S}S}S}S}Ko,hH.H.P*L^*xH.H.Q*D_+p4.3H.i`}=H(H+H,H-i(8~q)H.P*`J(i}S}S}S}S}Kn5,H.P*dI**hH),hH1U(Yi+q5)3H(H*i)i)8iH.i}S}S}S}S}K^*p4.3H.H.P*h^*xH.H.Q*`_+p4-3H.H+H,8~t)H.P*(J),hH.P*,I(H.H)^*pH.H(^*tH.i*^*TH.H.i~D(}=^*PH.i`}=J(i~d}s~<(H.iP}=8vi=H(8~H)I1H.P*DJ(i}S}S}S}S}Kn5.H(H.P*Hi)i)8i4.3*hH.P*Di}S}S}S}S}Ko,hH.H.P*L^*hH.H.Q*D_+`4)3H.i`}=H(H+H,H-i(8~q)3H.P*`i}S}S}S}S}Ko,hi=H.i`}=8~H)I14.3i=i~:~Q~=(i_8~G)I14-38~])I14,3i=i}_~Q~=(iK8~G)4,38~K)i~+~Q~=(i78~I)4+3H.i}S}S}S}S}K^*p3H.P*pi}S}S}S}S}Kn5(i=H.i~D(}=8~H)H18}LI13H4H2H18~\\)3H.P*8H.P*<i)i)8iH.i~\\(}=L(3~+))+}RK(iH}>J+L(H+i0}=H(H)8~t)*h*hH+P*0J*m5(H+P*4i3o5(H*Q((j~`~F~I}n}y~*}m~4~p(}XH*i+}=Q((j~_~`}x}V~C~*}m~7~a(}X}Wj(z5(i)I,4)3i0I*+hH*i}W+n,hi(I,4*3H+i8}=H(H)H*i~l~S~=(}=U((8~y)H*i<}=I*i)I,H+U(Ci)s5(33H+iH}=L(H,3~y,)0}RK(iH}>J-L(*hH*m,hi(I*4)3H)H*}=+hH)U((i1}>J,i?s5)i)H,}Gi}n}S}S,}Dm5)H)i)}=I)H*i)}>J*5(3i(I*I)3H-i@}=H)H*8}W*H-P*@I,*h*h*h*hH-P*DJ+i}Q}Di,n,hH+I)H,I*+hH)m,hi~b~P~=(I.4+3H)i)}>I)H*U((H*i)}=I*iY}>i~{)}Di0q5(33i3I1H+m5*i(I)*h+hH)H,}=U((J*iUn5)H*i~T(n5)H*i~t(n5)H+H)i)}=J)o5(3H+I)3H)m5*H)H,}=I/i(I.i(I*+h*hH*H,}=U((J0i1}>J2i?s5(i)H2}Gi}n}S}S,}Dm5(H)H*i)}=J*o5)4-33H0i~>(}>J*i8s5+i)H*}Gi}T}w/}Dm5+i(I*+hH)H*o,hH-i8}=H*H,}=U((i~t~P~=(i<8}Z)H*i)}=I*H-P*8i)n5)4,33H)H+nJ0m5)3i/I14*3H+H)i}R}F}=J,m5)i(H/i)}=J*H0CI/H)H+}>i)}=I)+h*hH*U((J+i1}>J0i?s5(i)H0}Gi}n}S}S,}Dm5(H*i)}=I*H)i)}=J)5)4+33H+i~>(}>J)i8s5)i)H)}Gi}T}w/}Dm5)+hH,m,hi~i~P~=(I.4+3H-i0}=H/U((i~t~P~=(i<8}Z)H,i)}>I,H/i)}=I/H-P*0i)n5(34)3i(I.3H(H1^*,H(H.^*(H-iH}=L(3~s-)4}RK(iX}>I-*hH+m5(H*H+i)}>J.}=U((J1iX}>i~{)}Di2q5(*hH+i+q5(H1i~h(}=J/i~{)}Di4w5(H*H+}=i*}>U((i}l)o5(H*H+i+}>J,}=U((i~^)o5(H(H,^*0H(H*^*,H(i~)~b~<(H/i~{)}DJ(H(i.}>H(i.qC}>U((b((73*hH)i:}>i~{)}Di~k)w,hH-j}S}S}S}S~\\(_*4H-i(b(TH-j(_*DH-i}{~b~<(P*(^*<H-i~(~b~<(W)(c)@H-H)i~{)}Di<}?J)P*}S~TiJ3^*PH-H)P*~x~SiJ4^*LH*H+}=I5H-i<}=I6i(I1+hH1J)i)}=I1H)H6}=U((I7H3I.H4I,H2I0*h+hH,I/H0i)}D5)*}RH.m,hi(I.i)I2i)I0i(I)H/4)3i(I)*h+hH)H/}=U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DC5)i)I0H.H)i)}=J)o5(3i)I2H.I)H/4)3i(I0H.H)i)}=J,}>J3I.H,H/}=J43I,H)m5(3H-H2b(TH-H3^*PH-H4^*LH)H+u,hH+H)}>I.i(H)}>I)+hH)m5-H)H5}=I,H/U((I0H)i)}=I)H/i)}=I/iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H1i.o5)33H(i.b((73i)I)*h*h*h*h*h*h*hH1iH}EJ+i~g(}>60*,,.,+)-(3H+i~^(o5+i*I)4-3i,I)4,3i-I)4+3i(I)4*3H(i.b((73i+I)3H(H.^*0H(H*^*,H(H)b((73H(H.^*0H(H*^*,H(H7b((73H(i.b((3~8))*}R*hH*i+u,hH)i)}>I)+hH*m,hi)I+4+3H)H*}=H*i)}>I*T((i(v5(3i(I+4)3H)P((i}S}T}U}W}K}D5(i,H)i+}=i}O}DJ,H)}>H)H,nCJ,H*i,}>J*q,h+hH)H,}=P*(i}S}T}U}W}K}D5*H,i,}=J,H*q5(33H)H*}=P((i}S}T}U}W}K}DmI+3H(H+b(0H(i~h~V~=(^*,H(i~l~S~=(^*(3~l-)2}RK(i8}>J,L(H,i(^*4H,j}S}S}S}S8_*,H+,hH*H+}=I5H)i~{)}Di<}?i~l~S~=(}=I3i)I4+hi)I2H,*}R*h*h*h*h*h*h*h*h*h*hH*T((J+iH}Ei~{)}DJ)i~g(}>60+//,/-*)(3H)i~^(o5.i*I24+3i+I24*3i,I24)3i-I23H+i~=(}>i~{)}DiBw5*H3P*8I-H3P*4I.i(I0+hH-I1+hH0I)+hH)i)}D5.H1m,hi(I1i)I04*3i(I+*h*h+hH+H.}=U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DC5)H1H+i)}=J+o5(3i)I04)3H.H+i)}=J-}=I.i(I)H1H-}>J-I1H+m5)333H2i)}>J25(34)3H+i~=(}>i~{)}DiAs5)H3P*8I-H3P*4I.i(I03+hH.I)H05**hH-m,hi)I0i(I-i(I+4)3i(I+*h+hH)H+}=U((i1}>J.i?ui(i)H.}Gi}n}S}S,}DC5)i)I0H-H+i)}=J+o5(3H)I.H-I+4)3H)H+i)}=J1}=I.H-H1}>I-i(I03H+m5(34*3i)i*H+i(vJ-CJ.H,P*,H/J)}>s,}RH,i,}=H)H.i)i)8mH,P*0I4H,P*4-H)3H4}=J)H-,}RH+-H)H+i~;)}Db()H+i~<)}Di.}Iih}E3b((H.H/}=4*3i(I)3*h*hH+i(H)CJ+H,P*,H/}>s,hH,i,}=H/H+i)i)8mH,P*0I4H,P*4I/4)3H+m5)3H+m5(H/H4}=H)i)H)CH+~x2((3H+H/}=3J/^*4H*i)}=J*H5o5(33H(H,P*4^*0H(H,Q*,_*(H,i8}=L(3~z+),}RK(i8}>J*i(^*0H*j(_+(*h*hH)i~{+}DJ+i~{*u,hH*H+i.}IJ-U(~T}`ib((H*H-i(oJ+}EH)i3}Ii7}DJ,i~\\(}Eb((H*H,i(oH+}=J+}EH)i7}Ii7}DJ,iX}Eb((H*H+H,i(o}=J+}Ei~t(b((H*H+H)i1}Ii)}D}=J+^*0H*H+}=H)i/}Di~](}=b((H*H*P*0i)}=J+^*0H+i/u,hH*H+}=H)i+}Ii/}DiY}=b((H*H*P*0i)}=J+^*03H)i;}Ii/}DJ,i.}>i}Nq5)H+i/s5)H-5)H*H+}=ieb((H*H*P*0i)}=J+^*0H+i/s5*H*H+}=i.H,H,i.wCU(~T}`ib((H*H*P*0i)}=J+^*04)3i~l~b~<(I-i*I,*h*h*hH+i}S+}>6*()*3i}W~(~<(I-i+I,4)3i~T~M~=(I-i-I,3i(I++hH+i/u,hH*H+}=H-U((b((H*H*P*0i)}=J+^*03H-i)}=I-H,i)}>J,5(33H+i/s5(H*H+}=iKiSH)i}S}S}S*}DCb((H*H*P*0H)i2}Ii)}D}=^*03H(H*P*0^*0H(H*Q+(_*(3~?0)1}RK(iX}>J-L(*h*hH*i}SHu,h*hH*m5(+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H-i0}=H)H,}=H*H,}>8}W*H-P*4I1H-P*0I2H+i~{)}Di7n,hH-iL}=H2H18}[)H-P*L,hH(i/b(34,3H-P*TI)H-P*PI*H-i(^*TH-j}S}S}S}S8_*L*hH)m5(H)H*}=I4H-iL}=i(H)i*}IH)i+}Di(o}=i)i)8m+h*}RH*T((J)i(v,hH)i~{)}DI/H*i)}=4)3H*U()ig}DI,H)iG}DI+H)i}2u,hH+i.}GH,}EI/H*i*}=4)3H*U(*ig}DH,i.}G}EI,H)i}Cq,hH,H+i4}G}EI/H*i+}=4)3H+i:}Gi}S}S~l(}DH*U(+ig}DH,i.}G}E}EJ/i}S}S~@(n5*H*i,}=3I*i(I+i(I,*h+h*hH,i=n5(H,U(}`~RiI.*}RH,i0}>i+w,hH,i}a~R~=(}=U((ig}DH.iG}Di.}G}EI.H,i*}=4)3H,i)}=3I,H+i<n5(H+i}u~R~=(}=U((I)*}RH+i,w,hH+i}v~R~=(}=U((ig}DH)iG}Di.}G}EI)H+i*}=4)3H+i)}=3I+H.H/o5)4*33H/I)3H-P*TJ/I.*}Ri)H)i}S)qJ05(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J,H-P*LH/}>s,}RH-iL}=H/H,i)i)8mH-P*T-H.3H-P*P}=I+*hH0m,hH)ig}Di}S}R}EI.H)i.}II0H)i}S8q,hH+H.b()H+H0i~<)}Eb((4*3H)i4}II3H0ig}Di}S}R}EI0H)i~{~{+u,hH+H.b(*H+H0b()H+H3i~\\)}Eb((4*3H+H.b(+H+H0b(*H+H3ig}Di}S}R}Eb()H+H)i:}Ii}C}Eb((4)3H+H)b((3H-H,H/}=^*TH*H4o5(33H-P*LH-i8}=H-P*PJ*H-P*Ti78}V*H*i)i)8i4*3H-i8}=H2H1H+8}V*4)3H(i/b(34)3H-U(Ci/o,hH(H-~y(+8~y3+(4)3i*I.*hH2H1i~r~L~=(iD8}w+5(i/I.H1m5(H1H2}=i(I,i(I++h*h*h*hH,H2}=U((J)i~J(u,hH)iU}>6,+--)*3H)i~K(n5(H)i~k(o5,3H+i)}=I+4)3H)iHo5*3H1H,i)}=J,o5(3H+i}Q}Di*o5(H2U((iUn5(i)}>U((iUn5(H(H+i*nb((i+I.3H(H.b(33H-iX}=L(3}`)),}R*hH)P*,J,m5(H,H)P*(J/}=i)}>U((I.+hH.H*U((n,hH/i*}>I*+h*hH,i)n,hi(I+4)3H*H,}=H,i)}>J+I,U((iIq5)33H)H+^*,i)I-4*3H*i)}=I*H+i)}>J+5(33H(H.b()H(H-b((3}d)),}R*}Ri(H)P*,J*m5(Bi(iHi(H*H)P*(J+}=i)}>U((J-i~=(}>i~{)}DiBqCH-}Ei~](}>i~{)}Di/s5(BH+i*}>I,+h*hH*i)n,hi(I*4)3H*H,}=H*i)}>I*U((iIq5)33H)H*^*,i)3I,H(H-b()H(H,b((3}c))*}RK(iH}>J*L(H*i@}=H(i~v~/~<(i)8~z)H*U(@I+H(H)8}U*i~{)}DI)*h*hH+m,hi.I+H)i.o5)4*3H*i8}=H(i~P~)~<(i)8~z)i/I+H)i.n5)H*U(8i)}Dm5)3H*i0}=H(i~p~L~=(i*8~z)H)I+3H*iH}=L(H+3}J),}R*hH)P*,J*m5(H*H)P*(J,}=i)}>U((iY}>J-i~{)}Di/s5(H,i*}>I++h*hH*i)n,hi(I*4)3H*H+}=H*i)}>I*U((iIq5)33H)H*^*,i)I+3H(H-b()H(H+b((3}T)),}RK(i8}>J*L(H*i,}=H)H(P*(H(P*,8~u)H*U(,J,i.o,hH*P*4i)}=I)H*P*0I++h*hH)i)n,hi(I)4)3H)H+}=H)i)}>I)i*}>U((iIq5)33H(H)^*,H(H+^*(3H*i8}=L(H,3~p2*9}R)}QK(i~L(}>J,L(*h*h*h*h*}R*hH*i,q5(H)U(+H)U(*I.H)U()H)U((I2i.I0*h*hH*i,}>6*)(*3H)U(,J1i~^(}>J3i8s5)i)H3}Gi}T}s.}Dm5)*h*h*h*h*h*h*hH1iH}EJ1i~g(}>60-//)/.,+(3H1i~^(n5)4.3i)I04-3i*I04,3i+I04+3i,I04*3i-I04)3i(I03iY}>J/H2i~](}>J2}Ei~{)}Di/s5(iY}>J-H.i~](}>J.}Ei~{)}Di/s5(H-i+}GH.}EI)j)H/i+}GH2}=~)}YI=i.I-i(I*i(4)3H,H*^*tH,H)^*pH,i~D(}=J/J-H+8}S*i~{)}DJ0i/n5)H,iX}=H-i~9}v~<(i)8~z)H,U(XI9H,iP}=H-8}T*H,U(Pm5)H,U(QI:H,iH}=H-8~{)H,U(Hm5)iHi(H,U(IJ.i~=(}>J5i~{)}DiBqCH.}EJ6i~](}>J2i~{)}Di/s5)H,i@}=H-i~l~L~=(i,8~z)H,U(AI4H,U(@I-H,i8}=H/8}T*H,U(9I;H,U(8I/*}R*h*hH,P*ti)o5(H,P*pJ1U((J7i~E(}>i~{)}Di~t)q5(H5i~{)}DiBqH/}D5(i)I3H,i`}=H+H1i)8~u)H,U(`i.o5)3H,i0}=H,i~D(}=8~{)H,U(0m,hi(I34)3i(I3iHi(H,U(1J1i~=(}>i~{)}DiBqCH1}Ei~](}>J8i~{)}Di0q4)3i(3I1H,i~D(}=H+8}U*I<H/H1}Ei}R}FH-}DH4iUn}DH.i~>(n}D5)H,P*t5)H-H4iUo}DH9i)}D}EI4j}T}U}W}[}c}s~<}S)H8~)j/}V}Yj}RH1Cj~{)H;i+}G~)}Yj}RH/i)}DC}VI=*h*hH<i~{)}DJ.i.o,hi(I-H4H1H.i(o}E}Em5)H.I-4*3H1,hi.I-H/i)}D5*i(I-H8i~{)}DH2i~{)}Do5*K(i8}>J.L(H.H6b(7H.H+H.i7}=i)8~u)H.U((I/H.i8}=L(H/i.oH/i(o}Dm5*4,3H/H-H4}E}Ei)}D5+j}T}U}W}[}c}s~<}S)H2~)}YI=i(I-4)3H=j}T}U}W}[}c}s~<}S)H2~)}Y}VI=3H2H:i+}Gi`}D}EI)*hH3,hiHi(H7i~=(}>i~{)}DiBqCH7}EJ+i~](}>i~{)}DJ*i0q5)3i(I*i(4)3H+i~{)}DH6i~{)}DoH5i~{)}DiBq}D3I+H,H0b(jH,H-b(iH,H)b(hH,H=_+`H=}zI)H,Q(cI=4)3*h*hH*i*u,hH*i*o5,H)U((J0i~](}>i~{)}Di/s5,4)3H)U((J0i~](}>i~{)}Di/s5+H)U(*J-i~](}>i~{)}Di/s5(i}PI.i+I/H)U()J2i~t(n5)H2ibn5)3H)U()J-i~](}>i~{)}Di0w5*i}QI.i*I/3H,H*H.}=^*tH,H)H/}=^*pH,i~D(}=H+8}S*i~{)}DJ)i/n5)H,P*t5)H0H-i~{)}D}>J*H*iG}HJ*}FH*}>i)o5)H-i8}GH0i~](}>i~{)}Di0}G}EH)}Ei}S}S}W+}>I)i-I+3H(H)c)(H(H*^*4H(H+b(3H(H=_(+H(i*}=H)i8}Ib((4)3H(i/b(33H,i~L(}=L(3~9+),}R*hH*,hH)i)}>I,+h*hH*H,}=U((J+iIq5(*hH+iI}>6+),)(3H+ign5(H+iSo5+3H*i)}>J*5(33i(I*3H*i)}=I+*h+hH+i)n5)H)H+}=H+i)}>I+i*}>U((J,iIq5(H,iVn5(3H+i)n5(H,i~d(o5(H)H+i*}>J+}=U((i~_(o5(H+,h+h*hH+J*i)}>J+H)}=U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+5(33i(I*3H*I+*h+hH+m5)H+i)}>J+H)}=U((J,iIq5(H,iVn5(3H,iH}Ei~l(o5(H)i)}>I.+hH+m5)H+H.}=H+i)}>J,I+U((J-iIq5(H-iVn5(3H-iH}Ei~a(o5(H+,hH)H+}=i)}>I+H,I*+h*hH+U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+i)}>I+H*i)}>J*5(33i(I*3H(H*^*,H(H)^*(3~7***}R,}Q*h*hH)H)U(vJ+i+}G}=Q+(J.H)Q+X}VJ-x5(j)H-}MJ/}YJ-H*Q+(z5(H)H-H*U(18}a*i~{)}Di-o5(H*U(2i.o5(H-j}S}S}S}S}S}S}S}S}Rj~{)H+CJ0}Vx5(j)H*U(0J+~)}YJ-H0}Vx5(H/}zI,H)U(wI**hH)Q+PH)Q+Hj}R}X}VH.}VH-}Vj(z,hi)I)H*i)}D5)i(I*H+i/}Di)}>i.w5)3H*i)}D5)H,i/}Di,o5)i(I)*hH+i/}Di*}>6-(+++(+3H+i`}Di/i(H+H,sC}Ei.}GH,}Ei}S}s)}EI*i)I)4*3H+ig}Di.}GH,}Ei}S}s)}EI*4)3i(I)3H(H*c)*H(H)c)(3~K)*.}Q)}Ri.I2*hH+i~{)}Di.n,hH)~)jg}VI-4)3H)~)J,jg}VI-i~d}o~>(Q+(J.i~\\}o~>(Q+(J/}VJ0i~l}o~>(Q+(J1}WH,}[j*}Yj,}VH.H/}XH,}[j)}Yj*}V}Wi~T}o~>(Q+(H.H0}X}WH1}WH,}[j)}V}Wj(z5(i.H+j)H*~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri}a}p~>(U((C}VxCI23H(i(b(3H(H2b(2H(i.b(1H(H*b(0H(j)H-}Y_+(3}`*),}RK(iH}>J,L(*h*}R*h*h*h*h*hi*H*U(3J/i*}>H/i*qCi~{)}Di)}>6,)+*.(3H+,hH)8~U)xI-3i}S~\\)I.4-3H,H)H*U((8~O)H,W)(i)}Dm5,H)H,W)*J.8~R)i~{)}Di.oI-4,3H,i<}=H)H*W)(H*i*}=U((i8}G}E8}^*H,P*@I*H,P*Di)n5)i(4*3H,i0}=H)H*8}[*H,W)2I.H,W)0I-4*3H,i8}=H)H*8}[*H,W):I.H,W)83I-H,P*<H*i0i88i3H(H.c)*H(H-c)(H,iH}=L(3~`**-}Q-}RK(i8}>J1L(*hH)H*8}_*J+H+j)}P}Vj(z5(H+j(z,hH*U(2I2H*U(0I4*h*hH)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}MJ+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WH)Q+@H,H.}X}WH/}WH+}[j)}V}Wx,hH4ig}DI3j)H4~)}YJ,j~{)j}S}S}S}S}S}S}S}S}RH)U(vC}Vj(z5*H2i.o5,H)Q+hH,}Vx5)H+}zH3i.}G}Ei}S~<)}EI*i)I04,3H2i.o5+H4ig}DI33H+}zH3i.}G}EI*i)I04*3H2i)}>i~{)}Di,w5)H+}zH3i.}G}EH2i4}G}EI*i)I04)3H1i0}=H)H*8}X*H1W)0i)}Dm5(H)H1W)2J*8~R)i~{)}Di.oI03H(H*c)*H(H0c)(H1i8}=L(3}V+*.}R)}QK(iX}>J.L(H.iH}=H*H+H,8~y)*h*hH.U(SJ/i/n5(H.H.P(O^(?H.H.Q+H_+8H.H.P*T^*DH.H/b(CH.i0}=H)H.i8}=H-8}Z*i)I-H.W)0i)}Dm5(H.W)2I0H*H+H.U(AH/8}]*m5)i)I/H,i:}>i~{)}Di~k)w,hH*H+H,8}b*I/3H.iH}=H*H+8~v)H.P*HJ,H.P*LJ1n5)H.U(PI2j}QH0~)}\\I4H/i}R}FI/+h*hH/H,i0}=U((J-i(o}D5(H-i:n5(H-i7nH2}D5(H.iH}=J3H*H+H-8~y)H.U(SJ-i/n5(H-i)s5(H.U(Qi)}>i~{)}Di,s5(H.U(Ri.o5(H)H38}_*H4}Vx5(i(I-4+3H,i<}=J,H1o5(3i)I-4)3i(I-3H(H0c)*H(H-c)(H.iX}=L(3~.)),}R*h*h*hH)m5(H(I-H)I,+h*hH-U((J.i1}>J/i?s5(i)H/}Gi}n}S}S,}Dm5(H-i)}=I-H,i)}>J,5)4*33i(I,H.i~](}>i~{)}Di0q5)3H+i~{)}Di)s5)H*i~{)}DJ*i.o,hH*m73+hH)m5*H)i)}>I)i)I,H(U((H(i)}=I(i~](}>i~{)}DiAs5(33H,73i(3}y,*-}R,}QK(ih}=J+L(j~{)j}S}S}S}S}S}S}S}S}RH)U(vCI2j}T}U}W}[}c}s~<}S)H*i0}Ii/}D~)}YI3j}T}U}W}[}c}s~<}S)H*i8}Ii/}D~)}YI0H*i~{)}Di.nI,*h*h*h+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(bH,mH2H1}[j)}Vx}Dm,hH)H+iX}=8}_*j(z5*3H0j(z5(3H(i(^*0H(j}S}S}S}S}S)_*(4)3H+H+P(_^(?H+H+Q+X_+8i0i~<(8~<+J,m5)H,H+P(?^(/H,H+Q+8_+(H,i(b(3H+i)^*4H+H,^*0H+i,^*,*hH0x5(H*i~{)}Di.nI/i)I-+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(b*hH/mH2H1}[j)}Vx}Dm,hH)H+iX}=8}_*j(z5)3H0j(z5)4*3H+H+P(_^(OH+H+Q+X_+HH+P*,H-n,hH+i,}=H-i)i0i88mH+P*0I,3H,H-i,}G}=J.H+P(O^(/H.H+Q+H_+(H.i(b(3H+H-i)}=J-^*4H0j(z5(33H(H+P*4^*0H(H+Q*,_*(3H+ih}>L(73i08x(3}+*)}Q)}RH(H(H)Q+(J*H)U(18}a*i~{)}DH*H)U(0J+8~S)I*H)U(3i)n,}QH(i(j}T}U}W}[}c}s~<}S)H)Y(4j/}V}YH+8~S)H*}W-H*33}a))+}Qj}RI+*hH*i~{)}DJ*i.n5(H(Q+XI+H(Q+PI,H(Q+HI-*h*h*h*h*hH*i)}>6-)*+,-(3H(Q+8I+4,3H(Q+@I+4+3H-H,j}R}X}VI+4*3H,H-j}R}X}VI+4)3H,H-}VI+3H(H(U(vi+}G}=Q+(H+}VH)}V3}`)*,}Q)}Ri.I/H)j(z,}Ri-i.H(Q+PJ,H(Q+HJ+}VJ-H(Q+XJ.}WH)}MJ)}[j*}Yj,}VH+H,}XH)}[j)}Yj*}V}WJ+H(Q+@H,H-}X}WH.}WH)}[j)}V}WJ)}zH)j.}-CH+j.yC-i.3H*H*i~{)}Di.nCJ(i(H(i~{)}Di.oC3}V)),}RK(i8}>J+L(*hH)m5(+h*hH(U((J-i1}>J.i?s5(i)H.}Gi}n}S}S,}Dm5(H(i)}=I(H)i)}>J)5)4*33H-i~=(}>i~{)}Di/s5(H+H-b(7H+H*H+i7}=i)8~u)H+U((i.nI,3H+i8}=L(H,3}b+)-}RK(iX}>J+L(*hH)i}SHu,hH+i@}=H(H)8}x+H+i8}=i}a}p~>(U((H+P*DJ/H+P*H8}d**hH+P*8J-,hH+i0}=H-H+P*<8}e*i~<}o~>(H(H)H+P*0H+P*4H*8~r)I*4)3*hH)m,hH(I*4)3i(H)}>I.H(H)}=I-H(I**h+hH*U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hH.i)}=I-H(H)}=i)}>I(i(I,+hH(H,}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H,H-nH,i)}>I,m5(3i(I,4+3H*i)}=I*H.i)}=J.5(3i(I,H-I*4)3H,H.}>I,3H+iL}=H*H,8}v+H+P*PJ(H+P*Ti)i}e~M~=(i[8~G)8~\\)I*H+P*LH(i)i)8i3H+P*@H/i)i)8i4)3i~<}o~>(H(H)H(H)H*8~r)I*3H+iX}=L(H*3~E,).}R*hH+m,hi(I+4)3i(H+}>I.H*H+}=I,H*I-*h+hH-U((i1}>J0i?ui(i)H0}Gi}n}S}S,}DCm,hi(H.}>I,H.i)}=I.H*H+}=i)}>I*+hH*H/}=U((i1}>J+i?s5+i)H+}Gi}n}S}S,}Dm5+H.H/nH/i)}>I/m5(3i(I+H-I*i(I,4+3H-i)}=I-H.i)}=J.5(3i(I+H,I*i(I,4)3H,H/}=I+i(I,+hH,H-}=U((ib}>i~{)}Di~r)q,hH-I*4*3H+H,i)}=J,o5(3H-I*H+I,3*h*hH+H,}>J0m5(H*H,}=I-i(I.*h+hH-H.}=U((J/iVoH/iHo}D5)H0H.i)}=J.o5(3H0I.3H.m5(H0H.}>I0i(H.}>I/+h*hH-U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hi(I-i(H/}>I1H/i)}=I/H,H.}=H*}=i)}>I.+hH-H.}=U((i1}>J,i?s5*i)H,}Gi}n}S}S,}Dm5*H-H/nH-i)}>I-m5(34+3H-i)}=I-H/i)}=J/5)4*33*hH-H1}=i)n5(H)i~{)}D5(H0m5(i(I*4*3*h*hH+H+H0}>J)u,hH0m5)4*3H)H*}=T((ihp5)3H)H*}=I*4*3i(I*4)3H+I03H(H0^*,H(H*^*(3~;/)-}RH*I,*h*h*h*h+hi(I.*hH,m5(H)H,}=I,+h*hH,J-i)}>J,T((J+i(p,hH+ig}D*}RH-i*}>J,U((J/~<J+ihv,hH/iG}D4)3H+ig}D*}RH-i+}>J,U((J/~<J+ihv,hH/i7}D4)3H+ig}DH-i,}>J,U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*h*hH+i~y(t,hH+iH}>J/iGs5)i)H/}Gi}^~l}V~<}M}Dm5)4*3H+i~z(n5)H+i~-)n5)H+i}g/n5)3H+i}c~?(}>i~l0q5(H+i~<~K(}>i~;0s5)3H)H,o5)4*33H-H)}>I.3H)H.}=I/H.I+*h*h+hi(I,H+m5)H+i)}>J+H)}=J-U((i~w)}DiHo5(3H+m5(H+H.w,hH.I,H+H.n5)4*3H+I,H-T((ihp5+3H)H,}=I+*h*h*h*h*h*hH.H,}>J-i*}>6-(),*+,3H+U((iHo5,H+U()J-i~@(n5.H-i~J(n5.4,3H+U((iHo5+H+U()i~P(o5+H+U(*i~J(n5-4+3H+U((iHo5*H+U()i~i(o5*H+U(*i~](o5*H+U(+i~p(o5*H+U(,i~a(n5,4*3H+U((iHo5)H+U()i~_(o5)H+U(*i~d(o5)H+U(+i~a(o5)H+U(,i~_(o5)H+U(-i~g(n5+4)3H-i)u5)3*hH/i)}>U((i~J(o5(H/i*}>U((iI}>J-iFs5(i)H-}Gi}T}[}S}S,}Dm5(+hH.m,hi(I,4,3H)H.}=J,i)}>J-T((J+i(p,hH+ig}D*}RH,i*}>J-U((J/~<J+ihv,hH/iG}D4)3H+ig}D*}RH,i+}>J-U((J/~<J+ihv,hH/i7}D4)3H+ig}DH,i,}>J-U((i/}Di.}G}E3i.}G}E3i.}G}EI+3H.I,H-H)}>I.H+i~J(n5(34*3H+U((iLo5(H+i)}=I+H,i}R}FH.}=I-+hH+U((iX}>i~{)}Di1s5)H+i)}=I+H-i)}>J-5(34)33H.m5)3H*H.q5*H*H.}>i)o5)H/U((iUo5)3H*I.3H(H.^*,H(H)^*(73H.H*H*i~D~M~=(8}Y)(3~-/+1}R6}Q+}N*h*h*h*hH)i}S~\\+}DJ*i4}IJ16/((((()(*3i-i.H(Q+PJ9H(Q+HJ:}VJ4H(Q+XJ;}WJ3H)~)J5}[j*}Yj,}VH9H:}XJ6H5}[j)}Yj*}V}WJ7H(Q+@J<H4H9}X}WH;}WJ8H5}[j)}V}WJ4}zH4j.}-CH7j.yCI+H(Q+0J7H(Q+(J=}WJ4j)H)i`}DJ.H)i.}IJ,i/}D}EH,ig}DJ,H*i}S~<)nC~)}Y}VI>*}RH+mH>j(z}DH4H(H(U(vJ*i+}G}=Q+(H6j}Rj(H6j)H5}YJ4}VxC}Xj}QH5}\\}V}VH3j}Rj(H3H4}VxC}X}VH8j}Rj(H4H8}VxC}X}V}VJ3H,i+}GJ-Q+~d}yiH:}VH-Q+~d}qiH<}V}WH-Q+~d}uiH9}V}W}Vx5(BH(H+H3H,8~S)J3H5j/}V}[j}T}U}W}[}c}s~<}S)}Vx,hH3j(z4)3i)I0H3H.~)}[j~{)}Vj(z3I-H)ig}DI.*hH)i~{~{+}Di}SHw,hH(H)8}e+B4)3H(H*i)}FJ/b(vH(H(P*pi)}=J2i}RH2C^*pH(H/i+}G}=Q+(I?H(H7j)H,~)J8}YJ3H4}WJ6}XH7j}QH8}\\J@}VH*C_+0H(H=H@}VH6H=}XH*C_+(H(H;H6j}R}XJ7}VH3j(H+i-nJ/C}W_+XH(j(j}S*H8}YH3j0}[H*CH4j0}[j}S*H5}YH*C}VH+C_+hH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H*Cj(H/CH6}Wj}R}X}V_+`H(H+i-}GJ*~y(,~,}[iH3~y:JA~yvH:~y:H9~yF)H7~y:JB~yv~yxJC~y}.+P)H(H*~y(,}s}[iHA~yvH(Q+8J5~y:H<~yF)HB~yv~yxJA~y}.+8(H(i~{~{+H(W)ti)}=J*H*i~{~{+wCi(H3H?}VH4H5}V}WxCc)tH(HAHC~y50123456789:;<=>?~y3+@3H+i.}Gi}S,i(H>j(zC}EH)i/}Di3}Gi}S8}=i(H-C}EH.i4}Gi}S}S6}Di}S}S*}=i(H0C}EH,}EI)H1i)}>J+i+s5*H+i;}Gi}S}SH}=H)}EI)4*3H(H)8}e+Bi}S+i}T+H)i.}Ii/}DH)i/}DsCI)4)3H(H)8}e+Bi}U+I)3i(i}S0H(8~U)xCH)}E3}s)))}RK(i~L(}>J+L(H+H)Q+X_+XH+H)~y(+H~y3+HH+H)~y(+8~y3+8H+H)~y(+(~y3+(H+H)~y(+`~y3+`H+H)P*p^*pH+H)W)tc)tH+H)U(vb(vH+H)U(wb(wH(H+H*8}f*J)i}S0}D,}RH)H)i}S}S}S*}EH+8~M)C-H)38~x)H+i~L(}=L(3~@*)-}RK(i8}>J+i(^*0H+j(_+(*hH)i~{~{+}DJ-i}S~\\)n,hi,I)+hH,i/u,hH+H,}=iXb((H+H+P*0i)}=J,^*03H)i)}>J)5(34)3H+H)i/}DJ.i~](}=b((H+H)i+}Ii/}DiY}=J/b()H-i.}IJ,i/}DI)H+*}RH-i4}IJ-i-o,hH+i,^*0H+H)i~](}=b(*H+H,i+}Ii/}DiY}=b(+H-i)}>i+s5*H+iHi(H-U(~T}`iJ)i~=(}>i~{)}DiBqCH)}Eb(,i-4)3H*,hH+H)i~](}=b(*H+H,i+}Ii/}DiY}=b(+i,4)3H+H/b(+H+i~c(i~_(H)H.sCb(*i,3^*03H(H+P*0^*0H(H+Q+(_*(3~K)*.}Q)}Ri)I0*hH(H)i+}G}=Q+(H(Q+XJ-j}R}X}VJ*H(Q+HJ.H(Q+PJ/j}R}X}VJ+H(Q+@J,}Wj}R}X}Vj(z5(*h*hH*H,}Vx,hH+j~Q~P~R~N~V~F~f}}}}}R}Vj(z5)H*j(z5*i(73H*H*j)}P}Vj(z5*H(H)i)}Fi+}G}=Q+(H.H/}VH-}Wj}R}X}Vj(z73H*j(zI0H*x5)H+j}}}~}|~)}x~1}h~Q~Q(}Vj(z5)3H(Q+8H,}Wj(zI03H03<(H(8~U)x,hi(73H(8~M)m3w)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hi~<}o~>(H(H*}=U((8}i*J+m,hH(i)oH(i)}=I(5)33H)i8}=L(H+i)}F3~f))-}RK(i8}>J,L(*}R*h*hi~<}o~>(8~M)m,hi~<}o~>(8~U)j(z5)i*4+38}k*m5)i+4*3i}a}p~>(U((i}R}Fi)}D4)3i,H(i,s5(Bi-i}_}p~>(W)(J-i}h)s5(B*h*hH*m,hH)5)4*3H,i}S*c)4H,i4}=I.+hH+H.}=U((8}p*J*,hH+i)oH+i)}=I+5)33H*H)i)}F}Em5(i0i1H*C4*3i.H(i*s5)BH-i~`(q5(i1i/i~<}o~>(8}j*C4)3i13H,i8}=L(3~D2)1}RK(i~,)}>J+L(*h*h*h*h*h*h*hH)8}p*m,hH)i}a}p~>(U((o,hi~<}o~>(8}j*5/3i0i~L(8~<+J,,hH,i~<}o~>(i~L(~x2((H+i(^*}S)H+j}S}S}S}S~<(_*}KH+j,_*}CH+j)_*};H+H,^*}7H+i)^*}3H+i~\\(}=J,i}S*8}w*H+i4}=J-H,iL~x2((H+iX}=i(i}S}S*8tH+i(^*tH+j(_*lH+j}S}S}S}S~<(_*dH+H)b(xH+i~P(}=H-i(8}v*H+P*|5+H+P*pJ)H+P*lJ-w5*H+i@}=I0H+P*hI,+hH,H)i4}?J1}=J/P*0J.m,hH-i)}>I-H,H1}=I,+hH)H-n5-H)i)}=I)H,i<}=H,i4}=J/I,P*(J.m5(33H+H)^*pH/H.i)}>J)^*0H*H+P*tu,hH(i}T}S}S}S}K^*(4.3*h*hH/P*,H)i+}G}=J/P*(J,H+P*<J)q,hH+i~\\(}=H+P*8J.H,i~L(}?}=J-H/W),J18}f+i)I/*hH+W)~()m5(H+Q+}k)H-Q+`z5(H-Q+hj(z5(H-8~U)j(zI/3H+i4}=J2H+i~\\(}=8}x*J-H+P*TJ3w5)*hH+P*PH-i*}G}=J-P*(i}Ro5(H-H)^*(H+P*4H)n,}RH28dH+P*8-H.3H)i~L(}?}=H+i~\\(}=i~L(~x2((H+H)i)}=J-^*<H+P*HJ.H+P*@n,hH08aH+P*<I-3H+P*DH.i+}G}=J2H1c),H2H,^*(H+H.i)}=^*HH+P*TJ,H-i)}Gq,hH+i4}=H,i)}G8}w*3H+P*tI,*hH/m,hH+H,i,}=^*t4)3H+H,i0}=^*tH+i~\\(}=H+U(x8}u*5)3H+i~P(}=H+i4}=H)8}v*H+P*|504+3H+i(^*|4*3H,H)i}g~G~=(8}T)(3H-H3i}w~G~=(8}T)(3H+P*hI,H+P*pJ)H+P*lJ-q5(34*3i}c~f~>(i)b(((3H(i}S}S}S}S}K^*(4.3H(i}S}S}S}S}K^*(4)3H+W)}/I*H+P*}+I)i*i*8~<+J-m5)H-H*c)(H+i)^*};H+H-^*}7H+i)^*}3*hH)m5(i(I.H+P*DI/H+P*HI*i)I,+hH)i)}>J)H*w5,H/H)i+}G}=J)W),I0H)P*(I)H+P*}3H,n,hH+i~\\(}=8fH+P*}7I-3H-H.}=i*}=H0c)(H+H,i)}=J,^*};H.i*}=I.H)5(3H,i)}IJ/m5(H+P*}7J)H.}=I,+hH)W)(I*H)H,W)(c)(H,H*c)(H,i*}>I,H)i*}=I)H/i)}>J/5(33H(H+P*};^*0H(H+Q*}3_*(3H+P*4H+P*8i0i~L(8iH+P*@H+P*Di,i08iH+P*LH+P*Pi,i,8iH+P*XH+P*\\i,i,8iH+P*hI(H+P*lJ,,hH(I)+hH)P*(H)i,}=P*(i,i08iH)i4}=I)H,i)}>J,5(33H+P*dH(i,i48i4+3i}c~f~>(i)b(((3H)H*i}W~G~=(8}T)(3H(i(^*0H(j}S}S}S}SH_*(3H+i~,)}=L(3v)*}RK(iH}>J)L(H(i}T~)~^,w,hH)i)^*DH)i}S~G~=(^*@H)i4}=J(i~^}^~<(H)i@}=8uiBH(8~H)I*3H)iH}=L(H*3}T**-}R*}QK(i~\\3}>J+L(H+i(^*}_3H+i,}=H(i(8~T)*h*h*hH+P*}_3J,m,hH(U(vH)o5)4*3H*i*H,H,i*uCJ.}AI/H*H.q5*H,i)}GI*H(Q+hI0H(Q+`I1H+i,}=I,+hH+i}c3}=H(H,W)(8}f+*h*h*hH+W)~X3m5(H+Q+~D3H1z5(H0j(z5(H(8~U)x5)3H+i}c3}=H)8}u*5)3H+i}c3}=H)H/8}o*m5,3H,i*}=I,H*i*}>J*5(34)3H(8}j*i)}FI-4)3i)I-3H+i~\\3}=L(H-3M))}Ri)I)i~<}o~>(H(8}u*,}Ri)-i~<}o~>(H(i}SH8}o*33}m)*+}R)}QH(x,}Ri(-H)i/}DI-H)i+}Ii/}DI.i(I)H(I/+hH)H/}M}zJ)i+}IH.}>J,H,iG}HJ,}FH,}>J,H)i/}DH-}>J)H)iG}HJ)}FH)}>J)H)H,qCJ)H*}>J,i(H)H,wC}=I)H/j)}PH/}VJ/j(z5(3H)H+}?3i)H(}NJ(}zH(j)}+C}A3}w+*,}R/}Q*hH)H*i+}G}=Q+(H)Q+8J2j0}YH2j0}[H*Cj}R}X}VH2}VJ/x,hi(I)4)3H/j)}PH/}VI1*hH/}MJ3}zJ+i+}GQ+~d}yiJ/j)i(i`H*CJ,H+i/}D}EJ*~)J4}YJ5}Vj(z,}Ri~d}y~=(-H+i+}GQ+~d}uiJ/H5}Vx5)i~d}u~=(3H*i+}G}=Q+(H/}VI03i)I)j}RH4}Yj}RH3}Y}XH0}VH2}V}N}zi+}GH+i+}IH,i+}IJ-}>J*H*iG}HJ*}FH*}>i)}G}=I*H1x5(+hH1}MI/H1j)}PH1}VI1*}Q*hj)H/}zJ+i/}DH,}EJ.~)J3}YJ4H+i+}GJ)Q+~d}yiJ0}Vj(z,}Ri~d}y~=(-H)Q+~d}uiJ0H4}Vx5)i~d}u~=(3H.i+}G}=Q+(H0}V4)3j(3I0i)I)H*j}RH3}Yj}RH/}Y}XH0}VH2}V}N}zi+}GH+i+}IH-}>J+H+iG}HJ+}FH+}>i)}G}=J+H*H+qCI*H1j(z5(33H(H*^*,H(H)^*(3~3)),}R*hH(x,hi(I)4)3H)i+}Ii/}DJ-H(}M}zJ*i+}I}>J+H+iG}HJ+}FH+}>H)i/}DJ+H*i/}D}>J)H)iG}HJ)}FH)}>}=I)H(j)}PH(}VJ(x5(+hH)i~{)}DJ)H-H(}M}zJ*i+}I}>J,H,iG}HJ,}FH,}>H+H*i/}D}>J*H*iG}HJ*}FH*}>}=J*H)H*qCI)H(j)}PH(}VJ(j(z5(33H)i~{)}D3}5))}R*hH*j}h~t}|~v}j~3~Z}n}q}R}QjY}[}zJ+H)q,hH(H+i*}G}=J(H(P*(i)}=J(^*(H(m5)H(}:iG}F73H+H)i~p~G~=(8}T)(3i~T}d~>(i~Y(i}W~H~=(8}U)(3~d<*G}Q9}RK(i~,2}>JKL(i)II*hH(Q+XJ0H(H)i)}Fi+}G}=Q+(}VJ-x5(i(IIH(H(U(vJLi+}G}=Q+(H0}Vx5(H(HLi)}Fi+}G}=Q+(H0}VJ*x5(H(H*}M}zHL8~A)j(z5(H(H)8}i*m,hi)IIH)HLn5)H(8}j*i)}FII4)3HKi}S*c)~T-H(Q+0H(Q+(}WJ*j0}[I1H*j0}YI/H(Q+8I+HKi~T-}=IL+hH/H1HJHL}=U((JICI,+hH,J*H*H*j0}YH*j0}[HIC}WJ,z5(3HJi}R}Fi)IJH(HIi+}G}=Q+(H*j}R}X}VH+}VJ*x}D5(3i(IIH*j(z5(HKi0}=H(8}d+HKU(05(H-}M}zIRHKi}s-}=INHKi}S*c)8HKi}S.}=ILi(IJHKi~L-}=II+hHIj(_+@HIj}R_+8HI~y4((((((((((((((((~y3+HHIH(HKi8}=JOHJ}=U((i+}G}=Q+(J*_+(HIH*H+}V_+0HLIIHJi)}=JJi*o5(3HKi}c,}=JPHKi~L-}=i~\\(~x2((HOi(i}S,~x3(H(Q+PJ*H(Q+HJ+}XI?H*H+}VJ+H0}WI@H(Q+@H*H+}X}WH0}WIAHKi~T-}=ISH(Q+`IBHKi~d,}=ITHKi~4,}=IUHKi~T,}=IVHKi}{,}=IW+hHKi~l,}=HPi~\\(~x2((HKi}S*c)~T-i(ILi(II+h*hH(HIHS}=U((JIi+}G}=Q+(J5x,hj(I6j(I7j(I2j(I8j(I3j(I44)3HKQ+}c,HKQ+~<,}WJ;j}R}XI<HUHTHICQ+(ICHWHVHICQ+(I=H0H5}VJ*xj}S}S}S}S}S}S}S}S}Rj~{)HIi)}DJJCHB}VJ1x}EIXj~{)j}S}S}S}S}S}S}S}S}RHJCIDj)H*}MJ9}YIEj}RH9}YIFH9}zJMi/}DIYHMi`}DIQHKi}s,}=HKi~L,}=HJCQ+(j}R}XI/HKi}k,}=HKi~D,}=HJCQ+(H;}Wj}R}XIGj(I3j(I8j(I2j(I7j(I4j(I6+hH5}MJ.}zIJH/I-*h*h*h*}R*hi-i.H@H.}[j*}Yj,}VH?H.}[j)}Yj*}V}WJ*HAH.}[j)}V}WJ+}zH+j.}-CH*j.yCJMi-o,hj}RI-HMm5)3j)H.}YJ>I+HXm,hj(I,H1I*+hH*}MI+H*j)}PH*}VI*j)i.i*H+}zi/}DHYsJOCHQ}E~)}YJ:j}RH+}YHF}X}Wj)i-i+HOCHQ}E~)}YJH}Wj)H+}YHE}Wj}R}X}VH;}Vx,hHHj(H+H.yCH:j(H.H9yC}WH,}WI,3H*j(z5(3H,H>}WI+3H-H<}VI:+hH+J*H:*}Q*h*h*h*h*hHMi)}>6-)*+,,(3H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHIC4,3H*j0}YH*j0}[}WJ+j*}Yj~x~u~o~c~K}r~;~z}O}VH+j*}[j~;~z~x~u~o~c~K}rg}V}WH*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j8}Y}WH+j8}[}W4+3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j0}[H+j0}Y}W4*3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}VH*j0}YH*j0}[}W}W}W4)3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+H*}WJ,j0}[H,j0}Y}WH+}W3J,}VH*}WJ+z5(3HKi8}=HJi+}G}=H*_+(H,H-}VH4}WI4i(HMi-o5)BH*j(H*H>yJJCH3}WI3H,j(HJCH2}WI24,3j)H.}YI*+hH*J,H*H*j0}[H*j0}YHICHG}V}WJ*z5(3H,j~{~z~y~w~s~k~[~;~{(}VJ*j/}[H,j~z~y~w~s~k~[~;~{}Q}VJ+j1}[}WH*j1}YH+j/}Y}WHICH=}VI++hH+J*H*H*j0}[H*j0}YHICH<}VH*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ-j1}[}WH+j1}YH-j/}Y}WHICH=}V}W}WJ+z5(3H*H,}WJ*HD}Vj(z5)HKi8}=HJi+}G}=H*_+(H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHICJ,H4}WI4i)3H,H6}WI6H*H7}WI7H*HC}Vj(z5*H*j(H*j)H.}YJ+yJMCH3}WI3H,j(HMCH2}WI25)4*3i(II4.3H+j(H*j}T}U}W}[}c}s~<}S)H.j/}V}Yj}R}X}VxCH8}WI83H5j)}PH5}VJ5j(z5(33HKi8}=JJi~,,i}S,HIC}=H3_+(i~4,i}[,HICHJ}=H8_+(i~<,i}c,HICHJ}=H2_+(i~D,i}k,HICHJ}=H7_+(i~L,i}s,HICHJ}=H6_+(i~T,i}{,HICHJ}=H4_+(i)IIHLi)ILm5(3i(IJHKi~l,}=II+hHPHJiX}?}=JLQ+(HIQ+(z5)HLQ+0HIQ+0z5)HLQ+8HIQ+8z5)HLQ+@HIQ+@z5)HLQ+HHIQ+Hz5)HJi}R}FHIQ+Pi)IJHNIIHLQ+PyJL}D5(3HLm5(3HKi~L-}=JLHKi8}=i~\\,~x2((i~L,i}s,H)CHL}=Q+(J*HRi+}GHL}=Q+(}VJ1j(z,hH(H)i)}Fi+}G}=Q+(H0j}R}X}VI+H*j}R}XI2H(H)i+}G}=Q+(H0}VJ0}M}zi+}GHL}=I(+hj(I,H1}MJ/}zi+}GQ+~d}aiJ*H2}VI-*hH0j(z,}QH(Q+(-j(3H*j)H/}Y}Wj}R}X}VJ/x5(i(IIi(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H-}VJ.H,}WI,HJH.j(z}=IJH*j)}PH*}VJ*j(z5(33H,H-z5(HJH-}N}zw5+3H1j)}PH1}VI1H/H-j)}Yj~z~y~w~s~k~[~;~{}Q}VH-j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*H-}WJ,j0}YH,j0}[}WH*}W}VI/+hH/j(z,hH-H/}M}zi+}GQ+~d}aij}R}X}VI.i(IIj(I,i(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H.}VJ3H,}WI,HJH3j(z}=IJH*j)}PH*}VJ*j(z5(33H/j)}PH/}VI/H,H.z5)HJH.}N}zq5)4,33H1j(z5(33i)II3HKi~,2}=L(HI3}q8+6}R8}Q+}NK(i~L>}>J,L(*h*hH)P*0J+H*s,hH)P*,I+H,i(^*~,>H,i}{3}=J.H+H*i~L(}?}=J4i(8~T)H,iD}=J1H.i}_3~x2((H)H,P*}w3J+H)P*h}=^*hH+m5)H+i)}GH1}=I5H)iX}=I3H,i~<>}=I6+hH,i}{3}=J+H4H1W)(J28}f+*hH,U(~r3J/H)U(lJ-n5(H+8}j*m5(H(H2c)0H(H*^*,H(i)^*(4,3*h*h*}R*}R*hH)H,i}{3}=8}x*J+H)P*HJ.q,hH)P*DH+i*}G}=P*(i}Ro5,H,Q+~T3J=H,Q+}{3J9H,Q+~,3J<H-CJ?}VJ;x,hH,Q+~L3I<i(4,3H;}MJA}zI.H,Q+~43JBH<H9H-CJ@}VJ;j~{~z~y~w~s~k~[~;~{(}VJ:j/}[H;j~z~y~w~s~k~[~;~{}Q}VJ;j1}[}WH:j1}YH;j/}Y}WH-CI>*hH@HBj}R}X}VJ;x,hH,Q+~L3I<4)3H9H<}Wj}QHA}\\}VJC~y:HI~y5()*+,-.//.-,+*)(IIH,Q+~L3J<H,Q+~D3J9}XIDH-i1}Gi~d}i~=(}=I0H9H<}VJ9H=}WIEH,Q+~<3H9H<}X}WH=}WIFH;I9+hH9}MI:H9j)}PH9}VI9H:}zI+*}Q*h*h*h*h*h*hi-i.HEH:}[j*}Yj,}VHDH:}[j)}Yj*}V}WJGHFH:}[j)}V}WJH}zHHj.}-CHGj.yCi)}>6-)*+,-(3H0H+i+}G}=Q+(4-3H+i+}GQ+~d}qi4,3H+i.}GJ+~y(,}s}~iJJHI~yvH+~y(,}S}~iJK~y~M)HI~yyHJ~yvH+~y(,}c}~iJJHI~yvHK~y~M)HI~yyHJ~yv~yxJJHJHI~y576543210((((((((~yx~yE(4+3HCH:j`}VJ:}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH:}YH+i.}GJ+~y(,~,}~iJJHI~yvH+~y(,}S}~i~y~M)HI~yyHJ~yvJJHJHI~y576543210((((((((~yx~yE(}W4*3HCH:j`}VJ:}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH:}YH+i.}GJ+~y(,~,}~iJKHI~yvH+~y(,}S}~iJJ~y~M)HI~yyHK~yvJKHKHI~y576543210((((((((~yx~yE(}WH+~y(,}s}~iJKHI~yvHJ~y~M)HI~yyHK~yvH+~y(,}c}~iJKHI~yvHJ~y~M)HI~yyHK~yv~yxJJHJHI~y576543210((((((((~yx~yE(}W4)3H+i+}GQ+~d}ai3H>}WI>H9j(z5(33H;H=}VH.i*i38}q*i-i(H>j}R}XHA}[}zi)}DC}=H;H=j}R}X}VH.i*i+8}q*}=H.i+}GQ+~d}aiH>H?}Wj}R}X}V}N}zi+}?}=I0H?HBj)H.~)}Y}Wj}R}X}VI9H<H@}Vj(z5)H,i8}=H,i}{3}=H-8}r*H,P*8i)}D,hH,P*<H9}N}zi)}G}=j}T}T}S}S}S}S}S}S}T}RH.8}s*i+}?}=iF}=4+3H-i)}FI7H,Q+~<3I9H,Q+~D3I;H,j}}}~}|~)}x~1}h~Q~Q(_+~D>H,j~Q~P~R~N~V~F~f}}}}}R_+~<>H;H<j}R}X}VI:i(I-i(I+*}Q*h+hH:H6H-i+}G}=Q+(J?j}R}X}VH9}WJ>H@}Vj(z,hi)I-H+i)}Di)I+m5)4*33H?j}T}T}S}S}S}S}S}S}T}R}V4)3H<H;j}R}X}VH9}WH:}WI>j}T}T}S}S}S}S}S}S}T}R3I:*}RH>H@j}R}X}VJ9x,hH,i0}=H,i}{3}=H78}r*H,P*4i7}=i7H,P*0i)}DC4)3H9H.i)i+8}q*3H:H.8}s*i1}?}=iP}=4*3H+H.i~P~G~=(8}T)(3j}T}T}S}S}S}S}S}S}T}RH.8}s*i+}?H9}N}zi3}?}=3H0}=3I-H)P*PJ+H)P*TJ.H/i2i.H<H,Q+~D3J;}VJ:H=}WH2i.}IJ/~)J9}[j*}Yj,}VH;H<}XH9}[j)}Yj*}V}WJ;H,Q+~<3H:H<}X}WH=}WH9}[j)}V}WJ9}zH9j.}-Ci)}GH;j.yCH-i2}GH/ig}Di,}G}E}E}E~)8}t*I0*hH+H.H=8}t*H-}=J-H0i.}?}=J/H)P*`J+q5(H+H/i)}=J.w,hH)H.^*`H+H.n5)H)P*\\H0i~D(}?H-i4}?}=}=i8}=I-H/H+}>i)}=I++hH-i,}>P*(H-P*(i,i08iH-i4}=I-H+i)}=J+5(3H.I+4)3H.H+}>J.H3P*(H+}>s,hH3H+H.i,i48mH)P*`I+3H)P*\\H+i4}?}=I-+hH-j}S}S}S}S~<(_*(H-i0}=i(^*(H-i4}=I-H+i)}=I+H.i)}>J.5(3H)H+^*`3H+H/u5)H)P*\\H/i4}?}=J+P*0J.H+P*(n,hH+8a3H+P*,H.i+}G}=J-H2c),H-H*^*(H+H.i)}=^*0H)H/H)P*dJ+H+H/sC^*d3H1i*}=J1H5o5)4+33H/H+i~`~G~=(8}T)(3H*H+i}g~G~=(8}T)(3H(i(^*(3H,i~L>}=L(3}x)).}RK(i8}>J*L(H*i,}=i}RH)8tH(P*@H(P*Di,i,8iH(H*P*4^*HH(H*Q*,_*@*hH(P*0J.,hH(P*DI/H(P*HI,H(P*,I)+hH(H)8}x*J-H,w5*H/H-i*}G}=H+^*(H)i~L(}=I)H.H+i)}=J+o5(33H*i8}=L(73H-H,i~0~G~=(8}T)(3~4**.}R,}QK(ih}=J+L(H(P*HI,H)Q+@I3H)Q+XI1H)Q+PI0H)Q+HI2H+j(_+`H+H0H2}X_+PH+H1H0H2}VJ2}W_+XH+H)~y(+(~y3+8H+H1H3H0H2}X}W}W_+HH)Y(vI0i0I*+hH0H+i0}=H*}=Q+(J1jH}[}XH1}Xj}h~t}|~v}j~3~Z}n}q}R}QjB}\\I0H*i0}=J*i`o5(3H,i)}>J-H0}z}DI**h*hH,,hH(P*,I.H(P*0I,H(P*DI/+hH/H*i*}G}=P*(J(i}Rn5+H(H,w5*H.H(i~L(}?}=H)8}b+5+H*i)}=H-}DI*4(3(3H*i(i~@~G~=(8}T)(3H(H,i}g~G~=(8}T)(3H+ih}>L(H*3~>)*)}Q,}RK(i~\\3}>J+L(j)I**h*h*h*hH)6++)*(3H+i(^*}_3H+i,}=H(i(8~T)H+P*}_3J,m,hj(I*4+3H)i)}>I-j(I*H+i,}=I)+hH+i}c3}=J.H(H)W)(8}f+H)i*}=I)H.H-8}y*H*}OI*H,i)}>J,5(34*3H(8~M)~)I*4)3H(U(vm,hH(8}{*~)I*4)3H(8}z*~)I*3H+i~\\3}=L(H*3~j>+J}Q1}N1}RK(i~\\C}>JUL(+hHUi}cC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HUj(_+}[CHUHUQ+}cC_+}SCHUH(8~P)HUP*}_CJVi-}>i}Ow,hHUi}SC}=IT+hHUi}cC}=JWH(HTW)(8}f+HTi*}=ITHW8~M)HX}=IXHVi)}>JV5(33HUP*}[CJT,hHUHTi@}?}=I[H(Y(`IEH(Q+0IFH(Q+(ICH(Q+XIGH(~y(+HIOH(~y(+8IPHUIW+hHWU(<JZi-}GJ(~y(,~,}[iIQH(~y(,}s}[iIRHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ7HI}]j(H\\CHH}WJJH7}WJ+j}R}XJ8}VJ)H7j(HZi-nC}WI=H+HF}XJ1HCH7j}R}X}VJ2}WJ3~y:HL~y5()*+,-.//.-,+*)(ILHRH7~y:JK~yvH8~y:JMHP~yv~yxJN~yE(J:H2}VI,HQHK~yvHMHO~yv~yxJK~yE)I>HK~yE(I?HN~yE)I;H2j}R}XI4*h*h*}Q*h*}R*h*h*h*hH)HC}VJ+x,hi(IT4)3H+}MJ@}zJYi+}GJ(Q+~d}qiH;}VH(Q+~d}iiH:}V}WH(Q+~d}aiJ<H=}V}WH1}VI/j(I5*hH(Q+~d}yiJ6H1H?}VJ+}VJ)x,hj(I04)3j}RH@}YI9j(I0+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~d}yij}RH*}YH9}X}VH6}VJ.H3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H0}WH.}WI03H)j(z5(33H(Q+~d}uiJ9H1H>}VJ.}VJ)j(z,hj}RH@}YIA+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~d}uij}RH*}YHA}X}VH9}VJBH3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H5}WHB}WI53H)j(z5(33H4H<}VI-H0H5}WIA*}R*}Q*hH8HE}VJ)x5(H/j(z5(H)H3HYi`}D~)J)}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH)}Y}VJ<x5(i)ITH-j~z(}W4)3j(I<i(JTH-x5)BH-3I8H1H:}VJ)j/}[j~z~y~w~s~k~[~;~{(}VH)j1}[j~{~z~y~w~s~k~[g}V}WI)HYi.}G~y(,}S}~i*hH(Q+~d}eiH;H=}W}VH1}Vx5(H1H=}VJ*j(z,hH*}M}zi+}GQ+~d}aiH)}WI)3H1H;}VJ*x5(+hH*}M}zi+}GQ+~d}qiH)}WI)H*j)}PH*}VJ*j(z5(33HL~yyIKH+j(z,h+hH+}M}zJ(i+}GQ+~d}yiH8}Vj(z,hH(i.}GJ(~y(,}s}~iJMHK~yvH(~y(,}S}~iJN~y~M)HK~yyHM~yvH(~y(,}c}~iJMHK~yvHN~y~M)HK~yyHM~yv~yxJMHMHL~y576543210((((((((~yx~yE(H)}WI)3H+j)}PH+}VJ+j(z5(33j)H@}YI+H.j(z,hH+H3}XI*+hH.}MJB}zJ(i+}GQ+~d}uiH8}Vj(z,hH)H*HBj`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH(i.}GJ(~y(,~,}~iJMHK~yvH(~y(,}S}~i~y~M)HK~yyHM~yvJMHMHL~y576543210((((((((~yx~yE(}W}WI)3H.j)}PH.}VJ.j(z5(33H-H)j}R}X}V}N}zIV*hHTm5(*hH<H+j)}PJ-}VJ*x5(H-j}N}Vj/}XH+}WJ8H*j)}Pj}F}Vj3}X}WH*j}R}X}VH+}XH3}Vj(z5(H)H8}VH*H5}V}WxHV}=IV3H<j(H+}P}VJ*x5(H+H-j~;}R}Vj~{(}XH+}WJ+H*j)}Pj}r}R}Vjg}X}WH*j}R}X}V}XH3}Vj(z5(HVH)H+}VH*H5}V}Wx}=4)3HV3ITH2HA}VI+H/j(z5)H+j(z5*3H,J+I.H2I*4.3H/H/j)}P}Vj(z5.H+H2}XI*j)H/}MJ,}YJ+H6}Vx5)i~d}y~=(4*3H2H?}VH0}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,}s}~iJKHL~yvH(~y(,}S}~iJM~y~M)HL~yyHK~yvH(~y(,}c}~iJKHL~yvHM~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H0}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H2H>}VH5}VJ)j(z,h+hHTH)}MJ+}zJ(i.}GJV~y(,~,}~iJKHL~yvHV~y(,}S}~i~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H3H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH5}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H2HAj}R}X}VJ*H:}VJ)H,H0}VJ6H0j1}[}V}WI+H)H0j/}[H6}V}WI.H)j}T}U}W}[}c}s~<}S)HY~)j/}V}YH,}V}WI,4,3H+H9}Vx5)H9I6i~d}u~=(3H,}zi+}G}=Q+(H6}V4)3j(3j}RH,}Yj}RH@}Y}X}VH/}WI4H*H:}VJ+I.H+I,3H*H;}VJ)j(z,h+hHTH)}M}zi+}GQ+~d}qiH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IVH*H?}VJ)j(z,}R~y4((((((((((((((((JKIM+hH)}M}zi.}GJV~y(,}s}~iJNHL~yvHV~y(,}S}~iJS~y~M)HL~yyHN~yvHM~yxIMHV~y(,}c}~iJNHL~yvHS~y~M)HL~yyHN~yvHK~yxIKH)j)}PH)}VJ)j(z5(3HKH4~y:HL~y5()*+,-.//.-,+*)(JK~yvJN~yE(}N}zHN~yE)}N}z}=HMHK~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IVH3j}R}XJ6H,j0}Y}VJ,j0}YI-H*H>}VJ)j(z,}R~y4((((((((((((((((IKi(IT+hH)}MJ*}zJ(i.}GJY~y(,~,}~iJMHL~yvHY~y(,}S}~i~y~M)HL~yyHM~yvHK~yxIKHTH3H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHKH4~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HV}=ITH1H4}VJ*H.j/}Yj}S~z~y~w~s~k~[~;~{(}VJ9}VJ)H,H4}VJ,}WH*H+j1}Yj}S~x~w~s~k~[~;~{}Q}VJ+}VJ*}Wj}S}S}S}S}S}S}S}S)}-,}QHTH*j}S}S}S}S}S}S}S}S}Q}V}N}zH)j}S}S}S}S}S}S}S}S~{(}V}N}zH,j}S}S}S}S}S}S}S}S}R}V}N}z}=}=i*}G}=ITH*j}S~x~w~s~k~[~;~{(}VI*H)j}S~z~y~w~s~k~[g}VI)H,j}S~z~{~{~{~{~{~{(}V-H,3}N}zH)}N}zH*}N}zHTH-H6}VH4}Vj}S}S}S~t7}V}N}z}=}=}=}=ITH+H9}Wj(H7j0}YHJj0}[}VHZC}VJ+x5(HUH=_+~<CHUH>_+~4CHUH?_+~,CHUH;_+}{CHUH:_+}sCHUH1_+}kCHUH2_+}cCHTHUi}cC}=i(H+}M}z8}c+}N}z}=IT3H7HD}XI)HTHX}=IXH7HDz5(3HWi@}=JWH[o5(33HUi~\\C}=L(HX3}s?+J}Q1}N1}RK(i~\\C}>JUL(+hHUi}cC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HUj(_+}[CHUHUQ+}cC_+}SCHUH(8~P)HUP*}_CJVi-}>i}Ow,hHUi}SC}=IT+hHUi}cC}=JWH(HTW)(8}f+HTi*}=ITHW8~M)HX}=IXHVi)}>JV5(33HUP*}[CJT,hHUHTi@}?}=I[H(Y(gj`}YIEH(Q+0ICH(Q+(IFH(Q+XIGH(~y(+HIOH(~y(+8IPHUIW+hHWU(<JZi-}GJ(~y(,~,}[iIQH(~y(,}s}[iIRHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ7HI}]j(H\\CHH}WJJH7}WJ+j}R}XJ8}VJ)H7j(HZi-nC}WI=HCH7j}R}X}VJ1H+HF}XJ2}WJ3~y:HL~y5()*+,-.//.-,+*)(ILHRH7~y:JK~yvH8~y:JMHP~yv~yxJN~yE(J:H1}VI,HQHK~yvHMHO~yv~yxJK~yE)I>HK~yE(I?HN~yE)I;H1j}R}XI4*h*h*}Q*h*}R*h*h*h*hH)HC}VJ+x,hi(IT4)3H+}MJ@}zJYi+}GJ(Q+~d}qiH;}VH(Q+~d}miH:}V}WH(Q+~d}aiJ<H=}V}WH2}VI/j(I5*hH(Q+~d}yiJ6H2H?}VJ+}VJ)x,hj(I04)3j}RH@}YI9j(I0+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~d}yij}RH*}YH9}X}VH6}VJ.H3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H0}WH.}WI03H)j(z5(33H(Q+~d}uiJ9H2H>}VJ.}VJ)j(z,hj}RH@}YIA+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~d}uij}RH*}YHA}X}VH9}VJBH3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H5}WHB}WI53H)j(z5(33H4H<}VI-H0H5}WIA*}R*}Q*hH8HE}VJ)x5(H/j(z5(H)H3HYi`}D~)J)}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH)}Y}VJ<x5(i)ITH-j}S}S}S}S}S}S}S}S~z(}W4)3j(I<i(JTH-x5)BH-3I8H2H:}VJ)j1}Yj}S~x~w~s~k~[~;~{}Q}VH)j/}Yj}S~z~y~w~s~k~[~;~{(}V}WI)HYi.}G~y(,}S}~i*hH(Q+~d}eiH;H=}W}VH2}Vx5(H2H=}VJ*j(z,hH*}M}zi+}GQ+~d}aiH)}WI)3H2H;}VJ*x5(+hH*}M}zi+}GQ+~d}qiH)}WI)H*j)}PH*}VJ*j(z5(33HL~yyIKH+j(z,h+hH+}M}zJ(i+}GQ+~d}yiH8}Vj(z,hH(i.}GJ(~y(,}s}~iJMHK~yvH(~y(,}S}~iJN~y~M)HK~yyHM~yvH(~y(,}c}~iJMHK~yvHN~y~M)HK~yyHM~yv~yxJMHMHL~y576543210((((((((~yx~yE(H)}WI)3H+j)}PH+}VJ+j(z5(33j)H@}YI+H.j(z,hH+H3}XI*+hH.}MJB}zJ(i+}GQ+~d}uiH8}Vj(z,hH)H*HBj`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH(i.}GJ(~y(,~,}~iJMHK~yvH(~y(,}S}~i~y~M)HK~yyHM~yvJMHMHL~y576543210((((((((~yx~yE(}W}WI)3H.j)}PH.}VJ.j(z5(33H-H)j}R}X}V}N}zIV*hHTm5(*hH<H+j)}PJ-}VJ*x5(H-j~{~{~{~{~{~{~{~{}N}Vj~{~{~{~{~{~{~{~{/}XH+}WJ8H*j)}Pj~{~{~{~{~{~{~{~{}F}Vj~{~{~{~{~{~{~{~{3}X}WH*j}R}X}VH+}XH3}Vj(z5(H)H8}VH*H5}V}WxHV}=IV3H<j(H+}P}VJ*x5(H+H-j~{~{~{~{~{~{~{~{~;}R}Vj~{~{~{~{~{~{~{~{~{(}XH+}WJ+H*j)}Pj~{~{~{~{~{~{~{~{}r}R}Vj~{~{~{~{~{~{~{~{g}X}WH*j}R}X}V}XH3}Vj(z5(HVH)H+}VH*H5}V}Wx}=4)3HV3ITH1HA}VI+H/j(z5)H+j(z5*3H,J+I.H1I*4.3H/H/j)}P}Vj(z5.H+H1}XI*j)H/}MJ,}YJ+H6}Vx5)i~d}y~=(4*3H1H?}VH0}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,}s}~iJKHL~yvH(~y(,}S}~iJM~y~M)HL~yyHK~yvH(~y(,}c}~iJKHL~yvHM~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H0}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1H>}VH5}VJ)j(z,h+hHTH)}MJ+}zJ(i.}GJV~y(,~,}~iJKHL~yvHV~y(,}S}~i~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H3H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH5}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1HAj}R}X}VJ*H:}VJ)H,H0}VJ6H0j/}Y}V}WI+H)H0j1}YH6}V}WI.H)j}T}U}W}[}c}s~<}S)HY~)j/}V}YH,}V}WI,4,3H+H9}Vx5)H9I6i~d}u~=(3H,}zi+}G}=Q+(H6}V4)3j(3j}RH,}Yj}RH@}Y}X}VH/}WI4H*H:}VJ+I.H+I,3H*H;}VJ)j(z,h+hHTH)}M}zi+}GQ+~d}qiH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IVH*H?}VJ)j(z,}R~y4((((((((((((((((JKIM+hH)}M}zi.}GJV~y(,}s}~iJNHL~yvHV~y(,}S}~iJS~y~M)HL~yyHN~yvHM~yxIMHV~y(,}c}~iJNHL~yvHS~y~M)HL~yyHN~yvHK~yxIKH)j)}PH)}VJ)j(z5(3HKH4~y:HL~y5()*+,-.//.-,+*)(JK~yvJN~yE(}N}zHN~yE)}N}z}=HMHK~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IVH3j}R}XJ6H,j0}[}VJ,j0}[I-H*H>}VJ)j(z,}R~y4((((((((((((((((IKi(IT+hH)}MJ*}zJ(i.}GJY~y(,~,}~iJMHL~yvHY~y(,}S}~i~y~M)HL~yyHM~yvHK~yxIKHTH3H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHKH4~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HV}=ITH2H4}VJ*H.j1}[j~{~z~y~w~s~k~[g}VJ9}VJ)H,H4}VJ,}WH*H+j/}[j~z~y~w~s~k~[~;~{(}VJ+}VJ*}Wj~{)}Vj(z,}QHTH*j~z)}V}N}zH)j~{(}V}N}zH,j~{)}V}N}z}=}=i*}G}=ITH*j}S~x~w~s~k~[~;~{(}VI*H)j}S~z~y~w~s~k~[g}VI)H,j}S~z~{~{~{~{~{~{(}V-H,3}N}zH)}N}zH*}N}zHTH-H6}VH4}Vj}S}S}S}S~lG}V}N}z}=}=}=}=ITH+H9}Wj(HJj0}YH7j0}[}VHZC}VJ+x5(HUH=_+~<CHUH>_+~4CHUH?_+~,CHUH;_+}{CHUH:_+}sCHUH1_+}kCHUH2_+}cCHTHUi}cC}=i)H+}M}z8}c+}N}z}=IT3H7HD}XI)HTHX}=IXH7HDz5(3HWi@}=JWH[o5(33HUi~\\C}=L(HX3~E.+1}R7}Q,}NK(i~lC}>J*L(j)I4*h*h*h*hH)6*+()3i(I)+hH*i}sC}=H)}=i}S~\\)c)(H)i*}=J)i0o5(3H*j(_+}cCH*H*Q+}sC_+}[CH*i0}=H(8~P)i(H*P*}gCJ)H)i,sJ)CJ-,hi*H*i}[C}=H)CI)H-i)}GI++hH*i}sC}=J,H(H)W)(8}f+H*H,^*}oCH)i*}=I)H+i*}>J+5(33H-~)I4H*P*}cCJ)m5*H*i0}=J,H)i@}?}=I-j}S}S}S}S}S}S}S}S}Rj~{)H(U(vJ)CI:H(Q+(J8H(Q+0J9H)CI;i~{~{+H(W)ti)}=J+H+i~{~{+wCI.H)i)}FI/H(P*pi)}=J+i}RH+CI0H(i@}=H(Q+8J<~y:~y}*+()IBH(U(wI1H(Q+`I=H(Q+XI>H(~y(+HICH,I(4)3H*i(^*}c3H*i0}=H(i(8~T)H*P*}c3J+m,hj(I44*3H)i)}>I-j(I4H*i0}=I)+hH*i}sC}=J,H(H)W)(8}f+H)i*}=I)H,H-8}|*H4}OI4H+i)}>J+5(34)3+hH(Q+0I?H(Q+(I5H(P*8J,~)I@+hH*H1b(~kCH*H/b(~jCH*H0^*~dCH*H9H5j(H5}P}VJ3H@}]j(H,CH?}WJ6H3}WJ7}XH9H3j}R}XJA}VH)C_+}{CH*H8HA}VH7H8}XH)C_+}sCH*H.i(H3H;}VH6H<}V}WxCc)~hCH*j(H6j0}[H6j0}YH)CH3j0}YH3j0}[H)C}VH(U(<J+C_+~\\CH*H=H:j(H+i-nJ2CH7}Wj}R}X}V_+~TCH*H>H7j}R}XJ6}VH3j(H2C}W_+~LCH*H+i-}GJ+~y(,~,}[iH3~y:JD~yvHCH6~y:JE~yv~yx~y3+~<CH*H+~y(,}s}[iHD~yvHEHB~yv~yx~y3+~,CH*H*i}sC}=^*}oCH4j)}OI4H3H5yH3H5}XI5m5(3H(i@}=J(H-o5(33H*i~lC}=L(H43s)*}RK(iH}>J)L(H(i=w,hH)i)^*DH)i~X}_~=(^*@H)i4}=J(i}b}_~<(H)i@}=8uiBH(8~H)I*3H)iH}=L(H*3~)*)-}RK(i8}>I,i,I.*hH)i+o5(*}RH(W((J/i~_~b)}FH(i*}=J-U((i~h(}F}E,hH+i-o5*H/i~_~>)}FH-U((i~h(}F}E5*H*U(+I-H*U(*I/H*U()I0H*U(,4)3H+i+o5)H*U()J0I-H*U(*J/3I+H*U((I(H,i}S}U}[@^*4H,i4}=I,i(I)*h+hH)H,}=U((J*U(}[~DhH(n5)H)i)}=J)i,o5(3i(I)4)3i(I)H0i~](}>J(H/iY}>J,}Ei~{)}Di/s5(H-i~](}>J-H+iY}>J+}Ei~{)}Di/s5(H,i+}GH(}Ei~{)}DH+i3}GH-i0}G}E}EI)H*I.3H)i0}GH.}E3}f,*-}R)}OK(iX}>J+L(i)I/i}Ri)H)U(=J-CI.H)P*8I,*h*h*hH)U(<m,h*hH)U(?i)o5(H)U(>i)}D5(*h*}OH*,hH,i}S~v)}>i}S.q5*H.i~{~{~{~{/H,H,i~{~{~{~{/wC}?~3l((((((},h}v4)3H.i~{~{~{~{/H,H,i~{~{~{~{/wC}?~33I0i(I/4+3i~{~{~{~{/i~{~{)H,}>J*H*i)}I}>J*H*i~{~{~{~{/wCH.}?I,4*3H)P*(i)n,hH+H)P*,^*,H+H-^*LH+i~H~B~<(i)H-C^*HH+i)^*DH+i*^*<H+H)i0}=^*8H+i*^*4H+H+i,}=^*@H+H+iH}=^*0H(i}p}Z~<(H+i0}=8v4+3H+H-^*LH+i~H~B~<(i)H-C^*HH+i*^*<H+H)i0}=^*8H+i*^*4H+H+iH}=^*0H(i}m}Z~<(H+i0}=8v4*3H.i~{~{~{~{/H,H,i~{~{~{~{/wC}?I,3H+H)Q*(_+@H+H0a+8H+H,^*4H+H/^*0H+i(^*PH+j}S}S}S}S8_*HH+i0}=H+iH}=8G5)H(H+P*P^*0H(H+Q*H_*(3H+iX}=L(73i~l}_~>(i_H+iW}=i~\\}_~>(i}{}`~>(8}X)(3~Z2*6}R)}QK(i8}>J2L(*h*h*hH*m5(H)H*}=I3H)I-*h+hi}PI,H-U((I.+hH.H,J+i~_~B~<(}=U((J/o,hH+i)}=I,H+5)33H.H/o5)H0i)}=I0H-i)}=J-H3o5(3H*I03H*H0}>I.H)H0}=I/*h*h*h*}R*h*h*h*h*h*hH06+-()+3*hH)U((J)iS}>6+,+,(3H)iKn5)H)i~I(n5)4*3*h*h*hH)U((J*iS}>6+),)(3H*iKoH*i~I(o}D5+H)i)}=I,*hH)U()iS}>6+*(*(3H*iS}>6+(+(+3H)U()J*iKn,hH)I,4)3H)I,H*i~I(o5*3H,U((iUnI43H.m5/i(I+*h+hH+H/}=U((ib}>i~{)}Di~r)q5)H.H+i)}=J+o5(3H.I+3H.H+}>I)H+H/}=I,H+m,hi)I1i(I-i(4,3i)I1H/I-+hH-U((iX}>J*i~{)}Di2w,hi(I-i(4-3j~{~{~{~{7H9j2}QH*~)j~{)}V}OJ9H9j~{~{~{~{7}-CI9H-i)}=I-H+i)}>J+5(3H9}zI5i)I-i(4+3H(i*^*(403H)iUnI43H.m5,i(I+*h+hH+H/}=U((ib}>i~{)}Di~r)q5)H.H+i)}=J+o5(3H.I+3H.H+}>I)i(I**}Ri(H+m5(BH+I-H/I,+hi(H,U((iX}>J0i~{)}Di2w5)Bj~{~{~{~{7H9j2}QH0~)j~{)}V}OJ9H9j~{~{~{~{7}-CI9H,i)}=I,H-i)}>J-5(3H9}zI5i)3I-H+H/}=I,H)m,h4,3H,U((iVo,h4*3H,i)}=I,H)i)}>I)i)3I6H)m5)H)H,}=I33H-I0i(I+*h+hH+H,}=U((ib}>i~{)}Di~r)q5)H,H+i)}=J+}=H3o5(3H)I+3H)H+}>I*H+H,}=I,H0I-H+m5)4+3i(I*3i)I0H-5)3H(i*^*(4)3H.H*}>I)*hH*H.u,hH2i,}=H/H)8}[)H2P*,J8,hH(i*^*(4+3i(I+*hH*m5(+hH+H,}=U((J)iIwH)iJo}D5)H*H+i)}=J+o5(3H*I+3H2P*0I3H2P*4I.*h*}RH*H+n,hi(I/i(4)3*hH+H,}=J)U((J/iT}>6,(,,(,3H)i)}=I7i(I,*hH*H+i}R}F}=J)m5(+hH,H7}=U((J-iIwH-iJo}D5)H)H,i)}=J,o5(3H)I,3H)H,}>J)m5)H/iTnI/H,H7}=I-H,i}R}FH*}=H+}>I*i(I+*h+hH+H-}=U((ib}>i~{)}Di~r)q5)H*H+i)}=J+o5(3H)I+3H+m5)j(I9i(I,+hH,H-}=U((iX}>J*i~{)}Di1s5*j~{~{~{~{7H9j2}QH*~)j~{)}V}OJ9H9j~{~{~{~{7}-CI9H+H,i)}=J,o5(3H)H+o5+H9}zI+i)3I,H(H/b(?H(H6b(>H(H4b(=H(H1b(<H(H.^*4H(i(H3H8C^*0H(H+^*,H(H,^*(H(H5i(H0C^*84+3H(i*^*(4*3i(H)H.i~L~B~<(8}Y)(3H(i*^*(3H2i8}=L(3~[+)2}RK(i}S)}>J,L(H,H*^*4H,H)^*0i)I)*h*hH*,hi)H*8~<+J)m5)H*I-3H,i(^*@H,H)^*<H,H-^*8H,i~T(}=I-H,ih}>I/+hH,iD}=H,i0}=8~1*H,P*DJ)m5*H,P*XI0H,P*TI1H,P*PI2H,P*LI*H,P*`I3H,P*\\I4H,i8}=J5H)H)H,P*H}=8/H,id}=J.H4H38~)**hH,P*dJ)i*n5(H0i,o5(H1P((i~a~h}X~_.o5(H,U({i)}Dm5(H,U(zi)}D5(H,U(xi)}D5(H,U(yI*H-H/~y(*(~y3*(H,i}S*c)}=H,H*b(}<H,i(b(};H,H)^*|H.H,i~P(}=H+8~(*H,i+^*}OH,H.^*}KH,i~h(}=i~A}t~<(H,i~t(}=8vH,P*dH,P*hi)i)8iH,P*}?H5H,P*}CJ)H)H,P*}G}=8/H)i)i)8i4)3H,i8}=H*H*H2}=8/4(3(3i)8x(3H,i8}=H,P*0J)H)H,P*4}=8/H(H,P*@^*0H(H,Q*8_*(H,i}S)}=L(3~Z-)/}RK(i~L(}>J+L(H+i(^*4H+j}S}S}S}S8_*,H+i(^*@H+j}S}S}S}S8_*8H)I/+hi(I,i)I0*}Ri(H*m5(B*h+hH)H,}=U((m5)H*H,i)}=J,o5(3H)I/H*J,4)3H)H,i)}=J.}=I/i(I0H*H.}>3H+H,^*HH+H)^*DH+i(^*tH+j}S}S}S}S8_*l+h*hH+iL}=H+iD}=8~1*H+P*LJ,m5(H+P*XI)H+P*TI*H+i~@(}=H,H,H+P*P}=8/H+i8}=J,i~d~B~<(i~e~B~<(8/H,H*H)H*}=8/H+P*HI-H+P*DI,*h*h*hH+P*tJ*m5(H+P*pH*}=i)}>J)m5(H-5)H)U((iHs5,4*3H-m5+H,U((iHs5+H+H-i)}>^*HH+H,i)}=^*D4+3H,U((iHs5*H)U((iIw5*3H+H*i)}>^*t4)33H+i~@(}=H+P*DJ)H)H+P*H}=8/H+P*tI,H+P*pI-H+i,}=J1*}R*hH+P*4m5(H,m5(i)I*i~d~B~<(4)3i(I*i)3J)H)H*}=8/H1H-H,H-}=8/H+P*lH-i)i)8iI*H/I)H0m5(3H+i~@(}=H+P*0J0H+P*4i)8~-*H+iL}=H+P*pJ-H+P*t8}[)i(I)*hi(H+P*TH+P*LJ,CJ*i(p5(*}RH*m,hi)I.i(4)3H+P*PI/i)I)i)H*8~<+J.m5)H*,hH.i)H/H,CH*~x2((3H*3I)H(H+P*@^*<H(H+Q*8_*4H(H*^*0H(H.^*,H(H)^*(H+P*lH-i)i)8iH+P*,H0i)i)8iH+i~L(}=L(73H)8x(3~s)).}RK(iX}>J-L(H(P*<I.H(i(^*<H(P*4I1H(P*8I0H(j}S}S}S}S8_*4H-H.^*4H-H0^*0H(i4}=I/+hH-i8}=H-i0}=8~1**h*h*hH-P*8,hH-P*DI(H-P*@I2H-P*LH*o5)H-P*HH)H*8~))5)i(I.H,I(H+m5+4*3H+,hH/i~d~B~<(i~e~B~<(8/H/H+H+H,}=8/3H1H0i)i)8iH-iX}=L(73H+I.H2I+3H/i~d~B~<(i~e~B~<(8/H/H+H(H+}=8/3H.I+4(3(3}Z+)-}RK(i8}>J/L(H/i(^*4H/j}S}S}S}S8_*,H*,h+hH*J.i)}>I*H)J,i)}=I)*h*h*hH.i)n,hH,U((I-4)3*hH+,hH,U((I-H.i.q5*H-i~W(o5*H)U((iNn5)4+3H,U((J-i~W(o5)i)I-*h*hH)U((iM}>6*()-3H.i*}>I*H,i*}=I)i~w~B~<(I,i.I-4,3H,i*}=J0H.i*}>J.i}T~C~<(i,8~3*m5*i}X~C~<(I,i.I-H.I*H0I)4+3H,U(*iKo5)H,U(+i[o5)H,U(-ico5)H,i*}=H.i*}>i}T~C~<(i,8~3*m5)H,i.}=I)H.i.}>I*i*I-i}^~C~<(i}`~C~<(H,U(,i_nCI,4*3H,i~d~B~<(H-CI,3i)I-3H/i,}=H,H,H-}=8/H*5(33H(H/P*4^*0H(H/Q*,_*(H/i8}=L(3~L)))}RK(i~L(}>J*L(H*i,^*<H*i~`~B~<(^*8H*H)^*4H*H(^*0+h*hH*i@}=H*i0}=8~1*H*P*@J(m5(H*P*Ti,o5)H*P*PP((J)i~{}T~x/}Di0}KH)i@}Ki~{}T~x/}D}EJ)i~h~>~U}~.sH)i~h~>~U}~.q}>5)H*i`}=H*P*XH*P*\\8~)*H*P*`i*n5)H*U(wi)}Dm5)H*U(vi)}D5)H*U(ti)}D5)33H*i~L(}=L(H(i(o3}c-).}RK(i~L(}>J*L(H*i,^*4H*i~`~B~<(^*0H*H)^*,H*H(^*(*}R*h*h+hH*i@}=H*8~1*H*P*@m5)H*P*TJ-H*P*4o5(H*P*\\I+H*P*XI,H*P*PH*P*0J.H-8~))5(H*i`}=H,H+8~)*H*P*`i*n5(H*U(wi)}Dm5(H*U(vi)}D5(H*U(ti)}D5(3H*P*pI+H*H*Q*(_*8+hH*i@}=H*i8}=8~1*H*P*@m5*H*P*TH-o5(H*P*\\I,H*P*XI/H*P*PH.H-8~))5(H*i`}=H/H,8~)*H*P*`i*n5(H+H+H+H*P*pJ,H+H,sCH*U(ti)}DCH*U(vi)}DCH+H*U(wi)}DCI+4(3(3i*4)3*hH+i;u5(H*i,^*4H*i~`~B~<(^*0H*H)^*,H*H(^*(+h*hH*i@}=H*8~1*H*P*@m5(H*P*Ti,o5)H*P*PP((J+i~{}T~x/}Di0}KH+i@}Ki~{}T~x/}D}EJ+i~h~>~U}~.sH+i~h~>~U}~.q}>5)H*i`}=H*P*XH*P*\\8~)*H*P*`i*n5)H*U(vi)}Dm5)4*33i)4)3H*i+^*lH*i}b~C~<(^*hH*H)^*dH*H(^*`+h*hH*i@}=H*i`}=8~1*H*P*@J)m5(H*P*Ti+o5)*}RH*P*PJ(W((J+i0}GH+i0}I}Ei~{~{+}DJ+i~r~F)o,hi}Ri)H+i~r~F)qC4)3H(i*}=U((i~l(}>35)33H)i(o3H*i~L(}=L(3}U*)0}RK(i8}>J+L(*hi)i)8~<+J-,hH-iVb((H+i)^*4H+H-^*0H+i)^*,i)I,+hH*i2q5*H,I.i)i*H)H*i2}AJ*}AJ1iX}=~<J/i(vJ2CJ0H+P*,H,}>s,}RH+i,}=H,H0i)i)8mH+P*0I-H+P*4-H.3H-}=J.H2,}RH/-H.H/i~;)}Db()H/i~<)}Di.}Iih}E3b((H+H,H0}=J,^*4H)H*H1}?}>J)5(3H(H+P*4^*0H(H+Q*,_*(H+i8}=L(73i)8x(3i~;}d~>(i[i~t~C~<(8}U)(3}].)7}RH)P*(J8I-H)P*,J5I++hi(I,*hH+J.m5(+hH,H-}=U((i~W(n5)H.H,i)}=J,o5(3H.I,3H,H-}=I3*hH.H,}>J0i*q5(H3W((i~W~F(o5(H0i*}>J/m5(H3i*}=I4i(I++h*h*hH+H4}=J*U((J1i~[(n5(H1ib}>i~{)}Di~q)s5(H1i~[)}Di~W(}>i~{)}Di~b)q5)3H/H+i)}=J+o5)4*33*h*hH+,hH*U((iIq5)3i}+I*+hH*m5+*hH*i~X~C~<(}=P*(J+H/u,hH*i~T~C~<(}=P*(H4H+8~))m5)3H*i0}=I*4)33H+H/w5)H+H4}=U((i~](}>i~{)}DiBq5*3H+i*}=H0n5)H/H+}>I7H+H4}=I6H-H+H,}=}=I/i(I*i(I-+h*hH-H*H/}=J1i*}=U((J2iJn}=I-*h*h*h*hH2i~W(}>6+(*()3H-i}S)s5+H-i)}D5*4+3H2m5*3H-i}S)s5)3H*i)}=J*H7o5)4+33H*H6}=U((i~Y(o5)H0H7H*i}R}F}=J/}>I2*hH/H0u,hi(I.*hH*m5(+hH.H6}=U((J,iIwH,iJo}D5)H*H.i)}=J.o5(3H*I.3H1i)}=I,H*H.}>I*+h*hH*J-m,hi(I-4)3H-i)}>I*H,U((I1H,i)}>I,H1iIq5)H1iJn5)33H5H0}>I,H0H5s5)H)H/^*,H(H-^*DH(H.H6}=^*@H(H+^*<H(H4^*8H(H2^*4H(H3^*0H(H,^*,H(H8^*(H)H2H3}=^*(73i(H2H0i}g~C~<(8}Y)(3i(H,H5i~d~C~<(8}Y)(3H+H/i~T~C~<(8}T)(3H3i)}=I-H0i)}>I+H,H.o5(3H(i(^*(3}W,*,}Q*}R*hH)i0q5(H)i/}=I0H*i~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QI-i}S}RH*}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QI.H(I*+hH*Q((J,j~{~z~y~w~s~k~[~;~{(}VJ+j}V}Y}_}k~,~\\~<}T+}OH+j}U}W}[}c}s~<}S}T*}OH,}Wj}R}X}VH+j~V~0~e~N}x~G}i~)~V(}OH+j~U~.~a~F}h}~~R~(~U(}OH,}Wj}R}X}V}WH+H.}OH+H-}OH,}Wj}R}X}VH+j~\\~<}T}V}Y}_}k~,~\\(}OH+j~[~:~y~v~q~g~S~+~[(}OH,}WJ,j}R}X}V}WJ+H,}Wj}R}X}WH+j0}[H+}V}Wj}S}T}U}W}[}c}s~<}S}R}V}Mj~t(}Vj~<(z5)H*i/}=I*H0i/}>J0i6r5(3H(H)}=i0}>J)m5(H)Q((J,j~{~z~y~w~s~k~[~;~{(}VJ+j}V}Y}_}k~,~\\~<}T+}OH+j}U}W}[}c}s~<}S}T*}OH,}Wj}R}X}VH+j~V~0~e~N}x~G}i~)~V(}OH+j~U~.~a~F}h}~~R~(~U(}OH,}Wj}R}X}V}WH+H.}OH+H-}OH,}Wj}R}X}VH+j~\\~<}T}V}Y}_}k~,~\\(}OH+j~[~:~y~v~q~g~S~+~[(}OH,}WJ-j}R}X}V}WJ+H-}Wj}R}X}WH+j0}[H+}V}Wj}S}T}U}W}[}c}s~<}S}R}V}Mj~t(}Vj~<(z5(H(U((iIq5(H,j}S}S}S}S}S}S}S}S}R}Vj}S}S}S}S}S}S}S}SHzI/3H/3r)*}R*hH)i,q5(+hH(P((i}v~b~\\~U+n,hH(i,}=I(H)i/rH)i,}>I)5)33H)H+q5(H*H(H+8~))mI,3H,3}[-)-}R*hH)H*iH8~2*m,h*hH*m5(+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H*H,}>J/m5)H)H,}=I,+hH/J)i)}>I/H,J*i)}=I,*h*h*h*h*hH+,hH)i-s5)H*U((I-H)i-o5*H-i~{)}DiNo5*H,U((iKo5,4+3H*U((J-i~y(n,hi~e~B~<(I*i.I-4-3H-iNo5)i-I-H,H/i~k~B~<(i-8~3*m5+i~p~B~<(I*4,3H*U((J-iNo5(i)I-H,U((iKo5+H*U(*iYo5)H*U(+iZo5)H*U(,i]o5)H*U(-ico5)H)i.}>I/H*i.}=I,i}d}b~>(I*4+3H-i~{)}DiIw5)i(I,*h+hH*H,}=U((iHs5)H)H,i)}=J,o5(3H)I,3H)H,}>J/m5-i(I-*h*hH,,hi(I)+hH-H)H*}=U((J.i5nH.i2n}E}=I-H,H)i)}=J)o5(3H,i)o5)3i(I.4)3H,i)}=I0i(I.H*I)+hH.H)W((i}`<n}=I.H)i)}=I)H0i)}>J0i*s5(33H*H,}=I,i~u~B~<(i~d~B~<(H-H.}>i)sJ)CI*i*i)H)CI-4*3H*U(*i[o5(H*U(+i`o5(H*U(,ico5(H*i-}=J.H)i-}>J)i~k~B~<(i-8~3*m5(i}k~2~<(I*i)I-H)I/H.I,4)3i)I-3H(H*H*H-}=8/H/5(34)3H(H)H)H*}=8/33~Y,)0}RK(iX}>J,L(H,H+^*0H,H*^*,H,iH}=H,i,}=8F*h*h*h*h*h*}RH,P*HJ.,hH,P*LJ-H,P*Tm5)B*hH+m,hi)I/4)3i)H+8~<+J/m5/3H,i(^*<H,H/^*8H,H+^*4*h*hH+H-q,hH,i4}=i(H-81H,P*4I1H,P*8I/H,P*<I04)3H+I1H-m5)3H-m5(H/H0}=H.H-~x2((3H,H-H0}=J-^*<H1H-}>i*u,hH,i4}=H-i+81H,P*<I-H,P*8I/3H-H/}=J.i~S}`~>(U((J1b(*H.i~Q}`~>(W((J0c((H,H-i+}=J-^*<H,H,Q*,_*@+hH,iH}=H,i@}=8FH,P*HJ2m5+H,P*T*h*hH,P*LJ.H,P*4H-}>s,hH,i4}=H-H.81H,P*8I/H,P*<I-4)3H.m5)3H.m5(H-H/}=H2H.~x2((3H,H-H.}=J-^*<m5(H,P*4H-}>i*u,hH,i4}=H-i+81H,P*<I-H,P*8I/3H-H/}=J.H1b(*H.H0c((H,H-i+}=J-^*<4(3(3i)I.i(3I-i}S}S}S}S}KI04)3H)i~{)}DmH,P*4J0i}S}S}S}S}Ko}D5)H/I.3H(H-^*0H(H.^*,H(H0^*(4)3H(H*H+8~6*H0H/i)i)8i3H,iX}=L(73i)8x(3~o*)/}RK(i8}>J+L(H+i(^*4H+j}S}S}S}S8_*,H*,hH+i,}=i(H*i)i)8m+h*h*}R*h*hH)U((J-i}S)}>J,iHw,hH+P*4I04)3H+P*4I0H,i)}GW)}s~DhJ,i}S~,~;}R}Fi}S}c~8}Rq5)H,I-3i)I.H-i}S)q,hi)I/4+3i*i+H-i}S8qC4)3i*3I/i(I.3H+P*,H0J,}>H/q,}RH+i,}=H,H/i)i)8mH+P*4-H,3H+P*0}=I,*hH.m,hH-i.}II.H-ig}Di}S}R}EI1H-i}S8q,hH,H1b()H,H.i~<)}Eb((4*3H,H1b(*H,H.ig}Di}S)}Eb()H,H-i4}Ii~\\)}Eb((4)3H,H-b((3H+H/H0}=^*4H)i)}=I)H*i)}>J*5(33H(H+P*4^*0H(H+Q*,_*(H+i8}=L(3}g,*-}R1}QK(i~L(}>J)L(H)H(i~L+}=8~H**hH)U(wi*n,hH(i)b(}n)H(H)P*(8~?*4)3H(i@}=H)i~L(~x2((3H(Q+@I.H(Q+HI/H(Q+PI0H(Q+XI1H(Q+`I2H(Q+hI3H(Q+pI4H(Q+xI5H(Q+}+I6H(P*}3I*H(W)}7I+H(U(}9I,H(U(}:I-H(P*}[.H(P*}_.i0i}{)8iH(i(^*}c.H(j}S}S}S}S}S)_+}[.H(i(b(}S.H(H-b(~{-H(H,b(~z-H(H+c)~x-H(H*^*~t-H(H6_+~l-H(H5_+~d-H(H4_+~\\-H(H3_+~T-H(H2_+~L-H(H1_+~D-H(H0_+~<-H(H/_+~4-H(H._+~,-H(H-b(~+-H(H,b(~*-H(H+c)~(-H(H*^*}{-H(H6_+}s-H(H5_+}k-H(H4_+}c-H(H3_+}[-H(H2_+}S-H(H1_+~t,H(H0_+~l,H(H/_+~d,H(H._+~\\,*hH(U(}k)m,hi)I*H(H(U(}l)i)n,}Ri-i,H(P*~H,C-i)3b(}k+H(U(~c.i*n5)H(i)b(~I+H(8~:*4)3H(i-b(}k+H(U(~c.i*n5(H(i)b(~I+3H)i~L(}=L(3}{+)+}RH(P*}w+i(H)CI*H(P*}s+i(H)CJ,H(P*}[)u,hH(H,^*}[)3H(P*}OH*w,hH(H*^*}O3H(P*}g)I+H(i(^*}g)H+,hH(P*}c)I)+hH)P*(8}LH)i,}=I)H+i)}>J+5(33H(i@}=i}{~+~<(i~L(~x2((H(i(^*~T,H(i(^*~H,H(i(b(}n)H(i(b(}k)H(i(^*~<,H(P*~L+J)i}S}S}S}S}Ko,hH)H(P*~P+i)i)8i3H(i}S}S}S}S}K^*~L+H(P*}[,J)i}S}S}S}S}Ko,hH)H(P*}_,i)i)8i3H(i}S}S}S}S}K^*}[,H(i}s)}=8}NH(i(^*~4*H(j}S}S}S}S~<(_+~,*H(j(_+}{*H(i*b(}s*H(i*b(~\\)H(i(^*}s)H(i~<*}=i(iI~x3(H(j(_*~@+H(i,^*~<+H(j(_+~4+H(j}S}S}S}S8_+~,+H(i(^*}{+H(H*^*}w+H(H,^*}s+H(j(_+}k+H(i*b(}c+H(i(c)~H+3}e))+}R*hH)P*4J*i*q5(H)P*0J+U((J,iHo,hH,iHs5)H*H+}=i)}>U((iHs5)3H+H*8~.*m5(H(P*}OI+H(P*~@+J*H(P*~8+n,hH(i~8+}=8c3H(H*i)}=^*~@+H(P*~<+H*i*}G}=H+^*(3H(H)P*(H)P*,8~K*3~i-*3}Q-}RK(iH}>J6L(*hH(U(~c.i*n5(H(P*~D+5(*h*hH(i~\\,}=H(i}k.}=8}b+m,hH(Q+~L.H(Q+}k-j}R}X}Vj(z5)H(Q+~d,J+}NJ,H(Q+}s.J.}NJ-|5)H(Q+}{.J/H(Q+}k.J0}VI*H(Q+~l,J1H(Q+~\\,J2}VI)i8I4i)I5+h*hH5i/n,hi0I54)3H4i`}DI7H5i)}=I5H4i0}=I4H)j}RH7~)}Yj}R}XJ3}V}NH*H3}V}N}-5)33H6iH^*DH6j}[}S}S}S}S*_*<H6i<}=I7i(I4+hH)H4H7}=]*(}YH)}WI)H4i,}=J4i4o5(3H5i0q5)H*H)j}R}X}VJ)j}S~z+}Vj(z5)H)}N}zH,}zH-}z}>s5)H2}NJ,H0}NJ-|5)H.H/}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}WI*H+H1}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}WI)H,}zH-}z}>I7i8I4i)I5+h*hH5i/n,hi0I54)3H4i`}DI8H5i)}=I5H4i0}=I4H)j}RH8~)}Yj}R}XJ+}V}NH*H+}V}N}-5)33H6iH^*DH6j}[}S}S}S}S*_*<H6i<}=I8i(I4+hH)H4H8}=]*(}YH)}WI)H4i,}=J4i4o5(3H5i0qH7H*H)j}R}X}VJ)}N}zq}EH)j}S~z+}Vj(z}Em5+H(U(~\\)i*n5*4+3H(i(b(~I+4*3H(U(~\\)i*o5)3H(i-b(}k+H(i*b(~I+3H6iH}=L(3s(*hH(P*~D+,hH(U(}l)i)}Dm5)3H(H)8~?*73H(H)H*8~L*H(i}V*c)}k+H(H(P*~D+^*}o+H(i~,+}=H*8~N*3~n*)*}RK(i~L(}>J)L(H(P*(U((I*H)i0}=H(P*,i~D(~x2((H(P*0P*(I(*}R*h*h*h*h*h*h*h*h*h*h*hH*i)}>64)(*+,-./0112(3i}Z}z~<(i6H)i0}=i)i(8~E*423i~r}y~<(i9H)i0}=i)i(8~E*413i)i(H)i0}=i}h}z~<(i~>(8~E*403i}Z}z~<(i6H)i0}=i~S}z~<(iD8~E*4/3i~o}z~<(i2H)i0}=i~y}z~<(iA8~E*4.3i}i}{~<(iZH)i0}=i~D}{~<(i/8~E*4-3i~K}{~<(iQH)i0}=8~B*4,3i~t}{~<(icH(i~/}|~<(i,H)i0}=8~D*4+3i~3}|~<(iCi}S}S8i~/}|~<(i,H)i0}=8~D*4*3i~N}|~<(iCH(i~/}|~<(i,H)i0}=8~D*4)3i~i}|~<(i;H)i0}=i}S}}~<(iG8~E*3H)i~L(}=L(3~=+)-}RK(i~<)}>J-L(*hH(U(}S.5(H(U(}k+i-n5(H(P*~,*H(P*~0*i,i08iH(i(^*~4*H(j}S}S}S}S~<(_+~,*H(j(_+}{*H(i*b(}s*H(i*b(~\\)H)i*q5(H*m5(H)H(P*}S/}>i)s5(H(i~L+}=8~F*5(H(i}Z~(~<(i;H+i}m~(~<(iQ8~E*8~?*3H*i*q,h*hH(P*~(*J*,hH)H*}>i*q5)H(P*}{*I.H(P*~4*J,H(P*~,*n,hH(i~,*}=8a3H(H,i)}=^*~4*H(P*~0*H,i+}G}=J,H*^*,H,H.^*(H(P*}[)I*H(P*}OI,H(P*}g)I.H(U(}k)I/H(i~d)}=J0H+i8}=iP~x2((H(H/b(}s*H(H.^*}o*H(H,^*}k*H(H*^*}g*H(H)^*}c*H-ih}>J+H(i}{)}=J*i~<(~x2((H-i}S)}=J,H0i~<(~x2((H-H,H+H-U(}Ki*nCi~<(~x2((H*H-i~<(~x2((3H(H)^*}{*3H(H)^*~(*3H-i~<)}=L(3m))}RH(i~\\,}=H)8~Q*H(P*}[)J*H(P*}S)n,hH(i}S)}=8f3H(H*i)}=^*}[)H(P*}W)H*i)}G}=H)c)(3}9))}R*hH(U(}k)m,hH(P*}g)J*H(P*}_)n,hH(i}_)}=8c3H(i)b(}k)H(H*i)}=^*}g)H(P*}c)H*i*}G}=H)^*(4)3H)8}L3H(U(}k+,hH(i-b(}k+33}6)*}RK(i8}>J,L(i)I-H,i0}=H)H*P*(H*P*,H+i)8}\\**hH,W)0i)}D,hH(H,W)2c)*i(I-4)3H(H)H*H+8~A*^*,3H(H-c)(H,i8}=L(3u)*}RH)P*(J+H)P*,J,8~i*m,hH(H+H,H+H,H*8~r)H+H,H)P*PH)P*T8~C*73i~M}y~<(i5H)i~Z}y~<(i@8~E*3J(i@H(H)8~G)H*P*(H*P*,H*P*PH*P*T8~C*3}}))*}RK(iH}>J-L(H-H,^*4H-H+^*0H-i)^*DH-i)^*<H-H-i4}=^*@H-H-i0}=^*8H(i~5}]~<(H-i8}=J.8~J)I(H.H)H*8}v+H(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8i3H(i@}=J)H-P*@^*0H)H-Q*8_*(H(H,^*PH(H+^*LH-iH}=L(H(3}b)))}RK(iX}>J.L(H.H)^*,H.H(^*(H.i<}=J(H*H+H,8}u+H.i+^*TH.i*^*LH.H(^*PH.H.^*HH.i0}=J(i~4}_~<(H.iH}=8vH.P*<H.P*@i)i)8iiBH(8~H)H-P*(H-P*,H-P*PH-P*T8~C*H.iX}=L(3~,)))}RK(ih}=J-L(H-H)^*,H-H(^*(H-H,^*4H-H+^*0H-iD}=J(H*P*(H*P*,8}v+H-i*^*dH-i+^*\\H-i*^*TH-H-i0}=^*`H-H(^*XH-H-^*PH-i8}=i}v}Z~<(H-iP}=8vH-P*DH-P*Hi)i)8iH-P*<J(H-P*@H*8~B*H-P*8H(i)i)8iH-ih}>L(3_)*}R*hH(P*(i}S}S}S}S}Kn5(H(P*0J*m5(H(P*,H*i~h}~~<(i-8}w+i)}FI)3H)3~z.)6}RK(iX}>J0L(H(P*}W)I-H(P*}OI1*h*h*h*h*hH(P*}[)J5,hH-H5i+}GJ6}=I9H(P*}KI4H-I2+hH*H2P*,J8H2P*(J.}>J3i(H3H8uCn,hH.H1s5,H*H1H.}>J3H*H3qCI7H.H4}=I/H)I3+hH7m5,H7i)}>I7H3U((I:H/U((H3i)}=I3H/i)}=I/H:n5(33H2i0}=J2H9o5(33H(P*}S)H5n,hH(i}S)}=8aH(P*}W)I-3H(i~p(}=I.H(H5i)}=^*}[)H-H5i+}G}=J2H*H1}=^*,H2H1^*(H*iHn5*H.H)H)H*}=8/H(P*}OI-4+3H0H4H1H8i)}=J*8~I*H*H1u,hH0P*,J)H*}=J2H1u,hH0H+^*HH0H*^*DH0H4^*@H0H1H2}>^*TH0H2H4}=^*PH0H,^*LH0i4}=H0i@}=i+8pH(i~p(}=J(P*(H4i)i)8iH(H0P*<^*0H(H0Q*4_*(H,H)}>I++hH6m5.H2H-P*(J,q,hH-H+H,}=J*^*(H-i,}=J(H*H(P*(J)H,}>J(i(H(H)uC}=^*(3H-i0}=I-H6i0}>I64(3(3H2H1H1i~H}~~<(8}Y)(3i(H*H1i~8}~~<(8}Y)(3H.H1H1i~X}~~<(8}Y)(3H(P*}OJ/iH}=I-H(P*}GH/}>iGu,hH.H/iHi)i)8mH-H(P*}OJ/iH}=J*H*H-sCI-3H(H-^*}OH(P*}KH/}=J*H)~y(((~y3((H*H)~y((8~y3(83H.P*(H-n,hH.803H(H-i)}=J/^*}OH(P*}KJ3H-}=i(b((*hH,iHo,hH.H+H+H,}=8/H(P*}OI-4)3H.P*(H/}>iGu,hH.H/iHi)i)8mH(P*}OI/H(P*}KI33H/H3}=J)H+~y((8~y3(8H)H+~y(((~y3((H(H-iI}=J*H/iH}=J)H)H*sCJ-^*}O3H.P*(H-n,hH.803H(H-i)}=^*}OH(P*}KH-}=i(b((3H0iX}=L(3~g+)-}RK(i}S)}>J*L(i)I+*h*hH)P*`i}S}S}S}S}Kn5(H*H)P*dJ,H)P*hJ-8~{*H*U()J+i,o,hH*U((m5)3H*i/i(H+i,oJ+C^*}/H*i}{~J~<(i)H+C^*}+H*iIi(H+C^*}7H*i}_}w~<(i)H+C^*}3H*i~p(}=J+H,H-8}v+H*i*^*DH*i*^*<H*i+^*4H*H*i~\\(}=^*@H*H*i~T(}=^*8H*H+^*0H*i~d(}=J+i}i}Y~<(H*i0}=8uH*P*}GH*P*}Ki)i)8iiAH+8~H)H,H-H)P*}3H)P*}78~C*I)H(i*b(wH(H)^*(4)3*hH)P*(i}S}S}S}S}Ko,hH)8~F*5)3H(i}{~+~<(i`~x2((H(j(_+hH(j}T}T}S}S}S}S}S}S}T}R_+`H(j(_(oH(H+i+nb(w4)3H*i0}=J.H)P*,J,H)P*0J-8}[)H.i)H*P*4H*P*0J.Ci(H*P*8H.CH+i(8~i)H*U(}*i*n,hH*P*0H,H-H)P*PH)P*T8~C*I)H(i*b(wH(H)^*(4)3H(H*i0}=i~L(~x2((3H*i}S)}=L(3}3))}RH*H+w,hH)H+}=I,i(I)*hH*H+}>J*m5(+hH)H,}=U((m5)H*H)i)}=J)o5(3H*I)3H(H)^*,H(H,^*(73H+H*H*i~p}~~<(8}Y)(3~_)),}RH),}RH)i)}>I*H(i)}=i(H(U((i~W(nC-i(3J+H(H+CI,*hH*H)H+CJ+m,hi(I+4)3H+H,}=+hH,U((i1}>J-i?s5)i)H-}Gi}n}S}S,}Dm5)H,i)}=I,H+i)}>J+5(3i(I+I,3i)I**hH)i)n,hH(U((i~W(n5)3i(I**hH+m5(+hH*H,}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H+H*i)}=J*o5(3H+I*3H,H*i}r}}~<(i38}w+I*3H*3}]*)+}R*hH*m5(H(U(}l)i)}D5(H(U(}k)i)}D5(H(i~p(}=I,*hH*iHo,hH,H)H)H*}=8/H(P*}OI*4)3H(P*}OJ+iH}=I*H(P*}GH+}>iGu,hH,H+iHi)i)8mH*H(P*}OJ+iH}=J-H*H-qCI*3H(H*^*}OH(P*}KH+}=J+H)~y(((~y3((H+H)~y((8~y3(83H(P*}GH*n,hH,803H(H*i)}=^*}OH(P*}KH*}=i(b((H(P*}[)J)H(P*}S)n,hH(i}S)}=8f3H(H)i)}=^*}[)H(P*}W)H)i)}G}=i}U}S*c)(33}d))*}RH(i}_)}=I+H(P*}g)J,i}S0w,hH,i}S0n,hi}S~+~<(iIi}S0i}t~+~<(i-H*8~D*I*H+P*(i}S0n,hH+8c3H(i}T0^*}g)H(P*}c)H*^*}SH3H)8}L73H+P*(H,n,hH+8c3H(H,i)}=^*}g)H(P*}c)H,i*}G}=H)^*(3k))}RH(P*}[)J*H(P*}S)n,hH(i}S)}=8f3H(H*i)}=^*}[)H(P*}W)H*i)}G}=H)i~{)}Di}S}U*}Ec)(3~M))-}RK(i8}>J*L(H)P*(I,*h*hH)P*,J-m5(H,U((iI}>J+iFs5(i)H+}Gi}T}U}S}S,}Dm5(H)U(`i*o5)3H(P*0J)m5(H(P*,J+H)}=i)}>J.m5(H.U((iPn5(H(P*(H)n,hH(80H(P*,I+3H(H)i)}=^*0H)H+}=iHb((3H*i,}=H,H-i(8~-*H(H*P*0J(H(H*P*4}=8/H*P*,H(i)i)8iH*i8}=L(3~n)**}R)}QK(i8}>J+L(H(P*~t0I,H(i(^*~t0H(Q*~l0I-H(j}S}S}S}S8_+~l0H+H,^*0H+H-_+(H(P*~x0H(P*}S1i)i)8iH(H+P*0^*}W1H(H+Q+(_*~x0*hH(P*}W1J,m5(*hH(U(}[1m,hH(i)b(}[14)3H+i~Q}`~>(i+8=H(P*~x0H(P*}S1i)i)8iH(i~x0}=J,H+P*0^*0H,H+Q*(_*(H(P*}W1J,m5)3H(H(i~t/}=H(P*}S1H,i(j)H)H*8~P*3H+i8}=L(3~T*)*}RK(iH}>J0L(i*I1*h*h*hH(U(~d/6*)(*3H(Q+~l/H-z5)H(U(~e/H,o5)3i)I13H(H-_+~l/H(H,b(~e/H(H1b(~d/H)H,b(LH0H/^*DH0H.^*@H0H(^*<H)H*i}S*H+H+i}S*wCJ(H0i<}=J.8~b**h*hH)P*}/J,H(uH+i}S*s}Dm,hH)H(H*}=H+H(}>H.8~b*4)3H0i0}=H)H*H(H,}>J(}=H+H(}>H0i<}=8~g*i(I+H0P*4J(i(p5)*}RH(m,hi)I,i(4)3H0P*0I*i)I+i)H(8~<+J,m5*H(,hH,H*H(~x2((3H(3I+H)P*|H)P*}+i)i)8iH)H(^*}/H)H,^*}+H)H+^*|3H0iH}=L(73H+8x(3~4+)+}RK(i}S,}>J*L(*hH)i~{~{+}DJ+i}S~\\)u,hH(i)b(}s)H(H(~y(+h~y3+}c)H(H(~y(+X~y3+}S)H(H(~y(+H~y3+}CH(H(~y(+8~y3+}3H(H(~y(+(~y3+xH(H)8}e+B4)3*h*hH+i}S}S*}>6*)(*3*}RH(P*~,)J)m,hH*i*b(~L*H*i~T*}=4)3H(H)i)}>J)^*~,)H*i~,)}=J+H(P*~()H)i}{)}?}=i}{)~x2((H*i~T*}=H+H*U(~L*i*nC3I)H*i~T*}=H(i}{)~x2((H*i0}=J+H)i}{)~x2((H(H+i}{)~x2((4)3H*i~T*}=H(i}{)~x2((H(P*~,)J+H(P*}{)n,hK(i8}>J)L(H)i0}=H(i}{)}=J,H,P*(i)i0i}{)8lH)P*0J,i}T}S}S}S}Ko,hH)P*4BH,8x(3H)i8}=L(3H(P*~()H+i}{)}?}=H*i~T*}=i}{)~x2((H(H+i)}=^*~,)H(H(i~L(}=i~L(~x2((H(i(b(}s)3H*i}S,}=L(3}w**.}R*}QK(i~L(}>J*L(H(U(NI-H(P*8I/H(Q+0I0H(Q+(I1H(P*DI+H(U(}+I.H(U(LI,H(i(iV~x3(*hH,i)nH+H.u}DJ+m,hH*i*b(`H*H0_+8H*H1_+0H)P*(H)i,}=P*(H*i0}=8H4)3H*i+b(`H)i,}=P*(I,H*H-b(0H)P*(H,H*i0}=8HH-i)}Dm5(H(H/^*8H(H0_+0H(H1_+(H(i<}=J)~y4((((((((((((((((~y3*(H)i(b(8H(i}T*c(MH(iO}=J)i(^((H)i(^(+3H(i(^*pH(H+H.}Db(}+H*i~L(}=L(3}Z:*/}R)}QK(i~\\(}>J,L(*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(`J0675)/........*.(+.3H)U(aJ-i2s50i)H-}Gi}f0}D54H-i*n5/H-i+o50i+I-H(U(Li*o50453H)U(XI-*hH)P*(J.H)P*,J+i~b~6~<(i98}w+m,hH(P*dH+n,hH.H(P*`H+8~))mI/3H(U(Li)}>6,)5,)-3H(U(Li+o54H-i)}Dm53443H/53H-i)}Dm52H.H+i~t~5~<(i~j(8}w+m52433*h*hH(U(Li)}>6+(6)63H(U(Si)o55H(U(Ti)}D55H(H*8~R*453H(P*<54H)P*PI)H(i(b(UH(H)^*HH(i,b(L443*hH(U(}+m,hH(U(LJ)m5)H)i)o50H(P*D504)3H(U(MI)H(U(LJ+,hH+i)o50H(P*Di)s50H)i)}Dm5)403H)i)}D5/3H(P*@5.H(U(Ni)o53H,i+b(pH,i)b(@H*P*(H*i,}=P*(H,i@}=8H4.3H-H/}D504/3H/m5-4/3H)U(aI-4*3H(H(U(NH(U(LmH(U(}+i)}F}D}Eb(N4.3i*I-H(U(Li*n5-3H(P*HI/H)P*PI.*}R*h*h*h*h*h*h*h*hH(*}R*h*h*h*h*h*h*hH(H)8~U*5(H(U(LJ+i,o5*i+I+H(P*<5.*h*h*h*h*hH0i,}>62)*--+.,--(-3H-i/}>i~{)}Di*q5/4,3H.H/o5+H(P*@m5+H)P*(J+H)P*,J/8~V*m5+H(i+b(LH(U(Ui)o5,H,j)_+HH,H/^*DH,H+^*@H,iP}=H)i8}=iP~x2((H,i}`@c)xH*P*(H*i,}=P*(H,i@}=8H4,3H(U(U5*H(i+b(L4?3H(U(U5)H(i+b(Li)403H(U(U5(H(i+b(L413H(H*8~R*3H(U(LI+3H+i~{)}D6+*+)+3H(i+b(L4.3i+I+4)3i)I+3H(H+b(L*h*hH0i,}>62(888)+,88-83H(i)b(RH+i~{)}Di)o57H(P*DJ/i*q5-473H(P*<i)}=J+i}RH+C3^*<453H(H(P*<J+H+i(o}>^*<443*hH+i~{)}Di+n5(H(P*D5(H(P*@m543H(i)b(UH(H.^*HH(i,b(L433H-i~{)}DJ.i3ui(i)H.}Gi}S?}DC5)H+i~{)}Di)o52H(P*DJ/i*w523H)P*(I-H)P*,J+i*n,hH-U((J.i~=(q5+H(U(Qi)}D5+H.i~D(s5+H(U(Si)}Dm5+4,3H+i+s5)4*3H+i~{)}Di)s50H(i+b(L403H-U((ia}>i~{)}Di~t)q5(H(U(Qi)}Dm5)3H-H+8~V*4)3i(3I.H(H-H+8~i*H(U(T}EJ1b(T*hH.m5(H(U(Si)n,hH1H(U(Q}Di)}Dm5)3H(i+b(L3H(H.H/}=^*D+h*hH+J.m5(H-U((J/iX}>i~{)}Di2q5(H+i)}>I+H-i)}=I-H/i}2}Di~=(}>i~{)}DiBw5)33H(H(U(SH.i(o}Eb(S4,3H,i*b(pH,H(~y(+(~y3+@H*P*(H*i,}=P*(H,i@}=8H4,3H.H+i~t~5~<(i~j(8}w+5)3H,i)^*dH,i~:}v~<(^*`H,i)^*TH,i~d~B~<(^*PH,H+^*LH,H.^*HH,i)^*DH,i~6}v~<(^*@H,H)Q+0_*XH,i4}=H,i@}=J/i-8pH,P*8I+H,P*<I.H,iP}=H)i8}=iP~x2((H,j)_+HH,H.^*DH,H+^*@H,i}`,c)xH(H/H*8~S*H,P*4H+i)i)8i4*3H)P*4I/H)P*0I-H)P*,I+H)P*(I1*h*h*hH(U(L6+)(*(3H(H*8~R*3i(I.H(i(^*d*h*hH(P*\\H+q,hH(i\\}=i(H+i)i)8mH(P*dI.4)3H+m5)3H+,hH(P*`H.}=H1H+~x2((3H(P*dI.3H(i*b(LH(H0i)nb(PH(H+H.}=^*d3H(H(U(OH0i5n}Eb(OH+i.o5(H1]((H1i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H,H-H/8~m**h*hH,P*(5(H/i)o,hH,i@}=H-H/8~o*4*3H-U((ign5(H,i@}=H-i)8~o*4)3H,i(^*HH,j}S}S}S}S8_*@3H(P*hH(P*li)i)8iH(H,P*H^*pH(H,Q*@_*h3*hH(U(Mi)n,hH(P*8I-4)3H(i)b(MH(H)P*HJ-^*8H(H)Q+8_+(3H(H)Q+@_+0*hH(P*XH)P*LJ+H-}>w5(H)Q+(I2H,iP}=H)i8}=iP~x2((H,i}`>c)xH,j)_+HH,H2_+@H*P*(H*i,}=P*(H,i@}=8HH(H+^*8H(U(Li)s5(H(i+b(L3*h*h*hH0i*}>6**)(3H(i(b(Q4)3H)P*hI.H)P*dI+H(i)b(Q*hH(U(Li+o,hH.m5*H+m5*H(P*<m5)4*3H+m5)H(P*<5)H.i(oH+H(P*@}>i+q}Em5)3H(H+^*@3H*P*(H*i,}=P*(H)8H3H,i~\\(}=L(3~X**5}R)}QK(i~L(}>J+L(H(P*|I-H(i(^*|H(P*tH(P*xI.H(j}S}S}S}S}S)_*tH-i~L(}?I0H.I**hH-,hH+i@}=I2H+ih}>I-+hH,H.}=J*ih}>P*(J3i}S}S}S}S}Ko,hH*i~@(}=J/P*(I4H/Q*(I7H-H*iX}=P*(^*0H-H*iP}=Q+(_+(H*i\\}=P*(H*i`}=P*(I/H*id}=P*(I6H2H*iP~x2((H+H7jH}[f*<H+H7f*8H+H6^*4H+H/^*0H(H+i0}=H)8~S*H3H4i)i)8iH/i)i)8iH0H,i~L(}=J,o5)4+33H*i~L(}=I*3H.H0}=J(H*}>i~L(}AI,H(H*n5(+hH*8}QH*i~L(}=I*H,i)}>J,5(33H.i0i~L(8iH+i~L(}=L(3}K))}R*h*h*}R*h*h*hH(U(Li)}>6,*-()-3H(P*<5,H(P*@i)s4*3H)U(X5*4+3H(U(Ti)}F3i)}Dm5)H)U(Xi)}Dm5)3H)U(`i+o5(H)P*di)o5(H)P*hi*qI*3H*3~G+)/}RK(i8}>J.L(*h*h*h+hH)H*n,hH)i+q5*H(W((i~K~V(}FH(i*}=U((i~K(}F}E5*4+3H(H*}=U((J+iY}>i0w,hH*i)}=I*H+i~t(o5)33H)i+w,hH(W((i~K~V(}FH(i*}=U((i~K(}F}Em5*3H(H)8~s)5)3H.i0}=H(H)8~t)H.P*05(+hH(I,i(I+i)I/i(I**hH)m5(*h+h*hH*H,}=T((J(i(p5(H(ib}>i~{)}Di~q)s5(H(i~[(}Di~W(}>i~{)}Di~b)q5*3H)H*i)}=J*o5(3H,I(H)J+I*4)3H,H*i)}=J+}=I(H)H+}>I+i(I/3H+I)i(I+*}R+hH*H+n,hi(H*i+q5*BH,W((i~K~V(}FH,i*}=U((i~K(}F}Em4*3H+H,}=U((J0iY}>i0w,hH+i)}=I+H0i~t(o5)33*hH*i+q5(H,W((i~K~V(}FH,i*}=U((i~K(}F}E5(i)4)3H,H*8~s)3H-}=I-H/m5(34)3i)I-3H.i8}=L(H-3~;+*/}R*}QK(iH}>J-L(*}RH*m,hH)I+i(4)3i(H*}>I.H)H*}=I,H)I+*h+hH+U((i1}>J/i?ui(i)H/}Gi}n}S}S,}DCm,hH.i)}=I/H)H*}=i)}>I0i(I,+hH,H0}=U((i1}>J1i?s5+i)H1}Gi}n}S}S,}Dm5+H,H/nH,i)}>I,m5(3i(4+3H+i)}=I+H.i)}=J.5(3H,I+i(4)3H,H.}>3I.H-i8}=H+H.iV8~X*i}S}g~g~X+I,*hH-P*Di)H-P*8J+CJ.i)}>J/i*s5(H-P*@H-i0}=H+H)H+CH-P*<H*H+C8~Y*H-P*0i)o5(i}Z}x~<(H+CI+H/i*}Gi}[}x~<(}=I)H-]*4I3+hH+U((iX}>J*i~{)}Di1s5)j~{~{~{~{7H2j2}QH*~)j~{)}V}OJ2H2j~{~{~{~{7}-CI2H+i)}=I+H.i)}>J.5(3H(H)P*(H2}z}?~)H3j~d/}Q}OJ2j~d/}SJ3_+(H2H3j~d/}Q}P}zi~<}We}?I,3H(H,^*0H-iH}=L(3}2))}R*hH*,hH+i~{)}DI++hH)H,}=U((H+n5*H*H,i)}=J,o5(33H(i(^*(73H(H,^*,H(H)^*(H(H*H,i)}=J*}>^*4H(H)H*}=^*03}o**,}R*}Q*h*hH*m5(i(H*}>I,H)I-+h*hH-U((i1}>J+i?ui(i)H+}Gi}n}S}S,}DCm,hi(I+i(H,}>I.H,i)}=I,H)H*}=i)}>I)+hH)H+}=U((i1}>J*i?s5*i)H*}Gi}n}S}S,}Dm5*H+H,nH+i)}>I+m5(34+3H-i)}=I-H,i)}=J,5)4*33H+H.}=I)i(I,i(I++hH+H-}=U((iX}>J*i~{)}Di1s5*j~{~{~{~{7H/j2}QH*~)j~{)}V}OJ0H0j~{~{~{~{7}-CI/H)H+i)}=J+o5(3H0j~{~{~{~{7|I,H/}zI-4)3i(I,3H(H-^*,H(H,^*(3~u))0}RH+,hH*i)}=I.H*i)}>I3H(P*0J0i)}=I/H(P*4I1+h*h*h*h*hH,H.o,hH)H,}=I-H,H3w,hH*H,n5+H-U((I24*3H-U((J2i5o5)H-i)}=U((i2o5+H(H,H/}=^*04,3H+i)}>J(H.H(H.qCH*H*i~p~3~<(8}Y)(3H2i2}>6,)(()(3H(H,H/}=^*04)3H(i)b(=H(H,H/}=J-^*8H(H-^*0H(H1i)}=J-i}RH-CJ1^*43H0i)}=I0H+H,i)}=J,o5(333}w))+}R*hH)i*q5(H(H)}=J*i)}>U((ico5(*hH*i*}>U((J*iKn5(H*iX}>i~{)}Di2q5(H*i~[)}Di~=(}>i~{)}DiAs5)3H(i+}>I*+hH)i*n5)H)H*}=U((J(iX}>H)i)}>I)H(iKn5(i~{)}Di2q5(H(i~[)}Di~=(}>i~{)}DiBq5(3H(iNnI+3H+3};))}Ri)I)*hH(i~{)}DJ(iIq5(i(I)*hH(i~V(u,hH(iL}>J(i@s5*i)H(}Gi~m}S}S4}D5)4*3*hH(i~w(}>6+)*)(3H(i~\\(n5(H(i~W(o5)3i)I)3H)3;(H(i~{)}DJ(i2nH(i5n}E3x(*}Ri)H(iX}>i~{)}Di2q5(Bi)H(i}2}Di~=(}>i~{)}DiBq5(Bi(H(iK}>J(i~{)}Dids5(Bj}T}]}S}w}S}S}S}S8H(~)}[}z3i)}D3}K)-}R*hH*i*q5(H)H*}=i)}>U((iHo5(H)i+}>I-H*i*}>I.+hH*J,i*n5)H*i)}>I*H,H-}=U((J/8~^*5(3H/i~W(o5(H,i+}>I*H)H.}=U((8~^*I+3H(H*^*,H(H+^*(3}n,)2}RK(i8}>J4L(*hH*H+i)}=J.q5(H*H.}>J0m5(H)i)}>I5+h*}R*h*h*h*h*h*hH)H.}=J/U((J-i~W(}>6+*,)(3H-i~w(n5)*hH-i2}>6,(,,(,3i)I-H3H.H2CI34/3H1i)}Dm5)i)I1H.4,3H1H2}EI14*3H+i*}=I3i(I1i)I24)3*hH0i)o,hH-iJn5)H-i~X(o5*H/U()J-i~X(oH-iJo}D5*H+i*}=4+3H-iJo5)3*h*h*h*h*h*hH+i}T,}=J0H*H*H0sCJ/H+i*}=J-q5(H-H/n5(H)H-}=I6H/H+}>i*}>I/i(I++hH+H6}=U((iHs5*H/H+i)}=J+o5(33H,5)H*H0w5)i(I-403H)H+H-}=J+}=U((i~Y(n5)3H4i0}=H)H.8~_*H4P*0i)o5*H4P*4J+H*s5)*}R+hi(H+m5)BH+H5}=H+i)}>I+U((iIq5(3H+i)}=3H2m5*H3o5*i)I-4.3i)I-H+i)}=I34-3i(H+H*i}W~4~<(8}Y)(3i(I23H.3I+i(I-H*H+i)}=J.q5)H*H.}>J05(33H(H3^*,H(H-^*(H4i8}=L(3}t}k)+:}QS}R+}NK(ih}=JML(H+P*0IBH,i~p(}=IZH,i}S)}=I\\H,i~\\,}=IHH,i~@,}=IOH,i~L,}=IaHB*}Ri(H,U(~(/J?i.}Di*o5(BH?i*n,hi(H,U(~+/i)}D5)B3i(H,P*~L/5(BH,P*~4/J?H,P*}k/HB}>}=JDi(H?HDwCJ?H*H*H?sC3J_}=ISHMiP}=IUH+W)>IbH+U(=IIH+U(<IcH+P*8ITH+P*4INH+Q+(I>H,i}k+}=IVH,i~l.}=IdH,i~p.}=IeH_IDH)IE+h*hHDJ]m,hi(I?4)3*h+hHEU((i~W(o5)HDi9p5)HDi)}>IPHEi)}=I@i(IF+hH@HF}=~y(((IkHUi~(~2~<(P*(^*(HUi~,~2~<(U((b(,HMi-^*LHk~y4~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~y}A~y4bbbbbbbbbbbbbbbb~yNIji(IB+hHjHkHBHU}=~y/((~yL~yvIjHBi)}=JBi-o5(3Hj~y}7i}R}F};J[i8w,hHPHFi8}=JFq5+HPHF}>i8q5+4)33HPHFH[}EJAq5)HPHA}>JBi*q5)H@HA}=JQU((iHo5)HQU()iJo5)HBi*}>JRi8q5)HQi*}=IKi(I?+hH?HK}=~y(((IkHUi}u~4)c)(HMi*^*LHk~y4~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~y}A~y4}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2~yNIji(IB+hHjHkHBHU}=~y/((~yL~yvIjHBi)}=JBi*o5(3Hj~y}7i}R}F};JBi8w,hHRH?i8}=J?q5+HRH?}>i8q5+4)33HRH?HB}EJCq5)HRHC}>JWi*q5)HCHK}=JGU((iJo5)HGU()i~Y(o5)HFi~{)s5)HAm5)H,U(~(/i*o5)*hHAi.o5(H@]((H@i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(HKHC8~j*m5*3H,U(}k)5)H,P*~<,JfHdP*(w5)HeP*(HAHC}=q5)HAi+n,hi(IB+hHBi+n5+HBHE}=I?HBi~,}}~<(}=IJHBi)}=IBiHi(H?i)}=U((J?i~=(}>i~{)}DiBqCH?}Ei~{)}DiHi(HJU((J?i~=(}>i~{)}DiBqCH?}Ei~{)}Dn5(33HAi/n,hi(IB+hHBi/n5+HBHE}=I?HBi~/}}~<(}=IJHBi)}=IBiHi(H?i)}=U((J?i~=(}>i~{)}DiBqCH?}Ei~{)}DiHi(HJU((J?i~=(}>i~{)}DiBqCH?}Ei~{)}Dn5(33H,P*~T,JXi+}GI`H,P*~P,IJH,P*~H,IL*hHX,hHJH`}=IgHFH[}=IFH,P*~D,I[HJI?+hHAH?P*,JYH?P*(JB}>J^i(HYH^wCn,hHBHLs5+HLHB}>JYHFHFHYsCIYHBH[}=I^i(IB+hHBHYn5.HBH^}=HBHE}=IiHBi)}=IBU((Hii)}=U((n5(33H?i0}=J?Hgo5(33H,Hfi)}=^*~<,H,P*~L,HXn,hHa8aH,P*~P,IJ3H,HXi)}=^*~T,HJH`}=JBHAHL}=^*,HBHL^*(*hHAiHuHPiGs}Dm,hHOH@HQ8/H,P*~H,IB4)3HMH@~y((8~y3+XHMH@~y(((~y3+HH,P*~H,JBHA}=I?H,P*~@,HB}>iGu,hHOHBiHi)i)8mH,P*~H,IB3H,P*~D,HB}=JDHM~y(+H~y3((HDHM~y(+X~y3(8H,H?HBiH}=JBH?HBqCJB^*~H,3HOP*(HBn,hHO803H,HBi)}=JF^*~H,H,P*~D,HB}=i(b((*hHCiHuHRiGs}Dm,hHOHKHG8/H,P*~H,IB4)3HMHK~y((8~y3+XHMHK~y(((~y3+HHCHF}=IBHOP*(HF}>iGu,hHOHFiHi)i)8mH,P*~H,IF3H,P*~D,HF}=J?HM~y(+H~y3((H?HM~y(+X~y3(8H,HBHFiH}=J?H?HBsCJB^*~H,3HWi*}>IDHOP*(HBn,hHO803HGi*}=IEH,HBi)}=^*~H,i(I?H,P*~D,HB}=i(b((HDm,hi(II4,3*h*}RHEU((JBi2n,hi+IFi}P4)3HBiHn,hHWi+}>IDHGi+}=IEi(II4*3i(IIHDi)n5)HBi5o5)HGU(+i2o5)i,IFi}O3IBHFHG}=IEi)IIHNi)}=JDi}RHDCINHSHBHW}=JD}>IT3HD5)4+33HBHLHLi~X}~~<(8}Y)(3HDI?3*h*h*h*h*h*h*h*h*h+hi(IJ*h*h*}R*h*h*hH?i,q5(*h*hHEU((iX}>JDi~{)}DJFi1s5(HE*}Ri*HEU()JBiVn5(BHBiX}>JAi~{)}Di2w5)HEU(*J@iVn,hHDi2}?HA}=i~{)}DIFi+4)3H@iX}>i~{)}DJDi1s5)HEU(+iVo5)HDHBi2}?iH}=i~z)}D}=HFi~`(}?}=IFi,3JB}=IA*}RH?HB}>JBi)u,hHBm5*HAU((i~[)}Di~=(}>i~{)}DiBw5*i(IKi)IBi)4)3*h*hHAU((JDi2o,hHDiHo,hHBi*n5*HDi5o5*HAU()i2o5-HAU(*i~[)}Di~=(}>i~{)}DiBw5-4+3HAU()i~[)}Di~=(}>i~{)}DiBw5,4*3HAU()i~[)}Di~=(}>i~{)}DiBw5+4)3HDi~[)}Di~=(}>i~{)}DiBq5(HDiVo5*HAU()iVo5*HAi*}=I@*h*hHBi*}>JBi)u,hHBm5-H@U((ID4)3H@U((JDi2o,hHDiHo,hHBi*n5*HDi5o5*HAU(+i2o5.HAU(,i~[)}Di~=(}>i~{)}DiBw5.4+3HAU(+i~[)}Di~=(}>i~{)}DiBw5-4*3HAU(+i~[)}Di~=(}>i~{)}DiBw5,4)3HDi~[)}Di~=(}>i~{)}DiAs5+3i)IKH@IAi(4)3i(IKi)3JDHFi*q}D5(HFm5(H,U(~(/i+o5(*hHVU((J@i)o,hH@i~{)}Di-o5*HKH,U(}l)}Ei)}D5)H,P*~D+5)H,P*~(*JDm5*HFHD}>i)s5*H,HF^*~(*4)3*hHD,hH,P*~D+5)H,U(}S.i)o5+H,P*~(*JDm5+HFHD}>i)s5+H,HF^*~(*4)3H,U(~*-m5*H,U(}S.i)o5*3H,i)^*}s)H,H,P*}[)^*}w)3H,P*}o/m,hH,HF^*}s/3i)II*h*}RHAU((J?i2n,hi}RIFi)4)3H?iHn,hHBi)}>IBHAi)}=IEi(II4,3HBi)n5)H?i5o5)HAU()i2o5)i}QIFi*3HA}=IEHNi)}=J?i}RH?CINHSHBHF}=JB}>IT4*3i(IIHAIE4)3H?IB3HBi0qJ?m,hHEU((i~<(u,hi(HEH?CI@413HEQ((J-j~{~z~y~w~s~k~[~;~{(}VJ.j~[~:~y~v~q~g~S~+~[(}OH-}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ0}zi+}IJ@m5*H0jg})5*H,U(~(/i+o5**hHVU((J?i)o,hH?i~{)}Di-o5,H@H.j~L}s~=}U}X}]}g}{~L(}OH.j~B}_}l~.~`~D}d}v~B(}OH-}Wj}R}X}VJ3H.j~Q}}~Q}}~Q}}~Q}}~Q(}OH.j~P}{~M}u~A}]}h}}~P(}OH-}Wj}R}X}VH.j}r~:~x~t~m~_~C}bG}OH.j}X}]}g}{~L}s~=}U-}OH-}Wj}R}X}VH.j~;~z~x~u~o~c~K}rg}OH.j}x~F}g}|~N}w~E}eM}OH-}Wj}R}X}V}W}W}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}M}zi+}Iu,hH3j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IH@q5*3H@i+o5,H-j~{~{~{/}Vj~K~V~8*z5,4)3H,U(}X/i:}>i~{)}Di~j)s5+H,U(~+-ILH,U(~*-IDH,W)~(-IFH,P*}{-IKH,Q+}s-I=H,Q+}k-I;H,Q+~d,I6H,Q+~\\,I7H,Q+}c-I8H,Q+}[-I3H,Q+}S-I4H,Q+~t,I:H,Q+~l,I5*h*h*h*h*h*h*h*hH-}zJAi~](}>JGi~{)}Di0w,hH-j0}[}zI?HAi~{)}DJCi~G(}>60,..)..+*-3H-H@H-H0j`}Oj`}V}[}ziK}>i~s)}Dm}>J?i`}?~)}YJ-j`}[}ziY}>JPH-jX}[}zJRi~](}>JQ}Ei~{)}Di/s53H?i+sH-j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJCHAi~{)}DHRi~{)}Dnn53H?HC}>HCi*}Eo53j}T}U}W}[}c}s~<}S)HG~)}YHHHDi+}G}=Q+(J1*}Qj)HPi+}Gi`}DHQ}EJ?~)j~{)}VJ/}YJ.H=H6H7}WJ2}W}Vx,hj}S*H/}YH.j0}[HDCJ-H2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/HDC}V}VJ0j0}YH0j0}[HDCH-}W4)3HDi)}Fi1}GH?i~{)}Di+}G}=Q+~d}ii3H5}V}Vj(H.H1}VxC}VJ-H-j)}P}Vj(z,hHHi(H-H?8~S)I-3H-}Nj)z53H-}MI0H1H8}VJ-j(z,hH:H-}MJ9}zJCi+}GJAQ+~d}qi}VH5HDi1}GHA}=Q+~d}ii}V}WHAQ+~d}aiH8}V}WI-H2j)H0}Yj)H?i(i0i`HDCH.H=}VxC}=JG~)}Y}Wj}R}X}VH.}WI1HHHDi)}Fi+}G}=Q+(j}QHGig}D~)}\\}VJ2HAQ+~d}yi}VH4}Vj(z,hHCi.}GJG~y(,}s}~iJkH1~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHG~y(,}S}~iJl~y~M)Hj~yyHk~yvHG~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3HAQ+~d}uiH2}VH3}Vj(z,}QH-H1H9j`}VJ-}[}zi*}Gi~t+}DHCi/}D}EY(}S}ShH-}YHCi.}GJA~y(,~,}~iJjH1~y:Hj~y5()*+,-.//.-,+*)(Jk~yvHA~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z543j~{)j}S}S}S}S}S}S}S}S}RHDCH.}Vj(z53H0}zH?i~{)}Di.}G}EI?H.H=}Vx,hH,HDi)}FJJb(~*-H,HKi)}=JAi}RHAC^*}{-H,H8j)H0}YJ-H.}WJ1j}R}XJ2}V_+}c-H,j}S*H/}YH.j0}[HDCH-j0}[j}S*H0}YHDC}V_+}s-HHHJi+}G}=Q+(I0H,H1H6}XH6H.j}R}XJ/}VHDC_+~d,H,H/H7}VH1H7}XHDC_+~\\,H,H2H;}V_+}k-H,H4~y:H3~yF)H2~y:Jj~yv~y3+}S-H,H5~y:H:~yF)Hj~yvH.~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+~l,H,i~{~{+HFi)}=JJHJi~{~{+wCi(H.H0}VH-H5}V}WxCc)~(-403HHH?i}S~<)}EJ?8}e+B4/3H-j}S}Q}Vj~J(}WJ-H@H-H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ.j`}[}ziY}>JCH.jX}[}zi~](}>JG}Ei~{)}Di/s52j}RI-*h*hHAHAi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(43*hH?i~](}>JAi~{)}Di0w,hH?iY}>J?i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HA~)}YI-4)3j~{)H?i+}G~)j~t)}V}YI-3HHHDi+}G}=Q+(J.HCi+}Gi`}DHG}EJ?i~{)}DJGi+}GQ+~d}qiH:}V}Vj(H.j)H?~)}YJ0}VxCH-}VJ-H-j)}P}Vj(z,hHHi)H-H?8~S)I-3H-}Nj)z52H-}MI1*hH.H8}VJ-x,hH0j}R}XI.4)3H6H7}Wj}QH1}\\}VH0}WI/H:H-}MJ9}zJAi+}GJ?Q+~d}qi}VH5HDi1}GH?}=Q+~d}ii}V}WH?Q+~d}aiH8}V}WI-H0j}R}XJ.HHHDi)}Fi+}G}=Q+(}VJ2H?Q+~d}yi}VH4}Vj(z,hHAi.}GJC~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHC~y(,}S}~iJl~y~M)Hj~yyHk~yvHC~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H?Q+~d}uiH2}VH3}Vj(z,}QH-H/H9j`}VJ-}[}zi*}Gi~t+}DHAi/}D}EY(}S}ShH-}YHAi.}GJ?~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH?~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z533H,j(_+}s-H,HDi)}FJ?b(~*-H,HKi)}=JJi}RHJC^*}{-H,H8j)H1}YJ2H0}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H4~y:H3~yF)H/~y:Jj~yv~y3+}S-HHH?i+}G}=Q+(I/H,H-H6}XH.H6}VHDC_+~d,H,H.H7}VH-H7}XHDC_+~\\,H,H5~y:H:~yF)Hj~yvH0~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+~l,H,i~{~{+HFi)}=J?H?i~{~{+wCi(H/H0}VH2H5}V}WxCc)~(-H1}zHGi.}G}EI?4.3H-j}S}Q}Vj~N(}WJ-H@H-H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ.j`}[}ziY}>JCH.jX}[}zi~](}>JG}Ei~{)}Di/s51j}RI-*h*hHAHAi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(33*hH?i~](}>JAi~{)}Di0w,hH?iY}>J?i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HA~)}YI-4)3j~{)H?i+}G~)j~t)}V}YI-3H-HHHDi+}G}=Q+(J.HCi+}Gi`}DHG}EJ?i~{)}Di.}GJC~y(,~,}~iJjH6H7}WJ/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvHC~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(H/H?i`}D~)J-}[}zi*}Gi~t+}DH?i/}D}EY(}S}ShH-}Y}WH4j}R}X}VH3}V}Vj(H.j)H?~)}YJ0}VxC}VJ-H-j)}P}Vj(z,hHHi+H-H?8~S)I-3H-}Nj)z51j)H-}MJ9}YI1*hH.H8}VJ-x,hH0j}R}XI.4)3H:H-}MJ<}zJAi+}GJ?Q+~d}qi}VH5HDi1}GH?}=Q+~d}ii}V}WH?Q+~d}aiH8}V}WI-H/H1j}R}X}VH0}WI/H0j}R}XJ.HHHDi)}Fi+}G}=Q+(}VJ2H?Q+~d}yi}VH4}Vj(z,hHAi.}GJG~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHG~y(,}S}~iJl~y~M)Hj~yyHk~yvHG~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H?Q+~d}uiH2}VH3}Vj(z,}QH-H/H<j`}VJ-}[}zi*}Gi~t+}DHAi/}D}EY(}S}ShH-}YHAi.}GJ?~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH?~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z523H,j(_+}s-H,HDi)}FJ?b(~*-H,HKi)}=JJi}RHJC^*}{-H,H8H0H1}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H5~y:H:~yF)H/~y:Jj~yv~y3+~l,HHH?i+}G}=Q+(I/H,H-H6}XH.H6}VHDC_+~d,H,H.H7}VH-H7}XHDC_+~\\,H,H4~y:H3~yF)Hj~yvH0~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+}S-H,i~{~{+HFi)}=J?H?i~{~{+wCi(H/H0}VH1H5}V}WxCc)~(-HCH9}z}EI?4-3H-j}S}Q}Vj~M(}WJ-H@H-H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ.j`}[}ziY}>JCH.jX}[}zi~](}>JG}Ei~{)}Di/s50j}RI-*h*hHAHAi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(23*hH?i~](}>JAi~{)}Di0w,hH?iY}>J?i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HA~)}YI-4)3j~{)H?i+}G~)j~t)}V}YI-3H-HHHDi+}G}=Q+(J.H4HCi+}Gi`}DHG}EJ?i~{)}Di.}GJA~y(,~,}~iJlH6H7}WJ/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHA~y(,}S}~iJk~y~M)Hj~yyHl~yvJlHlHj~y576543210((((((((~yx~yE(H/H?i`}D~)J-}[}zi*}Gi~t+}DH?i/}D}EY(}S}ShH-}Y}WHA~y(,}s}~iJlHj~yvHk~y~M)Hj~yyHl~yvHA~y(,}c}~iJlHj~yvHk~y~M)Hj~yyHl~yv~yxJjHjHj~y576543210((((((((~yx~yE(}W}VH3}V}Vj(H.j)H?~)}YJ0}VxC}VJ-H-j)}P}Vj(z,hHHi,H-H?8~S)I-3H-}Nj)z50j)H-}MJ9}YI1*hH.H8}VJ-x,hH0j}R}XI.4)3H:H-}MJ<}zJCi+}GJ?Q+~d}qi}VH5HDi1}GH?}=Q+~d}ii}V}WH?Q+~d}aiH8}V}WI-H/H1j}R}X}VH0}WI/H0j}R}XJ.HHHDi)}Fi+}G}=Q+(}VJ2H?Q+~d}yi}VH4}Vj(z,hHCi.}GJG~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHG~y(,}S}~iJl~y~M)Hj~yyHk~yvHG~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H?Q+~d}uiH2}VH3}Vj(z,}QH-H/H<j`}VJ-}[}zi*}Gi~t+}DHCi/}D}EY(}S}ShH-}YHCi.}GJ?~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH?~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z513H,j(_+}s-H,HDi)}FJ?b(~*-H,HKi)}=JJi}RHJC^*}{-H,H8H0H1}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H5~y:H:~yF)H/~y:Jj~yv~y3+~l,HHH?i+}G}=Q+(I/H,H-H6}XH.H6}VHDC_+~d,H,H.H7}VH-H7}XHDC_+~\\,H,H4~y:H3~yF)Hj~yvH0~y:~yx~y3+}S-H,i~{~{+HFi)}=J?H?i~{~{+wCi(H/H0}VH1H5}V}WxCc)~(-HAH9}z}EI?4,3H-j}S}Q}Vj~G(}WJ-H@H-H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ.j`}[}ziY}>JCH.jX}[}zi~](}>JG}Ei~{)}Di/s5/j}RI-*h*hHAHAi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(13*hH?i~](}>JAi~{)}Di0w,hH?iY}>J?i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HA~)}YI-4)3j~{)H?i+}G~)j~t)}V}YI-3HCi+}Gi`}DHG}EJCi~{)}DJ?i+}GJAQ+~d}aiH8}VJ9HHHDi+}G}=Q+(J.}Vj(H.j)HC~)}YJ1}VxCH-}VJ-H-j)}P}Vj(z,hHHi-H-HC8~S)I-3H-}Nj)z5/H-}MI/*hH.H8}Vx,hH1j}R}XI.j}QH/}\\I04)3j}QH/}\\J0H6H7}W}VH1}WI2H5HDi1}GHA}=Q+~d}ii}VH:HAQ+~d}qi}V}WH9}WI-H1j}R}XJ.HHHDi)}Fi+}G}=Q+(}VJ9HAQ+~d}yi}VH4}Vj(z,hH?i.}GJC~y(,}s}~iJkH2~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHC~y(,}S}~iJl~y~M)Hj~yyHk~yvHC~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3HAQ+~d}uiH9}VH3}Vj(z,}QH-H2H?i`}D~)J-}[}zi*}Gi~t+}DH?i/}D}EY(}S}ShH-}YH?i.}GJA~y(,~,}~iJjH2~y:Hj~y5()*+,-.//.-,+*)(Jk~yvHA~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H9}Vj(z503H,j(_+}s-H,HDi)}FJJb(~*-H,HKi)}=JAi}RHAC^*}{-H,H0H8}VH1}W_+}c-H,H4~y:H3~yF)j)H/}YJ0H1}WJ-j}R}X~y:Jj~yv~y3+}S-H,H5~y:H:~yF)Hj~yv~y3+~l,HHHJi+}G}=Q+(I2H,H-H6}XH.H6}VHDC_+~d,H,H.H7}VH-H7}XHDC_+~\\,H,H;j}S}S}S}S}S}S}S}S}Rj~{)HDCH-}Wj}R}X}V_+}k-H,i~{~{+HFi)}=JJHJi~{~{+wCi(H1H2}VH0H5}V}WxCc)~(-H/}zH?i.}G}EI?4+3HCi~>(n5)3H-j8}[}zIGi(IA*h*h*hH@i+}>6+(*)*3HCi~K(nH?i~{)}DiUn}DHGi~{)}Di~K(n}DIA4)3HCi~K(o5(H?i~{)}DiUo5(HGi~{)}Di~K(o5(H-j}S}S}S~t7}Vj}S}S}S~d*z5(H-j}S}S}S}S~lG}Vj}S}S}S}S~l1yIA3HMi@}=HHH@i+n8~O)HMW)@i)}Dm5-HAm5-HHHMW)BJ?8~R)i~{)}Di.n5-HHH?8}e+B4)3H-j}S}Q}Vj~>(}WJ-H@H-H0j`}Oj`}V}[}ziK}>i~s)}Dm}>JAi`}?~)}YJ.j`}[}ziY}>JCH.jX}[}zi~](}>JG}Ei~{)}Di/s5,j}RI-*h*hHAHAi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(.3*hH?i~](}>JAi~{)}Di0w,hH?iY}>J?i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HA~)}YI-4)3j~{)H?i+}G~)j~t)}V}YI-3HHHDi+}G}=Q+(J.H3j}R}XHCi+}Gi`}DHG}EJ?i~{)}Di.}GJA~y(,}s}~iJkH6H7}WJ/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHA~y(,}S}~iJl~y~M)Hj~yyHk~yvHA~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(}VH4}V}Vj(H.j)H?~)}YJ0}VxCH-}VJ-H-j)}P}Vj(z,hHHi*H-H?8~S)I-3H-}Nj)z5,j)H-}MJ9}YI1*hH.H8}VJ-x,hH0j}R}XI.4)3H:H-}MJ<}zJCi+}GJ?Q+~d}qi}VH5HDi1}GH?}=Q+~d}ii}V}WH?Q+~d}aiH8}V}WI-H/H1j}R}X}VH0}WI/H0j}R}XJ.HHHDi)}Fi+}G}=Q+(}VJ2H?Q+~d}yi}VH4}Vj(z,hHCi.}GJG~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHG~y(,}S}~iJl~y~M)Hj~yyHk~yvHG~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H?Q+~d}uiH2}VH3}Vj(z,}QH-H/H<j`}VJ-}[}zi*}Gi~t+}DHCi/}D}EY(}S}ShH-}YHCi.}GJ?~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH?~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z5-3H,j(_+}s-H,HDi)}FJ?b(~*-H,HKi)}=JJi}RHJC^*}{-H,H8H0H1}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H5~y:H:~yF)H/~y:Jj~yv~y3+~l,HHH?i+}G}=Q+(I/H,H-H6}XH.H6}VHDC_+~d,H,H.H7}VH-H7}XHDC_+~\\,H,H4~y:H3~yF)Hj~yvH0~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+}S-H,i~{~{+HFi)}=J?H?i~{~{+wCi(H/H0}VH1H5}V}WxCc)~(-HAH9}z}EI?3H,i)b(}S.H,HLb(~{-H,HDb(~z-H,HFc)~x-H,HK^*~t-H,H=_+~l-H,H;_+~d-H,H8_+~\\-H,H3_+~T-H,H4_+~L-H,H:_+~D-H,H5_+~<-H,H6_+~4-H,H7_+~,-H,P*}[)JDH,P*}S)n,hH\\8f3H,P*}W)HDi)}G}=H?c)(H,HDi)}=^*}[)H,U(~I+i)o5(H,8~:*3H@HE}=IEH,i)b(~./i(IIi(I?HBH@}>JBm5/i)II*h*}RHEU((J?i2n,hi}RIFi)4)3H?iHn,hHBi)}>I?i)IJHEi)}=IEi(II4,3i)IJHBi)n5)H?i5o5)HEU()i2o,hi(II4-3i}QIFi*3HE}=IEHNi)}=J?i}RH?CINHSHBHF}=J?}>ITi)IJ4*3i(II3HBI?3H?i)s,hH?IB4)3H?m5+i)I?HEU((i~w(o5,4)3HEU((i~w(o,hHBI?4,3HEU()iHo,hHBI?4)3HEi*}=IKHBJ?i*}>4)3HEi)}=IKH?i)}>3JCi8q5)HCi8}>IF~y4TTTTTTTTTTTTTTTT~y4}P}P}P}P}P}P}P}P}P}P}P}P}P}P}P}PH?HC}>i)sCIki(IB+hHBHK}=~y(((Jj~y4~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~y}A~y4}.}.}.}.}.}.}.}.}.}.}.}.}.}.}.}.~yNHjHk~yL~yv~y}7i}R}F};JDi8w,hHCHBi8}=JBq5+HFi8qHFi8}>IFm5)4+33HBHD}EJBHCs5)HBHCn5)HBHK}=JFU((i~y(o5)HBm5)HKHBJ@i)}>JD}=U((iHn,hHDJ@m5*3HKU((iHn5)H@HK}=JDi)}>JAm5)HAU((iHn5)H,U(~(/i+o5)*hHVU((JAi)o,hHAi~{)}Di-n5)4+3H,U(}l)5(H,U(}k)i)}D5(*hH@iIqHCiHw}Dm,hHZHKHD8/H,P*}OIA4)3HMHK~y((8~y3+XHMHK~y(((~y3+HH,P*}OJAH@}=I?H,P*}GHA}>iGu,hHZHAiHi)i)8mH,P*}OIA3H,P*}KHA}=JDHM~y(+X~y3(8HDHM~y(+H~y3((H,H?HAiH}=JDH?HDqCJA^*}O3HZP*(HAn,hHZ803H,P*}KHA}=i(b((H,HAi)}=^*}OH,P*}[)J?H,P*}S)n,hH\\8f3H,P*}W)H?i)}G}=i}U}S*c)(H,H?i)}=^*}[)3HFi)}=IEHCHBi}R}F}=J?m,hi(II4)3*}RHEU((JBi2n,hi*IAi}R4)3HBiHn,hH?i)}>I?HFi*}=IEi(II4+3i(IIH?i)n5*HBi5o5*HFU(*i2o5*i+IAi}Q3IBHAHF}=IEi)IIHNi)}=JDi}RHDCINHSH?HB}=J?}>IT4)3i(I?3HJ5(3H?i0qJB,hH?IB4*3i(HEHBCI@H?IB3HEU((JFi~=(q5*HEQ((J-}zIFH-j~{~z~y~w~s~k~[~;~{(}Vj~[~:~y~v~q~g~S~+~[(}OH-}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ-}zi+}IJ?m5*H-jg})5*H?HE}=IJHBH?}>IDH?IA*h+hHAi)}>JFHE}=U((JKigoHKiIo}D5)HFJA5(3i(IA3H?HAq5(H?HA}>J?m5(HMH?^*LHMH@HA}=^*HHMi8}=HMiH}=8~n*HMU(8m5(HMP*L5(H,U(~(/i+o5(HMU(9IP*hHVU((J?i)o,hH?i~{)}Di-o5*HAHEQ((J.j~{~z~y~w~s~k~[~;~{(}VJ-j}r~:~x~t~m~_~C}bG}OH-j}X}]}g}{~L}s~=}U-}OH.}Wj}R}X}VH-j~;~z~x~u~o~c~K}rg}OH-j}x~F}g}|~N}w~E}eM}OH.}Wj}R}X}V}WH-j~Q}}~Q}}~Q}}~Q}}~Q(}OH-j~P}{~M}u~A}]}h}}~P(}OH.}Wj}R}X}V}WH-j~L}s~=}U}X}]}g}{~L(}OH-j~B}_}l~.~`~D}d}v~B(}OH.}Wj}R}X}VJ-}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}M}zi+}Iu,hH-j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IHAq5*3HAi+o5*H.j~{~{~{/}Vj~K~V~8*z5*4)3H,U(}X/i:}>i~{)}Di~j)s5)H,U(~+-IRH,U(~*-I?H,W)~(-IFH,P*}{-IKH,Q+}s-I=H,Q+}k-I;H,Q+~d,I6H,Q+~\\,I7H,Q+}c-I8H,Q+}[-I3H,Q+}S-I4H,Q+~t,I:H,Q+~l,I5*h*h*h*h*h*h*h*hHEU((JCi~](}>JLi~{)}Di0w,hHCi~G(}>60,..)..+*-3HC~)HEY()j0}Y}WHEi.}=[((jX}YHE](*j8}Y}W}WJ-HAH-HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>J@i`}?~)}YJ-j`}[}ziY}>JQH-jX}[}zJWi~](}>JX}Ei~{)}Di/s51H@i+sH-j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJGHCHWi~{)}Dnn51H@HG}>HGi*}Eo51j}T}U}W}[}c}s~<}S)HL~)}YHHH?i+}G}=Q+(J1*}Qj)HQi+}Gi`}DHX}EJ@~)j~{)}VJ/}YJ.H=H6H7}WJ2}W}Vx,hj}S*H/}YH.j0}[H?CJ-H2j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H?C}V}VJ0j0}YH0j0}[H?CH-}W4)3H?i)}Fi1}GH@i~{)}Di+}G}=Q+~d}ii3H5}V}Vj(H.H1}VxC}VJ-H-j)}P}Vj(z,hHHi(H-H@8~S)I-3H-}Nj)z51H-}MI0H1H8}VJ-j(z,hH-}MJ9}zJGi+}GJCQ+~d}qiH:}VH?i1}GHC}=Q+~d}iiH5}V}WHCQ+~d}aiH8}V}WI-H2j}QH@i(i0i`H?CH.H=}VxC}=~)}\\J2j}QH0}\\}V}VH.}WI1HHH?i)}Fi+}G}=Q+(H2}VJ2H4HCQ+~d}yi}V}Vj(z,hHGi.}GJL~y(,}s}~iJkH1~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHL~y(,}S}~iJl~y~M)Hj~yyHk~yvHL~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H3HCQ+~d}ui}VH2}Vj(z,}QH-H1H9j`}VJ-}[}zi*}Gi~t+}DHGi/}D}EY(}S}ShH-}YHGi.}GJC~y(,~,}~iJjH1~y:Hj~y5()*+,-.//.-,+*)(Jk~yvHC~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z523H.j~{)j}S}S}S}S}S}S}S}S}RH?C}Vj(z51H0}zH@i~{)}Di.}G}EI@H.H=}Vx,hH,H?i)}FJIb(~*-H,HKi)}=JCi}RHCC^*}{-H,H8j)H0}YJ-H.}WJ1j}R}XJ2}V_+}c-H,H-j0}[j}S*H0}YH?Cj}S*H/}YH.j0}[H?C}V_+}s-HHHIi+}G}=Q+(I0H,H1H6}XH6H.j}R}XJ/}VH?C_+~d,H,H/H7}VH1H7}XH?C_+~\\,H,H2H;}V_+}k-H,H2~y:JjH4~y:H3~yF)~yv~y3+}S-H,HjH5~y:H:~yF)~yvH.~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+~l,H,i~{~{+HFi)}=JIHIi~{~{+wCi(H.H0}VH-H5}V}WxCc)~(-403HHH@i}S~<)}EJ@8}e+B4/3HEi.}=[((jX}YHE](*j8}Y}WHEU()J@~)j~{)}Vj0}Y}Wj~J(}WJ-HAH-HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>JCi`}?~)}YJ.j`}[}ziY}>JGH.jX}[}zi~](}>JL}Ei~{)}Di/s50j}RI-*h*hHCHCi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(23*hH@i~](}>JCi~{)}Di0w,hH@iY}>J@i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HC~)}YI-4)3j~{)H@i+}G~)j~t)}V}YI-3HHH?i+}G}=Q+(J.HGi+}Gi`}DHL}EJ@i~{)}DJQi+}GQ+~d}qiH:}V}Vj(H.j)H@~)}YJ1}VxCH-}VJ-H-j)}P}Vj(z,hHHi)H-H@8~S)I-3H-}Nj)z50H-}MI/*hH.H8}VJ-x,hH1j}R}XI.HHH?i)}FJGi+}G}=Q+(I04)3H6H7}Wj}QH/}\\}VH1}WI2H:H-}MJ<}zJCi+}GJ@Q+~d}qi}VH5H?i1}GH@}=Q+~d}ii}V}WH@Q+~d}aiH8}V}WI-HHH?i)}FJGi+}G}=Q+(J0H1j}R}XJ.}VJ9H@Q+~d}yi}VH4}Vj(z,hHCi.}GJL~y(,}s}~iJkH2~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHL~y(,}S}~iJl~y~M)Hj~yyHk~yvHL~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H@Q+~d}uiH9}VH3}Vj(z,}QH-H2H<j`}VJ-}[}zi*}Gi~t+}DHCi/}D}EY(}S}ShH-}YHCi.}GJ@~y(,~,}~iJjH2~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH@~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H9}Vj(z513H,HGb(~*-H,j(_+}s-H,HKi)}=J@i}RH@C^*}{-H,H8j)H/}YJ9H1}WJ-j}R}XJ2}V_+}c-H,H-H6}XH.H6}VH?C_+~d,H,H.H7}VH-H7}XH?C_+~\\,H,H2H;}V_+}k-H,H2~y:JjH4~y:H3~yF)~yv~y3+}S-H,i~{~{+HFi)}=J@H@i~{~{+wCi(H0H1}VH5H9}V}WxCc)~(-H,HjH5~y:H:~yF)~yvH1~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+~l,H/}zHQi.}G}EI@4.3HEi.}=[((jX}YHE](*j8}Y}WHEU()J@~)j~{)}Vj0}Y}Wj~N(}WJ-HAH-HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>JCi`}?~)}YJ.j`}[}ziY}>JGH.jX}[}zi~](}>JL}Ei~{)}Di/s5/j}RI-*h*hHCHCi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(13*hH@i~](}>JCi~{)}Di0w,hH@iY}>J@i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HC~)}YI-4)3j~{)H@i+}G~)j~t)}V}YI-3H-HHH?i+}G}=Q+(J.HGi+}Gi`}DHL}EJ@i~{)}Di.}GJG~y(,~,}~iJjH6H7}WJ/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvHG~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(H/H@i`}D~)J-}[}zi*}Gi~t+}DH@i/}D}EY(}S}ShH-}Y}WH4j}R}X}VH3}V}Vj(H.j)H@~)}YJ0}VxC}VJ-H-j)}P}Vj(z,hHHi+H-H@8~S)I-3H-}Nj)z5/j)H-}MJ9}YI1*hH.H8}VJ-x,hH0j}R}XI.4)3H:H-}MJ<}zJCi+}GJ@Q+~d}qi}VH5H?i1}GH@}=Q+~d}ii}V}WH@Q+~d}aiH8}V}WI-H/H1j}R}X}VH0}WI/H0j}R}XJ.HHH?i)}Fi+}G}=Q+(}VJ2H@Q+~d}yi}VH4}Vj(z,hHCi.}GJL~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHL~y(,}S}~iJl~y~M)Hj~yyHk~yvHL~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H@Q+~d}uiH2}VH3}Vj(z,}QH-H/H<j`}VJ-}[}zi*}Gi~t+}DHCi/}D}EY(}S}ShH-}YHCi.}GJ@~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH@~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z503H,j(_+}s-H,H?i)}FJ@b(~*-H,HKi)}=JIi}RHIC^*}{-H,H8H0H1}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H5~y:H:~yF)H/~y:Jj~yv~y3+~l,HHH@i+}G}=Q+(I/H,H-H6}XH.H6}VH?C_+~d,H,H.H7}VH-H7}XH?C_+~\\,H,H4~y:H3~yF)Hj~yvH0~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+}S-H,i~{~{+HFi)}=J@H@i~{~{+wCi(H/H0}VH1H5}V}WxCc)~(-HGH9}z}EI@4-3HEi.}=[((jX}YHE](*j8}Y}WHEU()J@~)j~{)}Vj0}Y}Wj~M(}WJ-HAH-HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>JCi`}?~)}YJ.j`}[}ziY}>JGH.jX}[}zi~](}>JL}Ei~{)}Di/s5.j}RI-*h*hHCHCi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(03*hH@i~](}>JCi~{)}Di0w,hH@iY}>J@i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HC~)}YI-4)3j~{)H@i+}G~)j~t)}V}YI-3H-HHH?i+}G}=Q+(J.H4HGi+}Gi`}DHL}EJ@i~{)}Di.}GJC~y(,~,}~iJlH6H7}WJ/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHC~y(,}S}~iJk~y~M)Hj~yyHl~yvJlHlHj~y576543210((((((((~yx~yE(H/H@i`}D~)J-}[}zi*}Gi~t+}DH@i/}D}EY(}S}ShH-}Y}WHC~y(,}s}~iJlHj~yvHk~y~M)Hj~yyHl~yvHC~y(,}c}~iJlHj~yvHk~y~M)Hj~yyHl~yv~yxJjHjHj~y576543210((((((((~yx~yE(}W}VH3}V}Vj(H.j)H@~)}YJ0}VxC}VJ-H-j)}P}Vj(z,hHHi,H-H@8~S)I-3H-}Nj)z5.j)H-}MJ9}YI1*hH.H8}VJ-x,hH0j}R}XI.4)3H:H-}MJ<}zJGi+}GJ@Q+~d}qi}VH5H?i1}GH@}=Q+~d}ii}V}WH@Q+~d}aiH8}V}WI-H/H1j}R}X}VH0}WI/H0j}R}XJ.HHH?i)}Fi+}G}=Q+(}VJ2H@Q+~d}yi}VH4}Vj(z,hHGi.}GJL~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHL~y(,}S}~iJl~y~M)Hj~yyHk~yvHL~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H@Q+~d}uiH2}VH3}Vj(z,}QH-H/H<j`}VJ-}[}zi*}Gi~t+}DHGi/}D}EY(}S}ShH-}YHGi.}GJ@~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH@~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z5/3H,j(_+}s-H,H?i)}FJ@b(~*-H,HKi)}=JIi}RHIC^*}{-H,H8H0H1}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H5~y:H:~yF)H/~y:Jj~yv~y3+~l,HHH@i+}G}=Q+(I/H,H-H6}XH.H6}VH?C_+~d,H,H.H7}VH-H7}XH?C_+~\\,H,H4~y:H3~yF)Hj~yvH0~y:~yx~y3+}S-H,i~{~{+HFi)}=J@H@i~{~{+wCi(H/H0}VH1H5}V}WxCc)~(-HCH9}z}EI@4,3HEi.}=[((jX}YHE](*j8}Y}WHEU()J@~)j~{)}Vj0}Y}Wj~G(}WJ-HAH-HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>JCi`}?~)}YJ.j`}[}ziY}>JGH.jX}[}zi~](}>JL}Ei~{)}Di/s5-j}RI-*h*hHCHCi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(/3*hH@i~](}>JCi~{)}Di0w,hH@iY}>J@i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HC~)}YI-4)3j~{)H@i+}G~)j~t)}V}YI-3HGi+}Gi`}DHL}EJGi~{)}DJ@i+}GJCQ+~d}aiH8}VJ9HHH?i+}G}=Q+(J.}Vj(H.j)HG~)}YJ1}VxCH-}VJ-H-j)}P}Vj(z,hHHi-H-HG8~S)I-3H-}Nj)z5-H-}MI/*hH.H8}Vx,hH1j}R}XI.j}QH/}\\I04)3j}QH/}\\J0H6H7}W}VH1}WI2H5H?i1}GHC}=Q+~d}ii}VH:HCQ+~d}qi}V}WH9}WI-H1j}R}XJ.HHH?i)}Fi+}G}=Q+(}VJ9HCQ+~d}yi}VH4}Vj(z,hH@i.}GJG~y(,}s}~iJkH2~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHG~y(,}S}~iJl~y~M)Hj~yyHk~yvHG~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3HCQ+~d}uiH9}VH3}Vj(z,}QH-H2H@i`}D~)J-}[}zi*}Gi~t+}DH@i/}D}EY(}S}ShH-}YH@i.}GJC~y(,~,}~iJjH2~y:Hj~y5()*+,-.//.-,+*)(Jk~yvHC~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H9}Vj(z5.3H,j(_+}s-H,H?i)}FJIb(~*-H,HKi)}=JCi}RHCC^*}{-H,H0H8}VH1}W_+}c-H,H4~y:H3~yF)j)H/}YJ0H1}WJ-j}R}X~y:Jj~yv~y3+}S-H,H5~y:H:~yF)Hj~yv~y3+~l,HHHIi+}G}=Q+(I2H,H-H6}XH.H6}VH?C_+~d,H,H.H7}VH-H7}XH?C_+~\\,H,H;j}S}S}S}S}S}S}S}S}Rj~{)H?CH-}Wj}R}X}V_+}k-H,i~{~{+HFi)}=JIHIi~{~{+wCi(H1H2}VH0H5}V}WxCc)~(-H/}zH@i.}G}EI@4+3HCi~>(n5)3i(I@*h*}R*h*hHAi+}>6+(+)+3HCi~K(o5*HEU()iUo5*i*4)3HCi~K(o5)HEU()iUo5)HEU(*i~K(o5)HEU(+iUo5)i,3HE}=U((i~K(nI@3HMi0}=HHHAi+n8~O)HMW)0i)}Dm5+H@m5+HHHMW)2J@8~R)i~{)}Di.n5+HHH@8}e+B4)3HEi.}=[((jX}YHE](*j8}Y}WHEU()J@~)j~{)}Vj0}Y}Wj~>(}WJ-HAH-HAi+}Gi`}=~)}[}ziK}>i~s)}Dm}>JCi`}?~)}YJ.j`}[}ziY}>JGH.jX}[}zi~](}>JL}Ei~{)}Di/s5*j}RI-*h*hHCHCi+sH.j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(,3*hH@i~](}>JCi~{)}Di0w,hH@iY}>J@i~{)}Di0q5)j(I-4*3j}T}U}W}[}c}s~<}S)HC~)}YI-4)3j~{)H@i+}G~)j~t)}V}YI-3HHH?i+}G}=Q+(J.H3j}R}XHGi+}Gi`}DHL}EJ@i~{)}Di.}GJC~y(,}s}~iJkH6H7}WJ/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHC~y(,}S}~iJl~y~M)Hj~yyHk~yvHC~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(}VH4}V}Vj(H.j)H@~)}YJ0}VxCH-}VJ-H-j)}P}Vj(z,hHHi*H-H@8~S)I-3H-}Nj)z5*j)H-}MJ9}YI1*hH.H8}VJ-x,hH0j}R}XI.4)3H:H-}MJ<}zJGi+}GJ@Q+~d}qi}VH5H?i1}GH@}=Q+~d}ii}V}WH@Q+~d}aiH8}V}WI-H/H1j}R}X}VH0}WI/H0j}R}XJ.HHH?i)}Fi+}G}=Q+(}VJ2H@Q+~d}yi}VH4}Vj(z,hHGi.}GJL~y(,}s}~iJkH/~y:Hj~y5()*+,-.//.-,+*)(Jj~yvHL~y(,}S}~iJl~y~M)Hj~yyHk~yvHL~y(,}c}~iJkHj~yvHl~y~M)Hj~yyHk~yv~yxJjHjHj~y576543210((((((((~yx~yE(H4}VH-}WI-3H@Q+~d}uiH2}VH3}Vj(z,}QH-H/H<j`}VJ-}[}zi*}Gi~t+}DHGi/}D}EY(}S}ShH-}YHGi.}GJ@~y(,~,}~iJjH/~y:Hj~y5()*+,-.//.-,+*)(Jk~yvH@~y(,}S}~i~y~M)Hk~yyHj~yvJjHjHj~y576543210((((((((~yx~yE(}WH3}V}W-H-3H2}Vj(z5+3H,j(_+}s-H,H?i)}FJ@b(~*-H,HKi)}=JIi}RHIC^*}{-H,H8H0H1}WJ-j}R}XJ/}V_+}c-H,H/H;}V_+}k-H,H5~y:H:~yF)H/~y:Jj~yv~y3+~l,HHH@i+}G}=Q+(I/H,H-H6}XH.H6}VH?C_+~d,H,H.H7}VH-H7}XH?C_+~\\,H,H4~y:H3~yF)Hj~yvH0~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+}S-H,i~{~{+HFi)}=J@H@i~{~{+wCi(H/H0}VH1H5}V}WxCc)~(-HCH9}z}EI@3H,i)b(}S.H,HRb(~{-H,H?b(~z-H,HFc)~x-H,HK^*~t-H,H=_+~l-H,H;_+~d-H,H8_+~\\-H,H3_+~T-H,H4_+~L-H,H:_+~D-H,H5_+~<-H,H6_+~4-H,H7_+~,-H,P*}[)J?H,P*}S)n,hH\\8f3H,P*}W)H?i)}G}=H@c)(H,H?i)}=^*}[)H,U(~I+i)o5(H,8~:*3HAHE}=IEH,i)b(~./*hHBHA}>JBm,hi(IIi(IB4)3i)II*h*}RHEU((J?i2n,hi}RIFi)4)3H?iHn,hHBi)}>IBHEi)}=IE4*3HBi)n5)H?i5o5)HEU()i2o5)i}QIFi*3HE}=IEHNi)}=J?i}RH?CINHSHBHF}=JB}>IT4)3i(II3H,U(~(/i+o5(*hHVU((J?i)o,hH?i~{)}Di-n5)4*3H,HP8~M*3HDm,hi(IIi(ID4.3i)II*}RHJU((JFi2n,hi)IFi}R4)3HFiHn,hHDi)}>IBHJi)}=IEi(II4*3HDi)n5*HFi5o5*HJU()i2o,hi5IFi(II4-3i*IFi}Q3IBHFHJ}=IEHNi)}=J?i}RH?CINHSHBHD}=JB}>IT3HBm,hi(ID4/3HEU((IF4)3HJIEHDIBi(II3HFi~{)}DJ?i2n,hi}RIFi)IA4,3H?iHn5)HBIDHEIJ3HDi)n5)HFi~{)}Di5o5)HJU()i2o5)i}QIFi*IAHDIBHJIE4*3HBi)}>IDHEi)}=IE4*3HJIE4)3HIi)}D,hi)IIHBID4)3HAHE}=IEi)IIHNi)}=J?i}RH?CINHSHBHF}=JD}>IT3HDH]o5(3H+Hbc)>H+HIb(=H+Hcb(<H+HT^*8H+HN^*4H+H>_+(H+HSH]}>^*0H_H]}>J+H*u,hH(H*H+}>^*,H(H)H+}=^*(HMih}>L(73H+H*H*i~0~2~<(8}Y)(3}S*)+}RK(i8}>J.L(H(i~P(}=H)H)H*}=8/*h*hH*m5(*hH(P*}/J,H(P*}?w5(+h*hH)H-}=U((i2}>6,*((*(3H*H-i)}=J-o5(34)3H(i(^*}/H(P*|I-H(P*}+I*H(j}S}S}S}S8_*|H.i0}=H(H*H,H+8~g*H,H.P*4J)}>I+H)H,s5)*hH)H,n5(H)mJ,5(H,5(H*H*H+}=H)~x2((3H(P*|H(P*}+i)i)8iH(H)^*}/H(H*^*}+H(H-^*|3H.i8}=L(73i(H+H,i}_}v~<(8}Y)(3~L)*-}R)}QK(i~L(}>J/L(H(Q+8I4H(P*DI1H(P*HI2H(P*@I0H(U(MI3H/H)P*0^*pH/H)Q*(_+hH(i~\\(}=H-H.8~z*H/H3b(`H/H0H2}>i)}=^*\\H/H1^*XH/H,H0}=J)^*TH/H0^*PH/H4H,~)}O_+HH/H4_+@H/j)_+8H/H+^*4H/H*^*0H-H/i0}=H.P*89((H(i(b(MH(H)^*@H/i~L(}=L(H,3~4+)/}RK(i~\\(}>J.L(H.i@}=J0H(U(}HH)H*8~5*H.i4}=H08`H.P*8I1H.P*<J0,hH1I-H0I/+hH-U((m,hH-iHb((3H-i)}=I-H/i)}>J/5(33*hH(P*(i)o5(H(P*,H+P*@o5(H0m,hi(I04)3i(I/+hH/H1}=J3U((I-*hH2m,hH-i2nH-i5n}EI24)3*hH-ifn,hiHI-H3iHb((4)3H-i2nH-i5n}EI2H-i2}>6,)(()(3H-iIqI23H0H/i)}=J/o5(33*h*h*h+hH0J-m5)H-i)}>J0H1}=U((iIq5(3i(I/+hH/H1}=J0U((iHs5*H-H/i)}=J/o5(33H(i~\\(}=H,i}S~5~<(8~z*4)3H(i~\\(}=H,i}S~5~<(8~z*H.H*^*LH.H)^*HH.H-H/}>^*DH.H0^*@H.iP}=H+iP~x2((H.i*b(xH,P*(H.i@}=8I3H.P*4H1i)i)8iH.i~\\(}=L(3~-+),}RK(i8}>J/L(H)i8}=H*H+H,8~Z*H)i(b(MH+H,w,hH*i)}>I-H,I+*}R+hi(H+m5)BH+H-}=I.H+i)}>I+*hH.U((i2}>6,())()33H+i)}=3J+H*}=I-*h*hH,H+}>J0i+u,hH+H,}>I+H*H,}=i)}>I.+hH+m5+H+i)}=I+H.T((H.i)}>I.i(v5(34)3H-P((i}S}T}U}W}K}D5(i,H-i+}=i}O}DJ*H-}>H*H-nCJ+H0i,}>J*q,h+hH+H-}=P*(i}S}T}U}W}K}D5*H+i,}=J+H*q5(33H*H-}=P((i}S}T}U}W}K}Dm5)3H/i,}=H)U(}HH-H08~5*H/P*0I*i(I.H/P*4J-,hH*I++hH.H+T((i~;}Rr}=I.H+i)}=I+H-i)}>J-5(33H)H)P*HH0H.}>}=^*HH/P*,J)i}S}S}S}S}Kn5(H)H*i)i)8i3H(H,^*,H(i)^*(H/i8}=L(73i(H,H+i~\\~4~<(8}Y)(33(H(P*(H)8I3}iq+P}R*}Q*}NK(i~\\)}>J-L(H)i~@(}=IMH)iX}=IOH)i~\\(}=IBH)i8}=IKH-i}o)}=IPH-i}[)}=J0i+}EIQH0i*}EIRH0i)}EISH-i}s)}=IF*h+h*h*hH)U(Pm,hH)P*};H)P*p}Em5)3H+I3H*I14)3H-i~L(}=H*H+HKH,P*(8~a*H+H-P*|J3}>I.H+H3w,hH-P*xI1HKHKQ+(H.~)}OJU_+(H*i)}>I0H.I*+h*hH*J+m,hi(I+4)3H+i)}>I*H+H0}=U((iIq5)33H.H+}>J+H.w5)H)P*};5)H,P*(J*P*~X/5)H*U(~(/i)}>i~{)}Di*s5)H*HUH+~)}P_+}c/4)3i(H.H+i~l~4~<(8}Y)(3H-H,^*}/H3m,hi(I.4*3*h*hH1U((J0i2}>6,())()3H)U(Mi)o5(H)U(P5(HBH-i~X(}=i}S~5~<(8~z*H-i4b(~L)H-j)_+}s)H-j)_+}k)H-H)U(Mb(~D)H-H)P*D^*~<)H-H)P*@J*^*~8)H-H*^*~4)H-H)Q+8JU_+~,)H-HU_+}{)H-H*H)P*H}>i)}=^*~@)H-P*}/H-i}k)}=8I3*hH3i)nJ*,hi)I.H0i5n5+H0i~W(n5+H1U((i~k)o5)4+3H3i+w5(H1W((i~k~s*o5(i*I.4*3*h*h*h*h*}R*hH3*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(Pi)}>6**)(3H0iIq55H)P*@J8H)P*HJ+}>i)}=ICH)U(MI9H)P*DI=*h*h*h*h*h*hH0i~V(u,h*hH0iM}>6.*++.@;(3H0ic}>6,@**9*3*hH0i~W(}>6.+*<**:(3H0i~w(}>6++):)3HCi)n5,3H3i+q50H1W((i~k~s*}FH1i*}=U((i~;)}F}Em5/H0iYo5@H1U()iVn514@3H*m,hH1W((i~W~2)n593H)U(}GH3H)P*}Ci)}=J*s}EI5H*m53H1i)}=I/H*H3H*H3qCJ2i9q52H2i)}>I.i(I*+hH*H/}=~y(((IXHFi~,~2~<(U((b(,HFi~(~2~<(P*(^*(HX~y4~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~y}A~y4bbbbbbbbbbbbbbbb~yNIWi(I++hHWHXH+HF}=~y/((~yL~yvIWH+i)}=J+i-o5(3HW~y}7i}R}F};J+i8q52H.H*i8}=J*q53H.H*}>i8w5(3423H)U(}GIG*h*h*h*}RH)P*pJ6H)P*}CJDH3H3HDsCJ.q,hH)P*0i)}FH)P*4H8}>i(t}EILH6i)}=I@H1H6}=J>i)}=I:H)U(xI++hH+I0H6J<i)}=I6H1H<}=U((I?H)P*\\I5*h*h*h*h*h*h*h*h*h*hH)P*XJ;i)o5(*hH<i*q5(H?i~=(}>i~{)}DiAs5(H1H6}=J2i*}>U((i~W(o5)i)I+H5I/i)I*H2i+}>U((i2}>6,-))-)3*hH?i2}>6,(,,*,3i8H@H@i8wCi)}=I+H1H6i8}>J*i(H*H6uCJ*}=IEH6H*}>IHi}RI4H:I7H>I*+hH4I/H7I2H+i)n5)H2i)}>I7H/i)}=I4H+i)}>I+H*U((IAH*i)}>I*HAiIq5(3*h*h*h*hH+i*u,hH+i)n5)HAiZo5)4+3H+HE}=I**hHAiR}>61,-----*(+-3H*i*}>U((iUo5,H*i+}>U((iXo5,4+3HAiRn5*4+3H*i*}>U((iUo5*H*i+}>U((iYn5)4*3H+HE}=i*}>U((iWo5)3*h*hH+HHi)}>J*u,hH*H+}>J4i/s5)H*H+n5++hH2U((i2n,hi)I+4,3H2i)}=I2H/i)}>J/5(34+3H+H*HHi~`~3~<(8}Y)(3H-ih}>i2H+HE}=H48}Z)i)I+H-P*hi)o5)3H5I/i)I*4,3*hH?i2}>6,(++)+3H0J+i~{)}Di*n5)403H0J+i~{)}Di*o5/3i)I+H)i)b(x4.3i*I+H0i~{)}DJ*i*n5-H0I+*h*h*h*h*h*h*h*hH?i~w(}>6+)5*(3H?iJo,hH?icn5+443H;53H)P*h53H-i`}=H1H<8~_*H-P*`i)o53H-P*dJ+H<s50H+i)s5+H+5,i(I+i4I2i0I/423H;m,hH)P*h5.3i(I+H)i(b(xH)H)P*ti)}=^*t433HLH)P*tJ*i)o}D5+i(I*H;I+H6I/4-3H*i)o51i*I+H)i*b(x413H+H1}=i)}>U((i2o5(H1H+i*}>J*}=U((i5n5-3i4I2i0I/H1H+i)}>J*}=U((i2}>6,,--,-3i)I+H)i)b(xH)H*i)}>^*tH;5.H)H6^*\\H)i)^*X4.3HMP*(I<i*I*i(I+3H<~)H/~)jH}Y}WIUH-i~x(}=I6H-i}[)}=I4H-i}k)}=4/3i(H+H<i~@~3~<(8}Y)(3i<I2i8I/H)P*`i)o5(H*i*q5(H*H1}=i*}>W((i}u~6)o5(H*H)P*dJ5w,hH1H5}=I4+hH*H5n,hH5I+4+3H4U((H*i)}>I*H4i)}=I4i2}>6,*((*(3(3H5H*H*i~P~3~<(8}Y)(3H/HO}=i)^*(H2HO}=H+^*(3H0I+3H:i)}=I:H>i)}=I>H@i)}=I@H.H6o5(33H3HDsHG}Em5)H)P*\\I5H)P*XI+i,I*H-i~\\(}=I6H-i~`(}=I4H-i~l(}=3I/HPi(b(0HPj(_*(H)i(^*`H)i(^*XH)P*hI0H)i(^*hH)P*lHMH-Q(}p)_(-HMH-Q*}k)_*(i,I2H-H+i)n,}RH-H5^*}3H-H.^*}7i)-i,3^*}CH-H*^*}k)H-HUf*}[)H-HUjH}[f*}OH4P*(H/P*(J*i,nJ2CI+*h*h*hi+i*i,H0i)}DCH*H2CJ*H*i,nCJ0H0i(o}>i)}>6*()*3H-i}`6c)}k)H)H-i}k)}=i~7}v~<(i)i(H-i~X(}=i}S~5~<(8~c*BH-iX}=H)H1H3H+8~e*H-P*\\I.4H3H-i5b(}k)H-i0i/H3HDHG}=sCb(}l)H)H-i}k)}=i~7}v~<(i)i(H-i~X(}=i}S~5~<(8~c*BH.I+H)*}R+hi(H+m5)BH+i)}>J+H1}=U((J*iIq5(3H*i~Y(n3b(QH)i*b(P4=3H6P*(I*H0i)}D,hH)i)^*0H)H+H8}=^*43H*i*}>J+H3w5)H*H3s5*H)Q+8IUH)U(LH1H*8~t*IVH-H9b(~4)H-HC^*~0)H-H=^*~,)H-HU_+}k)H-HUHV}O_+}s)H-H8^*}{)H-H*H8}=^*~()H)H1i)}=H+H-i}k)}=H-i~X(}=8~d*H-iP}=H)H1H3H*8~e*H-P*TI.4F3H)H.^*p4D3i)H*i)}>H3i~T~5~<(8}Y)(3i(H*H3i~d~5~<(8}Y)(3H-i0b(}k)i)I.H)H-i}k)}=i~P~)~<(i)i)H-i~X(}=i}S~5~<(8~c*B4B3H)i(b(M4:3H0i~y(n,hi)I.4*3*hH0i~W(n,hH)P*@H)P*H}>5)H)U(Qi)}D5)i(I.4+3i)I.H0iHu573H)i*b(PH)H0i~Y(nb(Q443H)P*TI*i(I.+hH.H1}=U((H*9.(5)H3H.i)}=J.o5(3H3I.453H)i(b(P443i+I.H)H+i+}=^*H433i*I2H3i*o5;H)U(}G4:3H1U(*iHs56i+I.i)I2i)I/i*473H.H*H+}EJ0q5(H.H0}>J.i*q5(H/H0}=J+U((iHo5(H+U()iJo5(H.i*}>J4i8q5(H+i*}=I7i(I.+hH.H7}=~y(((IXHFi}u~4)c)(HX~y4~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~y}A~y4}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2~yNIWi(I++hHWHXH+HF}=~y/((~yL~yvIWH+i)}=J+i*o5(3HW~y}7i}R}F};J+i8w,hH4H.i8}=J.q5*H4H.}>i8w5)4*33H4H+H.}EJ+q5(H4H+}>J.i*q5(H+H7}=J4U((iJo5(H4U()i~Y(o5(H*i~{)s5(H05*3i(I.i(I++h*h*h*}R*h*h*h*h*h*h*hH.H1}=U((J*i~W(}>6+)1+(3*hH*i2}>6,*11*(3H*iJo50H-i@}=H1H2H.H5i)}D8~`*H-P*DI.H-P*@4.3H+i)}=I+4/3i}S,H2H2i}S,wCJ7i)}>J0m5+i)I+H/I*H0I4+hH+H1}=J6U((iHu,hH*i)}=I*H4i)}>I4H7H+i)}=J+o5)4-33H+H7}>I:H0H+i)}>J+}>H+H/}=I<i(I++h*hH+H6}=U((J/iIq5(H/iJn5(H/i~Y(n5(H:H+i)}=J+}=5)4-33H*H+}=I*H4H+}>I/H+}>I0H+H<}=I4i(I++hH*H+}=U((iHs5*H+i)}=J+H/o5(34+3H+i)n5)H+i)}>I+4-3H+H4}=U((iJo5+H-iH}=H1H2H7H0}>H+}=H5i)}D8~`*H-P*LI.H-P*H4*3H.i)}=I.4*3H2i~{+sH5}Ei)}D3i)}Dm5+3HBH-i~X(}=i}S~5~<(8~z*H.H3u,hH-i}k)}=J*H)U(}HH1H.8~5*H-i}[)}=H*8`H-P*}_)I0H-P*}c)J/,hH0I+H/I*+hH+U((m,hH+iHb((3H+i)}=I+H*i)}>J*5(33H)P*@I*H)P*HI2H)U(MI+H)Q+8IUH)U(LH1H.8~t*IVH-H*H.}=^*~()H-H*^*}{)H-H+b(~4)H-H*H2}>i)}=^*~0)H-HU_+}k)H-H)P*D^*~,)H-HUHV}O_+}s)H0H/H-i}k)}=H-i~X(}=i.8~p*I*H-i8}=H)H1H3H.8~e*H)H+H*i)}F}Db(MH-P*}[)H0i)i)8i4<3i(H.H3i~L~4~<(8}Y)(3H2H.i)}=J.o5(33H5i)}Dm57H-i}`<c)}k)H)H-i}k)}=i~6}v~<(i)i(H-i~X(}=i}S~5~<(8~c*B413H)Q+8IUHBH-i~X(}=i}S~5~<(8~z*H-i(b(~L)H-H9b(~D)H-HC^*~@)H-H=^*~<)H-HU_+}{)H-H+^*}w)H-H7^*}s)H-H0^*}o)H-H/^*}k)H-HUH2H.}>i*}=J.~)}O_+~,)H-H8^*~4)H-H.H8}=J*^*~8)H-P*}/H-i}k)}=8IH)i(b(MH)H*^*@473i)I.H)H=H)P*,H9i)}DJ*C^*,H)i)H)P*(H*C^*(4,3i~<(H3H3i~<(wCI+H)U(}GH3i~<(s}EI2i(I.*h+hH.H1}=U((H0o5)H+H.i)}=J.o5(3H+I.3H.H1}=I/i(I**hH+H.}>J+m5(+hH0i~\\(o5)H*H/}=U((i}2}Di~W(}>i~{)}Di~b)q5)H+H*i)}=J*o5(3H+I*3H*H+oJ+H2}Ei)}Dm54*h*hH.i)}>6*)-(3H+,}RH*i(H*H/}=U((iIqC-i(3I+H-i3b(}k)H)H-i}k)}=i)i(H+H.}=H-i~X(}=i}S~5~<(8~c*I.463H0iRo5+i)I.H-i)^*}s)H-i}Y}x~<(^*}o)H-i2b(}k)H)H-i}k)}=i}Y}x~<(i)i)H-i~X(}=i}S~5~<(8~c*B453H)P*0i)o5(H)P*4H8}>i(r5)3i)I.4)3H-i}`4c)}k)i)I.H)H-i}k)}=i}d}b~>(i)i)H-i~X(}=i}S~5~<(8~c*B423HKH1H3H.8~Z*413H-i1b(}k)i)I.H)H-i}k)}=i~v~/~<(i)i)H-i~X(}=i}S~5~<(8~c*B403H)U(}GI.*hH)P*}Ci)}=J*m5(H*H3H*H3qCJ0i)n5(i)I+H1i)}=I/+h*h*hH+H1}=U((i2}>6,())()3H+i)}>J*H3w5,H)Q+8IUH)U(LH1H+8~t*IVH-H9b(~4)H-HC^*~0)H-H=^*~,)H-HU_+}k)H-HUHV}O_+}s)H-H8^*}{)H-H+H8}=^*~()H)H/H*H-i}k)}=H-i~X(}=8~d*H-i~D(}=H)H1H3H+8~e*H-P*tI.423H0H+i)}=J+o5(33H*H3qH.}Ei)}Dm5.H-i}`>c)}k)H)H-i}k)}=i~0~4~<(i)i(H-i~X(}=i}S~5~<(8~c*B3H)i/^*TH)i)b(Pi(I.4/3i)H+H3i}w~4~<(8}Y)(3H3i+n5)*}R*h*hH0iX}>6*)(,3H1U()J*iUo,hH3i0q5,H*iWo5,H1U(*iZo5,H1U(+iUo5,H1U(,iYo5,H1U(-iWo5,H1U(.iZo5,H1U(/iIw5,i2I.i~z~+~<(I/i/I2i/4+3H1U(*iXo5+H1U(+iIw5+i2I.i~t~+~<(4)3H1U()iUo5*H1U(*iYo5*H1U(+iIw5*i2I.i~w~+~<(3I/i+I2i+3J*q,hi(H*H3i}o~2~<(8}Y)(3H)P*};5(H-H2^*}?H-H/^*};H-H.b(}7H)H-i~`(}=H1H*H*H-i~X(}=i}S~5~<(8~c*I.4+3i}T}S8H3H3i}T}S8wCI2H)U(}GH3i}T}S8s}E3*h*h*h*h*}R*hH0ido5(*hH1U()J*iIn5(H*iWn5(H*i~[)}Di~=(}>i~{)}DiAs5)3H1i)}=I*H3i}S,H3i}S,qJ.Ci)}>I/i(I++h*h*h*hH*H+}=U((J0i2}>6,)**)(3H0id}>6+()()3H2H+i)}=J*s,hH*H1}=U((ifo5+H+i*}=I+i(I*i)4,3H*H2i}g~4~<(8}T)(3H/H+i)}=J+o5(3H.5.3H2i+}>I*H2i*}>I.i)I++hH+H1}=U((8~\\*m,hH*i)}>I*H.i)}>I.H2H+i)}=J+o5)4.33*hH1H+i)}>J5}=J/U()iPo5(H/U((iY}>J/i4s5(i)H/}Gi}TI}Dm5(H5i*}=J6H2n5-i(I4H1H6}=J0I/+hH/U((8~\\*m,hH*i)}>I*H4i)}=I4H/i)}=I/H.i)}>J.5)4/33*h*h*h*h*hH4H5}=i+}=J/H6}>i*}>6,()+*-3H0U()iQo5,H0U((i~[)}Di~=(}>i~{)}DiBq5+4,3H0U((i~L)o5+H0U(*iQo5+4*3H0U((i~L)o5*H0U(*i~M)o5*H0U(,iQn5)4*3H0U((i~^)o5)H0U()i}l)o5)H0U(+iQo5)3H/H2n5-H/H1}=I+i(I.+hH+U((8~\\*m,hH.i)}=I.H+i)}=I+H*i)}>J*5)4/33H.H/}=I+3H+H3w5)H1H+i)}=8~[*J*3I.H3H*H+}=J@w,hH-i~l(}=H)U(}HH1H@8~5*H)Q+8IUH)U(LJ+H1H@8~t*IVH)P*@J:H)P*H}>i)}=I>H)U(MIAH)P*DIDH-P*}KI8H-P*}GI;H-P*}CIEH.,hHBH-i~X(}=i}S~5~<(8~z*H-i}`.c)~L)H-HAb(~D)H-H>^*~@)H-HD^*~<)H-j)_+}s)H-H8^*}o)H-H;^*}k)H-H:^*~4)H-H:H@}=^*~8)H-HU_+}{)H-HUHV}O_+~,)H-P*}/H-i}k)}=8I4,3i(I/*}Ri(H8i+q5(BH;W((J0i~z~x)}FH;i*}=J*U((i~z(}F}Em5+i)H0i~,~T(}FH*U((i]}F}Em5(BH8H;}=i+}>J*W((i~,~T(}FH*i*}=U((i]}F}Em3I<H8H;}=ICHEi}S}S}S}S}KoH+}EIGi(I7H;I.+h*h*hH.HCo,h+h*}RH.J*T((J+i(v,hH+i~{)}DI+H*i)}=4)3H*U()ig}DI0H+iG}DI.H+i}2u,hH.i.}GH0}EI+H*i*}=4)3H*U(*ig}DH0i.}G}EI0H+i}Cq,hH0H.i4}G}EI+H*i+}=4)3H.i:}Gi}S}S~l(}DH*U(+ig}DH0i.}G}E}EI+H*i,}=3J.H*}>H7}=I7i(IH*hH+iTo,hH+iJn5,H+i~[(n5,H+i}S)q5)H-i(^*}[)H+i.}II**}RH+i~{7u,hH-H*i~<)}Eb(}[)HSI2i*4)3H+i4}II0H*ig}Di}S}R}EI*H+i~{~{+u,hH-H*b(}\\)H-H0i~\\)}Eb(}[)HRI2i+4)3H-H*b(}])H-H0ig}Di}S}R}Eb(}\\)H-H+i:}Ii}C}Eb(}[)HQI2i,3I*H2H+ig}Di}S)}Eb((H-i}k)}=H-i}[)}=H*8}x+H-P*}s)i)n,hH-P*}o)J+U((I*H-P*}k)H+i)i)8iH*i~y)}DiHn5-4*3H-P*}k)H-P*}o)i)i)8i4)3H<m5+3H.HCo5(33i)IHHCI.H/I0H8J+H/n5.4)3H7J0I+3H+H/}>ILH/H;}=I6*h*h*hH+H/n5(H+H;}=J/i)}>J*T((J+i(p,hH+ig}D*}RH/i*}>J*U((J2~<J4ihv,hH2iG}D4)3H4ig}D*}RH/i+}>J*U((J2~<J5ihv,hH2i7}D4)3H5ig}DH/i,}>J*U((i/}Di.}G}E3i.}G}E3i.}G}EI+3H*H6}>I*H+iJn5)H+iTo,hH+i~[(n5*H+i}S)q5)H-i(^*}[)H+i.}II/*}RH+i~{7u,hH-H/i~<)}Eb(}[)i*I2HS4)3H+i4}II2H/ig}Di}S}R}EI/H+i~{~{+u,hH-H/b(}\\)H-H2i~\\)}Eb(}[)i+I2HR4)3H-H/b(}])H-H2ig}Di}S}R}Eb(}\\)H-H+i:}Ii}C}Eb(}[)i,I2HQ3H+ig}Di}S)}Eb((H-i}k)}=H-i}[)}=H28}x+H-P*}s)i)n,hH-P*}o)J+U((H-P*}k)H+i)i)8iH6I+i~y)}DiHo5*4,3H-P*}k)H-P*}o)i)i)8i4)3H6I+H<m5*3i(I+4)3H6I+3H+H6H+CI5*}R*h*hH*HLH+CJ2i+u,hH5i)}>I/H2I++hH+m5*H+H/}=I*H+i)}>I+H*T((i(v5(34*3H5P((i}S}T}U}W}K}D5)i,H5i+}=i}O}DJ*H5}>H*H5nCJ+H2i,}>J*q,h+hH+H5}=P*(i}S}T}U}W}K}D5+H+i,}=J+H*q5(33H*H5}=P((i}S}T}U}W}K}D5)3i}S}S}S}S}KI?H-i}S}S}S}S}K^*}OH5I4H24)3H-i~x(}=H5H28}x+i}S}S}S}S}KI?H5I4H2H-P*}OJ+i}S}S}S}S}Kn5(BH-P*}S)I4H+I?H-P*}W)3I/HGH5H28~t*IV*hH/m,hH:I5H>I24)3HUHV}OIVi(I+i(I*+hH*H+H4}=T((i~;}Rr}=I*H/H+i)}=J+o5(3H*H>}=I2H/H:}=I5*hH)P*};J=,hH)P*}7I9H-i(^*}c)H-j}S}S}S}S8_*}[)H9i0}=I+H=i`}?I*+hH-i}[)}=JTH+i,}>P*(JNHNH+P*(}=8/H+i`}=I+H*i`}>J*5(3HTH4H/H4}=8/*h*hH-P*}_)J+H-P*}c)J*8~k*m,hH-i0}=H+H*8~l*H-P*0JNm5*H-P*4I/H-HN^*~P)H-i2b(~L)H-H5^*~8)H-HV_+~,)H-j)_+}s)H-H*^*}o)H-H+^*}k)H-H/^*~T)H-H9U(Xb(~D)H-H9Q+P_+~<)H-H9P*H^*~4)H-H9Q+8_+}{)H-P*}/H-i}k)}=8IH)i(^*};+hH9P*(H9i,}=P*(i)i)8iH9i`}=I9H=i)}>J=5(34)3i(I**hH/i(v,hi)I*i)H/8~<+JI5)H/II3H*8x(3H/,hHIH4H/~x2((3HBP*(H=n,hHB8e3H)P*}7H=i`}?}=J*HAb(XH*H>^*TH*HD^*PH*H5^*LH*H:^*HH*HV_+@H*HU_+8H*H/^*0H*HI^*,H*H/^*(H)H=i)}=^*};3H-P*}[)H+i)i)8i4*3HBH-i~X(}=i}S~5~<(8~z*H-P*}[)H+i)i)8i3H4H/8~k*m,hH-HAb(~<)H-H>^*~8)H-HD^*~4)H-H5^*~0)H-H:^*~,)H-HV_+}{)H-HU_+}s)H-i}S~5~<(^*}o)H-H-i~X(}=^*}k)H-i}k)}=H4H/8~w*4)3i(I+*hH/i(v,hi)I+i)H/8~<+JJ5)H/IJ3H+8x(3H/,hHJH4H/~x2((3H)P*};J*H)P*}3n,hHB8e3H)P*}7H*i`}?}=J+HAb(XH+H>^*TH+HD^*PH+H5^*LH+H:^*HH+HV_+@H+HU_+8H+H/^*0H+HJ^*,H+H/^*(H)H*i)}=^*};3i(IA3HGH6HL8~t*IVH?i}S}S}S}S}Ko,hH?H-P*}S)i)i)8i3HUHV}OIUH2i)}=I>H5i)}=I:H0I/HHm5(34+3i(H@H3i~0~5~<(8}Y)(3i(H+H3i}w~5~<(8}Y)(3H-i3b(}k)H)H-i}k)}=i)i(i(H-i~X(}=i}S~5~<(8~c*B3H-H)H1H3H@8~e*H-P*,I.HEi}S}S}S}S}Kn5*HEH;i)i)8i4*3i)}Dm5(H-i}`:c)}k)i)I.H)H-i}k)}=i)i(i(H-i~X(}=i}S~5~<(8~c*BH)i0^*TH)i)b(PH)H)P*@i)}=^*@4)3H3I.4,3H.H3s5)3H)H)U(LH1H.8~t*H)Q+8}OJU_+8H1i)}>I0H.I*+h*hH*J+m,hi(I+4)3H+i)}>I*H+H0}=U((iIq5)33*hH.H+}>J+H.w5(H)P*};5(H,P*(J*P*~X/5(H*U(~(/i)}>i~{)}Di*s5(H*HUH+~)}P_+}c/3H.H1}=I*H3H.}>I+4)33i(H.H3i}g~5~<(8}Y)(3H)H.i}S0}>J)i(H)H.uCi)}IH.}=^*}?H(H.^*,H(H1^*(H-i~\\)}=L(3}W))*}RK(i8}>J*L(H*H)^*4H*H(^*0*}R+h*hH)m,hi8I)+hH*P*4,hH*H*i0}=8~n*H*U((m5+3H)i)}>J)5(3H*P*4m4+3H)i)}>I)H(U((H(i)}=I(iX}>i~{)}Di2w5)33i(3H*i8}=L(3~h*)/}RK(i8}>J-L(H(H)}=I0*h+hH)H*o,hH-i0}=iHi(H(H*}=U((J,i~=(}>i~{)}DiBqCH,}Ei}Y~7~<(i78}Z)H*i)}=I*H-P*0i)n5)4*33*hH)m5(H(I,H)I/+hi(I**h+hH*H,}=U((iWo,hi)I+H,H*i)}=J*}=H0o5)4*33H,H/}=I0i(I+H.H*i(o}=I.H,H*i)}=J*}=I,H/H*}>J/5)33H+H.}=i0o5(H)iSo,hi)I+4*3H(Q((j~n~X}\\}^~3~I}k~3~n(}XH(i8}=Q((j~l~Z~\\~u}U~c}^}oW}X}WH(iC}=Q((j~L}s~=}U}X}]}g}{W}X}WH(Q(0j~+~\\~=}V}Z}a}o~4~l(}XH(i@}=Q((j~4~Z~<}U}X}]}g}{~L(}X}WH(iK}=Q((j~N}o}\\}]~1~E}c}z~N(}X}W}Wj(zI+4)3i(I+3H-i8}=L(H+3}~)))}R*h*h*h*hH)i)}>6/*+(+++)+3*h*hH(U((iX}>6*)(,3H(U()iUo5+H(U(*iXnI*4+3H(U()iUo5*H(U(*iYn73H(U((iYo5)H(U()iWo5)H(U(*iZo5)H(U(+iUo5)H(U(,iYo5)H(U(-iWo5)H(U(.iZn73H(U((iRn73H*3}D)+}R*hH)m5(H(H)i)}>J+}=U((J,iboH,iUo}Dm,hH+I)3*h*h*hH)i)}>6+(+)+3H(U((i~z)}DiXo5*4)3H(U(*iZ}>6,())()3H(H)i~s~6~<(i78}w+I*3H*3~**)+}R*h+hH*H+n5)H)H+}=H+i)}=I+U((iR}>J,i8s5(i)H,}Gi}|}S,}Dm5(3*hH*i+o,hH*i+q5)H)W((i~K~V(}FH)i*}=U((i~K(}F}E5)4*3H)W((J,H)i*}=J+U((i8}G}Ei~,~V~<)n5)H,i~K~V(}FH+U((i~K(}F}Em5)3i~\\}QI++hH*H+i}s~:~<(}=P*(n,hH+i}o~:~<(}=P*(J-H)H*8~))m5*3H+i8}=J+5(3i(I-i(I,+hH,J+i}s)n5)H+i8}=I,H)H*H+i}W~9~<(}=P*(H+i}[~9~<(}=P*(8}w+m5(3H+i~x~8~<(}=J)P*,I*H)P*(I-3H(H*^*,H(H-^*(3}O)*}RK(iH}>J+L(H+i0}=H)H*8~l**hH+P*0J,,hH+P*4I*4)3H+i<}=H)H*8~o*H+H+P*@J)H+P*D8~l*H+P*,I*H+P*(I,H+P*<H)i)i)8i3H(H,^*(H(H*^*,H+iH}=L(3~.)).}R*hH)P*,J,m5(H)P*(J-U((J.i~w(}>i~{)}Di~a)s5(*h+h*hH*i~(~<~<(}=P*(J+m5(H*i}{~<~<(}=P*(J/U((H.o5(H+H,s5(H-H/H+8~))m5*3H*i4}=J*i}w.o5(3i(I*4)3H)H,H+}>^*,H)H+H-}=^*(H*i~,~<~<(}=U((I+i)I*3H(H+b()H(H*b((3~b))-}RK(i8}>J+L(H+i,}=J,H)H*8}[)i(I*H,i)H+P*0H+P*,J)Ci(H+P*4H)C8}x+H+P*0I-H+P*,I/*hH+P*4J)m5(+hH*i)}=I,H*H-}=J.U((iHn,hH)H,u5*H*i}R}FH)}=I,H.i)}=I)+hH)U((J.iHo,hH*H-}=H.b((H*i)}=I*3H)i)}=I)H,i)}>J,5(34*3H,J*H)o5(3H)I*3H(H*^*0H(H-^*,H(H/^*(H+i8}=L(3~I>)<}RK(i~l(}>J-L(*h*h*h*h*h+hH)J=m5)H)i)}>J)H(}=U((J0iIq5(3H-i8}=H(i)}=J5H=i*}>J2H)H0i~Y(nH)i(o}DJ>C8~q*H-P*<I0H-P*8I4H>m5)i(I)H0,}RH0i)}>I.H4i)}=i(H4U((iWnC-i(3J/H4H/CI6*hH.H0H/CJ.m5(+hH)H6}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H.H)i)}=J)o5(3H.I)3*h*h*hH.H)}>J.,hH)H6}=I7i(I/*h+hH/H7}=U((J1iIw,hH1i~[)}Di~W(}>i~{)}Di~b)q5*3H.H/i)}=J/o5(3H.I/3H6H)i}o~:~<(i>8}w+5)H6H)i~.~:~<(i=8}w+m5+H.H/o5*4+3H6H)i}o~:~<(i>8}w+5.H6H)i~.~:~<(i=8}w+m5*4.3H.H/n5)3H/H7}=U((ien5,3H2i)o5)H5U((J)i~@(oH)iKo}D5)H-j)_+XH-H=^*TH-H(^*PH-i`}=H*iP~x2((H-i}X}e+c)}34*3i)i(i(i}[~2~<(8}Y)(3*hH0m5(+hH3H4}=U((8~^*m5)H0H3i)}=J3o5(3H0I33H-i0}=H3H4}=H0H3}>J/8~q*H-iD}=H-P*0J<H-P*4J:8}[)*}Ri(H-P*D5(BH-P*LI.H-P*HI)H-iP}=i~8~1~<(iT~x2((H-H)H.}=J1^*}3H-H.^*}+H-H)^*|H.,h+hH-H)i)}=J.^*}/*hH)U((J8~<i(v5(H-H)i*}=J.^*}/H)U()ig}DI0H8iG}DI2H8i~[)u,hH2i.}GH0}EI84)3H-H)i+}=J.^*}/H)U(*ig}DH0i.}G}EI0H8i~l)q,hH0H2i4}G}EI84)3H-H)i,}=J.^*}/H2i:}Gi}S}S~l(}DH)U(+ig}DH0i.}G}E}EI83H-H.H)}>H;}=J;^*}7i(I)*h+hH)iTn5)H-iP}=H)}=H)i,}=I)P*(H8o5(3i)4+3H1H.J)o5(33i(3I8H3i)}>I1*hH:m5(H<U((iNo5(H<H:8~[*I?3H1i~{)qH>}DI0H1H3*}Ri(H3m5(Bi(H1H4}=U((ibo5(BH4i(H4H1i~t~5~<(i~j(8}w+C3J)CI@H)H4H)CI6*h*hH8H?}E5(H:m5(H/H:u5(i)I;H6H@i~t~5~<(i~j(8}w+5)H@m5(H6U((i~=(}>i~{)}DiAs5(H@i)}>I)H6i)}=I/+hH)m5*H)i)}>I)H/U((H/i)}=I/i~[)}Di~=(}>i~{)}DiBq5(33i(I;3*hH0m5(H-iP}=H<H:8}[)*h*h*hH-P*P5(H-P*XJ)m5(*}RH-P*TJ/T((J1i(v,hH1i~{)}DI1H/i)}=4)3H/U()ig}DI.H1iG}DI0H1i}2u,hH0i.}GH.}EI1H/i*}=4)3H/U(*ig}DH.i.}G}EI.H1i}Cq,hH.H0i4}G}EI1H/i+}=4)3H0i:}Gi}S}S~l(}DH/U(+ig}DH.i.}G}E}EJ1i}S}S~@(n5)H/i,}=3I0H0H)H/}=J7n5(H7i)}>J.T((J/i(p,hH/ig}D*}RH7i*}>J.U((J)~<J5ihv,hH)iG}D4)3H5ig}D*}RH7i+}>J.U((J2~<J)i~;}Rr,hH2i7}D4)3H)ig}DH7i,}>J.U((i/}Di.}G}E3i.}G}E3i.}G}EJ/i}S}S~@(n5)3H-H/^*TH-H1^*PH.H0}>I9i(I)*}R*h+hH)i,}=I.H-iP}=H)}=P*(I2i|I)*h+hH)m5)H)i~d~1~<(}=H)i,}=I)P*(H2o5(3H.J)i0o5)4*33i(I)+hH)i,}=H-iP}=H)}=P*(I2i}3I)+hi(H)m5+BH)i}[~2~<(}=H)i,}=I)P*(H2o5(3J)i0o5(33i)3H1i}~)n,hH-H0H98~q*H-P*,I9H-P*(I035)3H-iP}=J.H<H:8}[)H-P*PJ)5)H-P*TI2H-P*XI5H.i~8~1~<(iT~x2((H-H5^*}+H-H2^*|H-H2H5}=^*}3H5m5)H-H2i)}=J9^*}/*hH2U((J.~<i(v5(H-H2i*}=J9^*}/H2U()ig}DI0H.iG}DI1H.i~[)u,hH1i.}GH0}EI.4)3H-H2i+}=J9^*}/H2U(*ig}DH0i.}G}EI0H.i~l)q,hH0H1i4}G}EI.4)3H-H2i,}=J9^*}/H1i:}Gi}S}S~l(}DH2U(+ig}DH0i.}G}E}EI.3i(H2H)CI/H-H9H2}>J1^*}7i(I)+hH)iTn5*H-iP}=J2H)}=H)i,}=I)P*(H.o5(3H2i~8~1~<(iT~x2((H-H/H5}=J2^*}3H-H5H1}>J9^*}+H-H/H1}=J0^*|H9m5(i(I5H0I)+hH-H)i)}=J1^*}/*hH)U((J.~<i(v5(H-H)i*}=J1^*}/H)U()ig}DI/H.iG}DI7H.i~[)u,hH7i.}GH/}EI.4)3H-H)i+}=J1^*}/H)U(*ig}DH/i.}G}EI/H.i~l)q,hH/H7i4}G}EI.4)3H-H)i,}=J1^*}/H7i:}Gi}S}S~l(}DH)U(+ig}DH/i.}G}E}EI.3H-H1H)}>H5}=J5^*}7i(I)+hH)iTo,hH-iP}=H)}=H)i,}=I)P*(H.o5)4,33H2H1J)o5(33H-iD}=H0H98~r*H-P*DJ)i}S}S}S}S}Kn5(H-P*HI(H-H-P*L^*\\H-H(^*XH-H3^*TH-H4^*PH-i`}=H*iP~x2((H-i(b(}3H+H-iP}=H,9((i)I3H)H(i)i)8i4,3H;m5(H-iD}=H<H:8~r*H-P*DJ)i}S}S}S}S}Kn5(H-P*HI(H-H-P*L^*\\H-H(^*XH-H@^*TH-H6^*PH-i`}=H*iP~x2((i)I3H-i)b(}3H+H-iP}=H,9((H)H(i)i)8i4+3*}R*h*h*h*hH>,h*hH3m,hi(I)4)3i(I)+hH)H4}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H3H)i)}=J)o5(3H3I)3H4H)i~b~6~<(i98}w+I)H?m5)4,3i(I)*hH3m5(+hH)H4}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H3H)i)}=J)o5(3H3I)3H4H)i~b~6~<(i98}w+I)H?5+H8H:mH)}E}E5)4*3H)H8}Ei)o5)3H>m4*3i*4)3i,3I)H-j)_+XH-H=^*TH-H(^*PH-i`}=H*iP~x2((H-H)b(}4H-i5b(}33H+H-iP}=H,9((i)I34)3H6H)i}o~:~<(i>8}w+m5(H-j)_+XH-H=^*TH-H(^*PH-i`}=H*iP~x2((H-i3b(}3H+H-iP}=H,9((3H-i~l(}=L(H33~7))+}R*hH*,h+h*h*hH)U((J+iIw,hH*i)nJ,5)H+i~>)o5)H)U()i}s)o5)H*i*}>I*H)i*}=I)4*3H*i)}>I*H)i)}=I)4)3H)H*i)}>J+}=U((J-iIq,hH+I*4)3*hH,5(H-i}s)o5(H*J+i*}>J*H)}=U((i~>)o5,4)3H*I+4+3H*5(33i(I+3H(H+^*,H(H)^*(3}t*),}RK(iH}>J+L(H+j}S}S}S}S8_*<i)I.+hH+H-^*D*h*h*h*h*hH*i)u,hH*m5)H)U((I,4+3H)U((J,i~X(o5*H)U()J,iJn5)H,i~X(n5)H)i)}=I)H*i)}>I*i~X(I,4,3H(H+P*D^*0H(H+Q*<_*(4*3H*i*}>I*H)i*}=I)4*3H*i)}>I*H)i)}=I)H,iJo5)H+i0}=H.H-8~_*iJI,H+P*0m5)H(i}S}S}S}S}K^*(H+P*<H.i)i)8i3H+iH}=L(73H+P*<H-n,hH+i<}=80H+P*@I.3H-H.}=H,b((H-i)}=I-4(3(3}]))*}RH(H)P*8J,^*8H(H)~y(+(~y3+(H(H)P*@^*@H(H)P*DJ-^*DH(H)U(Hb(HH(H+H,}=J,^*<i(I(H+,h+hH(H*T((i~;}Rr}=I(H*i)}=I*H+i)}>J+5(33H)i(b(HH)H,^*8H)H(H-}=^*D3}=))}RH(,}R*hH*m,hi(I(4)3i(I(+hH+H(H)}=T((i~;}Rr}=I+H*H(i)}=J(o5(3i(I(+hH(H)U((i~k)s}=I(H)i)}=I)H*i)}>J*5(33H(H+}=-H*3~)3~,1)/}RK(i~l(}>J,L(*h*h*h*h*hH)H*8~h*m,hH*m5,H)i)}>I0H*I+*h+hH+i)}>I.H+H0}=U((J-igoH-iIo}D5)H.J+5(3i(I04-3i)I0H+i*q5,H-i~J(o,hH+I04-3H)H+i*}>J0}=U((J-iI}>J/iFu5)4*3H(H)H*8~y*4,3i)H/}Gi}T}[}S}S,}D5)3H-i~K(n5(H-i~P(n5)H+I0H-iZ}>i~{)}Di-s5)3H.I03H,iP}=H)H08}[)i)H,P*TH,P*PJ+CJ0i(H,P*XH+C}=I.*h*h*h*h+hH.J-H0n,hi(I-4*3H-i)}>J.T((J+i(p,hH+ig}D*}RH-i*}>J.U((J/~<J1ihv,hH/iG}D4)3H1ig}D*}RH-i+}>J.U((J/~<J+ihv,hH/i7}D4)3H+ig}DH-i,}>J.U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*hH+iX}>i2q5(H+i~[~{~{(}Di~=(}>iBq5(H+iQn5(H+i}c0}>i~<(q5(H+i~P~H(}>i3s5)33H-H0}>J-H*s5)3H)H-}=I.i(I+*hH*H-}>J/m5(+hH+H.}=U((iVo5)H/H+i)}=J+o5(3H/I+3H+H.}=I.H/H+}>J/m5)+hH.U((i0}EiSo5+H.H/8~h*5+H.i)}=I.H/i)}>J/5(34)3H-H*H*i~`~2~<(8}Y)(3i(I/3H,H/^*DH,H.^*@*h*h*h*h*h*hH.H/8~h*m,hi(I-*hH*m5(H)i)}>I0H*I++hH+H0}=U((J.igoH.iIo}Dm,hH+i)}>J+5)4*33H*H+q5*H+I-3H,H*H-}>J/^*DH,H)H-}=J.^*@H)I03*hH-m5(i(I+*h+hH+H-o,hH+H0}=H+i)}=I+U((iX}>i~{)}Di2w5)4*33H0H-i~C~:~<(iR8}w+5)3*hH*H-s,hH)H-}=U((iVn5)3H*H/}>I-H*H/q5+H)I03H(P*(H(P*,I*H,i`}=H(i0}=H0H-8~s*H,j)_+XH,H-^*TH,H0^*PH,i,b(}3H,iP}=H*P*89((3H/m,hi(I+4.3H.U((iSo5,H.i)}=J)H/i)}>J*8~h*m5,H,H*^*LH,H)^*HH,i8}=H,i@}=8~n*H,U(9I)H,U(8H,i0}=H,iH}=8~n*m,hH,P*DI+4,3H,P*DI+H,U(0i)}Dm5+H,H,U(1b(RH,H)b(QH,i.b(PH/H+}>I)H+H/s5*H(H,iP}=H.H)8~v*4+3H+H*H*i~p~2~<(8}Y)(3i(H-H*i}W~3~<(8}Y)(3i(H)H/i}g~3~<(8}Y)(3H,P*@I.4)3H/I+3H(H.H+8~y*3H,i~l(}=L(3}<)+}RK(i~L(}>J,L(H(P*(H(P*,I.H,i@}=H(i0}=H*H+8~s*H,j)_+8H,H+^*4H,H*^*0H,H)P*0^*pH,H)Q*(_+hH,i0}=H.P*89((H,i~L(}=L(3~).)4}RK(i8}>J2L(*hH*i+q5(i@H*H*i@wCI4+hH)I/H*J5i*}>I3H*i)}=I6i+I0i*I.*h+h*h*h*h*hH.H6o,hH5H.}>J*m5,H.H/}=J,I)i(I+*h*h*h+hH+H,}=U((ib}>i~{)}Di~r)q5)H3H+i)}=J+o5(3H*I+4)3H+m5.H)U((iY}>i~{)}Di0s5(H0I,H)H+}=U((iVn5)3H*i/s5-H+i)o5-H2i0}=H)H*8~l*H0I,H2P*0m5-3*}R*h+hH,i)o,hH,H/}=H,i)}>J+I,i*}>U((iVo5)4*33H.I,H/4)3H+H.s5*H.H+}>J,m5-H+H/}=3I++h*h*h*hH,i)}>J-H+}=U((J1iI}>6+)*)(3H1ign5(H1iSo5)3H-J,5)4.33*h*h*hH,i*}>6,*(-)-3H+U((J-iXo,hH-i~K(o5.H+U()iUo5.H+U(*i~K(n514.3H+U()iUo5-H+U(*iXn504-3H+U((J-iXo,hH-i~K(o5-H+U()iUo5-H+U(*i~K(o5-H+U(+iUo5-H+U(,i~K(n504-3H+U()iUo5,H+U(*iXo5,H+U(+iUo5,H+U(,iXo5,4/3H+U((iUo5+H+U()iUn5.4+3i~4}`~>(i;i~@~2~<(8}U)(3H+H.H.i~P~2~<(8}Y)(3H,i)u5)3H+H,}=I-*hH1iY}>i~{)}Di0w,hH1i~=(}>i~{)}DiBw5*H-i*}>U((iY}>J-i4s5*i)H-}Gi}TI}Dm5*4)3H-i*}>U((i~](}>i~{)}Di0w5)3H+H,8~s)5*3H0i)}=I0H3i)}>I3H.i)}=J.H4o5(3H5I*H/I)4*3H(H/H.8~x*i@H*H*i@wCI4H*i*s5(33H(H)H*8~x*H2i8}=L(3~?5*2}R*}QK(i}s)}>J+L(H+H*^*TH+H)^*P*hH*m5(H*I,+hH+P*PT((i(v5)H+iH}=H+iP}=8~n*H+P*TI,H+U(Hm5)H,5(33*}R*hH*H,u5(H)H*8~h*5(H)H*H,}>J28~h*m5(H+P*PI.H+i~T(}=H(i0}=H)H28~s*H)4)3i(I2H*I,H)I.i)3I3H,i)}=I*+h*hH*i)n,hi(I-4)3H*H.}=H*i)}>J-I*i*}>U((iVn5)33H+i@}=H.H-8~l**h*hH+P*@5(i(I*H.I-*h*h*h*h*hH,m5(*h+hH*H.}=U((ib}>i~{)}Di~r)q5)H,H*i)}=J*o5(3H,I*3H,H*}>I/H*H.}=I-*hH*,hi(I)*h+hH)H.}=U((iX}>J4i~{)}Di2w5)j~{~{~{~{7H5j2}QH4~)j~{)}V}OJ5H5j~{~{~{~{7}-CI5H*H)i)}=J)o5(3H5}zI13H/5+H*m5)H.U((iXo5*i(I/4,3H/5*3i(I*3H+i8}=H.H*8~t)H+P*8m5*i(I/4)3H-i)}=i(H-U((i~X(nCI0H/i)}>I*3H*H/H0CJ*m5*H0H-H0CI-i(I)*h+hH)H-}=U((iVo5)H*H)i)}=J)o5(3H*I)3H)m5*H)H-}=I-*hH*H)}>J*m,hi(I*4)3i(I/*h+hH-H/}=U((J0iVo,hH0ib}>i~{)}Di~r)q5*3H*H/i)}=J/o5(3H*I/3H/,hH-H/}=J0H-H0i)}>U((iVnJ0CI-H*H/i(H0C}>I*3H,H*}>I/H*H,s5*H/I,3H+iX}=H(i0}=H.H,8~s*H(P*(H(P*,I0H+Q+XI5H+Q+`I6H+H)^*}k)H+H1^*}g)H+i+b(}c)H+H+U(xb(}[)H+H+~y(+h~y3+}KH+H5H6H*C_+}CH+H5_+};H+j)_+}3H+H,^*}/H+H.^*}+H+i~T(}=H0P*89((4+3H(P*(H(P*,I/H+i~d(}=H(i0}=H.H,8~s*i(I*H+i(^*}k)H+H1^*}g)H+i+b(}c)H+j)_+}3H+H,^*}/H+H.^*}+H+i~T(}=H/P*89((4*3i(H/H,i~0~3~<(8}Y)(3H,I*H.I-3H+i0}=H-*}R+hi(H*J.m5)BH.i)}>J*H-}=U((iVn5(3H*i)}=3J,8~l**h*h*h*hH+P*0J)m,hi(I*+hH,H*i}s~7~<(}=P*(n,hH*i}o~7~<(}=P*(H-H,8~))m5+3H*i4}=J*i@o5(3H,,hH-U((iLn5+3H(H-H,8~u*4+3H+P*4I*H(H3H28~y*H(P*(H(P*,I/H+i~d(}=H(i0}=H-H,8~s*H+H*^*}k)H+H)^*}g)H+i2b(}c)H+j)_+}3H+H,^*}/H+H-^*}+H+i~T(}=H/P*89((4+3H(P*(H(P*,I.H+i~d(}=H(i0}=H-H,8~s*H+H*i}k~7~<(}=U((b(}d)H+i/b(}c)H+j)_+}3H+H,^*}/H+H-^*}+H+i~T(}=H.P*89((4)3*hH,i)}>J)m5(i)I**}R+hH*i)}>H*H-}=U((ib}>i~{)}Di~r)q5)BH.H*i)}=J*o5(3H)3J.m5(H)H.}>I/H-i)}=H.}=I0j(I5i(I*+hH*H-}=i)}=U((iX}>J1i~{)}Di1s5)j~{~{~{~{7H5j2}QH1~)j~{)}V}OJ6H6j~{~{~{~{7}-CI5H.H*i)}=J*o5(3H6j}S*}-5(H)H.o,hH0U((i~[)}Di~=(}>i~{)}DiAs5)3H(P*(H(P*,I*H+i~d(}=H(i0}=H-H,H/}>J,8~s*H+H5d(}d)H+i-b(}c)H+j)_+}3H+H,^*}/H+H-^*}+H+i~T(}=H*P*89((H(H0H/8~u*4)3H(P*(H(P*,I*H+i~d(}=H(i0}=H-H,8~s*H+j)_+}3H+H,^*}/H+H-^*}+H+i}`2c)}c)H+i~T(}=H*P*89((3H(H3H28~y*3H+i}s)}=L(3~J))/}RK(i~\\(}>J+L(H+H*^*<H+H)^*8H(i0}=I.H+iP}=I/*h+h*hH+i0}=H+i8}=8~n*H+U(0m5(H*H+P*<J-}>I,H*H-q5*H+U(1I*H(P*(H(P*,I1H/H.H)H,8~s*H+H*b(yH+i-b(xH+j)_+HH+H,^*DH+H)^*@H+i@}=H1P*89((H+P*8I)H-I*4)33H+i~\\(}=L(73i(H,H*i}w~3~<(8}Y)(3}x)).}RK(iX}>J+L(H(P*0J.,hH.i`}?I/H(P*,J-i0}=I,H+i0}=I0+hH0H,i0}=iP~x2((H+H*^*,H+H)^*(H+H,i,}>P*(H,P*(8~w*H,i`}=I,H/i`}>J/5(3H(i(^*0+hH-P*(H-i,}=P*(i)i)8iH-i`}=I-H.i)}>J.5(33H+iX}=L(3~3,),}R*h*h*h*h*h*hH*m,hi(I*i)I,4)3i)H*8~<+J,m5-H*,hH,H)H*~x2((3i(I)*h+h*hH)H,}=T((J+i(p5(H+iX}>i~{)}Di2q5(H+i~[(}Di~=(}>i~{)}DiBq5(H)i)}=J+H*w5*H)i}R}FH*}=I-H+H,}=I++h*h*hH+T((J.i(p5(H.iX}>i~{)}Di2q5(H.i~[(}Di~=(}>i~{)}DiAs5)3H)H,}=H.b((H)i)}=I)3H+i)}=I+H-i)}>J-5(34*3H*H)i)}=J)o5(3H*I)3*hH)i-q,hH)I+4)3H,H)i-}>J+}=i-i~+~J~<(i-8}w+m5*3H+J)5)3i(I+4)3i(I+H,H)i~\\~D~<(i~5*8}w+m5)3i)I-4)3H,H)i}l~G~<(i~V)8}w+,hi+I-4)3i)I-*hH)i+q5(H,H)i+}>J+}=J.W((i~5~h(}FH.i*}=U((iX}F}E5(i+I-H)i0p,hH+I)4)3H)i0}>J)H+H)H,}=i-i~+~J~<(i-8}w+CI)3i(I.+hH.J+i~P(n,hi,I-4*3H+i4}=I.H,H)H+i~T~I~<(}=P*(H+i~X~I~<(}=P*(8}w+m5(3H+i~P~I~<(}=U((I+3H*H,i)i)8iH(H-b()H(H+b((73i)8x(3}=)*}RH(U(@H(i(b(@m,hH(8}V+H(P*0I,*hH(P*4m,hH,I+4)3H(P*(H,n,hH(803H(H,i)}=J+^*0H(P*,H,}=iHb((3H(H+^*83H(H)H*8}U+3c))}RH(8}V+H(P*0J)H(P*(n,hH(803H(i(^*4H(H)i)}=^*0H(P*,H)}=i2b((3}g)),}R*h*}RH(P*(H(P*0J+}>H*q,hH(H+H*i)i)8mH(P*0I+H(P*,4)3H*m5)H(P*,3I.H(P*<I,+hH+H.}=H)U((J-b((H,H-i~k)s}=H-~<i~;}Rr}=I,H)i)}=I)H+i)}=I+H*i)}>J*5(3H(H,^*<3H(H+^*03}e*)-}RH(P*<I,H(i(^*<*h*hH,m5(*hH(P*4J)m,hH(P*0I)H(P*8I+4)3H(H)H,}=i)}=J)^*4H)i~L(q5)H(P*8J+i)}>J*H(P*0J)q,hH(P*,H*}=i2b((4)3H*H)i~T~/~<(8}T)(3H(H,^*4H)H+u5)H(P*,J*H+}=U((J-iMoH-i~W(o}D5(H(P*(H)n,hH(80H(P*,I*H(P*4I,3H*H+}=I*H)H+}>J+,hH*i)}=H*H+~x2((3H(H,i)}=^*4H(H)i)}=^*0H*iHb((373H+H)i~d~/~<(8}T)(3}`*).}RH(P*<J.H)s,hH(P*8H)i<}?}=H*i~{)}DJ0i*}G}=P*(J/H(P*0J-q,hH(P*,J*H/i4}?}=J1P*,I2H1H-^*,H(P*(H-n,hH(8bH(P*<I.H(P*,I*3H(H-i)}=^*0H*H-i4}?}=J*H+c)0H*H2^*,H*H,^*(H)H.q,hH0i*}GI*H(P*8H)i<}?}=I(+h*hH*i8o,hH(H*}=J)P*(H/o5)H)H-^*(4)3H-73H*i,}=I*4(3(3H)H.i~t~0~<(8}T)(3H/H-i~D~0~<(8}T)(3H)H.i~d~0~<(8}T)(3~Q4)4}RK(i~L(}>J.L(H*i)}GI0*h*h*h*h*h*h*h*h+hH-H0o,hH)H-}=H-i*}=I-W)(i}S}S*o5)4*33H*i*w,hH*i)}=I2H)I-+hH-i*}=I/H-W)(i}U}S*n,hH/W)(i~{}T*s5+3H/I-H2i)}>J2i+w5(33H,,hH+H,i(8~2*m5)3i)I-i(I/*h*h*}RH*m,hi*I2i(4)3i*H*i)}GJ08~<+J2m5)H0,hH2H)H0~x2((3H*3I)H,,hi)H,8~<+J-m5*H,,hH-H+H,~x2((3H,I/3H(H,^*<H(H-^*8H(H/^*4H(H*^*0H(H2^*,H(H)^*(4+3i*8x(3i)8x(3H*i}|~Q}}~Q(s,hi(I24/3*hH*i)}=J0i4}?J/m,hi,I-i(I04)3i,I2i,H/8~<+J-m5/3H-i(c)0H-j(_*(H.j,_*HH.H-^*<H.H0^*8H.j)_*@H.iD}=J78hH.P*HJ-~y4((((((((((((((((~y3*(H-i(^*8H.i)^*LH.H,^*TH.H+^*PH*,hH)H*i)}GJ2}=I8i(I/i(I0+hH0I4H.P*LJ5i)}>I1H3J-i)}=I3*h*h*h*h*h*h*h*h*hH)W)(J0i}S}S*}>6+)*(+3H.i8}=H1i(i*H/Ci}U}S*H,H.P*T}>8}W+BH.i0}=H.iP}=8}Y+4.3H*H-u5*i*I-+hi)I0H-H2n5/H)H-}=H-i*}=I-W)(J6i}U}S*w5(3H6~=i(p5.H5m5+H.P*HH1i<}?}=P*8I0H.i}T}S*c)\\H.H6c)ZH.i}S}S*c)XH.iX}=I-i(I/+hH.ih}>H/}=H.i8}=H0i+H-W)(i(8}W+^*(H-i*}=I-H/i,}=J/i4o5(3H.P*lI/H.P*hI5H.P*LJ1H.P*Dn,hH78h3H.P*HH1i<}?}=J-H0^*8H-H/^*4H-H/^*0H-H/^*,H-H5^*(i)I/H.H1i)}=^*L4-3i(I0H4i)}D5-i)H1H1i)uCJ-H5s5-H.H-^*L4-3*hH0i~{}T*u,hH/i(I/m5)4-3H.i8}=H1i)H0i(8}W+B4,3i(I-H.i8}=H1i+H0i(8}W+I/+hH.ih}>H-}=H/^*(H-i,}=J-i8o5(3H.H.~y(*h~y3+XH1H.P*LJ-w5*H.P*HH1i<}?}=J-H.~y(+X~y3*(H-H1^*8i(I/4+3H3H*H*i}{~0~<(8}Y)(3H1i(i~T~0~<(8}T)(3H1H-i~4~0~<(8}T)(3H4I03H2i*}>I2H)i*}=J)H8o5(3H.P*HI-3H.P*<I0H.P*8H.P*@I*H.P*DH-i,i<8ii(I-*hH*m,hi*I)i(I/4)3i*H*J/i)}GJ38~<+J)m5*3*hH,m,hi)I34)3i)H,J-8~<+J3m5+3H.i(^*LH.H3^*HH.H-^*DH.i(^*@H.H)^*<H.H/^*8H*m5+H0P*,J-,hH.iD}=I/+hH*H-u5.H0H-i4}?}=J)W)0I3H.P*@J-H.P*8n,hH.i8}=8f3H.P*<H-i)}G}=H3c)(H.H-i)}=^*@H)W)0i}U}S*n,hH,H)P*(J-q50H.H,H-}>^*lH.H+H-}=^*hH.H.ih}>8}Y+H/H.P*(H.P*,i)8~4*H.P*LJ-H.P*Dn,hH/803H.P*HH-}=i(b((H.H-i)}=^*L3H)P*,J-5(33H(H.Q*H_*8H(H.~y(*8~y3*(H0i,i48i3H.i~L(}=L(73i*8x(3i)8x(3i(i(i}[~1~<(8}T)(3H-H*i}k~1~<(8}T)(3H-H,H,i}{~1~<(8}Y)(3H28x(3}@)+}RH)P*(I,*hH)P*,J+m5(+hH*H,}=U((m5)H+H*i)}=J*o5(3H+I*3H)i(H+H*i}R}F}=H*H+nJ+C^*,H)i)H*H,}=i)}=H+C^*(H(H*^*,H(H,^*(3}5))}RK(i8}>J+L(H*i.u,hi.H*i~,~/~<(8}T)(3H+i0}=H)P*};H)P*}?8}\\+H+P*4I*H(H+P*0J)i}Y}x~<(H)C^*(H(H*i)H)C^*,H+i8}=L(3}n,)/}R*hH(P*0J0i.s,hH0i/}>I1H(P*,J2i~l(}=I3*h*}R*h+hH*H.H2}=J/i,}=P*(n,hH/P*(H)H*8~))m5*3H-i)}=I-H.i8}=J.i~l(o5(3i(I.*h*h*hH0i/}>6*(*)3H0I-i(4+3+hH1i)}IJ/H.}=J-H.H3H-i,}G}=J-P*(H)H-P*,J.H*H*H.sC8~))J-H.H*}>H-Ci(pCI.H1H/}>J1i)s5(33H3H.i,}G}=J-P*(H)H-P*,J/H*H*H/sC8~))J-H/H*}>H-CiG}IH.}=i/}=I-3*hH-H0w5(H2H-i,}G}=J/P*,H*o5(H/P*(H)H*8~))m5*3H-H0s5+H-H0q3I/H(P*(H0n,}RH(8gH(P*,-H23H-i,}G}=I.*hH/m5(H0H-}>i,}GJ-m5(H.i8}=H.H-~x2((3H.H,^*4H.H+^*0H.H*^*,H.H)^*(H(H0i)}=^*073H/H,^*4H/H+^*073i~4}`~>(i;i}o~.~<(8}U)(3K(iH}>J(L(H(H0^*4H(H-^*0H(H(i4}=~)j}S}S}S}S8}W_+@H(H(i0}=~)j}S}S}S}S8}W_+8i~v}t~<(H(i8}=i~(~.~<(8}U)(3}S))+}RK(iX}>J+L(H+i}k~,~<(~y(*(~y3*HH+i}[~,~<(~y(*(~y3*8*h+hH*H+i0}=H-}=J,i4}=P*(n,hH,i0}=P*(J,H)H*8~))m5*3H-i0}=J-iHo5(3i(I,3H(H*^*,H(H,^*(H+iX}=L(3}0),}R*hH)U(`5(H)P*,J*H(P*0o5(H(P*4I,H)P*0H)P*(H(P*,H*8~))H)P*4J)H(P*8o5(5(H,H)8~))mI+3H(P*(H+b((3}d+)-}RK(i8}>J+L(i)i}S88~<+J-,hH+i(^*4H+H-^*0H+i}S8^*,*hH*m5(H)H*i,}G}=I/+hH+P*4J*H+P*,n,hH+i,}=803H+P*0H*}=i~W(b((H+H*i)}=^*4H+i,}=J,H)P*(J*H*H)P*,}=8/H,i~<~/~<(i~>~/~<(8/H)P*4J-,hH)P*0I*H+P*4I,+hH*U((J.iJoH.i~X(o}Dm,hH+P*,H,n,hH+i,}=803H+P*0H,}=i~X(b((H+H,i)}=J,^*43H+P*,H,n,hH+i,}=803H*i)}=I*H+P*0H,}=H.b((H+H,i)}=J,^*4H-i)}>J-5(33H+i,}=J*i~>~/~<(i~A~/~<(8/H)i8}=J)H/o5(3H+P*4J,H+P*,o5(H*803H(H+Q*,_*(H+P*0H,}=i2b((H(H,i)}=^*0H+i8}=L(73i)8x(3}[)))}RK(iX}>J.L(H.H-^*,H.H,^*(i(I-H(H)s,hH.i0}=J(H)H*H+8}u+H.i*^*TH.i+^*LH.H.^*PH.H(^*HH.i<}=J(i~<}Y~<(H.iH}=8uiBH(8~H)I-H.P*0H.P*4i)i)8i3H.iX}=L(H-3}O))}RH(H)U(sb(wH(H)U(rJ*b(vH(H)P*hc)tH(H)~y(+X~y3+XH(H)~y(+H~y3+HH(H)~y(+8~y3+8H(H)~y(+(~y3+(H(j)H)Y(q}Yj(H)U(pC_+hH(H*H)P*li)}G}Ei*}>^*p3r))}RH)P*|H)P*}3i(H)P*}7J+Ci(H*Ci(H+CH)P*}+CJ*,hH*8}r+I)H(i*b(wH(H)^*(73H(H)8}`+3~l))-}RK(i8}>J,L(*hH(Q+0H(Q+(}WH)Q+0H)Q+(}Wz5(H(U(vH)U(vo5(H(Q+`H)Q+`z5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I+H-5(H,i0}=H(8}d+H,U(1I*H,U(0H,H)8}d+H,U((I(,hH(H*H,U()n}DI+4)3H(i)}FI+3H,i8}=L(H+i)}D3~E,++}N7}Q,}RH(Q+8J/H(H)i+}G}=Q+(J.H)i)}FJ?i1}GH*i~{)}Di+}G}=Q+~d}ii}V}VI0*hH.H(Q+XJ.}VJ3x5(H0x5(H(Q+@H3}MJ1}zJ>i+}GJ=Q+~d}qi}VH)i1}GH=}=Q+~d}iiH/}V}WH=Q+~d}aiH.}V}WI3H*i/}DI@H1j`}VI4H(Q+0H(Q+(}WI5j)H*~)}YI6H>i/}Di}S}Sh}>I*H>i.}Gi}S}~~=(}=I)H(Q+PJ7H=Q+~d}ui}VI8H(Q+HJ9H=Q+~d}yi}VI:H(H?i+}G}=Q+(I;H0I/+hH5j)H/}MJ.}zi`}DH@}E~)J2}Yj)H.}YJ<}Wj}R}X}VH6}WI1H3I.H;j}QH2}\\}VJ2H:}Vj(z,hH)~y(,HJ,H1~y:H+~y5()*+,-.//.-,+*)(J+~yvH)~y(,(J-~y~M)H+~yyH,~yvH)~y(,8J,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H9}VH.}WI.3H/j)}PH/}VI/H0j(H<H2H8}Vj(z,}QH*H1H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ+H1~y:H+~y5()*+,-.//.-,+*)(J,~yvH)~y(,(~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH7}VH.}W-H.3H2}VxC}XI0H/j(z5(33H03_*)}Q)}RH)Q+hJ*x,}Ri(-H)H)U(vH*}M}zJ+8}c+j(z3I)H(H+b()H(H)b((3~+-+2}Q,}R*}NH)ig}DI5H(U(vI6*}RH)i~{~{+}Di}SHw,hH)i}S~\\+}Di4}Ii)}>J4i,w,hH(H)8}g+i~{)}D73H5~)I.H4i)}=4)3i-i.H(Q+PJ*H(Q+HJ,}VJ-H(Q+XJ0}WH5~)J.}[j*}Yj,}VH*H,}XH.}[j)}Yj*}V}WJ,H(Q+@H*H-}X}WH0}WH.}[j)}V}WJ*}zH*j.}-CH,j.yC3I4H(Q+8J1j)H.}YJ0}VI-*h*}R*hj)H)i.}Iig}D~)J,}YJ*H(H6i)}FJ7i)}Di+}G}=Q+(}Vj(z,hi-i.H(Q+PJ+H(Q+HJ/}VJ2H(Q+XJ3}WH,}[j*}Yj,}VH+H/}XH,}[j)}Yj*}V}WJ/H(Q+@H+H2}X}WH3}WH,}[j)}V}WJ+}zH+j.}-CH/j.yCI5i(I)H-j(z5+H5i.o5+4)3H-x5(i(4)3i~{~{+H(W)ti)}=J)H)i~{~{+wC3I)i.I53H(H)c)tH(H7i)}Db(vH(H(P*pi)}=J)i}RH)C^*pH(H(Q+(J+H*j}R}XJ/}VH+H*H0}WJ-}XH6i)}DJ)C_+(H(H(Q+0J+H-}XH+H/}VH)C_+0H(H-j}R}XJ+H(Q+X}VH*j(H4i-nJ6C}W_+XH(j(j}S*H,}YH*j0}[H)CH0j0}[j}S*H.}YH)C}VH4C_+hH(H(i@}=H1~y:~y}*+()H+~y:J8~yvH4i-}GJ4~y(,}s}[iH*~y:J9~yv~yx~y3+8H(H(~y(+HH8~yvH4~y(,~,}[iH9~yv~yx~y3+HH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H6CH-}Wj}R}X}V_+`H53}^)))}RK(i~L(}>J+L(H+H)Q+X_+XH+H)~y(+H~y3+HH+H)~y(+8~y3+8H+H)~y(+(~y3+(H+H)~y(+`~y3+`H+H)P*p^*pH+H)W)tc)tH+H)U(vb(vH+H)U(wb(wH+H*8}e+BH(H+i~L(~x2((H+i~L(}=L(3~a)*,}R)}QH(j(_+hH(H(U(vJ+i)}FJ,b(vH(H(P*pi)}=J*i}RH*C^*pH(i~{~{+H(W)ti)}=J*H*i~{~{+wCc)tH(H+H)8}h+i.I**h*h*hH)i}S~\\+}DJ-i4}Ii-}>6*()*3H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH+C}V_+`i.73i(I*H(i(c)tH(j)H)i.}IJ+i/}DH)i`}D}EH+ig}DH-i}S~<)nC~)}YJ.H(Q+8}X_+8H(H,i+}G}=J(H(Q+(H.}X_+(3H*3~h**.}R*}QH*ig}DI,H*i~{~{+}DJ+i.}IJ0ig}DI-*h*h*h*h*h*h*h*hH+i4}IJ+i)}>6./()*+-,3i*I+4-3i+I+4,3i,I+i)I/i}RI.4,3H(j)H*i`}DJ+i.i*H0i/}DH*i/}DsJ*C}E~)}Yj)H,~)}Y}XJ1H(Q+X}X_+XH(j)i-i+H*CH+}E~)}Yj)H-~)}Y}XJ2H(Q+P}X_+PH(H)i+}G}=J(H(Q+(H1}XH2}X_+(373H(j)H-~)}Yj)H,~)}Y}XJ1H(Q+8}X_+8H(H)i+}G}=J(H(Q+(H1}X_+(733H(j)H,~)}YJ1H(Q+8}X_+8H(H)i+}G}=J)H)Q+(H1}XJ2_+(H(i8}=H.i+}G}=H+i+}G}=J*j)H-~)}YJ1H*Q+(}X_+(H)H1H2}X_+(H(H(Q+HH1j(H/C}X_+H3}g**1}Q*}RK(i8}>J2i~(~b~<(W)(c)4H2i}{~b~<(P*(^*0H(Q+PJ)H(Q+HJ+}VI,H+H)j}R}X}VI-H)H+j}R}X}VI+H(Q+0I.H(Q+8I/H(Q+@I0H(Q+XI1H2i0}=I2i(I(+hH1I)*h*h*h*h*h*hH(H2}=U((J3i)}>6-)*+,-(3H/I)4,3H0I)4+3H-I)4*3H+I)4)3H,I)3H)j(z,hH3i2}Gi~,~W~=(}=I3+hH*H3i}S,i(H.H)}MJ*}[j)}VxC}=H*}zi+}G}=Q+(}XI*H)j)}PH)}VJ)j(z5(33H(i)}=J(i.o5(3H*3~B)*,}Q*}Rj(j}\\}]}q~u}}~Q}\\~g}KH(U(vJ-CI)H(Q+`J*j(z,hH(Q+XI++hH)i*i(H*}MJ)j/})J.CH+H(H.i+}G}=Q+(}VJ,j(zH,}MH)})}D}Ei+}GQ+~,}^j}XI)H*j)}PH*}VJ*j(z5(33*hH(Q+hJ*x5(H(Q+8H(H-i+}G}=Q+(H-i)}Fi1}GH*}M}zJ(i+}G}=Q+~d}ii}V}Vx5(H(i/}Di+}GQ+~l~ViH)}XI)3H)3~N+++}R-}Q)}NK(i~\\(}>J)L(H(i(8}m+H(Q+8J-j~{}T}S}S}S}S}S}S}R}VJ,j(z,h+hH)H,}MJ-d(pH)i7^*4H)H)i~D(}=^*0H(i)i)H-}zi~_}p~<(H)i0}=8}o+H,j)}PH,}VJ,j(z5(3H(Q+8I-3H(U(rI*H(Q+(I.H(Q+0I/H(~y(+@I1H(Q+PI0H)H(Q+XJ,_+`H)H0_+XH)H1~y3+HH)H-_+@H)H/_+8H)H._+0H)H*b(k*hH,H.H/H*C}VJ-x5(H)H-}M}zJ+b(lH,H+i+}GQ+~d}ai}VH)i0}=H+H*8~A)J-}VJ.j(z,hH)H.}MJ.d(mH)i7^*|H)i7^*tH)H)i~@(}=^*xH)H)i~A(}=^*pH(i)i)H.}zi~p}`~<(H)i~D(}=8}o+3H-H,j}R}X}VJ,x5(H)H,}Md(nH)H*i)}Fb(oH)i6^*}/H)i7^*|H)i6^*tH)H)i~?(}=^*}+H)H)i~B(}=^*xH)H)i~C(}=^*pH(i*i)H+i~,}r~<(H)i~D(}=8}o+3H)i~\\(}=L(3}}))*}RK(i8}>J)L(H(P*hi}S}S,w,hH(i~{~{+^*hH)i)^*4H)i}k}`~=(^*0H(i-i(H(i~p}_~<(H)i0}=8}o+3H(P*lJ*i}S}g~g~X+w,hH)i)^*4H)i}o}`~=(^*0H(i.i(H(i~B}_~<(H)i0}=8}o+H(P*lI*3H(i~{}f~g~X+H*H*i~{}f~g~X+wCi)H*C^*lH)i8}=L(3}V+*/}R+}QK(ih}=J*L(*h*hH)m,hH(Q+Xx5)3H*i}S*c)8H*i8}=I/+hH*H+J0H/}=U((J+b(?*hH(H+i+}G}=Q+(J2H(Q+X}VJ1}NJ3j)}+,hH)5)H1j(z5)i)I-i(I.H**}RH+,hi)I,i(4)3i)I,i(H(Q+8H2}V}Nj1|5(Bi~\\}_~=(I,i}_}w~<(I-iII.i53J+^*DH*H,^*@H*H.^*LH*H-^*HH*i*^*dH*i*^*\\H*i6^*TH*H*iH}=^*`H*H*i@}=^*XH*H*i?}=^*PH(i)i(H+i}X}Y~<(H*iP}=8}o+4)3H*H3f*HH*i)^*\\H*i6^*TH*H*iH}=^*XH*H*i?}=^*PH(i)i)H1}L}zig}Fi~K}o~<(H*iP}=8}o+3i)I+H0i)}Dm5(34)3H(i)i(i(i~i}_~=(iM8}o+3H*ih}>L(3}~-*/}R1}QK(iH}>J)L(*hH(Q+`J2x5(H(U(sH)i}S*c)0H(Q+PH(Q+Hj}R}X}VI6H)i@}=I-H)i0}=I.H(Q+XI7i)}DI/+h*hH*i)}=I,H(H*H.}=U((J*i+}G}=Q+(J3H7}VJ1x,hi)I*H,i*n5)4*3H)i)c)@H1j}S}S}S}S}S}S}S}S}Rj~{)H*CJ4}VJ5j)}PH5j}R}X}VI8H3H6}VH4}VI3H1}Mj/}VI4i(I*+hj(H8j(H*J+H-}=U((J*~)}P}XH3}VH5xCH2}VI1H*,}RH1}L}zig}F-H1}M}z3I**hH1x5(H/m,hH4j,z5)H*i/}Di/}>i}Ls5)3j)H*~)}YH0}WI03i)I*H+i)}Dm5(3H,i*o5)33H(H0_+`H2H0j}R}X}VJ0x5(+hH)H0}MJ1d(7H)i>^*,H)i~{}_~=(^*(H)i*^*DH)i7^*<H)H)^*@H)H)i7}=^*8H(i+H1}zi~G}c~<(H)i8}=8}q+H0j)}PH0}VJ0j(z5(33*hH(U(pi)o5(H)H(U(qJ*b(7H(Q+8I2H(Q+(I0H(Q+0I1H)H(U(rJ+b((*hH*i+}Ii/}Di*i-H+Cn,hH0H1H+CH2}Vi0i`H+CH*}=~)}[j)}Vx5)j)i`i0H+CH*}=~)}Yj)H*~)}Y}WH0H1}W}Vj(z5)4*3H)i6^*DH)i7^*<H)H)^*@H)H)i7}=^*8H(i,i)H*i~V}r~<(H)i8}=8}o+4)3H(i(b(pH)i7^*<H)H)i7}=^*8H(i,H*i}t}`~<(H)i8}=8}q+3H)iH}=L(3m(i;H)H*H+H,H-8~F)I*H(P*}+J)H(P*xn,hH(i~L(}=8c3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3m(i:H)i(H(H*H+8~F)I*H(P*}+J)H(P*xn,hH(i~L(}=8c3H(H)i)}=^*}+H(P*|H)i*}G}=H*^*(3m(i;H)i)H*H+H,8~F)I*H(P*}7J)H(P*}/n,hH(i~X(}=8c3H(H)i)}=^*}7H(P*}3H)i*}G}=H*^*(3}m))+}RK(iX}>J)L(H)H(^*0H)i8i3H(P*(J(U(YJ*i;nJ+C^*8H)i}~}`~=(i}s}`~=(H+C^*4H)i8^*TH)i*^*LH)H)i0}=^*PH)H)i4}=^*HH)i<}=J+i~,}c~<(H)iH}=8vH*H+8~H)J*H(U(Xb(XH*H(P*T^*TH)iX}=L(H*3i))}RH)i1s,hH(H)i2}A8}s+3H(P*}KJ*i~s(u,hH(H*}=H)i2}CiX}Eb((H(H(P*}Ki)}=^*}K33e))}RH)i1s,hH(H)i2}A8}t+3H(P*(J*i1u,hH(H*i)}=^*(H(H*}=H)i2}CiX}Eb(,33}X)))}RK(iX}>J,L(H,H+^*4H,H*^*0H,H)^*,H,H)i)oJ)^*<H,i~6~J~<(i)H)C^*8H,i*^*TH,i*^*LH,i)^*DH,H,i8}=^*PH,H,i0}=^*HH,H,i,}=^*@H(i}j}Z~<(H,i@}=8vH,iX}=L(3~7-)2}RK(iX}>J+L(H+H*^*HH+H)^*DH+i4}=H+iD}=8FH+j}S}S}S}S8_*LH+i(^*TH+P*4J)i)H)CJ*H+P*8i(H)CJ)}=I1*hH)m5(i}+I2i)I3+h*h*h*hH*T((J)i(p,hH*U()ig}DI-H)iG}DI,H)i}2s5)H,i.}GH-}EI)H*i*}=I*4*3H*i)}=I*H)i~{)}DI)i)I/i)I-4*3H*U(*ig}DH-i.}G}EI-H)i}Cq,hH-H,i4}G}EI)H*i+}=I*4)3H*U(+I)H*i,}=I*H,i:}Gi}S}S~l(}DH)ig}DH-i.}G}E}EJ)i}S}S~@(n5+3i)I-H)i}S)q,hi)I/4)3i*I-i(I/H)i}S8q5(i+i,H)i}S}S,qCI-3H+P*LH.J,}>H-q,hH+iL}=H,H-i)i)8mH+P*PI3H+P*TI,3H,H3}=I,*hH/m,hH)ig}Di}S}R}EI/H)i.}II0H)i}S8q,hH,H/b()H,H0i~<)}Eb((4*3H)i4}II4H0ig}Di}S}R}EI0H)i~{~{+u,hH,H/b(*H,H0b()H,H4i~\\)}Eb((4*3H,H/b(+H,H0b(*H,H4ig}Di}S}R}Eb()H,H)i:}Ii}C}Eb((4)3H,H)b((3H+H-H.}=J.^*TH2i)}=J2m5)H*H1o5(3H1I*3i(i+H*H1nJ.CJ)H+P*LH+P*TJ*}>s,hH+iL}=H*H)i)i)8mH+P*TI*3H.m,hH+P*PH*}=J.i~*~X(c((H.iVb(*3H(H+Q*L_*(H(H)H*}=J(^*0H+H(^*TH+iX}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H+i)}=I+H,i)}>I,H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3~A0)1}RK(i8}>J-L(*h*hH*i(p5(H*m,hH-i(^*4H-j}S}S}S}S8_*,4*3i)I,i)H*8~<+J0m5(H-i(^*4H-H0^*0H-H*^*,H)H*}=I3+h*}RH)T((J*i(v,hH*i~{)}DI*H)i)}=4)3H)U()ig}DI,H*iG}DI+H*i}2u,hH+i.}GH,}EI*H)i*}=4)3H)U(*ig}DH,i.}G}EI,H*i}Cq,hH,H+i4}G}EI*H)i+}=4)3H+i:}Gi}S}S~l(}DH)U(+ig}DH,i.}G}E}EI*H)i,}=3I)i)I,i~d~B~<(I+*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*hH*i~B~<(t,hH*i~{Tt,hH*i~6)t,hH*i}X)n5;H*i}s)n5;H*i}~)o5,4:3H*i~7)}>6+9+/*3*hH*i}s~<(}>6/,-++++.(3*hH*i~5~<(}>6,99+0(3H*i}SUo5*493H*i~{~[(t,h*hH*i~C~<(}>6+123(3H*i~[~<(}>i*q59H*i}e~@(o5*473H*i~z~y+t,hH*i}a~x+}>i*q53H*i}S~\\(o5*493H*i~{~y+n58H*i}`~z+n56H*i}S}S~@(o5)4<3H*i~S)n523H*i~l~{~{(}Di}S~<(n56H*i~t~{~{(}DJ/i}{~<(n56H*i}c~<(}>i.q54H/i}k~<(n55H*i}S)qJ/m52i)433i~1~J~<(I+453i~2~J~<(I+443i+I,i}t~0~<(I+433i+I,i~3~J~<(I+423i*I,i~q~:~<(I+413i*I,i~m~:~<(I+403i*I,i~o~:~<(I+4/3i*I,i~s~:~<(I+4.3i(I,4.3i~0~J~<(I+4,3i*H*i}S8q5(Bi+i,H*i}S}S,qC3J,H-P*,H.J+}>s,hH-i,}=H+H,i)i)8mH-P*0I0H-P*4I+3H+H0}=I+*hH/m,hH*ig}Di}S}R}EI/H*i.}II1H*i}S8q,hH+H/b()H+H1i~<)}Eb((4*3H*i4}II2H1ig}Di}S}R}EI1H*i~{~{+u,hH+H/b(*H+H1b()H+H2i~\\)}Eb((4*3H+H/b(+H+H1b(*H+H2ig}Di}S}R}Eb()H+H*i:}Ii}C}Eb((4)3H+H*b((34+3i~H~B~<(I+4)3i~(}v~<(I+3H-P*,H.}>H,q,hH-i,}=H.H,i)i)8mH-P*4I.3H-P*0I0H,m5(H.H0}=H+H,~x2((3H-H,H.}=J.^*4H)H3o5(34)3H,8x(3H(H-P*4^*0H(H-Q*,_*(H-i8}=L(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3},))}RK(iH}>J+L(H+H*^*4H+H)^*0H+i*^*DH+i~,}w~<(^*@H+i*^*<H+H+i0}=^*8iAH(i(H+i~n}b~<(H+i8}=8~F)H+iH}=L(3~I))*}RK(i~<)}>J)L(*hH(U(pi)o5(H(U(qi+}Ii/}Di*i-H(U(rCn5(H(i(b(p3H)i~T(}=J*H(i~L(~x2((H)j,_+~4)H)j(_+~,)H)j}S}S}S}S~<(_+}{)H*i)8}m+H*8}n+H*8}l+H)i0}=H*i(8}a+H)i}{)}=8}IH)i~0)}=8}I*hH)U(}*i*n,hH)P*08}L4)3i~<}o~>(H)i0}=i~L(~x2((3i~<}o~>(8~5+H)i~<)}=L(3}v)))}R*h*h*hH)i}S~\\+}Di}S}s)o,hH*i~{)}DH)i.}Iig}Dn5)4+3H)i/}DI+H(i)}D,}RH)i.}Iig}D-H)i`}Di.i*H)i.}Ii/}DH+sC}E3H*i~{)}Do5)3i)73H+H*i/}D}>J(H(iG}HJ(}FH(}>i*q5(H*i~{)}DH)i`}Di.i*H)i.}Ii/}DH+sC}En73i(3}@*)}R+}Qi~t}o~>(Q+(J)j(z,hi~l}o~>(Q+(I++hH(i)i*i(H)}MJ*j/})J(CH*}zi/}Di,H(i+}GQ+~<}ojH+}VJ*}M}zi/}DH*xCq}E}G}EI(H)j)}PH)}VJ)j(z5(33H(3~M**-}R-}QK(i~l)}>J*L(*hH)U(wm,hH*i0}=H)8~o)4)3+hH)H+}=Q+(H+i}k~H~=(}=Q+(zJ,m,hH+i0oH+i0}=I+5)33*hH,5(H)Q+8j}S~z}V}S}S}S~<~{(z5(H*H)Q+XJ0H)Q+@H)Q+PJ/H)Q+HJ1}VJ2H/}X}W}WJ3_+}CH*H/H1}XJ/_+}KH3j~O}T}S}S}S}S}S}S{}XH0H2}Wj}k}S}S}S}S}S}S}S@}X}WH/j}x}T}S}S}S}S}S}S}x}R}X}Wx5(H*i}S*c)}KH*i~t(}=I-i(I,+hH)H,H-}=U((8~E)J+,hH,i)oH,i)}=I,5)33H*i0}=H)8~o)4)3H*i0}=H)8~o)i(I+3H*i~l(}=J)i(i~x(~x3(H*i0}=H)H+8~p)H(H)i~x(~x2((H*i~l)}=L(3~3*)1}Ri}RI.*hH(i~{)}DJ0i.n5(H)i*}>i~{)}Di)}=i(H)i~{)}Di)sCi*}GJ*i~d}m~>(}=I1H*i~D}m~>(}=I2i}k}RI*+hH*i~D~]~<(}=P*(I/i5I+i~p~[~<(I,*h*h*h*h*h*hH0i)}>6--()*+,3i/I+i}s~\\~<(I,4,3i4I+i}z~\\~<(I,4+3i3I+i~/~\\~<(I,4*3i8I+i~:~\\~<(I,4)3H1P*(I+H2P*(I,3*hH+H/n,hH*i~@~]~<(}=P*(H,H/8~))m5)3H-i)}=I-H*i0}=J*5)4*33i*I*H-i*}GI+*h*h*hH(i~{)}D6-(*)*)*3H)i~{)}Di)s5)3H)i)}DI*3H*H+}=I.3H.3}N),}R*h*}RH*m,hi*I,i(4)3i*H*i)}GJ-J+8~<+J,m5)i(I++hH+H,}=i}S~\\)H)H+}=W)(J.H.i}S~\\)wCc)(H-H+i*}=J+o5(3H*3I+H(H*^*0H(H,^*,H(H+^*(73i*8x(3~K***}R*}QK(i~L(}>J.L(H.i(i`~x3(H.H*ig}Db(qH.H*i~<(qb(pH.j(_+`H.H)i(ob(rH.H-b(sH.H,^*lH.H+^*hH.i8}=I-+hi~<(H/H/i~<(uCI+*h*h*h*h+hH+H/J)n5)H)i)}=I/H)i~P}{~>(}=U((J*m5(3H)ig}DI)H*i/}DJ,i)}>J+i.q5)j)H)~)}YI04*3H(H.i~L(~x2((H.i~L(}=L(73H+H,i,s}>J,i-w5)H-H,i+}G}=J,j)H)~)}YJ0H,Q+(}X_+(H.H*i0}D}=J)H)Q+(H0}X_+(H.H.Q+HH0j(H+i,nC}X_+HH.Q+`I13H.H1H0j(H*i8}DC}WJ1_+`4)33H,i-i~\\}\\~=(8}T)(35(H(H)H)H*}=8/3~X)).}RH(P*0I,*h*hH*m,hH(P*,I.H,I+4)3H,I+H*i)}GJ-H(P*(H,}>s,hH(H,H-i)i)8mH(P*0I+3H(P*,J.H+}=I/H-i)}>J0,hH/i(H0~x3(3H(H+H-}=J+^*0H/H0}=i(b((H+H,q5)3H*H+H,}>i)}IJ(H(H*sCJ*,hH,H.}=I(+hH(H)W)(c((H)i*}=I)H(i*}=I(H*i)}>J*5(3373H,H+H+i~L~J~<(8}Y)(3P))}RK(i8}>J*L(H*H)^*4H(H*i4}=H*i8}=J(8/H(L(3}x5*3}R*}QK(i~l*}>J*L(H)P*}W)I.H(P*(I2H*H)P*}[)J0,}RH.I-H0I,+hH-W)(H+}E~=I+H-i*}=I-H,i)}>J,5(3H+i(v-i)3J+b(5H*H)Q+(J6d(;H*H)U(}m)b(:H*H)U(}n)b(9H*H)U(}k)b(8H*H)U(}l)b(7H*H)U(}:J3b(6*h*h*h*h*hH+,hi*I1i(I-i(I+4)3H0i)}GI(i(I,H0i(p5)H(i~z~{~{~{/s5)i(I+*hH(m,hi*I1i(I-4)3i*I,H0I-i*H(8~<+J1m5*3H0m5(H(,hH1H.H(~x2((3+hH+H0w5+H1H+i)}G}=H.V)(J,c)(H+H/H,i~{~{+}DJ4i}S}S*n}=H4i}T}S*n}>J/mH,i(v}D}=I+H.i*}=I.H(i*}>J(5(3H+H0H+H0qCI+3H*H+^*DH*H1^*@H*H-^*<i)I(*h*hH)i@}=J,i}{~+~<(8Ji)}FH3}EJ4i)}D,hH)Q+}+I5H*iH}=J-H,8~o)H*i}s)}=J/H-i`~x2((H*H5}Md(~e)H*H5j(zb(~d)H*H*~y(+}+~y3+~T)H*H*W)}=c)~f)H*i~p)}=J,i(i~x(~x3(H/H,i(8~p)H*iL}=H,i~x(~x2((H*i)^*HH)P*}g)I/4)3i(I3H*i(^*Hi(I.H)P*}g)J/m5)3H/i~L(}?I.i(I,H/i}l~/~b4s5+H)P*}c)I+*hH.m,hi(I1i,I-4)3i,I,H/I1i,H.8~<+J-m5,3H/,hH-I,H/I(+hH*i~p)}=J3H+P*(8NH,H3i~L(~x2((H+i,}=I+H,i~L(}=I,H(i)}>J(5(33*hH4i)}Dm,hi(I+4)3H*i~p)}=i)H*iL}=H*P*}o)J(i~t(sJ,Ci(H(H,C8}[)i)H*P*~t)H*P*~p)J(CI+i(H*P*~x)H(CI(3i)i}S)8~<+J,m5,H*i(^*~x)H*H,^*~t)H*i}S)^*~p)H*H*i~p)}=J,^*}s)H,i~6}v~<(i~7}v~<(8/*hH+,hH,H+H(8+4)3H*i~p)}=i~2}v~<(i~6}v~<(8/3H*i~p)}=J(i~8}v~<(i~9}v~<(8/H(i}o~l~<(i08+H(i~8}v~<(i~9}v~<(8/H(i~6}v~<(i~7}v~<(8/H/,hH-I,i)I(+hH(i)}Dm,hH*i~p)}=i~8}v~<(i~9}v~<(8/3H,J(i~L(}=I,H(H*i}s)}=8~2+i(I(H.i~L(}>J.5(33H*i~p)}=J(i~:}v~<(i~;}v~<(8/H(i~:}v~<(i~;}v~<(8/H*P*~t)I(*}RH*P*~p)J3i}S}S}S}S}Ko,hH*P*~x)4)3*hH(P*(5(H(P*0m5(H(P*,i)8~=+3H(i,8~=+i)I(i(I3i(3I.H1H-i,i~L(8i3H)P*}?I,H)P*}CI-H)P*}KI1H)P*}OI/H*H)i}S)}=^*}s)H*H*i<}=^*}w)H*H.^*}[*H*H(^*}W*H*H/^*}S*H*H1^*~x)H*H-^*~t)H*H,^*~p)H)Q+0I5H*H)Q+8j(H6}zJ)C_+XH*H5j(H)C_+PH*iP}=I)i(I++hH2H)H+}=Q+(J5}z8~-+H2H5jH}[}z8~-+H+i0}=J+i8o5(3i(I,i.I++hH*i5}=H+}=U((H,i)}G}EI,H+i)}>J+i}Ro5(3H2H,8~-+H2P*0H*P*DI,H*H.^*`H*H/^*\\H*H-^*XH*H,i)}G^*TH*H0i)}G^*Pi<}=I,i0I++hH2H*iH}=H+}=P*(H,}=J,8~-+H+i,}=J+iDo5(3i(I++hH2H*i}s)}=H+}=P*(J)P*,H)P*08~,+H+i,}=J+i0o5(3i(I++hH2H*i~p)}=H+}=J)P*(H)i,}=P*(8~++H+i0}=J+i@o5(3H2i}[}v~<(H,i)}D8~++H3H(i)i)8iH*P*<H*P*@i*i*8iH*i~l*}=L(73H,8x(3H+H0i}g}x~<(8}T)(3H,8x(3i)8x(3~))**}R)}QK(i8}>J,L(*hi)i}S}S)8~<+J-,hH)Q+~t.I.H,i(^*0H,H-^*,H,i}S}S)^*(H,i(8~-+H,H,^*4H*H)H,i4}=i~\\~J~<(H+9-(H,P*0J*i+u5)H,P*,H)Q+~t.H.}Pf((H(H,Q*(_*(H(H,P*0^*0H,i8}=L(73i)8x(3i(i,H*i~p~J~<(8}Y)(3}})),}Ri}S}S,I.i}S0I+*h*h*hH*m,hi}S}S}S0I,4)3i}S}S}S0H)P*(J,H,i(pCI,H*i)o5)3i}S0I-4)3i}S0H)P*,J-H-i(pCI-H*i+q5(i}S0H)P*0J+H+i(pCI+H*i+n5(i}S}S,H)P*4J)H)i(pCI.3H(H.^*4H(H+^*0H(H-^*,H(H,^*(3}l3*=}R)}QK(iH}>J/L(*hH(P*(U((m,hH(P*0J5m5)H(P*,I7H)i~t/}=I?H)i~x0}=I8H)i~l0}=I9+hH7J-i}S}S,H5H5i}S}S,wCJ:}=I7*h*h*}RH)U(}[1i)n,hH:I,i(4)3H9H-H78/*hH)U(}[1J-,hH)P*~t0I,H)P*~p0I24)3H)P*~t0J,i*q5+H)P*~p0J2U()I(*h*h*hH2U((J0,hH0i~{)n,hi)i*H(i*}=i~y)}DCI-4,3H(5)i*I-4+3H(5)i)I-4*3i)I-H0i~z)o5)H(i~{)o5)3i+I-3H)H-b(}[13H)j)_*~p0H)P*~l0I;H)i(^*~l0*h*h*h*h*hH-i*}>6+))*(3H)P*~x0H)P*}S1i)i)8iH)H,^*}W1H)H2^*}S1H)H;^*~x0H)U(}[1I1H2I-4+3i(I1*hH,i}Q}DJ(i~z~{~{~{/s5(H,i)}II0*hH(m,hi(I<i*I34)3i*I1i*H(J.8~<+J3m5)i3i4H-i*nCI.i(I-H0I(+hH-H3}=H-H2}=W((H.9.(c)(H-i*}=I-H(i)}>J(5(3H0J<H3H0i)}G}=i*}>W)(i}S~t+}Di}S~,+n}>I03H,H0i)}GJ(w,hH9H(H2}=H,H2}=8/H/i(^*DH/j}S}S}S}S8_*<H0i)}DH0i)}I}=J.,hH/i<}=i(H.i)i)8m3H(H3}=I=i(I6H3I.+h*h*h*h*hH6i)}D,hH@I,4)3H.H=n5)H.W)(I,H.i*}=I.3*}R*hH,i}S~l+}Di}S~,+n,hi~y~{+I-i(I1*hH,i~{~{+}Di~{~3+s5(H.H=n5(H.i*}=I(H.W)(J0i}Sh}>i~{~{+}Di}S~t+q,hH(I.H0I@i)I14)3H0i~{/}DH,i~{/}Di2}G}Ei}S}S,}=I-H(I.3H/P*DI(4)3H/P*DI(H,i~{~{+}DJ-i}S)q,hi)I1i(I6i)4*3i(I1i(I6i*H,i~{~{+}Di}S8q5)B3H1I6i(I1i+i,H-i}S}S,qC3J0H/P*<H(J,}>s,}RH/i<}=H,H0i)i)8mH/P*D-H,3H/P*@}=I,H15)H-ig}Di}S}R}EI1H-i.}II4H-i}S8q,hH,H1b()H,H4i~<)}Eb((4+3H-i4}II>H4ig}Di}S}R}EI4H-i~{~{+u,hH,H1b(*H,H4b()H,H>i~\\)}Eb((4+3H,H1b(+H,H4b(*H,H>ig}Di}S}R}Eb()H,H-i:}Ii}C}Eb((4*3H/H/P*D^*8H/H/Q*<_+0H<H3i*i*8iH3I.4.3H,H-b((3H/H(H0}=^*D4(3(3H(H,H,i}c~D~<(8}Y)(3H18x(3H/i0}=H2H,8~6*3H)P*~x0H)P*}S1i)i)8iH8H/P*8^*0H8H/Q+0_*(H)P*}W1I,H)P*}S1I-H)U(}[1I1H;H2i)i)8i3i(I(j)IA*h*hH1i)}>6,+((),3j*IAi)I(4*3i)3I(j)IA3H)H?H-H,H(HAH*H+8~P*3H5H:}>J55(34)3H(P*0J-m5(H)i~t/}=I,H(P*,I(+hH)H*H+8~O*H)H,H(i}S}S,H-H-i}S}S,wCJ.i)j)H*H+8~P*H(H.}=I(H-H.}>J-5(33H/iH}=L(3~6.)2}RK(ih}=J+L(H(P*pI.H(P*8H(P*0H(P*hI/H(P*(H(P*`I0H(P*TI*H(P*XI,H)P*(J)i~7}v~<(i~8}v~<(8/H)i~+~`~<(i,8+H)i~9}v~<(i~:}v~<(8/H)H(P*@H(P*D8+H)i~8}v~<(i~9}v~<(8/H)i~/~`~<(i/8+H)i~9}v~<(i~:}v~<(8/H)H(P*HH(P*L8+H,,hH)i~8}v~<(i~9}v~<(8/H)i~6~`~<(i.8+H)i~9}v~<(i~:}v~<(8/H)H,H(P*\\8+3H*,hH(P*PH)i~8}v~<(i~9}v~<(8/H)i~<~`~<(i28+H)i~9}v~<(i~:}v~<(8/H)i~6}v~<(i~7}v~<(8/H*i4}?I,i0}=I*i)I-+hH-m,hH)i~8}v~<(i~9}v~<(8/3H)H*i,}>P*(H*P*(8+H*i4}=I*i(I-H,i4}>J,5(3H)i~:}v~<(i~;}v~<(8/3H0,hH(P*dI*H)i~8}v~<(i~9}v~<(8/H)i~F~`~<(i-8+H)i~9}v~<(i~:}v~<(8/H)H0H*8+3,hH(P*,I*H)i~8}v~<(i~9}v~<(8/H)i~K~`~<(i,8+H)i~9}v~<(i~:}v~<(8/H+i8}=H+i@}=H*8}|)H)H+P*8J*H*H+P*<}=8/3H/,hH(P*lI*H)i~8}v~<(i~9}v~<(8/H)i~O~`~<(i.8+H)i~9}v~<(i~:}v~<(8/H)H/H*8+3,hH(P*4I*H)i~8}v~<(i~9}v~<(8/H)i~J~]~<(i,8+H)i~9}v~<(i~:}v~<(8/H+i0}=H+i@}=H*8}|)H)H+P*0J*H*H+P*4}=8/3,hH(P*<I*H)i~8}v~<(i~9}v~<(8/H)i~U~`~<(i.8+H)i~9}v~<(i~:}v~<(8/H+H+i@}=H*8}|)H)H+P*(J*H*H+P*,}=8/3H.,hH(P*tI(H)i~8}v~<(i~9}v~<(8/H)i~[~`~<(i-8+H)i~9}v~<(i~:}v~<(8/H)H.H(8+3H)i}d}b~>(i}e}b~>(8/H+ih}>L(3}R),}RK(i8}>J*L(*hH)U(wJ+i*n,hH*i,}=H)P*(J)8~4+i~,}o~>(H*P*4^*(i~(}o~>(P*(I,i}{}o~>(P*(i}{}o~>(H*Q*,_*(H,i)i)8iH)8}L4)3H(H)i~K(~x2((3H(H+b(wH*i8}=L(3~A))*}RK(i~\\(}>J*L(H*H)8Ni)i}S)8~<+J),hH*i(^*}+H*H)^*|H*i}S)^*xH*H*i~L(}=^*}/H*H*i~X(}=8~2+H*P*|I)*hH*P*xJ+i}S}S}S}S}Ko,hH(H*P*}+^*0H(H)^*,H(H+^*(4)3H(i(^*0H(j}S}S}S}S8_*(*hH)P*(5(H)P*0m5(H)P*,i)8~=+3H)i,8~=+3H*i~\\(}=L(73i)8x(3~<)),}Qi}{}p~>(H(~y(+(~y3+(i~4}p~>(H(P*p^*(i~8}p~>(H(W)tc)(i~=}p~>(H(W)vc((i}k}p~>(H(Q+PJ)H(Q+HJ*}X_+(i}s}p~>(H)H*}VJ*H(Q+XJ+}W_+(i~<}p~>(H(Q+hJ,j8}[H,jP}[}Wd((i}c}p~>(H+H(Q+@H)H*}X}W}W_+(i~:}p~>(H(Q+`J)jX}[}zi}S~z+}DH)}zi~{)}D}Ec)(i~@}p~>(i(^*(3`))}R+hH(x,hH)73H)i~P}{~>(}=H(}Md((H(j)}PH(}VI(H)i)}=J)i}WHo5(3i}WH3}-)*}RK(i8}>J*L(H*i,}=i)i~P}{~>(H)i}WHsJ+Ci(H)H+C8}[)H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3}t*))}RK(i~,)}>J+L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i0}=H(8~7+H+i~\\(}=J(H+P*0H+P*4i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~i)H+i8}=J)H(8~3+H+U(}2J(i*o,hH)8~5+i}b}p~>(H(b((i}a}p~>(H+U(}1b((i}_}p~>(H+W)}/c)(i}[}p~>(H+P*}+^*(i}S}p~>(H+Q+x_+(i~l}o~>(H+~y(+h~y3+(i~\\}o~>(H+~y(+X~y3+(i~L}o~>(H+~y(+H~y3+(i~<}o~>(H+~y(+8~y3+(3i~4}o~>(i~4}o~>(P*(i)}=^*(H+i~,)}=L(H(i*o73i~t~a~<(8}R(3~M))*}RK(i}c*}>J.L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H.i}{)}=J/H(H)H*H+H,i(o8~*+H.j,_+}[*H.j(_+}S*H.j}S}S}S}S~<(_+~t)H/8}k+H/8}n+H/8}l+H.i~T(}=J(H/H-i(o8}a+H.i0}=J)H(8~3+H.U(}*J(i*o,hH)8~5+3H.i~t)}=8}IH.i}W*}=8}Ii~4}o~>(i~4}o~>(P*(i)}=^*(H.i}c*}=L(H(i*o73i~t~a~<(8}R(3}c+*+}R*}QK(i~,)}>J*L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H*i~L(}=J,*}RH)i~</qH(i~;/u}Dm,hH*i*b(wi}{~+~<(4)3H*i}w)}=H(8~D)H*i}})}=H)8~D)i(I(+hH(H*}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i}x)}=I(H*i}~)}=I)i0I++hH*H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+P_+}S)H*H*~y(+(~y3+}3H*j}S}S}S}S}S}Sh_+}+H*j~{~{+_+xH*i(b(}k)H*H*Q+@J-_+}[)H*i}S*c)}m)H*j}S}S}S}S8_+}c)H*H-H*Q+HJ.}W_+}KH*H.H*Q+8}W_+}CH*H*i~L(}=8}`+i}{~+~<(H*H*U(wi*nC3i~L(~x2((H,8~5+i~4}o~>(i~4}o~>(P*(i)}=^*(H*i~,)}=L(73i~t~a~<(8}R(3~k.+7}R1}Q*}NK(i~\\(}>J*L(H*H)^*@H*H(^*<H*H)^*8H*i0}=H*i8}=J)8q*hi~4}o~>(P*(m,hH*P*4I2H*P*0I(i~4}o~>(i}R^*(i}a}p~>(U((I/H)i~<}o~>(i~L(~x2((i)I.*hi}_}p~>(W)(J3m5(H2i)}Ii+}GI0H*iH}=I7H(I)+hH0m5)i}S~\\)H)P*(J1i~{~{)}DJ+H+i}S~\\)wCI,H1i7}Ii/}DI-H)P*,I4H*U(}1J5i)}FI6*hH+i}SHw,hH*i8}=H6i)}DH,8}h+4)3H*H*Q+8J:j)H,~)J;}YJ<j)H,i.}I~)J9}Y}WJ=}XH:j}QH;}\\J;}VH5i)}DJ+C_+8H*H*Q+@J:H;}VH:H=}XH+C_+@H*H<j(i-i.H*Q+`J:H*Q+XJ;}VJ?H*Q+hJ>}WH9}[j*}Yj,}VH:H;}XH9}[j)}Yj*}V}WJ@H*Q+PJAH:H?}X}WH>}WH9}[j)}V}WJ9}zH9j.}-CH@j.yCJ+i-nCH>H=j}R}XJ9}V}W_+hH*H+i-}GJ+~y(,~,}[iH<~y:JB~yvH;~y:H:~yF)H9~y:JC~yv~yx~y3+XH*H*~y(+HHA~yF)HC~yvH+~y(,}s}[iHB~yv~yxJB~y}.+P)H*HB~y}.+H(3H-i-u,hi.H-H-i.wCH-i+s}>J+i-w5,H7H+i+}G}=J+j)H,i.}IJ8i/}DH,i`}D}EH8ig}DH,i}S~\\)}Di}S~<)nC~)}YJ9H+Q+(}X_+(H*i8}=i0i(H5i)}DC}=J,H,Q+(H9}X_+(H*H*Q+XH9j(H-i,nC}X_+X3H/i)}DI,H/i)}FI/H)i0}=I)H*H4c)}/H*i)H1i:}Ii7}D}Gi~{)}D~)jPj8H,C}Y_+xH*H1i>}Ii~{)}D~)H4i8}I~)j`}Y}W_+pH*H6i)}Db(}1H*H*P*}+J,H,i(o}>^*}+H0i0}>I0H*i8}=i~<}o~>(8}b+H.}=I.H3i)}>J35(33i~4}o~>(i(^*(H2,hH(i,8~=+3H*i~\\(}=L(H.73i~t~a~<(8}R(3H+i-i~\\}\\~=(8}T)(3}s+)0}R*hH(H)8~>+J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i~t~D~>(*}R*hi~l~D~>(P*(J.m5(H+i8}=J,i~t~D~>(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8~A+H*P*,I,H*3J+H1H+}>8~?+H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8~?+3^*(i~p~D~>(H-^*(i~l~D~>(H.^*(H(H)8~>+I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8~A+H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8~A+H*H,}=I*4)3H(I)3H)H*^*(H)H*8~@+H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*~x~dji}RH-}G}D};J,iHw,hi(I,i~x~e~>(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*~x~dj};I,3H+i/}GH,i*}G}=J.P*~x~DjJ*P*(I-H.H*P*0J.^*~x~DjH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*~x~dji}QH,}J}DJ,^*~x~djH,5(i~x~e~>(i~x~e~>(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8~@+3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8~@+H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*~x~DjI)H,H(^*~x~DjH(i(^*4H(H)^*0H),hH)H(^*43i~x~e~>(i~x~e~>(P*(i)H+}G}E^*(H+i*}GJ(H(P*~x~dji)H*}G}E^*~x~dj3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*~x~Dj*hH(5(H)i*}GJ(H(P*~x~dji}QH*}J}DJ(^*~x~djH(5(i~x~e~>(i~x~e~>(P*(i}QH)}J}D^*(33~_*)+}RK(iH}>J*L(i~4}o~>(*}R*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI+*hH(i~{~[)u,hi~<}o~>(H+8~R)i~{)}Di.o5)4+3i~<}o~>(8~U)j(z5*3H*i0}=i~<}o~>(H+8}g*H),hi(I(H)i:u,hH)i<}?U(~t~SiI(3H*i<}=J)i)H*i0}=H*P*8J+i0sJ,Ci(H+H,C8}[)H)H(i)H*P*@H*P*<J(Ci(H*P*DH(C8~w)H*P*@J+I)*hH*P*DJ(i}WHs5(H(m5(i~P}{~>(H)H(~x2((3H(I)H*P*<H+i)i)8ii~4}o~>(P*(i)}=4+3i~P}{~>(H*Q+0_*(H*P*8J(i(H(i0uCI)i(4*3i~t~a~<(8}R(3i(I)i(3^*(H*iH}=L(H)3~Z/*1}R,}NK(i~,)}>J,L(i~4}o~>(P*(m,hi~4}o~>(i}R^*(H,iD}=H)H*8~)+i~<}o~>(~y(+(I5i~L}o~>(~y(+(I6i~\\}o~>(~y(+(I7i~l}o~>(~y(+(I8H,P*HI1H,P*LI.H,i}S}p~>(~y(+(~y3+};H,H8~y3+}+H,H7~y3+pH,H6~y3+`H,H5~y3+PH,i(^*}W)H,j}S}S}S}S8_*}O*}RH.m,hi)4)3H.i)}GI3i)I0+hH1W)(I4*h*hH-,hH-H,P*}On,hH,i~x(}=H-i)i)i)8mH,P*}S)I0H,P*}W)I-3H-H0}=iHb((H,H-i)}=J-^*}W)H,U(}I5*i)I.H,i~z}f~g~X+H,P*}Ci)}IJ/H/i~z}f~g~X+wCi)}=^*}[)i}s~0~<(I/4)3H,U(}II-H,i~z}f~g~X+H,P*}Ci)}IJ.H.i~z}f~g~X+wCi)}=^*}[)i}t~0~<(i}s~0~<(H-i)}DJ-CI/i+i)H-CI.i(I-3H,H.^*}c)H,H/^*}_)H,i*^*}s)H,i)^*}k)H,H,i}_)}=^*}o)H,H,i}[)}=^*}g)H,i}w)}=i~r}u~<(H,i}g)}=8vH,P*}w)H,P*}{)I/*h*hH,P*~()J.H,P*}OH-}>s,hH,i~x(}=H-H.i)i)8mH,P*}W)I-4)3H.m5)3H,P*}S)I0H.m5(H-H0}=H/H.~x2((3H,H-H.}=J-^*}W)H/i)i)8i3H,i}w)}=J2H,iP}=H48}g*H,i}g)}=i)H2H,P*~()J.i0sJ/Ci(H.H/C8}[)H,P*}k)I/*h*hi(H,P*}o)H,P*}g)J2CJ.H,P*}OH-}>s,hH,i~x(}=H-H.i)i)8mH,P*}W)I-4)3H.m5)3H,P*}S)I0H.m5(H-H0}=i)H/H2CH.~x2((3H1i*}=I1H,H-H.}=J-^*}W)H,iP}=H48}e+BH3i*}>J35(3H,P*HI1H,P*}OI0H,P*}S)3I.H,P*DH1i*i*8ii(I1i~4}o~>(i~4}o~>(P*(i)}=^*(*hH+,hH,i8}=H+i:u,}RH+i<}?U(~t~Si-i(3H.H-8~w)H0H.i)i)8i4)3H,H-^*@H,H.^*<H,H0^*83H*,hH)i*8~=+3H,i0}=H,i8}=8rH(H,Q+0_*(H,i~,)}=L(73i~t~a~<(8}R(3Q))}RK(i8}>J+L(H+H(H)H*8~C+H+P*(H+P*,H+i8}=L(3b(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(i~<}o~>(8~5+i~4}o~>(i~4}o~>(P*(i)}=^*(3~()))}RK(i~L)}>J-L(i~4}o~>(P*(,hi~t~a~<(8}R(3i~4}o~>(i}R^*(H-H(H)H*H+H,i(o8~*+H-i~P(}=J(i(i~x(~x3(H-H(i(8~p)i)H(H-P*~H)J(i~t(sJ)CI**hi(H(H)CJ(i}WHs5(H(m5(i~P}{~>(H*H(~x2((3i~4}o~>(i~4}o~>(P*(i)}=^*(H-i~L)}=L(H(3}[,)3}RK(i~L(}>J,L(H,H*^*`H,H)^*\\H,H*^*XH,i0}=H,iX}=8rH,P*4I3H,P*0I4i(I*H+i,u,hH+i+}GJ*P*~0~ChI)H*P*~,~ChI*3H,j}S}S}S}S8_*<H,i(^*DH,H)i(H*CJ.^*TH,H*i)H*CJ5^*PH,H3^*LH,H4^*HH,i[}=I6+h*hH,iX}=H,iH}=8~1*H,P*Xm5(H,P*lH.o5)H,P*pI/H,P*tI0H,P*hH5H.8~))5)i(I1H0I-H/I)i(I++hH+i)}D5**}RH-m,hi(I-i)I1i)I+i(I*H)4)3i(I**h+hH)H*}=U((J+iIq5)*h*hH+i~W(}>6++)+(3H+iJn5*H+iTn5*3i)I+H-H*i)}=J*o5(3i)I1H-I*H)4)3i(I+H-H*i)}=J2}>J0I-H)H2}=J/3H5H.H)H*8}~*I*I)H*i~{)}Di,n5(H,H*b(XH,H*i8}Iig}Db(ZH,H*i0}Iig}Db(YH,i<}=H,iX}=H68/H0I-H/I)H1I+4(3(33H3,hH4i)8~=+3H,H,i<}=8rH(H,Q+(_*(H,i~L(}=L(3Q))}RK(i8}>J+L(H+H(H)H*8~G+H+P*(H+P*,H+i8}=L(3~(1)2}RK(i~l(}>J)L(i,I+H)i,^*`H)i}S}[~=(^*\\H)i)^*XH)i~T~e~<(^*TH)i+^*PH)i~D~n~<(^*LH)i)^*HH)i~<~j~<(^*DH)i+^*@H)i~t~i~<(^*<+hH)i<}=H+}=P*(H*}=I*H+i0}=J+iTo5(3H*i+}GI/*h*h*hH*i~{~{~{~{)s5(H/i~x~{~{~{/s5(i,I1H/,hi,I,H*I.i,H/8~<+J1m5)3H)i(^*xH)H1^*tH)H.^*pi(I*+hH)i<}=H*}=J/P*(I.*h*hH/i,}=P*(J,H)P*pH-}>s,hH)i~D(}=H-H,i,i08mH)P*tI1H)P*xI-4)3H,m5)3H,i+}GJ/m5(H1H-i+}G}=H.H/~x2((3H)H,H-}=J-^*xH*i0}=J*iPo5(3i(I.H-,hH1i,}=I+H-I*+hH+P*(H.}=I.H+i0}=I+H*i)}>J*5(33H.i,}GI*H.i~{~{~{~{(s5)H*i~x~{~{~{/s5)H)P*pi(I,*hH*m,hi,I/i(I.4)3i,I0i,H*8~<+J/m5*3H)i(^*xH)H/^*tH)H.^*pH-,hH1H-i+}G}=I-H1I++hH+P*(I.*h*hH+i,}=P*(J0H)P*pH,}>s,hH)i~D(}=H,H0i,i88mH)P*tI/H)P*xI,4)3H0m5)3H0i,}GJ*m5(H/H,i,}G}=H.H*~x2((3H)H,H0}=J,^*xH+i0}=J+H-o5(3H)P*pI.3i)i}S)8~<+J*m5*H)i(^*lH)H*^*hH)i}S)^*dH)id}=i~6}v~<(i~7}v~<(8/H,,hH/H,i,}G}=I0i)I+H/I,+hH+i)}Dm,hH)id}=i~8}v~<(i~9}v~<(8/3H)id}=J-i~6}v~<(i~7}v~<(8/H-H,P*(H,P*,8+H-i~8}v~<(i~9}v~<(8/*hH,P*0J+,hH,P*4I*H-i~6}v~<(i~7}v~<(8/H*,hH+H*i+}G}=I-i)I*+hH*i)}Dm,hH)id}=i~8}v~<(i~9}v~<(8/3H)id}=H+P*(H+i,}=P*(8+i(I*H+i0}=J+H-o5(33H)id}=i~:}v~<(i~;}v~<(8/4)3H)i0}=H)i~D(}=H,P*48}|)H)id}=H)P*0J*H*H)P*4}=8/3H)id}=i~:}v~<(i~;}v~<(8/i(I+H,i8}=J,H0o5(33H)id}=i~:}v~<(i~;}v~<(8/H)P*hI+*}RH)P*dJ*i}S}S}S}S}Ko,hH)P*l4)3*hH+P*(5(H+P*0m5(H+P*,i)8~=+3H+i,8~=+i)I+i(I*i(3I-H.H/i,i88iH1i,i08iH)H-^*xH)H+^*tH)H*^*pH)H)i~D(}=8rH(H)Q+(_*(H)i~l(}=L(73H,8x(3H08x(3i)8x(3K)*}RK(i8}>J(L(H(8~I+H(P*(H(P*,H(i8}=L(3B(i~4}o~>(P*(,hi~t~a~<(8}R(3i}c}p~>(3t))}RK(i8}>J)L(i~4}o~>(P*(,hi~t~a~<(8}R(3H)H(8~x)i~P}{~>(H)Q+(_*(H)P*0I(H)i8}=L(H(i(H(i0uC3~4))+}RK(i8}>J)L(*h*h*hi~`~D~>(U((J+i*w,hH+i+}>5)4+3i~`~D~>(i*b((H(P*(I*H(i(^*(H*,hH+i)o5*i~(}j~>(i~Y(i~X}j~>(8}U)(3i}g}b~>(i~S(i}[}_~>(8}U)(3i~L}^~>(i~m(i}k}_~>(8}U)(3H)i,}=H*P*(9+(H*H)P*4^*0H*H)Q*,_*(i~`~D~>(i+b((3H)i8}=L(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i}{}i~>(H,8~O+(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i~@}i~>(H.8~O+(3~w))*}RK(i8}>J+L(i}_~f~>(i}_~f~>(P*(J,i)}=^*(*h*h*hH,i(p5(*hi}W~f~>(U((m,hi}W~f~>(i)b((i}S~f~>(i}S~f~>(P*(i)}=^*(i}[~f~>(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i}S}j~>(^*(H(H(~)j}S}S}S}S}s)}W_+0i~b}c~<(H(i0}=i}o}j~>(8}U)(3H+i0}=H(H)P*@9(((3i}[~f~>(H)i)}>^*(H)i(t5)i}W~f~>(i(b((H*5*3(3i}k}k~>(i~I(i~<}k~>(8}U)(3(3X))}RK(i8}>J(L(H(H(i7}=~)j}S}S}S}S~\\*}W_+(i}z}b~<(H(i}{}_~>(8}U)(3}I**}R)}QK(iH}>J)L(i~(}o~>(Q*(I+i}{}o~>(P*(I*i}{}o~>(j}S}S}S}S8_*(i~,}o~>(i(^*(H*i}S}S}S}S}Kn,h8~P+(3H)H+_*@H)H*^*<H)i0}=H)i<}=8rH(H)Q+0_*(H)iH}=L(3K)*}RK(i8}>J(L(H(8~Q+H(P*(H(P*,H(i8}=L(3~*))*}RK(ih}=J+L(H+H*^*XH+H)^*TH+H*^*PH+i8}=H+iP}=J,8rH,H+P*8J)H+P*<J*8}[)H,i)H+P*TH+P*PJ,Ci(H+P*XH,C8~+*H+H+P*X^*HH+H+Q*P_+@H+P*\\H+P*`i)i)8iH*,hH)i)8~=+3H+i0}=H+i@}=8rH(H+Q+0_*(H+ih}>L(3O))}RK(i8}>J*L(H*H(H)8~S+H*P*(H*P*,H*i8}=L(3}V+).}RK(i~L(}>J-L(H-H*^*\\H-H)^*XH-H*^*TH-i@}=H-iT}=J)8rH-P*DI.H-P*@I/H-H,^*\\H-H+^*XH-H,^*TH-i8}=H)8rH-P*<I,H-P*8I0H)H/H.8}[)i(I*H)i)H-P*XH-P*TJ)Ci(H-P*\\H)C8~+*H-i~@(}=H0H,8}[)*hi(H-P*tH-P*lJ1CJ)i(p5(*}RH)m,hi)I+i(4)3H-P*pI2i)I*i)H)8~<+J+m5)H),hH+i)H2H1CH)~x2((3H)3I*H-P*TH-P*Xi)i)8iH-H)^*\\H-H+^*XH-H*^*TH-iH}=H-iT}=8.H*H+i)i)8iH-P*`H-P*di)i)8iH,,hH0i)8~=+3H.,hH/i)8~=+3H-i0}=H-iH}=8rH(H-Q+0_*(H-i~L(}=L(73H*8x(3S))}RK(i8}>J,L(H,H(H)H*H+8~U+H,P*(H,P*,H,i8}=L(3}i.+1}R,}Q)}OK(iX}>J-L(*}O*}Q*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(i(H(H(i}WHsJ+CI,H)i,u,hH)i+}GJ)P*~0~ChI(H)P*~,~ChI*3H-H,^*,H-i)i~P}{~>(H+C^*(H-H(i(H*CJ0^*4H-H*i)H*CJ2^*0+hH-i8}=H-8~1**hH-P*8,hH-P*LH0o5*H-P*TI+H-P*PI(H-P*HH2H08~))5*H+m5*H(H+}=I)j(I4i*I/+hi(I**h+hH(H*}=U((ib}>i~{)}Di~r)q5)H(H*i)}=J*}=H)o5(3H+I*3H*m5+H+H*}>I1H(H*}=I,j(I3i(I)+hH(H)}=U((iX}>J.i~{)}Di1s5,j~{~{~{~{7H3j2}QH.~)j~{)}V}OJ3H3j~{~{~{~{7}-CI3H*H)i)}=J)o5(3H3H4jd}Q}OI4H/i,n,hH*H+n5.H,U((I*4+3H*H+n5-H,U((J*ibo5*H,i)}=I.i(I**hH1i)}>J,m5(+hH*H.}=U((iHs5)H,H*i)}=J*o5(3H,I*3H(H+}=I)H/i)}=I/H*H.}=I(H,H*}>J+5(34*3l((((((~l~;4-3H*i~{)}DiVo5(H1i)}>J(m5(H,i)}=I)i(I**h+hH)H*}=U((ib}>i~{)}Di~r)q5)H(H*i)}=J*o5(3H(I*3H*m5(j(I3i(I+*hH*i)n,hj(I54)3H,U(*iX}>~)j~{)}Vj2}QI5H*i+q5(H,U(+iX}>I+H*i+n5(H,U(,i]}>i~{)}Di~w)q~)I33H(H*o5(3H)U((iX}>~)j~{)}Vj~`(}QI6H+~)j~{)}V4*3i~t~a~<(8}R(3j(I3j(I5j(3H3H4j~d/}Q}WH5}OH6}O}O~63i~4}o~>(i~4}o~>(P*(i)}=^*(H-iX}=L(3}0))}RK(i8}>J*L(i~4}o~>(P*(,hi~t~a~<(8}R(3H*i}S~\\)H(H(i}S~\\)wCH)i(o8}h*i~P}{~>(H*Q+(_*(H*P*0I(H*i8}=L(H(i(H(i0uC3~K1)4}RK(i~<+}>J+L(*h*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(H+i4}=H)H*8~)+H+P*<J0i)}GI,H+P*8J1i*}>I3H0I-*h+hH-I/H,m,hi(I/4*3H/i)}>I-H,H3}=H,i*}>I,W)(i}S~\\)o5(3H/H0s5*3H+i~l}o~>(Q+(_+pH+i~\\}o~>(~y(+(~y3+`H+i~L}o~>(~y(+(~y3+PH+i~<}o~>(~y(+(~y3+@H+i~t}o~>(~y(+(~y3+xH+i}[}p~>(P*(^*}3H+i}_}p~>(W)(c)}7H+i}a}p~>(U((b(}9H+i}b}p~>(U((b(}:H/,hH1I,H/I-+hH+i~<*}=J.H+i@}=J3i~L(~x2((H+H,^*}c+H3H.H,W)(8}f+H,i*}=I,H-i)}>J-5(33i)i18~<+J-m5*H-i~t~M~=(U((b(0H-i~l~M~=(Q((_((H+i1^*}CH+H-^*}?H+i1^*};H+*}Ri(H+i@}=J2i}{~+~<(8JH+U(}:J3i)}DCm,hH+i~d(}=J6i1i,i)i)8mH+P*}?J.H+P*}CJ-}=i~b~F~5}V*^((H+H-i,}=J,^*}CH+P*};I4H+i~l)}=J5H28~o)H+i~<*}=J-i(i~x(~x3(H5H-i(8~p)H+i~p(}=J2H-i~x(~x2((H-i)H2H+P*~h)J-i~t(sJ2Ci(H-H2C8}[)H+P*~@*I2*h*hi(H+P*~D*H+P*~<*J5CJ-H4H,}>s,hH6H,H-i)i)8mH+P*}?I.H+P*}CI,4)3H-m5)3H-,hH,H.}=i)H2H5CH-~x2((3H+P*}CI,3H,H-}=4)3H+i~d(}=i1i0i)i)8mH+P*}CJ-H+P*}?}=j~o~d}X}f~C}a~X~3~o(_((H-i0}=3J,^*}Ci(i.H/H0nJ-CJ.H+P*};H,}>s,hH+i~d(}=H,H.i)i)8mH+P*}CI,3H-m,hH1H/i)}G}=I-H+P*}?J1H,}=J.i~u~M~=(P((^((H.i~y~M~=(W((c(,H+H,i.}=J,^*}CH0H/}>i)}GI0+hH-W)(I.H,H+P*};n,hH+i~d(}=H,i)i)i)8mH+P*}?I1H+P*}CI,3H,H1}=iHb((H+H,i)}=J/^*}CH+i~p(}=J,H.H3i)}D8}h*H+i~<*}=i)H,H+P*}OJ,i0sJ.Ci(H,H.C8}[)H+P*~@*I.*h*hi(H+P*~D*H+P*~<*J4CJ,H+P*};H/}>s,hH+i~d(}=H/H,i)i)8mH+P*}CI/4)3H,m5)3H+P*}?I1H,m5(H/H1}=i)H.H4CH,~x2((3H-i*}=I-H+H,H/}=J,^*}CH0i*}>J05(33H+P*4H+P*8i*i*8ii~4}o~>(i~4}o~>(P*(i)}=^*(H*,hH)i*8~=+3H+H+i~d(}=8rH(H+Q+(_*(H+i~<+}=L(73i~t~a~<(8}R(3i~4}`~>(i;i~\\~M~=(8}U)(3i)8x(3O))}RK(i8}>J*L(H*H(H)8~Y+H*P*(H*P*,H*i8}=L(3~F-+.}R1}Q*}N*hi~4}o~>(P*(m,hi~4}o~>(i}R^*(i}S~\\)H(i~{~{)}DJ*H*i}S~\\)wCI+H(i7}Ii/}DI,i}a}p~>(U((J-i)}FI.*hH*i}SHw,hi~<}o~>(H.H+8}h+4)3i~<}o~>(i~<}o~>(Q+(J1j)H+~)J2}YJ3j)H+i.}I~)J0}Y}WJ4}XH1j}QH2}\\J2}VH-C_+(i~D}o~>(i~D}o~>(Q+(J1H2}VH1H4}XH-C_+(i~l}o~>(H3j(i-i.i~d}o~>(Q+(J1i~\\}o~>(Q+(J2}VJ6i~l}o~>(Q+(J5}WH0}[j*}Yj,}VH1H2}XH0}[j)}Yj*}V}WJ7i~T}o~>(Q+(J8H1H6}X}WH5}WH0}[j)}V}WJ0}zH0j.}-CH7j.yCJ*i-nCH5H4j}R}XJ0}V}W_+(i~\\}o~>(H*i-}GJ*~y(,~,}[iH3~y:J9~yvH2~y:H1~yF)H0~y:J:~yv~yx~y3+(i(i~L}o~>(~y(+(H8~yF)H:~yvH*~y(,}s}[iH9~yv~yxJ9~y}.+~T}oj)i(H9~y}.+~L}oj(3H,i-u,hi.H,H,i.wCH,i+s}>J*i-w5*H*i+}GJ*j)H+i.}IJ/i/}DH+i`}D}EH/ig}DH+i}S~\\)}Di}S~<)nC~)}YJ0H*Q+~L}oj}X_+~L}ojH-i+}GJ+H+Q+~<}ojH0}X_+~<}oji~\\}o~>(i~\\}o~>(Q+(H0j(H,i,nC}X_+(3i}a}p~>(H.b((i}_}p~>(H)c)(i~4}o~>(i~4}o~>(P*(i)}=^*(i}[}p~>(i}[}p~>(P*(J+H+i(o}>^*(i~t}o~>(H(i>}Ii~{)}D~)H)i8}I~)j`}Y}W_+(i}S}p~>(i)H(i:}Ii7}D}Gi~{)}D~)jPj8H-C}Y_+(73i~t~a~<(8}R(3H*i-i~\\}\\~=(8}T)(33~c}h*|(i}S}S~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}W~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}W~<(39@((((((((C((?(>BA(i}S}Y~<(3}}Q~<~<~<~<(~<4H};}4}FH}A}BH}>}<}A}:~<~<(5|};}8H}I}4}E}<}4}A}GHO~<:OH}<}FH}A}B}GH}F}H}C}C}B}E}G}8}7~<~<()K~<~<(g|};}8H}:}4}@}8H}6}B}H}?}7H}A}B}GH}5}8H}E}8}4}7H}5}4}6}>bH}<}GH};}4}FH}@}B}E}8H}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<~<(~<7H}6}4}A}A}B}GH}6}4}F}G}?}8H~<~<(~<)H~<~<(~<~<)T~<(~<)O~<)O~<(>}F}?}<}6}8H}<}A}7}8}KH}F}G}4}E}G}FH}4}GH~<5H}5}H}GH}8}A}7}FH}4}GH~<(@}G};}8H}?}4}A}:}H}4}:}8H}B}C}G}<}B}AH}<}FHO~<IOTH}5}H}GH}G};}8H}C}<}8}6}8H}?}8}G}G}8}EH}F}H}:}:}8}F}G}FH~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(,}G};}8H~<*HO~<-OH}<}FH~<(-}E}4}A}>H~<-H};}4}FH~<(,}G};}8H~<,H}B}AH~<8H}6}4}A}A}B}GH}@}B}I}8H}G}BH~<(~<@H}<}FH}G}BH}@}B}I}8TH}4}A}7H};}4}FH}A}BH~<2H}G};}4}GH}6}4}AH~<,H}G}BH~<(+}A}BH~<)H~<-H}6}4}AH~<,H}G}BH~<(~<0H};}4}FH}A}BH~<(S}G};}8}E}8H}<}FH}A}BH}E}<}:};}GH}G}BH}6}4}C}G}H}E}8H}8}AH}C}4}F}F}4}A}GH}B}AH~<(F}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}B}AH~<(~<0H};}4}FH}A}BH~<,H}B}AH~<(-t}<}A}8H~<1TH}6}B}?}H}@}AH~<(:}E}4}A}:}8H}F}G}4}E}GH}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(8}E}4}A}:}8H}8}A}7H}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(~<0H};}4}FH}A}BH~<@H}G};}8}E}8H}G};}4}GH}6}B}H}?}7H}E}8}4}6};H~<(R|};}8H}A}H}@}5}8}EH}B}9H}A}B}7}8}FH}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(N|};}8H}C}8}E}9}GH}7}8}C}G};H}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(~<2H}?}<}@}<}GH}B}9H~<(S}G};}8H}9}H}?}?}@}B}I}8H}A}H}@}5}8}EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(R}G};}8H};}4}?}9}@}B}I}8H}6}?}B}6}>H}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(V}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<(~<FH};}4}FH}A}BH}6}4}F}G}?}<}A}:H}E}<}:};}GH}B}AH}G};}8H~<(C}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AH~<-H}4}A}7H~<(C}4H}C}4}J}AH}6}4}A}A}B}GH}C}E}B}@}B}G}8H}G}BH}4H~<(9}6}4}F}G}?}<}A}:H}E}<}:};}G}FHO~<VOH};}B}?}7H}<}AHk};}8}F}Fa^XH}5}H}GH}A}B}GH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}FbH~<(Q}<}GH}<}FH}4H}7}E}B}CTH}J};}<}6};H}B}A}?}LHk}E}4}M}L};}B}H}F}8H};}4}FbH~<(p}6}4}A}A}B}GH}4}6}6}8}F}FH}4H|};}E}8}4}7Ht}B}6}4}?H{}G}B}E}4}:}8H}I}4}?}H}8H}7}H}E}<}A}:H}B}EH}4}9}G}8}EH}7}8}F}G}E}H}6}G}<}B}AbH~<(~<AH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7H};}8}E}8bH~<(A}(}A}E}8}4}7}4}5}?}8H}G}<}@}8H}6}B}A}G}E}B}?HO~<+ObH~<(~<*bH~<(6q}A}I}4}?}<}7HmxlbHO~<*OH~<(?}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EH~<)H~<(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}A}B}I}8}?}G}LV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}?}<}6}8W}<}A}7}8}KV}E}F(}F}E}6W}C}:}AW}6}B}@}@}8}A}GW}F}L}A}G}4}KV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}8}K}G}8}A}G}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}G}4}:}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}G}4}:}FV}E}F(}F}E}6W}J}4}F}@W}6};}8}F}F}=}FW}@}B}I}8}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}@}B}I}8}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}?}<}A}8}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}5}E}4}6}8}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}J}B}E}7}FV}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}9}<}8}?}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}6}H}E}F}B}EV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}F}6}4}A}A}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW}6};}8}6}>}8}EV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}B}E}7}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW};}8}4}7}8}EV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}G}EW}C}4}G}G}8}E}AV}E}F(}F}E}6W}C}:}AW}6}B}@}@}8}A}GW}8}I}4}?}H}4}G}<}B}AV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}C}?}4}<}AV}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}8}AV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}G};}E}8}4}7W}?}B}6}4}?V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}?}4}M}L}2}?}B}6}>V}E}F(}F}E}6W}J}4}F}@W}6};}8}F}F}=}FW};}4}F};V}E}F(}F}E}6W}J}4}F}@W}C}:}AW}5}4}G}6};V}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}4}E}6};V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}F}G}E}<}A}:V}E}F(}F}E}6W}C}:}AW}8}A}6}B}7}<}A}:V}E}F(}F}E}6W}C}:}AW}G}4}C}8V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}A}6W}B}A}6}8V}E}F(}F}E}6W}J}4}F}@W}F};}4}E}8}7W}J}B}E}>}F}C}4}6}8V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}5}B}4}E}7V}E}F(}F}E}6W}5}B}4}E}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}8}C}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(}F}E}6W}J}4}F}@W}C}:}AW}H}A}9}B}?}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}G}L}C}8}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}6};}8}6}>}8}7V}E}F(}F}E}6W}J}4}F}@W}C}:}AW}E}8}4}7V}E}F(~<-H};}4}FH~<.H}>}<}A}:}F(M}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<.H}5}L}G}8}F(+}A}BH~<MH}C}4}J}AH}6}4}AH}6}4}C}G}H}E}8H}5}8}G}J}8}8}AH}G};}8}F}8H}9}<}?}8}F(:}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HO~<;OH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A(0}C}4}J}AH}B}AH~<@TH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>(1|};}8H}G}4}:HO~<}KOH}J}B}H}?}7H}A}B}GH}E}8}4}7H}5}4}6}>H}G};}8H}F}4}@}8VHiH}A}4}@}8H};}4}FH}H}CH}G}BHZ]]H}?}8}G}G}8}E}FTH}7}<}:}<}G}FH}4}A}7H}G};}8H}F}<}:}A}FH}2SKebUTH}4}A}7H}4H}I}4}?}H}8H};}4}FH}A}BH}?}<}A}8H}5}E}8}4}>(,}G};}8H~<,H}B}AH~<>H}<}FH}C}<}A}A}8}7H}G}BH}<}G}FH}>}<}A}:(~<:H}<}FH}<}AH}6};}8}6}>H}9}E}B}@H~<.TH}5}H}GH~<3H}<}FH}G}BH}@}B}I}8(:}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<CH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};H~<0H}G}BH}@}B}I}8(;}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HO~<9OH}<}FH}A}B}GH}4H}F}D}H}4}E}8(9}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHO~<>OH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7(1}<}GH}<}FH}<}AH~<MH}A}B}G}4}G}<}B}ATH}4}A}7H}B}A}?}LH}4}?}:}8}5}E}4}<}6H}<}FH}E}8}4}7(=}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHO~<:OTH}8}K}C}8}6}G}8}7H}JH}B}EH}5(/}.M}8}I}4}?H~<)}0(6}G};}8H}5}B}4}E}7H};}4}FH~<4TH}8}K}C}8}6}G}8}7H`(~<)V(*HP~<)Q(<}<}A}F}8}E}G}<}B}AH}<}A}7}8}KHP}<}FH~<?QH}F};}B}H}?}7H}5}8HdeH}?}8}AHP}<}FH~<)Q(A}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHO~<)O(~</H}@}B}I}8HO~<)O(;}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HO~<)O(~<)O~<)O(~<~<)H(*}.M~<)H()H~<*22((((}^08(w(((~x+(([(((~n28(w(((~I)((_(((J}9}4}?}F}8}G}E}H}8}A}H}?}?}.}NTb}0()}J}5(~=98()(((~>98()(((}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}F}G};}E}8}8U}6};}8}6}>H}6}B}H}A}G}F}H}F}8HO}D}H}<}A}G}8}F}F}8}A}6}8U}6};}8}F}FW}I}4}E}<}4}A}G}FO(((4:8(I(((}(}A}E}8}4}7}4}5}?}8H}G}<}@}8H}6}B}A}G}E}B}?}4H}C}8}E}<}B}7H}<}FH}<}AH}F}8}6}B}A}7}FTH}?}<}>}8H[XXTHY`XSZTH\\XW]\\XXH}B}EHR^XRX}7(((2((()(((~g48(7(((n(((6(((|};}8H}?}B}A}8H}?}8}G}G}8}EH}5}8}9}B}E}8HH}@}4}LH}5}8H}4H}F}<}:}ATH}B}EH}G};}8H}C}<}8}6}8H}G};}4}GH}@}B}I}8}F|};}8H}@}B}I}8}FH}F}G}4}E}GH}4}:}4}<}AH}4}GHOYVOTH}J}<}G};H}A}BH}E}8}F}H}?}GH}5}8}9}B}E}8H}<}FHj}?}4}6}>O}FH}@}B}I}8TH}5}H}GH}G};}8H}I}4}E}<}4}G}<}B}AH}E}8}C}?}4}6}8}FH}B}A}8H}B}9H}*};}<}G}8O}F|};}8H}C}B}F}<}G}<}B}AHH}@}H}F}GH}F}G}4}A}7H}<}AH}4HnmvH}G}4}:}(}A}G}8}E}@}<}A}4}G}8}7H}G}4}:Hu}4}?}9}B}E}@}8}7H}G}4}:HH}<}FHp|utH}@}4}E}>}H}CbH}6}B}C}LH}G};}8H}G}8}K}GH}G};}4}GH}G};}8H}C}4}:}8H}F};}B}J}FTH}A}B}GH}<}G}FH}F}B}H}E}6}8bH}<}G}FH}D}H}B}G}8}FH}4}E}8Hp|utH}@}4}E}>}H}C|};}8H}:}?}L}C};HH}<}FH}A}B}GH}B}A}8H}B}9HLXH}G}BHLZ]]k}B}@}@}8}A}G}FH}4}E}8H}A}8}F}G}8}7TH}4}A}7H}<}GH}<}FH}H}A}6}?}8}4}EH}J};}<}6};H}G};}<}FHH}6}?}B}F}8}F|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7H}J}<}G};}<}AH}G};}8H}:}4}@}8O}F}5}L}G}8|};}8H}J}B}E}7H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}@}B}I}8}FH}:}BH}B}AH}4}GHTH}4}9}G}8}EH}4H}E}8}F}H}?}GH}B}EH}4H}F}G}E}4}LHORO}9}8}AH}I}4}E}<}4}A}Gz}8}F}H}?}Gnmv})}4}E}<}4}A}G|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GH})}4}E}<}4}A}GH}G}4}:}F|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GHnmvH}G}4}:}F|};}8H}G}4}:H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H};}4}FH}@}B}E}8H}G};}4}AH}G};}8}G}4}:(~V28(?(((}J(((L(((~V28(?(((}J(((h(((~V28(?(((|((([(((gHUHR(((~V28(?(((}8(((K(((wUw|};}8H}:}4}@}8H}F}G}4}E}G}FH}4}GHTH}F}BH}<}GH}@}4}LH}5}8H}G};}8H}E}8}F}GH}B}9H}G};}8H}B}A}8H}5}8}9}B}E}8v}BH}I}4}E}<}4}G}<}B}AH}<}FH}B}C}8}AH}9}B}EH}G};}<}FHH}G}BH}6}?}B}F}8|};}8H}I}4}E}<}4}G}<}B}AH};}4}FH}A}BH}@}B}I}8H}5}8}9}B}E}8H}<}GH}G}BH}E}8}C}?}4}6}8})}4}E}<}4}G}<}B}A}FH}4}E}8H}A}8}F}G}8}7H}7}8}8}C}8}EH}G};}4}AH}G};}8}?}8}I}8}?((}}28(@(((}()((`(((P|};}8H}I}4}E}<}4}G}<}B}AH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}:}4}@}8H}<}FH}6}H}GH}F};}B}E}GbH}<}G}FH}G}8}K}GH}8}A}7}FH}4}GHTH}5}8}9}B}E}8H}<}G}FH}E}8}F}H}?}G|};}8H}@}B}I}8H}A}H}@}5}8}E}FH}4}E}8H}B}H}GH}B}9H}B}E}7}8}ETH}4}FH}B}AH}4H}F}6}B}E}8H}F};}8}8}GH}<}AH}G}J}BH}6}B}?}H}@}A}F|};}8H}F}<}7}8H}?}<}A}8}FH};}4}I}8H}@}B}E}8H}G};}4}AH}G};}8}9}4}H}?}G((~{~{(i~2~+~<(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~t~+~<(3~90YUXXUYYWZUYWZ(((~t?8(+(((~w?8(+(((~z?8(/(((}Y:8()(((k};}8}F}Fa^XYg}6};}8}F}Fa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}FHa^X}9}<}F}6};}8}EH}E}4}A}7}B}@m}I}8}A}G{}<}G}8l}4}G}8ggggVggVggz}B}H}A}7}*};}<}G}8j}?}4}6}>((}?@8(-(((Y@8()(((}D@8(,(((Y@8()(((}H@8(,(((}L@8(2(((}V@8(-(((Y@8()(((}[@8(-(((Y@8()(((}`@8(-(((Y@8()(((R=8(.(((}Y:8()((({}8}G}(}C(((}B18(=(((`(((f(((}B18(=(((e(((R(((}B18(=(((j(((D(((|};}8HnmvH}4}A}7H})}4}E}<}4}A}GH}G}4}:}FH}7}BH}A}B}GH}:}<}I}8H}G};}8H}:}4}@}8O}FH}F}G}4}E}GVH|}BH}F}G}4}E}GH}8}?}F}8}J};}8}E}8TH}@}4}>}8H}G};}8H}:}4}@}8H}9}E}B}@H}G};}4}GH}C}B}F}<}G}<}B}AH}<}AH}4H}G}4}:}B18(=(((p(((G(((HJJ}02}A}8}F}G}8}7H}I}4}E}<}4}G}<}B}A(((~218(>(((}E(((>(((~218(>(((}H(((J(((}NHQ(~218(>(((}V(((1(((2(((}r18(>(((](((e(((VVVVL(((~?28(>(((}R(((G(((~?28(>(((}_(((C(((~?28(>(((](((](((~?28(>(((m(((G(((~?28(>(((c(((E(((~?28(>(((f(((F(((~?28(>(((}((((F(((~?28(>(((}*(((B(((~?28(>(((}-(((_(((e(((J(((DH((EH((FH((GH((}~(((~7((([H((*~{((4X((5X((O(((@H((AH((BH((aH((bH((}3(((~0(((}+18(>(((B(((>(((N(((}338(?(((}t(((>(((}.}/}0}1}3(((}338(?(((E(((A(((~b18(?(((~L(((z(((~b18(?(((~V(((C(((~b18(?(((}{(((F(((~b18(?(((~/(((B(((~b18(?(((~3(((k(((~b18(?(((~:(((k(((~b18(?(((~D(((Y(((~b18(?(((}a(((C(((~I18(@((({(((}*(((~I18(@(((}+(((g(((~I18(@(((}8(((B(((}J28(@(((^(((?(((f18(A(((}D(((v(((f18(A(((_(((F(((}c28(A(((h)((H(((c(i~@~4~<(3~Y>)(((((((()((}c28(A(((<)((_(((}c28(A(((~J(((B(((}c28(A(((}8(((I(((((((,(((,(((@(((.(((}c28(A(((}<(((E(((}c28(A(((~c(((o(((}c28(A(((~f(((V(((((((,(((,(((@(((.(((}c28(A(((P)((P(((}c28(A(((P)((z(((}8}I}8}A}GH}F}<}G}8H}7}4}G}8H}E}B}H}A}7H}J};}<}G}8H}5}?}4}6}>H}E}8}F}H}?}GH}9}8}AH}F}8}G}H}CH}I}4}E}<}4}A}GH}4}A}A}B}G}4}G}B}EH}8}6}BH}B}C}8}A}<}A}:H}J};}<}G}8}8}?}BH}5}?}4}6}>}8}?}BH}G}<}@}8}6}B}A}G}E}B}?}8}I}8}A}GH}9}8}AH}I}4}E}<}4}A}GXHYHYWZHXV]HXT]YZ[\\]^_`}C}A}5}E}D}>Wvl(}e(((}hE8()(((~E(((}iE8()(((XUXYbXHYUUXHYU}BHSbUXbYHXUUYH}BUYHUbSYWZbYWZHYWZUUYWZHYWZHXV]UXV]HXV]bXV]HXT]UXT]HXT]bXT]HV]UV]HeUeYWZUXYWZbXHXV]UXHXT]UXXUYWZXbYWZHXUXV]HXUXT]YUYWZYbYWZHYUXV]HYUXT]YWZUYYWZbYHXV]UYHXT]UYYUYYbYXbXHUbUHUWU((~t?8(+(((~/E8(8(((~w?8(+(((~?E8(8(((~z?8(/(((~OE8(f(((}Y:8()(((}Y:8()(((9F8(-(((>F8(9(((OF8(-(((TF8(9(((eF8(-(((jF8(9((({F8(-(((}+F8(9(((}<F8(+(((}?F8(+(((~,E8(+(((}BF8(3(((}C}:}AH}6}B}7}8H}D}H}B}G}8H}F}C}B}<}?}8}E}5H}<H}HH}6}B}?}B}EH}F}<}M}8H}9}B}A}G}8}CH}8V}CH}6};H}6};}>H}6};}8}6}>H}7}<}FH}7}5}?H}@}4}G}8H}6};}8}6}>}@}4}G}8gggIIIIgI~^}i}t~^}k}c~^}j~7SUUSUSWU~>~-SWeSe~^}|~.UUSUSUWS~^}[}feWSeS~^}|~-eW~^}[}qeW}Qe~^}[}q~^}[}qWe}QWe~^~+~5~^}\\}[~^}[}q~^}l~:}Q~^}{}S~^}]}l~^}j}^~^}j~+~^}r~/~^}Y~7~^}Y}d~^}Y}eUf~^}Z}Y~^}Z}W~^~*}Sdef~^}]}h~^}{}T~^}[}Y~J}g~^}i~/~^}[}Z~^}i~9~^}_}f~^}\\}x~^}\\}wzz|v~^}Z}g~^}Y}g~^}Z}j~^}Y}j~^}r}~~^}r}}~^}]}x(((}DG8(*(((,(((}FG8(*(((.(((Y@8()(((*(((}HG8(*(((+(((}JG8(*(((-(((}LG8()((()(((}MG8(+(((/(((}PG8(+(((/(((}SG8(+(((/(((}VG8(+(((<(((}YG8(*(((:(((}[G8(+(((8(((}^G8(*(((8(((}`G8(+(((6(((}cG8(*(((6(((}eG8(+(((6(((}hG8(+(((=(((}kG8(*(((;(((}mG8(+(((9(((}pG8(+(((9(((}sG8(+(((7(((}vG8(*(((7(((}xG8(+(((7(((}{G8(-(((T(((~)G8(+(((T(((~,G8(,(((T(((~0G8(-(((T(((~5G8(+(((T(((~8G8(+(((T(((~4B8()(((2(((~;G8(+(((2(((~>G8(+(((5(((~AG8(+(((5(((~DG8()(((5(((~EG8(+(((>(((~HG8(+(((>(((~KG8(+(((B(((~NG8(+(((B(((~QG8(+(((H(((~TG8(+(((H(((~WG8(+(((L(((~ZG8(+(((P(((~]G8(*(((P(((~_G8(+(((}W(((~bG8(+(((}W(((~eG8(+(((}W(((~hG8(+(((}W(((~kG8(+(((}](((~nG8(+(((}](((~qG8(+(((}_(((~tG8(*(((}_(((~vG8(+(((}_(((~yG8(+(((}`((((H8(+(((}`(((+H8(+(((}a(((.H8(+(((}a(((1H8(+(((}b(((4H8(*(((}d(((6H8(*(((}e(((}hE8()(((}e(((8H8(+(((~k(((;H8(+(((~k(((>H8(+(((~l(((AH8(+(((~l(((DH8(+(((~n(((GH8(+(((~o(((JH8(+(((~q(((U(((j38(E(((l(((Y(((SUKu}8}I}4}?HNKYZ]cKYZ]cNK[`c22}.NK[_cK[_c}.NK[`c}.M}.N}8}I}C((~W08(A(((I(((B(((}6}?}>}8}@}G}6}4}?}6}F}?}wK8(+(((}zK8(+(((}7K8(,(((}}K8(+(((~)K8(+(((~W08(A(((W(((/(((~W08(A(((`(((G(((~W08(A(((}((((M(((oz},j()*+~S48(;(((}*(((U(((~(H}T(BH}e)FHNHHHIH~B*XH}3)aHz)}`(}P)}b(}c(@HAHDHEHJH;H<H~X*JI}4)bH{)}p(}Q)}K)}F}G}4}A}7}4}E}7H}F}G}7H}A}B}E}@}4}?H}6}?}4}F}F}<}6H}6}?}4}F}F}<}6}4}?H}B}E}G};}B}7}B}KH}E}8}:}H}?}4}EH}9}<}7}8H}A}B}A}8H}9}E}B}@}C}B}F}<}G}<}B}AH}C}B}F}<}G}<}B}AH}F}8}G}H}CH}G};}8}@}4}G}<}6H}B}7}7}FH};}4}A}7}<}6}4}CH}F};}H}9}9}?}8H}A}B}6}4}F}G}?}8H}A}B}6}4}F}G}?}<}A}:H}J}<}?}7ZH}J}<}?}7[H}J}<}?}7\\H}J}<}?}7]H}J}<}?}7`H}J}<}?}7`}4H}B}E}G};}BH}G}E}4}7}<}G}<}B}A}4}?H}<}A}G}8}E}A}4}G}<}B}A}4}?H}J}8}F}G}8}E}AH}7}8}9}4}H}?}GH}6}H}F}G}B}@}C}B}F}<}G}<}B}AH}H}?}G}E}4}5}H}?}?}8}GH}5}H}?}?}8}GH}5}?}<}G}MH}E}4}C}<}7H}?}<}:};}G}A}<}A}:H}7}4}<}?}LH}6}B}E}E}8}F}C}B}A}7}8}A}6}8H}H}A}G}<}@}8}7}6};}8}F}Fa^XHa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}EH}9}E}6H}7}9}E}6H}7}B}H}5}?}8}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}4}A}7}B}@a^XH}9}<}F}6};}8}E}E}4}A}7}B}@a^XH}9}E}8}8}F}G}L}?}8H}6};}8}F}Fa}?}KH}J}<}?}7}9}EH}7}B}H}5}?}8}6};}8}F}Fa^XH}6};}8}F}Fa^X}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}Fa^XH}F}6};}4}6};a^XH}9}<}F}6};}8}E}F}6};}4}6};}6}E}4}M}L};}B}H}F}8H};}B}H}F}8H}M};}4}G}B}@}<}6H}4}G}B}@}4}A}G}<}G};}E}8}8}6};}8}6}>H[}6};}8}6}>}>}<}A}:}B}9}G};}8};}<}?}?H}>}B}G};};}B}E}7}8}E}4}6}<}A}:}>}<}A}:}FH}E}4}6}<}A}:H}E}4}6}8)(((}FN8(;(((*(((}YN8(3(((+(((}dN8(,(((,(((}hN8(9(((-(((}yN8(:(((.(((~4N8(-(((/(((~9N8(?(((H};}8}E}8bH}6};}8}F}F}KSKYWZ}F()*+,b68(<(((`(((8((({48(=(((}.(((L(((((((,(((,(((A(((B((({48(=(((Q(((8(((~q58(>(((A(((2(((~q58(>(((=(((g(i~,~K~<(3~UD)(((((((()(((((())(((((((()((((()()(((((())((((()))(((((((()(((()(()((((()()(((())()(((((())(((()())((((()))(((())))(((((((()((()((()(((()(()((())(()((((()()((()()()(((())()((()))()(((((())((()(())(((()())((())())((((()))((()()))(((())))((()))))(((((((()(()(((()((()((()(())((()(((()(()(()()(()((())(()(()))(()((((()()(()(()()((()()()(())()()(((())()(()())()((()))()(())))()(((((())(()((())((()(())(())(())(((()())(()()())((())())(()))())((((()))(()(()))((()()))(())()))(((())))(()())))((()))))(())))))(((((((()()((((()(()(((()())(((()((()((()()()((()(())((()()))((()(((()(()()(()(()(()()(()())()(()((())(()()())(()(()))(()())))(()((((()()()((()()(()(()()())(()()((()()()()()()()(())()()()))()()(((())()()(())()(()())()())())()((()))()()()))()(())))()()))))()(((((())()(((())(()((())())((())((()(())()()(())(())(())()))(())(((()())()(()())(()()())())()())((())())()())())(()))())())))())((((()))()((()))(()(()))())(()))((()()))()()()))(())()))()))()))(((())))()(())))(()())))())())))((()))))()()))))(())))))()))))))(((((((())(((((()()((((()))((((()(()(((())()(((()())(((())))(((()((()((())(()((()()()((()))()((()(())((())())((()()))((()))))((()(((()(())((()(()()(()(()))(()(()(()()(())()()(()())()(())))()(()((())(())(())(()()())(()))())(()(()))(())()))(()())))(())))))(()((((()())(((()()()((()()))((()()(()(()())()(()()())(()())))(()()((()()())(()()()()()()()))()()()(())()())())()()()))()()))))()()(((())())((())()()(())()))(())()(()())())()())()())())())))())()((()))())(()))()()()))()))()))()(())))())())))()()))))()))))))()(((((()))((((())()(((())))(((())(()((()))()((())())((()))))((())((()(()))(()(())()()(())))()(())(())(()))())(())()))(())))))(())(((()()))((()())()(()())))(()())(()()()))()()())())()()))))()())((())()))(())())()())())))())())(()))()))()))())())))()))))))())((((())))(((()))()((()))))((()))(()(())))()(()))())(())))))(()))((()())))(()()))()()()))))()()))(())())))())()))()))()))))))()))(((()))))((())))()(())))))(())))(()()))))()())))())()))))))())))((())))))(()))))()()))))))()))))(()))))))())))))()))))))))))))))}6};}8}6}>}@}4}G}8}F}G}4}?}8}@}4}G}8}<}A}F}H}9}9}<}6}<}8}A}GU}@}4}G}8}E}<}4}?}9}<}I}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}F}8}I}8}A}G}LU}9}<}I}8U}@}B}I}8}F}7}8}4}7U}C}B}F}<}G}<}B}A}G};}E}8}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}9}<}9}G}LU}@}B}I}8}F}G}<}@}8}B}H}G}G}<}@}8}B}H}GU}7}E}4}J}E}8}F}<}:}A}4}G}<}B}A}E}8}F}<}:}A}4}G}<}B}AU}7}E}4}J}I}4}E}<}4}A}GU}8}A}7(((}{W8(1(((~-W8(1(((~6W8(=(((~KW8(;(((~^W8(:(((~pW8(5((()X8(<(((=X8(3(((HX8(/(((OX8(4((([X8(3(((fX8(8(((vX8(3(((}I}8}E}7}<}6}G}L}8}F}?}<}A}8}A}B}H}A}>}A}B}J}A}C}A}E}D}>~WX8()(((~XX8()(((~>98()(((~YX8()(((~ZX8()(((~[X8()(((}6}B}?}B}E}G}L}C}8}C}<}8}6}8}F}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}6};}8}F}Fa^X}I}4}?}<}7}9}8}A}F}8}G}H}C}9}4}H}?}G}F}E}8}C}4}<}E}F}G}8}K}G}5}B}4}E}7}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}6}B}?}H}@}A}G}B}>}8}A}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}<}A}I}4}?}<}7U}4}E}:}H}@}8}A}G((p58(D(((S(((9(((b48(@(((H(((@(((b48(@(((H(((}-(((()*+,-((}X18(A(((}2(((?(((}X18(A(((})(((H(((}X18(A(((}-(((5(((}X18(A(((}*(((9(((UU((}X18(A(((~5(((2(((kwuxi|}2vw}2{y}(izmkwuxi|}2vw}2zwtmkwuxi|}2twvom{|}2uw})mkwuxi|}2{iv}2{tw|kwuxi|}2uw})m}2nik|{kwuxi|}2uw})m}2ntio{}6}8}A}C}6}C~XX8()(((~b[8()(((~>98()(((~c[8()(((~d[8(*(((~f[8(*(((~[X8()(((~ZX8()(((tK8()(((kwuxi|}2qv}2kpmkskwuxi|}2nqn|},}2uw})m{(((}W[8(8(((((((h(((}g[8(6(((((((.(((}u[8(;((((((((8((~1[8(7(((((((0(((~@[8(9(((((((1(((~Q[8(9(((~h[8(1(((\\\\8(7(((((((8(((k\\8(:(((((((H(((}+\\8(0(((|m}+|}2kixikq|},ui}+}2uw})m{((~\\\\8(5(((((((,8((~i\\8(1(((((((~@*(({vix{pw|}2j},|m{{vix{pw|}2})izqiv|}2j},|m{{vix{pw|}2zwtm}2xtivm{{vix{pw|}2kwtwz{{vix{pw|}2xtqm{{vix{pw|}2pitnuw})m{{vix{pw|}2ki{|tqvo{vix{pw|}2xi{{ml{vix{pw|}2|}(zv{vix{pw|}2kpm{{a^X{vix{pw|}2{xizmui}+}2n}(ttuw})m{uw})m}2ui{s(((@]8(6(((((((`(((N]8(>(((((((H(((d]8(<(i}g~h~<(3~A1x]8(7(((((((@(((}2]8(6(((((((P(((}@]8(:(((((((T(((}R]8(9(((((((V(((}c]8(7(((((((X(((}r]8(5(((((((Y(((~(]8(9(((((((Z(((~9]8(6(((((((\\(((~G]8(5(((((((~{~E}mc~T]8(1(((((((~{}R((zwtm{kwtwz{v}(tt}2uw})m~0^8(-(((~\\X8(.(((~5^8(.(((~@98(*(((~;^8(1((((((((}C((~t\\8(*(((~`]8(5(((~D^8(+(((zmi{wv{vwjwl},(((8_8(/(((}/X8(5(((?_8(.(((((((*(((H_8(*(((tivo}(iom{}8}A}6}F}7}4}A}?}8}G}9}<}9}E}7}8};}H}<}F}<}G}C}?}C}G}E}B}E}H}8}F}F}I}9}<}:}H}E}<}A}8(y_8(*((({_8(*(((}(_8(*(((}*_8(*(((},_8(*(((}._8(*(((}0_8(*(((}2_8(*(((}4_8(*(((}6_8(*(((}8_8(*(((~NX8(*(((}:_8(*(((}<_8(*(((}>_8(*(((}@_8(*(((}B_8(*(((}D_8(*(((}F_8(0(((})izqiv|{}F}G}4}A}7}4}E}7}6}E}4}M}L};}B}H}F}8}4}G}B}@}<}6}4}A}G}<}6};}8}F}F}G};}E}8}8U}6};}8}6}>}>}<}A}:U}B}9U}G};}8U};}<}?}?}E}4}6}<}A}:U}>}<}A}:}FD`8(0(((L`8(2(((V`8(.(((\\`8(1(((e`8(3(((p`8(8(((~4N8(-(((}+`8(4(((p_8(1(((}O_8(;(((<`8(0(((}7`8(0(((lmni}(t|}2ui|m}2vwlm{lmni}(t|}2mvlqvo}2vwlm{((~@`8(:(((((((}s}Y)(~R`8(<(((((((hj7({m|}(x}2jtiks{m|}(x}2ki{|tqvo(((4a8(3(((((((0(((?a8(6(((((((8(((}w`8(*(((~h`8(*(((Pa8(*(((ji|kp}2ntio{}B}A}?}LU}@}B}I}8}F}G}4}:}FU}B}A}?}L}6}H}GU}F};}B}E}G}F}G}4}E}GU}E}8}9}H}F}8}7}6}B}H}A}G}FU}C}4}J}A}F}E}4}A}:}8(((}>a8(2(((wY8(0(((}Ha8(1(((}Qa8(1(((}Za8(5(((}ga8(4(((}sa8(-(((}3a8(3(((}{a8(/(((|ixm}2wxmv|ixm}2ktw{m|ixm}2kwuumv||ixm}2vio|ixm}2|mzuqvi|wzxov}2mvkwlqvo{}H}G}9UY^}H}G}9U`}H}G}9UY^}?}8}H}G}9UY^}5}8}J}<}A}7}B}J}FUYZ]Z(([b8(.(((ab8(-(((fb8(0(((nb8(0(((vb8(4(((xov}2twvom{|}2oium~la8(1((((((((}S((~ua8(2((((((()}S((+b8(4(((((((*}S((7b8(0((((((((}T((?b8(7(i~`~q~<(3=Nb8(5(((}/b8(-(((}Wb8(8(i}V~r~<(3}x:hkwuuwv}2viuqvo{((,c8(6((((((((p((kwuuivl{{pixm}2kwtwz{}:}E}8}8}A}E}8}7}L}8}?}?}B}J}5}?}H}8((`c8(-(((ec8(+(((hc8(.(((nc8(,(((m})it}(i|qwv}2}(vq|{}C}4}J}A}F}6}8}A}G}<}C}4}J}A}F(}Oc8(-(((}Tc8(2(((vio}2{},ujwt{S~^}[}e~^}[}eSS~^}[}e~^}[}e~^}[}e~^}[}eS((()(((((((}LG8()(((Y@8()(((}HG8(*(((}DG8(*(((}JG8(*(((}FG8(*(((}MG8(+(((}MG8(+((()(((((((~4B8()(((~4B8()(((~4B8()(((~>G8(+(((}eG8(+(((}xG8(+(((}^G8(*(((}pG8(+(((}zc8(,(((}~c8(,(((~+c8(/(((~2c8(/(((~EG8(+(((~EG8(+((()((((((()(((((((~KG8(+(((~KG8(+((()((((((()((((((()((((((()(((((((~QG8(+(((~QG8(+((()((((((()(((((((~WG8(+(((~WG8(+((()((((((()(((((((~ZG8(+(((~ZG8(+((()((((((()(((((((}{G8(-(((}{G8(-((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()(((((((~_G8(+(((~_G8(+((()((((((()((((((()((((((()(((((((~nG8(+(((~nG8(+(((~qG8(+(((~yG8(+(((+H8(+(((1H8(+((()(((((((4H8(*(((}hE8()((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()(((((((8H8(+(((>H8(+((()(((((((DH8(+(((GH8(+((()(((((((JH8(+((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()((((((()(((((((Lc8(0(((~,K8(-(((Tc8(4(((tc8(,(((}?c8(8(((}_c8(*(((}oc8(3(((~<c8(()((~\\a8()(((}gb8(/(((<c8()(((~<k8(,(((~{~{~{~{~{~{~{~{(i~D}[~=(30~{~{~{~{~{~{~{~{(i~l}[~=(30~{~{~{~{~{~{~{~{(i}k}\\~=(30~{~{~{~{~{~{~{~{(i~,}\\~=(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i~\\}\\~=(3~D8}R58(4(((}p(((1(((HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HHHHHgHHgHHgHHgHHgHHgHHgHHg(}R58(4(((~](((<(((}R58(4(((~^(((<((((8((<(((VHn}B}EHp}B}E}7}8TH}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}F}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>(((~{~{((~{~E}mcq}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}A}C}4}J}A}>}A}<}:};}G}5}<}F};}B}C}E}B}B}>}D}H}8}8}A}>}<}A}:xvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i}{}n~=(3~;7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh(i}S}~~=(3))(i}b}~~=(38)(*,08Hh}S}ShH80,*(i~-}~~=(38))))))))))))))(*(i~K}~~=(3;*(,08Hh}S((}ShH80,(()(i~j}~~=(3;)((**************(,(i}b~(~=(3<,(08Hh}S((((}ShH80((*)(i~)~(~=(3<)*((,,,,,,,,,,,,,,(0(i~K~(~=(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i}b~)~=(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i~K~)~=(3,H(h}S(i~Y~)~=(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i}b~*~=(3+h(}S(i}q~*~=(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i~K~*~=(3)}S(i~]~*~=(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i}a~+~=(3;)(((*,08HhhH80,*((*(i~+~+~=(3;*)())))))))))))()(*(i~J~+~=(3=*()(,08Hh}S}ShH80,(),()(i~i~+~=(3=)(,*(************(*(,(i}a~,~=(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i~J~,~=(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i}a~-~=(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i~J~-~=(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i}a~.~=(3-h(H(}S(i}p~.~=(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i~J~.~=(3+}S(h(i~[~.~=(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i}`~/~=(3=)(((((*,08HH80,*(((,*(i~*~/~=(3=*,))())))))))))())((*(i~I~/~=(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i}`~0~=(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i~I~0~=(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i}`~1~=(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i~I~1~=(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i}`~2~=(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i~I~2~=(3-}S((Hh(i~Z~2~=(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~)~3~=(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i~Y~6~=(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i}h~7~=(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i}i~;~=(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i~P~;~=(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i}j~?~=(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i~Q~?~=(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i}g~@~=(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i~O~@~=(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i}s~C~=(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i~R~C~=(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i}h~D~=(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i~P~D~=(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i}f~E~=(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i~N~E~=(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~l~F~=(3}})}S}S}S}S}S}S}S((}S}S}S}S}S}S}S}S}i}k(}K38(G(((h(((J(((}K38(G(((M(((@(((}K38(G(((W(((>(((}K38(G(((})(((?(((}K38(G(((t(((A(((}K38(G(((Q(((;(((}<48(I(((}:(((;(((};08(J(((I(((M(((};08(J(((K(((7(((((((~{~{(i}y~H~=(3~3h~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}6H}6}8H}7}@H}7}E}4}JH}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}A}B}B}CH}C}@H}C}IH}E}6H}E}8}F}<}:}AH}F}@H}F}I(}_58(?(((p(((?(((}<}FH}A}B}GH}4}AH}B}C}6}B}7}8}_58(?(((}((((k(((}A}8}8}7}FH}B}A}8H}A}H}@}5}8}E}<}FH}:}<}I}8}AH}G}J}<}6}8TH}J}<}G};H}7}<}9}9}8}E}8}A}GH}B}C}8}E}4}A}7}F(}_58(?(((}+(((_(((}_58(?(((}+(((k(((}:}B}8}FH}B}AH}4}9}G}8}EH}<}G}FH}6}?}B}F}<}A}:H}D}H}B}G}8};}4}FH}A}BH}6}?}B}F}<}A}:H}D}H}B}G}8}<}FH}4H}F}8}6}B}A}7H}C}B}F}<}G}<}B}A};}4}FH}4H}D}H}B}G}8H}G};}4}GH}7}B}8}FH}A}B}GH}F}G}4}E}GH}<}G}4}@H}5}@H}C}@H}C}IH}F}@H}F}I}AH}5H}EH}DH}8}CSUKIgeWVTPQ}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L};}4}?}9}@}B}I}8H}6}?}B}6}>}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}JH}5}J};}<}G}8H}5}?}4}6}>}9}<}?}8((}858(A(((}N(((}((((H}JHH}5Hsyzjvx}>}D}E}5}A}C((~z18(B(((M(((s(((}C}4}F}FH}6};}8}F}Fa^XbH}G}E}H}8H}B}EH}9}4}?}F}8U}K}+beWUUHXXXXH}MXHhhhhHdfH}A}H}?}?H}C}4}F}F}J};}<}G}8H}<}FH}G}BH}@}B}I}8TH}5}H}GH}G};}8H}7}B}G}FH}@}4}E}>H}4H}@}B}I}8H}B}9H}5}?}4}6}>(((468(=(((|(((_(((wUwUw(((J68(?(((}^(((;(((}C}B}F}<}G}<}B}AHH}@}B}I}8}F}G};}8H}6}B}7}8H}<}FH}B}9H}G};}8H}J}E}B}A}:H}>}<}A}7H}9}B}EH}G};}8}F}8H}F}D}H}4}E}8}F}G};}8H}>}<}A}:H}<}FH}?}8}9}GH}<}AH}6};}8}6}>}D}H}8}8}A}F}<}7}8}>}<}A}:}F}<}7}8bH}4H}C}<}8}6}8H}<}FH}<}AH}G};}8H}J}4}LH}J};}<}?}8H}G};}8H}>}<}A}:H}<}FH}<}AH}6};}8}6}>bH}G};}8H}>}<}A}:H}C}4}F}F}8}FH}G};}E}B}H}:};H}B}EH}?}4}A}7}FH}<}AH}6};}8}6}>}@}B}I}8}4}7}I}4}A}6}8}C}<}8}6}8}G};}8H}C}E}B}@}B}G}<}B}AH}C}<}8}6}8H}<}FH}@}<}F}F}<}A}:}G};}<}FH}@}B}I}8H}<}FH}A}B}GH}4H}C}E}B}@}B}G}<}B}A}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7H}<}AH}6};}8}6}>i}@}5}<}:}H}B}H}Fq}?}?}8}:}4}?}(}A}E}8}4}7}4}5}?}8}<}GH}6}B}H}?}7H}5}8HH}B}EH}A}H}@}8}E}<}6}7}8}F}6}E}<}C}G}<}I}8xvjzys}GYZ[\\]^_`PQWeH}(}A}E}8}4}7}4}5}?}8H}@}B}I}8bH}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L}(}A}E}8}4}7}4}5}?}8H}@}B}I}8}<}GH}<}FH}A}B}GH}4H}@}B}I}8H}<}AH{ivTH}(kqH}B}EH}?}B}A}:H}4}?}:}8}5}E}4}<}6H}A}B}G}4}G}<}B}A}<}GH}<}FH}@}B}E}8H}G};}4}AH}B}A}8H}@}B}I}8~L~,~M}T~L~1~M}Xsk}C~L}s~L~;~L~6~L~7~M}W}4}6}8}K~L}m~L}t~M}S~M}S~L}r~L}m~L}n~L}wxHvHjHzHyHsxHrH{H})HlHsjH{HtH|HlHswHxHtH|HlHsxHzHwH})HtHsxHzHtH|HlHsxHkHnH|HlHzoHpHnHjH})HsxHzHjHpHlHsxHkHiH|HlHzxH{HoH}*HpHsxHkHjH|HlHzxHkHvH|HlHz~L}rH~L}mH~L}tH~L}nH~L}wH~L}m~M}S~^}l}lH~^}l}kH~^}l}jH~^}l}iH~^}l}hH~^}l}g(y_8(*(((((((^}>8(3((({_8(*((()(((i}>8(3(((}(_8(*(((*(((t}>8(3(((}*_8(*(((+(((}*}>8(3(((},_8(*(((,(((}5}>8(3(((}._8(*(((-(((}@}>8(3(((}0_8(*(((.(((}K}>8(3(((}2_8(*(((/(((t}>8(3(((}4_8(*(((0(((}V}>8(3(((}6_8(*(((1(((}a}>8(3(((}8_8(*(((2(((}l}>8(3(((~NX8(*(((3(((t}>8(3(((}:_8(*(((4(((}w}>8(3(((}<_8(*(((5(((~+}>8(3(((}>_8(*(((6(((~6}>8(3(((}@_8(*(((7(((~A}>8(;(((}B_8(*(((8(((}l}>8(3(((}D_8(*(((9(((t}>8(3(((}F_8(0(((:(((~T}>8(?(((((((L}A~>3~U}F~H}C~Sb4~[]}>B~^}5}<}S~.~T}fb(}t}c~4d~O~Z}lD}\\j~Y2~ZmY~K}E~w<}(}Mj~`~L}V}w~/}r~HI~B}J3}(})k~(u}v}:i}@}J[}QLa}p~C}x}}-}Sa~sRo]}5Lx)~Wl~^}=}z}5f~s=}o}\\4}op}8l}V}H~;)XHb~(}cZ}LJ,}4G~)~77~F}3~w~n}b}cb~d8}/}H}+}0}I}Q5U~\\~+~JJ`0B~,~?}1~^~l~Q-}i~QVb~M}/~{I~LZV}:r}0~m~9h}h}6~Q}B<}(;)~a~U~onH}V~0}0~HA~s}RU}^}rK}t}m~0}X~*}t~M-}D~E}b}A}b}W}r}:3~iG}S~{~7q}G~l~)~3~?~-~I9}P~H~3F}K}q}C~C}U}?}K8}hD}bI~o~b~7y~+~o}K<[k}gI~c~a}`~/s~xx~y~8}A}o}7}}3~P~+z}v}k~9}`?}e~S}Ts/~N}Z~]R~e~Oy~C~oA~;}m~-}5~lX}~~0~@}M,j~((-}N}0~T1B}{Tm~E(}H}uuy}?}}Lo~0)}Hj\\}rti0}dd~S}b}y<}f~9Dn}V}nC}z7}X~m~,}h}^p+h~<}f~{\\S}N}6}g2~Ue}m~8~M1c~Y}t\\}V}9}H]K}-~@}w}jS}1}F3h~9~m}C}C}E@~c*~;},~N~(~GG}(}8}n~J~>}z8~Ol}U}0~z~\\g}k~;L}{|}Gw~M}G}r]X~6~5r~X~gy~v~,}m~W-~A}U}/i~.X\\}]~z~s~x~Ze~6~5Q}z{Z}HXC0};~?}G}_~c[}O>}Z}?~8~5Hv*}VS}b~p}Q}R~9y~?~P-~Q9k}u}IT}|~x};}8~4}zZ7~p~,~\\u}0}Q~?4n}f~R}iW}r};}6~Gh~^j}4}i}d~^~V~XS}@y~U~`^*3}[j~2C?}k}+r7}2}[W~u}L~q}c~ta}^`})}F~p~1~A}f}KCK}`}p]~X}6}I~)}k~f}]~F>~h~CU}{~>(~u}({j}D}l}-}X}r~w/}1~i}z}{}Mi}fxd}R}-}u}`~?~G}N~P~2~p}_}I}]~xA~U~<~K~Z}S}J}M}6~si6~j}M}wq}U~d~M~c)}(}<~)}L}I}*}P}J~p~6~(<}h}t~Z~H~:~2m~m~xz?H~DR~;~V~r~O~D~uu~E~?L~f:a~lLQ}A~7~U}S~E}h3}?~^4~@}O~;~;Z~M}o}waaL~pR}9}p~eg}/>}d}K~)~bO~mw}G~5h~l]}X}F~Th}2~v~p~/|S~i}R:ZT~-}EoGi}Ndu}h~j}t~fL}m}c~(}X}m~qIw~l~Ut~(}C~>}H}s}lf}p~4~u~-/~E~1~.~^~/}Z~4pw~A~4~a}9}v~n}Og~Hn}fr~*~9}NNou~<HA~eR}q~0~B*~;}Z},`}RK~(_J1~L<~i~tv~r/~{v~Ad~l}|~X~d}`}\\}o~0uN[>}o~i`33eT~n~/s<)u~0}26a~e};O}D~0}x~z}.}W}\\}zG}dZ8F~/}_~c}7~5~(}G}m,~w~V]}s~s}Sw~@`_3}m~L,}60b*}Vn~b}DI4~t~k}o~g}6}n}.j}f}[}\\~p~(}=x~R)}z}v~E~+}T@l.}Hh,0+}8}z~p~W}o[}h~O~[~nH4~l~8}P}e~k~h}S^~\\~M~sZ}Nk}5Y~cH}I~y~5}JC~5}P}x~d}z-}H2}6=}A}o}[~1~s}F}h~J12}Hr}]W}m}\\~htn~KL~4-~c}o}6`~q}R~k}S}(~{}s}Ld}p}3}J}W}R~D~b~iYg~E}.~l}T}q}L}_}]j~o}_}>{}Y}F}N0}3t_~S}jZ}XZ~{}O}6n}u}s~g~<4~b~Fg,}q]~Y]}hl6}e~H}c~.=c1~g}C~9D},>A}e}t}F}`}}}t~]}r}?k})}T}bc}6}Cs~(~k~+~s}0~P}k}*I~7};?w~nj(~nm}5}G~g~d~p}S7}f}t}1~S~K~{:}:~{}C}}};}G~Rg}5~*~x~T~Ds~D}.T~Y~UU~K|5:~i}QD}2>)||~zJQ}l~5}b~e(@~E}8+~=}=}a~R}^}S~r-}I}.<};~@~Z*[~q~*}v~_~iC*})~A~R+}i{k}M~GD}<}/}n}i}}})~j~k}e~OZ}K}{~*9}Qd}NT}g}8~r,~L~F[~R~N~Z}8~aH~p}C}X~lIdv}|}P}`}f=~0x}6~G}q~a},~4}dr}S~i~\\[~o~K8~Y~33~:h~M~*P})}ww}E}\\E~H~AiOB~m}S~rp})~/~V~3~l}<xMU~P}~Q~s}a}v~A}n~8}u~r0k-W~k}+P}/~H~qjH~+R~:~q~3~6:,pk~ze})r~+~o~*}Rqy~`}m~a~+Ah~d~m~[+`},z~l~bT}2~b}I~l~p~o}-}P}GM}i_9=~=}U}YL~N~a~8w}l^~deL}w}p?}c~\\g~/}C}B.DB}:}n@~Z~@u~?}*L}D~3}m+y~0~0G~?}Sg}M~<}O}Ar~b~A~e}A~0}ZD~b}~j}m}T~/HRzb}f/}sIw}}}k=}I}B~mU~y};~/}D;rd}I}s}Y~\\*}:~@}f~sY}`~gR)}aP~Ss~@~=sR}=[~ZK}r/}`~/}e~r3~/N}F?}Mr}3T}7}3~g+f~cxpC}ad~a~mo~@~K}l}`N}7~q}v}/~,~d}G}g~8~D}U~]}m~F}+}(~x~Ps~x}w}Iv~x}+}`?}(~c~ze~<}w~-}P~5}<}i}O~B~(~@~3~1~u~w}(}Ys~R}U}=~x?l~N~@~2t};}o~L}Am?Q}P~E}a}Q~eLQ}p~[+}:vl}zj}Q~qo~A}q~N~F~cl}I~_}K~v-W^~el}m~z=}9[`~H]~90~J}m:b~g~a=}f}H~[,F}ZC.}g8}ss}K}p}rE~[}p~1}D}[~2}*~6cg~s~M~Z~j~)~3~N~t}F~?c~T}(}u~s}T~g4}_l~n~p~S}z~{8~N}_~d}.~U~cPo~{~tz}B[}D~(:~?~Vqh}z~1~y_~`~2C~r}u~/]}=}R~,}/Rw},}K~;}x~9}S~O}ZIbm}?~\\~s~5>v~Q7}]tp}u}N}_~_}u~U~F}K}y~o}u}Nk~Z}P~;~,aLl}]~;~=}(~+~x}g}xg}*}S~r~x@~?}-q}r~4}6-t5}f(B}f}Z~\\h~=j~2Vi}|~{}_}r>}4Z-a~F};~^}L}H~N}:~eF}M}B}.}B/~a}3E}p}u}.~r~2}l~_8`~-~u~1r}@}.1Z}]+~Y1I~2~F]~-~+~K}rqL3}|~9~B~>}O}sM}u}JY~_}Ct}6}1fy:W}<g~F~<}4k}.}wHs}w~(i~U}N}S~A*}Y}O}bz}\\a}4~5~:}e}~z}F}R}(~xV~vE}pp~?}E~q}H~mW}E}j~z/9}x}3:E}u}n4~h}*}mL}M~R~n~s~d~e}bH,}sH~5}+}349}-}k})}]}8}j}w~U4t}-}D~u~DK~y})~*}M}[}p}N}WtP~GA~2~9~w}~~z,}V~6}3D}8FV}Gd~),},~bZ}i}m~^~5yc}t}UC}[Lq}j~Il}:}Ax}L}=~x}B~1e@~,}Q~O}A~B=~5~U6}W~P}F}+}@~d9}1}A~(A]}Q}7}K~r~A4~n~L}[~P}XCI}c~TM}8~z~5~V=^~3~)}YE=5A~l~<~Xv}x}8}{~w}b~u~*}9M~@}fY/(~:~f~+~c}l}-P~[}@0~{~Gp~+}^~s~g~m}=}n}RI~6}n<B}Q}5}+[F}L~9R}A~MT}i}L}j~l~q~k}6~O~i}Ar\\}_}v~^4i}z~K~5~)r}SB~Z~A}KEjX}R}c/u+~/~i}8Gx~e}y}b}w~ar}5_v~{4}C}4~+}N}h}]@Yv}fO}?bm}v~8}={+}h~P~\\Z~@}\\}h,}a0~4I~;~z~c~*k~u~Oa}4[f}ac}?V~avn~v}Bw^JjY~X~J}@7~R~<}bi~F5c}i})~+;~a}d~[6~q>}f}r}3s}d}(A~kPZv^~<)})})}H}T}Q}[aa~1~hsQY}X}t}|~C~6z~6}Na}C~@l~/~9~J~o~V|q~O}8~^9}H}|gC~4~0}z~r~R}f9.J~0uk`Dh}U=/~qw~X~:}^~m;}M~NL~A>~-}jh~8P~f~n~^}X}K~5},l}(9~?}02?}l~u}|~B~c}*[j}B}g}Z}B}A~jP},Zk[~,P}5^~`~LO~f}\\~Z~sY}/})<}g9}W<}4~qXw~i}e:a~W}F~T~8~Z?}aEv~U}N}g}A}z}7};~m~U~Cd~b})~j{~\\}M}g}2}2o~u}U`~E~D~F}TG}|}.~q}nb~`0}ke~7G}t~U~F}r~>~i}6H~N7~5~,}s~(~T})~n~/}W}Ay~0}{YX~,~+p<}Z~Q_~Y]vV|-S0~r~e},sM~S[~v~v~g}SJ{5~1}~}(}e~o\\U}R~at}~~5y}HQP~R)]}<~;q~U}P~u}+T~B}=:~AA}bwm~I~G~ZS~Hvg~d~7X~^AP}QS}W~X~4+}H(V<}\\~6~G}4x2E}g~8}vI}S~IZ6}I~r~eWq}I~8z~a~C1~E}/}xu}f|W}X})~Kw.~K~x/}T}S}8~{G~Q|}\\1~;~@}(A~W6~3K}p~rX}7j~ZX~?2}/}w~dk~i=o}`}s}S~3~V~`~S}{~7~\\d~l}G~5}E-~CA<}1}kV}P~1g~S~oT~:~h~U~dx}j~a}C}D~-~`W}c~c-}L}{}NY9~hmG}]~hI~;}R(}.,~G~;~FM?/~.~^~Q}/}dv}i}@~R>~l~G}^Sf~(}sP}f~_l}G~:~3l~Z~8wS}.~t~-}6~6a~fg]q}=p{~I~+B~LE}X}r}D~y}e}]~FG~v}M]O~T}h}O~x~9}1~/~D}c}|}y@}`~>~5~B-}C~G~HN}R~-kT~5~Wc}u}h}i~t~0~1}C}}}RX}kr}xat~e}A~o~r~K}G~-}s~3~)p~+Qo}{~W~P};r}C~UB~8@VD}^W~+}@}i~\\U}Q}skF}.E~=~5}3[~_~Z};U}j}7}W-~>~L`}`}5}g},}x}c}~~2~N~<~WW}z~B]kd}F~Nu7}z}g}p~U}H}QS}z}B_}VA~i}?L~8X~l~G}}~x}j:cxZ}Nq}J}N}g~GD~4~[~io}X~G*1~s~[}o}l}LL}n}akaA~z~K~S}hU}\\~_N}i}U~m~/~n}dj~^~v}e+\\}o}N<T~^}6DrP}3~T~2}K~B~c}m}8x}[}[}F}+}@}F}{}i~N~X}T1h}w1}8}m}K}8}rW-~e}E~i}b~o}r}_}*X}l}.~j}L~`~I~jqU~I}a~n~c~z?~f}T}x}G~<})~kr~-}G~S~sl}(7Q}B~x}h)g}N}*~K~<~.]^=:}z4}1~6~WNy}R;~0~+f}?}h}I}Ma}~YE}t}G}*e~04~pI`0C}]}5~[_M~_`r}N+}AE}@}7;)}h}|~di(}m}j}{u~S=}H}b/}A~?c~M8~O}M~n:2}0O;~:FVB}p}R~-}*yDC^b~VM4e}cH}P~Y~X/~s};~L^[}V^}\\[}\\}LG\\};~J\\}2~L}`>}c}c}~~aM~XzZs}hk~e~a}k}R~2~>`~0}e}wy`}a~S~X8~;J}Kl~1}M~>~W}U}vT~t}8~Wd}n}Wt}N>}i}K}N~2x~(}a,~,~M~J~;~9~z}r^}3}n9}|m~;,1~D}M~{G~c~j?@?~w:~(e}|~Y}J}d~V0~+l~C}8}A}f}~4CZ~e~a,E~g},~1~6~n~R~t~/m}N~?~e~E}}}_J~X}|~?~{/}8}-}:~2~4~o~V}T~Rv~Z}J~@}r~G}i~k~H}a}`_}:^}eMu~U})~T}@Y~W~0~,=~JA}v}1~Y:G}H}Fa/}x}TO~/}q}W}a}]~q}LzP}D}/}e~]~z64}L~ms~<}G}]}f}gd=p~VuT|~<D}=}@N}p~z~@0}8}T~wh}G}rJp~[+}XZ;h~(d~`~*}N~;~R}b}G~r}A}2~R`p~f}`Y~oPK=F~;}i~np}vA}W}b9~1}*},r}V~D}E}/~0}3Z}zK}s~S~*}@~1~K}~~D~g}g~\\}f}l}k75~=}r~b~F}f}.]}u};~Z~:}^{~*}L~zt}wM<_~J~x}WE}p^~2~[U}~~-~Ny}_~OT~c~5~`~SW8J}(~3}i}.~F}8}@|c}~~T}s}<~Y~^}C~;}2~.yu}3}q~(~3w})}]}}}Fp9}gS}lF}_B}s~:~U+O2~@}}}y~o}w}R~*~:u}I}^~:}|}C}A~5}lFko~k}*~g}p}1T}T}l~NZ~j}b}fb~z~)~q~y}b~W~bN}p}r~h,~A})}fn}_}c~M0}.d}I~D}((~T},~t}=}?gm}x}vH}g~?}O}R~J~A~p~9}QJ~w}n}/}/~x~R}L}p+}\\~2R}1X}*}^~d}b~Z}i}~]}_}_}q}s{}*Z}Vaa}Q~v}l~B?~B~h~L~2~R~_}*}H}q~fI~f~[~t2};}T}wG}O~2~aL~c}|}X_F~Fa>};5~i}^~xD~f~Fh~Mq}X}`~M];~E}p}Q~z~Lv~N~q}Fl}6~l~W~`~z~*~Qlb~u}4?}(~V8at}a}\\{}m~?}AG@~du}F}j}`}u~6J~-}SN}~~+}.~DY~n}]Q~Qo0}G~O~j}V}L}\\~T4}y}t}u~=}9~=~`}vj}i~`?}q-0~X~6~c|~0~iQ~?*~2~F,~3xK~L~Y}o~w?~?tJ~f~+}q}0}V~0}9~9}T~x}B~^}j}nI}pb[2tvFN}c~W?}8}z~H~^G~7~i>}[~vux~S~D}\\~<u}sG}*~5~ZO}nMM+~XE}}~5F}S}[ng~Kk~.~F8}/~L~q~p6S}wI}/z~2`(};~v}wS6~r^~J~\\}FY}S}f]~g+^}-}OM~Rt}o}]}}~)Z}PY4~+stH~C}S}-}aM}0}[lu}5}p}[}^}(~t}3~b}jm~M~p~?i}\\~h}9}R\\~P5~0~[~,}X~i}l~b}W,U}OH~r}EL~1~*},~0~1~c}t~>~hmE~Hy}7w}~}G}4e~*}E}H}I}6PB}F)~M3}q}x1}b}g~G>(}@9}r}AW-~F~D~uT~_};}|}3}H213~m}B~\\~Y~.~Y~j}~}`.}u.3~=~k}+~\\}Y~U~w}K}M~a~B~S*~dd}y}_}~V^~o>)}7}h}t<}c~?v}5~YP0}O~C}=9~b}J~:s~S{~w~q8~+})l}S~CIk~[R~f~e~gX}M}+~ja}mI+L}l~+?~k}R}Kqp-z~T4X~e}t~k~0~-~`J~am}.^B1}hac}o~0Yl~mN~Q2q~P~>@}g~+>~n}{:L-]~C}O}VG(~Q}7}z}*F~1}J@~j}+}R~m}Sc}X}u8~O^U~cEf}l})}y}7~J}S}S},~/~7,}r5~K},WM(^9}@?}ad~N}A}+~`~c}e,~VC~;A~BNx~9~\\Iv~u}[~l~V}M1c}A}W~:X~W~Z<}`~p~r~qb}u~{}/~uk~s~/}4/}C}D`>~v~`~e}dS}:~F}(c~q~;Y~a~D}7}P~d~Mr~i}3:LJ~d~N}E~51}?8X~F~a8|A~6}R~T}<~1}?~8~U}W}KQr}\\~I~i~[o.}GoJf~lg}*}6K~-}d7})~e~Dw}L}*Ox~`})~5E~w~P~e~5}G:~U~4~]~x~w~^o~j~g}u1~w}j~I4~o~m~U}>v~R}2~S{~i~k}R~r?}3~?*}@V}nv0~WHu}}}|~=}i{~.~T~ds~2~l~8~Q~>~s}=~G}CVZ}u~s}w}I~l}k}2}n~b-0o}W~;~o4~u.GM~?}g~e}d}8}=}4f(f~o~+I,~I}yM~5(~_}9}OX~M~9}4p5}Q~^0y}`~;H}^}[}^}M~12L/}QP~+s}4}Z~xZ~0~y}B~L~I*~k2}?~[}9,T0}t~DZ;(}J~a=}U~K~2}`}w~?~5}n~O<}/X\\}iM`Oe~u}P~E}gw~K}4}.:v~*}u~(}>C3V}*}[4m}b}H},}V}Mx}P}+}r}hu~qm~\\}5~e}6~,~M~q~[~<}E~i~d}3}r}BZ}(}X}j}7}N~6<}{}@K50~y}+mg0}n~y}c}_}c~A~^}T~z}E}B8z~U~sab+}I}Ls}st}IZ)~h}w}J~v~`~v-}zf}F}:}4~a~?}N~s~T~0~Ug~/+~u~pI}q}@}r~2}ri}1}I}p~k}xF}y}^04~O}.}R~+~;}R[}g}0},}Mu~gJpvB~/}R}6C~d}F~z}B~F~5~T^~8}*~u~Y~/`}[~f}q~^~L}7}6}r}>~U~[}n~Y0;E}P}x~a}L}Q0~w~/~^~_X~^P~_~:n17~_},MD}}Vu}B~n~q3}E~W1~BDNu}J~,}h9_}-~h}7gl6N}m}7};~K:i~F~A~q~3~v~n;~T~ji0`}*Z5}9}v8~u}F}KT~(},?B}:}J`}in~d~t}<\\~v}~[~2}f~K~I~p6}y~q~<~<}_~.}Jk~IF~n~F}H}T}nA/}JO}*E}^6~U~59}?x}2MA}M};~>d~T~MtY}-n~BQr}jxK>:~nU~i~^}i}E~{}h}/}6~19~d}E~2b(~+J]}U~r}>},}5~cz~,~B~h~Bb}v~g}m~2~[\\}d~\\}@w}ga~Z}z}V~D~:o}?,I}tX~@o~L}=}:h}~}s~W~K~-}x}5}K~l~+[~Tm}O3~V>2}h~k}ex}N}aS-}o~b`}f~q~_X~zts}-m~t4~)}hY~b*}>O~;~R~6L~.?}>}<~=~5}.~N~H~\\~M}C~*~5})}x}\\4~Z~rdI}-{}1.x}G~4}JO~v}<9}o~iF~+}g~R~k~i}K};6}xN}he~E}@~i}d}:~l{~p}j~j~O+}:}<~W6}~Z}z}*/~c~C{};b}P~oH}4~i}/}YY}c}K}3}e}0~u~z}:}o~X~r=GESG}8}>}/}i}{`}q~2~p~Ht@~{A}d}};t~n}FP}Fd~p~N}S}mr}Ler~w}o8~RGZ~>x]}Qi~4}>~c}JG_}L}*~<}1~*}m~v}>}KoB(~{~o,~I~F}Sl.J]O~_r~=~K~{}^x}d}r}3}qB.i}R}m,}n~z~n}|k~:~2~x}n~V}j}JD}]~Z0}t]}Z/~b}Z}k}b}9b~C~;E/~0~1[}`}s~we\\6K}P}8~*7}-}R~ik}6}/~,~8~w}s}[bw~8Uu}^s}ZI~E}{~r]V}t~ZCP]~b~D~B}8~<{}>}`}M6MEr~_}Q~Yy}Icu~,~RU}q~/}O}QO}c}1}P~BU.J}B,TN2U;},~03~-}l~m~^}:~w~Y}|g~+~s<A}a~416_}~~j~o}-~/~d8[~5}E~^}{~h~i}q}2~*~dr~8@~C~PH~x}C9}3}@{}T.}]}T}X~t\\~1}d}K1}cg~t}J}T~h}A=}x~)w}D6A}6q^~,a~;}e~1~=}P~*}f~Dx~?}\\~n}V~/~t}CV,~(}3~j}t}Z~az}n~0}\\~VN~{~_W=~w=T~*}<}B}A}9f~uAt|~:v|c})L~K}c~^}t-~d?y~N}Q}pd~/L~=~l}E}Nj[o~c}H}G1~3@u}S2w~WF}[}@X~_}*~G~W~1}A}v~R~cr~D}7}C=Z|}`U}^N}RF~Zq~b~MT}(~z~iD}]Z}]~V~CL}i~C~*}v/}gdHf~X}P|}W}6~N}Dx~y}k2}l}\\~x~j>N~mwB(j}DY<~y~s~rD~pZ}vC}.~<X}Y}z}(=~4^N}`*1:}0~1~z~EnI}l}o~0}F2~h~H}e~@}2]OP}pv7~G}0kQ~,~gAT}]}Wk~3~N},nY~:[}>~E~nf}i}PV}-~,}ky~t}G@~w~-~Nu|7}-~-\\~]~>}F}C}E+}4~f}m~aU}}~r~CW~>~S}s~6}ZO]]3}1c~2~f{}k}30}/~i~S~I~9}~~,}J}`~(~q~V-~KF}z~p~g}_~P~Fq}y~@}+I~h8t}M}q}D~;n}uR~e~U}*}(~z1}`}j~*;~{q=}e~+}l,}F}wc}c}e}.}Csvb2w~=J}E}*~{~*~+}M~ut\\~2}(}3}<}.-}.J}5~4~0~I~N~Y~w}m~<~F}2}>~e}r}U~e~t~V}k~@ZY}0~x~y~1+}H}B~W}S~/4Y6^}MIn~7}R~dp9~7}An~**I5~\\}xbB}q|~tBNj~H~y}m}y/~*~f}b~c~;@~=~@`~P}>~UV}\\~p~u~Vm}b}0~^~W~oB~0~j~Z~N~,~,~0~q}WDV}{~k~JR}i~edm~+~Ff}A,t}m}g}T}i:}0~l}Wds}F~J}To}i~9}2~J}Th~PV}o}qY}1}e~oKVz}d~sZ~x~u(}Q?~n~/~o}y}62~BS.})}E}4~*~;SJ}S}:e~H~Y}\\}5p}S~x~y}a}.}K~C}P}S}|S~<Y}Z~o}]~s~Y}uQ~f}7}~G}-.~IJ}fj~U~`4~nl}K~B}+}s}p~,A(~3Z~_~<L~)~b~K}y~1+XK~r?~>~A)~9}Y~QS~8Q}2}[_})}1s1}g}_}@}E~6}Q}E}e~_~;~l}x})2.5~^v}{}I}g~S_~;}w~6}<:t}qh~b~Z~,m~j~k?~B3~u~x}x~,}hE}0}+~>}l~2~\\~G}f}L}@S}MJw~v}8~Q,MQ}+~d~u~Q}BBo}Dg}s~1~>(F})~0J*X},~X:/~Fj}YW~J}[}\\V~7g}E}|}O0~6~no}V[}XO}_6~ai}t~/C~BN~h}p}~E^7=~p}hM`}pi}=}r~E}M~zL~Ee}x}7e}O}M~{}r~`U<~c}|}R}Xpz[4-{~`~f~QZ}o2V~5~7~@}KI~@~b/3~N}cL~J~m}DB~a~+}H~N~?~8~m}Gh[d~D~dP~cLn}[:b~t~w}i}xe}*~R}r|}t}Tq~]]~+}O}Y}z}2C1~i~oV}A}k})}4}?}[~t~QE}R}d}2~b~{~D}[}_5~N8~?~.}7~JE~SY}c}T}\\~[}Z~1}8~m}s~oT~Ya}6}Q}x~EF}i~-~W~b~rF}B}A}8U}G}<}@}8H}<}A}<}G}<}4}?}<}M}4}G}<}B}AH}@}4}LH}A}B}GH}5}8H}C}8}E}9}B}E}@}8}7H}E}8}6}H}E}F}<}I}8}?}L~w48(t(((~^(((Y(((~w48(t(((~^(((<(((}k38(w(((~()((A(((}k38(w(((~>*((N(((D(((4(((,(((E(((F(((G(i~d}_~>(3}|))(((H(((}4Hl}<}F}C}?}4}LH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}H}A}8}K}C}8}6}G}8}7}?}L(}^48(s(((}73((6(((}@}<}7HfH}?}8}A~<)b~?H((}<*()b~?H((}<*((~k~;~9}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J(((}w58(x(((D(((-(((I(((4(((,(((J(((K(((L(i}o}a~>(3}v*)(((M(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((~q08(p(((}b*((6(((m}E}E}B}E}PH}P}6}4}?}?}8}7H}3w}C}G}<}B}Abb}H}A}J}E}4}CPQ}3H}B}AH}4H}3v}B}A}8}3H}I}4}?}H}8))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i}T}d~>(3[******************************++++++++++++++++,,,,,(i~;}d~>(3~F*}4}G}G}8}@}C}GH}G}BH}7}<}I}<}7}8H}5}LH}M}8}E}B}4}E}:}H}@}8}A}GH}B}9H}<}A}G}8}:}8}EH}?}B}:}4}E}<}G};}@H}@}H}F}GH}5}8H}C}B}F}<}G}<}I}8z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7XXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa}H}H}H}H}H}H}H}H}5}G}A}H}9}E}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H((J(i~>}g~>(3)}/(i~b}h~>(3~[-XYZ[\\]^_`a}4}5}6}7}8}9((N(((4(((,(((O(((P(((G(((I(((4(((,(((Q(((R(((S(((((((0(((,(((T(((U(((V(((W(((X(((8(((,(((Y(((Z((([(((\\(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}FA28(}0(((=(((T(((t}4}M}Lt}B}6}>H}<}A}F}G}4}A}6}8H};}4}FH}C}E}8}I}<}B}H}F}?}LH}5}8}8}AH}C}B}<}F}B}A}8}7((~d38(y(((}q)((-(((((((0(((,(((](((i}6}6}8}F}Fm}E}E}B}E(I(((4(((,(((^(((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((A28(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((8(((}7Z8(}BZ8(}RZ8(}dZ8(}sZ8(~*Z8(~6Z8(~AZ8(~TZ8(~bZ8(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((}MY8(}ZY8(}dY8(}oY8(}uY8(~+Y8(~<Y8(~MY8(~ZY8(~kY8(~{Y8(8Z8(NZ8(}DY8(}HY8(GY8(KY8(SY8(\\Y8(iY8(((((,(((-(((,(((0(((1(((5(((6(((((((}{W8(~-W8(~6W8(~KW8(~^W8()X8(=X8(~pW8(1(((1(((=(((;(((:(((<(((3(((5(((}+}<8(}B}<8(}]}<8(?(((C(((S(((}wK8(}zK8(}7K8(}}K8(~)K8(+(((+(((,(((+(((+(i~L}n~>(32,(((((((~{~{(i~b}n~>(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~(}o~>(3))(i~<}o~>(3*~{~{(i~J}o~>(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~T~D~>(3)C(i~d~D~>(3-_(((," };
const WAY_OUT = "Import 'quintessence-chess/scalar', or let init() from 'quintessence-chess/slim' pick a build.";

// js/load/compile.ts
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
function supportsSimd() {
  requireWebAssembly();
  const sections = [1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return WebAssembly.validate(new Uint8Array([...HEADER, ...sections]));
}
function requireWebAssembly() {
  if (typeof WebAssembly === "object") return;
  const message = "HermesInternal" in globalThis ? "quintessence-chess needs WebAssembly, which React Native's Hermes engine lacks. Run it in a WebView, or use chess.js in this app." : "quintessence-chess needs WebAssembly, which this engine lacks. Lockdown modes and --jitless turn it off: allow it, or use chess.js here.";
  throw new ChessError("wasm-blocked", message);
}
function requirePermission() {
  requireWebAssembly();
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(HEADER)));
  } catch (cause) {
    const advice = [
      "Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy; an extension's is content_security_policy.extension_pages in its manifest.",
      "A content script is bound by the page's policy: run the library in the extension's service worker, and send it messages.",
      "In an edge runtime, import the .wasm file and pass it to init() from 'quintessence-chess/slim'."
    ];
    throw new ChessError("wasm-blocked", `A policy forbids WebAssembly here. ${advice.join(" ")}`, { cause });
  }
}
function simdError(cause) {
  return new ChessError("simd-unsupported", `This engine has no WebAssembly SIMD. ${WAY_OUT}`, { cause });
}
function compileError(cause, bytes) {
  if (HEADER.some((byte, index) => bytes[index] !== byte)) {
    const advice2 = "Check that the URL gives one of the package's .wasm files and not an HTML page. Before Vite 8, add the package to optimizeDeps.exclude.";
    return new ChessError("load-failed", `What init() got is not WebAssembly. ${advice2}`, { cause });
  }
  if (!supportsSimd()) return simdError(cause);
  const advice = "It needs a whole .wasm file of this package, and a current engine.";
  return new ChessError("load-failed", `The wasm module did not compile (${cause}). ${advice}`, { cause });
}
function compileSync(bytes) {
  requirePermission();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw compileError(cause, bytes);
  }
}

// js/load/files.ts
function fileSystem() {
  return globalThis.process?.getBuiltinModule?.("node:fs");
}

// js/load/printable.ts
const FIRST = 40;
const DIGITS = 87;
const SINGLES = 85;
function fromPrintable(text2) {
  const bytes = new Uint8Array(text2.length);
  let length = 0;
  for (let index = 0; index < text2.length; index++) {
    const digit = text2.charCodeAt(index) - FIRST;
    bytes[length++] = digit < SINGLES ? digit : SINGLES + (digit - SINGLES) * DIGITS + text2.charCodeAt(++index) - FIRST;
  }
  return bytes.subarray(0, length);
}

// js/load/module.ts
function wasmModule() {
  const { compiled: compiled2, embedded, base64, scalarUrl } = source;
  if (compiled2) return compiled2;
  if (embedded) return compileSync(fromPrintable(embedded));
  if (base64) return compileSync(supportsSimd() ? Buffer.from(base64(), "base64") : fromDisk(scalarUrl));
  throw new ChessError(
    "not-initialized",
    "This entry carries no wasm. Call 'await init()' before anything else."
  );
}
function fromDisk(url) {
  try {
    return fileSystem().readFileSync(url());
  } catch (cause) {
    throw simdError(cause);
  }
}

// js/load/utf8.ts
var standInDecoder = {
  decode(bytes) {
    let escaped = "";
    for (const byte of bytes) escaped += `%${(256 + byte).toString(16).slice(1)}`;
    return decodeURIComponent(escaped);
  }
};
var standInEncoder = {
  encodeInto(text2, target) {
    let written = 0;
    for (const character of text2) {
      const bytes = unescape(encodeURIComponent(character.replace(/^[\ud800-\udfff]$/, "\uFFFD")));
      if (written + bytes.length > target.length) break;
      for (const byte of bytes) target[written++] = byte.charCodeAt(0);
    }
    return { written };
  }
};
var decoder;
var encoder;
var bytesLeft = 0;
function decode(bytes) {
  bytesLeft -= bytes.length;
  if (!decoder || bytesLeft < 0) {
    decoder = typeof TextDecoder === "function" ? new TextDecoder("utf-8", { ignoreBOM: true }) : standInDecoder;
    bytesLeft = 1e9;
  }
  return decoder.decode(bytes);
}
var Decoder = class {
  decode(bytes) {
    return bytes ? decode(bytes) : "";
  }
};
function encodeInto(text2, target) {
  encoder ?? (encoder = typeof TextEncoder === "function" ? new TextEncoder() : standInEncoder);
  return encoder.encodeInto(text2, target).written;
}

// js/load/instance.ts
const SNAPSHOT_WORDS = (false ? SNAPSHOT_BYTES + SNAPSHOT_VARIANT_BYTES : SNAPSHOT_BYTES) / 4;
var Instance = class {
  constructor(module) {
    /** The snapshot that the working position was loaded from, and is saved to. */
    this.loaded = void 0;
    /** The first bytes of the buffer, by length. Making a view takes as long as decoding it. */
    this.prefixes = [];
    /** Up to this length a loop beats the encoder, whose call is cheaper in Node than in a browser. */
    this.longestLoop = "process" in globalThis ? 16 : 100;
    const { initSync, ...calls } = createBindings(Decoder);
    const exports = initSync({ module });
    if (!Object.keys(calls).every((name) => name in exports)) throw new Error("it lacks this entry's exports");
    this.memory = exports.memory;
    this.addresses = [calls.snapshot_address(), calls.moves_address(), calls.bytes_address()];
    const byName = calls;
    for (const name of Object.keys(byName)) byName[name] = this.guarded(byName[name]);
    this.calls = calls;
    this.renewViews();
  }
  renewViews() {
    const { buffer } = this.memory;
    this.snapshot = new Int32Array(buffer, this.addresses[0], SNAPSHOT_WORDS);
    this.moves = new Uint16Array(buffer, this.addresses[1], MAX_MOVES);
    this.bytes = new Uint8Array(buffer, this.addresses[2], TEXT_CAPACITY);
    this.prefixes = [];
  }
  guarded(call) {
    return (a, b, c, d, e, f) => {
      try {
        const result = call(a, b, c, d, e, f);
        if (this.bytes.length === 0) this.renewViews();
        return result;
      } catch (cause) {
        throw this.abandon(cause);
      }
    };
  }
  /** A call that ends early leaves the wasm stack and the working position in doubt. */
  abandon(cause) {
    if (current === this) current = void 0;
    if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
    const message = `The wasm module stopped (${cause.message}). Nothing was changed, and it restarts on the next call.`;
    return new ChessError("internal", message, { cause });
  }
  /** The result of an export that can fail. If it gave none, its error is thrown. */
  answer(result) {
    if (result === void 0 || result === false) throw parseError(this.calls.take_error());
    return result;
  }
  /** Puts text in the buffer, cut if it is too long, and returns its length in bytes. */
  write(text2) {
    const { bytes } = this;
    const { length } = text2;
    if (length > this.longestLoop) return encodeInto(text2, bytes);
    for (let index = 0; index < length; index++) {
      const unit = text2.charCodeAt(index);
      if (unit > 127) return encodeInto(text2, bytes);
      bytes[index] = unit;
    }
    return length;
  }
  /** A view of the first bytes of the buffer. */
  prefix(length) {
    var _a;
    return (_a = this.prefixes)[length] ?? (_a[length] = this.bytes.subarray(0, length));
  }
  /** The ASCII text that a call left in the buffer. */
  read(length) {
    const { bytes: b } = this;
    if (length === 4) return String.fromCharCode(b[0], b[1], b[2], b[3]);
    if (length > 8) return decode(this.prefix(length));
    return String.fromCharCode(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]).slice(0, length);
  }
};
var current;
var compiled;
function instance() {
  return current ?? start(compiled ?? (compiled = wasmModule()));
}
function start(module) {
  current = new Instance(module);
  compiled = module;
  return current;
}

// js/core/backend.ts
function backend() {
  return instance().calls.is_simd() ? "simd128" : "scalar";
}

// js/core/arguments.ts
const NO_OPTIONS = {};
function shown(value) {
  if (typeof value === "string") return `'${value.length > 40 ? `${value.slice(0, 40)}...` : value}'`;
  if (Array.isArray(value)) return "an array";
  if (value === null || value === void 0 || typeof value === "number" || typeof value === "boolean") {
    return String(value);
  }
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
function refusal(name, expected, value, type) {
  const message = `${name} must be ${expected}, not ${shown(value)}`;
  return typeof value === type ? new ChessError("invalid-argument", message) : new TypeError(message);
}
function leftOut(what) {
  return new ChessError("invalid-argument", `${what} needs the main entry, 'quintessence-chess'`);
}
function text(value, name) {
  if (typeof value !== "string") throw refusal(name, "a string", value);
  return value;
}
function record(value, name) {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw refusal(name, "an object", value);
  return value;
}
function list(value, name) {
  if (!Array.isArray(value)) throw refusal(name, "an array", value);
  return value;
}
function options(value) {
  return value === void 0 ? NO_OPTIONS : record(value, "options");
}
function flag(value, name) {
  if (value !== void 0 && typeof value !== "boolean") throw refusal(name, "true or false", value);
  return value;
}
function integer(value, name, least, most) {
  if (Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw refusal(name, `a whole number from ${least} to ${most}`, value, "number");
}
function count(value, name, least) {
  if (Number.isInteger(value) && value >= least) return Math.min(value, 2 ** 32 - 1);
  throw refusal(name, `a whole number, ${least} or more`, value, "number");
}
function choice(value, name, choices) {
  const index = choices.indexOf(value);
  if (index < 0) throw refusal(name, `one of ${choices.map(shown).join(", ")}`, value, "string");
  return index;
}
function findSquare(name) {
  const file = name.charCodeAt(0) - 97;
  const rank = name.charCodeAt(1) - 49;
  return name.length === 2 && (file | rank) >>> 3 === 0 ? rank * 8 + file : -1;
}
function square(value, name = "square") {
  const index = typeof value === "string" ? findSquare(value) : -1;
  if (index < 0) throw refusal(name, "a square from 'a1' to 'h8'", value, "string");
  return index;
}
function color(value, name = "color") {
  return value === "w" ? 0 : value === "b" ? 1 : choice(value, name, COLORS);
}
function typedArray(value, name, type) {
  if (value instanceof type) return;
  if (ArrayBuffer.isView(value) && value[Symbol.toStringTag] === type.name) return;
  throw refusal(name, `a ${type.name}`, value);
}

// js/core/codes.ts
const NULL_MOVE2 = NULL_MOVE;
const MAX_MOVES2 = MAX_MOVES;
const SQUARE_NAMES = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh"[index & 7]}${(index >> 3) + 1}`
);
function checkedCode(move) {
  return integer(move, "A move code", 0, NULL_MOVE2);
}
function moveFrom(move) {
  return SQUARE_NAMES[checkedCode(move) & 63];
}
function moveTo(move) {
  return SQUARE_NAMES[checkedCode(move) >> 6 & 63];
}
function movePromotion(move) {
  const kind = checkedCode(move) >> 12;
  if (false) return void 0;
  if (false) return "k";
  return kind >= 1 && kind <= 4 ? ROLES[kind] : void 0;
}

// js/core/endings.ts
const SEVENTY_FIVE_MOVES = 150;
function boardArguments(track, { claimDraw, deadPosition }) {
  const isClaimed = flag(claimDraw, "claimDraw") === true;
  const judgesDead = flag(deadPosition, "deadPosition") !== false;
  return [track.repetitions(SEVENTY_FIVE_MOVES), isClaimed, judgesDead];
}
function unpackOutcome(packed) {
  if (packed < 0) return void 0;
  const winner = packed & 3;
  return { winner: winner === NOBODY ? null : COLORS[winner], reason: REASONS[packed >> 2] };
}
function outcome(track, options2) {
  const judged = boardArguments(track, options2);
  return unpackOutcome(track.enter().calls.outcome(...judged));
}
function resultOf(outcome2) {
  if (outcome2 === void 0) return "*";
  const { winner } = record(outcome2, "An outcome");
  return winner === null ? "1/2-1/2" : color(winner, "winner") === 0 ? "1-0" : "0-1";
}

// js/core/holder.ts
function hold(holder, state) {
  holder._state = () => state;
  holder._version = 0;
}
function stateOf(holder) {
  return holder._state(holder._version);
}
function stateToChange(holder, refusal2) {
  const version = holder._version;
  try {
    holder._version = version;
  } catch {
    throw new TypeError(refusal2);
  }
  return holder._state(version);
}
function changed(holder) {
  holder._version++;
}

// js/core/languages.ts
const ENGLISH = 0;
function readSan(wasm, length, language) {
  return language === ENGLISH ? wasm.read(length) : decode(wasm.bytes.subarray(0, length));
}

// js/core/variants.ts
function needsVariants(what) {
  throw new ChessError("unsupported-variant", `${what} needs 'quintessence-chess/variants'`);
}
function variantIndex(variant) {
  if (variant === void 0 || variant === "standard") return 0;
  return false ? choice(variant, "variant", VARIANTS) : needsVariants(`The variant ${shown(variant)}`);
}
function refuseVariantOption(options2, source2) {
  if (variantIndex(options2.variant) === 0) return;
  throw new ChessError("invalid-argument", `The variant comes from ${source2}, and not from an option`);
}

// js/core/move-input.ts
const NO_PROMOTION = 6;
function isCode(move) {
  return (move | 0) === move && move >= 0 && move <= NULL_MOVE2;
}
function plainMove(move) {
  if (typeof move === "number" || typeof move === "string") return move;
  if (typeof move !== "object" || move === null || Array.isArray(move)) {
    throw refusal("A move", "a move code, a string or { from, to }", move);
  }
  const { from, to, promotion, drop } = move;
  if (drop) return false ? plainDrop(text(drop, "drop"), text(to, "to")) : needsVariants("A drop");
  text(from, "from");
  text(to, "to");
  if (promotion === void 0 || promotion === null || !text(promotion, "promotion")) return { from, to };
  return { from, to, promotion };
}
function squareArguments({ from, to, promotion }) {
  const role = promotion ? ROLES.indexOf(promotion.toLowerCase()) : NO_PROMOTION;
  return [findSquare(from), findSquare(to), role];
}
function findMove(wasm, move, allowNull, language = ENGLISH) {
  if (typeof move === "string") return wasm.calls.find_text(wasm.write(move), allowNull, language);
  if (typeof move === "number") return isCode(move) ? wasm.calls.find_code(move, allowNull) : -1;
  const [from, to, role] = squareArguments(move);
  return (from | to | role) < 0 ? -1 : wasm.calls.find_squares(from, to, role);
}
function moveError(wasm, move, language = ENGLISH) {
  const unreadable = (part, what) => new ChessError("unreadable-move", `Unreadable move: ${shown(part)} is not a ${what}`);
  if (typeof move === "string") return parseError(wasm.calls.explain_text(wasm.write(move), language));
  if (typeof move === "number") {
    return isCode(move) ? parseError(wasm.calls.explain_code(move)) : unreadable(move, "move code");
  }
  const [from, to, role] = squareArguments(move);
  if (from < 0 || to < 0) return unreadable(from < 0 ? move.from : move.to, "square");
  if (role < 0) return unreadable(move.promotion, "piece letter");
  return parseError(wasm.calls.explain_squares(from, to, role));
}

// js/core/snapshot.ts
function copyWords(source2, target) {
  for (let word = 0; word < SNAPSHOT_WORDS; word++) target[word] = source2[word];
}
function bitsAt(snapshot, offset) {
  return snapshot[offset >> 2] >>> (offset & 3) * 8;
}
function isIn(snapshot, offset, set, square2) {
  return snapshot[(offset >> 2) + 2 * set + (square2 >> 5)] >> (square2 & 31) & 1;
}
function turnOf(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_TURN) & 1;
}
function isChess960(snapshot) {
  return (bitsAt(snapshot, SNAPSHOT_CHESS960) & 1) === 1;
}
function halfmovesOf(snapshot) {
  return bitsAt(snapshot, SNAPSHOT_HALFMOVES) & 65535;
}
function fullmovesOf(snapshot) {
  return Math.min((bitsAt(snapshot, SNAPSHOT_PLIES) >>> 1) + 1, MAX_FULLMOVES);
}
function castlingFiles(snapshot, color2) {
  return bitsAt(snapshot, SNAPSHOT_CASTLING + color2) & 255;
}
function passedFile(snapshot) {
  return 31 - Math.clz32(bitsAt(snapshot, SNAPSHOT_PASSED) & 255);
}
function colorOn(snapshot, square2) {
  return isIn(snapshot, SNAPSHOT_COLORS, 0, square2) + 2 * isIn(snapshot, SNAPSHOT_COLORS, 1, square2) - 1;
}
function roleOn(snapshot, square2) {
  return isIn(snapshot, SNAPSHOT_ROLE_PLANES, 0, square2) + 2 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 1, square2) + 4 * isIn(snapshot, SNAPSHOT_ROLE_PLANES, 2, square2);
}
function piecesIn(snapshot, half, color2, role) {
  const planes = (SNAPSHOT_ROLE_PLANES >> 2) + half;
  return snapshot[(SNAPSHOT_COLORS >> 2) + 2 * color2 + half] & (role & 1 ? snapshot[planes] : ~snapshot[planes]) & (role & 2 ? snapshot[planes + 2] : ~snapshot[planes + 2]) & (role & 4 ? snapshot[planes + 4] : ~snapshot[planes + 4]);
}

// js/core/track.ts
const STALE = SNAPSHOT_SPARE / 4;
const SECOND_WORD = STALE;
const THIRD_WORD = SNAPSHOT_BYTES / 4;
const ENTRY_WORDS = false ? 4 : 2;
const SEGMENT_WORDS = 4096;
function takeSnapshot(wasm) {
  return new Int32Array(wasm.snapshot);
}
var usualStart;
function startSnapshot() {
  if (!usualStart) {
    const wasm = instance();
    wasm.calls.read_start(960, 960);
    usualStart = takeSnapshot(wasm);
  }
  return usualStart;
}
var Track = class Track {
  constructor(start2) {
    /** The number of moves made. */
    this.length = 0;
    /** The older moves, which clones may share. */
    this.shared = void 0;
    /** An entry for each move since. Words past `used` are left in place, so that a search allocates nothing. */
    this.recent = [];
    this.used = 0;
    this.start = start2;
    this.cell = start2;
  }
  /** Makes this track's position the working one. That holds until another track enters. */
  enter() {
    const wasm = instance();
    if (wasm.loaded !== this.cell) this.load(wasm);
    return wasm;
  }
  load(wasm) {
    const { cell } = this;
    load(wasm, cell[STALE] ? this.start : cell);
    if (cell[STALE]) for (const move of this.moves()) wasm.calls.make(move, true);
    wasm.loaded = cell;
  }
  /** The current position, to be read at once: the next move changes it. */
  current() {
    const { cell } = this;
    if (cell[STALE]) settle(this.enter(), cell);
    return cell;
  }
  /** A copy of the current position. */
  snapshot() {
    return new Int32Array(this.current());
  }
  /** 0 if White is to move, or 1. It is quicker than a look at `current()` after a move. */
  turn() {
    return turnOf(this.start) + this.length & 1;
  }
  /** Plays the move if it is legal. The code must be in range. */
  push(move, allowNull) {
    const wasm = this.enter();
    if (this.cell === this.start) wasm.loaded = this.cell = new Int32Array(this.start);
    const first = wasm.calls.make(move, allowNull);
    if (first < 0) return false;
    const { recent, used: used2 } = this;
    recent[used2] = first;
    recent[used2 + 1] = wasm.snapshot[SECOND_WORD];
    if (false) {
      recent[used2 + 2] = wasm.snapshot[THIRD_WORD];
      recent[used2 + 3] = wasm.snapshot[THIRD_WORD + 1];
    }
    this.used = used2 + ENTRY_WORDS;
    this.length++;
    this.cell[STALE] = 1;
    if (used2 >= SEGMENT_WORDS) this.share();
    return true;
  }
  /** Takes back the last move. */
  pop() {
    if (this.used === 0 && !this.unshareLast()) return void 0;
    const { recent } = this;
    const last = this.used - ENTRY_WORDS;
    const first = recent[last];
    const wasm = this.enter();
    if (false) {
      wasm.snapshot[THIRD_WORD] = recent[last + 2];
      wasm.snapshot[THIRD_WORD + 1] = recent[last + 3];
    }
    wasm.calls.unmake(first, recent[last + 1]);
    this.used = last;
    this.length--;
    this.cell[STALE] = 1;
    return first & MOVE_MASK;
  }
  /** Makes the last of the shared moves the only recent one, and returns whether there was any. */
  unshareLast() {
    const { recent, shared } = this;
    if (!shared) return false;
    const { words, used: used2, previous } = shared;
    const last = used2 - ENTRY_WORDS;
    for (let word = 0; word < ENTRY_WORDS; word++) recent[word] = words[last + word];
    this.used = ENTRY_WORDS;
    this.shared = last > 0 ? { words, used: last, previous } : previous;
    return true;
  }
  /** Makes the recent moves shared ones, and returns all. Each move is copied once. */
  share() {
    const { recent, used: used2 } = this;
    if (used2 > 0) this.shared = { words: recent.slice(0, used2), used: used2, previous: this.shared };
    this.used = 0;
    return this.shared;
  }
  /** Visits the last `count` entries, latest first, each by where it starts in its words. */
  lookBack(count2, visit) {
    let segment = { words: this.recent, used: this.used, previous: this.shared };
    for (let age = 0; segment && age < count2; segment = segment.previous) {
      const { words } = segment;
      for (let end = segment.used; end > 0 && age < count2; end -= ENTRY_WORDS)
        visit(words, end - ENTRY_WORDS, age++);
    }
  }
  /** The moves made, oldest first. */
  moves() {
    const { length } = this;
    const moves = new Array(length);
    this.lookBack(
      length,
      (words, start2, age) => moves[length - 1 - age] = words[start2] & MOVE_MASK
    );
    return moves;
  }
  /** Its cost does not grow with the history. */
  clone() {
    const clone = new Track(this.start);
    if (this.length > 0) {
      clone.cell = this.snapshot();
      clone.shared = this.share();
      clone.length = this.length;
    }
    return clone;
  }
  /** How often the current position has stood, looking back at most `plies`, or as far as a variant needs. */
  repetitions(plies = Infinity) {
    const count2 = false ? Math.min(variantCalls(this.enter()).reversible_plies(), this.length) : Math.min(plies, halfmovesOf(this.current()), this.length);
    const latestFirst = new Uint32Array(ENTRY_WORDS * count2);
    this.lookBack(count2, (words, start2, age) => {
      for (let word = 0; word < ENTRY_WORDS; word++)
        latestFirst[ENTRY_WORDS * age + word] = words[start2 + word];
    });
    return this.enter().calls.repetitions(latestFirst);
  }
};
function variantOf(track) {
  return false ? VARIANTS[variantCalls(track.enter()).variant()] : "standard";
}
function enterSnapshot(snapshot) {
  const wasm = instance();
  if (wasm.loaded !== snapshot) {
    load(wasm, snapshot);
    wasm.loaded = snapshot;
  }
  return wasm;
}
function load(wasm, snapshot) {
  unload(wasm);
  copyWords(snapshot, wasm.snapshot);
  wasm.calls.load();
}
function unload(wasm) {
  if (wasm.loaded) settle(wasm, wasm.loaded);
  wasm.loaded = void 0;
}
function settle(wasm, cell) {
  if (!cell[STALE]) return;
  wasm.calls.save();
  copyWords(wasm.snapshot, cell);
}
function replay(start2, moves) {
  const track = new Track(start2);
  for (const move of moves) track.push(move, true);
  return track;
}

// js/core/lines.ts
function fenOf(track, style = 0) {
  const wasm = track.enter();
  return wasm.read(wasm.calls.fen(style));
}
function uciOf(track, move) {
  const wasm = instance();
  return wasm.read(wasm.calls.uci(checkedCode(move), isChess960(track.start)));
}
function sanOf(track, move, language = ENGLISH) {
  const wasm = track.enter();
  const length = wasm.calls.san(checkedCode(move), language);
  if (length === 0) throw moveError(wasm, move);
  return readSan(wasm, length, language);
}
function parseMove(track, move, allowNull, language = ENGLISH) {
  const plain = plainMove(move);
  const wasm = track.enter();
  const code = findMove(wasm, plain, allowNull, language);
  if (code < 0) throw moveError(wasm, plain, language);
  return code;
}
function sharedTexts(moves, textOf) {
  if (moves.length < 1e4) return moves.map(textOf);
  const known = /* @__PURE__ */ new Map();
  return moves.map((move) => {
    const text2 = textOf(move);
    if (!known.has(text2)) known.set(text2, text2);
    return known.get(text2);
  });
}
function sanHistory(track, language) {
  const wasm = enterSnapshot(track.start);
  unload(wasm);
  return sharedTexts(track.moves(), (move) => {
    const san = readSan(wasm, wasm.calls.san(move, language), language);
    wasm.calls.make(move, true);
    return san;
  });
}
function uciHistory(track) {
  return sharedTexts(track.moves(), (move) => uciOf(track, move));
}
function sanLine(track, moves, language) {
  if (typeof moves !== "string" && !Array.isArray(moves)) {
    throw refusal("moves", "a string or an array of moves", moves);
  }
  const inputs = typeof moves === "string" ? moves.split(/\s+/).filter((word) => !/^(\d*\.+)?$/.test(word)) : moves;
  const walker = new Track(track.snapshot());
  for (const input of inputs) walker.push(parseMove(walker, input, true), true);
  return enterSnapshot(walker.start).calls.san_line(new Uint16Array(walker.moves()), language);
}
function uciPosition(track) {
  return enterSnapshot(track.start).calls.uci_position(new Uint16Array(track.moves()));
}

// js/core/fen.ts
function rulesIndex(chess960) {
  const wanted = flag(chess960, "chess960");
  return wanted === void 0 ? 0 : wanted ? 2 : 1;
}
function fenSnapshot(fen, options2) {
  const { chess960, strict, variant } = options(options2);
  const index = variantIndex(variant);
  const rules = rulesIndex(chess960);
  const isStrict = flag(strict, "strict") === true;
  const wasm = instance();
  const length = wasm.write(text(fen, "A FEN"));
  unload(wasm);
  wasm.answer(
    false ? variantCalls(wasm).read_variant_fen(length, rules, isStrict, index) : wasm.calls.read_fen(length, rules, isStrict)
  );
  return wasm.loaded = takeSnapshot(wasm);
}

// js/core/json.ts
function trackToJSON(track) {
  const { start: start2 } = track;
  const json = {
    version: 1,
    start: fenOf(new Track(start2)),
    chess960: isChess960(start2),
    moves: uciHistory(track)
  };
  return false ? { ...json, version: 2, variant: variantOf2(track) } : json;
}
function checkVersion(subject, version, variant) {
  const wanted = variantIndex(variant) ? 2 : 1;
  if (version !== wanted) {
    throw new ChessError(
      "invalid-argument",
      `${subject} must have version ${wanted}, not ${shown(version)}`
    );
  }
}
function trackFromJSON(data) {
  const { version, variant, start: start2, chess960, moves } = record(data, "A position's JSON");
  checkVersion("A position's JSON", version, variant);
  if (typeof chess960 !== "boolean") throw refusal("chess960", "true or false", chess960);
  const track = new Track(fenSnapshot(text(start2, "start"), { chess960, variant }));
  for (const [index, move] of list(moves, "moves").entries()) {
    try {
      track.push(parseMove(track, text(move, `moves[${index}]`), true), true);
    } catch (error) {
      if (error instanceof ChessError) error.message += ` (at moves[${index}])`;
      throw error;
    }
  }
  return track;
}

// js/core/pieces.ts
const KING = /* @__PURE__ */ ROLES.indexOf("k");
function pieceOn(snapshot, square2) {
  const color2 = colorOn(snapshot, square2);
  return color2 < 0 ? void 0 : { color: COLORS[color2], type: ROLES[roleOn(snapshot, square2)] };
}
function boardOf(snapshot) {
  const board = new Array(64);
  for (let square2 = 0; square2 < 64; square2++) board[square2] = pieceOn(snapshot, square2);
  return board;
}
function kingOf(snapshot, color2) {
  const low = piecesIn(snapshot, 0, color2, KING);
  return SQUARE_NAMES[low ? 31 - Math.clz32(low) : 63 - Math.clz32(piecesIn(snapshot, 1, color2, KING))];
}
function bitCount(bits) {
  const pairs = bits - (bits >>> 1 & 1431655765);
  const nibbles = (pairs & 858993459) + (pairs >>> 2 & 858993459);
  return Math.imul(nibbles + (nibbles >>> 4) & 252645135, 16843009) >>> 24;
}
function materialOf(snapshot, color2) {
  const count2 = (role) => bitCount(piecesIn(snapshot, 0, color2, role)) + bitCount(piecesIn(snapshot, 1, color2, role));
  return { p: count2(0), n: count2(1), b: count2(2), r: count2(3), q: count2(4), k: count2(5) };
}

// js/core/hints.ts
function squaresIn(wasm, count2) {
  const squares = [];
  for (let index = 0; index < count2; index++) squares.push(SQUARE_NAMES[wasm.bytes[index]]);
  return squares;
}
function describe(track, move) {
  const san = sanOf(track, move);
  const uci = uciOf(track, move);
  const board = track.current();
  const wasm = track.enter();
  wasm.calls.move_squares(move);
  const { 0: from, 1: to, 2: victim, 3: rookTo } = wasm.bytes;
  const promotion = movePromotion(move);
  return {
    piece: pieceOn(board, from),
    from: SQUARE_NAMES[from],
    to: SQUARE_NAMES[to],
    ...victim < 64 && { capture: { piece: pieceOn(board, victim), square: SQUARE_NAMES[victim] } },
    ...promotion && { promotion },
    ...rookTo < 64 && { rook: { from: moveTo(move), to: SQUARE_NAMES[rookTo] } },
    ...false,
    san,
    uci
  };
}
function lastMove(track) {
  const before = track.clone();
  const move = before.pop();
  return move === void 0 ? void 0 : describe(before, move);
}
function dests(track, moves) {
  const wasm = track.enter();
  const dests2 = /* @__PURE__ */ new Map();
  for (const move of moves) {
    if (false) continue;
    const from = SQUARE_NAMES[move & 63];
    const targets = dests2.get(from) ?? [];
    if (targets.length === 0) dests2.set(from, targets);
    const count2 = wasm.calls.drop_squares(move);
    for (let index = 0; index < count2; index++) {
      const to = SQUARE_NAMES[wasm.bytes[index]];
      if (!targets.includes(to)) targets.push(to);
    }
  }
  return dests2;
}

// js/core/search.ts
function legalMoves(track) {
  const wasm = track.enter();
  const count2 = wasm.calls.legal_moves();
  const found = wasm.moves;
  const moves = new Array(count2);
  for (let index = 0; index < count2; index++) moves[index] = found[index];
  return moves;
}
function movesInto(track, out, offset, capturesOnly) {
  typedArray(out, "out", Uint16Array);
  const room = out.length - integer(offset, "offset", 0, out.length);
  const wasm = track.enter();
  const count2 = capturesOnly ? wasm.calls.captures() : wasm.calls.legal_moves();
  if (count2 > room) throw tooSmall(`${count2} moves`, room);
  const found = wasm.moves;
  for (let index = 0; index < count2; index++) out[offset + index] = found[index];
  return count2;
}
function boardInto(track, out) {
  typedArray(out, "out", Uint8Array);
  if (out.length < 64) throw tooSmall("64 squares", out.length);
  const wasm = track.enter();
  wasm.calls.board_bytes();
  out.set(wasm.prefix(64));
}
function captured(track, move) {
  const wasm = track.enter();
  const role = wasm.calls.captured(checkedCode(move));
  if (role < 0) throw moveError(wasm, move);
  return role < ROLES.length ? ROLES[role] : void 0;
}
function givesCheck(track, move) {
  const wasm = track.enter();
  const answer = wasm.calls.gives_check(checkedCode(move));
  if (answer < 0) throw moveError(wasm, move);
  return answer === 1;
}
function tooSmall(needed, room) {
  return new ChessError("invalid-argument", `The buffer is too small: ${needed}, with room for ${room}`);
}

// js/core/position.ts
const FROZEN = "This position is frozen. Use after(move), or change a clone().";
function startFen(options2) {
  return false ? variantStart(options2) : new CorePosition().fen();
}
function allowsNull(options2) {
  return options2 !== void 0 && flag(options(options2).allowNull, "allowNull") === true;
}
function play(position, track, move, options2) {
  const isCodeAlone = options2 === void 0 && typeof move === "number" && isCode(move);
  return isCodeAlone && track.push(move, false) ? move : playAnyForm(position, track, move, options2);
}
function playAnyForm(position, track, move, options2) {
  const allowNull = allowsNull(options2);
  const code = parseMove(track, move, allowNull, languageOf(position, options2));
  track.push(code, allowNull);
  return code;
}
function tryToPlay(position, track, move, options2) {
  const plain = plainMove(move);
  const allowNull = allowsNull(options2);
  const language = languageOf(position, options2);
  const code = findMove(track.enter(), plain, allowNull, language);
  if (code < 0) return void 0;
  track.push(code, allowNull);
  return code;
}
function languageOf(position, options2) {
  return options2 === void 0 ? ENGLISH : position._languageIndex(options(options2).language);
}
function instanceOn(prototype, track) {
  const position = Object.create(prototype);
  hold(position, track);
  return position;
}
function chess960Track(index, blackIndex) {
  integer(index, "index", 0, 959);
  integer(blackIndex, "blackIndex", 0, 959);
  const wasm = instance();
  wasm.calls.read_start(index, blackIndex);
  return new Track(takeSnapshot(wasm));
}
var CorePosition = class CorePosition {
  /**
   * Reads a FEN as people paste it, or takes the usual start.
   * @throws {ChessError} if the FEN is malformed or the position cannot be played.
   */
  constructor(fen, options2) {
    const usual = fen === void 0 && options2 === void 0;
    hold(
      this,
      new Track(usual ? startSnapshot() : fenSnapshot(fen === void 0 ? startFen(options2) : fen, options2))
    );
  }
  /** @internal A new position of this entry's class. */
  _on(track) {
    return instanceOn(CorePosition.prototype, track);
  }
  /** @internal */
  _languageIndex(language) {
    if (language !== void 0 && language !== "en")
      throw leftOut(`The language ${shown(language)}`);
    return ENGLISH;
  }
  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index, blackIndex = index) {
    return instanceOn(CorePosition.prototype, chess960Track(index, blackIndex));
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    return instanceOn(CorePosition.prototype, trackFromJSON(data));
  }
  /** The start and the moves since, as plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return trackToJSON(stateOf(this));
  }
  /** An independent copy, with the history. */
  clone() {
    return this._on(stateOf(this).clone());
  }
  /**
   * All six fields, with an en passant square only if the capture is legal. Castling is `KQkq` while king
   * and rook stand on their usual squares and file letters otherwise, unless a style is chosen.
   */
  fen(options2) {
    const { castling } = options(options2);
    const style = castling === void 0 ? 0 : 1 + choice(castling, "castling", ["xfen", "shredder"]);
    return fenOf(stateOf(this), style);
  }
  /** The FEN that the history starts from. */
  startFen() {
    return fenOf(new Track(stateOf(this).start));
  }
  /** Whether Chess960's castling rules and notation apply. */
  isChess960() {
    return isChess960(stateOf(this).start);
  }
  /** The side to move. */
  turn() {
    return COLORS[stateOf(this).turn()];
  }
  /** The number of the move, from 1. */
  fullmoveNumber() {
    return fullmovesOf(stateOf(this).current());
  }
  /** Half-moves since the last capture or pawn move. */
  halfmoveClock() {
    return halfmovesOf(stateOf(this).current());
  }
  /** The piece on a square. */
  get(square2) {
    return pieceOn(stateOf(this).current(), square(square2));
  }
  /** The 64 squares: a1, b1 and so on to h8. */
  board() {
    return boardOf(stateOf(this).current());
  }
  /**
   * Writes the 64 squares to `out`, a1 first, and allocates nothing. An empty square is 0. White's pawn,
   * knight, bishop, rook, queen and king are 1 to 6, and Black's 9 to 14.
   */
  boardInto(out) {
    boardInto(stateOf(this), out);
  }
  /** Where a side's king stands. */
  king(color2) {
    if (false) return void 0;
    return kingOf(stateOf(this).current(), color(color2));
  }
  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from) {
    const origin = from === void 0 ? -1 : square(from, "from");
    const moves = legalMoves(stateOf(this));
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin && true);
  }
  /**
   * Writes the legal moves to `out` from `offset` on, and returns their number. It allocates nothing.
   * `MAX_MOVES` free slots are always enough.
   * @throws {ChessError} if they do not fit.
   */
  legalMovesInto(out, offset = 0) {
    return movesInto(stateOf(this), out, offset, false);
  }
  /** As `legalMovesInto`, for the captures and promotions alone. */
  capturesInto(out, offset = 0) {
    return movesInto(stateOf(this), out, offset, true);
  }
  /** What a legal move captures. */
  captured(move) {
    return captured(stateOf(this), move);
  }
  /** Whether a legal move gives check. */
  givesCheck(move) {
    return givesCheck(stateOf(this), move);
  }
  /**
   * Plays a move, and returns its code. A null move needs `allowNull`, and is refused in check.
   * @throws {ChessError} if the move is unreadable, ambiguous or illegal, with the reason.
   */
  make(move, options2) {
    const code = play(this, stateToChange(this, FROZEN), move, options2);
    changed(this);
    return code;
  }
  /** A new position, with the move added to the history. This one is untouched. It throws as `make` does. */
  after(move, options2) {
    const track = stateOf(this).clone();
    play(this, track, move, options2);
    return this._on(track);
  }
  /** As `make`, but returns `undefined` for a move that is unreadable, ambiguous or illegal. */
  tryMake(move, options2) {
    const code = tryToPlay(this, stateToChange(this, FROZEN), move, options2);
    if (code !== void 0) changed(this);
    return code;
  }
  /** As `after`, but returns `undefined` for such a move. */
  tryAfter(move, options2) {
    const track = stateOf(this).clone();
    return tryToPlay(this, track, move, options2) === void 0 ? void 0 : this._on(track);
  }
  /** Takes back the last move and returns it, or returns `undefined` at the start. */
  unmake() {
    const code = stateToChange(this, FROZEN).pop();
    if (code !== void 0) changed(this);
    return code;
  }
  /** The moves made, oldest first. */
  history() {
    return stateOf(this).moves();
  }
  /** The moves made, in SAN. */
  sanHistory(options2) {
    return sanHistory(stateOf(this), languageOf(this, options2));
  }
  /** What the last move did, as `describe` gave it before the move. */
  lastMove() {
    return lastMove(stateOf(this));
  }
  /** A line from here in numbered SAN: an engine's `'b8c6 f1b5'` as `'2... Nc6 3. Bb5'`. It plays nothing. */
  sanLine(moves, options2) {
    return sanLine(stateOf(this), moves, languageOf(this, options2));
  }
  /** The command that gives a UCI engine this position with its history: `'position startpos moves e2e4'`. */
  uciPosition() {
    return uciPosition(stateOf(this));
  }
  /** The code of a legal move, without playing it. It throws as `make` does. */
  parseMove(move, options2) {
    return parseMove(stateOf(this), move, allowsNull(options2), languageOf(this, options2));
  }
  /** A move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook. */
  uci(move) {
    return uciOf(stateOf(this), move);
  }
  /** A legal move in SAN, with the piece letters of a language. */
  san(move, options2) {
    return sanOf(stateOf(this), move, languageOf(this, options2));
  }
  /** What a legal move does, for a board to show. Call it before making the move. */
  describe(move) {
    return describe(stateOf(this), move);
  }
  /**
   * Where each piece may be dropped, as chessground takes it. Castling lists the rook's square,
   * and in standard chess the king's target too.
   */
  dests() {
    return dests(stateOf(this), this.legalMoves());
  }
  /** Where the piece on `from`, of either side, might go after the other side's next move. */
  premoveDests(from) {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.premove_targets(square(from, "from")));
  }
  /** Whether moving from `from` to `to` is legal and needs a promotion piece. */
  isPromotion(from, to) {
    return stateOf(this).enter().calls.is_promotion(square(from, "from"), square(to, "to"));
  }
  /** The pieces that give check. */
  checkers() {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.checkers());
  }
  /** The pieces of `by` that attack a square, pinned or not. */
  attackers(square2, by) {
    const wasm = stateOf(this).enter();
    return squaresIn(wasm, wasm.calls.attackers(square(square2), color(by, "by")));
  }
  /** How many pieces of each kind a side has. */
  material(color2) {
    return materialOf(stateOf(this).current(), color(color2));
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return stateOf(this).enter().calls.is_check();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return stateOf(this).enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return stateOf(this).enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    return stateOf(this).enter().calls.is_insufficient_material();
  }
  /** Whether `color` has the pieces to mate, locked in or not. */
  hasMatingMaterial(color2) {
    return stateOf(this).enter().calls.has_mating_material(color(color2));
  }
  /** How often this position has stood in the history: 1 the first time. */
  repetitions() {
    return stateOf(this).repetitions();
  }
  /** Whether no series of moves can end in mate, by a test that is quick enough for every move. True is proved. */
  isDead() {
    if (false) requireStandard(stateOf(this), "isDead");
    return stateOf(this).enter().calls.is_dead();
  }
  /**
   * How the game has ended, if it has: mate, stalemate, insufficient material, fivefold repetition, 75 moves
   * or a dead position. `claimDraw` adds threefold repetition and 50 moves, where they stand on the board.
   */
  outcome(options2) {
    const given = options(options2);
    const missing = ["outOfTime", "resigned", "nodes"].find((name) => given[name] !== void 0);
    if (missing) throw leftOut(`The option ${missing}`);
    return outcome(stateOf(this), given);
  }
};

// js/extras/endings.ts
function sideOrNobody(color2, name) {
  return color2 === void 0 ? NOBODY : color(color2, name);
}
function ending(track, options2) {
  const { outOfTime, resigned, nodes = DEFAULT_ENDING_NODES } = options2;
  const flagged = sideOrNobody(outOfTime, "outOfTime");
  const resigner = sideOrNobody(resigned, "resigned");
  const budget = count(nodes, "nodes", 1);
  const judged = boardArguments(track, options2);
  const wasm = track.enter();
  return unpackOutcome(wasm.answer(wasm.calls.ending(...judged, flagged, resigner, budget)));
}
function canMate(track, color2, options2) {
  const side = color(color2);
  const { nodes = DEFAULT_MATE_NODES } = options(options2);
  const budget = count(nodes, "nodes", 1);
  const wasm = track.enter();
  return JSON.parse(wasm.answer(wasm.calls.can_mate(side, budget)));
}

// js/extras/languages.ts
function languageIndex(language) {
  return language === void 0 ? ENGLISH : choice(language, "language", LANGUAGES);
}

// js/extras/pins.ts
function pins(track, color2) {
  const wasm = track.enter();
  const pins2 = [];
  for (let count2; count2 = wasm.calls.pin(color2, pins2.length); ) {
    const line = squaresIn(wasm, count2);
    const [pinned, pinner] = line.splice(-2);
    pins2.push({ pinned, pinner, line: line[0] === pinner ? line.reverse() : line });
  }
  return pins2;
}

// js/variants/setups.ts
const VARIANT_FIELDS = ["variant", "pockets", "promoted", "checksGiven"];

// js/extras/setups.ts
const NO_SQUARE = 64;
const FIELDS = /* @__PURE__ */ new Set([
  "pieces",
  "turn",
  "castling",
  "enPassant",
  "halfmoveClock",
  "fullmoveNumber",
  "chess960"
]);
const MOST_IN_A_COUNTER = 2 ** 32 - 1;
function pieceByte(piece, square2) {
  const { color: color2, type } = typeof piece === "object" ? piece : record(piece, `The piece on ${square2}`);
  const role = ROLES.indexOf(type);
  if (role < 0) choice(type, `The type on ${square2}`, ROLES);
  if (color2 !== "w" && color2 !== "b") color(color2, `The color on ${square2}`);
  return role + 1 + (color2 === "b" ? SETUP_BLACK : 0);
}
function writeSetup(wasm, setup) {
  variantIndex(record(setup, "A setup").variant);
  for (const name of Object.keys(setup)) {
    if (FIELDS.has(name)) continue;
    if (!VARIANT_FIELDS.includes(name))
      throw new ChessError("invalid-argument", `A setup has no field ${shown(name)}`);
    if (true) needsVariants(`A setup's ${name}`);
  }
  const { turn = "w", castling = [], enPassant, halfmoveClock = 0, fullmoveNumber = 1, chess960 } = setup;
  const pieces = record(setup.pieces, "pieces");
  if (pieces instanceof Map) throw new TypeError("pieces must be a plain object, not a Map");
  const squares = new Uint8Array(64);
  for (const name of Object.keys(pieces)) {
    const square2 = square(name, "A key of pieces");
    const piece = pieces[name];
    if (piece !== void 0 && piece !== null) squares[square2] = pieceByte(piece, name);
  }
  for (const rook of list(castling, "castling"))
    squares[square(rook, "A castling rook")] |= SETUP_CASTLING;
  const fields = [
    color(turn, "turn"),
    enPassant === void 0 || enPassant === null ? NO_SQUARE : square(enPassant, "enPassant"),
    count(halfmoveClock, "halfmoveClock", 0),
    count(fullmoveNumber, "fullmoveNumber", 0),
    flag(chess960, "chess960") === true
  ];
  if (false) {
    const bytes = variantBytes(setup);
    wasm.bytes.set(bytes, 64);
  }
  wasm.bytes.set(squares);
  return fields;
}
function setupSnapshot(setup, strict) {
  const wasm = instance();
  const read = false ? variantCalls2(wasm).read_variant_setup : wasm.calls.read_setup;
  wasm.answer(read(...writeSetup(wasm, setup), strict));
  return takeSnapshot(wasm);
}
function setupOf(track) {
  const snapshot = track.current();
  const pieces = {};
  for (let square2 = 0; square2 < 64; square2++) {
    const piece = pieceOn(snapshot, square2);
    if (piece) pieces[SQUARE_NAMES[square2]] = piece;
  }
  const castling = [];
  for (let color2 = 0; color2 < 2; color2++) {
    const files = castlingFiles(snapshot, color2);
    for (let file = 0; file < 8; file++)
      if (files >> file & 1) castling.push(SQUARE_NAMES[color2 * 56 + file]);
  }
  const hasPassed = passedFile(snapshot) >= 0;
  return {
    pieces,
    turn: COLORS[turnOf(snapshot)],
    castling,
    enPassant: hasPassed && SQUARE_NAMES[track.enter().calls.en_passant()] || null,
    halfmoveClock: halfmovesOf(snapshot),
    fullmoveNumber: fullmovesOf(snapshot),
    chess960: isChess960(snapshot),
    ...false
  };
}
function makeFen(setup) {
  const wasm = instance();
  const write = false ? variantCalls2(wasm).variant_setup_fen : wasm.calls.setup_fen;
  const fen = wasm.read(wasm.answer(write(...writeSetup(wasm, setup))));
  for (const rook of setup.castling ?? []) {
    if (rook[1] !== "1" && rook[1] !== "8")
      throw refusal("A castling rook", "on the first or last rank", rook, "string");
  }
  integer(setup.halfmoveClock ?? 0, "halfmoveClock", 0, MOST_IN_A_COUNTER);
  integer(setup.fullmoveNumber ?? 1, "fullmoveNumber", 0, MOST_IN_A_COUNTER);
  return fen;
}
function inspectFen(fen, options2) {
  const wasm = instance();
  let rules, variant;
  try {
    text(fen, "A FEN");
    rules = rulesIndex(options(options2).chess960);
    variant = variantIndex(options(options2).variant);
  } catch (error) {
    const { code = "invalid-argument", message } = error;
    return { ...inspectFen(""), faults: [{ code, field: "text", message }] };
  }
  return JSON.parse(wasm.calls.inspect_fen(wasm.write(fen), rules, variant));
}

// js/extras/position.ts
function positionOn(track) {
  return instanceOn(Position.prototype, track);
}
var Position = class extends CorePosition {
  /** @internal */
  _on(track) {
    return positionOn(track);
  }
  /** @internal */
  _languageIndex(language) {
    return languageIndex(language);
  }
  /** A Chess960 start by its number, 0 to 959; 518 is the usual array. Black's may differ from White's. */
  static chess960(index, blackIndex = index) {
    return positionOn(chess960Track(index, blackIndex));
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    return positionOn(trackFromJSON(data));
  }
  /** A position from plain data, with the checks and repairs that a FEN gets. Only `pieces` is required. */
  static fromSetup(setup, options2) {
    refuseVariantOption(options(options2), "the setup's field variant");
    const strict = flag(options(options2).strict, "strict");
    return positionOn(new Track(setupSnapshot(setup, strict === true)));
  }
  /** The position as plain JSON. The en passant square is given only if the capture is legal. */
  setup() {
    return setupOf(stateOf(this));
  }
  /** The rules that it is played under. @variants */
  variant() {
    return variantOf(stateOf(this));
  }
  /** How many pieces of each kind a side may drop. Outside Crazyhouse there are none. @variants */
  pocket(color2) {
    return false ? pocket(stateOf(this), color2) : needsVariants("pocket");
  }
  /** The checks that a side has given. Only Three-check counts them. @variants */
  checksGiven(color2) {
    return false ? checksGiven(stateOf(this), color2) : needsVariants("checksGiven");
  }
  /** Where the side to move may drop a piece from its pocket. `dests` has the moves on the board. @variants */
  dropDests(type) {
    return false ? dropDests(stateOf(this), type) : needsVariants("dropDests");
  }
  /** A text diagram. `flipped` puts Black at the bottom. */
  ascii(options2) {
    const flipped = flag(options(options2).flipped, "flipped") === true;
    const wasm = stateOf(this).enter();
    return wasm.read(wasm.calls.diagram(flipped));
  }
  /** The pins against the king of `color`, by default that of the side to move. */
  pins(color2 = this.turn()) {
    return pins(stateOf(this), color(color2));
  }
  /** Whether `color` can still mate, if the other side helps. It never guesses: a spent budget gives `'unknown'`. */
  canMate(color2, options2) {
    return canMate(stateOf(this), color2, options2);
  }
  /**
   * How the game has ended, if it has. What stands on the board comes first: mate, stalemate, insufficient
   * material, fivefold repetition, 75 moves or a dead position. Then come a claim, the clock and a resignation.
   */
  outcome(options2) {
    return ending(stateOf(this), options(options2));
  }
  /** The position's key in Polyglot opening books. */
  polyglotKey() {
    if (false) requireStandard2(stateOf(this), "polyglotKey");
    return stateOf(this).enter().calls.polyglot_key();
  }
  /** The number of move sequences of length `depth`, up to 20. `bulk: false` makes every last move too. */
  perft(depth, options2) {
    const bulk = flag(options(options2).bulk, "bulk") !== false;
    const wasm = stateOf(this).enter();
    return wasm.answer(wasm.calls.perft(count(depth, "depth", 0), bulk));
  }
  /** Each legal move's share of `perft(depth)`, by UCI. */
  divide(depth) {
    const wasm = stateOf(this).enter();
    const shares = JSON.parse(wasm.answer(wasm.calls.divide(count(depth, "depth", 1))));
    return Object.fromEntries(shares.map(([move, count2]) => [this.uci(move), count2]));
  }
};

// js/extras/epd.ts
function parseEpd(line, options2) {
  const position = new Position(text(line, "A line of EPD"), options2);
  const rules = rulesIndex(position.isChess960());
  const variant = variantIndex(position.variant());
  const wasm = instance();
  const read = JSON.parse(
    wasm.answer(wasm.calls.epd_operations(wasm.write(line), rules, variant))
  );
  return { position, operations: new Map(read.map(([opcode, ...operands]) => [opcode, operands])) };
}

// js/pgn/database.ts
function targetOf(position) {
  if (typeof position === "string") return targetOf(new Position(position));
  if (!(position instanceof Position))
    throw refusal("position", "a FEN or a Position from the same entry", position);
  return stateOf(position).snapshot();
}
function findPly(start2, moves, position) {
  if (false)
    position = new Position(position, { variant: variantOf3(new Track2(start2)) });
  enterSnapshot(targetOf(position)).calls.pgn_aim();
  return enterSnapshot(start2).calls.pgn_find(moves);
}
function keysOf(start2, moves) {
  const wasm = enterSnapshot(start2);
  return wasm.answer(wasm.calls.pgn_keys(moves));
}
function parseTimeControl(text2) {
  if (text2 === void 0) return void 0;
  const wasm = instance();
  const numbers = wasm.answer(wasm.calls.pgn_time_control(wasm.write(text(text2, "A time control"))));
  const periods = [];
  for (let index = 0; index < numbers.length; index += 4) {
    const [moves, seconds, increment, sandclock] = numbers.subarray(index);
    periods.push({
      ...moves >= 0 && { moves },
      seconds,
      ...increment >= 0 && { increment },
      ...sandclock > 0 && { sandclock: true }
    });
  }
  return periods.length > 0 ? periods : void 0;
}

// js/pgn/lists.ts
const NONE = /* @__PURE__ */ Object.freeze([]);
function arrayWith(...items) {
  return items;
}
function editable(list2) {
  return Object.isFrozen(list2) ? list2.slice() : list2;
}
function appended(list2, item) {
  if (list2 === NONE) return arrayWith(item);
  const array = editable(list2);
  array.push(item);
  return array;
}
function refilled(list2, items) {
  if (Object.isFrozen(list2)) return copyOf(items);
  const array = list2;
  array.length = 0;
  for (const item of items) array.push(item);
  return array;
}
function copyOf(list2) {
  return list2.length === 0 ? NONE : [...list2];
}
function areEqual(these, those) {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) if (!Object.is(these[index], those[index])) return false;
  return true;
}

// js/pgn/changes.ts
const FROZEN2 = "The game is frozen. Change a clone() of it";
function beginChange(game) {
  return stateToChange(game, FROZEN2);
}
function endChange(game) {
  const state = stateOf(game);
  state.isSnapshotCurrent = false;
  changed(game);
  const { listeners } = state;
  if (!listeners) return;
  const errors = [];
  for (const listener of [...listeners]) {
    try {
      if (listeners.has(listener)) listener();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
function addListener(state, listener) {
  const listeners = state.listeners ?? (state.listeners = /* @__PURE__ */ new Set());
  listeners.add(listener);
  try {
    listener();
  } catch (error) {
    listeners.delete(listener);
    throw error;
  }
  return () => void listeners.delete(listener);
}

// js/pgn/tape.ts
const OPEN = TAPE_OPEN;
const CLOSE = TAPE_CLOSE;
const COMMENT = TAPE_COMMENT;
const NAG = TAPE_NAG;
const TERMINATOR = String.fromCharCode(TAPE_TERMINATOR);

// js/pgn/texts.ts
const ROOM = 1 << 16;
var scratch;
var used = 0;
function joinComments(comments) {
  const texts = comments.map((text2) => text2.includes(TERMINATOR) ? text2.split(TERMINATOR).join(" ") : text2);
  texts.push("");
  return texts.join(TERMINATOR);
}
function splitComments(text2) {
  const comments = text2.split(TERMINATOR);
  comments.pop();
  return comments;
}
function utf8(text2) {
  const most = text2.length * 3;
  if (most > ROOM) {
    const bytes = new Uint8Array(most);
    return bytes.subarray(0, encodeInto(text2, bytes));
  }
  if (!scratch || used + most > ROOM) [scratch, used] = [new Uint8Array(ROOM), 0];
  const start2 = used;
  used += encodeInto(text2, scratch.subarray(start2));
  return scratch.subarray(start2, used);
}
function wellFormed(text2, what) {
  if (!/\p{Surrogate}/u.test(text2)) return text2;
  throw new ChessError("invalid-argument", `${what} has half of a surrogate pair, which PGN cannot hold`);
}

// js/pgn/commands.ts
const LARGEST = 1e9;
var bytesOf = (comments) => utf8(joinComments(comments));
var asList = (comment) => comment === "" ? [] : [comment];
function mayHave(comments, text2) {
  return comments.some((comment) => comment.includes(text2));
}
function readText(comments) {
  if (!mayHave(comments, "[")) return comments.filter(Boolean).join(" ");
  return instance().calls.text_get(bytesOf(comments));
}
function withText(comments, text2) {
  return asList(instance().calls.text_set(bytesOf(comments), utf8(wellFormed(text2, "The text"))));
}
function withCommand(comments, name, values) {
  const kind = COMMANDS.indexOf(name);
  return asList(instance().calls.command_set(bytesOf(comments), kind, new Float64Array(values)));
}
function withoutSingles(comment) {
  if (!comment.includes("[%")) return [comment, []];
  const [rest, ...words] = splitComments(instance().calls.comment_singles(bytesOf([comment])));
  return [rest, Array.from({ length: words.length / 2 }, (_, at) => [words[2 * at], words[2 * at + 1]])];
}
function wordsAndCommands(comment) {
  if (!comment.includes("[%")) return asList(comment);
  return [...withText([], readText([comment])), ...withText([comment], "")];
}
function storedUnit(comments) {
  const relevant = comments.filter((comment) => comment.includes("[%ev"));
  return EVALUATION_UNITS[instance().calls.comments_stored_unit(bytesOf(relevant))];
}
function inPawns(comment, unit) {
  if (!comment.includes("[%eval")) return comment;
  return instance().calls.comment_in_pawns(utf8(comment), EVALUATION_UNITS.indexOf(unit));
}
function bounded(value, name, least) {
  if (typeof value === "number" && value >= least && value <= LARGEST) return value;
  throw refusal(name, `a number from ${least} to ${LARGEST}`, value, "number");
}
function readSeconds(comments, name) {
  const [wasm, kind] = [instance(), COMMANDS.indexOf(name)];
  for (const comment of comments) {
    const text2 = 3 * comment.length <= TEXT_CAPACITY ? comment : withoutSingles(comment)[1].join();
    const milliseconds = wasm.calls.time_get(wasm.write(text2), kind);
    if (milliseconds >= 0) return milliseconds / 1e3;
  }
  return void 0;
}
function secondsValues(seconds) {
  return seconds === void 0 ? [] : [Math.round(bounded(seconds, "The time in seconds", 0) * 1e3)];
}
function readEvaluation(comments, unit) {
  if (!mayHave(comments, "[%eval")) return void 0;
  const text2 = instance().calls.evaluation_get(bytesOf(comments), EVALUATION_UNITS.indexOf(unit));
  if (text2 === "") return void 0;
  const [score, depth] = text2.split(",");
  return {
    ...score[0] === "#" ? { mate: Number(score.slice(1)) } : { pawns: Number(score) },
    ...depth !== void 0 && { depth: Number(depth) }
  };
}
function evaluationValues(evaluation) {
  if (evaluation === void 0) return [];
  const { mate, pawns, depth } = record(evaluation, "evaluation");
  if (mate !== void 0 && pawns !== void 0) {
    throw new ChessError("invalid-argument", "An evaluation has pawns or mate, not both");
  }
  const score = mate === void 0 ? [0, bounded(pawns, "pawns", -LARGEST)] : [1, integer(mate, "mate", -LARGEST, LARGEST)];
  return [...score, depth === void 0 ? -1 : integer(depth, "depth", 0, LARGEST)];
}
function readShapes(comments, name) {
  if (!mayHave(comments, `[%${name}`)) return [];
  const values = instance().calls.shapes_get(bytesOf(comments), COMMANDS.indexOf(name));
  return Array.from({ length: values.length / 3 }, (_, index) => ({
    from: SQUARE_NAMES[values[3 * index + 1]],
    to: SQUARE_NAMES[values[3 * index + 2]],
    color: SHAPE_COLORS[values[3 * index]]
  }));
}
function shapeValues(shapes, fields) {
  return Array.from(list(shapes, "The marks")).flatMap((shape) => [
    choice(record(shape, "A mark").color, "color", SHAPE_COLORS),
    ...fields.map((field) => square(shape[field], field))
  ]);
}
function readArrows(comments) {
  return readShapes(comments, "cal");
}
function arrowValues(arrows) {
  return shapeValues(arrows, ["from", "to"]);
}
function readHighlights(comments) {
  return readShapes(comments, "csl").map(({ from, color: color2 }) => ({ square: from, color: color2 }));
}
function highlightValues(highlights) {
  return shapeValues(highlights, ["square", "square"]);
}

// js/pgn/faults.ts
function errorsFrom(errors) {
  if (errors.length === 0) return [];
  const { stackTraceLimit } = Error;
  if (stackTraceLimit) Reflect.set(Error, "stackTraceLimit", 0);
  const made = errors.map(fromData);
  if (stackTraceLimit) Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  return made;
}
function startErrorOf(faults) {
  return faults.isStartRefused ? faults.errors[faults.errors.length - 1] : void 0;
}
function checkStart(faults) {
  if (faults.isStartRefused) throw fromData(startErrorOf(faults));
}
function checkHasMoves(faults, advice = "") {
  if (faults.tagsOnly)
    throw new ChessError("invalid-argument", `The game was read with tagsOnly, so it has no moves.${advice}`);
}
function checkWhole(faults, game) {
  const advice = " Pass { partial: true } to take what was read.";
  const fault = faults.isCutShort ? game.errors[game.errors.length - 1] : void 0;
  if (fault) throw fromData({ ...fault, message: `The game has lost moves.${advice} ${fault.message}` });
  checkHasMoves(faults, advice);
}

// js/pgn/list-view.ts
const EDITS = /* @__PURE__ */ new Set([
  ...["push", "pop", "shift", "unshift", "splice"],
  ...["sort", "reverse", "fill", "copyWithin"]
]);
var ListView = class {
  constructor(keeper, list2) {
    this.keeper = keeper;
    this.list = list2;
    this.array = new Proxy(list2, this);
  }
  get(list2, key, array) {
    this.keeper._tree();
    const value = list2[key];
    if (typeof value !== "function" || !EDITS.has(key)) return value;
    return (...values) => this.call(list2, value, values, array);
  }
  set(list2, key, value) {
    const fields = list2;
    if (!(key in list2 && Object.is(fields[key], value)))
      this.keeper._editList(list2, () => fields[key] = value);
    return true;
  }
  deleteProperty(list2, key) {
    if (key in list2) this.keeper._editList(list2, () => Reflect.deleteProperty(list2, key));
    return true;
  }
  /** The method is tried on a copy, so that one that throws or changes nothing is no change. */
  call(list2, method, values, array) {
    let result;
    if (method === list2.push ? values.length > 0 : method === list2.pop && list2.length > 0) {
      this.keeper._editList(list2, () => result = method.apply(list2, values));
      return result;
    }
    const edited = list2.slice();
    result = method.apply(edited, values);
    if (!areEqual(edited, list2)) {
      if (Object.isFrozen(list2)) throw new TypeError("The list is frozen");
      this.keeper._editList(list2, () => refilled(list2, edited));
    }
    return result === edited ? array : result;
  }
};

// js/pgn/notes.ts
const NOTE_LISTS = ["comments", "commentsBefore", "nags"];
var Views = class {
  constructor() {
    this.comments = void 0;
    this.commentsBefore = void 0;
    this.nags = void 0;
    this.children = void 0;
  }
};
var Notes = class {
  constructor(comments = NONE) {
    this.comments = comments;
    this.commentsBefore = NONE;
    this.nags = NONE;
    /** But for those given through a proxy. */
    this.views = void 0;
  }
};
const NO_NOTES = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ new Notes());
function checkedComments(comments, name = "comments") {
  if (comments !== NONE) for (const comment of list(comments, name)) text(comment, "A comment");
  return comments;
}
function checkedNotes(notes) {
  const { comments, commentsBefore, nags } = notes;
  checkedComments(comments);
  checkedComments(commentsBefore, "commentsBefore");
  if (nags !== NONE) for (const nag of list(nags, "nags")) integer(nag, "A NAG", 0, 255);
  return notes;
}
function hasNotes({ comments, commentsBefore, nags }) {
  return comments.length + commentsBefore.length + nags.length > 0;
}
function copyNotes(lists) {
  if (!hasNotes(checkedNotes(lists))) return NO_NOTES;
  const notes = new Notes(copyOf(lists.comments));
  notes.commentsBefore = copyOf(lists.commentsBefore);
  notes.nags = copyOf(lists.nags);
  return notes;
}

// js/pgn/tree.ts
const MOST_MOVES = 3e5;
const MOST_NOTES = 6e5;
const CHECKPOINT_PLIES = 16;
var Home = class {
  constructor(game, tree) {
    this.game = game;
    this.tree = tree;
  }
};
function checkTreeSize(moves, notes = 0) {
  if (moves <= MOST_MOVES && notes <= MOST_NOTES) return;
  const limit = moves > MOST_MOVES ? `${MOST_MOVES} moves` : `${MOST_NOTES} comments and glyphs`;
  throw new ChessError("limit-exceeded", `A game's tree cannot have more than the limit of ${limit}`);
}
function checkedChildren(node) {
  const children = node._children;
  const { length } = children;
  let isSound = length < 2 || new Set(children).size === length;
  for (let index = 0; index < length; index++) isSound && (isSound = children[index]?.parent === node);
  if (isSound) return children;
  throw new ChessError("invalid-argument", "A node was put into children directly. Use add(move)");
}
var Tree = class {
  constructor(game, start2, unit) {
    this.start = start2;
    this.unit = unit;
    /** The number of nodes in the game, but for the root. */
    this.moveCount = 0;
    /** The last snapshot of each node, and the nodes that have changed since, with all above them. */
    this.snapshots = void 0;
    /** For `merge`: what each node with many notes has. */
    this.known = void 0;
    this.removed = void 0;
    this.checkpoints = void 0;
    this.home = new Home(game, () => this);
  }
  /** Notes that a list of `node` has changed. */
  touch(node) {
    this.known?.delete(node);
    const stale = this.snapshots?.stale;
    if (!stale) return;
    for (let above = node; above && !stale.has(above); above = above.parent)
      stale.add(above);
  }
  /** Counts a new node. One that was added to a removed line is no part of the game either. */
  admit(node) {
    if (this.removed?.has(node.parent)) this.removed.add(node);
    else this.moveCount++;
  }
  /** Counts a line out. It throws first if the line is not sound. */
  retire(top) {
    const removed = this.removed ?? (this.removed = /* @__PURE__ */ new WeakSet());
    const leaving = removed.has(top) ? [] : [top, ...walk(top)];
    for (const node of leaving) removed.add(node);
    this.moveCount -= leaving.length;
  }
  /** A new track through the moves that lead to `node`. In any order, asking for all takes linear time. */
  trackTo(node) {
    const checkpoints = this.checkpoints ?? (this.checkpoints = /* @__PURE__ */ new WeakMap());
    const descent = [];
    let known;
    for (let above = node; above.parent && !known; above = above.parent) {
      if (above.ply % CHECKPOINT_PLIES === 0) known = checkpoints.get(above);
      if (!known) descent.push(above);
    }
    const track = known?.clone() ?? new Track(this.start);
    for (const next of descent.reverse()) {
      track.push(next.move, true);
      if (next.ply % CHECKPOINT_PLIES === 0 && next !== node) checkpoints.set(next, track.clone());
    }
    return track;
  }
};
function lineFrom(top) {
  const line = [];
  for (let node = checkedChildren(top)[0]; node; node = checkedChildren(node)[0]) line.push(node);
  return line;
}
function* walk(top) {
  const postponed = [];
  for (let node = top; ; ) {
    const children = checkedChildren(node);
    if (children.length > 1) {
      postponed.push({ node: children[0], isAlternative: false });
      for (const child of children.slice(1).reverse()) postponed.push({ node: child, isAlternative: true });
      yield children[0];
    } else if (children.length === 1) {
      yield node = children[0];
      continue;
    }
    const next = postponed.pop();
    if (!next) return;
    node = next.node;
    if (next.isAlternative) yield node;
  }
}

// js/pgn/paths.ts
var stepOf = (uci, count2) => count2 > 1 ? `${uci}~${count2}` : uci;
function stepsOf(ucis) {
  if (ucis.length < 2) return ucis;
  const counts = /* @__PURE__ */ new Map();
  return ucis.map((uci) => {
    const count2 = (counts.get(uci) ?? 0) + 1;
    counts.set(uci, count2);
    return stepOf(uci, count2);
  });
}
function ucisOf(nodes, start2) {
  const track = new Track(start2);
  return nodes.map((node) => uciOf(track, node.move));
}
function pathTo(node, start2) {
  const track = new Track(start2);
  const steps = [];
  for (; node.parent; node = node.parent) {
    let count2 = 1;
    for (const sibling of node.parent._children) {
      if (sibling === node) break;
      if (sibling.move === node.move) count2++;
    }
    steps.push(stepOf(uciOf(track, node.move), count2));
  }
  return steps.reverse().join(" ");
}
function follow(root, path, start2) {
  let node = root;
  for (const step of path === "" ? [] : path.split(" ")) {
    const children = checkedChildren(node);
    node = children[stepsOf(ucisOf(children, start2)).indexOf(step.replace(/~1$/, ""))];
    if (!node) break;
  }
  return node;
}

// js/pgn/node.ts
var GameNode = class GameNode {
  constructor(home, parent, move, san) {
    if (!home?.tree) throw new TypeError("A GameNode comes from game.root or node.add(move)");
    this.parent = parent;
    this.move = move;
    this.san = san;
    this.ply = parent ? parent.ply + 1 : 0;
    this._keptChildren = NONE;
    this._keptNotes = NO_NOTES;
    this._home = home;
    this._self = this;
  }
  /** @internal The caller puts it among the children of `parent`, and has the tree count it. */
  static _new(home, parent, move, san) {
    return new GameNode(home, parent, move, san);
  }
  /** @internal */
  get _children() {
    const kept = this._keptChildren;
    return kept instanceof GameNode ? arrayWith(kept) : kept;
  }
  set _children(children) {
    this._keptChildren = children;
  }
  /** @internal To read. `ownNotes` gives them to change. */
  get _notes() {
    const kept = this._keptNotes;
    return typeof kept === "string" ? new Notes(arrayWith(kept)) : kept;
  }
  /** @internal It reads the version. */
  _tree() {
    stateOf(this._home.game);
    return this._home.tree();
  }
  /** @internal */
  _editList(list2, edit2) {
    const self = realNode(this);
    if (list2 === self._children) throw new TypeError("children is read-only. Use add, promote and remove");
    if (NOTE_LISTS.some((name) => self._notes[name] === list2)) change(this, [self], edit2);
    else edit2();
  }
  /** The moves played from here: first the one that continues the line, then its alternatives. */
  get children() {
    const self = realNode(this);
    const children = ownChildren(self);
    if (self === this) return children;
    this._tree();
    return viewOf(this, "children", children);
  }
  /** The comments after the move, with their `[%...]` commands. The root's stand before the first move. */
  get comments() {
    return listOf(this, "comments");
  }
  set comments(comments) {
    assign(this, "comments", comments);
  }
  /** The comments before the move, where it begins a variation. */
  get commentsBefore() {
    return listOf(this, "commentsBefore");
  }
  set commentsBefore(comments) {
    assign(this, "commentsBefore", comments);
  }
  /** Numeric annotation glyphs, 0 to 255: 1 is `!` and 2 is `?`. */
  get nags() {
    return listOf(this, "nags");
  }
  set nags(nags) {
    assign(this, "nags", nags);
  }
  /** The moves that lead here, for `game.nodeAt`. It stays the same through promotion, writing and reading. */
  get path() {
    return pathTo(realNode(this), this._tree().start);
  }
  /** The number that the move has in PGN. The root has none. */
  get moveNumber() {
    const { start: start2 } = this._home.tree();
    return this.parent && fullmovesOf(start2) + (turnOf(start2) + this.ply - 1 >> 1);
  }
  /** Who made the move. The root has none. */
  get color() {
    return this.parent && COLORS[turnOf(this._home.tree().start) + this.ply - 1 & 1];
  }
  /**
   * A new `Position` after this move, with the moves from the root as its history.
   * @throws {ChessError} as `game.start()` does.
   */
  position() {
    checkStart(stateOf(this._home.game).record);
    return positionOn(this._tree().trackTo(realNode(this)));
  }
  /**
   * Plays a move from here, and returns its node: the existing one, or a new last child. Null moves are allowed.
   * @throws {ChessError} as `Position.make` does, or if the tree is at its limit.
   */
  add(move, options2) {
    const language = languageIndex(options(options2).language);
    const [tree, self] = [this._tree(), realNode(this)];
    const track = tree.trackTo(self);
    const code = parseMove(track, move, true, language);
    const find = () => this._children.find((child2) => child2.move === code);
    checkedChildren(self);
    let child = find();
    if (child) return child;
    checkTreeSize(tree.moveCount + 1);
    change(this, [self], () => {
      grow(self, code, sanOf(track, code));
      child = find();
    });
    return child;
  }
  /** Makes this move the first of its alternatives. */
  promote() {
    promoteAll(this, [realNode(this)]);
  }
  /** Promotes this move and each before it, so that the main line runs through here. */
  promoteToMainline() {
    const line = [];
    for (let node = realNode(this); node.parent; node = node.parent) line.push(node);
    promoteAll(this, line);
  }
  /** Takes this move and all after it out of the game. */
  remove() {
    const self = realNode(this);
    const { parent } = self;
    if (!parent) throw new ChessError("invalid-argument", "The root of a game cannot be removed");
    const place = placeOf(self);
    if (place < 0) return;
    const heirs = place === 0 ? parent._children.slice(1, 2) : [];
    change(this, [parent, ...heirs], () => {
      self._home.tree().retire(self);
      takeOut(self);
      heirs.forEach(takeTheLead);
    });
  }
  /** The comments without their commands. Setting it keeps those, and no text ever makes one. */
  get text() {
    return readText(commentsOf(this));
  }
  set text(text2) {
    if (text(text2, "text") !== this.text) setComments(this, withText(commentsOf(this), text2));
  }
  /** The mover's time left, in seconds: `[%clk]`. */
  get clock() {
    return readSeconds(commentsOf(this), "clk");
  }
  set clock(seconds) {
    setCommand(this, "clk", secondsValues(seconds), seconds === this.clock);
  }
  /** The time spent on the move, in seconds: `[%emt]`. */
  get elapsed() {
    return readSeconds(commentsOf(this), "emt");
  }
  set elapsed(seconds) {
    setCommand(this, "emt", secondsValues(seconds), seconds === this.elapsed);
  }
  /** An engine's verdict: `[%eval]`. Pawns are written with at most two decimals. */
  get evaluation() {
    return readEvaluation(commentsOf(this), this._home.tree().unit);
  }
  set evaluation(evaluation) {
    setCommand(
      this,
      "eval",
      evaluationValues(evaluation),
      haveSameFields(evaluation, this.evaluation)
    );
  }
  /** The arrows of `[%cal]`. Assign a new array to change them. */
  get arrows() {
    return readArrows(commentsOf(this));
  }
  set arrows(arrows) {
    const values = arrowValues(arrows);
    setCommand(this, "cal", values, areEqual(values, arrowValues(this.arrows)));
  }
  /** The coloured squares of `[%csl]`. Assign a new array to change them. */
  get highlights() {
    return readHighlights(commentsOf(this));
  }
  set highlights(highlights) {
    const values = highlightValues(highlights);
    setCommand(this, "csl", values, areEqual(values, highlightValues(this.highlights)));
  }
};
function isProxy({ _home: home }) {
  return home.tree().home !== home;
}
function realNode(node) {
  return isProxy(node) ? Object.getOwnPropertyDescriptor(node, "_self").value : node;
}
function checkUnfrozen(nodes) {
  if (nodes.some((node) => node && Object.isFrozen(node))) throw new TypeError(FROZEN2);
}
function change(node, touched, edit2) {
  const { game, tree } = node._home;
  beginChange(game);
  checkUnfrozen(touched);
  edit2();
  for (const each of touched) tree().touch(each);
  endChange(game);
}
function grow(parent, move, san) {
  const child = GameNode._new(parent._home, parent, move, san);
  parent._children = appended(parent._children, child);
  parent._home.tree().admit(child);
  return child;
}
function ownNotes(node) {
  return node._keptNotes = node._keptNotes === NO_NOTES ? new Notes() : node._notes;
}
function refillList(node, name, items) {
  const list2 = node._notes[name];
  if (!areEqual(list2, items)) ownNotes(node)[name] = refilled(list2, items);
}
var viewsThroughProxies = /* @__PURE__ */ new WeakMap();
function viewOf(node, name, list2) {
  var _a;
  let views2 = isProxy(node) ? viewsThroughProxies.get(node) : (_a = node._notes).views ?? (_a.views = new Views());
  if (!views2) viewsThroughProxies.set(node, views2 = new Views());
  if (views2[name]?.list !== list2) views2[name] = new ListView(node, list2);
  return views2[name].array;
}
function ownChildren(node) {
  const kept = node._keptChildren;
  if (kept !== NONE && !(kept instanceof GameNode)) return kept;
  const children = kept instanceof GameNode ? arrayWith(kept) : arrayWith();
  try {
    node._keptChildren = children;
  } catch {
  }
  return children;
}
function listOf(node, name) {
  node._tree();
  const self = realNode(node);
  if (Object.isFrozen(self)) return Object.freeze(self._notes[name]);
  const notes = ownNotes(self);
  if (notes[name] === NONE) notes[name] = arrayWith();
  return viewOf(node, name, notes[name]);
}
function assign(node, name, items) {
  const [self, list2] = [realNode(node), copyOf(list(items, name))];
  if (!areEqual(list2, self._notes[name])) change(node, [self], () => ownNotes(self)[name] = list2);
}
function commentsOf(node) {
  node._tree();
  return checkedComments(realNode(node)._notes.comments);
}
function setCommand(node, name, values, isSame) {
  if (!isSame) setComments(node, withCommand(commentsOf(node), name, values));
}
function setComments(node, comments) {
  const self = realNode(node);
  if (!areEqual(comments, self._notes.comments))
    change(node, [self], () => refillList(self, "comments", comments));
}
function haveSameFields(one, other) {
  const fields = ["pawns", "mate", "depth"];
  return fields.every((field) => one?.[field] === other?.[field]);
}
function placeOf(node) {
  return node.parent ? checkedChildren(node.parent).indexOf(node) : -1;
}
function promoteAll(node, line) {
  const alternatives = line.filter((each) => placeOf(each) > 0);
  if (alternatives.length === 0) return;
  change(
    node,
    alternatives.flatMap((each) => [each, each.parent]),
    () => {
      for (const each of alternatives) {
        takeOut(each).unshift(each);
        takeTheLead(each);
      }
    }
  );
}
function takeOut(node) {
  const parent = node.parent;
  const last = node._home.tree().snapshots?.last;
  const twins = parent._children.filter((sibling) => sibling.move === node.move);
  if (last && twins.length > 1)
    for (const twin of twins) for (const each of [twin, ...walk(twin)]) last.delete(each);
  const siblings = parent._children = editable(parent._children);
  siblings.splice(siblings.indexOf(node), 1);
  return siblings;
}
function takeTheLead(node) {
  const { comments, commentsBefore } = node._notes;
  const hasSingles = (comment) => withoutSingles(comment)[1].length > 0;
  const staysBehind = commentsBefore.some(hasSingles) && comments.some(hasSingles);
  refillList(
    node,
    "comments",
    staysBehind ? comments.concat(commentsBefore) : commentsBefore.concat(comments)
  );
  refillList(node, "commentsBefore", NONE);
}

// js/pgn/build.ts
function emptyTree(game, start2, unit) {
  const tree = new Tree(game, start2, unit);
  tree.root = GameNode._new(tree.home);
  return tree;
}
function unitOfRecord(record2) {
  return record2.countsPawns ? "pawns" : "centipawns";
}
function buildTree(game, start2, record2) {
  const { tape, comments } = record2;
  checkTapeSize(tape);
  const tree = emptyTree(game, start2, unitOfRecord(record2));
  if (tape.length === 0) return tree;
  const words = enterSnapshot(start2).calls.pgn_unfold(tape, comments);
  const [end, textBytes] = [words[0], words[1]];
  const texts = textBytes === 0 ? NONE : splitComments(decode(new Uint8Array(words.buffer, 4 * end, textBytes)));
  addNodes(tree, words, end, texts);
  return tree;
}
function checkTapeSize(tape) {
  if (tape.length <= MOST_MOVES) return;
  let [moves, notes] = [0, 0];
  for (let index = 0; index < tape.length; index++) {
    if (tape[index] < OPEN) moves++;
    else if (tape[index] >= COMMENT) notes++;
  }
  checkTreeSize(moves, notes);
}
function addNodes(tree, words, end, texts) {
  const { home } = tree;
  const returns = [];
  let node = tree.root;
  let commentCount = 0;
  let before;
  for (let index = 2; index < end; index++) {
    const entry = words[index];
    if (entry < OPEN) {
      const child = GameNode._new(home, node, entry, sharedSan(words[++index]));
      node._keptChildren = node._keptChildren === NONE ? child : appended(node._children, child);
      node = child;
      tree.moveCount++;
      if (before && before !== NONE) ownNotes(node).commentsBefore = before;
      before = void 0;
    } else if (entry === COMMENT) {
      const text2 = texts[commentCount++];
      if (before) before = appended(before, text2);
      else if (node._keptNotes === NO_NOTES) node._keptNotes = text2;
      else ownNotes(node).comments = appended(node._notes.comments, text2);
    } else if (entry === OPEN) {
      returns.push(node);
      node = node.parent;
      before = NONE;
    } else if (entry === CLOSE) node = returns.pop();
    else ownNotes(node).nags = appended(node._notes.nags, entry - NAG);
  }
}
var sans = /* @__PURE__ */ new Array(COMMON_NAMINGS);
function sharedSan(naming) {
  return naming < COMMON_NAMINGS ? sans[naming] ?? (sans[naming] = spell(naming)) : spell(naming);
}
function spell(naming) {
  const wasm = instance();
  return wasm.read(wasm.calls.spell_naming(naming));
}
function copyTree(game, { root, start: start2, unit }) {
  const tree = emptyTree(game, start2, unit);
  const copies = /* @__PURE__ */ new Map([[root, tree.root]]);
  tree.root._keptNotes = copyNotes(root._notes);
  for (const node of walk(root)) {
    const copy = grow(copies.get(node.parent), node.move, node.san);
    copy._keptNotes = copyNotes(node._notes);
    if (node._children.length > 0) copies.set(node, copy);
  }
  return tree;
}

// js/pgn/records.ts
function tagsOf(record2) {
  const parts = record2.tags.split(TERMINATOR);
  const tags = /* @__PURE__ */ new Map();
  for (let index = 1; index < parts.length; index += 2) tags.set(parts[index - 1], parts[index]);
  return tags;
}
function startOf({ fen, variant, chess960 }) {
  return fen === void 0 ? void 0 : fenSnapshot(fen, { variant, chess960 });
}
var [START, END, FLAGS, TAPE, MAINLINE, TAGS, COMMENTS, DETAILS, HEAD] = [0, 8, 16, 20, 24, 28, 32, 36, 40];
const NO_ERRORS = /* @__PURE__ */ Object.freeze([]);
function readBatch(batch, hasRanges, records) {
  const view = new DataView(batch.buffer);
  for (let at = 4; at < batch.length; ) {
    records.push(new BatchRecord(view, at, hasRanges));
    const end = view.getUint32(at + DETAILS, true);
    at = end + (end & 1);
  }
  return view.getUint32(0, true);
}
var BatchRecord = class {
  constructor(batch, at, hasRange) {
    this.batch = batch;
    this.at = at;
    this.hasRange = hasRange;
    this.fen = void 0;
    this.variant = void 0;
    this.errors = NO_ERRORS;
    if (this.word(DETAILS) === this.word(COMMENTS)) return;
    const [fen, variant, errors] = JSON.parse(decode(this.bytes(DETAILS)));
    this.fen = fen ?? void 0;
    this.variant = variant;
    if (errors.length > 0) this.errors = errors;
  }
  get tape() {
    return this.entries(this.at + HEAD, this.word(TAPE));
  }
  get mainline() {
    return this.has("only-moves") ? this.tape : this.entries(this.word(TAPE), this.word(MAINLINE));
  }
  get tags() {
    return decode(this.bytes(TAGS));
  }
  get comments() {
    return this.bytes(COMMENTS);
  }
  get chess960() {
    return this.has("chess960");
  }
  get countsPawns() {
    return this.has("counts-pawns");
  }
  get tagsOnly() {
    return this.has("tags-only");
  }
  get isCutShort() {
    return this.has("cut-short");
  }
  get isStartRefused() {
    return this.has("start-refused");
  }
  get range() {
    if (!this.hasRange || !this.has("range")) return void 0;
    const offset = (field) => this.word(field) + this.word(field + 4) * 2 ** 32;
    return { start: offset(START), end: offset(END) };
  }
  has(flag2) {
    return (this.word(FLAGS) >> BATCH_FLAGS.indexOf(flag2) & 1) === 1;
  }
  word(field) {
    return this.batch.getUint32(this.at + field, true);
  }
  bytes(part) {
    const start2 = this.word(part - 4);
    return new Uint8Array(this.batch.buffer, start2, this.word(part) - start2);
  }
  entries(start2, end) {
    return new Uint16Array(this.batch.buffer, start2, (end - start2) / 2);
  }
};

// js/pgn/tags.ts
function checkedTags(tags) {
  return Array.from(tags, ([name, value]) => [
    text(name, "A tag's name"),
    text(value, `The tag ${name}`)
  ]);
}
function withEdits(target, tags, game) {
  const edit2 = (method, name = "", value) => {
    const isInGame = stateOf(game).tags === tags;
    if (isInGame) beginChange(game);
    method.call(tags, name, value);
    if (isInGame) endChange(game);
  };
  const define = (name, value) => Object.defineProperty(target, name, { value, writable: true, configurable: true });
  define("set", (name, value) => {
    if (!tags.has(name) || !Object.is(tags.get(name), value)) edit2(Map.prototype.set, name, value);
    return target;
  });
  define("delete", (name) => tags.has(name) && (edit2(Map.prototype.delete, name), true));
  return define("clear", () => void (tags.size > 0 && edit2(Map.prototype.clear)));
}
function watchedTags(tags, game) {
  return withEdits(tags, tags, game);
}
function refillTags(tags, entries) {
  Map.prototype.clear.call(tags);
  for (const [name, value] of entries) Map.prototype.set.call(tags, name, value);
}
const READS = ["get", "has", "keys", "values", "entries", "forEach", Symbol.iterator];
var views = /* @__PURE__ */ new WeakMap();
function tagsThrough(proxy, tags) {
  if (views.get(proxy)?.tags !== tags) {
    const read = () => (stateOf(proxy), tags);
    const reads = Object.create(Map.prototype, { size: { get: () => read().size } });
    for (const name of READS) {
      const value = (...values) => Reflect.apply(tags[name], read(), values);
      Object.defineProperty(reads, name, { value });
    }
    views.set(proxy, { tags, view: withEdits(Object.create(reads), tags, proxy) });
  }
  return views.get(proxy).view;
}

// js/pgn/state.ts
const BLANK = {
  tags: "",
  comments: new Uint8Array(),
  tape: new Uint16Array(),
  mainline: new Uint16Array(),
  fen: void 0,
  chess960: false,
  countsPawns: false,
  tagsOnly: false,
  isCutShort: false,
  isStartRefused: false,
  errors: [],
  range: void 0
};
var GameState = class {
  /** `game` is the game itself, and no proxy of it. */
  constructor(game) {
    this.game = game;
    this.record = BLANK;
    this.start = void 0;
    this.tags = void 0;
    this.tree = void 0;
    this.errors = void 0;
    this.errorsView = void 0;
    this.snapshot = void 0;
    this.isSnapshotCurrent = false;
    this.subscribe = void 0;
    this.listeners = void 0;
  }
};
function startIn(state) {
  return state.start ?? (state.start = startOf(state.record) ?? startSnapshot());
}
function tagsIn(state) {
  return state.tags ?? (state.tags = watchedTags(tagsOf(state.record), state.game));
}
function treeIn(state) {
  return state.tree ?? (state.tree = buildTree(state.game, startIn(state), state.record));
}
function errorsIn(state) {
  return state.errors ?? (state.errors = errorsFrom(state.record.errors));
}
function watchedErrors(state) {
  const errors = errorsIn(state);
  if (state.errorsView?.list !== errors) {
    const _editList = (_, edit2) => {
      beginChange(state.game);
      edit2();
      endChange(state.game);
    };
    state.errorsView = new ListView({ _tree: () => state.tree, _editList }, errors);
  }
  return state.errorsView.array;
}

// js/pgn/json.ts
const START_CODES = ["invalid-fen", "illegal-position", "ambiguous-castling", "unsupported-variant"];
function startErrorIn(errors) {
  return errors.slice(-1).find(({ code }) => START_CODES.includes(code));
}
function basisOf(state) {
  const [{ record: record2 }, tree] = [state, treeIn(state)];
  const position = trackToJSON(new Track(tree.start));
  delete position.moves;
  const errors = Array.from(errorsIn(state), (error) => error.toJSON());
  const startError = startErrorIn(errors) ? void 0 : startErrorOf(record2);
  return {
    ...position,
    errors,
    ...errors.length > 0 && !record2.isCutShort && { movesLost: false },
    ...startError && { startError: fromData(startError).toJSON() },
    ...record2.tagsOnly && { tagsOnly: true },
    evaluationUnit: tree.unit
  };
}
function gameToJSON(state) {
  const { root, start: start2 } = treeIn(state);
  const track = new Track(start2);
  const nodes = [withNotes({}, root)];
  const indices = /* @__PURE__ */ new Map([[root, 0]]);
  for (const node of walk(root)) {
    if (node._children.length > 0) indices.set(node, nodes.length);
    nodes.push(withNotes({ parent: indices.get(node.parent), move: uciOf(track, node.move) }, node));
  }
  const json = { ...basisOf(state), tags: checkedTags(tagsIn(state)), nodes };
  if (!storedUnit(commentsIn(nodes))) delete json.evaluationUnit;
  return json;
}
function commentsIn(nodes) {
  return nodes.flatMap(({ comments = NONE, commentsBefore = NONE }) => [...commentsBefore, ...comments]);
}
function withNotes(json, node) {
  const { comments, commentsBefore, nags } = checkedNotes(node._notes);
  if (comments.length > 0) json.comments = [...comments];
  if (commentsBefore.length > 0) json.commentsBefore = [...commentsBefore];
  if (nags.length > 0) json.nags = [...nags];
  return json;
}
function readBasis(basis) {
  const { start: start2 } = trackFromJSON({ ...basis, moves: [] });
  const errors = eachOf(basis.errors, "errors", checkedError);
  const startError = basis.startError === void 0 ? startErrorIn(errors) : checkedError(basis.startError);
  const record2 = {
    ...BLANK,
    tagsOnly: flag(basis.tagsOnly, "tagsOnly") === true,
    isCutShort: errors.length > 0 && flag(basis.movesLost, "movesLost") !== false,
    isStartRefused: startError !== void 0,
    errors: startError ? [startError] : NONE
  };
  return { start: start2, record: record2, errors: errorsFrom(errors) };
}
function fillFromJSON(state, data) {
  const json = record(data, "A game's JSON");
  const { version, variant, evaluationUnit } = json;
  checkVersion("A game's JSON", version, variant);
  const nodes = list(json.nodes, "nodes");
  if (evaluationUnit !== void 0) choice(evaluationUnit, "evaluationUnit", EVALUATION_UNITS);
  const parts = readBasis(json);
  if (nodes.length === 0) throw new ChessError("invalid-argument", "nodes must begin with the root");
  checkTreeSize(nodes.length - 1);
  const tree = emptyTree(state.game, parts.start, "centipawns");
  const made = [tree.root];
  eachOf(nodes, "nodes", (node, index) => addNode(made, node, index));
  tree.unit = evaluationUnit ?? storedUnit(commentsIn(nodes)) ?? tree.unit;
  Object.assign(state, parts, { tree, tags: watchedTags(tagsFromJSON(json.tags), state.game) });
}
function eachOf(list2, name, convert) {
  return Array.from(list(list2, name), (item, index) => {
    try {
      return convert(item, index);
    } catch (error) {
      if (error instanceof Error) error.message += ` (at ${name}[${index}])`;
      throw error;
    }
  });
}
function addNode(made, json, index) {
  const { parent, move, comments = NONE, commentsBefore = NONE, nags = NONE } = record(json, "A node");
  if (index > 0) {
    const above = made[integer(parent, "parent", 0, index - 1)];
    const track = above._tree().trackTo(above);
    const code = parseMove(track, text(move, "move"), true);
    made.push(grow(above, code, sanOf(track, code)));
  } else if (parent !== void 0 || move !== void 0) {
    throw new ChessError("invalid-argument", "The root has no parent and no move");
  }
  made[index]._keptNotes = copyNotes({ comments, commentsBefore, nags });
}
function tagsFromJSON(json) {
  const tags = /* @__PURE__ */ new Map();
  eachOf(json, "tags", (tag) => {
    if (list(tag, "A tag").length !== 2)
      throw refusal("A tag", "a name and a value", tag, "object");
    const [[name, value]] = checkedTags([tag]);
    if (tags.has(name))
      throw new ChessError("invalid-argument", `The tag ${shown(name)} is given twice`);
    tags.set(name, value);
  });
  return tags;
}
function checkedError(json) {
  const { code, message, candidates } = record(json, "An error");
  const error = {
    code: text(code, "code"),
    message: text(message, "message")
  };
  for (const key of ["reason", "field", "square", "token"])
    if (json[key] !== void 0) error[key] = text(json[key], key);
  for (const key of ["rank", "line", "column"])
    if (json[key] !== void 0) error[key] = count(json[key], key, 0);
  if (candidates !== void 0)
    error.candidates = eachOf(candidates, "candidates", (san) => text(san, "A SAN"));
  return error;
}

// js/pgn/merge.ts
const FEW_NOTES = 4;
function describe2(start2) {
  const track = new Track(start2);
  const variant = false ? ` (${variantOf4(track)})` : "";
  return fenOf(track) + variant + (isChess960(start2) ? " (Chess960)" : "");
}
function mergeInto(tree, other) {
  const [start2, otherStart] = [describe2(tree.start), describe2(other.start)];
  if (start2 !== otherStart) {
    const message = `Games to merge must have the same start, not '${start2}' and '${otherStart}'`;
    throw new ChessError("invalid-argument", message);
  }
  const steps = plan(tree, other.root);
  checkTreeSize(tree.moveCount + steps.filter((step) => !step.target).length);
  checkUnfrozen(steps.map((step) => step.target));
  let isChanged = false;
  const unit = other.unit === tree.unit ? void 0 : other.unit;
  for (const step of steps) {
    const { move, san, _notes: notes } = step.source;
    const parent = step.parent?.target;
    step.target ?? (step.target = parent._children.find((child) => child.move === move));
    if (!step.target) {
      step.target = grow(parent, move, san);
      tree.touch(step.target);
      isChanged = true;
    }
    if (hasNotes(notes) && addNotes(tree, step.target, notes, unit)) isChanged = true;
  }
  return isChanged;
}
function plan(tree, otherRoot) {
  const steps = [{ source: otherRoot, parent: void 0, target: tree.root }];
  for (const step of steps) {
    const { source: source2, target } = step;
    if (hasNotes(checkedNotes(source2._notes)) && target && !tree.known?.has(target))
      checkedNotes(target._notes);
    const match = target && matcher(checkedChildren(target));
    for (const child of checkedChildren(source2))
      steps.push({ source: child, parent: step, target: match?.(child.move) });
  }
  return steps;
}
function matcher(children) {
  const byMove = /* @__PURE__ */ new Map();
  for (const child of [...children].reverse()) {
    if (!byMove.has(child.move)) byMove.set(child.move, []);
    byMove.get(child.move).push(child);
  }
  return (move) => {
    const twins = byMove.get(move);
    return twins && (twins.length > 1 ? twins.pop() : twins[0]);
  };
}
var singleKey = (list2, name) => `[%${name} ${list2}]`;
var isNew = (known, note) => !known.has(note) && Boolean(known.add(note));
function newPart(known, list2, comment) {
  const [rest, singles] = withoutSingles(comment);
  const parts = singles.filter(([name]) => isNew(known, singleKey(list2, name))).map(([, text2]) => text2);
  const others = wordsAndCommands(rest);
  const added = [...others.filter((part) => isNew(known, part)), ...parts];
  return added.length === others.length + singles.length ? comment : added.join(" ");
}
function knownOf({ comments, commentsBefore, nags }) {
  const known = new Set(nags);
  for (const comment of comments) newPart(known, "comments", comment);
  for (const comment of commentsBefore) newPart(known, "commentsBefore", comment);
  return known;
}
function addNotes(tree, node, offered, unit) {
  const known = tree.known?.get(node) ?? knownOf(node._notes);
  const { size } = known;
  const addComments = (list2, comments) => {
    for (const comment of comments) {
      const part = newPart(known, list2, unit ? inPawns(comment, unit) : comment);
      if (part !== "") ownNotes(node)[list2] = appended(node._notes[list2], part);
    }
  };
  const isAlternative = node.parent !== void 0 && node.parent._children[0] !== node;
  addComments(isAlternative ? "commentsBefore" : "comments", offered.commentsBefore);
  addComments("comments", offered.comments);
  for (const nag of offered.nags) if (isNew(known, nag)) ownNotes(node).nags = appended(node._notes.nags, nag);
  if (known.size > size) tree.touch(node);
  if (known.size > FEW_NOTES) (tree.known ?? (tree.known = /* @__PURE__ */ new WeakMap())).set(node, known);
  return known.size > size;
}

// js/pgn/snapshot.ts
var genuine = /* @__PURE__ */ new WeakSet();
function snapshotOf(state) {
  const old = state.snapshot;
  if (old && state.isSnapshotCurrent) return old;
  const tags = renewed(old?.tags, Object.fromEntries(checkedTags(tagsIn(state))));
  const basis = renewed(old?.basis, basisOf(state));
  const root = rootSnapshot(treeIn(state));
  const isSame = old?.root === root && old.tags === tags && old.basis === basis;
  genuine.add(state.snapshot = isSame ? old : Object.freeze({ tags, root, basis }));
  state.isSnapshotCurrent = true;
  return state.snapshot;
}
function renewed(old, value) {
  return old !== void 0 && JSON.stringify(old) === JSON.stringify(value) ? old : frozen(value);
}
function frozen(value) {
  if (typeof value === "object") Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
function snapshotsOf(tree) {
  return tree.snapshots ?? (tree.snapshots = { last: /* @__PURE__ */ new WeakMap(), stale: /* @__PURE__ */ new WeakSet() });
}
function currentSnapshot(tree, node) {
  const { last, stale } = snapshotsOf(tree);
  return stale.has(node) ? void 0 : last.get(node);
}
function rootSnapshot(tree) {
  const { last, stale } = snapshotsOf(tree);
  for (const [node, draft] of drafts(tree).reverse()) {
    const old = last.get(node);
    const children = node._children.map((child) => last.get(child));
    if (!areEqual(children, draft.children))
      draft.children = children.length > 0 ? Object.freeze(children) : NONE;
    const isSame = old?.children === draft.children && NOTE_LISTS.every((name) => old[name] === draft[name]);
    if (!isSame) last.set(node, Object.freeze(draft));
    stale.delete(node);
  }
  return last.get(tree.root);
}
function drafts(tree) {
  const { root, start: start2, unit } = tree;
  if (currentSnapshot(tree, root)) return [];
  const { last } = snapshotsOf(tree);
  const due = [];
  const pending = [];
  const add = (node, draft, position) => {
    fillNotes(draft, node, unit);
    due.push([node, draft]);
    pending.push([node, draft, position]);
  };
  add(root, last.has(root) ? { ...last.get(root) } : newDraft(root, "", void 0, new Track(start2)));
  for (let next; next = pending.pop(); ) {
    const [node, { path }] = next;
    const children = checkedChildren(node);
    const ucis = children.every((child) => last.has(child)) ? NONE : ucisOf(children, start2);
    const steps = stepsOf(ucis);
    for (const [index, child] of children.entries()) {
      if (!last.has(child)) {
        const track = new Track(next[2] ?? (next[2] = tree.trackTo(node).snapshot()));
        track.push(child.move, true);
        const draft = newDraft(
          child,
          node === root ? steps[index] : path + ` ${steps[index]}`,
          ucis[index],
          track
        );
        add(child, draft, track.current());
      } else if (!currentSnapshot(tree, child)) add(child, { ...last.get(child) });
    }
  }
  return due;
}
function newDraft(node, path, uci, track) {
  return {
    path,
    ply: node.ply,
    moveNumber: node.moveNumber,
    color: node.color,
    san: node.san,
    uci,
    fen: fenOf(track),
    text: "",
    comments: NONE,
    commentsBefore: NONE,
    nags: NONE,
    clock: void 0,
    elapsed: void 0,
    evaluation: void 0,
    arrows: NONE,
    highlights: NONE,
    children: NONE
  };
}
function fillNotes(draft, node, unit) {
  const { comments, commentsBefore, nags } = checkedNotes(node._notes);
  if (!areEqual(draft.nags, nags)) draft.nags = Object.freeze(copyOf(nags));
  if (!areEqual(draft.commentsBefore, commentsBefore))
    draft.commentsBefore = Object.freeze(copyOf(commentsBefore));
  if (areEqual(draft.comments, comments)) return;
  draft.comments = Object.freeze(copyOf(comments));
  draft.text = readText(comments);
  draft.clock = readSeconds(comments, "clk");
  draft.elapsed = readSeconds(comments, "emt");
  draft.evaluation = renewed(draft.evaluation, readEvaluation(comments, unit));
  draft.arrows = renewed(draft.arrows, readArrows(comments));
  draft.highlights = renewed(draft.highlights, readHighlights(comments));
}

// js/pgn/restore.ts
function restore(state, snapshot) {
  const { basis } = snapshot;
  const parts = readBasis(basis);
  const unit = basis.evaluationUnit;
  const own = state.tree && basisOf(state);
  const hasSameStart = own?.start === basis.start && own.chess960 === basis.chess960 && own.variant === basis.variant;
  const tree = hasSameStart ? state.tree : emptyTree(state.game, parts.start, unit);
  const pairs = differingPairs(tree, snapshot.root);
  checkUnfrozen(pairs.map((pair) => pair.node));
  for (const pair of pairs) apply(tree, pair);
  tree.unit = unit;
  refillTags(tagsIn(state), Object.entries(snapshot.tags));
  const record2 = { ...parts.record, range: state.record.range };
  Object.assign(state, parts, { record: record2, start: tree.start, tree, snapshot });
}
function differingPairs(tree, root) {
  const pairs = [];
  const pairOf = (saved, node) => {
    const pair = { saved, node, children: [], dropped: [] };
    if (!node || currentSnapshot(tree, node) !== saved) pairs.push(pair);
    return pair;
  };
  pairOf(root, tree.root);
  for (const pair of pairs) {
    const children = pair.node ? checkedChildren(pair.node) : [];
    const byStep = new Map(
      stepsOf(ucisOf(children, tree.start)).map((step, index) => [step, children[index]])
    );
    pair.children = stepsOf(pair.saved.children.map(({ uci }) => uci)).map((step, index) => {
      const node = byStep.get(step);
      byStep.delete(step);
      return pairOf(pair.saved.children[index], node);
    });
    pair.dropped = [...byStep.values()];
    for (const top of pair.dropped) Array.from(walk(top));
  }
  return pairs;
}
function apply(tree, pair) {
  const node = pair.node;
  for (const top of pair.dropped) tree.retire(top);
  for (const child of pair.children) {
    if (child.node) continue;
    const { uci, san } = child.saved;
    child.node = GameNode._new(tree.home, node, parseMove(tree.trackTo(node), uci, true), san);
    tree.admit(child.node);
  }
  node._children = refilled(
    node._children,
    pair.children.map((child) => child.node)
  );
  for (const name of NOTE_LISTS) refillList(node, name, pair.saved[name]);
  const { last, stale } = snapshotsOf(tree);
  last.set(node, pair.saved);
  stale.delete(node);
  tree.known?.delete(node);
}
function jsonOfSnapshot(snapshot) {
  const { tags, root, basis } = record(snapshot, "A snapshot");
  const nodes = [];
  const queue = [[record(root, "A snapshot's root")]];
  for (const [saved, parent] of queue) {
    const { uci, comments, commentsBefore, nags, children } = record(saved, "A node");
    for (const child of list(children, "children")) queue.push([child, nodes.length]);
    checkTreeSize(queue.length - 1);
    nodes.push({
      parent,
      move: parent === void 0 ? void 0 : uci,
      comments,
      commentsBefore,
      nags
    });
  }
  const entries = Object.entries(record(tags, "A snapshot's tags"));
  return { ...record(basis, "A snapshot's basis"), tags: entries, nodes };
}

// js/pgn/record-reader.ts
function decoderFor(label) {
  try {
    return new TextDecoder(label);
  } catch (cause) {
    throw new ChessError("invalid-argument", `The encoding ${shown(label)} is not known here`, {
      cause
    });
  }
}
const DETECTED = 0;
const SINGLE_BYTE = /^(windows-|iso-8859-|koi8-|ibm866|macintosh|x-mac-)/;
function encodingOf(encoding) {
  if (encoding === void 0) return DETECTED;
  const names = PGN_ENCODINGS;
  const label = text(encoding, "encoding").toLowerCase();
  if (names.includes(label)) return names.indexOf(label);
  const decoder2 = decoderFor(label);
  return names.includes(decoder2.encoding) ? names.indexOf(decoder2.encoding) : decoder2;
}
function limitArguments(limits) {
  const given = limits === void 0 ? {} : record(limits, "limits");
  const { gameBytes, nesting, tags, tagBytes } = given;
  for (const name of Object.keys(given))
    choice(name, "A limit", ["gameBytes", "nesting", "tags", "tagBytes", "games"]);
  const limit = (value, name) => value === void 0 ? -1 : integer(value, `limits.${name}`, 0, PGN_LONGEST_GAME);
  return [
    limit(gameBytes, "gameBytes"),
    limit(nesting, "nesting"),
    limit(tags, "tags"),
    limit(tagBytes, "tagBytes")
  ];
}
var scratch2;
var abandoned;
function discarder(wasm, handle) {
  return () => wasm.calls.pgn_close(handle);
}
var RecordReader = class {
  /** Checks the options. Nothing is held in wasm until the first `feed`. */
  constructor({ tagsOnly, language, encoding, limits, position }) {
    /** The bytes fed so far. */
    this.bytes = 0;
    /** The games read so far, with those that a search has skipped. */
    this.games = 0;
    this.records = [];
    this.hasRanges = true;
    /** The first half of a surrogate pair that a chunk cut in two. */
    this.halfPair = "";
    const chosen = encodingOf(encoding);
    if (typeof chosen !== "number") this.decoder = chosen;
    this.settings = [
      flag(tagsOnly, "tagsOnly") === true,
      languageIndex(language),
      typeof chosen === "number" ? chosen : DETECTED,
      Int32Array.from(limitArguments(limits))
    ];
    this.target = position === void 0 ? void 0 : targetOf(position);
  }
  /** Reads a piece, and returns the games that it completes. */
  feed(piece) {
    const { decoder: decoder2 } = this;
    const isText = typeof piece === "string";
    if (this.wasText === !isText) {
      this.flush();
      this.hasRanges = false;
    }
    this.wasText = isText;
    if (isText) this.bytes += this.feedText(piece);
    else {
      this.bytes += piece.length;
      this.hasRanges && (this.hasRanges = !decoder2 || SINGLE_BYTE.test(decoder2.encoding));
      if (decoder2) this.feedText(decoder2.decode(piece, { stream: true }));
      else this.feedBytes(piece, false);
    }
    return this.records.splice(0);
  }
  /** Ends the input, and returns the last games. */
  finish() {
    this.flush();
    this.collect(this.close());
    return this.records.splice(0);
  }
  /** Frees the reader in wasm, if it is still open, and returns its last batch. */
  close() {
    const { open } = this;
    this.open = void 0;
    abandoned?.unregister(this);
    return open?.wasm.calls.pgn_close(open.handle);
  }
  /** For a stream, whose consumer may drop it without a word. */
  closeWhenCollected() {
    if (typeof FinalizationRegistry !== "function") return;
    const { wasm, handle } = this.opened();
    abandoned ?? (abandoned = new FinalizationRegistry((discard) => discard()));
    abandoned.register(this, discarder(wasm, handle), this);
  }
  opened() {
    if (this.open) return this.open;
    const { target } = this;
    const wasm = target ? enterSnapshot(target) : instance();
    return this.open = { wasm, handle: wasm.calls.pgn_open(...this.settings, target !== void 0) };
  }
  /** Reads half a character that was waiting for a piece of its own kind. */
  flush() {
    const rest = (this.decoder?.decode() ?? "") + (this.halfPair && "\uFFFD");
    this.halfPair = "";
    this.feedText(rest);
  }
  collect(batch) {
    this.games += readBatch(batch, this.hasRanges, this.records);
  }
  feedBytes(bytes, isText) {
    const { wasm, handle } = this.opened();
    this.open = void 0;
    const batch = wasm.calls.pgn_feed(handle, bytes, isText);
    this.open = { wasm, handle };
    this.collect(batch);
  }
  feedText(piece) {
    const text2 = this.halfPair + piece;
    const isCut = (text2.charCodeAt(text2.length - 1) & 64512) === 55296;
    this.halfPair = isCut ? text2.slice(-1) : "";
    if (!scratch2 || scratch2.length < text2.length * 3) scratch2 = new Uint8Array(text2.length * 3);
    const length = encodeInto(isCut ? text2.slice(0, -1) : text2, scratch2);
    this.feedBytes(scratch2.subarray(0, length), true);
    return length;
  }
};
function* piecesOf(chunk, length) {
  for (let start2 = 0; start2 < chunk.length; start2 += length) {
    const end = start2 + length;
    yield typeof chunk === "string" ? chunk.slice(start2, end) : chunk.subarray(start2, end);
  }
}

// js/pgn/write.ts
function flatten(root) {
  const tape = [];
  const texts = [];
  const addComments = (comments) => {
    for (let index = 0; index < comments.length; index++) {
      tape.push(COMMENT);
      texts.push(comments[index]);
    }
  };
  const addNode2 = ({ move, _notes: notes }) => {
    if (notes !== NO_NOTES) addComments(checkedNotes(notes).commentsBefore);
    if (move !== void 0) tape.push(move);
    if (notes === NO_NOTES) return;
    for (let index = 0; index < notes.nags.length; index++) tape.push(NAG + notes.nags[index]);
    addComments(notes.comments);
  };
  const open = [];
  addNode2(root);
  for (let node = root; ; ) {
    const children = checkedChildren(node);
    if (children.length > 0) addNode2(node = children[0]);
    else if (open.length > 0) tape.push(CLOSE);
    else break;
    if (children.length === 1) continue;
    if (children.length > 1) open.push({ siblings: children, place: 0 });
    const variation = open[open.length - 1];
    if (++variation.place < variation.siblings.length) {
      tape.push(OPEN);
      addNode2(node = variation.siblings[variation.place]);
    } else node = open.pop().siblings[0];
  }
  return { tape: new Uint16Array(tape), comments: utf8(wellFormed(joinComments(texts), "A comment")) };
}
function joinTags(tags) {
  let text2 = "";
  for (const [name, value] of checkedTags(tags)) {
    if (name.includes(TERMINATOR) || value.includes(TERMINATOR)) {
      throw new ChessError(
        "invalid-argument",
        `The tag ${shown(name)} has a NUL, which PGN cannot hold`
      );
    }
    text2 += name + TERMINATOR + value + TERMINATOR;
  }
  return wellFormed(text2, "A tag");
}
function settingsOf({ comments, nags, variations, language, limits }) {
  const isOn = (value, name) => Number(flag(value, name) !== false);
  return [
    isOn(comments, "comments"),
    isOn(nags, "nags"),
    isOn(variations, "variations"),
    languageIndex(language),
    ...limitArguments(limits)
  ];
}
function writePgn(state, settings) {
  const { record: record2, tree } = state;
  const tags = utf8(state.tags ? joinTags(state.tags) : record2.tags);
  const { tape, comments } = tree ? flatten(tree.root) : record2;
  const unit = EVALUATION_UNITS.indexOf(tree?.unit ?? unitOfRecord(record2));
  const numbers = new Int32Array([Number(!tree), Number(record2.isStartRefused), unit, ...settings]);
  const wasm = enterSnapshot(startIn(state));
  return wasm.answer(wasm.calls.pgn_write(tags, tape, comments, numbers));
}

// js/pgn/game.ts
var Game = class Game {
  /** A game with no moves, from the usual start or from where `start` stands now. */
  constructor(start2) {
    const state = new GameState(this);
    if (start2 !== void 0) state.start = trackOf(start2).snapshot();
    hold(this, state);
  }
  /**
   * A game whose main line is the history of `position`. If `position.outcome(options)` ends it, its `Result`
   * is set, and after a flag fall its `Termination`.
   */
  static from(position, options2) {
    const track = trackOf(position);
    const moves = new Uint16Array(track.moves());
    const game = gameOf({ ...BLANK, tape: moves, mainline: moves });
    stateOf(game).start = track.start;
    const outcome2 = position.outcome(options2);
    const tags = outcome2 ? [["Result", resultOf(outcome2)]] : [];
    if (outcome2?.reason.startsWith("timeout")) tags.push(["Termination", "time forfeit"]);
    refillTags(game.tags, tags);
    return game;
  }
  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON(data) {
    const game = new Game();
    fillFromJSON(stateOf(game), data);
    return game;
  }
  /** The whole game as flat, plain data that is safe to store. `JSON.stringify` calls it. */
  toJSON() {
    return gameToJSON(stateOf(this));
  }
  /** An independent copy, which is not frozen and has no subscribers. */
  clone() {
    const { record: record2, start: start2, tags, tree, errors } = stateOf(this);
    const clone = gameOf(record2);
    Object.assign(stateOf(clone), {
      start: start2,
      tags: tags && watchedTags(new Map(tags), clone),
      tree: tree && copyTree(clone, tree),
      errors: errors && errorsFrom(errors.map((error) => error.toJSON()))
    });
    return clone;
  }
  /** It rises once with each edit of the game, its tags or its nodes. */
  get version() {
    return this._version;
  }
  /**
   * Calls `listener` at once and whenever `version` rises, and returns a function that ends that. It is always
   * the same function and needs no `this`, so it fits `useSyncExternalStore` and makes a game a Svelte store.
   */
  get subscribe() {
    const state = stateOf(this);
    const subscribe = (listener) => {
      if (typeof listener !== "function") throw refusal("listener", "a function", listener);
      return addListener(state, () => listener(state.game));
    };
    return state.subscribe ?? (state.subscribe = subscribe);
  }
  /** Raises `version` and calls the subscribers. No edit needs it. */
  notify() {
    beginChange(this);
    endChange(this);
  }
  /**
   * The game as frozen plain data, and the same object until the game changes. An edit renews its node and those
   * above it, and every other node stays the same object.
   */
  snapshot() {
    return snapshotOf(stateOf(this));
  }
  /** Makes this game what a snapshot of any game shows, as one change. Nodes that both have stay the same. */
  restore(snapshot) {
    const state = stateOf(this);
    if (state.isSnapshotCurrent && snapshot === state.snapshot) return;
    const checked = genuine.has(snapshot) ? snapshot : Game.fromJSON(jsonOfSnapshot(snapshot)).snapshot();
    restore(beginChange(this), checked);
    endChange(this);
  }
  /** The tags, to read and change. Assigning a `Map` copies it. */
  get tags() {
    const state = stateOf(this);
    return state.game === this ? tagsIn(state) : tagsThrough(this, tagsIn(state));
  }
  set tags(tags) {
    if (Object.prototype.toString.call(tags) !== "[object Map]") throw refusal("tags", "a Map", tags);
    const [state, entries] = [stateOf(this), [...tags]];
    if (areEqual(entries.flat(), [...tagsIn(state)].flat())) return;
    beginChange(this).tags = watchedTags(new Map(entries), state.game);
    endChange(this);
  }
  /** Every fault in the PGN. One in a side line loses no moves. Assign `[]` to accept a loss. */
  get errors() {
    return watchedErrors(stateOf(this));
  }
  set errors(errors) {
    if (areEqual(list(errors, "errors"), errorsIn(stateOf(this)))) return;
    beginChange(this).errors = [...errors];
    endChange(this);
  }
  /** The first of `errors`. */
  get error() {
    const state = stateOf(this);
    return (state.errors ?? state.record.errors).length > 0 ? this.errors[0] : void 0;
  }
  /**
   * The start, as the root of the editable tree.
   * @throws {ChessError} if the game is past the limits of a tree. It can still be replayed and written.
   */
  get root() {
    return treeIn(stateOf(this)).root;
  }
  /** Every node but the root, in the order of the PGN. */
  walk() {
    return walk(this.root);
  }
  /** The nodes of the main line, without the root. */
  mainlineNodes() {
    return lineFrom(this.root);
  }
  /** The node with this `path`, if the game has it. The root's is `''`. */
  nodeAt(path) {
    return follow(this.root, text(path, "path"), startIn(stateOf(this)));
  }
  /**
   * Adds the lines, comments and glyphs of `other` that this game lacks. The main line and the tags stay, and
   * so does a node's own clock, time and evaluation.
   * @throws {ChessError} if `other` has lost moves, unless `partial` is set; if the starts differ; or if the tree
   * would pass its limit.
   */
  merge(other, options2) {
    if (!(other instanceof Game)) throw refusal("other", "a Game from the same entry", other);
    if (!flag(options(options2).partial, "partial")) checkWhole(stateOf(other).record, other);
    if (mergeInto(treeIn(beginChange(this)), treeIn(stateOf(other)))) endChange(this);
  }
  /**
   * A new `Position` at the start.
   * @throws {ChessError} if the `FEN` or `Variant` tag was refused.
   */
  start() {
    const state = stateOf(this);
    checkStart(state.record);
    return positionOn(new Track(startIn(state)));
  }
  /** The moves of the main line. */
  mainline() {
    const { tree, record: record2 } = stateOf(this);
    return tree ? lineFrom(tree.root).map((node) => node.move) : codesOf(record2.mainline);
  }
  /**
   * A new `Position` at the end, with the main line as its history.
   * @throws {ChessError} as `start` does, or if the game was read with `tagsOnly`.
   */
  end() {
    return positionOn(replay(...lineOf(this)));
  }
  /**
   * The first ply of the main line at which `position` stands. Positions are equal as for repetition.
   * @throws {ChessError} as `end` does.
   */
  find(position) {
    return findPly(...lineOf(this), position);
  }
  /**
   * The Polyglot key of the start, and after each move of the main line.
   * @throws {ChessError} as `end` does.
   */
  keys() {
    return keysOf(...lineOf(this));
  }
  /** Where the game's text stands in the string or the bytes that were read, if that can be told. */
  get range() {
    return stateOf(this).record.range;
  }
  /**
   * The game in PGN's export format. It ends with a blank line, so games can be joined as they are.
   * @throws {ChessError} if the game has lost moves, to an error or to `tagsOnly`, unless `partial` is set;
   * or if the text would not read back the same.
   */
  toPgn(options2) {
    const given = options(options2);
    const [state, settings] = [stateOf(this), settingsOf(given)];
    if (!flag(given.partial, "partial")) checkWhole(state.record, this);
    return writePgn(state, settings);
  }
};
function trackOf(position) {
  if (!(position instanceof Position))
    throw refusal("position", "a Position from the same entry", position);
  return stateOf(position);
}
function lineOf(game) {
  const state = stateOf(game);
  checkStart(state.record);
  checkHasMoves(state.record);
  return [startIn(state), state.tree ? new Uint16Array(game.mainline()) : state.record.mainline];
}
function codesOf(moves) {
  const { length } = moves;
  const codes = new Array(length);
  for (let index = 0; index < length; index++) codes[index] = moves[index];
  return codes;
}
function gameOf(record2) {
  const game = new Game();
  stateOf(game).record = record2;
  return game;
}

// js/pgn/glyphs.ts
function nagSymbol(nag) {
  if (typeof nag !== "number") throw refusal("nag", "a number", nag);
  return NAG_SYMBOLS[nag] || void 0;
}

// js/pgn/sources.ts
const BLOB_SLICE = 1 << 18;
function asChunk(value) {
  if (typeof value === "string") return value;
  const tag = Object.prototype.toString.call(value);
  if (tag === "[object ArrayBuffer]") return new Uint8Array(value);
  return tag === "[object Uint8Array]" && ArrayBuffer.isView(value) ? value : void 0;
}
function checkedChunk(value, name) {
  const chunk = asChunk(value);
  if (chunk === void 0) throw refusal(name, "a string or a Uint8Array", value);
  return chunk;
}
function bytesOf2(blob) {
  if (typeof blob.arrayBuffer === "function") return blob.arrayBuffer();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(blob);
  });
}
async function* slicesOf(blob) {
  for (let start2 = 0; start2 < blob.size; start2 += BLOB_SLICE)
    yield bytesOf2(blob.slice(start2, start2 + BLOB_SLICE));
}
function readsOf(stream2) {
  const reader = stream2.getReader();
  const release = () => reader.releaseLock();
  return {
    async next() {
      let next;
      try {
        return next = await reader.read();
      } finally {
        if (!next || next.done) release();
      }
    },
    return() {
      const cancelled = reader.cancel();
      release();
      return cancelled;
    }
  };
}
function chunksOf(source2) {
  const whole = asChunk(source2);
  if (whole !== void 0)
    return { open: () => [whole].values(), ...typeof whole !== "string" && { size: whole.length } };
  const any = Object(source2);
  if (typeof any.slice === "function" && typeof any.size === "number") {
    return { open: () => slicesOf(source2), size: any.size };
  }
  if (typeof any.getReader === "function") return { open: () => readsOf(source2) };
  const iterate = any[Symbol.asyncIterator] ?? any[Symbol.iterator];
  if (typeof iterate === "function") return { open: () => iterate.call(source2) };
  throw refusal("The source", "a Blob, a stream or an iterable of chunks", source2);
}
var ignore = () => {
};
var Source = class {
  constructor(source2) {
    this.state = "unread";
    const { open, size } = chunksOf(source2);
    this.given = source2;
    this.open = open;
    this.size = size;
  }
  /** The next chunk, or `undefined` at the end. */
  async read() {
    this.chunks ?? (this.chunks = this.open());
    this.state = "reading";
    const { done, value } = await this.chunks.next();
    if (this.state === "reading") this.state = done ? "closed" : "idle";
    return done ? void 0 : checkedChunk(value, "A chunk");
  }
  /** Does not wait, as a source that is stuck would hold up an abort. A failure to stop is of no use to the caller. */
  close() {
    const { state } = this;
    this.state = "closed";
    if (state !== "closed") this.stop(state === "idle").catch(ignore);
  }
  async stop(isBetweenReads) {
    const stream2 = Object(this.given);
    if (!isBetweenReads && typeof stream2.destroy === "function") {
      stream2.on?.("error", ignore);
      stream2.destroy();
    }
    await (this.chunks ?? this.open()).return?.(void 0);
  }
};

// js/pgn/read.ts
const MILLISECONDS_PER_TURN = 10;
const MOST_GAMES = 5e5;
const WHOLE_PIECE = 1 << 14;
const STREAM_PIECE = 1 << 13;
var Reading = class {
  constructor(options2, totalBytes) {
    const given = options(options2);
    refuseVariantOption(given, "each game's Variant tag");
    const { signal, onProgress } = given;
    if (signal !== void 0 && typeof signal?.aborted !== "boolean")
      throw refusal("signal", "an AbortSignal", signal);
    if (onProgress !== void 0 && typeof onProgress !== "function")
      throw refusal("onProgress", "a function", onProgress);
    this.reader = new RecordReader(given);
    this.signal = signal;
    this.onProgress = onProgress;
    this.size = totalBytes === void 0 ? {} : { totalBytes };
  }
  throwIfAborted() {
    if (this.signal?.aborted) throw this.signal.reason;
  }
  /** Reads a piece, or with none ends the input, and returns the games that this completes. */
  advance(piece) {
    this.throwIfAborted();
    const { reader, onProgress } = this;
    const records = piece === void 0 ? reader.finish() : reader.feed(piece);
    onProgress?.({ bytes: reader.bytes, ...this.size, games: reader.games });
    return records;
  }
};
function parsePgn(input, options2) {
  const chunk = checkedChunk(input, "A PGN");
  const reading = new Reading(options2, typeof chunk === "string" ? void 0 : chunk.length);
  const limit = integer(options2?.limits?.games ?? MOST_GAMES, "limits.games", 0, 2 ** 30);
  const records = [];
  let count2 = 0;
  try {
    for (const piece of [...piecesOf(chunk, WHOLE_PIECE), void 0]) {
      for (const record2 of reading.advance(piece)) {
        records.push(record2);
        count2 += 1 + record2.errors.length;
      }
      if (count2 > limit) throw tooManyGames(limit);
    }
  } finally {
    reading.reader.close();
  }
  return records.map((record2) => gameOf(record2));
}
function tooManyGames(limit) {
  const advice = "Use readPgn, which holds one game at a time, or raise limits.games.";
  return new ChessError(
    "limit-exceeded",
    `The PGN has more than the limit of ${limit} games and faults. ${advice}`
  );
}
function readPgn(source2, options2) {
  const chunks = new Source(source2);
  const reading = new Reading(options2, chunks.size);
  const close = closer(chunks, reading.signal);
  const games = stream(chunks, reading, close);
  for (const name of ["return", "throw"]) {
    const end = games[name].bind(games);
    games[name] = (value) => end(value).finally(close);
  }
  return games;
}
function closer(source2, signal) {
  const close = () => {
    signal?.removeEventListener("abort", close);
    source2.close();
  };
  if (signal?.aborted) close();
  else signal?.addEventListener("abort", close);
  return close;
}
async function* stream(source2, reading, close) {
  let turnStart = Date.now();
  const turnIsOver = () => Date.now() - turnStart >= MILLISECONDS_PER_TURN;
  const giveWay = async () => {
    await nextTask();
    turnStart = Date.now();
  };
  try {
    reading.reader.closeWhenCollected();
    for (let done = false; !done; ) {
      reading.throwIfAborted();
      const chunk = await unlessAborted(source2.read(), reading.signal);
      done = chunk === void 0;
      for (const piece of chunk === void 0 ? [void 0] : piecesOf(chunk, STREAM_PIECE)) {
        for (const record2 of reading.advance(piece)) {
          if (turnIsOver()) await giveWay();
          reading.throwIfAborted();
          yield gameOf(record2);
        }
        if (turnIsOver()) await giveWay();
      }
    }
  } finally {
    close();
    reading.reader.close();
  }
}
function unlessAborted(result, signal) {
  if (!signal) return result;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    result.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
function nextTask() {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== "function") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

// js/chessjs/constants.ts
const WHITE = "w";
const BLACK = "b";
const PAWN = "p";
const KNIGHT = "n";
const BISHOP = "b";
const ROOK = "r";
const QUEEN = "q";
const KING2 = "k";
const DEFAULT_POSITION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SQUARES = /* @__PURE__ */ SQUARE_NAMES.map((_, index) => SQUARE_NAMES[index ^ 56]);
const SEVEN_TAG_ROSTER = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*"
};

// js/chessjs/headers.ts
var defaults;
function defaultTags() {
  defaults ?? (defaults = {
    ...SEVEN_TAG_ROSTER,
    WhiteTitle: null,
    BlackTitle: null,
    WhiteElo: null,
    BlackElo: null,
    WhiteUSCF: null,
    BlackUSCF: null,
    WhiteNA: null,
    BlackNA: null,
    WhiteType: null,
    BlackType: null,
    EventDate: null,
    EventSponsor: null,
    Section: null,
    Stage: null,
    Board: null,
    Opening: null,
    Variation: null,
    SubVariation: null,
    ECO: null,
    NIC: null,
    Time: null,
    UTCTime: null,
    UTCDate: null,
    TimeControl: null,
    SetUp: null,
    FEN: null,
    Termination: null,
    Annotator: null,
    Mode: null,
    PlyCount: null
  });
  return { ...defaults };
}
function hasTag(tags, name) {
  return Object.prototype.hasOwnProperty.call(tags, name);
}
function assign2(tags, name, value) {
  if (name !== "__proto__") tags[name] = value;
  else Object.defineProperty(tags, name, { value, writable: true, enumerable: true, configurable: true });
}
function setTag(tags, name, value) {
  assign2(tags, name, value ?? (typeof SEVEN_TAG_ROSTER[name] === "string" ? SEVEN_TAG_ROSTER[name] : null));
}
function tagsThatAreSet(tags) {
  const set = {};
  for (const name in tags) if (tags[name] !== null && hasTag(tags, name)) assign2(set, name, tags[name]);
  return set;
}

// js/chessjs/move-list.ts
function orderedCodes(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE, to = COMPAT_NO_SQUARE) {
  const codes = new Array(wasm.calls.compat_list(from, to, role, false));
  const { bytes } = wasm;
  for (let index = 0; index < codes.length; index++)
    codes[index] = bytes[2 * index] | bytes[2 * index + 1] << 8;
  return codes;
}
function sanOf2(wasm, code) {
  return code === NULL_MOVE2 ? "--" : wasm.read(wasm.calls.san(code, ENGLISH));
}
function orderedSans(wasm, from = COMPAT_NO_SQUARE, role = COMPAT_NO_ROLE) {
  const count2 = wasm.calls.compat_list(from, COMPAT_NO_SQUARE, role, true);
  const { bytes } = wasm;
  if (count2 * COMPAT_SAN_SLOT > bytes.length) return orderedCodes(wasm, from, role).map((code) => sanOf2(wasm, code));
  const text2 = wasm.read(count2 * COMPAT_SAN_SLOT);
  const sans2 = new Array(count2);
  for (let index = 0, start2 = 0; index < count2; index++, start2 += COMPAT_SAN_SLOT) {
    sans2[index] = text2.slice(start2, start2 + bytes[start2 + COMPAT_SAN_SLOT - 1]);
  }
  return sans2;
}

// js/chessjs/indexes.ts
function squareIndex(square2) {
  return typeof square2 === "string" ? findSquare(square2) : -1;
}
function colorIndex(color2) {
  return color2 === "w" ? 0 : color2 === "b" ? 1 : -1;
}
function roleIndex(type) {
  return ROLES.indexOf(type);
}

// js/chessjs/fen.ts
const EMPTY_BOARD = "8/8/8/8/8/8/8/8";
const SEE_VARIANTS = ". See 'quintessence-chess/variants'";
const VARIANT_PARTS = /^\S*(?:[nbrq]~|\[[pnbrq]*\]\s)|^(?:[^/\s]+\/){7}[^/\s]+\/[pnbrq]*\s|\s\+?\d\+\d(?:\s|$)/i;
function rankFault(rank) {
  const misfit = /\d\d|[^\dpnbrqkPNBRQK]/.exec(rank);
  if (misfit) return misfit[0].length > 1 ? "consecutive number" : "invalid piece";
  let width = 0;
  for (const symbol of rank) width += symbol <= "9" ? +symbol : 1;
  return width === 8 ? void 0 : "too many squares in rank";
}
function takesFileLetters(board, castling, chess960) {
  if (chess960 !== void 0) return chess960;
  const letters = castling.match(/[a-h]/gi);
  if (!letters) return false;
  const ranks = wellFormedBoard(board).split("/");
  return letters.every((letter) => {
    const file = "abcdefgh".indexOf(letter.toLowerCase());
    return letter <= "H" ? ranks[7][file] === "R" : ranks[0][file] === "r";
  });
}
function fenFault(fen, chess960) {
  const fault = firstFault(fen.split(/\s+/), chess960);
  return fault && `Invalid FEN: ${fault}${VARIANT_PARTS.test(fen) ? SEE_VARIANTS : ""}`;
}
function firstFault(fields, chess960) {
  if (fields.length !== 6) return "must contain six space-delimited fields";
  const [board, turn, castling, passed, halfmoves, fullmoves] = fields;
  if (!(parseInt(fullmoves, 10) > 0)) return "move number must be a positive integer";
  if (!(parseInt(halfmoves, 10) >= 0)) return "half move counter number must be a non-negative integer";
  if (!/^(-|[a-h][36])$/.test(passed)) return "en-passant square is invalid";
  const misfit = takesFileLetters(board, castling, chess960) ? /[^a-hkq-]/i : /[^kq-]/i;
  if (misfit.test(castling)) return "castling availability is invalid";
  if (turn !== "w" && turn !== "b") return "side-to-move is invalid";
  const ranks = board.split("/");
  if (ranks.length !== 8) return "piece data does not contain 8 '/'-delimited rows";
  for (const rank of ranks) {
    const fault = rankFault(rank);
    if (fault) return `piece data is invalid (${fault})`;
  }
  if (passed[1] === (turn === "w" ? "3" : "6")) return "illegal en-passant square";
  for (const [side, king] of [
    ["white", "K"],
    ["black", "k"]
  ]) {
    if (!board.includes(king)) return `missing ${side} king`;
    if (board.indexOf(king) !== board.lastIndexOf(king)) return `too many ${side} kings`;
  }
  return /p/i.test(ranks[0] + ranks[7]) ? "some pawns are on the edge rows" : void 0;
}
function validateFen(fen) {
  const error = fenFault(fen)?.replace(SEE_VARIANTS, "");
  return error ? { ok: false, error } : { ok: true };
}
function padded(fen) {
  const fields = fen.split(/\s+/);
  if (fields.length < 2 || fields.length > 5) return fen;
  return [...fields, ...["-", "-", "0", "1"].slice(fields.length - 2)].join(" ");
}
function wellFormedBoard(text2) {
  const board = new Array(64).fill("1");
  let place = 0;
  for (const symbol of text2) {
    if (symbol === "/") place += 8;
    else if (symbol >= "0" && symbol <= "9") place += +symbol;
    else {
      const fits = "pPnNbBrRqQ".includes(symbol) || "kK".includes(symbol) && !board.includes(symbol);
      if (fits && !(place & ~119)) board[place + (place & 7) >> 1] = symbol;
      place++;
    }
  }
  return board.join("").replace(/.{8}(?!$)/g, "$&/");
}
function counter(text2) {
  return Math.min(Math.max(parseInt(text2, 10) || 0, 0), 1e9);
}
function wellFormedFields(fen, chess960) {
  const [board, turn, castling = "", passed = "", halfmoves = "", fullmoves = ""] = fen.split(/\s+/);
  const rights = castling.match(takesFileLetters(board, castling, chess960) ? /[a-hkq]/gi : /[kq]/gi);
  return [
    wellFormedBoard(board),
    turn === "b" ? "b" : "w",
    [...new Set(rights)].join("") || "-",
    /^[a-h][1-8]$/.test(passed) ? passed : "-",
    `${counter(halfmoves)}`,
    `${counter(fullmoves)}`
  ];
}

// js/chessjs/ply.ts
var Ply = class Ply {
  constructor(snapshot, passed, step, sinceEdit = 0) {
    this.snapshot = snapshot;
    this.passed = passed;
    this.step = step;
    this.sinceEdit = sinceEdit;
    /** The FEN, once it has been written. */
    this.knownFen = void 0;
  }
  static empty(chess960) {
    var _a;
    return emptyBoards[_a = +chess960] ?? (emptyBoards[_a] = Ply.fromFen(EMPTY_BOARD, chess960));
  }
  /** Reads any text. With `chess960` undefined, the board decides. */
  static fromFen(fen, chess960) {
    if (fen === DEFAULT_POSITION && !chess960) return usualStart2 ?? (usualStart2 = new Ply(startSnapshot(), COMPAT_NO_SQUARE));
    const fields = wellFormedFields(fen, chess960);
    const passed = squareIndex(fields[3]);
    const wasm = instance();
    unload(wasm);
    wasm.calls.compat_read_fen(wasm.write(fields.join(" ")), chess960);
    return new Ply(takeWorking(wasm), passed < 0 ? COMPAT_NO_SQUARE : passed);
  }
  /** Makes this the working position. */
  enter() {
    return enterSnapshot(this.snapshot);
  }
  fen() {
    if (this.knownFen !== void 0) return this.knownFen;
    const wasm = this.enter();
    return this.knownFen = wasm.read(wasm.calls.compat_fen());
  }
  /** The position after a move, if that is legal. */
  after(code) {
    const wasm = this.enter();
    const passed = wasm.calls.compat_play(code);
    if (passed < 0) return void 0;
    const step = { code, from: this, count: (this.step?.count ?? 0) + 1 };
    return new Ply(takeWorking(wasm), passed, step, this.sinceEdit + 1);
  }
  /** The position before the last move, with the edits since then on squares that the move left alone. */
  before() {
    if (!this.step || this.sinceEdit > 0) return this.step?.from;
    const { code, from } = this.step;
    const wasm = from.enter();
    copyWords(this.snapshot, wasm.snapshot);
    wasm.calls.compat_take_back(code);
    return new Ply(takeWorking(wasm), from.passed, from.step);
  }
  /** The position with a piece, or none, on a square. It must not be a side's second king. */
  withPiece(square2, color2, role) {
    if (colorOn(this.snapshot, square2) === color2 && roleOn(this.snapshot, square2) === role) return this;
    const wasm = this.enter();
    wasm.calls.compat_put(square2, color2, role);
    return new Ply(takeWorking(wasm), COMPAT_NO_SQUARE, this.step);
  }
  /** The position with as many of a set of castling rights as its board allows. */
  withRights(rights) {
    const wasm = this.enter();
    wasm.calls.compat_set_rights(rights);
    return new Ply(takeWorking(wasm), this.passed, this.step);
  }
  /** The castling rights `K`, `Q`, `k` and `q` as the lowest bits, with Rust's other verdicts above them. */
  status() {
    return this.enter().calls.compat_status();
  }
  hash() {
    return this.enter().calls.compat_hash(this.passed, !this.step);
  }
  /** Rust is asked about each earlier position with the same board. */
  isThreefold() {
    const count2 = this.step?.count ?? 0;
    let left = this.sinceEdit < count2 ? count2 : halfmovesOf(this.snapshot);
    for (let found = 0, step = this.step; step && left > 0; left--, step = step.from.step) {
      if (!haveSameBoard(step.from.snapshot, this.snapshot)) continue;
      const wasm = this.enter();
      copyWords(step.from.snapshot, wasm.snapshot);
      if (wasm.calls.compat_repeats() && ++found === 2) return true;
    }
    return false;
  }
};
var usualStart2;
var emptyBoards = [];
function takeWorking(wasm) {
  return wasm.loaded = takeSnapshot(wasm);
}
function haveSameBoard(one, other) {
  for (let word = SNAPSHOT_PLIES / 4 - 1; word >= 0; word--) if (one[word] !== other[word]) return false;
  return true;
}

// js/chessjs/move.ts
function findMove2(ply, from, to, promotion) {
  if ((from | to) < 0) return -1;
  const role = roleIndex(promotion);
  return ply.enter().calls.compat_find(from, to, role < 0 ? COMPAT_NO_ROLE : role);
}
function currentPly(chess) {
  if (!chess?._state) throw new TypeError("A Move needs a Chess");
  return chess._state.ply();
}
function internalCode(ply, move) {
  if (typeof move !== "object") throw new TypeError("A move must be an object");
  const [from, to] = [move.from, move.to].map((square2) => square2 + (square2 & 7) >> 1 ^ 56);
  const code = findMove2(ply, from, to, move.promotion);
  if (code < 0) throw new Error(`Invalid move: ${JSON.stringify(move)}`);
  return code;
}
function optionalRole(index) {
  return index === COMPAT_NO_ROLE ? void 0 : ROLES[index];
}
var Move = class {
  constructor(source2, move) {
    const ply = source2 instanceof Ply ? source2 : currentPly(source2);
    const code = source2 === ply ? move : internalCode(ply, move);
    const wasm = ply.enter();
    const text2 = wasm.read(wasm.calls.compat_describe(code, ply.knownFen === void 0));
    const facts = wasm.bytes;
    this.color = COLORS[facts[0]];
    this.from = SQUARE_NAMES[facts[1]];
    this.to = SQUARE_NAMES[facts[2]];
    this.piece = ROLES[facts[3]];
    this.captured = optionalRole(facts[4]);
    this.promotion = optionalRole(facts[5]);
    this.flags = COMPAT_MOVE_FLAGS[facts[6]];
    const sanEnd = facts[7];
    const afterEnd = sanEnd + facts[8];
    this.san = text2.slice(COMPAT_MOVE_FACTS, sanEnd);
    this.lan = this.from + this.to + (this.promotion ?? "");
    this.before = ply.knownFen ?? (ply.knownFen = text2.slice(afterEnd));
    this.after = text2.slice(sanEnd, afterEnd);
  }
  /** Whether the move takes the piece on its target. That is false for en passant, as in chess.js. */
  isCapture() {
    return this.flags.includes("c");
  }
  /** Whether a pawn promotes. */
  isPromotion() {
    return this.flags.includes("p");
  }
  /** Whether a pawn captures in passing. */
  isEnPassant() {
    return this.flags.includes("e");
  }
  /** Whether the move is `O-O`. */
  isKingsideCastle() {
    return this.flags.includes("k");
  }
  /** Whether the move is `O-O-O`. */
  isQueensideCastle() {
    return this.flags.includes("q");
  }
  /** Whether a pawn steps two squares. */
  isBigPawn() {
    return this.flags.includes("b");
  }
};

// js/chessjs/history.ts
function lineTo(last) {
  const line = [];
  for (let ply = last; ply; ply = ply.before()) line.push(ply);
  return line.reverse();
}
function moveBetween(before, after) {
  const { code, from } = after.step;
  const played = new Move(from, code);
  if (before === from) return played;
  const replayed = before.after(code) && new Move(before, code);
  if (replayed?.flags === played.flags) return replayed;
  return Object.assign(played, { before: before.fen(), after: after.fen() });
}
function sanBetween(before, after) {
  const { code, from } = after.step;
  return before === from ? sanOf2(from.enter(), code) : moveBetween(before, after).san;
}
function movesOf(line, describe3) {
  return line.slice(1).map((after, index) => describe3(line[index], after));
}

// js/chessjs/move-text.ts
function bare(text2) {
  text2 = text2.replace("=", "");
  let end = text2.length;
  while (text2[end - 1] === "!" || text2[end - 1] === "?") end--;
  if (text2[end - 1] === "+" || text2[end - 1] === "#") end--;
  return text2.slice(0, end);
}
function readMove(ply, text2, strict) {
  if (text2.length > COMPAT_LONGEST_MOVE) return -1;
  let word = bare(text2);
  if (word === "--") return NULL_MOVE2;
  if (!strict && word[0] === "0") word = word === "0-0" ? "O-O" : word === "0-0-0" ? "O-O-O" : "";
  const wasm = ply.enter();
  const code = wasm.calls.find_text(wasm.write(word), false, ENGLISH);
  if (code >= 0) {
    const san = sanOf2(wasm, code);
    if (san === text2 || bare(san) === word) return code;
  }
  if (strict) return -1;
  const isContested = /^P[a-h]x?[a-h][1-8]$/.test(word) && fitting(ply, `N${word.slice(1)}`).length > 0;
  const codes = isContested ? [] : fitting(ply, word);
  return codes.length === 1 ? codes[0] : -1;
}
function fitting(ply, word) {
  const parts = /([pnbrqkPNBRQK])?([a-h][1-8])x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word) ?? /([pnbrqkPNBRQK])?([a-h]?[1-8]?)x?-?([a-h][1-8])([nbrqNBRQ])?/.exec(word);
  if (!parts) return [];
  const [, letter, origin, target, promotion] = parts;
  const piece = letter?.toLowerCase() ?? impliedPiece(word);
  return orderedCodes(ply.enter(), void 0, void 0, findSquare(target)).filter((code) => {
    const move = new Move(ply, code);
    if (piece && piece !== move.piece) return false;
    if (!origin) return bare(move.san).replace("x", "") === word;
    return move.from.includes(origin) && (!promotion || promotion.toLowerCase() === move.promotion);
  });
}
function impliedPiece(word) {
  if (/^[a-h]/.test(word)) return word.split(/[a-h]\d/, 3).length > 2 ? "" : "p";
  return word[0].toLowerCase().replace("o", "k");
}

// js/chessjs/queries.ts
function inReadingOrder(squares, count2) {
  const names = new Array(count2);
  for (let index = 0; index < count2; index++) {
    let place = 0;
    for (let other = 0; other < count2; other++) if ((squares[other] ^ 56) < (squares[index] ^ 56)) place++;
    names[place] = SQUARE_NAMES[squares[index]];
  }
  return names;
}
function rankOf(snapshot, rank) {
  const squares = new Array(8);
  for (let file = 0; file < 8; file++) {
    const square2 = rank * 8 + file;
    const color2 = colorOn(snapshot, square2);
    squares[file] = color2 < 0 ? null : { square: SQUARE_NAMES[square2], type: ROLES[roleOn(snapshot, square2)], color: COLORS[color2] };
  }
  return squares;
}
var ChessQueries = class {
  /** The FEN. It has an en passant square only if the capture is legal, unless that is forced. */
  fen({ forceEnpassantSquare } = {}) {
    const ply = this._state.ply();
    if (!forceEnpassantSquare) return ply.fen();
    return ply.fen().replace(/\S+(?= \d+ \d+$)/, SQUARE_NAMES[ply.passed] ?? "-");
  }
  /** A text diagram. */
  ascii() {
    const wasm = this._state.ply().enter();
    return wasm.read(wasm.calls.diagram(false));
  }
  /** The ranks from the eighth down, each from the a-file on. */
  board() {
    const { snapshot } = this._state.ply();
    return [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => rankOf(snapshot, rank));
  }
  /** The piece on a square. */
  get(square2) {
    const { snapshot } = this._state.ply();
    const index = squareIndex(square2);
    const color2 = index < 0 ? -1 : colorOn(snapshot, index);
    return color2 < 0 ? void 0 : { type: ROLES[roleOn(snapshot, index)], color: COLORS[color2] };
  }
  /** The squares that hold such a piece, from a8 on. */
  findPiece(piece) {
    const [color2, role] = [colorIndex(piece.color), roleIndex(piece.type)];
    const { snapshot } = this._state.ply();
    const squares = [];
    if ((color2 | role) < 0) return squares;
    for (let rank = 7; rank >= 0; rank--) {
      let files = piecesIn(snapshot, rank >> 2, color2, role) >>> (rank & 3) * 8 & 255;
      for (let square2 = rank * 8; files > 0; square2++, files >>= 1) {
        if (files & 1) squares.push(SQUARE_NAMES[square2]);
      }
    }
    return squares;
  }
  /** The side to move. */
  turn() {
    return COLORS[turnOf(this._state.ply().snapshot)];
  }
  /** The number of the move, from 1. */
  moveNumber() {
    return fullmovesOf(this._state.ply().snapshot);
  }
  /** chess.js's 64-bit hash of the position, in hexadecimal. `Position` has the Polyglot key. */
  hash() {
    return this._state.ply().hash().toString(16);
  }
  /**
   * @internal How often each position has stood, by hash; an empty board is no position. chess.js has no
   * public count of repetitions, so programs and its tests read this private one.
   */
  get _positionCount() {
    const counts = /* @__PURE__ */ new Map();
    for (const ply of lineTo(this._state.ply())) {
      const hash = ply.hash();
      if (!ply.fen().startsWith(EMPTY_BOARD)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    return counts;
  }
  /** @internal */
  _getPositionCount(hash) {
    return this._positionCount.get(hash) ?? 0;
  }
  /** A square's shade, or null if it is no square. */
  squareColor(square2) {
    const index = squareIndex(square2);
    return index < 0 ? null : index + (index >> 3) & 1 ? "light" : "dark";
  }
  /** Whether a side still has the right to castle short (`k`) and long (`q`). */
  getCastlingRights(color2) {
    const side = colorIndex(color2);
    const rights = side < 0 ? 0 : this._state.ply().status() >> 2 * side;
    return { k: (rights & 1) > 0, q: (rights & 2) > 0 };
  }
  /** The pieces that attack a square, pinned or not, from a8 on. By default they are the mover's. */
  attackers(square2, attackedBy) {
    const ply = this._state.ply();
    const index = squareIndex(square2);
    const side = attackedBy ? colorIndex(attackedBy) : turnOf(ply.snapshot);
    if ((index | side) < 0) return [];
    const wasm = ply.enter();
    const count2 = wasm.calls.attackers(index, side);
    return inReadingOrder(wasm.bytes, count2);
  }
  /** Whether a side attacks a square. */
  isAttacked(square2, attackedBy) {
    const index = squareIndex(square2);
    const side = colorIndex(attackedBy);
    return (index | side) >= 0 && this._state.ply().enter().calls.attackers(index, side) > 0;
  }
  /** Whether the move between two squares is legal, and needs a `promotion`. */
  isPromotion({ from, to }) {
    const [origin, target] = [squareIndex(from), squareIndex(to)];
    return (origin | target) >= 0 && this._state.ply().enter().calls.is_promotion(origin, target);
  }
  /** Whether the side to move is in check. */
  isCheck() {
    return (this._state.ply().status() & COMPAT_IN_CHECK) > 0;
  }
  /** The same as `isCheck`. */
  inCheck() {
    return this.isCheck();
  }
  /** Whether the side to move is mated. */
  isCheckmate() {
    return this._state.ply().enter().calls.is_checkmate();
  }
  /** Whether the side to move has no move, and is not in check. */
  isStalemate() {
    return this._state.ply().enter().calls.is_stalemate();
  }
  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial() {
    return this._state.ply().enter().calls.compat_lacks_material();
  }
  /** Whether the position has stood three times or more. */
  isThreefoldRepetition() {
    return this._state.ply().isThreefold();
  }
  /** Whether each side has made 50 moves without a capture or a pawn move, and the last did not mate. */
  isDrawByFiftyMoves() {
    return (this._state.ply().status() & COMPAT_FIFTY_MOVES) > 0;
  }
  /** Whether the game is drawn, or a draw can be claimed. Moves may still be made. */
  isDraw() {
    return this.isDrawByFiftyMoves() || this.isStalemate() || this.isInsufficientMaterial() || this.isThreefoldRepetition();
  }
  /** Whether there is mate or `isDraw`. */
  isGameOver() {
    return this.isCheckmate() || this.isDraw();
  }
  moves({ verbose, square: square2, piece } = {}) {
    const from = square2 ? squareIndex(square2.toLowerCase()) : void 0;
    const role = piece?.toLowerCase() ? roleIndex(piece.toLowerCase()) : void 0;
    const ply = this._state.ply();
    if (from === -1 || role === -1) return [];
    if (from !== void 0 && colorOn(ply.snapshot, from) !== turnOf(ply.snapshot)) return [];
    if (!verbose) return orderedSans(ply.enter(), from, role);
    return orderedCodes(ply.enter(), from, role).map((code) => new Move(ply, code));
  }
  /**
   * The number of move sequences of length `depth`.
   * @throws {ChessError} above depth 20.
   */
  perft(depth) {
    const plies = depth >= 0 ? Math.min(Math.ceil(depth), 255) : 1;
    const wasm = this._state.ply().enter();
    return wasm.answer(wasm.calls.perft(plies, true));
  }
};

// js/chessjs/state.ts
function stateOf2(ply, { tags, comments }) {
  return { ply: () => ply, notes: Object.preventExtensions({ tags, comments }) };
}
function notesToChange(game) {
  const state = game._state;
  game._state = state;
  return state.notes;
}
function notesChanged(game) {
  game._state = { ...game._state };
}
function startFrom(text2, chess960, skipValidation) {
  const fen = text2 === DEFAULT_POSITION ? text2 : padded(text2);
  const fault = !skipValidation && fen !== DEFAULT_POSITION && fenFault(fen, chess960);
  if (fault) throw new Error(fault);
  return { ply: Ply.fromFen(fen, chess960 === void 0 ? void 0 : !!chess960), fen };
}
function noteStart(tags, fen) {
  const isUsual = fen === DEFAULT_POSITION;
  tags.SetUp = isUsual ? null : "1";
  tags.FEN = isUsual ? null : fen;
}
function newGame({ ply, fen }, tags = defaultTags()) {
  const state = stateOf2(ply, { tags, comments: /* @__PURE__ */ new Map() });
  noteStart(tags, fen);
  if (isChess960(ply.snapshot)) tags.Variant ?? (tags.Variant = "Chess960");
  return state;
}

// js/chessjs/read-pgn.ts
function namesChess960(variant) {
  const wasm = instance();
  const verdict = wasm.calls.compat_names_chess960(wasm.write(variant));
  if (verdict === void 0 && /960|fischer|frc|9lx|freestyle/i.test(variant)) {
    throw new Error(`Invalid PGN: the variant '${variant}' is not supported${SEE_VARIANTS}`);
  }
  return verdict ?? false;
}
function adviseOnVariant(error, pgn) {
  const variant = /\[Variant "([^"]{1,99})"/i.exec(pgn)?.[1];
  if (!variant || !(error instanceof Error) || error instanceof ChessError) return;
  const wasm = instance();
  const isOther = wasm.calls.compat_names_chess960(wasm.write(variant)) === void 0;
  if (isOther && !error.message.endsWith(SEE_VARIANTS))
    error.message = error.message.replace(/\.?$/, SEE_VARIANTS);
}
function tagValue(tags, wanted) {
  let found;
  for (const [name, value] of tags) if (name.toLowerCase() === wanted) found = value;
  return found;
}
function readPgn2(pgn, strict, chess960) {
  const variant = tagValue(pgn.tags, "variant");
  const rules = variant !== void 0 && namesChess960(variant) || chess960;
  let state = newGame(startFrom(DEFAULT_POSITION, chess960));
  const { tags } = state.notes;
  for (const [name, value] of pgn.tags) setTag(tags, name, value);
  const needsFen = strict && pgn.tags.get("SetUp") === "1";
  let fen = needsFen ? pgn.tags.get("FEN") : void 0;
  if (!strict) fen = tagValue(pgn.tags, "fen") || void 0;
  if (needsFen && fen === void 0) {
    return { state, error: new Error("Invalid PGN: FEN tag must be supplied with SetUp tag") };
  }
  const fault = fen !== void 0 && fenFault(padded(fen), rules);
  if (fault) return { state, error: new Error(fault) };
  if (fen !== void 0 || rules !== chess960)
    state = newGame(startFrom(fen ?? DEFAULT_POSITION, rules, true), tags);
  const { comments } = state.notes;
  let ply = state.ply();
  for (let index = 0; ; index++) {
    const comment = pgn.comments.get(index);
    if (comment !== void 0) comments.set(ply.fen(), comment);
    if (index === pgn.moves.length) break;
    const code = readMove(ply, pgn.moves[index], strict);
    const next = code >= 0 && ply.after(code);
    if (!next) {
      return {
        state: stateOf2(ply, state.notes),
        error: new Error(`Invalid move in PGN: ${pgn.moves[index]}`)
      };
    }
    ply = next;
  }
  if (pgn.result) setTag(tags, "Result", pgn.result);
  return { state: stateOf2(ply, state.notes) };
}

// js/chessjs/scan-pgn.ts
const MAX_LENGTH = 4 * 2 ** 20;
const MAX_TAGS = 1024;
const MAX_MOVES3 = 3e5;
function checkLimit(count2, limit, unit) {
  if (count2 > limit) throw new ChessError("limit-exceeded", `The PGN is past the limit of ${limit} ${unit}`);
}
const BLANKS = /[ \t\r\n]*/y;
const TAG_START = /[ \t\r\n]*\[[ \t\r\n]*([\w+#=:-]+)[ \t\r\n]*"/y;
const TAG_END = /"[ \t\r\n]*\]/y;
const COMMENT2 = /\{([^}]*)\}|;([^\r\n]*)/y;
const NEXT_COMMENT = /[ \t\r\n]*(?:\{([^}]*)\}|;([^\r\n]*))/y;
const NUMBER = /\d*\.[ \t\r\n]*\.*/y;
const MOVE = /[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?(?=\d+\.)|--(?![-=+#a-zA-Z])|(?:O-O(?:-O)?|0-0(?:-0)?|[a-zA-Z][a-zA-Z1-8=-]+)[+#]?/y;
const PLAIN_GAP = /[ \t\r\n]+(?=\w)/y;
const SUFFIX = /[!?]{1,2}/y;
const NAG2 = /[ \t\r\n]*\$\d+/y;
const OPENING = /[ \t\r\n]*\(/y;
const CLOSING = /\)/y;
const RESULT = /1-0|0-1|1\/2-1\/2|\*/y;
const COMMENT_NAMES = ["brace comment", "rest of line comment"];
var Scanner = class {
  constructor(text2) {
    this.text = text2;
    /** What has been looked for here in vain. */
    this.expected = [];
    this.at = text2[0] === "\uFEFF" ? 1 : 0;
  }
  /** Moves past `pattern` if it stands here, and returns that text or ''. If not, an error here will list `name`. */
  take(pattern, name) {
    const { at, text: text2 } = this;
    pattern.lastIndex = at;
    this.note(pattern.test(text2) ? pattern.lastIndex : at, name);
    return this.at > at ? text2.slice(at, this.at) : "";
  }
  /** As `take`, but it returns the groups. */
  takeGroups(pattern, name) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.note(match ? pattern.lastIndex : this.at, name);
    return match;
  }
  note(end, name) {
    if (end > this.at) this.expected = [];
    else if (name) this.expected.push(name);
    this.at = end;
  }
  /** A tag's name and value. */
  tag() {
    const { text: text2 } = this;
    TAG_START.lastIndex = this.at;
    const name = TAG_START.exec(text2)?.[1];
    if (name === void 0) return void this.expected.push("tag pair");
    const start2 = TAG_START.lastIndex;
    let end = start2;
    while (end < text2.length && text2[end] !== '"') end += text2[end] === "\\" ? 2 : 1;
    if (this.closeTag(end)) return [name, unescaped(text2.slice(start2, end))];
    end = text2.indexOf('"', start2);
    if (end >= 0 && this.closeTag(end)) return [name, text2.slice(start2, end)];
    return void this.expected.push("tag pair");
  }
  closeTag(quote) {
    TAG_END.lastIndex = quote;
    const isClosed = TAG_END.test(this.text);
    if (isClosed) this.note(TAG_END.lastIndex, void 0);
    return isClosed;
  }
  /** Comments in a row make one. */
  comment() {
    let match = this.takeGroups(COMMENT2);
    if (!match) return void this.expected.push(...COMMENT_NAMES);
    const texts = [];
    for (; match; match = this.takeGroups(NEXT_COMMENT)) {
      texts.push(match[1]?.replace(/[\r\n]+/g, " ") ?? match[2].trim());
    }
    return texts.join(" ");
  }
};
function unescaped(value) {
  return value.includes("\\") ? value.replace(/\\(["\\])/g, "$1") : value;
}
function scanTags(scanner) {
  const tags = /* @__PURE__ */ new Map();
  const decisive = /* @__PURE__ */ new Map();
  for (let tag; tag = scanner.tag(); ) {
    const [name, value] = tag;
    checkLimit(tags.set(name, value).size, MAX_TAGS, "tags");
    if (!/^(fen|variant)$/i.test(name)) continue;
    if ((decisive.get(name.toLowerCase()) || value) !== value)
      throw new Error(`Invalid PGN: two different ${name} tags`);
    decisive.set(name.toLowerCase(), value);
  }
  return tags;
}
function scanPgn(given, newlineChar = "\r?\n") {
  checkLimit(given.length, MAX_LENGTH, "characters");
  const text2 = newlineChar === "\r?\n" ? given : given.replace(new RegExp(newlineChar, "g"), "\n");
  const scanner = new Scanner(text2);
  const game = {
    text: text2,
    tags: scanTags(scanner),
    moves: [],
    comments: /* @__PURE__ */ new Map(),
    result: "",
    countsBack: false
  };
  let lastNumber = 0;
  let lastMoveIsNumbered = false;
  let depth = 0;
  let outside;
  const fail = () => syntaxError(text2, ...depth > 0 ? outside : [scanner.at, scanner.expected]);
  const keepComment = () => {
    const comment = scanner.comment();
    if (comment !== void 0 && depth === 0) game.comments.set(game.moves.length, comment);
  };
  scanner.take(BLANKS);
  keepComment();
  for (let followsMove = false; ; ) {
    if (followsMove) {
      const { at, expected } = scanner;
      if (scanner.take(OPENING, "variation")) {
        if (depth++ === 0) outside = variationFault(at, scanner.at - 1, expected);
        keepComment();
        followsMove = false;
      }
    }
    scanner.take(BLANKS);
    const number = scanner.take(NUMBER, "move number");
    if (number) scanner.take(BLANKS);
    const move = scanner.take(MOVE, "standard algebraic notation");
    if (move) {
      if (depth === 0) {
        checkLimit(game.moves.push(move), MAX_MOVES3, "half-moves");
        lastMoveIsNumbered = number !== "";
        const count2 = lastMoveIsNumbered && parseInt(number, 10) || lastNumber;
        game.countsBack || (game.countsBack = count2 < lastNumber);
        lastNumber = count2;
      }
      if (scanner.take(PLAIN_GAP)) {
        scanner.expected = [...COMMENT_NAMES, "variation"];
        followsMove = false;
        continue;
      }
      scanner.take(SUFFIX, "suffix annotation");
      while (scanner.take(NAG2, "NAG")) ;
      scanner.take(BLANKS);
      keepComment();
    } else if (number) throw fail();
    else if (depth === 0) break;
    else if (scanner.take(CLOSING)) depth--;
    else throw fail();
    followsMove = true;
  }
  game.result = scanner.take(RESULT, "game termination marker");
  if (game.result) {
    scanner.take(BLANKS);
    keepComment();
    scanner.take(BLANKS);
    scanner.expected = [];
  }
  scanner.expected.push("end of input");
  if (scanner.at < text2.length) throw fail();
  if (!game.result && !lastMoveIsNumbered) dropResultFromMoves(game);
  return game;
}
function dropResultFromMoves({ tags, moves, comments }) {
  if (moves.length === 0 || moves[moves.length - 1] !== tags.get("Result")) return;
  const comment = comments.get(moves.length);
  moves.pop();
  if (comment !== void 0)
    comments.set(moves.length, [comments.get(moves.length), comment].filter(Boolean).join(" "));
}
function variationFault(start2, opening, expected) {
  const others = ["end of input", "game termination marker", "move number", "standard algebraic notation"];
  return [opening, start2 === opening ? [...expected, "variation", ...others] : others];
}
function syntaxError(text2, offset, wanted) {
  const names = [...wanted, "whitespace"].sort();
  const found = text2[offset] ?? null;
  const list2 = `${names.slice(0, -1).join(", ")}${names.length > 2 ? "," : ""} or whitespace`;
  const message = `Expected ${list2} but ${found === null ? "end of input" : quoted(found)} found.`;
  const place = (end) => {
    let [line, lineStart] = [1, 0];
    for (let at = 0; at < end; at++) if (text2[at] === "\n") [line, lineStart] = [line + 1, at + 1];
    return { offset: end, line, column: end - lineStart + 1 };
  };
  return Object.assign(new SyntaxError(message), {
    expected: names.map(
      (description) => description === "end of input" ? { type: "end" } : { type: "other", description }
    ),
    found,
    location: { source: void 0, start: place(offset), end: place(found === null ? offset : offset + 1) }
  });
}
function quoted(character) {
  const unit = character.charCodeAt(0);
  if (unit > 31 && (unit < 127 || unit > 159)) return `"${character.replace(/["\\]/, "\\$&")}"`;
  return unit ? `"\\x${unit.toString(16).toUpperCase().padStart(2, "0")}"` : '"\\0"';
}

// js/chessjs/write-pgn.ts
function writePgn2({ ply, notes: { tags, comments } }, newline, maxWidth) {
  let text2 = "";
  for (const name of Object.keys(tags)) if (tags[name]) text2 += tagPair(name, `${tags[name]}`) + newline;
  if (ply().step) text2 += newline;
  const result = /^(1-0|0-1|1\/2-1\/2)$/.test(`${tags.Result}`) ? `${tags.Result}` : "*";
  const groups = [...movePairs(lineTo(ply()), comments), result];
  return text2 + (maxWidth === 0 ? groups.join(" ") : wrapped(groups, newline, maxWidth));
}
function tagPair(name, value) {
  const symbol = name.replace(/[^\w+#=:-]|^$/g, "_");
  return `[${symbol} "${value.replace(/["\\]/g, "\\$&").replace(/[\r\n]+/g, " ")}"]`;
}
function braced(comment) {
  const text2 = comment.replace(/\}/g, "]");
  return `{${/\[\s*\w/.test(text2) ? text2.replace(/\{/g, "[") : text2}}`;
}
function movePairs(line, comments) {
  const commentOn = (ply) => {
    const comment = comments.size > 0 ? comments.get(ply.fen()) : void 0;
    return comment === void 0 ? "" : ` ${braced(comment)}`;
  };
  const pairs = [];
  let pair = commentOn(line[0]).slice(1);
  for (let index = 1; index < line.length; index++) {
    const [before, after] = [line[index - 1], line[index]];
    if (turnOf(before.snapshot) === 0) {
      if (pair) pairs.push(pair);
      pair = `${fullmovesOf(before.snapshot)}.`;
    } else if (index === 1) pair += `${pair && " "}${fullmovesOf(before.snapshot)}. ...`;
    pair += ` ${sanBetween(before, after)}${commentOn(after)}`;
  }
  return [...pairs, pair];
}
function wrapped(groups, newline, maxWidth) {
  let text2 = "";
  let width = 0;
  const add = (piece, gap, breaks) => {
    text2 += (breaks ? newline : gap) + piece;
    width = (breaks ? 0 : width + gap.length) + piece.length;
  };
  groups.forEach((group, index) => {
    const overflows = width + group.length > maxWidth;
    if (!overflows || !group.includes("{")) return add(group, index ? " " : "", overflows && index > 0);
    let gap = index ? " " : "";
    for (const word of group.split(" ").filter(Boolean)) {
      add(word, gap, width + gap.length + word.length > maxWidth);
      gap = " ";
    }
  });
  return text2;
}

// js/chessjs/chess.ts
var LightChess = class extends ChessQueries {
  /**
   * Starts from a FEN, or from the usual position.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  constructor(fen = DEFAULT_POSITION, { skipValidation = false, chess960 } = {}) {
    super();
    this._chess960 = chess960;
    this.load(fen, { skipValidation });
  }
  /**
   * Starts again from a FEN, whose last four fields may be missing. Stale castling rights are dropped.
   * @throws {Error} `Invalid FEN: ` and the cause.
   */
  load(fen, options2 = {}) {
    const { skipValidation, preserveHeaders, chess960 = this._chess960 } = options2;
    restart(this, startFrom(fen, chess960, skipValidation), preserveHeaders);
  }
  /** Starts again from the usual position, with the default headers. */
  reset() {
    this.load(DEFAULT_POSITION);
  }
  /** Empties the board, and forgets the moves and comments. */
  clear({ preserveHeaders } = {}) {
    restart(this, { ply: Ply.empty(!!this._chess960), fen: DEFAULT_POSITION }, preserveHeaders);
  }
  /** Puts a piece on a square. It returns false for a bad piece or square, and for a side's second king. */
  put(piece, square2) {
    const [role, color2, index] = [roleIndex(piece.type), colorIndex(piece.color), squareIndex(square2)];
    if ((role | color2 | index) < 0) return false;
    if (piece.type === "k" && this.findPiece(piece).some((king) => king !== square2)) return false;
    edit(this, this._state.ply().withPiece(index, color2, role));
    return true;
  }
  /** Takes the piece off a square, and returns it. */
  remove(square2) {
    const [piece, ply] = [this.get(square2), this._state.ply()];
    edit(this, piece ? ply.withPiece(squareIndex(square2), 0, COMPAT_NO_ROLE) : ply);
    return piece;
  }
  /**
   * Gives a side the turn by a null move, and returns whether that took one.
   * @throws {Error} if the side to move is in check.
   */
  setTurn(color2) {
    if (color2 === this.turn()) return false;
    this.move("--");
    return true;
  }
  /** Grants or withdraws the rights to castle short (`k`) and long (`q`). It returns whether all now hold. */
  setCastlingRights(color2, rights) {
    const { k, q } = rights;
    const side = colorIndex(color2);
    if (side < 0) return false;
    const ply = this._state.ply();
    const status = ply.status();
    const [short, long] = [1 << 2 * side, 2 << 2 * side];
    const granted = (k ? short : 0) | (q ? long : 0);
    const named = (k === void 0 ? 0 : short) | (q === void 0 ? 0 : long);
    if ((status & named) === granted) return true;
    const edited = ply.withRights(status & ~named | granted);
    this._state = stateOf2(edited, this._state.notes);
    return (edited.status() & named) === granted;
  }
  /**
   * Plays a move, given as text, as squares, or as null to pass. `strict` takes no text but SAN.
   * @throws {Error} `Invalid move: ` and the move, or `Null move not allowed when in check`.
   */
  move(move, { strict = false } = {}) {
    const ply = this._state.ply();
    let code = NULL_MOVE2;
    if (typeof move === "string") code = readMove(ply, move, strict);
    else if (move !== null) {
      const { from, to, promotion } = move ?? {};
      code = findMove2(ply, squareIndex(from), squareIndex(to), promotion);
    }
    if (code < 0) throw new Error(`Invalid move: ${typeof move === "string" ? move : JSON.stringify(move)}`);
    const played = new Move(ply, code);
    const next = ply.after(code);
    if (!next) throw new Error("Null move not allowed when in check");
    next.knownFen = played.after;
    this._state = stateOf2(next, this._state.notes);
    return played;
  }
  /** Takes back the last move and returns it, or returns null at the start. Edits to other squares stay. */
  undo() {
    const ply = this._state.ply();
    const before = ply.before();
    if (!before) return null;
    const move = moveBetween(before, ply);
    this._state = stateOf2(before, this._state.notes);
    return move;
  }
  history({ verbose } = {}) {
    const line = lineTo(this._state.ply());
    return verbose ? movesOf(line, moveBetween) : movesOf(line, sanBetween);
  }
  /** The game as PGN. A `maxWidth` above 0 wraps the moves. */
  pgn({ newline = "\n", maxWidth = 0 } = {}) {
    return writePgn2(this._state, newline, maxWidth);
  }
  /**
   * Loads the tags, main line and comments of one game. `newlineChar` is the source of a regular expression.
   * @throws {SyntaxError} for malformed text, which changes nothing.
   * @throws {Error} `Invalid PGN: ` for text that it would misread, which changes nothing either.
   * @throws {ChessError} `limit-exceeded` for a game past the limits, which changes nothing.
   * @throws {Error} for a bad FEN or move. What came before it stays loaded.
   */
  loadPgn(pgn, { strict = false, newlineChar } = {}) {
    text(pgn, "A PGN");
    try {
      const scanned = scanPgn(pgn, newlineChar);
      const { state, error } = readPgn2(scanned, strict, this._chess960);
      if (scanned.countsBack && !error) this._checkOrder(scanned.text, scanned.moves.length);
      this._state = state;
      if (error) throw error;
    } catch (error) {
      adviseOnVariant(error, pgn);
      throw error;
    }
  }
  /** @internal */
  _checkOrder() {
    throw new Error(
      "Invalid PGN: the move numbers are out of order, as in two columns or more than one game. The main entry, 'quintessence-chess', can tell those from a slip"
    );
  }
  /**
   * Sets pairs of names and values, and returns the live headers, with null for the usual ones that are not set.
   * @deprecated Use `setHeader` and `getHeaders`.
   */
  header(...args) {
    if (args.length < 2) return this._state.notes.tags;
    const { tags } = notesToChange(this);
    for (let index = 0; index < args.length; index += 2) {
      const [name, value] = [args[index], args[index + 1]];
      if (typeof name === "string" && typeof value === "string") setTag(tags, name, value);
    }
    notesChanged(this);
    return tags;
  }
  /** Sets a PGN tag, and returns them all. */
  setHeader(key, value) {
    setTag(notesToChange(this).tags, key, value);
    notesChanged(this);
    return this.getHeaders();
  }
  /** Removes a tag, or resets it if it is one of the seven. It returns whether `header()` lists the name. */
  removeHeader(key) {
    if (!hasTag(this._state.notes.tags, key)) return false;
    setTag(notesToChange(this).tags, key);
    notesChanged(this);
    return true;
  }
  /** A copy of the tags that are set. */
  getHeaders() {
    return tagsThatAreSet(this._state.notes.tags);
  }
  /** The comment on the current position. Though chess.js's type does not say so, it may be undefined. */
  getComment() {
    return this._state.notes.comments.get(this.fen());
  }
  /** Comments on the current position. The first `{` and the first `}` become brackets. */
  setComment(comment) {
    const bracketed = comment.replace("{", "[").replace("}", "]");
    notesToChange(this).comments.set(this.fen(), bracketed);
    notesChanged(this);
  }
  /** Removes the comment on the current position, and returns it as `getComment` would. */
  removeComment() {
    const comment = this.getComment();
    notesToChange(this).comments.delete(this.fen());
    notesChanged(this);
    return comment;
  }
  /** @deprecated Use `removeComment`. */
  deleteComment() {
    return this.removeComment();
  }
  /** The comments, from the start on. Those on moves that were taken back are forgotten. */
  getComments() {
    const { ply: last, notes } = this._state;
    if (notes.comments.size === 0) return [];
    const kept = /* @__PURE__ */ new Map();
    for (const ply of lineTo(last())) {
      const comment = notes.comments.get(ply.fen());
      if (comment !== void 0) kept.set(ply.fen(), comment);
    }
    if (kept.size < notes.comments.size) Reflect.set(notes, "comments", kept);
    return Array.from(kept, ([fen, comment]) => ({ fen, comment }));
  }
  /** Removes all comments, and returns them. */
  removeComments() {
    const comments = this.getComments();
    this._state = stateOf2(this._state.ply(), { ...this._state.notes, comments: /* @__PURE__ */ new Map() });
    return comments;
  }
  /** @deprecated Use `removeComments`. */
  deleteComments() {
    return this.removeComments();
  }
};
function restart(chess, start2, preserveHeaders) {
  const state = newGame(start2, preserveHeaders ? notesToChange(chess).tags : void 0);
  const leavesChess960 = preserveHeaders && isChess960(chess._state.ply().snapshot) && !isChess960(start2.ply.snapshot);
  if (leavesChess960) delete state.notes.tags.Variant;
  chess._state = state;
}
function edit(chess, ply) {
  const state = stateOf2(ply, notesToChange(chess));
  if (!ply.step) noteStart(state.notes.tags, ply.fen());
  chess._state = state;
}

// js/chessjs/xoroshiro.ts
function wrap(value) {
  return BigInt.asUintN(64, value);
}
function rotate(value, bits) {
  return wrap(value << bits) | value >> 64n - bits;
}
function xoroshiro128(state) {
  let low = wrap(state);
  let high = wrap(state >> 64n);
  return () => {
    const output = wrap(rotate(wrap(low * 5n), 7n) * 9n);
    const mixed = high ^ low;
    low = rotate(low, 24n) ^ mixed ^ wrap(mixed << 16n);
    high = rotate(mixed, 37n);
    return output;
  };
}

// js/convert/chess.ts
var Chess = class extends LightChess {
  /**
   * An independent `Position`, with the moves since the last edit as its history.
   * @throws {ChessError} if they start from a board that `Position` refuses, such as one without a king.
   */
  toPosition() {
    return positionAfter(lineSinceEdit(this._state.ply()));
  }
  /**
   * An independent `Game` with the moves of `toPosition`, their comments, and the headers as its tags.
   * @throws {ChessError} as `toPosition` does.
   */
  toGame() {
    const line = lineSinceEdit(this._state.ply());
    const { comments } = this._state.notes;
    const game = Game.from(positionAfter(line));
    game.tags = new Map(Object.entries(this.getHeaders()).filter(([name]) => !/^(fen|setup)$/i.test(name)));
    let node = game.root;
    for (const ply of comments.size > 0 ? line : []) {
      const comment = comments.get(ply.fen());
      if (comment !== void 0) node.comments = [comment];
      node = node.children[0];
    }
    return game;
  }
  /** @internal */
  _checkOrder(pgn, moveCount) {
    const [game, second] = parsePgn(pgn);
    if (second) throw new Error("Invalid PGN: the text holds more than one game");
    if (game?.error?.code === "invalid-pgn" && game.mainline().length < moveCount)
      throw new Error(`Invalid PGN: ${game.error.message}`);
  }
};
function lineSinceEdit(last) {
  const line = [last];
  for (let ply = last; ply.step; line.push(ply = ply.step.from)) {
    if (ply.sinceEdit === 0 && ply.step.from.after(ply.step.code).fen() !== ply.fen()) break;
  }
  return line.reverse();
}
function positionAfter([start2, ...later]) {
  const position = new Position(start2.fen(), { chess960: isChess960(start2.snapshot) });
  for (const { step } of later) position.make(step.code, { allowNull: true });
  return position;
}

// <stdin>
var stdin_default = { BISHOP, BLACK, Chess, ChessError, DEFAULT_POSITION, Game, GameNode, KING: KING2, KNIGHT, MAX_MOVES: MAX_MOVES2, Move, NULL_MOVE: NULL_MOVE2, PAWN, Position, QUEEN, ROOK, SEVEN_TAG_ROSTER, SQUARES, WHITE, backend, inspectFen, makeFen, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf, validateFen, xoroshiro128 };
export {
  BISHOP,
  BLACK,
  Chess,
  ChessError,
  DEFAULT_POSITION,
  Game,
  GameNode,
  KING2 as KING,
  KNIGHT,
  MAX_MOVES2 as MAX_MOVES,
  Move,
  NULL_MOVE2 as NULL_MOVE,
  PAWN,
  Position,
  QUEEN,
  ROOK,
  SEVEN_TAG_ROSTER,
  SQUARES,
  WHITE,
  backend,
  stdin_default as default,
  inspectFen,
  makeFen,
  moveFrom,
  movePromotion,
  moveTo,
  nagSymbol,
  parseEpd,
  parsePgn,
  parseTimeControl,
  readPgn,
  resultOf,
  validateFen,
  xoroshiro128
};
