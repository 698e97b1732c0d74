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
  function checks_given(color2) {
    const ret = wasm.checks_given(color2);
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
  function drop_targets(role) {
    const ret = wasm.drop_targets(role);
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
  function epd_operations(length, rules_index, variant2) {
    const ret = wasm.epd_operations(length, rules_index, variant2);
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
  function exploded(code) {
    const ret = wasm.exploded(code);
    return ret >>> 0;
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
  function inspect_fen(length, rules_index, variant2) {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.inspect_fen(length, rules_index, variant2);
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
  function pocket2(color2, role) {
    const ret = wasm.pocket(color2, role);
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
  function promoted() {
    const ret = wasm.promoted();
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
  function read_variant_fen(length, rules_index, strict, variant2) {
    const ret = wasm.read_variant_fen(length, rules_index, strict, variant2);
    return ret !== 0;
  }
  function read_variant_setup(turn, en_passant2, halfmoves, fullmoves, chess960, strict) {
    const ret = wasm.read_variant_setup(turn, en_passant2, halfmoves, fullmoves, chess960, strict);
    return ret !== 0;
  }
  function repetitions(history) {
    const ptr0 = passArray32ToWasm0(history, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.repetitions(ptr0, len0);
    return ret >>> 0;
  }
  function require_standard(length) {
    const ret = wasm.require_standard(length);
    return ret !== 0;
  }
  function reversible_plies() {
    const ret = wasm.reversible_plies();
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
  function snapshot_address() {
    const ret = wasm.snapshot_address();
    return ret >>> 0;
  }
  function spell_naming(naming) {
    const ret = wasm.spell_naming(naming);
    return ret >>> 0;
  }
  function start_fen(variant2) {
    const ret = wasm.start_fen(variant2);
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
  function variant() {
    const ret = wasm.variant();
    return ret >>> 0;
  }
  function variant_setup_fen(turn, en_passant2, halfmoves, fullmoves, chess960) {
    const ret = wasm.variant_setup_fen(turn, en_passant2, halfmoves, fullmoves, chess960);
    return ret === Number.MAX_SAFE_INTEGER ? void 0 : ret;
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
    checks_given,
    command_set,
    comment_in_pawns,
    comment_singles,
    comments_stored_unit,
    diagram,
    divide,
    drop_squares,
    drop_targets,
    en_passant,
    ending: ending2,
    epd_operations,
    evaluation_get,
    explain_code,
    explain_squares,
    explain_text,
    exploded,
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
    pocket: pocket2,
    polyglot_key,
    premove_targets,
    promoted,
    read_fen,
    read_setup,
    read_start,
    read_variant_fen,
    read_variant_setup,
    repetitions,
    require_standard,
    reversible_plies,
    san,
    san_line,
    save,
    setup_fen,
    shapes_get,
    snapshot_address,
    spell_naming,
    start_fen,
    take_error,
    text_get,
    text_set,
    time_get,
    uci,
    uci_position,
    unmake,
    variant,
    variant_setup_fen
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
const SNAPSHOT_VARIANT_BYTES = 32;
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
const VARIANTS = ["standard", "crazyhouse", "atomic", "antichess", "three-check", "king-of-the-hill", "horde", "racing-kings"];
const DEFAULT_MATE_NODES = 1e5;
const DEFAULT_ENDING_NODES = 1e6;
const SETUP_BLACK = 8;
const SETUP_CASTLING = 16;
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
var source = { embedded: "(}4}F}@)((()~7*T}3*}R}R(}3+}R}R}R(}3*}R}R)}R}3,}R}R}R}R(}3+}R}R}R)}R}3)}R(}3)}R)}R}3(*}R}R}3-}R}R}R}R}R(}3()}R}3,}R}R}R}R)}R}3.}R}R}R}R}R}R(}3((}3+}R}R}R*}R}R}3.}R}R}R}R}R}R)}R}3*}R}R*}R}R}3-}R}R}R}R}R)}R}3)}R*}R}R}3*}R}R)}Q}3,}R}R}R}R*}R}R}3+}R}R}R)}Q}3)}R)}Q}3,}R}R}Q}R(}3+}R}Q}R(}3*}R}R)}O}3(*}R}O}3-}R}R}R}R}R*}R}R}3.}R}R}R}R}R}R)}O}3*}R}R*}R}O}31}R}R}R}R}R}R}R}R}R(}30}R}R}R}R}R}R}R}R*}R}R}3()}Q}3,}R}R}Q}R)}Q}3+}R}R}Q(}3+}R}Q}R)}Q}3+}R}Q}R)}R}3,}Q}R}R}R)}R}3*}Q}R)}R}3+}R}R}Q)}R}30}R}R}R}R}R}Q}R}R(}3/}R}R}R}R}R}R}R)}R}3*}R}Q(}3)}Q)}R}3-}R}R}R}R}R)}O*X)4VW}6}B}E}8}2}5}:V}=}FG}2}2}J}5}<}A}7}:}8}A}2}<}A}<}G}2}8}K}G}8}E}A}E}8}9}2}G}4}5}?}8(4+}S,~z+**)(*()-)+(****,,,,,)*(***,,2(*)(****((>?>?((0))(*((*(((*..*2)*4(-------++330)0)((()))4-*41)7.11.3B+5)7*,+(-------------(-2))--0++).(9..1C+5+5(9+5)7..*,,..+51111*11))14*,-1,)D4(90;@)76(90;EF**G.1<)(*6,*,,1:.((((*)(.*H,)I=+,*2.,*,+(((2)((((*3(3+*,()36*)+)+()++(*(*+))++)32):JK,,+)**))*.1+1).,.L)MN*)(*:..:.2))+)0+**)(,2++)-((-).+((+,,868.0(+*0))(()O(()(**)+)+*...)00+P00(0****))()8))+<)+))))))-)-80()0)()6()*<(*)*))==---Q---3+0(.((+)2)-.,2..,...))((..)3))((+)+(((-R(-,6(26*.1*(**()*+5400++8+51..-)4-/)70;@*)7(1S,1*}C)__}B(}W0-+)(9.A+}R)i}S}S~<(3}R(i}S~2~>(3}R(i~<~S~>(3/}y2}..}@}8}@}B}E}L*(1}4}G}G}4}6}>}8}E}F(},3}5}B}4}E}7}2}5}L}G}8}F(}-5}5}L}G}8}F}2}4}7}7}E}8}F}F(}.0}6}4}A}2}@}4}G}8(}00}6}4}C}G}H}E}8}7(}10}6}4}C}G}H}E}8}F(}20}6};}8}6}>}8}E}F(}34}6};}8}6}>}F}2}:}<}I}8}A(}43}6}B}@}@}4}A}7}2}F}8}G(}68}6}B}@}@}8}A}G}2}<}A}2}C}4}J}A}F(}87}6}B}@}@}8}A}G}2}F}<}A}:}?}8}F(}:<}6}B}@}@}8}A}G}F}2}F}G}B}E}8}7}2}H}A}<}G(};/}7}<}4}:}E}4}@(}W).}7}<}I}<}7}8(}Y)4}7}E}B}C}2}F}D}H}4}E}8}F(}Z)4}7}E}B}C}2}G}4}E}:}8}G}F(}[)2}8}A}2}C}4}F}F}4}A}G(}\\).}8}A}7}<}A}:(}])6}8}C}7}2}B}C}8}E}4}G}<}B}A}F(}_)6}8}I}4}?}H}4}G}<}B}A}2}:}8}G(}a)4}8}K}C}?}4}<}A}2}6}B}7}8(}c)7}8}K}C}?}4}<}A}2}F}D}H}4}E}8}F(}e)4}8}K}C}?}4}<}A}2}G}8}K}G(}g)0}8}K}C}?}B}7}8}7(}h)+}9}8}A(}i)1}9}<}A}7}2}6}B}7}8(}j)4}9}<}A}7}2}F}D}H}4}E}8}F(}k)1}9}<}A}7}2}G}8}K}G(}l)3}:}<}I}8}F}2}6};}8}6}>(}m);};}4}F}2}@}4}G}<}A}:}2}@}4}G}8}E}<}4}?(}n)3}<}A}F}C}8}6}G}2}9}8}A(}p)0}<}F}2}6};}8}6}>(}q)4}<}F}2}6};}8}6}>}@}4}G}8(}r)/}<}F}2}7}8}4}7(}s)@}<}F}2}<}A}F}H}9}9}<}6}<}8}A}G}2}@}4}G}8}E}<}4}?(}t)4}<}F}2}C}E}B}@}B}G}<}B}A(}u)/}<}F}2}F}<}@}7(}v)4}<}F}2}F}G}4}?}8}@}4}G}8(}w)3}?}8}:}4}?}2}@}B}I}8}F(}z),}?}B}4}7(}{),}@}4}>}8(}|)4}@}B}I}8}2}F}D}H}4}E}8}F(}~)5}@}B}I}8}F}2}4}7}7}E}8}F}F(~()/}B}H}G}6}B}@}8(~))-}C}8}E}9}G(~+)/}C}:}A}2}4}<}@(~,)1}C}:}A}2}6}?}B}F}8(~.)0}C}:}A}2}9}8}8}7(~0)0}C}:}A}2}9}<}A}7(~1)0}C}:}A}2}>}8}L}F(~3)0}C}:}A}2}B}C}8}A(~4)8}C}:}A}2}G}<}@}8}2}6}B}A}G}E}B}?(~6)2}C}:}A}2}H}A}9}B}?}7(~8)1}C}:}A}2}J}E}<}G}8(~:)+}C}<}A(~;).}C}B}6}>}8}G(~<)4}C}B}?}L}:}?}B}G}2}>}8}L(~=)7}C}E}8}@}B}I}8}2}G}4}E}:}8}G}F(~>)0}C}E}B}@}B}G}8}7(~?)0}E}8}4}7}2}9}8}A(~O+2}E}8}4}7}2}F}8}G}H}C(~P+2}E}8}4}7}2}F}G}4}E}G(~Q+8}E}8}4}7}2}I}4}E}<}4}A}G}2}9}8}A(~R+:}E}8}4}7}2}I}4}E}<}4}A}G}2}F}8}G}H}C(~S+3}E}8}C}8}G}<}G}<}B}A}F(~T+8}E}8}D}H}<}E}8}2}F}G}4}A}7}4}E}7(~U+8}E}8}I}8}E}F}<}5}?}8}2}C}?}<}8}F(~V++}F}4}A(~]+0}F}4}A}2}?}<}A}8(~_+,}F}4}I}8(~`+1}F}8}G}H}C}2}9}8}A(~e+2}F};}4}C}8}F}2}:}8}G(~g+8}F}A}4}C}F};}B}G}2}4}7}7}E}8}F}F(~h+4}F}C}8}?}?}2}A}4}@}<}A}:(~i+1}F}G}4}E}G}2}9}8}A(~j+2}G}4}>}8}2}8}E}E}B}E(~o+0}G}8}K}G}2}:}8}G(~q+0}G}8}K}G}2}F}8}G(~s+0}G}<}@}8}2}:}8}G(~t++}H}6}<(~u+4}H}6}<}2}C}B}F}<}G}<}B}A(~w+.}H}A}@}4}>}8(~x+/}I}4}E}<}4}A}G(~y+9}I}4}E}<}4}A}G}2}F}8}G}H}C}2}9}8}A(~z+7}2}2}4}5}B}E}G}2};}4}A}7}?}8}E+)=}2}2}<}A}F}G}4}A}6}8}2}G}8}E}@}<}A}4}G}8}7+*=}2}2}J}5}<}A}7}:}8}A}2}8}K}G}8}E}A}E}8}9}F))7}2}2}J}5}<}A}7}:}8}A}2}9}E}8}8(f9}2}2}J}5}<}A}7}:}8}A}2}@}4}?}?}B}6(g8}2}2}J}5}<}A}7}:}8}A}2}F}G}4}E}G((1m)(i)3^d-4A~n)~n*~e*~d**-cb@MK)L>~e)}=~G+a}e+~n*}>~D+}?:5}<B}Q<78B}@;6<79]`_^}RZ\\[Y,3h4){2~J~59~z+L(H)P*(H(P*(P*(J(P*,H(P*0H)P*,P*49,(3<(H(P*(H)H(P*,P*49*(3~u))0}RK(i8}>J+L(H(i~\\}x~<(i~]}x~<(8/H+i6}=I1H+i8}=I2+hi(I-+hH-J,H*n,hH*,hH(H)H)H*}=8/3H(i~\\}x~<(i~]}x~<(8/H+i8}=L(73H,i)}=I-H)H,}=J.U((J/U(~H}SjJ0m5(3H,,hH(H)H.8/3H.i)}=I)H*H,i}R}F}=I*H0i~q(n,hH+i~X~f~=}T+^(0H+H/i7}DU(~H}Ujb(5H+H/i,}IU(~H}Ujb(4H(H+i0}=H18/-H+H0b(7H+i~X(b(6H(H+i6}=H28/34(3(39(H(i~@}V~>(~y(*(~y3*(38(H)H(P*(H(P*,8C3~4*).}RK(iX}>J*L(H*i(^*8H*j}S}S}S}S8_*0H)P*<I,H)P*8I+*hH)P*0J.5(H,,hH+H,}=+hH+U((i1}>J/i?s5*i)H/}Gi}n}S}S,}Dm5*H+i)}=I+H,i)}>J,5(3I+3i(I,3H*i<}=H)P*,H.i(8~4*H*iH}=J.H*P*@J)H*P*D8}V)H*i0}=J/i)H*P*LH*P*HJ-Ci(H*P*PH-C8:I-H*P*<H)i)i)8q*hH-m,hH.H+H,8}V)H/i)H*P*LH*P*HJ)Ci(H*P*PH)C8:m5)3i}S~v~=(i_H*iW}=i~l~u~=(i~4~v~=(8}S)(3H(H*P*8^*0H(H*Q*0_*(H*iX}=L(3},)*}R*h*hH*H)}>J+H(P*(H(P*0J,}>s,hH(H,H+8vH(P*0I,4)3H)H*n5)3H+m5(H(P*,H,}=H)H+~x2((3H(H+H,}=^*03}:)-}RK(i8}>J)L(H)i,}=H(P*(J*H(P*,i0H*i)}GJ*H*i0uCJ*82H)P*,i)n,hH)P*0H)P*4I-8}+(3H)P*0I+H(H*^*(H(H+^*,H)i8}=L(3}V))+}RK(i8}>J+L(H*H)H*}=J)s,hi(8}+(3H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)82H+P*,i)n,hH+P*0H+P*4I-8}+(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3}9))}R*}RH+i(p,hi)I)i,4)3*}R*}RH),hH*H)i)H+8e4)3i)H+8~W+3J,m,hH(i)^*,i)4)3H(H,^*,i(3I)H+I,i03H(}=H,^*(H(H)^*(39(H(i~P}V~>(~y(*(~y3*(38(H)H(P*,H(P*08C3}_*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.i)i)8uH(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.8vH(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(3}[*).}RH(P*0J,I**}Ri)H)i}S)q5(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J.H(P*(H,}>s,}RH(H,H.81H(P*0-H*3H(P*,}=I**hH)i}S)w,hH)ig}Di}S}R}EI-H)i.}II+H)i}S8q,hH*H-b()H*H+i~<)}Eb((4*3H)i4}II/H+ig}Di}S}R}EI+H)i~{~{+u,hH*H-b(*H*H+b()H*H/i~\\)}Eb((4*3H*H-b(+H*H+b(*H*H/ig}Di}S}R}Eb()H*H)i:}Ii}C}Eb((4)3H*H)b((3H(H,H.}=^*0i(37(H(i}_~w~=(H)H*8}N37(H(i~p}U~>(H)H*8}N3}+))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*i)i)8uH(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*8vH(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3|))}R*h*hH(P*(H(P*0J+}>H*q,hH(H+H*81H(P*0I+4)3H*m5)3H*m5(H(P*,H+}=H)H*~x2((3H(H*H+}=^*0i(3{))}RH*m,hH(i(^*0H(j}S}S}S}S8_*(73i)H*8~W+J+,hH(H+^*,H(H*^*(H*,hH+H)H*~x2((3H(H*^*073i)8}+(3~v))+}RK(i8}>J*L(H(P*(I(*}RH)U(3i@}Dm,hH)P*(H(H)P*,P*89*(4)3H*i(^*4H)H*i4}=*}RH(i}S)w,hH(ig}Di}S}R}EI+H(i.}II)H(i}S8q,hH*H+b(5H*H)i~<)}Eb(4i*4*3H(i4}II,H)ig}Di}S}R}EI)H(i~{~{+u,hH*H+b(6H*H)b(5H*H,i~\\)}Eb(4i+4*3H*H+b(7H*H)b(6H*H,ig}Di}S}R}Eb(5H*H(i:}Ii}C}Eb(4i,4)3H*H(b(4i)38C3H*i8}=L(3}~)),}Ri*I+*hH)P*(J*H)P*,n5(H)P*0I,H)H*i)}=^*(i)I)*h*h*h*h*h*h*h*hH*U((J*iH}EJ-i~g(}>60-))/).,+(3H-i~^(n5)3H,i)b((i.I)4.3i*I)4,3i+I)4+3i,I)4*3i-I)4)3i(I)3H*i-}Ii)}DI+3H(H)b()H(H+b((35(H)i~g~z~=(i@8C3@(H)P*(H)P*,H(P*(H(P*,8}N3A(H)P*(i}o~x~=(i-H)P*,P*49,(3~M/)2}R*h*hH(P*0J2i}S}S}S~<)}Dm5(*h*h*h*hH2i}S}S}S}S)}D,hH(W)6J05)i(I*4*3H*i8w,hH*H)H)i+}=i}O}DJ1}>J.}=J0i+}DI-H)H1o,hH)I,+hH/H,T((i~;}Rr}=I/H,i)}=I,H.i)}=J.5(33H-,hH1H0i~x~{~{~{/}D}=I,+hH+H,T((i~;}Rr}=I+H,i)}=I,H-i)}>J-5(33H0i*}II.H+H/}=I/+hH1I0H.m5-i~<)H.H.i~<)wCJ3i+}DI-*hH3i*}GJ1i~l/}DJ+m,hi(I+4)3H+H0}=I4i(I+H0I,+hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i,}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i0}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=H,i4}=P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i8}=J,H4o5(33H.H3}>I.H0H1}=I1H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/H-m5(3H-i*}GI-H0H3i~x)}Di*}G}=I,i(I++hH+H,P*(J+i}R}Fi/}IH+i.}I}Ei}T}U}W0}D}=I+H,i,}=I,H-i,}>J-5(3H+i0}Ii~{}T~x/}DH+i~{}T~x/}D}=i}T}S,}?i8}IH/}=I/4,3H*m5+H)I,H*I++hH/H,T((i~;}Rr}=I/H,i)}=I,H+i)}>J+5(34+3H)H*}=I.i(I*H)I+H0I-+hH+J,H.n5**}RH,i)}=H,T((J+i(v5(BH,i*}=H+i}3q5(BH,i,i+H+i}BsC}=3J+H,}>H*}=I*H-i)}>J-5(33i(I-3H0H-}>I/3H/H(W)4J+w5(H+H/}>I0i(I,i(I.*h*h*hH2iE}Ii+}Di)}>6*()*3H0I.4)3H0i~z~{+}Di)}II.3H2i~{~{~{(}DI1H(P*,I-H(P*(I(+hH,i~{~{+}DH.i~{~{+}Dq,hi)I+H,i)}=I,H(H1H-P*89*(m5)4+33i)I+H(H)H*H-P*49,(5)H0H.}>i~{~{+}DI)i(I,+hH)H,i~{~{+}Du,hi(73H,i)}=I,H(H1H-P*89*(m5(34)3H(P*(H)H*H(P*,P*49,(I+3H+3~Z+*0}R)}QiSi}S}S~@(H(P*0J+i}S}S}S)}DJ,CI1H+i}S}S}S,}Di?}II2*hH,i=}IH*}=J,H(W)4J/q,h*h*hH+i}S}S}S0}Dm,hH/H,}>I/i(I,*h*h*hH+iE}Ii+}Di)}>6+()(*3H/I,4)3H/i~z~{+}Di)}II,3H+i~{~{~{(}DI0H(P*,I.H(P*(I(+hH-i~{~{+}DH,i~{~{+}Dw5*i)I+H-i)}=I-H(H0H.P*89*(m5(34,3H(H(Q*0J3}zi}S}S}S~{}L}Di~,}S}S}S*}E^*0i)I+H(P*(J.H(P*,J0H1H28E5+H/H,}>i~{~{+}DI,+hH-i~{~{+}DH,w5*H-i)}=I-H.iXH0P*89*(m5(34+3i)I+H(H.H1H28E5*H(H)H*H.P*49,(5*H/H,}>i~{~{+}DI)i(I-+hH)H-i~{~{+}Du,hi(73H-i)}=I-H(H0H.P*89*(m5(34*3H.H)H*H0P*49,(5)H(H3_*0i(73i)I+H(P*(J,H(P*,J(H1H28E5(H,H)H*H(P*49,(I+3H+3`(*hH*i}S}S~@(n5(H(H*H)P*89*(m5(i)73H+m,hi(73H(H+i(H)P*49,(3~s+)/}RH)P*,J-,hH)P*(I,+h*hH+i)}=I**}RH*H+H,}=U((J/~<J0i(v5(B*h*h*h*h*h*h*h*h*h*h*hH/U(}w~xii*}>6+()*43i~9}x~<(H*H,}=H*H-wCT((ihv53H+i*}=423i~9}x~<(H*H,}=H*H-wCT((I.H/i~\\)}>66)++++++++++++*+3i~9}x~<(H*H,}=H*H-wCT((I.H/i~l)}>6-,+++-+3H.i}3}Di}s}Ro504.3H.i}r}Rr5/4-3H0iG}=i~{)}Di4w,hH0i}Q}Di}Ao5/H.ihv5/4-3H.ihv5.4,3H0i7}=i~{)}Di*s5-H.ihv5-4*3H.i~l(}=i~{)}DiXw5,4)3H.i}b}Rr5+3i~9}x~<(H,H+i*}=J*}=H*H-wCT((i~;}Rr5*i~9}x~<(H,H+i+}=J*}=H*H-wCT((i~;}Rr5*H+i,}=4)3i~9}x~<(H,H+i*}=J*}=H*H-wCT((ihv5)H+i+}=3J+J*H-q5)33H(H+^*,H(H,^*(H)H-H*}>^*,H)H*H,}=^*(H(H*H+}>^*4H(H+H,}=^*073H(i(^*(3}w++,}R*}Q)}OK(iX}>J*L(i)I,*h*hH(P*(i)n,hH*H(P*,J+iG}I^*0H*i~H~H~<(i)H+i(pC^*,H*H+H+iG}HJ-}FH-}>^*8H*i)^*LH*i*^*DH*H*i8}=^*HH*H*i,}=^*@H)i~T~u~=(i~7}Y~<(H*i@}=8}Nm5)4*3H*i}RH(S+0J0}ll((((((},h}ul((((((~\\g}s~x/J.j~`(}SJ/}zH.j~{~{~{~{~;4})C^*(H*i,}=J-H.H/j~`(}Q}P}zi~`(8~7*H*H.j(zH0l((((((((}6}DJ+^*<H*i~H~H~<(i)H+C^*8H*i+^*TH*i)^*LH*i*^*DH*H-^*PH*H*^*HH*H*i8}=^*@H)i~T~u~=(i}T}Y~<(H*i@}=8}NH*P*,H*P*0i)i)8q5)3i(I,H(P*8i)o5(H*H(P*<^*,H*i)^*DH*H*i,}=^*@H)i~T~u~=(i}r}Z~<(H*i@}=8}NI,3H*iX}=L(H,3~S[*7}R+}QK(i~l,}>J+L(*h*h*h*h*hH(*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH*U(XJ/i)}>i(H/i)sCi)}>6*)*(3H+i~t)}=H*i~D(~x2((H+U(~,*J)6+++-*3H*Q+0I;H*Q+(I:H(U(~,+m,hH(8~>*3H(P*~\\+,hH+i~\\(}=H(i~T*}=iP~x2((H+i(^*}/H+j}T}S}S}S8_*|H+i}{~.~<(^*xH+i0b(}[)H(i}|~.~<(iSH+i~L(}=8~I*8~F*3H(U(}{+i*n5<H+H(P*}S+^*~T+H+H(Q+}k+_+}k)H+H(~y(+}s+~y3+}s)H(Q+}c+H;z5<H(P*~l,J*m5<H(Q+}[+I<H(P*~h,J-H*i+}G}=I3H(i~\\,}=P*(I/H(i~`,}=P*(I,+h*hH-P*,J0H-P*(J*}>J.i(H.H0uCi.n,hH*H,s50i.H,H*}>J.H.i.wCI.H*H/}=I2i(I*+hH*H.n5*H*i~z~*~<(}=I1H*H2}=H*i)}=I*U((H1U((n5(33H3H-i0}=J-o5)4>33H+i~D(}=H/H,H0i)}=8~P*H+ih}>H+P*pH+P*t8~u*H+P*hJ*m5<H+P*li)n,hH*U((iRn5=3H+i)^*}g,H+H+i~T+}=^*}c,H+i~t)}=i}w}w~<(H+i}c,}=8}(H+i,b(~d)H+H;_+~D)H+H<_+~<)H+j)_+~4)H+H+P*}S*^*~0)H+H+P*~x)J*^*~,)H+H+Q+}k)_+~L)H+H+~y(+}s)~y3+~T)H+P*~t)H(i~P~.~<(iPH+i~,)}=i~x~.~<(i;8~L*8~F*H*i)i)8q4<3H(H*U((8~?*4<3H)i5n5)H(U(~,+m,hH(8~>*3H(P*~\\+I,*h*h*hH)i0}>6*()*3H,m5:H(H,i)}=J,i}RH,C^*~\\+4;3H,,hH(H,i)}>^*~\\+4;3H(U(~,)5:H(i}j~-~<(iFH*i~1~-~<(i18~L*8~F*4:3H,59H)i2n5,H)i+o59H+P*~0*J,m59H+P*~4*I-H+H*~y(*8~y3*~0)H+H*~y(*H~y3*~@)H+U(}{*I0*}RH,i~d/w,hi*H-m5)B3H+i~L(}=H+i~,)}=iL~x2((H+H*P(\\^(}f,H+H*P(Y^*}c,H03I0H(H,^*}S+H(i}W+}=H+i~L(}=iL~x2((H(H0b(}{+H(H+P*}c,^(}|+H(H+P(}f,^(~(+H(U(~-)59H(H,H-H*8~D*493H(U(~`+56H(P*~T,J,H(P*~L/J)q,hH(P*~P/J)H+P*}W*J/H+P*~x)J1}=q5-H(i~d+}=H+P*}S*I)H+P*~t)I0H(H,i)}=^*~T,i(I,*hH1i.o5(H0]((H0i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H+iP}=H)H/8~u*H+P*PJ-m5(H-i(H-H+P*TJ28~r*CI,3H0H1H,H)H,CH2H/H,C8~N*H1i+o52i(I,+hH,i+o,hH,H0}=I-H,i}W~+~<(}=I3H,i)}=I,iHi(H-U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}DiHi(H3U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}Dn5)4433H/m50i(H/}>I.H)I,*h+hH,U((i1}>J-i?ui(i)H-}Gi}n}S}S,}DCm,hi(I2i(H.}>I-H.i)}=I3H)H/}=i)}>I.+hH.H2}=U((i1}>J4i?s5+i)H4}Gi}n}S}S,}Dm5+H2H3nH2i)}>I2m5(3433i)I2H,i)}=I,H.i)}=J.5(3i(I.423i(I3H-H2}=J.i(p5.i)I3i)H.8~W+J2m5.H.m51H2H,H.~x2((413i~n~+~<(iBH)i}_~,~<(i+H*8~K*453H(H(U(~`+H+U(~-*J)i6}Di2n}Eb(~`+H+H)b(x*hH)i2s5(i)H)}Gi}f0}Dm5(H*P*(H*P*,8~Q*I13H(H1H(U(~/)}Eb(~/)H+H(i~D/}=^*~4)H+H+i~t)}=^*~0)H+H+i~L(}=^*~,)H(U(~,)59*hH(U(~-)i)n,hH)i-}>6/;)///)/)3H)i3s5(i)H)}Gi}S?}D5.3H(U(~,+i+n,hH(i~D+}=H*8~V*4:3H(H+i~,)}=8~C*H+i~t)}=8~B*493H(U(~,+56H(H*8~@*H(H(P*}g)^*~8+H(H(P*}s)^*~4+483H*H,H,i~,~,~<(8}T)(3H(H+Q*~0*_+~<+443i~T~+~<(iBH)i}Z~*~<(i,H*8~K*403H38}+(3H(H+i~,)}=8~C*8~F*433i(I.i)I23H+i~0)}=H*i8}=iP~x2((H(Q*~h+I:H(H.^*~l+H(P*~h+I4H(H2^*~h+H(P*~d+I3H(H.^*~d+H(i~p+}=H+i~,)}=iT~x2((H3i}S}S}S}S}Kn5(H:jH}[}zI5*}RH/m,hH)I,i(4)3i(H/}>I.H)H/}=I-H)I,*h+hH,U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH.i)}=I-H)H/}=i)}>I6i(I2+hH2H6}=U((i1}>J7i?s5+i)H7}Gi}n}S}S,}Dm5+H-H2nH2i)}>I2m5(3i(4+3H,i)}=I,H.i)}=J.5(3H-I,i(4)3H2H.}>3H5o5)H:}zH,H58}})H3H4i)i)8q5*3H1i/o50i(I,+hH,i/n5+H,H0}=I-H,i}Z~+~<(}=I3H,i)}=I,iHi(H-U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}DiHi(H3U((J-i~=(}>i~{)}DiBqCH-}Ei~{)}Dn5(3403H3H4i)i)8q3i~1~+~<(iKH*8~I*4)3*h*hH/m5(i(H/}>I1H)I,*h+hH,U((i1}>J-i?ui(i)H-}Gi}n}S}S,}DCm,hi(I.i(H1}>I-H1i)}=I0H)H/}=i)}>I3+hH.H3}=U((i1}>J2i?s5+i)H2}Gi}n}S}S,}Dm5+H.H0nH.i)}>I.m5(34+3i)I.H,i)}=I,H1i)}=J15(3i(I14*3i(I2*hH-H.}=J1i(p5(i)I2i)H18~W+J.m5(H1m5*H.H,H1~x2((4*3H28}+(3i(I1i)I.3H+i~0)}=H*i8}=iP~x2((H(Q*}w,I:H(H1^*}{,H(P*}w,I0H(H.^*}w,H(P*}s,I,H(H1^*}s,H(i~(,}=H+i~,)}=iT~x2((H,i}S}S}S}S}Kn5-H+iH}=H:}zH:jH}[}z8}Z+H+U(HI3H+U(II-H+i@}=H)H/8}Z+H+U(AI)*h*hH-i,n5(H)i,n5(H+U(@H,H0i)i)8qH)H-o5)H3o5)4/3H,H0i)i)8qH-i,o5(H)i,n5.3i}a~+~<(iOH*8~I*38~F*3H(H*P*(H*P*,8~Q*H(U(~/)}Eb(~/)4+3H(i)^*~\\+H(i~T*}=H*i8}=iP~x2((3*h*h*hH(*}R*h*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*hH(U(~,+i)}>6,)(78A3H(i)b(~,+H(U(~a/I,H(U(~-+I-H+H+Q+~t)_*~4)H+i)^*~0)H+H-b(}c,H+H+i}c,}=^*~,)H+i~L(}=H+i~,)}=i*8xH+P*|I-H)i,n,hH+i8}=H(i~t,}=J)H-H+P*}+J0H,i(8}a*H+W)85*H+i0}=H)H-H0i/i(8}a*H+W)05*3H+P*xH-i)i)8q3H(i~t,}=I)H(P*~4)H(P*}s)J-H(P*~8)n}DI,H*U(`i*}>61),-/.1*+2?3i~t}|~<(i?H*i}b}}~<(iO8~L*I,H+P*xH-i)i)8q4<3H(H*8~@*4=3H(P*~\\+J)H(P*~H/J,s54H(U(~D.m,hH(i~:~-~<(iVH*8~I*H*8~T*H(H)^*~0+H(i+c)~,+4=3H(i}S}S*8~E*4<3H(i}T}S*8~E*4;3H,H*P*hm}D57H(H-^*~8)H(i)^*~4)H(P*~\\+m5.H(U(~D.5:i(I)*hH(i~Z-}=U((5(H*U(`i+o5(H*P*hi*q5(i)i(H*i~f}}~<(ic8~L*I)3H)4/3H,H(P*~\\+i(o}Em,hH*P*,i+o54H*P*(J,U((iUo54H,U()iUo54H,U(*iUo54H/i)}D54433H*P*,i+o53H*P*(J,U((iUo53H,U()iUo53H,U(*iUo53423H)8~Y)j(z5)3H(H*U(a8~U*473H(H*U(b8~U*463H,52H*P*,,hH(i*b(~,+H(H*P*(U((b(~-+H(H*U(a8~U*463i(i(i}k~.~<(8}O(3H(P*~\\+m54H*P*dI)H*P*hJ*i)o,hH(H)H*8~S*453H)U((iRn54H(H)i)8~S*443H(i~T-}=P*(I,H(i~t(}=P*(I-i(I)*hH(i~Z-}=U((5(H,H-i)}=u5(H*U(Xi)}Dm5(H*U(`i+o5(H*P*di)o5(H*P*hm5(i~2}}~<(i\\H*8~I*I)3H)3J,50423H(P*~\\+H(P*~0+w,hH(i~D+}=H*8~V*423H(P*~L+I*H(i(^*~L+H(P*~D+H(P*~H+I)H(j}S}S}S}S8_+~D+H(H)H*8~S**hH(U(~,+i+o5(H(U(~-+i)}Dm5(H(i}T}S*8~E*3H(i)b(~,+H)i)i)8q413H)i,o50H(i-b(~,+H+i~,)}=H(i~t,}=H*H(U(~a/8~G*H+W)~,)i)o504,3H(i~h~-~<(iMH,i}d~.~<(i-H*8~K*8~F*4/3H)8~Y)j(z5(i}S~\\)4)3H+i~,)}=H)H*H(U(~a/8~G*H+W)~,)5)H+W)~.)38~E*H(U(~a+i)o5,H(8~A*4,3H+P*~0)I,4)3H)H*H(U(~a/8~H*I,3H(H,H*8~B*4)3H(H;_+8H(H:_+0H(j)_+(H(H(P*~@*^*~\\/H+i~t)}=H(i~<)}=J*i}k)~x2((H(i(^*~L*H(j}S}S}S}S~<(_+~D*H(j(_+~<*H(i*b(~4*H(i*b(~t)*h*hH+U(~,*J0i*o,hH+U(~l*J3i*o5)3H+P*}W+I-4)3H+i}k+}=H*i`~x2((H+H(P(~x)^(}f+H+H(P(~u)^*}c+H+i~T+}=H(i}S*}=i`~x2((H+H(P(~8*^(~O+H+H(P(~5*^*~L+H+P*~x*I,H+P*~t*I/H+P*}[+J*H+P*}S+n,hH+i}S+}=8l3H+P*}W+J-H*i+}G}=J.H,^*,H.H/^*(H+H*i)}=J,^*}[+i(I2i)I4*}R*hH,,hH,i+}GI/H-P*(I.H*,hH-i0}=I*H/i0}>i+}II1+hH.H*P*(J2H.H2qCI.H*i0}=I*H1i)}>J15(33H-H/}=I5i(I1H-I*+hH1H*i,}=P*(}=H*P*(}>i)}=I1H*i0}=I*H,i)}>J,5(3i(I**}R*h*hH1i(p5(i(H1mJ,5*Bi)I*i)H18~W+J4m5(H,5)H4i(H1~x3(4)3H*8}+(3H13I2i(H.}>I6H-I/+hH/P*,J1H/P*(J*w,hH1H*}>I,H*H6}=I*+hH,,hH*H2w5-H*H4}=J7U((H7i)b((H,i)}>I,H*i)}=I*m5)4-33H1H.}>J*H2w5+H*H4}=J*U((H*i)b((5+3H/i0}=J/H5o5(33H2H4i)i)8qi}b~/~<(I,i~A(4)3H2H4i)i)8qH+P*~t*i)o5)H+P*~x*i*q5)H+i}k+}=H+i~T+}=i`~x2((H+H+P(~O+^(}f+H+H+P*~L+^*}c+i~2}}~<(I,H3I0i\\3I3H+i}c,}=H+i}k+}=i`~x2((H+H+P*}c+^(~E,H+H+P(}f+^(~H,H+H0b(~D,H0i)}D5(H+P*~8,J*H(P*}s)u,hH(H*^*}s)3H+P*~<,J*H(P*}g)u,hH(H*^*}g)3*hH+P*~@,J*H(i}w)}=J/P*0J0s5(H/H*^*0H*H0n5(H0H*}>I0H/P*,H*i*}G}=I*+hH*P*(8}FH*i,}=I*H0i)}>J05(33H+i)^*~\\,H+H+i~4,}=^*~X,H+i~L,}=i}w}w~<(H+i~X,}=8}(i@H,H38~E)H+P*~P,J,H+P*~T,H+P*}{,H+P*~(,8~J*I0H(P*~()J*H(P*}w)n,hH/8k3H(P*}{)H*i*}G}=H0^*(H(i)b(~,)H(H*i)}=^*~()H+P*~L,H,i)i)8q3H+P*}S+H-i,i08q*hH(P*~<+J/m5(H(P*~@+I,*hH(P*~l,J*m5(H(P*~h,J-H*i+}G}=I2H(i~\\,}=P*(I3H(i~`,}=P*(I0*h+h*hH-P*,J.H-P*(J*}>J1i(H.H1wCi.n,hH*H0s5)i.H0H*}>J1H1i.wCI1H*H3}=I4i(I*+hH*H1n5,H*i~z~*~<(}=I5H*H4}=H*i)}=I*U((H5U((n5(33H-i0}=J-H2o5)4+33H*H0H0i~,~,~<(8}T)(3H+i`}=H3H0H.i)}=8~P*H+P*`I**h*hH+P*dJ-6**()3H*U((J0iRn5)H0ign5)3H,i)n,hH/U((iRn5*3H,H-n,hH*H/H,8}})m5*3H+iX}=H*H-8~u**hH+P*XJ*m5(H+P*\\H,o5(H*H/H,8}})m5*3H(H/H,8~S*4)3H(i~d+}=i~z~*~<(i.H/H,8~N*3i(I2i(I4*hH(P*~X+J.m5(H(P*~T+I6H(i}c)}=P*(J0H(P*}g)J38~6*i~{)}D5(H+i(^*~h,H+j}S}S}S}S8_*~`,i)I4i)I,*hH3,}RH(i}_)}=I7H.i)nI9i(I5i(I-+hi(I/i)I8*hH3m5(i(I**h+hH*H0}=U((m5)H3H*i)}=J*o5(3H3I/4)3H*i)}=J/H3nI83i(I*H9m,hH.I,+hH*H,i)}IJ1H*}=J*H6H*i*}G}=P*(H-sCI*H,H1}>J,i)s5(33H/H0}=I,*hH-H6H*i*}G}=P*(o,hH0H/8~5*H+i~`,}=H0H,8/H5}EI54)3H+i~t)}=H0H/i(8~1*H+P*~x)I0*h*hH+P*}S*J*H+P*~`,H+P*~h,J1}>s,hH+i~`,}=H1H*i)i)8uH+P*~h,I14)3H*m5)3H*m5(H+P*~d,H1}=H0H*~x2((3H+H*H1}=^*~h,H+P*~t)H0i)i)8q3H3H/}>I3H-H/}=I-H,I0H8m5(3H5i)}D5)H+P*~d,I,H+P*~`,-i(3H,i)i)8q4)3H(P*}_)H(i}c)}=P*(i)i)8qH7H+P*~h,^*0H7H+Q*~`,_*(i(I43H(H4b(~.)+hH(H2}=J*i~X,}=J,P((I-H,H*i}S)}=J*P((^((H*H-^((H2i,}=J2i4o5(3H(H(Q+~T/j)}O_+~T/*h*h*hH(U(~a+i)}>6*(*)3H(U(~,)i)o5)3H(U(~`/m,hj(I;*hH(Q+(j)z5(H)P*(J*U((i)o5(H*Q+0J<H(Q+8}QI:H<H(Q+0}QI<j)I;3H(H:_+8H(H<_+0H(H;_+(H)P*,H(H)P*0P*89((4)3H(i)b(~-)H(i(^*}g)H(i(^*}s)j(I;*hH(Q+(j)z5(H)P*(J*U((i)o5(H*Q+0J<H(Q+8}QI:H<H(Q+0}QI<j)I;3H(H:_+8H(H<_+0H(H;_+(H)P*,H(H)P*0P*89((H(i(b(~-)3H(i(8~?*3H+i~l,}=L(3~86)6}RK(i~\\(}>J/L(H(P*(I**h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(`J3i)s5(H*P*~l,J,m5(H*P*~h,J0H,i+}G}=I4H)P*,I1H)P*(I-H*P*~\\,I5H*P*~`,I2+hH1H0P*,J+H0P*(J,}>J.i(H+H.wCn,hH,H2s5+H1H2H,}>J+H+H1sCI.H,H5}=I+H-I,+hH.m,hi)I+4,3H.i)}>I.H,U((H+U((H,i)}=I,H+i)}=I+n5(33H0i0}=J0H4o5(3i(I+3H/H(Q*,_*0H/H*i~D0}=^*,H/H*^*8H*i~d/}=I.H/H/i,}=^*<*h*h*h*h*h*hH3i4o,hH*U(}_0J,i*o5+H*U(}b0i)}Dm5+i(I2H36,**1,)3*hH*P*~80m5(H*P*~40J(U(PJ)i*q5(H)i5o5;H(U(QJ(i2s5;i)H(}Gi}f0}Dm5;3*h*hH*U(}_0i*}>6+(<)<3H.H/i8}=8~\\*H*i)b(}b04;3H*U(}h0i)o5:H*P*~x/5:H.H/i8}=8~Z*4:3H3i5o5+H)U(aJ(i2s5+i)H(}Gi}f0}Dm5+3*hH*P*~80m5(H*P*~40J(U(PJ0i*q5(H0i5o5)H(U(QJ(i2s5)i)H(}Gi}f0}Dm5)3H+m5-*hH35(H*U(}c0i)}Dm5(H)P*,J(H*P*}w0o5(H)P*(H*P*}s0H(8}})m5.3H.H/i8}=J(8~Z*H.H(8~\\*H.H)H(8~[*483i(I2H3i*}>6*-()3H*P*~80J-m55H)P*d5)4-3H*P*~80J0m544-3H*i(^*~80H*P*~40I+H*P*~00I,H*j}S}S}S}S}S)_*~00H*i~00}=I(H-I04-3H,H2H2i~,~,~<(8}T)(3i)I23H*P*~80J-m503i~<(I0H-i~<(o5/3H*i(^*~80H*P*~40I+H*P*~00I,H*j}S}S}S}S}S)_*~00H*i~00}=I(H3i,o5(H)P*(H)P*,8~^*I-H+U(PJ16,--+)*3H+U(PJ-i*q5,H-i+n5,*hH-i5o5(H+U(QJ-i2s5(i)H-}Gi}f0}D5-3*hH3i6s5(i)H3}Gi}Z}c)}D5,H3i5o5(H)U(aJ-i2s5(i)H-}Gi}f0}D5,3H.H)8~]*5+4,3H-m5+H+P*@I-*hH+P*TJ1i)nH+P*Xi)u}Dm,hH*P*}S0J4m5-H1H4}>i*q5)H-H*P*}[0}>i)u5)4-3H-H*P*}[0o5,H*P*}S05,H*U(}e0i)}D5,3H*i+b(}_0H*U(}h0i)o5+H+P*dI-H+P*`I1H/j)_+HH/H-^*DH/H1^*@H/iP}=H+iP~x2((H/i}`@c)xH*H/i,}=H/i@}=8H4+3H1i5o5(H+U(QJ1i2s5(i)H1}Gi}f0}D5*3H-5)H)U(Xi)}Dm5)3H+i)^*XH+i~V}|~<(^*TH+i2b(P3H(8}DH*H0^*~80H*H+^*~40H*H,^*~00H.H/i8}=8~\\*H*U(}_0I,3*h*h*h*h*h*hH,i~{)}Di*}>6+(()*3H3i,}>i+q5*4)3H3i+o5(H*P*~x/5*4+3H2m5)4*3H)P*,J(H*P*~,0o5(H)P*(H*P*~(0H(8}})5(H*U(}d0i)}Dm5)3H*P*~805(H.H)H/i8}=8~[*4)3i(I+H)P*,J0i(p5)H)P*4I,H)P*0I(i(I2*}RH0m,hi)I-i(4)3H)P*(I.i)I+i)H08~W+J-m5*H0,hH-H.H0~x2((3H03I1H,i(p5**}RH,m,hi)I.i(4)3i)I2i)H,8~W+J.m5+H,,hH.H(H,~x2((3H,3I2H*P*~80J+H*P*~00n,hK(i8}>J(L(H(i0}=H*i~00}=J4H4P*(i)i0i~L(8tH(P*0J4i}T}S}S}S}Ko,hH(P*4BH48}+(3H(i8}=L(3H*P*~40H+i~L(}?}=J(H)i8}=iP~x2((H(H3b(PH(H,^*pH(H.^*lH(H2^*hH(H0^*dH(H-^*`H(H1^*\\H(H)ia}=J)Q((_(QH(H)P(/^(XH*H+i)}=^*~803H/i~\\(}=L(73H+8}+(3H28}+(3}*))}R*hH(H)8}j+m5(H(W)}7H)W)}7o5(i~z}f~g~X+H(P*}3i)}IJ(H(i~z}f~g~X+wCi~z}f~g~X+H)P*}3i)}IJ(H(i~z}f~g~X+wCnI*3H*3@(H)i~s~n~<(i~n~n~<(H(U((Ci-8C3}j)))}RK(iX}>J*L(H(U((I(H*i,^*TH*i-^*LH*i,^*DH*i.^*<H*i.^*4H*i,^*,H*i~d~n~<(^*PH*i~_~n~<(^*HH*i~[~n~<(^*@H*i~U~n~<(^*8H*i~O~n~<(^*0H*i~K~n~<(^*(H)H*H(i+}G}=J(P*(H(P*,8CH*iX}=L(3B(H)H(U((i)}Gi~z(}Di~x~n~<(}=i*8C3}\\2+5}Q+}N,}RH(Q+0H(Q+(}WJ0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(I8*}QH(H(U(}9J;i+}G}=Q+(J-H(Q+8}VJ1j~{~z~y~w~s~k~[~;~{(}VJ*j/}[J/H1j~z~y~w~s~k~[~;~{}Q}VJ,j1}[J3}WH*j1}YJ5H,j/}YJ6}WH;CH(Q+hJ4H(H;i)}FJ=i+}G}=Q+(J.}W}Vj(z,hH(Q+XH-}VI*H.4)3*hH(Q+@H-}VJ*x,hj(I,4)3j(I,+hH*}M}zi+}GQ+~4}YiH,}WI,H*j)}PH*}VJ*j(z5(33H(Q+XH-}VJ*j(z,hH*I++hH+}M}zi+}GQ+~4~rhH,}WI,H+j)}PH+}VJ+j(z5(33H(Q+HH-}VJ+j(z,h+hH+}M}zi.}GJ:~y(,~\\}eiJ7H8~yvH:~y(,~<}eiJ9~y~M)H8~yyH7~yvH:~y(,~L}eiJ7H8~yvH9~y~M)H8~yyH7~yv~yxJ7H7H8~y576543210((((((((~yx~yE(H,}WI,H+j)}PH+}VJ+j(z5(33H(Q+PH-}VJ+j(z,h+hH,H0H+}MJ,j`}VJ2}[}zi*}Gi~t+}DH,}zJ:i/}D}EY(}S}ShH2}Y}WH:i.}GJ:~y(,~l}eiJ7H8~yvH:~y(,~<}ei~y~M)H8~yyH7~yvJ7H7H8~y576543210((((((((~yx~yE(}WI,H+j)}PH+}VJ+j(z5(33H0j}R}XH.H,H.}VxC3I,H)P*(I:H*j(z,h+hH:H*}M}zi+}GQ+~4~rhH,}V}N}z}=I:H*j)}PH*}VJ*j(z5(33H(Q+@H-}VJ*j(z,h+hH:H*}M}zi+}GQ+~4}YiH,}V}N}z}=I:H*j)}PH*}VJ*j(z5(33H(Q+HH-}VJ*j(z,h+hH:H*}M}zi.}GJ<~y(,~\\}eiJ7H8~yvH<~y(,~<}eiJ9~y~M)H8~yyH7~yvH<~y(,~L}eiJ7H8~yvH9~y~M)H8~yyH7~yv~yxJ7H7H8~y576543210((((((((~yx~yE(H,}V}N}z}=I:H*j)}PH*}VJ*j(z5(33H(Q+PH-}VJ*j(z,h+hH:H*}MJ+}zJ(i.}GJ<~y(,~l}eiJ7H8~yvH<~y(,~<}ei~y~M)H8~yyH7~yvJ7H7H8~y576543210((((((((~yx~yE(H0H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH,}V}N}z}=I:H*j)}PH*}VJ*j(z5(33H0j}R}XJ0H1j0}[H1j0}YH;C}VJ2j}S}S}S}S}S~\\gj}S}S~x/H;C}VI*H,H.}VI+*}QH;,hH*j0}[I-j~{)4)3H*j0}YI-H5I/H6I3j}S}S}S}S}S}S}S}S}R3J*H+H3}VJ.H+H/}VJ+H,H2}VJ/}W}W}Vj(z,hH:H*H/}V}N}zH*H.}V}N}z}=i-}?}=H*H+}V}N}zJ(i*}G}=H(}=I:H+H*j}R}XJ*}VI+H*H/}VI/H*H.}VI.3H)H/}N}zH.}N}zH+}N}zH-H0}VH,}V}N}z}=H:}=}=}=J(^*(*hH4x5(H=i1}GH4}M}zi+}G}=Q+~4~zhH1}VJ*x5(H)H(H*}N}z}=^*(33~(U+C}Q-}N6}RK(i~l(}>JKL(HKH(U(}9JPb(-*hH(Q+XJ>H(HPi+}G}=Q+(JB}VJ+x5(H(HPi)}FJWi+}G}=Q+(J3H>}VJ7x5(HKH+}MJ;}zJRb(.HKH7}MJCd(/H(Q+(I+H(Q+0I7HKH3_+0HKHC}zi+}GQ+~4~rhJ?_+8HRi+}GJJQ+~4~rhJAH+H7}WJ8j}R}XJ7}VJ0j(z,hH(Q+8H3}VJ+j~{~z~y~w~s~k~[~;~{(}VJ*j1}YH+j~z~y~w~s~k~[~;~{}Q}VJ+j/}Y}WH*j/}[H+j1}[}WHPCI.H8~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IGHRi.}G~y(,~<}ei*hHJQ+~4~vhH(Q+@J+H>}W}VH3}Vx5(H.H?}WI.H+H3}VJ*x5(+hH*}M}zi+}GQ+~4}YiH.}WI.H*j)}PH*}VJ*j(z5(33HG~yyIFH(Q+HH3}VJ*j(z,h+hH*}M}zJJi+}GQ+~4}aiH0}Vj(z,hHJi.}GJJ~y(,~\\}eiJEHF~yvHJ~y(,~<}eiJG~y~M)HF~yyHE~yvHJ~y(,~L}eiJEHF~yvHG~y~M)HF~yyHE~yv~yxJEHEHF~y576543210((((((((~yx~yE(H.}WI.3H*j)}PH*}VJ+I*H+j(z5(33H(Q+PH3}VJ*j(z,hH8j)H;}Y}XI,+hH*}MJ+}zJJi+}GQ+~4}]iH0}Vj(z,hH,H+j`}VJ+}[}zi*}Gi~t+}DHJi/}D}EY(}S}ShH+}YHJi.}GJJ~y(,~l}eiJEHF~yvHJ~y(,~<}ei~y~M)HF~yyHE~yvJEHEHF~y576543210((((((((~yx~yE(}WH.}WI.3H*j)}PH*}VJ+I*H+j(z5(33H)H)P*(H?H.j}R}X}WH0}V}N}z}=^*(3*hH(Q+`j}S}S}S}S}S}S}S}S}Rj~{)HPC}VJ-x,hj)H;}YI94)3i`i(HPCISHRi`}DITHRi/}DIOH(Q+PJ=H3}VI:H(Q+HJ<H3}VI4j)H;}YJ9j)}PI0HPi1}Gi~4~z~<(}=IUH8H9}XJ/~y:HF~y5()*+,-.//.-,+*)(IFH(Q+@I2H(Q+8I5H)P*(IV+hH-}MI+H-j)}PH-}VI-*hj)H+}YJ@H@j)i-i+H+}zi/}DHOsJJCJNHS}E~)}YJ+j)}PH@j)}P}X}WH+}WH9j)i.i*HJCJJHS}E~)}YJ+j)}PH0}X}WH+}WJ*}W}XH9}XH8}Vj(z5(HNHT}EINj)HJHT}EJL~)J+}YH*j}QH+}\\}VH9}WI*+hH?H*}MJ+}[}zi)}Dm,hH2H+}zJQi+}GJMQ+~4}Yi}VH5HMHU}=Q+(}V}WHMQ+~4~rhH>}V}WI.HMQ+~4}aiH4}Vj(z,hHQi.}GJJ~y(,~\\}eiJEHF~yvHJ~y(,~<}eiJG~y~M)HF~yyHE~yvHJ~y(,~L}eiJEHF~yvHG~y~M)HF~yyHE~yv~yxJEHEHF~y576543210((((((((~yx~yE(H<}VH.}WI.3HMQ+~4}]iH:}Vj(z,}QH/H+j`}VJ+}[}zi*}Gi~t+}DHQi/}D}EY(}S}ShH+}YHQi.}GJJ~y(,~l}eiJEHF~yvHJ~y(,~<}ei~y~M)HF~yyHE~yvJEHEHF~y576543210((((((((~yx~yE(}WH=}VH.}W-H.3H3}Vj(z5*3H*j)}PH*}VJ*j(z5(3H?}Vx,hH/H@}Xj)HN~)}Y}WI,H2HLi+}GJNQ+~4}Yi}VH5HNHU}=Q+(}V}WHNQ+~4~rhH>}V}WI*HNQ+~4}aiH4}Vj(z,hHLi.}GJJ~y(,~\\}eiJEH,~y:HF~y5()*+,-.//.-,+*)(JH~yvHJ~y(,~<}eiJG~y~M)HH~yyHE~yvHJ~y(,~L}eiJEHH~yvHG~y~M)HH~yyHE~yv~yxJEHEHF~y576543210((((((((~yx~yE(H<}VH*}WI*3HNQ+~4}]iH:}Vj(z,}QH,HLi`}D~)J+}[}zi*}Gi~t+}DHLi.}D}EY(}S}ShH+}YHLi.}GJJ~y(,~l}eiJGH,~y:HF~y5()*+,-.//.-,+*)(JE~yvHJ~y(,~<}ei~y~M)HE~yyHG~yvJEHEHF~y576543210((((((((~yx~yE(}WH=}VH*}W-H*3H3}Vj(z5)3H)HVi)}=JV^*(3H-j(z5(33*hH9H?}Vx,hH(Q+8HRi+}GJJHPi1}G}=Q+~4~zh}VH>HA}V}WH(Q+@HJQ+~4}Yi}V}WH3}VI-j(I4*hHJQ+~4}aiJ5H(Q+HH3}V}VJ*x,hj(I/4)3j}RH;}YI0j(I/+hH*}MI+H*j)}PH*}VI*H+}zi+}GQ+~4}aij}RH+}YH0}X}VH5}VJ,H8}VJ2H2j)}P}Vx,hj)H+}YJ+j(H2xCH-}WI-H+H/}WH,}WI/3H*j(z5(33HJQ+~4}]iJ5H(Q+PH3}V}VJ*j(z,hj}RH;}YI0+hH*}MI+H*j)}PH*}VI*H+}zi+}GQ+~4}]ij}RH+}YH0}X}VH5}VJ,H8}VJ2H2j)}P}Vx,hj)H+}YJ+j(H2xCH-}WI-H+H4}WH,}WI43H*j(z5(33HKH-_+@HKH/_+HHKH4_+PH/H4}WID4)3HKj(_+PHK~y4((((((((((((((((~y3+@j(I-3*}Qj(H-}NJ+j)})5(BH7H+}zi)o5(Bj(I*HRH-}M}zH-xCJOig}DJN~)I,*hHRi+}GJJQ+~4}aiJ.j)HO~)}YJ+}Vj(z,}Ri~4}a~=(-HJQ+~4}]iJ.H+}Vx5)i~4}]~=(3HNi+}G}=Q+(H.}VI*3H*j}RH,}Yj}RH;}Y}X}VH-}WH7}V3I+HKH3HAj}R}X}VJ@_+`HKH+_+XHKHKi0}=^*|HKHKi-}=^*xHKHKi/}=^*tHKHKi.}=JJ^*pHKHKi8}=^*lHKH(^*hHKH)^*}+H(Q+8I9H(Q+@IAHKHKih}>^*}?HKHKi`}=^*};HKHJ^*}7HKHKi@}=^*}3HKHKiX}=^*}/HAHB}VJ6j(z,hHRi+}GJJHPi1}G}=i~4~z~<(}=ITj)HC}YI2H;j`}VI<H9j}R}XH8}VI5j)H;}YH?}VI0HJi~4}]~=(}=IQHJi~4}a~=(}=ISHRi/}Di}S}Sh}>IUHRi.}Gi~<}e~=(}=IMHJi~4~r~<(}=IOHJi~4}Y~=(}=INH(Q+PI4H(Q+HI/H)P*(IL+hH6}MJ*}zi+}GJJQ+~4}YiJ,H+}VI-*hHDj)H*}YJ=}Vx5(*hHSQ+(J*H=}Vj(z,}Ri~4}a~=(-HQQ+(J*H=}Vx5)i~4}]~=(3HJ}=Q+(H*}VH-}VI-4)3j(I-3H6j)}PH6}VI6H,H@}VJ*j(z,h+hH*}MI,H*j)}PH*}VI*H0H2j)H,}YJ.H=H,}zi+}GQ+~4~rhH5}V}W}WJ,}V}Wx,}QH>HOQ+(}VHAHNQ+(}VHTQ+(H9}V}W}WI1H8H,j}R}XJ,}VI:H,H3}VJ,HSQ+(}VH/}Vj(z,hHM~y(,HJEH:~y:HF~y5()*+,-.//.-,+*)(JH~yvHM~y(,(JG~y~M)HH~yyHE~yvHM~y(,8JEHH~yvHG~y~M)HH~yyHE~yv~yxJFHFHF~y576543210((((((((~yx~yE(H/}VH1}WI13H.j(HQQ+(H,}VH4}Vj(z,}QHUH:H<}[}zi*}Gi~t+}D}=Y((H<}YHM~y(,XJGH:~y:HG~y5()*+,-.//.-,+*)(JE~yvHM~y(,(~y~M)HE~yyHG~yvJFHFHF~y576543210((((((((~yx~yE(}WH4}VH1}W-H13H,}VxC-H.3H-}WI-H*j(z5(33HLH-}N}z}=ILH6j(z5(3H)HL^*(3H8~y:HF~y5()*+,-.//.-,+*)(IIH(Q+HJ=HB}VJ6j(z,hHRi+}GJJHPi1}G}=i~4~z~<(}=ITj)HC}YI2H;j`}VI4H9j}R}XH8}VI5j)H;}YH?}VI0HJi~4}]~=(}=IMHJi~4}a~=(}=IQHRi/}Di}S}Sh}>IUHRi.}Gi~<}e~=(}=ILHJi~4~r~<(}=IOHJi~4}Y~=(}=INH(Q+PI/H)P*(IV+hH6}MJ*}zJJi.}GJS~y(,~\\}eiJEHI~yvHS~y(,~<}eiJG~y~M)HI~yyHE~yvHS~y(,~L}eiJEHI~yvHG~y~M)HI~yyHE~yv~yxJFHFHF~y576543210((((((((~yx~yE(J,H+}VI-*hHDj)H*}YJ:}Vx5(*hHQQ+(J*H:}Vj(z,}Ri~4}a~=(-HMQ+(J*H:}Vx5)i~4}]~=(3HJi+}G}=Q+(H*}VH-}VI-4)3j(I-3H6j)}PH6}VI6H,H@}VJ*j(z,h+hH*}MI,H*j)}PH*}VI*H0H2j)H,}YJ.H:H,}zi+}GQ+~4~rhH5}V}W}WJ,}V}Wx,}QH>HOQ+(}VHAHNQ+(}VHTQ+(H9}V}W}WI1H8H,j}R}XJ,}VI<H,H3}VJ,HQQ+(}VH=}Vj(z,hHL~y(,HJEH<~y:HF~y5()*+,-.//.-,+*)(JH~yvHL~y(,(JG~y~M)HH~yyHE~yvHL~y(,8JEHH~yvHG~y~M)HH~yyHE~yv~yxJFHFHF~y576543210((((((((~yx~yE(H=}VH1}WI13H.j(HMQ+(H,}VH/}Vj(z,}QHUH<H4}[}zi*}Gi~t+}D}=Y((H4}YHL~y(,XJGH<~y:HG~y5()*+,-.//.-,+*)(JE~yvHL~y(,(~y~M)HE~yyHG~yvJFHFHF~y576543210((((((((~yx~yE(}WH/}VH1}W-H13H,}VxC-H.3H-}WI-H*j(z5(33HVH-}N}z}=IVH6j(z5(3H)HV^*(3H(Q+PJ<HB}VJ6j(z,hHRi+}GJJHPi1}G}=i~4~z~<(}=ITj)HC}YI2H;j`}VI4H9j}R}XH8}VI5j)H;}YH?}VI0HJi~4}]~=(}=IMHJi~4}a~=(}=IQHRi/}Di}S}Sh}>IUHRi.}Gi~<}e~=(}=ILHJi~4~r~<(}=IOHJi~4}Y~=(}=INH)P*(IV+hH6}MJ/}zJSi.}GJJ~y(,~l}eiJEHI~yvHJ~y(,~<}ei~y~M)HI~yyHE~yvJFHFHF~y576543210((((((((~yx~yE(H8H/j`}VJ*}[}zi*}Gi~t+}DHSi/}D}EY(}S}ShH*}Y}WJ,H+}VI-*hHDj)H/}YJ:}Vx5(*hHQQ+(J*H:}Vj(z,}Ri~4}a~=(-HMQ+(J*H:}Vx5)i~4}]~=(3HSi+}G}=Q+(H*}VH-}VI-4)3j(I-3H6j)}PH6}VI6H,H@}VJ*j(z,h+hH*}MI,H*j)}PH*}VI*H0H2j)H,}YJ.H:H,}zi+}GQ+~4~rhH5}V}W}WJ,}V}Wx,}QH>HOQ+(}VHAHNQ+(}VHTQ+(H9}V}W}WI1H8H,j}R}XJ,}VI/H,H3}VJ,HQQ+(}VH=}Vj(z,hHL~y(,HJEH/~y:HF~y5()*+,-.//.-,+*)(JH~yvHL~y(,(JG~y~M)HH~yyHE~yvHL~y(,8JEHH~yvHG~y~M)HH~yyHE~yv~yxJFHFHF~y576543210((((((((~yx~yE(H=}VH1}WI13H.j(HMQ+(H,}VH<}Vj(z,}QHUH/H4}[}zi*}Gi~t+}D}=Y((H4}YHL~y(,XJGH/~y:HG~y5()*+,-.//.-,+*)(JE~yvHL~y(,(~y~M)HE~yyHG~yvJFHFHF~y576543210((((((((~yx~yE(}WH<}VH1}W-H13H,}VxC-H.3H-}WI-H*j(z5(33HVH-}N}z}=IVH6j(z5(3H)HV^*(3H9HB}VJ/j0}[H/j~t~{~{~{7j0HPCJ,}YHPCH7}VJ0j}S}S}S}S}S~\\gj}S}S~x/HPC}VJ*j0}[H*H,}YHPCI,i}Ki0HPCIO*hj~{)j}S}S}S}S}S}S}S}S}RHPCJ2H3H+H@}WJ5}VJ*H/j~z~y~w~s~k~[~;~{}Q}VJ+j1}[H+j/}YHPC}VJ.H0H5}VJ1}WH/j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H+j1}YHPCH*}VJ-}W}Vx,hHOi)}EINHOi)}>IJ4)3H1H2}VI+i,IL+hHKi~T(}=H+HO8QHLi)}>JL5(3HOi)}>IJH.H2}VI+i,IL+hHKi~T(}=H+HJ8QHLi)}>JL5(3HOi)}EINH-H2}VI+i,IL+hHKi~T(}=H+HN8QHLi)}>JL5(3H-H2j}R}XJ+}VI-H+H.}VI.H+H1}VI13HKi~T(}=JLH1HO8QHLH,H7}VH5}VHOi)}G8QHLH.HJ8QHLH-HN8QH(Q+hHKU(.ig}Di+}GQ+~4~rhj}R}X}VJ7x5(HWi1}GH7}MJ7}zJ(i+}G}=Q+~4~zhH/}VJ*x5(j)H7}YI/H7j/}VI2H(i+}GQ+~4~rhI5H)P*(ILHKP*|ITHKP*xIUHKP*tIOHKP*pINHKP*lIJHKP*hIM+hH*j)}PH*}V*h*hHJQ+(HNU((JS~)}[}zi)}D5(HMQ+0HMQ+(}WJ0H5HMQ+8J,j}R}X}V}Vj)H*}MJ+}YH/}Wj)H+j`}VH2}W}Y}W}WJ+HOY((}[}zi)}D5(HMQ+@HSig}DJWi+}GJQQ+~4}Yi}VHUU((i1}GHQ}EQ+~4~zhH,}V}WHMQ+XHQQ+~4~rh}V}WI*H0H+j}R}XJ,}VI0HMQ+HJ+HTQ+(H,}VJ,HQQ+~4}ai}V}Vj(z,hHWi.}GJ(~y(,~\\}eiJEH0~y:HF~y5()*+,-.//.-,+*)(JH~yvH(~y(,~<}eiJG~y~M)HH~yyHE~yvH(~y(,~L}eiJEHH~yvHG~y~M)HH~yyHE~yv~yxJFHFHF~y576543210((((((((~yx~yE(H+}VH*}WI*3HMQ+PJ+HQQ+~4}]iH,}V}Vj(z,}QH+H0HSi`}D~)J+}[}zi*}Gi~t+}DHSi/}D}EY(}S}ShH+}YHWi.}GJ(~y(,~l}eiJGH0~y:HG~y5()*+,-.//.-,+*)(JE~yvH(~y(,~<}ei~y~M)HE~yyHG~yvJFHFHF~y576543210((((((((~yx~yE(}W}VH*}W-H*3H,}Vj(z5)3H)HLi)}=JL^*(3J*j(z5(33HKi~l(}=L(3~</+3}R+}N:}Q*hH*x,h4)3H(P*0J,Q+8H,Q+0}WIEH(P*<I,H(P*4I1H(P*8Q+(IFH(P*,Q+(IG+hj)H*}MJ;}YJCHG}VI=*hj)H;}zH+}>J.~)}YJAHE}Vx5(*hH1U((ig}Di+}GJ-Q+~4}aiJ;HA}Vj(z,}Ri~4}a~=(-H-Q+~4}]iJ;HA}Vx5)i~4}]~=(3H.ig}Di+}G}=Q+(H;}VH=}VI=4)3j(I=3H*j)}PH*}VI*HCHF}VJ;j(z,hH,P*(J-Q+8JHj}R}XH-Q+0H-Q+(}WJI}VIJH,P*0U((J0i/}Di}S}Sh}>I2H0ig}DJ.i+}GJ/i~4}]~=(}=I3H.i.}Gi~<}e~=(}=I.H/i~4}a~=(}=I4H/i~4~r~<(}=I5H/i~4}Y~=(}=I6H/i~4~z~<(}=I/H,P*,Q+(j)H0~)}Y}VIKH0i`}D~)ID+hj)H;}MJ<}YI?H;j)}PH;}VI;*hHKj(z5(HAH<}zi+}GQ+~4~rhHJ}V}WH?}WJ>H,P*4Y((}[}zi)}D5(H-Q+XH5Q+(}VH-Q+@H6Q+(}VH/H,P*8U((i1}G}=Q+(HH}V}W}WI<HIH>j}R}XJ@}VI>H-Q+HJBH,P*<Q+(H@}VJ@H4Q+(}V}Vj(z,hH.~y(,HJ8H>~y:H7~y5()*+,-.//.-,+*)(J7~yvH.~y(,(J9~y~M)H7~yyH8~yvH.~y(,8J8H7~yvH9~y~M)H7~yyH8~yv~yxJ7H7H7~y576543210((((((((~yx~yE(HB}VH<}WI<3H?j(H-Q+PJBH3Q+(H@}V}Vj(z,}QH2H>HD}[}zi*}Gi~t+}D}=Y((HD}YH.~y(,XJ7H>~y:H7~y5()*+,-.//.-,+*)(J8~yvH.~y(,(~y~M)H8~yyH7~yvJ7H7H7~y576543210((((((((~yx~yE(}WHB}VH<}W-H<3H@}VxCI?3H=H?}WI=H;j(z5(33j(HCH=xCH:}WI:H*j(z5(33H(P*(I,H)i~{)}Dm,hH,Q+(H:}VI:3H:j(z,hH)i4}GI-H,P*4I(+hH(i~?-u,hH,H(i)}=J)^*4H,P*0H(i)}G}=H:}M}zJ(i.}GH(H+}>ig}D}EH-}Ec)(H)I(3H:j)}PH:}VJ*I:H*j(z5(333~K.++}N:}Q3}RH(P*(JDH)x,}Ri(-H(P*0JAQ+8HAQ+0}WI9H(P*<IAH(P*4IEH(P*8Q+(I:H(P*,Q+(I;+hj)H)}MJ.}YJ7H;}VI0*hj)H.}zH*}>J@~)}YJ5H9}Vx5(*hHEU((ig}Di+}GJ(Q+~4}aiJ.H5}Vj(z,}Ri~4}a~=(-H(Q+~4}]iJ.H5}Vx5)i~4}]~=(3H@ig}Di+}G}=Q+(H.}VH0}VI04)3j(I03H)j)}PH)}VI)H7H:}VJ.j(z,hHAP*(J(Q+8J<j}R}XH(Q+0H(Q+(}WJ=}VI>HAP*0U((JCi/}Di}S}Sh}>IFHCig}DJ@i+}GJBi~4}]~=(}=IGH@i.}Gi~<}e~=(}=I@HBi~4}a~=(}=IHHBi~4~r~<(}=IIHBi~4}Y~=(}=IJHBi~4~z~<(}=IBHAP*,Q+(j)HC~)}Y}VI?HCi`}D~)I8+hj)H.}MJ/}YI2H.j)}PH.}VI.*hH?j(z5(H5H/}zi+}GQ+~4~rhH>}V}WH2}WJ1HAP*4Y((}[}zi)}D5(H(Q+XHIQ+(}VH(Q+@HJQ+(}VHBHAP*8U((i1}G}=Q+(H<}V}W}WI/H=H1j}R}XJ3}VI1H(Q+HJ6HAP*<Q+(H3}VJ3HHQ+(}V}Vj(z,hH@~y(,HJ,H1~y:H+~y5()*+,-.//.-,+*)(J+~yvH@~y(,(J-~y~M)H+~yyH,~yvH@~y(,8J,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H6}VH/}WI/3H2j(H(Q+PJ6HGQ+(H3}V}Vj(z,}QHFH1H8}[}zi*}Gi~t+}D}=Y((H8}YH@~y(,XJ+H1~y:H+~y5()*+,-.//.-,+*)(J,~yvH@~y(,(~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH6}VH/}W-H/3H3}VxCI23H0H2}WI0H.j(z5(33j(H7H0xCH4}WI4H)j(z5(3H4}N}z3HDP*(}=^*(3~c)*,}Q*}R*hH*x,h4)3H(P*4I0H+~)I-H(P*,Q+(I.+hH.H*}MJ/H-}P}[}zi)}Dm,hH,j)H/}YJ,j(H,H0Q+(}VxC}WI,3H*j)}PH*}VJ*j(z5(33H(P*(I0H)i~{)}Dm,hH0Q+(H,}VI,3H,j(z,hH)i4}GI1H0P*4I(+hH(i~?-u,hH0H(i)}=J)^*4H0P*0H(i)}G}=H,}M}zJ(i.}GH(H+}>ig}D}EH1}Ec)(H)I(3H,j)}PH,}VJ*I,H*j(z5(333}I*,}Q*}RH(P*(J/H)x,}Ri(-H(P*4I0H*~)I,H(P*,Q+(I-+hH-H)}MJ.H,}P}[}zi)}Dm,hH+j)H.}YJ+j(H+H0Q+(}VxC}WI+3H)j)}PH)}VJ)j(z5(3H+}N}z3H/P*(}=^*(3}k.+-}R5}Q,}NK(i~\\(}>J*L(H(Q+XJ/H(H(U(}9J-i)}FJ.i+}G}=Q+(}VJ0j(z,hH(Q+0I1H(Q+(I5H*j(_+PH*j(_+(H*H0}MJ2}zJ,i.}GJ+~y(,~\\}eiJ=H1H5}WJ5~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J<~yvH+~y(,~<}eiJ>~y~M)H<~yyH=~yvH+~y(,~L}eiJ=H<~yvH>~y~M)H<~yyH=~yv~yxJ=H=H<~y576543210((((((((~yxJ=~y}.+8(H*H5H2j`}VJ0}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH0}YH+~y(,~l}eiJ?H<~yvH>~y~M)H<~yyH?~yvJ<H<H<~y576543210((((((((~yx~yE(}WJ0_+@H*H0H=~yE(}W_+HH,i+}GJ+H.i1}G}=Q+~4~zhI0H*H+Q+~4}YiJ1_+0H(H-i+}G}=Q+(J6H+Q+~4~rhH/}VH1H(Q+@}VH0H(Q+8}V}W}W}VI0*hH+Q+~4}aiJ8H(Q+HJ:H6}V}VJ/x,hj(I14)3j}RH2}YI9j(I1+hH/}MI3H/j)}PH/}VI/H3}zi+}GQ+~4}aij}RH3}YH9}X}VH8}VJ;H5}VJ7H7j)}P}Vx,hj)H3}YJ3j(H7xCH0}WI0H1H3}WH;}WI13H/j(z5(33H,i+}GQ+~4}]iJ7H6H(Q+PJ6}V}VJ/j(z,hj}RH2}YI8+hH/}MI2H/j)}PH/}VI/H2}zi+}GQ+~4}]ij}RH2}YH8}X}VH7}VJ9H5}VJ3H3j)}P}Vx,hj)H2}YJ2j(H3xCH0}WI0H2H4}WH9}WI43H/j(z5(33H*H0_+XH*H1_+`H*H4_+hH*H4H6j}R}X}VH1H:j}R}X}V}W_+pH*H)^*xH*H*^*}/H*H*iX}=^*}+H*H*i~D(}=^*|H(H*i~L(}=8~O)3H*i~\\(}=L(3~{*):}RH)U(YJ*i:}>i-H*i9sJ,Ci*}Gi~x/}DI+H)P*@I-H,m,hH*i*}GJ*P*}_}YjI/H*P*~@}XjI03H+P*}o}XjI,H+P*~p}WjI+H)P*0I1H)P*,I2H)U(Xi*}GJ*P*~p}YjI3H*P*~P}YjI4H)U(WI5H)U(VI6H)U(UI7H)U(TI8H)P*<I9H)P*8I:*hH-i}S}S}S}S}Kn,hi(I*4)3H)P*HI;H)P*DI*H)P*PI-H)P*LI)i)I.3H(H0^*\\H(H/^*XH(H1^*LH(H2^*HH(H+^*DH(H,^*@H(H3^*dH(H4^*`H(H9^*TH(H:^*PH(i*^*lH(H8^*(H(H;^*tH(H*^*pH(H-^*<H(H.^*8H(H)^*4H(H.^*0H(H7^*,H(H5i)}Gi~z(}Di~x~n~<(}=i(H6i)}DC^*h3~:)))}RH(P*(I-H(U(,i)o,hH-P*(i~l}x~<(i~m}x~<(8/3H(i*b(,H-P*(H)H*8+H-P*(i~m}x~<(i~n}x~<(8/H-P*(J(i~j}x~<(i~k}x~<(8/H,,}RH,i~L(}?I,i)I*+hH*i)}Dm,hH-P*(i~l}x~<(i~m}x~<(8/3H+J(i~L(}=I+H(H-8~H+i(I*H,i~L(}>J,5(3H-P*(-H(3i~n}x~<(i~o}x~<(8/3}S*)*}RK(i8}>J+L(H(P*(I,H(U(,i)o,hH,P*(i~l}x~<(i~m}x~<(8/3H(i*b(,H,P*(H)i)8+H,P*(i~m}x~<(i~n}x~<(8/H,P*(i~k}x~<(i~l}x~<(8/H+i)b(4H+H,^*0H+i0}=J(i~H~c~<(i)H*P*(8~c+H(i~I~c~<(i)H*P*,8~c+H(i~g}z~<(i)H*P*08~c+H(i~J~c~<(i)H*P*48~c+H(i~K~c~<(i)H*P*88~c+H(i~L~c~<(i)H*P*<8~c+H+U(4,hH+P*0P*(i}t~x~=(i}u~x~=(8/3H+i8}=L(3~M,*.}Q,}RH(H(P*`H*}=^*`*h*hH(P*dJ3m,h4)3i,I1*}Qi0H3}>J2H*H*H2sCJ4i,q,hi(I1j(4)3H)]((3I+H4H1i)}Es,hH)H1}=[((H1i+}G~)}YH+}WI+H1i*}EI13H(H(Q+XH1H4q,}QH)H1}=Y((H1i+}G~)}YH+}W-H+3H3i+}G~)}Y}WJ+_+XH*H2w,hH(H(Q+@H+}XJ,H(Q+0}OJ.H(Q+8J-j5}\\H-H(Q+(}OJ-}XJ/}OJ0H/j9}\\}X_+8H(H0jH}\\_+0H(H.H,j8}\\}XJ,j=}\\H,H-jH}\\}OJ,}X_+@H(H+H,}X_+(4)3H*H3}=I14)3H*H2}>J*i/}DI1H*i}K}DJ*H2s,hH(Q+0I,H(Q+8I+H(Q+@I.H(Q+(I-+hH,H)H2}=Q((J/H.}XJ,}OJ.H+H-}OJ-H+j5}\\}XJ+}OJ0H+j9}\\}XI+H.H,j8}\\}XJ,j=}\\H,H-jH}\\}OJ-}XI.H0jH}\\I,H-H/}XI-H2i0}=J2H*q5(3H(H+_+8H(H._+@H(H,_+0H(H-_+(3i,I**}QH1i,q,hi(I*j(4)3H)H2}=]((3I+H1H*i)}Es,hH)H2}=H*}=[((H*i+}G~)}YH+}WI+H*i*}EI*3H(H*H1q,}QH)H*H2}=}=Y((H*i+}G~)}YH+}W-H+3_+X3H(H1^*d31(H(i(^*(3r(H(P*(i}S}S}S}S}Ko,hH)P*(H(P*,H(P*0H)P*,P*49,(73H)P*(H)P*,H(P*4P*(J(P*(H(P*,8}N3}d)**}R)}QK(iH}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*DH*j}S}S}S}S8_*<H*i<}=i~p}U~>(H+P*(J+P*(H+P*,8}NBH*H*P*DJ+^*8H*H*Q*<J,_+0H)H+^*0H)H,_*(3H(i~(}W~>(^*,H(H)^*(H*iH}=L(3~g)**}R)}QK(iX}>J*L(H)P*(i}S}S}S}S}Kn,hH)P*4I+H*i(^*TH*j}S}S}S}S8_*LH*iL}=i~p}U~>(H+P*(J+P*(H+P*,8}NBH*H*P*TJ+^*HH*H*Q*LJ,_+@H)H+^*0H)H,_*(3H)P*0I+H)i(^*0H)Q*(I,H)j}S}S}S}S8_*(H*H+^*8H*H,_+0i,i48~W+J)m,hi}{~S~>(i)b(((3H)H*P*8^*0H)H*Q+0_*(H(i~(}W~>(^*,H(H)^*(H*iX}=L(3D(H)P*(H(P*(H(P*,H)P*,P*49,(34(H(H)Q*(_+(3;(H(i}c}W~>(^*,H(H)^*(3q)*}RH)P*,I*H)P*(I+i,i08~W+J)m,hi}{~S~>(i)b(((3H)H*^*,H)H+^*(H(i}c}W~>(^*,H(H)^*(3A(H)P*(i}s}W~>(i3H)P*,P*49,(3:(H(i0}GH(i}S~z+}Di0}I}E3,(H(3}V*)/}RK(i8}>J+L(i2I*H(P*(J,I(H,i~d/w,h+hH+i.}=H*}=J-i,}>H(J.H(i}c~J(}AJ(i}c~J(}?}>J/i~{~{+}Di~`(}AJ0i)}GW)}W~{ic((H-i*}>H/H0i~`(}?}>i~{~{+}Di)}GW)}W~{ic((H*i,}>I*H.i~{~(~^,s5(33H(i1s,hH*i*}>J*H+i.}=}=H(H(i~{~{+}Di~`(}AJ(i~`(}?}>i~{~{+}Di)}GW)}W~{ic((3i(H,H(Cm,hH*i)}>J*H+i.}=}=H(i)}GU(}X~{ib((3H)H+i.}=H*}=i2H*}>8DH+i8}=L(3Z))}RH*H+8~W+J,,hH+H)H)H+sCJ),hH,H(H)~x2((3H(H*8~X+3H,36(H),hH(H*8~X+33b))}R*hH)}<i)o5(H)i(H(i}S}S}S}S}KH)}>uCJ*m5(H(,hH*H(8~W+J)m5)3H)73(3*(3}`))+}RH)P*(i}S}S}S}S}Ko,hH(H)P*0^*0H(H)Q*(_*(73*hH)P*0J*i(p5(*}RH*m,hi)I)i(4)3H)P*,I,i)I+i)H*8~W+J)m5)H*,hH)H,H*~x2((3H*3I+H(H*^*0H(H)^*,H(H+^*(73H+8}+(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i88tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i,8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i08tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i48tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i*i*8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i,i<8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3m)*}RK(i8}>J)L(H)i0}=H(H(P*(i)i0i`8tH)P*0J(i}T}S}S}S}Ko,hH)P*4I*H(8}+(3H)i8}=L(3}/))}RK(i8}>J,L(*}RH(m,hi(I(H,i4}=4)3H,H*^*4H(H+}?I(H,i0}=3H(^*(*hH,P*4J(m5(H,P*0m5(H)H(8~X+3H,i8}=L(3~.))*}RK(i8}>J,L(*}RH+i(p,hi)I)i,4)3*}RH)m,hi(I)H,i4}=4)3H,i)^*4H,i0}=3H)^*(*}R*}RH,P*4,hH,P*0J)m,hi)H+8~W+4*3H*H)i)H+8e4)3i)H+8~W+3J-m,hH(i)^*,i)4)3H(H-^*,i(3I)H+I-i03H(}=H-^*(H(H)^*(H,i8}=L(3~c)*+}R)}QK(i8}>J/L(i)I0i,I.*h*hH-~)H+~)}QJ1jH}[}z5(H1}zJ+i}S}S}S}S}KH,}>s5(*}RH)m,hi(I.H/i4}=4)3H/H,^*4H)H-}?I.H/i0}=3H.^*(*h*h*}R*hH/P*4,hH/P*0J)m,hH+5*H,4+3H*H)H,H+8e4*3H+5(H,I.4*3H,H+8~W+3J.5(H(H,^*,4)3H(H.^*,i(I03i0I.4)3i(I+3H(H.}=H+^*(H(H0^*(H/i8}=L(3}y)))}RK(i8}>J.L(*}Ri(H+H*H+}=J*s5(BH.i,}=H)P*(J+H)P*,H*H+i)}GJ+H*H+sCJ*i0i,H-i)nCJ+H*H+sCJ+H,H-8sH.P*,i)n,hH.P*4I*H.P*04)3H.P*0I*H)H+^*(H)H*^*,i}T}S}S}S}K3I+H(H*^*,H(H+^*(H.i8}=L(3j)*}RK(i8}>J-L(H-i0}=H(H)H*H+H,8tH-P*0J(i}T}S}S}S}Ko,hH-P*4I.H(8}+(3H-i8}=L(3}Z))+}RK(i8}>J+L(*hH*H)H*}=J)s,}Ri(-H+i,}=H(P*(J*H(P*,i0H)H*i)}GJ*H)H*sCJ)H)i0uCJ)8rH+P*,i)o5)H+P*4I(H+P*03H(I-8}+(3H+P*0I*H(H)^*(H(H*^*,H+i8}=L(3~/)),}RK(i8}>J.L(*}RH)P*(J-m,hH.i4}=I/i(4)3H.H+^*4H)P*,I0H.i0}=I/H,H-}?3I-H/H-^*(*hH.P*4J-,hH.P*0I/*hH*m,hH/,hH0H-8~X+34)3H0H/H-H*H,}?J,8eJ+m5*3H)H+^*,H)H*^*(3i}T}S}S}S}KI-3H(H,^*,H(H-^*(H.i8}=L(3~J)),}RK(i8}>J,L(H)i,}=I.H*I-+hH.P*(H+}=I+H.i0}=I.H-i)}>J-5(3i(I.*hH+i(p5(*hH+m,hi)I-i(I+4)3i)I.i)H+8~W+J-m5)3H)H*i+}G}=I*H,i(^*4H,H-^*0H,H+^*,+hH,i,}=H)P*(J-H-H)i,}=P*(}=8/H)i0}=J)H*o5(3H(H,P*4^*0H(H,Q*,_*(H,i8}=L(73H.8}+(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i,i,8wH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8}+(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i0i08wH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8}+(3}=)+}RK(i8}>J*L(*hH(H)P*0J+H)P*(q,}RH*i0}=H)H+i)i)8wH*P*0J+i}T}S}S}S}Ko5)H)P*0-H+3^*,H(H)P*,^*(H*i8}=L(73H*P*4I,H+8}+(3}{))*}RH*i*}GI+*}R*h*h*hH),hH*m5+i,H+8~W+J)m5)H)I,H*i)o,}RH+i,}>J,,hH)i~{)H,~x3(3H)H,}=-H,3i}R^*(4*3H*m5*i,H+8~W+J),hH+m5*H)i(H+~x3(4*3i,8}+(3i,8}+(3H*4)3i,I)i(3I,H(H*^*0H(H)^*,H(H,^*(3}6))}Ri)I+*hH*i)}D,hH*i)}IJ*,}Ri)H*8~W+J+m5*H*,hH+H)H*~x2((3H*-i(3I)H(H*^*0H(H+^*,H(H)^*(73H(H)H*8})73i)8}+(3~j*).}RK(i8}>J-L(*h*h*h*h*h*h*hH*i)}D,hH*i)}II+4)3H)U((J+m5)H)I,+hH,i)}=I,*hH+~<i(p,hH+i~{)}Di}S)n,hH.H,W((J+}=I.H+H,}=i*}=I,4*3H,H+i+}Di0}KJ0i-}Gi}S}S}S}S,}DH0i/}G}EiE}I}=H+i)}Ii*}D}=H+i*}Ii*}D}=I,H.mH/}EI/4)3H,H+i~{)}DJ+}=I,H+H.}=I.3H,U((J+5(3i(I+H/H.i8q}D5(H.i)}GJ+i(p5,3H+5)3i)I,i(I+4)3i)H+8~W+J,m5*3H-i(^*0H-H,^*,H-H+^*(H-i}_~w~=(H)H*8}Nm5*i~0~w~=(i~R(H-i7}=i}w~w~=(i}_~x~=(8}S)(38}*(3i)8}+(3H(H-P*0^*0H(H-Q*(_*(H-i8}=L(39(i~d~v~=(iKi~x~v~=(8}P(3=(H(,hi}{~S~>(i)b(((38}*(3o(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(H(ig}DH)i(o8~@)8~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(3~{)*-}Q)}Ri}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i~\\}\\~>(Q+(J(i~T}\\~>(Q+(J)}WI+i~L}\\~>(Q+(J*i~<}\\~>(Q+(}WI,i~D}\\~>(Q+(H*H)j}R}X}V}WH(}WI)i~4}\\~>(Q+(I*i~x}h~>(I-j(I(+hH-H,H(}[}zi~{)}Di+}GQ+~,~QhH)H(}[}zi~{)}Di+}GQ+~,~Qhj)}Y}OH+H(}[}zi~{)}Di+}GQ+~,~Qhj*}Y}OH*H(}[}zi~{)}Di+}GQ+~,~Qhj+}Y}O_((H-i0}=I-H(j0}OJ(j~<(z5(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(73i~`~h~<(8}M(3B(i}{}\\~>(P*(,hi~`~h~<(8}M(3i~x}h~>(3}x0*/}R*}QK(i~\\(}>J+L(H(*}R*h*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+i=^*HH+i}w~/~=(^*Di}_}]~>(U((J,,hH+H,i<}?Q*}s~qh_*LH+i*^*lH+i*^*dH+H+iL}=^*hH+H+iD}=^*`H+iT}=J)i}}}d~<(H+i`}=8}(iAH)8~F)I,4,3H*8}u*J,5+H+i8}=H)i(oH*8}t*H+P*8J0i}U}S}S}S}Kn,hH+P*<I,4,3i}S}S}S}S}KI-*h*h*hH0i~{~{~{~{/}>H0iG}H}Di)}>6**)(3i(I*H+Q*<J2j({5,H2jH}[J3}zJ.i)}GJ,i~z~{~{~{/s5,H+P*<I1*hH,m,hi(I-i*I/4)3i*I*H.I-i*H,8~W+J/m5-3H3j(z,hH2}zI,H/I*H.I)+hH*H,W)(c)(H,i*}=I,H*i*}=I*H)i)}>J)5(33H0H1i*i*8q4)3i}T}S}S}S}KI-3i)i}S)8~W+J)m5)H+i(^*\\H+H)^*XH+i}S)^*TH+iT}=J)i~k}x~<(i~l}x~<(8/H)i~n~c~<(i/8+H)i~m}x~<(i~n}x~<(8/*h*h*h*hH-i~{~{~{~{/}>H-iG}H}Di)}>6*)*(3H+iT}=J)i~u~c~<(i+8+H)i~l}x~<(i~m}x~<(8/H)i~x~c~<(i,8+H)i~m}x~<(i~n}x~<(8/H)i~j}x~<(i~k}x~<(8/H.,hH.i)}GI*i)I)H/I,+hH)i)}Dm,hH+iT}=i~l}x~<(i~m}x~<(8/3H+i0}=H+i`}=H,W)(8}x)H+iT}=H+P*0J)H)H+P*4}=8/i(I)H,i*}=I,H*i*}>J*5(33H+iT}=i~n}x~<(i~o}x~<(8/4*3H+iT}=i}S~d~<(i*8+4)3H+iT}=i}U~d~<(i/8+3H+iT}=i}t~x~=(i}u~x~=(8/H+P*XI,*}RH+P*TJ*i}S}S}S}S}Ko,hH+P*\\4)3*hH,P*(5(H,P*0m5(H,P*,i)8~X+3H,i,8~X+i)I,i(I*i(3I)H-i(v,hH-H/i*i*8q3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+H)^*hH+H,^*dH+H*^*`H+H+i`}=8{H+P*,I,H+P*(4,3i~`~h~<(8}M(3i)8}+(3H*8}+(3H+i`}=H,8~J+i}s}\\~>(H+P*h^*(i}o}\\~>(P*(I)i}k}\\~>(P*(i}k}\\~>(H+Q*`_*(H)i)i)8qH,8}Fi}{}\\~>(i}{}\\~>(P*(i)}=^*(i(I,i(3^*(H(H,^*,H+i~\\(}=L(3N))}RK(i8}>J*L(H*H(H)8}/H*P*(H*P*,H*i8}=L(3}x))*}Ri}{}\\~>(P*(m,hi}RI)i}{}\\~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI**h*hH(i~{~[)u,hi~,}\\~>(H*8~T)i~{)}Di.o5)4*3i~,}\\~>(8~Y)j(z5)i}_}]~>(U((m5(i~,}\\~>(8~8+i~{)}Di+o5)3H*8~S)i~{)}DI)3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H)73i~`~h~<(8}M(3q(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~l}]~>(i~,}\\~>(i)8~W)i}{}\\~>(i}{}\\~>(P*(i)}=^*(i~t}h~>(P*(3g))}Ri}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(8~Y)8~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(3G(i}{}\\~>(P*(,hi~`~h~<(8}M(3H(i(oU(}]}]j3~j>+8}R)}Q)}OK(i~l)}>J.L(H.H*^*}KH.H)^*}GH.H*^*}CH.i@}=H.i~l(}=J)8{H.P*DI;H.P*@I<H.H-^*}KH.H,^*}GH.H-^*}CH.i8}=H)8zH.P*<I4H.P*8I2H)H<H;8}V)H.iX}=i)H.P*}GH.P*}CJ*Ci(H.P*}KH*C8~2*H+i,u,hH+i+}GJ-P*~0~IhI*H-P*~,~IhI13H.j}S}S}S}S8_*}CH.i(^*}KH*i(H1CI5H4i+w,hH2H4i+}Ai@}?}=I/i(I)i)I-i)I0H2I*+hH*S+(~x+i+}DU(}_~JhH*i0}=S+(~x+ig}Di0}G}EH*i8}=S+(~x+ig}Di8}G}EI3H.P*}CH-i)}>n,hK(i8}>J0L(H0i0}=H.i~l(}=J,H,P*(i)i)i+8tH0P*0J,i}T}S}S}S}Ko,hH0P*4BH,8}+(3H0i8}=L(H.P*}GI03H)H0}=J,H3c((H,i*}=H3i8}Ib((H)i+}=I)H.H-^*}KH-i)}=I-H*i@}=J*H/o5(33H1i)H1CI**h*h*h*}R*h*h*h*h*h*hH5i+}>6*(),3H*W((J)i~_~T)}FH*i*}=J-U((i~g(}F}Em5*H)i~a~V)}FH-U((i~p(}F}E5)H4i)o5+H2S+(~x/J>H>j~d/}SJ>j~d/}Q}P}zi~<}We}?I*i+4-3H4i+o5*H*P((i~a~h}X~_.o5*H2S+8J?l((((((((}9I*H?~x+I-H2S+0J?~x*I:H?~9I>H2S+(l((((((((}54,3H*W((J)i~_~>)}FH*i*}=J-U((i~h(}F}E,}RH)i~_~b)}FH-U((i~h(}F}E5*i.-i-3I6H.P*}CI:H.Q*}GI>4,3H4i)n5)3H.P*}CH.P*}Gi)i+8qi(I*H+i,u,hH+i+}GJ)P*~0~IhI-H)P*~,~IhI*3H.iX}=H*i)H*CH-i(H*Ci(H.8~3*4+3H2S+(~x/J>H>j~d/}SJ>j~d/}Q}P}zi~<}We}?I*i*3I6H.P*}CH.P*}Gi)i+8q3H.H-^*}/H.H*^*}+H.H:^*tH.H>_+xH.H6^*pH.i(^*~P)H.j}S}S}S}S8_*~H)H.i*H6i*}>H6i*qCJ+i*}GJ)i}[}[~>(}=P*(J9^*}7H.H)i~p}Z~>(}=P*(J3^*}3H.i*^*}GH.H.i~\\(}=^*}CH.i~H)}=i~T~u~=(i~,}x~<(H.i~l(}=8}N5)H>}zI5*h*h*h*hH+i*}>6+(**)3H.i~D(}=H.i~H)}=8Gm5*4,3H.j~{~{~{~{7H>H>j~{~{~{~{7}-C}zJ+i}cD}A^*~4)H.H+id}AJ)id}C^*~<)H.H+H)id}?}>^*}3H.i)^*}W)H.i)^*}OH.i)^*}GH.H.i~\\(}=^*}S)H.H.i~<)}=^*}KH.H.i~4)}=^*}CH.i~H)}=J+i~T~u~=(i~M~v~=(H.i~l(}=J)8}N5+H*i~<}Weq5)H)H*i~<}We}Ai~d/8~7*H+H.P*}GJ*H.P*}K8:H.P*}CH*i)i)8q5+4)3H>jH}[J>x5(H5H>}zi+}?}=I/H+i+oI+i(I-H5I*+hH.H-i(o^*~8)H.i~l}x~<(i)H-C^*~4)i)I)i(I,H+m,hi*I,H*i*}=U((i)}Gi~z(}Di~x~n~<(}=I)3H.H,^*~@)H.H)^*~<)H.H*U((U(}[~Jh^*~D)H*i)}=U((I)H.i*^*}7H.H)i)}Gi~z(}Di~x~n~<(}=^*}3H.i*^*}_)H.i*^*}W)H.i:^*}OH.i*^*}GH.H.i~<)}=^*}[)H.H.i~\\(}=^*}S)H.H.i~D)}=^*}KH.H.i~4)}=^*}CH.i~H)}=i~T~u~=(i}S}Y~<(H.i~l(}=8}N5+H-i)}>I-H*i+}=J*H/o5(33H.i~H)}=i~n}x~<(i)8:5)H.H.P*~P)J)^*};H.H.Q*~H)_+}3H),hH.H)i)}>^*};3H.Q*hI>H.i*b(~0)H.i*b(}o)H.H9^*}W)H.H3^*}S)H.H9^*}OH.H3^*}KH.H>_*}Ci*I1H3I0H9I*+h*h*hH1i~{)}Di*o,h*hH.U(}c)i)}D5(H.P*}_)J,,hH.P*}k)I=H.P*}g)I7H.P*}[)J+H,}=I8*h+hH+I-H,I/i(I)*h+hH)H-}=U((J+iIq5)*h*hH+i~W(}>6++)+(3H+iJn5*H+iTn5*3H-H)i)}=J)}=H8o5(3H.H/^*}_)H.H-^*}[)H.i)b(}c)H1i)}Dm5,H7H=H-H/8~.*i~{)}Di,n5.4,3H-H)i)}=J,}=I+H/H,}>I,*h*hH)m5(H1i)}Dm5(H7H=H-H)8~.*i~{)}Di,n5)3H-H/}=I8H,m5*4)33H.H,^*}_)H.H+^*}[)H)I/4,3H.i(^*}_)H.H+^*}[)3H.i)b(}c)3H.i*b(}o)3H.P*}C,h*h+hH.i~H)}=H.i~l(}=8~8*H.P*~H)m5)H.P*~\\)H*o5(H.P*~`)I-H.P*~d)I,H.P*~X)H0H*8}})5(3H.P*}S)I/H.*}Ri(H.P*}W)J+i+o5(Bi)H/W((J1i~_~>)}FH/i*}=J)U((i~h(}F}Em5(BH1i~_~b)}FH)U((i~h(}F}Em3J1b(}o)H.H+^*}k)H.H/^*}g)H.i(b(}c)H.H,^*}_)H.H-^*}[)4,3H.i(^*}C3H.U(~0)J7i*n5)H.U(}{)i)}D5)H.P*}w)J)m5)H.P*~,)I8H.P*~()I+H.P*}s)J0H)}=I,+hH0I-H)I/i(I**h+hH*H-}=U((J)iIq5)*h*hH)i~W(}>6++)+(3H)iJn5*H)iTn5*3H-H*i)}=J*}=H,o5(3H.H/^*}w)H.H-^*}s)H.i)b(}{)H7i)}Dm5+H+H8H-H/8~.*i~{)}Di,n5*4+3H-H*i)}=J)}=I0H/H)}>I)*h*hH*m5(H7i)}Dm5(H+H8H-H*8~.*i~{)}Di,n5)3H-H/}=I,H)5)4+33H.H)^*}w)H.H0^*}s)H*I/3H.i~\\(}=J+*}RH.P*};J)m,hi)I)i~l}x~<(4)3i~l}x~<(i)H.P*}7H)}=i)}>U((iHoJ)C3J*H)H*}=8/H+H-H-H/}=8/H.U(}o)I1H.P*}KI0H.P*}OI*4)33H.P*};J)H.P*}3n,hH.i~\\(}=803H.P*}7J+H)}=i~Y(b((H.iX}=H3H9*}R*hH)i)}=J*i*q5(H*H+}=i*}>W((J)i0}GH)i0}I}Ei~{~{+}Di~Y~<(o5(i(4)3H+3H*8~3*H.P*}3H+i)i)8qH6i-q5(H:H5i)i+8q3H.iL}=H.iX}=8.H.P*XH.P*\\i)i)8qH.P*dH.P*hi)i)8qH4,hH2i08~X+3H;,hH<i)8~X+3H.i0}=H.iL}=8{H(H.Q+0_*(H.i~l)}=L(73i}S~v~=(i_H.i~k)}=i~l~u~=(i~4~v~=(8}S)(3T))}RK(i8}>J-L(H-H(H)H*H+H,8}5H-P*(H-P*,H-i8}=L(3}]*).}RK(iX}>J,L(H,H*^*TH,H)^*PH,H*^*Li(I)H,i8}=H,iL}=J*8{H,i@}=H,P*8J-H,P*<J.H+i(o8~1*H*H,P*DJ/H,P*H8}V)*hi(H,P*TH,P*LJ0CJ*i(p5(*}RH*m,hi)I+i(4)3H,P*PI1i)I)i)H*8~W+J+m5)H*,hH+i)H1H0CH*~x2((3H*3I)H,P*@H/i)i)8qH.,hH-i)8~X+3H,H*^*TH,H+^*PH,H)^*LH,i0}=H,iL}=8{H(H,Q+0_*(H,iX}=L(73H)8}+(3P))}RK(i8}>J+L(H+H(H)H*8}7H+P*(H+P*,H+i8}=L(3}v.)0}RK(i}s)}>J+L(H+H*^*}7H+H)^*}3H+H*^*}/H+i8}=H+i~X(}=J)8{H)H+P*8J0H+P*<J18}V)i)I.H+id}=i)H+P*}3H+P*}/J)Ci(H+P*}7H)C8~2*i)i)8~W+J-,hH-i(b((H+H+Q*t_+PH+H+~y(*d~y3+@H+i)^*`H+H-^*\\H+i)^*XH+H1^*}+H+H0^*|H+i}W)}=I/+hH+i~X(}=H+i~P(}=8~8**h*h*hH+P*}/,hH+P*}?I)H+P*};I*H+P*}7I,H+P*}CJ2i+}>6*)*,3i};I*+hH+i@}=J)H*i~D~I~<(}=P*(H*i~H~I~<(}=P*(i(H+8~3*H*i0}=J*5(3H+i}g)}=J,H)8.H+i~X(}=H-H.8}V)H+P*}3I.*h*hi(H+P*}7H+P*}/J/CJ*H+P*}g)H+P*}o)J)}>s,hH,H)H*i)i)8uH+P*}o)I)4)3H*m5)3H*m5(H+P*}k)H)}=i)H.H/CH*~x2((3H+H)H*}=^*}o)H+P*XH-i)i)8qH+P*@H+P*Di)i)8qH+P*LH+P*Pi)i)8qH1,hH0i)8~X+3H+i0}=H+i}g)}=8{H(H+Q+0_*(H+i}s)}=L(73*h*hH)U((i~_(}>6+(,),3H)U()i~h(o5+H)U(*i~g(o5+4*3H)U()i~i(o5*H)U(*i~p(o5*4)3H)U((i~a(o5)H)U()i~r(o5)H)U(*i~](o5)H)U(+i~h(o5)3H+H*^*}c)H+H,^*}_)H+H2^*}[)H+H)^*}W)i(I)i(I*+hH+iX}=J-H/H)i+}G}=J)P*(J,H,H)P*,}=8/H+P*`J,H+P*Xn,hH-803H+P*\\J-H,}=i(b((i)I)H+H,i)}=J.^*`H*i)I*m5(34(3(3i}{~S~>(i)b(((3N))}RK(i8}>J*L(H*H(H)8}9H*P*(H*P*,H*i8}=L(3}5)*}RK(iH}>J*L(H*H)^*DH*H(^*@H*H)^*<H*i0}=H*i<}=8{H*P*0J)H*P*4J+8~6*i~{)}DI(H+,hH)i)8~X+3H*iH}=L(i}RH(H(i*nC37(H(i~X}U~>(H)H*8}N3}U)(K(iH}>J(L(H)H*H+8~W*H)i)b(~H1H)i(^*~@1H(H+^*4H(H*^*0H(H)^*,H)i~T0}=J)i}_~6~<(i)H(i,}=J*8~j*H(i6b(8H(H*^*DH)H(i8}=i)i(i(H(iD}=i~@~;~<(8~k*BH(iH}=L(3P))}RK(i8}>J*L(H*H(P*(^*4H*i4}=H)8~D+H*i8}=L(3:(H(P*(H(P*,i)i)8q3}4)+}RK(i8}>J)L(*}RH(P*(J*m,hi(I*H)i4}=4)3H(P*,I+H)i)^*4H)i0}=3H*^*(*hH)P*4J(m5(H)P*0m5(H+H(8~X+3H)i8}=L(3t)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(H)i,}=P*(i)i)8qH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48q3e)+}RH(P*,I*H(P*0J+,hH*I)+hH)8}AH)i4}=I)H+i)}>J+5(33H(P*(H*i,i48q3h)+}RH(P*,I*H(P*0J+,hH*I)+hH)P*(8}FH)i,}=I)H+i)}>J+5(33H(P*(H*i,i,8q3g)+}RH(P*,I*H(P*0J+,hH*I)+hH)8}KH)i~L(}=I)H+i)}>J+5(33H(P*(H*i0i~L(8q3E(H(P*(i}S}S}S}S}Ko,hH(8}B73H(P*,8}F3n))}RH(P*(H(i,}=P*(i)i)8qH(i4}=8}AH(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8q3H(i,8~X+3h(H(P*}S)H(P*}W)i)i)8qH(P*}_)H(P*}c)i)i)8qH(P*}k)H(P*}o)i*i*8qH(i}w)}=8}C3`(H(P*}c)H(P*}g)i,i08qH(P*}c*H(P*}g*i)i)8qH(P*}o*H(P*}s*i,i,8q3}5))}RH(P*}GH(P*}Ki)i)8qH(P*}S)H(P*}W)i,i08qH(P*(J)i}S}S}S}S}Ko,hH)H(P*,i)i)8q3H(P*`J)i}S}S}S}S}Ko,hH)H(P*di)i)8q33~T))+}RH(P*~L1H(P*~P1i)i)8qH(P*~X1H(P*~\\1i)i)8qH(P*~(1H(P*~,1i)i)8qH(P*~81I*H(P*~<1J+,hH*I)+hH)P*(H)i,}=P*(i)i)8qH)i`}=I)H+i)}>J+5(33H(P*~41H*i0i`8qH(P*}o0H(P*}s0i)i)8qH(P*}{0H(P*~(0i)i)8qH(i~00}=8}DH(8}GH(i~d+}=8}IH(P*~L.H(P*~P.i0i~T)8qH(i~4)}=8}H3J(H(P*\\H(P*`i)i)8qH(P*hH(P*li)i)8q3}m+)5}RK(i8}>J.L(*hH)U(M5(H)P*,I/*hH)P*8J0H)P*0J4s5(H0H)P*4J*q5(H)i<}=J5H)U(@J-}=i)}>U((I2H-i-qI6+hH*H/}=I3*h*h*}RH0H*}>J,i/u,hi(I+i(H,m5)B+hi)H2H+H3}=U((n5*BH,H+i)}=J+o5(3H,I+i(4)3H.i0}=H2H3H,8}U)H.P*4I+H.P*03i)n,hH)H*H+}=i)}=J*^*4H*H-q5*H*H4s5*H6m5)H/H*H-}>J+}=H5H-8}})5*H)P*DI,H)H*^*DH,H/}=I1H+H,}>I+4-3H)H0^*44+3i(H-i,i~L}x~<(8}T)(3H*H0u5(33H)i)b(M*hH)U(Li)n,hH)P*HI*H)P*DI)4)3H)P*HJ*H)P*DJ)n5)3H)H/}=I1H*H)}>I+3H(H+^*,H(H1^*(H.i8}=L(3T))}RK(i8}>J)L(H)H)i7}=~)j}S}S}S}S~L)}W_+(i}`}d~<(H)H(8}P(3~w+)0}RK(i8}>J.L(*}R*hH+i)}Dm,hH*U((J-5)i(4*3H(H*H+i)}IH)P*49,(4)3H)P*4I2+hH*i)}=I,*h*h*h*hH-~<i(p,hH-i~{)}DJ0i}S)n5)H0i~<)o5+H.H)^*,H.H(^*(H.j}s}S}S}S._*0H+H/i+}G}=J*P*(H.H*P*,9*(m5*i)4.3H(H,H-i~{)}DJ*H29,(m,hH*H,}=I*4,3i)4-3H(H*i+}=J,H*W()J*H29,(m,hH*H,}=I*4+3i)4,3H/i)}=I/H,I*4)3i}s}S}S}S.I3H-i)}D,hH*P()I3H*i-}=I,3i(I0*}RH-i*}Dm,hi(I1H,4)3H,W((I1H,i*}=3I*H-i,}D,}RH*W((I0H*i*}=-H*3I,H-i0}D,}RH,W((I/H,i*}=-H,3I*H-i8}D,hH+H1i+}G}=W),I13H.H-iH}D,}RH+H0i+}G}=W),-H03c)6H.H1c)4H.H3^*0H.H)^*,H.H(^*(i)H+H/i+}G}=J,P*(H.H,P*,9*(5*BH/i)}=I/3H*U((J-5(3i(3H.i8}=L(3v))}RK(iH}>J+L(H+H)^*4H+H(^*0H+H+i0}=~)j}S}S}S}S8}W_+@H+H+i4}=~)j}S}S}S}S8}W_+8i}d}[~<(H+i8}=H*8}P(3}4*)}R)}QK(iH}>J+L(H+H)^*8H+H(^*4H+i)c)DH+H*^*@H+H+i4}=^*<K(i8}>J(L(H+i<}=J)Q*(I,H(H)^*4H(H,_*,H(i,}=8~k+(3<(H(P*(,hH(P*,i)8~X+33?(H(P*(i(r,hH(P*,i)8~X+33}.))}RK(iH}>J-L(H-H)^*,H-H(^*(H-H+^*4H-H*^*0H-H-i0}=~)j}S}S}S}S}c)}W_+@H-H-~)j}S}S}S}S}s)}W_+8i~S}c~<(H-i8}=H,8}P(3}d*))}RK(iH}>J,L(*h*h*hH(H*u,hH)H*s5)H(H)u5*H,H(^*0H,H)^*4H,H,i4}=~)j}S}S}S}S8}W_+@H,H,i0}=~)j}S}S}S}S8}W_+8i}~}Z~<(H,i8}=H+8}P(3H,H(^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@H,H,i0}=~)j}S}S}S}S8}W_+8i}r}^~<(H,i8}=H+8}P(3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@4)3H,H)^*0H,H*^*4H,H,i4}=~)j}S}S}S}S8}W_+@3H,H,i0}=~)j}S}S}S}S8}W_+8i~T}^~<(H,i8}=H+8}P(3}v*)-}R*h*h*hH*H*i+}=i}O}DJ,o,hH,H*}>I-i(I,H)i~{)}DI/i)I.+hH*H,}=U((H/n5,H-H,i)}=J,o5(3H-H+i0}>J.s5*4)3H+i0}>I.3H)i~{)}Di}T}U}W0}?I,+hi}S}U}W0H*H-}=J/P*(H,}FJ0}>H0}Ei}S}U}W0H/i,}=P*(H,}FJ/}>H/}E}Di}S}T}U}W}K}Di}S}T}U}W}Ko5)H-i0}=J-H.u5(33*hH+H-n5(H+H-}>I+H*H-}=I*i(I,H)i~{)}DI)+hH)H*H,}=U((o,hH,i)}=J,H+o5)4*33H,H-}=I,i)I.4)3i(I.3H(H,^*,H(H.^*(3~(-*.}R)}Q*hH*m5(H*i/}>J+i(H*H+wCI/H)i+}=i}O}DH)}>I0i(I++h*h*h*hH)H+}=U((J-~<J.i(v,hH0H+}>i+}D5)H+H/w5*+hH)H+}=J,i,}=P*(H,P*(}Ei}S}T}U}W}K}D5+H+i0}=J+H/q5(34*3j}S}S}S}S}cHI1*h*h*h*h*h*h*h*h*hH-U(}w~xii*}>6+()*/3H+i)}=J,H*q5*j(I14.3H+i)}=J,H*q5*j(I14-3H+i)}=J,H*q5*j(I14,3H)H,}=T((i~;}Rr5+4,3H)H,}=T((I,*h*h*hH-i~\\)}>66(************)*3H,i}3}Di}s}Rn5+4,3H,i}r}Rr5+4*3H.iG}=i~{)}Di4w,hH.i}Q}Di}Ao5+H,ihp5*4+3H,ihp5)4*3H)H,}=T((I,*h*h*h*hH-i~l)}>6-)(((*(3H.i7}=i~{)}Di*s5,H,ihp5*4,3H,i~l(}=i~{)}DiXq5)4+3H,i}b}Rr5*3H*H+i*}=J,u,hj(I14*3H)H,}=T((i~;}Rr,hj}S}S}S}S}c~<(I14*3j(I1H+i+}=J,H*w5)H)H,}=T((ihp5*j}S}S}S}S}c~\\(I14)3j(I1H+i*}=J,H*w5(H)H,}=T((i~;}Rt5)j}S}S}S}S}c~<(I13H(H1H+~)}W_*,H(i)^*(73H,i)}=I+4*3H+i)}=I+4)3H*H+u5(+hH)H+}=T((i(p5)H*H+i)}=J+o5(34*3H*H+s5(33H(H*^*0H(H)^*,H(i(^*(3~w+*/}R)}QK(iH}>J*L(*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H*i0}=i~l~j~<(i~C*8=i/i(H(CI/H*P*4I,H*P*8I-+hH-i0H)H/}F}>iF}?i)}Ei~{)}DJ+u5*H+H,}=H)iY}=b((i/H)}>H)H(Ci+}?i~{)}Di~-*}=J+H-w5+H+H,}=H)i~](}=b((H)i~{)}DH)i)}=I)i/q5(3i~4}\\~>(Q+(i~,}\\~>(Q+(}WJ0j(z,h+hH*i~,}\\~>(H0}M}zJ)8~A)H0j)}PH0}VI0iVI+H*U((J.i*o,hH*U()U(~h~nhH.i-}G}EI+3H,H)i/}DJ.i/}FH.H(Ci+}?}=i0H)i+}IH/}F}>iF}?i~z)}D}=H+b(-H0j(z5(33H*P*0I)H*i<}=H,H-8}V)*h*}R*hH*P*<,}QH)i}S}S}S}S}Ko5)H,I)H-I,H*Q*@-H-~)3}z4)3H)H,i)i)8qi(I)i)I,i(3J(i}WHs5(H(m5(i~x}h~>(H,H(~x2((3H)H,i)i)8qi}{}\\~>(i}{}\\~>(P*(i)}=^*(H*iH}=L(H(73i~`~h~<(8}M(3H+H-i~4~m~<(8}O(3H+H-i~D~m~<(8}O(3~T1*3}R+}QK(i~,>}>J*L(*h*}R*h*h*h*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H)8~-*J/5+H)m,hi)I,i}{}\\~>(i}{}\\~>(P*(i)}=^*(i0I.i(I)i0I/4.3H*i(^*}{>H*i}s3}=J-i~,}\\~>(i(8~W)H*i<}=H-i}_3~x2((H*P*}o3J-i,}GI.H-i~{~{~{~{(s5)H.i~t~{~{~{/s5)*}RH.m,hi0I/i(4)3i0I+i0H.8~W+J/m5*H-3I2H-m5*H)i)}>I0H*i<}=I,H/I)H-I++hH*i}s3}=J1i~,}\\~>(H,W)(J.8}n+H)i0}=H1H08~)*_+(H)H.c)(H,i*}=I,H)i8}=I)H+i)}>J+5(3i(I,i}{}\\~>(i}{}\\~>(P*(i)}=^*(H-i,}GI)H-i~{~{~{gs5,i0I,i0H)8~W+J.m5,H/I,H.I+H-I0+hH+H,W)(c)(H+i0}=H,i0}=Q+(_+(H,i8}=I,H+i8}=I+H0i)}>J05(3i(I,H-I04-3i~`~h~<(8}M(3H+8}+(3i)I,i}{}\\~>(i}{}\\~>(P*(i)}=^*(H-i,}GI)i0I.4*3H*i}s3}=H/8~J+i}s}\\~>(H*P*}{3^*(i}o}\\~>(P*(I-i}k}\\~>(P*(i}k}\\~>(H*Q*}s3_*(H-i)i)8qH/8}Fi}{}\\~>(i}{}\\~>(P*(i)}=^*(i(4*3H,8}+(3i)i}S)8~W+J-m5)H*i(^*DH*H-^*@H*i}S)^*<H*i<}=i~j}x~<(i~k}x~<(8/H,m,hH)H.}=I1H*i~03}=I3i)I)H.I-+hH)i)}Dm,hH*i<}=i~l}x~<(i~m}x~<(8/3H*i<}=J+i~j}x~<(i~k}x~<(8/H*i0}=H*i}s3}=H-W)(8}x)H+H*P*0J)H)H*P*4}=8/H+i~l}x~<(i~m}x~<(8/i<I)H-Q+0J6I5H6j~d/}-,h+hH*i}s3}=H)}=J4i,}>H5J7H5j}c~J(}SJ5j}c~J(}Q}P}zJ,i~wP}?i;}IJ+i)}GW)}W~{ic((H4i*}>H+i}o}R}?H,}=i)}GW)}W~{ic((H)i,}>I)H7j~{~(~^,})5(33H5j2}-,hH)i*}>J)H*i}s3}=}=H5}zJ,i~wP}?i;}IJ+i}o}R}?H,}=i)}GW)}W~{ic((H+~)I53H5xH6j(z}Dm,hH)i)}>J)H*i}s3}=}=H5}ziX}Eb((3H*i<}=J+H*i}s3}=H)}=H38/H+i~n}x~<(i~o}x~<(8/i(I)H-i8}=J-H1o5(33H*i<}=i~n}x~<(i~o}x~<(8/H*P*@I)*}RH*P*<J,i}S}S}S}S}Ko,hH*P*D4)3*hH)P*(5(H)P*0m5(H)P*,i)8~X+3H)i,8~X+i)I)i(I,i(3I+H0H.i0i88qH2H/i0i88qH*H+^*}{3H*H)^*}w3H*H,^*}s3H*H*i}s3}=8{H*P*(I+H*P*,3I)H(H+^*(H(H)^*,H*i~,>}=L(73i)8}+(3M))}RK(i8}>J)L(H)H(8}X)H)P*(H)P*,H)i8}=L(3v(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i}j}]~>(U((i}S~\\)H(H(i}S~\\)wC8~J)8~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(3~f)*-}R)}QK(i}s>}>J)L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(*hH(i-s5(H)i(^*}o>H)i}g3}=J*i~,}\\~>(i(8~W)H)i0}=H*i}_3~x2((H)P*}c3J+m,h4)3i.H(H(i.wCI,H)i0}=I(+hj(j)H(W)(J*i.}IJ-~)}Yj(H*i}S}s)qCj(H,H*i4}InCH*H-}Fig}DCH.}WI.H(i*}=I(H+i)}>J+5(33H.8~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(H)i}s>}=L(73i~`~h~<(8}M(3}9)+}RK(i8}>J(L(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(H(i0}=i~,}\\~>(8}l+i}{}\\~>(i}{}\\~>(P*(i)}=^*(H(U(1H(U(0I*H(i8}=L(ig}Di~<(H*C3}n+*+}R)}OK(i8}>J.L(*h*}OH-8}u*J/,hH.i,}=H/8~J+i}s}\\~>(H.P*4^*(i}o}\\~>(P*(I(i}k}\\~>(P*(i}k}\\~>(H.Q*,_*(H(i)i)8qH/8}Fl~{~{~{~{~{~{gk4)3i*I0i*I/H+i)u,hH+U(}s}zhI/3H,i)u,hH,U(}s}zhI03i}{}\\~>(P*(5)i}{}\\~>(i}R^*(H.H(H)i(oH*i(o8}r**}RH.U((J(i1o,hH.U()i0}Gi1H(H(i/nC}E4)3i6H0H/H/i*nCJ(i~{)}Di*n5(BH(i)}FI)i(i}S*H(*}Ri}_}]~>(U((,hi~,}\\~>(H)i)}D8}o*i)}F4)3H.i,}=H)i)}DH-8}t*H.P*,J)i(v,hH)H.P*0i*i*8q3H)i}S}S}S}S}Kn3J-}Ei)}DCi5i4H-Ci3i2H-CH/i*nC}E38~>+i}{}\\~>(i}{}\\~>(P*(i)}=^*(~33H.i8}=L(73i~`~h~<(8}M(3~U0).}RK(i~l+}>J,L(H+i/u,hH+i<}?U(}o~qhI-3*}R*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H,i8}=H)8~M+H,P*<I+H,P*8I)H,i(^*~\\+H,i(b(~`+H,i(^(~a+H,i(b(~e+H,i(b(~S)H,i(c(~Q)H,i}S)}=J/i(i~D(~x3(H,j,_+~t)H,j(_+~l)H,j}S}S}S}S~<(_+~d)H,i(c)~^)H,i(b(~\\)H,j}S}S}S}S8_+~T)H,H-b(~P)H,i(c)~N)H,H,W)~d+c)~L)H,H,Q+~\\+_+~D)H,i(^*}_*H,j}S}S}S}S~<(_*}W*H,H,i}W*}=J-^*}c*H/H)H+i)i}S}W4H*i+}Gi~t~{~{/}D}IH*i+wCH,i}c*}=J*i;8~o)H*H/i(8}i+H,i~p)}=H,i~d)}=H,P*}c*I**hH,U(~s*J1i*n,hH-8}Ei}S}S}S}S}KI+4)3H,i~x*}=H,i}c*}=i,}Ei~_(~x2((i}S}S}S}S}KI+H,P*}[*I)H,P*}W*J-i}S}S}S}S}Kn,hH)I*4)3H,P*}_*I.H,iD}=H,i~x*}=i~_(~x2((H-I+38}C8}Ci(I-i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i}S}S}S}S}Kn5*H,i}S)}=i,}EH,iD}=i~_(~x2((H,H.^*~l)H,H)^*~h)H,H+^*~d)H,H1b(~c)H,H*^*}S)i)i}S)8~W+J*m5)H,i(^*}k*H,H*^*}g*H,i}S)^*}c*H,i}c*}=i~j}x~<(i~k}x~<(8/H.,hH)H.i4}?}=I.i)I*+hH*i)}Dm,hH,i}c*}=i~l}x~<(i~m}x~<(8/3H)P*,I-H)P*0I*H,i}c*}=i~j}x~<(i~k}x~<(8/H*,hH*i4}?I+H-i0}=I*i)I-+hH-i)}Dm,hH,i}c*}=i~l}x~<(i~m}x~<(8/3H,i}c*}=H*i,}>P*(H*P*(8+H*i4}=I*i(I-H+i4}>J+5(33H,i}c*}=i~n}x~<(i~o}x~<(8/i(I*H)i4}=J)H.o5(33H,i~d)}=H,i}c*}=i~n}x~<(i~o}x~<(8/H,P*}g*I**}RH,P*}c*J+i}S}S}S}S}Ko,hH,P*}k*4)3*hH*P*(5(H*P*0m5(H*P*,i)8~X+3H*i,8~X+i)I*i(I+i(3I)8}BH,H)^*}[)H,H*^*}W)H,H+^*}S)H,i0}=H,i}S)}=8{H,P*0I-H,P*44+3i~`~h~<(8}M(3i)8}+(3H,i}S)}=H*8~J+i}s}\\~>(H,P*}[)^*(i}o}\\~>(P*(I)i}k}\\~>(P*(i}k}\\~>(H,Q*}S)_*(H)i)i)8qH*8}Fi(3I*H(H-^*(H(H*^*,H,i~l+}=L(3Q))}RK(i8}>J+L(H+H(H)H*8}^)H+P*(H+P*,H+i8}=L(3~v*),}RK(i~l(}>J,L(H,H*^*PH,H)^*LH,H*^*HH,i0}=H,iH}=8{H,P*0I-H,P*4I.H,i,^*DH,i~`~H~<(^*@H,H.^*<H,H-^*8*}R*h+hH,iH}=J/H,i8}=8~8*H,P*Hm5)H,P*\\i,o5(H,P*XP((J)i~{}T~x/}Di0}KH)i@}Ki~{}T~x/}D}EJ)i~h~>~U}~.sH)i~h~>~U}~.q}>5(H,ih}>H,P*`H,P*d8~0*H,P*hJ)i*n5(3H,H,P*|^*}?H,H,~y(*l~y3*}/H,H)^*}+i(I*H/H,i~T(}=H+i(o8~/*i)I+i(H,P*HJ)i}S}S}S}S}Kn5)BH,P*PI*H,P*LI+H)4)3i)I+i(I*i(3I)H.,hH-i)8~X+3H,H*^*PH,H+^*LH,H)^*HH,H,iH}=8{H(H,Q+(_*(H,i~l(}=L(3Q))}RK(i8}>J+L(H+H(H)H*8}`)H+P*(H+P*,H+i8}=L(3}M)*}RK(iH}>J*L(H*i<}=I+i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(H+i}S~\\)H)H)i}S~\\)wC8~^)J)8~J+H)8}Fi}{}\\~>(i}{}\\~>(P*(i)}=^*(H*i0}=H+8{H(H*Q+0_*(H*iH}=L(3M))}RK(i8}>J)L(H)H(8}b)H)P*(H)P*,H)i8}=L(3}Y+)+}RK(iX}>J,L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H,H*ig}DJ*b(;H,H)ig}DJ)b(:H,iH}=J-H)H*i.H+H+i.wCJ*8}^*H,i0}=i~,}\\~>(H-i(8}_*i)I+*}RH,W)0i)}D,hi(I*i}{}\\~>(i}{}\\~>(P*(i)}=^*(i(4)3H,i6^*TH,i6^*LH,H,i;}=^*PH,H,i:}=^*HH,i<}=i}m}Z~<(H,iH}=J.8})H,P*@I)H,P*DI-H.H,U(:H,U(;H*8}^*H)H-i~,}\\~>(H.8~\\)8~a)I-H,P*<H)i)i)8qi(I*i}{}\\~>(i}{}\\~>(P*(i)}=^*(H.H-8~J+H-8}Fi(H,P*HJ-i}S}S}S}S}Kn5(BH,P*PI*H,P*LI+H-3I)H,H*^*PH,H+^*LH,H)^*HH,H,iH}=8{H(H,Q+(_*(H,iX}=L(73i~`~h~<(8}M(3Q))}RK(i8}>J+L(H+H(H)H*8}d)H+P*(H+P*,H+i8}=L(3}g))*}RK(iH}>J+L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+i0}=H)8~M+H+P*0H+P*4H*i:u,}RH*i<}?U(}[~=i-i(38}h*I)i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i<}=J*H)8~J+H)8}FH+H*8{H(H+Q+(_*(H+iH}=L(73i~`~h~<(8}M(3O))}RK(i8}>J*L(H*H(H)8}f)H*P*(H*P*,H*i8}=L(3}~)))}Ri}{}\\~>(P*(m,hi}{}\\~>(i}R^*(*}Qi}_}]~>(U((i*n,hj(i}S~\\)H(H(i}S~\\)wCJ(8~S)i~{)}Di.n5)BH(i.}IJ)ig}Di+}GQ+~4~rhi~4}\\~>(Q+(i~,}\\~>(Q+(}W}Vi~<}\\~>(Q+(j}R}X}Vj)H)~)}Y}Wj}QH(~)}\\}V4)3j(38~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(73i~`~h~<(8}M(3~2))+}RK(i~l*}>J)L(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(H)i,}=J*i(i}W*~x3(H)i}[*}=J+i~,}\\~>(8~s)H+H*i)i*H(i)nCi(H(C8~t)i)H*H)P*}W*J(i}S*sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~x}h~>(H+H(~x2((3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H)i~l*}=L(H(3~P)(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(*h*hH(i~{~[)u,hi~,}\\~>(i}S~\\)H(H(i}S~\\)wCJ(8~T)i}{}\\~>(i}{}\\~>(P*(i)}=^*(i~{)}Di.n5)4*3*h*hH)m5(i~,}\\~>(8~Y)j(z5(i}_}]~>(U((5)i}{}\\~>(i(^*(i}S~\\)73i}{}\\~>(i(^*(4)3i~,}\\~>(8~8+i}{}\\~>(i}{}\\~>(P*(i)}=^*(i}S~\\)I(i~{)}Di+n5)3i}RI(3H(73i~`~h~<(8}M(3}Z))*}RK(iH}>J+L(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(H+i8}=J,H(ig}DH)ig}Di.H*H*i.wC8}^*H+i0}=i~,}\\~>(H,i(8}_*i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+W)0I(H+W)2H+iH}=L(i}RH(i)}DC3~U]+2}R1}Q+}NK(i~<)}>J+L(*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+iP}=H(8~M+H+P*TI(H*i:u,hH*i<}?U(}[~=iI13H+P*PI2H(i)}>i.s53H1i:}>i~{)}Di~k)w53H+j(_+XH(,hH+iX}=H2H(~x2((3H+U(XI,H+i~\\}\\~>(Q+(J9_+};H+i~T}\\~>(Q+(J8_+}3H+i~L}\\~>(Q+(J:_+}+H+i~D}\\~>(Q+(J;_+xH+i~<}\\~>(Q+(J<_+pH+i~4}\\~>(Q+(J6_+hH+i~,}\\~>(Q+(J7_+`H+i~d}\\~>(Q+(_+}CH+i~l}\\~>(Q+(J=_+}KH+i}c}]~>(P*(^*}k)H+i}g}]~>(W)(c)}o)H+i}i}]~>(U((J*b(}q)H+i}j}]~>(U((b(}r)H+i}[}]~>(Q+(_+}c)H+i~t}\\~>(~y(+(~y3+}S)*h*h*h*h*h*hH,i~](}>J.i~{)}Di0w,hH,i~G(}>60,..)..+*-3H,~)H+Y(Yj0}Y}WH+[)^jX}YH+])Zj8}Y}W}WJ5H(H5H(i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ5j`}[}ziY}>J0H5jX}[}zJ3i~](}>J4}Ei~{)}Di/s59H-i+sH5j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ/H,H3i~{)}Dnn59H-H/}>H/i*}Eo59j}T}U}W}[}c}s~<}S)H.~)}YI9*}Qj)H0i+}Gi`}DH4}EJ-~)j~{)}VJ5}YJ8H=H6H7}WJ:}W}Vx,hH:j}R}XI;j}S*H5}YH8j0}[H*i)}DJ,CJ5H+U(}g)i.o,}Qj}S}S}S}S}S~\\gj}S}S~x/H,C-j(j}S~z+H*Cj}S}S}S}S}S~\\gj}S}S~x/H,C}W3H;}VH5}VJ5j0}YH5j0}[H*i)}DC}W4)3H*i}R}Fi)}Di1}GH-i~{)}Di+}G}=Q+~4~zh3I5H6H7H*i)}DCJ6H5H<}V}Vj(H6H8}VxCH9}VJ5H5j)}P}Vj(z,hH+i`}=i(H5H-8~U)I53H5}Nj)z59H5}MJ6}zI.*hH+U(}g)m,hH+Q+};J5H+Q+hJ7H+Q+`J:H+U(}q)J,C}VJ9x5)H+Q+xH9}MJ9}zJ/i+}GJ*Q+~4}Yi}VH+Q+pH,i1}GH*}=Q+~4~zh}V}WH*Q+~4~rhH5}V}WI5H7H:}Wj)i(i0i`H,CH+Q+}KH8}VxCH-}=J0~)}Yj)H6}Y}Wj}R}X}VH8}WI6H+Q+}+J;j}QH0ig}D~)}\\H:H7H,C}VJ7H*Q+~4}ai}V}Vj(z,hH/i.}GJ0~y(,~\\}eiJ?H6~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J>~yvH0~y(,~<}eiJ@~y~M)H>~yyH?~yvH0~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(H;}VH5}WI53H+Q+}3J:H*Q+~4}]iH7}V}Vj(z,}QH5H6H9j`}VJ5}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH5}YH/i.}GJ*~y(,~l}eiJ>H6~y:H>~y5()*+,-.//.-,+*)(J?~yvH*~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(}WH:}V}W-H53H7}Vj(z5;4)3H+i`}=H.H-8~V)m5:H+U(}q)I,3j~{)j}S}S}S}S}S}S}S}S}RH,i)}DCH8}Vj(z59H-i~{)}Di.}GH.}EJ(H(i}S~<)}EH+Q+}KH8}VxCI*H+U(}g),hH+i}s)}=H+i`}=H*8~9+4;3H*i}SHq5:H+i`}=H*8}m+B4:3H+[)^jX}YH+])Zj8}Y}WH+U(YJ,~)j~{)}Vj0}Y}Wj~J(}WJ5H(H5H(i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ8j`}[}ziY}>J/H8jX}[}zi~](}>J.}Ei~{)}Di/s58j}RI5*hH-H-i+sH8j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*8(93H,i~](}>J-i~{)}Di0q5.j(I5H,iY}>J,i~{)}Di0w57j~{)H,i+}G~)j~t)}V}YI5473H+[)^jX}YH+])Zj8}Y}WH+U(YJ,~)j~{)}Vj0}Y}Wj~N(}WJ5H(H5H(i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ9j`}[}ziY}>J/H9jX}[}zi~](}>J.}Ei~{)}Di/s57j}RI5*hH-H-i+sH9j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*5(83H,i~](}>J-i~{)}Di0q5.j(I5H,iY}>J,i~{)}Di0w54j~{)H,i+}G~)j~t)}V}YI5443H+[)^jX}YH+])Zj8}Y}WH+U(YJ,~)j~{)}Vj0}Y}Wj~M(}WJ5H(H5H(i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ9j`}[}ziY}>J/H9jX}[}zi~](}>J.}Ei~{)}Di/s56j}RI5*hH-H-i+sH9j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*3(73H,i~](}>J-i~{)}Di0q5.j(I5H,iY}>J,i~{)}Di0w52j~{)H,i+}G~)j~t)}V}YI5423H+[)^jX}YH+])Zj8}Y}WH+U(YJ,~)j~{)}Vj0}Y}Wj~G(}WJ5H(H5H(i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ8j`}[}ziY}>J/H8jX}[}zi~](}>J.}Ei~{)}Di/s55j}RI5*hH-H-i+sH8j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*1(63H,i~](}>J-i~{)}Di0q5.j(I5H,iY}>J,i~{)}Di0w50j~{)H,i+}G~)j~t)}V}YI5403H,i~>(n523*h*hH(i+}>6+(5)53H,i~K(o54H+U(YiUo54H+U(ZI*4.3H,i~K(o53H+U(YiUo53H+U(Zi~K(o53H+U([iUo53H+U(\\I*4-3i~`~h~<(8}M(3j}T}U}W}[}c}s~<}S)H-~)}YI5403j}T}U}W}[}c}s~<}S)H-~)}YI54-3j}T}U}W}[}c}s~<}S)H-~)}YI54+3j}T}U}W}[}c}s~<}S)H-~)}YI54)3H+iH}=H+i`}=J,H(i+n8~Q)H+W)Hi)}Dm5-H*i~{)}Di~K(o5-H,H+W)JJ*8~T)i~{)}Di.n5-H+i}s)}=H,H*8}p+4.3H5H/i+}Gi`}DH.}EJ,i~{)}DJ-i+}GQ+~4~rhJ;H6H7H*i)}DCJ5H9}V}Vj(j)H,~)}YJ7H5}VxC}VJ5H5j)}P}Vj(z,hH+i`}=i-H5H,8~U)I53H5}Nj)z5,H5}MJ5}zI*H+U(}g)m,hH+Q+};J9H+Q+hJ8H+Q+`J:H+U(}q)J.C}Vx,hH,i~{)}Di.}GH*}EI*4/3H8H:}Wj}QH5}\\}VH7}WI6H+Q+pH-i+}GJ/H.i1}G}=Q+~4~zh}VH9H;}V}WH+Q+xH/Q+~4}Yi}V}WI5H+Q+}+J9H7j}R}XH:H8H.C}VJ7H/Q+~4}ai}V}Vj(z,hH-i.}GJ.~y(,~\\}eiJ?H6~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J>~yvH.~y(,~<}eiJ@~y~M)H>~yyH?~yvH.~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(H9}VH5}WI53H+Q+}3J8H/Q+~4}]iH7}V}Vj(z,}QH5H6H-i`}D~)J5}[}zi*}Gi~t+}DH-i/}D}EY(}S}ShH5}YH-i.}GJ-~y(,~l}eiJ>H6~y:H>~y5()*+,-.//.-,+*)(J?~yvH-~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(}WH8}V}W-H53H7}Vj(z5-H,i~{)}Di.}GH*}EI*4.3H+i`}=J-H*H,8~V)m5,H,i~{)}Di.}GH*}EI*H+U(}g)m5-H+i}s)}=H-H*8~9+4-3H5H6H7H*i)}DCJ5H:H/i+}Gi`}DH.}EJ*i~{)}Di.}GJ,~y(,~l}eiJ@H6H7}WJ6~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J>~yvH,~y(,~<}eiJ?~y~M)H>~yyH@~yvJ@H@H>~y576543210((((((((~yx~yE(H6H*i`}D~)J6}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH6}Y}WH,~y(,~\\}eiJ@H>~yvH?~y~M)H>~yyH@~yvH,~y(,~L}eiJ@H>~yvH?~y~M)H>~yyH@~yv~yxJ>H>H>~y576543210((((((((~yx~yE(}W}VH8}V}Vj(j)H*~)}YJ7H5}VxC}VJ5H5j)}P}Vj(z,hH+i`}=i,H5H*8~U)I53H5}Nj)z5+H5}MJ5}zI,H+U(}g)m,hH+Q+};J9H+Q+hJ8H+Q+`J:H+U(}q)J.C}VJ;x,hH*i~{)}Di.}GH,}EI*4.3H8H:}Wj}QH5}\\}VH7}WI6H+Q+xH;}MJ;}zJ/i+}GJ-Q+~4}Yi}VH+Q+pH.i1}GH-}=Q+~4~zh}V}WH-Q+~4~rhH9}V}WI5H+Q+}+J9H7j}R}XH:H8H.C}VJ7H-Q+~4}ai}V}Vj(z,hH/i.}GJ.~y(,~\\}eiJ?H6~y:H>~y5()*+,-.//.-,+*)(J>~yvH.~y(,~<}eiJ@~y~M)H>~yyH?~yvH.~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(H9}VH5}WI53H+Q+}3J8H-Q+~4}]iH7}V}Vj(z,}QH5H6H;j`}VJ5}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH5}YH/i.}GJ-~y(,~l}eiJ>H6~y:H>~y5()*+,-.//.-,+*)(J?~yvH-~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(}WH8}V}W-H53H7}Vj(z5,H*i~{)}Di.}GH,}EI*4-3H+i`}=J-H,H*8~V)m5+H*i~{)}Di.}GH,}EI*H+U(}g)m5,H+i}s)}=H-H*8~9+4,3H5H6H7H*i)}DCJ5H/i+}Gi`}DH.}EJ*i~{)}Di.}GJ,~y(,~l}eiJ>H6H7}WJ6~y:H>~y5()*+,-.//.-,+*)(J?~yvH,~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(H6H*i`}D~)J6}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH6}Y}WH:j}R}X}VH8}V}Vj(j)H*~)}YJ7H5}VxC}VJ5H5j)}P}Vj(z,hH+i`}=i+H5H*8~U)I53H5}Nj)z5*H5}MJ5}zI,H+U(}g)m,hH+Q+};J9H+Q+hJ8H+Q+`J:H+U(}q)J.C}VJ;x,hH*i~{)}Di.}GH,}EI*4-3H8H:}Wj}QH5}\\}VH7}WI6H+Q+xH;}MJ;}zJ/i+}GJ-Q+~4}Yi}VH+Q+pH.i1}GH-}=Q+~4~zh}V}WH-Q+~4~rhH9}V}WI5H+Q+}+J9H7j}R}XH:H8H.C}VJ7H-Q+~4}ai}V}Vj(z,hH/i.}GJ.~y(,~\\}eiJ?H6~y:H>~y5()*+,-.//.-,+*)(J>~yvH.~y(,~<}eiJ@~y~M)H>~yyH?~yvH.~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(H9}VH5}WI53H+Q+}3J8H-Q+~4}]iH7}V}Vj(z,}QH5H6H;j`}VJ5}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH5}YH/i.}GJ-~y(,~l}eiJ>H6~y:H>~y5()*+,-.//.-,+*)(J?~yvH-~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(}WH8}V}W-H53H7}Vj(z5+H*i~{)}Di.}GH,}EI*4,3H+i`}=J-H,H*8~V)m5*H*i~{)}Di.}GH,}EI*H+U(}g)m5+H+i}s)}=H-H*8~9+4+3H+[)^jX}YH+])Zj8}Y}WH+U(YJ,~)j~{)}Vj0}Y}Wj~>(}WJ5H(H5H(i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ9j`}[}ziY}>J/H9jX}[}zi~](}>J.}Ei~{)}Di/s5)j}RI5*h*hH-H-i+sH9j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(+3H,i~](}>J-i~{)}Di0w,hj(I5H,iY}>J,i~{)}Di0w5)j~{)H,i+}G~)j~t)}V}YI54)3j}T}U}W}[}c}s~<}S)H-~)}YI53H5H6H7H*i)}DCJ5H8j}R}XH/i+}Gi`}DH.}EJ*i~{)}Di.}GJ,~y(,~\\}eiJ?H6H7}W~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J>~yvH,~y(,~<}eiJ@~y~M)H>~yyH?~yvH,~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(}VH:}V}Vj(j)H*~)}YJ7H5}VxC}VJ5H5j)}P}Vj(z,hH+i`}=i*H5H*8~U)I53H5}Nj)z5)H5}MJ5}zI,H+U(}g)m,hH+Q+};J9H+Q+hJ8H+Q+`J:H+U(}q)J.C}VJ;x,hH*i~{)}Di.}GH,}EI*4,3H8H:}Wj}QH5}\\}VH7}WI6H+Q+xH;}MJ;}zJ/i+}GJ-Q+~4}Yi}VH+Q+pH.i1}GH-}=Q+~4~zh}V}WH-Q+~4~rhH9}V}WI5H+Q+}+J9H7j}R}XH:H8H.C}VJ7H-Q+~4}ai}V}Vj(z,hH/i.}GJ.~y(,~\\}eiJ?H6~y:H>~y5()*+,-.//.-,+*)(J>~yvH.~y(,~<}eiJ@~y~M)H>~yyH?~yvH.~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(H9}VH5}WI53H+Q+}3J8H-Q+~4}]iH7}V}Vj(z,}QH5H6H;j`}VJ5}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH5}YH/i.}GJ-~y(,~l}eiJ>H6~y:H>~y5()*+,-.//.-,+*)(J?~yvH-~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(}WH8}V}W-H53H7}Vj(z5*H*i~{)}Di.}GH,}EI*4+3H+i`}=J-H,H*8~V)m5)H*i~{)}Di.}GH,}EI*H+U(}g)m5*H+i}s)}=H-H*8~9+4*3H5H6H7H*i)}DCJ5H;H/i+}Gi`}DH.}EJ*i~{)}Di+}GQ+~4}Yi}V}Vj(j)H*~)}YJ7H5}VxC}VJ5H5j)}P}Vj(z,hH+i`}=i)H5H*8~U)I53H5}Nj)z5(H5}MJ5}zI,H+U(}g)m,hH+Q+};J9H+Q+hJ8H+Q+`J:H+U(}q)J.C}VJ;x,hH*i~{)}Di.}GH,}EI*4+3H8H:}Wj}QH5}\\}VH7}WI6H+Q+xH;}MJ;}zJ/i+}GJ-Q+~4}Yi}VH+Q+pH.i1}GH-}=Q+~4~zh}V}WH-Q+~4~rhH9}V}WI5H+Q+}+J9H7j}R}XH:H8H.C}VJ7H-Q+~4}ai}V}Vj(z,hH/i.}GJ.~y(,~\\}eiJ?H6~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J>~yvH.~y(,~<}eiJ@~y~M)H>~yyH?~yvH.~y(,~L}eiJ?H>~yvH@~y~M)H>~yyH?~yv~yxJ>H>H>~y576543210((((((((~yx~yE(H9}VH5}WI53H+Q+}3J8H-Q+~4}]iH7}V}Vj(z,}QH5H6H;j`}VJ5}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH5}YH/i.}GJ-~y(,~l}eiJ>H6~y:H>~y5()*+,-.//.-,+*)(J?~yvH-~y(,~<}ei~y~M)H?~yyH>~yvJ>H>H>~y576543210((((((((~yx~yE(}WH8}V}W-H53H7}Vj(z5)H*i~{)}Di.}GH,}EI*4*3H+i`}=J-H,H*8~V)m5(H*i~{)}Di.}GH,}EI*H+U(}g)m5)H+i}s)}=H-H*8~9+4)3H+i@}=i~,}\\~>(H2H(H1H)i(o8}a*H+W)@i)}D,hH+W)BI*4)3i}RI*H(i}SHs5+H+i}s)}=H2H(8~.+H+i8}=i}i}]~>(U((H+P*}w)J-H+P*}{)8}i*H+P*8J*m5)H+i0}=H*H+P*<J,8}j*H+H,^*pH+H*^*lH+H+Q+0_*tH+i~@(}=I/i(I,i(I*+h*hH/H*i+}G}=J.P*(I**hH(H.P*,J.n,hH*H2H(8}})m5)3H+i~,}\\~>(H*H.H1H)i(o8}a*H+W)(i)}D5)3i)I*H,i)}Di)I,m5)4+33H+W)*4*3H*i~{~{+}DI*4*3i}R3I*H+P*}s)H-i)i)8q3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i~<)}=L(H*3~C))+}RK(i~l(}>J)L(i}{}\\~>(P*(m,hi}RI*i}{}\\~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI+*h*hH(i~{~[)u,hi~,}\\~>(H+8~T)i~{)}Di.o5)4*3i~,}\\~>(8~Y)j(z5)i}_}]~>(U((m5(i~,}\\~>(8~8+i~{)}Di+o5)3H)i0}=J(i~,}\\~>(H+8}n+H(8~Y)j(zI*3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H)i~l(}=L(H*73i~`~h~<(8}M(3g(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(H(i(o8}o*i}{}\\~>(i}{}\\~>(P*(i)}=^*(3}wF*R}R0}QK(i~,.}>J,L(H+i/u,hH+i<}?U(}o~qhI-3*h*h*h*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H,i8}=H)8~M+H,P*<I)H,P*8I+H,i(^*}[,H,i(b(}_,H,i(^(}`,H,i(b(}d,H,i}k)}=J.i(i~D(~x3(H,i(^(~i)H,H-b(~h)H,i(c)~f)H,j,_+}c*H,j(_+}[*H,j}S}S}S}S~<(_+}S*H,i(c)~v)H,i(b(~t)H,j}S}S}S}S8_(~l)H,H,W)}c,c)~d)H,H,Q+}[,_+~\\)H.H+H)i)i}S}W4H*i+}Gi~t~{~{/}D}IH*i+wCH,i~+.}=i-8~o)H,i@}=J)H.i}S)~x2((i}{}\\~>(i}{}\\~>(P*(i)}=^*(H,i}[,}=H)i(8}i+*hH,U(~k,J=i*n,hH,P*}[,8}FH,i(^*}k)4)3H,i}s+}=J+H,i}[,}=J-i~c(~x2((H,H=b(}Z,H,i}k)}=J)H+8~s)H-i(i}W*~x3(H)H-i(8~t)H,i}o)}=J*H-i}W*~x2((H,P*}o+I)H,i)^*}k)H+i)H*H)i}S*sJ*Ci(H)H*C8}V)i)H,P*}w+H,P*}s+J)CI3i(H,P*}{+H)CI>3H,U(}MIF*hH,Q+xJVx,hi,I.i(I*4)3i,I8i,iH8~W+J.m5*H.i*^*,i)I*H.HV}M}zi)}Gi~x~n~<(}=^*(H,i)^*}{+H,H.^*}w+H,i,^*}s+HVj)}PHV}VJVx5(i4I++hH,P*}s+H*n,hH,i}s+}=H*i)i,i08uH,P*}w+I.3H+H.}=J)i*^*(H)i,}>HV}M}zi)}Gi~x~n~<(}=^*(H,H*i)}=J*^*}{+H+i0}=I+HVj)}PHV}VJVj(z5(3H,P*}w+I.H,P*}s+I83i}S}S}S}S}KI4H,U(}NI?H,P*}GI@H,P*}CIAH,U(}LIGH,U(}KIHi)IB*hH,U(}?J9m,h4)3H9i<}?J)P*}k~qhICH)P*}g~qhI:H9i)o,h4)3H,i~\\(}=I2i}MI+H,i}s+}=I-+hi(I)H-H+i~n}z~<(}=U((J/i,u,}RH/H2}=U((-i(3^*(H-i,}=I-H+i)}=J+5(3H,P*~0+IIH,P*~,+IJH,P*~(+IKH,P*}{+ILH,P*}w+IMH,P*}s+INH,i~a(}=I2i}MI+H,i}s+}=I-+hH-H+i~n}z~<(}=U((J/i,u,}RH/H2}=U((-i(3^*(H-i,}=I-H+i)}=J+5(3H,P*~0+IOH,P*~,+IPH,P*~(+IQH,P*}{+IRH,P*}w+ISH,P*}s+ITi(IB*hH,Q+}+JVx,hi,I0i(I44)3i,I4i,iH8~W+J0m5,H0i*^*,i)I1H0HV}M}zi)}Gi~x~n~<(}=^*(H,i)^*}{+H,H0^*}w+H,i,^*}s+HVj)}PHV}VJVx5(i4I++hH,P*}s+H1n,hH,i}s+}=H1i)i,i08uH,P*}w+I03H+H0}=J)i*^*(H)i,}>HV}M}zi)}Gi~x~n~<(}=^*(H,H1i)}=J1^*}{+H+i0}=I+HVj)}PHV}VJVj(z5(3H,P*}w+I0H,P*}s+I43i)I53H,P*}[)J2i~L(}?I-H2i}l~/~b4s,hi(I)4.3H,U(}>IDH,U(}=IEH,P*}W)I+*hH-m,hi,I64)3i,I)H2I;i,H-8~W+J6m5.3H2,hH6I-H2I)+hH,i}s+}=J/H+P*(8UH-H/i~L(~x2((H+i,}=I+H-i~L(}=I-H)i)}>J)5(33H,P*}g)J/i~L(}?I-i(I)H/i}l~/~b4s5+H,P*}c)I+*hH-m,hi,I74)3i,I)H/I<i,H-8~W+J7m5,3H/,hH7I-H/I)+hH,i}s+}=JUH+P*(8UH-HUi~L(~x2((H+i,}=I+H-i~L(}=I-H)i)}>J)5(33H,H>^*~@-H,H3^*~<-H,i)^*}_,H,i~g}z~<(i~f}z~<(HFi)}DCJ+^*}[,H,H=i*oJ)b(~\\-H,i}c,}=H,i@}=i`~x2((H,H/^*~X-H,H7^*~T-H,H<^*~P-H,H2^*~L-H,H6^*~H-H,H;^*~D-H,H?b(~4-H,H@^*~0-H,HA^*~,-H,H*^*~(-H,H.^*}{-H,H8^*}w-H,HC^*}s-H,H:^*}o-H,H1^*}k-H,H0^*}g-H,H4^*}c-H,HD^*}_-H,HE^*}[-H,H9i,n^*}W-H,HO^*}S-H,HP^*~x,H,HQ^*~t,H,HR^*~p,H,HS^*~l,H,HT^*~h,H,HI^*~d,H,HJ^*~`,H,HK^*~\\,H,HL^*~X,H,HM^*~T,H,HN^*~P,H,H5^*~L,H,i*^*~H,H,HGi)}Gi~z(}Di~x~n~<(}=i(HHi)}DCJ5^*~D,i)i}S)8~W+J-m5,H,i(^*}{+H,H-^*}w+H,i}S)^*}s+H,H,i}s+}=J-^*}c.H-i~k}x~<(i~l}x~<(8/H,i)b(}k.H,H,i}c.}=^*}g.H,i}g.}=J-i}V~e~<(i-H)8~d+H3,hH-i}[~e~<(i+H3H>8~a+3H,P*}g.I)H,U(}k.i)o,hH)P*(i~l}x~<(i~m}x~<(8/3H,i*b(}k.H)P*(i}^~e~<(i-8+H)P*(i~m}x~<(i~n}x~<(8/H)P*(i~k}x~<(i~l}x~<(8/H,i*b(}s.H,H)^*}o.H)P*(i~A~d~<(i.8+H)P*(i~m}x~<(i~n}x~<(8/H,Q+}k,IZH,Q+}c,H)P*(J-i~k}x~<(i~l}x~<(8/HZ}WJVj(z,}RH,Q+~4,JWH,Q+~,,JX}XI[HWHX}VJXH,Q+~<,JY}WI\\H,Q+}{,HWHX}X}WHY}WIXi)I-+hi-i.H\\HV}MJW}[j*}Yj,}VH[HW}[j)}Yj*}V}WJYHXHW}[j)}V}WJ]}zH]j.}-CHYj.yCi+}GP*}_~dhI3H-i)}Dm,hH)P*(i~l}x~<(i~m}x~<(8/3HVj)}PHV}VIVH)P*(HW}zi)}Gi~x~n~<(}=i*8+H)P*(i~m}x~<(i~n}x~<(8/H)P*(i~k}x~<(i~l}x~<(8/H,i)b(}{.H,H)^*}w.H,i}w.}=J-i~8~d~<(i-i~f}z~<(i~g}z~<(HZHW}[j)}VxCi)8~b+H-i~=~d~<(i,H3i)8~b+H,U(}{.,hH,P*}w.P*(i}t~x~=(i}u~x~=(8/3i(I-HVj(z5(3H)P*(-H-3i}t~x~=(i}u~x~=(8/H,i}o.}=i~G~d~<(i,H+i)8~b+H,P*}o.I)H,U(}s.i)o,hH)P*(i~l}x~<(i~m}x~<(8/3H,i*b(}s.H)P*(i~K~d~<(i08+H)P*(i~m}x~<(i~n}x~<(8/H)P*(J-i~j}x~<(i~k}x~<(8/H*,hH.H*i+}G}=I3i)I+H.I*+hH+i)}Dm,hH-i~l}x~<(i~m}x~<(8/3H)P*(H*P*(H*i,}=P*(8+i(I+H*i0}=J*H3o5(33H-i~n}x~<(i~o}x~<(8/H,i}o.}=J)i~S~d~<(i1H5i*8~a+H)i~\\~d~<(i5HA8~c+H)i~i~d~<(i6H@8~c+H)i~w~d~<(i0H?8~d+H:,hH)i~M~c~<(i/H:HC8~a+3H,P*}o.I)*hHB5(H,U(}s.i)o,hH)P*(i~l}x~<(i~m}x~<(8/3H,i*b(}s.H)P*(i~T~c~<(i/8+H)P*(i~m}x~<(i~n}x~<(8/H)P*(i~k}x~<(i~l}x~<(8/H,i)b(}{.H,H)^*}w.H,i}w.}=J*i~f}z~<(H,i~P,}=8WH*i~g}z~<(H,i~h,}=8WH,U(}{.m5(H,P*}w.P*(i}t~x~=(i}u~x~=(8/3H4i}S}S}S}S}Ko,hH,U(}s.i)o,hH)P*(i~l}x~<(i~m}x~<(8/3H,i*b(}s.H)P*(i~[~c~<(i08+H)P*(i~m}x~<(i~n}x~<(8/H)P*(J-i~j}x~<(i~k}x~<(8/H1,hH0H1i+}G}=I1i)I+H0I*+hH+i)}Dm,hH-i~l}x~<(i~m}x~<(8/3H)P*(H*P*(H*i,}=P*(8+i(I+H*i0}=J*H1o5(33H-i~n}x~<(i~o}x~<(8/3*h*hH9i,n,hH,U(}s.i)o,hH)P*(i~l}x~<(i~m}x~<(8/3H)P*(i~c~c~<(i38+H)P*(i~m}x~<(i~n}x~<(8/H)P*(i~k}x~<(i~l}x~<(8/H,i)b(}{.H,H)^*}w.H,i}w.}=J*i~f}z~<(i)HE8~c+H*i~g}z~<(i)HD8~c+H,U(}{.m5)H,P*}w.P*(i}t~x~=(i}u~x~=(8/4)3H,U(}s.m5)3H)P*(i}t~x~=(i}u~x~=(8/3H,i}g.}=J)i}c~e~<(i.H6H28VH)i}i~e~<(i/H7H/8VH,U(}k.,hH,P*}g.P*(i}t~x~=(i}u~x~=(8/3H,P*}w+I**}RH,P*}s+J+i}S}S}S}S}Ko,hH,P*}{+4)3*hH*P*(5(H*P*0m5(H*P*,i)8~X+3H*i,8~X+i)I*i(I+i(3I-H8H.i,i08qH4i}S}S}S}S}Ko,hH4H0i,i08q3H;H6i,i~L(8qH<H7i,i~L(8qH,i}S)}=8}CH,i}_)}=8}CH,H-^*}s)H,H*^*}o)H,H+^*}k)H,i0}=H,i}k)}=8{H(H,Q+0_*(H,i~,.}=L(73i~`~h~<(8}M(3i,8}+(3i,8}+(3H)8}+(3i)8}+(3H)8}+(3Q))}RK(i8}>J+L(H+H(H)H*8}o)H+P*(H+P*,H+i8}=L(3^))}Qi}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(8~Y)i}{}\\~>(i(^*(j(z3d))}Ri}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(8}p*i}{}\\~>(i}{}\\~>(P*(i)}=^*(3_))}Ri}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(8}s*i}{}\\~>(i}{}\\~>(P*(i)}=^*(3_))}Ri}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(8}q*i}{}\\~>(i}{}\\~>(P*(i)}=^*(3}>)*}Ri}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i}{}\\~>(H(ig}DJ(H)ig}DJ)o,}Ri~,}\\~>(H)i.}GH(}Ei}S}S)}E8~T)i~{)}Di.oI*i}{}\\~>(P*(i)}=-i(3^*(H*73i~`~h~<(8}M(3,(i)3}H))}Ri}{}\\~>(P*(m,hi}{}\\~>(i}R^*(*hi~,}\\~>(8~Y)j(z5(i~,}\\~>(8~K)5(i}_}]~>(U((m,hi)I(4)3i~,}\\~>(8~8+i~{)}Di+nI(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H(73i~`~h~<(8}M(3~N))+}R*}RH*i~{~{+}DJ+i~d/w,hH)H*H+i}c~J(}AJ,i}c~J(}?}>i~{~{+}DJ+i~wP}?i;}IJ-i)}GW)}W~{ic()H)H-i}o}R}?H+}=i)}GW)}W~{ic(+i)4)3H*I,i-H+i2q5(BH)H*i~{~{+}DJ+i~wP}?i;}IJ,i}o}R}?H+}=i)}GW)}W~{ic(+i+3I+i(H*i~{~{+}DH,i~{~{+}DCm,hH)H+i)}>J+}=H,iX}Eb((3H(i-H+}>^*,H(H)H+}=^*(3~O)).}Ri2I+H*J,i~d/w,h+hH)H+}=J-i,}>H,J.H,i}c~J(}AJ,i}c~J(}?}>J/i~wP}?i;}IJ0i)}GW)}W~{ic((H-i*}>H0i}o}R}?H/}=i)}GW)}W~{ic((H+i,}>I+H.i~{~(~^,s5(33H,i1s,hH)H+i*}>J+}=H,H,i~wP}?i;}IJ,i}o}R}?}=i)}GW)}W~{ic((3i(H*H,Cm,hH)H+i)}>J+}=H,iX}Eb((3H(i2H+}>^*,H(H)H+}=^*(3q(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~l}]~>(i~,}\\~>(i(8~W)i}{}\\~>(i}{}\\~>(P*(i)}=^*(i~t}h~>(P*(3~Y**/}Q+}Ri}{}\\~>(P*(,hi~`~h~<(8}M(3i~,}\\~>(i~,}]~>(Q+(J+_+(i~4}\\~>(i~4}]~>(Q+(J,_+(i~\\}\\~>(i}{}]~>(Q+(J)i}k}]~>(Q+(J(}V_+(i~l}\\~>(i~D}]~>(Y((j8jPi~E}]~>(U((J0C}Y_+(i~L}\\~>(H)i}s}]~>(Q+(J-}WJ*H(j}R}XJ.}V_+(i~T}\\~>(H)H.}VH(H-}V}W_+(i~D}\\~>(H(H*j}R}X}V_+(i~d}\\~>(i~B}]~>(W)(J/i0}I~)j`}YH/i~{)}D~)}W_+(i~<}\\~>(H+H,}WH(H*}Wj}R}X}V_+(i~@}]~>(W)(I/i~F}]~>(U((I1i}c}]~>(i~<}]~>(P*(^*(i}j}]~>(H1i(ob((i}i}]~>(H0i(ob((i}g}]~>(H/c)(i}[}]~>(i~d}]~>(Q+(_+(i~t}\\~>(i~T}]~>(~y(+(~y3+(3~B0+.}R4}Q*}NK(iX}>J*L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(*h*hi~,}\\~>(i}S~\\)H(H(i}S~\\)wCJ+8~T)i~{)}DJ,i.o,hi}_}]~>(U((,hH*i~,}\\~>(H+8~9+4*3i}g}]~>(W)(I-i~l}\\~>(Q+(I7i~d}\\~>(Q+(I5*hH(i}SHw,hi~,}\\~>(H+8}m+i~{)}DI(4)3i.I(i(I)i~<}\\~>(Q+(J8j)H+~)}YJ6}VI2H+ig}D~)I9*h*hj)H+i.}I~)J3}YJ1i}i}]~>(U((J.i)}FJ/i)}Di+}GQ+~,}\\j}Vj(z,hi-i.i~T}\\~>(Q+(J0i~L}\\~>(Q+(J4}VJ:i~\\}\\~>(Q+(J;}WH3}[j*}Yj,}VH0H4}XH3}[j)}Yj*}V}WJ4i~D}\\~>(Q+(H0H:}X}WH;}WH3}[j)}V}WJ0}zH0j.}-CH4j.yCI(H2j(z5*H(i.n5)4*3H2j(z5)3i~{~{+H-i)}=J(H(i~{~{+wCI)i.I(3i}g}]~>(H)c)(i}i}]~>(H/i)}Db((i}c}]~>(i}c}]~>(P*(i)}=J)i}RH)C^*(i~,}\\~>(i~,}\\~>(Q+(J0H1j}R}XJ4}VH0H1H6}WJ2}XH.i)}DJ)C_+(i~4}\\~>(i~4}\\~>(Q+(J0H2}XH0H4}VH)C_+(i~\\}\\~>(H2j}R}XJ0i~\\}\\~>(Q+(}VH1j(H,i-nJ.C}W_+(i~l}\\~>(j(j}S*H3}YH1j0}[H)CH6j0}[j}S*H9}YH)C}VH,C_+(i~<}\\~>(i~D}\\~>(H8~y:~y}*+()H0~y:J<~yvH,i-}GJ,~y(,}s~ihH1~y:J=~yv~yx~y3+(i~L}\\~>(i~L}\\~>(~y(+(H<~yvH,~y(,~,~ihH=~yv~yx~y3+(i~d}\\~>(H5j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H.CH2}Wj}R}X}V_+(3H*H(b(BH*H-c)@H*H7_+0H*H5_+(H*j(_+84)3*hH(i~{~[)u,hi}RI(i~,}\\~>(H+8~T)i~{)}Di.o5)4+3i}RI(H)m5*i~,}\\~>(8~Y)j(z5*i}_}]~>(U((m5(i~,}\\~>(8~8+i~{)}Di+o5*3H*i~,}\\~>(H+8}p+3H*U(BI)H*W)@I-H*Q+0I1H*H*Q+(J3jX}[}zi}S~z+}DH3}zi~{)}D}Ec)Ni(I(H*iT}=I,+hH,H*iN}=H(}=U((^*(H*iP}=I,H(i)}=J(i*o5(3i~L}]~>(H*Q+8_+(i~H}]~>(H*P*Pi8}GH-}E^*(i/H)H)i.nCi~{)}Di7}GH1j8}[H1jP}[}W}zi}S*}E};i:}G}EH*P*Ti>}G}EH+}EI(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H*iX}=L(H(73i~`~h~<(8}M(3k)+}R*hH*m5(+hH(U((J,H)U((J-n,hH(i)}=I(H)i)}=I)H*i)}>J*5)4*33H,H-}>I+3H+3~o+*2}R-}QK(i8}>J+L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i}S~\\)H(H(i}S~\\)wCJ)i.}IJ/i/}DI0H)i`}DI-H)ig}DI,H/ig}DI*i}i}]~>(U((H)8~S)i~{)}DJ2i.o,hH-H0}EJ.H.H*H*H,oCH(i~{}r)sCH*H)i}S~\\)}Di}S~<)nC~)jP}YI43i+}GQ+~,}\\jI6i~\\}\\~>(Q+(I3*}Q*h*hH)H/}Fig}DmH(i~{}r)u}D5(*hH)i}S~\\+}Di4}Ii-}>6+()*)3H*H,}Fi0w5(i-i+H0H)i/}DsJ(CH-}EI)i.i*H(CH-}EI*j)I5j(I4j}S}S}S}S}S}S~<(4*3j}S}S}S}S8j(H2i.oCI7j)I5j(4)3H6j(z~)I5H6H3H6}VJ3H3xC}M}zJ*I,j(I4j(3I3H+H,~)j0}YH4}WH*~)j@}YH7}WH5j8}Y}WH5}W}WH)~)j`}YH3}W}W_+(H+I)i(I(+hH+i4}=J.H(}=H)i)}=U((ig}Di~<(H)U((Cb((H)i*}=I)H(i)}=J(i,o5(3i~x}h~>(H.P((^((i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i8}=L(73i~`~h~<(8}M(3B(i}{}\\~>(P*(,hi~`~h~<(8}M(3i~l}]~>(3}\\)))}RK(i8}>J+L(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(H+i0}=H(H)i(oH*i(o8}r*i(i(H+U(1i0}GH+U(0J(i/nJ)CH(i1nJ*Ci6i1H(H)CH*C}E8~>+i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i8}=L(3~^)+*}R)}O)}QK(i8}>J+L(H(*}Q*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H)8~-*I,*}QH*,hH,5+i~,}\\~>(H)8~)*4)3H,5*i~,}\\~>(H)8~,*3~6I-j)4*3i~`~h~<(8}M(3H+i,}=H,8~J+i}s}\\~>(H+P*4^*(i}o}\\~>(P*(I)i}k}\\~>(P*(i}k}\\~>(H+Q*,_*(H)i)i)8qH,8}Fj(3J.f*(H(H-l((((((((H.}zCa+0i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i8}=L(3Q*)}R)}OK(i8}>J*L(H*H(H)8~*)H*P*(H*S+0H*i8}=L(3N(i}{}\\~>(P*(,hi~`~h~<(8}M(3i~,}[~>(i~,}\\~>(i~d(~x2((3~E))*}RK(iH}>J*L(*h*hi}s}[~>(P*(m,hi}s}[~>(i}R^*(i~(}[~>(P*(H)u,hi}s}[~>(i(^*(4*3i}{}[~>(P*(H)i*}G}=J+P*(I)H+i(^*(i}s}[~>(i}s}[~>(P*(i)}=^*(H)m5)H*i<}=H)i)i<8~E+H)8}JH)i08~X+4*3i~D~u~=(8}M(3H*i(^*DH*j}S}S}S}S8_*<3H*i0}=H*i<}=8{H(H*Q+0_*(H*iH}=L(3M))}RK(i8}>J)L(H)H(8~-)H)P*(H)P*,H)i8}=L(3~)*))}RK(ih}=J-L(H-H+^*dH-H*^*`H-H+^*\\H-i8}=H-i\\}=8{H-P*<I*H-P*8I+H-H,i(ob(O*hi}s}[~>(P*(m,hi}s}[~>(i}R^*(H-*}Q*hi~(}[~>(P*(H)s,hi}{}[~>(P*(H)i*}G}=P*(J)5)3i(I)i}s}[~>(i(^*(j)4)3H-H*^*dH-H+^*`H-H-iO}=^*\\H-iP}=H)H-i\\}=i=8~E+i}s}[~>(i}s}[~>(P*(i)}=^*(H-P*PJ)i}S}S}S}S}Kn5*H-Q*T3_*DH-H)^*@H*,hH+i)8~X+3H-i0}=H-i@}=8{H(H-Q+0_*(H-ih}>L(73i~D~u~=(8}M(38~m+(3S))}RK(i8}>J,L(H,H(H)H*H+8~/)H,P*(H,P*,H,i8}=L(3}a**-}R)}OK(i~l)}>J+L(*}O*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+i~,}\\~>(i~d(~x2((i}j}\\~>(U((J*i*n5)H(H)i)}G}=I-H+i~d(}=i~,}[~>(i~c(~x2((H+H*b(~K)H(I*+hH+H+i~d(}=8}j+m,hH*H-n5,+h*hH*i*}=I.H*W)(J*i}T~\\)q5(H.J*H-o5)4.33H+i~L)}=H+H*8}p+H,i)}=I,H.I*4)33H,~44+3i~`~h~<(8}M(38~m+(3l~{~{~{~{~{~{gk3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H),hH(i*8~X+3H+i~l)}=L(3~t3+6}R8}Q*}NK(i~,)}>J+L(*h*h*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+i0}=i~,}\\~>(i~d(~x2((H+i6^*}KH+i~\\~J~<(^*}GH+U(}7J,,hH+H,i<}?Q*}s~qh_*}[)H+i*^*}o)H+i*^*}g)H+H+i}[)}=^*}k)H+H+i~p(}=^*}c)H+i~x(}=J,i}}}d~<(H+i}c)}=8}(iAH,8~F)I.4,3H*i~z~{~{~{)s5*H*i)}=J-i+}GJ,i~t~{~{~{/s5**hH,m,hi0I2i(I-4)3i0I.i0H,8~W+J2m5+3H)H*i)}G}=I7H+i(^*}W)H+H2^*}S)H+H-^*}OH+i0}=8}r+I>H)I,+hH+i0}=8}s+H>}XI9H-H/n,hK(i8}>J.L(H.i0}=H+i~x(}=J-H-P*(i)i0i08tH.P*0J-i}T}S}S}S}Ko,hH.P*4BH-8}+(3H.i8}=L(H+P*}S)I23H2H/i+}G}=H9_+(H+H/i)}=J/^*}W)H,H7n5*+h*hH,i*}=I.H,W)(J,i}S~\\)u5(H.J,H7o5)4,33*}QH,i}SHw,hH+i}c)}=H+i0}=J-H,8}p+H-8}r+4)3i-i.H+Q+XJ@H+Q+PJA}VJ:H+Q+`JB}WJ<H,~)J9}[j*}Yj,}VH@HA}XJ=H9}[j)}Yj*}V}WJ;H+Q+HJEH:H@}X}WHB}WJFH9}[j)}V}WJ:}zH:j.}-CH;j.yCI3H+U(}AI4*hH+U(}7,hH+i}c)}=H+i0}=H,8~9+H,i.}II5H+U(}})I04)3H4i)}FI6H+Q+@JGj)H9jg}VJH}YJC}VI;H+W)}?I8*h*}R*hj)H,i.}IJ5~)J:}YJ9H+Q+0J?H+Q+8JDH4i)}DJ-C}Vj(z,hi-i.H<H:}[j*}Yj,}VH=H:}[j)}Yj*}V}WJ<HFH:}[j)}V}WJ=}zH=j.}-CH<j.yCI0i(I1H;j(z5+H0i.o5+4)3H;x5(i(4)3i~{~{+H8i)}=J0H0i~{~{+wC3I1i.I03H+Q+hI<H+H1c)}?H+H6i)}Db(}AH+H+P*};i)}=J1i}RH1C^*};H+HDH9HC}WJ;}XHDH9j}R}XJ=}VH-C_+8H+H=H?}VH;H?}XH-C_+0H+HBH;j}R}XJ?}VH9j(H3i-nJ1C}W_+`H+j(j}S*H:}YH9j0}[H-CHCj0}[j}S*HH}YH-C}VH3C_+pH+H3i-}GJ6~y(,~,~ihH9~y:JI~yvHA~y:H@~yF)H?~y:JJ~yv~yx~y3+PH+H6~y(,}s~ihHI~yvHG~y:HE~yF)HJ~yv~yx~y3+@H+H<j}S}S}S}S}S}S}S}S}Rj~{)H-Cj(H1CH;}Wj}R}X}V_+h3H0i~{)}DJ-i.o,}QH4i1}Gi}S4}DH-i2}G}EH5i+}G}=Q+~<~@iH>}X-H>3H3i2}Gi(i}S,H4i)}DC}Ei~<~@~=(}=J-H,ig}Di+}G}=Q+(}XH-H5i+}G}=Q+(}X3I>H+P*}OI-H.I,4(3(3i~`~h~<(8}M(3H+P*}S)I.H+P*}OJ,i}S}S}S}S}Kn5)4*3H.8}+(3H+i0}=H.8~J+i}s}\\~>(H+P*8^*(i}o}\\~>(P*(I,i}k}\\~>(P*(i}k}\\~>(H+Q*0_*(H,i)i)8qH.8}Fi}S}S}S}S}KI,3i(I-i}{}\\~>(i}{}\\~>(P*(i)}=^*(H*,hH)i*8~X+3*h*}Ri(H,i}S}S}S}S}Kn5(BH+H.^*4H+H,^*0H+H/^*8H,H/u,hH.I-H/4)3H+H+i0}=H/i0i08wH+P*(J)i}T}S}S}S}Ko5)H+P*4I-H+P*83I)H(H-^*(H(H)^*,H+i~,)}=L(73H+P*,BH)8}+(3O))}RK(i8}>J*L(H*H(H)8~2)H*P*(H*P*,H*i8}=L(3~Y5)/}RK(i~<7}>J.L(H*i,u,hH*U(~@~PhI23H.i~T/}=J*H+H,8~F+H.H.Q*~X/_+0H.H.P*~`/^*8H.j(_*~H/H.i(b(~P/H.i~4~:~<(Q+(_*}S,H.i~<~:~<(~y(+(~y3*}[,H.P*~T/I3H.i~\\.}=i}S~0~<(i~d(~x2((H.i}c)}=i}S~0~<(i~d(~x2((H.i}k,}=J/i}S~0~<(i~d(~x2((H.i}S-}=i}S~0~<(i~d(~x2((H.i~h*}=i(iI~x3(H.~y4((((((((((((((((~y3(GH.i(b(~97H.j}S}[}S}S}S}S~<(_+}{7H.j}S}S}S}[}S}S)_+}s7H.j(_+~T/H.i~\\/}=H.i}S)}=J1i~t(~x2((H.i(^*~D4H.j}S}S}S}S~<(_+~<4H.j)_+~44H.j(_+~,4H.i}S}S}S}S}K^*~t3H.i}S}S}S}S}K^*~<3H.j(_*}W1H.i,^*}S1H.j(_+~t0H.j}S}S}S}SH_+~l0H.j)_+~d0H.j(_+~\\0H.j}S}S}S}S8_+~T0H.i~L4}=J0H/i~L)~x2((H.i(^*~,6H.j}S}S}S}S}S)_+}{6H.i(b(}s6H.i(^*}{2H.j}S}S}S}S~<(_+}s2H.j(_+}k2H.i*b(}c2H.i*b(~L1H.i(^*}c1H.i~(2}=H.i~d*}=J/iM~x2((H.i*b(}S3H.i(^*~47H.i,^*~,3H.j(_+}{3H.j}S}S}S}S8_+}s3H.i(^*}k3H.j(_*~03H.i(c)~83H.i(b(~87H.i*b(}r7H.j(_+~,7H.H.~y((@~y3(}T3H.H.Q(O_(}c3H/H.i~<3}=i}c)~x2((H1H0i~d)~x2((H.i}o,}=H.i}c1}=i~,*~x2((H.i@}=H.i~46}=i~d(~x2((H*8}GH.i~V/}=i(iV~x3(i(I0H)i:u,hH)i<}?U(}[~=iI03H(i(oI(*hH-m,hi(I/H(I44)3i}{}\\~>(P*(m,hH.i@}=i~,}\\~>(i~d(~x2((H(I/4)3i~`~h~<(8}M(3*h*hi}s}[~>(P*(m,hi(I)i}s}[~>(i}R^*(i}{}[~>(P*(I1*hi~(}[~>(P*(J-,hH-i*}GI(H1I*+hH*P*(m,hH)I-4+3H)i)}=I)H*i,}=I*H(i,}>J(5(33i}w}[~>(P*(J)H-n,}RK(i8}>J(L(H(i0}=i}w}[~>(H)i)i,i,8tH(P*0J)i}T}S}S}S}Ko,hH(P*4BH)8}+(3H(i8}=L(i}{}[~>(P*(-H13H-i*}G}=i(^*(i~(}[~>(H-i)}=^*(3i0i~l18~W+J(m5)H(j(_+(H(i0}=H.i~L.}=i~t(~x2((H(i(c)~.)H(H4b(~-)H(i(b(~,)H(j,_+}{)H(j(_+}s)H(j}S}S}S}SH_+}k)H(j)_+}c)H(j(_+}[)H(j}S}S}S}S8_+}S)H(i~0)}=H.i}k,}=i~0*~x2((H(i~d+}=H.i~d*}=i}c)~x2((H(i~t,}=H.i}S)}=i~d)~x2((H(i~\\.}=H.i@}=i~d(~x2((H(i}S}S}S}S,H3H3i}S}S}S}S,wCJ)^*~D/H(j(_+~T/H(i(^*~\\/H(H0b(~a/H(H/b(~`/H(H.Q+0_*~H/H(H.P*8^*~P/H(i~b/}=H.i~T/}=iZ~x2((H(i(^*~\\0H(i(^*~T0H(i(b(~D0H(i)b(~<0H(i(^*~80H(j}S}S}S}S}S)_*~00H(j)_*~(0H(j(_*}w0H(j}S}S}S}S8_*}o0H(H)^*}k0H(i(^*}k1H(i(^*}c1H(i(^*}[1H(i(b(}S1H(H.Q*~x+_*~`0H(H.~y(*}W,~y3*~h0H(H.P*}g,^*~x0H(i(^*~@1H(H)^*~D1H(j}S}S}S}S8_*~(1H(j(_*~01H(j0_*~81H(j}S}S}S}S8_+~L1H(j(_+~T1H(j)_+~\\1H(H2b(~d1H(H2b(~I1H(i(b(~H1H(H.Q(~I/_(}t1H(H.Q*~D/_*}o1H-i~(}[~>(P*(J)w5*i}{}[~>(P*(H-i*}G}=J*P*(J),hH)8}JH)i08~X+3H*H(^*(i}s}[~>(i}s}[~>(P*(i)}=^*(H,,hH+i,8~X+3H.i~<7}=L(H-73i~D~u~=(8}M(3i}{~S~>(i)b(((3H-H)i~H~P~<(8}O(3~66+7}R*}Q*}OK(i~l(}>J*L(H*j}S}S}S}S}S)_*LH*i(^*T*}R*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H*i@}=H)8~M+*h*hH*P*DJ-i}SHu,hi0I+H-m5*i(H-}>I,H*P*@J.I)*h*h*h*h+h*hH)U((J1i1}>J+i?ui(i)H+}Gi}n}S}S,}DCm,hi(I+i(H,}>I/H,i)}=I,H-H.}=i)}>I-+hH+H-}=U((i1}>J.i?s5,i)H.}Gi}n}S}S,}Dm5,H+H,nH+i)}>I+m5(34)3H)i)}=I)H,i)}=J,5)33i(I,4)3H+H/}=J7i)o5*i(I,H1iUo5)3i0I+4,3i0I+H1ign5+3H*i(^*`H*j}S}S}S}S}S)_*Xi0I3H)I+H7I.+h*}R*h*h*hH.m,hi)I1i(I.H+I-i(I,i(I04)3i(I,*h*h+hH+H,}=U((J1ibn5)H.H,i)}=J,o5(3H+I-H.I,4)3H+H,i)}=J/}=I-H.H/}>I.3H1iboI1i(I0H,m,hi(I,4)3H+U((iRn,hi)I/H*i~\\(}=H+i)}=H,i)}>8~_*i}S}g~g~X+I0H*P*};J4i}S}g~g~X+n52H*Q+}3I9i(I5H-4,3H,i4w5)3i(I24)3i(I2H+i(H+H,i4}>J4}=J/Q((j~`~>~a}V}U~*}l~5H}XH/i0}=]((j~i~Z~U}~.}X}WxCI0H,i4n,hi4I,i(I44)3H+i(H+H,i5}>J5}=J/Q((j~`~>~a}n}Z}W~X~.~n(}XH/i-}=Q((j~l~F~E}V~N~i}n~7~a(}X}WxCI23H0H2H0CJ2,hH*i8}=H2H4H5H0C8~a*H*P*8i)}Dm5/H*]*<j}S}v-}QI9i)I2i(I/i}S}g~g~X+I0i(I4i)I5H-4)3H*i~\\(}=H+H,iW8~`*H*P*}3J/,}RH*i0}=H/H*P*}78~a*H*P*0i)o5/H*P*4J2m5/H*P*};I+H*P*}?I,i)-i(3I5H*id}=H+H,iS8~`**hH*P*dJ/m,hi}S}g~g~X+I04)3H*P*hI,H*i~\\(}=H*P*lH*P*p8~_*H*P*};J0i}S}g~g~X+n5/H*Q+}3I:H/I+3H*i~\\(}=H+H,8~_*H*P*};J4i}S}g~g~X+n5.H*Q+}3I9i(I/H-3I+H*P*XH6n,hK(i8}>J,L(H,i0}=H*iX}=J-H-P*(i)i0iX8tH,P*0J-i}T}S}S}S}Ko,hH,P*4BH-8}+(3H,i8}=L(H*P*\\I33H3H6iX}?}=J-H/b(PH-H0^*HH-H:_+@H-H4^*8H-H9_+0H-H2^*,H-H5^*(H*H6i)}=J6^*`H1m5(3H*P*\\I.i0I+i(I,H*P*XJ-i}S}S}S}S}K}>6**-)38~I)i}_}|~<(i?8~H)I.4,3*hH6m5(H.H6iX}?}=I1H.I)+hH)P*(J7i*n5)H)i8}=P*(I/H)i0}=Q+(I:H)i,}=P*(~4I<H)iP}=U((I,l((((((~l~;I;H)iH}=P*(J+i}S}g~g~X+o,hH+i~<}We}A~)H)i@}=Q+(j~d/}Q}O~6l(((((h}bh}vI;3H*P*LH*P*TJ+}>i+u,hH*iL}=H+i,i0i08uH*P*TI+3H*P*PH+i+}G}=J3H,i)}D~4a+@H3H;a+8H3H/i~<}We}A~)H:j~d/}Q}O~6l(((((h}bh}va+0H3H<l((((((~l~;H7i)}DCa+(H*H+i,}=^*TH)iX}=J)H1o5(33H-I,H.I+3H,H+i0iX8qi}{}\\~>(i}{}\\~>(P*(i)}=^*(i(H*P*LJ)i}S}S}S}S}Kn5+BH*H*Q*P_*}7H*H)^*}3H*H*i~\\(}=8zH*P*(I8H*P*,4+3i~`~h~<(8}M(3H*i_^*xH*i}v}|~<(^*tH*id}=J+H)H78~,+H*i*^*}?H*i+^*}7H*H*i~H(}=^*};H*H+^*}3H*i~P(}=J)i~2}c~<(H*i~\\(}=8})H*P*dH*P*hi)i)8qiCH)8~F)I.H*P*XH*P*\\i0iX8q3H*i~\\(}=H.8~J+i}s}\\~>(H*P*};^*(i}o}\\~>(P*(I+i}k}\\~>(P*(i}k}\\~>(H*Q*}3_*(H+i)i)8qH.8}Fi}{}\\~>(i}{}\\~>(P*(i)}=^*(H*P*LH*P*Pi0i08qi(3I)H(H8^*(H(H)^*,H*i~l(}=L(3M))}RK(i8}>J)L(H)H(8~5)H)P*(H)P*,H)i8}=L(3~C3*;}R1}QK(i}s*}>J-L(H-H,^*XH-H+^*TH-H,^*PH-i8}=H-iP}=J+8{H+H)H*H-P*8J;H-P*<J<8}`+*h*h*h*h*hi}{}\\~>(P*(m,hH-P*dI1H-P*`I6H-P*\\I=H-P*XI2H-P*TI7H-P*PI>H-i~t}\\~>(Q+(_+~T)H-i}S}]~>(~y(+(~y3+~\\)i}g}]~>(W)(I+i}i}]~>(U((I,i}j}]~>(U((I/i}c}]~>(P*(I0i~l}\\~>(Q+(I@i~d}\\~>(Q+(IAi~\\}\\~>(Q+(IBi~T}\\~>(Q+(ICi~L}\\~>(Q+(IDi~D}\\~>(Q+(IEi~<}\\~>(Q+(IFi~4}\\~>(Q+(IGH-i~,}\\~>(Q+(JH_+PH-HG_+XH-HF_+`H-HE_+hH-HD_+pH-HC_+xH-HB_+}+H-HA_+}3H-H@_+};H-H0^*}[)H-HH_+}c)H-HG_+}k)H-HF_+}s)H-HE_+}{)H-HD_+~,)H-HC_+~4)H-HB_+~<)H-HA_+~D)H-H@_+~L)H-H0^*~l)H-i(^*}[*H-j}S}S}S}S}S)_+}S*H-i(b(~t)H-H/b(~s)H-H,b(~r)H-H+c)~p)H-H/b(}b)H-H,b(}a)H-H+c)}_)H-i}[}]~>(Q+(_+}S)H-i~t}\\~>(~y(+(~y3+}CH2i)}GJ5H1i*}IJ3}=i+}=J,i*}GI/H,i~{~{~{~{+s5)H/i~x~{~{~{/s5)i,I.i,H/8~W+J+m5)H+H1~)jH}Y_*(H-H+^*}k*H-H,^*}g*i*I.H-i*^*}o*H2m5,H-i~l(}=I8H-i~T)}=I9H5H7}=I?i(I,H7I/+hH/W)(I4H,i)}=I:H-P*}g*H.n,hH-i}g*}=8kH-P*}k*I+3H+H.i*}G}=H4^*(H-H.i)}=J0^*}o*H,H2n5+*h*}R*hH4i}S~\\)u,hH-i)b(~t)i*I,*h+hH,H5n5)H,H/}=H,i*}=I,W)(J+i}T}S*s5(3H+i}S~\\)q5*3H9H8Q+(_+(H9H8~y(+0~y3+0H-H-Q+P_+}c)H-H-~y(+X~y3+}k)H-H-~y(+h~y3+}{)H-H-~y(+x~y3+~4)H-H-~y(+}3~y3+~D)H-H-Q+}[)_+~l)H-iP}=J+H+H48}k*8}l*4*3H-iP}=H48~Y*H0I.4*3H-iP}=H48}k*3I,H-P*}g*H0n,hH-i}g*}=8k3H-P*}k*J+H0i*}G}=H,^*(H-H.i*}=J.^*}o*3H5i*}>I5H:I,H?H/i*}=J/o5(34+3i~`~h~<(8}M(3H.8}+(3H:H2H2i}s~Q~<(8}T)(3H.m5)H-P*}g*I,H-P*}k*I+3H+H.^*(H,H.}>H3q,hH-i}g*}=H.H3i,i,8uH-P*}o*I.H-P*}k*I+3H1i+}DI,H1i,w,hH.H3}=H+H.i*}G}=I+H6I/+hH+H/P((^*(H/i,}=I/H+i,}=I+H3i)}>J35(3I.3H-H.^*}o**hH,m,hi(I+4)3H1i~x~{~{~{/}DH6}=i)}>I/i(I++hH,H/}=U((H+i0}G}EI+H,i)}>J,5(33H-P*}g*H.n,hH-i}g*}=8k3H-P*}k*H.i*}G}=H+^*(H-H-Q*}g*_+@H-H.i)}=^*HH-P*}S*H-P*}W*i0i~T)8qH=H6i)i)8qH>H7i*i*8qH<,hH;i)8~X+3H*,hH)i*8~X+3H-i0}=H-i@}=8yH(H-Q+0_*(H-i}s*}=L(73i(i(i}c~Q~<(8}O(3S))}RK(i8}>J,L(H,H(H)H*H+8~7)H,P*(H,P*,H,i8}=L(3~Fs*I}R1}QK(i~\\1}>J1L(H1H*^*}w)H1H)^*}s)H1H*^*}o)H1i~l(}=H1i}o)}=J)8{H1P*}GIMH1P*}CINH1H.^*}w)H1H-^*}s)H1H.^*}o)H1i~d(}=H)8{H1P*}?I>H1P*};IK*}R*h*hH0i/q,hi}S}S}S}S}KI*4)3H/P*(I)H/P*@J*i:u,hH*i<}?U(}[~=iIH3H/P*<I@H/P*8IBH/P*4IEH/P*0IIH/P*,H1i}o)}=H/iD}=H0i/}>8~F+H1P*}{)IJH1P*}w)ICH1P*}s)IPH1P*}o)IO*h*h*h*h*h*hH)m,hi(I**}RH,m,hi*I.i(4)3i*H,i)}GJ)8~W+J.m5+H),hH.H+H)~x2((3H,3I)H>i(p5+*}RH>m,hi)I-i(4)3i)I*i)H>8~W+J-m5,H>,hH-HKH>~x2((3H>3I*H1H>^*}_)H1H-^*}[)H1H*^*}W)H1H,^*}S)H1H.^*}OH1H)^*}K4)3H1i~t(}=H+H,HKH>8}`+3i(I.H1i(^*}k)H1j}S}S}S}S~<(_*}c)H1i~D/}=HNHM8}V)H1i(c)~<)H1i(^*~4)H1i(^*~,)H1i(^*}{)H1i(^*}o)H1i(H1P*~L/H1P*~D/J)CJ*^*~8)H1H*^*~()H1H*^*}w)H1i)b(~0)H1i)H1P*~H/H)C^*}s)i,I9i4I)+h*hH1i~\\(}=H1i}o)}=J*8}LH1P*}3J-m5(H1P*}7I2H1i~T(}=H*8}LH1P*}+J5m5(H1P*}/I6H1P*}c)H.n,hH1i}c)}=8jH1P*}g)I93H)H9}=J*H6^*(H*i,}>H5^*(H*i0}>H2^*(H*i4}>H-^*(H1H.i)}=J.^*}k)H)i8}=I)4)33i}{}\\~>(P*(5*i}{}\\~>(i}R^*(H1P*}g)I4H1P*}KIDH1P*}OI9H1P*}S)I=H1P*}W)I?H1P*}[)IAH1P*}_)I;H1i(^*}o)H.i~t~{~{~{(s5.H.i/}=J3i,}GJ*i~x~{~{~{/s5.i(I5i(I2i,I)H*,hH3I2i,i,H*8~W+J)m50B3H1i)b(~8+H1H)^*~0+H1H2^*~,+H)i}W~2~<(i~l(~x2((H1i/^*~4+H1j/_*~`+H1i}Z~+~<(^*~\\+H1j-_*~P+H1i~p~2~<(^*~L+H1j+_*~@+H1i}W~+~<(^*~<+H.m5,H4H.i,}G}=IF+hH4J)i8}=I4H)P*4I6H)P*0I7H)P*,I-H)P*(I2i(I5*h*h+hH-H1i~<+}=H5}=J3P*,n,hH3P*(I.H-I*H2I)+hH*m5+H)U((I:H.U((I8H)i)}=I)H*i)}>I*H.i)}=I.H8iHi(H8i~=(}>i~{)}DiBqC}Ei~{)}DH:iHi(H:i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H5i8}=J5iXo5(3H1i~,+}=H2H-H7H68}c+4)3H3H6^*4H3H7^*03H4HFo5(34+3i*8}+(3H*8}+(3i~`~h~<(8}M(3H1P*~H+I)H1P*~D+I53H5mH)m}EI4*}Ri}_}]~>(U((J:,hH:i<}?J*P*}w~qhI.H*P*}s~qhI6i)I2i}j}]~>(U((J7i)n,hH1i~\\.}=J-i~,}\\~>(8~s)H1i~D/}=J*i(i}W*~x3(H-H*i(8~t)H1i~T,}=J-H*i}W*~x2((H*i)H-H1P*~T.J-i}S*sJ2Ci(H-H2C8}V)H*i)H1P*~H/H1P*~D/J*Ci(H1P*~L/H*CH6H.8~R*H1U(~+0I23H1i~L/}=i}c~5~<(i`~x2((i(I**h+hH2H1i~D/}=H*}=J-i4}=P*(J3H.q}Ei)}Dm,hH6H-i0}=P*(J-H.8}})m5*3H*i0}=J*i`o5(3i(I-3H3H.H-CI.H-H6H-CI-i(4)3i}k~1~<(i)i}j}]~>(U((J7CI-i0i(H7CI.i)3I6i(oIFH1*}R*hH1P*~d+J*mH4}D5(H1i~\\.}=J3i~,}\\~>(8~s)H1i~D/}=J2i(i}W*~x3(H3H2i(8~t)H1i~T,}=J3H2i}W*~x2((H2i)H3H1P*~T.J3i}S*sJ8Ci(H3H8C8}V)H1i~l+}=J<i)H1P*~H/H1P*~D/J3CH5H4Ci(H1P*~L/H3CH)H4CH*H-H*CH1P*~h+H.H*C8~R*H2i~,}\\~>(i~d(~x2((H1U(~+0I8*h*hH1U(~S,J3i*n5(H8i*n5(H<H28J5*4)3H3i*o5(H8i*n5)3i(4)3*h*h*h*h*h*h*h*hH:5(H7m,hH4m5,H1i(^*~l+H1i(b(~p+H1i(^(~q+H1i(b(~u+4.3H*m5(H*H1P*~h+J8i}u~1~<(iK8~-+m,hH8i1n,hi(I2+hH2i1n5,H*H2}=I3H2i~A~1~<(}=I<H2i)}=I2iHi(H3U((J3i~=(}>i~{)}DiBqCH3}Ei~{)}DiHi(H<U((J3i~=(}>i~{)}DiBqCH3}Ei~{)}Dn5(33H8i6o5)i(I2+hH2i6n5+H*H2}=I3H2i~J~1~<(}=I8H2i)}=I2iHi(H3U((J3i~=(}>i~{)}DiBqCH3}Ei~{)}DiHi(H8U((J3i~=(}>i~{)}DiBqCH3}Ei~{)}Dn5(34)3H45*4+3H1H.^*~h+H1H-^*~d+3H4m5)H7m5*3H1i)^*~X+H1i}s~1~<(^*~T+4+3H1i)^*~X+H1i}s~1~<(^*~T+H1i~L(}=i~,}\\~>(8}l+H1i(i~l}\\~>(Q+(JR}M}zi@}Gi}S}S,}EHRxCJ-H1U(xJ*H1U(yi0}G}E}E^*~d.H-i8}II-H1i}k-}=I3H1i}[0}=I2H1i~d.}=I:i(I4i(I.+hH:H.i)}G}=U()I.H1i~D/}=J7i~,}\\~>(8~s)H1i~T,}=H7i`~x2((H3H2Q+(_+(H3H2~y(+0~y3+0H1H.b(~5-H1H*b(~4-H1H1Q+}S0_+}c-H1H1Q+}s0_+~,-H1H1W)}}0c)~6-H6I.i(I*+hH1i~D/}=J7i(i}W*~x3(H1i~T,}=H7H.8~t)H)i(H1P*~D1J.H.i}S*sJ.Co,hH*i)}Di*I.i)I*m5)i)I.H4i)}DH-I*i)I45-4*3H*i)H1i~D/}=H.CH5H)8}})J7m}Ei*I.i)I*i)}Dm5(3H4i}R}Fi)I4H-I*i)I.H7i(o}D5(3H75*i)4,3H1i(^*~l+H1i(b(~p+H1i(^(~q+H1i(b(~u+*}Q*h*h*hH:i)}>6/*****(),3H1i~T,}=i~D~t~=(i`~x2((j}S}S}S}S}S}S}S}S8ISj}S}S}S}S}S}S}S}S}T}R4*3H1i~T,}=i}S~u~=(i`~x2((j}S}U*ISj~>}W)4)3H1i~T,}=i~l~/~=(i`~x2((j}c}S}S}S}S}S}S}S8ISj}T}T}S}S}S}S}S}S}T}R3IUH1i}S*c)~d.H1i~d.}=I-i(I*H:i+}Di+nI.+hH*I)*hH.5(H1i~T,}=H)H-}=U((i+}G}=Q+(JRHS}Vx5(HRHU}VJRx5(+hHRj(HR}P}VHT}WITHRj)}PHR}VJRj(z5(33i)I*H)i)}Dm5(3H1i~D/}=J)H1i~T,}=i`~x2((H1HT_+}S0H1~y4((((((((((((((((~y3+}[0H1j(_+}{0H1H:b(}w0H1i(c)}u0H1H1Q+~l+_+}k0H1H1W)~t+c)}s0i~,}\\~>(H)8J5*H1i)^*~X+H1i}s~1~<(^*~T+4)3H1i~D/}=J)i}S~0~<(i`~x2((H1j}T}T}S}S}S}S}S}S}T}R_+}S0H1~y4((((((((((((((((~y3+}[0H1j(_+}{0H1i(b(}w0H1i(c)}u0H1H1Q+~l+_+}k0H1H1W)~t+c)}s0i~,}\\~>(H)8J5)H1i)^*~X+H1i}s~1~<(^*~T+3H1i~T,}=J*i~,}\\~>(8~s)H1i~D/}=J)i(i}W*~x3(H*H)H68~t)H1i)^*}o)H1i}s)}=J*H)i}W*~x2((H1i~\\.}=i)H*H1P*}s+J)i}S*sJ*Ci(H)H*C8}V)H1i(H1P*~d.H1P*~\\.J)C^*~H+H1i)H1P*~`.H)C^*~D+i)4)3*}Ri(H1P*~T+J)m5(Bi(H1P*~X+i)o5(BH)i(H)U((iXnC3I)H1i)^*~X+H1H)^*~T+H1i(^*~D+i)3b(~8+H1i~L/}=H1i~<+}=iX~x2((i(I.+hH1i~D/}=H.}=J)i0}=P*(J*,hH)i8}=P*(J-,hH1i~,+}=H*H)i4}=P*(H-H)i<}=P*(8}c+3H.i8}=J.iXo5)33*hH1P*~4+J<i.s,hH1P*~0+J8P*};I)i~V}|~<(I.i)I**h*h*hH8P*}?J-6**()3H)U((ign5)3H1i~D(}=H)H-8}d+*hH1P*pJ.,hH1P*tI*4)3H1ih}>H)H-8~u*H1P*hJ*m,hi(I.4)3H1i`}=H*H1P*l8}d+H1P*dI*H1P*`I.3H*H-H.CI*H.H)H.CI.3H8H*^*}?H8H.^*};H1P*~,+IQH1U(~8+I4H1i}w+}=H8H<8}f+*hH<HCi}_~,~<(i+i)i(8}g+J:5(H8H<i,}G}=I7H8I5+hH5P*(ICH5P*,JGH5P*4}=HJi}Z~*~<(i,i}j~4~<(i18}g+J:5)H5P*(I3H5P*4I.H5P*0I**h*hH5P*,J2i)}>iGs5(H2I)H3I-+hH),hH)i)}>I)H-U((H-i)}=I-i~[)}Di~W(}>i~{)}Di~b)w5)4*33H.I)H*I-+hH)m5*H-U((J6i~{(}>i~{)}Di}t)q5)H6i~X(n5)H)i)}>I)H-i)}=I-H6iJo5(33H1i(b(~<+H1H.^*~h.H1H*^*~d.H1H2^*~`.H1H3^*~\\.H1i~l+}=H1i~\\.}=i)8}f+H1P*~t+I-H1P*~p+I)H1i~D/}=J6i(iI~x3(H1H.^*~d,H1H*^*~`,H1H2^*~\\,H1H3^*~X,H1H1i~<+}=^*~T,H)H-H6H1i~T,}=i?8~x*BH1P*~l+H)i)i)8q*hH1U(~<+i)o5(+hH.m5*H.i)}>I.H*U((I)H*i)}=I**hH)i2}>6,*))*(3H)5(33H1i~D/}=J)HCHG8~,+H1i+^*~`.H1H)^*~\\.H1i~T,}=J)i~c}q~<(H1i~\\.}=8})H1P*~D/H1P*~H/i)i)8qiCH)8~F)I:4*3H5i8}=J5H7o5(3i(I:H4HF}E5(H1i~D/}=I)i)i~g(8~W+J*m,hi)8}+(3H*i~(~3~<(i~g(~x2((H)i~g(^*0H)H*^*,H)i~g(^*(iCH)8~F)I:3H1H1P*~(+JJ^*~\\,H1H1Q*}w+_+~T,H1j(_*~`,H1j(_(~e,HEi(oHBi(o}DH@i(o}DJ4,hHDIBH9I6H?I@HAI74*3H1j)_*~T/H1j(_*~L/H1j}S}S}S}SH_*~D/H1H;^*~`.H1HA^*~\\.i)I7H=m,hi*I6i(I;i(I@i(I=i(IB4*3H=i)}GI2H1i~P/}=I5i(I-H9I)+hH)W)(J*i}S}S*nI6i(I.H*i}U}S*n,hH1iX}=H1i~\\.}=8}a+H1P*\\I3H1P*XI.3H-H6}=I-*hHBmH*i~{}T*s}D5(H-mH@i(o}Em5(H.mHEi(o}Em5(H1P*~L/J6H1P*~D/n,hH1i~D/}=8n3H1P*~H/H6i)}G}=H*c)(H1H6i)}=^*~L/H.m5(H5H.H.H3}=8/H1P*~X/J.H1P*~P/n,hH5803H1P*~T/H.}=i(b((H1H.i)}=^*~X/3H)i*}=I)H-H*i}T}S*n}>I-H2i*}>J25(3H1P*~X/I;H1P*~T/I7H1P*~P/I@H1P*~L/I=H1P*~H/I6H1P*~D/IB4)3i.H<i~x~2~<(8}O(3*h*hH;i/u,hH;m,hi(I;4+3i(I*+hH*H7}=U((iTn5*H;H*i)}=J*o5(34*3H1iP}=iTH7H;8}U)H1P*Pi)o5)3H1i~D/}=H7H;HIi(o8~1*H@H7i)i)8qH1P*~L/I;H1P*~H/I7H1P*~D/I@3H4m,hHDH9i*i*8qH?HAi)i)8q3i(IAi~,}\\~>(Q+(IRi~4}\\~>(Q+(ISi~<}\\~>(Q+(ITi~D}\\~>(Q+(IUi~L}\\~>(Q+(IVi~T}\\~>(Q+(IWi~\\}\\~>(Q+(IXi~d}\\~>(Q+(IYi~l}\\~>(Q+(IZi}c}]~>(P*(I)i}g}]~>(W)(I*i}i}]~>(U((I-i}j}]~>(U((I.H1i}[}]~>(Q+(_+}[1H1i~t}\\~>(~y(+(~y3+~t0H1i(^*}{1H1j}S}S}S}S}S)_+}s1H1i(b(}k1H1H.b(}j1H1H-b(}i1H1H*c)}g1H1H)^*}c1H1HZ_+~l0H1HY_+~d0H1HX_+~\\0H1HW_+~T0H1HV_+~L0H1HU_+~D0H1HT_+~<0H1HS_+~40H1HR_+~,0H1H.b(~+0H1H-b(~*0H1H*c)~(0H1H)^*}{0H1HZ_+}[0H1HY_+}S0H1HX_+~t/H1HW_+~l/H1HV_+~d/H1HU_+~\\/H1HT_+~T/H1HS_+~L/H1HR_+~D/H1i~t}\\~>(Q+(_+}c0H1i}S}]~>(~y(+(~y3+}k0H1H;^*~L1H1H7^*~H1H1i(^*~X1H1j}S}S}S}S8_*~P1H6H=i)}GJ)}=ID*hH=m5(H1i}c0}=IEH1i~t0}=IIH)i*}>IFH1i~p+}=ICH1i~@+}=I?i(I3H6I5+hi)I4HFH3i)}G}>I2H5I*+h*h*h*h*hH=H3i)}=J3w,hH*i*}=I5*h*h*h*hH*W)(J)i}S~\\)u,hi~z}f~g~X+H1P*}{0JGi)}IJ*H*i~z}f~g~X+wCi)}=ILH1U(~*0I-H1i)b(}k1H6H3i)}G}=I.H2I*H?*}R*h*h+hH*m5)H*i*}>I*H.W)(I9H.i*}=I.H9i}T}S*s5(3H9i}S~\\)q5)3HIHEQ+(_+(HIHE~y(+0~y3+0H1H1U(~+0b(}j1H1H-b(}i1H1H1W)~(0c)}g1H1HG^*}c1H1H1Q+}[0_+~l0H1H1~y(+~t/~y3+~\\0H1H1~y(+~d/~y3+~L0H1H1~y(+~T/~y3+~<0H1H1~y(+~D/~y3+~,0H1i~D/}=J*H*H)8}k*8}l*4)3H1i~D/}=H)8}k*38}S*H1H?P*0^*~4+H1H?Q*(_+~,+H-mH4}Ei)}D5)403H1i~D/}=H)8~Y*H)i}U}S*n5+H)i}S}S*}>6*)*-3H1j(_)~b.H1j(_+~\\.H1i~\\.}=HL8~)+H1H1Q+~d._+~t+H1H1Q+~\\.JR_+~l+H1i~T,}=J)i)HCHR}zJ*i2sJ.Ci(H*H.C8}[+H)i}t~6~<(i}s~6~<(H-i)}DJ)Ci+i)H)C8}]+4.3H1i~T,}=i}{~.~<(i)8}[+H1i)b(~l,H1P*}{1J)HAH)HAsCIA4,3H1P*~h,i~I(u,hH1i~T,}=i~v~5~<(i)8}]+4,3H1i~T,}=i~v~5~<(i)8}[+4+3H1i(^*~X1H1i~P1}=J)i~t~5~<(i~v~5~<(8/H1iH}=H1i~H1}=8}a+H)H1P*HH1P*Li(8~;*H1P*~X1i*n,hH1P*~T1W((i~w~<(n5-3H1i~P1}=i}u~x~=(i}w~x~=(8/H1P*~X1J9m5*i(I4H1P*~T1I.H9i,w,hi*i(H.P((i~w~<~h}}*nCI43+hH9i)}>I)H.i)}=I**}R*h*h*h*hH.U((J-i2o,hH-iHn5)H4H9s5*H4H9J2n5,H2H4}>IGH.H4}=ILi(I-i(I*+h*hH*HL}=U((J2i~W(n,hi)I-4)3H-H2i~Y(o}DI)H2iHo,hH)I-H2i2o5)4.3i)I-H)m5-3HGH*i)}=J*o5(3H9I24,3H1i~T,}=8}\\+3H)I9H*4+3i*i)i)i~x~5~<(8}T)(3H*H4}=I23H9H2}>I9H.H2}=I-*hH2i~K(q5(i(I*i(I)+hH)H*H.}=U((J4i~k)s}=H4~<i~;}Rr}=I)H2H*i)}=J*o5(3H)i~K(q5(H-I)*h+hi(I*+hH*H.}=U((iHo,hH.H*i)}=J*}=H)o5)4+33H1i~T,}=H.H*8}[+H.H2}=I)H.H*i)}=J*}=I.H2H*}>J25(3i(I233H1i~T,}=H.H28}[+i(I4H-3I.H95(34*3H3H=H=i}c~6~<(8}T)(3H1i~T,}=J*i}w~6~<(i)8}[+H1j(_)~b.H1j(_+~\\.H1i~\\.}=H)i}S~z)}=i~{~{+}D8~)+H1H1Q+~d._+~t+H1H1Q+~\\.JR_+~l+H*i)HCHR}zJ)i2sJ*Ci(H)H*C8}]+3H5HDo5+4,3*hHHm,hH1i~T,}=i)H1i~,+}=H1P*~4+J)i0sJ*Ci(H)H*C8}[+4)3H1i~\\.}=J)i)H1i~,+}=H1P*~4+J*i0sJ-Ci(H*H-C8}V)H)HHi)H1P*~`.H1P*~\\.J)Ci(H1P*~d.H)C8~{)H1i~T,}=H1P*~`.J)H1P*~d.8}[+H1P*~\\.H)i)i)8q3i(I43H2i*}>I2HDH5J*o5(333H1P*~P1H1P*~T1i)i)8qH1P*}s1H1P*}w1i0i~T)8qH1i@}=H8H<8}b+H1i~T,}=H1P*@H1P*D8}[+H1H1P*~l,^*~\\/H1H1Q+~d,_+~T/H1H1~y(+~T,~y3+~D/H1i~D/}=J)8}\\+H)8}\\+H1H1P*~L/J)^*~4+H1H1Q+~D/_+~,+H)HOs,hH)HJw,hH1HJ^*~4+3i(I2i~,}\\~>(Q+(IRi~4}\\~>(Q+(ISi~<}\\~>(Q+(ITi~D}\\~>(Q+(IUi~L}\\~>(Q+(IVi~T}\\~>(Q+(IWi~\\}\\~>(Q+(IXi~d}\\~>(Q+(IYi~l}\\~>(Q+(IZi}c}]~>(P*(I)i}g}]~>(W)(I*i}i}]~>(U((I-i}j}]~>(U((I.H1i}[}]~>(Q+(_+}[1H1i~t}\\~>(~y(+(~y3+~t0H1i(^*}{1H1j}S}S}S}S}S)_+}s1H1i(b(}k1H1H.b(}j1H1H-b(}i1H1H*c)}g1H1H)^*}c1H1HZ_+~l0H1HY_+~d0H1HX_+~\\0H1HW_+~T0H1HV_+~L0H1HU_+~D0H1HT_+~<0H1HS_+~40H1HR_+~,0H1H.b(~+0H1H-b(~*0H1H*c)~(0H1H)^*}{0H1HZ_+}[0H1HY_+}S0H1HX_+~t/H1HW_+~l/H1HV_+~d/H1HU_+~\\/H1HT_+~T/H1HS_+~L/H1HR_+~D/H1i~t}\\~>(Q+(_+}c0H1i}S}]~>(~y(+(~y3+}k0H1H;^*~T1H1H7^*~P1i0I*H=,hH1i}c0}=I4H1i~t0}=I?H1i~@+}=I9H1i~p+}=I;H6I5+h*h*h*h*h*h*h*h*h*hH5W)(J)i}S~\\)u,hH?H4Q+(_+(H?H4~y(+0~y3+0H1i)b(}k1H1H1Q+}{0_+}c1H1H1Q+}[0_+~l0H1H1~y(+~t/~y3+~\\0H1H1~y(+~d/~y3+~L0H1H1~y(+~T/~y3+~<0H1H1~y(+~D/~y3+~,0H1i~D/}=J*H*H)8}k*8}l*I-H1P*~4+I)H1P*~0+I*H9H-8}S*H1H9P*0^*~t+H1H9Q*(_+~l+H)m5/H)H*}=i)}>J-m5/H-U((J-i2}>J.iGu5)4.3H1i~D/}=H)8~Y*H)i}S}S*}>6++*),3i)H.}Gi}T}S}S}S}O}Dm5,4.3H1i(^*~d.H1j}S}S}S}S8_*~\\.H1i8}=H1i~P1}=8}a+H1i~\\.}=H1P*8H1P*<i(8~;*H1P*~4+J)H1P*~,+n,hH1i~,+}=803H1P*~0+J2H)}=i~w(b((H1H)i)}=J*^*~4+H1P*~`.I)H1P*~\\.H1P*~d.J-,hH)I.+hH.U((I3*hH*m,hi(I*4)3H*H2}=i)}>U((i2o5(H3iMoH3i~W(o}D5(H1P*~,+H*n,}RH1i~,+}=80H1P*~0+-H23H*}=iHb((H1H*i)}=J*^*~4+3H1P*~,+H*n,hH1i~,+}=803H.i)}=I.H1P*~0+J2H*}=H3b((H1H*i)}=J*^*~4+H-i)}>J-5(33H)i)i)8qH1P*~,+H*n,}RH1i~,+}=80H1P*~0+-H23H*}=i~y(b((H1H*i)}=^*~4+4.3H1P*~4+J)H1P*~,+n,hH1i~,+}=803H1P*~0+H)}=iQb((H1H)i)}=^*~4+4-3H1P*~4+J)H1P*~,+n,hH1i~,+}=803H1P*~0+H)}=iPb((H1H)i)}=^*~4+4,3H1P*~4+J*H1P*~,+n,hH1i~,+}=803H1P*~0+H*}=iLb((H1H*i)}=^*~4+H1j(_)~b.H1j(_+~\\.H1i~\\.}=H)i}S~z)}=i~{~{+}D8~)+H1H1Q+~d._+~t+H1H1Q+~\\.JR_+~l+H1i~,+}=i)H;HR}zJ)i2sJ*CJ-H-i(H)H*C}=8/4+3H-i~y(n5)3H1P*~,+H)n,}RH1i~,+}=80H1P*~0+-H*3H)}=iHb((H1H)i)}=^*~4+3H1i~\\.}=J)i)H1i~l+}=H1P*~t+J*i0sJ-Ci(H*H-C8}V)H)HHi)H1P*~`.H1P*~\\.J)Ci(H1P*~d.H)C8~{)H1i~,+}=H1P*~`.J)H)H1P*~d.}=8/H1P*~\\.H)i)i)8q3H5i*}=J5HDo5(3H1P*}s1I2H1P*}w1I*3H2H*i0i~T)8qH1i0}=H8H<8}b+H1H1Q+0_*~l+H1i*^*~`.H1H1i~l+}=^*~\\.H1i~D/}=i~3}x~<(H1i~\\.}=8})H1i~,+}=H1P*~H/J)H)H1P*~L/}=8/H1P*~D/H)i)i)8q3*hH:,hH1P*~4+I2H1P*~0+I-4)3H1P*~0+I-i(I**hH1P*~4+J2m5(H-i)}>I)H2I*+hH)H*}=U((i1}>J.i?s5)i)H.}Gi}n}S}S,}Dm5)H*i)}>J*5(3i(I*3H*HOi}Z~*~<(i,i)i(8}g+J:5(HAHPi~D~5~<(i8i)i(8}g+I:3H1P*~,+I*H1i~D/}=H-H28}V)*hH1P*~D/m5(H*i}S}S}S}S}Kn,hH-I*H2I-H1P*~H/I24)3H*H-i)i)8qi(I*i)I-i(I23HBH6i*i*8qH@H7i)i)8qHQH8i,i88q*h*hH:,hH*H-i)i)8q4)3H-I:H*i}S}S}S}S}Ko5)3H1i}o)}=H:8~J+i}s}\\~>(H1P*}w)^*(i}o}\\~>(P*(I)i}k}\\~>(P*(i}k}\\~>(H1Q*}o)_*(H)i)i)8qH:8}Fi}S}S}S}S}KI*3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H1P*}c)H1P*}g)i,i88q3H0,hH/i,8~X+3H>,hHKi)8~X+3H,,hH+i*8~X+3HM,hHNi)8~X+3i(I.i(I)H*i}S}S}S}S}Ko,hH1H2^*}w)H1H-^*}s)H1H*^*}o)H1H1i}o)}=8{H1P*(I.H1P*,I)3H(H.^*(H(H)^*,H1i~\\1}=L(73i(38}+(3[))}RK(i8}>J0L(H0H(H)H*H+H,H-H.H/8~9)H0P*(H0P*,H0i8}=L(3~u,*.}Q-}RK(iH}>J2L(*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i~\\}\\~>(Q+(J*H(i(oi+}GQ+~,}\\jJ/}VJ,x5*H,}M}zI0i)I3i)i}_}]~>(U((J1}Gi~o)}Dm,hH1i*o5*H*H*j)}P}Vx5*H*}M}zi+}GQ+~4~rhH*}Vj(z5*3H2i0}=i~,}\\~>(H(i(oH08~Z)H2Q+@H2Q+8}WI+4*3i~`~h~<(8}M(3i(I33H(mi+}GQ+~,}\\jH+}VI+*h*hH),hj}RH0~)}YI.H0i+}Gi~t+}DJ(i~4}]~=(}=I1H(i~4}a~=(}=I4+hH+x,hi(I(4+3H3,h*}Q*hH4Q+(J*j)H+}MJ,}YJ-}Vj(z,}Ri~4}a~=(-H1Q+(J*H-}Vx5)i~4}]~=(3H,}zi+}G}=Q+(H*}V4)3j(3I*H)H*j}RH,}YH.}X}VH-}WH/}Vj(z}>I)3H+j)}PH+}VI+H)5(33i(I(H+x5(j}RH0~)}YI.H0i+}Gi~t+}DJ)i~4}]~=(}=I0H)i~4}a~=(}=I1+h*hH3,h*}Q*hH1Q+(J*j)H+}MJ,}YJ-}Vj(z,}Ri~4}a~=(-H0Q+(J*H-}Vx5)i~4}]~=(3H,}zi+}G}=Q+(H*}V4)3j(3j}RH,}YH.}X}VH-}WJ*H/}VJ-j(z5)3H+j)}PH+}VJ+j(z5)4*33H*8~L+J(i}UHu,hH(H,d(~y}hjH(H-}Md(~x}hj3H(i*}=I)i}{}\\~>(P*(i)}=I(4)3i(I)3i}{}\\~>(H(^*(H2iH}=L(H)3x))}R*hH)i-u,hi}{}\\~>(P*(5)H)i-o,hH(i(oi-}?i.H)H)i.wC}=U(}S}]jI*3i}{}\\~>(i(^*(3H*73i~`~h~<(8}M(3d)*}Qi}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(8}r+i~,}\\~>(8}s+i}{}\\~>(i(^*(}X3}s-+*}Q*}N+}RK(i8}>J.L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H.i0}=i~,}\\~>(H(ig}DJ-8~A)*hH.U(0J/i*n5(*h*h*h*h*h*hH.U(1i)}>6-()*+-,3H-i+}GQ+~4}YiI)4-3H-i.}GJ(~y(,~\\}eiH(~y(,~L}ei~yxH(~y(,~<}ei~y~=)~yvJ+H+H+~y576543210((((((((~yx~yE(I)4,3H(i/}DY(}S}ShH(i`}D~)}YH-i.}GJ(~y(,~l}eiH(~y(,~<}ei~y~=)~yvJ+H+H+~y576543210((((((((~yx~yE(}WI)4+3H(i/}DY(}S}ShH(i`}D~)}YH-i.}GJ(~y(,~\\}eiH(~y(,~L}ei~yxH(~y(,~<}ei~y~=)J+~yvJ,H,H+~y576543210((((((((~yx~yE(}WH(~y(,~l}eiH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WI)4*3j)H-~)J)}Yj0}[j}S*H)}YH/i)}DJ(CI)H(i1}GH-i+}G}EQ+~4~zhI*H)H*i}_}]~>(U((i.o,}Qj}S}S}S}S}S~\\gj}S}S~x/H(C-j(j}S~z+H(Cj}S}S}S}S}S~\\gj}S}S~x/H(C}W3H)}VJ)j0}[H)j0}YH/i)}DC}W}WI)4)3H-i+}GQ+~4~rhI)i~d}\\~>(Q+(j}S}S}S}S}S}S}S}S}Rj~{)H/i)}DC}VJ*x5(H-i}S}s)}EI(i}j}]~>(U((I-+hH-H*}M}zi.}GH(}E8~J)H)}WI)H*j)}PH*}VJ*j(z5(33H)8~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(H.i8}=L(73i~`~h~<(8}M(3g))}Ri}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~t}\\~>(Q+(8~L+i}{}\\~>(i}{}\\~>(P*(i)}=^*(3}}+++}N,}Q)}RH(Q+@H)i~{)}DJ)i+}GJ2Q+~4}Yi}VH(Q+8H*i)}Fi1}GH2}=Q+~4~zh}V}WH(Q+XH2Q+~4~rh}V}WI.H(Q+0H(Q+(}WI/H(Q+HJ0H(H*i+}G}=Q+(J1H2Q+~4}ai}V}Vj(z,hH)i.}GJ*~y(,~\\}eiJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J+~yvH*~y(,~<}eiJ-~y~M)H+~yyH,~yvH*~y(,~L}eiJ,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H0}VH.}WI.3H(Q+PJ0H2Q+~4}]iH1}V}Vj(z,}QH.H/H)i`}D~)J.}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH.}YH)i.}GJ(~y(,~l}eiJ+H/~y:H+~y5()*+,-.//.-,+*)(J,~yvH(~y(,~<}ei~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH0}V}W-H.3H1}V3}c))-}QH(i*H)Q+0J,H*~)j~{)}VJ+}[}zi)}DH)Q+(H,}WH+}[j)}VxCb((H(i-i.H)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ-H)Q+@H,H.}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH-j.yCb()3}U+)/}Ri*H)i)}Gi.}D}Gi)H)i)}Ii.}D}G}EJ/i~{)o,hH/i}R}FI*i)H)i,}Ii.}C}GI++hH*i(H*}>}Di(H+i)}DCH-}EI-H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H-H/}EJ0i~{)}Di~{)o,hH0i}R}FI*H)i~\\(}Ai2}CU(}{~0iI++hH*i(H*}>}Di(H+i)}DCH,}EI,H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33i(I)H,H0}EJ*i~{)}Di~{)o,hi-I)H*i}R}FJ*I++hH+i(H+}>}Di(H)i)}DCH.}EI.H)i~z)}Di)}II)H+i)}>H+}DJ+i~{)}D5(3i*I+i(I)+hH*i(H*}>}Di(H+i)}DCH)}EI)H+i~z)}Di)}II+H*i)}>H*}DJ*i~{)}D5(33H(H)b(-H(H-b(,H(H.b(+H(H/b(*H(H,b()H(i(b((3~6**)}R1}QK(i8}>J*L(j`j(H)CI-H(Q+PJ+H(Q+HJ,}VI.H,H+j}R}X}VI/H+H,j}R}X}VI,H(H)i+}G}=Q+(I0H(Q+8I1H(Q+@I2H(Q+XI3i(I(+hH3I+*h*h*h*h*h*hH(i~h}z~<(}=U((i)}>6-)*+,-(3H1I+4,3H2I+4+3H/I+4*3H,I+4)3H.I+3H*i2}=H(}=H+H0}VH-}[d((H(i)}=J(i.o5(3H*H*W(6c)0H*H*P(2^*,i(I)+h*hH)J(i~</n,hi~</I(4)3H*i2}=H(8~B)H(i)}=I)H*P(3H*P(-}FH*i7}=U((H*i1}=U((}F}E5)33H*i8}=L(H(i~</q3}k))+}RK(i8}>J.L(i)I/*h*hH-i)}D,hH-i)}IJ-,hi)H-8~W+J/m5+H-,hH/H,H-~x2((3H-I03H.H-^*4H.H/^*0H.H0^*,4)3H.i,}=H,H-8})3H(H.i,}=8~F)J(H+b(WH(H*b(VH(H)b(XH.i8}=L(H(73i)8}+(3~-))*}R*h*hH*i(p5(*}RH*m,hi)I+i(4)3i)I,i)H*8~W+J+m5)H*,hH+H)H*~x2((3H*3I,i,i\\8~W+J)m5)H)H(b(YH)i/b(XH)i(b(VH)i(b(TH)j}S}S}S}S}S}S}S}S}S}R_*<H)j}S}S}S}S~<(_*4H)H*^*0H)H+^*,H)H,^*(H)73H,8}+(3i}{~S~>(i)b(((3}=))}Ri,i\\8~W+J*m,hi}{~S~>(i)b(((3H*H(b(YH*i/b(XH*i(b(VH*i(b(TH*j}S}S}S}S}S}S}S}S}S}R_*<H*j}S}S}S}S~<(_*4H*H)P*0^*0H*H)Q*(_*(H*3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i+^*TH+H(^*PH+i,^*LH+H+i4}=^*HH+i<}=i~S}c~<(H+iH}=8})H(P*(H(i,}=P*(i)i)8qH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3}N))}RK(iX}>J+L(H+H*^*8H+H)^*4H+i+^*TH+H(^*PH+i*^*LH+H+i4}=^*HH+i<}=i~S}c~<(H+iH}=8})H(P*(H(i,}=P*(i)i)8qH(H+P*D^*0H(H+Q*<_*(H+iX}=L(H(3g)*}RK(iH}>J(L(H(i)^*DH(i~T~m~<(^*@H(i4}=J)i~;}p~<(H(i@}=8})iBH)8~F)H(iH}=L(3}M),}RH)i~{~{+}DJ+i.}IJ,ig}DI**h*hH)i}S~\\)}Di}S}s)o5(H)ig}DJ-H*oH+i~{}r)s}Em5(H*H-}Fi/s5(H(i)}Dm5)3j)H*~)}Y73j)H)i`}Di.i*H,i/}DH)i/}DsC}E~)}Yj)H*~)}Y}W3~:))+}RK(i}sC}>J)L(*}RH(U(}/,hH)i(^*0H(H)i0}=8~<+H)P*04)3+hH)i}kC}=H*}=i}S~\\)c)(H*i*}=J*i0o5(3H)j(_+}cCH)H)Q+}kC_+}[CH)i0}=H(8~R)*hH)P*}cCJ+m,hi(I(4)3i(I(H)i0}=I*+hH(H*Q+(}N}z}=I(H*i@}=I*H+i)}>J+5(33H)P*}gCH(}=3H)i}sC}=L(3~fI+2}RB}Q,}NK(ih}=J/L(H(Q+0JJH(Q+(JK}WJ?~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IOH(H(U(}9J-i+}G}=Q+(J<j}R}XIBH(Q+8JDH<}VI9*h*h*h*h*hH(Q+XJGH<}VJ7x,hH(Q+@IE4)3H(H-i)}Fi+}G}=Q+(J8H(Q+@JEH7}MJH}zJ,i+}GJ*Q+~4}Yi}VH-i1}GH*}=Q+~4~zhHD}V}WH*Q+~4~rhJFHG}V}W}VI7H(Q+HJLH8}VJ5H*Q+~4}aiJ=}VJ4j(z,hj}RHH}YIA+hH4}MI6H4j)}PH4}VI4H6}zi+}GQ+~4}aij}RH6}YHA}X}VH=}VJ>H?}VJ:H:j)}P}Vx,hj)H6}YJ6j(H:xCH7}WI7H6H;}WH>}WI;3H4j(z5(33*hH(Q+PJMH8}VJ@H,i+}GQ+~4}]iJA}VJ4x,hj(I>4)3j}RHH}YIIj(I>+hH4}MI6H4j)}PH4}VI4H6}zi+}GQ+~4}]ij}RH6}YHI}X}VHA}VJCH?}VJ:H:j)}P}Vx,hj)H6}YJ6j(H:xCH7}WI7H6H>}WHC}WI>3H4j(z5(33HBHF}VI:H;H>}WII*h*}Q*hH7j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H-CJ6H(Q+`}VJ4x5(H4H?H,i`}D~)J4}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH4}Y}VJFx5(i)I.H:H6j~z}S}S}S}S}S}S}S~z(}V}W4)3H:x5)j(IFH:3I6H8HD}VJ4j~{~z~y~w~s~k~[~;~{(}VJCj1}YH4j~z~y~w~s~k~[~;~{}Q}VJ4j/}Y}WHCj/}[H4j1}[}WH-CI4H,i.}G~y(,~<}ei*hH,i+}GQ+~4~vhHEHG}W}VH8}Vx5(H8HG}VJCj(z,hHC}M}zi+}GQ+~4~rhH4}WI43H8HE}VJ8x5(+hH8}M}zi+}GQ+~4}YiH4}WI4H8j)}PH8}VJ8j(z5(33HO~yyINH5j(z,h+hH5}M}zJ*i+}GQ+~4}aiH6}Vj(z,hH*i.}GJ*~y(,~\\}eiJPHN~yvH*~y(,~<}eiJQ~y~M)HN~yyHP~yvH*~y(,~L}eiJPHN~yvHQ~y~M)HN~yyHP~yv~yxJPHPHO~y576543210((((((((~yx~yE(H4}WI43H5j)}PH5}VJ5j(z5(33j)HH}YI5H@j(z,hH5H?}XI8+hH@}MJC}zJ*i+}GQ+~4}]iH6}Vj(z,hH4H8HCj`}VJ4}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH4}YH*i.}GJ*~y(,~l}eiJPHN~yvH*~y(,~<}ei~y~M)HN~yyHP~yvJPHPHO~y576543210((((((((~yx~yE(}W}WI43H@j)}PH@}VJ@j(z5(33H)Q+(H4j}R}X}VH:}VJ8j(z,hH)P*4I*H)P*0I0+hH*i~?-u,hH)H*i)}=J+^*4H0H*i)}G}=H8}M}zi.}GH,}Ec)(H+I*3H8j)}PH8}VJ6I8H6j(z5(33H.m5(*hHFH5j)}PJ:}VJ6x5(j)i`i(H-CJ*i+}E~)}YJ8H6j)}PH8j)}P}X}Wj)H*i*}E~)}YJ8H:H8j)}P}X}WH5}WJ8}WH6j}R}X}VH5}XH?}Vj(z5(H4H8}VH6H>}V}Wj(z5(H)U(85(H)P*4J*i~?-s5(H)H*i)}=^*4H)P*0H*i)}G}=H6}M}zi.}GH,}Ei}S}s)}Ec)(3HFj(H5}P}VJ6x5(H5j)i`i(H-CJ*i-}E~)}YJ8H6j)}PH8j)}P}X}WH5j)H*i.}E~)}YJ5H:H5j)}P}X}W}WJ5}WH6j}R}X}V}XH?}Vj(z5(H4H5}VH6H>}V}Wj(z5(H)U(85(H)P*4J*i~?-s5(H)H*i)}=^*4H)P*0H*i)}G}=H6}M}zi.}GH,}Ei}S}s)}Ec)(3H<HI}VI5H7j(z5*H5j(z5)3H9J7I:4*3H<HL}VH;}VJ5j(z,hH)Q+(H;}VI7H)P*4I+H)P*0I.+hH5}MH5j)}PH5}VI5}zJ0i.}GJ*~y(,~\\}eiJNHO~yvH*~y(,~<}eiJP~y~M)HO~yyHN~yvH*~y(,~L}eiJNHO~yvHP~y~M)HO~yyHN~yv~yxJNHNHO~y576543210((((((((~yx~yE(H7}VJ4j(z,hH+I*+hH*i~?-u,hH)H*i)}=J+^*4H.H*i)}G}=H4}M}zi.}GH0}Ec)(H+I*3H4j)}PH4}VJ6I4H6j(z5(33H5j(z5(33H<HM}VH>}VJ5j(z,hH)Q+(H>}VI6H)P*4I+H)P*0I0+hH5}MI7H5j)}PH5}VI5H7}zJ.i.}GJ*~y(,~l}eiJNHO~yvH*~y(,~<}ei~y~M)HO~yyHN~yvJNHNHO~y576543210((((((((~yx~yE(H?H7j`}VJ7}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH7}Y}WH6}VJ4j(z,hH+I*+hH*i~?-u,hH)H*i)}=J+^*4H0H*i)}G}=H4}M}zi.}GH.}Ec)(H+I*3H4j)}PH4}VJ7I4H7j(z5(33H5j(z5(33H<HIj}R}X}VJ<HD}VJ5H9H;}VJ6H;j/}YH;j1}[H-C}V}WI7H;j1}YH;j/}[H-CH6}VH5}WI:H5j}T}U}W}[}c}s~<}S)H,~)j/}V}YH9}V}WI94)3H7H7j)}P}Vj(z5)H5H<}XI<j(I4*hj)H7}MJ9}YJ5H=}Vj(z,}Ri~4}a~=(-H5HA}Vx5)HAI=i~4}]~=(3H9}zi+}G}=Q+(H=}VI43H4j}RH9}Yj}RHH}Y}X}VH7}WIBH<HD}VJ7I:H7I93H)Q+(I=H<HE}VJ5j(z,hH=HB}VIAH)P*4I+H)P*0I,+hH5H5J6j)}P}VI5H6}M}zJ.i+}GQ+~4}YiHA}VJ4j(z,hH+I*+hH*i~?-u,hH)H*i)}=J+^*4H,H*i)}G}=H4}M}zi.}GH.}Ec)(H+I*3H4j)}PH4}VJ6I4H6j(z5(33H5j(z5(33H(Q+HJAH<}VJ5j(z,hH=HB}VI6H)P*4I+H)P*0I,+hH5}MH5j)}PH5}VI5}zJ.i.}GJ*~y(,~\\}eiJNHO~yvH*~y(,~<}eiJP~y~M)HO~yyHN~yvH*~y(,~L}eiJNHO~yvHP~y~M)HO~yyHN~yv~yxJNHNHO~y576543210((((((((~yx~yE(H6}VJ4j(z,hH+I*+hH*i~?-u,hH)H*i)}=J+^*4H,H*i)}G}=H4}M}zi.}GH.}Ec)(H+I*3H4j)}PH4}VJ4j(z5(33H5j(z5(33H<H(Q+PJ<}VJ5j(z,hH=HB}VI;H)P*4I+H)P*0I.+hH5}MI6H5j)}PH5}VI5H6}zJ,i.}GJ*~y(,~l}eiJNHO~yvH*~y(,~<}ei~y~M)HO~yyHN~yvJNHNHO~y576543210((((((((~yx~yE(H?H6j`}VJ6}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH6}Y}WH;}VJ4j(z,hH+I*+hH*i~?-u,hH)H*i)}=J+^*4H.H*i)}G}=H4}M}zi.}GH,}Ec)(H+I*3H4j)}PH4}VJ6I4H6j(z5(33H5j(z5(33H?j}R}XJ;H9j0}[H9j~t~{~{~{7j0H-CJ9}YH-C}VJ6j}S}S}S}S}S~\\gj}S}S~x/H-C}VJ?H9}YI8i}Ki0H-CI0j~{)j}S}S}S}S}S}S}S}S}RH-CJ9H(H-i)}Fi+}G}=Q+(HB}VJ4H:j~z~y~w~s~k~[~;~{}Q}VJ5j1}[H5j/}YH-CJ:}VJ5H6HB}VJ6}WH4H7j~{~z~y~w~s~k~[~;~{(}VJ7j/}[H7j1}YH-CJ>}VJ7}W}Vj(z,hH/i}T}W}_H^*8i0i`H-CI1H6H9}VI@H)P*4I*H)P*0I.H/i8}=I2i(I,+hj~{}T}S}S}S}S}S}S}RH=H,H2}=U((J+CH@}VJ4j(z,hH+i4}GI3H*I++hH+i~?-u,hH)H+i)}=J*^*4H.H+i)}G}=H4}M}zJ+i.}GH+H1}=ig}D}EH3}Ec)(H*I+3H4j)}PH4}VJ4j(z5(33H,i)}=J,i,o5(3H/i}T}W}_H^*8i1iaH-CI1H5H9}VI@H/i8}=I2i(I,+hj~{}S}S}S}S}S}S}S~{(H=H,H2}=U((J+CH@}VJ4j(z,hH+i4}GI3H*I++hH+i~?-u,hH)H+i)}=J*^*4H.H+i)}G}=H4}M}zJ+i.}GH+H1}=ig}D}EH3}Ec)(H*I+3H4j)}PH4}VJ4j(z5(33H,i)}=J,i,o5(3H/i}T}W}_H^*8H7H9}VI@H0i}R}FI1H/i8}=I2i(I,+hj~z}T}S}S}S}S}S}S}QH=H,H2}=U((J+CH@}VJ4j(z,hH+i4}GI3H*I++hH+i~?-u,hH)H+i)}=J*^*4H.H+i)}G}=H4}M}zJ+i.}GH+H1}=ig}D}EH3}Ec)(H*I+3H4j)}PH4}VJ4j(z5(33H,i)}=J,i,o5(3H7H9j}R}XJ9}VI7H6H9}VI6H5H9}VI53H6H=}VJ4j(z,hi0i`H-CI,H)P*4I*H)P*0I.+hH*i~?-u,hH)H*i)}=J+^*4H.H*i)}G}=H4}M}zJ*i.}GH*H,}=ig}D}Ec)(H+I*3H4j)}PH4}VJ9I4H9j(z5(33H?j0}[H8H-CH=}VH;}VHB}VJ4j(z,hi8iXH-CI,H)P*4I*H)P*0I.+hH*i~?-u,hH)H*i)}=J+^*4H.H*i)}G}=H4}M}zJ*i.}GH*H,}=ig}D}Ec)(H+I*3H4j)}PH4}VJ9I4H9j(z5(33H5H=}VJ4j(z,hi1iaH-CI,H)P*4I*H)P*0I.+hH*i~?-u,hH)H*i)}=J+^*4H.H*i)}G}=H4}M}zJ*i.}GH*H,}=ig}D}Ec)(H+I*3H4j)}PH4}VJ9I4H9j(z5(33H7H=}VJ4j(z,hH0i}R}FI,H)P*4I*H)P*0I.+hH*i~?-u,hH)H*i)}=J+^*4H.H*i)}G}=H4}M}zJ*i.}GH*H,}=ig}D}Ec)(H+I*3H4j)}PH4}VJ7I4H7j(z5(33H(Q+hH:H>}W}VJ7x5(H/HG_+`H/H<_+XH/HA_+PH/HE_+HH/HD_+@H/HJ_+8H/HK_+0H/i0}=H-H7}M}zJ(8}k+J4x5(H(i.}Gi}S~<)}EI+H)P*4I*H)P*0I-+hH*i~?-u,hH)H*i)}=J(^*4H-H*i)}G}=H4}M}zH+}Ec)(H(I*3H4j)}PH4}VJ7I4H7j(z5(33H/ih}>L(3}TG+1}RB}Q,}NK(ih}=J0L(H(Q+0JKH(Q+(JL}WJ@~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH(H(U(}9J/i+}G}=Q+(J=j}R}XIAH(Q+8JCH=}VI<*h*h*h*h*hH(Q+XJFH=}VJ6x,hH(Q+@ID4)3H(H/i)}Fi+}G}=Q+(J7H(Q+@JDH6}MJG}zJ,i+}GJ*Q+~4}Yi}VH/i1}GH*}=Q+~4~zhHC}V}WH*Q+~4~rhJEHF}V}W}VI>H(Q+HJIH7}VJ4H*Q+~4}aiJ9}VJ3j(z,hj}RHG}YI;+hH3}MI6H3j)}PH3}VI3H6}zi+}GQ+~4}aij}RH6}YH;}X}VH9}VJ8H@}VJ5H5j)}P}Vx,hj)H6}YJ6j(H5xCH>}WI>H6H:}WH8}WI:3H3j(z5(33*hH(Q+PJJH7}VJ?H,i+}GQ+~4}]iJ;}VJ3x,hj(I64)3j}RHG}YIHj(I6+hH3}MI5H3j)}PH3}VI3H5}zi+}GQ+~4}]ij}RH5}YHH}X}VH;}VJBH@}VJ8H8j)}P}Vx,hj)H5}YJ5j(H8xCH>}WI>H5H6}WHB}WI63H3j(z5(33HAHE}VI5H6H:}WIH*h*}Q*hH>j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H/CJ8H(Q+`}VJ3x5(H3H@H,i`}D~)J3}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH3}Y}VJEx5(i)I.H5H8j~z}S}S}S}S}S}S}S~z(}V}W4)3H5x5)j(IEH53I8H7HC}VJ3j~{~z~y~w~s~k~[~;~{(}VJBj1}YH3j~z~y~w~s~k~[~;~{}Q}VJ3j/}Y}WHBj/}[H3j1}[}WH/CI3H,i.}G~y(,~<}ei*hH,i+}GQ+~4~vhHDHF}W}VH7}Vx5(H7HF}VJBj(z,hHB}M}zi+}GQ+~4~rhH3}WI33H7HD}VJ7x5(+hH7}M}zi+}GQ+~4}YiH3}WI3H7j)}PH7}VJ7j(z5(33HN~yyIMH4j(z,h+hH4}M}zJ*i+}GQ+~4}aiH8}Vj(z,hH*i.}GJ*~y(,~\\}eiJOHM~yvH*~y(,~<}eiJP~y~M)HM~yyHO~yvH*~y(,~L}eiJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H3}WI33H4j)}PH4}VJ4j(z5(33j)HG}YI4H?j(z,hH4H@}XI7+hH?}MJB}zJ*i+}GQ+~4}]iH8}Vj(z,hH3H7HBj`}VJ3}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH3}YH*i.}GJ*~y(,~l}eiJOHM~yvH*~y(,~<}ei~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI33H?j)}PH?}VJ?j(z5(33H5H3j}R}X}VI5H)P*(I+*}QH)P*,Q+(H4}Vj(z,hH)P*0J*Q+8H*Q+0}WH5}V4)3H5H)P*4Q+Pj}R}X}V3H+Q+(}VJ7j(z,hH+P*4I*+hH*i~?-u,hH+H*i)}=J-^*4H+P*0H*i)}G}=H7}M}zi.}GH,}Ec)(H-I*3H7j)}PH7}VJ5I7H5j(z5(33H.m5(*hHEH4j)}PJ8}VJ5x5(j)i`i(H/CJ*i+}E~)}YJ7H5j)}PH7j)}P}X}Wj)H*i*}E~)}YJ7H8H7j)}P}X}WH4}WJ7}WH5j}R}X}VH4}XH@}Vj(z5(H3H7}VH5H6}V}Wj(z5(H+U(85(H+P*4J*i~?-s5(H+H*i)}=^*4H+P*0H*i)}G}=H5}M}zi.}GH,}Ei}S}s)}Ec)(3HEj(H4}P}VJ5x5(H4j)i`i(H/CJ*i-}E~)}YJ7H5j)}PH7j)}P}X}WH4j)H*i.}E~)}YJ4H8H4j)}P}X}W}WJ8}WH5j}R}X}V}XH@}Vj(z5(H3H8}VH5H6}V}Wj(z5(H+U(85(H+P*4J*i~?-s5(H+H*i)}=^*4H+P*0H*i)}G}=H5}M}zi.}GH,}Ei}S}s)}Ec)(3H=HH}VI5H>j(z5*H5j(z5)3H<J6I:4*3H=HI}VH:}VJ4j(z,hHIHJ}VI9H)P*4I1H)P*,I2H)P*(I++hj(I3H4}MJ5}zI.H4j)}PH4}VI4j)H5}YJ5H2Q+(}Vx,}QH1i8iHH5H9}VxC}=Q+(j}R}XH.i.}GJ*~y(,~\\}eiJMHN~yvH*~y(,~<}eiJO~y~M)HN~yyHM~yvH*~y(,~L}eiJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(}VH:}V-j(3H+Q+(}VJ3j(z,hH+P*4I*+hH*i~?-u,hH+H*i)}=J-^*4H+P*0H*i)}G}=H3}M}zi.}GH.}Ec)(H-I*3H3j)}PH3}VJ5I3H5j(z5(33H4j(z5(33H=HJ}VH6}VJ4j(z,hHIHJ}VI5H)P*4I1H)P*,I2H)P*(I++hH4}MJ9}zI.j(I7H4j)}PH4}VI4j)H9}YJ;H2Q+(}Vx,}QH@H9j`}VJ9}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH9}YH.i.}GJ*~y(,~l}eiJMHN~yvH*~y(,~<}ei~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(}WH1i@iHH5H;}VxC}=Q+(j}R}X}VH6}V-j(3H+Q+(}VJ3j(z,hH+P*4I*+hH*i~?-u,hH+H*i)}=J-^*4H+P*0H*i)}G}=H3}M}zi.}GH.}Ec)(H-I*3H3j)}PH3}VJ9I3H9j(z5(33H4j(z5(33H=HHj}R}X}VJ=HC}VJ9H:H<}VJ5H:j/}YH:j1}[H/C}V}WI6H:j1}YH:j/}[H/CH5}VH9}WI:H9j}T}U}W}[}c}s~<}S)H,~)j/}V}YH<}V}WI<4)3H>H>j)}P}Vj(z5)H5H=}XI=j(I3*hj)H>}MJ6}YJ<H9}Vj(z,}Ri~4}a~=(-H;H<}Vx5)H;I9i~4}]~=(3H6}zi+}G}=Q+(H9}VI33H3j}RH6}Yj}RHG}Y}X}VH>}WIAH=HC}VJ6I:H6I<3H=HD}VJ4j(z,hH)P*4I.H)P*,I1H)P*(I++hH4}MJ9}zI,j(I3H4j)}PH4}VI4H1Q+(H9}[}zi)}D,}Qj(-H,i+}GQ+~4}YiH.Q+0j}R}X}VHA}V3H+Q+(}VJ3j(z,hH+P*4I*+hH*i~?-u,hH+H*i)}=J-^*4H+P*0H*i)}G}=H3}M}zi.}GH,}Ec)(H-I*3H3j)}PH3}VJ9I3H9j(z5(33H4j(z5(33H(Q+PI9H(Q+HJ5H=}VJ4j(z,hH5H9}VI;H)P*4I.H)P*,I1H)P*(I++hj(I3H4}MJ8}zI,H4j)}PH4}VI4j)H8}YJ8H1Q+(}Vx,}QH.i8iHH8H;}VxC}=Q+(j}R}XH,i.}GJ*~y(,~\\}eiJMHN~yvH*~y(,~<}eiJO~y~M)HN~yyHM~yvH*~y(,~L}eiJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(}VHA}V-j(3H+Q+(}VJ3j(z,hH+P*4I*+hH*i~?-u,hH+H*i)}=J-^*4H+P*0H*i)}G}=H3}M}zi.}GH,}Ec)(H-I*3H3j)}PH3}VJ8I3H8j(z5(33H4j(z5(33H9H=}VJ4j(z,hH5H9}VI8H)P*4I.H)P*,I1H)P*(I++hH4}MJ;}zI,j(I7H4j)}PH4}VI4j)H;}YJ3H1Q+(}Vx,}QH@H;j`}VJ;}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH;}YH,i.}GJ*~y(,~l}eiJMHN~yvH*~y(,~<}ei~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(}WH.i@iHH3H8}VxC}=Q+(j}R}X}VHA}V-j(3H+Q+(}VJ3j(z,hH+P*4I*+hH*i~?-u,hH+H*i)}=J-^*4H+P*0H*i)}G}=H3}M}zi.}GH,}Ec)(H-I*3H3j)}PH3}VJ;I3H;j(z5(33H4j(z5(33H@j}R}XJ;H<j0}[H<j~t~{~{~{7j0H/CJ<}YH/C}VJ8j}S}S}S}S}S~\\gj}S}S~x/H/C}VJ3j0}[H3H<}YH/CI3i}Ki0H/CI-*hj~{)j}S}S}S}S}S}S}S}S}RH/CJ<H(H/i)}Fi+}G}=Q+(HA}VJ=H:j~z~y~w~s~k~[~;~{}Q}VJ4j1}[H4j/}YH/CJ:}VJ7H8HA}VJ4}WH=H6j~{~z~y~w~s~k~[~;~{(}VJ6j/}[H6j1}YH/CJ8}VJ?}W}Vx,hH-i)}EI+H-i)}>I.4)3H0i}T}W}_H^*8H4H<}VI6H0i8}=I+i(I*+hH)H*H+}=U((H6H-8RH*i)}=J*i,o5(3H0i}T}W}_H^*8H-i)}>I.H7H<}VI6H0i8}=I+i(I*+hH)H*H+}=U((H6H.8RH*i)}=J*i,o5(3H0i}T}W}_H^*8H-i)}EI+H<H?}VI6H0i8}=I,i(I*+hH)H*H,}=U((H6H+8RH*i)}=J*i,o5(3H?H<j}R}XJ6}VI?H6H7}VI7H4H6}VI43H)i(H4H-8RH)i(H3H;}VHA}VH-i)}G8RH)i(H7H.8RH)i(H?H+8RH(Q+hH8H:}W}VJ6x5(H0HF_+`H0H9_+XH0H5_+PH0HD_+HH0HC_+@H0HK_+8H0HL_+0H0i0}=H/H6}M}zJ(8}k+J3x5(H(i.}Gi}S~<)}EI-H)P*(J)P*4I*+hH*i~?-u,hH)H*i)}=J(^*4H)P*0H*i)}G}=H3}M}zH-}Ec)(H(I*3H3j)}PH3}VJ6I3H6j(z5(33H0ih}>L(3~Z=+B}Q.}R-}NK(ih}=JHL(H(Q+0J@H(Q+(JA}WJ5~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IKH(H(U(}9JFi+}G}=Q+(J1j}R}XI6H(Q+8J:H1}VI0*h*h*h*h*hH(Q+XJ=H1}VJ+x,hH(Q+@I;4)3H(HFi)}Fi+}G}=Q+(J.H(Q+@J;H+}MJ>}zJGi+}GJDQ+~4}Yi}VHFi1}GHD}=Q+~4~zhH:}V}WHDQ+~4~rhJ<H=}V}W}VI4H(Q+HJBH.}VJ+HDQ+~4}aiJ/}VJ*j(z,hj}RH>}YI3+hH*}MI,H*j)}PH*}VI*H,}zi+}GQ+~4}aij}RH,}YH3}X}VH/}VJ-H5}VJ8H8j)}P}Vx,hj)H,}YJ,j(H8xCH4}WI4H,H2}WH-}WI23H*j(z5(33*hH(Q+PJCH.}VJ-HGi+}GQ+~4}]iJ8}VJ*x,h4)3j}RH>}YI?+hH*}MI,H*j)}PH*}VI*H,}zi+}GQ+~4}]ij}RH,}YH?}X}VH8}VJ9H5}VJ3H3j)}P}Vx,hj)H,}YJ,j(H3xCH4}WI4H,H7}WH9}WI73H*j(z5(33H6H<}VI,H2H7}WI?*h*}Q*hH4j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HFCJ3H(Q+`}VJ*x5(H*H5HGi`}D~)J*}[}zi*}Gi~t+}DHGi/}D}EY(}S}ShH*}Y}VJ<x5(i)IEH,H3j~z}S}S}S}S}S}S}S~z(}V}W4)3H,x5)j(I<H,3I3H.H:}VJ*j~{~z~y~w~s~k~[~;~{(}VJ9j1}YH*j~z~y~w~s~k~[~;~{}Q}VJ*j/}Y}WH9j/}[H*j1}[}WHFCI*HGi.}G~y(,~<}ei*hHGi+}GQ+~4~vhH;H=}W}VH.}Vx5(H.H=}VJ9j(z,hH9}M}zi+}GQ+~4~rhH*}WI*3H.H;}VJ.x5(+hH.}M}zi+}GQ+~4}YiH*}WI*H.j)}PH.}VJ.j(z5(33HK~yyIJH+j(z,h+hH+}M}zJDi+}GQ+~4}aiH3}Vj(z,hHDi.}GJD~y(,~\\}eiJLHJ~yvHD~y(,~<}eiJM~y~M)HJ~yyHL~yvHD~y(,~L}eiJLHJ~yvHM~y~M)HJ~yyHL~yv~yxJLHLHK~y576543210((((((((~yx~yE(H*}WI*3H+j)}PH+}VJ+j(z5(33j)H>}YI+H-j(z,hH+H5}XI.+hH-}MJ9}zJDi+}GQ+~4}]iH3}Vj(z,hH*H.H9j`}VJ*}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH*}YHDi.}GJD~y(,~l}eiJLHJ~yvHD~y(,~<}ei~y~M)HJ~yyHL~yvJLHLHK~y576543210((((((((~yx~yE(}W}WI*3H-j)}PH-}VJ-j(z5(33H)H)P*(H,H*j}R}X}V}N}z}=JD^*(HEm5(*hH<H+j)}PJ3}VJ,x5(j)i`i(HFCJEi+}E~)}YJ-H,j)}PH-j)}P}X}Wj)HEi*}E~)}YJ-H3H-j)}P}X}WH+}WJ-}WH,j}R}X}VH+}XH5}Vj(z5(H*H-}VH,H7}V}Wj(z5(H)HDi)}=JD^*(3H<j(H+}P}VJ,x5(H+j)i`i(HFCJEi-}E~)}YJ-H,j)}PH-j)}P}X}WH+j)HEi.}E~)}YJ+H3H+j)}P}X}W}WJ+}WH,j}R}X}V}XH5}Vj(z5(H*H+}VH,H7}V}Wj(z5(H)HDi)}=^*(3H1H?}VI+H4j(z5*H+j(z5)3H0J+I-4*3H)P*(IDH1HB}VH2}VJ*j(z,h+hHDH*}M}zi.}GJE~y(,~\\}eiJJHK~yvHE~y(,~<}eiJL~y~M)HK~yyHJ~yvHE~y(,~L}eiJJHK~yvHL~y~M)HK~yyHJ~yv~yxJJHJHK~y576543210((((((((~yx~yE(H2}V}N}z}=IDH*j)}PH*}VJ*j(z5(3H)HD^*(3H1HC}VH7}VJ*j(z,h+hHDH*}MJ+}zJEi.}GJI~y(,~l}eiJJHK~yvHI~y(,~<}ei~y~M)HK~yyHJ~yvJJHJHK~y576543210((((((((~yx~yE(H5H+j`}VJ+}[}zi*}Gi~t+}DHEi/}D}EY(}S}ShH+}Y}WH7}V}N}z}=IDH*j)}PH*}VJ*j(z5(3H)HD^*(3H1H?j}R}X}VJ1H:}VJ/H0H2}VJ,H2j/}YH2j1}[HFC}V}WI+H2j1}YH2j/}[HFCH,}VH/}WI-H/j}T}U}W}[}c}s~<}S)HG~)j/}V}YH0}V}WI04)3H4H4j)}P}Vj(z5)H+H1}XI1j(I**hj)H4}MJ+}YJ0H/}Vj(z,}Ri~4}a~=(-H0H8}Vx5)H8I/i~4}]~=(3H+}zi+}G}=Q+(H/}VI*3H*j}RH+}Yj}RH>}Y}X}VH4}WI6H1H:}VJ+I-H+I03H)P*(IEH1H;}VJ*j(z,h+hHEH*}M}zi+}GQ+~4}YiH6}V}N}z}=IEH*j)}PH*}VJ*j(z5(33i(IGi(IDH(Q+HJ,H1}VJ*j(z,}R~y4((((((((((((((((JJIL+hH*}M}zi.}GJD~y(,~\\}eiJMHK~yvHD~y(,~<}eiJN~y~M)HK~yyHM~yvHL~yxILHD~y(,~L}eiJMHK~yvHN~y~M)HK~yyHM~yvHJ~yxIJH*j)}PH*}VJ*j(z5(3HLH6~y:HK~y5()*+,-.//.-,+*)(JL~yvJM~yE(}N}zHM~yE)}N}z}=HJHL~yvJJ~yE)}N}z}=HJ~yE(}N}z}=-i(3HE}=H(Q+PJ8H1}VJ*j(z,h~y4((((((((((((((((IJi(ID+hH*}MJ/}zJGi.}GJI~y(,~l}eiJLHK~yvHI~y(,~<}ei~y~M)HK~yyHL~yvHJ~yxIJHDH5H/j`}VJ/}[}zi*}Gi~t+}DHGi/}D}EY(}S}ShH/}YH6}V}N}z}=IDH*j)}PH*}VJ*j(z5(3HDHJH6~y:HK~y5()*+,-.//.-,+*)(~yvJK~yE)}N}z}=HK~yE(}N}z}=IG3H5j}R}XJ3H0j0}[H0j0}YHFC}VJ/j}S}S}S}S}S~\\gj}S}S~x/HFC}VJ0j0}[H0j0}YHFCI1HG}=IDH)j~{)j}S}S}S}S}S}S}S}S}RHFCJ0H(HFi)}Fi+}G}=Q+(H6}VJ2H-j~z~y~w~s~k~[~;~{}Q}VJ*j1}[H*j/}YHFCJ4}VJ*H/H6}VJ/}WH2H+j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H+j1}YHFCJ5}VJ.}W}Vj(z,}QHDH.H0}V}N}zH/H0}V}N}zH*H0}V}N}z}=}=i*}G}=IDH.H0j}R}XJ+}VI.H*H+}VI*H+H/}V-H/3}N}zH*}N}zH.}N}zH1H3}VH6}V}N}z}=HD}=}=}=JD^*(H(Q+hH4H5}W}VJ+x5(HHH=_+`HHH8_+XHHH,_+PHHH;_+HHHH:_+@HHH@_+8HHHA_+0HHi0}=HFH+}M}z8}k+J+x5(H)HDH+}N}z}=^*(3HHih}>L(3}~A+B}Q0}R,}NK(ih}=JIL(H(Q+0JBH(Q+(JC}WJ6~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IMH(H(U(}9JHi+}G}=Q+(J0j}R}XI8H(Q+8J:H0}VI2*h*h*h*h*hH(Q+XJ=H0}VJ-x,hH(Q+@I;4)3H(HHi)}Fi+}G}=Q+(J,H(Q+@J;H-}MJ>}zJFi+}GJDQ+~4}Yi}VHHi1}GHD}=Q+~4~zhH:}V}WHDQ+~4~rhJ<H=}V}W}VI4H(Q+HJ@H,}VJ1HDQ+~4}aiJ-}VJ*j(z,hj}RH>}YI.+hH*}MI+H*j)}PH*}VI*H+}zi+}GQ+~4}aij}RH+}YH.}X}VH-}VJ5H6}VJ3H3j)}P}Vx,hj)H+}YJ+j(H3xCH4}WI4H+H/}WH5}WI/3H*j(z5(33*hH(Q+PJAH,}VJ5HFi+}GQ+~4}]iJ3}VJ*x,h4)3j}RH>}YI?+hH*}MI+H*j)}PH*}VI*H+}zi+}GQ+~4}]ij}RH+}YH?}X}VH3}VJ9H6}VJ.H.j)}P}Vx,hj)H+}YJ+j(H.xCH4}WI4H+H7}WH9}WI73H*j(z5(33H8H<}VI+H/H7}WI?*h*}Q*hH4j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HHCJ.H(Q+`}VJ*x5(H*H6HFi`}D~)J*}[}zi*}Gi~t+}DHFi/}D}EY(}S}ShH*}Y}VJ<x5(i)IGH+H.j~z}S}S}S}S}S}S}S~z(}V}W4)3H+x5)j(I<H+3I.H,H:}VJ*j~{~z~y~w~s~k~[~;~{(}VJ9j1}YH*j~z~y~w~s~k~[~;~{}Q}VJ*j/}Y}WH9j/}[H*j1}[}WHHCI*HFi.}G~y(,~<}ei*hHFi+}GQ+~4~vhH;H=}W}VH,}Vx5(H,H=}VJ9j(z,hH9}M}zi+}GQ+~4~rhH*}WI*3H,H;}VJ,x5(+hH,}M}zi+}GQ+~4}YiH*}WI*H,j)}PH,}VJ,j(z5(33HM~yyILH1j(z,h+hH1}M}zJDi+}GQ+~4}aiH.}Vj(z,hHDi.}GJD~y(,~\\}eiJNHL~yvHD~y(,~<}eiJO~y~M)HL~yyHN~yvHD~y(,~L}eiJNHL~yvHO~y~M)HL~yyHN~yv~yxJNHNHM~y576543210((((((((~yx~yE(H*}WI*3H1j)}PH1}VJ,I1H,j(z5(33j)H>}YI1H5j(z,hH1H6}XI,+hH5}MJ9}zJDi+}GQ+~4}]iH.}Vj(z,hH*H,H9j`}VJ*}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH*}YHDi.}GJD~y(,~l}eiJNHL~yvHD~y(,~<}ei~y~M)HL~yyHN~yvJNHNHM~y576543210((((((((~yx~yE(}W}WI*3H5j)}PH5}VJ5j(z5(33H+H*j}R}X}VI+H)P*(JDHDP*(*}QH)P*,Q+(H1}Vj(z,hH)P*0JEQ+8HEQ+0}WH+}V4)3H+H)P*4Q+Pj}R}X}V3}N}z}=JE^*(HGm5(*hH<H1j)}PJ.}VJ+x5(j)i`i(HHCJGi+}E~)}YJ,H+j)}PH,j)}P}X}Wj)HGi*}E~)}YJ,H.H,j)}P}X}WH1}WJ,}WH+j}R}X}VH1}XH6}Vj(z5(H*H,}VH+H7}V}Wj(z5(HDHEi)}=JE^*(3H<j(H1}P}VJ+x5(j)i`i(HHCJGi-}E~)}YJ,H+j)}PH,j)}P}X}Wj)HGi.}E~)}YJ,H.H,j)}P}X}WH1}WJ.}WH+j}R}X}VH1}XH6}Vj(z5(H*H.}VH+H7}V}Wj(z5(HDHEi)}=^*(3H0H?}VI+H4j(z5*H+j(z5)3H2J-I/4*3H0H@}VH/}VJ*j(z,hH@HA}VI-H)P*4IGH)P*,IJH)P*(IE+hi(IDHEj)H*}MJ+}YJ3HJQ+(}Vx,}RHGi8iHH-H3}VxC}=Q+(j}R}XH+}zi.}GJD~y(,~\\}eiJLHM~yvHD~y(,~<}eiJN~y~M)HM~yyHL~yvHD~y(,~L}eiJLHM~yvHN~y~M)HM~yyHL~yv~yxJLHLHM~y576543210((((((((~yx~yE(}VH/}V}N}z-i(3HEP*(}=^*(H*j)}PH*}VJ+I*H+j(z5(33H0HA}VH7}VJ*j(z,hH@HA}VI+H)P*4IGH)P*,IJH)P*(IE+hH*}MI-H*j)}PH*}VI*i(IDHEj)H-}YJ3HJQ+(}Vx,}RH-}zJDi.}GJK~y(,~l}eiJLHM~yvHK~y(,~<}ei~y~M)HM~yyHL~yvJLHLHM~y576543210((((((((~yx~yE(H6H-j`}VJ-}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH-}Y}WHGi@iHH+H3}VxC}=Q+(j}R}X}VH7}V}N}z-i(3HEP*(}=^*(H*j(z5(33H0H?j}R}X}VJ0H:}VJ+H/H2}VJ3H/j/}YH/j1}[HHC}V}WI-H/j1}YH/j/}[HHCH3}VH+}WI/H+j}T}U}W}[}c}s~<}S)HF~)j/}V}YH2}V}WI24)3H4H4j)}P}Vj(z5)H+H0}XI0j(I**hj)H4}MJ2}YJ/H-}Vj(z,}Ri~4}a~=(-H/H3}Vx5)H3I-i~4}]~=(3H2}zi+}G}=Q+(H-}VI*3H*j}RH2}Yj}RH>}Y}X}VH4}WI8H0H:}VJ-I/H-I23H0H;}VJ*j(z,hH)P*4IFH)P*,IGH)P*(IE+hi(IDHEHGQ+(H*}MJ+}[}zi)}D,}Ri(-H+}zi+}GQ+~4}YiHFQ+0j}R}X}VH8}V}N}z3HEP*(}=^*(H*j)}PH*}VJ+I*H+j(z5(33H(Q+PI+H(Q+HJ3H0}VJ*j(z,hH+H3}VI.H)P*4IFH)P*,IGH)P*(IE+hi(IDHEj)H*}MJ,}YJ4HGQ+(}Vx,}RHFi8iHH.H4}VxC}=Q+(j}R}XH,}zi.}GJD~y(,~\\}eiJLHM~yvHD~y(,~<}eiJN~y~M)HM~yyHL~yvHD~y(,~L}eiJLHM~yvHN~y~M)HM~yyHL~yv~yxJLHLHM~y576543210((((((((~yx~yE(}VH8}V}N}z-i(3HEP*(}=^*(H*j)}PH*}VJ*j(z5(33H+H0}VJ*j(z,hH+H3}VI0H)P*4IFH)P*,IGH)P*(IE+hH*}MI.H*j)}PH*}VI*i(IDHEj)H.}YJ,HGQ+(}Vx,}RH.}zJDi.}GJJ~y(,~l}eiJLHM~yvHJ~y(,~<}ei~y~M)HM~yyHL~yvJLHLHM~y576543210((((((((~yx~yE(H6H.j`}VJ.}[}zi*}Gi~t+}DHDi/}D}EY(}S}ShH.}Y}WHFi@iHH,H0}VxC}=Q+(j}R}X}VH8}V}N}z-i(3HEP*(}=^*(H*j(z5(33H6j}R}XJ.H2j0}[H2j~t~{~{~{7j0HHCJ2}YHHC}VJ*j}S}S}S}S}S~\\gj}S}S~x/HHC}VJ0j0}[H0H2}YHHCI0i}Ki0HHCIF*hj~{)j}S}S}S}S}S}S}S}S}RHHCJ2H(HHi)}Fi+}G}=Q+(H8}VJ4H/j~z~y~w~s~k~[~;~{}Q}VJ/j1}[H/j/}YHHCJ/}VJ,H*H8}VJ1}WH4H-j~{~z~y~w~s~k~[~;~{(}VJ-j/}[H-j1}YHHCJ*}VJ5}W}Vx,hHFi)}EIEHFi)}>IG4)3H1H2}VI-i,ID+hH)H-HF8SHDi)}>JD5(3HFi)}>IGH,H2}VI-i,ID+hH)H-HG8SHDi)}>JD5(3HFi)}EIEH2H5}VI-i,ID+hH)H-HE8SHDi)}>JD5(3H5H2j}R}XJ-}VI5H,H-}VI,H-H1}VI13H)H1HF8SH)H.H0}VH8}VHFi)}G8SH)H,HG8SH)H5HE8SH(Q+hH*H/}W}VJ-x5(HIH=_+`HIH+_+XHIH3_+PHIH;_+HHIH:_+@HIHB_+8HIHC_+0HIi0}=HHH-}M}z8}k+J*x5(H)P*(J(P*(I)+hH)i)}=I)H*j)}PH*}VJ*j(z5(3H(H)^*(3HIih}>L(3}n+*,}Q.}RK(iH}>J.L(H.H(H)i~<~{+}Di.}IJ3i/}DH)i/}DsJ18~Q)i0I/*hH.W)(m5(H.W)*H)i~{~{+}Do5(H(U(}/J0,hi:I/H(H)8~T)i~{)}Di.o5)3H.i0}=H(H(U(}9J2H)ig}DJ)8~Z)*hH.Q+0x5(i2I/H0m5)*hH0i*}>6*()*3H(Q+XJ*H*j)}P}Vx5(H*}M}zi+}GQ+~4~rhH*}Vx5)3H(Q+0H(Q+(}Wj)H)~)}YJ*j)H3~)}YJ-j)i`i(H2CJ)i-i+H1C}E~)}YJ+j)}PH-j)}P}X}WH+}WH*j)H)i.i*H1C}E~)}YJ+j)}PH*j)}P}X}WH+}WJ+}W}XH-}X}Vj(z,hi1I/4)3*hH05(H2i)}FI)H+I*+hH,j(j)H*}MJ,}YH(H,}zH)8~@)xC}WI,H*j)}PH*}VJ*j(z5(3H.Q+@H-}VH+H,}V}Wj(z5(i:I/4)3i3I/3H.iH}=L(H/3}j)*,}Q*}R*hH)H)U(}9J0i+}G}=Q+(J-H)Q+X}VJ,j}S}S}S}S}S}S}S}S}Rj~{)H0CJ.}VJ+x5(H)Q+PH)Q+`j(H*~)}PH+j)}PH+j}R}X}V}X}VH)Q+Hj}R}X}V}VH-}VH.}VJ+x5(H,x5(H,}M}zH+}M}zi.}G}Ei}S}s)}EI)i)I/3H(H)c)*H(H/c)(3~`D+1}RB}Q,}NK(ih}=J/L(H(i(^*}_CH)Q+0JKH)Q+(JL}WJ>~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(INH)H)U(}9J-i+}G}=Q+(J<j}R}XI@H)Q+8JCH<}VI9*h*h*h*}R*h*h*h*hH)Q+XJFH<}VJ5x,hH)Q+@ID4)3H)H-i)}Fi+}G}=Q+(J7H)Q+@JDH5}MJG}zJ.i+}GJ+Q+~4}Yi}VH-i1}GH+}=Q+~4~zhHC}V}WH+Q+~4~rhJEHF}V}W}VI=H)Q+HJIH7}VJAH+Q+~4}aiJ5}VJ3j(z,hj}RHG}YI;+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~4}aij}RH4}YH;}X}VH5}VJ6H>}VJ8H8j)}P}Vx,hj)H4}YJ4j(H8xCH=}WI=H4H:}WH6}WI:3H3j(z5(33*hH)Q+PJJH7}VJ6H.i+}GQ+~4}]iJ8}VJ3x,h4)3j}RHG}YIH+hH3}MI4H3j)}PH3}VI3H4}zi+}GQ+~4}]ij}RH4}YHH}X}VH8}VJBH>}VJ;H;j)}P}Vx,hj)H4}YJ4j(H;xCH=}WI=H4H?}WHB}WI?3H3j(z5(33H@HE}VI4H:H?}WIH*}R*h*hH=j(z5(j}S}S}S}S}S}S}S}S}Rj~{)H-CJ;H)Q+`}VJ3x5(H3H>H.i`}D~)J3}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH3}Y}VJEx5(H4H;j~z}S}S}S}S}S}S}S~z(}V}WI;i)I+4)3j(IEH4I;i(J+H4x5)B3H7HC}VJ3j~{~z~y~w~s~k~[~;~{(}VJBj1}YH3j~z~y~w~s~k~[~;~{}Q}VJ3j/}Y}WHBj/}[H3j1}[}WH-CI3H.i.}G~y(,~<}ei*hH.i+}GQ+~4~vhHDHF}W}VH7}Vx5(H7HF}VJBj(z,hHB}M}zi+}GQ+~4~rhH3}WI33H7HD}VJ7x5(+hH7}M}zi+}GQ+~4}YiH3}WI3H7j)}PH7}VJ7j(z5(33HN~yyIMHAj(z,h+hHA}M}zJ*i+}GQ+~4}aiH;}Vj(z,hH*i.}GJ*~y(,~\\}eiJOHM~yvH*~y(,~<}eiJP~y~M)HM~yyHO~yvH*~y(,~L}eiJOHM~yvHP~y~M)HM~yyHO~yv~yxJOHOHN~y576543210((((((((~yx~yE(H3}WI33HAj)}PHA}VJ7IAH7j(z5(33j)HG}YI7H6j(z,hH7H>}XIA+hH6}MJB}zJ*i+}GQ+~4}]iH;}Vj(z,hH3HAHBj`}VJ3}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH3}YH*i.}GJ*~y(,~l}eiJOHM~yvH*~y(,~<}ei~y~M)HM~yyHO~yvJOHOHN~y576543210((((((((~yx~yE(}W}WI33H6j)}PH6}VJ6j(z5(33H(i-b(<H(i(^*8H(H7_+0H(H4H3j}R}X}VJ4_+(H4j(z*hH+m5(*hHEH7j)}PJ;}VJ4x5(j)i`i(H-CJ+i+}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i*}E~)}YJ6H;H6j)}P}X}WH7}WJ6}WH4j}R}X}VH7}XH>}Vj(z5(H3H6}VH4H?}V}Wj(z5(i)I,H(i)^*}_CH(H4}M}zi.}GH.}Ei}S}s)}Ec)}SC3HEj(H7}P}VJ4x5(j)i`i(H-CJ+i-}E~)}YJ6H4j)}PH6j)}P}X}Wj)H+i.}E~)}YJ6H;H6j)}P}X}WH7}WJ;}WH4j}R}X}VH7}XH>}Vj(z5(H3H;}VH4H?}V}Wj(z5(H(H,i)}=^*}_CH(H,i)}G}=H4}M}zi.}GH.}Ei}S}s)}Ec)}SC33I+H<HH}VI4H=j(z5)H4j(z5*3H9J5I:4-3H=H=j)}P}Vj(z5-H4H<}XI<j(I3j)H=}MJ9}YJ:H5}Vx5)i~4}a~=(4*3H<HI}VH:}VJ3j(z,hHIHJ}VI5+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ4}YJ8_+0H*i*i,H5H8}VxCb(<H*H4}zi.}GJ*~y(,~L}eiJMHN~yvH*~y(,~<}eiJO~y~M)HN~yyHM~yvH*~y(,~\\}eiJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H:}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H<HJ}VH?}VJ3j(z,hHIHJ}VI4+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ5}YJ8_+0H*i+i,H4H8}VxCb(<H*H5}zJ*i.}GJ,~y(,~l}eiJMHN~yvH,~y(,~<}ei~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H5j`}VJ5}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH5}Y}WH?}VJ5_+(H+H5j(z}=I+3H3j)}PH3}VJ5I3H5j(z5(33H<HHj}R}X}VJ<HC}VJ4H9H:}VJ8H:j/}YH:j1}[H-C}V}WI5H:j1}YH:j/}[H-CH8}VH4}WI:H4j}T}U}W}[}c}s~<}S)H.~)j/}V}YH9}V}WI94+3H8H:}Vx5)H8I5i~4}]~=(3H9}zi+}G}=Q+(H5}VI33H3j}RH9}Yj}RHG}Y}X}VH=}WI@H<HC}VJ5I:H5I93H<HD}VJ3j(z,h+hH+i}b)u,hH(H+i@}?}=J*i)b(<H*i(^*8H*j)H3}MJ4}Y_+0H*H4}zi+}GQ+~4}YiH@}VJ4_+(H+H4j(z}=I+3H3j)}PH3}VJ4I3H4j(z5(33H)Q+PI4H)Q+HJ;H<}VJ3j(z,hH4H;}VI8+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ6}YJ=_+0H*i*i,H8H=}VxCb(<H*H6}zi.}GJ*~y(,~L}eiJMHN~yvH*~y(,~<}eiJO~y~M)HN~yyHM~yvH*~y(,~\\}eiJMHN~yvHO~y~M)HN~yyHM~yv~yxJMHMHN~y576543210((((((((~yx~yE(H@}VJ6_+(H+H6j(z}=I+3H3j)}PH3}VJ3j(z5(33H4H<}VJ3j(z,hH4H;}VI<+hH+i}b)u,hH(H+i@}?}=J*i(^*8H*j)H3}MJ8}YJ6_+0H*i+i,H6H<}VxCb(<H*H8}zJ*i.}GJ.~y(,~l}eiJMHN~yvH.~y(,~<}ei~y~M)HN~yyHM~yvJMHMHN~y576543210((((((((~yx~yE(H>H8j`}VJ8}[}zi*}Gi~t+}DH*i/}D}EY(}S}ShH8}Y}WH@}VJ8_+(H+H8j(z}=I+3H3j)}PH3}VJ8I3H8j(z5(33i}Ki0H-CI.j~{)j}S}S}S}S}S}S}S}S}RH-CJ8H)H-i)}Fi+}G}=Q+(H@}VJ3H:j~z~y~w~s~k~[~;~{}Q}VJ:j1}[H:j/}YH-CJ:}VJ6H>j}R}XJ<H9j0}[H9j~t~{~{~{7j0H-CJ=}YH-C}VJ>H@}VJ7}WH3H5j~{~z~y~w~s~k~[~;~{(}VJ5j/}[H5j1}YH-CJ?}VJ5}W}Vj(z,hH/i}T}W}_H^*8H7H8}VJ9j(zI0H/i8}=I1i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H1}=U((b(<H,H.^*8H,j(_+0H,H9_+(H+H0}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}>I0H6H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H/i}T}W}_H^*8H.i)}EI0H5H8}VJ9j(zI1H/i8}=I2i(I*+hH+i}b)u,hH(H+i@}?}=J,H*H2}=U((b(<H,H0^*8H,j(_+0H,H9_+(H+H1}=I+3H*i)}=J*i,o5(3H5H8j}R}XJ9}VI5H7H9}VI7H6H9}VI63*hH+i}b)s5(H(H+i@}?}=J*i(b(<H*H.^*8H*j(_+0H*H7_+(H+H7j(z}=I*i}c)I+H*i}b)s5(H(H*i@}?}=J,i(b(<H,H.i)}G^*8H,j(_+0H,H>j}S}S}S}S}S~\\gj}S}S~x/H-C}VJ9j0}[H9H=}YH-CH<}VH@}VJ9_+(H*H9j(z}=J,i}b)s5(H(H,i@}?}=J*i(b(<H*H.i)}>^*8H*j(_+0H*H6_+(H,H6j(z}=J*i}b)s5(H(H*i@}?}=J+i(b(<H+H.i)}E^*8H+j(_+0H+H5_+(H*H5j(z}=I+3H)Q+hH:H?}W}VJ5x5(H/HF_+`H/H4_+XH/H;_+PH/HD_+HH/HC_+@H/HK_+8H/HL_+0H/i0}=H-H5}M}zJ)8}k+J3x5(H(i}SC}=I-H)i.}Gi}S~<)}EI)H(P*}_CI*+hH*i+u,hH-H*i)}G}=H3}M}zH)}Ec)(H(H(P*}_Ci)}=J*^*}_C3H3j)}PH3}VJ5I3H5j(z5(33H(H+^*}[CH/ih}>L(3~<)*-}Q*}R*}Ri.H(i~{~{+}DJ.i}S~\\)n5(Bi.i}i}]~>(U((i)}Fi+}GQ+~,}\\jH.i.}IJ/i/}DH(i`}D}EH/ig}DH.i~{~;)sC~)J)}[j)}Vx5(Bi-i.i~T}\\~>(Q+(J+i~L}\\~>(Q+(J*}VJ,i~\\}\\~>(Q+(J-}WH)}[j*}Yj,}VH*H+}XH)}[j)}Yj*}V}WJ*i~D}\\~>(Q+(H+H,}X}WH-}WH)}[j)}V}WJ)}zH)j.}-CH*j.yC33~)6++}N1}Q/}RK(i}s>}>J;L(H)ig}DI9H)i~<~{+}Di.}II<*}R*hH(U(}/,hH;i(^*}o>H;i}g3}=J6H(i(8~W)H;i0}=J7H6i}_3~x2((H;P*}c3i)}GI6H)i~{~{+}DI8+hH6m5*H6i*}>I6H7W)(I:H7i*}=I7H8H:o5(3i-i.H(Q+PJ-H(Q+HJ/}VJ1H(Q+XJ2}WH9~)J.}[j*}Yj,}VH-H/}XH.}[j)}Yj*}V}WJ/H(Q+@H-H1}X}WH2}WH.}[j)}V}WJ-}zH-j.}-CH/j.yCi.i.H)i~{~{+}DJ(i4}IH)H<}Fig}DCH(i}S}s)wCJ(H(i.nC4*3H<ig}DI7*h*hH)i}S~\\+}Di}S}s)o5(H7H9oH)i~{~{+}Di~{}r)s}Em5(H7H9}Fi0q5)3H(Q+0H(Q+(}WI/H(U(}9I8*}Q*h*h*h*h*h*hi-i.H(Q+PJ1H(Q+HJ2}VJ-H(Q+XJ0}WH9~)J.}[j*}Yj,}VH1H2}XH.}[j)}Yj*}V}WJ3H(Q+@J4H-H1}X}WH0}WH.}[j)}V}WJ5}zH5j.}-CH3j.yCJ9i)}>6-)*+,-(3*}Qj)H7~)J-}YJ3H(Q+hH/}W}Vx,hj}S*H-}YH3j0}[H8CJ-H/j}R}Xj}S}S}S}S}S~\\gj}S}S~x/H8C}V}VJ3j0}YH3j0}[H8CH-}W4)3H8i)}Fi1}GH7i+}G}EQ+~4~zh3H(Q+8}V4-3H7i+}GQ+~4}YiH4}V4,3H1j}R}XH7i.}GJ6~y(,~\\}eiJ+H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J*~yvH6~y(,~<}eiJ,~y~M)H*~yyH+~yvH6~y(,~L}eiJ+H*~yvH,~y~M)H*~yyH+~yv~yxJ*H*H*~y576543210((((((((~yx~yE(}VH2}V4+3H/H7i`}D~)J-}[}zi*}Gi~t+}DH7i/}D}EY(}S}ShH-}YH7i.}GJ6~y(,~l}eiJ*H/~y:H*~y5()*+,-.//.-,+*)(J+~yvH6~y(,~<}ei~y~M)H+~yyH*~yvJ*H*H*~y576543210((((((((~yx~yE(}WH2j}R}X}VH1}V4*3H-H/H7i`}D~)J-}[}zi*}Gi~t+}DH7i/}D}EY(}S}ShH-}YH7i.}GJ6~y(,~l}eiJ,H/~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J*~yvH6~y(,~<}eiJ+~y~M)H*~yyH,~yvJ,H,H*~y576543210((((((((~yx~yE(}WH6~y(,~\\}eiJ,H*~yvH+~y~M)H*~yyH,~yvH6~y(,~L}eiJ,H*~yvH+~y~M)H*~yyH,~yv~yxJ*H*H*~y576543210((((((((~yx~yE(}W}V4)3H7i+}GQ+~4~rhH0}V3I-j)H.}YJ3H-H(H8i+}G}=Q+(J-}Vj(H-j)H7~)}YJ.}VxC}Vx5)H)8~0+I:*}R*h*hH9m,hj~{)j}S}S}S}S}S}S}S}S}RH8CH.}Vj(z5*i.H:i~{)}Di.o5.BH(Q+hH.}Vx5)H)i~{G}Di}S~<)}E4+3i.H:i~{)}Di.o5-B3H)i~{G}D4)3H:i-}>i~{)}Di*q5*H)i~{G}DH:i4}G}E3i~{~{+}DH)i~{~{+}Do5)H-H0}VJ-j(z,hH7H-}M}zH9i-nCJ)i+}GJ6Q+~4}YiH4}VH(Q+8H8i1}GH6}=Q+~4~zh}V}WH6Q+~4~rhH0}V}WI0H/H3*}QH.J-H95(BH-H(Q+hH-}Vx5(Bj)i0i`H8CH<}=~)}Y3J-}Wj}R}X}VH.}WI.H(H8i)}Fi+}G}=Q+(H-j}R}X}VJ-H2H6Q+~4}ai}V}Vj(z,hH)i.}GJ(~y(,~\\}eiJ+H.~y:H*~y5()*+,-.//.-,+*)(J*~yvH(~y(,~<}eiJ,~y~M)H*~yyH+~yvH(~y(,~L}eiJ+H*~yvH,~y~M)H*~yyH+~yv~yxJ*H*H*~y576543210((((((((~yx~yE(H2}VH0}WI03H1H6Q+~4}]i}VH-}Vj(z,hH.H)i`}D~)J/}[}zi*}Gi~t+}DH)i/}D}EY(}S}ShH/}YH)i.}GJ(~y(,~l}eiJ*H.~y:H*~y5()*+,-.//.-,+*)(J+~yvH(~y(,~<}ei~y~M)H+~yyH*~yvJ*H*H*~y576543210((((((((~yx~yE(}WH1}VH0}WI03i.H-H0}Vj(z5+B3H94*3i-i.H(H)8~P)i~{)}Di:nC4)3i.3H;i}s>}=L(3~d3++}N8}Q0}RH(Q+0H(Q+(}WI0H(U(}9I@*h*h*h*h*h*h*hH)i~{)}Di)}>6-)*+,-(3H+ig}DI?*}Qj)H+~)J/}YJ1H(Q+hH0}W}Vx,hH0j}R}XI2j}S*H/}YH1j0}[H@CJ1H(U(}/i.o,}Qj}S}S}S}S}S~\\gj}S}S~x/H@C-j(j}S~z+H@Cj}S}S}S}S}S~\\gj}S}S~x/H@C}W3H2}VH1}VJ/j0}YH/j0}[H@C}W4)3H@i)}Fi1}GH?i+}G}EQ+~4~zh3H(Q+8}VI/4-3H(Q+@H+ig}DJ?i+}GQ+~4}Yi}VI/4,3H(Q+HH(Q+Pj}R}X}VH+i.}Gi~<G}DJ?~y(,~\\}eiJ-H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,~<}eiJ.~y~M)H,~yyH-~yvH?~y(,~L}eiJ-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}VI/H+ig}DI?4+3H(Q+PH(Q+Hj}R}X}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~l}eiJ,H0~y:H,~y5()*+,-.//.-,+*)(J-~yvH?~y(,~<}ei~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4*3H(Q+PH(Q+H}VH0H+i`}D~)J/}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH/}YH+i.}Gi~<G}DJ?~y(,~l}eiJ.H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J,~yvH?~y(,~<}eiJ-~y~M)H,~yyH.~yvJ.H.H,~y576543210((((((((~yx~yE(}WH?~y(,~\\}eiJ.H,~yvH-~y~M)H,~yyH.~yvH?~y(,~L}eiJ.H,~yvH-~y~M)H,~yyH.~yv~yxJ,H,H,~y576543210((((((((~yx~yE(}W}VI/H+ig}DI?4)3H(Q+XH+ig}DJ?i+}GQ+~4~rh}VI/3j(I1H/H(H@i+}G}=Q+(J/}Vj(H/j)H?~)}YJ2}VxCH*}VJ*j(z,hH+H(Q+XJ9H/}VJ:}M}zH)i~{)}DJ)i-nCJAi/}Di}S}Sh}>IBH2H2j)i0i`H@CH+}=~)}YH(Q+hH2}VxCH)CJ;j}R}XI<HAig}DJ)i+}GJ?i~4}]~=(}=ICH)i.}Gi~<}e~=(}=I)H?i~4}a~=(}=IDH?i~4~r~<(}=IEH?i~4}Y~=(}=IFH@i1}GH?}Ei~4~z~<(}=I?HAi`}D~)I5H(H@i)}Fi+}G}=I@H(Q+PI6H(Q+HI7H(Q+@I=H(Q+8I>H(U(}/IA+hH*J/j)}PH/}VI*H/}MI3*h*hHA,hH(H3}zH+8~V)5)4*3H:x5(HEQ+(H9}VH=HFQ+(}VH>H?Q+(}V}W}WI/H0H;j)H3}Y}Wj}R}X}VH2}WI4H@Q+(H<}VJ8HDQ+(}VH7}Vj(z,hH)~y(,HJ-H4~y:H,~y5()*+,-.//.-,+*)(J,~yvH)~y(,(J.~y~M)H,~yyH-~yvH)~y(,8J-H,~yvH.~y~M)H,~yyH-~yv~yxJ,H,H,~y576543210((((((((~yx~yE(H7}VH/}WI/3HCQ+(H8}VH6}Vj(z,}QHBH4H5}[}zi*}Gi~t+}D}=Y((H5}YH)~y(,XJ,H4~y:H,~y5()*+,-.//.-,+*)(J-~yvH)~y(,(~y~M)H-~yyH,~yvJ,H,H,~y576543210((((((((~yx~yE(}WH6}VH/}W-H/3H8}Vj(z5)3j)H3}YH1}WI13H*j(z5(33H13}s)),}RK(i}s>}>J+L(H+i(^*}o>H+i}g3}=J,H(i(8~W)H+i0}=J-H,i}_3~x2((*hH+P*}c3J(m5(H(i)}GI,H-I(H)i~{)}DI)H*i~{)}DI*+h*hH(W)(J-ig}DH)o5(H-i.}Iig}DH*o5(i)I.4*3H(i*}=I(H,i*}>J,5(33H+i}s>}=L(H.3~iG+D}Q0}R,}NK(ih}=JJL(j}RI2H*,hH)H)U(}9i)}Fi+}G}=Q+(I23*hH)U(}/,hHJi(^*<HJH(^*8HJH*b(@HJH2_+0H)HJi0}=8~;+HJP*<IG4)3H)Q+0JEH)Q+(JF}WJ9~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IPH)H)U(}9JIi+}G}=Q+(J4j}R}XI;H)Q+8J?H4}VI/*h*h*}R*h*h*h*hH)Q+XJAH4}VJ,x,hH)Q+@I@4)3H)HIi)}Fi+}G}=Q+(J=H)Q+@J@H,}MJB}zJKi+}GJHQ+~4}Yi}VHIi1}GHH}=Q+~4~zhH?}V}WHHQ+~4~rhJ5HA}V}W}VI3H)Q+HJCH=}VJ-HHQ+~4}aiJ>}VJ+j(z,hj}RHB}YI1+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~4}aij}RH,}YH1}X}VH>}VJ.H9}VJ0H0j)}P}Vx,hj)H,}YJ,j(H0xCH3}WI3H,H6}WH.}WI63H+j(z5(33*hH)Q+PJDH=}VJ8HKi+}GQ+~4}]iJ.}VJ+x,h4)3j}RHB}YI0+hH+}MI,H+j)}PH+}VI+H,}zi+}GQ+~4}]ij}RH,}YH0}X}VH.}VJ1H9}VJ7H7j)}P}Vx,hj)H,}YJ,j(H7xCH3}WI3H,H:}WH1}WI:3H+j(z5(33H5H;}VI1H6H:}WI7*}R*}Q*hH3j(z5(j}S}S}S}S}S}S}S}S}Rj~{)HICJ0H)Q+`}VJ,x5(H,H9HKi`}D~)J,}[}zi*}Gi~t+}DHKi/}D}EY(}S}ShH,}Y}VJ<x5(i)IGH1H0j~z}S}S}S}S}S}S}S~z(}V}W4)3j(I<i(H1x5)BH13I,H=H?}VJ0j~{~z~y~w~s~k~[~;~{(}VJ5j1}YH0j~z~y~w~s~k~[~;~{}Q}VJ0j/}Y}WH5j/}[H0j1}[}WHICI+HKi.}G~y(,~<}ei*hHKi+}GQ+~4~vhH@HA}W}VH=}Vx5(H=HA}VJ0j(z,hH0}M}zi+}GQ+~4~rhH+}WI+3H=H@}VJ0x5(+hH0}M}zi+}GQ+~4}YiH+}WI+H0j)}PH0}VJ0j(z5(33HP~yyIQH-j(z,h+hH-}M}zJHi+}GQ+~4}aiH,}Vj(z,hHHi.}GJH~y(,~\\}eiJOHQ~yvHH~y(,~<}eiJR~y~M)HQ~yyHO~yvHH~y(,~L}eiJOHQ~yvHR~y~M)HQ~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H+}WI+3H-j)}PH-}VJ-j(z5(33j)HB}YI5H8j(z,hH5H9}XI0+hH8}MJ-}zJHi+}GQ+~4}]iH,}Vj(z,hH0H-j`}VJ-}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH-}YHHi.}GJH~y(,~l}eiJOHQ~yvHH~y(,~<}ei~y~M)HQ~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(}WH+}WI+3H8j)}PH8}VJ-I8H-j(z5(33i(IHH2H+j}R}X}VH1}VJ0j(z,h+hHHi~?-u,hH(HHi)}G}=H0}M}zi.}GHK}Ec)(HHi)}=IH3H0j)}PH0}VJ,I0H,j(z5(33*hHGm5(*hH<H5j)}PJ1}VJ-x5(j)i`i(HICJGi+}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi*}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=IH3H<j(H5}P}VJ-x5(j)i`i(HICJGi-}E~)}YJ,H-j)}PH,j)}P}X}Wj)HGi.}E~)}YJ,H1H,j)}P}X}WH5}WJ,}WH-j}R}X}VH5}XH9}Vj(z5(H+H,}VH-H:}V}Wj(z5(H*5(HHi~?-s5(H(HHi)}G}=H-}M}zi.}GHK}Ei}S}s)}Ec)(HHi)}=4)3HH3IGH4H7}VI,H3j(z5)H,j(z5*3H/J,I34-3H3H3j)}P}Vj(z5-H,H4}XI4j(I+j)H3}MJ/}YJ,H>}Vx5)i~4}a~=(4*3H4HC}VH6}VJ-j(z,hH2H6}VI.+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,~\\}eiJOHP~yvHH~y(,~<}eiJR~y~M)HP~yyHO~yvHH~y(,~L}eiJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4HD}VH:}VJ-j(z,hH2H:}VI.+hH-}MI,H-j)}PH-}VI-H,}zJHi.}GJ*~y(,~l}eiJOHP~yvH*~y(,~<}ei~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H,j`}VJ,}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH,}Y}WH.}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H-j(z5(33H4H7j}R}X}VJ4H?}VJ1H/H6}VJ.H6j/}YH6j1}[HIC}V}WI,H6j1}YH6j/}[HICH.}VH1}WI3H1j}T}U}W}[}c}s~<}S)HK~)j/}V}YH/}V}WI/4+3H,H.}Vx5)H.I>i~4}]~=(3H/}zi+}G}=Q+(H>}VI+3H+j}RH/}Yj}RHB}Y}X}VH3}WI;H4H?}VJ,I3H,I/3H4H@}VJ-j(z,hH2H;}VI1+hH-H-J.j)}P}VI-H.}M}zJ*i+}GQ+~4}YiH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+HJCH4}VJ-j(z,hH2H;}VI1+hH-}MH-j)}PH-}VI-}zJ*i.}GJH~y(,~\\}eiJOHP~yvHH~y(,~<}eiJR~y~M)HP~yyHO~yvHH~y(,~L}eiJOHP~yvHR~y~M)HP~yyHO~yv~yxJOHOHP~y576543210((((((((~yx~yE(H1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GH*}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H)Q+PJDH4}VJ-j(z,hH2H;}VI1+hH-}MI.H-j)}PH-}VI-H.}zJHi.}GJ*~y(,~l}eiJOHP~yvH*~y(,~<}ei~y~M)HP~yyHO~yvJOHOHP~y576543210((((((((~yx~yE(H9H.j`}VJ.}[}zi*}Gi~t+}DHHi/}D}EY(}S}ShH.}Y}WH1}VJ+j(z,h+hHGi~?-u,hH(HGi)}G}=H+}M}zi.}GHH}Ec)(HGi)}=IG3H+j)}PH+}VJ.I+H.j(z5(33H-j(z5(33H9j}R}XJ5H/j0}[H/j~t~{~{~{7j0HICJ/}YHIC}VJ1j}S}S}S}S}S~\\gj}S}S~x/HIC}VJ0H/}YI-i}Ki0HICINj~{)j}S}S}S}S}S}S}S}S}RHICJ<H)HIi)}Fi+}G}=Q+(H;}VJ.H3j~z~y~w~s~k~[~;~{}Q}VJ/j1}[H/j/}YHICJ>}VJ7H1H;}VJ8}WH.H,j~{~z~y~w~s~k~[~;~{(}VJ,j/}[H,j1}YHICJ1}VJ,}W}Vj(z,hHJi}T}W}_H^*8i0i`HICIMH8H<}VI.HJi8}=IK+hj~{}T}S}S}S}S}S}S}RH2HKHL}=U((J*CH.}VJ+j(z,hH*i4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8i1iaHICIMH7H<}VI.HJi8}=IKi(IL+hj~{}S}S}S}S}S}S}S~{(H2HKHL}=U((J*CH.}VJ+j(z,hH*i4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3HJi}T}W}_H^*8H,H<}VI.HNi}R}FIMHJi8}=IKi(IL+hj~z}T}S}S}S}S}S}S}QH2HKHL}=U((J*CH.}VJ+j(z,hH*i4}GIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HM}=ig}D}EHH}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33HLi)}=JLi,o5(3H,H<j}R}XJ/}VI,H/H8}VI8H/H7}VI73H2H8}VJ+j(z,hi0i`HICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H0j0}[H-HICH5}VH2}VH;}VJ+j(z,hi8iXHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H2H7}VJ+j(z,hi1iaHICIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ/I+H/j(z5(33H,H2}VJ+j(z,hHNi}R}FIH+hHGi~?-u,hH(HGi)}G}=H+}M}zJ*i.}GH*HH}=ig}D}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H)Q+hH1H>}W}VJ,x5(HJHA_+`HJHD_+XHJHC_+PHJH@_+HHJH?_+@HJHE_+8HJHF_+0HJi0}=HIH,}M}zJ)8}k+J+x5(H)i.}Gi}S~<)}EI)+hHGi~?-u,hH(HGi)}G}=H+}M}zH)}Ec)(HGi)}=IG3H+j)}PH+}VJ,I+H,j(z5(33H(HG^*}[3HJih}>L(3}L*,}R)}QH*j(z,hH)i4}GI+H(P*4I)H(P*0I,H(U(8I-+hH*H*J/j)}P}VI**hH-5(H)i~?-s5(H(H)i)}=J.^*4H,H)i)}G}=H/}M}zJ)i.}GH+}EH)}Ec)(H.I)3H*j(z5(333}J*,}Q)}RH(Q+XJ)H(H(U(}9J-i+}G}=Q+(}VJ,j(z,hH(H,}M}zH-i)}F8~@)I+3*hi)H(U(}/J(}Gi~o)}Dm,hH(i*o5)H)H)j)}P}Vx5)H)}M}zi+}GQ+~4~rhH)}Vj(z5)3H+I*3H*3~p**3}Q)}RH)H*i)}Fi+}G}=Q+(J.H)Q+@H+i~{)}Di+}GJ7Q+~4}Yi}VH)Q+8H*i1}GH7}=Q+~4~zh}V}WH)Q+XH7Q+~4~rh}V}W}VI/H)Q+0H)Q+(}WI5*hH7Q+~4}aiJ3H)Q+HH.}V}VJ,x,h4)3j}RH+~)}YI4+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+~4}aij}RH-}YH4}X}VH3}VJ6H5}VJ2H2j)}P}Vx,hj)H-}YJ-j(H2xCH/}WI/H-H1}WH6}WI13H,j(z5(33H7Q+~4}]iJ2H)Q+PH.}V}VJ,j(z,hj}RH+~)}YI3+hH,}MI-H,j)}PH,}VI,H-}zi+}GQ+~4}]ij}RH-}YH3}X}VH2}VJ4H5}VJ.H.j)}P}Vx,hj)H-}YJ-j(H.xCH/}WI/H-H0}WH4}WI03H,j(z5(33H(H0_+8H(H1_+0H(H/_+(3~l,)2}RK(iX}>J+L(i)i48~W+J,,hH+i(^*<H,i~?~9~=(P((^(0H,i~7~9~=(Q((_((H+i4^*0H+H,^*,H+i4^*(H+j}S}S}S}S~<(_*4H*,hH*i)}GI3i,I4i4I*+hH+i@}=H(H)W)(8}m*i,i(H0CJ,H+P*(H*}>s,hH+H*H,i)i)8uH+P*0I*3H0,hH+P*,H*}=i}s~Z~E}V*^((3H+H*H,}=J*^*0H+iL}=i)H+i@}=H+P*HJ-i0sJ,Ci(H-H,C8}V)H+P*PI.*h*hi(H+P*TH+P*LJ2CJ,H+P*(H*}>s,hH+H*H,i)i)8uH+P*0I*4)3H,m5)3H,,hH+P*,H*}=i)H.H2CH,~x2((3H+P*HI-3H+H*H,}=J*^*0i(I.H+iL}=i)H+i@}=H-i0sJ,Ci(H-H,C8}V)*}R*hi(H+P*TH+P*LJ-CJ,i(v,hH,m,hi)I/i(4+3H+P*PI2i)I.i)H,8~W+J/5)H,I/3H.8}+(3H,,hH/i)H2H-CH,~x2((3H,3I.H)i*}=I)H+P*4H1n,hH+i4}=8mH+P*8I43H0H4}=J-H.^*(H-i0}=H,^*(H-i,}=H/^*(H+H1i)}=J1^*<H0i4}=I0H3i*}>J35(33i>H+8~F)J(i4}=8}AH(H+P*<^*<H(H+Q*4_*4H+iX}=L(H(73i)8}+(3}w0*1}R2}QK(ih}=J*L(*h*h*h*h*h*h*hH(U(}/J,,hH(8~8+i~{)}Di+o5)3i*H)U(3J+i*}>H+i*qCi~{)}Di)}>6,)*+,-3i5i}d~9~=(i88~E)I)4-3H*H(H)U((J)8~Q)H(H*W)(H*W)*H)8~])I)4,3H(H)8~`)I)4+3H*i8}=H(H)W)(H)i*}=U((i8}G}EJ-8}c*H*P*@J)i)u,h*}R*h*}R*hH)m5(H*P*<J+U(3J)i*n5(H+P*4I,H+U(2I-H+U(0I/H+Q+(I4H+U(14)3j(j}S~z+j(H,i.nCH(U(}9J)Cj}S}S}S}S}S~\\gj}S}S~x/H)C}WH(Q+0H(Q+(}WJ3j}R}X}VI8H(Q+hH3}WI9H)i)}Fi1}Gi~4~z~<(}=I+j}T}U}W}[}c}s~<}S)H-i0}Ii/}D~)}YI4j}T}U}W}[}c}s~<}S)H-i8}Ii/}D~)}YI3H(H)i+}G}=Q+(J:H(Q+8}VI;+hH3x5**}Qj)H3}MJ5}YJ7H9}Vx,hH8j}S*H5}YH7j0}[H)CJ6}VJ<j0}YH<j0}[H)CH6}W4)3H+H5}zi+}G}=Q+(3H3j)}PH3}VI3H;}Vj(H7H:}VxCH4}Vx5(3H5}zI/i(I)i(3I.H*H,^*\\H*H)b([H*H-b(ZH*H.b(YH*H/b(XH*H4_+PH(H*iP}=8~`)4)3H*H)b(gH*i7^*HH*H*ig}=^*DH*iP}=J(i~j}p~<(H*iD}=8})i*H(8~F)3I)H*P*8H*P*<i0i88q4+3H*i(^*LH*j}S}S}S}SH_*Dj~{)j}S}S}S}S}S}S}S}S}RH(U(}9CI3H)i,}GI/H*P*<I-H*P*8i(I,i(I)+hH,H-}=J+i3}=U((J1i*o,hH+i0}=U((I.H+i1}=U((I2H+Q+(I4H*H+i4}=U((b(\\H*H1i)}Db([H*H2b(YH*H.b(XH*H4_+PH*i.i,H3H.~)}[j)}VxCb(ZH*i0}=H(H*iP}=i(8}_*H*W)2I.H*W)0J+H*P*DH)}>s,hH*iD}=H)H+i*i*8uH*P*LI)3H+i)}D,hH*P*HH)i)}G}=H.c)(H)i)}=I)3H*H)^*LH/H,i8}=J,o5)33H-i0i88qH(H*P*HJ(H)8~[)I)H*P*DH(i*i*8q4*3H(H)U((H)U()8~_)I)4)3H(8~Y)j(z,hi4i~j~8~=(iK8~E)I)4)3i4i~P~8~=(iB8~E)I)3H*ih}>L(H)3~A*))}RK(ih}=J,L(*h*h*h*hH)i)}D,hH(H*8~P)J)i~{)}Di:o5)3H,H(U(}9b(3i0I)H,i0i1H+C^*8H,i}x~7~=(i}o~7~=(H+C^*44)3H,H(U(}9b(3H,i0i1H+C^*8H,i}x~7~=(i}o~7~=(H+C^*4H)i1}>J(i~{)}Di+q5)3H,i*^*\\H,i7^*TH,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}x}a~<(H,iP}=8})4)3H,H(i*}Gi~x/}DJ(P*~d}Zj^*@H,H(P*~X}Zj^*<H,i*^*dH,i*^*\\H,i7^*TH,H,i<}=^*`H,H,i4}=^*XH,H,i3}=^*PH,iD}=J(i}V}Z~<(H,iP}=8})3H)H(8~F)H,ih}>L(3~/+*,}R)}QK(ih}=J)L(H)i(b(CH)H(8~0+b(BH)j)H(~)}Y_+8H)i.b(AH)H(i~{~{+}DJ*i.}IJ,ig}DJ+b(@*}R*h*hH*i}S~\\)n5(i}_}]~>(U((,hi~,}\\~>(8~8+i~{)}Di+o5)3H(ig}DI**hH(i~{~{+}Di~{}r)s5(H*H+o5(i~,}\\~>(H(i}S~\\+}Di4}IH*8~_)4+3H)i0}=i~,}\\~>(H)i8}=i(8}_*H)W)0m5)i*i~w~5~=(iW8~E)4*3H)i*b(Si~,}\\~>(H)iH}=8~\\)4)3*h*hH(i}S~\\)}Di}S}s)o5(H*H+}Fi0w5(i~\\}\\~>(Q+(i}i}]~>(U((i+}GQ+~,}\\j}VJ-x5(H*H-}M}zn5)3i~,}\\~>(H)i8}=8~\\)4)3i~,}\\~>(i)H(H,i/}DH(i/}Ds8~])3I*H)i\\}=J+H(i}j}]~>(U((8}n*H)iH}=i)H+H)P*dJ(i0sJ+Ci(H(H+C8}V)i)H)P*LH)P*HJ(Ci(H)P*PH(CH*8~a)H)ih}>L(3}}**+}R)}QK(iH}>J+L(H+H*b(*H+H)b()H+H(U(}9J,b(+*}R*hH(U(}/i)n,h*hH)i~{)}DJ-i,u,hH(H,i-}?}=H-}=U(x5)3H+i9^*DH+i7^*<H+H+i)}=^*@H+H+i+}=^*8H+i,}=J(i}b}d~<(H+i8}=8})i(H(8~F)4+3j)H*~)}YJ.H(Q+0H(Q+(}W}Vj(z5)H)i~{)}DmH.j~{}T}S}S}S}S}S}S}R}Vj(z}Dm,hi,i}}~6~=(iA8~E)4+3i6i~?~6~=(iZ8~E)4*3i6i~q~6~=(iO8~E)4)3H+i6^*0H+H+i*}=^*,H+i8}=J(i~6}u~<(H+i,}=8})i6H(8~F)3H+iH}=L(3}{D+1}R+}N0}QK(i~\\)}>J*L(H)U(0I,H*H(H)Q+(J8H)U(1J08}f*i~{)}DJ/b(;H*H,b(<*h*}R*h*hH(H)8}d*J7x,hH*i0}=H(H)8}]*H*W)0i)}Dm5)H(i)H*W)2J(H(i.}Ii/}DH(i/}Ds8~])I+4,3H*i(^*~4)H*j}S}S}S}SH_*~,)H,ig}Di.}GJ.H)U(2J/i4}G}EI0j)H,~)}YJ8j~{)j}S}S}S}S}S}S}S}S}RH(U(}9C}VI9H(Q+PJ6H(Q+HJ:}XI;H.i}S~<)}EI-H(Q+hH8}VI8H6H:}VJ:H(Q+XJ<}WI=H(Q+@H6H:}X}WH<}WI:H(U(}/J1i+oI2+h*h*h*}R*h*h*h*h*h*hH;H7}MJ6}[j)}Yj*}VH:H6}[j)}V}WH=H6}[j*}Yj,}V}Wx,hH9j(z5)H/i.n5*403H/i.o5/4*3i(I)H/6//,,,,+/,3H8j(z5)3H.H6}z}E4+3H6}zH-}E4*3H25+3H6}zH0}E3I,i)I)4)3i(I)3H)H*P*~,)H+}>s,hH*i~,)}=H+H)i*i*8uH*P*~4)I+3H7j)}PH7}VI7H),hH*P*~0)H+i)}G}=H,c)(H+i)}=I+3H*H+^*~4)H7j(z5(3H+,hH(H*P*~0)H+8~[)4+3*h*h*hH/6/,****)(*3i-i}m~8~=(iF8~E)4,3H1i+o5*3i.i~4~8~=(iD8~E)4*3H(Q+0H(Q+(}WI9H(U(}9I+*}Q*h*h*h*h*h*hH/i)}>6-)*+,-(3H,ig}DI.*}Qj)H,~)J6}YJ7H(Q+hH9}W}Vx,hH9j}R}XI:j}S*H6}YH7j0}[H+CJ6H(U(}/i.o,}Qj}S}S}S}S}S~\\gj}S}S~x/H+C-j(j}S~z+H+Cj}S}S}S}S}S~\\gj}S}S~x/H+C}W3H:}VH6}VJ6j0}YH6j0}[H+C}W4)3H+i)}Fi1}GH.i+}G}EQ+~4~zh3H(Q+8}V4-3H(Q+@H,ig}DJ.i+}GQ+~4}Yi}V4,3H(Q+HH(Q+Pj}R}X}VH,ig}DJ.i.}GJ-~y(,~\\}eiJ4H9~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J3~yvH-~y(,~<}eiJ5~y~M)H3~yyH4~yvH-~y(,~L}eiJ4H3~yvH5~y~M)H3~yyH4~yv~yxJ3H3H3~y576543210((((((((~yx~yE(}V4+3H(Q+PH(Q+Hj}R}X}VH9H,i`}D~)J6}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH6}YH,ig}DJ.i.}GJ-~y(,~l}eiJ3H9~y:H3~y5()*+,-.//.-,+*)(J4~yvH-~y(,~<}ei~y~M)H4~yyH3~yvJ3H3H3~y576543210((((((((~yx~yE(}W}V4*3H(Q+PH(Q+H}VH9H,i`}D~)J6}[}zi*}Gi~t+}DH,i/}D}EY(}S}ShH6}YH,ig}DJ.i.}GJ-~y(,~l}eiJ5H9~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(J3~yvH-~y(,~<}eiJ4~y~M)H3~yyH5~yvJ5H5H3~y576543210((((((((~yx~yE(}WH-~y(,~\\}eiJ5H3~yvH4~y~M)H3~yyH5~yvH-~y(,~L}eiJ5H3~yvH4~y~M)H3~yyH5~yv~yxJ3H3H3~y576543210((((((((~yx~yE(}W}V4)3H(Q+XH,ig}DJ.i+}GQ+~4~rh}V3H(H+i+}G}=Q+(J7}Vj(H7j)H.~)}YJ6}VxCH8}VJ:}MJ;}zI1*h*h*h*h*h*h*hH:x5(H(U(}/J2m5(i7I)i~U}y~<(I0i_I-*h*h*h*hH2i*}>6.(+---)-3H(H+i)}Fi+}G}=Q+(H6}Vx,hH/i-n50H/5.H,H1}Fi/}Dm5.3H(Q+XH.i+}GQ+~4~rhH6}W}VH7}Vx5)i8I)i}t}y~<(I0iNI-4*3i9I)i~@}z~<(I0iNI-H7H(Q+XJ7}VJ8x5)H,H8}M}zH/i-nCI.*}QH6H/5(BH6H(Q+hH6}Vx5(Bj)i0i`H+CH,}=~)}Y3I8H(Q+@H.ig}DJ2i+}GJ,Q+~4}Yi}VH(Q+8H+i1}GH,}EQ+~4~zh}V}WH,Q+~4~rhH7}V}WI7H9H8j)H;}Y}Wj}R}X}VH6}WI6H(Q+HJ9H(H+i)}Fi+}G}=Q+(H8j}R}X}VJ8H,Q+~4}ai}V}Vj(z,hH2i.}GJ+~y(,~\\}eiJ4H6~y:H3~y5()*+,-.//.-,+*)(J3~yvH+~y(,~<}eiJ5~y~M)H3~yyH4~yvH+~y(,~L}eiJ4H3~yvH5~y~M)H3~yyH4~yv~yxJ3H3H3~y576543210((((((((~yx~yE(H9}VH7}WI73H(Q+PJ9H,Q+~4}]iH8}V}Vj(z,}QH7H6H.i`}D~)J7}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH7}YH2i.}GJ,~y(,~l}eiJ3H6~y:H3~y5()*+,-.//.-,+*)(J4~yvH,~y(,~<}ei~y~M)H4~yyH3~yvJ3H3H3~y576543210((((((((~yx~yE(}WH9}V}W-H73H8}Vx5)4+3i,I)i~o}x~<(I0iVI-3H)H0H-8~E)I+413H:x5*3H/i-n5*3H(8~Y)j(z5*H*H1b(}w)H*i6^*LH*i9^*DH*H*i}w)}=^*HH*H*i;}=^*@H*i~,)}=J(i~h}r~<(H*i@}=8}(i+H(8~F)I+4.3H*H/b(=H*H,b(>H*H+b(?H(H8H08}e*I7H*i@}=J2H(i`~x2((H*j(_+}+H*H+i)}FJ-b(}QH*H(Q+`_+xH*H(P*}3^*}KH*H(W)}7c)}OH*H(U(}:b(}RH*H(Q+p_+}3H*H(~y(+x~y3+};*}QH8}NJ6j)y,hH2H8H08}e*4)3H*i@}=H)8}d*3I9*}RH/,hi,I)i}]~8~=(4)3i/i,H8j}T}U}W}[}c}s~<}S)H,~)j/}V}YyJ1CI)i}a~8~=(i}]~8~=(H1C3I1H*H)^*}W)H*H1^*}S)H/5*H-i1}GH.i+}G}EQ+~4~zhH7}Vx5*H(Q+8H(H-i+}G}=Q+(j)i0i`H+CH,}=~)}Y}V}Vx5*H,i+}Ii/}Di*i-H+Co5*H*i6^*}{)H*H*i>}=^*}w)H*i~,)}=J(i}~}]~<(H*i}w)}=8})i/H(8~F)I+4-3H*i6^*~0)H*H*i<}=^*~,)H*i@}=J(i~U}]~<(H*i~,)}=8}(i,H(8~F)I+4,3i,i}}~6~=(iA8~E)I+4+3*h*hH9x,hH8}M}zI(H7x5)H6j)z5*H*H(b(}v)H*i6^*~@)H*i6^*~8)H*i9^*~0)H*H*i>}=^*~<)H*H*i}v)}=^*~4)H*H*i=}=^*~,)H*i}w)}=J(i~8}\\~<(H*i~,)}=8})i*H(8~F)I+4-3H6j)y,hH*i7^*}{)H*H*i?}=^*}w)H*i~,)}=J(i~(}s~<(H*i}w)}=8})i)H(8~F)I+4-3H*i6^*~H)H*i*^*~@)H*i9^*~8)H*i7^*~0)H*H*i>}=^*~D)H*H*i}S)}=^*~<)H*H*i=}=^*~4)H*H*i?}=^*~,)H*i}[)}=J(i~W}\\~<(H*i~,)}=8})i)H(8~F)I+4,3*}RH0i.n,hi-I)i}h~8~=(4)3H*i,^*~X)H*i-^*~P)H*i,^*~H)H*i.^*~@)H*i.^*~8)H*i,^*~0)H*i~d~n~<(^*~T)H*i~_~n~<(^*~L)H*i~[~n~<(^*~D)H*i~U~n~<(^*~<)H*i~O~n~<(^*~4)H*i~K~n~<(^*~,)H*i~,)}=H0i+}G}=J,P*,I)H,P*(3I,H*H)^*}{)H*H,^*}w)*hH6j)y,hH*H(b(}v)H*i6^*~@)H*i*^*~8)H*i7^*~0)H*H*i}v)}=^*~<)H*H*i}w)}=^*~4)H*H*i?}=^*~,)H*i}g)}=i~v}]~<(H*i~,)}=8})4)3H8j}Rz,hH*i6^*~@)H*i*^*~8)H*i7^*~0)H*H*i>}=^*~<)H*H*i}w)}=^*~4)H*H*i?}=^*~,)H*i}g)}=i}b}_~<(H*i~,)}=8})4)3H*i*^*~8)H*i7^*~0)H*H*i}w)}=^*~4)H*H*i?}=^*~,)H*i}g)}=i}r}]~<(H*i~,)}=8})3i(H*i}g)}=8~F)I+4+3H*i6^*~H)H*i*^*~@)H*i9^*~8)H*i7^*~0)H*H*i>}=^*~D)H*H*i}S)}=^*~<)H*H*i=}=^*~4)H*H*i?}=^*~,)H*i}w)}=J(i}\\}]~<(H*i~,)}=8})i*H(8~F)I+4*3H*H/b(}g)H*i9^*}{)H*H*i}g)}=^*}w)H*i@}=J(i~h}a~<(H*i}w)}=8})i.H(8~F)3I+H*P*~,)H*P*~0)i*i*8q3H*i~\\)}=L(H+3}{))*}RK(iH}>J+L(H+H)^*,H+H(^*(i2I)i~-~9~=(I(*h*h*hi-H*U(YJ,i:}>H,i9uCi~{)}Di,}>6*()*3i1I)i}t~9~=(I(4)3i/I)i}}~9~=(I(3H+H)^*4H+H(^*0H+i*^*DH+i*^*<H+H+^*@H+H+i0}=^*8H*i~{}w~<(H+i8}=8~G)H+iH}=L(3~))))}RK(iH}>J,L(H,H+^*0H,H*^*,H)i0q,hH,i0H)}>J*^*4H,i,^*DH,i)^*<H,H,i,}=^*@H,H,i4}=^*8i:i)i(H,i~)}\\~<(H,i8}=8~D)J)H*b(UH)i)b(TH(P*}CJ*H(P*};n,hH(i~d(}=8k3H(H*i)}=^*}CH(P*}?H*i*}G}=H)^*(3H,iH}=L(3}v+*0}R,}QK(i~,)}>J*L(H*i(i}S)~x3(*h*hH)P*,J-m5(H)P*(I+*h+hH+U((J/U(}S}WhJ0m,hH,i~<(o5+H.i/o5+H*Q+};j}T}U}W}[}c}s~<(z5+H/iIq5*H/i~[(n5*H/icn5*4+3H*H0i7}Di+}G}=J1H1Q+(j)H,ig}Di`}F~)}Y}W_+(H+i)}=I+H.H/iWn}=I.H,H0i,}I}=I,H-i)}>J-5(3H,i~<(o5)H.i/o5)i(I-H*Q+};j}T}U}W}[}c}s~<(z5)3H)H-^*,H)H+^*(i(I+H*i}S)}=i(iX~x3(+hH*i}S)}=H+}=H*H+}=J)iX}=Q+(J4H)Q+(J5}W_+(H2H5}WI2H3H4}WI3H+i0}=J+iXo5(3H(H*Q+}{)_+XH(H*~y(+}S)~y3+8H(H3_+0H(H2_+(H(H*Q+}s)J2H*Q+}k)}W_+PH(H2H*Q+}c)}W_+H4)3H(H)8~d)3H*i~,)}=L(3}a:*=}R*}QK(i~L(}>J*L(H(i~Q(}=I8H(i~D(}=I9H(i8}=I;H(i~d(}=I5H(ih}>I:H*ih}>I<H(U(|J=i)nI>+h*h*h*h*h*}R*h*h*h*h*h*h*hH>m5(H)P*(I-*hH)P*,J0,hH-U((J+i~W(o,hH6i/o5.H+iWo5+3H*i8}=H)8~h)H*P*8I,*h*h*hH*P*<J.i+n,hH,U((J1i~W(o5+H,U()iUo5)H,U(*i~Y(o5)i)I+i(I-4-3H.i)u,hH.5*i(I-H,I+4-3H,U((J1i~W(o5*3H,J+H.J-}=i)}>U((i~Y(o5+H-i*}>I-H+i)}=I+4+3H,U((I13H.I-H,I+H1i~{)}DiWo5)H-i)}>I-H+i)}=I+4)3H)P*(H-H6i/nCI-4*3H*i(b(GH*H+^*HH*H+H-}=^*LH*H*iG}=^*PH*i0}=H*iH}=8?*h*h*h*h*}RH*U(0J-i*o,hH*U(1I+i)i08~W+J/m5,H/H+b()i)I+H/H-i)}Db((H*i)^*\\H*H/^*XH*i,^*TH*H*P*P^*hH*H*Q*H_+`i+I-+hH*H*i`}=8?H*U((J0i*o,hH*U()I3H*P*TH+n,hH*iT}=H+i)i)i*8uH*P*XI/3H-H/}=J4H3b((H4i)}>H0b((H*H+i)}=J+^*\\H-i*}=I-4)33H*P*TI3H*P*XJ/H*U(G5)BH3i}S}S}S}S}Ko5+4-3H*U(Gm5)i(I3i)3I-H3H-i)i*8q4+3i)I/i(I3i(I+3H*H:Q+8_+pH*H:~y(+(~y3+`H+i)}GI-H/I++h*hH-m,hi(I14)3H+U((I.i)I0H+U()J,i,u,hH<H.i-}?}=H,}=U((i)}=I03H+i*}=I+H-i*}>I-H*i`}=H.H,H08~2+J1m5)33H1i(oJ,H(P*};H(P*}CJ+}>s,hH5H+H,i,i,8uH(P*}CI+3H1,hH(P*}?H+i*}G}=H1^*(H+i)}=I+3H(H+^*}CH:H*Q+`_+(H:H*~y(+h~y3+0H3H/i)i*8q4*3i)8}+(3H*i`}=J-H,H.8~,+H*i+^*XH*H-^*TH(i)i~V}d~<(H*iT}=8}|+H*P*`H*P*di)i)8q3H)P*(I-H)P*,J05)3i(I0i)I1i(I44*3H-U((I+3i(I1H+i~{)}DJ,iIq,hi(I44)3H,i~[(oH,ico}DI4H,iWn5(H,icn5(H,i~[(n5(H,U(}S}WhI4H=i)nH,i~z(n}Dm,hH4m5*4/3*hH?j(z,hH*H9Q+(_+`H*H9P*0^*hH*H8W((c)TH*H8U(*b(VH(Q+hI@*}RH(U(|J.i)n,hH?H@}WI@i(4)3i)i~n}z~<(iN8~5+3J/i(oJ,H(P*};H(P*}CJ+}>s,hH5H+H,i,i,8uH(P*}CI+3H/,hH(P*}?H+i*}G}=H/^*(H+i)}=I+3H(H@_+hH(H+^*}CH9H*Q+`_+(H9H*P*h^*0H(H.b(|H8H*W)Tc((H8H*U(Vb(*4)3H(i)i~D~4~=(i~G(8}|+3H2H4i~l)}Di,}I}=I2j(I?4/3H2i0o,hH*i`}=J,H2i~p~3~=(i,8~++H*i+^*XH*H,^*TH(H6i~`}v~<(H*iT}=8~b)H*P*`H*P*di)i)8q3H6i)}=I7H4m,hH7i0n5,H*i`}=J(H7i~8~g~<(i,8~++H*i+^*XH*H(^*TH6i0nH2i0o}D5*i:i)i(H*i~Q}v~<(H*iT}=8~D)4+3H+i~{)}DU(}S}WhJ4,hi(I2H7I64.3i(I2j(I?H7I6H15/H-U((I+3H)H0i)}>J,^*,H)H-i)}=J.^*(*hH+i~{)}DJ+i~W(o,hH+i~z(n5)i(I+*hH,m5(+hH+H.}=T((i~;}Rr5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H.}=^*(H+i)}=I.H+H0w5-H*i`}=J,H-H.8~,+H*i+^*XH*H,^*TH(H6i}_}x~<(H*iT}=8~b)H*P*`H*P*di)i)8qH2i)}=I2j(I?403H)8~/+3i)i~n}z~<(iN8~5+I,H(P*}CJ+H(P*};n,hH58k3H(H+i)}=^*}CH(P*}?H+i*}G}=H,^*(j(I?4.3i)i~n}z~<(iN8~5+i~Q}v~<(H*iT}=8~G)3I)H5P*0J,H5P*(n,hH58k3H5P*,I+*hH,m5(H,i*}GJ(m5(H+i,}=H+H(~x2((3H+H)^*(H5H,i)}=^*0H*P*`H*P*di)i)8q3H*i~L(}=L(73i(H.H0i~t~3~=(8}T)(3i)I/i(I.j(I?i(I3*h*h*}R*h*h*h*h*hH+iH}Ei~{)}DJ,i~g(}>60+//./,*)(3H,i~^(o5.i*4,3i+4+3i,I/i)I.i}RI34+3i-I/i}RI34*3i(3I/3H2H7}Ei0w5(H/H3}=J,i-q,hH;H,i+}G}=J,j)H2H6i+}Gi`}D}Ei`}F~)}YJ?H,Q+(}X_+(H(H+i*}Ii0}D}=J+H+Q+(H?}X_+(H(H(Q+HH?j(H.C}X_+H4)3H,i-i~\\~j~<(8}O(3H2H4i~l)}Di,}I}=I2H15)3H)H0i)}>^*,H)H-i)}=^*(4(3(3}\\5):}RK(i~L(}>J*L(H*i(^*\\H*j}S}S}S}S~<(_*Ti,I0*}R*h*h*h+hH*iH}=H)8~j)H*P*HJ.m5*H*P*LJ3m5)*hH.U((i~[)}Di~=(}>i~{)}DiBq,hi(I++hH+H3n5*H+H.}=H+i)}=I+U((J,iX}>H,i~[(n5(i~{)}Di2q5(H,i~[)}Di~=(}>i~{)}DiBq5(33H.H3i}g~1~=(i88~f)I04,3i,i48~W+J+,hH*i~@(}=H.H38~g)H*P*pI0H*P*lJ,i}S}S}S}S}Kn,hH+i,8~X+4-3H+H*P*t^*0H+H0^*,H+H,^*(i)I5H*i)^*hH*H+^*dH*i)^*`+hH+H5i4}?}=J,i,}>I4H,i0}>I7H,i4}>I8*h*h*h*h*h*h+h*hH*i@}=H)8~k)H*P*@J+m5(H*i~@(}=H+H*P*DJ28~g)H*P*pI0H*P*lJ9i}S}S}S}S}Kn5-H*P*tI1H5i)u5/H4P*(I,H7P*(I-*h*h*hH.H3i~q~2~=(i98~-+m,hH3i*o53H,i)o53H.W((i~_~F)o53H-U((iS}>6+)3)33H+H2}=I:i(I,i(I-*}R+hH-H2n,hi(I/i)4*3H*i8}=H+H-}=U((J/i}e~3~=(i38}U)H-i)}=I-H*P*8i)n5(3i)i08~W+J,m5.H+H-}=I-H,H/b((i)I/H*i)^*tH*H,^*pH*i0^*l+hH-H:o,hH*i0}=H-U((J;i}e~3~=(i38}U)H-i)}=I-H*P*0i)n5)H*P*lH/n,hH*i~@(}=H/i)i)i)8uH*P*pI,3H,H/}=H;b((H*H/i)}=J/^*t4)33H*P*lI,H*P*p3I-H2i*n,hH+W((i~)~V(n523H/m5)H-H/i}[~3~=(i28~-+H,H-i)i)8qm524*3+hH2m5*H2i)}>I2H+U((H+i)}=I+iX}>i~{)}Di2q5(3413H,H-i)i)8q3*h*hH8P*(H4P*(J+}>H1q,hH8H+H1i)i)8uH4P*(I+4)3H1m5)3H1,hH7P*(H+}=H0H1~x2((3H4P*(I+3H4H+H1}=^*(H9H0i)i)8q4)33H3i,o5**h*h*hH.U((i~b(}>6+)-(-3H.U()i~i(o5,H.U(*i~r(o5,H.U(+i~_(o5,4)3H.U()i~i(o5+H.U(*i~r(o5+H.U(+i~j(o5+3H*P*hJ,m5)H,i*n,hH*P*dJ,P*<i)o5+H,P*8U((iUo5+3H.i,i~0~1~=(i88~f)I04+3i)8}+(3i)i(i(i}w~1~=(8}T)(3H*P*\\J,i4}?I/H*P*XI0*h*h*hH,,hi(I+H*P*dI-H*P*hI2+hH+H0}=J1i0}=P*(J4m5+H2m5,H1i,}=P*(J1P*0J5H-P*0n,hH1P*,H-P*,H58}})m5+3H/H+i4}=J+o5(33H*P*TH,n,hH*iT}=8mH*P*XI03H/H0}=J6H*P*h^*0H6H*Q*`_*(H*H,i)}=J6^*\\403*h*hH2H4o5(H1i,}=I+H-i,}=I-+hH+i,}=P*(J/H-i,}=P*(o5)H+P*(H-P*(H/8}})5)H+i4}=I+H-i4}=I-H2i)}>J25(34)3H.H3i~@~1~=(iO8~f)I04+3H*i`}=8}AH,I64/3i(i(i~h~1~=(8}O(3i(i(i~x~1~=(8}O(3H*i`}=8}A4/3H,H-i)i)8q3H*P*hJ,H*P*`n,hH*i`}=8m3H*P*dJ+H,i4}?}=J-H1^*0H-H0^*,H-H9^*(H*H,i)}=J5^*h4(3(33i}{~S~>(i)b(((3i(i(i}W~1~=(8}O(3H*P*T4)3H*iT}=8}Bi}S}S}S}S}K3I)H(P*(J(8}EH(H6^*0H(H0^*,H(H)^*(H*i~L(}=L(3}G))}RK(iX}>J,L(H,H+^*8H,H*^*4H,i<}=J*H(H)8~,+H,i*^*TH,i+^*LH,H,i4}=^*PH,H*^*Hi:i(i(H,i~Y}c~<(H,iH}=8~D)H,P*<H,P*@i)i)8qH,iX}=L(3~)1)3}RK(iH}>J-L(H-i<}=H)H*8}V)i)H-P*@H-P*<J,CI0*h*hi(H-P*DH,CJ/m5(H0U((iJo5(i(I,H-i(^*DH-j}S}S}S}S8_*<i)I+H/i)o,hH/H0}=I4H0i)}=I,i(I/i)I3+h*h*}RH,T((J+i(v,hH+i~{)}DI+H,i)}=4)3H,U()ig}DI.H+iG}DI0H+i}2u,hH0i.}GH.}EI+H,i*}=4)3H,U(*ig}DH.i.}G}EI.H+i}Cq,hH.H0i4}G}EI+H,i+}=4)3H0i:}Gi}S}S~l(}DH,U(+ig}DH.i.}G}E}EJ+i}S}S~@(n5)H,i,}=3I,H-*}R*h*h*h*hH+i~X(o,hH+iJn5)i)I1i)I0H+i}S)q5,i*I0i(I1H+i}S8q5,i+i,H+i}S}S,qCI04,3H,H4o5)i)I0i)I14+3H,H4n5)H)H*i}_~2~=(iG8~f)I)H(i}S}S}S}S}K^*(H(H)^*,H-P*<H3i)i)8q403H,U((J.i~X(o,hi)I1i)I0H.iJo5*3H/H-P*<J+n,hH-i<}=H/i)i)i)8uH-P*<I+H-P*DI/3H/I0H,i)}=I,H+H/n,}RH-i<}=H+i)i)i)8uH-P*D-H03H-P*@J3}=H.b((H/i)}=4*3H(H-P*D^*0H(H-Q*<_*(4.3H/I.H-P*<H/}>H0q,hH-i<}=H/H0i)i)8uH-P*@I3H-P*DI.3H.H3}=I.*hH1m,hH+ig}Di}S}R}EI1H+i.}II2H+i}S8q,hH.H1b()H.H2i~<)}Eb((4*3H+i4}II5H2ig}Di}S}R}EI2H+i~{~{+u,hH.H1b(*H.H2b()H.H5i~\\)}Eb((4*3H.H1b(+H.H2b(*H.H5ig}Di}S}R}Eb()H.H+i:}Ii}C}Eb((4)3H.H+b((3H/H0}=3J/^*DH,H4o5)33H-P*@I+H-P*<I,3H)H*i}~~2~=(i<8~f)I)H(i}S}S}S}S}K^*(H(H)^*,H,H+i)i)8q4)3*h*h*h*hH*i/u,hH*m5*H)I,H*I++hH,U((iJn5,H,i)}=I,H+i)}>J+5(34)3H-i0}=iJH)H*8}U)H-P*0i)n5*3i(I,i(I++hH+H)H,}=U((iWn}=I+H*H,i)}=J,o5(3H+i/o5(H)H*i~;~2~=(i<8~f)I)H(i}S}S}S}S}K^*(H(H)^*,4+3i(I,H/i(p5)*}RH/m,hi)I+i(4)3i)I,i)H/8~W+J+m5*H/,hH+H0H/~x2((3H/3I,H(H/^*0H(H+^*,H(H,^*(4*3H)H*i~O~2~=(iJ8~f)I)H(i}S}S}S}S}K^*(H(H)^*,4)3H,8}+(3H-iH}=L(3}{))-}RH)P*(I.*hH)P*,J,m5(+hH*H.}=U((J-iIwH-i~[(o}D5)H,H*i)}=J*o5(3H,I*3H*H.}=I-*hH,H*}>J,m5(+hH+H-}=U((J*iIq5)H*icn5)H*i~[(n5)H,H+i)}=J+o5(3H,I+3H)H,H+}>^*,H)H+H-}=^*(H(H+^*,H(H-^*(3~j*)0}R*h*hH)P*,J*m5(H)P*(I0i(H*}>I-H)U(0I++h*h*hH,H0}=J.U((J)ib}>i~{)}Di~q)s5(H)i~[)}Di~W(}>i~{)}Di~a)s5(H)i~[(oH+}Ei)}D5)3H-H,i)}=J,}=5)4*33H,H*}>I-H*H,}>I/i(I)+hH)H.}=J*U((J1iIwH1i~[(nH+}Dm}Dm,hH)H-}=H)i)}=I)i}Ro5)4*33H,m5(H*U((J+ien5)3H(i(^*(73H*i)}=J*i(H+ienCJ-H/H)i}R}F}=J.}=I/*h+h*hH*H/n5(H*U((J+icn5(H+iJn5*H+iX}>i~{)}Di2q5*H*i)}=I*H+i~[)}Di~=(}>i~{)}DiBw5)4*33H)m5(H(i(^*(73H(H.^*4H(H-^*0H(H,^*,H(H0^*(3~t))-}RK(iH}>J+L(*hH)U(1i)o5(+hH+i0}=H)8~k)H+P*0m5)H)U(1i)}D5(33H)P*(I-*hH)P*,J,m5(+h*hH*H-}=U((J.iIq5(H.i~[(n5(H.ico5*3H,H*i)}=J*o5(3H,I*3H)H,H*}>^*,H)H*H-}=^*(H+i8}=H)8~i)H)i)b(1H)H+P*8J*i(ob(2*}RH*,hH)H+Q*@_*(H+P*<4)3H+H)8~k)H+P*(I*H+P*,3I)H(H*^*(H(H)^*,H+iH}=L(3}w+)0}RK(i8}>J.L(H)P*(I,*hH)P*,J+m,h4)3H)U(0I-+hH*H,}=U((J/iIwH/i~[(nH-}Dm}D5)H+H*i)}=J*o5(3H+I*3H)H+H*}>J-^*,H)H*H,}=J/^*(*}R*hH)U(2m5(H.H)8~i)H.P*(J,m5(*hH.P*,J0m5(H,H0}=i)}>J,m5(H,U((iX}>i~{)}Di2w5(H.P*4m5)H.P*0U((iJo5)3i(4)3H*H+n,hH)H-^*,H)H/^*(i(I*i(4)3H)U(0I0i(I*i(I,*h+h*hH*H/}=U((I+H,i)}DJ1m,hH+icn5)H+iIq5)H+i~[(nH0}D5)3H*mH,H+iJnCI,i)i*i)H1CH+i~X(oCH*}=J+I*H+H-q5)4*33H*I+3H)H-H-H+H+H-sCJ*}>^*,H)H*H/}=^*(H/i(H+C3I,H(H*^*,H(H,^*(H.i8}=L(3~;*),}RK(ih}=J*L(*h*hH)m5(+hH(H+}=J-U((J,iIwH,i~[(o}Dm,hH+i)}=J+H)o5)4*33H*H)H+}>J,^*HH*H-^*DH-U((i~[)}Di~=(}>i~{)}DiAs5(*hH,i/u,hi)I)H-I+H,I(+hH+U((icn5,H+i)}=I+H(i)}>J(5(34)3H*i8}=icH-H,8}U)i)I)H*P*8i)n5*3H*i(b(fH*i(c)dH*H,^*`H*H-^*\\H*iL}=H*i\\}=8~i)H*P*L5)H*i0}=H*iD}=J(8~h)H*P*0H*P*4i~.~0~=(i~M(8~-+5)H*H(8~h)H*P*,m5(H*P*(U((iJnI)4)3i(I)3H*ih}>L(H)3~F)))}RK(i}c)}>J.L(H.i(^*}S)H.i(b(}W)H.i(^(}X)H.i(b(}\\)H.i(i~D(~x3(H.i(^(}(H.H)b(|H.i(c)zH.j,_+}KH.j(_+}CH.j}S}S}S}S~<(_+};H.i(c)}5H.i(b(}3H.j}S}S}S}S8_(}+H.H.W)}[)c)xH.H.Q+}S)_+pH.H*H+H,H.i}b)}=i-8~o)H(H.H-8}i+H.i~d(}=8}CH.i~p(}=8}CH.i}c)}=L(3*(3}dN*<}R/}QK(i}s)}>J.L(*h*h*hH*i}SHu,h*hH*i+u,hH)i)}>I0H*I/+hH/m5*H/H0}=H/i)}>I/T((i(v5(34+3H)P((i}S}T}U}W}K}D5*i,H)i+}=i}O}DJ0H)}>H)H0nCJ/H*i,}>J0q,h+hH)H/}=P*(i}S}T}U}W}K}D5,H/i,}=J/H0q5(33H)H0}=P((i}S}T}U}W}K}D5*3i}S}S}S}S}KI94*38~I)J*i(b(XH(P*}CJ)H(P*};n,hH(i~d(}=8k3H(H)i)}=^*}CH(P*}?H)i*}G}=H*^*(4*3H.i(^*}7H.j}S}S}S}S8_*}/H)i*}>I@i(I3+h*hH3I5*}R*hH*H2q5(+hH)H2}=I6*}RH*H2}>J0i/u,hi(I/i(H0m5)B+hi)H/H6}=U((iJn5*BH0H/i)}=J/o5(3H0I/i(4)3H.i~D(}=iJH6H08}U)H.P*tI/H.P*p3i)o,hH*I24*3H/H2}=J0i)}=I2*hH*H0u5(H/H6}=U((iJo5(i(I=H2J34+3H*H2w5(33H*H5n5)i)I=H5I3H*3I6H)H5}=I8H6H5}>I4*h*hH1H5H6o}Dm,hH.P*}/I7H.P*}7I04)3H.P*}/I7H.P*}7I0H)H6}=i)}>U((iJo5(H7H0}>H4q,hH.i~X(}=H0H4i)i)8uH.P*}7I03H4,hH.P*}3H0}=H8H4~x2((3H.H0H4}=^*}7H8H4i)}>J0}=U((iJo,hi)I14*3H6H@}=I/+h*hH4i)n,hi(I44)3H4i)}>I4H/U((H/i)}>I/i~X(n5)33H0H4}>I14)3H.i~d(}=H8H48~.+H.P*}?I9H.P*}CJ/i*}IH/i+}Di(o}=J1H7H0}>s,hH.i~X(}=H0H1i)i)8u3*hH/m5(H/H9}=IAH9I0+h*}RH0T((J/i(v,hH/i~{)}DI/H0i)}=4)3H0U()ig}DI1H/iG}DI7H/i}2u,hH7i.}GH1}EI/H0i*}=4)3H0U(*ig}DH1i.}G}EI1H/i}Cq,hH1H7i4}G}EI/H0i+}=4)3H7i:}Gi}S}S~l(}DH0U(+ig}DH1i.}G}E}EJ/i}S}S~@(n5*H0i,}=3I0H.P*}7J>I1*}RH/i~P~H(}>J7i3u,hH7U(}a~4iI/3i)H/i}S)qJ:5(Bi*H/i}S8q5(Bi+i,H/i}S}S,qC3J7H.P*}/H>}>s,}RH.i~X(}=H>H7i)i)8uH.P*}7-H13H.P*}3}=I1*hH:m,hH/ig}Di}S}R}EI:H/i.}II;H/i}S8q,hH1H:b()H1H;i~<)}Eb((4*3H/i4}II?H;ig}Di}S}R}EI;H/i~{~{+u,hH1H:b(*H1H;b()H1H?i~\\)}Eb((4*3H1H:b(+H1H;b(*H1H?ig}Di}S}R}Eb()H1H/i:}Ii}C}Eb((4)3H1H/b((3H.H7H>}=^*}7H0HAo5(33H.P*};H9i)i)8q*h*hH4i/u,hi(I/H5H6n5)+hH8U((iWn5+H8i)}=I8H4i)}>J45(34)3H.ih}>iWH8H48}U)H.P*hi)nI/3H/H<}Ei)}D5(i(I1i(I<4)3i)I<i(I1H.P*}7J0i*q5(H.P*}3H0}=J0i)}>U((iJo5(H0i*}>U((J0ies5(j}S}W}S}S}c}S}S}SHH0~)}[}zI13H=m5)33H*H.P*}7H.P*}/J9i}S}S}S}S}KnJ0CI*H)H.P*}3J=H0CI)3i(I4i(I/*hH*m5(+h*hH)H/}=U((J0iIq5(H0i~[(n5(H0iJn5(H0i~\\(n5(H0iOo5*3H*H/i)}=J/o5(3H*I/3H)H/}=I1*h*h*h*h*h*h*h*hH*H/}>J6m5(H*i*}>J*H/}>I2H)H*}=I3H6I0+h*h*hH1H0J*i)}>J0}=U((J5iIq5(H5i~[(n5(H5iJn5(H5i~\\(n5(H5iOo5)3H2i)}>I2H3i)}>I3H05)4*33i)I4H*i)u5(*hH5i~Y(o5(H1U((i~W(o5(H1i)}=I4i(I7i(I0*hH*i*}>J5m5(+hH0H4}=U((iHs5)H2H0i)}=J0o5(3H5I03H0H4}=I4*hH5H0}>J5m5(H2H0}>I8+hH4H7}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H8H7i)}=J7o5(3H5I73H4H7i}[~e~<(i+8~-+m5(H4H7}=I6*hH5H7}>J)m,hi(I/4)3H2H0H7}=}>I5i(I/+h*hH/H6}=U((J2iIq5(H2i~[(n5(H2iJn5(H2i~\\(n5(H2iOo5*3H5H/i)}=J/o5(3H)I/3H)H/n50H/H6}=I1H/H7}=H0}=i*}=I0+h*h*hH3U((J)iIq5(H)i~[(n5(H)iJn5(H)i~\\(n5(H)iOo5)3H3i)}>I3H*H0i)}=J0o5)4233H*H0}>I24*3H*I43*hH4H6w5(H)H/}=J)i)}>I*i(I3i(I2+h*hH1H3}=U((iJo5(H3I0+h*hH0J/m,hi(I/4)3H/i)}>I0H*H/}=U((i~X(n5)33H3H/}>i)}D5(H2H3H4q}=I23H3i)}=J3H6o5(3H2i)}Dm5(H)i)}>I*i(I2+hH2J)H6n5,H)i)}=I2*hH)H1}=U((iJo5(H)I0+h*hH0J/m,hi(I/4)3H/i)}>I0H*H/}=U((i~X(n5)33H)H4q5(H)H/}>i)}Dm5+3H2H6o5(33H.H4^*}+H.H1^*|H4m5.4)3H.H2^*}+H.H1^*|3H(H.i~P(}=8~c)i(I/i(I6H.P*}+,hH.P*|U((i~[(nI63H.i`}=H.i~P(}=8~h)H.P*`I)*hH.P*dJ*6*+(*3H)U((i~>(}>J/i~{)}Di^w5)j}T}S}S}T}c}S}S8H/~)j~{)}VJB}[}zi)}Dm5)j}T}S}S}S8HB}[}zI/4*3i(H6H6i}o~4~=(8}T)(3H)H*i~e~3~=(i38~-+m,hH.i~d(}=J0H)H*8~,+H.i+^*}3H.H0^*}/H(i*i}q}v~<(H.i~X(}=8}|+H.P*};H.P*}?i)i)8q4*3H)H*i~n~n~<(i-8~-+i)}FI/3H(H/i)}Db(}53H(P*}CH.iX}=H.i~P(}=8~h)i(I0H.P*XI4*hH.P*\\J8m,hi(I5i(I*i(I)4)3H(Q+PH(Q+Hj}R}X}VIFH(Q+XIGi(I7i(I)i(I*i(I5+h*hi)I2i/I3*h*h*}Ri(J/i(iHH4H7}=J:T((J1i~W(}>i~{)}Di~b)qJ<CH1}EJ;i~{)}DJ?i~g(n5(BH?i~m(o,hH;i~](}>J3i~{)}Di0w5*i(I2i)4)3i(I3i(I2i(3I/H3i`i(H<C}EJ1i~{)}DJ:H1H(H<i+}G}=Q+(JCHG}VJB}M}zHBxCJ;i~{)}DsH2H/CI2HBj}S}S}S}S}S}S}S}S}Rj~{)H<CJH}VJBx,}Qj(-HFj(H2~)}PHBj)}PHBj}R}X}V}X}VHH}VHC}V3j)H1~)}YJCj}RH/C}VIBH2,}RHB}L}zig}F-HB}M}z3I1*}RHBxJ2,hHCIBH)I3i)4)3H1H:o,hj)H1~)}YIBi)I3i)4)3H)H;i/}Di,oH3i)}>i~{)}Di.q}EJ1}EI3HCIBH1H5}E3I5H3H)H/CI)HBHD}WIDHCHE}WIEH*H2}EI*4)3H1iUo5)3H8H7i)}=J7o5)4*33H.i~d(}=J3H:H4H1i(vJ/Ci)H8H/C8~,+H.i+^*}3H.H3^*}/H(i+i~]}w~<(H.i~X(}=8}|+H.P*};H.P*}?i)i)8q3*h*h*hH+i~{)}Di*}>6**()3i)I04)3i)I0H)i)}D5(i(I/+hH(H/}=Q+(H/i~l~/~=(}=Q+(zJ)m,hH/i0oH/i0}=I/5)33i(I0H)5(H(Q+8j}S~z}V}S}S}S~<~{(z5(H.H(Q+XJCH(Q+@H(Q+PJBH(Q+HJF}VJGHB}X}W}WJH_+};H.HBHF}XJB_+}CHHj~O}T}S}S}S}S}S}S{}XHCHG}Wj}k}S}S}S}S}S}S}S@}X}WHBj}x}T}S}S}S}S}S}S}x}R}X}Wx5(H.i}S*c)}CH.i~l(}=I)i(I/+hH(H)H/}=U((8~C)J0m5)H/i)oH/i)}=I/5(33*hH(U(|i+}Di+oH5}Dm5(H+i~{)}Di(oH0}EH*}Ei)}D5(H(P*}C5(H.i~X(}=J)H4H88~,+H.iD^*}o)H.i~(~4~=(^*}k)H.i*^*}GH.i+^*}?H.H.i}k)}=^*}CH.H)^*};i<i+i(H/i}]}b~<(H.i~d(}=8~D)I)H(i~d(}=J*P*(m,hH*8k3H(i)^*}CH(P*}?H)^*(H.P*}/H.P*}3i)i)8q3H(H0b(}6H(HDHEH0C_+`H.iP}=H.i~P(}=8~h)H.P*PI)*h*hH.P*TJ*i*n,hiHi(H)U((J+i~=(}>i~{)}DiBqCH+}Ei~](}>J+H)U()iY}>J0}Ei~{)}Di0q5)3i(I/+hH*H/n5*H)H/}=H/i)}=I/U((iUn5(3H.i~d(}=J+H)H*8~,+H.i+^*}3H.H+^*}/H(i,i~q}s~<(H.i~X(}=8}|+H.P*};H.P*}?i)i)8q4)3H(i)b(}3H(H+H0i+}G}Eb(}43i(I/i(I1H(U(|i,n,hH(H.i~P(}=8~q)i)}FI13H.i}X4c)}CH.i~l(}=I)i(I0+hH)H/}=U((I*H.P*|H.P*}+8~l)m,hH.iH}=H.i~P(}=8~h)H(H*H.P*HH.P*L8~p)3i)I/H0i)}Di)I0m5(3H1,hH(H.i~P(}=8~q)B3H.P*|I*i(I/*hH.P*}+J)m5(+hH*H/}=U((J+iIwH+i~[(o}D5)H)H/i)}=J/o5(3H)I/3H.H)H/}>J3^*}+H.H*H/}=J+^*|*h*hH+H38~l)5(H)H/n5)H+U((icn5(H(H+H38~r)5)H.i~d(}=J)H+H38~,+H.i+^*}3H.H)^*}/H(i(i}b}u~<(H.i~X(}=8}|+H.P*};H.P*}?i)i)8q4)3H.i(c(}8H.H6b(}7H.H3^*}3H.H+^*}/+hH.i@}=H.i~X(}=8~j)*}R*h*hH.P*@J),h*hH)H.P*DJ*i~b~3~=(i+8~-+5(H*i/u,hH*m5.i(I/+hH)H/}=U((iWn5*H*H/i)}=J/o5(3H*i,o5.H)U((i~b(}>6+,.+.3H.i8}=iWH)H*8}U)H.P*8i)o5-3H.i~d(}=J0H)H*8~,+H.i+^*}o)H.H0^*}k)H(i(i}m}q~<(H.i}k)}=8}|+H.P*};H.P*}?i)i)8q3H.i(c(}DH.H6b(}CH.H3^*}?H.H+^*};H,H.i~d(}=H-9((4,3H)U()i~i(o5*H)U(*i~r(o5*H)U(+i~_(o5*i-4)3H)U()i~i(o5)H)U(*i~r(o5)H)U(+i~j(o5)i.3I)H.i0}=H.i~X(}=8~k)H.P*0J*i)H*CI2*hH.P*4i(H*CJ5m5(H2U((iSo5(H5i)}>J*m5(H*I0H2i)}=J4I/+hH/U((iX}>i~{)}Di1s5)H/i)}=I/H0i)}>J05(3H(H)H4H*8~p)4)3H(H)H2H58~p)4(3(3H9i}S}S}S}S}Ko,hH9H=i)i)8q35)H(8}t+H(8}x+4)3H(i(i}p~3~=(iM8}|+H9i}S}S}S}S}Kn5(H9H=i)i)8q3H(8}u+H.i}s)}=L(3~q**,}R)}QK(ih}=J,L(H,i6i7H)i~{)}Di-nJ-C^*8H,i~+~3~=(i~9~3~=(H-C^*4*hH+m5(H(i~T(i~X(H-C}=I.i(I-*h+hH*H-}=U((iX}>J/i~{)}Di1s5)j~{~{~{~{7H0j2}QH/~)j~{)}V}OJ0H0j~{~{~{~{7}-CI0H+H-i)}=J-o5(3H.H0f*(4)3*}R*hH+i)o,hH(H*H+8~r)5+H*U((iUo5)i0i:H*U()iX}>i~{)}Di2qJ.CI-i~H~3~=(i~P~3~=(H.C4*3H*U((iUn5*3i:I-i~P~3~=(3I.H,H-^*@H,H.^*<H,iD}=J-H*H+8~,+H,i*^*dH,i+^*\\H,i*^*TH,H,i<}=^*`H,H-^*XH,H,i4}=^*PH(H)i}n}\\~<(H,iP}=8}|+H,P*DH,P*Hi)i)8q3H,ih}>L(3}v-*2}R*}QK(i~L(}>J+L(H+H)Q*(_*0H+H+i0}=8~h)*hH+P*,J.m5(H+P*(J/I,H.I-H/U((J1iSn,hH-i)}>J-m5)H/i)}=I,3H.H/}=I.*h+hH*H,}=U((iSn5)H,H*i)}=J*}=H.o5(3i(I*4)3H+H*^*<H+H-H*i)}=J-}>^*DH+H,^*8H+H,H-}=^*@H+i\\}=I2H+i8}=I0H+iT}=I-i)I.+hi(I**}RH0P*,J/,hH0P*(I*j(I4H/I,+hi(H*U((iX}>J3i~{)}Di2w5*Bj~{~{~{~{7H4j2}QH3~)j~{)}V}OJ4H4j~{~{~{~{7}-CI4H*i)}=I*H,i)}>J,5(3H4}zI*3H/i(o3I,H0i0}=I0H-H*^*,H-H,^*(H.i(I.H2I-5(3i(I*H+P*Ti)o5(H+P*\\i)}Dm5(H+]*`I4H+]*XI5H)H+Q*0_*(H+H(Q+x_+HH+H(~y(+h~y3+8H+H5H4jH}Y}W_*\\H+i}S*c)lH+i\\}=I,H+i~@(}=I.H1iSnI/i(I0+h*hH*H.}=U((I2H,H*i*}G}=P*(J-8~3+J)5(i)I*H0i}R}Fi)I0H+i8}=H2i)}DH-i+H-}>H/C8~1+J)m}D5)33H)i(oJ-H(P*};H(P*}CJ*}>s,hH(i~d(}=H*H-i,i,8uH(P*}CI*3H(H),}RH(P*}?H*i*}G}=H)^*(H*i)}=-H*3^*}CH(ih}>J(H+Q+8_+(H(H+~y(+@~y3+0i)I*3H+i~L(}=L(H*3}Y))*}Ri)I+*h*h*hH*i+}>6*)(*3H)U((iSo5)i*I+3H)H+}=U((iSo5(H(U(|i,n5(i(i~/}{~<(i:8~5+I*H(P*}CJ)H(P*};n,hH(i~d(}=8k3i)I,H(H)i)}=^*}CH(P*}?H)i*}G}=H*^*(3H,3~R)*,}R,}NK(i8}>J*L(H)~y(+XI.H)~y(+(I/H)~y(+8I0H)~y(+HI1H)U(}9I+H*i0}=H)8}l+H*U(1I,H*U(0I-H(H)~y(+p~y3+hH(H)Q+}+_+xH(H+b(}5H(H1~y3+HH(H0~y3+8H(H/~y3+(H(H.~y3+XH(H-b(}3H(H,b(}4H(H)U(}:b(}6H(H)W)}7^*}+H(i~z}f~g~X+H)P*}3i)}IJ(H(i~z}f~g~X+wCi)}=^*}/H*i8}=L(3}T6*6}R6}QK(iX}>J.L(H(Q+HJ>H(Q+PJ?}XI@H(Q+0JAH(Q+(}WI=H>H?}VJ:H(Q+XJB}WICH(Q+@H:H?}X}WHB}WIDH)P*}S*I+H(Q+hIEj0I;+h*hj~{)H;j)}PJ;j+}Y}YH=}VJ:x,hi(I-4)3i(I-+hH:}MJ9}zi/}DI,*hH+i}S*w,hj)H9}YI<4)3H)H+}=H,H-}>iX}=b((H)H)P*}S*H,H-i~{)}Do}=J+^*}S*j)H9}YI<H+i~{)s5(H)H+}=i-i.HCH9}[j*}Yj,}VH@H9}[j)}Yj*}V}WJFHDH9}[j)}V}WJ9}zH9j.}-CHFj.yCU(~h~nhi(iHH<HA}VxC}Eb((H)H)P*}S*i)}=J+^*}S*3H:j)}PH:}VI:*hH<HE}Vx5(H+i~{)s5(H)H+}=i~z(b((H)H)P*}S*i)}=J+^*}S*3H,i)}=I-H:j(z5(33*hH+i~{)s5(H)H+}=i`H-}>b((H)H)P*}S*H-i0q}=J+^*}S*H+i~{)s5(H)H+}=iWb((H)H)P*}S*H;j(z}=J+^*}S*3H;j(z5(3*hH(U(|J7i)o5(H+i~{)u,hH)H+}=i~W(b((H)H)P*}S*i)}=J+^*}S*3H.i}S*c)4H(i~D(}=I2H.i@}=I1H.i4}=I3i~h}z~<(P*(I4i~l}z~<(W)(I5i(I-i(I,+hH,H3}=U((I,H.i(^*8H1H4^*(H1H5c),H,i-}GI6H2H,i-}?}=I8i.I/+hH.H/i)}>J/^*<*hH/H1}=U((J0i,s5(H0H8}=U((J,m5(H0i~h~n~<(}=I0+hH+i~{)u,hH)H+}=H0U((H6}Eb((H)H)P*}S*i)}=J+^*}S*3H,i)}>J,5(33H/5(3i)I,H-i)I-m5(3H+i~{)s5(H)H+}=i~Y(b((H)H)P*}S*i)}=J+^*}S*3i}a~4~=(i}^~4~=(H(U(}5J,CI-i}^~4~=(i}[~4~=(H,CI,+hH+i~{)u,hH)H+}=H,U((b((H)H)P*}S*i)}=J+^*}S*3H,i)}=J,H-o5(3H.i}S*c)@H+i(H+i}S*uCI3H>j}R}XI>H(Q+`I@H.i@}=I4H(U(}6H*i~{)}DJ5i(o}Ei)}DI6i(I,+hj}S}S}S}S}S}S}S}S}Rj~{)H4H,J*}=U((J1CJ9H@}VJ:j(z,hH(H1i+}G}=Q+(J;H9HB}V}VJ<j)}PH<j}R}X}VIAi,H;HB}VJ=}M}zi/}DH=xCi,H6CI-H;H>}VH9}VH?}VI=H:}LI;+hH;}zig}FJ0i/}DI,*}R*h*h*h*hH5i)}>6*)*(3H-i,o5)H,i/}>i}Mw5)i-i,H,H-sCI/4*3j(HAj}Rj(H,H-sJ/C}XH=}VH<xCI9*}RH/m,hH9}M}zI2i,4)3H9}L}zig}FI2i-3I/H9x5(H2H0i~{)}Dn5)3H,i~=(}=4)3H/U(~h~nh3I,H+i~{)u,hH)H+}=iHi(H,i~=(}>i~{)}DiBqCi(H1CH,}Eb((H)H)P*}S*i)}=J+^*}S*3j)H0~)}YJ;H:}XI9H:H;yH9}LI;H9I:m5(33i)I,H*i)}Dm5(3*hH+i~{)s5(H)H+}=iUb((H)H)P*}S*H+H3n}=J+^*}S*H+i~{)s5(H)H+}=iHb((H)H)P*}S*i)}=J+^*}S*3i*i)H(U(}3J*CI-H(U(}4i)}Gi~z(}Di~x~n~<(}=i~H~H~<(H*CI,+hH+i~{)u,hH)H+}=H,U((b((H)H)P*}S*i)}=J+^*}S*3H,i)}=I,H-i)}>J-5(3H7i,n,hH.H(W)zc)LH.i}s~R(c)@H.iL}=I-H.i@}=I/i(I,+hH,I**hH+i~{)s5(H,H-}=U((I,H)H+}=H*H/}=U((b((H)H)P*}S*i)}=J+^*}S*H+i~{)s5(H)H+}=i[H,}>b((H)H)P*}S*i)}=J+^*}S*3i)I,H*i)}Dm5(33H.H(Q+}+_*@H.i@}=I(i(I+i(I,+hH(H+i*}G}=P*(I*H)P*}S*J-i~{)u,hH)H-}=iHb((H)H)P*}S*i)}=^*}S*3H)H*8~*+i)I+H,i)}Di)I,m5(3H.iX}=L(3~80*?}R)}QK(i~l(}>J.L(H.i8}=H*H+H,8}U*H.U(CI0*h*h*h*h*hH,i:}>i~{)}Di~j)s5(i/I1H0i/n5)H0i)s5(H.U(Bm5(H*H+H.U(AH0J18}b*5)4*3i/I1H0i/n5(H*H+H.U(AH08}b*m,hH+I2H*I/+hH2m5+H2i)}>I2H/U((H/i)}=I/i~=(}>i~{)}DiAs5(33H0I13i(I0H.i(^*TH.j}S}S}S}S8_*LH.i~\\(}=H*H+8~z)H.P*}3J2H.P*}7J5n5)H.U(};I9i*H1i*}>H1i~{)}DJ:i*qCI;H.U(9I6H.U(8I7H.Q+8JE}zi~{)}DI<H.U(AI=H.U(@I>H.U(BI?H.U(DI@H.U(:IAi)I8+hH2I/+h*hH/i<}=I2H/i0}=U((J4i:oH4i7nH9}Dm}D5(H5H2J/o5)4,33H.iX}=H*H+H48}U**h*hH:i/o,hH*H+H48}g*IBi(I/*hH.U(cJ3i/nJC5(H;i~{)}DJDi*H3i*}>H3i*qCi~{)}Do5(*h*h*h*hHDi)}>6,()*+/3H.U(XH<nI/4+3H=H.U(ao5*H.Q+XHEz5*H.U(`H>o5*H?H.U(bo5*H1H3}Ei)}FI/H3i)}Dm5*H1i)}Dm5*H.U(dH@nI/4*3H.U(YH6o5)H.U(ZHAo5)H7H.U(XnI/4)3H.U(XH7o5(H.U(YH6nI/3H/HB}Ei)}D5*HC5*4)3H.U(ci/n5)3*hH-m5(H.i0}=H)H.iX}=J/i(8}_*H.W)05(H)H/8~\\)J/U(YH/8}Fi>o5)3H.i,i(H0C^*|H.i~C~9~=(i)H0C^*xH.H4i<}?Q*}S~=i_*}+H.i*^*}?H.i*^*}7H.H.i~T(}=^*};H.H.i~L(}=^*}3H.i~@(}=i}w}x~<(H.i~\\(}=8})H.P*lH.P*pI4*h*hH.P*tJ/H.P*LH0}>s,hH.iL}=H0H/i)i)8uH.P*PI8H.P*TI04)3H/m5)3H/,hH0H8}=H4H/~x2((3H.P*TI03H.H/H0}=J0^*TH4i)i)8q3H2H5o5(34)3H(i}S}S}S}S}K^*(4)3H.H,i~{)}Di<}?Q*}S~=i_*l*hH0m,hH(i}S}S}S}S}K^*(4)3H.i+^*}?H.i*^*}7H.H.iL}=^*};H.H.i~@(}=^*}3H(i~O}Z~<(H.i~\\(}=8})3H.P*LH.P*Pi)i)8q3H.i~l(}=L(3}o4)/}RK(i~\\(}>J.L(*}R*h*h*h*h*hH*m,hH.i8}=H)i(8~,+4)3H)H*}=I/*}R*h+hH)H0}=J1U((i1}>J2i?ui(i)H2}Gi}n}S}S,}DCm,hH)H*}=i)}>I2i(I/+hH/H2}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H/i)}>J/H*}=H0o5(3i(4+3H*H0i)}=J0o5(3H/I1i(4)3H*H0}>H/}=3I0H.i8}=H1H08~,+H*i}SHs5)3H.P*@J4,h*hH,m,hi)I*i(I/i(I)H+J1I04)3i(H,}>I/H+H,}=I1H+I0*h+hH0U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DCm,hi(I*i(H/}>I2H/i)}=I/H+H,}=i)}>I1+hH*H1}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H*H/nH*i)}>I*m5(3i)I*i(I/H0I1i(I)4+3i)I*H0i)}=I0H/i)}=J/5(3i(I/i(I)H1I04)3H*H2}=I)i(I/*h+hH/H0}=U((iIq5)i)I*H)H/i)}=J/o5(3H)I/H0I14)3H0H/i)}=J*}=I1H)H*}>I)i(I*3H.P*<I2H.i0}=H(H0H/H-i(8}a**hH.W)0m5(+hH*i)}D5)H1I/*hH)m,hi)I*i(I)i(I04)3i(I0*h+hH/H0}=U((iIq5)i)I*H)H0i)}=J0o5(3H/I1H)I04)3H/H0i)}=J*}=I1H)H*}>I)i(I*3H/H08~w)m5(3i=i~V~:~=(i@8~E)I14-3H.iD}=H(H+H,H-i)8~u)H.i`}=H+H,H-8}U*H.U(ki/o,hH.H.~y(+`~y3+PH(H.iP}=8~\\)I1*h*h*hH+H,H.U(YH.U([8}b*m,hH.P*DJ(i}S}S}S}S}Kn51H1U(Yi>o5)H(H.P*Hi)i)8q413H,m5*H+I0H,I/+hH0U((J*i1}>J)i?s5*i)H)}Gi}n}S}S,}Dm5*H0i)}=I0H/i)}>J/5(34*3H.H.Q*H_*tH.H(^*pH.i+^*}/H.H.i~D(}=^*}+H.i`}=i}{}w~<(H.i~T(}=8})H.P*dI(*h*hH.P*hJ)H1P*(H1P*0J/}>s,hH1H/H)i)i)8uH1P*0I/4)3H)m5)3H),hH1P*,H/}=H(H)~x2((3H1P*0I/3H1H)H/}=^*0H.P*`H(i)i)8qH.P*pH.P*ti)i)8q4/3H*i~=(}>i~{)}Di0qI33H.P*Di}S}S}S}S}Ko,hH.H.P*L^*xH.H.Q*D_+p4-3H.i`}=H(H+H,H-i(8~u)H.P*`J)i}S}S}S}S}Kn5+H.P*dI(*hH3,hH1U(Yi+q5)3H)H(i)i)8qH.i}S}S}S}S}K^*p4-3H.H.P*h^*xH.H.Q*`_+p4,3H.H+H,8~x)H.P*(J),hH.P*,I(H.H)^*pH.H(^*tH.i*^*TH.H.i~D(}=^*PH.i`}=J(i~h}u~<(H.iP}=8})i=H(8~F)I1H.P*DJ(i}S}S}S}S}Kn5-H(H.P*Hi)i)8q4-3*hH.P*Di}S}S}S}S}Ko,hH.H.P*L^*hH.H.Q*D_+`4)3H.i`}=H(H+H,H-i(8~u)3H.P*`i}S}S}S}S}Ko,hi=H.i`}=8~F)I14-3i=i}v~:~=(i_8~E)I14,3i=i~m~9~=(iK8~E)4,38~I)i}g~:~=(i78~H)4+3H.i}S}S}S}S}K^*p3H.P*pi}S}S}S}S}Kn5(i=H.i~D(}=8~F)H18}FI13H2H4H18~a)3H.P*8H.P*<i)i)8qH.i~\\(}=L(3~+))+}RK(iH}>J+L(H+i0}=H(H)8~x)*h*hH+P*0J*m5(H+P*4i3o5(H*Q((j~`~F~I}n}y~*}m~4~p(}XH*i+}=Q((j~_~`}x}V~C~*}m~7~a(}X}Wj(z5(i)I,4)3i0I*+hH*i}W+n,hi(I,4*3H+i8}=H(H)H*i}S~=~=(}=U((8}U*H*i<}=I*i)I,H+U(Ci)s5(33H+iH}=L(H,3~y,)0}RK(iH}>J-L(*hH*m,hi(I*4)3H)H*}=+hH)U((i1}>J,i?s5)i)H,}Gi}n}S}S,}Dm5)H)i)}=I)H*i)}>J*5(3i(I*I)3H-i@}=H)H*8}\\*H-P*@I,*h*h*h*hH-P*DJ+i}Q}Di,n,hH+I)H,I*+hH)m,hi~G~9~=(I.4+3H)i)}>I)H*U((H*i)}=I*iY}>i~{)}Di0q5(33i3I1H+m5*i(I)*h+hH)H,}=U((J*iUn5)H*i~T(n5)H*i~t(n5)H+H)i)}=J)o5(3H+I)3H)m5*H)H,}=I/i(I.i(I*+h*hH*H,}=U((J0i1}>J2i?s5(i)H2}Gi}n}S}S,}Dm5(H)H*i)}=J*o5)4-33H0i~>(}>J*i8s5+i)H*}Gi}T}w/}Dm5+i(I*+hH)H*o,hH-i8}=H*H,}=U((i~Y~9~=(i<8}U)H*i)}=I*H-P*8i)n5)4,33H)H+nJ0m5)3i/I14*3H+H)i}R}F}=J,m5)i(H/i)}=J*H0CI/H)H+}>i)}=I)+h*hH*U((J+i1}>J0i?s5(i)H0}Gi}n}S}S,}Dm5(H*i)}=I*H)i)}=J)5)4+33H+i~>(}>J)i8s5)i)H)}Gi}T}w/}Dm5)+hH,m,hi~N~9~=(I.4+3H-i0}=H/U((i~Y~9~=(i<8}U)H,i)}>I,H/i)}=I/H-P*0i)n5(34)3i(I.3H(H1^*,H(H.^*(H-iH}=L(3~s-)4}RK(iX}>I-*hH+m5(H*H+i)}>J.}=U((J1iX}>i~{)}Di2q5(*hH+i+q5(H1i~h(}=J/i~{)}Di4w5(H*H+}=i*}>U((i}l)o5(H*H+i+}>J,}=U((i~^)o5(H(H,^*0H(H*^*,H(i~m}z~<(H/i~{)}DJ(H(i.}>H(i.qC}>U((b((73*hH)i:}>i~{)}Di~k)w,hH-j}S}S}S}S~\\(_*4H-i(b(TH-j(_*DH-i~h}z~<(P*(^*<H-i~l}z~<(W)(c)@H-H)i~{)}Di<}?J)P*}c~=iJ3^*PH-H)P*}_~=iJ4^*LH*H+}=I5H-i<}=I6i(I1+hH1J)i)}=I1H)H6}=U((I7H3I.H4I,H2I0*h+hH,I/H0i)}D5)*}RH.m,hi(I.i)I2i)I0i(I)H/4)3i(I)*h+hH)H/}=U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DC5)i)I0H.H)i)}=J)o5(3i)I2H.I)H/4)3i(I0H.H)i)}=J,}>J3I.H,H/}=J43I,H)m5(3H-H2b(TH-H3^*PH-H4^*LH)H+u,hH+H)}>I.i(H)}>I)+hH)m5-H)H5}=I,H/U((I0H)i)}=I)H/i)}=I/iHi(H,U((J,i~=(}>i~{)}DiBqCH,}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H1i.o5)33H(i.b((73i)I)*h*h*h*h*h*h*hH1iH}EJ+i~g(}>60*,,.,+)-(3H+i~^(o5+i*I)4-3i,I)4,3i-I)4+3i(I)4*3H(i.b((73i+I)3H(H.^*0H(H*^*,H(H)b((73H(H.^*0H(H*^*,H(H7b((73H(i.b((3~8))*}R*hH*i+u,hH)i)}>I)+hH*m,hi)I+4+3H)H*}=H*i)}>I*T((i(v5(3i(I+4)3H)P((i}S}T}U}W}K}D5(i,H)i+}=i}O}DJ,H)}>H)H,nCJ,H*i,}>J*q,h+hH)H,}=P*(i}S}T}U}W}K}D5*H,i,}=J,H*q5(33H)H*}=P((i}S}T}U}W}K}DmI+3H(H+b(0H(i~x~?~=(^*,H(i}S~=~=(^*(3~l-)2}RK(i8}>J,L(H,i(^*4H,j}S}S}S}S8_*,H+,hH*H+}=I5H)i~{)}Di<}?i}S~=~=(}=I3i)I4+hi)I2H,*}R*h*h*h*h*h*h*h*h*h*hH*T((J+iH}Ei~{)}DJ)i~g(}>60+//,/-*)(3H)i~^(o5.i*I24+3i+I24*3i,I24)3i-I23H+i~=(}>i~{)}DiBw5*H3P*8I-H3P*4I.i(I0+hH-I1+hH0I)+hH)i)}D5.H1m,hi(I1i)I04*3i(I+*h*h+hH+H.}=U((i1}>J)i?ui(i)H)}Gi}n}S}S,}DC5)H1H+i)}=J+o5(3i)I04)3H.H+i)}=J-}=I.i(I)H1H-}>J-I1H+m5)333H2i)}>J25(34)3H+i~=(}>i~{)}DiAs5)H3P*8I-H3P*4I.i(I03+hH.I)H05**hH-m,hi)I0i(I-i(I+4)3i(I+*h+hH)H+}=U((i1}>J.i?ui(i)H.}Gi}n}S}S,}DC5)i)I0H-H+i)}=J+o5(3H)I.H-I+4)3H)H+i)}=J1}=I.H-H1}>I-i(I03H+m5(34*3i)i*H+i(vJ-CJ.H,P*,H/J)}>s,}RH,i,}=H)H.i)i)8uH,P*0I4H,P*4-H)3H4}=J)H-,}RH+-H)H+i~;)}Db()H+i~<)}Di.}Iih}E3b((H.H/}=4*3i(I)3*h*hH+i(H)CJ+H,P*,H/}>s,hH,i,}=H/H+i)i)8uH,P*0I4H,P*4I/4)3H+m5)3H+m5(H/H4}=H)i)H)CH+~x2((3H+H/}=3J/^*4H*i)}=J*H5o5(33H(H,P*4^*0H(H,Q*,_*(H,i8}=L(3~9,),}RK(i8}>J*L(H*i(^*0H*j(_+(*h*h*hH)i~{+}DJ+i~{*u,hi.H+i.}IJ-H-i.wCI+H)i}S}S}S}O}Di}S}S}S,o5)H*H+H)ig}D8}T*H*P*0I+4*3i}Y~3~=(I-i*I,*h*h*hH+i}S+}>6*()*3i~T~,~<(I-i+I,4)3i~P~5~=(I-i-I,3i(I++hH+i/u,hH*H+}=H-U((b((H*H*P*0i)}=J+^*03H-i)}=I-H,i)}>J,5(34)3H*H+U(~h~nhb((H*H-i(oJ+}EH)i3}Ii7}DJ,i~\\(}Eb((H*H,i(oH+}=J+}EH)i7}Ii7}DJ,iX}Eb((H*H+H,i(o}=J+}Ei~t(b((H*H+H)i1}Ii)}D}=J+^*0H*H+}=H)i/}Di~](}=b((H*H*P*0i)}=J+^*0H+i/u,hH*H+}=H)i+}Ii/}DiY}=b((H*H*P*0i)}=J+^*03H)i;}Ii/}DJ,i.}>i}Nq5(H+i/s5(H-5(H*H+}=ieb((H*H*P*0i)}=J+^*0H+i/s5)H*H+}=i.H,H,i.wCU(~h~nhb((H*H*P*0i)}=J+^*03H+i/s5(H*H+}=iKiSH)i}S}S}S*}DCb((H*H*P*0H)i2}Ii)}D}=^*03H(H*P*0^*0H(H*Q+(_*(H*i8}=L(3}x)))}R*hH(P*0J+i/s5(H(H+}=H)i~{)}DU(~h~nhb((H(H(P*0i)}=J)^*0H)i/s5(H(H)}=i~<(b((H(H(P*0i)}=J)^*0H)i/s5(H(H)}=H*i/}Di~](}=b((H(H(P*0i)}=J)^*0H)i/s5(H(H)}=H*i~t)}Di+}IiY}=b((H(H(P*0i)}=^*033~?0)1}RK(iX}>J-L(*h*hH*i}SHu,h*hH*m5(+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H-i0}=H)H,}=H*H,}>8}\\*H-P*4I1H-P*0I2H+i~{)}Di7n,hH-iL}=H2H18}V)H-P*L,hH(i/b(34,3H-P*TI)H-P*PI*H-i(^*TH-j}S}S}S}S8_*L*hH)m5(H)H*}=I4H-iL}=i(H)i*}IH)i+}Di(o}=i)i)8u+h*}RH*T((J)i(v,hH)i~{)}DI/H*i)}=4)3H*U()ig}DI,H)iG}DI+H)i}2u,hH+i.}GH,}EI/H*i*}=4)3H*U(*ig}DH,i.}G}EI,H)i}Cq,hH,H+i4}G}EI/H*i+}=4)3H+i:}Gi}S}S~l(}DH*U(+ig}DH,i.}G}E}EJ/i}S}S~@(n5*H*i,}=3I*i(I+i(I,*h+h*hH,i=n5(H,U(~n~:iI.*}RH,i0}>i+w,hH,i~o~:~=(}=U((ig}DH.iG}Di.}G}EI.H,i*}=4)3H,i)}=3I,H+i<n5(H+i}Z~;~=(}=U((I)*}RH+i,w,hH+i}[~;~=(}=U((ig}DH)iG}Di.}G}EI)H+i*}=4)3H+i)}=3I+H.H/o5)4*33H/I)3H-P*TJ/I.*}Ri)H)i}S)qJ05(Bi*H)i}S8q5(Bi+i,H)i}S}S,qC3J,H-P*LH/}>s,}RH-iL}=H/H,i)i)8uH-P*T-H.3H-P*P}=I+*hH0m,hH)ig}Di}S}R}EI.H)i.}II0H)i}S8q,hH+H.b()H+H0i~<)}Eb((4*3H)i4}II3H0ig}Di}S}R}EI0H)i~{~{+u,hH+H.b(*H+H0b()H+H3i~\\)}Eb((4*3H+H.b(+H+H0b(*H+H3ig}Di}S}R}Eb()H+H)i:}Ii}C}Eb((4)3H+H)b((3H-H,H/}=^*TH*H4o5(33H-P*LH-i8}=H-P*PJ*H-P*Ti78}[*H*i)i)8q4*3H-i8}=H2H1H+8}[*4)3H(i/b(34)3H-U(Ci/o,hH(H-~y(+8~y3+(4)3i*I.*hH2H1i~p~4~=(iD8~-+5(i/I.H1m5(H1H2}=i(I,i(I++h*h*h*hH,H2}=U((J)i~J(u,hH)iU}>6,+--)*3H)i~K(n5(H)i~k(o5,3H+i)}=I+4)3H)iHo5*3H1H,i)}=J,o5(3H+i}Q}Di*o5(H2U((iUn5(i)}>U((iUn5(H(H+i*nb((i+I.3H(H.b(33H-iX}=L(3}`)),}R*hH)P*,J,m5(H,H)P*(J/}=i)}>U((I.+hH.H*U((n,hH/i*}>I*+h*hH,i)n,hi(I+4)3H*H,}=H,i)}>J+I,U((iIq5)33H)H+^*,i)I-4*3H*i)}=I*H+i)}>J+5(33H(H.b()H(H-b((3}d)),}R*}Ri(H)P*,J*m5(Bi(iHi(H*H)P*(J+}=i)}>U((J-i~=(}>i~{)}DiBqCH-}Ei~](}>i~{)}Di/s5(BH+i*}>I,+h*hH*i)n,hi(I*4)3H*H,}=H*i)}>I*U((iIq5)33H)H*^*,i)3I,H(H-b()H(H,b((3}c))*}RK(iH}>J*L(H*i@}=H(i~v~5~<(i)8}V*H*U(@I+H(H)8}Z*i~{)}DI)*h*hH+m,hi.I+H)i.o5)4*3H*i8}=H(i}{~.~<(i)8}V*i/I+H)i.n5)H*U(8i)}Dm5)3H*i0}=H(i~m~4~=(i*8}V*H)I+3H*iH}=L(H+3}J),}R*hH)P*,J*m5(H*H)P*(J,}=i)}>U((iY}>J-i~{)}Di/s5(H,i*}>I++h*hH*i)n,hi(I*4)3H*H+}=H*i)}>I*U((iIq5)33H)H*^*,i)I+3H(H-b()H(H+b((3}T)),}RK(i8}>J*L(H*i,}=H)H(P*(H(P*,8~y)H*U(,J,i.o,hH*P*4i)}=I)H*P*0I++h*hH)i)n,hi(I)4)3H)H+}=H)i)}>I)i*}>U((iIq5)33H(H)^*,H(H+^*(3H*i8}=L(H,3~<4*9}R)}QK(i~\\(}>J,L(*h*h*h*h*}R*hH*i,q5(H)U(+H)U(*I/H)U()H)U((I2i.I0*h*hH*i,}>6*)(*3i-I0*h*hH)U(,J-i~g(}>60*++)++))(3H-i~^(o5*3i.I0*h*h*h*h*h*h*hH-iH}EJ-i~g(}>60-//)/.,+(3H-i~^(n5)4.3i)I04-3i*I04,3i+I04+3i,I04*3i-I04)3i(I03iY}>J-H2i~](}>J1}Ei~{)}Di/s5(iY}>J.H/i~](}>J/}Ei~{)}Di/s5(H.i+}GH/}EI)j)H-i+}GH1}=~)}YI=i.I-i(I*i(4)3H,H*^*}/H,H)^*}+H,i~T(}=J/J-H+8}X*i~{)}DJ0i/n5)H,ih}>H-i~m}x~<(i)8}V*H,U(hI9H,i`}=H-8}Y*H,U(`m5)H,U(aI:H,iX}=H-8}W*H,U(Xm5)iHi(H,U(YJ.i~=(}>J5i~{)}DiBqCH.}EJ6i~](}>J1i~{)}Di/s5)H,iP}=H-i~i~4~=(i,8}V*H,U(QI3H,U(PI-H,iH}=H/8}Y*H,U(II;H,U(HI/*}R*h*hH,P*}/i)o5(H,P*}+J2U((J7i~E(}>i~{)}Di~t)q5(H5i~{)}DiBqH/}D5(i)I4H,i~D(}=H+H2i)8~y)H,U(pi.o5)3H,i@}=H,i~T(}=8}W*H,U(@m,hi(I44)3i(I4iHi(H,U(AJ2i~=(}>i~{)}DiBqCH2}Ei~](}>J8i~{)}Di0q4)3i(3I2H,i~T(}=H+8}Z*I<H/H2}Ei}R}FH-}DH3iUn}DH.i~>(n}D5)H,P*}/5)H-H3iUo}DH9i)}D}EI3j}T}U}W}[}c}s~<}S)H8~)j/}V}Yj}RH2Cj~{)H;i+}G~)}Yj}RH/i)}DC}VI=*h*hH<i~{)}DJ.i.o,hi(I-H3H2H.i(o}E}Em5)H.I-4*3H2,hi.I-H/i)}D5*i(I-H8i~{)}DH1i~{)}Do5*K(i8}>J.L(H.H6b(7H.H+H.i7}=i)8~y)H.U((I/H.i8}=L(H/i.oH/i(o}Dm5*4,3H/H-H3}E}Ei)}D5+j}T}U}W}[}c}s~<}S)H1~)}YI=i(I-4)3H=j}T}U}W}[}c}s~<}S)H1~)}Y}VI=3H1H:i+}Gi`}D}EI)*hH4,hiHi(H7i~=(}>i~{)}DiBqCH7}EJ+i~](}>i~{)}DJ*i0q5)3i(I*i(4)3H+i~{)}DH6i~{)}DoH5i~{)}DiBq}D3I+H,H0b(zH,H-b(yH,H)b(xH,H=_+pH=}zI)H,Q(sI=4)3*h*hH*i*u,hH*i*o5,H)U((J0i~](}>i~{)}Di/s5,4)3H)U((J0i~](}>i~{)}Di/s5+H)U(*J-i~](}>i~{)}Di/s5(i}PI.i+I/H)U()J1i~t(n5)H1ibn5)3H)U()J-i~](}>i~{)}Di0w5*i}QI.i*I/3H,H*H.}=^*}/H,H)H/}=^*}+H,i~T(}=H+8}X*i~{)}DJ.i/n5)H,P*}/5)H0H-i~{)}D}>J/H/iG}HJ/}FH/}>i)o5)H-i8}GH0i~](}>i~{)}Di0}G}EH.}Ei}S}S}W+}>I)i-I+3H(H)c)(H(H*^*4H(H+b(3H(H=_(+H(i*}=H)i8}Ib((4)3H,H*^*tH,H)^*pH,i8}=H,i~D(}=J*8}Y*i/I)*hH,U(8m5(H,U(9I-H,i0}=H*8}W*H,U(0m5(iHi(H,U(1J.i~=(}>i~{)}DiBqCH.}Ei~](}>J.i~{)}Di/s5(H,H*i~o~4~=(i)8}V*H,U((m5(H*H+8}Z*I*H,P*t5(H(H.H-i+}Gi`}D}Eb()i.I)H(H*i~{)}DJ*i(H*i.oCb((3H(H)b(33H,i~\\(}=L(3~9+),}R*hH*,hH)i)}>I,+h*hH*H,}=U((J+iIq5(*hH+iI}>6+),)(3H+ign5(H+iSo5+3H*i)}>J*5(33i(I*3H*i)}=I+*h+hH+i)n5)H)H+}=H+i)}>I+i*}>U((J,iIq5(H,iVn5(3H+i)n5(H,i~d(o5(H)H+i*}>J+}=U((i~_(o5(H+,h+h*hH+J*i)}>J+H)}=U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+5(33i(I*3H*I+*h+hH+m5)H+i)}>J+H)}=U((J,iIq5(H,iVn5(3H,iH}Ei~l(o5(H)i)}>I.+hH+m5)H+H.}=H+i)}>J,I+U((J-iIq5(H-iVn5(3H-iH}Ei~a(o5(H+,hH)H+}=i)}>I+H,I*+h*hH+U((J,iIq5(*hH,iI}>6+),)(3H,ign5(H,iSo5+3H+i)}>I+H*i)}>J*5(33i(I*3H(H*^*,H(H)^*(3~7***}R,}Q*h*hH)H)U(}9J+i+}G}=Q+(J.H)Q+X}VJ-x5(j)H-}MJ/}YJ-H*Q+(z5(H)H-H*U(18}f*i~{)}Di-o5(H*U(2i.o5(H-j}S}S}S}S}S}S}S}S}Rj~{)H+CJ0}Vx5(j)H*U(0J+~)}YJ-H0}Vx5(H/}zI,H)U(}:I**hH)Q+PH)Q+Hj}R}X}VH.}VH-}Vj(z,hi)I)H*i)}D5)i(I*H+i/}Di)}>i.w5)3H*i)}D5)H,i/}Di,o5)i(I)*hH+i/}Di*}>6-(+++(+3H+i`}Di/i(H+H,sC}Ei.}GH,}Ei}S}s)}EI*i)I)4*3H+ig}Di.}GH,}Ei}S}s)}EI*4)3i(I)3H(H*c)*H(H)c)(3~K)*.}Q)}Ri.I2*hH+i~{)}Di.n,hH)~)jg}VI-4)3H)~)J,jg}VI-i~T}\\~>(Q+(J.i~L}\\~>(Q+(J/}VJ0i~\\}\\~>(Q+(J1}WH,}[j*}Yj,}VH.H/}XH,}[j)}Yj*}V}Wi~D}\\~>(Q+(H.H0}X}WH1}WH,}[j)}V}Wj(z5(i.H+j)H*~)}Yj~{)j}S}S}S}S}S}S}S}S}Ri}i}]~>(U((C}VxCI23H(i(b(3H(H2b(2H(i.b(1H(H*b(0H(j)H-}Y_+(3~d*)*}RK(iH}>J,L(*h*}R*h*h*h*h*h*hi*H*U(3J-i*}>H-i*qCi~{)}Di)}>6,)*+,(3i(I**hH+m5(H)8~Y)j(z5(H)U(}/m,hi)I*4)3H)8~8+i~{)}Di+nI*3i}S~\\)I-4.3H,H)H*U((8~Q)H,W)(i)}Dm,hi(I*4.3H)H,W)*J-8~T)i~{)}Di.oI*4-3H,i0}=H)H*8}`*H,W)2I-H,W)0I*4,3H,i<}=H)H*W)(H*i*}=U((i8}G}E8}c*H,P*@I+H,P*Di)n5)i(4*3H)H*U()ig}DJ)i.}GH*U((i4}G}EH)}EJ-8~T)i~{)}Di.oI*4*3H,i8}=H)H+8}`*H,W):I-H,W)83I*H,P*<H+i0i88q3H(H*c)(H(H-c)*H,iH}=L(3~n**-}Q-}RK(i8}>J1L(*hH)H*8}d*J+H+j)}P}Vj(z5(H+j(z,hH*U(2I2H*U(0I4*h*hH)Q+PJ,H)Q+HJ-}VJ.H)Q+XJ/}WH+}MJ+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WH)Q+@H,H.}X}WH/}WH+}[j)}V}Wx,hH4ig}DI3j)H4~)}YJ,j~{)j}S}S}S}S}S}S}S}S}RH)U(}9C}Vj(z5*H2i.o5,H)Q+hH,}Vx5)H+}zH3i.}G}Ei}S~<)}EI*i)I04,3H2i.o5+H4ig}DI33H+}zH3i.}G}EI*i)I04*3*h*hH26/+))))(+)3H)U(}/i+o5*3H+}zH3i.}G}EH2i4}G}EI*i)I04)3H1i0}=H)H*8}]*H1W)0i)}Dm5(H)H1W)2J*8~T)i~{)}Di.oI03H(H*c)*H(H0c)(H1i8}=L(3}V+*.}R)}QK(iX}>J.L(H.iH}=H*H+H,8}U**h*hH.U(SJ/i/n5(H.H.P(O^(?H.H.Q+H_+8H.H.P*T^*DH.H/b(CH.i0}=H)H.i8}=H-8}_*i)I-H.W)0i)}Dm5(H.W)2I0H*H+H.U(AH/8}b*m5)i)I/H,i:}>i~{)}Di~k)w,hH*H+H,8}g*I/3H.iH}=H*H+8~z)H.P*HJ,H.P*LJ1n5)H.U(PI2j}QH0~)}\\I4H/i}R}FI/+h*hH/H,i0}=U((J-i(o}D5(H-i:n5(H-i7nH2}D5(H.iH}=J3H*H+H-8}U*H.U(SJ-i/n5(H-i)s5(H.U(Qi)}>i~{)}Di,s5(H.U(Ri.o5(H)H38}d*H4}Vx5(i(I-4+3H,i<}=J,H1o5(3i)I-4)3i(I-3H(H0c)*H(H-c)(H.iX}=L(3~.)),}R*h*h*hH)m5(H(I-H)I,+h*hH-U((J.i1}>J/i?s5(i)H/}Gi}n}S}S,}Dm5(H-i)}=I-H,i)}>J,5)4*33i(I,H.i~](}>i~{)}Di0q5)3H+i~{)}Di)s5)H*i~{)}DJ*i.o,hH*m73+hH)m5*H)i)}>I)i)I,H(U((H(i)}=I(i~](}>i~{)}DiAs5(33H,73i(3}y,*-}R,}QK(ih}=J+L(j~{)j}S}S}S}S}S}S}S}S}RH)U(}9CI2j}T}U}W}[}c}s~<}S)H*i0}Ii/}D~)}YI3j}T}U}W}[}c}s~<}S)H*i8}Ii/}D~)}YI0H*i~{)}Di.nI,*h*h*h+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(bH,mH2H1}[j)}Vx}Dm,hH)H+iX}=8}d*j(z5*3H0j(z5(3H(i(^*0H(j}S}S}S}S}S)_*(4)3H+H+P(_^(?H+H+Q+X_+8i0i~<(8~W+J,m5)H,H+P(?^(/H,H+Q+8_+(H,i(b(3H+i)^*4H+H,^*0H+i,^*,*hH0x5(H*i~{)}Di.nI/i)I-+hH+i(b(cH+i(b(aH+H3_+XH+H0}MJ1d(`H0j)}PH0}VI0H+H*b(b*hH/mH2H1}[j)}Vx}Dm,hH)H+iX}=8}d*j(z5)3H0j(z5)4*3H+H+P(_^(OH+H+Q+X_+HH+P*,H-n,hH+i,}=H-i)i0i88uH+P*0I,3H,H-i,}G}=J.H+P(O^(/H.H+Q+H_+(H.i(b(3H+H-i)}=J-^*4H0j(z5(33H(H+P*4^*0H(H+Q*,_*(3H+ih}>L(73i08}+(3}+*)}Q)}RH(H(H)Q+(J*H)U(18}f*i~{)}DH*H)U(0J+8~U)I*H)U(3i)n,}QH(i(j}T}U}W}[}c}s~<}S)H)Y(4j/}V}YH+8~U)H*}W-H*33}a))+}Qj}RI+*hH*i~{)}DJ*i.n5(H(Q+XI+H(Q+PI,H(Q+HI-*h*h*h*h*hH*i)}>6-)*+,-(3H(Q+8I+4,3H(Q+@I+4+3H-H,j}R}X}VI+4*3H,H-j}R}X}VI+4)3H,H-}VI+3H(H(U(}9i+}G}=Q+(H+}VH)}V3}`)*,}Q)}Ri.I/H)j(z,}Ri-i.H(Q+PJ,H(Q+HJ+}VJ-H(Q+XJ.}WH)}MJ)}[j*}Yj,}VH+H,}XH)}[j)}Yj*}V}WJ+H(Q+@H,H-}X}WH.}WH)}[j)}V}WJ)}zH)j.}-CH+j.yC-i.3H*H*i~{)}Di.nCJ(i(H(i~{)}Di.oC3}V)),}RK(i8}>J+L(*hH)m5(+h*hH(U((J-i1}>J.i?s5(i)H.}Gi}n}S}S,}Dm5(H(i)}=I(H)i)}>J)5)4*33H-i~=(}>i~{)}Di/s5(H+H-b(7H+H*H+i7}=i)8~y)H+U((i.nI,3H+i8}=L(H,3}b+)-}RK(iX}>J+L(*hH)i}SHu,hH+i@}=H(H)8~.+H+i8}=i}i}]~>(U((H+P*DJ/H+P*H8}i**hH+P*8J-,hH+i0}=H-H+P*<8}j*i~,}\\~>(H(H)H+P*0H+P*4H*8~v)I*4)3*hH)m,hH(I*4)3i(H)}>I.H(H)}=I-H(I**h+hH*U((i1}>J,i?ui(i)H,}Gi}n}S}S,}DCm,hH.i)}=I-H(H)}=i)}>I(i(I,+hH(H,}=U((i1}>J)i?s5+i)H)}Gi}n}S}S,}Dm5+H,H-nH,i)}>I,m5(3i(I,4+3H*i)}=I*H.i)}=J.5(3i(I,H-I*4)3H,H.}>I,3H+iL}=H*H,8~,+H+P*PJ(H+P*Ti)i}c~5~=(i[8~E)8~a)I*H+P*LH(i)i)8q3H+P*@H/i)i)8q4)3i~,}\\~>(H(H)H(H)H*8~v)I*3H+iX}=L(H*3~E,).}R*hH+m,hi(I+4)3i(H+}>I.H*H+}=I,H*I-*h+hH-U((i1}>J0i?ui(i)H0}Gi}n}S}S,}DCm,hi(H.}>I,H.i)}=I.H*H+}=i)}>I*+hH*H/}=U((i1}>J+i?s5+i)H+}Gi}n}S}S,}Dm5+H.H/nH/i)}>I/m5(3i(I+H-I*i(I,4+3H-i)}=I-H.i)}=J.5(3i(I+H,I*i(I,4)3H,H/}=I+i(I,+hH,H-}=U((ib}>i~{)}Di~r)q,hH-I*4*3H+H,i)}=J,o5(3H-I*H+I,3*h*hH+H,}>J0m5(H*H,}=I-i(I.*h+hH-H.}=U((J/iVoH/iHo}D5)H0H.i)}=J.o5(3H0I.3H.m5(H0H.}>I0i(H.}>I/+h*hH-U((i1}>J1i?ui(i)H1}Gi}n}S}S,}DCm,hi(I-i(H/}>I1H/i)}=I/H,H.}=H*}=i)}>I.+hH-H.}=U((i1}>J,i?s5*i)H,}Gi}n}S}S,}Dm5*H-H/nH-i)}>I-m5(34+3H-i)}=I-H/i)}=J/5)4*33*hH-H1}=i)n5(H)i~{)}D5(H0m5(i(I*4*3*h*hH+H+H0}>J)u,hH0m5)4*3H)H*}=T((ihp5)3H)H*}=I*4*3i(I*4)3H+I03H(H0^*,H(H*^*(3~;/)-}RH*I,*h*h*h*h+hi(I.*hH,m5(H)H,}=I,+h*hH,J-i)}>J,T((J+i(p,hH+ig}D*}RH-i*}>J,U((J/~<J+ihv,hH/iG}D4)3H+ig}D*}RH-i+}>J,U((J/~<J+ihv,hH/i7}D4)3H+ig}DH-i,}>J,U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*h*hH+i~y(t,hH+iH}>J/iGs5)i)H/}Gi}^~l}V~<}M}Dm5)4*3H+i~z(n5)H+i~-)n5)H+i}g/n5)3H+i}c~?(}>i~l0q5(H+i~<~K(}>i~;0s5)3H)H,o5)4*33H-H)}>I.3H)H.}=I/H.I+*h*h+hi(I,H+m5)H+i)}>J+H)}=J-U((i~w)}DiHo5(3H+m5(H+H.w,hH.I,H+H.n5)4*3H+I,H-T((ihp5+3H)H,}=I+*h*h*h*h*h*hH.H,}>J-i*}>6-(),*+,3H+U((iHo5,H+U()J-i~@(n5.H-i~J(n5.4,3H+U((iHo5+H+U()i~P(o5+H+U(*i~J(n5-4+3H+U((iHo5*H+U()i~i(o5*H+U(*i~](o5*H+U(+i~p(o5*H+U(,i~a(n5,4*3H+U((iHo5)H+U()i~_(o5)H+U(*i~d(o5)H+U(+i~a(o5)H+U(,i~_(o5)H+U(-i~g(n5+4)3H-i)u5)3*hH/i)}>U((i~J(o5(H/i*}>U((iI}>J-iFs5(i)H-}Gi}T}[}S}S,}Dm5(+hH.m,hi(I,4,3H)H.}=J,i)}>J-T((J+i(p,hH+ig}D*}RH,i*}>J-U((J/~<J+ihv,hH/iG}D4)3H+ig}D*}RH,i+}>J-U((J/~<J+ihv,hH/i7}D4)3H+ig}DH,i,}>J-U((i/}Di.}G}E3i.}G}E3i.}G}EI+3H.I,H-H)}>I.H+i~J(n5(34*3H+U((iLo5(H+i)}=I+H,i}R}FH.}=I-+hH+U((iX}>i~{)}Di1s5)H+i)}=I+H-i)}>J-5(34)33H.m5)3H*H.q5*H*H.}>i)o5)H/U((iUo5)3H*I.3H(H.^*,H(H)^*(73H.H*H*i~@~5~=(8}T)(3}y0+2}R4}Q*}NK(iH}>J-L(H)i~{~{+}DJ+i.}IJ*ig}DI,*}R*h*h*h*hH,H)ig}DJ.nH+i~{}r)u}Dm,hH)i4}Ii7}D6/+++++*+)3H-H(H)8}p+H*i~<+}DH,}Ei}S}S}S,}E4,3H-H(H)8}p+i}U+4+3H,H.}Fi0q5)3H(Q+0H(Q+(}WJ6j)H)i`}DJ/H*i/}D}EJ*H*H,H,H.oCH)i~{~{+}Di~{}r)sCH,H)i}S~\\+}Di}S~<)nC~)}Y}VI<i-i.H(Q+PJ5H(Q+HJ8}VJ;H(Q+XJ:}WJ4H.~)J7}[j*}Yj,}VH5H8}XJ9H7}[j)}Yj*}V}WJ=H(Q+@J>H5H;}X}WH:}WJ;H7}[j)}V}WJ?}zH?j.}-CH=j.yCI**}RH*mH<j(z}DH6H(H(U(}9i+}G}=Q+(H9j}Rj(H9j)H7}YJ6}VxC}Xj}QH7}\\}V}VH4j}Rj(H4H6}VxC}X}VH;j}Rj(H6H;}VxC}X}V}VJ4H,i+}GJ+Q+~4~rhH:}Vj(H(U(}/CH+Q+~4}YiH>}V}WH+Q+~4}aiH8}V}WH+Q+~4}]iH5}V}W}Vx5(BH(H*H4H,8~U)J5H)~)j/}V}[j}T}U}W}[}c}s~<}S)}Vx,hH5j(z4)3i)I2H5H/~)}[j~{)}Vj(z3I/*hH(U(}/,hH-H(H)8~9+4)3H)i~{~{+}Di}SHw,hH(H)8}m+B4)3H(H(U(}9J+i)}FJ3b(}9H(H(P*}3i)}=J0i}RH0C^*}3H(j)H,~)J:}YJ5H6}WJ8j}R}XJ4H(Q+X}VH5j(H*i-nJ0C}W_+XH(H(i@}=H(Q+8J9~y:~y}*+()H4~y:J@~yvH*i-}GJ1~y(,}s~ihH5~y:JA~yv~yx~y3+8H(H(~y(+HH@~yvH1~y(,~,~ihHA~yv~yx~y3+HH(i~{~{+H(W)}7i)}=J1H1i~{~{+wCi(H(H3i+}G}=Q+(H5}VH6H9}V}WxCc)}7H(H(Q+0J4H8}XH4j}QH:}\\J9}VH+C_+0H(H(Q+(J4H9}VH4H8}XH+C_+(H(Q+`I4H(j(j}S*H:}YH5j0}[H+CH6j0}[j}S*H7}YH+C}VH*C_+hH(H4j}S}S}S}S}S}S}S}S}Rj~{)H+Cj(H0CH8}Wj}R}X}V_+`3H*i.}Gi}S,i(H<j(zC}EH)i/}Di3}Gi}S8}=i(H/C}EH.i4}Gi}S}S6}Di}S}S*}=i(H2C}EH)8~0+i~{)}DJ)i;}Gi(H)i.oC}EH,}E4)3H-H(H)8}p+i}S+i}T+H*i/}DH)i/}DsC3I)H(8~Y)I7H-iH}=L(i(i}S0H7xCH)}E3r(*h*h*hH(U(}/m5(H(8~8+i~{)}Di*}>6**()3H)i}S0}Dm5)H)H)i}S}S}S*}EH(8~K)C73H)i}S}[}S*}EI)3H)3}w)))}RK(i~l(}>J+L(H+H)Q+X_+`H+H)~y(+H~y3+PH+H)~y(+8~y3+@H+H)~y(+(~y3+0H+H)~y(+`~y3+hH+H)P*}3^*};H+H)W)}7c)}?H+H)U(}9b(}AH+H)U(}:b(}BH+H)Q+}+_+}3H+H)~y(+p~y3+xH(H+i0}=J(H(H*8}k*8}l*8}S*H+i~l(}=L(3~]*)-}RK(i8}>J+L(H+i(^*0H+j(_+(*hH)i~{~{+}DJ-i}S~\\)n,hi,I)+hH,i/u,hH+H,}=iXb((H+H+P*0i)}=J,^*03H)i)}>J)5(34)3H)ig}DI.H-i.}IJ/ig}DI,*hH-i~{}r)s5(H,H.o5(H+H)i}S~\\+}Di4}IH.8}T*4)3H+H.i+}IiY}=b()H+H)i/}DJ-i~](}=b((*hH)i}S~\\+}Di}S}s)o5(H,H.}Fi/s5(H*5(H)i`}Di.i*H/i/}DH-sC}EI,3H+i,^*0H+H,i+}IiY}=b(+H+H,i/}Di~](}=b(*H)8~0+i~{)}DJ)i.n5(H+i-^*0H+iHi(H)U(~h~nhJ)i~=(}>i~{)}DiBqCH)}Eb(,3H(H+P*0^*0H(H+Q+(_*(H+i8}=L(3~O9*0}R4}QK(i}S)}>J*L(*h*h*hH(U(}/J,,hi)I+*h*h*h*h*hH,i*}>6.)*+0,0(3H(i~L(}=I,H(Q+0I2H(Q+(I3i(I+i(I)+hH)H+H,}=U((}=I)H+i)}=J+i2o5(3i)I+H)H2H3}W}N}z}=i+s5/H(Q+pj(z5/H*iR}=i,b((H*i}S.c)PH(Q+PJ2H(Q+HJ4}VI3H4H2j}R}X}VI5H2H4j}R}X}VI4H(Q+8I6H(Q+@I7H(Q+XI8H*iP}=I.i(I(+hH8I2*h*h*h*h*h*hH(H.}=U((J)i)}>6-)*+,-(3H6I24,3H7I24+3H5I24*3H4I24)3H3I23H2j(z5/H(i)}=I(H)H,}=I0i(I++h*hH)i,u,hH+H0H+U(}s}zhi-}?}=U((J-i(o}Ei)I+i)}Dm5*H-524)3H+i)}Di)I+m5)33H(i+o5(34-3H(H)i+}G}=Q+(I3H(Q+XJ2H2j)}P}Vx,hH2H3}Vj(zI+4/3i(I+H3H2j}R}XJ6}VJ2x5.H(Q+PI5H(Q+HI4H(H)i)}Fi+}G}=Q+(H6}VJ3x,hH(Q+8H4H5}V}Wj(z5.H2}N}zi*i)H2H(Q+@yCsI+4/3H4H5j}R}X}VH2H3}Wz5-H3j~Q~P~R~N~V~F~f}}}}}R}VH2j}}}~}|~)}x~1}h~Q~Q(}V}Wx5.H3j}}}~}|~)}x~1}h~Q~Q(}VH2j~Q~P~R~N~V~F~f}}}}}R}V}Wj(zI+4.3H(H)i+}G}=Q+(J3x5-H(H)i)}Fi+}G}=Q+(J5x5+H(Q+0H(Q+(}WJ2H(Q+HH(Q+Pj}R}X}Vz,hH2H(Q+@z5.H2}Nj*z5.H(U(}9H)nH2j~Q~P~R~N~V~F~f}}}}}R}V}Nj)y}FI+4.3H*j}}}~}|~)}x~1}h~Q~Q(_+PH*j~Q~P~R~N~V~F~f}}}}}R_+Hi(I)+hH*iH}=H)}=Q+(J2H3}VxH2H5}Vj(z}EJ+m5.H)i0oH)i0}=I)5(34-3H(H)i+}G}=Q+(J2H2j)}P}Vj(zI+4,3H)5+j~Q~P~R~N~V~F~f}}}}}Rj}}}~}|~)}x~1}h~Q~Q(H(Q+(J<H(Q+HJ2H(Q+PJ4j}R}X}VJ3}Vj}}}~}|~)}x~1}h~Q~Q(}VxCI9H2H4}VI5H4H2j}R}X}VI4H(Q+8I6H(Q+@I7H(Q+XI8i}MI+H*iH}=I)+hH8I2*h*h*h*h*h*hH+i~n}z~<(}=U((i)}>6-)*+,-(3H6I24,3H7I24+3H3I24*3H4I24)3H5I23H)H2H<}V_+(H)i0}=I)H+i)}=J+5(3H*Q+hI:H*Q+`I=H*Q+XI2H*Q+PI;H*H*Q+H_+pH*H;_+hH*H2H9j}R}XJ;}V_+`H*H2H9}V_+XH*H=_+PH*H:_+HH*iH}=I+i(I)+hH*i~d(}=H)}=H+Q+(}Nf*(H+i0}=I+H)i,}=J)i@o5(3H*Q*};I2H*P*}CI)H*P*}GI+H*H*Q*}K_*@H*i*H+H+i*wC^*<H*i*H)H)i*wC^*8H*H2_*0H(Q+0I:i}MI+H*iH}=I)+hH8I2*h*h*h*h*h*hH+i~n}z~<(}=U((i)}>6-)*+,-(3H6I24,3H7I24+3H3I24*3H4I24)3H5I23H)H2H:}V_+(H)i0}=I)H+i)}=J+5(3H*Q+hI3H*Q+`I5H*Q+XI2H*Q+PI4H*H*Q+H_+pH*H4_+hH*H2H;}V_+`H*H2H9}V_+XH*H5_+PH*H3_+HH*iH}=I+i(I)+hH*i~L(}=H)}=H+Q+(}Nf*(H+i0}=I+H)i,}=J)i@o5(3i(I+*h+hH+J,i~,)n5)H+i}c~s~=(}=P*(I.H+i}_~s~=(}=P*(I0i~8~t~=(I-i(I/+hi(I)H.,hH-U((I1H.I(H0I++hH)H+U((H1n}=I)H+i)}=I+H(i)}>J(5(33H-i)}=I-H*iH}=H/i*}G}=H)^*(H/i)}=J/i.o5(3H,i8}=I+H*Q*HH*Q*0}XH*iX}=Q*(H*i@}=Q*(}X}WH*Q*PH*Q*8}X}Wj(z5(3H*i)c)lH*i(^*dH*i)b(`H*iH^*\\H*i(^*TH*iH^*HH*H,i}k~s~=(}=P*(J(^*hH*H(^*XH*H(^*PH*H,i}g~s~=(}=P*(^*L+h*hH*H*iH}=8}LH*P*(J,m5(H*P*,I.i~8~t~=(I-i(I/+hi(I)H.,hH-U((I0H.I(H,I++hH)H+U((H0n}=I)H+i)}=I+H(i)}>J(5(33H-i)}=I-H*i~d(}=H/i*}G}=H)^*(H/i)}=J/i.o5(3i(I++hH+i,}=J(iDn5)H*i~L(}=H+}=I)H*i~d(}=H+}=H(I+P*(H)P*(u5(34)33H,i(oI+4,3H<j(zI+4+3i)I+H(H)i+}G}=Q+(H(Q+XJ4j}R}X}VJ2H(Q+HJ6H(Q+PJ7j}R}X}VJ3H(Q+@J5}Wj}R}X}Vj(z5**h*hH2H5}Vx,hH3j~Q~P~R~N~V~F~f}}}}}R}Vj(z5)H2x5+4*3H2H2j)}P}Vj(z5,H(H)i)}Fi+}G}=Q+(H6H7}VH4}Wj}R}X}Vj(zI+4,3H2j(zI+H2x5+H3j}}}~}|~)}x~1}h~Q~Q(}Vj(z5+3H(Q+8H5}Wj(zI+4*3i(I+4)3i)I+3H*i}S)}=L(H+3M(H(8~Y)x,hi(73H(U(}/,hH(8~6+i)}F73H(8~K)m3w)-}RK(i8}>J)L(H)i}S*c)4H)i4}=I*+hi~,}\\~>(H(H*}=U((8}o*J+m,hH(i)oH(i)}=I(5)33H)i8}=L(H+i)}F3}d*),}R*h*hi}_}]~>(U((J.m5(i~,}\\~>(8~8+i~{)}DJ-i+n5(i0I,i~,}\\~>(8}p*m5)3*h*hi~,}\\~>(8~K)m,hi~,}\\~>(8~Y)j(z5)i)I,4+38}q*m5)i*I,4*3i(I,i}i}]~>(U((i}R}Fi)}DI-4)3i,I,H)i,s,hi+I,4)3H.i)oi}g}]~>(W)(J/i}h)s}D5(*h*hH+m,hH*5)i1I,4+3i/i18}s*J-CI,H-5)H*m5*3H)i*s,hi-I,4*3i1I,H.i)n5(H/i~`(q5)i1i.i~,}\\~>(8}p*CI,33H(H-b()H(H,b((3}.)-}RK(i8}>J)L(*hi}_}]~>(U((,h8}q*I*4)3H)i}S*c)4H)i4}=I++hH(H+}=U((8}w*J*m5)H(i)oH(i)}=I(5(33H)i8}=L(H*3}T3)1}RK(i~<)}>J+L(*h*h*h*h*h*h*hH)8}w*m,hH)i}i}]~>(U((o,hi~,}\\~>(8}p*5/3i0i~d(8~W+J,,hH,i~,}\\~>(i~d(~x2((H+i(^*}KH+j}S}S}S}S~<(_*}CH+j,_*};H+j)_*}3H+H,^*}/H+i)^*}+H+i~T(}=J,i}S*8}~*H+i,}=J-H,iL~x2((H+iP}=i(i}S}S*8|H+i(^*lH+j(_*dH+j}S}S}S}S~<(_*\\H+H)b(pH+i~H(}=H-i(8}}*H+P*t5+H+P*hJ)H+P*dJ-w5*H+i8}=I1H+P*`I,+hH,H)i4}?J0}=J/P*0J.m,hH-i)}>I-H,H0}=I,+hH)H-n5-H)i)}=I)H,i<}=H,i4}=J/I,P*(J.m5(33H+H)^*hH/H.i)}>J)^*0H*H+P*lu,hH(i}T}S}S}S}K^*(4.3*h*hH/P*,H)i+}G}=J-P*(J.H+P*4J)q,hH+i~T(}=H+P*0J0H.i~d(}?}=J,H-W),J28}n+i)I/*hH+W)~8)m5(H+Q+}c)H,Q+`z5(H,Q+hj(z5(H,8~Y)j(zI/3H+i,}=J-H+i~T(}=8~(*J,H+P*LJ3w5)*hH+P*HH,i*}G}=J,P*(i}Ro5(H,H)^*(H+P*,H)n,}RK(i8}>J,L(H,i0}=H-H-P*(i)i0i~d(8tH,P*0J-i}T}S}S}S}Ko,hH,P*4BH-8}+(3H,i8}=L(H+P*0-H03H)i~d(}?}=H+i~T(}=i~d(~x2((H+H)i)}=J-^*4H+P*@J,H+P*8n,hH18lH+P*4I-3H+P*<H,i+}G}=J0H2c),H0H.^*(H+H,i)}=^*@H+P*LJ,H-i)}Gq,hH+i,}=H,i)}G8}~*3H+P*lI,*hH/m,hH+H,i,}=^*l4)3H+H,i0}=^*lH+i~T(}=H+U(p8}|*5)3H+i~H(}=H+i,}=H)8}}*H+P*t504+3H+i(^*t4*3H.H)i~P~.~=(8}O(3H,H3i~`~.~=(8}O(3H+P*`I,H+P*hJ)H+P*dJ-q5(34*3i}{~S~>(i)b(((3H(i}S}S}S}S}K^*(4.3H(i}S}S}S}S}K^*(4)3H+W)|I*H+P*xI)i*i*8~W+J-m5)H-H*c)(H+i)^*}3H+H-^*}/H+i)^*}+*hH)m5(i(I.H+P*<I/H+P*@I*i)I,+hH)i)}>J)H*w5,H/H)i+}G}=J)W),I1H)P*(I)H+P*}+H,n,hH+i~T(}=8nH+P*}/I-3H-H.}=i*}=H1c)(H+H,i)}=J,^*}3H.i*}=I.H)5(3H,i)}IJ/m5(H+P*}/J)H.}=I,+hH)W)(I*H)H,W)(c)(H,H*c)(H,i*}>I,H)i*}=I)H/i)}>J/5(33H(H+P*}3^*0H(H+Q*}+_*(3H+P*,H+P*0i0i~d(8qH+P*8H+P*<i,i08qH+P*DH+P*Hi,i,8qH+P*PH+P*Ti,i,8qH+P*`I(H+P*dJ,,hH(I)+hH)P*(H)i,}=P*(i,i08qH)i4}=I)H,i)}>J,5(33H+P*\\H(i,i48q4+3i}{~S~>(i)b(((3H)H*i~@~.~=(8}O(3H(i(^*0H(j}S}S}S}SH_*(3H+i~<)}=L(3v)*}RK(iH}>J)L(H(i}T~)~^,w,hH)i)^*DH)i~<~.~=(^*@H)i4}=J(i~1}_~<(H)i@}=8}(iBH(8~F)I*3H)iH}=L(H*3}e**-}R*}QK(i}s>}>J+L(H+i(^*}k>H+i}c3}=J,H(i(8~W)H+i,}=H,i}_3~x2((*h*h*hH+P*}_3J,m,hH(U(}9H)o5)4*3H*i*H,H,i*uCJ.}AI/H*H.q5*H,i)}GI*H(Q+hI0H(Q+`I1H+i,}=I,+hH+i}c3}=H(H,W)(8}n+*h*h*hH+W)~p3m5(H+Q+~D3H1z5(H0j(z5(H(8~Y)x5)3H+i}c3}=H)8}|*5)3H+i}c3}=H)H/8}v*m5,3H,i*}=I,H*i*}>J*5(34)3H(8}p*i)}FI-4)3i)I-3H+i}s>}=L(H-3M))}Ri)I)i~,}\\~>(H(8}|*,}Ri)-i~,}\\~>(H(i}SH8}v*33}m)*+}R)}QH(x,}Ri(-H)i/}DI-H)i+}Ii/}DI.i(I)H(I/+hH)H/}M}zJ)i+}IH.}>J,H,iG}HJ,}FH,}>J,H)i/}DH-}>J)H)iG}HJ)}FH)}>J)H)H,qCJ)H*}>J,i(H)H,wC}=I)H/j)}PH/}VJ/j(z5(3H)H+}?3i)H(}NJ(}zH(j)}+C}A3}w+*,}R/}Q*hH)H*i+}G}=Q+(H)Q+8J2j0}YH2j0}[H*Cj}R}X}VH2}VJ/x,hi(I)4)3H/j)}PH/}VI1*hH/}MJ3}zJ+i+}GQ+~4}aiJ/j)i(i`H*CJ,H+i/}D}EJ*~)J4}YJ5}Vj(z,}Ri~4}a~=(-H+i+}GQ+~4}]iJ/H5}Vx5)i~4}]~=(3H*i+}G}=Q+(H/}VI03i)I)j}RH4}Yj}RH3}Y}XH0}VH2}V}N}zi+}GH+i+}IH,i+}IJ-}>J*H*iG}HJ*}FH*}>i)}G}=I*H1x5(+hH1}MI/H1j)}PH1}VI1*}Q*hj)H/}zJ+i/}DH,}EJ.~)J3}YJ4H+i+}GJ)Q+~4}aiJ0}Vj(z,}Ri~4}a~=(-H)Q+~4}]iJ0H4}Vx5)i~4}]~=(3H.i+}G}=Q+(H0}V4)3j(3I0i)I)H*j}RH3}Yj}RH/}Y}XH0}VH2}V}N}zi+}GH+i+}IH-}>J+H+iG}HJ+}FH+}>i)}G}=J+H*H+qCI*H1j(z5(33H(H*^*,H(H)^*(3~3)),}R*hH(x,hi(I)4)3H)i+}Ii/}DJ-H(}M}zJ*i+}I}>J+H+iG}HJ+}FH+}>H)i/}DJ+H*i/}D}>J)H)iG}HJ)}FH)}>}=I)H(j)}PH(}VJ(x5(+hH)i~{)}DJ)H-H(}M}zJ*i+}I}>J,H,iG}HJ,}FH,}>H+H*i/}D}>J*H*iG}HJ*}FH*}>}=J*H)H*qCI)H(j)}PH(}VJ(j(z5(33H)i~{)}D3}3))}R*hH*j}h~t}|~v}j~3~Z}n}q}R}QjY}[}zJ+H)q,hH(H+i*}G}=J(H(P*(i)}=J(^*(H(m5)H(}:iG}F73H+H)i~H~/~=(8}O(3i~9~z~=(i~Y(i~X~/~=(8}P(3~d<*G}Q9}RK(i~,2}>JKL(i)II*hH(Q+XJ0H(H)i)}Fi+}G}=Q+(}VJ-x5(i(IIH(H(U(}9JLi+}G}=Q+(H0}Vx5(H(HLi)}Fi+}G}=Q+(H0}VJ*x5(H(H*}M}zHL8~@)j(z5(H(H)8}o*m,hi)IIH)HLn5)H(8}p*i)}FII4)3HKi}S*c)~T-H(Q+0H(Q+(}WJ*j0}[I1H*j0}YI/H(Q+8I+HKi~T-}=IL+hH/H1HJHL}=U((JICI,+hH,J*H*H*j0}YH*j0}[HIC}WJ,z5(3HJi}R}Fi)IJH(HIi+}G}=Q+(H*j}R}X}VH+}VJ*x}D5(3i(IIH*j(z5(HKi0}=H(8}l+HKU(05(H-}M}zIRHKi}s-}=INHKi}S*c)8HKi}S.}=ILi(IJHKi~L-}=II+hHIj(_+@HIj}R_+8HI~y4((((((((((((((((~y3+HHIH(HKi8}=JOHJ}=U((i+}G}=Q+(J*_+(HIH*H+}V_+0HLIIHJi)}=JJi*o5(3HKi}c,}=JPHKi~L-}=i~\\(~x2((HOi(i}S,~x3(H(Q+PJ*H(Q+HJ+}XI?H*H+}VJ+H0}WI@H(Q+@H*H+}X}WH0}WIAHKi~T-}=ISH(Q+`IBHKi~d,}=ITHKi~4,}=IUHKi~T,}=IVHKi}{,}=IW+hHKi~l,}=HPi~\\(~x2((HKi}S*c)~T-i(ILi(II+h*hH(HIHS}=U((JIi+}G}=Q+(J5x,hj(I6j(I7j(I2j(I8j(I3j(I44)3HKQ+}c,HKQ+~<,}WJ;j}R}XI<HUHTHICQ+(ICHWHVHICQ+(I=H0H5}VJ*xj}S}S}S}S}S}S}S}S}Rj~{)HIi)}DJJCHB}VJ1x}EIXj~{)j}S}S}S}S}S}S}S}S}RHJCIDj)H*}MJ9}YIEj}RH9}YIFH9}zJMi/}DIYHMi`}DIQHKi}s,}=HKi~L,}=HJCQ+(j}R}XI/HKi}k,}=HKi~D,}=HJCQ+(H;}Wj}R}XIGj(I3j(I8j(I2j(I7j(I4j(I6+hH5}MJ.}zIJH/I-*h*h*h*}R*hi-i.H@H.}[j*}Yj,}VH?H.}[j)}Yj*}V}WJ*HAH.}[j)}V}WJ+}zH+j.}-CH*j.yCJMi-o,hj}RI-HMm5)3j)H.}YJ>I+HXm,hj(I,H1I*+hH*}MI+H*j)}PH*}VI*j)i.i*H+}zi/}DHYsJOCHQ}E~)}YJ:j}RH+}YHF}X}Wj)i-i+HOCHQ}E~)}YJH}Wj)H+}YHE}Wj}R}X}VH;}Vx,hHHj(H+H.yCH:j(H.H9yC}WH,}WI,3H*j(z5(3H,H>}WI+3H-H<}VI:+hH+J*H:*}Q*h*h*h*h*hHMi)}>6-)*+,,(3H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHIC4,3H*j0}YH*j0}[}WJ+j*}Yj~x~u~o~c~K}r~;~z}O}VH+j*}[j~;~z~x~u~o~c~K}rg}V}WH*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j8}Y}WH+j8}[}W4+3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+j0}[H+j0}Y}W4*3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}VH*j0}YH*j0}[}W}W}W4)3H*j)}Yj~z~y~w~s~k~[~;~{}Q}VH*j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ+H*}WJ,j0}[H,j0}Y}WH+}W3J,}VH*}WJ+z5(3HKi8}=HJi+}G}=H*_+(H,H-}VH4}WI4i(HMi-o5)BH*j(H*H>yJJCH3}WI3H,j(HJCH2}WI24,3j)H.}YI*+hH*J,H*H*j0}[H*j0}YHICHG}V}WJ*z5(3H,j~{~z~y~w~s~k~[~;~{(}VJ*j/}[H,j~z~y~w~s~k~[~;~{}Q}VJ+j1}[}WH*j1}YH+j/}Y}WHICH=}VI++hH+J*H*H*j0}[H*j0}YHICH<}VH*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ-j1}[}WH+j1}YH-j/}Y}WHICH=}V}W}WJ+z5(3H*H,}WJ*HD}Vj(z5)HKi8}=HJi+}G}=H*_+(H*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ,j1}[}WH+j1}YH,j/}Y}WHICJ,H4}WI4i)3H,H6}WI6H*H7}WI7H*HC}Vj(z5*H*j(H*j)H.}YJ+yJMCH3}WI3H,j(HMCH2}WI25)4*3i(II4.3H+j(H*j}T}U}W}[}c}s~<}S)H.j/}V}Yj}R}X}VxCH8}WI83H5j)}PH5}VJ5j(z5(33HKi8}=JJi~,,i}S,HIC}=H3_+(i~4,i}[,HICHJ}=H8_+(i~<,i}c,HICHJ}=H2_+(i~D,i}k,HICHJ}=H7_+(i~L,i}s,HICHJ}=H6_+(i~T,i}{,HICHJ}=H4_+(i)IIHLi)ILm5(3i(IJHKi~l,}=II+hHPHJiX}?}=JLQ+(HIQ+(z5)HLQ+0HIQ+0z5)HLQ+8HIQ+8z5)HLQ+@HIQ+@z5)HLQ+HHIQ+Hz5)HJi}R}FHIQ+Pi)IJHNIIHLQ+PyJL}D5(3HLm5(3HKi~L-}=JLHKi8}=i~\\,~x2((i~L,i}s,H)CHL}=Q+(J*HRi+}GHL}=Q+(}VJ1j(z,hH(H)i)}Fi+}G}=Q+(H0j}R}X}VI+H*j}R}XI2H(H)i+}G}=Q+(H0}VJ0}M}zi+}GHL}=I(+hj(I,H1}MJ/}zi+}GQ+~4~rhJ*H2}VI-*hH0j(z,}QH(Q+(-j(3H*j)H/}Y}Wj}R}X}VJ/x5(i(IIi(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H-}VJ.H,}WI,HJH.j(z}=IJH*j)}PH*}VJ*j(z5(33H,H-z5(HJH-}N}zw5+3H1j)}PH1}VI1H/H-j)}Yj~z~y~w~s~k~[~;~{}Q}VH-j)}[j~{~z~y~w~s~k~[~;~{(}V}WJ*H-}WJ,j0}YH,j0}[}WH*}W}VI/+hH/j(z,hH-H/}M}zi+}GQ+~4~rhj}R}X}VI.i(IIj(I,i(IJH+j(z,hH+I*+hHKi~L-}=H*}M}zi+}G}=Q+(H.}VJ3H,}WI,HJH3j(z}=IJH*j)}PH*}VJ*j(z5(33H/j)}PH/}VI/H,H.z5)HJH.}N}zq5)4,33H1j(z5(33i)II3HKi~,2}=L(HI3}|8+6}R8}Q+}NK(i~,?}>J,L(*h*hH)P*0J+H*s,hH)P*,I+H,i(^*}c?H,i}[4}=J-H+H*i~d(}?}=J4i(8~W)H,i<}=J1H-i}_3~x2((H)H,P*}o3J+H)P*h}=^*hH+m5)H+i)}GH1}=I5H)iX}=I3H,i}s?}=I6+hH,i}s3}=J+H4H1W)(J28}n+H,i}[4}=J-H+i~d(~x2((*hH,U(~j4J/H)U(lJ.n5(H-8}p*m5(H(H2c)0H(H*^*,H(i)^*(4,3*h*h*}R*}R*hH)H,i}[4}=8~(*J+H)P*HJ-q,hH)P*DH+i*}G}=P*(i}Ro5,H,Q+~44J=H,Q+}[4J9H,Q+}c4J<H.CJ?}VJ;x,hH,Q+~,4I<i(4,3H;}MJA}zI-H,Q+}k4JBH<H9H.CJ@}VJ;j~{~z~y~w~s~k~[~;~{(}VJ:j/}[H;j~z~y~w~s~k~[~;~{}Q}VJ;j1}[}WH:j1}YH;j/}Y}WH.CI>*hH@HBj}R}X}VJ;x,hH,Q+~,4I<4)3H9H<}Wj}QHA}\\}VJC~y:HI~y5()*+,-.//.-,+*)(IIH,Q+~,4J<H,Q+}{4J9}XIDH.i1}Gi~4~z~<(}=I0H9H<}VJ9H=}WIEH,Q+}s4H9H<}X}WH=}WIFH;I9+hH9}MI:H9j)}PH9}VI9H:}zI+*}Q*h*h*h*h*h*hi-i.HEH:}[j*}Yj,}VHDH:}[j)}Yj*}V}WJGHFH:}[j)}V}WJH}zHHj.}-CHGj.yCi)}>6-)*+,-(3H0H+i+}G}=Q+(4-3H+i+}GQ+~4}Yi4,3H+i.}GJ+~y(,~\\}eiJJHI~yvH+~y(,~<}eiJK~y~M)HI~yyHJ~yvH+~y(,~L}eiJJHI~yvHK~y~M)HI~yyHJ~yv~yxJJHJHI~y576543210((((((((~yx~yE(4+3HCH:j`}VJ:}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH:}YH+i.}GJ+~y(,~l}eiJJHI~yvH+~y(,~<}ei~y~M)HI~yyHJ~yvJJHJHI~y576543210((((((((~yx~yE(}W4*3HCH:j`}VJ:}[}zi*}Gi~t+}DH+i/}D}EY(}S}ShH:}YH+i.}GJ+~y(,~l}eiJKHI~yvH+~y(,~<}eiJJ~y~M)HI~yyHK~yvJKHKHI~y576543210((((((((~yx~yE(}WH+~y(,~\\}eiJKHI~yvHJ~y~M)HI~yyHK~yvH+~y(,~L}eiJKHI~yvHJ~y~M)HI~yyHK~yv~yxJJHJHI~y576543210((((((((~yx~yE(}W4)3H+i+}GQ+~4~rh3H>}WI>H9j(z5(33H;H=}VH-i*i38}x*i-i(H>j}R}XHA}[}zi)}DC}=H;H=j}R}X}VH-i*i+8}x*}=H-i+}GQ+~4~rhH>H?}Wj}R}X}V}N}zi+}?}=I0H?HBj)H-~)}Y}Wj}R}X}VI9H<H@}Vj(z5)H,i0}=H,i}[4}=H.8}y*H,P*0i)}D,hH,P*4H9}N}zi)}G}=j}T}T}S}S}S}S}S}S}T}RH-8}z*i+}?}=iF}=4+3H.i)}FI7H,Q+}s4I9H,Q+}{4I;H,j}}}~}|~)}x~1}h~Q~Q(_+}{?H,j~Q~P~R~N~V~F~f}}}}}R_+}s?H;H<j}R}X}VI:i(I.i(I+*}Q*h+hH:H6H.i+}G}=Q+(J?j}R}X}VH9}WJ>H@}Vj(z,hi)I.H+i)}Di)I+m5)4*33H?j}T}T}S}S}S}S}S}S}T}R}V4)3H<H;j}R}X}VH9}WH:}WI>j}T}T}S}S}S}S}S}S}T}R3I:*}RH>H@j}R}X}VJ9x,hH,H,i}[4}=H78}y*H,P*,i7}=i7H,P*(i)}DC4)3H9H-i)i+8}x*3H:H-8}z*i1}?}=iP}=4*3H+H-i}g~/~=(8}O(3j}T}T}S}S}S}S}S}S}T}RH-8}z*i+}?H9}N}zi3}?}=3H0}=3I.H)P*PJ+H)P*TJ-H/i2i.H<H,Q+}{4J;}VJ:H=}WH2i.}IJ/~)J9}[j*}Yj,}VH;H<}XH9}[j)}Yj*}V}WJ;H,Q+}s4H:H<}X}WH=}WH9}[j)}V}WJ9}zH9j.}-Ci)}GH;j.yCH.i2}GH/ig}Di,}G}E}E}E~)8}{*I0*hH+H-H=8}{*H.}=J.H0i.}?}=J/H)P*`J+q5(H+H/i)}=J-w,hH)H-^*`H+H-n5)H)P*\\H0i~D(}?H.i4}?}=}=i8}=I.H/H+}>i)}=I++hH.i,}>P*(H.P*(i,i08qH.i4}=I.H+i)}=J+5(3H-I+4)3H-H+}>J-H3P*(H+}>s,hH3H+H-i,i48uH)P*`I+3H)P*\\H+i4}?}=I.+hH.j}S}S}S}S~<(_*(H.i0}=i(^*(H.i4}=I.H+i)}=I+H-i)}>J-5(3H)H+^*`3H+H/u5)H)P*\\H/i4}?}=J+P*0J-H+P*(n,hH+8l3H+P*,H-i+}G}=J.H2c),H.H*^*(H+H-i)}=^*0H)H/H)P*dJ+H+H/sC^*d3H1i*}=J1H5o5)4+33H/H+i~8~/~=(8}O(3H*H+i~P~.~=(8}O(3H(i(^*(3H,i~,?}=L(3}w)).}RK(i8}>J*L(H*i,}=i}RH)8|H(P*@H(P*Di,i,8qH(H*P*4^*HH(H*Q*,_*@*hH(P*0J.,hH(P*DI/H(P*HI,H(P*,I)+hH(H)8~(*J-H,w5*H/H-i*}G}=H+^*(H)i~d(}=I)H.H+i)}=J+o5(33H*i8}=L(73H-H,i~p~.~=(8}O(3~2**.}R,}QK(ih}=J+L(H(P*HI,H)Q+@I3H)Q+XI1H)Q+PI0H)Q+HI2H+j(_+`H+H0H2}X_+PH+H1H0H2}VJ2}W_+XH+H)~y(+(~y3+8H+H1H3H0H2}X}W}W_+HH)Y(}9I0i0I*+hH0H+i0}=H*}=Q+(J1jH}[}XH1}Xj}h~t}|~v}j~3~Z}n}q}R}QjB}\\I0H*i0}=J*i`o5(3H,i)}>J-H0}z}DI**h*hH,,hH(P*,I.H(P*0I,H(P*DI/+hH/H*i*}G}=P*(J(i}Rn5+H(H,w5*H.H(i~d(}?}=H)8}j+5+H*i)}=H-}DI*4(3(3H*i(i}W~/~=(8}O(3H(H,i~P~.~=(8}O(3H+ih}>L(H*3~R)*)}Q,}RK(i}S4}>J+L(j)I**h*h*h*hH)6++)*(3H+i(^*}g3H+i4}=H(i(8~W)H+P*}g3J,m,hj(I*4+3H)i)}>I-j(I*H+i4}=I)+hH+i}k3}=J.H(H)W)(8}n+H)i*}=I)H.H-8~)*H*}OI*H,i)}>J,5(34*3H(8~K)~)I*4)3H(U(}/,hH(8~7+~)I*4)3H(U(}9i)}D,hH(8~+*~)I*4)3H(8~**~)I*3H+i}S4}=L(H*3}w?+J}Q1}N1}RK(i}SD}>JUL(+hHUi}kC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HUj(_+}cCHUHUQ+}kC_+}[CHUi0}=H(8~R)HUP*}gCJVi-}>i}Ow,hHUi}[C}=IT+hHUi}kC}=JWH(HTW)(8}n+HTi*}=ITHW8~K)HX}=IXHVi)}>JV5(33HUP*}cCJT,hHUi0}=JWHTi@}?}=I[H(Y(gj`}YIEH(Q+0ICH(Q+(IFH(Q+XIGH(~y(+HIOH(~y(+8IP+hHWU(<JZi-}GJ(~y(,~,~ihIQH(~y(,}s~ihIRHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ7HI}]j(H\\CHH}WJJH7}WJ+j}R}XJ8}VJ)H7j(HZi-nC}WI=HCH7j}R}X}VJ1H+HF}XJ2}WJ3~y:HL~y5()*+,-.//.-,+*)(ILHRH7~y:JK~yvH8~y:JMHP~yv~yxJN~yE(J:H1}VI,HQHK~yvHMHO~yv~yxJK~yE)I>HK~yE(I?HN~yE)I;H1j}R}XI4*h*h*}Q*h*}R*h*h*h*hH)HC}VJ+x,hi(IT4)3H+}MJ@}zJYi+}GJ(Q+~4}YiH;}VH(Q+~4}UiH:}V}WH(Q+~4~rhJ<H=}V}WH2}VI/j(I5*hH(Q+~4}aiJ6H2H?}VJ+}VJ)x,hj(I04)3j}RH@}YI9j(I0+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~4}aij}RH*}YH9}X}VH6}VJ.H3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H0}WH.}WI03H)j(z5(33H(Q+~4}]iJ9H2H>}VJ.}VJ)j(z,hj}RH@}YIA+hH)}MI*H)j)}PH)}VI)H*}zi+}GQ+~4}]ij}RH*}YHA}X}VH9}VJBH3}VJ-H-j)}P}Vx,hj)H*}YJ*j(H-xCH/}WI/H*H5}WHB}WI53H)j(z5(33H4H<}VI-H0H5}WIA*}R*}Q*hH8HE}VJ)x5(H/j(z5(H)H3HYi`}D~)J)}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH)}Y}VJ<x5(i)ITH-j}S}S}S}S}S}S}S}S~z(}W4)3j(I<i(JTH-x5)BH-3I8H2H:}VJ)j1}Yj}S~x~w~s~k~[~;~{}Q}VH)j/}Yj}S~z~y~w~s~k~[~;~{(}V}WI)HYi.}G~y(,~<}ei*hH(Q+~4~vhH;H=}W}VH2}Vx5(H2H=}VJ*j(z,hH*}M}zi+}GQ+~4~rhH)}WI)3H2H;}VJ*x5(+hH*}M}zi+}GQ+~4}YiH)}WI)H*j)}PH*}VJ*j(z5(33HL~yyIKH+j(z,h+hH+}M}zJ(i+}GQ+~4}aiH8}Vj(z,hH(i.}GJ(~y(,~\\}eiJMHK~yvH(~y(,~<}eiJN~y~M)HK~yyHM~yvH(~y(,~L}eiJMHK~yvHN~y~M)HK~yyHM~yv~yxJMHMHL~y576543210((((((((~yx~yE(H)}WI)3H+j)}PH+}VJ+j(z5(33j)H@}YI+H.j(z,hH+H3}XI*+hH.}MJB}zJ(i+}GQ+~4}]iH8}Vj(z,hH)H*HBj`}VJ)}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH)}YH(i.}GJ(~y(,~l}eiJMHK~yvH(~y(,~<}ei~y~M)HK~yyHM~yvJMHMHL~y576543210((((((((~yx~yE(}W}WI)3H.j)}PH.}VJ.j(z5(33H-H)j}R}X}V}N}zIV*hHTm5(*hH<H+j)}PJ-}VJ*x5(H-j~{~{~{~{~{~{~{~{}N}Vj~{~{~{~{~{~{~{~{/}XH+}WJ8H*j)}Pj~{~{~{~{~{~{~{~{}F}Vj~{~{~{~{~{~{~{~{3}X}WH*j}R}X}VH+}XH3}Vj(z5(H)H8}VH*H5}V}WxHV}=IV3H<j(H+}P}VJ*x5(H+H-j~{~{~{~{~{~{~{~{~;}R}Vj~{~{~{~{~{~{~{~{~{(}XH+}WJ+H*j)}Pj~{~{~{~{~{~{~{~{}r}R}Vj~{~{~{~{~{~{~{~{g}X}WH*j}R}X}V}XH3}Vj(z5(HVH)H+}VH*H5}V}Wx}=4)3HV3ITH1HA}VI+H/j(z5)H+j(z5*3H,J+I.H1I*4.3H/H/j)}P}Vj(z5.H+H1}XI*j)H/}MJ,}YJ+H6}Vx5)i~4}a~=(4*3H1H?}VH0}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,~\\}eiJKHL~yvH(~y(,~<}eiJM~y~M)HL~yyHK~yvH(~y(,~L}eiJKHL~yvHM~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H0}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1H>}VH5}VJ)j(z,h+hHTH)}MJ+}zJ(i.}GJV~y(,~l}eiJKHL~yvHV~y(,~<}ei~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H3H+j`}VJ+}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH+}Y}WH5}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H1HAj}R}X}VJ*H:}VJ)H,H0}VJ6H0j/}Y}V}WI+H)H0j1}YH6}V}WI.H)j}T}U}W}[}c}s~<}S)HY~)j/}V}YH,}V}WI,4,3H+H9}Vx5)H9I6i~4}]~=(3H,}zi+}G}=Q+(H6}V4)3j(3j}RH,}Yj}RH@}Y}X}VH/}WI4H*H:}VJ+I.H+I,3H*H;}VJ)j(z,h+hHTH)}M}zi+}GQ+~4}YiH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IVH*H?}VJ)j(z,}R~y4((((((((((((((((JKIM+hH)}M}zi.}GJV~y(,~\\}eiJNHL~yvHV~y(,~<}eiJS~y~M)HL~yyHN~yvHM~yxIMHV~y(,~L}eiJNHL~yvHS~y~M)HL~yyHN~yvHK~yxIKH)j)}PH)}VJ)j(z5(3HKH4~y:HL~y5()*+,-.//.-,+*)(JK~yvJN~yE(}N}zHN~yE)}N}z}=HMHK~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IVH3j}R}XJ6H,j0}[}VJ,j0}[I-H*H>}VJ)j(z,}R~y4((((((((((((((((IKi(IT+hH)}MJ*}zJ(i.}GJY~y(,~l}eiJMHL~yvHY~y(,~<}ei~y~M)HL~yyHM~yvHK~yxIKHTH3H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH4}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHKH4~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HV}=ITH2H4}VJ*H.j1}[j~{~z~y~w~s~k~[g}VJ9}VJ)H,H4}VJ,}WH*H+j/}[j~z~y~w~s~k~[~;~{(}VJ+}VJ*}Wj~{)}Vj(z,}QHTH*j~z)}V}N}zH)j~{(}V}N}zH,j~{)}V}N}z}=}=i*}G}=ITH*j}S~x~w~s~k~[~;~{(}VI*H)j}S~z~y~w~s~k~[g}VI)H,j}S~z~{~{~{~{~{~{(}V-H,3}N}zH)}N}zH*}N}zHTH-H6}VH4}Vj}S}S}S}S~lG}V}N}z}=}=}=}=ITH+H9}Wj(HJj0}YH7j0}[}VHZC}VJ+x5(HUH=_+~DCHUH>_+~<CHUH?_+~4CHUH;_+~,CHUH:_+}{CHUH1_+}sCHUH2_+}kCHTHUi}kC}=i)H+}M}z8}k+}N}z}=IT3H7HD}XI)HTHX}=IXH7HDz5(3HWi@}=JWH[o5(33HUi}SD}=L(HX3~s>+J}Q1}N1}RK(i}SD}>JVL(+hHVi}kC}=HT}=i}S~\\)c)(HTi*}=JTi0o5(3HVj(_+}cCHVHVQ+}kC_+}[CHVi0}=H(8~R)HVP*}gCJUi-}>i}Ow,hHVi}[C}=IT+hHVi}kC}=JWH(HTW)(8}n+HTi*}=ITHW8~K)HX}=IXHUi)}>JU5(33HVP*}cCJU,hHVi0}=JWHUi@}?}=I[H(Y(`IEH(Q+0IFH(Q+(ICH(Q+XIGH(~y(+HIPH(~y(+8IQ+hHWU(<JZi-}GJ(~y(,~,~ihIRH(~y(,}s~ihISHWQ+0IHHWQ+(I)HWP*8J\\~)II+hHGH)JDj(H)}P}VJ:HI}]j(H\\CHH}WJJH:}WJ.j}R}XJ/}VJ*H:j(HZi-nC}WI?H.HF}XJ3HCH:j}R}X}VJ4}WJ5~y:HL~y5()*+,-.//.-,+*)(ILHSH:~y:JM~yvH/~y:JKHQ~yv~yxJN~yE(J=H4}VI.HRHM~yvHKHP~yv~yxJK~yE)I@HK~yE(IAHN~yE)I>H4j}R}XI6*h*h*}Q*h*}R*h*h*h*hH*HC}VJ*x,hi(IT4)3H*}MJB}zJYi+}GJ(Q+~4}YiH>}VH(Q+~4~zhH=}V}WH(Q+~4~rhJ7H?}V}WH3}VI0j(I8*hH(Q+~4}aiJ;H3HA}VJ*}VJ)x,hj(I14)3j}RHB}YI-j(I1+hH)}MI+H)j)}PH)}VI)H+}zi+}GQ+~4}aij}RH+}YH-}X}VH;}VJ2H5}VJ,H,j)}P}Vx,hj)H+}YJ+j(H,xCH0}WI0H+H1}WH2}WI13H)j(z5(33H(Q+~4}]iJ2H3H@}VJ9}VJ)j(z,hj}RHB}YI,+hH)}MI+H)j)}PH)}VI)H+}zi+}GQ+~4}]ij}RH+}YH,}X}VH2}VJ-H5}VJ<H<j)}P}Vx,hj)H+}YJ+j(H<xCH0}WI0H+H8}WH-}WI83H)j(z5(33H6H7}VI-H1H8}WI7*}R*}Q*hH/HE}VJ+x5(H0j(z5(H+H5HYi`}D~)J+}[}zi*}Gi~t+}DHYi/}D}EY(}S}ShH+}Y}VJ<x5(i)ITH-j~z(}W4)3j(I<i(JTH-x5)BH-3I+H3H=}VJ,j/}[j~z~y~w~s~k~[~;~{(}VH,j1}[j~{~z~y~w~s~k~[g}V}WI)HYi.}G~y(,~<}ei*hH(Q+~4~vhH>H?}W}VH3}Vx5(H3H?}VJ,j(z,hH,}M}zi+}GQ+~4~rhH)}WI)3H3H>}VJ,x5(+hH,}M}zi+}GQ+~4}YiH)}WI)H,j)}PH,}VJ,j(z5(33HL~yyIMH*j(z,h+hH*}M}zJ(i+}GQ+~4}aiH+}Vj(z,hH(i.}GJ(~y(,~\\}eiJKHM~yvH(~y(,~<}eiJN~y~M)HM~yyHK~yvH(~y(,~L}eiJKHM~yvHN~y~M)HM~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H)}WI)3H*j)}PH*}VJ*j(z5(33j)HB}YI/H9j(z,hH/H5}XI,+hH9}MJ*}zJ(i+}GQ+~4}]iH+}Vj(z,hH,H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}YH(i.}GJ(~y(,~l}eiJKHM~yvH(~y(,~<}ei~y~M)HM~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(}WH)}WI)3H9j)}PH9}VJ*I9H*j(z5(33H-H)j}R}X}V}N}zIU*hHTm5(*hH<H/j)}PJ+}VJ-x5(H+j}N}Vj/}XH/}WJ*H-j)}Pj}F}Vj3}X}WH-j}R}X}VH/}XH5}Vj(z5(H)H*}VH-H8}V}WxHU}=IU3H<j(H/}P}VJ-x5(H+j~;}R}Vj~{(}XH/}WJ*H-j)}Pj}r}R}Vjg}X}WH-j}R}X}VH/}XH5}Vj(z5(HUH)H*}VH-H8}V}Wx}=4)3HU3ITH4H7}VI*H0j(z5)H*j(z5*3H.J*I9H4I,4.3H0H0j)}P}Vj(z5.H*H4}XI,j)H0}MJ+}YJ.H;}Vx5)i~4}a~=(4*3H4HA}VH1}VJ)j(z,h+hHTH)}M}zi.}GJ(~y(,~\\}eiJKHL~yvH(~y(,~<}eiJN~y~M)HL~yyHK~yvH(~y(,~L}eiJKHL~yvHN~y~M)HL~yyHK~yv~yxJKHKHL~y576543210((((((((~yx~yE(H1}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H4H@}VH8}VJ)j(z,h+hHTH)}MJ*}zJUi.}GJ(~y(,~l}eiJKHL~yvH(~y(,~<}ei~y~M)HL~yyHK~yvJKHKHL~y576543210((((((((~yx~yE(H5H*j`}VJ*}[}zi*}Gi~t+}DHUi/}D}EY(}S}ShH*}Y}WH8}V}N}z}=ITH)j)}PH)}VJ)j(z5(33H4H7j}R}X}VJ,H=}VJ2H.H1}VJ+H1j1}[}V}WI*H2H1j/}[H+}V}WI9H2j}T}U}W}[}c}s~<}S)HY~)j/}V}YH.}V}WI.4,3H.H2}Vx5)H2I;i~4}]~=(3H+}zi+}G}=Q+(H;}V4)3j(3j}RH+}Yj}RHB}Y}X}VH0}WI6H,H=}VJ*I9H*I.3H,H>}VJ)j(z,h+hHTH)}M}zi+}GQ+~4}YiH6}V}N}z}=ITH)j)}PH)}VJ)j(z5(33i(I(i(IUH,HA}VJ)j(z,}R~y4((((((((((((((((JOIM+hH)}M}zi.}GJU~y(,~\\}eiJKHL~yvHU~y(,~<}eiJN~y~M)HL~yyHK~yvHM~yxIMHU~y(,~L}eiJKHL~yvHN~y~M)HL~yyHK~yvHO~yxIOH)j)}PH)}VJ)j(z5(3HOH6~y:HL~y5()*+,-.//.-,+*)(JN~yvJK~yE(}N}zHK~yE)}N}z}=HMHN~yvJK~yE)}N}z}=HK~yE(}N}z}=-i(3HT}=IYH5j}R}XJ;H.j0}Y}VJ.j0}YI-H,H@}VJ)j(z,}R~y4((((((((((((((((IOi(IT+hH)}MJ+}zJUi.}GJ(~y(,~l}eiJKHL~yvH(~y(,~<}ei~y~M)HL~yyHK~yvHO~yxIOHTH5H+j`}VJ+}[}zi*}Gi~t+}DHUi/}D}EY(}S}ShH+}YH6}V}N}z}=ITH)j)}PH)}VJ)j(z5(3HTHOH6~y:HL~y5()*+,-.//.-,+*)(~yvJL~yE)}N}z}=HL~yE(}N}z}=-i(3HY}=ITH3H6}VJ2H9j/}Yj}S~z~y~w~s~k~[~;~{(}VJ+}VJ)H.H6}VJ7}WH2H*j1}Yj}S~x~w~s~k~[~;~{}Q}VJ.}VJ,}Wj}S}S}S}S}S}S}S}S)}-,hHTH,j}S}S}S}S}S}S}S}S}Q}V}N}zH)j}S}S}S}S}S}S}S}S~{(}V}N}zH7j}S}S}S}S}S}S}S}S}R}V}N}z}=}=i*}G}=ITH)j}S~z~y~w~s~k~[g}VI)H7j}S~z~{~{~{~{~{~{(}VI7H,j}S~x~w~s~k~[~;~{(}VI,3H7}N}zH)}N}zH,}N}zHTH-H;}VH6}Vj}S}S}S~t7}V}N}z}=}=}=}=ITH+H.}Wj(H:j0}YHJj0}[}VHZC}VJ.x5(HVH?_+~DCHVH@_+~<CHVHA_+~4CHVH>_+~,CHVH=_+}{CHVH3_+}sCHVH4_+}kCHTHVi}kC}=i(H.}M}z8}k+}N}z}=IT3H:HD}XI)HTHX}=IXH:HDz5(3HWi@}=JWH[o5(33HVi}SD}=L(HX3~c.+3}R7}Q,}NK(i}SD}>J*L(j)I6*h*h*h*hH)6*+()3H(U(}/m5)3H*i(^*}[3H*H(i(8~W)H*P*}[3J-m,hj(I64*3H)i)}>I+j(I6H*I)+hH*i}kC}=J,H(H)W)(8}n+H)i*}=I)H,H+8~,*H6}OI6H-i)}>J-5(34)3i(I)+hH*i}kC}=H)}=i}S~\\)c)(H)i*}=J)i0o5(3H*j(_+}[CH*H*Q+}kC_+}SCH*H(8~R)i(H*P*}_CJ)H)i,sJ)CJ+,hi*H*i}SC}=H)CI)H+i)}GI-+hH*i}kC}=J,H(H)W)(8}n+H*H,^*}gCH)i*}=I)H-i*}>J-5(33H+~)I6H*P*}[CJ)m5(H(i~D(}=I-H*H)i@}?}=I.j}S}S}S}S}S}S}S}S}Rj~{)H(U(}9J)CI<H(Q+(J:H(Q+0J;H)CI=i~{~{+H(W)}7i)}=J+H+i~{~{+wCI/H)i)}FI0H(P*}3i)}=J+i}RH+CI1H(i@}=H(Q+8J>~y:~y}*+()IDH(U(}:I2H(Q+`I?H(Q+XI@H(~y(+HIEH*i~\\C}=I+H*I(+hH(Q+0IAH(Q+(I7H(P*8J3~)IB+hH+H-Q+(_+(H+H-~y(+0~y3+0H*H2b(~{CH*H0b(~zCH*H1^*~tCH*H;H7j(H7}P}VJ5HB}]j(H3CHA}WJ8H5}WJ9}XH;H5j}R}XJC}VH)C_+}sCH*H:HC}VH9H:}XH)C_+}kCH*H/i(H5H=}VH8H>}V}WxCc)~xCH*j(H8j0}[H8j0}YH)CH5j0}YH5j0}[H)C}VH(U(<J,C_+~TCH*H?H<j(H,i-nJ4CH9}Wj}R}X}V_+~LCH*H@H9j}R}XJ8}VH5j(H4C}W_+~DCH*H,i-}GJ,~y(,~,~ihH5~y:JF~yvHEH8~y:JG~yv~yx~y3+~4CH*H,~y(,}s~ihHF~yvHGHD~yv~yx~y3+}{CH*H*i}kC}=^*}gCH6j)}OI6H5H7yH5H7}XI7m5(3H(i@}=J(H.o5(33H*i}SD}=L(H63s)*}RK(iH}>J)L(H(i=w,hH)i)^*DH)i~X~m~<(^*@H)i4}=J(i~^}_~<(H)i@}=8}(iBH(8~F)I*3H)iH}=L(H*3~)*)-}RK(i8}>I,i,I.*hH)i+o5(*}RH(W((J/i~_~b)}FH(i*}=J-U((i~h(}F}E,hH+i-o5*H/i~_~>)}FH-U((i~h(}F}E5*H*U(+I-H*U(*I/H*U()I0H*U(,4)3H+i+o5)H*U()J0I-H*U(*J/3I+H*U((I(H,i}S}U}[@^*4H,i4}=I,i(I)*h+hH)H,}=U((J*U(}[~JhH(n5)H)i)}=J)i,o5(3i(I)4)3i(I)H0i~](}>J(H/iY}>J,}Ei~{)}Di/s5(H-i~](}>J-H+iY}>J+}Ei~{)}Di/s5(H,i+}GH(}Ei~{)}DH+i3}GH-i0}G}E}EI)H*I.3H)i0}GH.}E3}f,*-}R)}OK(iX}>J+L(i)I/i}Ri)H)U(=J-CI.H)P*8I,*h*h*hH)U(<m,h*hH)U(?i)o5(H)U(>i)}D5(*h*}OH*,hH,i}S~v)}>i}S.q5*H.i~{~{~{~{/H,H,i~{~{~{~{/wC}?~3l((((((},h}v4)3H.i~{~{~{~{/H,H,i~{~{~{~{/wC}?~33I0i(I/4+3i~{~{~{~{/i~{~{)H,}>J*H*i)}I}>J*H*i~{~{~{~{/wCH.}?I,4*3H)P*(i)n,hH+H)P*,^*,H+H-^*LH+i~H~H~<(i)H-C^*HH+i)^*DH+i*^*<H+H)i0}=^*8H+i*^*4H+H+i,}=^*@H+H+iH}=^*0H(i}p}Z~<(H+i0}=8})4+3H+H-^*LH+i~H~H~<(i)H-C^*HH+i*^*<H+H)i0}=^*8H+i*^*4H+H+iH}=^*0H(i}m}Z~<(H+i0}=8})4*3H.i~{~{~{~{/H,H,i~{~{~{~{/wC}?I,3H+H)Q*(_+@H+H0a+8H+H,^*4H+H/^*0H+i(^*PH+j}S}S}S}S8_*HH+i0}=H+iH}=8G5)H(H+P*P^*0H(H+Q*H_*(3H+iX}=L(73i}S~v~=(i_H+iW}=i~l~u~=(i~4~v~=(8}S)(3~Z2*6}R)}QK(i8}>J2L(*h*h*hH*m5(H)H*}=I3H)I-*h+hi}PI,H-U((I.+hH.H,J+i~_~H~<(}=U((J/o,hH+i)}=I,H+5)33H.H/o5)H0i)}=I0H-i)}=J-H3o5(3H*I03H*H0}>I.H)H0}=I/*h*h*h*}R*h*h*h*h*h*hH06+-()+3*hH)U((J)iS}>6+,+,(3H)iKn5)H)i~I(n5)4*3*h*h*hH)U((J*iS}>6+),)(3H*iKoH*i~I(o}D5+H)i)}=I,*hH)U()iS}>6+*(*(3H*iS}>6+(+(+3H)U()J*iKn,hH)I,4)3H)I,H*i~I(o5*3H,U((iUnI43H.m5/i(I+*h+hH+H/}=U((ib}>i~{)}Di~r)q5)H.H+i)}=J+o5(3H.I+3H.H+}>I)H+H/}=I,H+m,hi)I1i(I-i(4,3i)I1H/I-+hH-U((iX}>J*i~{)}Di2w,hi(I-i(4-3j~{~{~{~{7H9j2}QH*~)j~{)}V}OJ9H9j~{~{~{~{7}-CI9H-i)}=I-H+i)}>J+5(3H9}zI5i)I-i(4+3H(i*^*(403H)iUnI43H.m5,i(I+*h+hH+H/}=U((ib}>i~{)}Di~r)q5)H.H+i)}=J+o5(3H.I+3H.H+}>I)i(I**}Ri(H+m5(BH+I-H/I,+hi(H,U((iX}>J0i~{)}Di2w5)Bj~{~{~{~{7H9j2}QH0~)j~{)}V}OJ9H9j~{~{~{~{7}-CI9H,i)}=I,H-i)}>J-5(3H9}zI5i)3I-H+H/}=I,H)m,h4,3H,U((iVo,h4*3H,i)}=I,H)i)}>I)i)3I6H)m5)H)H,}=I33H-I0i(I+*h+hH+H,}=U((ib}>i~{)}Di~r)q5)H,H+i)}=J+}=H3o5(3H)I+3H)H+}>I*H+H,}=I,H0I-H+m5)4+3i(I*3i)I0H-5)3H(i*^*(4)3H.H*}>I)*hH*H.u,hH2i,}=H/H)8}V)H2P*,J8,hH(i*^*(4+3i(I+*hH*m5(+hH+H,}=U((J)iIwH)iJo}D5)H*H+i)}=J+o5(3H*I+3H2P*0I3H2P*4I.*h*}RH*H+n,hi(I/i(4)3*hH+H,}=J)U((J/iT}>6,(,,(,3H)i)}=I7i(I,*hH*H+i}R}F}=J)m5(+hH,H7}=U((J-iIwH-iJo}D5)H)H,i)}=J,o5(3H)I,3H)H,}>J)m5)H/iTnI/H,H7}=I-H,i}R}FH*}=H+}>I*i(I+*h+hH+H-}=U((ib}>i~{)}Di~r)q5)H*H+i)}=J+o5(3H)I+3H+m5)j(I9i(I,+hH,H-}=U((iX}>J*i~{)}Di1s5*j~{~{~{~{7H9j2}QH*~)j~{)}V}OJ9H9j~{~{~{~{7}-CI9H+H,i)}=J,o5(3H)H+o5+H9}zI+i)3I,H(H/b(?H(H6b(>H(H4b(=H(H1b(<H(H.^*4H(i(H3H8C^*0H(H+^*,H(H,^*(H(H5i(H0C^*84+3H(i*^*(4*3i(H)H.i~L~H~<(8}T)(3H(i*^*(3H2i8}=L(3~[+)2}RK(i}S)}>J,L(H,H*^*4H,H)^*0i)I)*h*hH*,hi)H*8~W+J)m5)H*I-3H,i(^*@H,H)^*<H,H-^*8H,i~T(}=I-H,ih}>I/+hH,iD}=H,i0}=8~8*H,P*DJ)m5*H,P*XI0H,P*TI1H,P*PI2H,P*LI*H,P*`I3H,P*\\I4H,i8}=J5H)H)H,P*H}=8/H,id}=J.H4H38~0**hH,P*dJ)i*n5(H0i,o5(H1P((i~a~h}X~_.o5(H,U({i)}Dm5(H,U(zi)}D5(H,U(xi)}D5(H,U(yI*H-H/~y(*(~y3*(H,i}S*c)}=H,H*b(}<H,i(b(};H,H)^*|H.H,i~P(}=H+8~/*H,i+^*}OH,H.^*}KH,i~h(}=i~E}v~<(H,i~t(}=8})H,P*dH,P*hi)i)8qH,P*}?H5H,P*}CJ)H)H,P*}G}=8/H)i)i)8q4)3H,i8}=H*H*H2}=8/4(3(3i)8}+(3H,i8}=H,P*0J)H)H,P*4}=8/H(H,P*@^*0H(H,Q*8_*(H,i}S)}=L(3~Z-)/}RK(i~L(}>J+L(H+i(^*4H+j}S}S}S}S8_*,H+i(^*@H+j}S}S}S}S8_*8H)I/+hi(I,i)I0*}Ri(H*m5(B*h+hH)H,}=U((m5)H*H,i)}=J,o5(3H)I/H*J,4)3H)H,i)}=J.}=I/i(I0H*H.}>3H+H,^*HH+H)^*DH+i(^*tH+j}S}S}S}S8_*l+h*hH+iL}=H+iD}=8~8*H+P*LJ,m5(H+P*XI)H+P*TI*H+i~@(}=H,H,H+P*P}=8/H+i8}=J,i~d~H~<(i~e~H~<(8/H,H*H)H*}=8/H+P*HI-H+P*DI,*h*h*hH+P*tJ*m5(H+P*pH*}=i)}>J)m5(H-5)H)U((iHs5,4*3H-m5+H,U((iHs5+H+H-i)}>^*HH+H,i)}=^*D4+3H,U((iHs5*H)U((iIw5*3H+H*i)}>^*t4)33H+i~@(}=H+P*DJ)H)H+P*H}=8/H+P*tI,H+P*pI-H+i,}=J1*}R*hH+P*4m5(H,m5(i)I*i~d~H~<(4)3i(I*i)3J)H)H*}=8/H1H-H,H-}=8/H+P*lH-i)i)8qI*H/I)H0m5(3H+i~@(}=H+P*0J0H+P*4i)8~4*H+iL}=H+P*pJ-H+P*t8}V)i(I)*hi(H+P*TH+P*LJ,CJ*i(p5(*}RH*m,hi)I.i(4)3H+P*PI/i)I)i)H*8~W+J.m5)H*,hH.i)H/H,CH*~x2((3H*3I)H(H+P*@^*<H(H+Q*8_*4H(H*^*0H(H.^*,H(H)^*(H+P*lH-i)i)8qH+P*,H0i)i)8qH+i~L(}=L(73H)8}+(3~s)).}RK(iX}>J-L(H(P*<I.H(i(^*<H(P*4I1H(P*8I0H(j}S}S}S}S8_*4H-H.^*4H-H0^*0H(i4}=I/+hH-i8}=H-i0}=8~8**h*h*hH-P*8,hH-P*DI(H-P*@I2H-P*LH*o5)H-P*HH)H*8}})5)i(I.H,I(H+m5+4*3H+,hH/i~d~H~<(i~e~H~<(8/H/H+H+H,}=8/3H1H0i)i)8qH-iX}=L(73H+I.H2I+3H/i~d~H~<(i~e~H~<(8/H/H+H(H+}=8/3H.I+4(3(3}Z+)-}RK(i8}>J/L(H/i(^*4H/j}S}S}S}S8_*,H*,h+hH*J.i)}>I*H)J,i)}=I)*h*h*hH.i)n,hH,U((I-4)3*hH+,hH,U((I-H.i.q5*H-i~W(o5*H)U((iNn5)4+3H,U((J-i~W(o5)i)I-*h*hH)U((iM}>6*()-3H.i*}>I*H,i*}=I)i~w~H~<(I,i.I-4,3H,i*}=J0H.i*}>J.i}T~I~<(i,8~:*m5*i}X~I~<(I,i.I-H.I*H0I)4+3H,U(*iKo5)H,U(+i[o5)H,U(-ico5)H,i*}=H.i*}>i}T~I~<(i,8~:*m5)H,i.}=I)H.i.}>I*i*I-i}^~I~<(i}`~I~<(H,U(,i_nCI,4*3H,i~d~H~<(H-CI,3i)I-3H/i,}=H,H,H-}=8/H*5(33H(H/P*4^*0H(H/Q*,_*(H/i8}=L(3~L)))}RK(i~L(}>J*L(H*i,^*<H*i~`~H~<(^*8H*H)^*4H*H(^*0+h*hH*i@}=H*i0}=8~8*H*P*@J(m5(H*P*Ti,o5)H*P*PP((J)i~{}T~x/}Di0}KH)i@}Ki~{}T~x/}D}EJ)i~h~>~U}~.sH)i~h~>~U}~.q}>5)H*i`}=H*P*XH*P*\\8~0*H*P*`i*n5)H*U(wi)}Dm5)H*U(vi)}D5)H*U(ti)}D5)33H*i~L(}=L(H(i(o3}c-).}RK(i~L(}>J*L(H*i,^*4H*i~`~H~<(^*0H*H)^*,H*H(^*(*}R*h*h+hH*i@}=H*8~8*H*P*@m5)H*P*TJ-H*P*4o5(H*P*\\I+H*P*XI,H*P*PH*P*0J.H-8}})5(H*i`}=H,H+8~0*H*P*`i*n5(H*U(wi)}Dm5(H*U(vi)}D5(H*U(ti)}D5(3H*P*pI+H*H*Q*(_*8+hH*i@}=H*i8}=8~8*H*P*@m5*H*P*TH-o5(H*P*\\I,H*P*XI/H*P*PH.H-8}})5(H*i`}=H/H,8~0*H*P*`i*n5(H+H+H+H*P*pJ,H+H,sCH*U(ti)}DCH*U(vi)}DCH+H*U(wi)}DCI+4(3(3i*4)3*hH+i;u5(H*i,^*4H*i~`~H~<(^*0H*H)^*,H*H(^*(+h*hH*i@}=H*8~8*H*P*@m5(H*P*Ti,o5)H*P*PP((J+i~{}T~x/}Di0}KH+i@}Ki~{}T~x/}D}EJ+i~h~>~U}~.sH+i~h~>~U}~.q}>5)H*i`}=H*P*XH*P*\\8~0*H*P*`i*n5)H*U(vi)}Dm5)4*33i)4)3H*i+^*lH*i}b~I~<(^*hH*H)^*dH*H(^*`+h*hH*i@}=H*i`}=8~8*H*P*@J)m5(H*P*Ti+o5)*}RH*P*PJ(W((J+i0}GH+i0}I}Ei~{~{+}DJ+i~r~F)o,hi}Ri)H+i~r~F)qC4)3H(i*}=U((i~l(}>35)33H)i(o3H*i~L(}=L(3}T*)0}RK(i8}>J+L(*hi)i)8~W+J-,hH-iVb((H+i)^*4H+H-^*0H+i)^*,i)I,+hH*i2q5*H,I.i)i*H)H*i2}AJ*}AJ1iX}=~<J/i(vJ2CJ0H+P*,H,}>s,}RH+i,}=H,H0i)i)8uH+P*0I-H+P*4-H.3H-}=J.H2,}RH/-H.H/i~;)}Db()H/i~<)}Di.}Iih}E3b((H+H,H0}=J,^*4H)H*H1}?}>J)5(3H(H+P*4^*0H(H+Q*,_*(H+i8}=L(73i)8}+(3i}w~z~=(i[i~t~I~<(8}P(3}\\.)7}RH)P*(J8I-H)P*,J5I++hi(I,*hH+J.m5(+hH,H-}=U((i~W(n5)H.H,i)}=J,o5(3H.I,3H,H-}=I3*hH.H,}>J0i*q5(H3W((i~W~F(o5(H0i*}>J/m5(H3i*}=I4i(I++h*h*hH+H4}=J*U((J1i~[(n5(H1ib}>i~{)}Di~q)s5(H1i~[)}Di~W(}>i~{)}Di~b)q5)3H/H+i)}=J+o5)4*33*h*hH+,hH*U((iIq5)3i}+I*+hH*m5+*hH*i~X~I~<(}=P*(J+H/u,hH*i~T~I~<(}=P*(H4H+8}})m5)3H*i0}=I*4)33H+H/w5)H+H4}=U((i~](}>i~{)}DiBq5*3H+i*}=H0n5)H/H+}>I7H+H4}=I6H-H+H,}=}=I/i(I*i(I-+h*hH-H*H/}=J1i*}=U((J2iJn}=I-*h*h*h*hH2i~W(}>6+(*()3H-i}S)s5+H-i)}D5*4+3H2m5*3H-i}S)s5)3H*i)}=J*H7o5)4+33H*H6}=U((i~Y(o5)H0H7H*i}R}F}=J/}>I2*hH/H0u,hi(I.*hH*m5(+hH.H6}=U((J,iIwH,iJo}D5)H*H.i)}=J.o5(3H*I.3H1i)}=I,H*H.}>I*+h*hH*J-m,hi(I-4)3H-i)}>I*H,U((I1H,i)}>I,H1iIq5)H1iJn5)33H5H0}>I,H0H5s5)H)H/^*,H(H-^*DH(H.H6}=^*@H(H+^*<H(H4^*8H(H2^*4H(H3^*0H(H,^*,H(H8^*(H)H2H3}=^*(73i(H2H0i}g~I~<(8}T)(3i(H,H5i~d~I~<(8}T)(3H+H/i~T~I~<(8}O(3H3i)}=I-H0i)}>I+H,H.o5(3H(i(^*(3}W,*,}Q*}R*hH)i0q5(H)i/}=I0H*i~{(}F~)j~{)}Vj}T}U}W}[}c}s~<}S)}QI-i}S}RH*}>~)j~{)}Vj}T}U}W}[}c}s~<}S)}QI.H(I*+hH*Q((J,j~{~z~y~w~s~k~[~;~{(}VJ+j}V}Y}_}k~,~\\~<}T+}OH+j}U}W}[}c}s~<}S}T*}OH,}Wj}R}X}VH+j~V~0~e~N}x~G}i~)~V(}OH+j~U~.~a~F}h}~~R~(~U(}OH,}Wj}R}X}V}WH+H.}OH+H-}OH,}Wj}R}X}VH+j~\\~<}T}V}Y}_}k~,~\\(}OH+j~[~:~y~v~q~g~S~+~[(}OH,}WJ,j}R}X}V}WJ+H,}Wj}R}X}WH+j0}[H+}V}Wj}S}T}U}W}[}c}s~<}S}R}V}Mj~t(}Vj~<(z5)H*i/}=I*H0i/}>J0i6r5(3H(H)}=i0}>J)m5(H)Q((J,j~{~z~y~w~s~k~[~;~{(}VJ+j}V}Y}_}k~,~\\~<}T+}OH+j}U}W}[}c}s~<}S}T*}OH,}Wj}R}X}VH+j~V~0~e~N}x~G}i~)~V(}OH+j~U~.~a~F}h}~~R~(~U(}OH,}Wj}R}X}V}WH+H.}OH+H-}OH,}Wj}R}X}VH+j~\\~<}T}V}Y}_}k~,~\\(}OH+j~[~:~y~v~q~g~S~+~[(}OH,}WJ-j}R}X}V}WJ+H-}Wj}R}X}WH+j0}[H+}V}Wj}S}T}U}W}[}c}s~<}S}R}V}Mj~t(}Vj~<(z5(H(U((iIq5(H,j}S}S}S}S}S}S}S}S}R}Vj}S}S}S}S}S}S}S}SHzI/3H/3r)*}R*hH)i,q5(+hH(P((i}v~b~\\~U+n,hH(i,}=I(H)i/rH)i,}>I)5)33H)H+q5(H*H(H+8}})mI,3H,3}[-)-}R*hH)H*iH8~9*m,h*hH*m5(+hH)H,}=U((iHs5)H*H,i)}=J,o5(3H*I,3H*H,}>J/m5)H)H,}=I,+hH/J)i)}>I/H,J*i)}=I,*h*h*h*h*hH+,hH)i-s5)H*U((I-H)i-o5*H-i~{)}DiNo5*H,U((iKo5,4+3H*U((J-i~y(n,hi~e~H~<(I*i.I-4-3H-iNo5)i-I-H,H/i~k~H~<(i-8~:*m5+i~p~H~<(I*4,3H*U((J-iNo5(i)I-H,U((iKo5+H*U(*iYo5)H*U(+iZo5)H*U(,i]o5)H*U(-ico5)H)i.}>I/H*i.}=I,i}t~x~=(I*4+3H-i~{)}DiIw5)i(I,*h+hH*H,}=U((iHs5)H)H,i)}=J,o5(3H)I,3H)H,}>J/m5-i(I-*h*hH,,hi(I)+hH-H)H*}=U((J.i5nH.i2n}E}=I-H,H)i)}=J)o5(3H,i)o5)3i(I.4)3H,i)}=I0i(I.H*I)+hH.H)W((i}`<n}=I.H)i)}=I)H0i)}>J0i*s5(33H*H,}=I,i~u~H~<(i~d~H~<(H-H.}>i)sJ)CI*i*i)H)CI-4*3H*U(*i[o5(H*U(+i`o5(H*U(,ico5(H*i-}=J.H)i-}>J)i~k~H~<(i-8~:*m5(i}k~8~<(I*i)I-H)I/H.I,4)3i)I-3H(H*H*H-}=8/H/5(34)3H(H)H)H*}=8/33~Y,)0}RK(iX}>J,L(H,H+^*0H,H*^*,H,iH}=H,i,}=8F*h*h*h*h*h*}RH,P*HJ.,hH,P*LJ-H,P*Tm5)B*hH+m,hi)I/4)3i)H+8~W+J/m5/3H,i(^*<H,H/^*8H,H+^*4*h*hH+H-q,hH,i4}=i(H-81H,P*4I1H,P*8I/H,P*<I04)3H+I1H-m5)3H-m5(H/H0}=H.H-~x2((3H,H-H0}=J-^*<H1H-}>i*u,hH,i4}=H-i+81H,P*<I-H,P*8I/3H-H/}=J.i~c~v~=(U((J1b(*H.i~a~v~=(W((J0c((H,H-i+}=J-^*<H,H,Q*,_*@+hH,iH}=H,i@}=8FH,P*HJ2m5+H,P*T*h*hH,P*LJ.H,P*4H-}>s,hH,i4}=H-H.81H,P*8I/H,P*<I-4)3H.m5)3H.m5(H-H/}=H2H.~x2((3H,H-H.}=J-^*<m5(H,P*4H-}>i*u,hH,i4}=H-i+81H,P*<I-H,P*8I/3H-H/}=J.H1b(*H.H0c((H,H-i+}=J-^*<4(3(3i)I.i(3I-i}S}S}S}S}KI04)3H)i~{)}DmH,P*4J0i}S}S}S}S}Ko}D5)H/I.3H(H-^*0H(H.^*,H(H0^*(4)3H(H*H+8~=*H0H/i)i)8q3H,iX}=L(73i)8}+(3~o*)/}RK(i8}>J+L(H+i(^*4H+j}S}S}S}S8_*,H*,hH+i,}=i(H*i)i)8u+h*h*}R*h*hH)U((J-i}S)}>J,iHw,hH+P*4I04)3H+P*4I0H,i)}GW)}s~JhJ,i}S~,~;}R}Fi}S}c~8}Rq5)H,I-3i)I.H-i}S)q,hi)I/4+3i*i+H-i}S8qC4)3i*3I/i(I.3H+P*,H0J,}>H/q,}RH+i,}=H,H/i)i)8uH+P*4-H,3H+P*0}=I,*hH.m,hH-i.}II.H-ig}Di}S}R}EI1H-i}S8q,hH,H1b()H,H.i~<)}Eb((4*3H,H1b(*H,H.ig}Di}S)}Eb()H,H-i4}Ii~\\)}Eb((4)3H,H-b((3H+H/H0}=^*4H)i)}=I)H*i)}>J*5(33H(H+P*4^*0H(H+Q*,_*(H+i8}=L(3~w,*-}R1}QK(i}s)}>J)L(H)i0}=H(i~d+}=8~O**hH)U(}Bi*n,hH(i)b(~/)H(H)P*08~F*4)3H(i@}=H)i0}=i~d(~x2((3H)H(Q+}3_+}CH)H(~y(+};~y3+}KH(P*}KI*H(W)}OI+H(U(}QI,H(U(}RI-H(Q+@I.H(Q+HI/H(Q+PI0H(Q+XI1H(Q+`I2H(Q+hI3H(Q+pI4H(Q+xI5H(Q+}+I6H)H(Q+}C_+}k)H)H(~y(+}3~y3+}[)H(P*~L.H(P*~P.i0i~T)8qH(H6_+~4-H(H5_+~,-H(H4_+}{-H(H3_+}s-H(H2_+}k-H(H1_+}c-H(H0_+}[-H(H/_+}S-H(H._+~t,H(H6_+}s.H(H5_+}k.H(H4_+}c.H(H3_+}[.H(H2_+}S.H(H1_+~t-H(H0_+~l-H(H/_+~d-H(H._+~\\-H(H-b(~[-H(H,b(~Z-H(H+c)~X-H(H*^*~T-H(H)Q+}[)_+~<-H(H)~y(+}c)~y3+~D-H(H*^*~<.H(i(^*~T.H(j}S}S}S}S}S)_+~L.H(i(b(~D.H(H-b(~C.H(H,b(~B.H(H+c)~@.H(H)Q+}S)_+~4.H(H)~y(+}C~y3+}{.*hH(U(~,)m,hi)I*H(H(U(~-)i)n,}Ri-i,H(P*~`,C-i)3b(~,+H(U(~C/i*n5)H(i)b(~a+H(8~A*4)3H(i-b(~,+H(U(~C/i*n5(H(i)b(~a+3H)i}s)}=L(3}}+)+}RH(P*~8+i(H)CI*H(P*~4+i(H)CJ,H(P*}s)u,hH(H,^*}s)3H(P*}g)H*w,hH(H*^*}g)3H(P*~()I+H(i(^*~()H+,hH(P*}{)I)+hH)P*(8}FH)i,}=I)H+i)}>J+5(33H(i@}=i}S~0~<(i~d(~x2((H(i(^*~l,H(i(^*~`,H(i(b(~/)H(i(b(~,)H(i(^*~T,H(P*~d+J)i}S}S}S}S}Ko,hH)H(P*~h+i)i)8q3H(i}S}S}S}S}K^*~d+H(P*}s,J)i}S}S}S}S}Ko,hH)H(P*}w,i)i)8q3H(i}S}S}S}S}K^*}s,H(i~4)}=8}HH(i(^*~L*H(j}S}S}S}S~<(_+~D*H(j(_+~<*H(i*b(~4*H(i*b(~t)H(i(^*~4)H(i~T*}=i(iI~x3(H(j(_*~X+H(i,^*~T+H(j(_+~L+H(j}S}S}S}S8_+~D+H(i(^*~<+H(H*^*~8+H(H,^*~4+H(j(_+~,+H(i*b(}{+H(i(c)~`+3}f))+}R*hH)P*4J*i*q5(H)P*0J+U((J,iHo,hH,iHs5)H*H+}=i)}>U((iHs5)3H+H*8~5*m5(H(P*}g)I+H(P*~X+J*H(P*~P+n,hH(i~P+}=8k3H(H*i)}=^*~X+H(P*~T+H*i*}G}=H+^*(3H(H)P*(H)P*,8~S*3~u-*3}Q,}RK(iH}>J6L(*hH(U(~C/i*n5(H(P*~\\+5(*h*hH(i~t,}=H(i~\\.}=8}j+m,hH(U(~P-J4H(U(~8/J5}E5)H(Q+}k/H(Q+~,-j}R}X}Vj(z5*H(Q+}S-J+}NJ,H(Q+~d.J.}NJ-|5*H(Q+~l.J/H(Q+~\\.J0}VI*H(Q+}[-J1H(Q+~t,J2}VI)i8I4i)I5+h*hH5i/n,hi0I54)3H4i`}DI7H5i)}=I5H4i0}=I4H)j}RH7~)}Yj}R}XJ3}V}NH*H3}V}N}-5)33H6iH^*DH6j}[}S}S}S}S*_*<H6i<}=I7i(I4+hH)H4H7}=]*(}YH)}WI)H4i,}=J4i4o5(3H5i0q5*H*H)j}R}X}VJ)j}S~z+}Vj(z5*H)}N}zH,}zH-}z}>s5*H2}NJ,H0}NJ-|5*H.H/}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}WI*H+H1}VJ)j`}YH)j}S~z+}VjP}Y}WH)j}S}S~x/}Vj@}YH)j}S}S}S~t7}Vj0}Y}W}WH)j0}[j}S}S}S~t7}VH)j@}[j}S}S~x/}V}WH)jP}[j}S~z+}VH)j`}[}W}W}WI)i8I4i)I5+h*hH5i/n,hi0I54)3H4i`}DI7H5i)}=I5H4i0}=I4H)j}RH7~)}Yj}R}XJ+}V}NH*H+}V}N}-5)33H6iH^*DH6j}[}S}S}S}S*_*<H6i<}=I7i(I4+hH)H4H7}=]*(}YH)}WI)H4i,}=J4i4o5(3H5i0q5*H*H)j}R}X}VJ)j}S~z+}Vj(z5*H)}N}zH,}zH-}z}>s5*4+3H(i(b(~a+4*3H4H5n5)3H(U(~t)i*o5(H(i-b(~,+H(i*b(~a+3H6iH}=L(3s(*hH(P*~\\+,hH(U(~-)i)}Dm5)3H(H)8~F*73H(H)H*8~T*H(i}V*c)~,+H(H(P*~\\+^*~0+H(i~D+}=H*8~V*3~n*)*}RK(i~L(}>J)L(H(P*(U((I*H)i0}=H(P*,i~D(~x2((H(P*0P*(I(*}R*h*h*h*h*h*h*h*h*h*h*hH*i)}>64)(*+,-./0112(3i~W}~~<(i6H)i0}=i)i(8~L*423i~F}~~<(i9H)i0}=i)i(8~L*413i)i(H)i0}=i~e}~~<(i~>(8~L*403i~W}~~<(i6H)i0}=i}~~(~<(iD8~L*4/3i~C~(~<(i2H)i0}=i~M~(~<(iA8~L*4.3i~f~(~<(iZH)i0}=i}o~)~<(i/8~L*4-3i}v~)~<(iQH)i0}=8~I*4,3i~H~)~<(icH(i}Z~*~<(i,H)i0}=8~K*4+3i}^~*~<(iCi}S}S8i}Z~*~<(i,H)i0}=8~K*4*3i}y~*~<(iCH(i}Z~*~<(i,H)i0}=8~K*4)3i~=~*~<(i;H)i0}=i~P~*~<(iG8~L*3H)i~L(}=L(3~>+)-}RK(i~<)}>J-L(*hH(U(~D.5(H(U(~,+i-n5(H(P*~D*H(P*~H*i,i08qH(i(^*~L*H(j}S}S}S}S~<(_+~D*H(j(_+~<*H(i*b(~4*H(i*b(~t)H)i*q5(H*m5(H)H(P*~\\/}>i)s5(H(i~d+}=8~M*5(H(i~W~,~<(i;H+i~j~,~<(iQ8~L*8~F*3H*i*q,h*hH(P*~@*J*,hH)H*}>i*q5)H(P*~<*I.H(P*~L*J,H(P*~D*n,hH(i~D*}=8l3H(H,i)}=^*~L*H(P*~H*H,i+}G}=J,H*^*,H,H.^*(H(P*}s)I*H(P*}g)I,H(P*~()I.H(U(~,)I/H(i}S*}=J0H+i8}=iP~x2((H(H/b(~4*H(H.^*~0*H(H,^*~,*H(H*^*~(*H(H)^*}{*H-ih}>J+H(i~<)}=J*i~<(~x2((H-i}S)}=J,H0i~<(~x2((H-H,H+H-U(}Ki*nCi~<(~x2((H*H-i~<(~x2((3H(H)^*~<*3H(H)^*~@*3H-i~<)}=L(3m))}RH(i~t,}=H)8~Y*H(P*}s)J*H(P*}k)n,hH(i}k)}=8n3H(P*}o)H*i)}G}=H)c)(H(H*i)}=^*}s)3}9))}R*hH(U(~,)m,hH(P*~()J*H(P*}w)n,hH(i}w)}=8k3H(i)b(~,)H(H*i)}=^*~()H(P*}{)H*i*}G}=H)^*(4)3H)8}F3H(U(~,+,hH(i-b(~,+33}6)*}RK(i8}>J,L(i)I-H,i0}=H)H*P*(H*P*,H+i)8}a**hH,W)0i)}D,hH(H,W)2c)*i(I-4)3H(H)H*H+8~H*^*,3H(H-c)(H,i8}=L(3u)*}RH)P*(J+H)P*,J,8~q*m,hH(H+H,H+H,H*8~v)H+H,H)P*PH)P*T8~J*73i}x}~~<(i5H)i~.}~~<(i@8~L*3J(i@H(H)8~E)H*P*(H*P*,H*P*PH*P*T8~J*3}}))*}RK(iH}>J-L(H-H,^*4H-H+^*0H-i)^*DH-i)^*<H-H-i4}=^*@H-H-i0}=^*8H(i}_}^~<(H-i8}=J.8~G)I(H.H)H*8~,+H(P*@J)i}S}S}S}S}Ko,hH)H(iD}=P*(i)i)8q3H(i@}=J)H-P*@^*0H)H-Q*8_*(H(H,^*PH(H+^*LH-iH}=L(H(3}b)))}RK(iX}>J.L(H.H)^*,H.H(^*(H.i<}=J(H*H+H,8~++H.i+^*TH.i*^*LH.H(^*PH.H.^*HH.i0}=J(i}^}`~<(H.iH}=8})H.P*<H.P*@i)i)8qiBH(8~F)H-P*(H-P*,H-P*PH-P*T8~J*H.iX}=L(3~,)))}RK(ih}=J-L(H-H)^*,H-H(^*(H-H,^*4H-H+^*0H-iD}=J(H*P*(H*P*,8~,+H-i*^*dH-i+^*\\H-i*^*TH-H-i0}=^*`H-H(^*XH-H-^*PH-i8}=i}v}Z~<(H-iP}=8})H-P*DH-P*Hi)i)8qH-P*<J(H-P*@H*8~I*H-P*8H(i)i)8qH-ih}>L(3_)*}R*hH(P*(i}S}S}S}S}Kn5(H(P*0J*m5(H(P*,H*i~<~,~<(i-8~-+i)}FI)3H)3~z.)6}RK(iX}>J0L(H(P*}W)I-H(P*}OI1*h*h*h*h*hH(P*}[)J5,hH-H5i+}GJ6}=I9H(P*}KI4H-I2+hH*H2P*,J8H2P*(J.}>J3i(H3H8uCn,hH.H1s5,H*H1H.}>J3H*H3qCI7H.H4}=I/H)I3+hH7m5,H7i)}>I7H3U((I:H/U((H3i)}=I3H/i)}=I/H:n5(33H2i0}=J2H9o5(33H(P*}S)H5n,hH(i}S)}=8lH(P*}W)I-3H(i~p(}=I.H(H5i)}=^*}[)H-H5i+}G}=J2H*H1}=^*,H2H1^*(H*iHn5*H.H)H)H*}=8/H(P*}OI-4+3H0H4H1H8i)}=J*8~P*H*H1u,hH0P*,J)H*}=J2H1u,hH0H+^*HH0H*^*DH0H4^*@H0H1H2}>^*TH0H2H4}=^*PH0H,^*LH0i4}=H0i@}=i+8xH(i~p(}=J(P*(H4i)i)8qH(H0P*<^*0H(H0Q*4_*(H,H)}>I++hH6m5.H2H-P*(J,q,hH-H+H,}=J*^*(H-i,}=J(H*H(P*(J)H,}>J(i(H(H)uC}=^*(3H-i0}=I-H6i0}>I64(3(3H2H1H1i}s~,~<(8}T)(3i(H*H1i}c~,~<(8}T)(3H.H1H1i~,~,~<(8}T)(3H(P*}OJ/iH}=I-H(P*}GH/}>iGu,hH.H/iHi)i)8uH-H(P*}OJ/iH}=J*H*H-sCI-3H(H-^*}OH(P*}KH/}=J*H)~y(((~y3((H*H)~y((8~y3(83H.P*(H-n,hH.803H(H-i)}=J/^*}OH(P*}KJ3H-}=i(b((*hH,iHo,hH.H+H+H,}=8/H(P*}OI-4)3H.P*(H/}>iGu,hH.H/iHi)i)8uH(P*}OI/H(P*}KI33H/H3}=J)H+~y((8~y3(8H)H+~y(((~y3((H(H-iI}=J*H/iH}=J)H)H*sCJ-^*}O3H.P*(H-n,hH.803H(H-i)}=^*}OH(P*}KH-}=i(b((3H0iX}=L(3~N.*.}R,}QK(i~\\)}>J*L(*h*hH)P*`i}S}S}S}S}Kn,hi)I,4)3H*i0}=H)P*dJ-H)P*hJ+8}Z+H*U(1J,i,o,hH*U(0I+4)3H*j)_*}OH*j)_*}W)H*i}k)}=J,H-H+8~,+H*i*^*LH*i*^*DH*i+^*<H*H*i}W)}=^*HH*H*i~x(}=^*@H*H,^*8H*i}_)}=J,i}i}Y~<(H*i8}=8}(H*P*}k)H*P*}o)i)i)8qiAH,8~F)H-H+H)P*}3H)P*}78~J*I)H(i*b(}:H(H)^*(4)3*h*}Q*h*hH)P*(i}S}S}S}S}Ko,hH)8~M*5)3H*i(b(}o)H*i(^*}k)H*i(^(}p)H*i(b(}t)*h*h*hH+i)}>6/,,,,,)*(3H*i}{)}=i}S~0~<(i`~x2((j}T}T}S}S}S}S}S}S}T}RI14-3H*i}{)}=i~D~t~=(i`~x2((j}S}S}S}S}S}S}S}S8I2j}S}S}S}S}S}S}S}S}T}R4+3H*i}{)}=i}S~u~=(i`~x2((j}S}U*I2j~>}W)4*3H*i8}=J.H)P*,J-H)P*0J/8}V)H.H+i)H*P*<H*P*8J+Ci(H*P*@H+CH,i(8~m)H*U(}Ji*n,hH*P*8H-H/H)P*PH)P*T8~J*I)H(i*b(}:H(H)^*(4,3H(H*i8}=i~d(~x2((4+3H*i}{)}=i~l~/~=(i`~x2((j}c}S}S}S}S}S}S}S8I2j}T}T}S}S}S}S}S}S}T}R3I3H*i}S*c)@H*i@}=I/i(I)H+i+}Di+nI.+hH)*hH.5(H*i}{)}=H)H/}=U((i+}G}=Q+(J0H2}Vx5(H0H3}VJ0x5(+hH0j(H0}P}VH1}WI1H0j)}PH0}VJ0j(z5(33i)I)i)}Dm5(33H(H*W)}s)c)}+H(H*Q+}k)_+xH(H*i}{)}=i`~x2((H(H1_+`H(~y4((((((((((((((((~y3+hH(H,i+nb(}:H(i(b(}9H(i(c)}7H(i(^*}3H(H+b(}/H(i(c)}-3H*i~\\)}=L(3}3))}RH*H+w,hH)H+}=I,i(I)*hH*H+}>J*m5(+hH)H,}=U((m5)H*H)i)}=J)o5(3H*I)3H(H)^*,H(H,^*(73H+H*H*i~D~,~<(8}T)(3~_)),}RH),}RH)i)}>I*H(i)}=i(H(U((i~W(nC-i(3J+H(H+CI,*hH*H)H+CJ+m,hi(I+4)3H+H,}=+hH,U((i1}>J-i?s5)i)H-}Gi}n}S}S,}Dm5)H,i)}=I,H+i)}>J+5(3i(I+I,3i)I**hH)i)n,hH(U((i~W(n5)3i(I**hH+m5(+hH*H,}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H+H*i)}=J*o5(3H+I*3H,H*i~o~*~<(i38~-+I*3H*3~+,).}RK(i~l*}>J-L(*}R*hH*m,hH)I.4)3i(H*}>I/H)H*}=I2H)I.*h+hH.U((i1}>J0i?ui(i)H0}Gi}n}S}S,}DCm,hH/i)}=I2H)H*}=i)}>I*i(I)+hH)H*}=U((i1}>J0i?s5+i)H0}Gi}n}S}S,}Dm5+H)H2nH)i)}>I)m5(34+3H.i)}=I.H/i)}=J/5(3H2I.i(4*3H)H/}>4)3i(3I/H-i}S*}=H.H/8=H-i}c*}=i(iI~x3(*hH,m,hH+I.4)3i(H,}>I/H+H,}=I)H+I.*h+hH.U((i1}>J*i?ui(i)H*}Gi}n}S}S,}DCm,hH/i)}=I*H+H,}=i)}>I+i(I)+hH)H+}=U((i1}>J,i?s5+i)H,}Gi}n}S}S,}Dm5+H)H*nH)i)}>I)m5(34+3H.i)}=I.H/i)}=J/5(3H)I.4)3H)H/}>I13H-i~4*}=J)H.H18=H-i~D*}=i(iI~x3(H-i(^*~t)H-j}S}S}S}S~<(_+~l)H-j)_+~d)H-j(_+~\\)H-i~l(}=J*H-i}S*}=i`~x2((H-i}{)}=H)i`~x2((H-i0}=J)H*8~O**hH-U(}Bi*o,hH(H)i~d(~x2((4)3H(i*b(}:H-P*08}F3H-i~l(}=8}IH-i~l*}=L(3}f*)+}R*hH*m5(H(U(~-)i)}D5(H(U(~,)i)}D5(H(i}_)}=I,*hH*iHo,hH,H)H)H*}=8/H(P*}g)I*4)3H(P*}g)J+iH}=I*H(P*}_)H+}>iGu,hH,H+iHi)i)8uH*H(P*}g)J+iH}=J-H*H-qCI*3H(H*^*}g)H(P*}c)H+}=J+H)~y(((~y3((H+H)~y((8~y3(83H(P*}_)H*n,hH,803H(H*i)}=^*}g)H(P*}c)H*}=i(b((H(P*}s)J)H(P*}k)n,hH(i}k)}=8n3H(H)i)}=^*}s)H(P*}o)H)i)}G}=i}U}S*c)(33}d))*}RH(i}w)}=I+H(P*~()J,i}S0w,hH,i}S0n,hi~P~/~<(iIi}S0i~q~/~<(i-H*8~K*I*H+P*(i}S0n,hH+8k3H(i}T0^*~()H(P*}{)H*^*}SH3H)8}F73H+P*(H,n,hH+8k3H(H,i)}=^*~()H(P*}{)H,i*}G}=H)^*(3k))}RH(P*}s)J*H(P*}k)n,hH(i}k)}=8n3H(H*i)}=^*}s)H(P*}o)H*i)}G}=H)i~{)}Di}S}U*}Ec)(3~M))-}RK(i8}>J*L(H)P*(I,*h*hH)P*,J-m5(H,U((iI}>J+iFs5(i)H+}Gi}T}U}S}S,}Dm5(H)U(`i*o5)3H(P*0J)m5(H(P*,J+H)}=i)}>J.m5(H.U((iPn5(H(P*(H)n,hH(80H(P*,I+3H(H)i)}=^*0H)H+}=iHb((3H*i,}=H,H-i(8~4*H(H*P*0J(H(H*P*4}=8/H*P*,H(i)i)8qH*i8}=L(3~n)**}R)}QK(i8}>J+L(H(P*~T1I,H(i(^*~T1H(Q*~L1I-H(j}S}S}S}S8_+~L1H+H,^*0H+H-_+(H(P*~X1H(P*~\\1i)i)8qH(H+P*0^*~`1H(H+Q+(_*~X1*hH(P*~`1J,m5(*hH(U(~d1m,hH(i)b(~d14)3H+i~a~v~=(i+8=H(P*~X1H(P*~\\1i)i)8qH(i~X1}=J,H+P*0^*0H,H+Q*(_*(H(P*~`1J,m5)3H(H(i~T0}=H(P*~\\1H,i(j)H)H*8~X*3H+i8}=L(3~T*)*}RK(iH}>J0L(i*I1*h*h*hH(U(~D06*)(*3H(Q+~L0H-z5)H(U(~E0H,o5)3i)I13H(H-_+~L0H(H,b(~E0H(H1b(~D0H)H,b(LH0H/^*DH0H.^*@H0H(^*<H)H*i}S*H+H+i}S*wCJ(H0i<}=J.8~j**h*hH)P*}/J,H(uH+i}S*s}Dm,hH)H(H*}=H+H(}>H.8~j*4)3H0i0}=H)H*H(H,}>J(}=H+H(}>H0i<}=8~o*i(I+H0P*4J(i(p5)*}RH(m,hi)I,i(4)3H0P*0I*i)I+i)H(8~W+J,m5*H(,hH,H*H(~x2((3H(3I+H)P*|H)P*}+i)i)8qH)H(^*}/H)H,^*}+H)H+^*|3H0iH}=L(73H+8}+(3~R+)+}RK(i}c-}>J*L(*hH)i~{~{+}DJ+i}S~\\)u,hH(i)b(~L)H(H(Q+h_+}{)H(H(~y(+X~y3+}k)H(H(~y(+H~y3+}[)H(H(~y(+8~y3+}KH(H(~y(+(~y3+};H(H(~y(+p~y3+~,)H(H(~y(+}+~y3+~<)H*i~4+}=H(H)8}p+4)3*h*hH+i}S}S*}>6*)(*3*}RH(P*~\\)J)m,hH*i*b(~,+H*i~4+}=4)3H(H)i)}>J)^*~\\)H*i~\\)}=J+H(P*~X)H)i~T)}?}=i~T)~x2((H*i~4+}=H+H*U(~,+i*nC3I)H*i~4+}=H(i~T)~x2((H*i0}=J+H)i~T)~x2((H(H+i~T)~x2((4)3H*i~4+}=H(i~T)~x2((H(P*~\\)J+H(P*~T)n,hK(i8}>J)L(H)i0}=H(i~T)}=J,H,P*(i)i0i~T)8tH)P*0J,i}T}S}S}S}Ko,hH)P*4BH,8}+(3H)i8}=L(3H(P*~X)H+i~T)}?}=H*i~4+}=i~T)~x2((H(H+i)}=^*~\\)H(H(i~d(}=i~d(~x2((H(i(b(~L)3H*i}c-}=L(3}w**.}R*}QK(i~L(}>J*L(H(U(NI-H(P*8I/H(Q+0I0H(Q+(I1H(P*DI+H(U(}+I.H(U(LI,H(i(iV~x3(*hH,i)nH+H.u}DJ+m,hH*i*b(`H*H0_+8H*H1_+0H)P*(H)i,}=P*(H*i0}=8H4)3H*i+b(`H)i,}=P*(I,H*H-b(0H)P*(H,H*i0}=8HH-i)}Dm5(H(H/^*8H(H0_+0H(H1_+(H(i<}=J)~y4((((((((((((((((~y3*(H)i(b(8H(i}T*c(MH(iO}=J)i(^((H)i(^(+3H(i(^*pH(H+H.}Db(}+H*i~L(}=L(3}Z:*/}R)}QK(i~\\(}>J,L(*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(`J0675)/........*.(+.3H)U(aJ-i2s50i)H-}Gi}f0}D54H-i*n5/H-i+o50i+I-H(U(Li*o50453H)U(XI-*hH)P*(J.H)P*,J+i~b~<~<(i98~-+m,hH(P*dH+n,hH.H(P*`H+8}})mI/3H(U(Li)}>6,)5,)-3H(U(Li+o54H-i)}Dm53443H/53H-i)}Dm52H.H+i~t~;~<(i~j(8~-+m52433*h*hH(U(Li)}>6+(6)63H(U(Si)o55H(U(Ti)}D55H(H*8~Z*453H(P*<54H)P*PI)H(i(b(UH(H)^*HH(i,b(L443*hH(U(}+m,hH(U(LJ)m5)H)i)o50H(P*D504)3H(U(MI)H(U(LJ+,hH+i)o50H(P*Di)s50H)i)}Dm5)403H)i)}D5/3H(P*@5.H(U(Ni)o53H,i+b(pH,i)b(@H*P*(H*i,}=P*(H,i@}=8H4.3H-H/}D504/3H/m5-4/3H)U(aI-4*3H(H(U(NH(U(LmH(U(}+i)}F}D}Eb(N4.3i*I-H(U(Li*n5-3H(P*HI/H)P*PI.*}R*h*h*h*h*h*h*h*hH(*}R*h*h*h*h*h*h*hH(H)8~]*5(H(U(LJ+i,o5*i+I+H(P*<5.*h*h*h*h*hH0i,}>62)*--+.,--(-3H-i/}>i~{)}Di*q5/4,3H.H/o5+H(P*@m5+H)P*(J+H)P*,J/8~^*m5+H(i+b(LH(U(Ui)o5,H,j)_+HH,H/^*DH,H+^*@H,iP}=H)i8}=iP~x2((H,i}`@c)xH*P*(H*i,}=P*(H,i@}=8H4,3H(U(U5*H(i+b(L4?3H(U(U5)H(i+b(Li)403H(U(U5(H(i+b(L413H(H*8~Z*3H(U(LI+3H+i~{)}D6+*+)+3H(i+b(L4.3i+I+4)3i)I+3H(H+b(L*h*hH0i,}>62(888)+,88-83H(i)b(RH+i~{)}Di)o57H(P*DJ/i*q5-473H(P*<i)}=J+i}RH+C3^*<453H(H(P*<J+H+i(o}>^*<443*hH+i~{)}Di+n5(H(P*D5(H(P*@m543H(i)b(UH(H.^*HH(i,b(L433H-i~{)}DJ.i3ui(i)H.}Gi}S?}DC5)H+i~{)}Di)o52H(P*DJ/i*w523H)P*(I-H)P*,J+i*n,hH-U((J.i~=(q5+H(U(Qi)}D5+H.i~D(s5+H(U(Si)}Dm5+4,3H+i+s5)4*3H+i~{)}Di)s50H(i+b(L403H-U((ia}>i~{)}Di~t)q5(H(U(Qi)}Dm5)3H-H+8~^*4)3i(3I.H(H-H+8~q*H(U(T}EJ1b(T*hH.m5(H(U(Si)n,hH1H(U(Q}Di)}Dm5)3H(i+b(L3H(H.H/}=^*D+h*hH+J.m5(H-U((J/iX}>i~{)}Di2q5(H+i)}>I+H-i)}=I-H/i}2}Di~=(}>i~{)}DiBw5)33H(H(U(SH.i(o}Eb(S4,3H,i*b(pH,H(~y(+(~y3+@H*P*(H*i,}=P*(H,i@}=8H4,3H.H+i~t~;~<(i~j(8~-+5)3H,i)^*dH,i~n}x~<(^*`H,i)^*TH,i~d~H~<(^*PH,H+^*LH,H.^*HH,i)^*DH,i~j}x~<(^*@H,H)Q+0_*XH,i4}=H,i@}=J/i-8xH,P*8I+H,P*<I.H,iP}=H)i8}=iP~x2((H,j)_+HH,H.^*DH,H+^*@H,i}`,c)xH(H/H*8~[*H,P*4H+i)i)8q4*3H)P*4I/H)P*0I-H)P*,I+H)P*(I1*h*h*hH(U(L6+)(*(3H(H*8~Z*3i(I.H(i(^*d*h*hH(P*\\H+q,hH(i\\}=i(H+i)i)8uH(P*dI.4)3H+m5)3H+,hH(P*`H.}=H1H+~x2((3H(P*dI.3H(i*b(LH(H0i)nb(PH(H+H.}=^*d3H(H(U(OH0i5n}Eb(OH+i.o5(H1]((H1i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H,H-H/8~u**h*hH,P*(5(H/i)o,hH,i@}=H-H/8~w*4*3H-U((ign5(H,i@}=H-i)8~w*4)3H,i(^*HH,j}S}S}S}S8_*@3H(P*hH(P*li)i)8qH(H,P*H^*pH(H,Q*@_*h3*hH(U(Mi)n,hH(P*8I-4)3H(i)b(MH(H)P*HJ-^*8H(H)Q+8_+(3H(H)Q+@_+0*hH(P*XH)P*LJ+H-}>w5(H)Q+(I2H,iP}=H)i8}=iP~x2((H,i}`>c)xH,j)_+HH,H2_+@H*P*(H*i,}=P*(H,i@}=8HH(H+^*8H(U(Li)s5(H(i+b(L3*h*h*hH0i*}>6**)(3H(i(b(Q4)3H)P*hI.H)P*dI+H(i)b(Q*hH(U(Li+o,hH.m5*H+m5*H(P*<m5)4*3H+m5)H(P*<5)H.i(oH+H(P*@}>i+q}Em5)3H(H+^*@3H*P*(H*i,}=P*(H)8H3H,i~\\(}=L(3~X**5}R)}QK(i~L(}>J+L(H(P*|I-H(i(^*|H(P*tH(P*xI.H(j}S}S}S}S}S)_*tH-i~L(}?I0H.I**hH-,hH+i@}=I2H+ih}>I-+hH,H.}=J*ih}>P*(J3i}S}S}S}S}Ko,hH*i~@(}=J/P*(I4H/Q*(I7H-H*iX}=P*(^*0H-H*iP}=Q+(_+(H*i\\}=P*(H*i`}=P*(I/H*id}=P*(I6H2H*iP~x2((H+H7jH}[f*<H+H7f*8H+H6^*4H+H/^*0H(H+i0}=H)8~[*H3H4i)i)8qH/i)i)8qH0H,i~L(}=J,o5)4+33H*i~L(}=I*3H.H0}=J(H*}>i~L(}AI,H(H*n5(+hH*8}KH*i~L(}=I*H,i)}>J,5(33H.i0i~L(8qH+i~L(}=L(3}K))}R*h*h*}R*h*h*hH(U(Li)}>6,*-()-3H(P*<5,H(P*@i)s4*3H)U(X5*4+3H(U(Ti)}F3i)}Dm5)H)U(Xi)}Dm5)3H)U(`i+o5(H)P*di)o5(H)P*hi*qI*3H*3~G+)/}RK(i8}>J.L(*h*h*h+hH)H*n,hH)i+q5*H(W((i~K~V(}FH(i*}=U((i~K(}F}E5*4+3H(H*}=U((J+iY}>i0w,hH*i)}=I*H+i~t(o5)33H)i+w,hH(W((i~K~V(}FH(i*}=U((i~K(}F}Em5*3H(H)8~w)5)3H.i0}=H(H)8~x)H.P*05(+hH(I,i(I+i)I/i(I**hH)m5(*h+h*hH*H,}=T((J(i(p5(H(ib}>i~{)}Di~q)s5(H(i~[(}Di~W(}>i~{)}Di~b)q5*3H)H*i)}=J*o5(3H,I(H)J+I*4)3H,H*i)}=J+}=I(H)H+}>I+i(I/3H+I)i(I+*}R+hH*H+n,hi(H*i+q5*BH,W((i~K~V(}FH,i*}=U((i~K(}F}Em4*3H+H,}=U((J0iY}>i0w,hH+i)}=I+H0i~t(o5)33*hH*i+q5(H,W((i~K~V(}FH,i*}=U((i~K(}F}E5(i)4)3H,H*8~w)3H-}=I-H/m5(34)3i)I-3H.i8}=L(H-3~;+*/}R*}QK(iH}>J-L(*}RH*m,hH)I+i(4)3i(H*}>I.H)H*}=I,H)I+*h+hH+U((i1}>J/i?ui(i)H/}Gi}n}S}S,}DCm,hH.i)}=I/H)H*}=i)}>I0i(I,+hH,H0}=U((i1}>J1i?s5+i)H1}Gi}n}S}S,}Dm5+H,H/nH,i)}>I,m5(3i(4+3H+i)}=I+H.i)}=J.5(3H,I+i(4)3H,H.}>3I.H-i8}=H+H.iV8~`*i}S}g~g~X+I,*hH-P*Di)H-P*8J+CJ.i)}>J/i*s5(H-P*@H-i0}=H+H)H+CH-P*<H*H+C8~a*H-P*0i)o5(i~W}|~<(H+CI+H/i*}Gi~X}|~<(}=I)H-]*4I3+hH+U((iX}>J*i~{)}Di1s5)j~{~{~{~{7H2j2}QH*~)j~{)}V}OJ2H2j~{~{~{~{7}-CI2H+i)}=I+H.i)}>J.5(3H(H)P*(H2}z}?~)H3j~d/}Q}OJ2j~d/}SJ3_+(H2H3j~d/}Q}P}zi~<}We}?I,3H(H,^*0H-iH}=L(3}2))}R*hH*,hH+i~{)}DI++hH)H,}=U((H+n5*H*H,i)}=J,o5(33H(i(^*(73H(H,^*,H(H)^*(H(H*H,i)}=J*}>^*4H(H)H*}=^*03}o**,}R*}Q*h*hH*m5(i(H*}>I,H)I-+h*hH-U((i1}>J+i?ui(i)H+}Gi}n}S}S,}DCm,hi(I+i(H,}>I.H,i)}=I,H)H*}=i)}>I)+hH)H+}=U((i1}>J*i?s5*i)H*}Gi}n}S}S,}Dm5*H+H,nH+i)}>I+m5(34+3H-i)}=I-H,i)}=J,5)4*33H+H.}=I)i(I,i(I++hH+H-}=U((iX}>J*i~{)}Di1s5*j~{~{~{~{7H/j2}QH*~)j~{)}V}OJ0H0j~{~{~{~{7}-CI/H)H+i)}=J+o5(3H0j~{~{~{~{7|I,H/}zI-4)3i(I,3H(H-^*,H(H,^*(3~u))0}RH+,hH*i)}=I.H*i)}>I3H(P*0J0i)}=I/H(P*4I1+h*h*h*h*hH,H.o,hH)H,}=I-H,H3w,hH*H,n5+H-U((I24*3H-U((J2i5o5)H-i)}=U((i2o5+H(H,H/}=^*04,3H+i)}>J(H.H(H.qCH*H*i~p~9~<(8}T)(3H2i2}>6,)(()(3H(H,H/}=^*04)3H(i)b(=H(H,H/}=J-^*8H(H-^*0H(H1i)}=J-i}RH-CJ1^*43H0i)}=I0H+H,i)}=J,o5(333}w))+}R*hH)i*q5(H(H)}=J*i)}>U((ico5(*hH*i*}>U((J*iKn5(H*iX}>i~{)}Di2q5(H*i~[)}Di~=(}>i~{)}DiAs5)3H(i+}>I*+hH)i*n5)H)H*}=U((J(iX}>H)i)}>I)H(iKn5(i~{)}Di2q5(H(i~[)}Di~=(}>i~{)}DiBq5(3H(iNnI+3H+3};))}Ri)I)*hH(i~{)}DJ(iIq5(i(I)*hH(i~V(u,hH(iL}>J(i@s5*i)H(}Gi~m}S}S4}D5)4*3*hH(i~w(}>6+)*)(3H(i~\\(n5(H(i~W(o5)3i)I)3H)3;(H(i~{)}DJ(i2nH(i5n}E3x(*}Ri)H(iX}>i~{)}Di2q5(Bi)H(i}2}Di~=(}>i~{)}DiBq5(Bi(H(iK}>J(i~{)}Dids5(Bj}T}]}S}w}S}S}S}S8H(~)}[}z3i)}D3}K)-}R*hH*i*q5(H)H*}=i)}>U((iHo5(H)i+}>I-H*i*}>I.+hH*J,i*n5)H*i)}>I*H,H-}=U((J/8~f*5(3H/i~W(o5(H,i+}>I*H)H.}=U((8~f*I+3H(H*^*,H(H+^*(3}n,)2}RK(i8}>J4L(*hH*H+i)}=J.q5(H*H.}>J0m5(H)i)}>I5+h*}R*h*h*h*h*h*hH)H.}=J/U((J-i~W(}>6+*,)(3H-i~w(n5)*hH-i2}>6,(,,(,3i)I-H3H.H2CI34/3H1i)}Dm5)i)I1H.4,3H1H2}EI14*3H+i*}=I3i(I1i)I24)3*hH0i)o,hH-iJn5)H-i~X(o5*H/U()J-i~X(oH-iJo}D5*H+i*}=4+3H-iJo5)3*h*h*h*h*h*hH+i}T,}=J0H*H*H0sCJ/H+i*}=J-q5(H-H/n5(H)H-}=I6H/H+}>i*}>I/i(I++hH+H6}=U((iHs5*H/H+i)}=J+o5(33H,5)H*H0w5)i(I-403H)H+H-}=J+}=U((i~Y(n5)3H4i0}=H)H.8~g*H4P*0i)o5*H4P*4J+H*s5)*}R+hi(H+m5)BH+H5}=H+i)}>I+U((iIq5(3H+i)}=3H2m5*H3o5*i)I-4.3i)I-H+i)}=I34-3i(H+H*i}W~:~<(8}T)(3i(I23H.3I+i(I-H*H+i)}=J.q5)H*H.}>J05(33H(H3^*,H(H-^*(H4i8}=L(3~6~()+W}R;}Q+}NK(i~l(}>J7L(H+P*0I2H,i}_)}=IJH,i}k)}=INH,i}{.}=IKH,i~<-}=ILH,i~t,}=I5H,i~X,}=I?H,i~d,}=ISH2*}Ri(H,U(}_0J0i.}Di*o5(BH0i*n,hi(H,U(}b0i)}D5)B3i(H,P*~,05(BH,P*}k0J0H,P*~t/H2}>}=J/i(H/H0uCJ0H*H*H0sC3JQ}=IBH7i~T(}=IEH+W)>ITH+U(=I9H+U(<IUH+P*8ICH+P*4I;H+Q+(InH,i~,+}=IFH,i}s-}=I=H,i}c-}=I>H,i~L/}=IVH,i~P/}=IWHQI/H)I4+h*hH/JOm,hi(I04)3*h+hH4U((i~W(o5)H/i9p5)H/i)}>I@H4i)}=I1i(I-+hH-H1}=~y(((IpHEi~(~8~<(P*(^*(HEi~,~8~<(U((b(,H7i-^*|Hp~y4~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~y}A~y4bbbbbbbbbbbbbbbb~yNIoi(I2+hHoHpH2HE}=~y/((~yL~yvIoH2i)}=J2i-o5(3Ho~y}7i}R}F};JMi8w,hH@H-i8}=J-q5+H@H-}>i8q5+4)33H@H-HM}EJ.q5)H@H.}>J2i*q5)H.H1}=JDU((iHo5)HDU()iJo5)H2i*}>JAi8q5)HDi*}=I3i(I0+hH0H3}=~y(((IpHEi}u~4)c)(H7i*^*|Hp~y4~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~y}A~y4}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2~yNIoi(I2+hHoHpH2HE}=~y/((~yL~yvIoH2i)}=J2i*o5(3Ho~y}7i}R}F};J2i8w,hHAH0i8}=J0q5+HAH0}>i8q5+4)33HAH0H2}EJ6q5)HAH6}>JGi*q5)H3H6}=J:U((iJo5)H:U()i~Y(o5)H-i~{)s5)H.m5)H,U(}_0i*o5)*hH.i.o5(H1]((H1i,}=[((jH}Y}Wj~N~F~I}~~C}`Ez5(H3H68~r*m5*3H,U(~,)5)H,P*~T,JXHVP*(w5)HWP*(H.H6}=q5)H.i+n,hi(I2+hH2i+n5+H2H4}=I0H2i}W~+~<(}=I8H2i)}=I2iHi(H0i)}=U((J0i~=(}>i~{)}DiBqCH0}Ei~{)}DiHi(H8U((J0i~=(}>i~{)}DiBqCH0}Ei~{)}Dn5(33H.i/n,hi(I2+hH2i/n5+H2H4}=I0H2i}Z~+~<(}=I8H2i)}=I2iHi(H0i)}=U((J0i~=(}>i~{)}DiBqCH0}Ei~{)}DiHi(H8U((J0i~=(}>i~{)}DiBqCH0}Ei~{)}Dn5(33H,P*~l,JHi+}GIRH,P*~h,I8H,P*~`,I<*hHH,hH8HR}=IYH-HM}=I-H,P*~\\,IMH8I0+hH.H0P*,JIH0P*(J2}>JPi(HIHPwCn,hH2H<s5+H<H2}>JIH-H-HIsCIIH2HM}=IPi(I2+hH2HIn5.H2HP}=H2H4}=I[H2i)}=I2U((H[i)}=U((n5(33H0i0}=J0HYo5(33H,HXi)}=^*~T,H,P*~d,HHn,hHS8lH,P*~h,I83H,HHi)}=^*~l,H8HR}=J2H.H<}=^*,H2H<^*(*hH.iHuH@iGs}Dm,hH?H1HD8/H,P*~`,I24)3H7H1~y((8~y3+}3H7H1~y(((~y3+xH,P*~`,J2H.}=I0H,P*~X,H2}>iGu,hH?H2iHi)i)8uH,P*~`,I23H,P*~\\,H2}=J/H7~y(+x~y3((H/H7~y(+}3~y3(8H,H0H2iH}=J2H0H2qCJ2^*~`,3H?P*(H2n,hH?803H,H2i)}=J-^*~`,H,P*~\\,H2}=i(b((*hH6iHuHAiGs}Dm,hH?H3H:8/H,P*~`,I24)3H7H3~y((8~y3+}3H7H3~y(((~y3+xH-H6}=I2H?P*(H-}>iGu,hH?H-iHi)i)8uH,P*~`,I-3H,P*~\\,H-}=J0H7~y(+x~y3((H0H7~y(+}3~y3(8H,H2H-iH}=J0H0H2sCJ2^*~`,3HGi*}>I/H?P*(H2n,hH?803H:i*}=I4H,H2i)}=^*~`,i(I0H,P*~\\,H2}=i(b((H/m,hi(I94,3*h*}RH4U((J2i2n,hi+I-i}P4)3H2iHn,hHGi+}>I/H:i+}=I4i(I94*3i(I9H/i)n5)H2i5o5)H:U(+i2o5)i,I-i}O3I2H-H:}=I4i)I9H;i)}=J/i}RH/CI;HBH2HG}=J/}>IC3H/5)4+33H2H<H<i~,~,~<(8}T)(3H/I03*h*h*h*h*h*h*h*h*h+hi(I8*h*h*}R*h*h*hH0i,q5(*h*hH4U((iX}>J/i~{)}DJ-i1s5(H4*}Ri*H4U()J2iVn5(BH2iX}>J.i~{)}Di2w5)H4U(*J1iVn,hH/i2}?H.}=i~{)}DI-i+4)3H1iX}>i~{)}DJ/i1s5)H4U(+iVo5)H/H2i2}?iH}=i~z)}D}=H-i~`(}?}=I-i,3J2}=I.*}RH0H2}>J2i)u,hH2m5*H.U((i~[)}Di~=(}>i~{)}DiBw5*i(I3i)I2i)4)3*h*hH.U((J/i2o,hH/iHo,hH2i*n5*H/i5o5*H.U()i2o5-H.U(*i~[)}Di~=(}>i~{)}DiBw5-4+3H.U()i~[)}Di~=(}>i~{)}DiBw5,4*3H.U()i~[)}Di~=(}>i~{)}DiBw5+4)3H/i~[)}Di~=(}>i~{)}DiBq5(H/iVo5*H.U()iVo5*H.i*}=I1*h*hH2i*}>J2i)u,hH2m5-H1U((I/4)3H1U((J/i2o,hH/iHo,hH2i*n5*H/i5o5*H.U(+i2o5.H.U(,i~[)}Di~=(}>i~{)}DiBw5.4+3H.U(+i~[)}Di~=(}>i~{)}DiBw5-4*3H.U(+i~[)}Di~=(}>i~{)}DiBw5,4)3H/i~[)}Di~=(}>i~{)}DiAs5+3i)I3H1I.i(4)3i(I3i)3J/H-i*q}D5(H-m5(H,U(}_0i+o5(*hHFU((J1i)o,hH1i~{)}Di-o5*H3H,U(~-)}Ei)}D5)H,P*~\\+5)H,P*~@*J/m5*H-H/}>i)s5*H,H-^*~@*4)3*hH/,hH,P*~\\+5)H,U(~D.i)o5+H,P*~@*J/m5+H-H/}>i)s5+H,H-^*~@*4)3H,U(~Z-m5*H,U(~D.i)o5*3H,i)^*~4)H,H,P*}s)^*~8)3H,P*~x/m,hH,H-^*}S03i)I9*h*}RH.U((J0i2n,hi}RI-i)4)3H0iHn,hH2i)}>I2H.i)}=I4i(I94,3H2i)n5)H0i5o5)H.U()i2o5)i}QI-i*3H.}=I4H;i)}=J0i}RH0CI;HBH-H2}=J2}>IC4*3i(I9H.I44)3H0I23H2i0qJ0m,hH4U((i~<(u,hi(H4H0CI1413H4Q((J^j~{~z~y~w~s~k~[~;~{(}VJ\\j~[~:~y~v~q~g~S~+~[(}OH^}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ]}zi+}IJ1m5*H]jg})5*H,U(}_0i+o5**hHFU((J0i)o,hH0i~{)}Di-o5,H1H\\j~L}s~=}U}X}]}g}{~L(}OH\\j~B}_}l~.~`~D}d}v~B(}OH^}Wj}R}X}VJ]H\\j~Q}}~Q}}~Q}}~Q}}~Q(}OH\\j~P}{~M}u~A}]}h}}~P(}OH^}Wj}R}X}VH\\j}r~:~x~t~m~_~C}bG}OH\\j}X}]}g}{~L}s~=}U-}OH^}Wj}R}X}VH\\j~;~z~x~u~o~c~K}rg}OH\\j}x~F}g}|~N}w~E}eM}OH^}Wj}R}X}V}W}W}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}M}zi+}Iu,hH]j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IH1q5*3H1i+o5,H^j~{~{~{/}Vj~K~V~8*z5,4)3H,U(~a/i:}>i~{)}Di~j)s5+H7HL~y(+0~y3+hH7HLQ+(_+`H,U(~[-I<H,U(~Z-I0H,W)~X-I@H,P*~T-IAH,Q+~4-IhH,Q+~,-IlH,Q+}S-IdH,Q+~t,IeH,Q+}{-IiH,Q+}s-IfH,Q+}k-IgH,Q+}c-IjH,Q+}[-Ik*h*h*h*h*h*h*h*h*h*h*h*h*h*hH4U((J.i~](}>J3i~{)}Di0w,hH.i~G(}>60,..)..+*-3H.~)H4Y()j0}Y}WH4i.}=[((jX}YH4](*j8}Y}W}WJ\\H1H\\H]j`}Oj`}V}[}ziK}>i~s)}Dm}>J/i`}?~)}YJ\\j`}[}ziY}>J6H\\jX}[}zJ:i~](}>JD}Ei~{)}Di/s59H/i+sH\\j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ-H.H:i~{)}Dnn59H/H-}>H-i*}Eo59j}T}U}W}[}c}s~<}S)H3~)}YH5H0i+}G}=Q+(J\\*}Qj)H6i+}Gi`}DHD}EJ/~)j~{)}VJ^}YJ]HhHdHe}WJ_}W}Vx,hH_j}R}XI_j}S*H^}YH]j0}[H0CJ^H,U(~P-i.o,}Qj}S}S}S}S}S~\\gj}S}S~x/H0C-j(j}S~z+H0Cj}S}S}S}S}S~\\gj}S}S~x/H0C}W3H_}VH^}VJ^j0}YH^j0}[H0C}W4)3H0i)}Fi1}GH/i~{)}Di+}G}=Q+~4~zh3Hk}V}Vj(H\\H]}VxC}VJ\\H\\j)}P}Vj(z,hH5i(H\\H/8~U)I\\3H\\}Nj)z59H\\}MJ^}zI6*hH,U(~P-m,hH,Q+}{-J\\H5H,U(~Z-J.i+}G}=Q+(}VJ_x5)H,Q+}c-H_}MJa}zJ3i+}GJ-Q+~4}Yi}VH,Q+}[-H.i1}GH-}=Q+~4~zh}V}WH-Q+~4~rhH\\}V}WI\\H,Q+}S-H,Q+~t,}Wj)H/i(i0i`H.CH,Q+~4-H]}VxC}=J:~)}Yj)H^}Y}Wj}R}X}VH]}WI_H,Q+}k-JbH5H.i)}Fi+}G}=Q+(j}QH:ig}D~)}\\}VJ`H-Q+~4}ai}V}Vj(z,hH3i.}GJ:~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH:~y(,~<}eiJq~y~M)Ho~yyHp~yvH:~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hb}VH\\}WI\\3H,Q+}s-JbH-Q+~4}]iH`}V}Vj(z,}QH\\HbH_Haj`}VJ\\}[}zi*}Gi~t+}DH3i/}D}EY(}S}ShH\\}YH3i.}GJ-~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH-~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H\\3H`}Vx5)4;3H5H6H/8~V)m5:H,U(~Z-I.3j~{)j}S}S}S}S}S}S}S}S}RH.i)}DJ-CH]}Vj(z59H/i~{)}Di.}GH6}EJ/H/i}S~<)}EH,Q+~4-H]}VxCI/H,U(~P-,hH7i~L(}=H5H/8~9+463H/i}SHw,hH5H/8}m+B463H,H.i}R}Fi)}DJ8b(~Z-H,H,P*~T-i)}=J.i}RH.C^*~T-H,j)H/i.}I~)J]}YJ\\j)H^}YJ_}WJ`j}R}XJaH,Q+}{-}V_+}{-H,H=H,~y}0+}k-~y}*+()Ha~y:Jo~yv~y3+}k-H,H>H,Q+}[-Jb~y:~y}*+()Ho~yvH\\~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+}[-H,i~{~{+H,W)~X-i)}=J.H.i~{~{+wCi(H5H8i+}G}=Q+(H\\}VH_Hb}V}WxCc)~X-H,H,Q+~t,Jbj}QH]}\\Jc}VH`Hb}XH-C_+~t,H,Q+~,-ImH,Q+}S-IbH,j}S*H]}YH\\j0}[H-CH_j0}[j}S*H^}YH-C}V_+~4-H,H`Hb}XHbHc}VH-C_+}S-H,HaHm}V_+~,-453H4i.}=[((jX}YH4](*j8}Y}WH4U()J/~)j~{)}Vj0}Y}Wj~J(}WJ\\H1H\\H]j`}Oj`}V}[}ziK}>i~s)}Dm}>J.i`}?~)}YJ]j`}[}ziY}>J-H]jX}[}zi~](}>J3}Ei~{)}Di/s58j}RI\\*h*hH.H.i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(:3*hH/i~](}>J.i~{)}Di0w,hH/iY}>J/i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H.~)}YI\\4)3j~{)H/i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J\\HjH-i+}Gi`}DH3}EJ.i~{)}DJ3i+}GQ+~4}Yi}V}Vj(H\\j)H.~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i)H\\H.8~U)I\\3H\\}Nj)z58H\\}MJ`}zI/*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J.i+}G}=Q+(}VJax,hH3i.}GH/}EI/4+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ6i+}GJ-Q+~4}Yi}VH,Q+}[-H.i1}GH-}=Q+~4~zh}V}WH-Q+~4~rhH]}V}WI]H,Q+}k-JcH5H.i)}Fi+}G}=Q+(H^j}R}X}VJaH-Q+~4}ai}V}Vj(z,hH6i.}GJ.~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH.~y(,~<}eiJq~y~M)Ho~yyHp~yvH.~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH-Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH]}YH6i.}GJ.~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH.~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z5;H3i.}GH/}EI/4)3H5H/H.8~V)m5:H3i.}GH/}EI/H,U(~P-5/3H,U(~Z-I.3H,H.i}R}Fi)}DJ8b(~Z-H,H,P*~T-i)}=J-i}RH-C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H=H,~y}0+}k-~y}*+()H]~y:Jo~yv~y3+}k-H,H>H,Q+}[-J`~y:~y}*+()Ho~yvH^~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+}[-H,i~{~{+H,W)~X-i)}=J-H-i~{~{+wCi(H5H8i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH.i)}DJ8C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH8C_+}S-H,H]H_}V_+~,-443H4i.}=[((jX}YH4](*j8}Y}WH4U()J/~)j~{)}Vj0}Y}Wj~N(}WJ\\H1H\\H]j`}Oj`}V}[}ziK}>i~s)}Dm}>J.i`}?~)}YJ]j`}[}ziY}>J-H]jX}[}zi~](}>J3}Ei~{)}Di/s57j}RI\\*h*hH.H.i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(93*hH/i~](}>J.i~{)}Di0w,hH/iY}>J/i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H.~)}YI\\4)3j~{)H/i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J]H-i+}Gi`}DH3}EJ/i~{)}Di.}GJ-~y(,~l}eiJoHdHe}WJ^~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH-~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(H^H/i`}D~)J^}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH^}Y}WHgj}R}X}VHf}V}Vj(H]j)H/~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i+H\\H/8~U)I\\3H\\}Nj)z57H\\}MJ`}zI3*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J.i+}G}=Q+(}VJax,hH-H3}EI/4+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ6i+}GJ/Q+~4}Yi}VH,Q+}[-H.i1}GH/}=Q+~4~zh}V}WH/Q+~4~rhH]}V}WI]H,Q+}k-JcH5H.i)}Fi+}G}=Q+(H^j}R}X}VJaH/Q+~4}ai}V}Vj(z,hH6i.}GJ.~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH.~y(,~<}eiJq~y~M)Ho~yyHp~yvH.~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH/Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH]}YH6i.}GJ/~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH/~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z5:H-H3}EI/4)3H5H3H/8~V)m59H-H3}EI/H,U(~P-5/3H,U(~Z-I.3H,H.i}R}Fi)}DJ8b(~Z-H,H,P*~T-i)}=J-i}RH-C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H>H,Q+}[-J`~y:~y}*+()H]~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yvH^~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+}k-H,i~{~{+H,W)~X-i)}=J-H-i~{~{+wCi(H5H8i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH.i)}DJ8C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH8C_+}S-H,H]H_}V_+~,-433H4i.}=[((jX}YH4](*j8}Y}WH4U()J/~)j~{)}Vj0}Y}Wj~M(}WJ\\H1H\\H]j`}Oj`}V}[}ziK}>i~s)}Dm}>J.i`}?~)}YJ]j`}[}ziY}>J-H]jX}[}zi~](}>J3}Ei~{)}Di/s56j}RI\\*h*hH.H.i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(83*hH/i~](}>J.i~{)}Di0w,hH/iY}>J/i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H.~)}YI\\4)3j~{)H/i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J]HgH-i+}Gi`}DH3}EJ.i~{)}Di.}GJ/~y(,~l}eiJqHdHe}WJ^~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH/~y(,~<}eiJp~y~M)Ho~yyHq~yvJqHqHo~y576543210((((((((~yx~yE(H^H.i`}D~)J^}[}zi*}Gi~t+}DH.i/}D}EY(}S}ShH^}Y}WH/~y(,~\\}eiJqHo~yvHp~y~M)Ho~yyHq~yvH/~y(,~L}eiJqHo~yvHp~y~M)Ho~yyHq~yv~yxJoHoHo~y576543210((((((((~yx~yE(}W}VHf}V}Vj(H]j)H.~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i,H\\H.8~U)I\\3H\\}Nj)z56H\\}MJ`}zI-*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J.i+}G}=Q+(}VJax,hH-H/}EI/4+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ6i+}GJ3Q+~4}Yi}VH,Q+}[-H.i1}GH3}=Q+~4~zh}V}WH3Q+~4~rhH]}V}WI]H,Q+}k-JcH5H.i)}Fi+}G}=Q+(H^j}R}X}VJaH3Q+~4}ai}V}Vj(z,hH6i.}GJ.~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH.~y(,~<}eiJq~y~M)Ho~yyHp~yvH.~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH3Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH]}YH6i.}GJ.~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH.~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z59H-H/}EI/4)3H5H-H.8~V)m58H-H/}EI/H,U(~P-5/3H,U(~Z-I.3H,H.i}R}Fi)}DJ8b(~Z-H,H,P*~T-i)}=J-i}RH-C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H>H,Q+}[-J`~y:~y}*+()H]~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yvH^~y:~yx~y3+}k-H,i~{~{+H,W)~X-i)}=J-H-i~{~{+wCi(H5H8i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH.i)}DJ8C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH8C_+}S-H,H]H_}V_+~,-423H4i.}=[((jX}YH4](*j8}Y}WH4U()J/~)j~{)}Vj0}Y}Wj~G(}WJ\\H1H\\H]j`}Oj`}V}[}ziK}>i~s)}Dm}>J.i`}?~)}YJ]j`}[}ziY}>J-H]jX}[}zi~](}>J3}Ei~{)}Di/s55j}RI\\*h*hH.H.i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(73*hH/i~](}>J.i~{)}Di0w,hH/iY}>J/i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H.~)}YI\\4)3j~{)H/i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J]HiH-i+}Gi`}DH3}EJ.i~{)}DJ/i+}GJ-Q+~4~rhJa}V}Vj(H]j)H.~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i-H\\H.8~U)I\\3H\\}Nj)z55H\\}MJ`}zI3*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J.i+}G}=Q+(}Vx,hH/i.}GH3}EI/4+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-H-Q+~4}Yi}VH,Q+}[-H.i1}GH-}=Q+~4~zh}VH]Ha}V}W}WI]H,Q+}k-JbH5H.i)}Fi+}G}=Q+(H^j}R}X}VJaH-Q+~4}ai}V}Vj(z,hH/i.}GJ.~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH.~y(,~<}eiJq~y~M)Ho~yyHp~yvH.~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hb}VH]}WI]3H,Q+}s-JbH-Q+~4}]iHa}V}Vj(z,}QH]HbH_H/i`}D~)J]}[}zi*}Gi~t+}DH/i/}D}EY(}S}ShH]}YH/i.}GJ.~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH.~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z58H/i.}GH3}EI/4)3H5H3H.8~V)m57H/i.}GH3}EI/H,U(~P-5/3H,U(~Z-I.3H,H.i}R}Fi)}DJ8b(~Z-H,H,P*~T-i)}=J-i}RH-C^*~T-H,H,Q+}{-j}Qj(H`H\\xCJ\\}\\}VH^}W_+}{-H,H>H,Q+}[-J]~y:~y}*+()j)H\\}YJ_H^}WJ\\j}R}X~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yv~y3+}k-H,i~{~{+H,W)~X-i)}=J-H-i~{~{+wCi(H5H8i+}G}=Q+(H^}VH]H_}V}WxCc)~X-H,H,Q+~t,J]H^j}R}XJ^}VH\\H]}XH.i)}DJ8C_+~t,H,Q+~,-I_H,Q+}S-I]H,j(_+~4-H,H\\H]}XH]H^}VH8C_+}S-H,H_j}S}S}S}S}S}S}S}S}Rj~{)H8CH\\}Wj}R}X}V_+~,-413H.i~>(n5/3i)I/*h*hH1i+}>6+(/)/3H.i~K(o5.H4U()iUo5.i*I.4-3H.i~K(o5-H4U()iUo5-H4U(*i~K(o5-H4U(+iUo5-i,I.4,3H7i~L(}=H5H/8~9+4.3H7i~L(}=H5H/8~9+4-3H7i~L(}=H5H/8~9+4,3H7i~L(}=H5H/8~9+4+3H.H4}=U((i~K(oI/3H7i@}=H5H1i+n8~Q)H/5-H7W)@i)}Dm5-H5H7W)BJ/8~T)i~{)}Di.n5-H7i~L(}=H5H/8}p+4)3H4i.}=[((jX}YH4](*j8}Y}WH4U()J/~)j~{)}Vj0}Y}Wj~>(}WJ\\H1H\\H]j`}Oj`}V}[}ziK}>i~s)}Dm}>J.i`}?~)}YJ]j`}[}ziY}>J-H]jX}[}zi~](}>J3}Ei~{)}Di/s5,j}RI\\*h*hH.H.i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(.3*hH/i~](}>J.i~{)}Di0w,hH/iY}>J/i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H.~)}YI\\4)3j~{)H/i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J\\Hfj}R}XH-i+}Gi`}DH3}EJ.i~{)}Di.}GJ/~y(,~\\}eiJpHdHe}W~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH/~y(,~<}eiJq~y~M)Ho~yyHp~yvH/~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(}VHg}V}Vj(H\\j)H.~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i*H\\H.8~U)I\\3H\\}Nj)z5,H\\}MJ`}zI-*h*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J.i+}G}=Q+(}VJax,hH-H/}EI/4+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ6i+}GJ3Q+~4}Yi}VH,Q+}[-H.i1}GH3}=Q+~4~zh}V}WH3Q+~4~rhH]}V}WI]H,Q+}k-JcH5H.i)}Fi+}G}=Q+(H^j}R}X}VJaH3Q+~4}ai}V}Vj(z,hH6i.}GJ.~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH.~y(,~<}eiJq~y~M)Ho~yyHp~yvH.~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH3Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH]}YH6i.}GJ.~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH.~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z50H-H/}EI/4)3H5H-H.8~V)m5/H-H/}EI/H,U(~P-5*3H,U(~Z-I.3H,H.i}R}Fi)}DJ8b(~Z-H,H,P*~T-i)}=J-i}RH-C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H>H,Q+}[-J`~y:~y}*+()H]~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yvH^~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+}k-H,i~{~{+H,W)~X-i)}=J-H-i~{~{+wCi(H5H8i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH.i)}DJ8C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH8C_+}S-H,H]H_}V_+~,-4)3H7i~L(}=H5H/8~9+3H,Hh_+}s.H,Hl_+}k.H,Hi_+}c.H,Hf_+}[.H,Hg_+}S.H,Hj_+~t-H,Hk_+~l-H,Hd_+~d-H,He_+~\\-HKH7Q+`_+(HKH7~y(+h~y3+0H,i)b(~D.H,H<b(~C.H,H0b(~B.H,H@c)~@.H,HA^*~<.H,P*}s)J0H,P*}k)n,hHN8n3H,P*}o)H0i)}G}=H/c)(H,H0i)}=^*}s)H,U(~a+i)o5(H,8~A*3H1H4}=I4H,i)b(}e0i(I9i(I0H2H1}>J2m5/i)I9*h*}RH4U((J0i2n,hi}RI-i)4)3H0iHn,hH2i)}>I0i)I8H4i)}=I4i(I94,3i)I8H2i)n5)H0i5o5)H4U()i2o,hi(I94-3i}QI-i*3H4}=I4H;i)}=J0i}RH0CI;HBH-H2}=J0}>ICi)I84*3i(I93H2I03H0i)s,hH0I24)3H0m5+i)I0H4U((i~w(o5,4)3H4U((i~w(o,hH2I04,3H4U()iHo,hH2I04)3H4i*}=I3H2J0i*}>4)3H4i)}=I3H0i)}>3J6i8q5)H6i8}>I-~y4TTTTTTTTTTTTTTTT~y4}P}P}P}P}P}P}P}P}P}P}P}P}P}P}P}PH0H6}>i)sCIpi(I2+hH2H3}=~y(((Jo~y4~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~y}A~y4}.}.}.}.}.}.}.}.}.}.}.}.}.}.}.}.~yNHoHp~yL~yv~y}7i}R}F};J/i8w,hH6H2i8}=J2q5+H-i8qH-i8}>I-m5)4+33H/H2}EJ2H6s5)H2H6n5)H2H3}=J-U((i~y(o5)H2m5)H3H2J1i)}>J/}=U((iHn,hH/J1m5*3H3U((iHn5)H1H3}=J/i)}>J.m5)H.U((iHn5)H,U(}_0i+o5)*hHFU((J.i)o,hH.i~{)}Di-n5)4+3H,U(~-)5(H,U(~,)i)}D5(*hH1iIqH6iHw}Dm,hHJH3H/8/H,P*}g)I.4)3H7H3~y((8~y3+}3H7H3~y(((~y3+xH,P*}g)J.H1}=I0H,P*}_)H.}>iGu,hHJH.iHi)i)8uH,P*}g)I.3H,P*}c)H.}=J/H7~y(+}3~y3(8H/H7~y(+x~y3((H,H0H.iH}=J/H/H0sCJ.^*}g)3HJP*(H.n,hHJ803H,P*}c)H.}=i(b((H,H.i)}=^*}g)H,P*}s)J0H,P*}k)n,hHN8n3H,P*}o)H0i)}G}=i}U}S*c)(H,H0i)}=^*}s)3H-i)}=I4H6H2i}R}F}=J0m,hi(I94)3*}RH4U((J2i2n,hi*I.i}R4)3H2iHn,hH0i)}>I0H-i*}=I4i(I94+3i(I9H0i)n5*H2i5o5*H-U(*i2o5*i+I.i}Q3I2H-H.}=I4i)I9H;i)}=J/i}RH/CI;HBH0H2}=J0}>IC4)3i(I03H85(3H0i0qJ2,hH0I24*3i(H4H2CI1H0I23H4U((J-i~=(q5*H4Q((J\\}zI-H\\j~{~z~y~w~s~k~[~;~{(}Vj~[~:~y~v~q~g~S~+~[(}OH\\}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}MJ\\}zi+}IJ0m5*H\\jg})5*H0H4}=I8H2H0}>I/H0I.*h+hH.i)}>J-H4}=U((J3igoH3iIo}D5)H-J.5(3i(I.3H.H0s5(H0H.}>J0m5(H7H0^*|H7H.H1}=^*xH7i8}=H7i~L(}=8~v*H7U(8m5(H7P*|5(H,U(}_0i+o5(H7U(9I@*hHFU((J0i)o,hH0i~{)}Di-o5*H.H4Q((J]j~{~z~y~w~s~k~[~;~{(}VJ\\j}r~:~x~t~m~_~C}bG}OH\\j}X}]}g}{~L}s~=}U-}OH]}Wj}R}X}VH\\j~;~z~x~u~o~c~K}rg}OH\\j}x~F}g}|~N}w~E}eM}OH]}Wj}R}X}V}WH\\j~Q}}~Q}}~Q}}~Q}}~Q(}OH\\j~P}{~M}u~A}]}h}}~P(}OH]}Wj}R}X}V}WH\\j~L}s~=}U}X}]}g}{~L(}OH\\j~B}_}l~.~`~D}d}v~B(}OH]}Wj}R}X}VJ\\}Wj}R}Xj}S}T}U}W}[}c}s~<}S}R}V}M}zi+}Iu,hH\\j}S}T}U}W}[}c}s~<}S}R}V}M}zi+}IH.q5*3H.i+o5*H]j~{~{~{/}Vj~K~V~8*z5*4)3H,U(~a/i:}>i~{)}Di~j)s5)H7HL~y(+0~y3+PH7HLQ+(_+HH,U(~[-IAH,U(~Z-I0H,W)~X-IDH,P*~T-IGH,Q+~4-IhH,Q+~,-IlH,Q+}S-IdH,Q+~t,IeH,Q+}{-IiH,Q+}s-IfH,Q+}k-IgH,Q+}c-IjH,Q+}[-Ik*h*h*h*h*h*h*h*h*h*h*h*h*h*hH4U((J-i~](}>J6i~{)}Di0w,hH-i~G(}>60,..)..+*-3H-~)H4Y()j0}Y}WH4i.}=[((jX}YH4](*j8}Y}W}WJ\\H.H\\H.i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J1i`}?~)}YJ\\j`}[}ziY}>J:H\\jX}[}zJ<i~](}>JH}Ei~{)}Di/s57H1i+sH\\j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}DJ3H-H<i~{)}Dnn57H1H3}>H3i*}Eo57j}T}U}W}[}c}s~<}S)H6~)}YH5H0i+}G}=Q+(J\\*}Qj)H:i+}Gi`}DHH}EJ1~)j~{)}VJ^}YJ]HhHdHe}WJ_}W}Vx,hH_j}R}XI_j}S*H^}YH]j0}[H0CJ^H,U(~P-i.o,}Qj}S}S}S}S}S~\\gj}S}S~x/H0C-j(j}S~z+H0Cj}S}S}S}S}S~\\gj}S}S~x/H0C}W3H_}VH^}VJ^j0}YH^j0}[H0C}W4)3H0i)}Fi1}GH1i~{)}Di+}G}=Q+~4~zh3Hk}V}Vj(H\\H]}VxC}VJ\\H\\j)}P}Vj(z,hH5i(H\\H18~U)I\\3H\\}Nj)z57H\\}MJ^}zI:*hH,U(~P-m,hH,Q+}{-J\\H5H,U(~Z-J-i+}G}=Q+(}VJ_x5)H,Q+}c-H_}MJa}zJ6i+}GJ3Q+~4}Yi}VH,Q+}[-H-i1}GH3}=Q+~4~zh}V}WH3Q+~4~rhH\\}V}WI\\H,Q+}S-H,Q+~t,}Wj)H1i(i0i`H-CH,Q+~4-H]}VxC}=J<~)}Yj)H^}Y}Wj}R}X}VH]}WI_H,Q+}k-JbH5H-i)}Fi+}G}=Q+(j}QH<ig}D~)}\\}VJ`H3Q+~4}ai}V}Vj(z,hH6i.}GJ<~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH<~y(,~<}eiJq~y~M)Ho~yyHp~yvH<~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hb}VH\\}WI\\3H,Q+}s-JbH3Q+~4}]iH`}V}Vj(z,}QH\\HbH_Haj`}VJ\\}[}zi*}Gi~t+}DH6i/}D}EY(}S}ShH\\}YH6i.}GJ3~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH3~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H\\3H`}Vx5)493H5H:H18~V)m58H,U(~Z-I-3j~{)j}S}S}S}S}S}S}S}S}RH-i)}DJ3CH]}Vj(z57H1i~{)}Di.}GH:}EJ1H1i}S~<)}EH,Q+~4-H]}VxCI1H,U(~P-,hH7i~L(}=H5H18~9+463H1i}SHw,hH5H18}m+B463H,H-i}R}Fi)}DJ-b(~Z-H,H,P*~T-i)}=J9i}RH9C^*~T-H,j)H1i.}I~)J]}YJ\\j)H^}YJ_}WJ`j}R}XJaH,Q+}{-}V_+}{-H,H=H,~y}0+}k-~y}*+()Ha~y:Jo~yv~y3+}k-H,H>H,Q+}[-Jb~y:~y}*+()Ho~yvH\\~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+}[-H,i~{~{+H,W)~X-i)}=J9H9i~{~{+wCi(H5H-i+}G}=Q+(H\\}VH_Hb}V}WxCc)~X-H,H,Q+~t,Jbj}QH]}\\Jc}VH`Hb}XH3C_+~t,H,Q+~,-ImH,Q+}S-IbH,j}S*H]}YH\\j0}[H3CH_j0}[j}S*H^}YH3C}V_+~4-H,H`Hb}XHbHc}VH3C_+}S-H,HaHm}V_+~,-453H4i.}=[((jX}YH4](*j8}Y}WH4U()J1~)j~{)}Vj0}Y}Wj~J(}WJ\\H.H\\H.i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ]j`}[}ziY}>J3H]jX}[}zi~](}>J6}Ei~{)}Di/s56j}RI\\*h*hH-H-i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(83*hH1i~](}>J-i~{)}Di0w,hH1iY}>J1i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H-~)}YI\\4)3j~{)H1i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J\\H3i+}Gi`}DH6}EJ-i~{)}DJ6i+}GQ+~4}YiHj}V}Vj(H\\j)H-~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i)H\\H-8~U)I\\3H\\}Nj)z56H\\}MJ`}zI1*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J-i+}G}=Q+(}VJax,hH6i.}GH1}EI14+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ:i+}GJ3Q+~4}Yi}VH,Q+}[-H-i1}GH3}=Q+~4~zh}V}WH3Q+~4~rhH]}V}WI]H,Q+}k-JcH5H-i)}Fi+}G}=Q+(H^j}R}X}VJaH3Q+~4}ai}V}Vj(z,hH:i.}GJ-~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH-~y(,~<}eiJq~y~M)Ho~yyHp~yvH-~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH3Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH]}YH:i.}GJ-~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH-~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z59H6i.}GH1}EI14)3H5H1H-8~V)m58H6i.}GH1}EI1H,U(~P-5/3H,U(~Z-I-3H,H-i}R}Fi)}DJ9b(~Z-H,H,P*~T-i)}=J3i}RH3C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H=H,~y}0+}k-~y}*+()H]~y:Jo~yv~y3+}k-H,H>H,Q+}[-J`~y:~y}*+()Ho~yvH^~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+}[-H,i~{~{+H,W)~X-i)}=J3H3i~{~{+wCi(H5H9i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH-i)}DJ-C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH-C_+}S-H,H]H_}V_+~,-443H4i.}=[((jX}YH4](*j8}Y}WH4U()J1~)j~{)}Vj0}Y}Wj~N(}WJ\\H.H\\H.i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ]j`}[}ziY}>J3H]jX}[}zi~](}>J6}Ei~{)}Di/s55j}RI\\*h*hH-H-i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(73*hH1i~](}>J-i~{)}Di0w,hH1iY}>J1i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H-~)}YI\\4)3j~{)H1i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J]H3i+}Gi`}DH6}EJ1i~{)}Di.}GJ3~y(,~l}eiJoHdHe}WJ^~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH3~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(H^H1i`}D~)J^}[}zi*}Gi~t+}DH1i/}D}EY(}S}ShH^}Y}WHgj}R}X}VHf}V}Vj(H]j)H1~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i+H\\H18~U)I\\3H\\}Nj)z55H\\}MJ`}zI6*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J-i+}G}=Q+(}VJax,hH3H6}EI14+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ:i+}GJ1Q+~4}Yi}VH,Q+}[-H-i1}GH1}=Q+~4~zh}V}WH1Q+~4~rhH]}V}WI]H,Q+}k-JcH5H-i)}Fi+}G}=Q+(H^j}R}X}VJaH1Q+~4}ai}V}Vj(z,hH:i.}GJ-~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH-~y(,~<}eiJq~y~M)Ho~yyHp~yvH-~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH1Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH]}YH:i.}GJ1~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH1~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z58H3H6}EI14)3H5H6H18~V)m57H3H6}EI1H,U(~P-5/3H,U(~Z-I-3H,H-i}R}Fi)}DJ9b(~Z-H,H,P*~T-i)}=J3i}RH3C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H>H,Q+}[-J`~y:~y}*+()H]~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yvH^~y:~y4((((((((~{~{~{~{~{~{~{~{~yv~yx~y3+}k-H,i~{~{+H,W)~X-i)}=J3H3i~{~{+wCi(H5H9i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH-i)}DJ-C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH-C_+}S-H,H]H_}V_+~,-433H4i.}=[((jX}YH4](*j8}Y}WH4U()J1~)j~{)}Vj0}Y}Wj~M(}WJ\\H.H\\H.i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ]j`}[}ziY}>J3H]jX}[}zi~](}>J6}Ei~{)}Di/s54j}RI\\*h*hH-H-i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(63*hH1i~](}>J-i~{)}Di0w,hH1iY}>J1i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H-~)}YI\\4)3j~{)H1i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J]HgH3i+}Gi`}DH6}EJ-i~{)}Di.}GJ1~y(,~l}eiJqHdHe}WJ^~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH1~y(,~<}eiJp~y~M)Ho~yyHq~yvJqHqHo~y576543210((((((((~yx~yE(H^H-i`}D~)J^}[}zi*}Gi~t+}DH-i/}D}EY(}S}ShH^}Y}WH1~y(,~\\}eiJqHo~yvHp~y~M)Ho~yyHq~yvH1~y(,~L}eiJqHo~yvHp~y~M)Ho~yyHq~yv~yxJoHoHo~y576543210((((((((~yx~yE(}W}VHf}V}Vj(H]j)H-~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i,H\\H-8~U)I\\3H\\}Nj)z54H\\}MJ`}zI3*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J-i+}G}=Q+(}VJax,hH1H3}EI14+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ:i+}GJ6Q+~4}Yi}VH,Q+}[-H-i1}GH6}=Q+~4~zh}V}WH6Q+~4~rhH]}V}WI]H,Q+}k-JcH5H-i)}Fi+}G}=Q+(H^j}R}X}VJaH6Q+~4}ai}V}Vj(z,hH:i.}GJ-~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH-~y(,~<}eiJq~y~M)Ho~yyHp~yvH-~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH6Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH]}YH:i.}GJ-~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH-~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z57H1H3}EI14)3H5H3H-8~V)m56H1H3}EI1H,U(~P-5/3H,U(~Z-I-3H,H-i}R}Fi)}DJ9b(~Z-H,H,P*~T-i)}=J3i}RH3C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H>H,Q+}[-J`~y:~y}*+()H]~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yvH^~y:~yx~y3+}k-H,i~{~{+H,W)~X-i)}=J3H3i~{~{+wCi(H5H9i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH-i)}DJ-C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH-C_+}S-H,H]H_}V_+~,-423H4i.}=[((jX}YH4](*j8}Y}WH4U()J1~)j~{)}Vj0}Y}Wj~G(}WJ\\H.H\\H.i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ]j`}[}ziY}>J3H]jX}[}zi~](}>J6}Ei~{)}Di/s53j}RI\\*h*hH-H-i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(53*hH1i~](}>J-i~{)}Di0w,hH1iY}>J1i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H-~)}YI\\4)3j~{)H1i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J]HiH3i+}Gi`}DH6}EJ-i~{)}DJ1i+}GJ3Q+~4~rhJa}V}Vj(H]j)H-~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i-H\\H-8~U)I\\3H\\}Nj)z53H\\}MJ`}zI6*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J-i+}G}=Q+(}Vx,hH1i.}GH6}EI14+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-H3Q+~4}Yi}VH,Q+}[-H-i1}GH3}=Q+~4~zh}VH]Ha}V}W}WI]H,Q+}k-JbH5H-i)}Fi+}G}=Q+(H^j}R}X}VJaH3Q+~4}ai}V}Vj(z,hH1i.}GJ-~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH-~y(,~<}eiJq~y~M)Ho~yyHp~yvH-~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hb}VH]}WI]3H,Q+}s-JbH3Q+~4}]iHa}V}Vj(z,}QH]HbH_H1i`}D~)J]}[}zi*}Gi~t+}DH1i/}D}EY(}S}ShH]}YH1i.}GJ-~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH-~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z56H1i.}GH6}EI14)3H5H6H-8~V)m55H1i.}GH6}EI1H,U(~P-5/3H,U(~Z-I-3H,H-i}R}Fi)}DJ9b(~Z-H,H,P*~T-i)}=J3i}RH3C^*~T-H,H,Q+}{-j}Qj(H`H\\xCJ\\}\\}VH^}W_+}{-H,H>H,Q+}[-J]~y:~y}*+()j)H\\}YJ_H^}WJ\\j}R}X~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yv~y3+}k-H,i~{~{+H,W)~X-i)}=J3H3i~{~{+wCi(H5H9i+}G}=Q+(H^}VH]H_}V}WxCc)~X-H,H,Q+~t,J]H^j}R}XJ^}VH\\H]}XH-i)}DJ-C_+~t,H,Q+~,-I_H,Q+}S-I]H,j(_+~4-H,H\\H]}XH]H^}VH-C_+}S-H,H_j}S}S}S}S}S}S}S}S}Rj~{)H-CH\\}Wj}R}X}V_+~,-413H-i~>(n5/3i)I1*h*hH.i+}>6+(/)/3H-i~K(o5.H4U()iUo5.i*I-4-3H-i~K(o5-H4U()iUo5-H4U(*i~K(o5-H4U(+iUo5-i,I-4,3H7i~L(}=H5H18~9+4.3H7i~L(}=H5H18~9+4-3H7i~L(}=H5H18~9+4,3H7i~L(}=H5H18~9+4+3H-H4}=U((i~K(oI13H7i0}=H5H.i+n8~Q)H15+H7W)0i)}Dm5+H5H7W)2J18~T)i~{)}Di.n5+H7i~L(}=H5H18}p+4)3H4i.}=[((jX}YH4](*j8}Y}WH4U()J1~)j~{)}Vj0}Y}Wj~>(}WJ\\H.H\\H.i+}Gi`}=~)}[}ziK}>i~s)}Dm}>J-i`}?~)}YJ]j`}[}ziY}>J3H]jX}[}zi~](}>J6}Ei~{)}Di/s5*j}RI\\*h*hH-H-i+sH]j}S}S}S}S}S~\\g}Vj}S}S}S}S}S}SFy}D}>i+}>6*)(,3*hH1i~](}>J-i~{)}Di0w,hH1iY}>J1i~{)}Di0q5)j(I\\4*3j}T}U}W}[}c}s~<}S)H-~)}YI\\4)3j~{)H1i+}G~)j~t)}V}YI\\3H\\H5H0i+}G}=Q+(J\\Hfj}R}XH3i+}Gi`}DH6}EJ-i~{)}Di.}GJ1~y(,~\\}eiJpHdHe}W~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH1~y(,~<}eiJq~y~M)Ho~yyHp~yvH1~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(}VHg}V}Vj(H\\j)H-~)}YJ^}VxC}VJ\\H\\j)}P}Vj(z,hH5i*H\\H-8~U)I\\3H\\}Nj)z5*H\\}MJ`}zI3*h*h*hH,U(~P-m,hH,Q+}{-J]H5H,U(~Z-J-i+}G}=Q+(}VJax,hH1H3}EI14+3H,Q+}S-H,Q+~t,}Wj}QH`}\\}VH^}WI_H,Q+}c-Ha}MJb}zJ:i+}GJ6Q+~4}Yi}VH,Q+}[-H-i1}GH6}=Q+~4~zh}V}WH6Q+~4~rhH]}V}WI]H,Q+}k-JcH5H-i)}Fi+}G}=Q+(H^j}R}X}VJaH6Q+~4}ai}V}Vj(z,hH:i.}GJ-~y(,~\\}eiJpH_~y:Ho~y5()*+,-.//.-,+*)(Jo~yvH-~y(,~<}eiJq~y~M)Ho~yyHp~yvH-~y(,~L}eiJpHo~yvHq~y~M)Ho~yyHp~yv~yxJoHoHo~y576543210((((((((~yx~yE(Hc}VH]}WI]3H,Q+}s-JcH6Q+~4}]iHa}V}Vj(z,}QH]HcH_Hbj`}VJ]}[}zi*}Gi~t+}DH:i/}D}EY(}S}ShH]}YH:i.}GJ-~y(,~l}eiJoH_~y:Ho~y5()*+,-.//.-,+*)(Jp~yvH-~y(,~<}ei~y~M)Hp~yyHo~yvJoHoHo~y576543210((((((((~yx~yE(}W}V}W-H]3Ha}Vj(z5.H1H3}EI14)3H5H3H-8~V)m5-H1H3}EI1H,U(~P-5*3H,U(~Z-I-3H,H-i}R}Fi)}DJ9b(~Z-H,H,P*~T-i)}=J3i}RH3C^*~T-H,j)j(H`H\\xC}YJ_H^}WJ\\j}R}XJ]H,Q+}{-}V_+}{-H,H>H,Q+}[-J`~y:~y}*+()H]~y:Jo~yv~y3+}[-H,H=H,~y}0+}k-~y}*+()Ho~yvH^~y:~y4~{~{~{~{~{~{~{~{((((((((~yv~yx~y3+}k-H,i~{~{+H,W)~X-i)}=J3H3i~{~{+wCi(H5H9i+}G}=Q+(H^}VH_H`}V}WxCc)~X-H,H,Q+~t,J_H^j}R}XJ`}VH\\H_}XH-i)}DJ-C_+~t,H,Q+~,-I_H,Q+}S-I^H,j(_+~4-H,H\\H^}XH^H`}VH-C_+}S-H,H]H_}V_+~,-4)3H7i~L(}=H5H18~9+3H,Hh_+}s.H,Hl_+}k.H,Hi_+}c.H,Hf_+}[.H,Hg_+}S.H,Hj_+~t-H,Hk_+~l-H,Hd_+~d-H,He_+~\\-HKH7Q+H_+(HKH7~y(+P~y3+0H,i)b(~D.H,HAb(~C.H,H0b(~B.H,HDc)~@.H,HG^*~<.H,P*}s)J0H,P*}k)n,hHN8n3H,P*}o)H0i)}G}=H1c)(H,H0i)}=^*}s)H,U(~a+i)o5(H,8~A*3H.H4}=I4H,i)b(}e0*hH2H.}>J2m,hi(I9i(I24)3i)I9*h*}RH4U((J0i2n,hi}RI-i)4)3H0iHn,hH2i)}>I2H4i)}=I44*3H2i)n5)H0i5o5)H4U()i2o5)i}QI-i*3H4}=I4H;i)}=J0i}RH0CI;HBH-H2}=J2}>IC4)3i(I93H,U(}_0i+o5(*hHFU((J0i)o,hH0i~{)}Di-n5)4*3H,H@8~U*3H/m,hi(I9i(I/4.3i)I9*}RH8U((J-i2n,hi)I-i}R4)3H-iHn,hH/i)}>I2H8i)}=I4i(I94*3H/i)n5*H-i5o5*H8U()i2o,hi5I-i(I94-3i*I-i}Q3I2H-H8}=I4H;i)}=J0i}RH0CI;HBH/H2}=J2}>IC3H2m,hi(I/4/3H4U((I-4)3H8I4H/I2i(I93H-i~{)}DJ0i2n,hi}RI-i)I.4,3H0iHn5)H2I/H4I83H/i)n5)H-i~{)}Di5o5)H8U()i2o5)i}QI-i*I.H/I2H8I44*3H2i)}>I/H4i)}=I44*3H8I44)3H9i)}D,hi)I9H2I/4)3H.H4}=I4i)I9H;i)}=J0i}RH0CI;HBH-H2}=J/}>IC3H/HOo5(3H+HTc)>H+H9b(=H+HUb(<H+HC^*8H+H;^*4H+Hn_+(H+HBHO}>^*0HQHO}>J+H*u,hH(H*H+}>^*,H(H)H+}=^*(H7i~l(}=L(73H+H*H*i~0~8~<(8}T)(3}S*)+}RK(i8}>J.L(H(i~P(}=H)H)H*}=8/*h*hH*m5(*hH(P*}/J,H(P*}?w5(+h*hH)H-}=U((i2}>6,*((*(3H*H-i)}=J-o5(34)3H(i(^*}/H(P*|I-H(P*}+I*H(j}S}S}S}S8_*|H.i0}=H(H*H,H+8~o*H,H.P*4J)}>I+H)H,s5)*hH)H,n5(H)mJ,5(H,5(H*H*H+}=H)~x2((3H(P*|H(P*}+i)i)8qH(H)^*}/H(H*^*}+H(H-^*|3H.i8}=L(73i(H+H,i~<}x~<(8}T)(3~L)*-}R)}QK(i~L(}>J/L(H(Q+8I4H(P*DI1H(P*HI2H(P*@I0H(U(MI3H/H)P*0^*pH/H)Q*(_+hH(i~\\(}=H-H.8}Y+H/H3b(`H/H0H2}>i)}=^*\\H/H1^*XH/H,H0}=J)^*TH/H0^*PH/H4H,~)}O_+HH/H4_+@H/j)_+8H/H+^*4H/H*^*0H-H/i0}=H.P*89((H(i(b(MH(H)^*@H/i~L(}=L(H,3~4+)/}RK(i~\\(}>J.L(H.i@}=J0H(U(}HH)H*8~<*H.i4}=H08iH.P*8I1H.P*<J0,hH1I-H0I/+hH-U((m,hH-iHb((3H-i)}=I-H/i)}>J/5(33*hH(P*(i)o5(H(P*,H+P*@o5(H0m,hi(I04)3i(I/+hH/H1}=J3U((I-*hH2m,hH-i2nH-i5n}EI24)3*hH-ifn,hiHI-H3iHb((4)3H-i2nH-i5n}EI2H-i2}>6,)(()(3H-iIqI23H0H/i)}=J/o5(33*h*h*h+hH0J-m5)H-i)}>J0H1}=U((iIq5(3i(I/+hH/H1}=J0U((iHs5*H-H/i)}=J/o5(33H(i~\\(}=H,i}S~;~<(8}Y+4)3H(i~\\(}=H,i}S~;~<(8}Y+H.H*^*LH.H)^*HH.H-H/}>^*DH.H0^*@H.iP}=H+iP~x2((H.i*b(xH,P*(H.i@}=8I3H.P*4H1i)i)8qH.i~\\(}=L(3~-+),}RK(i8}>J/L(H)i8}=H*H+H,8~b*H)i(b(MH+H,w,hH*i)}>I-H,I+*}R+hi(H+m5)BH+H-}=I.H+i)}>I+*hH.U((i2}>6,())()33H+i)}=3J+H*}=I-*h*hH,H+}>J0i+u,hH+H,}>I+H*H,}=i)}>I.+hH+m5+H+i)}=I+H.T((H.i)}>I.i(v5(34)3H-P((i}S}T}U}W}K}D5(i,H-i+}=i}O}DJ*H-}>H*H-nCJ+H0i,}>J*q,h+hH+H-}=P*(i}S}T}U}W}K}D5*H+i,}=J+H*q5(33H*H-}=P((i}S}T}U}W}K}Dm5)3H/i,}=H)U(}HH-H08~<*H/P*0I*i(I.H/P*4J-,hH*I++hH.H+T((i~;}Rr}=I.H+i)}=I+H-i)}>J-5(33H)H)P*HH0H.}>}=^*HH/P*,J)i}S}S}S}S}Kn5(H)H*i)i)8q3H(H,^*,H(i)^*(H/i8}=L(73i(H,H+i~\\~:~<(8}T)(33(H(P*(H)8I3}hq+P}R*}Q*}NK(i~\\)}>J-L(H)i~@(}=IMH)iX}=IOH)i~\\(}=IBH)i8}=IKH-i}o)}=IPH-i}[)}=J0i+}EIQH0i*}EIRH0i)}EISH-i}s)}=IF*h+h*h*hH)U(Pm,hH)P*};H)P*p}Em5)3H+I3H*I14)3H-i~L(}=H*H+HKH,P*(8~i*H+H-P*|J3}>I.H+H3w,hH-P*xI1HKHKQ+(H.~)}OJU_+(H*i)}>I0H.I*+h*hH*J+m,hi(I+4)3H+i)}>I*H+H0}=U((iIq5)33H.H+}>J+H.w5)H)P*};5)H,P*(J*P*~805)H*U(}_0i)}>i~{)}Di*s5)H*HUH+~)}P_+~l/4)3i(H.H+i~l~:~<(8}T)(3H-H,^*}/H3m,hi(I.4*3*h*hH1U((J0i2}>6,())()3H)U(Mi)o5(H)U(P5(HBH-i~X(}=i}S~;~<(8}Y+H-i4b(~L)H-j)_+}s)H-j)_+}k)H-H)U(Mb(~D)H-H)P*D^*~<)H-H)P*@J*^*~8)H-H*^*~4)H-H)Q+8JU_+~,)H-HU_+}{)H-H*H)P*H}>i)}=^*~@)H-P*}/H-i}k)}=8I3*hH3i)nJ*,hi)I.H0i5n5+H0i~W(n5+H1U((i~k)o5)4+3H3i+w5(H1W((i~k~s*o5(i*I.4*3*h*h*h*h*}R*hH3*}R*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH)U(Pi)}>6**)(3H0iIq55H)P*@J8H)P*HJ+}>i)}=ICH)U(MI9H)P*DI=*h*h*h*h*h*hH0i~V(u,h*hH0iM}>6.*++.@;(3H0ic}>6,@**9*3*hH0i~W(}>6.+*<**:(3H0i~w(}>6++):)3HCi)n5,3H3i+q50H1W((i~k~s*}FH1i*}=U((i~;)}F}Em5/H0iYo5@H1U()iVn514@3H*m,hH1W((i~W~2)n593H)U(}GH3H)P*}Ci)}=J*s}EI5H*m53H1i)}=I/H*H3H*H3qCJ2i9q52H2i)}>I.i(I*+hH*H/}=~y(((IXHFi~,~8~<(U((b(,HFi~(~8~<(P*(^*(HX~y4~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~;~y}A~y4bbbbbbbbbbbbbbbb~yNIWi(I++hHWHXH+HF}=~y/((~yL~yvIWH+i)}=J+i-o5(3HW~y}7i}R}F};J+i8q52H.H*i8}=J*q53H.H*}>i8w5(3423H)U(}GIG*h*h*h*}RH)P*pJ6H)P*}CJDH3H3HDsCJ.q,hH)P*0i)}FH)P*4H8}>i(t}EILH6i)}=I@H1H6}=J>i)}=I:H)U(xI++hH+I0H6J<i)}=I6H1H<}=U((I?H)P*\\I5*h*h*h*h*h*h*h*h*h*hH)P*XJ;i)o5(*hH<i*q5(H?i~=(}>i~{)}DiAs5(H1H6}=J2i*}>U((i~W(o5)i)I+H5I/i)I*H2i+}>U((i2}>6,-))-)3*hH?i2}>6,(,,*,3i8H@H@i8wCi)}=I+H1H6i8}>J*i(H*H6uCJ*}=IEH6H*}>IHi}RI4H:I7H>I*+hH4I/H7I2H+i)n5)H2i)}>I7H/i)}=I4H+i)}>I+H*U((IAH*i)}>I*HAiIq5(3*h*h*h*hH+i*u,hH+i)n5)HAiZo5)4+3H+HE}=I**hHAiR}>61,-----*(+-3H*i*}>U((iUo5,H*i+}>U((iXo5,4+3HAiRn5*4+3H*i*}>U((iUo5*H*i+}>U((iYn5)4*3H+HE}=i*}>U((iWo5)3*h*hH+HHi)}>J*u,hH*H+}>J4i/s5)H*H+n5++hH2U((i2n,hi)I+4,3H2i)}=I2H/i)}>J/5(34+3H+H*HHi~`~9~<(8}T)(3H-ih}>i2H+HE}=H48}U)i)I+H-P*hi)o5)3H5I/i)I*4,3*hH?i2}>6,(++)+3H0J+i~{)}Di*n5)403H0J+i~{)}Di*o5/3i)I+H)i)b(x4.3i*I+H0i~{)}DJ*i*n5-H0I+*h*h*h*h*h*h*h*hH?i~w(}>6+)5*(3H?iJo,hH?icn5+443H;53H)P*h53H-i`}=H1H<8~g*H-P*`i)o53H-P*dJ+H<s50H+i)s5+H+5,i(I+i4I2i0I/423H;m,hH)P*h5.3i(I+H)i(b(xH)H)P*ti)}=^*t433HLH)P*tJ*i)o}D5+i(I*H;I+H6I/4-3H*i)o51i*I+H)i*b(x413H+H1}=i)}>U((i2o5(H1H+i*}>J*}=U((i5n5-3i4I2i0I/H1H+i)}>J*}=U((i2}>6,,--,-3i)I+H)i)b(xH)H*i)}>^*tH;5.H)H6^*\\H)i)^*X4.3HMP*(I<i*I*i(I+3H<~)H/~)jH}Y}WIUH-i~x(}=I6H-i}[)}=I4H-i}k)}=4/3i(H+H<i~@~9~<(8}T)(3i<I2i8I/H)P*`i)o5(H*i*q5(H*H1}=i*}>W((i}u~6)o5(H*H)P*dJ5w,hH1H5}=I4+hH*H5n,hH5I+4+3H4U((H*i)}>I*H4i)}=I4i2}>6,*((*(3(3H5H*H*i~P~9~<(8}T)(3H/HO}=i)^*(H2HO}=H+^*(3H0I+3H:i)}=I:H>i)}=I>H@i)}=I@H.H6o5(33H3HDsHG}Em5)H)P*\\I5H)P*XI+i,I*H-i~\\(}=I6H-i~`(}=I4H-i~l(}=3I/HPi(b(0HPj(_*(H)i(^*`H)i(^*XH)P*hI0H)i(^*hH)P*lHMH-Q(}p)_(-HMH-Q*}k)_*(i,I2H-H+i)n,}RH-H5^*}3H-H.^*}7i)-i,3^*}CH-H*^*}k)H-HUf*}[)H-HUjH}[f*}OH4P*(H/P*(J*i,nJ2CI+*h*h*hi+i*i,H0i)}DCH*H2CJ*H*i,nCJ0H0i(o}>i)}>6*()*3H-i}`6c)}k)H)H-i}k)}=i~k}x~<(i)i(H-i~X(}=i}S~;~<(8~k*BH-iX}=H)H1H3H+8~m*H-P*\\I.4H3H-i5b(}k)H-i0i/H3HDHG}=sCb(}l)H)H-i}k)}=i~k}x~<(i)i(H-i~X(}=i}S~;~<(8~k*BH.I+H)*}R+hi(H+m5)BH+i)}>J+H1}=U((J*iIq5(3H*i~Y(n3b(QH)i*b(P4=3H6P*(I*H0i)}D,hH)i)^*0H)H+H8}=^*43H*i*}>J+H3w5)H*H3s5*H)Q+8IUH)U(LH1H*8}S+IVH-H9b(~4)H-HC^*~0)H-H=^*~,)H-HU_+}k)H-HUHV}O_+}s)H-H8^*}{)H-H*H8}=^*~()H)H1i)}=H+H-i}k)}=H-i~X(}=8~l*H-iP}=H)H1H3H*8~m*H-P*TI.4F3H)H.^*p4D3i)H*i)}>H3i~T~;~<(8}T)(3i(H*H3i~d~;~<(8}T)(3H-i0b(}k)i)I.H)H-i}k)}=i}{~.~<(i)i)H-i~X(}=i}S~;~<(8~k*B4B3H)i(b(M4:3H0i~y(n,hi)I.4*3*hH0i~W(n,hH)P*@H)P*H}>5)H)U(Qi)}D5)i(I.4+3i)I.H0iHu573H)i*b(PH)H0i~Y(nb(Q443H)P*TI*i(I.+hH.H1}=U((H*9.(5)H3H.i)}=J.o5(3H3I.453H)i(b(P443i+I.H)H+i+}=^*H433i*I2H3i*o5;H)U(}G4:3H1U(*iHs56i+I.i)I2i)I/i*473H.H*H+}EJ0q5(H.H0}>J.i*q5(H/H0}=J+U((iHo5(H+U()iJo5(H.i*}>J4i8q5(H+i*}=I7i(I.+hH.H7}=~y(((IXHFi}u~4)c)(HX~y4~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~\\~y}A~y4}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2}2~yNIWi(I++hHWHXH+HF}=~y/((~yL~yvIWH+i)}=J+i*o5(3HW~y}7i}R}F};J+i8w,hH4H.i8}=J.q5*H4H.}>i8w5)4*33H4H+H.}EJ+q5(H4H+}>J.i*q5(H+H7}=J4U((iJo5(H4U()i~Y(o5(H*i~{)s5(H05*3i(I.i(I++h*h*h*}R*h*h*h*h*h*h*hH.H1}=U((J*i~W(}>6+)1+(3*hH*i2}>6,*11*(3H*iJo50H-i@}=H1H2H.H5i)}D8~h*H-P*DI.H-P*@4.3H+i)}=I+4/3i}S,H2H2i}S,wCJ7i)}>J0m5+i)I+H/I*H0I4+hH+H1}=J6U((iHu,hH*i)}=I*H4i)}>I4H7H+i)}=J+o5)4-33H+H7}>I:H0H+i)}>J+}>H+H/}=I<i(I++h*hH+H6}=U((J/iIq5(H/iJn5(H/i~Y(n5(H:H+i)}=J+}=5)4-33H*H+}=I*H4H+}>I/H+}>I0H+H<}=I4i(I++hH*H+}=U((iHs5*H+i)}=J+H/o5(34+3H+i)n5)H+i)}>I+4-3H+H4}=U((iJo5+H-iH}=H1H2H7H0}>H+}=H5i)}D8~h*H-P*LI.H-P*H4*3H.i)}=I.4*3H2i~{+sH5}Ei)}D3i)}Dm5+3HBH-i~X(}=i}S~;~<(8}Y+H.H3u,hH-i}k)}=J*H)U(}HH1H.8~<*H-i}[)}=H*8iH-P*}_)I0H-P*}c)J/,hH0I+H/I*+hH+U((m,hH+iHb((3H+i)}=I+H*i)}>J*5(33H)P*@I*H)P*HI2H)U(MI+H)Q+8IUH)U(LH1H.8}S+IVH-H*H.}=^*~()H-H*^*}{)H-H+b(~4)H-H*H2}>i)}=^*~0)H-HU_+}k)H-H)P*D^*~,)H-HUHV}O_+}s)H0H/H-i}k)}=H-i~X(}=i.8~x*I*H-i8}=H)H1H3H.8~m*H)H+H*i)}F}Db(MH-P*}[)H0i)i)8q4<3i(H.H3i~L~:~<(8}T)(3H2H.i)}=J.o5(33H5i)}Dm57H-i}`<c)}k)H)H-i}k)}=i~j}x~<(i)i(H-i~X(}=i}S~;~<(8~k*B413H)Q+8IUHBH-i~X(}=i}S~;~<(8}Y+H-i(b(~L)H-H9b(~D)H-HC^*~@)H-H=^*~<)H-HU_+}{)H-H+^*}w)H-H7^*}s)H-H0^*}o)H-H/^*}k)H-HUH2H.}>i*}=J.~)}O_+~,)H-H8^*~4)H-H.H8}=J*^*~8)H-P*}/H-i}k)}=8IH)i(b(MH)H*^*@473i)I.H)H=H)P*,H9i)}DJ*C^*,H)i)H)P*(H*C^*(4,3i~<(H3H3i~<(wCI+H)U(}GH3i~<(s}EI2i(I.*h+hH.H1}=U((H0o5)H+H.i)}=J.o5(3H+I.3H.H1}=I/i(I**hH+H.}>J+m5(+hH0i~\\(o5)H*H/}=U((i}2}Di~W(}>i~{)}Di~b)q5)H+H*i)}=J*o5(3H+I*3H*H+oJ+H2}Ei)}Dm54*h*hH.i)}>6*)-(3H+,}RH*i(H*H/}=U((iIqC-i(3I+H-i3b(}k)H)H-i}k)}=i)i(H+H.}=H-i~X(}=i}S~;~<(8~k*I.463H0iRo5+i)I.H-i)^*}s)H-i~V}|~<(^*}o)H-i2b(}k)H)H-i}k)}=i~V}|~<(i)i)H-i~X(}=i}S~;~<(8~k*B453H)P*0i)o5(H)P*4H8}>i(r5)3i)I.4)3H-i}`4c)}k)i)I.H)H-i}k)}=i}t~x~=(i)i)H-i~X(}=i}S~;~<(8~k*B423HKH1H3H.8~b*413H-i1b(}k)i)I.H)H-i}k)}=i~v~5~<(i)i)H-i~X(}=i}S~;~<(8~k*B403H)U(}GI.*hH)P*}Ci)}=J*m5(H*H3H*H3qCJ0i)n5(i)I+H1i)}=I/+h*h*hH+H1}=U((i2}>6,())()3H+i)}>J*H3w5,H)Q+8IUH)U(LH1H+8}S+IVH-H9b(~4)H-HC^*~0)H-H=^*~,)H-HU_+}k)H-HUHV}O_+}s)H-H8^*}{)H-H+H8}=^*~()H)H/H*H-i}k)}=H-i~X(}=8~l*H-i~D(}=H)H1H3H+8~m*H-P*tI.423H0H+i)}=J+o5(33H*H3qH.}Ei)}Dm5.H-i}`>c)}k)H)H-i}k)}=i~0~:~<(i)i(H-i~X(}=i}S~;~<(8~k*B3H)i/^*TH)i)b(Pi(I.4/3i)H+H3i}w~:~<(8}T)(3H3i+n5)*}R*h*hH0iX}>6*)(,3H1U()J*iUo,hH3i0q5,H*iWo5,H1U(*iZo5,H1U(+iUo5,H1U(,iYo5,H1U(-iWo5,H1U(.iZo5,H1U(/iIw5,i2I.i~j~0~<(I/i/I2i/4+3H1U(*iXo5+H1U(+iIw5+i2I.i~d~0~<(4)3H1U()iUo5*H1U(*iYo5*H1U(+iIw5*i2I.i~g~0~<(3I/i+I2i+3J*q,hi(H*H3i}o~8~<(8}T)(3H)P*};5(H-H2^*}?H-H/^*};H-H.b(}7H)H-i~`(}=H1H*H*H-i~X(}=i}S~;~<(8~k*I.4+3i}T}S8H3H3i}T}S8wCI2H)U(}GH3i}T}S8s}E3*h*h*h*h*}R*hH0ido5(*hH1U()J*iIn5(H*iWn5(H*i~[)}Di~=(}>i~{)}DiAs5)3H1i)}=I*H3i}S,H3i}S,qJ.Ci)}>I/i(I++h*h*h*hH*H+}=U((J0i2}>6,)**)(3H0id}>6+()()3H2H+i)}=J*s,hH*H1}=U((ifo5+H+i*}=I+i(I*i)4,3H*H2i}g~:~<(8}O(3H/H+i)}=J+o5(3H.5.3H2i+}>I*H2i*}>I.i)I++hH+H1}=U((8~d*m,hH*i)}>I*H.i)}>I.H2H+i)}=J+o5)4.33*hH1H+i)}>J5}=J/U()iPo5(H/U((iY}>J/i4s5(i)H/}Gi}TI}Dm5(H5i*}=J6H2n5-i(I4H1H6}=J0I/+hH/U((8~d*m,hH*i)}>I*H4i)}=I4H/i)}=I/H.i)}>J.5)4/33*h*h*h*h*hH4H5}=i+}=J/H6}>i*}>6,()+*-3H0U()iQo5,H0U((i~[)}Di~=(}>i~{)}DiBq5+4,3H0U((i~L)o5+H0U(*iQo5+4*3H0U((i~L)o5*H0U(*i~M)o5*H0U(,iQn5)4*3H0U((i~^)o5)H0U()i}l)o5)H0U(+iQo5)3H/H2n5-H/H1}=I+i(I.+hH+U((8~d*m,hH.i)}=I.H+i)}=I+H*i)}>J*5)4/33H.H/}=I+3H+H3w5)H1H+i)}=8~c*J*3I.H3H*H+}=J@w,hH-i~l(}=H)U(}HH1H@8~<*H)Q+8IUH)U(LJ+H1H@8}S+IVH)P*@J:H)P*H}>i)}=I>H)U(MIAH)P*DIDH-P*}KI8H-P*}GI;H-P*}CIEH.,hHBH-i~X(}=i}S~;~<(8}Y+H-i}`.c)~L)H-HAb(~D)H-H>^*~@)H-HD^*~<)H-j)_+}s)H-H8^*}o)H-H;^*}k)H-H:^*~4)H-H:H@}=^*~8)H-HU_+}{)H-HUHV}O_+~,)H-P*}/H-i}k)}=8I4,3i(I/*}Ri(H8i+q5(BH;W((J0i~z~x)}FH;i*}=J*U((i~z(}F}Em5+i)H0i~,~T(}FH*U((i]}F}Em5(BH8H;}=i+}>J*W((i~,~T(}FH*i*}=U((i]}F}Em3I<H8H;}=ICHEi}S}S}S}S}KoH+}EIGi(I7H;I.+h*h*hH.HCo,h+h*}RH.J*T((J+i(v,hH+i~{)}DI+H*i)}=4)3H*U()ig}DI0H+iG}DI.H+i}2u,hH.i.}GH0}EI+H*i*}=4)3H*U(*ig}DH0i.}G}EI0H+i}Cq,hH0H.i4}G}EI+H*i+}=4)3H.i:}Gi}S}S~l(}DH*U(+ig}DH0i.}G}E}EI+H*i,}=3J.H*}>H7}=I7i(IH*hH+iTo,hH+iJn5,H+i~[(n5,H+i}S)q5)H-i(^*}[)H+i.}II**}RH+i~{7u,hH-H*i~<)}Eb(}[)HSI2i*4)3H+i4}II0H*ig}Di}S}R}EI*H+i~{~{+u,hH-H*b(}\\)H-H0i~\\)}Eb(}[)HRI2i+4)3H-H*b(}])H-H0ig}Di}S}R}Eb(}\\)H-H+i:}Ii}C}Eb(}[)HQI2i,3I*H2H+ig}Di}S)}Eb((H-i}k)}=H-i}[)}=H*8~.+H-P*}s)i)n,hH-P*}o)J+U((I*H-P*}k)H+i)i)8qH*i~y)}DiHn5-4*3H-P*}k)H-P*}o)i)i)8q4)3H<m5+3H.HCo5(33i)IHHCI.H/I0H8J+H/n5.4)3H7J0I+3H+H/}>ILH/H;}=I6*h*h*hH+H/n5(H+H;}=J/i)}>J*T((J+i(p,hH+ig}D*}RH/i*}>J*U((J2~<J4ihv,hH2iG}D4)3H4ig}D*}RH/i+}>J*U((J2~<J5ihv,hH2i7}D4)3H5ig}DH/i,}>J*U((i/}Di.}G}E3i.}G}E3i.}G}EI+3H*H6}>I*H+iJn5)H+iTo,hH+i~[(n5*H+i}S)q5)H-i(^*}[)H+i.}II/*}RH+i~{7u,hH-H/i~<)}Eb(}[)i*I2HS4)3H+i4}II2H/ig}Di}S}R}EI/H+i~{~{+u,hH-H/b(}\\)H-H2i~\\)}Eb(}[)i+I2HR4)3H-H/b(}])H-H2ig}Di}S}R}Eb(}\\)H-H+i:}Ii}C}Eb(}[)i,I2HQ3H+ig}Di}S)}Eb((H-i}k)}=H-i}[)}=H28~.+H-P*}s)i)n,hH-P*}o)J+U((H-P*}k)H+i)i)8qH6I+i~y)}DiHo5*4,3H-P*}k)H-P*}o)i)i)8q4)3H6I+H<m5*3i(I+4)3H6I+3H+H6H+CI5*}R*h*hH*HLH+CJ2i+u,hH5i)}>I/H2I++hH+m5*H+H/}=I*H+i)}>I+H*T((i(v5(34*3H5P((i}S}T}U}W}K}D5)i,H5i+}=i}O}DJ*H5}>H*H5nCJ+H2i,}>J*q,h+hH+H5}=P*(i}S}T}U}W}K}D5+H+i,}=J+H*q5(33H*H5}=P((i}S}T}U}W}K}D5)3i}S}S}S}S}KI?H-i}S}S}S}S}K^*}OH5I4H24)3H-i~x(}=H5H28~.+i}S}S}S}S}KI?H5I4H2H-P*}OJ+i}S}S}S}S}Kn5(BH-P*}S)I4H+I?H-P*}W)3I/HGH5H28}S+IV*hH/m,hH:I5H>I24)3HUHV}OIVi(I+i(I*+hH*H+H4}=T((i~;}Rr}=I*H/H+i)}=J+o5(3H*H>}=I2H/H:}=I5*hH)P*};J=,hH)P*}7I9H-i(^*}c)H-j}S}S}S}S8_*}[)H9i0}=I+H=i`}?I*+hH-i}[)}=JTH+i,}>P*(JNHNH+P*(}=8/H+i`}=I+H*i`}>J*5(3HTH4H/H4}=8/*h*hH-P*}_)J+H-P*}c)J*8~s*m,hH-i0}=H+H*8~t*H-P*0JNm5*H-P*4I/H-HN^*~P)H-i2b(~L)H-H5^*~8)H-HV_+~,)H-j)_+}s)H-H*^*}o)H-H+^*}k)H-H/^*~T)H-H9U(Xb(~D)H-H9Q+P_+~<)H-H9P*H^*~4)H-H9Q+8_+}{)H-P*}/H-i}k)}=8IH)i(^*};+hH9P*(H9i,}=P*(i)i)8qH9i`}=I9H=i)}>J=5(34)3i(I**hH/i(v,hi)I*i)H/8~W+JI5)H/II3H*8}+(3H/,hHIH4H/~x2((3HBP*(H=n,hHB8p3H)P*}7H=i`}?}=J*HAb(XH*H>^*TH*HD^*PH*H5^*LH*H:^*HH*HV_+@H*HU_+8H*H/^*0H*HI^*,H*H/^*(H)H=i)}=^*};3H-P*}[)H+i)i)8q4*3HBH-i~X(}=i}S~;~<(8}Y+H-P*}[)H+i)i)8q3H4H/8~s*m,hH-HAb(~<)H-H>^*~8)H-HD^*~4)H-H5^*~0)H-H:^*~,)H-HV_+}{)H-HU_+}s)H-i}S~;~<(^*}o)H-H-i~X(}=^*}k)H-i}k)}=H4H/8}V+4)3i(I+*hH/i(v,hi)I+i)H/8~W+JJ5)H/IJ3H+8}+(3H/,hHJH4H/~x2((3H)P*};J*H)P*}3n,hHB8p3H)P*}7H*i`}?}=J+HAb(XH+H>^*TH+HD^*PH+H5^*LH+H:^*HH+HV_+@H+HU_+8H+H/^*0H+HJ^*,H+H/^*(H)H*i)}=^*};3i(IA3HGH6HL8}S+IVH?i}S}S}S}S}Ko,hH?H-P*}S)i)i)8q3HUHV}OIUH2i)}=I>H5i)}=I:H0I/HHm5(34+3i(H@H3i~0~;~<(8}T)(3i(H+H3i}w~;~<(8}T)(3H-i3b(}k)H)H-i}k)}=i)i(i(H-i~X(}=i}S~;~<(8~k*B3H-H)H1H3H@8~m*H-P*,I.HEi}S}S}S}S}Kn5*HEH;i)i)8q4*3i)}Dm5(H-i}`:c)}k)i)I.H)H-i}k)}=i)i(i(H-i~X(}=i}S~;~<(8~k*BH)i0^*TH)i)b(PH)H)P*@i)}=^*@4)3H3I.4,3H.H3s5)3H)H)U(LH1H.8}S+H)Q+8}OJU_+8H1i)}>I0H.I*+h*hH*J+m,hi(I+4)3H+i)}>I*H+H0}=U((iIq5)33*hH.H+}>J+H.w5(H)P*};5(H,P*(J*P*~805(H*U(}_0i)}>i~{)}Di*s5(H*HUH+~)}P_+~l/3H.H1}=I*H3H.}>I+4)33i(H.H3i}g~;~<(8}T)(3H)H.i}S0}>J)i(H)H.uCi)}IH.}=^*}?H(H.^*,H(H1^*(H-i~\\)}=L(3}W))*}RK(i8}>J*L(H*H)^*4H*H(^*0*}R+h*hH)m,hi8I)+hH*P*4,hH*H*i0}=8~v*H*U((m5+3H)i)}>J)5(3H*P*4m4+3H)i)}>I)H(U((H(i)}=I(iX}>i~{)}Di2w5)33i(3H*i8}=L(3~h*)/}RK(i8}>J-L(H(H)}=I0*h+hH)H*o,hH-i0}=iHi(H(H*}=U((J,i~=(}>i~{)}DiBqCH,}Ei}Y~=~<(i78}U)H*i)}=I*H-P*0i)n5)4*33*hH)m5(H(I,H)I/+hi(I**h+hH*H,}=U((iWo,hi)I+H,H*i)}=J*}=H0o5)4*33H,H/}=I0i(I+H.H*i(o}=I.H,H*i)}=J*}=I,H/H*}>J/5)33H+H.}=i0o5(H)iSo,hi)I+4*3H(Q((j~n~X}\\}^~3~I}k~3~n(}XH(i8}=Q((j~l~Z~\\~u}U~c}^}oW}X}WH(iC}=Q((j~L}s~=}U}X}]}g}{W}X}WH(Q(0j~+~\\~=}V}Z}a}o~4~l(}XH(i@}=Q((j~4~Z~<}U}X}]}g}{~L(}X}WH(iK}=Q((j~N}o}\\}]~1~E}c}z~N(}X}W}Wj(zI+4)3i(I+3H-i8}=L(H+3}~)))}R*h*h*h*hH)i)}>6/*+(+++)+3*h*hH(U((iX}>6*)(,3H(U()iUo5+H(U(*iXnI*4+3H(U()iUo5*H(U(*iYn73H(U((iYo5)H(U()iWo5)H(U(*iZo5)H(U(+iUo5)H(U(,iYo5)H(U(-iWo5)H(U(.iZn73H(U((iRn73H*3}D)+}R*hH)m5(H(H)i)}>J+}=U((J,iboH,iUo}Dm,hH+I)3*h*h*hH)i)}>6+(+)+3H(U((i~z)}DiXo5*4)3H(U(*iZ}>6,())()3H(H)i~s~<~<(i78~-+I*3H*3~**)+}R*h+hH*H+n5)H)H+}=H+i)}=I+U((iR}>J,i8s5(i)H,}Gi}|}S,}Dm5(3*hH*i+o,hH*i+q5)H)W((i~K~V(}FH)i*}=U((i~K(}F}E5)4*3H)W((J,H)i*}=J+U((i8}G}Ei~,~V~<)n5)H,i~K~V(}FH+U((i~K(}F}Em5)3i~\\}QI++hH*H+i}s~@~<(}=P*(n,hH+i}o~@~<(}=P*(J-H)H*8}})m5*3H+i8}=J+5(3i(I-i(I,+hH,J+i}s)n5)H+i8}=I,H)H*H+i}W~?~<(}=P*(H+i}[~?~<(}=P*(8~-+m5(3H+i~x~>~<(}=J)P*,I*H)P*(I-3H(H*^*,H(H-^*(3}O)*}RK(iH}>J+L(H+i0}=H)H*8~t**hH+P*0J,,hH+P*4I*4)3H+i<}=H)H*8~w*H+H+P*@J)H+P*D8~t*H+P*,I*H+P*(I,H+P*<H)i)i)8q3H(H,^*(H(H*^*,H+iH}=L(3~.)).}R*hH)P*,J,m5(H)P*(J-U((J.i~w(}>i~{)}Di~a)s5(*h+h*hH*i~(~B~<(}=P*(J+m5(H*i}{~B~<(}=P*(J/U((H.o5(H+H,s5(H-H/H+8}})m5*3H*i4}=J*i}w.o5(3i(I*4)3H)H,H+}>^*,H)H+H-}=^*(H*i~,~B~<(}=U((I+i)I*3H(H+b()H(H*b((3~b))-}RK(i8}>J+L(H+i,}=J,H)H*8}V)i(I*H,i)H+P*0H+P*,J)Ci(H+P*4H)C8~.+H+P*0I-H+P*,I/*hH+P*4J)m5(+hH*i)}=I,H*H-}=J.U((iHn,hH)H,u5*H*i}R}FH)}=I,H.i)}=I)+hH)U((J.iHo,hH*H-}=H.b((H*i)}=I*3H)i)}=I)H,i)}>J,5(34*3H,J*H)o5(3H)I*3H(H*^*0H(H-^*,H(H/^*(H+i8}=L(3~I>)<}RK(i~l(}>J-L(*h*h*h*h*h+hH)J=m5)H)i)}>J)H(}=U((J0iIq5(3H-i8}=H(i)}=J5H=i*}>J2H)H0i~Y(nH)i(o}DJ>C8~y*H-P*<I0H-P*8I4H>m5)i(I)H0,}RH0i)}>I.H4i)}=i(H4U((iWnC-i(3J/H4H/CI6*hH.H0H/CJ.m5(+hH)H6}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H.H)i)}=J)o5(3H.I)3*h*h*hH.H)}>J.,hH)H6}=I7i(I/*h+hH/H7}=U((J1iIw,hH1i~[)}Di~W(}>i~{)}Di~b)q5*3H.H/i)}=J/o5(3H.I/3H6H)i}o~@~<(i>8~-+5)H6H)i~.~@~<(i=8~-+m5+H.H/o5*4+3H6H)i}o~@~<(i>8~-+5.H6H)i~.~@~<(i=8~-+m5*4.3H.H/n5)3H/H7}=U((ien5,3H2i)o5)H5U((J)i~@(oH)iKo}D5)H-j)_+XH-H=^*TH-H(^*PH-i`}=H*iP~x2((H-i}X}e+c)}34*3i)i(i(i}[~8~<(8}T)(3*hH0m5(+hH3H4}=U((8~f*m5)H0H3i)}=J3o5(3H0I33H-i0}=H3H4}=H0H3}>J/8~y*H-iD}=H-P*0J<H-P*4J:8}V)*}Ri(H-P*D5(BH-P*LI.H-P*HI)H-iP}=i~8~7~<(iT~x2((H-H)H.}=J1^*}3H-H.^*}+H-H)^*|H.,h+hH-H)i)}=J.^*}/*hH)U((J8~<i(v5(H-H)i*}=J.^*}/H)U()ig}DI0H8iG}DI2H8i~[)u,hH2i.}GH0}EI84)3H-H)i+}=J.^*}/H)U(*ig}DH0i.}G}EI0H8i~l)q,hH0H2i4}G}EI84)3H-H)i,}=J.^*}/H2i:}Gi}S}S~l(}DH)U(+ig}DH0i.}G}E}EI83H-H.H)}>H;}=J;^*}7i(I)*h+hH)iTn5)H-iP}=H)}=H)i,}=I)P*(H8o5(3i)4+3H1H.J)o5(33i(3I8H3i)}>I1*hH:m5(H<U((iNo5(H<H:8~c*I?3H1i~{)qH>}DI0H1H3*}Ri(H3m5(Bi(H1H4}=U((ibo5(BH4i(H4H1i~t~;~<(i~j(8~-+C3J)CI@H)H4H)CI6*h*hH8H?}E5(H:m5(H/H:u5(i)I;H6H@i~t~;~<(i~j(8~-+5)H@m5(H6U((i~=(}>i~{)}DiAs5(H@i)}>I)H6i)}=I/+hH)m5*H)i)}>I)H/U((H/i)}=I/i~[)}Di~=(}>i~{)}DiBq5(33i(I;3*hH0m5(H-iP}=H<H:8}V)*h*h*hH-P*P5(H-P*XJ)m5(*}RH-P*TJ/T((J1i(v,hH1i~{)}DI1H/i)}=4)3H/U()ig}DI.H1iG}DI0H1i}2u,hH0i.}GH.}EI1H/i*}=4)3H/U(*ig}DH.i.}G}EI.H1i}Cq,hH.H0i4}G}EI1H/i+}=4)3H0i:}Gi}S}S~l(}DH/U(+ig}DH.i.}G}E}EJ1i}S}S~@(n5)H/i,}=3I0H0H)H/}=J7n5(H7i)}>J.T((J/i(p,hH/ig}D*}RH7i*}>J.U((J)~<J5ihv,hH)iG}D4)3H5ig}D*}RH7i+}>J.U((J2~<J)i~;}Rr,hH2i7}D4)3H)ig}DH7i,}>J.U((i/}Di.}G}E3i.}G}E3i.}G}EJ/i}S}S~@(n5)3H-H/^*TH-H1^*PH.H0}>I9i(I)*}R*h+hH)i,}=I.H-iP}=H)}=P*(I2i|I)*h+hH)m5)H)i~d~7~<(}=H)i,}=I)P*(H2o5(3H.J)i0o5)4*33i(I)+hH)i,}=H-iP}=H)}=P*(I2i}3I)+hi(H)m5+BH)i}[~8~<(}=H)i,}=I)P*(H2o5(3J)i0o5(33i)3H1i}~)n,hH-H0H98~y*H-P*,I9H-P*(I035)3H-iP}=J.H<H:8}V)H-P*PJ)5)H-P*TI2H-P*XI5H.i~8~7~<(iT~x2((H-H5^*}+H-H2^*|H-H2H5}=^*}3H5m5)H-H2i)}=J9^*}/*hH2U((J.~<i(v5(H-H2i*}=J9^*}/H2U()ig}DI0H.iG}DI1H.i~[)u,hH1i.}GH0}EI.4)3H-H2i+}=J9^*}/H2U(*ig}DH0i.}G}EI0H.i~l)q,hH0H1i4}G}EI.4)3H-H2i,}=J9^*}/H1i:}Gi}S}S~l(}DH2U(+ig}DH0i.}G}E}EI.3i(H2H)CI/H-H9H2}>J1^*}7i(I)+hH)iTn5*H-iP}=J2H)}=H)i,}=I)P*(H.o5(3H2i~8~7~<(iT~x2((H-H/H5}=J2^*}3H-H5H1}>J9^*}+H-H/H1}=J0^*|H9m5(i(I5H0I)+hH-H)i)}=J1^*}/*hH)U((J.~<i(v5(H-H)i*}=J1^*}/H)U()ig}DI/H.iG}DI7H.i~[)u,hH7i.}GH/}EI.4)3H-H)i+}=J1^*}/H)U(*ig}DH/i.}G}EI/H.i~l)q,hH/H7i4}G}EI.4)3H-H)i,}=J1^*}/H7i:}Gi}S}S~l(}DH)U(+ig}DH/i.}G}E}EI.3H-H1H)}>H5}=J5^*}7i(I)+hH)iTo,hH-iP}=H)}=H)i,}=I)P*(H.o5)4,33H2H1J)o5(33H-iD}=H0H98~z*H-P*DJ)i}S}S}S}S}Kn5(H-P*HI(H-H-P*L^*\\H-H(^*XH-H3^*TH-H4^*PH-i`}=H*iP~x2((H-i(b(}3H+H-iP}=H,9((i)I3H)H(i)i)8q4,3H;m5(H-iD}=H<H:8~z*H-P*DJ)i}S}S}S}S}Kn5(H-P*HI(H-H-P*L^*\\H-H(^*XH-H@^*TH-H6^*PH-i`}=H*iP~x2((i)I3H-i)b(}3H+H-iP}=H,9((H)H(i)i)8q4+3*}R*h*h*h*hH>,h*hH3m,hi(I)4)3i(I)+hH)H4}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H3H)i)}=J)o5(3H3I)3H4H)i~b~<~<(i98~-+I)H?m5)4,3i(I)*hH3m5(+hH)H4}=U((i~[)}Di~W(}>i~{)}Di~b)q5)H3H)i)}=J)o5(3H3I)3H4H)i~b~<~<(i98~-+I)H?5+H8H:mH)}E}E5)4*3H)H8}Ei)o5)3H>m4*3i*4)3i,3I)H-j)_+XH-H=^*TH-H(^*PH-i`}=H*iP~x2((H-H)b(}4H-i5b(}33H+H-iP}=H,9((i)I34)3H6H)i}o~@~<(i>8~-+m5(H-j)_+XH-H=^*TH-H(^*PH-i`}=H*iP~x2((H-i3b(}3H+H-iP}=H,9((3H-i~l(}=L(H33~7))+}R*hH*,h+h*h*hH)U((J+iIw,hH*i)nJ,5)H+i~>)o5)H)U()i}s)o5)H*i*}>I*H)i*}=I)4*3H*i)}>I*H)i)}=I)4)3H)H*i)}>J+}=U((J-iIq,hH+I*4)3*hH,5(H-i}s)o5(H*J+i*}>J*H)}=U((i~>)o5,4)3H*I+4+3H*5(33i(I+3H(H+^*,H(H)^*(3}t*),}RK(iH}>J+L(H+j}S}S}S}S8_*<i)I.+hH+H-^*D*h*h*h*h*hH*i)u,hH*m5)H)U((I,4+3H)U((J,i~X(o5*H)U()J,iJn5)H,i~X(n5)H)i)}=I)H*i)}>I*i~X(I,4,3H(H+P*D^*0H(H+Q*<_*(4*3H*i*}>I*H)i*}=I)4*3H*i)}>I*H)i)}=I)H,iJo5)H+i0}=H.H-8~g*iJI,H+P*0m5)H(i}S}S}S}S}K^*(H+P*<H.i)i)8q3H+iH}=L(73H+P*<H-n,hH+i<}=80H+P*@I.3H-H.}=H,b((H-i)}=I-4(3(3}]))*}RH(H)P*8J,^*8H(H)~y(+(~y3+(H(H)P*@^*@H(H)P*DJ-^*DH(H)U(Hb(HH(H+H,}=J,^*<i(I(H+,h+hH(H*T((i~;}Rr}=I(H*i)}=I*H+i)}>J+5(33H)i(b(HH)H,^*8H)H(H-}=^*D3}=))}RH(,}R*hH*m,hi(I(4)3i(I(+hH+H(H)}=T((i~;}Rr}=I+H*H(i)}=J(o5(3i(I(+hH(H)U((i~k)s}=I(H)i)}=I)H*i)}>J*5(33H(H+}=-H*3~)3~,1)/}RK(i~l(}>J,L(*h*h*h*h*hH)H*8~p*m,hH*m5,H)i)}>I0H*I+*h+hH+i)}>I.H+H0}=U((J-igoH-iIo}D5)H.J+5(3i(I04-3i)I0H+i*q5,H-i~J(o,hH+I04-3H)H+i*}>J0}=U((J-iI}>J/iFu5)4*3H(H)H*8}X+4,3i)H/}Gi}T}[}S}S,}D5)3H-i~K(n5(H-i~P(n5)H+I0H-iZ}>i~{)}Di-s5)3H.I03H,iP}=H)H08}V)i)H,P*TH,P*PJ+CJ0i(H,P*XH+C}=I.*h*h*h*h+hH.J-H0n,hi(I-4*3H-i)}>J.T((J+i(p,hH+ig}D*}RH-i*}>J.U((J/~<J1ihv,hH/iG}D4)3H1ig}D*}RH-i+}>J.U((J/~<J+ihv,hH/i7}D4)3H+ig}DH-i,}>J.U((i/}Di.}G}E3i.}G}E3i.}G}EI+3*hH+iX}>i2q5(H+i~[~{~{(}Di~=(}>iBq5(H+iQn5(H+i}c0}>i~<(q5(H+i~P~H(}>i3s5)33H-H0}>J-H*s5)3H)H-}=I.i(I+*hH*H-}>J/m5(+hH+H.}=U((iVo5)H/H+i)}=J+o5(3H/I+3H+H.}=I.H/H+}>J/m5)+hH.U((i0}EiSo5+H.H/8~p*5+H.i)}=I.H/i)}>J/5(34)3H-H*H*i~`~8~<(8}T)(3i(I/3H,H/^*DH,H.^*@*h*h*h*h*h*hH.H/8~p*m,hi(I-*hH*m5(H)i)}>I0H*I++hH+H0}=U((J.igoH.iIo}Dm,hH+i)}>J+5)4*33H*H+q5*H+I-3H,H*H-}>J/^*DH,H)H-}=J.^*@H)I03*hH-m5(i(I+*h+hH+H-o,hH+H0}=H+i)}=I+U((iX}>i~{)}Di2w5)4*33H0H-i~C~@~<(iR8~-+5)3*hH*H-s,hH)H-}=U((iVn5)3H*H/}>I-H*H/q5+H)I03H(P*(H(P*,I*H,i`}=H(i0}=H0H-8~{*H,j)_+XH,H-^*TH,H0^*PH,i,b(}3H,iP}=H*P*89((3H/m,hi(I+4.3H.U((iSo5,H.i)}=J)H/i)}>J*8~p*m5,H,H*^*LH,H)^*HH,i8}=H,i@}=8~v*H,U(9I)H,U(8H,i0}=H,iH}=8~v*m,hH,P*DI+4,3H,P*DI+H,U(0i)}Dm5+H,H,U(1b(RH,H)b(QH,i.b(PH/H+}>I)H+H/s5*H(H,iP}=H.H)8}U+4+3H+H*H*i~p~8~<(8}T)(3i(H-H*i}W~9~<(8}T)(3i(H)H/i}g~9~<(8}T)(3H,P*@I.4)3H/I+3H(H.H+8}X+3H,i~l(}=L(3}<)+}RK(i~L(}>J,L(H(P*(H(P*,I.H,i@}=H(i0}=H*H+8~{*H,j)_+8H,H+^*4H,H*^*0H,H)P*0^*pH,H)Q*(_+hH,i0}=H.P*89((H,i~L(}=L(3~(.)4}RK(i8}>J2L(*hH*i+q5(i@H*H*i@wCI4+hH)I/H*J5i*}>I3H*i)}=I6i+I0i*I.*h+h*h*h*h*hH.H6o,hH5H.}>J*m5,H.H/}=J,I)i(I+*h*h*h+hH+H,}=U((ib}>i~{)}Di~r)q5)H3H+i)}=J+o5(3H*I+4)3H+m5.H)U((iY}>i~{)}Di0s5(H0I,H)H+}=U((iVn5)3H*i/s5-H+i)o5-H2i0}=H)H*8~t*H0I,H2P*0m5-3*}R*h+hH,i)o,hH,H/}=H,i)}>J+I,i*}>U((iVo5)4*33H.I,H/4)3H+H.s5*H.H+}>J,m5-H+H/}=3I++h*h*h*hH,i)}>J-H+}=U((J1iI}>6+)*)(3H1ign5(H1iSo5)3H-J,5)4.33*h*h*hH,i*}>6,*(-)-3H+U((J-iXo,hH-i~K(o5.H+U()iUo5.H+U(*i~K(n514.3H+U()iUo5-H+U(*iXn504-3H+U((J-iXo,hH-i~K(o5-H+U()iUo5-H+U(*i~K(o5-H+U(+iUo5-H+U(,i~K(n504-3H+U()iUo5,H+U(*iXo5,H+U(+iUo5,H+U(,iXo5,4/3H+U((iUo5+H+U()iUn5.4+3i~D~v~=(i;i~P~8~<(8}P(3H+H.H.i~@~8~<(8}T)(3H,i)u5)3H+H,}=I-*hH1iY}>i~{)}Di0w,hH1i~=(}>i~{)}DiBw5*H-i*}>U((iY}>J-i4s5*i)H-}Gi}TI}Dm5*4)3H-i*}>U((i~](}>i~{)}Di0w5)3H+H,8~w)5*3H0i)}=I0H3i)}>I3H.i)}=J.H4o5(3H5I*H/I)4*3H(H/H.8}W+i@H*H*i@wCI4H*i*s5(33H(H)H*8}W+H2i8}=L(3~?5*2}R*}QK(i}s)}>J+L(H+H*^*TH+H)^*P*hH*m5(H*I,+hH+P*PT((i(v5)H+iH}=H+iP}=8~v*H+P*TI,H+U(Hm5)H,5(33*}R*hH*H,u5(H)H*8~p*5(H)H*H,}>J28~p*m5(H+P*PI.H+i~T(}=H(i0}=H)H28~{*H)4)3i(I2H*I,H)I.i)3I3H,i)}=I*+h*hH*i)n,hi(I-4)3H*H.}=H*i)}>J-I*i*}>U((iVn5)33H+i@}=H.H-8~t**h*hH+P*@5(i(I*H.I-*h*h*h*h*hH,m5(*h+hH*H.}=U((ib}>i~{)}Di~r)q5)H,H*i)}=J*o5(3H,I*3H,H*}>I/H*H.}=I-*hH*,hi(I)*h+hH)H.}=U((iX}>J4i~{)}Di2w5)j~{~{~{~{7H5j2}QH4~)j~{)}V}OJ5H5j~{~{~{~{7}-CI5H*H)i)}=J)o5(3H5}zI13H/5+H*m5)H.U((iXo5*i(I/4,3H/5*3i(I*3H+i8}=H.H*8~x)H+P*8m5*i(I/4)3H-i)}=i(H-U((i~X(nCI0H/i)}>I*3H*H/H0CJ*m5*H0H-H0CI-i(I)*h+hH)H-}=U((iVo5)H*H)i)}=J)o5(3H*I)3H)m5*H)H-}=I-*hH*H)}>J*m,hi(I*4)3i(I/*h+hH-H/}=U((J0iVo,hH0ib}>i~{)}Di~r)q5*3H*H/i)}=J/o5(3H*I/3H/,hH-H/}=J0H-H0i)}>U((iVnJ0CI-H*H/i(H0C}>I*3H,H*}>I/H*H,s5*H/I,3H+iX}=H(i0}=H.H,8~{*H(P*(H(P*,I0H+Q+XI5H+Q+`I6H+H)^*}k)H+H1^*}g)H+i+b(}c)H+H+U(xb(}[)H+H+~y(+h~y3+}KH+H5H6H*C_+}CH+H5_+};H+j)_+}3H+H,^*}/H+H.^*}+H+i~T(}=H0P*89((4+3H(P*(H(P*,I/H+i~d(}=H(i0}=H.H,8~{*i(I*H+i(^*}k)H+H1^*}g)H+i+b(}c)H+j)_+}3H+H,^*}/H+H.^*}+H+i~T(}=H/P*89((4*3i(H/H,i~0~9~<(8}T)(3H,I*H.I-3H+i0}=H-*}R+hi(H*J.m5)BH.i)}>J*H-}=U((iVn5(3H*i)}=3J,8~t**h*h*h*hH+P*0J)m,hi(I*+hH,H*i}s~=~<(}=P*(n,hH*i}o~=~<(}=P*(H-H,8}})m5+3H*i4}=J*i@o5(3H,,hH-U((iLn5+3H(H-H,8}T+4+3H+P*4I*H(H3H28}X+H(P*(H(P*,I/H+i~d(}=H(i0}=H-H,8~{*H+H*^*}k)H+H)^*}g)H+i2b(}c)H+j)_+}3H+H,^*}/H+H-^*}+H+i~T(}=H/P*89((4+3H(P*(H(P*,I.H+i~d(}=H(i0}=H-H,8~{*H+H*i}k~=~<(}=U((b(}d)H+i/b(}c)H+j)_+}3H+H,^*}/H+H-^*}+H+i~T(}=H.P*89((4)3*hH,i)}>J)m5(i)I**}R+hH*i)}>H*H-}=U((ib}>i~{)}Di~r)q5)BH.H*i)}=J*o5(3H)3J.m5(H)H.}>I/H-i)}=H.}=I0j(I5i(I*+hH*H-}=i)}=U((iX}>J1i~{)}Di1s5)j~{~{~{~{7H5j2}QH1~)j~{)}V}OJ6H6j~{~{~{~{7}-CI5H.H*i)}=J*o5(3H6j}S*}-5(H)H.o,hH0U((i~[)}Di~=(}>i~{)}DiAs5)3H(P*(H(P*,I*H+i~d(}=H(i0}=H-H,H/}>J,8~{*H+H5d(}d)H+i-b(}c)H+j)_+}3H+H,^*}/H+H-^*}+H+i~T(}=H*P*89((H(H0H/8}T+4)3H(P*(H(P*,I*H+i~d(}=H(i0}=H-H,8~{*H+j)_+}3H+H,^*}/H+H-^*}+H+i}`2c)}c)H+i~T(}=H*P*89((3H(H3H28}X+3H+i}s)}=L(3~J))/}RK(i~\\(}>J+L(H+H*^*<H+H)^*8H(i0}=I.H+iP}=I/*h+h*hH+i0}=H+i8}=8~v*H+U(0m5(H*H+P*<J-}>I,H*H-q5*H+U(1I*H(P*(H(P*,I1H/H.H)H,8~{*H+H*b(yH+i-b(xH+j)_+HH+H,^*DH+H)^*@H+i@}=H1P*89((H+P*8I)H-I*4)33H+i~\\(}=L(73i(H,H*i}w~9~<(8}T)(3}x)).}RK(iX}>J+L(H(P*0J.,hH.i`}?I/H(P*,J-i0}=I,H+i0}=I0+hH0H,i0}=iP~x2((H+H*^*,H+H)^*(H+H,i,}>P*(H,P*(8}V+H,i`}=I,H/i`}>J/5(3H(i(^*0+hH-P*(H-i,}=P*(i)i)8qH-i`}=I-H.i)}>J.5(33H+iX}=L(3~3,),}R*h*h*h*h*h*hH*m,hi(I*i)I,4)3i)H*8~W+J,m5-H*,hH,H)H*~x2((3i(I)*h+h*hH)H,}=T((J+i(p5(H+iX}>i~{)}Di2q5(H+i~[(}Di~=(}>i~{)}DiBq5(H)i)}=J+H*w5*H)i}R}FH*}=I-H+H,}=I++h*h*hH+T((J.i(p5(H.iX}>i~{)}Di2q5(H.i~[(}Di~=(}>i~{)}DiAs5)3H)H,}=H.b((H)i)}=I)3H+i)}=I+H-i)}>J-5(34*3H*H)i)}=J)o5(3H*I)3*hH)i-q,hH)I+4)3H,H)i-}>J+}=i-i~4~P~<(i-8~-+m5*3H+J)5)3i(I+4)3i(I+H,H)i~j~J~<(i~5*8~-+m5)3i)I-4)3H,H)i}z~M~<(i~V)8~-+,hi+I-4)3i)I-*hH)i+q5(H,H)i+}>J+}=J.W((i~5~h(}FH.i*}=U((iX}F}E5(i+I-H)i0p,hH+I)4)3H)i0}>J)H+H)H,}=i-i~4~P~<(i-8~-+CI)3i(I.+hH.J+i~P(n,hi,I-4*3H+i4}=I.H,H)H+i~d~O~<(}=P*(H+i~h~O~<(}=P*(8~-+m5(3H+i~`~O~<(}=U((I+3H*H,i)i)8qH(H-b()H(H+b((73i)8}+(3}=)*}RH(U(@H(i(b(@m,hH(8}^+H(P*0I,*hH(P*4m,hH,I+4)3H(P*(H,n,hH(803H(H,i)}=J+^*0H(P*,H,}=iHb((3H(H+^*83H(H)H*8}]+3c))}RH(8}^+H(P*0J)H(P*(n,hH(803H(i(^*4H(H)i)}=^*0H(P*,H)}=i2b((3}g)),}R*h*}RH(P*(H(P*0J+}>H*q,hH(H+H*i)i)8uH(P*0I+H(P*,4)3H*m5)H(P*,3I.H(P*<I,+hH+H.}=H)U((J-b((H,H-i~k)s}=H-~<i~;}Rr}=I,H)i)}=I)H+i)}=I+H*i)}>J*5(3H(H,^*<3H(H+^*03}c*)-}RH(P*<I,H(i(^*<*h*hH,m5(*hH(P*4J)m,hH(P*0I)H(P*8I+4)3H(H)H,}=i)}=J)^*4H)i~L(q5)H(P*8J+i)}>J*H(P*0J)q,hH(P*,H*}=i2b((4)3H*H)i~T~5~<(8}O(3H(H,^*4H)H+u5)H(P*,J*H+}=U((J-iMoH-i~W(o}D5(H(P*(H)n,hH(80H(P*,I*H(P*4I,3H*H+}=I*H)H+}>J+,hH*i)}=H*H+~x2((3H(H,i)}=^*4H(H)i)}=^*0H*iHb((373H+H)i~d~5~<(8}O(3}]*).}RH(P*<J.H)s,hH(P*8H)i<}?}=H*i~{)}DJ0i*}G}=P*(J/H(P*0J-q,hH(P*,J*H/i4}?}=J1P*,I2H1H-^*,H(P*(H-n,hH(8mH(P*<I.H(P*,I*3H(H-i)}=^*0H*H-i4}?}=J*H+c)0H*H2^*,H*H,^*(H)H.q,hH0i*}GI*H(P*8H)i<}?}=I(+h*hH*i8o,hH(H*}=J)P*(H/o5)H)H-^*(4)3H-73H*i,}=I*4(3(3H)H.i~t~6~<(8}O(3H/H-i~D~6~<(8}O(3H)H.i~d~6~<(8}O(3~M4)4}RK(i~L(}>J.L(H*i)}GI0*h*h*h*h*h*h*h*h+hH-H0o,hH)H-}=H-i*}=I-W)(i}S}S*o5)4*33H*i*w,hH*i)}=I2H)I-+hH-i*}=I/H-W)(i}U}S*n,hH/W)(i~{}T*s5+3H/I-H2i)}>J2i+w5(33H,,hH+H,i(8~9*m5)3i)I-i(I/*h*h*}RH*m,hi*I2i(4)3i*H*i)}GJ08~W+J2m5)H0,hH2H)H0~x2((3H*3I)H,,hi)H,8~W+J-m5*H,,hH-H+H,~x2((3H,I/3H(H,^*<H(H-^*8H(H/^*4H(H*^*0H(H2^*,H(H)^*(4+3i*8}+(3i)8}+(3H*i}|~Q}}~Q(s,hi(I24/3*hH*i)}=J0i4}?J/m,hi,I-i(I04)3i,I2i,H/8~W+J-m5/3H-i(c)0H-j(_*(H.j,_*HH.H-^*<H.H0^*8H.j)_*@H.iD}=J78oH.P*HJ-~y4((((((((((((((((~y3*(H-i(^*8H.i)^*LH.H,^*TH.H+^*PH*,hH)H*i)}GJ2}=I8i(I/i(I0+hH0I4H.P*LJ5i)}>I1H3J-i)}=I3*h*h*h*h*h*h*h*h*hH)W)(J0i}S}S*}>6+)*(+3H.i8}=H1i(i*H/Ci}U}S*H,H.P*T}>8}_+BH.i0}=H.iP}=8}a+4.3H*H-u5*i*I-+hi)I0H-H2n5/H)H-}=H-i*}=I-W)(J6i}U}S*w5(3H6~=i(p5.H5m5+H.P*HH1i<}?}=P*8I0H.i}T}S*c)\\H.H6c)ZH.i}S}S*c)XH.iX}=I-i(I/+hH.ih}>H/}=H.i8}=H0i+H-W)(i(8}_+^*(H-i*}=I-H/i,}=J/i4o5(3H.P*lI/H.P*hI5H.P*LJ1H.P*Dn,hH78o3H.P*HH1i<}?}=J-H0^*8H-H/^*4H-H/^*0H-H/^*,H-H5^*(i)I/H.H1i)}=^*L4-3i(I0H4i)}D5-i)H1H1i)uCJ-H5s5-H.H-^*L4-3*hH0i~{}T*u,hH/i(I/m5)4-3H.i8}=H1i)H0i(8}_+B4,3i(I-H.i8}=H1i+H0i(8}_+I/+hH.ih}>H-}=H/^*(H-i,}=J-i8o5(3H.H.~y(*h~y3+XH1H.P*LJ-w5*H.P*HH1i<}?}=J-H.~y(+X~y3*(H-H1^*8i(I/4+3H3H*H*i}{~6~<(8}T)(3H1i(i~T~6~<(8}O(3H1H-i~4~6~<(8}O(3H4I03H2i*}>I2H)i*}=J)H8o5(3H.P*HI-3H.P*<I0H.P*8H.P*@I*H.P*DH-i,i<8qi(I-*hH*m,hi*I)i(I/4)3i*H*J/i)}GJ38~W+J)m5*3*hH,m,hi)I34)3i)H,J-8~W+J3m5+3H.i(^*LH.H3^*HH.H-^*DH.i(^*@H.H)^*<H.H/^*8H*m5+H0P*,J-,hH.iD}=I/+hH*H-u5.H0H-i4}?}=J)W)0I3H.P*@J-H.P*8n,hH.i8}=8n3H.P*<H-i)}G}=H3c)(H.H-i)}=^*@H)W)0i}U}S*n,hH,H)P*(J-q50H.H,H-}>^*lH.H+H-}=^*hH.H.ih}>8}a+H/H.P*(H.P*,i)8~;*H.P*LJ-H.P*Dn,hH/803H.P*HH-}=i(b((H.H-i)}=^*L3H)P*,J-5(33H(H.Q*H_*8H(H.~y(*8~y3*(H0i,i48q3H.i~L(}=L(73i*8}+(3i)8}+(3i(i(i}[~7~<(8}O(3H-H*i}k~7~<(8}O(3H-H,H,i}{~7~<(8}T)(3H28}+(3}@)+}RH)P*(I,*hH)P*,J+m5(+hH*H,}=U((m5)H+H*i)}=J*o5(3H+I*3H)i(H+H*i}R}F}=H*H+nJ+C^*,H)i)H*H,}=i)}=H+C^*(H(H*^*,H(H,^*(3}4))}RK(i8}>J+L(H*i.u,hi.H*i}s~4~<(8}O(3H+i0}=H)P*};H)P*}?8}d+H+P*4I*H(H+P*0J)i~V}|~<(H)C^*(H(H*i)H)C^*,H+i8}=L(3}l,)/}R*hH(P*0J0i.s,hH0i/}>I1H(P*,J2i~l(}=I3*h*}R*h+hH*H.H2}=J/i,}=P*(n,hH/P*(H)H*8}})m5*3H-i)}=I-H.i8}=J.i~l(o5(3i(I.*h*h*hH0i/}>6*(*)3H0I-i(4+3+hH1i)}IJ/H.}=J-H.H3H-i,}G}=J-P*(H)H-P*,J.H*H*H.sC8}})J-H.H*}>H-Ci(pCI.H1H/}>J1i)s5(33H3H.i,}G}=J-P*(H)H-P*,J/H*H*H/sC8}})J-H/H*}>H-CiG}IH.}=i/}=I-3*hH-H0w5(H2H-i,}G}=J/P*,H*o5(H/P*(H)H*8}})m5*3H-H0s5+H-H0q3I/H(P*(H0n,}RH(8jH(P*,-H23H-i,}G}=I.*hH/m5(H0H-}>i,}GJ-m5(H.i8}=H.H-~x2((3H.H,^*4H.H+^*0H.H*^*,H.H)^*(H(H0i)}=^*073H/H,^*4H/H+^*073i~D~v~=(i;i}_~3~<(8}P(3K(iH}>J(L(H(H0^*4H(H-^*0H(H(i4}=~)j}S}S}S}S8}W_+@H(H(i0}=~)j}S}S}S}S8}W_+8i~+}w~<(H(i8}=i}o~3~<(8}P(3}S))+}RK(iX}>J+L(H+i}[~1~<(~y(*(~y3*HH+i~t~0~<(~y(*(~y3*8*h+hH*H+i0}=H-}=J,i4}=P*(n,hH,i0}=P*(J,H)H*8}})m5*3H-i0}=J-iHo5(3i(I,3H(H*^*,H(H,^*(H+iX}=L(3}0),}R*hH)U(`5(H)P*,J*H(P*0o5(H(P*4I,H)P*0H)P*(H(P*,H*8}})H)P*4J)H(P*8o5(5(H,H)8}})mI+3H(P*(H+b((3}d+)-}RK(i8}>J+L(i)i}S88~W+J-,hH+i(^*4H+H-^*0H+i}S8^*,*hH*m5(H)H*i,}G}=I/+hH+P*4J*H+P*,n,hH+i,}=803H+P*0H*}=i~W(b((H+H*i)}=^*4H+i,}=J,H)P*(J*H*H)P*,}=8/H,i~,~4~<(i~.~4~<(8/H)P*4J-,hH)P*0I*H+P*4I,+hH*U((J.iJoH.i~X(o}Dm,hH+P*,H,n,hH+i,}=803H+P*0H,}=i~X(b((H+H,i)}=J,^*43H+P*,H,n,hH+i,}=803H*i)}=I*H+P*0H,}=H.b((H+H,i)}=J,^*4H-i)}>J-5(33H+i,}=J*i~.~4~<(i~1~4~<(8/H)i8}=J)H/o5(3H+P*4J,H+P*,o5(H*803H(H+Q*,_*(H+P*0H,}=i2b((H(H,i)}=^*0H+i8}=L(73i)8}+(3}[)))}RK(iX}>J.L(H.H-^*,H.H,^*(i(I-H(H)s,hH.i0}=J(H)H*H+8~++H.i*^*TH.i+^*LH.H.^*PH.H(^*HH.i<}=J(i~<}Y~<(H.iH}=8}(iBH(8~F)I-H.P*0H.P*4i)i)8q3H.iX}=L(H-3}e)))}RH(H)Q+h_+pH(H)~y(+p~y3+xH(H)U(}6b(}:H(H)U(}5J*b(}9H(H)P*}+c)}7H(H)~y(+X~y3+XH(H)~y(+H~y3+HH(H)~y(+8~y3+8H(H)~y(+(~y3+(H(j)H)Y(}4}Yj(H)U(}3C_+hH(H*H)P*}/i)}G}Ei*}>^*}33r))}RH)P*}?H)P*}Ki(H)P*}OJ+Ci(H*Ci(H+CH)P*}CCJ*,hH*8~(+I)H(i*b(}:H(H)^*(73H(H)8}h+3}~+*2}R*}QK(i8}>J,L(*hH(Q+0H(Q+(}WH)Q+0H)Q+(}Wz5(H(U(}9H)U(}9o5(H(Q+`H)Q+`z5(i8I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*iXoH*i0}=I*5)33H-5(i(I*+hH(H*}=Q+(H)H*}=Q+(zJ-m,hH*i0oH*i0}=I*5)33i(I+H-5(H(Q+pH)Q+pz5(H)i~L(}=I-H(i~L(}=I.H)U(}/H(U(}/H)W)}-H(W)}-i(I*i)I++h*hH-H*i-}?J*}=J3]((H3i,}=Y((jH}Y}WI4H*H.}=J*]((H*i,}=Y((jH}Y}WI5H+m5(i(I+i)I*H5j~{~{~{~{~{G}VH4j~{~{~{~{~{G}Vy5)33i(I+H5j~{~{~{~{~{G}VH4j~{~{~{~{~{G}Vz5(o5(o5(H,i0}=H(8}l+H,U(1I*H,U(0H,H)8}l+H,U((I(,hH(H*H,U()n}DI+4)3H(i)}FI+3H,i8}=L(H+i)}D3~E,++}N7}Q,}RH(Q+8J/H(H)i+}G}=Q+(J.H)i)}FJ?i1}GH*i~{)}Di+}G}=Q+~4~zh}V}VI0*hH.H(Q+XJ.}VJ3x5(H0x5(H(Q+@H3}MJ1}zJ>i+}GJ=Q+~4}Yi}VH)i1}GH=}=Q+~4~zhH/}V}WH=Q+~4~rhH.}V}WI3H*i/}DI@H1j`}VI4H(Q+0H(Q+(}WI5j)H*~)}YI6H>i/}Di}S}Sh}>I*H>i.}Gi~<}e~=(}=I)H(Q+PJ7H=Q+~4}]i}VI8H(Q+HJ9H=Q+~4}ai}VI:H(H?i+}G}=Q+(I;H0I/+hH5j)H/}MJ.}zi`}DH@}E~)J2}Yj)H.}YJ<}Wj}R}X}VH6}WI1H3I.H;j}QH2}\\}VJ2H:}Vj(z,hH)~y(,HJ,H1~y:H+~y5()*+,-.//.-,+*)(J+~yvH)~y(,(J-~y~M)H+~yyH,~yvH)~y(,8J,H+~yvH-~y~M)H+~yyH,~yv~yxJ+H+H+~y576543210((((((((~yx~yE(H9}VH.}WI.3H/j)}PH/}VI/H0j(H<H2H8}Vj(z,}QH*H1H4}[}zi*}Gi~t+}D}=Y((H4}YH)~y(,XJ+H1~y:H+~y5()*+,-.//.-,+*)(J,~yvH)~y(,(~y~M)H,~yyH+~yvJ+H+H+~y576543210((((((((~yx~yE(}WH7}VH.}W-H.3H2}VxC}XI0H/j(z5(33H03~2***}Q-}RK(i}s>}>J,L(*}R*hH)U(}/,hH)Q+hH)Q+8H)H)U(}9J-i+}G}=Q+(}VJ*j~{~z~y~w~s~k~[~;~{(}VJ+j/}[H*j~z~y~w~s~k~[~;~{}Q}VJ*j1}[}WH+j1}YH*j/}Y}WH-C}VJ*x5)H*}M}zI0H,i(^*}o>H,i}g3}=J-H)i(8~W)H,i0}=J/H-i}_3~x2((H,P*}c3i)}GI)+hH)J-,hH/W)(I.H)i*}>I)H/i*}=I/H.i}S~\\+}Di}S~<)o5)H.i~{}r)s,}Ri)-H.i.}IH.}Fig}Di(o3m5)33H-i(o4*3H)Q+hJ*x5(H)H)U(}9H*}M}zJ08}k+j(z4)3i(3I)H(H0b()H(H)b((H,i}s>}=L(3~,-+2}Q,}R*}NH)ig}DI4H(U(}9I6*hH)i~{~{+}Di}SHw,hH)8~0+J5i~{)}Di.o,hH4~)I.4*3H(H)8}o+i~{)}D73i-i.H(Q+PJ*H(Q+HJ,}VJ-H(Q+XJ0}WH4~)J.}[j*}Yj,}VH*H,}XH.}[j)}Yj*}V}WJ,H(Q+@H*H-}X}WH0}WH.}[j)}V}WJ*}zH*j.}-CH,j.yCI53H(Q+8J1j)H.}YJ0}VI-*h*}R*hj)H)i.}Iig}D~)J,}YJ*H(H6i)}FJ7i)}Di+}G}=Q+(}Vj(z,hi-i.H(Q+PJ+H(Q+HJ/}VJ2H(Q+XJ3}WH,}[j*}Yj,}VH+H/}XH,}[j)}Yj*}V}WJ/H(Q+@H+H2}X}WH3}WH,}[j)}V}WJ+}zH+j.}-CH/j.yCI4i(I)H-j(z5+H4i.o5+4)3H-x5(i(4)3i~{~{+H(W)}7i)}=J)H)i~{~{+wC3I)i.I43H(H)c)}7H(H7i)}Db(}9H(H(P*}3i)}=J)i}RH)C^*}3H(H(Q+(J+H*j}R}XJ/}VH+H*H0}WJ-}XH6i)}DJ)C_+(H(H(Q+0J+H-}XH+H/}VH)C_+0H(H-j}R}XJ+H(Q+X}VH*j(H5i~{)}DJ6i-nJ7C}W_+XH(j(j}S*H,}YH*j0}[H)CH0j0}[j}S*H.}YH)C}VH6C_+hH(H(i@}=H1~y:~y}*+()H+~y:J8~yvH5i-}Gi~\\g}DJ5~y(,}s~ihH*~y:J9~yv~yx~y3+8H(H(~y(+HH8~yvH5~y(,~,~ihH9~yv~yx~y3+HH(H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)H)Cj(H7CH-}Wj}R}X}V_+`H43}~)))}RK(i}c)}>J+L(H+H)Q+X_+`H+H)~y(+H~y3+PH+H)~y(+8~y3+@H+H)~y(+(~y3+0H+H)~y(+`~y3+hH+H)P*}3^*};H+H)W)}7c)}?H+H)U(}9b(}AH+H)U(}:b(}BH+H)Q+}+_+}3H+H)~y(+p~y3+xH+i~l(}=H+i0}=J)H*8}p+H(H)i~d(~x2((H+i}c)}=L(3}z**/}R)}QH(j(_+hH(H(U(}9J+i)}FJ/b(}9H(H(P*}3i)}=J*i}RH*C^*}3H(i~{~{+H(W)}7i)}=J*H*i~{~{+wCc)}7H(H+H)8}q+i.I-H)i~{~{+}DJ,i.}IJ0ig}DI**hH*H)ig}DJ.nH,i~{}r)u}D5(*h*hH)i}S~\\+}DJ,i4}Ii-}>6*()*3H*H.}Fi/s5)H(H(Q+`j~{~{~{~{~{~{~{~{(j}S}QH+C}V_+`i.73i(I-H(i(c)}7H(j)H0i/}DH)i`}D}EJ+H+H*H*H.oCH)i~{~{+}Di~{}r)sCH*H,i}S~<)nC~)}YJ1H(Q+8}X_+8H(H/i+}G}=J(H(Q+(H1}X_+(3H-3u*)}N)}RH)U(}/,hH(H)H*8~9+73H)~y(+`I+H)W)}7I,H)H*8}m+I)H(H,c)@H(H+~y3+(H(j(_+8H(H)b(B3}l+*.}R*}QH*i~{~{+}DJ+i.}IJ0ig}DI,*h*h*h*hH,H*ig}DJ-nH+i~{}r)u}D5(*h*h*h*hH*i4}Ii7}DJ+i)}>6./()*+-,3i*I+4-3i+I+4,3i,I+i)I/i}RI.4,3i-I+i}RI.H,H-}Fi0w5+H(j)H*i`}DJ+i.i*H0i/}DH*i/}DsJ*C}E~)}Yj)H-~)}Y}XJ1H(Q+X}X_+XH(j)i-i+H*CH+}E~)}Yj)H,~)}Y}XJ2H(Q+P}X_+PH(H)i+}G}=J(H(Q+(H1}XH2}X_+(373H(j)H,~)}Yj)H-~)}Y}XJ1H(Q+8}X_+8H(H)i+}G}=J(H(Q+(H1}X_+(733H(j)H-~)}YJ2H(Q+8}X_+8H+H.}=J*i-q,hH(i8}=H*i+}G}=J*j)H,~)}YJ1H*Q+(}X_+(H(H)i+}G}=J)H)Q+(H2}XH1}X_+(H(H(Q+HH1j(H/C}X_+H73i-i-i~\\~j~<(8}O(3}g**1}Q*}RK(i8}>J2i~l}z~<(W)(c)4H2i~h}z~<(P*(^*0H(Q+PJ)H(Q+HJ+}VI,H+H)j}R}X}VI-H)H+j}R}X}VI+H(Q+0I.H(Q+8I/H(Q+@I0H(Q+XI1H2i0}=I2i(I(+hH1I)*h*h*h*h*h*hH(H2}=U((J3i)}>6-)*+,-(3H/I)4,3H0I)4+3H-I)4*3H+I)4)3H,I)3H)j(z,hH3i2}Gi~<~@~=(}=I3+hH*H3i}S,i(H.H)}MJ*}[j)}VxC}=H*}zi+}G}=Q+(}XI*H)j)}PH)}VJ)j(z5(33H(i)}=J(i.o5(3H*3}_.*,}R.}QK(i~\\(}>J)L(j(j}\\}]}q~u}}~Q}\\~g}KH(U(}9J*CI-H(Q+`J.j(z,hH(Q+XI/+hH-i*i(H.}MJ-j/})J+CH/H(H+i+}G}=Q+(}VJ0j(zH0}MH-})}D}Ei+}GQ+~<~pi}XI-H.j)}PH.}VJ.j(z5(33*hH(Q+hJ.x5(H(Q+8H(H*i+}G}=Q+(H*i)}Fi1}GH.}M}zJ*i+}G}=Q+~4~zh}V}Vx5(H*i/}Di+}GQ+}S~@iH-}XI-3H(U(}/,hH)H(Q+}+_+8H)H(~y(+p~y3+(H)j(_+`H)j~o~F~M~G}z}_~U~.~p(_+XH)j~i~Z}d~o}i~H~X~3~`(_+PH)j~]~`}h~o~R~h~U~8~h(_+HH)j~q~F~I}V~S~(~W~3~o(_+@H)j(_+hH)~y4((((((((((((((((~y3+pH)i)^*}+H)i@}=J(H)i~T(}=J*i,8XH)H)Q+(_+}+H(H*i08XH)i*^*}+H(H*i,8XH)i0}=I*i(I(+hH)i-^*}+H)i@}=J+H)i~T(}=J,i,8XH+H(H*}=i-8XH(i-}=J(i2o5(3H)i*^*}+H+H,i,8XH+H)i:}=i*8XH)H)U(<^*}+H+H,i,8XH-H)Q+pH)]*xj`}Y}WJ-H)Q+X}XJ.j8}\\H.H)Q+H}OJ.}XJ/H)Q+PJ0H)Q+@}OJ1jH}\\}OJ2H-}XH.H0j5}\\H1}XJ-}OJ.H-j9}\\}XJ-}OJ0H-j5}\\}XJ-H/j=}\\H2}XJ/H.jH}\\j~{)}X}OJ.}OJ1H-j9}\\}XJ-j5}\\H-H/j8}\\H.}XJ.H0jH}\\}OJ/}OJ-}XJ0j9}\\H0H.j=}\\H/}XJ.H1jH}\\}OJ/}OJ0}XJ1j5}\\H1H.j8}\\H/}XJ.H-jH}\\}OJ-}O}XJ/j9}\\H.j=}\\H-}XJ-j8}\\H-H0jH}\\}OJ-}Xj=}\\}XH-H/}OJ-jH}\\}X}XH-}XI-3H)i~\\(}=L(H-3~a2*.}R-}QK(i~\\(}>J)L(*h*h*h*h*h*h*h*h*h*h*h*h*hH(U(|i)}>6/()*+,-.,3H(8}y+H(Q+hI/H(Q+XI0H(Q+8H(Q+0I2H(Q+(I3H)H(~y(+p~y3+HH)iH}=I,+hH+H*H,}=U((}=I+H*i)}=J*i2o5(3H+H2H3}WJ2}N}z}=8~4+J+i(oJ,H(P*};H(P*}CJ*}>s,hH(i~d(}=H*H,i,i,8uH(P*}CI*3H(H+,}RH(P*}?H*i*}G}=H+^*(H*i)}=-H*3^*}CH2j}R}X}WH0}WH/}VJ/x53+hH)H/}MJ0d(8H)i6^*}/H)H)i8}=^*}+H(i)i)H0}zi~I}t~<(H)i~T(}=8}{+H/j)}PH/}VJ/j(z5(3433H)H(U(}5J*b(8H(Q+XJ/H(H*i+}G}=Q+(}VJ0}NJ1j*}-,hH)H1f*}+H)i)^*LH)i7^*DH)H)i~T(}=^*HH)H)i8}=^*@H(i)i)H0}L}zig}Fi~+}p~<(H)i@}=8}{+H(Q+XI/3H)H*i)}FJ+b(}*H(H+i+}G}=Q+(J0H/}VJ/}NJ1j)})5-H/j(z50i)I,i)I-*}Ri(H*m5(Bi(H(Q+8H0}V}Nj1|5(Bi~\\~m~<(I-i5I.i~H}{~<(I,i]3I+H)H.^*<H)H-^*8H)H+^*}/H)H,^*}+H)i*^*TH)i*^*LH)i7^*DH)H)i~T(}=^*PH)H)i8}=^*HH)H)i~S(}=^*@H(i)i(H*i}X}Y~<(H)i@}=8}{+403H(Q+0H(Q+(}Wx,hH(i)i(i(i~C}y~<(iM8}{+3H(j(8}w+413H(8}y+H(W)zi}V.o50H(i(i(i(i}u}z~<(i~A(8}{+403H(8}y+4/3H(Q+XJ/H(Q+(J0}VJ1j(z,hH)H1}MJ/d(7H)i6^*DH)H)i7}=^*@H(i)i)H/}zi}p}t~<(H)i@}=8}{+H(Q+XI/3H)i)b(}*H(Q+0H/}VJ/}NJ1j)})5*H/j(z5+H)j)_*8H)j)_*}+H)i*^*TH)i*^*LH)i7^*DH)H)i~T(}=^*PH)H)i8}=^*HH)H)i~S(}=^*@H(i)i(i(i}X}Y~<(H)i@}=8}{+4+3H(8}v+H(8}z+H)i@}=H(i`~x2((H)H(U(}5J*b(}*H)Q+PJ/j(z,h+hH)H/}MJ0d(8H)i6^*}/H)H)i8}=^*}+H(i)i)H0}zi~Q}o~<(H)i~T(}=8}{+H/j)}PH/}VJ/j(z5(33H)Q+pJ/H)i@}=J-i0i(H*i)}DC}=Q+(}VJ0x5-H-H0}M}zJ+H*i}R}Fi)}D8~@)H/j}R}X}Vx5-H)i7^*}/H)H)i~S(}=^*}+H(i)i)H+i}S}p~<(H)i~T(}=8}{+4-3H)H1f*}+H)i)^*LH)i7^*DH)H)i~T(}=^*HH)H)i~S(}=^*@H(i)i)H/}L}zig}Fi~+}p~<(H)i@}=8}{+4*3H)H1f*}+H)i)^*LH)i7^*DH)H)i~T(}=^*HH)H)i~S(}=^*@H(i)i)H/}L}zig}Fi~+}p~<(H)i@}=8}{+3H(H0j~{)}V8}w+4)3H(j(8}w+H(Q+XJ/H/j)}P}Vx5)H/}M}zi+}GQ+~4~rhH/}Vj(z5)3H(8}z+3H)i~\\(}=L(3}}))*}RK(i8}>J)L(H(P*}+i}S}S,w,hH(i~{~{+^*}+H)i)^*4H)i~(~n~<(^*0H(i-i(H(i~C}`~<(H)i0}=8}{+3H(P*}/J*i}S}g~g~X+w,hH)i)^*4H)i~,~n~<(^*0H(i.i(H(i}l}`~<(H)i0}=8}{+H(P*}/I*3H(i~{}f~g~X+H*H*i~{}f~g~X+wCi)H*C^*}/H)i8}=L(3~u**/}R+}QK(ih}=J)L(*hH(Q+Xj(z,hH)i}S*c)8H)i8}=I.+hH)H*J/H.}=U((J*b(?*hH(H*i+}G}=Q+(J1H(Q+X}VJ0}NJ2j)}+,hH0j(z5)i)I,i(I-H)*}RH*,hi)I+i(4)3i)I+i(H(Q+8H1}V}Nj1|5(Bi~\\~m~<(I+i~H}{~<(I,i]I-i53J*^*DH)H+^*@H)H-^*LH)H,^*HH)i*^*dH)i*^*\\H)i7^*TH)H)iH}=^*`H)H)i@}=^*XH)H)i?}=^*PH(i)i(H*i}X}Y~<(H)iP}=8}{+4)3H)H2f*HH)i)^*\\H)i7^*TH)H)iH}=^*XH)H)i?}=^*PH(i)i)H0}L}zig}Fi~+}p~<(H)iP}=8}{+3i)I*H/i)}Dm5(34)3H(i)i(i(i~i~m~<(iM8}{+3H)ih}>L(3}G*)}R)}QK(i8}>J*L(H(Q+8H)j~{}T}S}S}S}S}S}S}R}X}VJ)j(z,h+hH*H)}MJ+d(/H*i6^*4H*H*i/}=^*0H(i)i)H+}zi~?}q~<(H*i0}=8}{+H)j)}PH)}VJ)j(z5(33H*i8}=L(3~c-*/}R2}QK(iH}>J)L(*hH(Q+`J2x5(H(U(}6H(Q+hI0H(U(|I*H)i}S*c)0H2H0j}R}X}Vj(H*i+}Di+oCI6H(Q+PH(Q+Hj}R}X}VI7H)i@}=I-H)i0}=I.H(Q+XI8i(I*i)}DI/j(I0+h*hH*i)}=I,H(H*H.}=U((J*i+}G}=Q+(J3H8}VJ1x,hi)I*H,i*n5)4*3H)i)c)@H1j}S}S}S}S}S}S}S}S}Rj~{)H*CJ4}VJ5j)}PH5j}R}X}VI9H3H7}VH4}VI3H1}Mj/}VI4i(I*+hj(H9j(H-H*J+}=U((J*~)}P}XH3}VH5xCH6}VI1H*,}RH1}L}zig}F-H1}M}z3I**hH1x5(H/m,hH4j,z5)H*i/}Di/}>i}Ls5)3j)H*~)}YH0}WI03i)I*H+i)}Dm5(3H,i*o5)33H(H0_+`H2H0j}R}X}VJ0x5(+hH)H0}MJ1d(7H)i>^*,H)i~{~m~<(i}h~n~<(H(U(|i+}Di+nC^*(H)i*^*DH)i6^*<H)H)^*@H)H)i7}=^*8H(i+H1}zi~n}c~<(H)i8}=8}}+H0j)}PH0}VJ0j(z5(33*hH(U(}3i)o5(H)H(U(}4J*b(7H(Q+8I2H(Q+(I0H(Q+0I1H)H(U(}5J+b((*hH*i+}Ii/}Di*i-H+Cn,hH0H1H+CH2}Vi0i`H+CH*}=~)}[j)}Vx5)j)i`i0H+CH*}=~)}Yj)H*~)}Y}WH0H1}W}Vj(z5)4*3H)i7^*DH)i6^*<H)H)^*@H)H)i7}=^*8H(i,i)H*i~6}s~<(H)i8}=8}{+4)3H(i(b(}3H)i6^*<H)H)i7}=^*8H(i,H*i~p}`~<(H)i8}=8}}+3H)iH}=L(3;(H(8}v+H(j(8}w+H(8}z+3~]*++}R+}Q*}NK(i~\\(}>J)L(H(U(}5I*H(Q+(I,H(Q+0I-H(~y(+8I/H(~y(+HI0H)H(Q+XJ._+`H)H0~y3+PH)H/~y3+@H)H-_+8H)H,_+0H)H*b(k*hH.H,H-H*C}VJ,x5(H)H,}M}zJ+b(lH.H+i+}GQ+~4~rh}VH)i0}=H+H*8~@)J,}VJ-j(z,hH)H-}MJ-d(mH)i6^*|H)i6^*tH)H)i~@(}=^*xH)H)i~A(}=^*pH(i)i)H-}zi~C}a~<(H)i~D(}=8}{+3H,H.j}R}X}VJ.x5(H)H.}Md(nH)H*i)}Fb(oH)i7^*}/H)i6^*|H)i7^*tH)H)i~?(}=^*}+H)H)i~B(}=^*xH)H)i~C(}=^*pH(i*i)H+i}c}s~<(H)i~D(}=8}{+3H)i~\\(}=L(3m(i;H)H*H+H,H-8~D)I*H(P*}CJ)H(P*};n,hH(i~d(}=8k3H(H)i)}=^*}CH(P*}?H)i*}G}=H*^*(3m(i:H)i(H(H*H+8~D)I*H(P*}CJ)H(P*};n,hH(i~d(}=8k3H(H)i)}=^*}CH(P*}?H)i*}G}=H*^*(3m(i;H)i)H*H+H,8~D)I*H(P*}OJ)H(P*}Gn,hH(i~p(}=8k3H(H)i)}=^*}OH(P*}KH)i*}G}=H*^*(3}())}RK(i}S)}>J*L(H*H)i~d(~x2((H*j,_+}KH*j(_+}CH*j}S}S}S}S~<(_+};H*8}t+H*8}x+H*8}u+H(H*i}S)~x2((H*i}S)}=L(3}m))+}RK(iX}>J)L(H)H(^*0H)i8i3H(P*(J(U(YJ*i;nJ+C^*8H)i~;~n~<(i~0~n~<(H+C^*4H)i8^*TH)i*^*LH)H)i0}=^*PH)H)i4}=^*HH)i<}=J+i~S}c~<(H)iH}=8})H*H+8~F)J*H(U(Xb(XH*H(P*T^*TH)iX}=L(H*3e))}RH)i1s,hH(H)i2}A8~)+3H(P*(J*i1u,hH(H*i)}=^*(H(H*}=H)i2}CiX}Eb(,33l))}RH)i1s,hH(H)i2}A8~*+3H(P*}S*J*i~{)u,hH(H*}=H)i2}CiX}Eb((H(H(P*}S*i)}=^*}S*33}X)))}RK(iX}>J,L(H,H+^*4H,H*^*0H,H)^*,H,H)i)oJ)^*<H,i~?~P~<(i)H)C^*8H,i*^*TH,i*^*LH,i)^*DH,H,i8}=^*PH,H,i0}=^*HH,H,i,}=^*@H(i}j}Z~<(H,i@}=8})H,iX}=L(3~7-)2}RK(iX}>J+L(H+H*^*HH+H)^*DH+i4}=H+iD}=8FH+j}S}S}S}S8_*LH+i(^*TH+P*4J)i)H)CJ*H+P*8i(H)CJ)}=I1*hH)m5(i}+I2i)I3+h*h*h*hH*T((J)i(p,hH*U()ig}DI-H)iG}DI,H)i}2s5)H,i.}GH-}EI)H*i*}=I*4*3H*i)}=I*H)i~{)}DI)i)I/i)I-4*3H*U(*ig}DH-i.}G}EI-H)i}Cq,hH-H,i4}G}EI)H*i+}=I*4)3H*U(+I)H*i,}=I*H,i:}Gi}S}S~l(}DH)ig}DH-i.}G}E}EJ)i}S}S~@(n5+3i)I-H)i}S)q,hi)I/4)3i*I-i(I/H)i}S8q5(i+i,H)i}S}S,qCI-3H+P*LH.J,}>H-q,hH+iL}=H,H-i)i)8uH+P*PI3H+P*TI,3H,H3}=I,*hH/m,hH)ig}Di}S}R}EI/H)i.}II0H)i}S8q,hH,H/b()H,H0i~<)}Eb((4*3H)i4}II4H0ig}Di}S}R}EI0H)i~{~{+u,hH,H/b(*H,H0b()H,H4i~\\)}Eb((4*3H,H/b(+H,H0b(*H,H4ig}Di}S}R}Eb()H,H)i:}Ii}C}Eb((4)3H,H)b((3H+H-H.}=J.^*TH2i)}=J2m5)H*H1o5(3H1I*3i(i+H*H1nJ.CJ)H+P*LH+P*TJ*}>s,hH+iL}=H*H)i)i)8uH+P*TI*3H.m,hH+P*PH*}=J.i~*~X(c((H.iVb(*3H(H+Q*L_*(H(H)H*}=J(^*0H+H(^*TH+iX}=L(3~`)).}RH*I.+hi(I-i)I/i(I,*hH+m5(*h+hH*H,}=U((iHn5)H+H,i)}=J,o5(3H*I.H+J-I,4)3H*H,i)}=J-}=I.H+H-}>I-i(I/3H)H,n,hH)I,H(I++hH,m,hi)73H+U((I0H*U((I1H+i)}=I+H,i)}>I,H*i)}=I*H1iHi(H1i~=(}>i~{)}DiBqC}Ei~{)}DH0iHi(H0i~=(}>i~{)}DiBqC}Ei~{)}Dn5(33H-I+H.I*H/m5(3i(3~A0)1}RK(i8}>J-L(*h*hH*i(p5(H*m,hH-i(^*4H-j}S}S}S}S8_*,4*3i)I,i)H*8~W+J0m5(H-i(^*4H-H0^*0H-H*^*,H)H*}=I3+h*}RH)T((J*i(v,hH*i~{)}DI*H)i)}=4)3H)U()ig}DI,H*iG}DI+H*i}2u,hH+i.}GH,}EI*H)i*}=4)3H)U(*ig}DH,i.}G}EI,H*i}Cq,hH,H+i4}G}EI*H)i+}=4)3H+i:}Gi}S}S~l(}DH)U(+ig}DH,i.}G}E}EI*H)i,}=3I)i)I,i~d~H~<(I+*h*h*h*h*}R*h*h*h*h*h*h*h*h*h*h*h*h*hH*i~B~<(t,hH*i~{Tt,hH*i~6)t,hH*i}X)n5;H*i}s)n5;H*i}~)o5,4:3H*i~7)}>6+9+/*3*hH*i}s~<(}>6/,-++++.(3*hH*i~5~<(}>6,99+0(3H*i}SUo5*493H*i~{~[(t,h*hH*i~C~<(}>6+123(3H*i~[~<(}>i*q59H*i}e~@(o5*473H*i~z~y+t,hH*i}a~x+}>i*q53H*i}S~\\(o5*493H*i~{~y+n58H*i}`~z+n56H*i}S}S~@(o5)4<3H*i~S)n523H*i~l~{~{(}Di}S~<(n56H*i~t~{~{(}DJ/i}{~<(n56H*i}c~<(}>i.q54H/i}k~<(n55H*i}S)qJ/m52i)433i~:~P~<(I+453i~;~P~<(I+443i+I,i}t~6~<(I+433i+I,i~<~P~<(I+423i*I,i~q~@~<(I+413i*I,i~m~@~<(I+403i*I,i~o~@~<(I+4/3i*I,i~s~@~<(I+4.3i(I,4.3i~9~P~<(I+4,3i*H*i}S8q5(Bi+i,H*i}S}S,qC3J,H-P*,H.J+}>s,hH-i,}=H+H,i)i)8uH-P*0I0H-P*4I+3H+H0}=I+*hH/m,hH*ig}Di}S}R}EI/H*i.}II1H*i}S8q,hH+H/b()H+H1i~<)}Eb((4*3H*i4}II2H1ig}Di}S}R}EI1H*i~{~{+u,hH+H/b(*H+H1b()H+H2i~\\)}Eb((4*3H+H/b(+H+H1b(*H+H2ig}Di}S}R}Eb()H+H*i:}Ii}C}Eb((4)3H+H*b((34+3i~H~H~<(I+4)3i~\\}x~<(I+3H-P*,H.}>H,q,hH-i,}=H.H,i)i)8uH-P*4I.3H-P*0I0H,m5(H.H0}=H+H,~x2((3H-H,H.}=J.^*4H)H3o5(34)3H,8}+(3H(H-P*4^*0H(H-Q*,_*(H-i8}=L(3})),}RH(P*(I+*hH(P*,J*m5(+hH)H+}=U((J,iIq5)H,i~[(n5)H*H)i)}=J)o5(3H*I)3H(H*H)}>^*,H(H)H+}=^*(3}?)+}R*h*hH(ig}DJ*H(i.}Iig}DJ+nH(i~{~{+}Di~{}r)u}D5(i)I)*h*h*h*hH(i}S~\\+}Di4}Ii)}>6--()*+,3i*73i+73i,73H*H+}Fi/u5(i-73i.I)3H)3e))}R*hH*,hH(U(<i,o,hi(i~/}{~<(i:8~5+73H*8~3+J+5)3H(H)}=H*b(:i(I+3H+3~=))+}R*h*hH*i~{)}DJ.i,u,}RH(H)i-}?}=H.}=U(0-i(3H+n5(H(U(<i)o,hi)i~n}z~<(iN8~5+73H*i~{)}Di-n5)H(i0}=I(+hH-H(H,}=U((}=I-H,i)}=J,i2o5(3i}RH-H(H)i-}?}=H*i~{)}D}=J(U((}>J)H+}=J*H)H*sC8~4+J,5(H(H+b((i(I,3H,73i;i)i(i(i}k}{~<(i_8~D)3u)*}RK(i8}>J)L(H)H(^*,H(i,w,hH)i)^*4H)H)i,}=^*0i;i(i(H)i~o}v~<(H)i0}=8~D)I*3H)i8}=L(H*3o)*}RK(i8}>J)L(H(i~=(w,hH)i)^*4H)i~D}{~<(^*0iBi)i(H)i~D}[~<(H)i0}=8~D)I*3H)i8}=L(H*3},))}RK(iH}>J+L(H+H*^*4H+H)^*0H+i*^*DH+i}W}|~<(^*@H+i*^*<H+H+i0}=^*8iAH(i(H+i}l}c~<(H+i8}=8~D)H+iH}=L(3}l,*.}R-}QK(i8}>J)L(H)i(^*(*h*}Q*}Q*h*h*h*h*h*h*hH(U(}/i)}>6/()*++,-+3H(H)8~N)H(H(U(}9J*i-}?}=J+](xJ/H+i~P(}=Y((}Wx50H/}zI,*hH(Q+XH(H*i+}G}=Q+(}VJ/j(z,hH(H/}MJ2}zJ-H*i)}F8~@)J0j(z5)3H(Q+0H(Q+(}Wj}R}X403H-i+}GJ(Q+~4}aiJ/j)H0}MJ1}YJ3}Vj(z,}Ri~4}a~=(-H(Q+~4}]iJ/H3}Vx5.i~4}]~=(3H1}zi+}G}=Q+(H/}V4.3H(H)8O4/3H(H)8N4.3H(H)8~N)4-3H(H)8~N)H(U(}95,H)H)P*(H(Q+0H(Q+(}Wj}R}XJ/j0}YH(Q+8j8}Y}VH/}Vj}S}S~x/}V}N}z}=^*(4,3H(H)8T4+3j(3j}RH1}Yj}RH2}Y}X}Vj(H0H0j)}P}VxC3I/H+i~L(}=I-H)P*(H)i}T}W}_H^*4H/j}S~z~{~{~{~{~{~{(}V}N}zi(H,i~{)}DC}=I*H)i4}=I,H/}N}zI.i(I(*h+hH(H,}=U((J+i-w5)H.i(H+H-}=U((CH*}=I*H(i)}=J(i,o5(3H)H*^*(4)3H+i-i}c}z~<(8}O(3H)P*(H)i8}=L(i(o3~SF*;}R7}QK(i}c4}>J)L(H)i(^*}c3H)i(^*}g3H)i0}=J,H(i(8~W)H(i~D(}=I/H,H)P*}c3J+i)}GJ*}=I2*h*h*h*h*h*h*h*h*h*hH(U(}/i)}>6/)/.-,+*(3H+m5/H)i~\\3}=I+H(U(}:I,H(U(}9I.H(W)}7I2H(P*}3I0H(Q+hI<H(Q+`I=H(Q+0I>H(Q+(I?H(Q+XI@H(Q+PIAH(Q+HIBH(Q+@ICH(Q+8IDH)i0}=I(+hH(W)(I1H+H/Q+(_+(H+H/~y(+0~y3+0H)H,b(~{3H)H.b(~z3H)H2c)~x3H)H0^*~t3H)H<_+~T3H)H=_+~L3H)H@_+~D3H)HA_+~<3H)HB_+~43H)HC_+~,3H)HD_+}{3H)H>_+}s3H)H?_+}k3H)i}k3}=J-H18}m+BH(i*}=I(H-H)i}g3}=8~N)H*i*}>J*5(34/3H+m5.H)i~i3}=H)i~d3}=J0H(U(}9J,CI+H0H,i-}?}EI6H)i}_4}=I1H)i~\\3}=I3H(U(}:I7H(W)}7I8H(P*}3I9H(Q+hI?H(Q+`I@H)i}{3}=I:H(Q+0IAH(Q+(IBH(Q+XICH(Q+PIDH(Q+HIEH(Q+@IFH(Q+8IHH)i0}=I.H)i}k3}=i0i(H,C}=I4+h*hH.W)(I*H3H/Q+(_+(H3H/~y(+0~y3+0H)H7b(~{3H)H,b(~z3H)H8c)~x3H)H9^*~t3H)H?_+~T3H)H@_+~L3H)HC_+~D3H)HD_+~<3H)HE_+~43H)HF_+~,3H)HH_+}{3H)HA_+}s3H)HB_+}k3j)H*i.}IJ(~)}YI<*h*}Q*h*h*hH*ig}DJ5H(ig}DnH*i~{}r)u}Dm,h*hH)i}k3}=H*8}m+i~{)}DJ-i.n5(H+I(H)Q+~\\3H<}Vx,hH-i,s5)H(H-}=I(3H(i~{)H(U((i)}=J(H(i~{)wCb((3H*i}S~\\)n5)H<I=H)Q+~\\3J>j)H5~)}YJG}Vx,hH<j(H*8~0+i~{)}Di.oCI=3H)H=H>H<HG}Wj}R}X}V}W_+~\\34)3H)i}k3}=i}S~\\)8}m+BH*i4}IJ(H*i~{~{(s}>J*i-w5)H:H*i+}G}=J*H*Q+(H<}X_+(H4H4Q+(H<}X_+(H(H6}=J*H*U((J*H*i(o}>b((H)H)Q+~43H<j(H(i,nC}X_+~43H(5(H)i(c)~x33H)i}k3}=J*H)i}g3}=8~N)H0H)U(~z3J(i-}?}=J5]((J<H5i,}=Y((}Wx5+H<}zI-*hH)Q+~D3H)Q+}s3J<H)Q+}k3J>H(C}VJ=j(z,hH*H=}MJG}zJ*H(i)}F8~@)J=j(z5)3H<H>}Wj}R}X4+3*hH*i+}GJ(Q+~4}aiJ<j)H=}MJ>}YJI}Vj(z,}Ri~4}a~=(-H(Q+~4}]iJ<HI}Vx5)i~4}]~=(3H>}zi+}G}=Q+(H<}VI<4*3j(I<4)3i}Ri-i~\\~j~<(8}O(3H<j}RH>}Yj}RHG}Y}X}Vj(H=H=j)}P}VxC3I<H)P*}g3H1i}T}W}_H^*(i(I*H<j}S~z~{~{~{~{~{~{(}V}N}zi(H-i~{)}DC}=I(H<}N}zI;+hH*H1}=U((J-i-w5*H;i(H-H5}=U((CH(}=I(H*i)}=J*i,o5(3H)H(^*}g33H.i*}=J.H2o5)4033H)H(^*}g3H-i-i}c}z~<(8}O(3H+m5-H)i~\\3}=I+H(U(}:I,H(U(}9I.H(W)}7I2H(P*}3I0H(Q+hI=H(Q+`I>H(Q+0I?H(Q+(I@H(Q+XIAH(Q+PIBH(Q+HICH(Q+@IDH(Q+8IEH)i0}=I(+hH(W)(I1H+H/Q+(_+(H+H/~y(+0~y3+0H)H,b(~{3H)H.b(~z3H)H2c)~x3H)H0^*~t3H)H=_+~T3H)H>_+~L3H)HA_+~D3H)HB_+~<3H)HC_+~43H)HD_+~,3H)HE_+}{3H)H?_+}s3H)H@_+}k3H)i}k3}=J-H18}m+B*hH)Q+~D3JFj}S}S}S}S}S}S}S}S}R}VJ<j(z,hH)Q+}s3j(H<}P}VHF}Vj(z5)H<}Nj)})5)H-8~=+m5)3H)i}k3}=H)i}g3}=8T3H(i*}=I(H*i*}>J*5(34-3H+m5,H)i~\\3}=I+H(U(}:I,H(U(}9I.H(W)}7I2H(P*}3I0H(Q+hI<H(Q+`I=H(Q+0I>H(Q+(I?H(Q+XI@H(Q+PIAH(Q+HIBH(Q+@ICH(Q+8IDH)i0}=I(+hH(W)(I1H+H/Q+(_+(H+H/~y(+0~y3+0H)H,b(~{3H)H.b(~z3H)H2c)~x3H)H0^*~t3H)H<_+~T3H)H=_+~L3H)H@_+~D3H)HA_+~<3H)HB_+~43H)HC_+~,3H)HD_+}{3H)H>_+}s3H)H?_+}k3H)i}k3}=J-H18}m+BH)H)Q+~T3j~{}T}O}V_+~T3*hH)Q+}k3JEx5(H-H)i}g3}=8~N)H)U(~z35(H)H)P*}g3H)Q+}s3HE}Wj}R}XJEj0}YH)Q+}{3j8}Y}VHE}Vj}S}S~x/}V}N}z}=^*}g33H(i*}=I(H*i*}>J*5(34,3H+m5+H)i~\\3}=I+H(U(}:I,H(U(}9I.H(W)}7I2H(P*}3I0H(Q+hI<H(Q+`I=H(Q+0I>H(Q+(I?H(Q+XI@H(Q+PIAH(Q+HIBH(Q+@ICH(Q+8IDH)i0}=I(+hH(W)(I1H+H/Q+(_+(H+H/~y(+0~y3+0H)H,b(~{3H)H.b(~z3H)H2c)~x3H)H0^*~t3H)H<_+~T3H)H=_+~L3H)H@_+~D3H)HA_+~<3H)HB_+~43H)HC_+~,3H)HD_+}{3H)H>_+}s3H)H?_+}k3H)i}k3}=J-H18}m+BH)Q+~D3j}S}S}S~<}T+}VJEH)Q+}s3H)Q+}k3JFHEHF}VxC}Vx,hH-H)i}g3}=8~N)3H(i*}=I(H*i*}>J*5(34+3H+m5*H(U(}9J2H)i}k3}=}Ei~V(}=I,H)i~\\3}=I.H(U(}:I0H(W)}7I1H(P*}3I3H(Q+hI<H(Q+`I=H(Q+0I>H(Q+(I?H(Q+XI@H(Q+PIAH(Q+HIBH(Q+@ICH(Q+8IDH)i0}=I(H)i}s3}=I4+hH(W)(I+H.H/Q+(_+(H.H/~y(+0~y3+0H)H0b(~{3H)H2b(~z3H)H1c)~x3H)H3^*~t3H)H<_+~T3H)H=_+~L3H)H@_+~D3H)HA_+~<3H)HB_+~43H)HC_+~,3H)HD_+}{3H)H>_+}s3H)H?_+}k3H)i}k3}=J-H+8}m+BH,i+H)Q+~D3H4H-H)U(~z3J+CQ+(}VJEx,}Ri(-H)i}k3}=HE}M}zH+i)}F8~@)j(z3H,U((}=i~{)}DJ+H+i+wCb((*hH)U(~n3i*s5(H)U(~o3i*s5(H)i}k3}=H)i}g3}=8~N)3H(i*}=I(H*i*}>J*5(34*3H+m5)H)i~\\3}=I+H(U(}:I,H(U(}9I.H(W)}7I2H(P*}3I0H(Q+hI<H(Q+`I=H(Q+0I>H(Q+(I?H(Q+XI@H(Q+PIAH(Q+HIBH(Q+@ICH(Q+8IDH)i0}=I(+hH(W)(I1H+H/Q+(_+(H+H/~y(+0~y3+0H)H,b(~{3H)H.b(~z3H)H2c)~x3H)H0^*~t3H)H<_+~T3H)H=_+~L3H)H@_+~D3H)HA_+~<3H)HB_+~43H)HC_+~,3H)HD_+}{3H)H>_+}s3H)H?_+}k3H)i}k3}=J-H18}m+B*hH)Q+}k3x5(H)Q+}s3x5(H-H)i}g3}=8N3H(i*}=I(H*i*}>J*5(34)3H+m5(H)i~\\3}=I*H(U(}:I.H(U(}9I0H(W)}7I1H(P*}3I3H(Q+hI@H(Q+`IAH)i}{3}=I4H(Q+0IBH(Q+(ICH(Q+XIDH(Q+PIEH(Q+HIFH(Q+@IHH(Q+8IGH)i0}=I++hH+W)(I(H*H/Q+(_+(H*H/~y(+0~y3+0H)H.b(~{3H)H0b(~z3H)H1c)~x3H)H3^*~t3H)H@_+~T3H)HA_+~L3H)HD_+~D3H)HE_+~<3H)HF_+~43H)HH_+~,3H)HG_+}{3H)HB_+}s3H)HC_+}k3H)i}k3}=H(8}m+i~{)}Di.o,hH(i+}Ii~t+}DQ+~4~rhH)Q+}{3j}R}X}VH)Q+}s3H)Q+}k3}W}Vj)H(i.}I~)}Y}WI<H)Q+~43I>+hi-i.H)Q+~<3J?H>}VJIH)Q+~D3JJ}WH<}MJ=}[j*}Yj,}VH>H?}XH=}[j)}Yj*}V}WJ>H)Q+~,3H?HI}X}WHJ}WH=}[j)}V}WJ?}zH?j.}-CH>j.yCJ(H(i+s}>J,i-w5,H4H,i+}G}=J,j)H=}YJ=H,Q+(}X_+(H)i}k3}=i(i0H)Q+}s3H=}VxJ,C}=J5H5Q+(H=}X_+(H)H)Q+~43H=j(H(i,nC}XJ>_+~43H)H)Q+~L3j~{)j}S}S}S}S}S}S}S}S}RH,Cj(H(i-nCH=}Wj}R}X}V_+~L3H<j)}PH<}VJ<j(z5(33H)Q+}s3J<H)Q+}k3H<H)Q+~D3J=}VxCH=}Vj(z,hH)i}k3}=H)i}g3}=8O3H+i*}=J+H2o5(33H)P*}g3H)i}c4}=L(73H,i-i~\\~j~<(8}O(3}u***}R+}Qi+I)*h*h*h*h*h*h*h*hH(U(}/i*}>6.()*+,-.3H(Q+XJ+H(Q+0}VJ,j(zi+H(H,xi+}G}=Q+(H+}VxC73H(H(Q+(j(zJ)i+}G}=Q+(x5,H(8~6+I)i+H(U(}9H)C73i+H(U(}-i+qJ)H)H(i~V(}=}=U((i+qC73i+H(Q+Xj}S}S}S~<}T+}VJ+H(Q+(}VxJ)H+H(H)i+}G}=Q+(}VxC73i)i+H(Q+(xC73H(Q+XJ-j}S}S}S}S}S}S}S}S}R}VJ+x5(H+}NI,H(Q+0j(H+}P}VH-}Vj(zJ*5)H,j*}-5)H(8~=+m5)3H)73i*H*H,j*}-C3~=2+-}R2}Q)}N*h*h*h*h*h*h*h*h*h*hH)U(}/i)}>6/()1*1+,13H*ig}DI/j)H*i~{~{+}DJ.J,i.}IJ+~)}YI0H)U(}9I-*hH,i~{}r)s5(H/H+ig}Do5(H)~y(+`I:H)W)}7I,H)i}S~\\)8}m+I+H(H,c)@H(H:~y3+(H(j(_+8H(H+b(BH.J(i4}IJ*H(i~{~{(s}>J(i-w50H)H(i+}G}=J(H(Q+8H0}X_+8H)H-i+}G}=J(H(Q+(H0}X_+(H)H)Q+HH0j(H*i,nC}X_+HH)H-i-}?}=H*}=J(H(U(xJ(H(i(o}>b(xH*5-H)i(c)}773H)W)}7I,H)Q+hI4H)Q+`I7*hH)H*8}m+i~{)}DJ.i.n5(H)Q+pH0}VJ1j(z,}RH)H-i-}?}=i~L(}=-H.i,s5)H)H-i-}?}=H.}=i~L(}=3J+i~{)H+U((i)}=J+H+i~{)wCb((H1j(z~)I33H*i~{~{+}Di}S~\\)o,hH0I1H)Q+pJ8j)H/~)}YJ2}Vx,hH0j(H*8~0+i~{)}Di.oCI13H)H1H8H0H2}Wj}R}X}V}W_+p3H(H.b(BH(H,c)@H(H4_+0H(H7_+(H(H3_+873H)W)}7I.H)Q+hI9H)Q+`I3H)H*8}m+i~{)}DJ,i.n5,H*i+}Ii~t+}DQ+~4~rhJ0j)H*i.}I~)}YJ1}WI7H)Q+0H)Q+(}WH)Q+8j}R}X}VH0}VH1}WI5H)i8}=I+H)Q+HI2j(I1+hi-i.H)Q+PJ4H2}VJ8H)Q+XJ0}WH5}MJ6}[j*}Yj,}VH2H4}XH6}[j)}Yj*}V}WJ2H)Q+@H4H8}X}WH0}WH6}[j)}V}WJ0}zH0j.}-CH2j.yCJ-H-i+s}>J*i-w5.H+H*i+}G}=J*j)H6}YJ0H*Q+(}X_+(H)H)Q+HH0j(H-i,nC}XJ2_+HH)H)Q+0H0}Vj(zJ/i+}G}=J*H*Q+(H0}X_+(H)H)Q+`j}S}S}S}S}S}S}S}S}Rj~{)H/Cj(H-i-nCH0}Wj}R}X}V_+`H-i)}=~)j0j(H/C}WH7j}RH6}Yj}R}X}V}Nj*}Y}YH1}WI1H5j)}PH5}VJ5j(z5(3H(H,b(BH(H.c)@H(H9_+0H(H3_+(H(H1_+873H)U(}9I,H)~y(+`I:H)W)}7I+H)H*8}m+I*H(H+c)@H(H:~y3+(H(j(_+8H(H*b(BH)Q+XH)H)U(}9J(i+}G}=Q+(}VJ1x,}Ri(-H)H1}M}zH(i)}F8~@)j(z3I*H)H,}=J(i+H(U(}-H*}=i~{)}DJ(H(i+wCb(}-73H)~y(+`I:H)W)}7I+H)H*8}m+I*H(H+c)@H(H:~y3+(H(j(_+8H(H*b(BH)H)Q+hj~{}T}O}V_+h73H)~y(+`I:H)W)}7I+H)H*8}m+I)H(H+c)@H(H:~y3+(H(j(_+8H(H)b(B373H(i.b(BH(H.c)@H(j(_+8H(H9_+0H(H3_+(73H*i-i~\\~j~<(8}O(3i}Ri-i~\\~j~<(8}O(3H)~y(+`I:H)W)}7I+H)H*8}m+I)H(H+c)@H(H:~y3+(H(j(_+8H(H)b(B3~FO+1}Q2}R*}NK(iH}>J;L(*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*h*hH(U(}/i)}>6/)*+,-./(3H(U(}9J5i)}FI8*hH)i~{~{+}Di}SHw,hH(H8H)8}q+4)3H(H(Q+(J,j)H)~)J-}YJ.j)H)i~<~{+}Di.}I~)J+}Y}WJ0}XH,j}QH-}\\J-}VH5C_+(H(H(Q+0J,H-}VH,H0}XH5C_+0H(H.j(i-i.H(Q+PJ,H(Q+HJ-}VJ1H(Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ2H(Q+@J3H,H1}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH2j.yCJ4i-nCH/H0j}R}XJ+}V}W_+XH(H4i-}GJ4~y(,~,~ihH.~y:J>~yvH-~y:H,~yF)H+~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH4~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ4i.o,hH4H4i+s}>J6i-w59H(H6i+}G}=J7j)H)i~{~{+}DJ9i.}IJ6i/}DH)i`}D}EJ:H:H6ig}DJ6H6H)ig}DoCH9i~{}r)sCH6H)i}S~\\)}Di}S~<)nC~)}YJ+H7Q+8}X_+8H(H5i+}G}=J)H)Q+(H+}X_+(H(H(Q+HH+j(H4i,nC}X_+H3H(H8b(}9473H)ig}DI4H(U(}9J6i)}FI5H)i~{~{+}DJ<J7i.}IJ9ig}DI8j)H9~)J/}YI+H*Q+8I,*h*hH7i~{}r)s5(H4H8o5(H<J4i4}IJ)H4i~{~{(s}>J4i-q5)i}Ri-i~\\~j~<(8}O(3H,j)y,hH(H5i)}Di-}?}=i~L(}=I7443H*U(BJ7i.n54H7i-w54H(H5i)}Di-}?}=H7}=i~L(}=I7433H(i8}=J8H4i+}G}=J4H4Q+(H+}X_+(H(H5i)}DJ5i+}G}=J4H4Q+(H+}X_+(H(H(Q+HH+j(H)i,nC}X_+HH(H5i-}?}=H)}=J)i~{)H)U(xi)}=J)H)i~{)wCb(xH(U(}9J6i)}FI5H*U(BJ)i.n55H)H)i+s}>J4i-w5.j)I+H8H4i+}G}=J4H4Q+(j)}X_+(H(H(Q+HH)i,n~)}X_+H443j)H)i.}IJ6~)J/}YI.H6ig}DI4H*U(BJ8i.n50H(i8}=I:H;i@}=I<H*Q+8I0H4i+}GQ+~4~rhH.}WJ-I,+h*hH0H-j}RH,}MJ+}Yj}R}X}V}Nj*}Y}[}zJ5i/}Di)}>J7i-s5(H;i0}=H(H+}z8~A)H;U(0I9H;U(1I=H;i+b(FH;i+b(DH;H9H5i5}Gi}S}S,}DH7i@}G}EH=i0}G}E}E^*@j)H+}YI+i(I5+hH5i)}=I7H<H5i)}G}=J5U((J=i*n,hi)I5H7i*n5*4)3H5U()J5H5i+s}>J9i-w51H:H9i+}G}=J9H9Q+(H+}X_+(H(H(Q+HH+j(H5i,nC}X_+HH(H=i+}G}=J5H5Q+(H+}X_+(i)I5H7i*o5(33H,j)}PH,}VJ,j(z5(3403H(U(}9J5i)}FI8*hH)i~{~{+}Di}SHw,hH(H8H)8}q+4)3H(H(Q+(J,j)H)~)J-}YJ.j)H)i~<~{+}Di.}I~)J+}Y}WJ0}XH,j}QH-}\\J-}VH5C_+(H(H(Q+0J,H-}VH,H0}XH5C_+0H(H.j(i-i.H(Q+PJ,H(Q+HJ-}VJ1H(Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ2H(Q+@J3H,H1}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH2j.yCJ4i-nCH/H0j}R}XJ+}V}W_+XH(H4i-}GJ4~y(,~,~ihH.~y:J>~yvH-~y:H,~yF)H+~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH4~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ4i.o,hH4H4i+s}>J6i-w56H(H6i+}G}=J7j)H)i~{~{+}DJ9i.}IJ6i/}DH)i`}D}EJ:H:H6ig}DJ6H6H)ig}DoCH9i~{}r)sCH6H)i}S~\\)}Di}S~<)nC~)}YJ+H7Q+8}X_+8H(H5i+}G}=J)H)Q+(H+}X_+(H(H(Q+HH+j(H4i,nC}X_+H3H(H8b(}9443H(U(}9J4i)}FI5H(Q+XJ+H(H4i+}G}=J6Q+(}VJ,j(z,hH(H,}M}zH58~@)j(zI83H(H5}=J7H7U(}-J7H8}>J8i(H7H8wCb(}-*hH)i~{~{+}Di}SHw,hH(H5H)8}q+4)3H(H(Q+(J-j)H)~)J/}YJ0j)H)i~<~{+}Di.}I~)J,}Y}WJ.}XH-j}QH/}\\J/}VH4C_+(H(H(Q+0J-H/}VH-H.}XH4C_+0H(H+H.j}R}XJ/}VH0j(i-i.H(Q+PJ.H(Q+HJ-}VJ1H+}WH,}[j*}Yj,}VH-H.}XH,}[j)}Yj*}V}WJ2H(Q+@J3H+H.H1}X}W}WH,}[j)}V}WJ+}zH+j.}-CH2j.yCJ4i-nC}W_+XH(H4i-}GJ4~y(,~,~ihH0~y:J>~yvH-~y:H.~yF)H/~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH4~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ4i.o,hH4H4i+s}>J8i-w5.H(H8i+}G}=J7j)H)i~{~{+}DJ9i.}IJ8i/}DH)i`}D}EJ:H:H8ig}DJ8H8H)ig}DoCH9i~{}r)sCH8H)i}S~\\)}Di}S~<)nC~)}YJ+H7Q+8}X_+8H6H6Q+(H+}X_+(H(H(Q+HH+j(H4i,nC}X_+H3H(H5b(}9433H(U(}9J5i)}FI8*hH)i~{~{+}Di}SHw,hH(H8H)8}q+4)3H(H(Q+(J,j)H)~)J-}YJ.j)H)i~<~{+}Di.}I~)J+}Y}WJ0}XH,j}QH-}\\J-}VH5C_+(H(H(Q+0J,H-}VH,H0}XH5C_+0H(H.j(i-i.H(Q+PJ,H(Q+HJ-}VJ1H(Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ2H(Q+@J3H,H1}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH2j.yCJ4i-nCH/H0j}R}XJ+}V}W_+XH(H4i-}GJ4~y(,~,~ihH.~y:J>~yvH-~y:H,~yF)H+~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH4~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ4i.o,hH4H4i+s}>J6i-w54H(H6i+}G}=J7j)H)i~{~{+}DJ9i.}IJ6i/}DH)i`}D}EJ:H:H6ig}DJ6H6H)ig}DoCH9i~{}r)sCH6H)i}S~\\)}Di}S~<)nC~)}YJ+H7Q+8}X_+8H(H5i+}G}=J)H)Q+(H+}X_+(H(H(Q+HH+j(H4i,nC}X_+H3H(H8b(}9423H(U(}9J5i)}FI8*hH)i~{~{+}Di}SHw,hH(H8H)8}q+4)3H(H(Q+(J,j)H)~)J-}YJ.j)H)i~<~{+}Di.}I~)J+}Y}WJ0}XH,j}QH-}\\J-}VH5C_+(H(H(Q+0J,H-}VH,H0}XH5C_+0H(H.j(i-i.H(Q+PJ,H(Q+HJ-}VJ1H(Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ2H(Q+@J3H,H1}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH2j.yCJ4i-nCH/H0j}R}XJ+}V}W_+XH(H4i-}GJ4~y(,~,~ihH.~y:J>~yvH-~y:H,~yF)H+~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH4~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ4i.o,hH4H4i+s}>J6i-w53H(H6i+}G}=J7j)H)i~{~{+}DJ9i.}IJ6i/}DH)i`}D}EJ:H:H6ig}DJ6H6H)ig}DoCH9i~{}r)sCH6H)i}S~\\)}Di}S~<)nC~)}YJ+H7Q+8}X_+8H(H5i+}G}=J)H)Q+(H+}X_+(H(H(Q+HH+j(H4i,nC}X_+H3H(H8b(}9413H(U(}9J5i)}FI8*hH)i~{~{+}Di}SHw,hH(H8H)8}q+4)3H(H(Q+(J,j)H)~)J-}YJ.j)H)i~<~{+}Di.}I~)J+}Y}WJ0}XH,j}QH-}\\J-}VH5C_+(H(H(Q+0J,H-}VH,H0}XH5C_+0H(H.j(i-i.H(Q+PJ,H(Q+HJ-}VJ1H(Q+XJ/}WH+}[j*}Yj,}VH,H-}XH+}[j)}Yj*}V}WJ2H(Q+@J3H,H1}X}WH/}WH+}[j)}V}WJ+}zH+j.}-CH2j.yCJ4i-nCH/H0j}R}XJ+}V}W_+XH(H4i-}GJ4~y(,~,~ihH.~y:J>~yvH-~y:H,~yF)H+~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH4~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ4i.o,hH4H4i+s}>J6i-w52H(H6i+}G}=J7j)H)i~{~{+}DJ9i.}IJ6i/}DH)i`}D}EJ:H:H6ig}DJ6H6H)ig}DoCH9i~{}r)sCH6H)i}S~\\)}Di}S~<)nC~)}YJ+H7Q+8}X_+8H(H5i+}G}=J)H)Q+(H+}X_+(H(H(Q+HH+j(H4i,nC}X_+H3H(H8b(}9403H4i-i~\\~j~<(8}O(3H9i-i~\\~j~<(8}O(3H8i-i~\\~j~<(8}O(3H(U(}9J5i)}FI7*hH)i~{~{+}Di}SHw,hH(H7H)8}q+4)3H(H(Q+(J+H.j)H)~)J0}YJ,}WJ.}XH+j}QH0}\\J0}VH5C_+(H(H(Q+0J+H0}VH+H.}XH5C_+0H(H,j(i-i.H(Q+PJ+H(Q+HJ0}VJ1H(Q+XJ-}WH/jg}VJ/}[j*}Yj,}VH+H0}XH/}[j)}Yj*}V}WJ2H(Q+@J3H+H1}X}WH-}WH/}[j)}V}WJ/}zH/j.}-CH2j.yCJ9i-nCH-H.j}R}XJ.}V}W_+XH(H9i-}GJ9~y(,~,~ihH,~y:J>~yvH0~y:H+~yF)H.~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH9~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3*hH8i.o,hH8H8i+s}>J9i-w5)H(H9i+}G}=J9j)H6i/}DH)i`}D}EJ6H6H4H)ig}DH4oCH)i~{~{+}Di~{}r)sCH4H)i}S~\\)}Di}S~<)nC~)}YJ+H9Q+8}X_+8H(H5i+}G}=J)H)Q+(H+}X_+(H(H(Q+HH+j(H8i,nC}X_+H3H(H7b(}94-3H9i-i~\\~j~<(8}O(3H7H7U((J7H7i(o}>b((3*hH)i~{~{+}Di}S~\\)n5(H(*}QH(Q+pJ.H+}Vx,hH.H+j}R}X}VH+j(H,j)yC}W4)3H.H+j}R}X}VH+j(H,j)yC}Wj)H4~)}Yj(H)8~0+i~{)}Di.nC}W3_+pH)i~{~{+}Di}SHw,hH(H5i)}DH)8}q+4)3H(H(Q+(J0H+j)H4~)J-}YJ,}WJ.}XH0j}QH-}\\J+}VH6i)}DJ7C_+(H(H+H(Q+0J+}VH+H.}XH7C_+0H(H,j(i-i.H(Q+PJ+H(Q+HJ0}VJ1H(Q+XJ-}WH/jg}VJ/}[j*}Yj,}VH+H0}XH/}[j)}Yj*}V}WJ2H(Q+@J3H+H1}X}WH-}WH/}[j)}V}WJ/}zH/j.}-CH2j.yCJ7i-nCH-H.j}R}XJ.}V}W_+XH(H7i-}GJ7~y(,~,~ihH,~y:J>~yvH0~y:H+~yF)H.~y:J?~yv~yx~y3+HH(H(~y(+8H3~yF)H?~yvH7~y(,}s~ihH>~yv~yxJ>~y}.+@)H(H>~y}.+8(3H*U(BJ7i.n5)H7H7i+s}>J:i-q,hH(H:i+}G}=J:j)H9i/}DH)i`}D}EJ9H9H8H4H8oCH)i~{~{+}Di~{}r)sCH8H)i}S~\\)}Di}S~<)nC~)}YJ+H:Q+8}X_+8H(H(Q+HH+j(H7i,nC}X_+H4)3H:i-i~\\~j~<(8}O(3H(H6i+}G}=J)H)Q+(H+}X_+(3H(H5i)}Db(}93H(H*W)@c)}7H(H*~y(+(~y3+`H(H(P*}3J(H(i(o}>^*}3H;iH}=L(73H6i-i~\\~j~<(8}O(3}s}*+=}Q;}R,}NK(i}s)}>JAL(*h*h*}Q*h*h*h*h*h*h*h*h*h*h*h*h*hH(U(}/i)}>6/*+,)10(63H(Q+XJ+j}S}S}S}S}S}S}S}S}R}VJ*j(z,hH(Q+0j(H*}P}VH+}Vj(z57H*}Nj)})57H(8~=+m573H(H(U(}9JCi)}FJDi+}G}=Q+(H+}VJ*x56H(Q+0I,H(Q+(I3HAj(_+}S)HAj(_+}+HAH*}MJ.}zJ?i.}GJ@~y(,~\\}eiJTH,H3}WJ3~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(JR~yvH@~y(,~<}eiJS~y~M)HR~yyHT~yvH@~y(,~L}eiJTHR~yvHS~y~M)HR~yyHT~yv~yxJTHTHR~y576543210((((((((~yxJT~y}.+};(HAH3H.j`}VJ*}[}zi*}Gi~t+}DH?i/}D}EY(}S}ShH*}YH@~y(,~l}eiJUHR~yvHS~y~M)HR~yyHU~yvJRHRHR~y576543210((((((((~yx~yE(}WJ*_+}CHAH*HT~yE(}W_+}KH?i+}GJ@HDi1}G}=Q+~4~zhI*HAH@Q+~4}YiJ,_+}3H(HCi+}G}=Q+(J/H@Q+~4~rhH+}VH,H(Q+@}VH*H(Q+8}V}W}W}VI+H@Q+~4}aiJ1H(Q+HJ8H/}V}VJ*j(z5-j(I,4.3H(i~V(}=H(U(}-i+q}=U((i+w55443H(H)8~L)H(H(U(}9J?i-}?}=JC](xJ+HCi~P(}=Y((}Wx54H+}zID*hH(Q+XH(H?i+}G}=Q+(}VJ+j(z,hH(H+}MJ,}zJ@H?i)}F8~@)J+j(z5)3H(Q+0H(Q+(}Wj}R}X433H@i+}GJ(Q+~4}aiJ-j)H+}MJ*}YJ.}Vj(z,}Ri~4}a~=(-H(Q+~4}]iJ-H.}Vx5+i~4}]~=(3H*}zi+}G}=Q+(H-}VI-413H(H(Q+XJ.H(Q+0J+}Vxi+}G}=Q+(H.}Vx53HAH(U(}9JCb(5H(HCi+}G}=Q+(J8H.}VJ*x53H(HCi)}FJQi+}G}=Q+(J/H.}VJ,x53HAH*}MJ1}zJDb(6H(Q+(I*HAH,}MJ,d(7HAH/_+8HAH,}zi+}GQ+~4~rhJ-_+@HDi+}GJ?Q+~4~rhJ6H*H+}WJ0j}R}XJ3}VJ+x5/H(Q+8H/}VJ*j~{~z~y~w~s~k~[~;~{(}VJ,j1}YH*j~z~y~w~s~k~[~;~{}Q}VJ*j/}Y}WH,j/}[H*j1}[}WHCCI,H0~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IRHDi.}G~y(,~<}eiISH?Q+~4~vhH(Q+@J*H.}W}VH/}Vx5.H,H-}WI,H*H/}VJ*x5.+hH*}M}zi+}GQ+~4}YiH,}WI,H*j)}PH*}VJ*j(z5(34.3H(H(Q+(J+j(zi+}G}=Q+(x52H(Q+0H+}WJ1~y:~y4((((((((((((((((~y5()*+,-.//.-,+*)(IR*}QH(H(U(}9JCi+}G}=Q+(J0H(Q+8}VJ8j~{~z~y~w~s~k~[~;~{(}VJ+j/}[J.H8j~z~y~w~s~k~[~;~{}Q}VJ*j1}[J-}WH+j1}YJ2H*j/}YJ/}WHCCH(Q+hJ6H(HCi)}FJFi+}G}=Q+(J3}W}Vj(z,hH(Q+XH0}VI+H34)3*hH(Q+@H0}VJ,x,hj(I*4)3j(I*+hH,}M}zi+}GQ+~4}YiH*}WI*H,j)}PH,}VJ,j(z5(33H(Q+XH0}VJ+j(z,hH+I,+hH,}M}zi+}GQ+~4~rhH*}WI*H,j)}PH,}VJ,j(z5(33H(Q+HH0}VJ,j(z,h+hH,}M}zi.}GJ?~y(,~\\}eiJSHR~yvH?~y(,~<}eiJT~y~M)HR~yyHS~yvH?~y(,~L}eiJSHR~yvHT~y~M)HR~yyHS~yv~yxJSHSHR~y576543210((((((((~yx~yE(H*}WI*H,j)}PH,}VJ,j(z5(33H(Q+PH0}VJ,j(z,h+hH*H1H,}MJ*j`}VJ4}[}zi*}Gi~t+}DH*}zJ?i/}D}EY(}S}ShH4}Y}WH?i.}GJ?~y(,~l}eiJSHR~yvH?~y(,~<}ei~y~M)HR~yyHS~yvJSHSHR~y576543210((((((((~yx~yE(}WI*H,j)}PH,}VJ,j(z5(33H1j}R}XH3H*H3}VxC3I,H+j(z,hH)Q+(H,}VI4H)P*4I@H)P*0ID+hH+J*j)}PH*}VI+H*}M}zJBi+}GQ+~4~rhH4}VJ*j(z,hH@I?+hH?i~?-u,hH)H?i)}=J@^*4HDH?i)}G}=H*}M}zi.}GHB}Ec)(H@I?3H*j)}PH*}VJ*j(z5(33H+j(z5(33H(Q+@H0}VJ+j(z,hH)Q+(H,}VI4H)P*4I@H)P*0ID+hH+J*j)}PH*}VI+H*}M}zJBi+}GQ+~4}YiH4}VJ*j(z,hH@I?+hH?i~?-u,hH)H?i)}=J@^*4HDH?i)}G}=H*}M}zi.}GHB}Ec)(H@I?3H*j)}PH*}VJ*j(z5(33H+j(z5(33H(Q+HH0}VJ+j(z,hH)Q+(H,}VI4H)P*4I@H)P*0ID+hH+}MH+j)}PH+}VI+}zJBi.}GJ?~y(,~\\}eiJSHR~yvH?~y(,~<}eiJT~y~M)HR~yyHS~yvH?~y(,~L}eiJSHR~yvHT~y~M)HR~yyHS~yv~yxJSHSHR~y576543210((((((((~yx~yE(H4}VJ*j(z,hH@I?+hH?i~?-u,hH)H?i)}=J@^*4HDH?i)}G}=H*}M}zi.}GHB}Ec)(H@I?3H*j)}PH*}VJ*j(z5(33H+j(z5(33H(Q+PH0}VJ+j(z,hH)Q+(H,}VI0H)P*4I@H)P*0ID+hH+}MI*H+j)}PH+}VI+H*}zJ(i.}GJ?~y(,~l}eiJSHR~yvH?~y(,~<}ei~y~M)HR~yyHS~yvJSHSHR~y576543210((((((((~yx~yE(H1H*j`}VJ*}[}zi*}Gi~t+}DH(i/}D}EY(}S}ShH*}Y}WH0}VJ*j(z,hH@I?+hH?i~?-u,hH)H?i)}=J@^*4HDH?i)}G}=H*}M}zi.}GH(}Ec)(H@I?3H*j)}PH*}VJ*j(z5(33H+j(z5(33H1j}R}XJ1H8j0}[H8j~t~{~{~{7j0HCCJ0}YHCC}VJ4j}S}S}S}S}S~\\gj}S}S~x/HCC}VI+H,H3}VI*i}Ki0HCCIBH)Q+(I3*}QHC,hH+j0}[I0j~{)4)3H+H0}YI0H2I.H/I-j}S}S}S}S}S}S}S}S}R3J+H*H.}VJ2H,H4}VJ/}WH*H-}VJ.}W}Vj(z,hHAi}T}W}_H^*}3i0i`HCCIEH+H/}VI-H)P*4I?H)P*0IDHAi~\\(}=IGi(I(+hj~{}T}S}S}S}S}S}S}RH3H(HG}=U((J@CH-}VJ*j(z,hH@i4}GIHH?I@+hH@i~?-u,hH)H@i)}=J?^*4HDH@i)}G}=H*}M}zJ@i.}GH@HE}=ig}D}EHH}Ec)(H?I@3H*j)}PH*}VJ*j(z5(33H(i)}=J(i,o5(3H-j(z,h+hH?i~?-u,hH)H?i)}=J(^*4HDH?i)}G}=H-}M}zJ?i.}GH?HE}=ig}D}Ei}S}s)}Ec)(H(I?3H-j)}PH-}VJ*I-H*j(z5(33HAi}T}W}_H^*}3i1iaHCCIEH+H.}VI-HAi~\\(}=IGi(I(+hj~{}T}S}S}S}S}S}S}RH3H(HG}=U((J@CH-}VJ*j(z,hH@i4}GIHH?I@+hH@i~?-u,hH)H@i)}=J?^*4HDH@i)}G}=H*}M}zJ@i.}GH@HE}=ig}D}EHH}Ec)(H?I@3H*j)}PH*}VJ*j(z5(33H(i)}=J(i,o5(3H-j(z,h+hH?i~?-u,hH)H?i)}=J(^*4HDH?i)}G}=H-}M}zJ?i.}GH?HE}=ig}D}Ei}S}s)}Ec)(H(I?3H-j)}PH-}VJ*I-H*j(z5(33HAi}T}W}_H^*}3HBi)}EIEH+H2}VI-HAi~\\(}=IGi(I(+hj~{}T}S}S}S}S}S}S}RH3H(HG}=U((J@CH-}VJ*j(z,hH@i4}GIHH?I@+hH@i~?-u,hH)H@i)}=J?^*4HDH@i)}G}=H*}M}zJ@i.}GH@HE}>ig}D}EHH}Ec)(H?I@3H*j)}PH*}VJ*j(z5(33H(i)}=J(i,o5(3H-j(z,h+hH?i~?-u,hH)H?i)}=J(^*4HDH?i)}G}=H-}M}zJ?i.}GH?HE}>ig}D}Ei}S}s)}Ec)(H(I?3H-j)}PH-}VJ*I-H*j(z5(33H2H+j}R}XJ+}VI2H+H/}VI/H+H.}VI.3H/H3}VJ*j(z,hi0i`HCCI@H)P*4I?H)P*0ID+hH?i~?-u,hH)H?i)}=J(^*4HDH?i)}G}=H*}M}zJ?i.}GH?H@}=ig}D}Ec)(H(I?3H*j)}PH*}VJ+I*H+j(z5(33H0H1}VH,}VH3}VJ*j(z,hi8iXHCCI@H)P*4I?H)P*0ID+hH?i~?-u,hH)H?i)}=J(^*4HDH?i)}G}=H*}M}zJ?i.}GH?H@}=ig}D}Ec)(H(I?3H*j)}PH*}VJ+I*H+j(z5(33H.H3}VJ*j(z,hi1iaHCCI@H)P*4I?H)P*0IC+hH?i~?-u,hH)H?i)}=J(^*4HCH?i)}G}=H*}M}zJ?i.}GH?H@}=ig}D}Ec)(H(I?3H*j)}PH*}VJ+I*H+j(z5(33H2H3}VJ*j(z,hHBi}R}FI@H)P*4I?H)P*0IC+hH?i~?-u,hH)H?i)}=J(^*4HCH?i)}G}=H*}M}zJ?i.}GH?H@}=ig}D}Ec)(H(I?3H*j)}PH*}VJ+I*H+j(z5(33H6x52HFi1}GH6}M}zJ(i+}G}=Q+~4~zhH8}VJ*x52H(i.}Gi}S~<)}EI@H)P*4I?H)P*0IC+hH?i~?-u,hH)H?i)}=J(^*4HCH?i)}G}=H*}M}zH@}Ec)(H(I?3H*j)}PH*}VJ+I*H+j(z5(3423j(I-4.3j}RH.}YI6j(I,+hH*}MI-H*j)}PH*}VI*H-}zi+}GQ+~4}aij}RH-}YH6}X}VH1}VJ4H3}VJ0H0j)}P}Vx,hj)H-}YJ-j(H0xCH+}WI+H,H-}WH4}WI,3H*j(z5(33H?i+}GQ+~4}]iJ0H/H(Q+PJ/}V}VJ*j(z,hj}RH.}YI1+hH*}MI.H*j)}PH*}VI*H.}zi+}GQ+~4}]ij}RH.}YH1}X}VH0}VJ6H3}VJ-H-j)}P}Vx,hj)H.}YJ.j(H-xCH+}WI+H.H2}WH6}WI23H*j(z5(33HAH+_+}[)HAH,_+}c)HAH2_+}k)HAH2H/j}R}X}VH,H8j}R}X}V}W_+pHAH)^*HHAHAi~T(}=^*THAHAi}[)}=^*PHAHAi~D(}=^*LH(HAiH}=8~M)4/3H(Q+(J+x5.H(H)8~L)H(U(}95.H)Q+(H(Q+0H+}Wj}R}XJ+j0}YH(Q+8j8}Y}V}VH+}Vj}S}S~x/}VJ*x5.H)P*4I?H)P*0I@+hH?i~?-u,hH)H?i)}=J(^*4H@H?i)}G}=H*}M}zJ?i.}GH?iX}=ig}D}Ec)(H(I?3H*j)}PH*}VJ+I*H+j(z5(34.3H(Q+Xj}S}S}S~<}T+}VJ+H(H+H(Q+(}Vxi+}G}=Q+(}Vx5,4-3HSHR~yyIRH(Q+HH/}VJ*j(z,h+hH*}M}zJ?i+}GQ+~4}aiH+}Vj(z,hH?i.}GJ?~y(,~\\}eiJSHR~yvH?~y(,~<}eiJT~y~M)HR~yyHS~yvH?~y(,~L}eiJSHR~yvHT~y~M)HR~yyHS~yv~yxJSHSHR~y576543210((((((((~yx~yE(H,}WI,3H*j)}PH*}VJ*j(z5(33H(Q+PH/}VJ*j(z,hH0j)H1}Y}XI2+hH*}MJ4}zJ?i+}GQ+~4}]iH+}Vj(z,hH,H2H4j`}VJ,}[}zi*}Gi~t+}DH?i/}D}EY(}S}ShH,}YH?i.}GJ?~y(,~l}eiJSHR~yvH?~y(,~<}ei~y~M)HR~yyHS~yvJSHSHR~y576543210((((((((~yx~yE(}W}WI,3H*j)}PH*}VJ*j(z5(33H)Q+(H-H,j}R}X}W}VH+}VJ*x5(H)P*4I?H)P*0IB+hH?i~?-u,hH)H?i)}=J@^*4HBH?i)}G}=H*}M}zi.}GHD}Ec)(H@I?3H*j)}PH*}VJ+I*H+j(z5(33H(Q+`j}S}S}S}S}S}S}S}S}Rj~{)HCC}VJ+j(z,hi`i(HCCIFH(Q+PJ2H/}VI4H(Q+HJ5H/}VI9HCi1}Gi~4~z~<(}=IGH)P*4I?H)P*0IIH(Q+@I:H(Q+8I;+hH+}MI,H+j)}PH+}VI+*hj)HD~)}YJ*j)H,}zi.}GHD}EJ@i}S}s)}EJJi.}IJB~)}YJ-j)i-i+HBi/}DH@i/}DsJBCJEHF}E~)}YJ,j)}PH-j)}P}X}WH,}WH*j)i.i*HBCJBHF}E~)}YJ,j)}PH*j)}P}X}WH,}WJ,}W}XH-}XH0}Vj(z5(HAQ+@I<HEH@i`}DJ@}EIKH*H0}XJ=~y:HR~y5()*+,-.//.-,+*)(IRj)H@HB}EJ@~)J7}YI>H,j}QH7}\\}VH*}WI*+hH<H*}MJ7}[}zi)}Dm,hH7}zJEi+}GJBQ+~4}YiH:}VHBHG}=Q+(H;}V}WHBQ+~4~rhH.}V}WI,HBQ+~4}aiH9}Vj(z,hHEi.}GJH~y(,~\\}eiJSHR~yvHH~y(,~<}eiJT~y~M)HR~yyHS~yvHH~y(,~L}eiJSHR~yvHT~y~M)HR~yyHS~yv~yxJSHSHR~y576543210((((((((~yx~yE(H5}VH,}WI,3HBQ+~4}]iH4}Vj(z,}QH,H=H7j`}VJ,}[}zi*}Gi~t+}DHEi/}D}EY(}S}ShH,}YHEi.}GJB~y(,~l}eiJSHR~yvHB~y(,~<}ei~y~M)HR~yyHS~yvJSHSHR~y576543210((((((((~yx~yE(}WH2}V}W-H,3H/}Vj(z5*3H*j)}PH*}VJ*j(z5(3*hH<H>}Vx,hH-H=}Xj)HK~)}Y}WI,H@i+}GJBQ+~4}YiH:}VHBHG}=Q+(H;}V}WHBQ+~4~rhH.}V}WI*HBQ+~4}aiH9}Vj(z,hH@i.}GJE~y(,~\\}eiJSH,~y:HR~y5()*+,-.//.-,+*)(JR~yvHE~y(,~<}eiJT~y~M)HR~yyHS~yvHE~y(,~L}eiJSHR~yvHT~y~M)HR~yyHS~yv~yxJRHRHR~y576543210((((((((~yx~yE(H5}VH*}WI*3HBQ+~4}]iH4}Vj(z,}QH*H,H@i`}D~)J*}[}zi*}Gi~t+}DH@i.}D}EY(}S}ShH*}YH@i.}GJ@~y(,~l}eiJRH,~y:HR~y5()*+,-.//.-,+*)(JS~yvH@~y(,~<}ei~y~M)HS~yyHR~yvJRHRHR~y576543210((((((((~yx~yE(}WH2}V}W-H*3H/}Vj(z5*H)U(8m5)4*3H)U(85)3H?i~?-s5(H)H?i)}=J@^*4HIH?i)}G}=HJc)(H@I?3H+j(z5(33*hHAQ+@H1}[}zi)}Dm,hH(Q+8HDi+}GJ?HCi1}G}=Q+~4~zh}VH.H6}V}WH(Q+@H?Q+~4}Yi}V}WH/}VI-j(I,*hH?Q+~4}aiJ4H(Q+HH/}V}VJ*x,hj(I24)3j}RH1}YI5j(I2+hH*}MI+H*j)}PH*}VI*H+}zi+}GQ+~4}aij}RH+}YH5}X}VH4}VJ9H0}VJ.H.j)}P}Vx,hj)H+}YJ+j(H.xCH-}WI-H+H2}WH9}WI23H*j(z5(33H?Q+~4}]iJ4H(Q+PH/}V}VJ*j(z,hj}RH1}YI5+hH*}MI+H*j)}PH*}VI*H+}zi+}GQ+~4}]ij}RH+}YH5}X}VH4}VJ9H0}VJ.H.j)}P}Vx,hj)H+}YJ+j(H.xCH-}WI-H+H,}WH9}WI,3H*j(z5(33HAH,_+XHAH2_+PHAH-_+H4)3j(I-HAj(_+XHA~y4((((((((((((((((~y3+H3*}Qj(H-}NJ+j)})5(BH3H+}zi)o5(Bj(I*HDH-}M}zH-xCJ?ig}DJ@~)I+*hHDi+}GJBQ+~4}aiJ,j)H?~)}YJ.}Vj(z,}Ri~4}a~=(-HBQ+~4}]iJ,H.}Vx5)i~4}]~=(3H@i+}G}=Q+(H,}VI*3H*j}RH+}Yj}RH1}Y}X}VH-}WH3}V3I*HAH/H6j}R}X}VJ+_+hHAH*_+`HAHAi8}=^*}o)HAHAi5}=^*}k)HAHAi7}=^*}g)HAHAi6}=J?^*}c)HAHAi@}=^*}_)HAH(^*}[)HAH)^*}+H*H+}WI2H(Q+8I9H(Q+@HAHAi}[)}=^*}?HAHAih}>^*};HAH?^*}7HAHAiH}=^*}3HAHAi`}=^*}/H8}VJ.j(z,hHDi+}GJ?i~4}]~=(}=IGH?i~4}a~=(}=IHH)P*4I@+hH.}MJ*}zJIi+}GJ?Q+~4}YiH2}VJ-HAQ+`}VI+*hj)H*}YJ,HAQ+XHAQ+P}W}Vx5(*hHHQ+(J*H,}Vj(z,}Ri~4}a~=(-HGQ+(J*H,}Vx5)i~4}]~=(3H?}=Q+(H*}VH+}VI+4)3j(I+3HAQ+hH-}VJ*j(z,hHAP*}[)J?Q+8J:j}R}XH?Q+0H?Q+(}WJ;}VI<HAP*}c)U((JFi/}Di}S}Sh}>IJHFig}DJBi+}GJEi~4}]~=(}=IKHBi.}Gi~<}e~=(}=IBHEi~4}a~=(}=ILHEi~4~r~<(}=IMHEi~4}Y~=(}=INHEi~4~z~<(}=IEHAP*}_)Q+(j)HF~)}Y}VI=HFi`}D~)I6HAP*}o)IFHAP*}k)IOHAP*}g)IP+hj)H*}MJ-}YI4H*j)}PH*}VI**h*hH=j(z5(H,H-}zi+}GQ+~4~rhH<}V}WH4}WJ1HPY((}[}zi)}D5(H?Q+XHMQ+(}VH?Q+@HNQ+(}VHEHOU((i1}G}=Q+(H:}V}W}WI-H;H1j}R}XJ5}VI1H?Q+HJ7HFQ+(H5}VJ5HLQ+(}V}Vj(z,hHB~y(,HJSH1~y:HR~y5()*+,-.//.-,+*)(JR~yvHB~y(,(JT~y~M)HR~yyHS~yvHB~y(,8JSHR~yvHT~y~M)HR~yyHS~yv~yxJRHRHR~y576543210((((((((~yx~yE(H7}VH-}WI-3H?Q+PJ7HKQ+(H5}V}Vj(z,}QHJH1H6}[}zi*}Gi~t+}D}=Y((H6}YHB~y(,XJRH1~y:HR~y5()*+,-.//.-,+*)(JS~yvHB~y(,(~y~M)HS~yyHR~yvJRHRHR~y576543210((((((((~yx~yE(}WH7}VH-}W-H-3H5}Vj(z5)3H+H4}WI+3H*j(z5(33H.j)}PH.}VI.H)Q+(H+}VJ*j(z,hH)P*0IBH@I?+hH?i~?-u,hH)H?i)}=J@^*4HBH?i)}G}=H*}M}zi.}GHI}Ec)(H@I?3H*j)}PH*}VJ+I*H+j(z5(33H.j(z5(33H0~y:HR~y5()*+,-.//.-,+*)(ISH(Q+HH8}VJ.j(z,hHDi+}GJ?i~4}]~=(}=IHH?i~4}a~=(}=IIH)P*4I@+hH.}MJ*}zJGi.}GJ?~y(,~\\}eiJRHS~yvH?~y(,~<}eiJT~y~M)HS~yyHR~yvH?~y(,~L}eiJRHS~yvHT~y~M)HS~yyHR~yv~yxJRHRHR~y576543210((((((((~yx~yE(H2}VJ-HAQ+`}VI+*hj)H*}YJ,HAQ+XHAQ+P}W}Vx5(*hHIQ+(J*H,}Vj(z,}Ri~4}a~=(-HHQ+(J*H,}Vx5)i~4}]~=(3HGi+}G}=Q+(H*}VH+}VI+4)3j(I+3HAQ+hH-}VJ*j(z,hHAP*}[)J?Q+8J:j}R}XH?Q+0H?Q+(}WJ;}VI<HAP*}c)U((JFi/}Di}S}Sh}>IJHFig}DJBi+}GJEi~4}]~=(}=IKHBi.}Gi~<}e~=(}=IBHEi~4}a~=(}=ILHEi~4~r~<(}=IMHEi~4}Y~=(}=INHEi~4~z~<(}=IEHAP*}_)Q+(j)HF~)}Y}VI=HFi`}D~)I6HAP*}o)IFHAP*}k)IOHAP*}g)IP+hj)H*}MJ-}YI4H*j)}PH*}VI**h*hH=j(z5(H,H-}zi+}GQ+~4~rhH<}V}WH4}WJ1HPY((}[}zi)}D5(H?Q+XHMQ+(}VH?Q+@HNQ+(}VHEHOU((i1}G}=Q+(H:}V}W}WI-H;H1j}R}XJ5}VI1H?Q+HJ7HFQ+(H5}VJ5HLQ+(}V}Vj(z,hHB~y(,HJTH1~y:HR~y5()*+,-.//.-,+*)(JR~yvHB~y(,(JU~y~M)HR~yyHT~yvHB~y(,8JTHR~yvHU~y~M)HR~yyHT~yv~yxJRHRHR~y576543210((((((((~yx~yE(H7}VH-}WI-3H?Q+PJ7HKQ+(H5}V}Vj(z,}QHJH1H6}[}zi*}Gi~t+}D}=Y((H6}YHB~y(,XJRH1~y:HR~y5()*+,-.//.-,+*)(JT~yvHB~y(,(~y~M)HT~yyHR~yvJRHRHR~y576543210((((((((~yx~yE(}WH7}VH-}W-H-3H5}Vj(z5)3H+H4}WI+3H*j(z5(33H.j)}PH.}VI.H)Q+(H+}VJ*j(z,hH)P*0IBH@I?+hH?i~?-u,hH)H?i)}=J@^*4HBH?i)}G}=H*}M}zi.}GHG}Ec)(H@I?3H*j)}PH*}VJ+I*H+j(z5(33H.j(z5(33H(Q+PH8}VJ.j(z,hHDi+}GJ?i~4}]~=(}=IGH?i~4}a~=(}=IHH)P*4I@+hH.}MJ*}zJEi.}GJ?~y(,~l}eiJRHS~yvH?~y(,~<}ei~y~M)HS~yyHR~yvJRHRHR~y576543210((((((((~yx~yE(H0H*j`}VJ+}[}zi*}Gi~t+}DHEi/}D}EY(}S}ShH+}Y}WH2}VJ-HAQ+`}VI+*hj)H*}YJ,HAQ+XHAQ+P}W}Vx5(*hHHQ+(J*H,}Vj(z,}Ri~4}a~=(-HGQ+(J*H,}Vx5)i~4}]~=(3HEi+}G}=Q+(H*}VH+}VI+4)3j(I+3HAQ+hH-}VJ*j(z,hHAP*}[)J?Q+8J:j}R}XH?Q+0H?Q+(}WJ;}VI<HAP*}c)U((JFi/}Di}S}Sh}>IIHFig}DJDi+}GJBi~4}]~=(}=IJHDi.}Gi~<}e~=(}=IDHBi~4}a~=(}=IKHBi~4~r~<(}=ILHBi~4}Y~=(}=IMHBi~4~z~<(}=IBHAP*}_)Q+(j)HF~)}Y}VI=HFi`}D~)I6HAP*}o)IFHAP*}k)INHAP*}g)IO+hj)H*}MJ-}YI4H*j)}PH*}VI**h*hH=j(z5(H,H-}zi+}GQ+~4~rhH<}V}WH4}WJ1HOY((}[}zi)}D5(H?Q+XHLQ+(}VH?Q+@HMQ+(}VHBHNU((i1}G}=Q+(H:}V}W}WI-H;H1j}R}XJ5}VI1H?Q+HJ7HFQ+(H5}VJ5HKQ+(}V}Vj(z,hHD~y(,HJTH1~y:HR~y5()*+,-.//.-,+*)(JR~yvHD~y(,(JU~y~M)HR~yyHT~yvHD~y(,8JTHR~yvHU~y~M)HR~yyHT~yv~yxJRHRHR~y576543210((((((((~yx~yE(H7}VH-}WI-3H?Q+PJ7HJQ+(H5}V}Vj(z,}QHIH1H6}[}zi*}Gi~t+}D}=Y((H6}YHD~y(,XJRH1~y:HR~y5()*+,-.//.-,+*)(JT~yvHD~y(,(~y~M)HT~yyHR~yvJRHRHR~y576543210((((((((~yx~yE(}WH7}VH-}W-H-3H5}Vj(z5)3H+H4}WI+3H*j(z5(33H.j)}PH.}VI.H)Q+(H+}VJ*j(z,hH)P*0IDH@I?+hH?i~?-u,hH)H?i)}=J@^*4HDH?i)}G}=H*}M}zi.}GHE}Ec)(H@I?3H*j)}PH*}VJ+I*H+j(z5(33H.j(z5(33H8H9}VJ*j0}[H*j~t~{~{~{7j0HCCJ+}YHCCH3}VJ-j}S}S}S}S}S~\\gj}S}S~x/HCC}VJ,j0}[H,H+}YHCCI0i}Ki0HCCI@*hj~{)j}S}S}S}S}S}S}S}S}RHCCJ.H/H2}VJ/H*j~z~y~w~s~k~[~;~{}Q}VJ+j1}[H+j/}YHCC}VJ,H-H2}VJ+}WH*j~{~z~y~w~s~k~[~;~{(}VJ-j/}[H-j1}YHCCH/}VJ-}W}Vx,hH@i)}EICH@i)}>IB4)3HAi}T}W}_H^*xH+H.}VI/HAi~L(}=ICi(I?+hHAi~T(}=H?HC}=U((H/H@8PH?i)}=J?i,o5(3HAi}T}W}_H^*xH@i)}>IBH,H.}VI/HAi~L(}=ICi(I?+hHAi~T(}=H?HC}=U((H/HB8PH?i)}=J?i,o5(3HAi}T}W}_H^*xH@i)}EICH-H.}VI/HAi~L(}=IDi(I?+hHAi~T(}=H?HD}=U((H/HC8PH?i)}=J?i,o5(3H-H.j}R}XJ.}VI-H,H.}VI,H+H.}VI+3HAi~T(}=J?i(H+H@8PH?i(H0H3}VH2}VH@i)}G8PH?i(H,HB8PH?i(H-HC8PH(Q+hHAU(6ig}Di+}GQ+~4~rhj}R}X}VJ+x5+HQi1}GH+}MJ+}zJ(i+}G}=Q+~4~zhH*}VJ*x5+j)H+}YI-H+j/}VI2H(i.}Gi}S~<)}EIEH(i+}GQ+~4~rhI/H)P*4I?H)P*0IF+hH*}MI,H*j)}PH*}VI**h*hHAP*}_)Q+(HAP*}c)U((JC~)}[}zi)}D5(H/HAP*}[)J(Q+8J+j}R}X}VH(Q+0H(Q+(}WJ.}Vj)H,}YH-}Wj)H,j`}VH2}W}Y}W}WJ3HAP*}g)Y((}[}zi)}D5(H(Q+@HCig}DJDi+}GJ@Q+~4}Yi}VHAP*}k)U((i1}GH@}EQ+~4~zhH+}V}WH(Q+XH@Q+~4~rh}V}WI+H.H3j}R}XJ3}VI.H(Q+HJ0HAP*}o)Q+(H3}VJ3H@Q+~4}ai}V}Vj(z,hHDi.}GJB~y(,~\\}eiJSH.~y:HR~y5()*+,-.//.-,+*)(JR~yvHB~y(,~<}eiJT~y~M)HR~yyHS~yvHB~y(,~L}eiJSHR~yvHT~y~M)HR~yyHS~yv~yxJRHRHR~y576543210((((((((~yx~yE(H0}VH+}WI+3H(Q+PJ0H@Q+~4}]iH3}V}Vj(z,}QH+H.HCi`}D~)J+}[}zi*}Gi~t+}DHCi/}D}EY(}S}ShH+}YHDi.}GJ(~y(,~l}eiJRH.~y:HR~y5()*+,-.//.-,+*)(JS~yvH(~y(,~<}ei~y~M)HS~yyHR~yvJRHRHR~y576543210((((((((~yx~yE(}WH0}V}W-H+3H3}Vj(z5)3H?i~?-s5(H)H?i)}=J(^*4HFH?i)}G}=H,}zHE}Ec)(H(I?3H*j(z5(34+3H-j}RH*}Yj}RH,}Y}X}Vj(H+H+j)}P}VxC3I*HCi~L(}=I@i(I?H)i(H*j}S~z~{~{~{~{~{~{(}Vj(HDi~{)}DC8~X)HAi}T}W}_H^*}3HAi~\\(}=IC+hH?HC}=U((J(i-q,hH)H(H*j(H(H@}=U((C8~X)H?i)}=J?i,o5)4+33H(i-i}c}z~<(8}O(3H(H)8~L)3HAi}s)}=L(3~@-*-}Q.}RK(i8}>J1L(*h*h*}Q*}Q*h*h*h*h*h*h*h*hH(U(}/i)}>6/*+,)-.(23H(Q+XJ+j}S}S}S}S}S}S}S}S}R}VJ*j(z,hH(Q+0j(H*}P}VH+}Vj(z53H*}Nj)})53H(8~=+m533H(H)8T423H(i~V(}=H(U(}-i+q}=U((i+w51403H(H)8~N)H(H(U(}9J/i-}?}=J0](xJ*H0i~P(}=Y((}Wx50H*}zI2*hH(Q+XH(H/i+}G}=Q+(}VJ*j(z,hH(H*}MJ-}zJ3H/i)}F8~@)J+j(z5)3H(Q+0H(Q+(}Wj}R}X4/3H3i+}GJ(Q+~4}aiJ*j)H+}MJ,}YJ.}Vj(z,}Ri~4}a~=(-H(Q+~4}]iJ*H.}Vx5-i~4}]~=(3H,}zi+}G}=Q+(H*}V4-3H(H(Q+XJ*H(Q+0}Vxi+}G}=Q+(H*}Vx5/H(H)8O4/3H(H(Q+(j(zi+}G}=Q+(x5.H(H)8N4.3H(Q+Xj}S}S}S~<}T+}VJ*H(H*H(Q+(}Vxi+}G}=Q+(}Vx5,4-3H(Q+(J*x5,H(H)8~N)H(U(}95,H)H)P*(H(Q+0H*}Wj}R}XJ*j0}YH(Q+8j8}Y}VH*}Vj}S}S~x/}V}N}z}=^*(4,3j(3j}RH,}Yj}RH-}Y}X}Vj(H+H+j)}P}VxC3I*H0i~L(}=I3H)H)P*(H*j}S~z~{~{~{~{~{~{(}V}N}zi(H2i~{)}DC}=J/^*(H1i}T}W}_H^*4H1i4}=I2H*}N}zI4i(I(+hH(H2}=U((J0i-q,hH)H4i(H0H3}=U((CH/}=J/^*(H(i)}=J(i,o5)4+33H0i-i}c}z~<(8}O(3H(H)8~N)3H1i8}=L(3}M**}Q)}RH(Q+0J*H(Q+X}VJ)x,}Qj(-H)}M}zi+}GQ+~4~rh3I)H(U(}9m,hi(73H*j}R}XH)}Vj}S}S}S}S}S}S}S}S}R}VI)*h+hH)x5)H)}MI*H)j)}PH)}VI)H(H*}zi(8~@)j(z5(3i)I+3H+3~L*)1}Ri}RI/*hH(i~{)}DJ)i6n5(H(i1}>i~{)}Di)}=i(H)i0sCI0H(i*}Gi~x/}DJ)i~4}Z~>(}=I.H)i}g}Z~>(}=I)i}k}RI*+hH*i~L~c~<(}=P*(I1i5I+i~x~a~<(I,*h*h*h*h*h*hH0i)}>6--()*+,3i/I+i}{~b~<(I,4,3i4I+i~+~b~<(I,4+3i3I+i~7~b~<(I,4*3i8I+i~B~b~<(I,4)3H.P*(I+H)P*(I,3*hH+H1n,hH*i~H~c~<(}=P*(H,H18}})m5)3H-i)}=I-H*i0}=J*5)4*33i*I*H-i*}GI.H(i}S~z+}Di0}II)*h*h*hH06-(*)*)*3H(i~{)}DJ(m5(H(i0o5)H)I*4)3H)i)}DI*3H*H.}=I/3H/3}N),}R*h*}RH*m,hi*I,i(4)3i*H*i)}GJ-J+8~W+J,m5)i(I++hH+H,}=i}S~\\)H)H+}=W)(J.H.i}S~\\)wCc)(H-H+i*}=J+o5(3H*3I+H(H*^*0H(H,^*,H(H+^*(73i*8}+(3}S+**}R*}QK(i~l(}>J.L(H.i0}=i(i`~x3(H.~y4((((((((((((((((~y3+xH.~y4((((((((((((((((~y3+hH.H)i(ob(}=H.H*ig}Db(}<H.H*i~<(qb(};H.H-b(}>H.H,^*}7H.H+^*}3H.i@}=I-+hi~<(H/H/i~<(uCI+*h*h*h*h+hH+H/J)n5)H)i)}=I/H)i~x}h~>(}=U((J*m5(3H)ig}DI)H*i/}DJ,i)}>J+i.q5)j)H)~)}YI04*3H(H.i0}=i~d(~x2((H.i~l(}=L(73H+H,i,s}>J,i-w5)H-H,i+}G}=J,j)H)~)}YJ0H,Q+(}X_+(H.i0}=H*i0}D}=J)H)Q+(H0}X_+(H.H.Q+PH0j(H+i,nC}X_+PH.Q+hI13H.H1H0j(H*i8}DC}WJ1_+h4)33H,i-i~\\~j~<(8}O(35(H(H)H)H*}=8/3~X)).}RH(P*0I,*h*hH*m,hH(P*,I.H,I+4)3H,I+H*i)}GJ-H(P*(H,}>s,hH(H,H-i)i)8uH(P*0I+3H(P*,J.H+}=I/H-i)}>J0,hH/i(H0~x3(3H(H+H-}=J+^*0H/H0}=i(b((H+H,q5)3H*H+H,}>i)}IJ(H(H*sCJ*,hH,H.}=I(+hH(H)W)(c((H)i*}=I)H(i*}=I(H*i)}>J*5(3373H,H+H+i~X~P~<(8}T)(3P))}RK(i8}>J*L(H*H)^*4H(H*i4}=H*i8}=J(8/H(L(3~X5*4}R*}QK(i}c-}>J*L(H)P*}o)I-H(P*(I2H*H)P*}s)J0,}RH-I.H0I,+hH.W)(H+}E~=I+H.i*}=I.H,i)}>J,5(3H+i(v-i)3J+b(-H*H)Q+(J7d(3H*H)U(~.)b(2H*H)U(~/)b(1H*H)U(~,)b(0H*H)U(~-)b(/H*H)U(}RJ4b(.*h*h*h*h*hH+,hi*I1i(I.i(I+4)3H0i)}GI(i(I,H0i(p5)H(i~z~{~{~{/s5)i(I+*hH(m,hi*I1i(I.4)3i*I,H0I.i*H(8~W+J1m5*3H0m5(H(,hH1H-H(~x2((3+hH+H0w5+H1H+i)}G}=H-V)(J,c)(H+H/H,i~{~{+}DJ3i}S}S*n}=H3i}T}S*n}>J/mH,i(v}D}=I+H-i*}=I-H(i*}>J(5(3H+H0H+H0qCI+3H*H+^*<H*H1^*8H*H.^*4i)I(*h*hH)i@}=J,i}S~0~<(8Ji)}FH4}EJ3i)}D,hH)Q+}+I6H*i@}=J(H,8~s)H*i}s*}=J,H(i`~x2((H*H6}Md(}T+H*H6j(zb(}S+H*H*Q+}C_+~t*H*H*W)}Mc)}U+H*H*~y(+x~y3+~T*H*H*~y(+}3~y3+~d*H*i}_+}=J(i(i}W*~x3(H,H(i(8~t)H*iD}=H(i}W*~x2((H*i)^*@H)P*~()I/4)3i(I4H*i(^*@i(I-H)P*~()J/m5)3H/i~L(}?I-i(I,H/i}l~/~b4s5+H)P*}{)I+*hH-m,hi(I1i,I.4)3i,I,H/I1i,H-8~W+J.m5,3H/,hH.I,H/I(+hH*i}_+}=J5H+P*(8UH,H5i~L(~x2((H+i,}=I+H,i~L(}=I,H(i)}>J(5(33*hH3i)}Dm,hi(I+4)3H*i}_+}=i)H*iD}=H*P*}o*J(i}S*sJ,Ci(H(H,C8}V)i)H*P*}c+H*P*}_+J(CI+i(H*P*}g+H(CI43H)U(}Gi<}?J(P*}k~qhI,H(P*}g~qhI(i)i}S)8~W+J3m5,H*i(^*}g+H*H3^*}c+H*i}S)^*}_+H*H*i}_+}=J3^*}s*H3i~j}x~<(i~k}x~<(8/*hH+,hH3H+H48+4)3H*i}_+}=i~f}x~<(i~j}x~<(8/3H*i}_+}=J+i~l}x~<(i~m}x~<(8/H+H(H,8+H+i~l}x~<(i~m}x~<(8/H+i~j}x~<(i~k}x~<(8/H/,}RH.I,i)I(+hH(i)}Dm,hH*P*}s*i~l}x~<(i~m}x~<(8/3H,J(i~L(}=I,H(H*i}s*}=8~H+i(I(H-i~L(}>J-5(3H*P*}s*-H+3i~n}x~<(i~o}x~<(8/H*P*}s*i~n}x~<(i~o}x~<(8/H*P*}c+I(*}RH*P*}_+J4i}S}S}S}S}Ko,hH*P*}g+4)3*hH(P*(5(H(P*0m5(H(P*,i)8~X+3H(i,8~X+i)I(i(I4i(3I-H1H.i,i~L(8q3H)P*}W)I,H)P*}[)I.H)P*}c)I1H)P*}g)I/H*H)i}k)}=^*}s*H*H*i4}=^*}w*H*H-^*}s+H*H(^*}o+H*H/^*}k+H*H1^*}g+H*H.^*}c+H*H,^*}_+H)Q+0I6H*H)Q+8j(H7}zJ)C_+PH*H6j(H)C_+HH*iH}=I)i(I++hH2H)H+}=Q+(J6}z8~C+H2H6jH}[}z8~C+H+i0}=J+i8o5(3i(I,i.I++hH*i-}=H+}=U((H,i)}G}EI,H+i)}>J+i}Ro5(3H2H,8~C+H2P*0H*P*<I,H*H-^*XH*H/^*TH*H.^*PH*H,i)}G^*LH*H0i)}G^*Hi<}=I,i0I++hH2H*i@}=H+}=P*(H,}=J,8~C+H+i,}=J+iDo5(3i(I++hH2H*i}s*}=H+}=P*(J)P*,H)P*08~B+H+i,}=J+i0o5(3i(I++hH2H*i}_+}=H+}=J)P*(H)i,}=P*(8~A+H+i0}=J+i@o5(3H2i~9}x~<(H,i)}D8~A+H4H(i)i)8qH*P*4H*P*8i*i*8qH*i}c-}=L(73H,8}+(3H+H0i~d}|~<(8}O(3H,8}+(3i)8}+(3~))**}R)}QK(i8}>J,L(*hi)i}S}S)8~W+J-,hH)Q+~T/I.H,i(^*0H,H-^*,H,i}S}S)^*(H,i(8~C+H,H,^*4H*H)H,i4}=i~h~P~<(H+9+(H,P*0J*i+u5)H,P*,H)Q+~T/H.}Pf((H(H,Q*(_*(H(H,P*0^*0H,i8}=L(73i)8}+(3i(i,H*i}S~Q~<(8}T)(3}})),}Ri}S}S,I.i}S0I+*h*h*hH*m,hi}S}S}S0I,4)3i}S}S}S0H)P*(J,H,i(pCI,H*i)o5)3i}S0I-4)3i}S0H)P*,J-H-i(pCI-H*i+q5(i}S0H)P*0J+H+i(pCI+H*i+n5(i}S}S,H)P*4J)H)i(pCI.3H(H.^*4H(H+^*0H(H-^*,H(H,^*(3}l3*=}R)}QK(iH}>J/L(*hH(P*(U((m,hH(P*0J5m5)H(P*,I7H)i~T0}=I?H)i~X1}=I8H)i~L1}=I9+hH7J-i}S}S,H5H5i}S}S,wCJ:}=I7*h*h*}RH)U(~d1i)n,hH:I,i(4)3H9H-H78/*hH)U(~d1J-,hH)P*~T1I,H)P*~P1I24)3H)P*~T1J,i*q5+H)P*~P1J2U()I(*h*h*hH2U((J0,hH0i~{)n,hi)i*H(i*}=i~y)}DCI-4,3H(5)i*I-4+3H(5)i)I-4*3i)I-H0i~z)o5)H(i~{)o5)3i+I-3H)H-b(~d13H)j)_*~P1H)P*~L1I;H)i(^*~L1*h*h*h*h*hH-i*}>6+))*(3H)P*~X1H)P*~\\1i)i)8qH)H,^*~`1H)H2^*~\\1H)H;^*~X1H)U(~d1I1H2I-4+3i(I1*hH,i}Q}DJ(i~z~{~{~{/s5(H,i)}II0*hH(m,hi(I<i*I34)3i*I1i*H(J.8~W+J3m5)i3i4H-i*nCI.i(I-H0I(+hH-H3}=H-H2}=W((H.9.(c)(H-i*}=I-H(i)}>J(5(3H0J<H3H0i)}G}=i*}>W)(i}S~t+}Di}S~,+n}>I03H,H0i)}GJ(w,hH9H(H2}=H,H2}=8/H/i(^*DH/j}S}S}S}S8_*<H0i)}DH0i)}I}=J.,hH/i<}=i(H.i)i)8u3H(H3}=I=i(I6H3I.+h*h*h*h*hH6i)}D,hH@I,4)3H.H=n5)H.W)(I,H.i*}=I.3*}R*hH,i}S~l+}Di}S~,+n,hi~y~{+I-i(I1*hH,i~{~{+}Di~{~3+s5(H.H=n5(H.i*}=I(H.W)(J0i}Sh}>i~{~{+}Di}S~t+q,hH(I.H0I@i)I14)3H0i~{/}DH,i~{/}Di2}G}Ei}S}S,}=I-H(I.3H/P*DI(4)3H/P*DI(H,i~{~{+}DJ-i}S)q,hi)I1i(I6i)4*3i(I1i(I6i*H,i~{~{+}Di}S8q5)B3H1I6i(I1i+i,H-i}S}S,qC3J0H/P*<H(J,}>s,}RH/i<}=H,H0i)i)8uH/P*D-H,3H/P*@}=I,H15)H-ig}Di}S}R}EI1H-i.}II4H-i}S8q,hH,H1b()H,H4i~<)}Eb((4+3H-i4}II>H4ig}Di}S}R}EI4H-i~{~{+u,hH,H1b(*H,H4b()H,H>i~\\)}Eb((4+3H,H1b(+H,H4b(*H,H>ig}Di}S}R}Eb()H,H-i:}Ii}C}Eb((4*3H/H/P*D^*8H/H/Q*<_+0H<H3i*i*8qH3I.4.3H,H-b((3H/H(H0}=^*D4(3(3H(H,H,i}c~J~<(8}T)(3H18}+(3H/i0}=H2H,8~=*3H)P*~X1H)P*~\\1i)i)8qH8H/P*8^*0H8H/Q+0_*(H)P*~`1I,H)P*~\\1I-H)U(~d1I1H;H2i)i)8q3i(I(j)IA*h*hH1i)}>6,+((),3j*IAi)I(4*3i)3I(j)IA3H)H?H-H,H(HAH*H+8~X*3H5H:}>J55(34)3H(P*0J-m5(H)i~T0}=I,H(P*,I(+hH)H*H+8~W*H)H,H(i}S}S,H-H-i}S}S,wCJ.i)j)H*H+8~X*H(H.}=I(H-H.}>J-5(33H/iH}=L(3~D.)3}RK(i~L(}>J*L(H(P*pI-H(P*8H(P*0H(P*hI.H(P*(H(P*`I/H(P*TI,H(P*XI+H)P*(i~k}x~<(i~l}x~<(8/H*i)b(LH*H)^*HH*iH}=J)i}o~g~<(i,H(P*@H(P*D8~b+H)i}s~g~<(i/H(P*HH(P*L8~b+H+,hH)i}z~g~<(i.H+H(P*\\8~a+3H,,hH(P*PH*P*HI+H*U(Li)o,hH+P*(i~l}x~<(i~m}x~<(8/3H*i*b(LH+P*(i~)~g~<(i28+H+P*(i~m}x~<(i~n}x~<(8/H+P*(J0i~j}x~<(i~k}x~<(8/i0}=I)H,i4}?I,i)I1+hH1m,hH0i~l}x~<(i~m}x~<(8/3H+P*(H)i,}>P*(H)P*(8+H)i4}=I)i(I1H,i4}>J,5(3H0i~n}x~<(i~o}x~<(8/3H/,hH*iH}=i~3~g~<(i-H/H(P*d8~a+3,hH(P*,I+H*P*HI)H*U(Li)o,hH)P*(i~l}x~<(i~m}x~<(8/3H*i*b(LH)P*(i~8~g~<(i,8+H)P*(i~m}x~<(i~n}x~<(8/H*i@}=H*iP}=H+8}y)H)P*(H*P*@J)H)H*P*D}=8/3H.,hH*iH}=i~<~g~<(i.H.H(P*l8~a+3,hH(P*4I+H*P*HI)H*U(Li)o,hH)P*(i~l}x~<(i~m}x~<(8/3H*i*b(LH)P*(i~x~c~<(i,8+H)P*(i~m}x~<(i~n}x~<(8/H*i8}=H*iP}=H+8}y)H)P*(H*P*8J)H)H*P*<}=8/3,hH(P*<I+H*P*HI)H*U(Li)o,hH)P*(i~l}x~<(i~m}x~<(8/3H*i*b(LH)P*(i~B~g~<(i.8+H)P*(i~m}x~<(i~n}x~<(8/H*i0}=H*iP}=H+8}y)H)P*(H*P*0J)H)H*P*4}=8/3H-,hH*iH}=i~H~g~<(i-H-H(P*t8~a+3H*U(L,hH*P*HP*(i}t~x~=(i}u~x~=(8/3H*i~L(}=L(3}R),}RK(i8}>J*L(*hH)U(}:J+i*n,hH*i,}=H)P*(J)8~J+i}s}\\~>(H*P*4^*(i}o}\\~>(P*(I,i}k}\\~>(P*(i}k}\\~>(H*Q*,_*(H,i)i)8qH)8}F4)3H(H)i~c(~x2((3H(H+b(}:H*i8}=L(3~A))*}RK(i~\\(}>J*L(H*H)8Ui)i}S)8~W+J),hH*i(^*}+H*H)^*|H*i}S)^*xH*H*i~L(}=^*}/H*H*i~X(}=8~H+H*P*|I)*hH*P*xJ+i}S}S}S}S}Ko,hH(H*P*}+^*0H(H)^*,H(H+^*(4)3H(i(^*0H(j}S}S}S}S8_*(*hH)P*(5(H)P*0m5(H)P*,i)8~X+3H)i,8~X+3H*i~\\(}=L(73i)8}+(3~b)),}Qi~L}]~>(j(_+(i~,}]~>(H(~y(+(~y3+(i~<}]~>(H(P*}3^*(i~@}]~>(H(W)}7c)(i~E}]~>(H(W)}9c((i}s}]~>(H(Q+PJ)H(Q+HJ*}X_+(i}{}]~>(H)H*}VJ*H(Q+XJ+}W_+(i~D}]~>(H(Q+hJ,j8}[H,jP}[}Wd((i}k}]~>(H+H(Q+@H)H*}X}W}W_+(i~B}]~>(H(Q+`J)jX}[}zi}S~z+}DH)}zi~{)}D}Ec)(i~H}]~>(i(^*(i~d}]~>(H(Q+}+_+(i~T}]~>(H(~y(+p~y3+(3`))}R+hH(x,hH)73H)i~x}h~>(}=H(}Md((H(j)}PH(}VI(H)i)}=J)i}WHo5(3i}WH3}-)*}RK(i8}>J*L(H*i,}=i)i~x}h~>(H)i}WHsJ+Ci(H)H+C8}V)H*P*0I)H(i(H*P*4H*P*,J+C^*,H(i)H)H+C^*(H*i8}=L(3}l,*6}R*}QK(i~L(}>J)L(i~x}i~>(U((J*i/u,hH*i<}?U(}o~qhI+3H)iM}=J*i(^((H*i(b(,H)i(b(LH)i(^*HH)H+b(DH)i(c)BH)H)Q*H_+8H)H)W)Pc)@i~8}i~>(I,+hj)H8}Yj(H,U((i)nCH7}WI7H,i)}=I,H8j)}OJ8j~<(z5(3*h*hH+i~{)}Di)n5(H7x5(i)i~n}z~<(iN8~5+I*H(i0b(<H(H*^*(4)3H)H7_+0H)i}S*c)\\H)i~D(}=I/H)i\\}=I1i(I,i}VGI*i~y}i~>(I.*h*h*h+hH*,hH,H1}=U((I2i(I+H/i~l}z~<(W)(c),H/i~h}z~<(P*(^*(H*H*i/H*i/qJ3CJ,}>H,H.}=*h+hH*H+H/}=U((J-u5-H)i0}=H2i)}DJ6H-H-H.}=U((8~2+J-m,hH+i)}=J+i.n5*4)33H(i0b(<H(H-^*(4.3H35,H)i0}=H6H.U(.8~1+J*5*i)I,H0I+I.I*i)I0H+m5)33H(H)Q+@_+8H(H)~y(+0~y3+(4+3H(i0b(<H(H*^*(4*3H-H,i}W~i~<(8}O(3i.H,i~p~h~<(8}O(3H)i~L(}=L(3~;*))}RK(i~\\)}>J+L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+i0}=H(8~M+H+i~t(}=J(i(H+P*0H+P*4i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~m)H+i8}=J)H(8~I+H+U(}JJ(i*o,hH)8~K+i}j}]~>(H(b((i~l}\\~>(H+Q+x_+(i~\\}\\~>(H+~y(+h~y3+(i~L}\\~>(H+~y(+X~y3+(i~<}\\~>(H+~y(+H~y3+(i~,}\\~>(H+~y(+8~y3+(i}[}]~>(H+Q+};_+(i~t}\\~>(H+~y(+}+~y3+(i}i}]~>(H+U(}Ib((i}g}]~>(H+W)}Gc)(i}c}]~>(H+P*}C^*(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H+i~\\)}=L(H(i*o73i~`~h~<(8}M(3~/))*}RK(i~<+}>J.L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H.i0}=J/H(H)H*H+H,i(o8~@+H.i~<*}=J(H/8}~+H.i~T)}=J)H(H-i(o8}i+H.i~l(}=J*H)8~I+H.U(~S)J(i*o,hH*8~K+3H.i}{+}=8}CH.i~0+}=8}Ci}{}\\~>(i}{}\\~>(P*(i)}=^*(H.i~<+}=L(H(i*o73i~`~h~<(8}M(3~/+*+}R*}QK(i~\\)}>J*L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H*i~d(}=J,*}RH)i~</qH(i~;/u}Dm,hH*i*b(}:i}S~0~<(4)3H*i~P)}=H(8~B)H*i~V)}=H)8~B)i(I(+hH(H*}=j}S~z}V}S}S}S~<~{(_+(H(i0}=J(iXo5(3H*i~Q)}=I(H*i~W)}=I)i0I++hH*H+}=H(Y((H)Y((j`}Y}W_+(H(i)}=I(H)i)}=I)H+i0}=J+iXo5(3H*H*Q+P_+}k)H*H*~y(+(~y3+}KH*j}S}S}S}S}S}Sh_+}CH*j~{~{+_+};H*i(b(~D)H*H*Q+@J-_+}s)H*i}S*c)~F)H*j}S}S}S}S8_+~<)H*j(_+~4)H*~y4((((((((((((((((~y3+}{)H*H-H*Q+HJ.}W_+}c)H*H.H*Q+8}W_+}[)H*H*i~d(}=8}h+i}S~0~<(H*H*U(}:i*nC3i~d(~x2((H,8~K+i}{}\\~>(i}{}\\~>(P*(i)}=^*(H*i~\\)}=L(73i~`~h~<(8}M(3~O*)*}RK(i~\\)}>J,L(H+i/u,hH+i<}?U(}o~qhI-3i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H,i0}=H(8~M+H,i~t(}=J(H-H,P*0H,P*4i)i}S}W4H)i+}Gi~t~{~{/}D}IH)i+wCH*i(o8~m)H,i8}=J)H(8~I+H,U(}JJ(i*o,hH)8~K+i}j}]~>(H(b((i~l}\\~>(H,Q+x_+(i~\\}\\~>(H,~y(+h~y3+(i~L}\\~>(H,~y(+X~y3+(i~<}\\~>(H,~y(+H~y3+(i~,}\\~>(H,~y(+8~y3+(i}[}]~>(H,Q+};_+(i~t}\\~>(H,~y(+}+~y3+(i}i}]~>(H,U(}Ib((i}g}]~>(H,W)}Gc)(i}c}]~>(H,P*}C^*(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H,i~\\)}=L(H(i*o73i~`~h~<(8}M(3}{*))}RK(i~l*}>J.L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H.i0}=H(H)H*H+H,i(o8~@+H.i~l(}=8~N+*hH.U(}W)i0n,hH.i*b(~k*H.H.P*}C^*}[*4)3H.i}[*}=J(H.i0}=i`~x2((H.H.Q+h_+~<*H.H.Q+}3_+~\\*H.H.P*};^*~d*H.H.Q+}C_+~D*H.H.~y(+}K~y3+~L*H.i}[)}=J)H(8}~+H(H)H-i(o8}i+H.i~l)}=8}CH.i~x)}=8}C3H.i}[)}=J)H.i}[*}=8~I+H.U(~k)J(i*o,hH)8~K+3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H.i~l*}=L(H(i*o73i~`~h~<(8}M(3}_0+8}R3}Q*}NK(i}c)}>J*L(H*H)^*8H*H(^*4H*H)^*0H*H*i0}=J(8yi(I)*hi}{}\\~>(P*(m,hH*P*,I4H*P*(I0i}{}\\~>(i}R^*(i}i}]~>(U((I1H(i~,}\\~>(i~d(~x2((i)I.i}{}\\~>(i}Ri}g}]~>(W)(i}_}]~>(U((i)nCJ2,}RH0H4i*}Gi}C}D}=I7H*i@}=I8H0I(+hH(H7o,hH2i)}>I2H(P*,I3H(P*(I,j(I:i4I)+hH(H)}=]*(H:jH}Y}WI:H)i,}>J)i,o5(3H*H:_+}S)H*i.H,i7}Ii/}DJ/H/i.wCJ+b(}])H*H3c)}[)H*H,i>}Ii~{)}D~)H3i8}I~)j`}Y}WJ@_+}CH*i)H,i:}Ii7}D}Gi~{)}D~)jPj8H1i)}DC}YJA_+}Ki}S~\\)H,i~{~{)}DJ,H,i}S~\\)wCI)*hH*U(}7,hH*i0}=H)H*i~l(}=8~:+4)3H*U(}AJ5i)}FI6*hH,i}SHw,hH*i0}=H6i)}DH)8}q+4)3H*H*Q+0J;j)H)~)J<}YJ=j)H)i.}I~)J:}Y}WJ>}XH;j}QH<}\\J<}VH5i)}DJ-C_+0H*H*Q+8J;H<}VH;H>}XH-C_+8H*H=j(i-i.H*Q+XJ;H*Q+PJ<}VJBH*Q+`J?}WH:}[j*}Yj,}VH;H<}XH:}[j)}Yj*}V}WJCH*Q+HJDH;HB}X}WH?}WH:}[j)}V}WJ:}zH:j.}-CHCj.yCJ-i-nCH?H>j}R}XJ:}V}W_+`H*H-i-}GJ-~y(,~,~ihH=~y:JE~yvH<~y:H;~yF)H:~y:JF~yv~yx~y3+PH*H*~y(+@HD~yF)HF~yvH-~y(,}s~ihHE~yv~yxJE~y}.+H)H*HE~y}.+@(3H/i-u,hH+H/i+s}>J+i-w5.H8H+i+}G}=J-j)H)i.}IJ+i/}DH)i`}D}EJ9H9H+ig}DJ+H+H)ig}DoCH,i~{}r)sCH+H)i}S~\\)}Di}S~<)nC~)}YJ:H-Q+(}X_+(H*i0}=i0i(H5i)}DC}=J)H)Q+(H:}X_+(H*H*Q+PH:j(H/i,nC}X_+P3H*H3c)}?H*HA_+pH*H@_+hH*H6i)}Db(}AH*H*P*};J)H)i(o}>^*};3H(i8}=I(H1i)}FI1H*i0}=i~,}\\~>(8}j+H.}=I.H25)33i}{}\\~>(P*(i)}=-i(3^*(H4,hH0i,8~X+3H*i}c)}=L(H.73i~`~h~<(8}M(3H+i-i~\\~j~<(8}O(3~r)),}RK(ih}=J)L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H)i0}=H(8~M+H)H)Q+0_*<i}_}]~>(U((J(,hH)H(i<}?Q*}s~qh_*PH)i*^*dH)i*^*\\H)H)iP}=^*`H)H)i<}=^*XH)iD}=J*i}}}d~<(H)iX}=J+8}(H+iAH*8~F)J*8~J+i}s}\\~>(H)P*`^*(i}o}\\~>(P*(I+i}k}\\~>(P*(i}k}\\~>(H)Q*X_*(H+i)i)8qH*8}F3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H)ih}>L(H(m73i~`~h~<(8}M(3S(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}Ri}g}]~>(W)(i}_}]~>(U((i)nC3}s+)0}R*hH(H)8~Y+J-5(i(I-i0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ+i}S}S}S}3s5(H+}:J*iCo,hH+i}RiBH*}>}GJ*i}R}F}=H*}DJ+i}Bs5)3i}c~2~>(*}R*hi}[~2~>(P*(J.m5(H+i8}=J,i}c~2~>(P*(J/}=J*H,q5*g(H*i}S}S}Os5(H.i8}IJ,o5(H*i~{~{+}=J*i8}IH,}>h(i}Rn5(H*i}S}S}O}DJ-H/}>i}C}DJ*,}RH*H.H/}=J0}=I1*}RH0i4}>P*(J*P*(J+i)}D,hH*I,H0i8}>4)3H*i0}=P*(H*i4}=P*(H+8~\\+H*P*,I,H*3J+H1H+}>8~Z+H+H,^*,H+H0}>}=-i(3H/}=4)3H+i~l~{}Ns5)H+i}b}S,}=J*i8}Ih(J+i}Rn5)H+i8}GJ.m,h(3H.H*i}S}S}O}DJ-8~Z+3^*(i}_~2~>(H-^*(i}[~2~>(H.^*(H(H)8~Y+I-3H-3~1))+}RH)i7u,}RH(i0}>-H(i,}>P*(3J(P*(J)i}Q}DI*H(H)i}C}D}=J+P*(J)i)}Dm,hH+i0}=P*(H+i4}=P*(H)8~\\+H+H)i}C}D}=I+H)H*}=I*3*h*hH(P*,J)m5(H)P*(J,i)}D5(H)i0}=P*(H)i4}=P*(H,8~\\+H*H,}=I*4)3H(I)3H)H*^*(H)H*8~[+H+H)^*,3~v*).}R*hi0H(H(i0uCJ+H)}=J*H+q5(H*i}Cs5(H*i7}=i}C}DJ*iBH*}:J*}>}KJ+iG}DH+igs}=J-i-}IH*}>J*iC}=J+iGs5(H+i*}GP*}g~Rji}RH-}G}D};J,iHw,hi(I,i}g~S~>(P*(i}RH*iD}=}G}D};J+iGs5)H+i*}GP*}g~Rj};I,3H+i/}GH,i*}G}=J.P*}g~2jJ*P*(I-H.H*P*0J.^*}g~2jH*i0}=I/*hH.,hH.i(^*44)3H+i*}GJ.H.P*}g~Rji}QH,}J}DJ,^*}g~RjH,5(i}g~S~>(i}g~S~>(P*(i}QH+}J}D^*(3H(H/}=i)}>i(H(}>}DJ,H)H*}>}=i7}=i}C}DJ)H-o,hH*H-i}C}D}=H)H*}=J+^*,H+H*^*,H+H-H)}>J-^*(H+H-8~[+3H*H)i)}E^*(H(i8q5(H,i,}>H*^*(3H,3s)*}RH(I*H)iHw,}RH(i(^*,H(H)i8}>J*^*(H(H*i}C}D}=J+H(^*,H+i;^*(H(H*8~[+H(H)}=-H*3H(}>3}P)+}RiCH)}:J*}>J+i/}GH)iBH*}>}KiG}DJ*i*}G}EJ,P*}g~2jI)H,H(^*}g~2jH(i(^*4H(H)^*0H),hH)H(^*43i}g~S~>(i}g~S~>(P*(i)H+}G}E^*(H+i*}GJ(H(P*}g~Rji)H*}G}E^*}g~Rj3}Q))}RH(,hH(H)^*43H),hH)H(^*073iCH*}:J+}>J)i/}GH*iBH+}>}KiG}DJ*i*}G}EH(^*}g~2j*hH(5(H)i*}GJ(H(P*}g~Rji}QH*}J}DJ(^*}g~RjH(5(i}g~S~>(i}g~S~>(P*(i}QH)}J}D^*(33~u*)+}RK(iH}>J*L(*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i}S~\\)H(H(i}S~\\)wCI+*hH(i~{~[)u,hi~,}\\~>(H+8~T)i~{)}Di.o5)4+3i~,}\\~>(8~Y)j(z5*i(I(i}_}]~>(U((m5(i~,}\\~>(8~8+i~{)}Di+o5+3H*i0}=i~,}\\~>(H+8}m*H),hi(I(H)i:u,hH)i<}?U(}[~=iI(3H*i<}=J)i)H*i0}=H*P*8J+i0sJ,Ci(H+H,C8}V)H)H(i)H*P*@H*P*<J(Ci(H*P*DH(C8~{)H*P*@I)*hH*P*DJ(i}WHs5(H(m5(i~x}h~>(H)H(~x2((3H*P*<H)i)i)8q4+3i~x}h~>(H*Q+0_*(H*P*8J(i(H(i0uCI(4*3i~`~h~<(8}M(3i(I(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H*iH}=L(H(3}c0+1}R-}N)}QK(i~L)}>J,L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H,i<}=H)H*8~?+i~,}\\~>(~y(+(I5i~<}\\~>(~y(+(I6i~L}\\~>(~y(+(I7i~\\}\\~>(~y(+(I8i~l}\\~>(~y(+(I9i}c}]~>(Q+(I:H,P*@I1H,P*DI.H,i}S}]~>(~y(+(~y3+}CH,H:_+}S)H,H9~y3+}3H,H8~y3+xH,H7~y3+hH,H6~y3+XH,H5~y3+HH,i(^*}g)H,j}S}S}S}S8_*}_)*}RH.m,hi)4)3H.i)}GI3i)I0+hH1W)(I4*h*hH-,hH-H,P*}_)n,hH,i}_)}=H-i)i)i)8uH,P*}c)I0H,P*}g)I-3H-H0}=iHb((H,H-i)}=J-^*}g)H,U(}Y)5*i)I.H,i~z}f~g~X+H,P*}S)i)}IJ/H/i~z}f~g~X+wCi)}=^*}k)i}s~6~<(I/4)3H,U(}Y)I-H,i~z}f~g~X+H,P*}S)i)}IJ.H.i~z}f~g~X+wCi)}=^*}k)i}t~6~<(i}s~6~<(H-i)}DJ-CI/i+i)H-CI.i(I-3H,H.^*}s)H,H/^*}o)H,i*^*~8)H,i)^*~0)H,H,i}o)}=^*~4)H,H,i}k)}=^*~,)H,i}w)}=i}~}x~<(H,i~,)}=8})H,P*}w)H,P*}{)I/*h*hH,P*~()J.H,P*}_)H-}>s,hH,i}_)}=H-H.i)i)8uH,P*}g)I-4)3H.m5)3H,P*}c)I0H.m5(H-H0}=H/H.~x2((3H,H-H.}=J-^*}g)H/i)i)8q3H,i}w)}=J2H,iH}=H48}m*H,i~,)}=i)H2H,P*~()J.i0sJ/Ci(H.H/C8}V)H,P*~0)I/*h*hi(H,P*~4)H,P*~,)J2CJ.H,P*}_)H-}>s,hH,i}_)}=H-H.i)i)8uH,P*}g)I-4)3H.m5)3H,P*}c)I0H.m5(H-H0}=i)H/H2CH.~x2((3H1i*}=I1H,H-H.}=J-^*}g)H,i~,)}=H,iH}=H48}p+H3i*}>J35(3H,P*@I1H,P*}_)I0H,P*}c)3I.H,P*<H1i*i*8qi(I1i}{}\\~>(i}{}\\~>(P*(i)}=^*(*hH+,hH,i0}=H+i:u,}RH+i<}?U(}[~=i-i(3H.H-8~{)H0H.i)i)8q4)3H,H-^*8H,H.^*4H,H0^*03H*,hH)i*8~X+3H,H,i0}=8{H(H,Q+(_*(H,i~L)}=L(73i~`~h~<(8}M(3Q))}RK(i8}>J+L(H+H(H)H*8~^+H+P*(H+P*,H+i8}=L(3b(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(i~,}\\~>(8~K+i}{}\\~>(i}{}\\~>(P*(i)}=^*(3}?))}RH(P*(I-H(U(,i)o,hH-P*(i~l}x~<(i~m}x~<(8/3H(i*b(,H-P*(H)H*8+H-P*(i~m}x~<(i~n}x~<(8/H+,hH-P*(H+H,8+73H-P*(i~f}x~<(i~j}x~<(8/3}())}RH(P*(I-H(U(,i)o,hH-P*(i~l}x~<(i~m}x~<(8/3H(i*b(,H-P*(H)H*8+H-P*(i~m}x~<(i~n}x~<(8/H-P*(H+H,8+3}O)*}RK(iX}>J,L(H(P*(I-H(U(,i)o,hH-P*(i~l}x~<(i~m}x~<(8/3H(i*b(,H-P*(H)H*8+H-P*(i~m}x~<(i~n}x~<(8/H,H,i0}=H+8}y)H-P*(H,P*(J(H(H,P*,}=8/H,iX}=L(3}B))}RH(P*(I,H(U(,i)o,hH,P*(i~l}x~<(i~m}x~<(8/3H(i*b(,H,P*(H)H*8+H,P*(i~m}x~<(i~n}x~<(8/H,P*(i~b}x~<(i~]}x~<(H+i)}DJ(CJ)H)i,i-H(C}=8/3~()))}RK(i~l*}>J-L(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}{}\\~>(i}R^*(H-H(H)H*H+H,i(o8~@+H-i~h(}=J(i(i}W*~x3(H-H(i(8~t)i)H(H-P*~h*J(i}S*sJ)CI**hi(H(H)CJ(i}WHs5(H(m5(i~x}h~>(H*H(~x2((3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H-i~l*}=L(H(3}[,)3}RK(i~L(}>J,L(H,H*^*`H,H)^*\\H,H*^*XH,i0}=H,iX}=8{H,P*4I3H,P*0I4i(I*H+i,u,hH+i+}GJ*P*~0~IhI)H*P*~,~IhI*3H,j}S}S}S}S8_*<H,i(^*DH,H)i(H*CJ.^*TH,H*i)H*CJ5^*PH,H3^*LH,H4^*HH,i[}=I6+h*hH,iX}=H,iH}=8~8*H,P*Xm5(H,P*lH.o5)H,P*pI/H,P*tI0H,P*hH5H.8}})5)i(I1H0I-H/I)i(I++hH+i)}D5**}RH-m,hi(I-i)I1i)I+i(I*H)4)3i(I**h+hH)H*}=U((J+iIq5)*h*hH+i~W(}>6++)+(3H+iJn5*H+iTn5*3i)I+H-H*i)}=J*o5(3i)I1H-I*H)4)3i(I+H-H*i)}=J2}>J0I-H)H2}=J/3H5H.H)H*8~.*I*I)H*i~{)}Di,n5(H,H*b(XH,H*i8}Iig}Db(ZH,H*i0}Iig}Db(YH,i<}=H,iX}=H68/H0I-H/I)H1I+4(3(33H3,hH4i)8~X+3H,H,i<}=8{H(H,Q+(_*(H,i~L(}=L(3Q))}RK(i8}>J+L(H+H(H)H*8~f+H+P*(H+P*,H+i8}=L(3B(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}k}]~>(3t))}RK(i8}>J)L(i}{}\\~>(P*(,hi~`~h~<(8}M(3H)H(8}S*i~x}h~>(H)Q+(_*(H)P*0I(H)i8}=L(H(i(H(i0uC3}z-*-}R,}QK(i~l+}>J)L(*h*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H(i0q5)H)i(^*}CH)i(b(}GH)i(^(}HH)i(b(}L4*3i~`~h~<(8}M(3H)i(^*}CH)i(b(}GH)i(^(}HH)i(b(}L*}Q*h*h*hH(i<}?U(}o~qhJ+i)}>6/*****)(,3H)i}S)}=i}S~u~=(i`~x2((j}S}U*I/j~>}W)4*3H)i}S)}=i~D~t~=(i`~x2((j}S}S}S}S}S}S}S}S8I/j}S}S}S}S}S}S}S}S}T}R4)3H)i}S)}=i~l~/~=(i`~x2((j}c}S}S}S}S}S}S}S8I/j}T}T}S}S}S}S}S}S}T}R3I1H)i}S*c)8H)i8}=I,i(I(H+i+}Di+nI-+hH(*hH-5(H)i}S)}=H(H,}=U((i+}G}=Q+(J.H/}Vx5(H.H1}VJ.x5(+hH.j(H.}P}VH0}WI0H.j)}PH.}VJ.j(z5(33i)I(i)}Dm5(3H)i0}=H)i}S)}=i`~x2((H)H0_+hH)~y4((((((((((((((((~y3+pH)j(_+};H)H+b(}74)3H)i0}=i}S~0~<(i`~x2((H)j}T}T}S}S}S}S}S}S}T}R_+hH)~y4((((((((((((((((~y3+pH)j(_+};H)i(b(}73H)i(c)}5H)H)Q+}C_+}+H)H)W)}Kc)}3H)i}S)}=J*H)i0}=8~s)H)i~h)}=J(i(i}W*~x3(H*H(i(8~t)i)H(H)P*~h+J(i}S*sJ*CI+*hi(H(H*CJ(i}WHs5(H(m5(i~x}h~>(H+H(~x2((3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H)i~l+}=L(H(3}\\))/}RK(i8}>J)L(H(P*(J*P*,J+i)}D,hH*P*(I*H)H+i)}I^*,H)H*^*(H(P*0J(U(0I,H(U(1I-H)i}_}V~>(H,8~l+(3H)i}S}S}S}S}K^*(H)H(^*4H(P*0J(U(0I.H(U(1I/H)i}{}V~>(H.8~l+(3~u))*}RK(i8}>J+L(i}w~S~>(i}w~S~>(P*(J,i)}=^*(*h*h*hH,i(p5(*hi}o~S~>(U((m,hi}o~S~>(i)b((i}k~S~>(i}k~S~>(P*(i)}=^*(i}s~S~>(P*(J(i(p5*H(H(i)}=J)t5)K(i8}>J(L(H(iD^*,H(i~`}V~>(^*(H(H(~)j}S}S}S}S}s)}W_+0i}`}d~<(H(i0}=i}S}W~>(8}P(3H+i0}=H(H)P*@9(((3i}s~S~>(H)i)}>^*(H)i(t5)i}o~S~>(i(b((H*5*3(3i~8}W~>(i~I(i~`}W~>(8}P(3(3W))}RK(i8}>J(L(H(H(i7}=~)j}S}S}S}S~\\*}W_+(i~J}b~<(H(i~4~u~=(8}P(3}I**}R)}QK(iH}>J)L(i}o}\\~>(Q*(I+i}k}\\~>(P*(I*i}k}\\~>(j}S}S}S}S8_*(i}s}\\~>(i(^*(H*i}S}S}S}S}Kn,h8~m+(3H)H+_*@H)H*^*<H)i0}=H)i<}=8{H(H)Q+0_*(H)iH}=L(3K)*}RK(i8}>J(L(H(8~n+H(P*(H(P*,H(i8}=L(3~*))*}RK(ih}=J+L(H+H*^*XH+H)^*TH+H*^*PH+i8}=H+iP}=J,8{H,H+P*8J)H+P*<J*8}V)H,i)H+P*TH+P*PJ,Ci(H+P*XH,C8~2*H+H+P*X^*HH+H+Q*P_+@H+P*\\H+P*`i)i)8qH*,hH)i)8~X+3H+i0}=H+i@}=8{H(H+Q+0_*(H+ih}>L(3O))}RK(i8}>J*L(H*H(H)8~p+H*P*(H*P*,H*i8}=L(3}V+).}RK(i~L(}>J-L(H-H*^*\\H-H)^*XH-H*^*TH-i@}=H-iT}=J)8{H-P*DI.H-P*@I/H-H,^*\\H-H+^*XH-H,^*TH-i8}=H)8{H-P*<I,H-P*8I0H)H/H.8}V)i(I*H)i)H-P*XH-P*TJ)Ci(H-P*\\H)C8~2*H-i~@(}=H0H,8}V)*hi(H-P*tH-P*lJ1CJ)i(p5(*}RH)m,hi)I+i(4)3H-P*pI2i)I*i)H)8~W+J+m5)H),hH+i)H2H1CH)~x2((3H)3I*H-P*TH-P*Xi)i)8qH-H)^*\\H-H+^*XH-H*^*TH-iH}=H-iT}=8.H*H+i)i)8qH-P*`H-P*di)i)8qH,,hH0i)8~X+3H.,hH/i)8~X+3H-i0}=H-iH}=8{H(H-Q+0_*(H-i~L(}=L(73H*8}+(3S))}RK(i8}>J,L(H,H(H)H*H+8~r+H,P*(H,P*,H,i8}=L(3}i.+1}R,}Q)}OK(iX}>J-L(*}O*}Q*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i(H(H(i}WHsJ+CI,H)i,u,hH)i+}GJ)P*~0~IhI(H)P*~,~IhI*3H-H,^*,H-i)i~x}h~>(H+C^*(H-H(i(H*CJ0^*4H-H*i)H*CJ2^*0+hH-i8}=H-8~8**hH-P*8,hH-P*LH0o5*H-P*TI+H-P*PI(H-P*HH2H08}})5*H+m5*H(H+}=I)j(I4i*I/+hi(I**h+hH(H*}=U((ib}>i~{)}Di~r)q5)H(H*i)}=J*}=H)o5(3H+I*3H*m5+H+H*}>I1H(H*}=I,j(I3i(I)+hH(H)}=U((iX}>J.i~{)}Di1s5,j~{~{~{~{7H3j2}QH.~)j~{)}V}OJ3H3j~{~{~{~{7}-CI3H*H)i)}=J)o5(3H3H4jd}Q}OI4H/i,n,hH*H+n5.H,U((I*4+3H*H+n5-H,U((J*ibo5*H,i)}=I.i(I**hH1i)}>J,m5(+hH*H.}=U((iHs5)H,H*i)}=J*o5(3H,I*3H(H+}=I)H/i)}=I/H*H.}=I(H,H*}>J+5(34*3l((((((~l~;4-3H*i~{)}DiVo5(H1i)}>J(m5(H,i)}=I)i(I**h+hH)H*}=U((ib}>i~{)}Di~r)q5)H(H*i)}=J*o5(3H(I*3H*m5(j(I3i(I+*hH*i)n,hj(I54)3H,U(*iX}>~)j~{)}Vj2}QI5H*i+q5(H,U(+iX}>I+H*i+n5(H,U(,i]}>i~{)}Di~w)q~)I33H(H*o5(3H)U((iX}>~)j~{)}Vj~`(}QI6H+~)j~{)}V4*3i~`~h~<(8}M(3j(I3j(I5j(3H3H4j~d/}Q}WH5}OH6}O}O~63i}{}\\~>(i}{}\\~>(P*(i)}=^*(H-iX}=L(3}0))}RK(i8}>J*L(i}{}\\~>(P*(,hi~`~h~<(8}M(3H*i}S~\\)H(H(i}S~\\)wCH)i(o8}n*i~x}h~>(H*Q+(_*(H*P*0I(H*i8}=L(H(i(H(i0uC3}z2)3}RK(i}c.}>J+L(*h*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H+i<}=H)H*8~?+H+P*DJ0i)}GI,H+P*@J1i*}>I.H0I-*h+hH-I/H,m,hi(I/4*3H/i)}>I-H,H.}=H,i*}>I,W)(i}S~\\)o5(3H/H0s5*3H+i~L}\\~>(~y(+(~y3+~4)H+i~<}\\~>(~y(+(~y3+}{)H+i~,}\\~>(~y(+(~y3+}k)H+i~\\}\\~>(~y(+(~y3+~D)H+i~l}\\~>(Q+(_+~T)H+i}c}]~>(P*(^*~t)H+i}g}]~>(W)(c)~x)H+i}i}]~>(U((b(~z)H+i}j}]~>(U((b(~{)H+i}[}]~>(Q+(_+~l)H+i~t}\\~>(~y(+(~y3+~\\)H/,hH1I,H/I-+hH+i}[,}=J.H+i}k)}=J2i~d(~x2((H+H,^*~l,H2H.H,W)(8}n+H,i*}=I,H-i)}>J-5(33H+iH}=J,H+i}k)}=i~d(~x2((i)i18~W+J-m5*H-i~p~5~=(U((b(0H-i~h~5~=(Q((_((H+i1^*}g)H+H-^*}c)H+i1^*}_)H+*}R*hH,i}S~0~<(8J,hH+U(}Z)i)}Dm5)3H+i}_)}=J4i1i,i)i)8uH+P*}c)J.H+P*}g)J-}=i~b~F~5}V*^((H+H-i,}=J,^*}g)H+P*}_)I2H+i}s+}=J3H+iH}=8~s)H+i}[,}=J-i(i}W*~x3(H3H-i(8~t)H+i}k)}=J3H-i}W*~x2((H-i)H3H+P*}k+J-i}S*sJ3Ci(H-H3C8}V)H+P*}_,I3*h*hi(H+P*}c,H+P*}[,J5CJ-H2H,}>s,hH4H,H-i)i)8uH+P*}c)I.H+P*}g)I,4)3H-m5)3H-,hH,H.}=i)H3H5CH-~x2((3H+P*}g)I,3H,H-}=4)3H+i}_)}=i1i0i)i)8uH+P*}g)J-H+P*}c)}=j~o~d}X}f~C}a~X~3~o(_((H-i0}=3J,^*}g)i(i.H/H0nJ-CJ.H+P*}_)H,}>s,hH+i}_)}=H,H.i)i)8uH+P*}g)I,3H-m,hH1H/i)}G}=I-H+P*}c)J1H,}=J.i~q~5~=(P((^((H.i~u~5~=(W((c(,H+H,i.}=J,^*}g)H0H/}>i)}GI0+hH-W)(I.H,H+P*}_)n,hH+i}_)}=H,i)i)i)8uH+P*}c)I1H+P*}g)I,3H,H1}=iHb((H+H,i)}=J/^*}g)H+i}k)}=J,H.H+U(}Z)8}n*H+i}[,}=i)H,H+P*}s)J,i0sJ.Ci(H,H.C8}V)H+P*}_,I.*h*hi(H+P*}c,H+P*}[,J2CJ,H+P*}_)H/}>s,hH+i}_)}=H/H,i)i)8uH+P*}g)I/4)3H,m5)3H+P*}c)I1H,m5(H/H1}=i)H.H2CH,~x2((3H-i*}=I-H+H,H/}=J,^*}g)H0i*}>J05(33H+P*<H+P*@i*i*8qi}{}\\~>(i}{}\\~>(P*(i)}=^*(H*,hH)i*8~X+3H+i0}=H+i}_)}=8{H(H+Q+0_*(H+i}c.}=L(73i~`~h~<(8}M(3i~D~v~=(i;i~X~5~=(8}P(3i)8}+(3O))}RK(i8}>J*L(H*H(H)8~v+H*P*(H*P*,H*i8}=L(3~9.+3}Q0}R*}NK(iH}>J6L(*hi}{}\\~>(P*(m,hi}{}\\~>(i}R^*(i}i}]~>(U((I7H6i~L}]~>(Q+(_+8H6i.H(i7}Ii/}DJ9H9i.wCJ5b(BH6i)H(i:}Ii7}D}Gi~{)}D~)jPj8H7C}YJ0_+0H6H)c)@H6H(i>}Ii~{)}D~)H)i8}I~)j`}Y}WJ1_+(i}S~\\)H(i~{~{)}DJ:H:i}S~\\)wCI(*hi}_}]~>(U((,hi~,}\\~>(H(H68~:+4)3H7i)}FI;*hH:i}SHw,hi~,}\\~>(H;H(8}q+4)3i~,}\\~>(i~,}\\~>(Q+(J+j)H(~)J,}YJ-j)H(i.}I~)J*}Y}WJ.}XH+j}QH,}\\J,}VH7C_+(i~4}\\~>(i~4}\\~>(Q+(J+H,}VH+H.}XH7C_+(i~\\}\\~>(H-j(i-i.i~T}\\~>(Q+(J+i~L}\\~>(Q+(J,}VJ2i~\\}\\~>(Q+(J/}WH*}[j*}Yj,}VH+H,}XH*}[j)}Yj*}V}WJ3i~D}\\~>(Q+(J4H+H2}X}WH/}WH*}[j)}V}WJ*}zH*j.}-CH3j.yCJ8i-nCH/H.j}R}XJ*}V}W_+(i~L}\\~>(H8i-}GJ8~y(,~,~ihH-~y:J=~yvH,~y:H+~yF)H*~y:J>~yv~yx~y3+(i(i~<}\\~>(~y(+(H4~yF)H>~yvH8~y(,}s~ihH=~yv~yxJ=~y}.+~D}\\j)i(H=~y}.+~<}\\j(3H9i-u,hH5H9i+s}>J5i-w5+H5i+}GJ8j)H(i.}IJ5i/}DH(i`}D}EJ<H<H5ig}DJ5H5H(ig}DoCH:i~{}r)sCH5H(i}S~\\)}Di}S~<)nC~)}YJ*H8Q+~<}\\j}X_+~<}\\jH7i+}GJ(H(Q+~,}\\jH*}X_+~,}\\ji~L}\\~>(i~L}\\~>(Q+(H*j(H9i,nC}X_+(3i}i}]~>(H;b((i}g}]~>(H)c)(i~l}\\~>(H0_+(i~d}\\~>(H1_+(i}c}]~>(i}c}]~>(P*(J(H(i(o}>^*(3i}{}\\~>(i}{}\\~>(P*(i)}=^*(H6iH}=L(73i~`~h~<(8}M(3H5i-i~\\~j~<(8}O(3E(i}{}\\~>(P*(,hi~`~h~<(8}M(3i}_}]~>(U((3}Y+*)}R)}OK(i~l+}>J-L(i}{}\\~>(P*(m,hi}{}\\~>(i}R^*(H-H(H)H*H+H,i(o8~@+H-i~d(}=8~N+*}OH-U(}OJ(i0n,hH-i}S)}=H-P*};J(8~J+i}s}\\~>(H-P*}[)^*(i}o}\\~>(P*(I)i}k}\\~>(P*(i}k}\\~>(H-Q*}S)_*(H)i)i)8qH(8}Fl~{~{~{~{~{~{gk4)3H-H-U(}Rb(~S)H-H-W(}Pc(~Q)H-H-~y(+};~y3+~<)H-H-P*}K^*~L)H-i}S)}=J)H-i`~x2((H-H(b(~P)H-H-Q+`_+~4)H-H-Q+}+_+~T)H-H-P*}3^*~\\)H-i~h)}=J(i(i}W*~x3(H)H(i(8~t)i)H(H-P*~h+J(i}S*sJ)CI**hi(H(H)CJ(i}WHs5(H(m5(i~x}h~>(H*H(~x2((3H(~43i}{}\\~>(i}{}\\~>(P*(i)}=^*(H-i~l+}=L(73i~`~h~<(8}M(33}y}U*{(i}S}S~<(3}S,~z~y~w~s~k~[~;}R*~y~v~r~j~Z~:}Q.-~w~p~h~X~8}O*-~v~p~h~X~8}O653~s~d~T~4}K*52~r~d~T~4}K.-3~p~d~T~4}K*-2~p~d~T~4}KFEC?~k~L~,}C*EB>~j~L~,}C.-C<~h~L~,}C*-B<~h~L~,}C653?~d~L~,}C*52>~d~L~,}C.-3<~d~L~,}C*-2<~d~L~,}Cfec_W~[}s}3*eb^V~Z}s}3.-c\\T~X}s}3*-b\\T~X}s}3653_P~T}s}3*52^P~T}s}3.-3\\P~T}s}3*-2\\P~T}s}3FEC?W~L}s}3*EB>V~L}s}3.-C<T~L}s}3*-B<T~L}s}3653?P~L}s}3*52>P~L}s}3.-3<P~L}s}3*-2<P~L}s}3}Q}P}N}J}B}2~;h*}P}M}I}A}1~:h.-}N}G}?}/~8h*-}M}G}?}/~8h653}J};}+~4h*52}I};}+~4h.-3}G};}+~4h*-2}G};}+~4hFEC?}Bx~,h*EB>}Ax~,h.-C<}?x~,h*-B<}?x~,h653?};x~,h*52>};x~,h.-3<};x~,h*-2<};x~,hfec_W}2}sh*eb^V}1}sh.-c\\T}/}sh*-b\\T}/}sh653_P}+}sh*52^P}+}sh.-3\\P}+}sh*-2\\P}+}shFEC?Wx}sh*EB>Vx}sh.-C<Tx}sh*-B<Tx}sh653?Px}sh*52>Px}sh.-3<Px}sh*-2<Px}sh(i~+}W~<(3L5(DTdt}/}?}O}_}o((((((((:((((((((=((9(8<;(i~^}W~<(39@((((((((C((?(>BA(i}S}Y~<(3}UV~<~<~<~<(~<4H};}4}FH}A}BH}>}<}A}:~<~<(5|};}8H}I}4}E}<}4}A}GHO~<:OH}<}FH}A}B}GH}F}H}C}C}B}E}G}8}7~<~<()K~<~<(g|};}8H}:}4}@}8H}6}B}H}?}7H}A}B}GH}5}8H}E}8}4}7H}5}4}6}>bH}<}GH};}4}FH}@}B}E}8H}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<~<(~<7H}6}4}A}A}B}GH}6}4}F}G}?}8H~<~<(~<)H~<~<(~<~<)T~<(~<)O~<)O~<(>}F}?}<}6}8H}<}A}7}8}KH}F}G}4}E}G}FH}4}GH~<5H}5}H}GH}8}A}7}FH}4}GH~<(@}G};}8H}?}4}A}:}H}4}:}8H}B}C}G}<}B}AH}<}FHO~<IOTH}5}H}GH}G};}8H}C}<}8}6}8H}?}8}G}G}8}EH}F}H}:}:}8}F}G}FH~<(H}<}A}7}8}KH}B}H}GH}B}9H}5}B}H}A}7}FbH}G};}8H}?}8}AH}<}FH~<:H}5}H}GH}G};}8H}<}A}7}8}KH}<}FH~<(x}G};}8}E}8H}4}E}8H}G}B}BH}@}4}A}LH}C}<}8}6}8}FH}<}AH}G};}8H}C}B}6}>}8}G}FbH}J}<}G};H}G};}B}F}8H}B}AH}G};}8H}5}B}4}E}7TH}G};}8H}?}<}@}<}GH}<}FH~<(,}G};}8H~<*HO~<-OH}<}FH~<(-}E}4}A}>H~<-H};}4}FH~<(,}G};}8H~<,H}B}AH~<8H}6}4}A}A}B}GH}@}B}I}8H}G}BH~<(~<@H}<}FH}G}BH}@}B}I}8TH}4}A}7H};}4}FH}A}BH~<2H}G};}4}GH}6}4}AH~<,H}G}BH~<(+}A}BH~<)H~<-H}6}4}AH~<,H}G}BH~<(~<0H};}4}FH}A}BH~<(S}G};}8}E}8H}<}FH}A}BH}E}<}:};}GH}G}BH}6}4}C}G}H}E}8H}8}AH}C}4}F}F}4}A}GH}B}AH~<(F}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}B}AH~<(~<0H};}4}FH}A}BH~<,H}B}AH~<(-t}<}A}8H~<1TH}6}B}?}H}@}AH~<(:}E}4}A}:}8H}F}G}4}E}GH}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(8}E}4}A}:}8H}8}A}7H}<}A}7}8}KH~<JH}B}H}GH}B}9H}E}4}A}:}8H}9}B}EH}F}?}<}6}8H}B}9H}?}8}A}:}G};H~<(~<0H};}4}FH}A}BH~<@H}G};}8}E}8H}G};}4}GH}6}B}H}?}7H}E}8}4}6};H~<(R|};}8H}A}H}@}5}8}EH}B}9H}A}B}7}8}FH}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(N|};}8H}C}8}E}9}GH}7}8}C}G};H}<}FH}4}5}B}I}8H}G};}8H}?}<}@}<}GH}B}9H~<(~<2H}?}<}@}<}GH}B}9H~<(S}G};}8H}9}H}?}?}@}B}I}8H}A}H}@}5}8}EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(R}G};}8H};}4}?}9}@}B}I}8H}6}?}B}6}>H}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}4}5}B}I}8H~<(V}A}BH}7}B}H}5}?}8H}F}G}8}CH}8}K}C}?}4}<}A}FH}G};}8H}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<(~<FH};}4}FH}A}BH}6}4}F}G}?}<}A}:H}E}<}:};}GH}B}AH}G};}8H~<(C}G};}8H}>}<}A}:}FH}4}E}8H}4}7}=}4}6}8}A}GTH}B}AH~<-H}4}A}7H~<(C}4H}C}4}J}AH}6}4}A}A}B}GH}C}E}B}@}B}G}8H}G}BH}4H~<(9}6}4}F}G}?}<}A}:H}E}<}:};}G}FHO~<VOH};}B}?}7H}<}AHk};}8}F}Fa^XH}5}H}GH}A}B}GH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}FbH~<(p}6}4}A}A}B}GH}4}6}6}8}F}FH}4H|};}E}8}4}7Ht}B}6}4}?H{}G}B}E}4}:}8H}I}4}?}H}8H}7}H}E}<}A}:H}B}EH}4}9}G}8}EH}7}8}F}G}E}H}6}G}<}B}AbH~<(~<AH}4}E}8H}A}B}GH}F}H}C}C}B}E}G}8}7H};}8}E}8bH~<(A}(}A}E}8}4}7}4}5}?}8H}G}<}@}8H}6}B}A}G}E}B}?HO~<+ObH~<(~<*bH~<(6q}A}I}4}?}<}7HmxlbHO~<*OH~<(?}G};}8H}6}4}F}G}?}<}A}:H}E}<}:};}GH}9}B}EH~<)H~<(~<0H};}4}FH}A}BH~<6H}<}AH}<}G}FH}C}B}6}>}8}G(~<;H};}4}FH}A}BH}@}8}4}A}<}A}:H}<}AH~<@TH}B}A}?}LH}<}AH}F}G}4}A}7}4}E}7H}6};}8}F}F(5}G};}8H}C}B}6}>}8}G}FHO~<IOH}4}E}8H}A}B}GH}4H}?}<}F}GH}B}9H}C}<}8}6}8H}?}8}G}G}8}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}A}B}I}8}?}G}LV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}?}<}6}8W}<}A}7}8}KV}E}F(}F}E}6W}C}:}AW}6}B}@}@}8}A}GW}F}L}A}G}4}KV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}9}@}GV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}8}K}G}8}A}G}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}G}4}:}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}G}4}:}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}@}B}I}8}FV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}?}<}A}8}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}5}E}4}6}8}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}J}B}E}7}FV}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}9}<}8}?}7}FV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}F}L}FW}F}L}A}6W}E}J}?}B}6}>W}A}B}2}G};}E}8}4}7}FV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}6}H}E}F}B}EV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}F}6}4}A}A}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW}6};}8}6}>}8}EV}E}F(}F}E}6W}C}:}AW}J}E}<}G}8W}B}E}7}8}EV}E}F(}F}E}6W}C}:}AW}@}B}I}8}FW};}8}4}7}8}EV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}6}B}E}8W}F}E}6W}F}G}EW}C}4}G}G}8}E}AV}E}F(}F}E}6W}C}:}AW}6}B}@}@}8}A}GW}8}I}4}?}H}4}G}<}B}AV}E}F(}F}E}6W}C}:}AW}G}B}>}8}A}FW}C}?}4}<}AV}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}8}AV}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}F}G}7W}F}E}6W}G};}E}8}4}7W}?}B}6}4}?V}E}F(}F}E}6W}J}4}F}@W}C}:}AW}5}4}G}6};V}E}F(}F}E}6W}B}H}G}6}B}@}8W}J}<}A}A}4}5}<}?}<}G}LW}F}8}4}E}6};V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}F}G}E}<}A}:V}E}F(}F}E}6W}C}:}AW}8}A}6}B}7}<}A}:V}E}F(}F}E}6W}I}4}E}<}4}A}G}FW}6}E}4}M}L};}B}H}F}8V}E}F(}F}E}6W}C}:}AW}G}4}C}8V}E}F(}F}E}6W}J}4}F}@W}F};}4}E}8}7W}J}B}E}>}F}C}4}6}8V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}5}B}4}E}7V}E}F(}F}E}6W}5}B}4}E}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}9}8}AW}8}C}7V}E}F(}F}E}6W}J}4}F}@W}I}4}E}<}4}A}G}FW}@}B}7V}E}F(W}E}H}F}G}6W}4}6^`}9}4}4ZX}6]`}6}5}6}6}7XY}8}8_ZX`}5}9[}5^}8a[}4_}7_}9a^W}?}<}5}E}4}E}LW}4}?}?}B}6W}F}E}6W}E}4}J}2}I}8}6W}@}B}7V}E}F(}F}E}6W}J}4}F}@W}C}:}AW}H}A}9}B}?}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}G}L}C}8}7V}E}F(}F}E}6W}A}B}G}4}G}<}B}AW}6};}8}6}>}8}7V}E}F(}F}E}6W}J}4}F}@W}C}:}AW}E}8}4}7V}E}F(0}C}4}J}AH}B}AH~<GTH}5}H}GHz}4}6}<}A}:Hs}<}A}:}FH};}4}FH}A}BH}C}4}J}A}F(~<TH}<}FH}<}AH}6};}8}6}>TH}5}H}GHz}4}6}<}A}:Hs}<}A}:}FH};}4}FH}A}BH}6};}8}6}>}F(~<-H};}4}FH~<.H}>}<}A}:}F(M}G};}8H}G}8}K}GH}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8H}?}<}@}<}GH}B}9H~<.H}5}L}G}8}F(+}A}BH~<MH}C}4}J}AH}6}4}AH}6}4}C}G}H}E}8H}5}8}G}J}8}8}AH}G};}8}F}8H}9}<}?}8}F(:}H}A}8}K}C}8}6}G}8}7H}9}<}8}?}7HO~<;OH}4}9}G}8}EH}4H}F}8}@}<}6}B}?}B}A(0}C}4}J}AH}B}AH~<@TH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>(1|};}8H}G}4}:HO~<}KOH}J}B}H}?}7H}A}B}GH}E}8}4}7H}5}4}6}>H}G};}8H}F}4}@}8VHiH}A}4}@}8H};}4}FH}H}CH}G}BHZ]]H}?}8}G}G}8}E}FTH}7}<}:}<}G}FH}4}A}7H}G};}8H}F}<}:}A}FH}2SKebUTH}4}A}7H}4H}I}4}?}H}8H};}4}FH}A}BH}?}<}A}8H}5}E}8}4}>(,}G};}8H~<,H}B}AH~<>H}<}FH}C}<}A}A}8}7H}G}BH}<}G}FH}>}<}A}:(~<:H}<}FH}<}AH}6};}8}6}>H}9}E}B}@H~<.TH}5}H}GH~<3H}<}FH}G}BH}@}B}I}8(:}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8H~<CH}<}FH}B}AH}G};}8H}J}E}B}A}:H}E}4}A}>H}J}<}G};H~<0H}G}BH}@}B}I}8(;}8}AH}C}4}F}F}4}A}GH}F}D}H}4}E}8HO~<9OH}<}FH}A}B}GH}4H}F}D}H}4}E}8(<}J};}<}G}8H};}4}FH}4H}>}<}A}:H}B}AH~<@TH}5}H}GH}G};}8Hp}B}E}7}8H};}4}FH}A}B}A}8(~<gH}<}FH}@}4}E}>}8}7H}4}FH}C}E}B}@}B}G}8}7TH}5}H}GH};}4}FH}A}BH}C}<}8}6}8H}G};}4}GH}4H}C}4}J}AH}6}4}AH}5}8}6}B}@}8(9}H}A}8}K}C}8}6}G}8}7H}G}8}K}GHO~<>OH}4}9}G}8}EH}G};}8H}?}4}F}GH}9}<}8}?}7(J}4H}7}E}B}CH}A}8}8}7}FH}4}AH}8}@}C}G}LH}F}D}H}4}E}8TH}4}A}7H~<4H}<}FH}B}6}6}H}C}<}8}7(1}<}GH}<}FH}<}AH~<MH}A}B}G}4}G}<}B}ATH}4}A}7H}B}A}?}LH}4}?}:}8}5}E}4}<}6H}<}FH}E}8}4}7(=}G};}8H}F}<}7}8H}G}BH}@}B}I}8H}<}FHO~<:OTH}8}K}C}8}6}G}8}7H}JH}B}EH}5(/}.M}8}I}4}?H~<)}0(6}G};}8H}5}B}4}E}7H};}4}FH~<4TH}8}K}C}8}6}G}8}7H`(8}G};}8H}6};}8}6}>H}6}B}H}A}GH~<EH}<}FH}B}H}GH}B}9H}E}4}A}:}8TH}9}E}B}@HXH}G}BH[(~<)V(*HP~<)Q(<}<}A}F}8}E}G}<}B}AH}<}A}7}8}KHP}<}FH~<?QH}F};}B}H}?}7H}5}8HdeH}?}8}AHP}<}FH~<)Q(A}H}A}>}A}B}J}AH}6}4}F}G}?}<}A}:H}?}8}G}G}8}EHO~<)O(~</H}@}B}I}8HO~<)O(;}G};}8H}H}A}>}A}B}J}AH}C}<}8}6}8HO~<)O(~<)O~<)O(~<~<)H(*}.M~<)H()H~<*22(((W18(w(((~x+(([(((}O38(w(((~I)((_(((J}9}4}?}F}8}G}E}H}8}A}H}?}?}.}NTb}0}G};}8H}>}<}A}:H}J}B}H}?}7H}5}8H}<}AH}6};}8}6}>H}4}9}G}8}EH}G};}8H}8}K}C}?}B}F}<}B}A}G};}8H}6}4}C}G}H}E}8H}J}B}H}?}7H}5}?}B}JH}H}CH}<}G}FH}B}J}AH}>}<}A}:}G};}8H}5}B}4}E}7H}<}FH}8}@}C}G}L}4H}6}4}C}G}H}E}8H}<}FH}C}B}F}F}<}5}?}8TH}4}A}7H}<}AHi}A}G}<}6};}8}F}FH}<}GH}@}H}F}GH}5}8H}@}4}7}8258(B(((Q(((V(((()}5}B}G};H}F}<}7}8}FH};}4}I}8H}:}<}I}8}AH}G};}E}8}8H}6};}8}6}>}F}A}BH}@}B}I}8H}@}4}LH}:}<}I}8H}6};}8}6}>H}<}AHz}4}6}<}A}:Hs}<}A}:}F}J}5()*+,-}6}E}4}M}L};}B}H}F}8H}C}B}6}>}8}G}FH}4}A}7H}C}E}B}@}B}G}<}B}AH}@}4}E}>}F}4H}C}B}6}>}8}GH}6}4}A}A}B}GH};}B}?}7H}4H}>}<}A}:}G};}E}8}8U}6};}8}6}>H}6}B}H}A}G}F(((h(((}6};}B}B}F}8H}G};}4}GH}I}4}E}<}4}A}GTH}5}LH}G};}8H}B}C}G}<}B}AH}B}EH}G};}8H})}4}E}<}4}A}GH}G}4}:(((t<8(](((}(}A}E}8}4}7}4}5}?}8H}G}<}@}8H}6}B}A}G}E}B}?}4H}C}8}E}<}B}7H}<}FH}<}AH}F}8}6}B}A}7}FTH}?}<}>}8H[XXTHY`XSZTH\\XW]\\XXH}B}EHR^XRX}7(((2((()(((M58(7(((n(((6(((|};}8H}?}B}A}8H}?}8}G}G}8}EH}5}8}9}B}E}8HH}@}4}LH}5}8H}4H}F}<}:}ATH}B}EH}G};}8H}C}<}8}6}8H}G};}4}GH}@}B}I}8}F|};}8H}@}B}I}8}FH}F}G}4}E}GH}4}:}4}<}AH}4}GHOYVOTH}J}<}G};H}A}BH}E}8}F}H}?}GH}5}8}9}B}E}8H}<}FHj}?}4}6}>O}FH}@}B}I}8TH}5}H}GH}G};}8H}I}4}E}<}4}G}<}B}AH}E}8}C}?}4}6}8}FH}B}A}8H}B}9H}*};}<}G}8O}F|};}8H}C}B}F}<}G}<}B}AHH}@}H}F}GH}F}G}4}A}7H}<}AH}4HnmvH}G}4}:}(}A}G}8}E}@}<}A}4}G}8}7H}G}4}:Hu}4}?}9}B}E}@}8}7H}G}4}:HH}<}FHp|utH}@}4}E}>}H}CbH}6}B}C}LH}G};}8H}G}8}K}GH}G};}4}GH}G};}8H}C}4}:}8H}F};}B}J}FTH}A}B}GH}<}G}FH}F}B}H}E}6}8bH}<}G}FH}D}H}B}G}8}FH}4}E}8Hp|utH}@}4}E}>}H}C|};}8H}:}?}L}C};HH}<}FH}A}B}GH}B}A}8H}B}9HLXH}G}BHLZ]]k}B}@}@}8}A}G}FH}4}E}8H}A}8}F}G}8}7TH}4}A}7H}<}GH}<}FH}H}A}6}?}8}4}EH}J};}<}6};H}G};}<}FHH}6}?}B}F}8}F|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}6}B}@}@}8}A}GH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7H}J}<}G};}<}AH}G};}8H}:}4}@}8O}F}5}L}G}8|};}8H}J}B}E}7H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}@}B}I}8}FH}:}BH}B}AH}4}GHTH}4}9}G}8}EH}4H}E}8}F}H}?}GH}B}EH}4H}F}G}E}4}LHORO}9}8}AH}I}4}E}<}4}A}Gz}8}F}H}?}Gnmv})}4}E}<}4}A}G|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GH})}4}E}<}4}A}GH}G}4}:}F|};}8H}:}4}@}8H};}4}FH}G}J}BH}7}<}9}9}8}E}8}A}GHnmvH}G}4}:}F|};}8H}G}4}:H}<}FH}?}B}A}:}8}EH}G};}4}AH}G};}8|};}8H}:}4}@}8H};}4}FH}@}B}E}8H}G};}4}AH}G};}8}G}4}:(}738(?(((}J(((L(((}738(?(((}J(((h(((}738(?(((|((([(((gHUHR(((}738(?(((}8(((K(((wUw|};}8H}:}4}@}8H}F}G}4}E}G}FH}4}GHTH}F}BH}<}GH}@}4}LH}5}8H}G};}8H}E}8}F}GH}B}9H}G};}8H}B}A}8H}5}8}9}B}E}8v}BH}I}4}E}<}4}G}<}B}AH}<}FH}B}C}8}AH}9}B}EH}G};}<}FHH}G}BH}6}?}B}F}8|};}8H}I}4}E}<}4}G}<}B}AH};}4}FH}A}BH}@}B}I}8H}5}8}9}B}E}8H}<}GH}G}BH}E}8}C}?}4}6}8})}4}E}<}4}G}<}B}A}FH}4}E}8H}A}8}F}G}8}7H}7}8}8}C}8}EH}G};}4}AH}G};}8}?}8}I}8}?((\\38(@(((}()((`(((P|};}8H}I}4}E}<}4}G}<}B}AH}G};}4}GH}B}C}8}A}FH};}8}E}8H}<}FH}A}B}GH}6}?}B}F}8}7|};}8H}:}4}@}8H}<}FH}6}H}GH}F};}B}E}GbH}<}G}FH}G}8}K}GH}8}A}7}FH}4}GHTH}5}8}9}B}E}8H}<}G}FH}E}8}F}H}?}G|};}8H}@}B}I}8H}A}H}@}5}8}E}FH}4}E}8H}B}H}GH}B}9H}B}E}7}8}ETH}4}FH}B}AH}4H}F}6}B}E}8H}F};}8}8}GH}<}AH}G}J}BH}6}B}?}H}@}A}F|};}8H}F}<}7}8H}?}<}A}8}FH};}4}I}8H}@}B}E}8H}G};}4}AH}G};}8}9}4}H}?}G((((((~{~{(i}a~0~<(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i~d~0~<(3~I1YUXXUYYWZUYWZ(((};B8(+(((}>B8(+(((}AB8(/(((~V<8()(((k};}8}F}Fa^XYg}6};}8}F}Fa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}FHa^X}9}<}F}6};}8}EH}E}4}A}7}B}@m}I}8}A}G{}<}G}8l}4}G}8ggggVggVggz}B}H}A}7}*};}<}G}8j}?}4}6}>((~XB8(-(((}tB8()(((~]B8(,(((}tB8()(((~aB8(,(((~eB8(2(((~oB8(-(((}tB8()(((~tB8(-(((}tB8()(((~yB8(-(((}tB8()(((}Q?8(.(((~V<8()((({}8}G}(}C(((;28(=(((`(((f(((;28(=(((e(((R(((;28(=(((j(((D(((|};}8HnmvH}4}A}7H})}4}E}<}4}A}GH}G}4}:}FH}7}BH}A}B}GH}:}<}I}8H}G};}8H}:}4}@}8O}FH}F}G}4}E}GVH|}BH}F}G}4}E}GH}8}?}F}8}J};}8}E}8TH}@}4}>}8H}G};}8H}:}4}@}8H}9}E}B}@H}G};}4}GH}C}B}F}<}G}<}B}AH}<}AH}4H}G}4}:;28(=(((p(((G(((HJJ}02k}E}4}M}L};}B}H}F}8a^Xi}G}B}@}<}6a^Xi}A}G}<}6};}8}F}Fa^X|};}E}8}8U}6};}8}6}>a^Xs}<}A}:H}B}9H}G};}8Hp}<}?}?a^Xp}B}E}7}8a^Xz}4}6}<}A}:Hs}<}A}:}Fa^X(]D8(5(((jD8(1(((sD8(4(((}*D8(6(((}8D8(;(((}KD8(0(((}SD8(7(((}A}8}F}G}8}7H}I}4}E}<}4}G}<}B}Ah28(>(((}E(((>(((h28(>(((}H(((J(((}NHQ(h28(>(((}V(((1(((2(((Q28(>(((](((e(((VVVVL(((u38(>(((}R(((G(((u38(>(((}_(((C(((u38(>(((](((](((u38(>(((m(((G(((u38(>(((c(((E(((u38(>(((f(((F(((u38(>(((}((((F(((u38(>(((}*(((B(((u38(>(((}-(((_(((e(((J(((DH((EH((FH((GH((}~(((~7((([H((*~{((4X((5X((O(((@H((AH((BH((aH((bH((}3(((~0(((~x18(>(((B(((>(((N(((~f38(?(((}t(((>(((}.}/}0}1}3(((~f38(?(((E(((A(((}C28(?(((~V(((C(((}C28(?(((~L(((z(((}C28(?(((}{(((F(((}C28(?(((~/(((B(((}C28(?(((~3(((k(((}C28(?(((~:(((k(((}C28(?(((~D(((Y(((}C28(?(((}a(((C(((}*28(@((({(((}*(((}*28(@(((}+(((g(((}*28(@(((}8(((B((()38(@(((^(((?(((~^18(A(((}D(((v(((~^18(A(((_(((F(((B38(A(((h)((H(((c(i~@~:~<(3~e>)(((((((()((B38(A(((<)((_(((B38(A(((~J(((B(((B38(A(((}8(((I(((((((,(((,(((@(((.(((B38(A(((}<(((E(((B38(A(((~c(((o(((B38(A(((~f(((V(((((((,(((,(((@(((.(((B38(A(((P)((P(((B38(A(((P)((z(((}8}I}8}A}GH}F}<}G}8H}7}4}G}8H}E}B}H}A}7H}J};}<}G}8H}5}?}4}6}>H}E}8}F}H}?}GH}9}8}AH}F}8}G}H}CH}I}4}E}<}4}A}GH}4}A}A}B}G}4}G}B}EH}8}6}BH}B}C}8}A}<}A}:H}J};}<}G}8}8}?}BH}5}?}4}6}>}8}?}BH}G}<}@}8}6}B}A}G}E}B}?}8}I}8}A}GH}9}8}AH}I}4}E}<}4}A}GXHYHYWZHXV]HXT]YZ[\\]^_`}C}A}5}E}D}>Wvl(}e(((}hH8()(((~E(((}iH8()(((XUXYbXHYUUXHYU}BHSbUXbYHXUUYH}BUYHUbSYWZbYWZHYWZUUYWZHYWZHXV]UXV]HXV]bXV]HXT]UXT]HXT]bXT]HV]UV]HeUeYWZUXYWZbXHXV]UXHXT]UXXUYWZXbYWZHXUXV]HXUXT]YUYWZYbYWZHYUXV]HYUXT]YWZUYYWZbYHXV]UYHXT]UYYUYYbYXbXHUbUHUWU((};B8(+(((~/H8(8(((}>B8(+(((~?H8(8(((}AB8(/(((~OH8(f(((~V<8()(((~V<8()(((9I8(-(((>I8(9(((OI8(-(((TI8(9(((eI8(-(((jI8(9((({I8(-(((}+I8(9(((}<I8(+(((}?I8(+(((~,H8(+(((}BI8(3(((}C}:}AH}6}B}7}8H}D}H}B}G}8H}F}C}B}<}?}8}E}5H}<H}HH}6}B}?}B}EH}F}<}M}8H}9}B}A}G}8}CH}8V}CH}6};H}6};}>H}6};}8}6}>H}7}<}FH}7}5}?H}@}4}G}8H}6};}8}6}>}@}4}G}8gggIIIIgI~^}i}t~^}k}c~^}j~7SUUSUSWU~>~-SWeSe~^}|~.UUSUSUWS~^}[}feWSeS~^}|~-eW~^}[}qeW}Qe~^}[}q~^}[}qWe}QWe~^~+~5~^}\\}[~^}[}q~^}l~:}Q~^}{}S~^}]}l~^}j}^~^}j~+~^}r~/~^}Y~7~^}Y}d~^}Y}eUf~^}Z}Y~^}Z}W~^~*}Sdef~^}]}h~^}{}T~^}[}Y~J}g~^}i~/~^}[}Z~^}i~9~^}_}f~^}\\}x~^}\\}wzz|v~^}Z}g~^}Y}g~^}Z}j~^}Y}j~^}r}~~^}r}}~^}]}x(((}DJ8(*(((,(((}FJ8(*(((.(((}tB8()(((*(((}HJ8(*(((+(((}JJ8(*(((-(((}LJ8()((()(((}MJ8(+(((/(((}PJ8(+(((/(((}SJ8(+(((/(((}VJ8(+(((<(((}YJ8(*(((:(((}[J8(+(((8(((}^J8(*(((8(((}`J8(+(((6(((}cJ8(*(((6(((}eJ8(+(((6(((}hJ8(+(((=(((}kJ8(*(((;(((}mJ8(+(((9(((}pJ8(+(((9(((}sJ8(+(((7(((}vJ8(*(((7(((}xJ8(+(((7(((}{J8(-(((T(((~)J8(+(((T(((~,J8(,(((T(((~0J8(-(((T(((~5J8(+(((T(((~8J8(+(((T(((~4E8()(((2(((~;J8(+(((2(((~>J8(+(((5(((~AJ8(+(((5(((~DJ8()(((5(((~EJ8(+(((>(((~HJ8(+(((>(((~KJ8(+(((B(((~NJ8(+(((B(((~QJ8(+(((H(((~TJ8(+(((H(((~WJ8(+(((L(((~ZJ8(+(((P(((~]J8(*(((P(((~_J8(+(((}W(((~bJ8(+(((}W(((~eJ8(+(((}W(((~hJ8(+(((}W(((~kJ8(+(((}](((~nJ8(+(((}](((~qJ8(+(((}_(((~tJ8(*(((}_(((~vJ8(+(((}_(((~yJ8(+(((}`((((K8(+(((}`(((+K8(+(((}a(((.K8(+(((}a(((1K8(+(((}b(((4K8(*(((}d(((6K8(*(((}e(((}hH8()(((}e(((8K8(+(((~k(((;K8(+(((~k(((>K8(+(((~l(((AK8(+(((~l(((DK8(+(((~n(((GK8(+(((~o(((JK8(+(((~q(((U(((~H38(E(((l(((Y(((SUKu}8}I}4}?HNKYZ]cKYZ]cNK[`c22}.NK[_cK[_c}.NK[`c}.M}.N}8}I}C((}R18(A(((I(((B(((}6}?}>}8}@}G}6}4}?}6}F}?}wN8(+(((}zN8(+(((}7N8(,(((}}N8(+(((~)N8(+(((}R18(A(((W(((/(((}R18(A(((`(((G(((}R18(A(((}((((M(((oz},j()*+~r48(;(((}*(((U(((~(H}T(BH}e)FHNHHHIH~B*XH}3)aHz)}`(}P)}b(}c(@HAHDHEHJH;H<H~X*JI}4)bH{)}p(}Q)}K)iHx}B}?}L}:}?}B}GH}>}8}L}F}G}4}A}7}4}E}7H}F}G}7H}A}B}E}@}4}?H}6}?}4}F}F}<}6H}6}?}4}F}F}<}6}4}?H}B}E}G};}B}7}B}KH}E}8}:}H}?}4}EH}9}<}7}8H}A}B}A}8H}9}E}B}@}C}B}F}<}G}<}B}AH}C}B}F}<}G}<}B}AH}F}8}G}H}CH}G};}8}@}4}G}<}6H}B}7}7}FH};}4}A}7}<}6}4}CH}F};}H}9}9}?}8H}A}B}6}4}F}G}?}8H}A}B}6}4}F}G}?}<}A}:H}J}<}?}7ZH}J}<}?}7[H}J}<}?}7\\H}J}<}?}7]H}J}<}?}7`H}J}<}?}7`}4H}B}E}G};}BH}G}E}4}7}<}G}<}B}A}4}?H}<}A}G}8}E}A}4}G}<}B}A}4}?H}J}8}F}G}8}E}AH}7}8}9}4}H}?}GH}6}H}F}G}B}@}C}B}F}<}G}<}B}AH}H}?}G}E}4}5}H}?}?}8}GH}5}H}?}?}8}GH}5}?}<}G}MH}E}4}C}<}7H}?}<}:};}G}A}<}A}:H}7}4}<}?}LH}6}B}E}E}8}F}C}B}A}7}8}A}6}8H}H}A}G}<}@}8}7}6};}8}F}Fa^XHa^XH}9}<}F}6};}8}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}EH}9}E}6H}7}9}E}6H}7}B}H}5}?}8}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}4}A}7}B}@a^XH}9}<}F}6};}8}E}E}4}A}7}B}@a^XH}9}E}8}8}F}G}L}?}8H}6};}8}F}Fa}?}KH}J}<}?}7}9}EH}7}B}H}5}?}8}6};}8}F}Fa^XH}6};}8}F}Fa^X}9}<}F}6};}8}E}E}4}A}7}B}@H}9}<}F}6};}8}E}E}4}A}7}B}@}6};}8}F}Fa^XH}F}6};}4}6};a^XH}9}<}F}6};}8}E}F}6};}4}6};}6}E}4}M}L};}B}H}F}8H};}B}H}F}8H}M};}4}G}B}@}<}6H}4}G}B}@}4}A}G}<}G};}E}8}8}6};}8}6}>H[}6};}8}6}>}>}<}A}:}B}9}G};}8};}<}?}?H}>}B}G};};}B}E}7}8}E}4}6}<}A}:}>}<}A}:}FH}E}4}6}<}A}:H}E}4}6}8(()(((}TQ8(;(((*(((}gQ8(3(((+(((}rQ8(,(((,(((}vQ8(9(((-(((~0Q8(:(((.(((~BQ8(-(((/(((~GQ8(?(((}6};}8}F}F}KSKYWZ}F()*+,(((h68(<(((`(((8(((}E48(=(((}.(((L(((((((,(((,(((A(((B(((}E48(=(((Q(((8(((~w58(>(((A(((2(((~w58(>(((=(((g(i~4~Q~<(3~U?)(((((((()(((((())(((((((()((((()()(((((())((((()))(((((((()(((()(()((((()()(((())()(((((())(((()())((((()))(((())))(((((((()((()((()(((()(()((())(()((((()()((()()()(((())()((()))()(((((())((()(())(((()())((())())((((()))((()()))(((())))((()))))(((((((()(()(((()((()((()(())((()(((()(()(()()(()((())(()(()))(()((((()()(()(()()((()()()(())()()(((())()(()())()((()))()(())))()(((((())(()((())((()(())(())(())(((()())(()()())((())())(()))())((((()))(()(()))((()()))(())()))(((())))(()())))((()))))(())))))(((((((()()((((()(()(((()())(((()((()((()()()((()(())((()()))((()(((()(()()(()(()(()()(()())()(()((())(()()())(()(()))(()())))(()((((()()()((()()(()(()()())(()()((()()()()()()()(())()()()))()()(((())()()(())()(()())()())())()((()))()()()))()(())))()()))))()(((((())()(((())(()((())())((())((()(())()()(())(())(())()))(())(((()())()(()())(()()())())()())((())())()())())(()))())())))())((((()))()((()))(()(()))())(()))((()()))()()()))(())()))()))()))(((())))()(())))(()())))())())))((()))))()()))))(())))))()))))))(((((((())(((((()()((((()))((((()(()(((())()(((()())(((())))(((()((()((())(()((()()()((()))()((()(())((())())((()()))((()))))((()(((()(())((()(()()(()(()))(()(()(()()(())()()(()())()(())))()(()((())(())(())(()()())(()))())(()(()))(())()))(()())))(())))))(()((((()())(((()()()((()()))((()()(()(()())()(()()())(()())))(()()((()()())(()()()()()()()))()()()(())()())())()()()))()()))))()()(((())())((())()()(())()))(())()(()())())()())()())())())))())()((()))())(()))()()()))()))()))()(())))())())))()()))))()))))))()(((((()))((((())()(((())))(((())(()((()))()((())())((()))))((())((()(()))(()(())()()(())))()(())(())(()))())(())()))(())))))(())(((()()))((()())()(()())))(()())(()()()))()()())())()()))))()())((())()))(())())()())())))())())(()))()))()))())())))()))))))())((((())))(((()))()((()))))((()))(()(())))()(()))())(())))))(()))((()())))(()()))()()()))))()()))(())())))())()))()))()))))))()))(((()))))((())))()(())))))(())))(()()))))()())))())()))))))())))((())))))(()))))()()))))))()))))(()))))))())))))()))))))))))))))}6};}8}6}>}@}4}G}8}F}G}4}?}8}@}4}G}8}<}A}F}H}9}9}<}6}<}8}A}GU}@}4}G}8}E}<}4}?}9}<}I}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}F}8}I}8}A}G}LU}9}<}I}8U}@}B}I}8}F}7}8}4}7U}C}B}F}<}G}<}B}A}G};}E}8}8}9}B}?}7U}E}8}C}8}G}<}G}<}B}A}9}<}9}G}LU}@}B}I}8}F}G}<}@}8}B}H}G}G}<}@}8}B}H}GU}7}E}4}J}E}8}F}<}:}A}4}G}<}B}A}E}8}F}<}:}A}4}G}<}B}AU}7}E}4}J}I}4}E}<}4}A}GU}8}A}7(((~,Z8(1(((~5Z8(1(((~>Z8(=(((~SZ8(;(((~fZ8(:(((~xZ8(5(((1[8(<(((E[8(3(((P[8(/(((W[8(4(((c[8(3(((n[8(8(((})[8(3(((}C}A}E}D}>}I}4}E}<}4}A}G}C}B}6}>}8}G}F}C}E}B}@}B}G}8}7}6};}8}6}>}Fo}<}I}8}A}I}8}E}7}<}6}G}L}8}F}?}<}A}8}A}B}H}A}>}A}B}J}A(((~H[8()(((~I[8()(((~g;8()(((~J[8()(((~K[8()(((~L[8()(((}6}B}?}B}E}G}L}C}8}C}<}8}6}8}F}G}H}E}A}6}4}F}G}?}<}A}:}8}Ax}4}F}F}4}A}G};}4}?}9}@}B}I}8k}?}B}6}>}9}H}?}?}@}B}I}8v}H}@}5}8}E}6};}8}F}Fa^X}I}4}?}<}7}9}8}A}F}8}G}H}C}9}4}H}?}G}F}E}8}C}4}<}E}F}G}8}K}G}5}B}4}E}7}A}BU}F}H}6};U}C}<}8}6}8}J}E}B}A}:U}G}H}E}A}H}A}E}8}4}6};}4}5}?}8}C}<}A}A}8}7}>}<}A}:U}<}AU}6};}8}6}>}C}E}B}@}B}G}<}B}AU}@}<}F}F}<}A}:}<}A}I}4}?}<}7U}C}E}B}@}B}G}<}B}A}A}BU}8}AU}C}4}F}F}4}A}G}A}BU}6}4}F}G}?}<}A}:U}E}<}:};}G}6}4}F}G}?}<}A}:U}5}?}B}6}>}8}7}6}4}F}G}?}<}A}:U}<}AU}6};}8}6}>}6}4}F}G}?}<}A}:U}G};}E}B}H}:};U}6};}8}6}>}A}H}?}?U}@}B}I}8}:}4}@}8U}B}I}8}E}<}A}I}4}?}<}7U}7}E}B}C}6}4}C}G}H}E}8U}E}8}D}H}<}E}8}7}8}K}C}?}B}7}8}FU}B}J}AU}>}<}A}:}:}<}I}8}FU}6};}8}6}>}6}B}7}8}@}8}F}F}4}:}8}E}8}4}F}B}A}6}4}A}7}<}7}4}G}8}F}9}<}8}?}7}E}4}A}>}F}D}H}4}E}8}6}B}?}H}@}A}G}B}>}8}A}<}A}I}4}?}<}7U}9}8}A}<}?}?}8}:}4}?U}C}B}F}<}G}<}B}A}4}@}5}<}:}H}B}H}FU}6}4}F}G}?}<}A}:}H}A}E}8}4}7}4}5}?}8U}@}B}I}8}4}@}5}<}:}H}B}H}FU}@}B}I}8}<}?}?}8}:}4}?U}@}B}I}8}<}A}I}4}?}<}7U}C}:}A}H}A}F}H}C}C}B}E}G}8}7U}I}4}E}<}4}A}G}?}<}@}<}GU}8}K}6}8}8}7}8}7}<}A}I}4}?}<}7U}4}E}:}H}@}8}A}G(]58(D(((S(((9(((}d58(@(((}-(((O(((}d58(@(((}+(((S(i}s~i~<(30~{~{~{~{~{~{~{~{(i~D~i~<(30~{~{~{~{~{~{~{~{(i~l~i~<(30~{~{~{~{~{~{~{~{(i}k~j~<(30~{~{~{~{~{~{~{~{(i~,~j~<(38~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{~{(i~\\~j~<(3}k;}?58(4(((}p(((1(((HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HgH}OHVHHVHHVHHVHHVHHVHHVHHVH}O2HHHSUUUUUUUUUUUUUUUUUUUUUUUUS2HHHHHgHHgHHgHHgHHgHHgHHgHHg(}?58(4(((~](((<(((}?58(4(((~^(((<((((8((<(((VHn}B}EHp}B}E}7}8TH}G};}8}E}8H}4}E}8H}A}BH}>}<}A}:}F}<}FH}A}B}GH}<}AH}G};}<}FH}I}4}E}<}4}A}G}?}4}6}>}FH}<}G}FH}>}<}A}:H}B}EH}E}B}B}>(~{~{((~{~E}mcq}A}I}4}?}<}7Hnmvq}?}?}8}:}4}?H}C}B}F}<}G}<}B}A}C}4}J}A}>}A}<}:};}G}5}<}F};}B}C}E}B}B}>}D}H}8}8}A}>}<}A}:xvjzys}J};}<}G}8}5}?}4}6}>}4Y}5Y}6Y}7Y}8Y}9Y}:Y};Y}4Z}5Z}6Z}7Z}8Z}9Z}:Z};Z}4[}5[}6[}7[}8[}9[}:[};[}4\\}5\\}6\\}7\\}8\\}9\\}:\\};\\}4]}5]}6]}7]}8]}9]}:]};]}4^}5^}6^}7^}8^}9^}:^};^}4_}5_}6_}7_}8_}9_}:_};_}4`}5`}6`}7`}8`}9`}:`};`}F}G}4}A}7}4}E}7{}G}4}A}7}4}E}7}6}E}4}M}L};}B}H}F}8k}E}4}M}L};}B}H}F}8}4}G}B}@}<}6i}G}B}@}<}6}4}A}G}<}6};}8}F}Fi}A}G}<}6};}8}F}F}G};}E}8}8U}6};}8}6}>|};}E}8}8U}6};}8}6}>}>}<}A}:U}B}9U}G};}8U};}<}?}?s}<}A}:H}B}9H}G};}8Hp}<}?}?p}B}E}7}8}E}4}6}<}A}:U}>}<}A}:}Fz}4}6}<}A}:Hs}<}A}:}F(((~xa8(0(((((((,b8(0(((4b8(2((()(((>b8(2(((Hb8(.(((*(((Nb8(.(((Tb8(1(((+(((]b8(1(((fb8(3(((,(((qb8(3(((|b8(8(((-(((}7b8(8(((~BQ8(-(((.(((}Gb8(-(((}Lb8(4(((/(((}Xb8(4(((((((*+((((((-/((((((26((((((<D((((((P`((((((x}C((((((}s~\\((((((h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*+(((((/-/(((((626(((((D<D(((((`P`(((((}Cx}C(((((~\\}s~\\(((((~<h~<((((((+*((((((/-((((((62((((((D<((((((`P((((((}Cx((((((~\\}s((((((~<h~{~{~{/((((~{~{~{7((((~{~{~{G((((~{~{~{f((((~{~{~{}O((((~{~{~{~t((((~{~{~{~l((((~{~{~{~\\((((7777/(((GGGG7(((ggggG(((}R}R}R}Rf(((~z~z~z~z}O(((~x~x~x~x~t(((~t~t~t~t~l(((~l~l~l~l~\\(((77777/((GGGGG7((gggggG((}R}R}R}R}Rf((~z~z~z~z~z}O((~x~x~x~x~x~t((~t~t~t~t~t~l((~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777/(7GGGGG7(GgggggG(f}R}R}R}R}Rf(}O~z~z~z~z~z}O(~t~x~x~x~x~x~t(~l~t~t~t~t~t~l(~\\~l~l~l~l~l~\\((/77777((7GGGGG((Gggggg((f}R}R}R}R}R((}O~z~z~z~z~z((~t~x~x~x~x~x((~l~t~t~t~t~t((~\\~l~l~l~l~l(((/7777(((7GGGG(((Ggggg(((f}R}R}R}R(((}O~z~z~z~z(((~t~x~x~x~x(((~l~t~t~t~t(((~\\~l~l~l~l((((/~{~{~{((((7~{~{~{((((G~{~{~{((((f~{~{~{((((}O~{~{~{((((~t~{~{~{((((~l~{~{~{((((~\\~{~{~{(*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h(i~t}U~=(3~;7*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((((((((*(((((((-(((((((2(((((((<(((((((P(((((((x(((((((}s(((((((h((,*((((((0-((((((92((((((J<((((((lP((((((}[x((((((8}s((((((Hh(((((,(,*((((0(0-((((9(92((((J(J<((((l(lP((((}[(}[x((((8(8}s((((H(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,*(((-0(0-(((29(92(((<J(J<(((Pl(lP(((x}[(}[x(((}s8(8}s(((hH(Hh((((*,(,((((-0(0((((29(9((((<J(J((((Pl(l((((x}[(}[((((}s8(8((((hH(H(((((*,((((((-0((((((29((((((<J((((((Pl((((((x}[((((((}s8((((((hH(~z)))))))~y*******~w,,,,,,,~s0000000~k8888888~[HHHHHHH~;hhhhhhh}R}S}S}S}S}S}S}S)~z))))))*~y******,~w,,,,,,0~s0000008~k888888H~[HHHHHHh~;hhhhhh}S}R}S}S}S}S}S}S))~z)))))**~y*****,,~w,,,,,00~s0000088~k88888HH~[HHHHHhh~;hhhhh}S}S}R}S}S}S}S}S)))~z))))***~y****,,,~w,,,,000~s0000888~k8888HHH~[HHHHhhh~;hhhh}S}S}S}R}S}S}S}S))))~z)))****~y***,,,,~w,,,0000~s0008888~k888HHHH~[HHHhhhh~;hhh}S}S}S}S}R}S}S}S)))))~z))*****~y**,,,,,~w,,00000~s0088888~k88HHHHH~[HHhhhhh~;hh}S}S}S}S}S}R}S}S))))))~z)******~y*,,,,,,~w,000000~s0888888~k8HHHHHH~[Hhhhhhh~;h}S}S}S}S}S}S}R}S)))))))~z*******~y,,,,,,,~w0000000~s8888888~kHHHHHHH~[hhhhhhh~;}S}S}S}S}S}S}S}R(*,08Hh}S(-08Hh}S((29Hh}S(((<Ji}S((((Pl}U)((((x}[,*)(((}s80,*)((hH80,*)*(*,08Hh-(-08Hh}S2(29Hh}S(<(<Ji}S((P(Pl}U)((x(x}[,*)(}s(}s80,*)h(hH80,*,*(*,08H0-(-08Hh92(29Hh}SJ<(<Ji}S(lP(Pl}U)(}[x(x}[,*)8}s(}s80,*Hh(hH80,0,*(*,0880-(-08HH92(29HhiJ<(<Ji}S}UlP(Pl}U),}[x(x}[,*08}s(}s80,8Hh(hH8080,*(*,0H80-(-08hH92(29H}SiJ<(<Ji)}UlP(Pl}U*,}[x(x}[,,08}s(}s8008Hh(hH8H80,*(*,hH80-(-0}ShH92(29(}SiJ<(<J()}UlP(Pl)*,}[x(x}[*,08}s(}s8,08Hh(hHhH80,*(*}ShH80-(-(}ShH92(2((}SiJ<(<(()}UlP(P()*,}[x(x)*,08}s(}s*,08Hh(h}ShH80,*((}ShH80-(((}ShH92((((}SiJ<(((()}UlP((()*,}[x(()*,08}s()*,08Hh(i~<}e~=(3))(i~K}e~=(38)(*,08Hh}S}ShH80,*(i~m}e~=(38))))))))))))))(*(i}b}f~=(3;*(,08Hh}S((}ShH80,(()(i~*}f~=(3;)((**************(,(i~K}f~=(3<,(08Hh}S((((}ShH80((*)(i~i}f~=(3<)*((,,,,,,,,,,,,,,(0(i}b}g~=(3Z0(8Hh}S((((((}ShH8((,*)(((((((()*,((00000000000000(8(i~K}g~=(3Z8(Hh}S((((((((}ShH((0,*)(((((()*,0((88888888888888(H(i}b}h~=(3,H(h}S(i}p}h~=(3L}Sh((80,*)(((()*,08((HHHHHHHHHHHHHH(h(i~K}h~=(3+h(}S(i~Z}h~=(3K}S((H80,*)(()*,08H((hhhhhhhhhhhhhh(}S(i}b}i~=(3)}S(i}t}i~=(3IhH80,*))*,08Hh((}S}S}S}S}S}S}S}S}S}S}S}S}S}S(()(i~J}i~=(3;)(((*,08HhhH80,*((*(i~k}i~=(3;*)())))))))))))()(*(i}a}j~=(3=*()(,08Hh}S}ShH80,(),()(i~)}j~=(3=)(,*(************(*(,(i~J}j~=(3\\,(*(08Hh}S((}ShH80(*0(*)(((((((()*(0,(,,,,,,,,,,,,(,(0(i}a}k~=(3\\0(,(8Hh}S((((}ShH8(,8(,*)(((((()*,(80(000000000000(0(8(i~J}k~=(3\\8(0(Hh}S((((((}ShH(0H(0,*)(((()*,0(H8(888888888888(8(H(i}a}l~=(3\\H(8(h}S((((((((}Sh(8h(80,*)(()*,08(hH(HHHHHHHHHHHH(H(h(i~J}l~=(3-h(H(}S(i~Y}l~=(3M}S(H}S(H80,*))*,08H(}Sh(hhhhhhhhhhhh(h(}S(i}a}m~=(3+}S(h(i}r}m~=(3Lh((hH80,**,08Hh((}S(}S}S}S}S}S}S}S}S}S}S}S}S(}S(()(i~I}m~=(3=)(((((*,08HH80,*(((,*(i~j}m~=(3=*,))())))))))))())((*(i}`}n~=(3^*((()(,08HhhH80,()(0,()(((((((()(,0**(**********(**((,(i~I}n~=(3^,(()*(08Hh}S}ShH80(*)80(*)(((((()*(08,,(,,,,,,,,,,(,,((0(i}`}o~=(3^0((*,(8Hh}S((}ShH8(,*H8(,*)(((()*,(8H00(0000000000(00((8(i~I}o~=(3^8((,0(Hh}S((((}ShH(0,hH(0,*)(()*,0(Hh88(8888888888(88((H(i}`}p~=(3^H((08(h}S((((((}Sh(80}Sh(80,*))*,08(h}SHH(HHHHHHHHHH(HH((h(i~I}p~=(3^h((8H(}S((((((((}S(H8(}S(H80,**,08H(}S(hh(hhhhhhhhhh(hh((}S(i}`}q~=(3-}S((Hh(i}q}q~=(3mhH(((hH80,,08Hh(((}S}S(}S}S}S}S}S}S}S}S}S}S(}S}S((()(((((((()(((((((*,0880,*((((0,*(i~i}q~=(3}y+*,0)))())))))))()))(((*((((((((*((((()(,08HH80,()((80,()(((((()(,08***(********(***(((,((((((((,(((()*(08HhhH80(*)(H80(*)(((()*(08H,,,(,,,,,,,,(,,,(((0((((((((0((()*,(8Hh}S}ShH8(,*)hH8(,*)(()*,(8Hh000(00000000(000(((8((((((((8(((*,0(Hh}S((}ShH(0,*}ShH(0,*))*,0(Hh}S888(88888888(888(((H((((((((H(((,08(h}S((((}Sh(80,(}Sh(80,**,08(h}S(HHH(HHHHHHHH(HHH(((h((((((((h(((08H(}S((((((}S(H80((}S(H80,,08H(}S((hhh(hhhhhhhh(hhh(((}S((((((((}S(((8Hh(i}p}u~=(3WhH8((((hH8008Hh((((}S}S}S(}S}S}S}S}S}S}S}S(}S}S}S(((()(((((()(i~Q}u~=(3~r+*,00,*(((((80,*((((((((*,08))))())))))())))((((*((((((*((((((()(,0880,()(((H80,()(((()(,08H****(******(****((((,((((((,(((((()*(08HH80(*)((hH80(*)(()*(08Hh,,,,(,,,,,,(,,,,((((0((((((0((((()*,(8HhhH8(,*)(}ShH8(,*))*,(8Hh}S0000(000000(0000((((8((((((8(((()*,0(Hh}S}ShH(0,*)(}ShH(0,**,0(Hh}S(8888(888888(8888((((H((((((H((((*,08(h}S((}Sh(80,*((}Sh(80,,08(h}S((HHHH(HHHHHH(HHHH((((h((((((h((((,08H(}S((((}S(H80,(((}S(H8008H(}S(((hhhh(hhhhhh(hhhh((((}S((((((}S((((08Hh((((((((hH80(((((hH88Hh(((((}S}S}S}S(}S}S}S}S}S}S(}S}S}S}S((((()(((()(i~R}y~=(3]*,,*((((((H80,*((((((*,08H)))))())))()))))(((((*((((*(i}g}z~=(3~2+)(,00,()((((hH80,()(()(,08Hh*****(****(*****(((((,((((,(((((((()*(0880(*)(((}ShH80(*))*(08Hh}S,,,,,(,,,,(,,,,,(((((0((((0((((((()*,(8HH8(,*)(((}ShH8(,**,(8Hh}S(00000(0000(00000(((((8((((8(((((()*,0(HhhH(0,*)(((}ShH(0,,0(Hh}S((88888(8888(88888(((((H((((H((((()*,08(h}S}Sh(80,*)(((}Sh(8008(h}S(((HHHHH(HHHH(HHHHH(((((h((((h(((((*,08H(}S((}S(H80,*((((}S(H88H(}S((((hhhhh(hhhh(hhhhh(((((}S((((}S(((((,08Hh((((((hH80,((((((hHHh((((((}S}S}S}S}S(}S}S}S}S(}S}S}S}S}S(((((()(()(i~S}}~=(3[**(((((((hH80,*((((*,08Hh))))))())())))))((((((*((*(i}h}~~=(3])(,,()(((((}ShH80,())(,08Hh}S******(**(******((((((,((,(i~P}~~=(3^)*(00(*)(((((}ShH80(**(08Hh}S(,,,,,,(,,(,,,,,,((((((0((0(i}f~(~=(3~2*)*,(88(,*)(((((}ShH8(,,(8Hh}S((000000(00(000000((((((8((8(((((((()*,0(HH(0,*)(((((}ShH(00(Hh}S(((888888(88(888888((((((H((H((((((()*,08(hh(80,*)(((((}Sh(88(h}S((((HHHHHH(HH(HHHHHH((((((h((h(((((()*,08H(}S}S(H80,*)(((((}S(HH(}S(((((hhhhhh(hh(hhhhhh((((((}S((}S((((((*,08Hh((((hH80,*(((((((hh(((((((}S}S}S}S}S}S(}S}S(}S}S}S}S}S}S((((((())(i~\\~*~=(3Q}ShH80,*((*,08Hh}S)))))))(()))))))(((((((**(i}i~+~=(3[)(()(((((((}ShH80,((,08Hh}S(*******((*******(((((((,,(i~Q~+~=(3\\)*((*)(((((((}ShH80((08Hh}S((,,,,,,,((,,,,,,,(((((((00(i}g~,~=(3])*,((,*)(((((((}ShH8((8Hh}S(((0000000((0000000(((((((88(i~O~,~=(3^)*,0((0,*)(((((((}ShH((Hh}S((((8888888((8888888(((((((HH(i}e~-~=(3}a))*,08((80,*)(((((((}Sh((h}S(((((HHHHHHH((HHHHHHH(((((((hh(((((((()*,08H((H80,*)(((((((}S((}S((((((hhhhhhh((hhhhhhh(((((((}S}S((((((()*,08Hh((hH80,*)(i~,~.~=(3~>)}S}S}S}S}S}S}S((}S}S}S}S}S}S}S}S}i}k(*48(G(((h(((J(((*48(G(((M(((@(((*48(G(((W(((>(((*48(G(((})(((?(((*48(G(((t(((A(((*48(G(((Q(((;(((|};}8H}F}8}4}E}6};H}9}B}EH}4H}@}4}G}8(((}[48(I(((}:(((;(((418(J(((I(((M(((418(J(((K(((7(((((((~{~{(i~z~/~=(3~Kl~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8+-19.2:4<@}4}6}7H}4}6}AH}4}6}FH}4}@H}5}@H}6XH}6YH}6}6H}6}8H}7}@H}7}E}4}JH}8}6}BH}9}@}I}AH};}@}I}6H}<}7H}A}B}B}CH}C}@H}C}IH}E}6H}E}8}F}<}:}AH}F}@H}F}I(}L58(?(((p(((?(((}<}FH}A}B}GH}4}AH}B}C}6}B}7}8}L58(?(((}((((k(((}A}8}8}7}FH}B}A}8H}A}H}@}5}8}E}<}FH}:}<}I}8}AH}G}J}<}6}8TH}J}<}G};H}7}<}9}9}8}E}8}A}GH}B}C}8}E}4}A}7}F(}L58(?(((}+(((_(((}L58(?(((}+(((k(((}:}B}8}FH}B}AH}4}9}G}8}EH}<}G}FH}6}?}B}F}<}A}:H}D}H}B}G}8};}4}FH}A}BH}6}?}B}F}<}A}:H}D}H}B}G}8}<}FH}4H}F}8}6}B}A}7H}C}B}F}<}G}<}B}A};}4}FH}4H}D}H}B}G}8H}G};}4}GH}7}B}8}FH}A}B}GH}F}G}4}E}GH}<}G}4}@H}5}@H}C}@H}C}IH}F}@H}F}IUU}AH}5H}EH}DH}8}CSUKIgeWVTPQ}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L};}4}?}9}@}B}I}8H}6}?}B}6}>}9}H}?}?}@}B}I}8H}A}H}@}5}8}E}A}8}:}4}G}<}I}8}A}B}GH}4H}J};}B}?}8H}A}H}@}5}8}E}JH}5}J};}<}G}8H}5}?}4}6}>}9}<}?}8z58(A(((}N(((}((((H}JHH}5Hsyzjvx}>}D}E}5}A}C((}[28(B(((M(((s(((}C}4}F}FH}6};}8}F}Fa^XbH}G}E}H}8H}B}EH}9}4}?}F}8}4H}C}E}B}@}B}G}<}B}AH}@}4}E}>HO}QOH}9}B}?}?}B}J}FH}A}BH}C}<}8}6}8U}K}+beWhUUHXXXXH}MXHhhhhHdfH}A}H}?}?H}C}4}F}F}J};}<}G}8H}<}FH}G}BH}@}B}I}8TH}5}H}GH}G};}8H}7}B}G}FH}@}4}E}>H}4H}@}B}I}8H}B}9H}5}?}4}6}>(:68(=(((|(((_(((wUwUw(((P68(?(((}^(((;(((}C}B}F}<}G}<}B}AHH}@}B}I}8}F}G};}8H}6}B}7}8H}<}FH}B}9H}G};}8H}J}E}B}A}:H}>}<}A}7H}9}B}EH}G};}8}F}8H}F}D}H}4}E}8}F}G};}8H}>}<}A}:H}<}FH}?}8}9}GH}<}AH}6};}8}6}>}4H}C}4}J}AH}6}4}A}A}B}GH}5}8H}7}E}B}C}C}8}7H}B}AH}G};}8H}9}<}E}F}GH}B}EH}?}4}F}GH}E}4}A}>}<}GH}<}FH}4H}7}E}B}CTH}J};}<}6};H}B}A}?}LHk}E}4}M}L};}B}H}F}8H};}4}F}D}H}8}8}A}F}<}7}8}>}<}A}:}F}<}7}8bH}4H}C}<}8}6}8H}<}FH}<}AH}G};}8H}J}4}LH}J};}<}?}8H}G};}8H}>}<}A}:H}<}FH}<}AH}6};}8}6}>bH}G};}8H}>}<}A}:H}C}4}F}F}8}FH}G};}E}B}H}:};H}B}EH}?}4}A}7}FH}<}AH}6};}8}6}>}@}B}I}8}4}7}I}4}A}6}8}C}<}8}6}8}G};}8H}C}E}B}@}B}G}<}B}AH}C}<}8}6}8H}<}FH}@}<}F}F}<}A}:}G};}<}FH}@}B}I}8H}<}FH}A}B}GH}4H}C}E}B}@}B}G}<}B}A}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7}4H}A}H}?}?H}@}B}I}8H}<}FH}A}B}GH}4}?}?}B}J}8}7H}<}AH}6};}8}6}>}G};}8H}:}4}@}8H}<}FH}B}I}8}Ei}@}5}<}:}H}B}H}Fq}?}?}8}:}4}?}(}A}E}8}4}7}4}5}?}8}<}GH}6}B}H}?}7H}5}8HH}B}EH}A}H}@}8}E}<}6}7}8}F}6}E}<}C}G}<}I}8xvjzys}GYZ[\\]^_`PQWeH}(}A}E}8}4}7}4}5}?}8H}@}B}I}8bH}G};}8H}<}A}C}H}GH}<}FH}8}@}C}G}L}(}A}E}8}4}7}4}5}?}8H}@}B}I}8}<}GH}<}FH}A}B}GH}4H}@}B}I}8H}<}AH{ivTH}(kqH}B}EH}?}B}A}:H}4}?}:}8}5}E}4}<}6H}A}B}G}4}G}<}B}A}<}GH}<}FH}@}B}E}8H}G};}4}AH}B}A}8H}@}B}I}8~L~,~M}T~L~1~M}Xsk}C~L}s~L~;~L~6~L~7~M}W}4}6}8}K~L}m~L}t~M}S~M}S~L}r~L}m~L}n~L}w}8}AxHvHjHzHyHs}6}FxHrH{H})HlHs}7}4jH{HtH|HlHs}A}?wHxHtH|HlHs}8}GxHzHwH})HtHs}9}<xHzHtH|HlHs}9}ExHkHnH|HlHz}7}8};}HoHpHnHjH})Hs}<}FxHzHjHpHlHs}<}GxHkHiH|HlHz}C}?xH{HoH}*HpHs}C}GxHkHjH|HlHz}E}BxHkHvH|HlHz}E}H~L}rH~L}mH~L}tH~L}nH~L}wH~L}m~M}S}8}F}F}I}9}<}:}H}E}<}A}8~^}l}lH~^}l}kH~^}l}jH~^}l}iH~^}l}hH~^}l}g((}n}28(*(((((((}p}28(3(((}{}28(*((()(((}}}28(3(((~1}28(*(((*(((~3}28(3(((~>}28(*(((+(((~@}28(3(((~K}28(*(((,(((~M}28(3(((~X}28(*(((-(((~Z}28(3(((~e}28(*(((.(((~g}28(3(((~r}28(*(((/(((~3}28(3(((~t}28(*(((0(((~v}28(3(((-}38(*(((1(((/}38(3(((:}38(*(((2(((<}38(3((((\\8(*(((3(((~3}28(3(((G}38(*(((4(((I}38(3(((T}38(*(((5(((V}38(3(((a}38(*(((6(((c}38(3(((n}38(*(((7(((p}38(;(((}.}38(*(((8(((<}38(3(((}0}38(*(((9(((~3}28(3(((}2}38(0(((:(((}:}38(?(((((((L}A~>3~U}F~H}C~Sb4~[]}>B~^}5}<}S~.~T}fb(}t}c~4d~O~Z}lD}\\j~Y2~ZmY~K}E~w<}(}Mj~`~L}V}w~/}r~HI~B}J3}(})k~(u}v}:i}@}J[}QLa}p~C}x}}-}Sa~sRo]}5Lx)~Wl~^}=}z}5f~s=}o}\\4}op}8l}V}H~;)XHb~(}cZ}LJ,}4G~)~77~F}3~w~n}b}cb~d8}/}H}+}0}I}Q5U~\\~+~JJ`0B~,~?}1~^~l~Q-}i~QVb~M}/~{I~LZV}:r}0~m~9h}h}6~Q}B<}(;)~a~U~onH}V~0}0~HA~s}RU}^}rK}t}m~0}X~*}t~M-}D~E}b}A}b}W}r}:3~iG}S~{~7q}G~l~)~3~?~-~I9}P~H~3F}K}q}C~C}U}?}K8}hD}bI~o~b~7y~+~o}K<[k}gI~c~a}`~/s~xx~y~8}A}o}7}}3~P~+z}v}k~9}`?}e~S}Ts/~N}Z~]R~e~Oy~C~oA~;}m~-}5~lX}~~0~@}M,j~((-}N}0~T1B}{Tm~E(}H}uuy}?}}Lo~0)}Hj\\}rti0}dd~S}b}y<}f~9Dn}V}nC}z7}X~m~,}h}^p+h~<}f~{\\S}N}6}g2~Ue}m~8~M1c~Y}t\\}V}9}H]K}-~@}w}jS}1}F3h~9~m}C}C}E@~c*~;},~N~(~GG}(}8}n~J~>}z8~Ol}U}0~z~\\g}k~;L}{|}Gw~M}G}r]X~6~5r~X~gy~v~,}m~W-~A}U}/i~.X\\}]~z~s~x~Ze~6~5Q}z{Z}HXC0};~?}G}_~c[}O>}Z}?~8~5Hv*}VS}b~p}Q}R~9y~?~P-~Q9k}u}IT}|~x};}8~4}zZ7~p~,~\\u}0}Q~?4n}f~R}iW}r};}6~Gh~^j}4}i}d~^~V~XS}@y~U~`^*3}[j~2C?}k}+r7}2}[W~u}L~q}c~ta}^`})}F~p~1~A}f}KCK}`}p]~X}6}I~)}k~f}]~F>~h~CU}{~>(~u}({j}D}l}-}X}r~w/}1~i}z}{}Mi}fxd}R}-}u}`~?~G}N~P~2~p}_}I}]~xA~U~<~K~Z}S}J}M}6~si6~j}M}wq}U~d~M~c)}(}<~)}L}I}*}P}J~p~6~(<}h}t~Z~H~:~2m~m~xz?H~DR~;~V~r~O~D~uu~E~?L~f:a~lLQ}A~7~U}S~E}h3}?~^4~@}O~;~;Z~M}o}waaL~pR}9}p~eg}/>}d}K~)~bO~mw}G~5h~l]}X}F~Th}2~v~p~/|S~i}R:ZT~-}EoGi}Ndu}h~j}t~fL}m}c~(}X}m~qIw~l~Ut~(}C~>}H}s}lf}p~4~u~-/~E~1~.~^~/}Z~4pw~A~4~a}9}v~n}Og~Hn}fr~*~9}NNou~<HA~eR}q~0~B*~;}Z},`}RK~(_J1~L<~i~tv~r/~{v~Ad~l}|~X~d}`}\\}o~0uN[>}o~i`33eT~n~/s<)u~0}26a~e};O}D~0}x~z}.}W}\\}zG}dZ8F~/}_~c}7~5~(}G}m,~w~V]}s~s}Sw~@`_3}m~L,}60b*}Vn~b}DI4~t~k}o~g}6}n}.j}f}[}\\~p~(}=x~R)}z}v~E~+}T@l.}Hh,0+}8}z~p~W}o[}h~O~[~nH4~l~8}P}e~k~h}S^~\\~M~sZ}Nk}5Y~cH}I~y~5}JC~5}P}x~d}z-}H2}6=}A}o}[~1~s}F}h~J12}Hr}]W}m}\\~htn~KL~4-~c}o}6`~q}R~k}S}(~{}s}Ld}p}3}J}W}R~D~b~iYg~E}.~l}T}q}L}_}]j~o}_}>{}Y}F}N0}3t_~S}jZ}XZ~{}O}6n}u}s~g~<4~b~Fg,}q]~Y]}hl6}e~H}c~.=c1~g}C~9D},>A}e}t}F}`}}}t~]}r}?k})}T}bc}6}Cs~(~k~+~s}0~P}k}*I~7};?w~nj(~nm}5}G~g~d~p}S7}f}t}1~S~K~{:}:~{}C}}};}G~Rg}5~*~x~T~Ds~D}.T~Y~UU~K|5:~i}QD}2>)||~zJQ}l~5}b~e(@~E}8+~=}=}a~R}^}S~r-}I}.<};~@~Z*[~q~*}v~_~iC*})~A~R+}i{k}M~GD}<}/}n}i}}})~j~k}e~OZ}K}{~*9}Qd}NT}g}8~r,~L~F[~R~N~Z}8~aH~p}C}X~lIdv}|}P}`}f=~0x}6~G}q~a},~4}dr}S~i~\\[~o~K8~Y~33~:h~M~*P})}ww}E}\\E~H~AiOB~m}S~rp})~/~V~3~l}<xMU~P}~Q~s}a}v~A}n~8}u~r0k-W~k}+P}/~H~qjH~+R~:~q~3~6:,pk~ze})r~+~o~*}Rqy~`}m~a~+Ah~d~m~[+`},z~l~bT}2~b}I~l~p~o}-}P}GM}i_9=~=}U}YL~N~a~8w}l^~deL}w}p?}c~\\g~/}C}B.DB}:}n@~Z~@u~?}*L}D~3}m+y~0~0G~?}Sg}M~<}O}Ar~b~A~e}A~0}ZD~b}~j}m}T~/HRzb}f/}sIw}}}k=}I}B~mU~y};~/}D;rd}I}s}Y~\\*}:~@}f~sY}`~gR)}aP~Ss~@~=sR}=[~ZK}r/}`~/}e~r3~/N}F?}Mr}3T}7}3~g+f~cxpC}ad~a~mo~@~K}l}`N}7~q}v}/~,~d}G}g~8~D}U~]}m~F}+}(~x~Ps~x}w}Iv~x}+}`?}(~c~ze~<}w~-}P~5}<}i}O~B~(~@~3~1~u~w}(}Ys~R}U}=~x?l~N~@~2t};}o~L}Am?Q}P~E}a}Q~eLQ}p~[+}:vl}zj}Q~qo~A}q~N~F~cl}I~_}K~v-W^~el}m~z=}9[`~H]~90~J}m:b~g~a=}f}H~[,F}ZC.}g8}ss}K}p}rE~[}p~1}D}[~2}*~6cg~s~M~Z~j~)~3~N~t}F~?c~T}(}u~s}T~g4}_l~n~p~S}z~{8~N}_~d}.~U~cPo~{~tz}B[}D~(:~?~Vqh}z~1~y_~`~2C~r}u~/]}=}R~,}/Rw},}K~;}x~9}S~O}ZIbm}?~\\~s~5>v~Q7}]tp}u}N}_~_}u~U~F}K}y~o}u}Nk~Z}P~;~,aLl}]~;~=}(~+~x}g}xg}*}S~r~x@~?}-q}r~4}6-t5}f(B}f}Z~\\h~=j~2Vi}|~{}_}r>}4Z-a~F};~^}L}H~N}:~eF}M}B}.}B/~a}3E}p}u}.~r~2}l~_8`~-~u~1r}@}.1Z}]+~Y1I~2~F]~-~+~K}rqL3}|~9~B~>}O}sM}u}JY~_}Ct}6}1fy:W}<g~F~<}4k}.}wHs}w~(i~U}N}S~A*}Y}O}bz}\\a}4~5~:}e}~z}F}R}(~xV~vE}pp~?}E~q}H~mW}E}j~z/9}x}3:E}u}n4~h}*}mL}M~R~n~s~d~e}bH,}sH~5}+}349}-}k})}]}8}j}w~U4t}-}D~u~DK~y})~*}M}[}p}N}WtP~GA~2~9~w}~~z,}V~6}3D}8FV}Gd~),},~bZ}i}m~^~5yc}t}UC}[Lq}j~Il}:}Ax}L}=~x}B~1e@~,}Q~O}A~B=~5~U6}W~P}F}+}@~d9}1}A~(A]}Q}7}K~r~A4~n~L}[~P}XCI}c~TM}8~z~5~V=^~3~)}YE=5A~l~<~Xv}x}8}{~w}b~u~*}9M~@}fY/(~:~f~+~c}l}-P~[}@0~{~Gp~+}^~s~g~m}=}n}RI~6}n<B}Q}5}+[F}L~9R}A~MT}i}L}j~l~q~k}6~O~i}Ar\\}_}v~^4i}z~K~5~)r}SB~Z~A}KEjX}R}c/u+~/~i}8Gx~e}y}b}w~ar}5_v~{4}C}4~+}N}h}]@Yv}fO}?bm}v~8}={+}h~P~\\Z~@}\\}h,}a0~4I~;~z~c~*k~u~Oa}4[f}ac}?V~avn~v}Bw^JjY~X~J}@7~R~<}bi~F5c}i})~+;~a}d~[6~q>}f}r}3s}d}(A~kPZv^~<)})})}H}T}Q}[aa~1~hsQY}X}t}|~C~6z~6}Na}C~@l~/~9~J~o~V|q~O}8~^9}H}|gC~4~0}z~r~R}f9.J~0uk`Dh}U=/~qw~X~:}^~m;}M~NL~A>~-}jh~8P~f~n~^}X}K~5},l}(9~?}02?}l~u}|~B~c}*[j}B}g}Z}B}A~jP},Zk[~,P}5^~`~LO~f}\\~Z~sY}/})<}g9}W<}4~qXw~i}e:a~W}F~T~8~Z?}aEv~U}N}g}A}z}7};~m~U~Cd~b})~j{~\\}M}g}2}2o~u}U`~E~D~F}TG}|}.~q}nb~`0}ke~7G}t~U~F}r~>~i}6H~N7~5~,}s~(~T})~n~/}W}Ay~0}{YX~,~+p<}Z~Q_~Y]vV|-S0~r~e},sM~S[~v~v~g}SJ{5~1}~}(}e~o\\U}R~at}~~5y}HQP~R)]}<~;q~U}P~u}+T~B}=:~AA}bwm~I~G~ZS~Hvg~d~7X~^AP}QS}W~X~4+}H(V<}\\~6~G}4x2E}g~8}vI}S~IZ6}I~r~eWq}I~8z~a~C1~E}/}xu}f|W}X})~Kw.~K~x/}T}S}8~{G~Q|}\\1~;~@}(A~W6~3K}p~rX}7j~ZX~?2}/}w~dk~i=o}`}s}S~3~V~`~S}{~7~\\d~l}G~5}E-~CA<}1}kV}P~1g~S~oT~:~h~U~dx}j~a}C}D~-~`W}c~c-}L}{}NY9~hmG}]~hI~;}R(}.,~G~;~FM?/~.~^~Q}/}dv}i}@~R>~l~G}^Sf~(}sP}f~_l}G~:~3l~Z~8wS}.~t~-}6~6a~fg]q}=p{~I~+B~LE}X}r}D~y}e}]~FG~v}M]O~T}h}O~x~9}1~/~D}c}|}y@}`~>~5~B-}C~G~HN}R~-kT~5~Wc}u}h}i~t~0~1}C}}}RX}kr}xat~e}A~o~r~K}G~-}s~3~)p~+Qo}{~W~P};r}C~UB~8@VD}^W~+}@}i~\\U}Q}skF}.E~=~5}3[~_~Z};U}j}7}W-~>~L`}`}5}g},}x}c}~~2~N~<~WW}z~B]kd}F~Nu7}z}g}p~U}H}QS}z}B_}VA~i}?L~8X~l~G}}~x}j:cxZ}Nq}J}N}g~GD~4~[~io}X~G*1~s~[}o}l}LL}n}akaA~z~K~S}hU}\\~_N}i}U~m~/~n}dj~^~v}e+\\}o}N<T~^}6DrP}3~T~2}K~B~c}m}8x}[}[}F}+}@}F}{}i~N~X}T1h}w1}8}m}K}8}rW-~e}E~i}b~o}r}_}*X}l}.~j}L~`~I~jqU~I}a~n~c~z?~f}T}x}G~<})~kr~-}G~S~sl}(7Q}B~x}h)g}N}*~K~<~.]^=:}z4}1~6~WNy}R;~0~+f}?}h}I}Ma}~YE}t}G}*e~04~pI`0C}]}5~[_M~_`r}N+}AE}@}7;)}h}|~di(}m}j}{u~S=}H}b/}A~?c~M8~O}M~n:2}0O;~:FVB}p}R~-}*yDC^b~VM4e}cH}P~Y~X/~s};~L^[}V^}\\[}\\}LG\\};~J\\}2~L}`>}c}c}~~aM~XzZs}hk~e~a}k}R~2~>`~0}e}wy`}a~S~X8~;J}Kl~1}M~>~W}U}vT~t}8~Wd}n}Wt}N>}i}K}N~2x~(}a,~,~M~J~;~9~z}r^}3}n9}|m~;,1~D}M~{G~c~j?@?~w:~(e}|~Y}J}d~V0~+l~C}8}A}f}~4CZ~e~a,E~g},~1~6~n~R~t~/m}N~?~e~E}}}_J~X}|~?~{/}8}-}:~2~4~o~V}T~Rv~Z}J~@}r~G}i~k~H}a}`_}:^}eMu~U})~T}@Y~W~0~,=~JA}v}1~Y:G}H}Fa/}x}TO~/}q}W}a}]~q}LzP}D}/}e~]~z64}L~ms~<}G}]}f}gd=p~VuT|~<D}=}@N}p~z~@0}8}T~wh}G}rJp~[+}XZ;h~(d~`~*}N~;~R}b}G~r}A}2~R`p~f}`Y~oPK=F~;}i~np}vA}W}b9~1}*},r}V~D}E}/~0}3Z}zK}s~S~*}@~1~K}~~D~g}g~\\}f}l}k75~=}r~b~F}f}.]}u};~Z~:}^{~*}L~zt}wM<_~J~x}WE}p^~2~[U}~~-~Ny}_~OT~c~5~`~SW8J}(~3}i}.~F}8}@|c}~~T}s}<~Y~^}C~;}2~.yu}3}q~(~3w})}]}}}Fp9}gS}lF}_B}s~:~U+O2~@}}}y~o}w}R~*~:u}I}^~:}|}C}A~5}lFko~k}*~g}p}1T}T}l~NZ~j}b}fb~z~)~q~y}b~W~bN}p}r~h,~A})}fn}_}c~M0}.d}I~D}((~T},~t}=}?gm}x}vH}g~?}O}R~J~A~p~9}QJ~w}n}/}/~x~R}L}p+}\\~2R}1X}*}^~d}b~Z}i}~]}_}_}q}s{}*Z}Vaa}Q~v}l~B?~B~h~L~2~R~_}*}H}q~fI~f~[~t2};}T}wG}O~2~aL~c}|}X_F~Fa>};5~i}^~xD~f~Fh~Mq}X}`~M];~E}p}Q~z~Lv~N~q}Fl}6~l~W~`~z~*~Qlb~u}4?}(~V8at}a}\\{}m~?}AG@~du}F}j}`}u~6J~-}SN}~~+}.~DY~n}]Q~Qo0}G~O~j}V}L}\\~T4}y}t}u~=}9~=~`}vj}i~`?}q-0~X~6~c|~0~iQ~?*~2~F,~3xK~L~Y}o~w?~?tJ~f~+}q}0}V~0}9~9}T~x}B~^}j}nI}pb[2tvFN}c~W?}8}z~H~^G~7~i>}[~vux~S~D}\\~<u}sG}*~5~ZO}nMM+~XE}}~5F}S}[ng~Kk~.~F8}/~L~q~p6S}wI}/z~2`(};~v}wS6~r^~J~\\}FY}S}f]~g+^}-}OM~Rt}o}]}}~)Z}PY4~+stH~C}S}-}aM}0}[lu}5}p}[}^}(~t}3~b}jm~M~p~?i}\\~h}9}R\\~P5~0~[~,}X~i}l~b}W,U}OH~r}EL~1~*},~0~1~c}t~>~hmE~Hy}7w}~}G}4e~*}E}H}I}6PB}F)~M3}q}x1}b}g~G>(}@9}r}AW-~F~D~uT~_};}|}3}H213~m}B~\\~Y~.~Y~j}~}`.}u.3~=~k}+~\\}Y~U~w}K}M~a~B~S*~dd}y}_}~V^~o>)}7}h}t<}c~?v}5~YP0}O~C}=9~b}J~:s~S{~w~q8~+})l}S~CIk~[R~f~e~gX}M}+~ja}mI+L}l~+?~k}R}Kqp-z~T4X~e}t~k~0~-~`J~am}.^B1}hac}o~0Yl~mN~Q2q~P~>@}g~+>~n}{:L-]~C}O}VG(~Q}7}z}*F~1}J@~j}+}R~m}Sc}X}u8~O^U~cEf}l})}y}7~J}S}S},~/~7,}r5~K},WM(^9}@?}ad~N}A}+~`~c}e,~VC~;A~BNx~9~\\Iv~u}[~l~V}M1c}A}W~:X~W~Z<}`~p~r~qb}u~{}/~uk~s~/}4/}C}D`>~v~`~e}dS}:~F}(c~q~;Y~a~D}7}P~d~Mr~i}3:LJ~d~N}E~51}?8X~F~a8|A~6}R~T}<~1}?~8~U}W}KQr}\\~I~i~[o.}GoJf~lg}*}6K~-}d7})~e~Dw}L}*Ox~`})~5E~w~P~e~5}G:~U~4~]~x~w~^o~j~g}u1~w}j~I4~o~m~U}>v~R}2~S{~i~k}R~r?}3~?*}@V}nv0~WHu}}}|~=}i{~.~T~ds~2~l~8~Q~>~s}=~G}CVZ}u~s}w}I~l}k}2}n~b-0o}W~;~o4~u.GM~?}g~e}d}8}=}4f(f~o~+I,~I}yM~5(~_}9}OX~M~9}4p5}Q~^0y}`~;H}^}[}^}M~12L/}QP~+s}4}Z~xZ~0~y}B~L~I*~k2}?~[}9,T0}t~DZ;(}J~a=}U~K~2}`}w~?~5}n~O<}/X\\}iM`Oe~u}P~E}gw~K}4}.:v~*}u~(}>C3V}*}[4m}b}H},}V}Mx}P}+}r}hu~qm~\\}5~e}6~,~M~q~[~<}E~i~d}3}r}BZ}(}X}j}7}N~6<}{}@K50~y}+mg0}n~y}c}_}c~A~^}T~z}E}B8z~U~sab+}I}Ls}st}IZ)~h}w}J~v~`~v-}zf}F}:}4~a~?}N~s~T~0~Ug~/+~u~pI}q}@}r~2}ri}1}I}p~k}xF}y}^04~O}.}R~+~;}R[}g}0},}Mu~gJpvB~/}R}6C~d}F~z}B~F~5~T^~8}*~u~Y~/`}[~f}q~^~L}7}6}r}>~U~[}n~Y0;E}P}x~a}L}Q0~w~/~^~_X~^P~_~:n17~_},MD}}Vu}B~n~q3}E~W1~BDNu}J~,}h9_}-~h}7gl6N}m}7};~K:i~F~A~q~3~v~n;~T~ji0`}*Z5}9}v8~u}F}KT~(},?B}:}J`}in~d~t}<\\~v}~[~2}f~K~I~p6}y~q~<~<}_~.}Jk~IF~n~F}H}T}nA/}JO}*E}^6~U~59}?x}2MA}M};~>d~T~MtY}-n~BQr}jxK>:~nU~i~^}i}E~{}h}/}6~19~d}E~2b(~+J]}U~r}>},}5~cz~,~B~h~Bb}v~g}m~2~[\\}d~\\}@w}ga~Z}z}V~D~:o}?,I}tX~@o~L}=}:h}~}s~W~K~-}x}5}K~l~+[~Tm}O3~V>2}h~k}ex}N}aS-}o~b`}f~q~_X~zts}-m~t4~)}hY~b*}>O~;~R~6L~.?}>}<~=~5}.~N~H~\\~M}C~*~5})}x}\\4~Z~rdI}-{}1.x}G~4}JO~v}<9}o~iF~+}g~R~k~i}K};6}xN}he~E}@~i}d}:~l{~p}j~j~O+}:}<~W6}~Z}z}*/~c~C{};b}P~oH}4~i}/}YY}c}K}3}e}0~u~z}:}o~X~r=GESG}8}>}/}i}{`}q~2~p~Ht@~{A}d}};t~n}FP}Fd~p~N}S}mr}Ler~w}o8~RGZ~>x]}Qi~4}>~c}JG_}L}*~<}1~*}m~v}>}KoB(~{~o,~I~F}Sl.J]O~_r~=~K~{}^x}d}r}3}qB.i}R}m,}n~z~n}|k~:~2~x}n~V}j}JD}]~Z0}t]}Z/~b}Z}k}b}9b~C~;E/~0~1[}`}s~we\\6K}P}8~*7}-}R~ik}6}/~,~8~w}s}[bw~8Uu}^s}ZI~E}{~r]V}t~ZCP]~b~D~B}8~<{}>}`}M6MEr~_}Q~Yy}Icu~,~RU}q~/}O}QO}c}1}P~BU.J}B,TN2U;},~03~-}l~m~^}:~w~Y}|g~+~s<A}a~416_}~~j~o}-~/~d8[~5}E~^}{~h~i}q}2~*~dr~8@~C~PH~x}C9}3}@{}T.}]}T}X~t\\~1}d}K1}cg~t}J}T~h}A=}x~)w}D6A}6q^~,a~;}e~1~=}P~*}f~Dx~?}\\~n}V~/~t}CV,~(}3~j}t}Z~az}n~0}\\~VN~{~_W=~w=T~*}<}B}A}9f~uAt|~:v|c})L~K}c~^}t-~d?y~N}Q}pd~/L~=~l}E}Nj[o~c}H}G1~3@u}S2w~WF}[}@X~_}*~G~W~1}A}v~R~cr~D}7}C=Z|}`U}^N}RF~Zq~b~MT}(~z~iD}]Z}]~V~CL}i~C~*}v/}gdHf~X}P|}W}6~N}Dx~y}k2}l}\\~x~j>N~mwB(j}DY<~y~s~rD~pZ}vC}.~<X}Y}z}(=~4^N}`*1:}0~1~z~EnI}l}o~0}F2~h~H}e~@}2]OP}pv7~G}0kQ~,~gAT}]}Wk~3~N},nY~:[}>~E~nf}i}PV}-~,}ky~t}G@~w~-~Nu|7}-~-\\~]~>}F}C}E+}4~f}m~aU}}~r~CW~>~S}s~6}ZO]]3}1c~2~f{}k}30}/~i~S~I~9}~~,}J}`~(~q~V-~KF}z~p~g}_~P~Fq}y~@}+I~h8t}M}q}D~;n}uR~e~U}*}(~z1}`}j~*;~{q=}e~+}l,}F}wc}c}e}.}Csvb2w~=J}E}*~{~*~+}M~ut\\~2}(}3}<}.-}.J}5~4~0~I~N~Y~w}m~<~F}2}>~e}r}U~e~t~V}k~@ZY}0~x~y~1+}H}B~W}S~/4Y6^}MIn~7}R~dp9~7}An~**I5~\\}xbB}q|~tBNj~H~y}m}y/~*~f}b~c~;@~=~@`~P}>~UV}\\~p~u~Vm}b}0~^~W~oB~0~j~Z~N~,~,~0~q}WDV}{~k~JR}i~edm~+~Ff}A,t}m}g}T}i:}0~l}Wds}F~J}To}i~9}2~J}Th~PV}o}qY}1}e~oKVz}d~sZ~x~u(}Q?~n~/~o}y}62~BS.})}E}4~*~;SJ}S}:e~H~Y}\\}5p}S~x~y}a}.}K~C}P}S}|S~<Y}Z~o}]~s~Y}uQ~f}7}~G}-.~IJ}fj~U~`4~nl}K~B}+}s}p~,A(~3Z~_~<L~)~b~K}y~1+XK~r?~>~A)~9}Y~QS~8Q}2}[_})}1s1}g}_}@}E~6}Q}E}e~_~;~l}x})2.5~^v}{}I}g~S_~;}w~6}<:t}qh~b~Z~,m~j~k?~B3~u~x}x~,}hE}0}+~>}l~2~\\~G}f}L}@S}MJw~v}8~Q,MQ}+~d~u~Q}BBo}Dg}s~1~>(F})~0J*X},~X:/~Fj}YW~J}[}\\V~7g}E}|}O0~6~no}V[}XO}_6~ai}t~/C~BN~h}p}~E^7=~p}hM`}pi}=}r~E}M~zL~Ee}x}7e}O}M~{}r~`U<~c}|}R}Xpz[4-{~`~f~QZ}o2V~5~7~@}KI~@~b/3~N}cL~J~m}DB~a~+}H~N~?~8~m}Gh[d~D~dP~cLn}[:b~t~w}i}xe}*~R}r|}t}Tq~]]~+}O}Y}z}2C1~i~oV}A}k})}4}?}[~t~QE}R}d}2~b~{~D}[}_5~N8~?~.}7~JE~SY}c}T}\\~[}Z~1}8~m}s~oT~Ya}6}Q}x~EF}i~-~W~b~rFyzHxHttHllzzvHzxHvxHxxtllHlxHxxyztHyzlHyzvHyzxHytvHytxHylvHylxHyvvHyvxHyxxHzztHzzlHzzvHzzxHztlHztvHztxHzlvHzlxHzvvHzvxHzxxHtlvHtlxHtvvHtvxHtxxHlvvHlvxHlxxHvvvHvvxHvxxHxxxxzHxHttHllHytvHylvHyvvHtlvHtvvHlvvHvvvztyHzHlHvHxttllHlvHlxHvvHvxHxxtltHlHxHyvHzvtvlHxHyyHyzHyvHzzHzvHvvvvtHlHvHxttvyHzHtHlHvHx(((}3}M8()(((}4}M8(1(((}=}M8()(((}>}M8(3(((}I}M8()(((}J}M8(0(((}hH8()(((}R}M8(}^(((2}N8()(((3}N8(M(((X}N8(*(((Z}N8(1(((c}N8(*(((e}N8(9(((v}N8(*(((x}N8(3(((}.}N8(*(((}0}N8(=(((}E}N8(*(((}G}N8(/(((}N}N8(+(((}Q}N8(3(((yztlvx((((((~{~{~{~{}9(i~R~t~=(3\\~{~{~{~{~{~{}9(~{((((((((j(((((((T(((((((}\\(((((((8~l~l((((((77(i}k~u~=(3}(@@((((((}xL((((((~?j(((((((}T((((((J48(w(((~()((A(((J48(w(((~>*((N(((C(((4(((,(((D(((E(((F(i~t~u~=(3}|))(((G(((}4Hl}<}F}C}?}4}LH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}H}A}8}K}C}8}6}G}8}7}?}L(}}48(s(((}73((6(((}@}<}7HfH}?}8}A~<)b~?H((}<*()b~?H((}<*((~k~;~9}6}4}C}4}6}<}G}LH}B}I}8}E}9}?}B}J(((}}58(x(((D(((-(((H(((4(((,(((I(((J(((K(i~(~w~=(3~t))(((L(((}4H}9}B}E}@}4}G}G}<}A}:H}G}E}4}<}GH}<}@}C}?}8}@}8}A}G}4}G}<}B}AH}E}8}G}H}E}A}8}7H}4}AH}8}E}E}B}EH}J};}8}AH}G};}8H}H}A}7}8}E}?}L}<}A}:H}F}G}E}8}4}@H}7}<}7H}A}B}G((}l18(p(((}b*((6(((m}E}E}B}E}PH}P))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))(i~b~y~=(3[******************************++++++++++++++++,,,,,(i}w~z~=(3~G*}4}G}G}8}@}C}GH}G}BH}7}<}I}<}7}8H}5}LH}M}8}E}B}4}E}:}H}@}8}A}GH}B}9H}<}A}G}8}:}8}EH}?}B}:}4}E}<}G};}@H}@}H}F}GH}5}8H}C}B}F}<}G}<}I}8z}8}9k}8}?}?H}4}?}E}8}4}7}LH}5}B}E}E}B}J}8}7(XXXYXZX[X\\X]X^X_X`XaYXYYYZY[Y\\Y]Y^Y_Y`YaZXZYZZZ[Z\\Z]Z^Z_Z`Za[X[Y[Z[[[\\[][^[_[`[a\\X\\Y\\Z\\[\\\\\\]\\^\\_\\`\\a]X]Y]Z][]\\]]]^]_]`]a^X^Y^Z^[^\\^]^^^_^`^a_X_Y_Z_[_\\_]_^___`_a`X`Y`Z`[`\\`]`^`_```aaXaYaZa[a\\a]a^a_a`aa}H}H}H}H}H}H}H}H}5}G}A}H}9}E}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H}H((J(i}{}T~>(3)}/(i~H}U~>(3~I-XYZ[\\]^_`a}4}5}6}7}8}9M(((4(((,(((N(((O(((F(((H(((4(((,(((P(((Q(((R(((((((0(((,(((S(((T(((U(((V(((W(((8(((,(((X(((Y(((Z((([(((}@}0~G~RTx~g}6}Ki}y}*}DC}^~5S}T}.)~9}Yy~h4~0~>}o~`~E~C,}E}J}?}B}6}>H}B}I}8}E}9}?}B}J}8}7H}E}8}4}7H}?}B}6}>}F}v28(}0(((=(((T(((((((0(((,(((\\(((i}6}6}8}F}Fm}E}E}B}E(H(((4(((,(((](((}E}J}?}B}6}>H};}4}FH}A}B}GH}5}8}8}AH}?}B}6}>}8}7H}9}B}EH}E}8}4}7}<}A}:((}v28(}0(((f(((1(((3(((8(((:(((7(((6(((4(((3(((;(((6(((8(((~M]8(~X]8(~h]8(~z]8(5^8(C^8(O^8(Z^8(m^8({^8(5(((2(((3(((.(((5(((9(((9(((5(((9(((8(((9(((>(((1(((1(((4(((8(((9(((3(((}y\\8(~/\\8(~9\\8(~D\\8(~J\\8(~W\\8(~h\\8(~y\\8(2]8(C]8(S]8(d]8(z]8(}.]8(}7]8(}C]8(}S]8(}d]8(}p\\8(}t\\8(s\\8(w\\8(}*\\8(}3\\8(}@\\8(((((,(((-(((,(((0(((1(((5(((6(((((((~,Z8(~5Z8(~>Z8(~SZ8(~fZ8(1[8(E[8(~xZ8(})[8(1(((1(((=(((;(((:(((<(((3(((5(((3(((~)}08(~@}08(~[}08(?(((C(((S(((}wN8(}zN8(}7N8(}}N8(~)N8(+(((+(((,(((+(((+(i}{}[~>(32,(((((((~{~{(i~:}[~>(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i}o}\\~>(3))(i~,}\\~>(3*~{~{(i~:}\\~>(3Z~{~{(~{((((~{(j((((((jT((((((T}\\((((((}\\8((((((8}T((((((}T(i}S~2~>(3-^(((," };
const WAY_OUT = "Let init() from 'quintessence-chess/variants/slim' pick a build.";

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
const SNAPSHOT_WORDS = (true ? SNAPSHOT_BYTES + SNAPSHOT_VARIANT_BYTES : SNAPSHOT_BYTES) / 4;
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
function isDrop(move) {
  return (move & 63) === (move >> 6 & 63) && move >> 12 < 5;
}
function moveFrom(move) {
  return SQUARE_NAMES[checkedCode(move) & 63];
}
function moveTo(move) {
  return SQUARE_NAMES[checkedCode(move) >> 6 & 63];
}
function movePromotion(move) {
  const kind = checkedCode(move) >> 12;
  if (isDrop(move)) return void 0;
  if (kind === 5 && (move & 56) !== (move >> 6 & 56)) return "k";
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
function variantCalls(wasm) {
  return wasm.calls;
}
function variantIndex(variant) {
  if (variant === void 0 || variant === "standard") return 0;
  return true ? choice(variant, "variant", VARIANTS) : needsVariants(`The variant ${shown(variant)}`);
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
  if (drop) return true ? plainDrop(text(drop, "drop"), text(to, "to")) : needsVariants("A drop");
  text(from, "from");
  text(to, "to");
  if (promotion === void 0 || promotion === null || !text(promotion, "promotion")) return { from, to };
  return { from, to, promotion };
}
function plainDrop(drop, to) {
  const [role, square2] = [ROLES.indexOf(drop.toLowerCase()), findSquare(to)];
  return role >= 0 && role < 5 && square2 >= 0 ? square2 | square2 << 6 | role << 12 : `${drop}@${to}`;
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
const ENTRY_WORDS = true ? 4 : 2;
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
    if (true) {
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
    if (true) {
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
    const count2 = variantOf(this) !== "standard" ? Math.min(variantCalls(this.enter()).reversible_plies(), this.length) : Math.min(plies, halfmovesOf(this.current()), this.length);
    const latestFirst = new Uint32Array(ENTRY_WORDS * count2);
    this.lookBack(count2, (words, start2, age) => {
      for (let word = 0; word < ENTRY_WORDS; word++)
        latestFirst[ENTRY_WORDS * age + word] = words[start2 + word];
    });
    return this.enter().calls.repetitions(latestFirst);
  }
};
function variantOf(track) {
  return true ? VARIANTS[variantCalls(track.enter()).variant()] : "standard";
}
function requireStandard(track, name) {
  const wasm = track.enter();
  wasm.answer(variantCalls(wasm).require_standard(wasm.write(name)));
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
    true ? variantCalls(wasm).read_variant_fen(length, rules, isStrict, index) : wasm.calls.read_fen(length, rules, isStrict)
  );
  return wasm.loaded = takeSnapshot(wasm);
}
function variantStart(options2) {
  const index = variantIndex(options(options2).variant);
  const wasm = instance();
  return wasm.read(variantCalls(wasm).start_fen(index));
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
  return variantOf(track) !== "standard" ? { ...json, version: 2, variant: variantOf(track) } : json;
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
    ...variantDetails(track, move),
    san,
    uci
  };
}
function variantDetails(track, move) {
  const type = ROLES[move >> 12];
  if (isDrop(move)) return { piece: { color: COLORS[track.turn()], type }, drop: type };
  const wasm = track.enter();
  const exploded = squaresIn(wasm, variantCalls(wasm).exploded(move));
  return exploded.length > 0 ? { exploded } : {};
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
    if (isDrop(move)) continue;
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
  return true ? variantStart(options2) : new CorePosition().fen();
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
    if (this.material(color2).k !== 1) return void 0;
    return kingOf(stateOf(this).current(), color(color2));
  }
  /** The legal moves, or those of the piece on `from`. Their order is not specified. */
  legalMoves(from) {
    const origin = from === void 0 ? -1 : square(from, "from");
    const moves = legalMoves(stateOf(this));
    return origin < 0 ? moves : moves.filter((move) => (move & 63) === origin && !isDrop(move));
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
    if (true) requireStandard(stateOf(this), "isDead");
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

// js/variants/queries.ts
function pocket(track, color2) {
  const side = color(color2);
  const calls = variantCalls(track.enter());
  const [p, n, b, r, q, k] = ROLES.map((_, role) => calls.pocket(side, role));
  return { p, n, b, r, q, k };
}
function checksGiven(track, color2) {
  const side = color(color2);
  return variantCalls(track.enter()).checks_given(side);
}
function dropDests(track, type) {
  const role = choice(type, "type", ROLES);
  const wasm = track.enter();
  return squaresIn(wasm, variantCalls(wasm).drop_targets(role));
}
function moveDrop(move) {
  return isDrop(checkedCode(move)) ? ROLES[move >> 12] : void 0;
}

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
function variantParts(track) {
  const variant = variantOf(track);
  if (variant === "three-check") {
    return { variant, checksGiven: { w: checksGiven(track, "w"), b: checksGiven(track, "b") } };
  }
  if (variant !== "crazyhouse") return variant === "standard" ? {} : { variant };
  const pockets = { w: pocket(track, "w"), b: pocket(track, "b") };
  const wasm = track.enter();
  return { variant, pockets, promoted: squaresIn(wasm, variantCalls(wasm).promoted()) };
}
function variantBytes({
  variant,
  pockets = {},
  promoted = [],
  checksGiven: checksGiven2 = {}
}) {
  const marks = new Array(64).fill(0);
  for (const square2 of list(promoted, "promoted")) marks[square(square2, "A promoted piece")] = 1;
  const [pocketOf, checksOf] = [
    byKey(pockets, "pockets", COLORS),
    byKey(checksGiven2, "checksGiven", COLORS)
  ];
  const sides = COLORS.flatMap((color2, side) => {
    const counts = byKey(pocketOf[side] ?? {}, `pockets.${color2}`, ROLES);
    return [
      // Any count that a byte cannot hold is past the limit too.
      ...counts.map((count2 = 0) => Math.min(count(count2, "A count in a pocket", 0), 255)),
      integer(checksOf[side] ?? 0, `checksGiven.${color2}`, 0, 3)
    ];
  });
  return [...marks, variantIndex(variant), ...sides];
}
function byKey(object, name, keys) {
  if (record(object, name) instanceof Map)
    throw new TypeError(`${name} must be a plain object, not a Map`);
  for (const key of Object.keys(object)) choice(key, `A key of ${name}`, keys);
  return keys.map((key) => object[key]);
}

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
    if (false) needsVariants(`A setup's ${name}`);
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
  if (true) {
    const bytes = variantBytes(setup);
    wasm.bytes.set(bytes, 64);
  }
  wasm.bytes.set(squares);
  return fields;
}
function setupSnapshot(setup, strict) {
  const wasm = instance();
  const read = true ? variantCalls(wasm).read_variant_setup : wasm.calls.read_setup;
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
    ...variantParts(track)
  };
}
function makeFen(setup) {
  const wasm = instance();
  const write = true ? variantCalls(wasm).variant_setup_fen : wasm.calls.setup_fen;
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
    return true ? pocket(stateOf(this), color2) : needsVariants2("pocket");
  }
  /** The checks that a side has given. Only Three-check counts them. @variants */
  checksGiven(color2) {
    return true ? checksGiven(stateOf(this), color2) : needsVariants2("checksGiven");
  }
  /** Where the side to move may drop a piece from its pocket. `dests` has the moves on the board. @variants */
  dropDests(type) {
    return true ? dropDests(stateOf(this), type) : needsVariants2("dropDests");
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
    if (true) requireStandard(stateOf(this), "polyglotKey");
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
  if (typeof position === "string")
    position = new Position(position, { variant: variantOf(new Track(start2)) });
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
  _editList(list2, edit) {
    const self = realNode(this);
    if (list2 === self._children) throw new TypeError("children is read-only. Use add, promote and remove");
    if (NOTE_LISTS.some((name) => self._notes[name] === list2)) change(this, [self], edit);
    else edit();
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
function change(node, touched, edit) {
  const { game, tree } = node._home;
  beginChange(game);
  checkUnfrozen(touched);
  edit();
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
  const edit = (method, name = "", value) => {
    const isInGame = stateOf(game).tags === tags;
    if (isInGame) beginChange(game);
    method.call(tags, name, value);
    if (isInGame) endChange(game);
  };
  const define = (name, value) => Object.defineProperty(target, name, { value, writable: true, configurable: true });
  define("set", (name, value) => {
    if (!tags.has(name) || !Object.is(tags.get(name), value)) edit(Map.prototype.set, name, value);
    return target;
  });
  define("delete", (name) => tags.has(name) && (edit(Map.prototype.delete, name), true));
  return define("clear", () => void (tags.size > 0 && edit(Map.prototype.clear)));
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
    const _editList = (_, edit) => {
      beginChange(state.game);
      edit();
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
  const variant = variantOf(track) !== "standard" ? ` (${variantOf(track)})` : "";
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

// <stdin>
var stdin_default = { ChessError, Game, GameNode, MAX_MOVES: MAX_MOVES2, NULL_MOVE: NULL_MOVE2, Position, backend, inspectFen, makeFen, moveDrop, moveFrom, movePromotion, moveTo, nagSymbol, parseEpd, parsePgn, parseTimeControl, readPgn, resultOf };
export {
  ChessError,
  Game,
  GameNode,
  MAX_MOVES2 as MAX_MOVES,
  NULL_MOVE2 as NULL_MOVE,
  Position,
  backend,
  stdin_default as default,
  inspectFen,
  makeFen,
  moveDrop,
  moveFrom,
  movePromotion,
  moveTo,
  nagSymbol,
  parseEpd,
  parsePgn,
  parseTimeControl,
  readPgn,
  resultOf
};
